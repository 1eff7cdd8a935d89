# Written by "spec link". Commit it, and do not edit it.
version: 1
links:
  - requirement: A linked test decides its scenario
    scenario: The code breaks a linked test
    wording: cf89cd5e1fba
    tests:
      vitest:
        - packages/cli/test/links.test.js > a link > points at the scenario and the test, and at the nearest id after a rename
    files: 6f45ea924b3b
  - requirement: New wording is not proved by the old test
    scenario: Seven days become fourteen
    wording: dfaf9acbfec9
    tests:
      vitest:
        - packages/cli/test/links.test.js > a link > survives a formatter and a retitle, and is suspect after any other edit
    files: 6f45ea924b3b
  - requirement: Only a person waives a link
    scenario: An agent tries to remove a link
    wording: b84571afd394
    tests:
      vitest:
        - packages/cli/test/links.test.js > a link > is not an agent's to edit, remove or excuse
    files: 6f45ea924b3b
