# Written by spec. Commit it, and do not edit it.
version: 1
receipt:
  at: 2027-01-04T15:17:36.881Z
  commit: c30b85b18f8eadd759e41622ea666bc01683d325
  requirements:
    added: 9
    modified: 0
    removed: 0
    renamed: 0
  scenarios:
    passed: 85
    unproved: 0
    superseded: 1
    linked: 11
  neverFailed:
    - A kill or a full disk
    - An edit after the interruption
    - A read-only feature file
    - Two archives at once
    - The code breaks a linked test
    - Seven days become fourteen
    - An agent tries to remove a link
    - Two changes disagree
    - A change builds on another
    - One of two is refused
    - Both sides edit after a sync
  skipped: []
  deltas:
    - capability: interruptions
      digest: b7e4c4218755dc214d8cd868ded1653f
      entries:
        - a585be51
        - 90e34fe3
        - "36764595"
    - capability: links
      digest: b01887b89e8810e2fd3b6202fefa1c99
      entries:
        - 203b9e05
        - 782ac88e
        - 6fbfbed4
    - capability: merging
      digest: c70813fa8f5b161ee27c4ed6805d6ab6
      entries:
        - c8d1f4c0
        - 841eb081
        - 1e4bb3f7
