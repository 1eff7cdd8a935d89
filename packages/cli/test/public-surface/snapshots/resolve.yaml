'[unmerged] spec resolve --json (exit 1)':
  diagnostics:
    - {code: conflict, file: openspec/specs/basket/spec.md, hint: <prose | spec resolve>, line: 11, message: <prose>, severity: error}
  ok: false
  others: [src/branch.mjs]
  resolved: []
'[unmerged] file <project>/openspec/specs/basket/spec.md': |
  # Basket

  ## Purpose
  Holds what a customer is about to buy, and knows what it costs.

  ## Requirements

  ### Requirement: Total
  The basket SHALL do as shown.

  <<<<<<< ours
  #### Scenario: Two items

  ```gherkin
  Given an empty basket
  When 4 items are added
  Then the total is 20
  ```
  =======
  #### Scenario: Two items

  ```gherkin
  Given an empty basket
  When 3 items are added
  Then the total is 15
  ```
  >>>>>>> theirs
'[unmerged] file <project>/openspec/.spec-state/resolving.note':
  openspec/specs/basket/spec.md: f7693ebb7df0b6f306fa7e4c6cbef217
'[unmerged] keys of cleared.note':
  - features/specs/basket.feature
  - openspec/changes/archive/<date>-right/.openspec.yaml
  - openspec/changes/archive/<date>-right/.spec-lock.yaml
  - openspec/changes/archive/<date>-right/design.md
  - openspec/changes/archive/<date>-right/proposal.md
  - openspec/changes/archive/<date>-right/specs/basket/spec.md
  - openspec/specs/basket/spec.md
'[edited] spec resolve --json (exit 0)':
  diagnostics: []
  ok: true
  others: [src/branch.mjs]
  resolved: [openspec/specs/basket/spec.md, features/specs/basket.feature]
'[edited] spec check --since start --json (exit 1)':
  diagnostics:
    - code: mixed-zones
      file: features/specs/basket.feature
      hint: <prose | features/specs/basket.feature | openspec/changes/archive/<date>-left/.openspec.yaml | openspec/changes/archive/<date>-left/.spec-lock.yaml | openspec/changes/archive/<date>-left/design.md | openspec/changes/archive/<date>-left/proposal.md | openspec/changes/archive/<date>-left/specs/basket/spec.md | openspec/specs/basket/spec.md | spec commit -m <message> | src/branch.mjs>
      line: 1
      message: <prose>
      severity: error
    - code: mixed-zones
      file: features/specs/basket.feature
      hint: <prose | features/specs/basket.feature | openspec/changes/archive/<date>-right/.openspec.yaml | openspec/changes/archive/<date>-right/.spec-lock.yaml | openspec/changes/archive/<date>-right/design.md | openspec/changes/archive/<date>-right/proposal.md | openspec/changes/archive/<date>-right/specs/basket/spec.md | openspec/specs/basket/spec.md | spec commit -m <message> | src/branch.mjs>
      line: 1
      message: <prose>
      severity: error
  ok: false
  settled: [{capability: basket, requirement: Total, scenario: Two items}]
'[edited] spec guard --since start --json (exit 1)':
  commits: 2
  diagnostics:
    - code: mixed-zones
      file: features/specs/basket.feature
      hint: <prose | features/specs/basket.feature | openspec/changes/archive/<date>-left/.openspec.yaml | openspec/changes/archive/<date>-left/.spec-lock.yaml | openspec/changes/archive/<date>-left/design.md | openspec/changes/archive/<date>-left/proposal.md | openspec/changes/archive/<date>-left/specs/basket/spec.md | openspec/specs/basket/spec.md | spec commit -m <message> | src/branch.mjs>
      line: 1
      message: <prose>
      severity: error
    - code: mixed-zones
      file: features/specs/basket.feature
      hint: <prose | features/specs/basket.feature | openspec/changes/archive/<date>-right/.openspec.yaml | openspec/changes/archive/<date>-right/.spec-lock.yaml | openspec/changes/archive/<date>-right/design.md | openspec/changes/archive/<date>-right/proposal.md | openspec/changes/archive/<date>-right/specs/basket/spec.md | openspec/specs/basket/spec.md | spec commit -m <message> | src/branch.mjs>
      line: 1
      message: <prose>
      severity: error
  ok: false
'[edited] spec report --since start --format markdown --json (exit 0)':
  capabilities: [{counts: {failing: 0, manual: 0, prose: 0, proved: 0, stale: 0, superseded: 0, total: 1, unrun: 1}, name: basket}]
  changes: []
  counts: {failing: 0, manual: 0, prose: 0, proved: 0, stale: 0, superseded: 0, total: 1, unrun: 1}
  diagnostics: []
  format: markdown
  headline: {errors: 0, failing: 0, manual: 0, prose: 0, proved: 0, stale: 0, superseded: 0, total: 1, unrun: 1}
  markdown: <prose>
  ok: true
  range:
    active: []
    archived: [left, right]
    codeWithoutChange: []
    givenUp: []
    links: []
    reverted: []
    scenarios:
      - {capability: basket, file: openspec/specs/basket/spec.md, kind: changed, line: 11, name: Two items, requirement: Total, wasUnproved: false}
    settled: [{capability: basket, requirement: Total, scenario: Two items}]
    since: start
  scenarios:
    - {anchor: spec/basket/total/two-items, capability: basket, file: openspec/specs/basket/spec.md, line: 11, name: Two items, proof: steps, requirement: Total, state: unrun}
