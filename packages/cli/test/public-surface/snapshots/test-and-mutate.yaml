spec test --all --json (exit 1):
  diagnostics: []
  leftOut:
    - {capability: basket, file: openspec/specs/basket/spec.md, line: 11, name: Two items, requirement: Total, supersededBy: checkout}
  ok: false
  scenarios:
    - {capability: basket, file: openspec/changes/checkout/specs/basket/spec.md, line: 6, name: Two items, requirement: Total, status: passed}
    - capability: basket
      file: openspec/changes/checkout/specs/basket/spec.md
      line: 14
      message: <prose | acceptance-tests/step-definitions/other.mjs:5 | acceptance-tests/step-definitions/other.mjs:6>
      name: Ambiguous
      requirement: Total
      status: ambiguous
      step: {file: openspec/changes/checkout/specs/basket/spec.md, line: 17, text: When it is paid}
    - {capability: basket, file: openspec/changes/checkout/specs/basket/spec.md, line: 21, name: Pending, requirement: Total, status: pending, step: {file: openspec/changes/checkout/specs/basket/spec.md, line: 24, text: When it is shipped}}
    - {capability: basket, file: openspec/specs/basket/spec.md, line: 31, name: Each row, requirement: Rows, status: passed}
    - {capability: basket, file: openspec/specs/basket/spec.md, line: 32, name: Each row, requirement: Rows, status: passed}
    - {capability: basket, file: openspec/specs/basket/spec.md, line: 38, name: Vacuous, requirement: Weak, status: passed}
    - {capability: basket, file: openspec/specs/basket/spec.md, line: 46, name: No values, requirement: Weak, status: passed}
    - attached: [openspec/.spec-state/attached-519226eedee2-1.png]
      capability: basket
      file: openspec/changes/discount/specs/basket/spec.md
      line: 6
      log: printing
      message: <prose>
      name: Ten items are cheaper
      requirement: Discount
      status: failed
      step: {file: openspec/changes/discount/specs/basket/spec.md, line: 12, text: Then the total is 45}
    - {capability: coupons, file: openspec/changes/coupons/specs/coupons/spec.md, line: 6, name: A coupon, requirement: Coupons, status: undefined, step: {file: openspec/changes/coupons/specs/coupons/spec.md, line: 10, text: When 3 coupons are added}}
  unproved: 1
spec test --all --steps --json (exit 1):
  ambiguous:
    - definitions:
        - {file: acceptance-tests/step-definitions/other.mjs, line: 5, pattern: it is paid}
        - {file: acceptance-tests/step-definitions/other.mjs, line: 6, pattern: ^it is pai.$}
      file: openspec/changes/checkout/specs/basket/spec.md
      line: 17
      sentence: it is paid
      status: ambiguous
      text: When it is paid
  definitions:
    - {file: acceptance-tests/step-definitions/basket.mjs, line: 4, pattern: an empty basket}
    - {file: acceptance-tests/step-definitions/basket.mjs, line: 5, pattern: '{int} items are added'}
    - {file: acceptance-tests/step-definitions/basket.mjs, line: 6, pattern: 'the total is {int}'}
    - {file: acceptance-tests/step-definitions/basket.mjs, line: 7, pattern: a receipt is printed}
    - {file: acceptance-tests/step-definitions/other.mjs, line: 2, pattern: 'it has {int} lines'}
    - {file: acceptance-tests/step-definitions/other.mjs, line: 3, pattern: it is legible}
    - {file: acceptance-tests/step-definitions/other.mjs, line: 4, pattern: it is unused}
    - {file: acceptance-tests/step-definitions/other.mjs, line: 5, pattern: it is paid}
    - {file: acceptance-tests/step-definitions/other.mjs, line: 6, pattern: ^it is pai.$}
    - {file: acceptance-tests/step-definitions/other.mjs, line: 7, pattern: it is shipped}
  diagnostics: []
  ok: false
  undefined:
    - {closest: {file: acceptance-tests/step-definitions/basket.mjs, line: 5, pattern: '{int} items are added'}, definitions: [], file: openspec/changes/coupons/specs/coupons/spec.md, line: 10, sentence: 3 coupons are added, snippet: <snippet>, status: undefined, text: When 3 coupons are added}
  unused: [{file: acceptance-tests/step-definitions/other.mjs, line: 4, pattern: it is unused}]
