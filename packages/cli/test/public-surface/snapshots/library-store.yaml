openProject:
  environment: [cwd, store, variables]
  root: <service>
  store: {features: features, id: team, root: <store>, source: store}
'[failing] check with unsaved openspec/specs/basket/spec.md':
  checked: {capabilities: 1, changes: 2}
  diagnostics: [{code: gherkin-syntax, file: <store>/openspec/specs/basket/spec.md, hint: <prose>, line: 15, message: <prose>, severity: error}]
  fixed: []
  ok: false
  removed: []
'[failing] check with unsaved <store>/openspec/specs/basket/spec.md':
  checked: {capabilities: 1, changes: 2}
  diagnostics: [{code: gherkin-syntax, file: <store>/openspec/specs/basket/spec.md, hint: <prose>, line: 15, message: <prose>, severity: error}]
  fixed: []
  ok: false
  removed: []
'[failing] status {}':
  changes:
    - applyRequires: [tasks]
      approval: none
      artifacts:
        - {files: [<store>/openspec/changes/coupons/proposal.md], generates: proposal.md, id: proposal, isNeeded: true, missingDeps: [], requires: [], status: done}
        - {files: [<store>/openspec/changes/coupons/specs/coupons/spec.md], generates: specs/**/spec.md, id: specs, isNeeded: true, missingDeps: [], requires: [proposal], status: done}
        - {files: [<store>/openspec/changes/coupons/design.md], generates: design.md, id: design, isNeeded: false, missingDeps: [], requires: [proposal], status: done}
        - {files: [<store>/openspec/changes/coupons/tasks.md], generates: tasks.md, id: tasks, isNeeded: true, missingDeps: [], requires: [specs], status: done}
      findings: []
      folder: <store>/openspec/changes/coupons
      name: coupons
      neverFailed: []
      next: {action: apply, command: spec --store team apply coupons, reason: <prose>}
      obstacles: [{code: open-tasks, file: <store>/openspec/changes/coupons/tasks.md, hint: <prose>, line: 1, message: <prose>, severity: error}]
      schema: behavior-driven
      seal: none
      stage: proposed
      tasks: {complete: 0, total: 1}
    - applyRequires: [tasks]
      approval: holds
      artifacts:
        - {files: [<store>/openspec/changes/discount/proposal.md], generates: proposal.md, id: proposal, isNeeded: true, missingDeps: [], requires: [], status: done}
        - {files: [<store>/openspec/changes/discount/specs/basket/spec.md], generates: specs/**/spec.md, id: specs, isNeeded: true, missingDeps: [], requires: [proposal], status: done}
        - {files: [<store>/openspec/changes/discount/design.md], generates: design.md, id: design, isNeeded: false, missingDeps: [], requires: [proposal], status: done}
        - {files: [<store>/openspec/changes/discount/tasks.md], generates: tasks.md, id: tasks, isNeeded: true, missingDeps: [], requires: [specs], status: done}
      findings: []
      folder: <store>/openspec/changes/discount
      name: discount
      neverFailed: []
      next: {action: apply, command: spec --store team apply discount, reason: <prose>}
      obstacles: [{code: open-tasks, file: <store>/openspec/changes/discount/tasks.md, hint: <prose>, line: 2, message: <prose>, severity: error}]
      schema: behavior-driven
      seal: holds
      stage: started
      tasks: {complete: 1, total: 2}
  defaultSchema: behavior-driven
  diagnostics: []
'[failing] diff {"change":"discount"}':
  change: discount
  diagnostics: []
  diffs:
    - {capability: basket, lines: ['+### Requirement: Discount', +The basket SHALL do as shown., +, '+#### Scenario: Ten items are cheaper', +, +```gherkin, +Given an empty basket, +When 10 items are added, +And a receipt is printed, +Then the total is 45, +```], name: Discount, operation: ADDED}
  ok: true
'[failing] diff {"change":"unknown"}':
  thrown:
    diagnostics: [{code: unknown-change, file: '', hint: <prose>, line: 0, message: <prose>, severity: error}]
    isError: true
    isMisuse: false
    message: <prose>
    name: Refusal
