# Written by spec. Commit it, and do not edit it.
version: 1
receipt:
  at: 2027-01-04T14:32:48.917Z
  commit: a4d32fd95cd89a172d204e5c16a8369ba0e3bce6
  requirements:
    added: 6
    modified: 0
    removed: 0
    renamed: 0
  scenarios:
    passed: 74
    unproved: 0
    superseded: 0
  skipped: []
  deltas:
    - capability: light-work
      digest: 58fc7519c67330401d50ddb67ff4cef5
      entries:
        - ff7e7ac6
        - dccdbb91
        - 8e52d37d
    - capability: pull-requests
      digest: 89250077b6e1887027a4bdb0922ce736
      entries:
        - 992ca517
        - 31a729fe
        - 30550d3b
