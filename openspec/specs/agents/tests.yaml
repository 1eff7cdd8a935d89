# Written by "spec link". Commit it, and do not edit it.
version: 1
# prettier-ignore
links:
  - requirement: An edit through the shell is noticed
    scenario: A command edits code
    wording: v2-6c4dbf76b666
    tests:
      vitest:
        - packages/engine/test/hooks/shell-command-edits.test.ts > code that a shell command modifies without a change is reported once, unless it was already modified
    files: 8f6e70b7efd6
  - requirement: Existing steps are shown
    scenario: A step is undefined
    wording: v2-27270763311c
    tests:
      vitest:
        - packages/engine/test/execution/step-suggestions.test.ts > apply and test --steps list the existing step definitions when a step is undefined
    files: 9747eccc135d
  - requirement: The stop hook answers in time
    scenario: The suite outlasts the hook
    wording: v2-dc3c21b38a9b
    tests:
      vitest:
        - packages/engine/test/hooks/stop-deadline.test.ts > the stop hook cancels a slow suite, records no result, and accepts a run from the shell
    files: 1e9abea10ab6
