# Written by "spec link". Commit it, and do not edit it.
version: 1
# prettier-ignore
links:
  - requirement: Coverage in the gate
    scenario: A scenario that checks a constant
    wording: v2-bdf88bb4a7fb
    tests:
      vitest:
        - packages/engine/test/verification/application-usage.test.ts > a scenario is rejected only if nothing that it refers to derives from the application > under node:test
    files: "449590202217"
    bodies:
      packages/engine/test/verification/application-usage.test.ts > a scenario is rejected only if nothing that it refers to derives from the application > under node:test: 72f3a8f8d947.609b1392da60
  - requirement: Coverage in the gate
    scenario: A scenario that reimplements the logic
    wording: v2-1dd003b894df
    tests:
      vitest:
        - packages/engine/test/verification/application-usage.test.ts > a scenario that reimplements the logic > is rejected by every gate, until a person approves its steps
    files: "449590202217"
    bodies:
      packages/engine/test/verification/application-usage.test.ts > a scenario that reimplements the logic > is rejected by every gate, until a person approves its steps: 8b607480adaf.503b0d098a3a
  - requirement: Coverage in the gate
    scenario: Too few changed lines are executed
    wording: v2-397829db235e
    tests:
      vitest:
        - packages/cli/test/commands/verify-coverage.test.ts > min_coverage of the base revision fails verify and archive, and names the lines
    files: 1c659cc9bac8
    bodies:
      packages/cli/test/commands/verify-coverage.test.ts > min_coverage of the base revision fails verify and archive, and names the lines: 9683769bcd8f.ef17bb56a214
  - requirement: Coverage where people work
    scenario: Executed functions suggest a link
    wording: v2-34cdca77cab2
    tests:
      vitest:
        - packages/cli/test/commands/coverage-guidance.test.ts > link --suggest under %s > ranks first the test that executes a function named like the scenario
    files: f443864483cd
    bodies:
      packages/cli/test/commands/coverage-guidance.test.ts > link --suggest under %s > ranks first the test that executes a function named like the scenario: 97096ebe4fcc.f9c0f00c16a4
  - requirement: Coverage where people work
    scenario: Requirements in a source file
    wording: v2-d296011b64f3
    tests:
      vitest:
        - packages/cli/test/lsp/source-files.test.ts > a source file shows each function's requirements, and follows runs and edits
    files: de98e284b0cd
    bodies:
      packages/cli/test/lsp/source-files.test.ts > a source file shows each function's requirements, and follows runs and edits: 73123a80f5db.17ca1ae35066
  - requirement: Coverage where people work
    scenario: The code of a modified requirement
    wording: v2-10e52f23ddba
    tests:
      vitest:
        - packages/cli/test/commands/coverage-guidance.test.ts > apply > names the functions of a modified requirement, and those that only a removed one executed
    files: f443864483cd
    bodies:
      packages/cli/test/commands/coverage-guidance.test.ts > apply > names the functions of a modified requirement, and those that only a removed one executed: 8df0e34c2e15.dbc7e23e7178
  - requirement: Coverage where people work
    scenario: The pull request summary
    wording: v2-ad5388663ae6
    tests:
      vitest:
        - packages/cli/test/commands/verify-coverage.test.ts > verify and the summary list the affected requirements and the unexecuted lines
    files: 1c659cc9bac8
    bodies:
      packages/cli/test/commands/verify-coverage.test.ts > verify and the summary list the affected requirements and the unexecuted lines: 63f4f91eaf51.c50a5ac24447
  - requirement: Coverage where people work
    scenario: The report's view by file
    wording: v2-80e99c5163d2
    tests:
      vitest:
        - packages/cli/test/commands/report-code.test.ts > the report has the functions of each requirement, and for each file the code that nothing executes
    files: "032260534448"
    bodies:
      packages/cli/test/commands/report-code.test.ts > the report has the functions of each requirement, and for each file the code that nothing executes: 0fb888500bbf.d57812552e11
  - requirement: Every run records coverage
    scenario: A build with source maps
    wording: v2-b7ebb72cdffb
    tests:
      vitest:
        - packages/engine/test/runners/recording/source-maps.test.ts > a minified build has the lines of its source under %s
    files: 2ce8d08307f4
    bodies:
      packages/engine/test/runners/recording/source-maps.test.ts > a minified build has the lines of its source under %s: dcbcda9a1e69.cbb3d36e54c1
  - requirement: Every run records coverage
    scenario: A child process
    wording: v2-362c3f3a41f7
    tests:
      vitest:
        - packages/engine/test/runners/recording/child-processes.test.ts > the code that a child process executes counts for the test that started it
    files: f361bd0e91cc
    bodies:
      packages/engine/test/runners/recording/child-processes.test.ts > the code that a child process executes counts for the test that started it: 77002cc0222e.b04cf44ee236
  - requirement: Every run records coverage
    scenario: A corrupt map
    wording: v2-f9b9cde891bc
    tests:
      vitest:
        - packages/engine/test/runners/recording/attribution.test.ts > a corrupt map is rebuilt by the next run
    files: d76421b71da4
    bodies:
      packages/engine/test/runners/recording/attribution.test.ts > a corrupt map is rebuilt by the next run: 647bbd5956ec.4865a14aa257
  - requirement: Every run records coverage
    scenario: A program that cannot be instrumented
    wording: v2-4887326920f7
    tests:
      vitest:
        - packages/engine/test/runners/recording/child-processes.test.ts > the code that a child process executes counts for the test that started it
    files: f361bd0e91cc
    bodies:
      packages/engine/test/runners/recording/child-processes.test.ts > the code that a child process executes counts for the test that started it: 77002cc0222e.b04cf44ee236
  - requirement: Every run records coverage
    scenario: A shared server
    wording: v2-bc08a30ba1ca
    tests:
      vitest:
        - packages/engine/test/runners/recording/child-processes.test.ts > each test gets the code that its own requests executed in a shared server
    files: f361bd0e91cc
    bodies:
      packages/engine/test/runners/recording/child-processes.test.ts > each test gets the code that its own requests executed in a shared server: 6e472eb78ee1.db42f218c7b5
  - requirement: Every run records coverage
    scenario: Coverage for each test
    wording: v2-f31f14964e1b
    tests:
      vitest:
        - packages/engine/test/runners/recording/attribution.test.ts > each test gets its own functions, files and directories, and the set-up of its suite
    files: d76421b71da4
    bodies:
      packages/engine/test/runners/recording/attribution.test.ts > each test gets its own functions, files and directories, and the set-up of its suite: 95bd1b5ec92f.3c3c0cebacb1
  - requirement: Trace
    scenario: A range
    wording: v2-de118491bc3f
    tests:
      vitest:
        - packages/cli/test/commands/trace.test.ts > a range > lists the affected scenarios and the lines that none executes
    files: bb172aa5cfb3
    bodies:
      packages/cli/test/commands/trace.test.ts > a range > lists the affected scenarios and the lines that none executes: 055a25d63ab1.b0142cf372ab
  - requirement: Trace
    scenario: From a line to its scenarios
    wording: v2-5b898cc69c26
    tests:
      vitest:
        - packages/cli/test/commands/trace.test.ts > a file > lists the scenarios that execute a line
    files: bb172aa5cfb3
    bodies:
      packages/cli/test/commands/trace.test.ts > a file > lists the scenarios that execute a line: a94858a17461.128de21c2fef
  - requirement: Trace
    scenario: From a scenario to its functions
    wording: v2-2264b7ee58c3
    tests:
      vitest:
        - packages/cli/test/commands/trace.test.ts > a scenario > lists its functions, most specific first, and runs only what it needs
    files: bb172aa5cfb3
    bodies:
      packages/cli/test/commands/trace.test.ts > a scenario > lists its functions, most specific first, and runs only what it needs: aae4d9913d3e.f5a299eee1e6
  - requirement: Trace
    scenario: Shared code is summarized
    wording: v2-a6319a793f1f
    tests:
      vitest:
        - packages/cli/test/commands/trace.test.ts > a range > summarizes shared code, after the scenarios that are particular to the change
    files: bb172aa5cfb3
    bodies:
      packages/cli/test/commands/trace.test.ts > a range > summarizes shared code, after the scenarios that are particular to the change: 0a3e6c1a736f.37a2f094464b
