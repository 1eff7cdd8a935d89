spec verify --json (exit 0):
  changes: []
  coverage: {changedLineCount: 0, executedLineCount: 0, scenarios: [], unexecuted: [], unmeasuredFiles: [], unmeasuredScenarios: []}
  diagnostics: []
  leftOut: []
  neverFailed: []
  next: {command: spec view, reason: <prose>}
  notRun: [discount]
  ok: true
  scenarios: [{capability: basket, file: openspec/specs/basket/spec.md, line: 11, name: Two items, requirement: Total, status: passed}]
  since: main
  unproved: 0
spec verify discount --json (exit 1):
  changes: [discount]
  coverage: {changedLineCount: 0, executedLineCount: 0, scenarios: [], unexecuted: [], unmeasuredFiles: [], unmeasuredScenarios: []}
  diagnostics: []
  leftOut: []
  neverFailed: []
  next: {command: spec apply discount, reason: <prose>}
  notRun: []
  ok: false
  scenarios:
    - {capability: basket, file: openspec/specs/basket/spec.md, line: 11, name: Two items, requirement: Total, status: passed}
    - {capability: basket, file: openspec/changes/discount/specs/basket/spec.md, line: 6, message: <prose>, name: Ten items are cheaper, requirement: Discount, status: failed, step: {file: openspec/changes/discount/specs/basket/spec.md, line: 11, text: Then the total is 45}}
  since: main
  unproved: 0
'[passing] spec verify discount --since HEAD --json (exit 0)':
  changes: [discount]
  coverage:
    changedLineCount: 1
    executedLineCount: 1
    scenarios:
      - {capability: basket, file: openspec/specs/basket/spec.md, isSetup: false, isShared: false, line: 11, requirement: Total, scenario: Two items}
      - {capability: basket, file: openspec/changes/discount/specs/basket/spec.md, isSetup: false, isShared: false, line: 6, requirement: Discount, scenario: Ten items are cheaper}
    unexecuted: []
    unmeasuredFiles: []
    unmeasuredScenarios: []
  diagnostics: []
  leftOut: []
  neverFailed: []
  next: {command: spec archive discount, reason: <prose>}
  notRun: []
  ok: true
  scenarios:
    - {capability: basket, file: openspec/specs/basket/spec.md, line: 11, name: Two items, requirement: Total, status: passed}
    - {capability: basket, file: openspec/changes/discount/specs/basket/spec.md, line: 6, name: Ten items are cheaper, requirement: Discount, status: passed}
  since: HEAD
  unproved: 0
