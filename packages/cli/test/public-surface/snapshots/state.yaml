'[denied edit] spec hook claude pre-edit (exit 0)':
  hookSpecificOutput:
    hookEventName: PreToolUse
    permissionDecision: deny
    permissionDecisionReason: <prose | openspec/changes/discount/.spec-lock.yaml | spec rebase | spec resolve | spec seal>
'[failing] spec hook claude pre-edit (exit 0)': null
'[failing] spec hook claude post-edit (exit 0)': null
'[failing] spec hook claude stop (exit 0)':
  decision: block
  reason: <prose | openspec/.spec-state/attached-519226eedee2-1.png | openspec/changes/discount/specs/basket/spec.md:12 | openspec/changes/discount/specs/basket/spec.md:6 | spec apply discount>
'[failing] file <project>/openspec/.spec-state/.gitignore': |
  *
'[failing] file <project>/openspec/.spec-state/applying.note': discount
'[failing] file <project>/openspec/.spec-state/attached-519226eedee2-1.png': receipt
'[failing] file <project>/openspec/.spec-state/conversation-session.note':
  finished: []
  isLate: false
  since: <timestamp>
  tree:
    code: c4338f188d4e2cd23d1e6682534f5485
    rest: 224852890ae676a934543d8bedfb6feb
    tests: a376cb6ea3226bf647581c96af63e0e9
    tree: 6991fda587e78ae6b02f3faf1e982e8c
'[failing] file <project>/openspec/.spec-state/refused-stops.note':
  - command: spec apply discount
    diagnostics: []
    states: [<digest>, <digest>]
    suite:
      counts: {failed: 1}
      deferred: 2
      faults: []
      foreign: []
      hasLeftOutTags: false
      isGreen: false
      leftOut: []
      linked: 0
      output: <runner output>
      scenarios:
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
      unproved: 1
'[failing] file <project>/openspec/.spec-state/tests.note':
  environment: <digest>
  tests:
    - {aliases: [], home: test/basket.test.mjs, id: test/basket.test.mjs > a basket > expires, path: [a basket, expires], runner: unit}
    - {aliases: [], home: test/basket.test.mjs, id: test/basket.test.mjs > a basket > is shared, path: [a basket, is shared], runner: unit}
  tree: 6991fda587e78ae6b02f3faf1e982e8c
'[failing] file <project>/openspec/.spec-state/verdicts.note':
  entries:
    - at: <timestamp>
      attached: [openspec/.spec-state/attached-519226eedee2-1.png]
      definitions:
        - {file: acceptance-tests/step-definitions/basket.mjs, line: 4, pattern: an empty basket}
        - {file: acceptance-tests/step-definitions/basket.mjs, line: 5, pattern: '{int} items are added'}
        - {file: acceptance-tests/step-definitions/basket.mjs, line: 7, pattern: a receipt is printed}
        - {file: acceptance-tests/step-definitions/basket.mjs, line: 6, pattern: 'the total is {int}'}
      digest: 519226eedee27190947eb5c4913c4a39
      log: printing
      message: <prose>
      name: '["basket","Discount","Ten items are cheaper"]'
      ranAlone: true
      status: failed
      step: {file: openspec/changes/discount/specs/basket/spec.md, line: 12, text: Then the total is 45}
      tree: e7a46a91710c7c2e40be1f56b545a8a1
'[passing, with a failed check] spec apply discount --json (exit 0)':
  brief: <prose | spec apply discount | spec archive>
  change: discount
  deferred: 0
  definitions:
    - {file: acceptance-tests/step-definitions/basket.mjs, line: 4, pattern: an empty basket}
    - {file: acceptance-tests/step-definitions/basket.mjs, line: 5, pattern: '{int} items are added'}
    - {file: acceptance-tests/step-definitions/basket.mjs, line: 6, pattern: 'the total is {int}'}
    - {file: acceptance-tests/step-definitions/basket.mjs, line: 7, pattern: a receipt is printed}
  diagnostics: [{code: check-failed, file: openspec/config.yaml, line: 5, message: <prose | check.mjs>, severity: error}]
  leftOut: []
  next: checks
  ok: true
  openTasks: [{description: Code, done: false, file: openspec/changes/discount/tasks.md, line: 2}]
  scenarios:
    - {capability: basket, file: openspec/specs/basket/spec.md, line: 11, name: Two items, requirement: Total, status: passed}
    - {capability: basket, file: openspec/changes/discount/specs/basket/spec.md, line: 6, name: Ten items are cheaper, requirement: Discount, status: passed}
    - {capability: basket, file: openspec/specs/basket/spec.md, line: 22, name: Expires, requirement: Expiry, status: passed, tests: [test/basket.test.mjs > a basket > expires]}
  steps: []
'[passing, with a failed check] spec hook claude stop (exit 0)':
  decision: block
  reason: <prose | check.mjs | openspec/config.yaml:5 | spec apply discount>
'[passing, with a failed check] file <project>/openspec/.spec-state/checks.note':
  failure: <prose | check.mjs>
  tree: fb1904be53e2a89cfbd5bcbb0e98a38c
'[passing, with a failed check] file <project>/openspec/.spec-state/verdicts.note':
  entries:
    - at: <timestamp>
      definitions:
        - {file: acceptance-tests/step-definitions/basket.mjs, line: 4, pattern: an empty basket}
        - {file: acceptance-tests/step-definitions/basket.mjs, line: 5, pattern: '{int} items are added'}
        - {file: acceptance-tests/step-definitions/basket.mjs, line: 6, pattern: 'the total is {int}'}
      digest: 471af63be2754af0262be0fdf6499f96
      name: '["basket","Total","Two items"]'
      status: passed
      tree: fb1904be53e2a89cfbd5bcbb0e98a38c
    - at: <timestamp>
      definitions:
        - {file: acceptance-tests/step-definitions/basket.mjs, line: 4, pattern: an empty basket}
        - {file: acceptance-tests/step-definitions/basket.mjs, line: 5, pattern: '{int} items are added'}
        - {file: acceptance-tests/step-definitions/basket.mjs, line: 7, pattern: a receipt is printed}
        - {file: acceptance-tests/step-definitions/basket.mjs, line: 6, pattern: 'the total is {int}'}
      digest: 519226eedee27190947eb5c4913c4a39
      name: '["basket","Discount","Ten items are cheaper"]'
      status: passed
      tree: fb1904be53e2a89cfbd5bcbb0e98a38c
    - {at: <timestamp>, definitions: [{file: test/basket.test.mjs, line: 3, pattern: test/basket.test.mjs > a basket > expires}], digest: 9f2d5aef92331e7aec39b24e1d97b5f3, name: '["basket","Expiry","Expires"]', status: passed, tree: fb1904be53e2a89cfbd5bcbb0e98a38c}
  green:
    code: 8b7b489f6a1c08197586bcec47d45022
    rest: 224852890ae676a934543d8bedfb6feb
    tests: a376cb6ea3226bf647581c96af63e0e9
    tree: fb1904be53e2a89cfbd5bcbb0e98a38c