'[failing] test {"all":true}':
  diagnostics: []
  hasUnmatchedSteps: true
  ok: false
  proposed: []
  sharding:
    commit: <commit>
    ids:
      - 76be1b5146210a2fc3eeac8e60851dd0
      - 493b3de3e4a489e19c3467a19dd0804e
      - e417c0e14d30fb685a0e48f9f9941733
      - d7d36ebbb7e8213212ae0ffd2e19e294
    repository: shop
    tree: {digest: 6314b80d6393cac693a32ed571366709, uncommitted: []}
  suite:
    counts: {failed: 1, passed: 2, undefined: 1}
    deferred: 0
    faults: []
    foreign: []
    hasLeftOutTags: false
    isGreen: false
    leftOut: []
    linked: 1
    output: <runner output>
    scenarios:
      - {capability: basket, file: <store>/openspec/specs/basket/spec.md, line: 11, name: Two items, requirement: Total, status: passed}
      - attached: [openspec/.spec-state/attached-519226eedee2-1.png]
        capability: basket
        file: <store>/openspec/changes/discount/specs/basket/spec.md
        line: 6
        log: printing
        message: <prose>
        name: Ten items are cheaper
        requirement: Discount
        status: failed
        step: {file: <store>/openspec/changes/discount/specs/basket/spec.md, line: 12, text: Then the total is 45}
      - {capability: basket, file: <store>/openspec/specs/basket/spec.md, line: 22, name: Expires, requirement: Expiry, status: passed, tests: [test/basket.test.mjs > a basket > expires]}
      - {capability: coupons, file: <store>/openspec/changes/coupons/specs/coupons/spec.md, line: 6, name: A coupon, requirement: Coupons, status: undefined, step: {file: <store>/openspec/changes/coupons/specs/coupons/spec.md, line: 10, text: When 3 coupons are added}}
    unproved: 1
  total: 4
'[failing] test {"all":true} progress':
  - {done: 0, kind: running, subject: scenarios, total: 4}
  - {done: 1, kind: running, subject: scenarios, total: 4}
  - {done: 2, kind: running, subject: scenarios, total: 4}
  - {done: 3, kind: running, subject: scenarios, total: 4}
  - {done: 4, kind: running, subject: scenarios, total: 4}
  - {kind: ran}
'[failing] archive {"changes":["discount"]}':
  thrown:
    diagnostics: [{code: open-tasks, file: <store>/openspec/changes/discount/tasks.md, hint: <prose>, line: 2, message: <prose>, severity: error}]
    isError: true
    isMisuse: false
    message: <prose>
    name: Refusal
'[failing] archive {"changes":["discount"],"acceptOpenTasks":true}':
  diagnostics: []
  ok: false
  outcome: red
  suite:
    counts: {failed: 1, passed: 2}
    deferred: 0
    faults: []
    foreign: []
    hasLeftOutTags: false
    isGreen: false
    leftOut: []
    linked: 1
    output: <runner output>
    scenarios:
      - {capability: basket, file: <store>/openspec/specs/basket/spec.md, line: 11, name: Two items, requirement: Total, status: passed}
      - attached: [openspec/.spec-state/attached-519226eedee2-1.png]
        capability: basket
        file: <store>/openspec/changes/discount/specs/basket/spec.md
        line: 6
        log: printing
        message: <prose>
        name: Ten items are cheaper
        requirement: Discount
        status: failed
        step: {file: <store>/openspec/changes/discount/specs/basket/spec.md, line: 12, text: Then the total is 45}
      - {capability: basket, file: <store>/openspec/specs/basket/spec.md, line: 22, name: Expires, requirement: Expiry, status: passed, tests: [test/basket.test.mjs > a basket > expires]}
    unproved: 1
'[failing] archive {"changes":["discount"],"acceptOpenTasks":true} progress':
  - {done: 0, kind: running, subject: scenarios, total: 3}
  - {done: 1, kind: running, subject: scenarios, total: 3}
  - {done: 2, kind: running, subject: scenarios, total: 3}
  - {done: 3, kind: running, subject: scenarios, total: 3}
  - {kind: ran}
'[passing] check {"fix":true}':
  checked: {capabilities: 1, changes: 2}
  diagnostics: []
  fixed: [<store>/features/changes/coupons/coupons.feature]
  ok: true
  removed: []
'[passing] verify {"change":"discount","since":"HEAD"}':
  changes: [discount]
  coverage:
    changedLineCount: 1
    executedLineCount: 1
    scenarios:
      - {capability: basket, file: <store>/openspec/specs/basket/spec.md, isSetup: false, isShared: false, line: 11, requirement: Total, scenario: Two items}
      - {capability: basket, file: <store>/openspec/changes/discount/specs/basket/spec.md, isSetup: false, isShared: false, line: 6, requirement: Discount, scenario: Ten items are cheaper}
    unexecuted: []
    unmeasuredFiles: []
    unmeasuredScenarios: []
  diagnostics: []
  neverFailed: []
  next: {command: spec --store team archive discount, reason: <prose>}
  notRun: []
  ok: true
  since: HEAD
  suite:
    counts: {passed: 3}
    deferred: 0
    faults: []
    foreign: []
    hasLeftOutTags: false
    isGreen: true
    leftOut: []
    linked: 1
    output: <runner output>
    scenarios:
      - {capability: basket, file: <store>/openspec/specs/basket/spec.md, line: 11, name: Two items, requirement: Total, status: passed}
      - {capability: basket, file: <store>/openspec/changes/discount/specs/basket/spec.md, line: 6, name: Ten items are cheaper, requirement: Discount, status: passed}
      - {capability: basket, file: <store>/openspec/specs/basket/spec.md, line: 22, name: Expires, requirement: Expiry, status: passed, tests: [test/basket.test.mjs > a basket > expires]}
    unproved: 1
