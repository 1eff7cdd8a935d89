# Written by "spec link". Commit it, and do not edit it.
version: 1
links:
  - requirement: An interrupted archive can be finished
    scenario: A kill or a full disk
    wording: c876b452ede6
    tests:
      vitest:
        - packages/cli/test/faults.test.js > %s at every write in turn leaves whole files, and one more archive completes
    files: cd2080de1e25
  - requirement: An interrupted archive can be finished
    scenario: An edit after the interruption
    wording: 1565118659fe
    tests:
      vitest:
        - packages/cli/test/faults.test.js > an edit made after an interruption is kept, and the archive is planned again
    files: cd2080de1e25
  - requirement: Commands that write take turns
    scenario: Two archives at once
    wording: 9cd47f7506ac
    tests:
      vitest:
        - packages/cli/test/faults.test.js > two archives at once both land
    files: cd2080de1e25
  - requirement: Nothing is written unless all of it can be
    scenario: A read-only feature file
    wording: e71b8a105fc8
    tests:
      vitest:
        - packages/cli/test/faults.test.js > a read-only file stops the archive before anything is written
    files: cd2080de1e25
