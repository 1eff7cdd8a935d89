# Written by "spec link". Commit it, and do not edit it.
version: 1
# prettier-ignore
links:
  - requirement: An interrupted archive can be finished
    scenario: A kill or a full disk
    wording: v2-a5857febb310
    tests:
      vitest:
        - packages/engine/test/platform/write-journal.test.ts > %s at each write leaves no partial file, and the next archive completes
    files: 88b256df72e6
  - requirement: An interrupted archive can be finished
    scenario: An edit after the interruption
    wording: v2-3de2f4633c9b
    tests:
      vitest:
        - packages/engine/test/platform/write-journal.test.ts > an edit made after an interruption is preserved, and the archive is planned again
    files: 88b256df72e6
  - requirement: Commands that write take turns
    scenario: Two archives at once
    wording: v2-832b27d52abe
    tests:
      vitest:
        - packages/engine/test/platform/plan-writer.test.ts > two concurrent archives both succeed
    files: 2ba075116ac1
  - requirement: Nothing is written unless all of it can be
    scenario: A read-only feature file
    wording: v2-90f4be6d8384
    tests:
      vitest:
        - packages/engine/test/platform/plan-writer.test.ts > a read-only file fails the archive before anything is written
    files: 2ba075116ac1
  - requirement: Recovery verifies its earlier steps
    scenario: The merge was restored from git
    wording: v2-cb3222a8b7f6
    tests:
      vitest:
        - packages/engine/test/platform/write-journal.test.ts > after git %s, a journal from %s does not archive the change without its merge
        - packages/engine/test/platform/write-journal.test.ts > after git restore, a journal from this release does not archive the change without its merge
    files: 9cf4edea132d
    bodies:
      packages/engine/test/platform/write-journal.test.ts > after git %s, a journal from %s does not archive the change without its merge: f88087964f89.8f22597080a3
      packages/engine/test/platform/write-journal.test.ts > after git restore, a journal from this release does not archive the change without its merge: f88087964f89.8f22597080a3
