'[failing] spec apply discount --json (exit 0)':
  brief: <prose | openspec/.spec-state/attached-519226eedee2-1.png | openspec/changes/discount/specs/basket/spec.md:12 | openspec/changes/discount/specs/basket/spec.md:6 | spec seal discount>
  change: discount
  deferred: 1
  definitions:
    - {file: acceptance-tests/step-definitions/basket.mjs, line: 4, pattern: an empty basket}
    - {file: acceptance-tests/step-definitions/basket.mjs, line: 5, pattern: '{int} items are added'}
    - {file: acceptance-tests/step-definitions/basket.mjs, line: 6, pattern: 'the total is {int}'}
    - {file: acceptance-tests/step-definitions/basket.mjs, line: 7, pattern: a receipt is printed}
  diagnostics: []
  leftOut: []
  next: seal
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
'[failing] spec approve discount --json (exit 0)':
  approval:
    at: <timestamp>
    backgrounds: [{capability: basket, digest: v2-643d5437104296e21d906ecb15b2c96a, requirement: Discount}]
    by: Approver
    requirements: [{capability: basket, digest: v2-12fad2fe02f68b25e3fee8e479d06ce7, requirement: Discount}]
    scenarios: [{capability: basket, digest: v2-0c484ef5196f7945618d892ff6dec0b6, requirement: Discount, scenario: Ten items are cheaper}]
  change: discount
  diagnostics: []
  ok: true
  withdrawn: []
'[failing] spec seal discount --json (exit 0)':
  change: discount
  diagnostics: []
  files: [acceptance-tests/step-definitions/basket.mjs, openspec/config.yaml]
  ok: true
  scenarios:
    - {byAssertion: true, capability: basket, digest: v2-0c484ef5196f7945618d892ff6dec0b6, requirement: Discount, scenario: Ten items are cheaper, seen: failing, thenFailed: true}
'[failing] spec archive discount --yes --json (exit 1)':
  archive: null
  diagnostics: []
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
  status: [{code: red-suite, message: <prose>, severity: error}]
'[failing] file <project>/openspec/changes/discount/.spec-lock.yaml':
  approval:
    at: <timestamp>
    backgrounds: [{capability: basket, digest: v2-643d5437104296e21d906ecb15b2c96a, requirement: Discount}]
    by: Approver
    requirements: [{capability: basket, digest: v2-12fad2fe02f68b25e3fee8e479d06ce7, requirement: Discount}]
    scenarios: [{capability: basket, digest: v2-0c484ef5196f7945618d892ff6dec0b6, requirement: Discount, scenario: Ten items are cheaper}]
    tests: [{capability: basket, digest: 7fc326042823, scenario: Ten items are cheaper}]
  seal:
    at: <timestamp>
    backgrounds: [{capability: basket, digest: v2-643d5437104296e21d906ecb15b2c96a, requirement: Discount}]
    files:
      - {digest: 5b9e874a35b594f980b33b026cd57eea, meaning: 742574583f539508eab5fe96dcf29edc, path: acceptance-tests/step-definitions/basket.mjs}
      - {digest: 1256d82faf41df52383b44737bd26869, path: openspec/config.yaml}
    scenarios:
      - {byAssertion: true, capability: basket, digest: v2-0c484ef5196f7945618d892ff6dec0b6, requirement: Discount, scenario: Ten items are cheaper, seen: failing, thenFailed: true}
  version: 1
