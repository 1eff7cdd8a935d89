# Written by "spec link". Commit it, and do not edit it.
version: 1
links:
  - requirement: The stop hook answers in time
    scenario: The suite outlasts the hook
    wording: 5899fd2542ca
    tests:
      vitest:
        - packages/engine/test/hooks/stop-deadline.test.ts > the stop hook cancels a slow suite, records no result, and accepts a run from the shell
    files: 1e9abea10ab6
