'[failing] spec -C web link --suggest --json (exit 0)':
  diagnostics: []
  ok: true
  suggestions:
    - address: basket#Expires
      capability: basket
      file: openspec/specs/basket/spec.md
      line: 22
      requirement: Expiry
      scenario: Expires
      tests:
        - {file: test/basket.test.mjs, id: test/basket.test.mjs > a basket > expires, line: 3, score: 5.7}
        - {file: test/basket.test.mjs, id: test/basket.test.mjs > a basket > is shared, line: 4, score: 0.5}
    - address: basket#Shared
      capability: basket
      file: openspec/specs/basket/spec.md
      line: 29
      requirement: Sharing
      scenario: Shared
      tests:
        - {file: test/basket.test.mjs, id: test/basket.test.mjs > a basket > is shared, line: 4, score: 7}
        - {file: test/basket.test.mjs, id: test/basket.test.mjs > a basket > expires, line: 3, score: 0.5}
'[failing] spec -C web link basket#Expires expires --json (exit 0)':
  diagnostics: []
  files: [openspec/specs/basket/tests.yaml]
  links: [{capability: basket, dropped: [], requirement: Expiry, scenario: Expires, tests: [test/basket.test.mjs > a basket > expires]}]
  ok: true
'[failing] spec -C web apply coupons --json (exit 0)':
  brief: <prose | acceptance-tests/step-definitions | acceptance-tests/step-definitions/basket.mjs:4 | acceptance-tests/step-definitions/basket.mjs:5 | acceptance-tests/step-definitions/basket.mjs:6 | acceptance-tests/step-definitions/basket.mjs:7 | openspec/changes/coupons | openspec/changes/coupons/specs/coupons/spec.md:10 | spec archive | spec seal coupons | spec test --steps>
  change: coupons
  deferred: 2
  definitions:
    - {file: acceptance-tests/step-definitions/basket.mjs, line: 4, pattern: an empty basket}
    - {file: acceptance-tests/step-definitions/basket.mjs, line: 5, pattern: '{int} items are added'}
    - {file: acceptance-tests/step-definitions/basket.mjs, line: 6, pattern: 'the total is {int}'}
    - {file: acceptance-tests/step-definitions/basket.mjs, line: 7, pattern: a receipt is printed}
  diagnostics: []
  leftOut: []
  next: steps
  ok: true
  openTasks: [{description: Steps, done: false, file: openspec/changes/coupons/tasks.md, line: 1}]
  scenarios:
    - {capability: coupons, file: openspec/changes/coupons/specs/coupons/spec.md, line: 6, name: A coupon, requirement: Coupons, status: undefined, step: {file: openspec/changes/coupons/specs/coupons/spec.md, line: 10, text: When 3 coupons are added}}
  steps:
    - {closest: {file: acceptance-tests/step-definitions/basket.mjs, line: 5, pattern: '{int} items are added'}, definitions: [], file: openspec/changes/coupons/specs/coupons/spec.md, line: 10, sentence: 3 coupons are added, snippet: <snippet>, status: undefined, text: When 3 coupons are added}
'[failing] spec -C web approve discount --json (exit 0)':
  approval:
    at: <timestamp>
    backgrounds: [{capability: basket, digest: v2-643d5437104296e21d906ecb15b2c96a, requirement: Discount}]
    requirements: [{capability: basket, digest: v2-12fad2fe02f68b25e3fee8e479d06ce7, requirement: Discount}]
    scenarios: [{capability: basket, digest: v2-0c484ef5196f7945618d892ff6dec0b6, requirement: Discount, scenario: Ten items are cheaper}]
  change: discount
  diagnostics: []
  ok: true
  withdrawn: []
'[failing] spec -C web seal discount --json (exit 0)':
  change: discount
  diagnostics: []
  files: [acceptance-tests/step-definitions/basket.mjs, openspec/config.yaml]
  ok: true
  scenarios:
    - {byAssertion: true, capability: basket, digest: v2-0c484ef5196f7945618d892ff6dec0b6, requirement: Discount, scenario: Ten items are cheaper, seen: failing, thenFailed: true}