'[failing] spec status --all --json (exit 0)':
  changes:
    - actionContext:
        allowedEditRoots: [<project>]
        constraints: [<prose>]
        linkedContext: []
        mode: repo-local
        planningArtifacts: [proposal, specs, design, tasks]
        requiresAffectedAreaSelection: false
        sourceOfTruth: repo
      applyRequires: [tasks]
      approval: none
      approved: false
      artifactPaths:
        design:
          existingOutputPaths: [<project>/openspec/changes/coupons/design.md]
          outputPath: design.md
          resolvedOutputPath: <project>/openspec/changes/coupons/design.md
        proposal:
          existingOutputPaths: [<project>/openspec/changes/coupons/proposal.md]
          outputPath: proposal.md
          resolvedOutputPath: <project>/openspec/changes/coupons/proposal.md
        specs:
          existingOutputPaths: [<project>/openspec/changes/coupons/specs/coupons/spec.md]
          outputPath: specs/**/spec.md
          resolvedOutputPath: <project>/openspec/changes/coupons/specs/**/spec.md
        tasks:
          existingOutputPaths: [<project>/openspec/changes/coupons/tasks.md]
          outputPath: tasks.md
          resolvedOutputPath: <project>/openspec/changes/coupons/tasks.md
      artifacts:
        - {id: proposal, outputPath: proposal.md, requires: [], status: done}
        - {id: specs, outputPath: specs/**/spec.md, requires: [proposal], status: done}
        - {id: design, outputPath: design.md, requires: [proposal], status: done}
        - {id: tasks, outputPath: tasks.md, requires: [specs], status: done}
      changeName: coupons
      changeRoot: <project>/openspec/changes/coupons
      isComplete: true
      isPlanningComplete: true
      next: {action: apply, command: spec apply coupons, reason: <prose>}
      nextSteps: [<prose | spec apply coupons>]
      obstacles: [{code: open-tasks, file: openspec/changes/coupons/tasks.md, hint: <prose>, line: 1, message: <prose>, severity: error}]
      planningHome: {changesDir: <project>/openspec/changes, defaultSchema: behavior-driven, kind: repo, root: <project>}
      schemaName: behavior-driven
      seal: none
      sealed: false
      stage: proposed
      tasks: {complete: 0, total: 1}
    - actionContext:
        allowedEditRoots: [<project>]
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
          existingOutputPaths: [<project>/openspec/changes/discount/design.md]
          outputPath: design.md
          resolvedOutputPath: <project>/openspec/changes/discount/design.md
        proposal:
          existingOutputPaths: [<project>/openspec/changes/discount/proposal.md]
          outputPath: proposal.md
          resolvedOutputPath: <project>/openspec/changes/discount/proposal.md
        specs:
          existingOutputPaths: [<project>/openspec/changes/discount/specs/basket/spec.md]
          outputPath: specs/**/spec.md
          resolvedOutputPath: <project>/openspec/changes/discount/specs/**/spec.md
        tasks:
          existingOutputPaths: [<project>/openspec/changes/discount/tasks.md]
          outputPath: tasks.md
          resolvedOutputPath: <project>/openspec/changes/discount/tasks.md
      artifacts:
        - {id: proposal, outputPath: proposal.md, requires: [], status: done}
        - {id: specs, outputPath: specs/**/spec.md, requires: [proposal], status: done}
        - {id: design, outputPath: design.md, requires: [proposal], status: done}
        - {id: tasks, outputPath: tasks.md, requires: [specs], status: done}
      changeName: discount
      changeRoot: <project>/openspec/changes/discount
      isComplete: true
      isPlanningComplete: true
      neverFailed: []
      next: {action: apply, command: spec apply discount, reason: <prose>}
      nextSteps: [<prose | spec apply discount>]
      obstacles: [{code: open-tasks, file: openspec/changes/discount/tasks.md, hint: <prose>, line: 2, message: <prose>, severity: error}]
      planningHome: {changesDir: <project>/openspec/changes, defaultSchema: behavior-driven, kind: repo, root: <project>}
      schemaName: behavior-driven
      seal: holds
      sealed: true
      stage: started
      tasks: {complete: 1, total: 2}
  diagnostics: []
  ok: true
  root: {path: <project>, source: nearest}
