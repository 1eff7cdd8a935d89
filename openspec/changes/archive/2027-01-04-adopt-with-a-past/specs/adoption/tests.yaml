# Written by "spec link". Commit it, and do not edit it.
version: 1
links:
  - requirement: A baseline excuses only what was there
    scenario: A pull request lists its own fault
    wording: 7bc87798a570
    tests:
      vitest:
        - packages/cli/test/adoption.test.js > a baseline > cannot excuse a pull request's own fault
    files: ee4bba0b21f2
  - requirement: A baseline excuses only what was there
    scenario: An old finding moves
    wording: f08946cb7cf5
    tests:
      vitest:
        - packages/cli/test/adoption.test.js > a baseline > excuses a finding wherever its line moves, once, and never for archive or a named check
    files: ee4bba0b21f2
  - requirement: Every change gets a next command
    scenario: Changes in several states
    wording: 519655df5b89
    tests:
      vitest:
        - packages/cli/test/adoption.test.js > doctor > sorts the changes, with a command for each
    files: ee4bba0b21f2
