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
    - An old finding moves
    - A pull request lists its own fault
    - Changes in several states
  skipped: []
  deltas:
    - capability: adoption
      digest: a15c0e942e1bcad3fefa692e944b5822
      entries:
        - 47bbdf8a
        - a37c6233
