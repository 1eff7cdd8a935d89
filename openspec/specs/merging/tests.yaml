# Written by "spec link". Commit it, and do not edit it.
version: 1
# prettier-ignore
links:
  - requirement: A conflict stops the merge
    scenario: Two changes disagree
    wording: v2-077e26469553
    tests:
      vitest:
        - "packages/engine/test/changes/merge-conflicts.test.ts > %s: check and archive fail, and rebase writes conflict markers"
    files: 65898516f1d5
  - requirement: A synced change can still be edited
    scenario: Both sides edit after a sync
    wording: v2-0ca72c2c615a
    tests:
      vitest:
        - packages/cli/test/commands/sync.test.ts > merges the change and keeps it active, and a later edit merges too
    files: c93501a27225
  - requirement: Several changes land together or not at all
    scenario: A change builds on another
    wording: v2-935764403915
    tests:
      vitest:
        - packages/cli/test/commands/archive.test.ts > several changes > a change that modifies what another adds depends on it
    files: c8795564c27a
  - requirement: Several changes land together or not at all
    scenario: One of two is refused
    wording: v2-09caecb3a682
    tests:
      vitest:
        - packages/cli/test/commands/archive.test.ts > several changes > if one is rejected, none is merged
    files: c8795564c27a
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