'[failing] spec -C web apply discount --json (exit 0)':
  brief: <prose | openspec/.spec-state/attached-519226eedee2-1.png | openspec/changes/discount | openspec/changes/discount/specs/basket/spec.md:12 | openspec/changes/discount/specs/basket/spec.md:6 | openspec/changes/discount/tasks.md | spec apply discount>
  change: discount
  deferred: 2
  definitions:
    - {file: acceptance-tests/step-definitions/basket.mjs, line: 4, pattern: an empty basket}
    - {file: acceptance-tests/step-definitions/basket.mjs, line: 5, pattern: '{int} items are added'}
    - {file: acceptance-tests/step-definitions/basket.mjs, line: 6, pattern: 'the total is {int}'}
    - {file: acceptance-tests/step-definitions/basket.mjs, line: 7, pattern: a receipt is printed}
  diagnostics: []
  leftOut: []
  next: code
  ok: true
  openTasks: [{description: Code, done: false, file: openspec/changes/discount/tasks.md, line: 2}]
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
  steps: []
'[failing] spec -C web test discount --json (exit 1)':
  diagnostics: []
  leftOut: []
  ok: false
  scenarios:
    - {capability: basket, file: openspec/specs/basket/spec.md, line: 11, name: Two items, requirement: Total, status: passed}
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
    - {capability: basket, file: openspec/specs/basket/spec.md, line: 22, name: Expires, requirement: Expiry, status: passed, tests: [test/basket.test.mjs > a basket > expires]}
  unproved: 1
'[failing] spec -C web status discount --json (exit 0)':
  actionContext:
    allowedEditRoots: [<repository>/web]
    constraints: [<prose>]
    linkedContext: []
    mode: repo-local
    planningArtifacts: [proposal, specs, design, tasks]
    requiresAffectedAreaSelection: false
    sourceOfTruth: repo
  applyRequires: [tasks]
  approval: holds
  approved: true
  artifactPaths:
    design:
      existingOutputPaths: [<repository>/web/openspec/changes/discount/design.md]
      outputPath: design.md
      resolvedOutputPath: <repository>/web/openspec/changes/discount/design.md
    proposal:
      existingOutputPaths: [<repository>/web/openspec/changes/discount/proposal.md]
      outputPath: proposal.md
      resolvedOutputPath: <repository>/web/openspec/changes/discount/proposal.md
    specs:
      existingOutputPaths: [<repository>/web/openspec/changes/discount/specs/basket/spec.md]
      outputPath: specs/**/spec.md
      resolvedOutputPath: <repository>/web/openspec/changes/discount/specs/**/spec.md
    tasks:
      existingOutputPaths: [<repository>/web/openspec/changes/discount/tasks.md]
      outputPath: tasks.md
      resolvedOutputPath: <repository>/web/openspec/changes/discount/tasks.md
  artifacts:
    - {id: proposal, outputPath: proposal.md, requires: [], status: done}
    - {id: specs, outputPath: specs/**/spec.md, requires: [proposal], status: done}
    - {id: design, outputPath: design.md, requires: [proposal], status: done}
    - {id: tasks, outputPath: tasks.md, requires: [specs], status: done}
  changeName: discount
  changeRoot: <repository>/web/openspec/changes/discount
  diagnostics: []
  isComplete: true
  isPlanningComplete: true
  neverFailed: []
  next: {action: apply, command: spec apply discount, reason: <prose>}
  nextSteps: [<prose | spec apply discount>]
  obstacles: [{code: open-tasks, file: openspec/changes/discount/tasks.md, hint: <prose>, line: 2, message: <prose>, severity: error}]
  ok: true
  planningHome: {changesDir: <repository>/web/openspec/changes, defaultSchema: behavior-driven, kind: repo, root: <repository>/web}
  root: {path: <repository>/web, source: nearest}
  schemaName: behavior-driven
  seal: holds
  sealed: true
  stage: started
  tasks: {complete: 1, total: 2}
'[failing] spec -C web list --sort name --json (exit 0)':
  changes:
    - {completedTasks: 0, lastModified: <timestamp>, name: coupons, status: in-progress, totalTasks: 1}
    - {completedTasks: 1, lastModified: <timestamp>, name: discount, status: in-progress, totalTasks: 2}
  diagnostics: []
  ok: true
  root: {path: <repository>/web, source: nearest}
