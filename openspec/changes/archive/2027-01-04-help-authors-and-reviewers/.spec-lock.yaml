# Written by spec. Commit it, and do not edit it.
version: 1
receipt:
  at: 2027-01-04T18:04:39.732Z
  commit: f1d5aa68304a7011d2d7d4ca92ac6beee4d3987e
  requirements:
    added: 3
    modified: 0
    removed: 0
    renamed: 0
  scenarios:
    passed: 95
    unproved: 0
    superseded: 0
    linked: 21
  neverFailed:
    - A misspelt requirement in a delta
    - An untrusted workspace
    - A change breaks a scenario that it does not touch
  skipped: []
  deltas:
    - capability: editor
      digest: f346543b95a46c0ae1e6da0b90feb7dc
      entries:
        - 79c8f392
        - "282e8760"
    - capability: report
      digest: eef8330c44ec4b175cbf4a22c5afbeb8
      entries:
        - 27b6ae6b
