# Written by "spec link". Commit it, and do not edit it.
version: 1
# prettier-ignore
links:
  - requirement: Text that a delta does not know is kept
    scenario: A note between scenarios
    wording: v2-3bbe07a01af3
    tests:
      vitest:
        - packages/core/test/merge/inner-notes.test.ts > a note between scenarios in bullets notation > stays in place when the delta omits it
    files: 3ad97cd0b839
    bodies:
      packages/core/test/merge/inner-notes.test.ts > a note between scenarios in bullets notation > stays in place when the delta omits it: 8ca4b407ecbf.6552ffe035b9
  - requirement: Text that a delta does not know is kept
    scenario: A squashed delta without a base
    wording: v2-61deeeecc811
    tests:
      vitest:
        - packages/engine/test/validation/base-recovery.test.ts > a delta with no recorded base > conflicts after a squash %s
        - packages/engine/test/validation/base-recovery.test.ts > a delta with no recorded base > conflicts after a squash on the day it was created
    files: df1e4ebad360
    bodies:
      packages/engine/test/validation/base-recovery.test.ts > a delta with no recorded base > conflicts after a squash %s: a96314c086d1.a9012d5d1968
      packages/engine/test/validation/base-recovery.test.ts > a delta with no recorded base > conflicts after a squash on the day it was created: a96314c086d1.a9012d5d1968
