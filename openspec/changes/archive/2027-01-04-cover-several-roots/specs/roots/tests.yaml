# Written by "spec link". Commit it, and do not edit it.
version: 1
links:
  - requirement: A shared change is proved by every repository
    scenario: Two services share a change
    wording: afc89364ae9a
    tests:
      vitest:
        - packages/cli/test/stores.test.js > a change that spans two repositories > archives only once both have proved its present wording
    files: f1a6f3a292bc
  - requirement: One command covers a monorepo
    scenario: One project is broken
    wording: 5a09915dd21d
    tests:
      vitest:
        - packages/cli/test/monorepo.test.js > one verdict and one document cover every project, with paths from the top
    files: 1f76b84a2862
