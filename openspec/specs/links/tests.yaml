# Written by "spec link". Commit it, and do not edit it.
version: 1
# prettier-ignore
links:
  - requirement: A link follows its own test
    scenario: Another test is added to the file
    wording: v2-bf44a1a66d6d
    tests:
      vitest:
        - packages/engine/test/changes/relinking.test.ts > a link that stores its body > rejects an unchanged test for new wording when another test is added
    files: 460b8fbe8878
    bodies:
      packages/engine/test/changes/relinking.test.ts > a link that stores its body > rejects an unchanged test for new wording when another test is added: 3cd394565613.6aa8ca9dd35c
  - requirement: A link follows meaning
    scenario: A URL or a fence changes
    wording: v2-462eba7c6483
    tests:
      vitest:
        - "packages/core/test/parser/markdown-key.test.ts > the semantic key of Markdown > detects an edit: %s"
        - "packages/core/test/parser/markdown-key.test.ts > the semantic key of Markdown > detects an edit: absolute URL"
        - "packages/core/test/parser/markdown-key.test.ts > the semantic key of Markdown > detects an edit: diff sign"
    files: dee3f7500527
    bodies:
      "packages/core/test/parser/markdown-key.test.ts > the semantic key of Markdown > detects an edit: %s": 608bc64f6cb3.61f5b1002b33
      "packages/core/test/parser/markdown-key.test.ts > the semantic key of Markdown > detects an edit: absolute URL": 608bc64f6cb3.61f5b1002b33
      "packages/core/test/parser/markdown-key.test.ts > the semantic key of Markdown > detects an edit: diff sign": 608bc64f6cb3.61f5b1002b33
  - requirement: A link follows meaning
    scenario: Prettier rewrites the spec
    wording: v2-d79a6bcc0418
    tests:
      vitest:
        - "packages/core/test/parser/markdown-key.test.ts > the semantic key of Markdown > ignores formatting: %s"
        - "packages/core/test/parser/markdown-key.test.ts > the semantic key of Markdown > ignores formatting: javascript"
    files: dee3f7500527
    bodies:
      "packages/core/test/parser/markdown-key.test.ts > the semantic key of Markdown > ignores formatting: %s": 27a38342eac8.79f94241c7de
      "packages/core/test/parser/markdown-key.test.ts > the semantic key of Markdown > ignores formatting: javascript": 27a38342eac8.79f94241c7de
  - requirement: A linked test decides its scenario
    scenario: The code breaks a linked test
    wording: v2-2708f3a3d544
    tests:
      vitest:
        - packages/cli/test/commands/link.test.ts > a link > reports the locations of the scenario and the test, and the nearest id after a rename
    files: 491d59bb21fc
  - requirement: A test that passes is not rejected
    scenario: A report in another encoding
    wording: v2-4cc0418c7789
    tests:
      vitest:
        - packages/core/test/testing/junit-linked-tests.test.ts > a JUnit report > has the same ids in %s
    files: 140dca58ba7f
  - requirement: A test that passes is not rejected
    scenario: The options of the test script apply
    wording: v2-6c0a3bc617c0
    tests:
      vitest:
        - packages/engine/test/runners/node-test.test.ts > the options and variables of the test script apply
    files: 83c6fb457e9f
  - requirement: A test that passes is not rejected
    scenario: The runner's own id
    wording: v2-0384279bddf3
    tests:
      vitest:
        - packages/engine/test/execution/resolve-test-queries.test.ts > link > accepts the runner's own id, stores the project's id, and lists only the named file
    files: 9102c40d1db2
  - requirement: New wording is not proved by the old test
    scenario: Seven days become fourteen
    wording: v2-10b92d3c85e0
    tests:
      vitest:
        - packages/cli/test/commands/link.test.ts > a link > stays valid after reformatting or a new title, and is suspect after any other edit
    files: 491d59bb21fc
  - requirement: Only a person waives a link
    scenario: An agent tries to remove a link
    wording: v2-7041dbcac537
    tests:
      vitest:
        - packages/cli/test/commands/link.test.ts > a link > cannot be edited, removed or confirmed by an agent
    files: 491d59bb21fc
  - requirement: Only a test that passed counts
    scenario: A failed hook in a JUnit report
    wording: v2-a79eb73e7664
    tests:
      vitest:
        - packages/engine/test/runners/junit-runner.test.ts > a runner that writes JUnit > fails a linked test whose hook failed
    files: c6efc0af8501
  - requirement: Only a test that passed counts
    scenario: A run does not write a snapshot
    wording: v2-f29904beb38d
    tests:
      vitest:
        - "packages/engine/test/runners/vitest.test.ts > a missing or different snapshot fails its test, and no file changes, even with update: true"
    files: eec20f6a3ff8
  - requirement: Only a test that passed counts
    scenario: Each runner in each situation
    wording: v2-1257c98184e1
    tests:
      vitest:
        - "packages/engine/test/runners/runner-contract.test.ts > vitest: each situation has the outcome in the contract table"
    files: 4d539b377b1c
