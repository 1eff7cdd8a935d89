# Written by "spec link". Commit it, and do not edit it.
version: 1
links:
  - requirement: Nothing runs without trust
    scenario: An untrusted workspace
    wording: 2f2718a3a65a
    tests:
      vitest:
        - packages/cli/test/editor.test.js > without trust, neither the project's code nor git is run
    files: f2eba069651c
  - requirement: Unsaved text is checked
    scenario: A misspelt requirement in a delta
    wording: "105211314170"
    tests:
      vitest:
        - packages/cli/test/editor.test.js > unsaved text gets its faults and its merge faults, with ranges
    files: f2eba069651c
