# Written by "spec link". Commit it, and do not edit it.
version: 1
links:
  - requirement: A shared change is proved by every repository
    scenario: Two services share a change
    wording: afc89364ae9a
    tests:
      vitest:
        - packages/engine/test/project/stores.test.ts > a change that spans two repositories > is archived only once both have proved its current wording
    files: 1a87cda8eb69
  - requirement: One command covers a monorepo
    scenario: One project is broken
    wording: 5a09915dd21d
    tests:
      vitest:
        - packages/engine/test/project/monorepo-projects.test.ts > one exit code and one document cover every project, with paths relative to the repository root
    files: bcc73f7d9be6
