spec test --since HEAD --json (exit 0):
  diagnostics: []
  leftOut: [{capability: basket, file: openspec/specs/basket/spec.md, line: 11, name: Two items, requirement: Total, supersededBy: reprice}]
  notRun: []
  ok: true
  scenarios:
    - {capability: basket, file: openspec/changes/reprice/specs/basket/spec.md, line: 6, name: Two items, requirement: Total, status: passed}
    - {capability: basket, file: openspec/specs/basket/spec.md, line: 22, name: No items, requirement: Empty, status: passed}
    - {capability: basket, file: openspec/specs/basket/spec.md, isExcused: true, line: 30, name: On Windows, requirement: Empty, status: skipped}
  thens: {canFail: 1, tried: 1}
  unproved: 1
