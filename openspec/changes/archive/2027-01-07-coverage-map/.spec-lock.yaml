# Written by spec. Commit it, and do not edit it.
version: 1
receipt:
  at: 2027-01-07T16:31:53.454Z
  commit: c28cbfe2033842a0274801deb672d4a0afc8d4c5
  requirements:
    added: 4
    modified: 0
    removed: 0
    renamed: 0
  scenarios:
    passed: 139
    unproved: 0
    superseded: 0
    linked: 60
  neverFailed:
    - Coverage for each test
    - A build with source maps
    - A child process
    - A shared server
    - A program that cannot be instrumented
    - A corrupt map
    - From a line to its scenarios
    - From a scenario to its functions
    - A range
    - Shared code is summarized
    - A scenario that reimplements the logic
    - A scenario that checks a constant
    - Too few changed lines are executed
    - The pull request summary
    - The report's view by file
    - Requirements in a source file
    - The code of a modified requirement
    - Executed functions suggest a link
  skipped: []
  deltas:
    - capability: trace
      digest: v2-3c3e32037e932e66c7c02660a6ecc21c
      entries:
        - bbe7a588
        - cf7b7282
        - cd18b465
        - c65fb62b
