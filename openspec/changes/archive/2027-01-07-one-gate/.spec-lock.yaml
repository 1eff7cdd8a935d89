# Written by spec. Commit it, and do not edit it.
version: 1
receipt:
  at: 2027-01-07T13:15:02.726Z
  commit: e312d8b9cf6341d20605ee4fe5f758c844eea6e6
  requirements:
    added: 7
    modified: 0
    removed: 0
    renamed: 0
  scenarios:
    passed: 121
    unproved: 0
    superseded: 0
    linked: 42
  neverFailed:
    - The merge was restored from git
    - A URL or a fence changes
    - Prettier rewrites the spec
    - Another test is added to the file
    - A note between scenarios
    - A squashed delta without a base
    - A failing step prints a token
    - The range starts at the default branch
    - Code without a change
    - The gates agree
    - An empty second Then
    - A TypeError is no evidence
  skipped: []
  deltas:
    - capability: interruptions
      digest: v2-0ce01c1f749774f821f3e01bb578e0e9
      entries:
        - cdcfac19
    - capability: links
      digest: v2-c178a6b15cb5755c4ac3fbb4c3077e7e
      entries:
        - 03ed5be2
        - 9ba0523e
    - capability: merging
      digest: v2-1d384b04a98072925397104455e16777
      entries:
        - 1860ac1b
    - capability: report
      digest: v2-f608f62712178b63909f538eb0d0b316
      entries:
        - 7f82708f
    - capability: verify
      digest: v2-5a9fed27fdced3a9fde465cfaaaad54e
      entries:
        - 2fd8ab0d
        - cba08b41