'[failing] spec report --out site/index.html --json (exit 0)':
  capabilities: [{counts: {failing: 0, manual: 0, prose: 2, proved: 1, stale: 0, superseded: 0, total: 3, unrun: 0}, name: basket}]
  changes:
    - {approval: none, counts: {failing: 0, manual: 0, prose: 0, proved: 0, stale: 0, superseded: 0, total: 1, unrun: 1}, name: coupons, overlaps: [], readiness: {command: spec apply coupons, reason: <prose>, state: open}, seal: none, stage: proposed, tasks: {complete: 0, total: 1}}
    - {approval: holds, counts: {failing: 1, manual: 0, prose: 0, proved: 0, stale: 0, superseded: 0, total: 1, unrun: 0}, name: discount, overlaps: [], readiness: {command: spec apply discount, reason: <prose>, state: open}, seal: holds, stage: started, tasks: {complete: 1, total: 2}}
  code:
    executedLineCount: 1
    files:
      - {executedLineCount: 1, file: src/basket.mjs, functions: [{isSetup: false, isShared: false, line: 1, name: total, requirementCount: 2, requirements: [spec/basket/total, change/discount/basket/discount], scenarioCount: 2}], isEdited: false, lineCount: 1, state: loaded, unexecuted: []}
    isStale: false
    lineCount: 1
    requirements:
      - {address: basket#Total, anchor: spec/basket/total, functionCounts: {particular: 1, setup: 0, shared: 0}, functions: [{file: src/basket.mjs, isShared: false, line: 1, name: total}], isMeasured: true, isStale: false, reasons: []}
      - {address: basket#Discount, anchor: change/discount/basket/discount, change: discount, functionCounts: {particular: 1, setup: 0, shared: 0}, functions: [{file: src/basket.mjs, isShared: false, line: 1, name: total}], isMeasured: true, isStale: false, reasons: []}
  counts: {failing: 0, manual: 0, prose: 2, proved: 1, stale: 0, superseded: 0, total: 3, unrun: 0}
  diagnostics: []
  file: site/index.html
  format: html
  headline: {errors: 0, failing: 1, manual: 0, prose: 2, proved: 1, stale: 0, superseded: 0, total: 4, unrun: 0}
  ok: true
  scenarios:
    - {anchor: spec/basket/total/two-items, capability: basket, file: openspec/specs/basket/spec.md, line: 11, name: Two items, proof: steps, requirement: Total, state: proved}
    - {anchor: spec/basket/expiry/expires, capability: basket, file: openspec/specs/basket/spec.md, line: 22, name: Expires, proof: prose, requirement: Expiry, state: prose}
    - {anchor: spec/basket/sharing/shared, capability: basket, file: openspec/specs/basket/spec.md, line: 29, name: Shared, proof: prose, requirement: Sharing, state: prose}
    - {anchor: change/coupons/coupons/coupons/a-coupon, capability: coupons, change: coupons, file: openspec/changes/coupons/specs/coupons/spec.md, line: 6, name: A coupon, proof: steps, requirement: Coupons, state: unrun}
    - {anchor: change/discount/basket/discount/ten-items-are-cheaper, capability: basket, change: discount, file: openspec/changes/discount/specs/basket/spec.md, line: 6, name: Ten items are cheaper, proof: steps, requirement: Discount, state: failing}
'[broken approval and seal] spec extract --check --json (exit 1)':
  diagnostics:
    - {code: feature-stale, file: features/changes/discount/basket.feature, hint: <prose | spec extract | spec.md>, line: 11, message: <prose | openspec/changes/discount/specs/basket/spec.md>, severity: error}
  ok: false
'[broken approval and seal] spec check --fix --json (exit 1)':
  diagnostics:
    - {code: approval-broken, file: openspec/changes/discount/specs/basket/spec.md, hint: <prose | spec approve discount>, line: 6, message: <prose>, severity: error}
    - {code: seal-broken, file: openspec/changes/discount/specs/basket/spec.md, hint: <prose | spec seal discount>, line: 6, message: <prose>, severity: error}
    - {code: seal-broken, file: acceptance-tests/step-definitions/basket.mjs, hint: <prose | spec seal discount>, line: 1, message: <prose>, severity: error}
  fixed: [features/changes/discount/basket.feature]
  ok: false
  removed: []
'[broken approval and seal] spec status discount --json (exit 0)':
  actionContext:
    allowedEditRoots: [<project>]
    constraints: [<prose>]
    linkedContext: []
    mode: repo-local
    planningArtifacts: [proposal, specs, design, tasks]
    requiresAffectedAreaSelection: false
    sourceOfTruth: repo
  applyRequires: [tasks]
  approval: broken
  approved: false
  artifactPaths:
    design:
      existingOutputPaths: [<project>/openspec/changes/discount/design.md]
      outputPath: design.md
      resolvedOutputPath: <project>/openspec/changes/discount/design.md
    proposal:
      existingOutputPaths: [<project>/openspec/changes/discount/proposal.md]
      outputPath: proposal.md
      resolvedOutputPath: <project>/openspec/changes/discount/proposal.md
    specs:
      existingOutputPaths: [<project>/openspec/changes/discount/specs/basket/spec.md]
      outputPath: specs/**/spec.md
      resolvedOutputPath: <project>/openspec/changes/discount/specs/**/spec.md
    tasks:
      existingOutputPaths: [<project>/openspec/changes/discount/tasks.md]
      outputPath: tasks.md
      resolvedOutputPath: <project>/openspec/changes/discount/tasks.md
  artifacts:
    - {id: proposal, outputPath: proposal.md, requires: [], status: done}
    - {id: specs, outputPath: specs/**/spec.md, requires: [proposal], status: done}
    - {id: design, outputPath: design.md, requires: [proposal], status: done}
    - {id: tasks, outputPath: tasks.md, requires: [specs], status: done}
  changeName: discount
  changeRoot: <project>/openspec/changes/discount
  diagnostics:
    - {code: approval-broken, file: openspec/changes/discount/specs/basket/spec.md, hint: <prose | spec approve discount>, line: 6, message: <prose>, severity: error}
    - {code: seal-broken, file: openspec/changes/discount/specs/basket/spec.md, hint: <prose | spec seal discount>, line: 6, message: <prose>, severity: error}
    - {code: seal-broken, file: acceptance-tests/step-definitions/basket.mjs, hint: <prose | spec seal discount>, line: 1, message: <prose>, severity: error}
  isComplete: true
  isPlanningComplete: true
  neverFailed: []
  next: {action: approve, command: spec approve discount, reason: <prose>}
  nextSteps: [<prose | spec approve discount>]
  obstacles:
    - {code: approval-broken, file: openspec/changes/discount/specs/basket/spec.md, hint: <prose | spec approve discount>, line: 6, message: <prose>, severity: error}
    - {code: seal-broken, file: openspec/changes/discount/specs/basket/spec.md, hint: <prose | spec seal discount>, line: 6, message: <prose>, severity: error}
    - {code: seal-broken, file: acceptance-tests/step-definitions/basket.mjs, hint: <prose | spec seal discount>, line: 1, message: <prose>, severity: error}
    - {code: open-tasks, file: openspec/changes/discount/tasks.md, hint: <prose>, line: 2, message: <prose>, severity: error}
  ok: true
  planningHome: {changesDir: <project>/openspec/changes, defaultSchema: behavior-driven, kind: repo, root: <project>}
  root: {path: <project>, source: nearest}
  schemaName: behavior-driven
  seal: broken
  sealed: false
  stage: started
  tasks: {complete: 1, total: 2}
'[broken approval and seal] spec report --format markdown --json (exit 0)':
  capabilities: [{counts: {failing: 0, manual: 0, prose: 2, proved: 0, stale: 1, superseded: 0, total: 3, unrun: 0}, name: basket}]
  changes:
    - {approval: none, counts: {failing: 0, manual: 0, prose: 0, proved: 0, stale: 0, superseded: 0, total: 1, unrun: 1}, name: coupons, overlaps: [], readiness: {command: spec apply coupons, reason: <prose>, state: open}, seal: none, stage: proposed, tasks: {complete: 0, total: 1}}
    - {approval: broken, counts: {failing: 0, manual: 0, prose: 0, proved: 0, stale: 1, superseded: 0, total: 1, unrun: 0}, name: discount, overlaps: [], readiness: {command: spec approve discount, reason: <prose>, state: approval}, seal: broken, stage: started, tasks: {complete: 1, total: 2}}
  counts: {failing: 0, manual: 0, prose: 2, proved: 0, stale: 1, superseded: 0, total: 3, unrun: 0}
  diagnostics:
    - {code: approval-broken, file: openspec/changes/discount/specs/basket/spec.md, hint: <prose | spec approve discount>, line: 6, message: <prose>, severity: error}
    - {code: seal-broken, file: openspec/changes/discount/specs/basket/spec.md, hint: <prose | spec seal discount>, line: 6, message: <prose>, severity: error}
    - {code: seal-broken, file: acceptance-tests/step-definitions/basket.mjs, hint: <prose | spec seal discount>, line: 1, message: <prose>, severity: error}
  format: markdown
  headline: {errors: 3, failing: 0, manual: 0, prose: 2, proved: 0, stale: 2, superseded: 0, total: 4, unrun: 0}
  markdown: <prose | acceptance-tests/step-definitions/basket.mjs:1 | openspec/changes/discount/specs/basket/spec.md:6>
  ok: true
  scenarios:
    - {anchor: spec/basket/total/two-items, capability: basket, file: openspec/specs/basket/spec.md, line: 11, name: Two items, proof: steps, requirement: Total, state: stale}
    - {anchor: spec/basket/expiry/expires, capability: basket, file: openspec/specs/basket/spec.md, line: 22, name: Expires, proof: prose, requirement: Expiry, state: prose}
    - {anchor: spec/basket/sharing/shared, capability: basket, file: openspec/specs/basket/spec.md, line: 29, name: Shared, proof: prose, requirement: Sharing, state: prose}
    - {anchor: change/coupons/coupons/coupons/a-coupon, capability: coupons, change: coupons, file: openspec/changes/coupons/specs/coupons/spec.md, line: 6, name: A coupon, proof: steps, requirement: Coupons, state: unrun}
    - {anchor: change/discount/basket/discount/ten-items-are-cheaper, capability: basket, change: discount, file: openspec/changes/discount/specs/basket/spec.md, line: 6, name: Ten items are cheaper, proof: steps, requirement: Discount, state: stale}
'[broken approval and seal] spec guard --json (exit 1)':
  diagnostics:
    - {code: mixed-zones, file: features/changes/discount/basket.feature, hint: <prose | acceptance-tests/step-definitions/basket.mjs | features/changes/discount/basket.feature | openspec/changes/discount/specs/basket/spec.md | spec commit -m <message>>, line: 1, message: <prose>, severity: error}
  files:
    - {file: acceptance-tests/step-definitions/basket.mjs, zone: tests}
    - {file: features/changes/discount/basket.feature, zone: spec}
    - {file: openspec/changes/discount/specs/basket/spec.md, zone: spec}
  ok: false
'[broken approval and seal] spec archive discount --json (exit 1)':
  archive: null
  diagnostics:
    - {code: approval-broken, file: openspec/changes/discount/specs/basket/spec.md, hint: <prose | spec approve discount>, line: 6, message: <prose>, severity: error}
    - {code: seal-broken, file: openspec/changes/discount/specs/basket/spec.md, hint: <prose | spec seal discount>, line: 6, message: <prose>, severity: error}
    - {code: seal-broken, file: acceptance-tests/step-definitions/basket.mjs, hint: <prose | spec seal discount>, line: 1, message: <prose>, severity: error}
  ok: false
  root: {path: <project>, source: nearest}
  status:
    - {code: approval-broken, fix: <prose | spec approve discount>, message: <prose>, severity: error}
    - {code: seal-broken, fix: <prose | spec seal discount>, message: <prose>, severity: error}
    - {code: seal-broken, fix: <prose | spec seal discount>, message: <prose>, severity: error}
"[passing] spec apply discount --run 'node agent.mjs' --json (exit 0)":
  attempts: [{exitCode: 0, result: green, touched: [src/basket.mjs]}]
  brief: <prose | openspec/changes/discount/tasks.md | spec archive discount | spec commit -m <message>>
  change: discount
  deferred: 0
  definitions:
    - {file: acceptance-tests/step-definitions/basket.mjs, line: 4, pattern: an empty basket}
    - {file: acceptance-tests/step-definitions/basket.mjs, line: 5, pattern: '{int} items are added'}
    - {file: acceptance-tests/step-definitions/basket.mjs, line: 6, pattern: 'the total is {int}'}
    - {file: acceptance-tests/step-definitions/basket.mjs, line: 7, pattern: a receipt is printed}
  diagnostics: []
  leftOut: []
  next: tasks
  ok: true
  openTasks: [{description: Code, done: false, file: openspec/changes/discount/tasks.md, line: 2}]
  scenarios:
    - {capability: basket, file: openspec/specs/basket/spec.md, line: 11, name: Two items, requirement: Total, status: passed}
    - {capability: basket, file: openspec/changes/discount/specs/basket/spec.md, line: 6, name: Ten items are cheaper, requirement: Discount, status: passed}
  steps: []
'[passing] spec commit -m Discount --json (exit 0)':
  commits: [{files: [agent.mjs, src/basket.mjs, openspec/changes/discount/tasks.md], id: <commit>, zones: [code]}]
  diagnostics: []
  left: []
  ok: true
'[passing] spec doctor --json (exit 0)':
  changes:
    - {command: spec apply coupons, name: coupons, reason: <prose>, state: open}
    - {command: spec archive discount, name: discount, reason: <prose>, state: ready}
  coverage: {measured: 2, notRun: 1, unmeasured: []}
  diagnostics: []
  hooks: []
  ok: true
  references: []
  root: {healthy: true, path: <project>, source: nearest, status: []}
  runners: [{name: cucumber-js, starts: true}, {name: unit, starts: true}]
  status: []
  store: null
'[passing] spec archive discount --dry-run --json (exit 0)':
  archive:
    archivedAs: <date>-discount
    change: discount
    folder: openspec/changes/archive/<date>-discount
    path: <project>/openspec/changes/archive/<date>-discount
    receipt:
      at: <timestamp>
      commit: <commit>
      deltas: [{capability: basket, digest: v2-f3a93661b9af2172f2bdd76d06b28b63, entries: [2215b984]}]
      requirements: {added: 1, modified: 0, removed: 0, renamed: 0}
      scenarios: {passed: 2, superseded: 0, unproved: 2}
      skipped: []
    specsUpdated: true
    totals: {added: 1, modified: 0, removed: 0, renamed: 0}
  changes:
    - archivedAs: <date>-discount
      change: discount
      folder: openspec/changes/archive/<date>-discount
      path: <project>/openspec/changes/archive/<date>-discount
      receipt:
        at: <timestamp>
        commit: <commit>
        deltas: [{capability: basket, digest: v2-f3a93661b9af2172f2bdd76d06b28b63, entries: [2215b984]}]
        requirements: {added: 1, modified: 0, removed: 0, renamed: 0}
        scenarios: {passed: 2, superseded: 0, unproved: 2}
        skipped: []
      specsUpdated: true
      totals: {added: 1, modified: 0, removed: 0, renamed: 0}
  diagnostics: []
  dryRun: true
  files:
    - openspec/specs/basket/spec.md
    - features/specs/basket.feature
    - features/changes/discount/basket.feature
    - openspec/changes/discount/.spec-lock.yaml
    - openspec/changes/discount
  ok: true
  root: {path: <project>, source: nearest}
'[passing] spec archive discount --json (exit 0)':
  archive:
    archivedAs: <date>-discount
    change: discount
    folder: openspec/changes/archive/<date>-discount
    path: <project>/openspec/changes/archive/<date>-discount
    receipt:
      at: <timestamp>
      commit: <commit>
      deltas: [{capability: basket, digest: v2-f3a93661b9af2172f2bdd76d06b28b63, entries: [2215b984]}]
      requirements: {added: 1, modified: 0, removed: 0, renamed: 0}
      scenarios: {passed: 2, superseded: 0, unproved: 2}
      skipped: []
    specsUpdated: true
    totals: {added: 1, modified: 0, removed: 0, renamed: 0}
  changes:
    - archivedAs: <date>-discount
      change: discount
      folder: openspec/changes/archive/<date>-discount
      path: <project>/openspec/changes/archive/<date>-discount
      receipt:
        at: <timestamp>
        commit: <commit>
        deltas: [{capability: basket, digest: v2-f3a93661b9af2172f2bdd76d06b28b63, entries: [2215b984]}]
        requirements: {added: 1, modified: 0, removed: 0, renamed: 0}
        scenarios: {passed: 2, superseded: 0, unproved: 2}
        skipped: []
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
  root: {path: <project>, source: nearest}
'[passing] file <project>/openspec/changes/archive/<date>-discount/.spec-lock.yaml':
  approval:
    at: <timestamp>
    backgrounds: [{capability: basket, digest: v2-643d5437104296e21d906ecb15b2c96a, requirement: Discount}]
    by: Approver
    requirements: [{capability: basket, digest: v2-12fad2fe02f68b25e3fee8e479d06ce7, requirement: Discount}]
    scenarios: [{capability: basket, digest: v2-0c484ef5196f7945618d892ff6dec0b6, requirement: Discount, scenario: Ten items are cheaper}]
    tests: [{capability: basket, digest: 7fc326042823, scenario: Ten items are cheaper}]
  receipt:
    at: <timestamp>
    commit: <commit>
    deltas: [{capability: basket, digest: v2-f3a93661b9af2172f2bdd76d06b28b63, entries: [2215b984]}]
    requirements: {added: 1, modified: 0, removed: 0, renamed: 0}
    scenarios: {passed: 2, superseded: 0, unproved: 2}
    skipped: []
  seal:
    at: <timestamp>
    backgrounds: [{capability: basket, digest: v2-643d5437104296e21d906ecb15b2c96a, requirement: Discount}]
    files:
      - {digest: 5b9e874a35b594f980b33b026cd57eea, meaning: 742574583f539508eab5fe96dcf29edc, path: acceptance-tests/step-definitions/basket.mjs}
      - {digest: 1256d82faf41df52383b44737bd26869, path: openspec/config.yaml}
    scenarios:
      - {byAssertion: true, capability: basket, digest: v2-0c484ef5196f7945618d892ff6dec0b6, requirement: Discount, scenario: Ten items are cheaper, seen: failing, thenFailed: true}
  version: 1
'[passing] file <project>/openspec/specs/basket/spec.md': |
  # Basket

  ## Purpose
  Holds what a customer is about to buy, and knows what it costs.

  ## Requirements

  ### Requirement: Total
  The basket SHALL do as shown.

  #### Scenario: Two items

  ```gherkin
  Given an empty basket
  When 2 items are added
  Then the total is 10
  ```

  ### Requirement: Expiry
  The basket SHALL do as shown.

  #### Scenario: Expires
  - **WHEN** Expires is tried
  - **THEN** it expires in 7 days

  ### Requirement: Sharing
  The basket SHALL do as shown.

  #### Scenario: Shared
  - **WHEN** Shared is tried
  - **THEN** it is done

  ### Requirement: Discount
  The basket SHALL do as shown.

  #### Scenario: Ten items are cheaper

  ```gherkin
  Given an empty basket
  When 10 items are added
  And a receipt is printed
  Then the total is 45
  ```
'[archived] spec check --since start --json (exit 0)':
  diagnostics: []
  ok: true
'[archived] spec test --since start --json (exit 0)':
  diagnostics: []
  leftOut: []
  notRun: [coupons]
  ok: true
  scenarios:
    - {capability: basket, file: openspec/specs/basket/spec.md, line: 11, name: Two items, requirement: Total, status: passed}
    - {capability: basket, file: openspec/specs/basket/spec.md, line: 36, name: Ten items are cheaper, requirement: Discount, status: passed}
  unproved: 2
'[archived] spec guard --since start --json (exit 0)':
  commits: 3
  diagnostics: []
  ok: true
'[archived] spec report --since start --format markdown --json (exit 0)':
  capabilities: [{counts: {failing: 0, manual: 0, prose: 2, proved: 2, stale: 0, superseded: 0, total: 4, unrun: 0}, name: basket}]
  changes:
    - {approval: none, counts: {failing: 0, manual: 0, prose: 0, proved: 0, stale: 0, superseded: 0, total: 1, unrun: 1}, name: coupons, overlaps: [], readiness: {command: spec apply coupons, reason: <prose>, state: open}, seal: none, stage: proposed, tasks: {complete: 0, total: 1}}
  counts: {failing: 0, manual: 0, prose: 2, proved: 2, stale: 0, superseded: 0, total: 4, unrun: 0}
  diagnostics: []
  format: markdown
  headline: {errors: 0, failing: 0, manual: 0, prose: 2, proved: 2, stale: 0, superseded: 0, total: 4, unrun: 0}
  markdown: <prose | agent.mjs:2>
  ok: true
  range:
    active: []
    archived: [discount]
    codeWithoutChange: []
    givenUp: []
    links: []
    reverted: []
    scenarios:
      - {capability: basket, file: openspec/specs/basket/spec.md, kind: added, line: 36, name: Ten items are cheaper, requirement: Discount, wasUnproved: false}
    settled: []
    since: start
  scenarios:
    - {anchor: spec/basket/total/two-items, capability: basket, file: openspec/specs/basket/spec.md, line: 11, name: Two items, proof: steps, requirement: Total, state: proved}
    - {anchor: spec/basket/expiry/expires, capability: basket, file: openspec/specs/basket/spec.md, line: 22, name: Expires, proof: prose, requirement: Expiry, state: prose}
    - {anchor: spec/basket/sharing/shared, capability: basket, file: openspec/specs/basket/spec.md, line: 29, name: Shared, proof: prose, requirement: Sharing, state: prose}
    - {anchor: spec/basket/discount/ten-items-are-cheaper, capability: basket, file: openspec/specs/basket/spec.md, line: 36, name: Ten items are cheaper, proof: steps, requirement: Discount, state: proved}
    - {anchor: change/coupons/coupons/coupons/a-coupon, capability: coupons, change: coupons, file: openspec/changes/coupons/specs/coupons/spec.md, line: 6, name: A coupon, proof: steps, requirement: Coupons, state: unrun}
'[archived] spec validate --archived --json (exit 0)':
  diagnostics: []
  items: [{durationMs: <duration>, id: <date>-discount, issues: [], type: change, valid: true}]
  ok: true
  root: {path: <project>, source: nearest}
  summary: {byType: {change: {failed: 0, items: 1, passed: 1}}, totals: {failed: 0, items: 1, passed: 1}}
  version: '1.0'
'[archived] spec propose undo --revert discount --json (exit 0)':
  change: undo
  diagnostics: []
  files: [openspec/changes/undo/specs/basket/spec.md]
  ok: true
  reverted: openspec/changes/archive/<date>-discount
'[archived] spec show basket#Discount --history --json (exit 0)':
  capability: basket
  diagnostics: []
  history:
    - approvedBy: Approver
      change: discount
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
  pending: [undo]
  requirement: Discount
'[archived] spec show basket --history --json (exit 0)':
  capability: basket
  diagnostics: []
  history:
    - approvedBy: Approver
      change: discount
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
  pending: [undo]
'[archived] file <project>/openspec/changes/undo/.openspec.yaml':
  created: <date>
  quick: Takes back <date>-discount.
  schema: behavior-driven
'[archived] file <project>/openspec/changes/undo/.spec-lock.yaml':
  bases:
    - capability: basket
      requirement: Discount
      text: |
        ### Requirement: Discount
        The basket SHALL do as shown.

        #### Scenario: Ten items are cheaper

        ```gherkin
        Given an empty basket
        When 10 items are added
        And a receipt is printed
        Then the total is 45
        ```
  version: 1
'[archived] spec extract --json (exit 0)':
  diagnostics: []
  ok: true
  removed: []
  written: []
'[reverted with git] spec check --since archived --json (exit 0)':
  diagnostics: []
  ok: true
'[reverted with git] spec report --since archived --format markdown --json (exit 0)':
  capabilities: [{counts: {failing: 0, manual: 0, prose: 2, proved: 1, stale: 0, superseded: 0, total: 3, unrun: 0}, name: basket}]
  changes:
    - {approval: none, counts: {failing: 0, manual: 0, prose: 0, proved: 0, stale: 0, superseded: 0, total: 1, unrun: 1}, name: coupons, overlaps: [], readiness: {command: spec apply coupons, reason: <prose>, state: open}, seal: none, stage: proposed, tasks: {complete: 0, total: 1}}
    - {approval: holds, counts: {failing: 0, manual: 0, prose: 0, proved: 1, stale: 0, superseded: 0, total: 1, unrun: 0}, name: discount, overlaps: [], readiness: {command: spec archive discount, reason: <prose>, state: ready}, seal: holds, stage: finished, tasks: {complete: 2, total: 2}}
  counts: {failing: 0, manual: 0, prose: 2, proved: 1, stale: 0, superseded: 0, total: 3, unrun: 0}
  diagnostics: []
  format: markdown
  headline: {errors: 0, failing: 0, manual: 0, prose: 2, proved: 2, stale: 0, superseded: 0, total: 4, unrun: 0}
  markdown: <prose>
  ok: true
  range:
    active: []
    archived: []
    codeWithoutChange: []
    givenUp: []
    links: []
    reverted: [discount]
    scenarios:
      - {capability: basket, file: openspec/specs/basket/spec.md, kind: removed, line: 1, name: Ten items are cheaper, requirement: Discount, wasUnproved: false}
    settled: []
    since: archived
  scenarios:
    - {anchor: spec/basket/total/two-items, capability: basket, file: openspec/specs/basket/spec.md, line: 11, name: Two items, proof: steps, requirement: Total, state: proved}
    - {anchor: spec/basket/expiry/expires, capability: basket, file: openspec/specs/basket/spec.md, line: 22, name: Expires, proof: prose, requirement: Expiry, state: prose}
    - {anchor: spec/basket/sharing/shared, capability: basket, file: openspec/specs/basket/spec.md, line: 29, name: Shared, proof: prose, requirement: Sharing, state: prose}
    - {anchor: change/coupons/coupons/coupons/a-coupon, capability: coupons, change: coupons, file: openspec/changes/coupons/specs/coupons/spec.md, line: 6, name: A coupon, proof: steps, requirement: Coupons, state: unrun}
    - {anchor: change/discount/basket/discount/ten-items-are-cheaper, capability: basket, change: discount, file: openspec/changes/discount/specs/basket/spec.md, line: 6, name: Ten items are cheaper, proof: steps, requirement: Discount, state: proved}
