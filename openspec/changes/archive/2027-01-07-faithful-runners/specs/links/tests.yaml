# Written by "spec link". Commit it, and do not edit it.
version: 1
links:
  - requirement: A test that passes is not rejected
    scenario: A report in another encoding
    wording: b2fbd0d99251
    tests:
      vitest:
        - packages/core/test/testing/junit-linked-tests.test.ts > a JUnit report > has the same ids in %s
    files: 140dca58ba7f
  - requirement: A test that passes is not rejected
    scenario: The options of the test script apply
    wording: cf591b55e1dc
    tests:
      vitest:
        - packages/engine/test/runners/node-test.test.ts > the options and variables of the test script apply
    files: 83c6fb457e9f
  - requirement: A test that passes is not rejected
    scenario: The runner's own id
    wording: 3abb0ea89aa0
    tests:
      vitest:
        - packages/engine/test/execution/resolve-test-queries.test.ts > link > accepts the runner's own id, stores the project's id, and lists only the named file
    files: 9102c40d1db2
  - requirement: Only a test that passed counts
    scenario: A failed hook in a JUnit report
    wording: f85b18d562e8
    tests:
      vitest:
        - packages/engine/test/runners/junit-runner.test.ts > a runner that writes JUnit > fails a linked test whose hook failed
    files: c6efc0af8501
  - requirement: Only a test that passed counts
    scenario: A run does not write a snapshot
    wording: f0fc4336d00d
    tests:
      vitest:
        - "packages/engine/test/runners/vitest.test.ts > a missing or different snapshot fails its test, and no file changes, even with update: true"
    files: eec20f6a3ff8
  - requirement: Only a test that passed counts
    scenario: Each runner in each situation
    wording: 3da8a60c3a53
    tests:
      vitest:
        - "packages/engine/test/runners/runner-contract.test.ts > vitest: each situation has the outcome in the contract table"
    files: 4d539b377b1c
