# Written by spec. Commit it, and do not edit it.
version: 1
receipt:
  at: 2027-01-07T10:25:22.597Z
  commit: 83a81b0f3a2b05ab5b000bc1bb4ec09bdad4e6a6
  requirements:
    added: 1
    modified: 0
    removed: 0
    renamed: 0
  scenarios:
    passed: 100
    unproved: 0
    superseded: 3
    linked: 21
  skipped: []
  deltas:
    - capability: init
      digest: c3eed53b0d375fe3716cacad93a86ccc
      entries:
        - 9a0ac606
