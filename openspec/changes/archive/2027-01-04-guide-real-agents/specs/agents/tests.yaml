# Written by "spec link". Commit it, and do not edit it.
version: 1
links:
  - requirement: An edit through the shell is noticed
    scenario: A command edits code
    wording: a9b89270f4c3
    tests:
      vitest:
        - packages/cli/test/inner-loop.test.js > code that a command changes with no change is told of once, unless the person had left it so
    files: e8b858f21336
  - requirement: Existing steps are shown
    scenario: A step is undefined
    wording: a902fb3d60e7
    tests:
      vitest:
        - packages/cli/test/inner-loop.test.js > the steps that exist are listed for whoever must write more
    files: e8b858f21336