'[failing] spec -C web show discount --diff --json (exit 0)':
  deltaCount: 1
  deltas:
    - description: <prose>
      diff: |-
        +### Requirement: Discount
        +The basket SHALL do as shown.
        +
        +#### Scenario: Ten items are cheaper
        +
        +```gherkin
        +Given an empty basket
        +When 10 items are added
        +And a receipt is printed
        +Then the total is 45
        +```
      file: openspec/changes/discount/specs/basket/spec.md
      operation: ADDED
      requirement:
        line: 3
        name: Discount
        scenarios:
          - line: 6
            name: Ten items are cheaper
            proof: steps
            rawText: |-
              ```gherkin
              Given an empty basket
              When 10 items are added
              And a receipt is printed
              Then the total is 45
              ```
        text: The basket SHALL do as shown.
      requirements:
        - line: 3
          name: Discount
          scenarios:
            - line: 6
              name: Ten items are cheaper
              proof: steps
              rawText: |-
                ```gherkin
                Given an empty basket
                When 10 items are added
                And a receipt is printed
                Then the total is 45
                ```
          text: The basket SHALL do as shown.
      spec: basket
  diagnostics: []
  id: discount
  ok: true
  root: {path: <repository>/web, source: nearest}
  title: discount
'[failing] spec -C web show basket#Expiry --json (exit 0)':
  diagnostics: []
  file: openspec/specs/basket/spec.md
  id: basket
  links: [{requirement: Expiry, scenario: Expires, tests: [test/basket.test.mjs > a basket > expires]}]
  metadata: {format: openspec, version: 1.0.0}
  ok: true
  overview: Holds what a customer is about to buy, and knows what it costs.
  requirementCount: 1
  requirements:
    - line: 19
      name: Expiry
      scenarios:
        - line: 22
          name: Expires
          proof: prose
          rawText: |-
            - **WHEN** Expires is tried
            - **THEN** it expires in 7 days
      text: The basket SHALL do as shown.
  root: {path: <repository>/web, source: nearest}
  title: basket
'[failing] spec -C web view --json (exit 0)':
  capabilities: 1
  changes:
    - {counts: {failing: 1, manual: 0, prose: 0, proved: 0, stale: 0, superseded: 0, total: 1, unrun: 0}, name: discount, stage: started, tasks: {complete: 1, total: 2}}
    - {counts: {failing: 1, manual: 0, prose: 0, proved: 0, stale: 0, superseded: 0, total: 1, unrun: 0}, name: coupons, stage: proposed, tasks: {complete: 0, total: 1}}
  counts: {failing: 0, linked: 1, manual: 0, prose: 1, proved: 2, stale: 0, superseded: 0, total: 3, unrun: 0}
  diagnostics: []
  next: {command: spec apply discount, reason: <prose>}
  ok: true
  project: web
  requirements: 3
  root: {path: <repository>/web, source: nearest}
'[failing] spec -C web doctor --json (exit 0)':
  changes:
    - {command: spec apply coupons, name: coupons, reason: <prose>, state: open}
    - {command: spec apply discount, name: discount, reason: <prose>, state: open}
  coverage: {measured: 4, notRun: 0, unmeasured: []}
  diagnostics: []
  hooks: []
  ok: true
  references: []
  root: {healthy: true, path: <repository>/web, source: nearest, status: []}
  runners: [{name: cucumber-js, starts: true}, {name: unit, starts: true}]
  status: []
  store: null
'[failing] spec -C web context --json (exit 0)':
  diagnostics: []
  members: []
  ok: true
  root: {path: <repository>/web, role: openspec_root, source: nearest}
  status: []
