spec import legacy --dry-run --json (exit 0):
  diagnostics: []
  dryRun: true
  ok: true
  settings: {carried: [acceptance.tags, acceptance.world], from: cucumber.json, left: [retry]}
  skipped: [legacy/notes.md]
  specs:
    - capability: shipping
      file: openspec/specs/shipping/spec.md
      from: [{file: legacy/shipping.feature, format: gherkin}]
      notation: headings
      requirements: 1
      scenarios: 2
      text: |
        # Shipping Specification

        ## Purpose
        Shipping, as imported from shipping.feature.

        ## Requirements

        ### Requirement: Shipping
        The system SHALL behave as these scenarios show.

        #### Scenario Outline: By total

        ```gherkin
        When an order worth <total> is placed
        Then shipping is <fee>

        Examples:
          | total | fee  |
          | 10    | paid |
          | 60    | free |
        ```

        #### Scenario: Family

        ```gherkin
        Given "alice" is a parent of "bob"
        And "bob" is a parent of "carol"
        When the family is listed
        Then "alice" is a grandparent of "carol"
        ```
      unchanged: false
  written: []
spec import legacy --json (exit 0):
  diagnostics: []
  dryRun: false
  ok: true
  settings: {carried: [acceptance.tags, acceptance.world], from: cucumber.json, left: [retry]}
  skipped: [legacy/notes.md]
  specs:
    - {capability: shipping, file: openspec/specs/shipping/spec.md, from: [{file: legacy/shipping.feature, format: gherkin}], notation: headings, requirements: 1, scenarios: 2, unchanged: false}
  written: [openspec/config.yaml, openspec/specs/shipping/spec.md, features/specs/shipping.feature]
spec import cases --capability cli --json (exit 0):
  diagnostics: []
  dryRun: false
  ok: true
  skipped: []
  specs:
    - {capability: cli, file: openspec/specs/cli/spec.md, from: [{file: cases/count.yaml, format: cases}], notation: headings, requirements: 1, scenarios: 1, unchanged: false}
  written: [openspec/specs/cli/spec.md]
spec infer shipping --json (exit 0):
  capability: shipping
  diagnostics: []
  findings:
    - examples: 2
      file: openspec/specs/shipping/spec.md
      fits: true
      line: 11
      outcome: fee
      questions: [{file: openspec/specs/shipping/spec.md, kind: gap, line: 20, text: <prose>}]
      source: examples
      statement: [fee is "paid" when total ≤ 10 (1 example), fee is "free" when total ≥ 60 (1 example)]
      subject: By total
    - examples: 1
      file: openspec/specs/shipping/spec.md
      fits: true
      line: 29
      outcome: X is a grandparent of Y
      questions: [{file: openspec/specs/shipping/spec.md, kind: untested, line: 29, text: <prose>}]
      source: facts
      statement: [X is a grandparent of Y when X is a parent of A and A is a parent of Y (1 example)]
      subject: X is a grandparent of Y
  ok: true
spec import missing --json (exit 1):
  diagnostics: [{code: no-such-path, file: '', line: 0, message: <prose>, severity: error}]
  dryRun: false
  ok: false
  skipped: []
  specs: []
  written: []
file <project>/openspec/config.yaml:
  acceptance: {tags: not @slow, world: {port: 1}}
'[imported] spec import legacy --json (exit 0)':
  diagnostics: []
  dryRun: false
  ok: true
  settings: {carried: [], from: cucumber.json, left: [retry]}
  skipped: [legacy/notes.md]
  specs:
    - {capability: shipping, file: openspec/specs/shipping/spec.md, from: [{file: legacy/shipping.feature, format: gherkin}], notation: headings, requirements: 1, scenarios: 2, unchanged: true}
  written: []
'[imported] spec show cli --json (exit 0)':
  diagnostics: []
  file: openspec/specs/cli/spec.md
  id: cli
  metadata: {format: openspec, version: 1.0.0}
  ok: true
  overview: Count, as imported from count.yaml.
  requirementCount: 1
  requirements:
    - line: 8
      name: Count
      scenarios:
        - line: 11
          name: Count
          proof: case
          rawText: |-
            ```yaml case
            args: [count]
            stdout: 2 lines
            ```
      text: The system SHALL behave as these scenarios show.
  root: {path: <project>, source: nearest}
  title: cli
