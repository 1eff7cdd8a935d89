# Written by "spec link". Commit it, and do not edit it.
version: 1
links:
  - requirement: The project's own tooling
    scenario: A workspace package has its own config
    wording: b7c32309e24e
    tests:
      vitest:
        - packages/engine/test/runners/detect-runners.test.ts > detects the runner directories for %s
    files: 64db48a4b6e7
  - requirement: The project's own tooling
    scenario: The project declares a Python version
    wording: a8222c9cd857
    tests:
      vitest:
        - packages/engine/test/scaffold/ci-workflow.test.ts > the workflow sets up the Python version that the project declares
    files: f506c67b2676
