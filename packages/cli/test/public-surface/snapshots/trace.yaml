spec trace src/prices.mjs --json (exit 0):
  diagnostics: []
  file: src/prices.mjs
  isMeasured: true
  kind: file
  ok: true
  runCount: 5
  scenarios:
    - {capability: basket, file: openspec/specs/basket/spec.md, isSetup: false, isShared: false, line: 35, requirement: Shipping, scenario: One parcel}
    - {capability: basket, file: openspec/specs/basket/spec.md, isSetup: false, isShared: false, line: 42, requirement: Shipping, scenario: Two parcels}
    - {capability: basket, file: openspec/specs/basket/spec.md, isSetup: false, isShared: false, line: 11, requirement: Total, scenario: One item}
    - {capability: basket, file: openspec/specs/basket/spec.md, isSetup: false, isShared: false, line: 18, requirement: Total, scenario: Two items}
    - {capability: basket, file: openspec/specs/basket/spec.md, isSetup: false, isShared: false, line: 25, requirement: Total, scenario: Ten items}
  unexecuted: [{endLine: 20, file: src/prices.mjs, function: getShipping, line: 20}]
  unmeasuredScenarios: []
spec trace src/prices.mjs:12 --json (exit 0):
  diagnostics: []
  file: src/prices.mjs
  function: getTotal
  isMeasured: true
  kind: file
  line: 12
  ok: true
  runCount: 0
  scenarios:
    - {capability: basket, file: openspec/specs/basket/spec.md, isSetup: false, isShared: false, line: 25, requirement: Total, scenario: Ten items}
  unexecuted: []
  unmeasuredScenarios: []
spec trace basket#Shipping --json (exit 0):
  diagnostics: []
  files: [src/rates.json]
  functions:
    - {endLine: 23, file: src/prices.mjs, isSetup: false, isShared: false, line: 17, name: getShipping, scenarioCount: 2}
    - {endLine: 7, file: src/prices.mjs, isSetup: false, isShared: true, line: 5, name: round, scenarioCount: 5}
  isMeasured: true
  kind: scenario
  ok: true
  runCount: 0
  unmeasuredScenarios: []
spec trace --since main --json (exit 0):
  changedLineCount: 2
  diagnostics: []
  executedLineCount: 1
  kind: range
  ok: true
  runCount: 0
  scenarios:
    - {capability: basket, file: openspec/specs/basket/spec.md, isSetup: false, isShared: false, line: 35, requirement: Shipping, scenario: One parcel}
    - {capability: basket, file: openspec/specs/basket/spec.md, isSetup: false, isShared: false, line: 42, requirement: Shipping, scenario: Two parcels}
  since: main
  unexecuted: [{endLine: 20, file: src/prices.mjs, function: getShipping, line: 20}]
  unmeasuredFiles: []
  unmeasuredScenarios: []