'[passing] verify {"change":"discount","since":"HEAD"} progress':
  - {done: 0, kind: running, subject: scenarios, total: 3}
  - {done: 1, kind: running, subject: scenarios, total: 3}
  - {done: 2, kind: running, subject: scenarios, total: 3}
  - {done: 3, kind: running, subject: scenarios, total: 3}
  - {kind: ran}
  - {done: 0, kind: running, subject: mutants, total: 1}
  - {done: 1, kind: running, subject: mutants, total: 1}
  - {kind: ran}
'[passing] trace {"target":"basket#Two items"}':
  diagnostics: []
  files: []
  functions: [{endLine: 1, file: src/basket.mjs, isSetup: false, isShared: false, line: 1, name: total, scenarioCount: 2}]
  isMeasured: true
  kind: scenario
  ok: true
  runCount: 0
  unmeasuredScenarios: []
'[passing] archive {"changes":["discount"],"acceptOpenTasks":true,"dryRun":true,"skipTests":true}':
  changes:
    - change: discount
      folder: <store>/openspec/changes/archive/<date>-discount
      receipt:
        at: <timestamp>
        commit: <commit>
        deltas: [{capability: basket, digest: v2-f3a93661b9af2172f2bdd76d06b28b63, entries: [2215b984]}]
        requirements: {added: 1, modified: 0, removed: 0, renamed: 0}
        skipped: [tests, 1 unticked task]
  diagnostics: []
  diffs:
    - {capability: basket, lines: ['+### Requirement: Discount', +The basket SHALL do as shown., +, '+#### Scenario: Ten items are cheaper', +, +```gherkin, +Given an empty basket, +When 10 items are added, +And a receipt is printed, +Then the total is 45, +```], name: Discount, operation: ADDED}
  files:
    - {file: <store>/openspec/specs/basket/spec.md, kind: write}
    - {file: <store>/features/specs/basket.feature, kind: write}
    - {file: <store>/features/changes/discount/basket.feature, kind: remove}
    - {file: <store>/openspec/changes/discount/.spec-lock.yaml, kind: write}
    - {file: <store>/openspec/changes/discount, kind: move, to: <store>/openspec/changes/archive/<date>-discount}
  ok: true
  outcome: dry-run
  retired: []
'[passing] archive {"changes":["discount"],"acceptOpenTasks":true}':
  changes:
    - change: discount
      folder: <store>/openspec/changes/archive/<date>-discount
      receipt:
        at: <timestamp>
        commit: <commit>
        deltas: [{capability: basket, digest: v2-f3a93661b9af2172f2bdd76d06b28b63, entries: [2215b984]}]
        provedBy: [{commit: <commit>, repository: shop, uncommitted: true}]
        requirements: {added: 1, modified: 0, removed: 0, renamed: 0}
        scenarios: {linked: 1, passed: 3, superseded: 0, unproved: 1}
        skipped: [1 unticked task]
  diagnostics: []
  diffs: []
  files:
    - {file: <store>/openspec/specs/basket/spec.md, kind: write}
    - {file: <store>/features/specs/basket.feature, kind: write}
    - {file: <store>/features/changes/discount/basket.feature, kind: remove}
    - {file: <store>/openspec/changes/discount/.spec-lock.yaml, kind: write}
    - {file: <store>/openspec/changes/discount, kind: move, to: <store>/openspec/changes/archive/<date>-discount}
  ok: true
  outcome: landed
  retired: []
  suite:
    counts: {passed: 3}
    deferred: 0
    faults: []
    foreign: []
    hasLeftOutTags: false
    isGreen: true
    leftOut: []
    linked: 1
    output: <runner output>
    scenarios:
      - {capability: basket, file: <store>/openspec/specs/basket/spec.md, line: 11, name: Two items, requirement: Total, status: passed}
      - {capability: basket, file: <store>/openspec/changes/discount/specs/basket/spec.md, line: 6, name: Ten items are cheaper, requirement: Discount, status: passed}
      - {capability: basket, file: <store>/openspec/specs/basket/spec.md, line: 22, name: Expires, requirement: Expiry, status: passed, tests: [test/basket.test.mjs > a basket > expires]}
    unproved: 1
'[passing] archive {"changes":["discount"],"acceptOpenTasks":true} progress':
  - {done: 0, kind: running, subject: scenarios, total: 3}
  - {done: 1, kind: running, subject: scenarios, total: 3}
  - {done: 2, kind: running, subject: scenarios, total: 3}
  - {done: 3, kind: running, subject: scenarios, total: 3}
  - {kind: ran}
  - {done: 0, kind: running, subject: mutants, total: 1}
  - {done: 1, kind: running, subject: mutants, total: 1}
  - {kind: ran}
