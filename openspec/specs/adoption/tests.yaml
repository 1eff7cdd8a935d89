# Written by "spec link". Commit it, and do not edit it.
version: 1
links:
  - requirement: A baseline excuses only what was there
    scenario: A pull request lists its own fault
    wording: 7bc87798a570
    tests:
      vitest:
        - packages/engine/test/validation/baseline.test.ts > a baseline > cannot suppress an error that the pull request introduces
    files: aab4bf4ac81e
  - requirement: A baseline excuses only what was there
    scenario: An old finding moves
    wording: f08946cb7cf5
    tests:
      vitest:
        - packages/engine/test/validation/baseline.test.ts > a baseline > suppresses one diagnostic regardless of its line, except in archive and in a check of a named change
    files: aab4bf4ac81e
  - requirement: Every change gets a next command
    scenario: Changes in several states
    wording: 519655df5b89
    tests:
      vitest:
        - packages/cli/test/commands/doctor.test.ts > classifies each change, and suggests a command for it
    files: 08e35a5e404e