spec apply checkout --json (exit 0):
  brief: <prose | acceptance-tests/step-definitions | acceptance-tests/step-definitions/basket.mjs:4 | acceptance-tests/step-definitions/basket.mjs:5 | acceptance-tests/step-definitions/basket.mjs:6 | acceptance-tests/step-definitions/basket.mjs:7 | acceptance-tests/step-definitions/other.mjs:2 | acceptance-tests/step-definitions/other.mjs:3 | acceptance-tests/step-definitions/other.mjs:4 | acceptance-tests/step-definitions/other.mjs:5 | acceptance-tests/step-definitions/other.mjs:6 | acceptance-tests/step-definitions/other.mjs:7 | openspec/changes/checkout | openspec/changes/checkout/specs/basket/spec.md:17 | spec archive | spec seal checkout | spec test --steps | src/basket.mjs:1>
  change: checkout
  deferred: 4
  definitions:
    - {file: acceptance-tests/step-definitions/basket.mjs, line: 4, pattern: an empty basket}
    - {file: acceptance-tests/step-definitions/basket.mjs, line: 5, pattern: '{int} items are added'}
    - {file: acceptance-tests/step-definitions/basket.mjs, line: 6, pattern: 'the total is {int}'}
    - {file: acceptance-tests/step-definitions/basket.mjs, line: 7, pattern: a receipt is printed}
    - {file: acceptance-tests/step-definitions/other.mjs, line: 2, pattern: 'it has {int} lines'}
    - {file: acceptance-tests/step-definitions/other.mjs, line: 3, pattern: it is legible}
    - {file: acceptance-tests/step-definitions/other.mjs, line: 4, pattern: it is unused}
    - {file: acceptance-tests/step-definitions/other.mjs, line: 5, pattern: it is paid}
    - {file: acceptance-tests/step-definitions/other.mjs, line: 6, pattern: ^it is pai.$}
    - {file: acceptance-tests/step-definitions/other.mjs, line: 7, pattern: it is shipped}
  diagnostics: []
  leftOut:
    - {capability: basket, file: openspec/specs/basket/spec.md, line: 11, name: Two items, requirement: Total, supersededBy: checkout}
  next: steps
  ok: true
  openTasks: [{description: Code, done: false, file: openspec/changes/checkout/tasks.md, line: 1}]
  requirementCode: [{capability: basket, functions: [{file: src/basket.mjs, line: 1, name: total}], operation: modified, requirement: Total}]
  scenarios:
    - {capability: basket, file: openspec/changes/checkout/specs/basket/spec.md, line: 6, name: Two items, requirement: Total, status: passed}
    - capability: basket
      file: openspec/changes/checkout/specs/basket/spec.md
      line: 14
      message: <prose | acceptance-tests/step-definitions/other.mjs:5 | acceptance-tests/step-definitions/other.mjs:6>
      name: Ambiguous
      requirement: Total
      status: ambiguous
      step: {file: openspec/changes/checkout/specs/basket/spec.md, line: 17, text: When it is paid}
    - {capability: basket, file: openspec/changes/checkout/specs/basket/spec.md, line: 21, name: Pending, requirement: Total, status: pending, step: {file: openspec/changes/checkout/specs/basket/spec.md, line: 24, text: When it is shipped}}
  steps:
    - definitions:
        - {file: acceptance-tests/step-definitions/other.mjs, line: 5, pattern: it is paid}
        - {file: acceptance-tests/step-definitions/other.mjs, line: 6, pattern: ^it is pai.$}
      file: openspec/changes/checkout/specs/basket/spec.md
      line: 17
      sentence: it is paid
      status: ambiguous
      text: When it is paid
spec seal coupons --json (exit 1):
  change: coupons
  diagnostics:
    - {code: not-red, file: openspec/changes/coupons/specs/coupons/spec.md, hint: <prose | spec apply>, line: 10, message: <prose>, severity: error}
  ok: false
spec mutate discount --json (exit 1):
  baseline:
    - attached: [openspec/.spec-state/attached-519226eedee2-1.png]
      capability: basket
      file: openspec/changes/discount/specs/basket/spec.md
      line: 6
      log: printing
      message: <prose>
      name: Ten items are cheaper
      requirement: Discount
      status: failed
      step: {file: openspec/changes/discount/specs/basket/spec.md, line: 12, text: Then the total is 45}
  diagnostics: []
  mutants: 0
  ok: false
  scenarios: []
