# Written by spec. Commit it, and do not edit it.
version: 1
receipt:
  at: 2027-01-04T18:04:39.732Z
  commit: f1d5aa68304a7011d2d7d4ca92ac6beee4d3987e
  requirements:
    added: 2
    modified: 0
    removed: 0
    renamed: 0
  scenarios:
    passed: 95
    unproved: 0
    superseded: 0
    linked: 21
  neverFailed:
    - A step is undefined
    - A command edits code
  skipped: []
  deltas:
    - capability: agents
      digest: 4087b3d46701d80179b50e7755fe361f
      entries:
        - 1d391ad0
        - 299aaab8