'[failing] spec -C web report --json (exit 0)':
  capabilities: [{counts: {failing: 0, linked: 1, manual: 0, prose: 1, proved: 2, stale: 0, superseded: 0, total: 3, unrun: 0}, name: basket}]
  changes:
    - {approval: none, counts: {failing: 1, manual: 0, prose: 0, proved: 0, stale: 0, superseded: 0, total: 1, unrun: 0}, name: coupons, overlaps: [], readiness: {command: spec apply coupons, reason: <prose>, state: open}, seal: none, stage: proposed, tasks: {complete: 0, total: 1}}
    - {approval: holds, counts: {failing: 1, manual: 0, prose: 0, proved: 0, stale: 0, superseded: 0, total: 1, unrun: 0}, name: discount, overlaps: [], readiness: {command: spec apply discount, reason: <prose>, state: open}, seal: holds, stage: started, tasks: {complete: 1, total: 2}}
  code:
    executedLineCount: 1
    files:
      - {executedLineCount: 1, file: src/basket.mjs, functions: [{isSetup: false, isShared: false, line: 1, name: total, requirementCount: 2, requirements: [spec/basket/total, change/discount/basket/discount], scenarioCount: 2}], isEdited: false, lineCount: 1, state: loaded, unexecuted: []}
    isStale: false
    lineCount: 1
    requirements:
      - {address: basket#Total, anchor: spec/basket/total, functionCounts: {particular: 1, setup: 0, shared: 0}, functions: [{file: src/basket.mjs, isShared: false, line: 1, name: total}], isMeasured: true, isStale: false, reasons: []}
      - {address: basket#Expiry, anchor: spec/basket/expiry, functionCounts: {particular: 0, setup: 0, shared: 0}, functions: [], isMeasured: true, isStale: false, reasons: []}
      - {address: coupons#Coupons, anchor: change/coupons/coupons/coupons, change: coupons, functionCounts: {particular: 0, setup: 0, shared: 0}, functions: [], isMeasured: true, isStale: false, reasons: []}
      - {address: basket#Discount, anchor: change/discount/basket/discount, change: discount, functionCounts: {particular: 1, setup: 0, shared: 0}, functions: [{file: src/basket.mjs, isShared: false, line: 1, name: total}], isMeasured: true, isStale: false, reasons: []}
  counts: {failing: 0, linked: 1, manual: 0, prose: 1, proved: 2, stale: 0, superseded: 0, total: 3, unrun: 0}
  diagnostics: []
  file: spec-report.html
  format: html
  headline: {errors: 0, failing: 2, linked: 1, manual: 0, prose: 1, proved: 2, stale: 0, superseded: 0, total: 5, unrun: 0}
  ok: true
  scenarios:
    - {anchor: spec/basket/total/two-items, capability: basket, file: openspec/specs/basket/spec.md, line: 11, name: Two items, proof: steps, requirement: Total, state: proved}
    - {anchor: spec/basket/expiry/expires, capability: basket, file: openspec/specs/basket/spec.md, line: 22, name: Expires, proof: link, requirement: Expiry, state: proved}
    - {anchor: spec/basket/sharing/shared, capability: basket, file: openspec/specs/basket/spec.md, line: 29, name: Shared, proof: prose, requirement: Sharing, state: prose}
    - {anchor: change/coupons/coupons/coupons/a-coupon, capability: coupons, change: coupons, file: openspec/changes/coupons/specs/coupons/spec.md, line: 6, name: A coupon, proof: steps, requirement: Coupons, state: failing}
    - {anchor: change/discount/basket/discount/ten-items-are-cheaper, capability: basket, change: discount, file: openspec/changes/discount/specs/basket/spec.md, line: 6, name: Ten items are cheaper, proof: steps, requirement: Discount, state: failing}
'[failing] spec -C web instructions specs --change discount --json (exit 0)':
  artifactId: specs
  changeDir: <repository>/web/openspec/changes/discount
  changeName: discount
  dependencies: [{description: <prose>, done: true, id: proposal, path: proposal.md}]
  description: <prose>
  diagnostics: []
  existingOutputPaths: [<repository>/web/openspec/changes/discount/specs/basket/spec.md]
  instruction: <prose | spec link>
  ok: true
  outputPath: specs/**/spec.md
  planningHome: {changesDir: <repository>/web/openspec/changes, defaultSchema: behavior-driven, kind: repo, root: <repository>/web}
  resolvedOutputPath: <repository>/web/openspec/changes/discount/specs/**/spec.md
  root: {path: <repository>/web, source: nearest}
  schemaName: behavior-driven
  template: <prose>
  unlocks: [tasks]
'[failing] spec -C web instructions apply --change discount --json (exit 0)':
  changeDir: <repository>/web/openspec/changes/discount
  changeName: discount
  contextFiles:
    design: [<repository>/web/openspec/changes/discount/design.md]
    proposal: [<repository>/web/openspec/changes/discount/proposal.md]
    specs: [<repository>/web/openspec/changes/discount/specs/basket/spec.md]
    tasks: [<repository>/web/openspec/changes/discount/tasks.md]
  diagnostics: []
  instruction: <prose>
  ok: true
  progress: {complete: 1, remaining: 1, total: 2}
  root: {path: <repository>/web, source: nearest}
  schemaName: behavior-driven
  state: ready
  taskTrackingConfigured: true
  tasks:
    - {description: Steps, done: true, id: '1', line: 1, sourcePath: <repository>/web/openspec/changes/discount/tasks.md}
    - {description: Code, done: false, id: '2', line: 2, sourcePath: <repository>/web/openspec/changes/discount/tasks.md}
'[failing] spec -C web archive discount --json (exit 1)':
  archive: null
  diagnostics: [{code: open-tasks, file: openspec/changes/discount/tasks.md, hint: <prose>, line: 2, message: <prose>, severity: error}]
  ok: false
  root: {path: <repository>/web, source: nearest}
  status: [{code: open-tasks, fix: <prose>, message: <prose>, severity: error}]
'[failing] spec -C web apply coupons (exit 0)':
  stdout:
    - acceptance-tests/step-definitions
    - acceptance-tests/step-definitions/basket.mjs:4
    - acceptance-tests/step-definitions/basket.mjs:5
    - acceptance-tests/step-definitions/basket.mjs:6
    - acceptance-tests/step-definitions/basket.mjs:7
    - openspec/changes/coupons
    - openspec/changes/coupons/specs/coupons/spec.md:10
    - spec archive
    - spec seal coupons
    - spec test --steps
'[failing] spec -C web apply discount (exit 0)':
  stdout:
    - openspec/.spec-state/attached-519226eedee2-1.png
    - openspec/changes/discount
    - openspec/changes/discount/specs/basket/spec.md:12
    - openspec/changes/discount/specs/basket/spec.md:6
    - openspec/changes/discount/tasks.md
    - spec apply discount
'[failing] spec -C web status discount (exit 0)':
  stdout: [spec apply discount]
'[failing] spec -C web view (exit 0)':
  stdout: [spec apply discount]
'[failing] spec -C web archive discount (exit 1)':
  stderr: [openspec/changes/discount/tasks.md:2]
'[passing] spec -C web guard --json (exit 0)':
  diagnostics: []
  files:
    - {file: src/basket.mjs, zone: code}
    - {file: openspec/changes/discount/.spec-lock.yaml, zone: lock}
    - {file: openspec/specs/basket/tests.yaml, zone: neutral}
    - {file: spec-report.html, zone: neutral}
  ok: true
'[passing] spec -C web commit -m Discount --json (exit 0)':
  commits:
    - {files: [openspec/changes/discount/.spec-lock.yaml, openspec/specs/basket/tests.yaml], id: <commit>, zones: [spec]}
    - {files: [src/basket.mjs], id: <commit>, zones: [code]}
  diagnostics: []
  left: []
  ok: true
'[passing] spec -C web mutate discount --json (exit 0)':
  diagnostics: []
  mutants: 2
  ok: true
  scenarios:
    - {capability: basket, file: openspec/changes/discount/specs/basket/spec.md, killed: 2, line: 6, name: Ten items are cheaper, requirement: Discount, result: proved, survivors: [], untried: 0}
'[passing] spec -C web archive discount --yes --dry-run --skip-tests (exit 0)':
  stdout:
    - features/changes/discount/basket.feature
    - features/specs/basket.feature
    - openspec/changes/archive/<date>-discount
    - openspec/changes/discount
    - openspec/changes/discount/.spec-lock.yaml
    - openspec/specs/basket/spec.md
'[passing] spec -C web archive discount --yes --json (exit 0)':
  archive:
    archivedAs: <date>-discount
    change: discount
    folder: openspec/changes/archive/<date>-discount
    path: <repository>/web/openspec/changes/archive/<date>-discount
    receipt:
      at: <timestamp>
      commit: <commit>
      deltas: [{capability: basket, digest: v2-f3a93661b9af2172f2bdd76d06b28b63, entries: [2215b984]}]
      requirements: {added: 1, modified: 0, removed: 0, renamed: 0}
      scenarios: {linked: 1, passed: 3, superseded: 0, unproved: 1}
      skipped: [1 unticked task]
    specsUpdated: true
    totals: {added: 1, modified: 0, removed: 0, renamed: 0}
  changes:
    - archivedAs: <date>-discount
      change: discount
      folder: openspec/changes/archive/<date>-discount
      path: <repository>/web/openspec/changes/archive/<date>-discount
      receipt:
        at: <timestamp>
        commit: <commit>
        deltas: [{capability: basket, digest: v2-f3a93661b9af2172f2bdd76d06b28b63, entries: [2215b984]}]
        requirements: {added: 1, modified: 0, removed: 0, renamed: 0}
        scenarios: {linked: 1, passed: 3, superseded: 0, unproved: 1}
        skipped: [1 unticked task]
      specsUpdated: true
      totals: {added: 1, modified: 0, removed: 0, renamed: 0}
  diagnostics: []
  dryRun: false
  files:
    - openspec/specs/basket/spec.md
    - features/specs/basket.feature
    - features/changes/discount/basket.feature
    - openspec/changes/discount/.spec-lock.yaml
    - openspec/changes/discount
  ok: true
  root: {path: <repository>/web, source: nearest}
'[passing] spec -C web show basket#Discount --history --json (exit 0)':
  capability: basket
  diagnostics: []
  history:
    - change: discount
      commit: <commit>
      date: <date>
      folder: openspec/changes/archive/<date>-discount
      lines:
        - '+### Requirement: Discount'
        - +The basket SHALL do as shown.
        - +
        - '+#### Scenario: Ten items are cheaper'
        - +
        - +```gherkin
        - +Given an empty basket
        - +When 10 items are added
        - +And a receipt is printed
        - +Then the total is 45
        - +```
      operation: ADDED
      requirement: Discount
      why: Customers have asked for it, again and again, and for a long time.
  ok: true
  pending: []
  requirement: Discount
'[passing] spec -C web propose undo --revert discount --json (exit 0)':
  change: undo
  diagnostics: []
  files: [openspec/changes/undo/specs/basket/spec.md]
  ok: true
  reverted: openspec/changes/archive/<date>-discount
'[passing] spec -C web propose gifts --quick Gifts --modify basket#Total --json (exit 0)':
  brief: <prose | openspec/changes/gifts | openspec/changes/gifts/specs/basket/spec.md | spec apply gifts | spec link>
  change: gifts
  diagnostics: []
  files: [openspec/changes/gifts/.openspec.yaml, openspec/changes/gifts/specs/basket/spec.md, openspec/changes/gifts/.spec-lock.yaml]
  ok: true
  schema: behavior-driven
'[passing] spec -C web new change empty --json (exit 0)':
  change:
    id: empty
    metadataPath: <repository>/web/openspec/changes/empty/.openspec.yaml
    path: <repository>/web/openspec/changes/empty
    schema: behavior-driven
  diagnostics: []
  ok: true
  root: {path: <repository>/web, source: nearest}
'[passing] spec -C web rebase gifts --json (exit 0)':
  change: gifts
  conflicts: []
  diagnostics: []
  ok: true
  updated: []
'[passing] spec -C web propose cards --quick Cards --add cards (exit 0)':
  stdout: [openspec/changes/cards, openspec/changes/cards/specs/cards/spec.md, spec apply cards, spec link]
'[passing] file <repository>/web/openspec/changes/archive/<date>-discount/.spec-lock.yaml':
  approval:
    at: <timestamp>
    backgrounds: [{capability: basket, digest: v2-643d5437104296e21d906ecb15b2c96a, requirement: Discount}]
    requirements: [{capability: basket, digest: v2-12fad2fe02f68b25e3fee8e479d06ce7, requirement: Discount}]
    scenarios: [{capability: basket, digest: v2-0c484ef5196f7945618d892ff6dec0b6, requirement: Discount, scenario: Ten items are cheaper}]
    tests: [{capability: basket, digest: 7fc326042823, scenario: Ten items are cheaper}]
  receipt:
    at: <timestamp>
    commit: <commit>
    deltas: [{capability: basket, digest: v2-f3a93661b9af2172f2bdd76d06b28b63, entries: [2215b984]}]
    requirements: {added: 1, modified: 0, removed: 0, renamed: 0}
    scenarios: {linked: 1, passed: 3, superseded: 0, unproved: 1}
    skipped: [1 unticked task]
  seal:
    at: <timestamp>
    backgrounds: [{capability: basket, digest: v2-643d5437104296e21d906ecb15b2c96a, requirement: Discount}]
    files:
      - {digest: 5b9e874a35b594f980b33b026cd57eea, meaning: 742574583f539508eab5fe96dcf29edc, path: acceptance-tests/step-definitions/basket.mjs}
      - {digest: 1256d82faf41df52383b44737bd26869, path: openspec/config.yaml}
    scenarios:
      - {byAssertion: true, capability: basket, digest: v2-0c484ef5196f7945618d892ff6dec0b6, requirement: Discount, scenario: Ten items are cheaper, seen: failing, thenFailed: true}
  version: 1
'[invalid] spec -C web check --json (exit 1)':
  diagnostics:
    - {code: gherkin-syntax, file: openspec/changes/coupons/specs/basket/spec.md, hint: <prose>, line: 10, message: <prose>, severity: error}
  ok: false
'[invalid] spec -C web check --format sarif --json (exit 1)':
  $schema: https://json.schemastore.org/sarif-2.1.0.json
  runs:
    - columnKind: utf16CodeUnits
      results:
        - {level: error, locations: [{physicalLocation: {artifactLocation: {uri: web/openspec/changes/coupons/specs/basket/spec.md}, region: {endColumn: 23, endLine: 10, startColumn: 1, startLine: 10}}}], message: {text: <prose>}, ruleId: gherkin-syntax}
      tool:
        driver:
          name: specsource
          rules: [{fullDescription: {text: <prose>}, help: {text: <prose>}, id: gherkin-syntax, shortDescription: {text: <prose>}}]
          version: <version>
  version: 2.1.0
'[invalid] spec -C web validate coupons --json (exit 1)':
  diagnostics:
    - {code: gherkin-syntax, file: openspec/changes/coupons/specs/basket/spec.md, hint: <prose>, line: 10, message: <prose>, severity: error}
  items:
    - {durationMs: <duration>, id: coupons, issues: [{code: gherkin-syntax, level: ERROR, line: 10, message: <prose>, path: openspec/changes/coupons/specs/basket/spec.md}], type: change, valid: false}
  ok: false
  root: {path: <repository>/web, source: nearest}
  summary: {byType: {change: {failed: 1, items: 1, passed: 0}}, totals: {failed: 1, items: 1, passed: 0}}
  version: '1.0'
'[invalid] spec -C web extract --json (exit 1)':
  diagnostics:
    - {code: gherkin-syntax, file: openspec/changes/coupons/specs/basket/spec.md, hint: <prose>, line: 10, message: <prose>, severity: error}
  ok: false
  removed: []
  written: [openspec/changes/coupons/.spec-lock.yaml]
'[invalid] spec -C web archive coupons --json (exit 1)':
  archive: null
  diagnostics:
    - {code: gherkin-syntax, file: openspec/changes/coupons/specs/basket/spec.md, hint: <prose>, line: 10, message: <prose>, severity: error}
  ok: false
  root: {path: <repository>/web, source: nearest}
  status: [{code: gherkin-syntax, fix: <prose>, message: <prose>, severity: error}]
'[invalid] spec -C web check (exit 1)':
  stdout: [openspec/changes/coupons/specs/basket/spec.md:10]