spec test --specs --shard 1/2 --json (exit 0):
  commit: <commit>
  coverage: <coverage>
  diagnostics: []
  leftOut: []
  ok: true
  scenarios:
    - {capability: basket, file: openspec/specs/basket/spec.md, id: 76be1b5146210a2fc3eeac8e60851dd0, line: 11, name: Two items, requirement: Total, status: passed}
    - {capability: basket, file: openspec/specs/basket/spec.md, id: eb507415904be1fc74abb52f12af4091, line: 32, name: Each row, requirement: Rows, status: passed}
    - {capability: basket, file: openspec/specs/basket/spec.md, id: 636bebdf8222e06b52e100f1a69453cc, line: 46, name: No values, requirement: Weak, status: passed}
  shard: 1/2
  tree: {digest: 9e7914fe55ad87cba288052d4bbf346c, uncommitted: []}
  unproved: 1
spec test --specs --shard 2/2 --json (exit 0):
  commit: <commit>
  coverage: <coverage>
  diagnostics: []
  leftOut: []
  ok: true
  scenarios:
    - {capability: basket, file: openspec/specs/basket/spec.md, id: 41f70398908b54a98687f1c2e88ad6f6, line: 31, name: Each row, requirement: Rows, status: passed}
    - {capability: basket, file: openspec/specs/basket/spec.md, id: a552000b22cdbfe89ca2afc039cc3bd4, line: 38, name: Vacuous, requirement: Weak, status: passed}
  shard: 2/2
  tree: {digest: 9e7914fe55ad87cba288052d4bbf346c, uncommitted: []}
  unproved: 1
spec test --specs --results <results>/1.json <results>/2.json --json (exit 0):
  diagnostics: []
  leftOut: []
  ok: true
  scenarios:
    - {capability: basket, file: openspec/specs/basket/spec.md, id: 76be1b5146210a2fc3eeac8e60851dd0, line: 11, name: Two items, requirement: Total, status: passed}
    - {capability: basket, file: openspec/specs/basket/spec.md, id: 41f70398908b54a98687f1c2e88ad6f6, line: 31, name: Each row, requirement: Rows, status: passed}
    - {capability: basket, file: openspec/specs/basket/spec.md, id: eb507415904be1fc74abb52f12af4091, line: 32, name: Each row, requirement: Rows, status: passed}
    - {capability: basket, file: openspec/specs/basket/spec.md, id: a552000b22cdbfe89ca2afc039cc3bd4, line: 38, name: Vacuous, requirement: Weak, status: passed}
    - {capability: basket, file: openspec/specs/basket/spec.md, id: 636bebdf8222e06b52e100f1a69453cc, line: 46, name: No values, requirement: Weak, status: passed}
  unproved: 1
spec test --specs --results <results>/1.json --json (exit 1):
  diagnostics: []
  leftOut: []
  ok: false
  scenarios:
    - {capability: basket, file: openspec/specs/basket/spec.md, id: 76be1b5146210a2fc3eeac8e60851dd0, line: 11, name: Two items, requirement: Total, status: passed}
    - {capability: basket, file: openspec/specs/basket/spec.md, id: 41f70398908b54a98687f1c2e88ad6f6, line: 31, message: <prose>, name: Each row, requirement: Rows, status: missing}
    - {capability: basket, file: openspec/specs/basket/spec.md, id: eb507415904be1fc74abb52f12af4091, line: 32, name: Each row, requirement: Rows, status: passed}
    - {capability: basket, file: openspec/specs/basket/spec.md, id: a552000b22cdbfe89ca2afc039cc3bd4, line: 38, message: <prose>, name: Vacuous, requirement: Weak, status: missing}
    - {capability: basket, file: openspec/specs/basket/spec.md, id: 636bebdf8222e06b52e100f1a69453cc, line: 46, name: No values, requirement: Weak, status: passed}
  unproved: 1
spec mutate --json (exit 1):
  diagnostics: [{code: vacuous, file: openspec/specs/basket/spec.md, hint: <prose>, line: 38, message: <prose>, severity: error}]
  mutants: 11
  ok: false
  scenarios:
    - {capability: basket, file: openspec/specs/basket/spec.md, killed: 2, line: 11, name: Two items, requirement: Total, result: proved, survivors: [], untried: 0}
    - {capability: basket, file: openspec/specs/basket/spec.md, killed: 4, line: 22, name: Each row, requirement: Rows, result: proved, survivors: [], untried: 0}
    - {capability: basket, file: openspec/specs/basket/spec.md, killed: 0, line: 38, name: Vacuous, requirement: Weak, result: vacuous, survivors: [{file: openspec/specs/basket/spec.md, from: '3', line: 43, role: expected, row: Vacuous, to: '4'}], untried: 0}
    - {capability: basket, file: openspec/specs/basket/spec.md, killed: 0, line: 46, name: No values, requirement: Weak, result: unproved, survivors: [], untried: 0}
