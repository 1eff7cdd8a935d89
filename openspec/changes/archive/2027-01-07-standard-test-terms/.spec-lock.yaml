# Written by spec. Commit it, and do not edit it.
version: 1
bases:
  - capability: archive
    requirement: Only green is merged
    text: |
      ### Requirement: Only green is merged
      `archive` SHALL merge a change only when its suite is green.

      #### Scenario: A red change

      ```gherkin
      Given the PollCast project
      And a written change "thank-warmly" in which voters are told "Thanks a lot."
      When I run "spec archive --yes"
      Then it exits with 1
      And it prints "the suite is red"
      And "openspec/specs/voting/spec.md" does not hold "Thanks a lot."
      ```

      #### Scenario: A green change

      ```gherkin
      Given the PollCast project
      And a written change "thank-warmly" in which voters are told "Thanks a lot."
      And "src/voting.js" says "Thanks a lot." in place of "Thank you for voting."
      When I run "spec archive"
      Then it exits with 0
      And "openspec/specs/voting/spec.md" holds "Thanks a lot."
      And "features/specs/voting.feature" holds "Thanks a lot."
      ```
  - capability: report
    requirement: A red run still has a report
    text: |
      ### Requirement: A red run still has a report

      With `--run`, the command SHALL write the page whatever the verdicts, and fail when the suite is red.

      #### Scenario: The page names the failing step

      ```gherkin
      Given "src/voting.js" says "Done." in place of "Your vote has been changed."
      When I run "spec report --run"
      Then it exits with 1
      And it prints 'The voter was told "Done."'
      And "spec-report.html" holds "at <code>Then the voter is told"
      ```
  - capability: test
    requirement: The Markdown is what runs
    text: |
      ### Requirement: The Markdown is what runs
      `test` SHALL run the scenarios of `spec.md`, and report a failure at its line.

      #### Scenario: A green project

      ```gherkin
      Given the PollCast project
      When I run "spec test"
      Then it exits with 0
      And it prints "7 passed"
      ```

      #### Scenario: An edited outcome

      ```gherkin
      Given the PollCast project
      And "openspec/specs/voting/spec.md" says "has 3 votes" in place of "has 2 votes"
      When I run "spec test"
      Then it exits with 1
      And it prints "voting/spec.md:34"
      ```
  - capability: light-work
    requirement: A change can be given up
    text: |
      ### Requirement: A change can be given up

      `archive --abandon` SHALL file a change away without merging it.

      #### Scenario: A red change is abandoned

      ```gherkin
      Given a written change "thanks" in which voters are told "Much obliged."
      When I run "spec archive thanks --abandon"
      Then it exits with 0
      And "openspec/specs/voting/spec.md" does not hold "Much obliged."
      ```
  - capability: view
    requirement: What is proved
    text: |
      ### Requirement: What is proved

      The view SHALL count a scenario as proved only while its last pass holds for the present code.

      #### Scenario: Scenarios that have not run lead to a test run

      ```gherkin
      Given the PollCast project
      When I run "spec"
      Then it prints "0%  5 not run"
      And it prints "Next: spec test"
      ```

      #### Scenario: A green suite fills the bar

      ```gherkin
      Given the PollCast project
      And "spec test" has been run
      When I run "spec view"
      Then it prints "100%  5 proved"
      ```
  - capability: guard
    requirement: Agent hooks
    text: |
      ### Requirement: Agent hooks
      The hooks SHALL deny code that no change asks for, and "done" on a red suite.

      #### Scenario: An edit without a change

      ```gherkin
      Given the PollCast project
      When I run "spec hook claude pre-edit" with the input:
        """
        { "tool_input": { "file_path": "src/voting.js" } }
        """
      Then it prints "no change asks for it"
      ```

      #### Scenario: Stopping on red

      ```gherkin
      Given the PollCast project
      And "src/voting.js" says "Thanks a lot." in place of "Thank you for voting."
      When I run "spec hook claude stop" with the input:
        """
        {}
        """
      Then it prints "failed: A first vote is counted"
      ```
  - capability: completion
    requirement: A script for each shell
    text: |
      ### Requirement: A script for each shell
      The command SHALL print a completion script for bash, zsh or fish, and refuse any other shell.

      #### Scenario Outline: The script for <shell>

      ```gherkin
      When I run "spec completion <shell>"
      Then it exits with <status>
      And it prints "<text>"

      Examples:
        | shell | status | text                         |
        | bash  | 0      | -F _spec_complete spec       |
        | zsh   | 0      | compdef _spec spec           |
        | fish  | 0      | complete -c spec             |
        | tcsh  | 2      | Name one of bash, zsh, fish. |
      ```
  - capability: pull-requests
    requirement: The source of truth changes only through a change
    text: |
      ### Requirement: The source of truth changes only through a change

      `check --since` SHALL fail when a scenario has other steps and no archived change says so.

      #### Scenario: A scenario is edited by hand

      ```gherkin
      Given "openspec/specs/voting/spec.md" says "has 3 votes" in place of "has 2 votes"
      And "spec extract" has been run
      When I run "spec check --since HEAD"
      Then it exits with 1
      And it prints "has other steps, and no change in this range says so"
      ```
receipt:
  at: 2027-01-07T10:25:22.598Z
  commit: 83a81b0f3a2b05ab5b000bc1bb4ec09bdad4e6a6
  requirements:
    added: 0
    modified: 8
    removed: 0
    renamed: 2
  scenarios:
    passed: 100
    unproved: 0
    superseded: 3
    linked: 21
  skipped: []
  deltas:
    - capability: archive
      digest: 72c267c8eb010f2419c9e6640d973155
      entries:
        - c42b0432
        - ca5f8545
    - capability: completion
      digest: 8a6ef04d4929e0faa50a0d1f032509cc
      entries:
        - 619fed55
    - capability: guard
      digest: 5060cd90fbe3e4647be80f237914f086
      entries:
        - 9ccee37f
    - capability: light-work
      digest: 5f35b0cb0b0f79b72f729aaf584c8903
      entries:
        - 265ff6e0
    - capability: pull-requests
      digest: b35f2ef8a2d9306226d2247f54a57ce2
      entries:
        - 36465bbf
    - capability: report
      digest: 6b7474883572564e80fb60c50d033658
      entries:
        - 339a8ba9
        - 75a83663
    - capability: test
      digest: 2436f557a92272d3dc04f19d0740e371
      entries:
        - f554f817
    - capability: view
      digest: 816ff77d5d4a101e5fdd33f24f33dc14
      entries:
        - d9436310
