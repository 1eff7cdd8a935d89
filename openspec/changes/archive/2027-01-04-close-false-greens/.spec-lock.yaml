# Written by spec. Commit it, and do not edit it.
version: 1
receipt:
  at: 2027-01-04T06:05:38.739Z
  commit: 17cc939dc0572c16020f31be73402840fb9e999a
  requirements:
    added: 6
    modified: 0
    removed: 0
    renamed: 0
  scenarios:
    passed: 65
    unproved: 0
    superseded: 0
  skipped: []
  deltas:
    - capability: archive
      digest: 082a1b15dee5b47f1ad6afdb4a07b47d
      entries:
        - 9d699098
    - capability: check
      digest: 756f8c198db2c9c366ec70fabd650d60
      entries:
        - cdea67a1
    - capability: proof
      digest: 401ad694e7b27a5d49cf708a1c42c137
      entries:
        - 318ea090
        - 7680830d
    - capability: test
      digest: 526995c842c27a2af646885acf155851
      entries:
        - a905987d
        - 89f84896
