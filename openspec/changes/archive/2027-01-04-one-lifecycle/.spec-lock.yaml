# Written by spec. Commit it, and do not edit it.
version: 1
receipt:
  at: 2027-01-04T14:32:48.917Z
  commit: a4d32fd95cd89a172d204e5c16a8369ba0e3bce6
  requirements:
    added: 2
    modified: 0
    removed: 0
    renamed: 0
  scenarios:
    passed: 74
    unproved: 0
    superseded: 0
  skipped: []
  deltas:
    - capability: lifecycle
      digest: b5e317bc0ad0b39efcf4191f69770431
      entries:
        - 2878dd4b
        - 0e51cd63
