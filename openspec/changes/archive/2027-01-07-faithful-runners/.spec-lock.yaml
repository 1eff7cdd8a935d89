# Written by spec. Commit it, and do not edit it.
version: 1
receipt:
  at: 2027-01-07T13:15:02.722Z
  commit: e312d8b9cf6341d20605ee4fe5f758c844eea6e6
  requirements:
    added: 4
    modified: 0
    removed: 0
    renamed: 0
  scenarios:
    passed: 121
    unproved: 0
    superseded: 0
    linked: 42
  neverFailed:
    - The suite outlasts the hook
    - A workspace package has its own config
    - The project declares a Python version
    - Each runner in each situation
    - A run does not write a snapshot
    - A failed hook in a JUnit report
    - The options of the test script apply
    - A report in another encoding
    - The runner's own id
  skipped: []
  deltas:
    - capability: agents
      digest: v2-9217e53b976b8b5a429597462ef838e2
      entries:
        - 03a9b931
    - capability: init
      digest: v2-1a5b82d67ef4645a085632b0cf4551f5
      entries:
        - c15625f0
    - capability: links
      digest: v2-55fc7e8184d75b05efd17e99002a407a
      entries:
        - d0c46179
        - 551eda5c
