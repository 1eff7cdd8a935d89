# Written by "spec link". Commit it, and do not edit it.
version: 1
links:
  - requirement: Nothing runs without trust
    scenario: An untrusted workspace
    wording: 2f2718a3a65a
    tests:
      vitest:
        - packages/cli/test/lsp/server.test.ts > in an untrusted workspace, neither project code nor git is executed
    files: 42fcac80d01b
  - requirement: Unsaved text is checked
    scenario: A misspelt requirement in a delta
    wording: "105211314170"
    tests:
      vitest:
        - packages/cli/test/lsp/server.test.ts > unsaved text gets parse and merge diagnostics, with ranges
    files: 42fcac80d01b
