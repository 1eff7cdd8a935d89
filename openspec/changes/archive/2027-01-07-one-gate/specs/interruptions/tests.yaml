# Written by "spec link". Commit it, and do not edit it.
version: 1
# prettier-ignore
links:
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
