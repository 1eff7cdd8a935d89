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
    - One project is broken
    - Two services share a change
  skipped: []
  deltas:
    - capability: roots
      digest: 36970bc17279e9f7263e9334b0aab4d7
      entries:
        - 5b4328fe
        - ab3bbc7b
