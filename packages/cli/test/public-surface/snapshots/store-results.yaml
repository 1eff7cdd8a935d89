'[outside any project] spec status discount --store team --json (exit 0)':
  actionContext:
    allowedEditRoots: [<store>]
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
      existingOutputPaths: [<store>/openspec/changes/discount/design.md]
      outputPath: design.md
      resolvedOutputPath: <store>/openspec/changes/discount/design.md
    proposal:
      existingOutputPaths: [<store>/openspec/changes/discount/proposal.md]
      outputPath: proposal.md
      resolvedOutputPath: <store>/openspec/changes/discount/proposal.md
    specs:
      existingOutputPaths: [<store>/openspec/changes/discount/specs/basket/spec.md]
      outputPath: specs/**/spec.md
      resolvedOutputPath: <store>/openspec/changes/discount/specs/**/spec.md
    tasks:
      existingOutputPaths: [<store>/openspec/changes/discount/tasks.md]
      outputPath: tasks.md
      resolvedOutputPath: <store>/openspec/changes/discount/tasks.md
  artifacts:
    - {id: proposal, outputPath: proposal.md, requires: [], status: done}
    - {id: specs, outputPath: specs/**/spec.md, requires: [proposal], status: done}
    - {id: design, outputPath: design.md, requires: [proposal], status: done}
    - {id: tasks, outputPath: tasks.md, requires: [specs], status: done}
  changeName: discount
  changeRoot: <store>/openspec/changes/discount
  diagnostics: []
  isComplete: true
  isPlanningComplete: true
  next: {action: apply, command: spec --store team apply discount, reason: <prose>}
  nextSteps: [<prose | spec --store team apply discount>]
  obstacles: [{code: open-tasks, file: <store>/openspec/changes/discount/tasks.md, hint: <prose>, line: 2, message: <prose>, severity: error}]
  ok: true
  planningHome: {changesDir: <store>/openspec/changes, defaultSchema: behavior-driven, kind: repo, root: <store>}
  root: {path: <store>, source: store, store_id: team}
  schemaName: behavior-driven
  seal: none
  sealed: false
  stage: started
  tasks: {complete: 1, total: 2}
'[outside any project] spec view --store team --json (exit 0)':
  capabilities: 2
  changes:
    - {counts: {failing: 0, manual: 0, prose: 0, proved: 0, stale: 0, superseded: 0, total: 1, unrun: 1}, name: discount, stage: started, tasks: {complete: 1, total: 2}}
    - {counts: {failing: 0, manual: 0, prose: 0, proved: 0, stale: 0, superseded: 0, total: 1, unrun: 1}, name: coupons, stage: proposed, tasks: {complete: 0, total: 1}}
  counts: {failing: 0, manual: 0, prose: 2, proved: 0, stale: 0, superseded: 1, total: 4, unrun: 1}
  diagnostics: []
  next: {command: spec --store team apply discount, reason: <prose>}
  ok: true
  project: <store basename>
  requirements: 4
  root: {path: <store>, source: store, store_id: team}
'[outside any project] spec archive discount --store team --json (exit 1)':
  archive: null
  diagnostics: [{code: open-tasks, file: <store>/openspec/changes/discount/tasks.md, hint: <prose>, line: 2, message: <prose>, severity: error}]
  ok: false
  root: {path: <store>, source: store, store_id: team}
  status: [{code: open-tasks, fix: <prose>, message: <prose>, severity: error}]
'[outside any project] spec list --json (exit 1)':
  changes: []
  diagnostics: [{code: no-root-with-registered-stores, file: '', hint: <prose | spec init>, line: 0, message: <prose>, severity: error}]
  ok: false
  root: null
  status: [{code: no_root_with_registered_stores, fix: <prose | spec init>, message: <prose>, severity: error, target: openspec.root}]
'[outside any project] spec status discount --store team (exit 0)':
  stdout: [spec --store team apply discount]
'[outside any project] spec view --store team (exit 0)':
  stdout: [spec --store team apply discount]
'[outside any project] spec archive discount --store team (exit 1)':
  stderr: [<store>/openspec/changes/discount/tasks.md:2]
'[two services] spec -C <service> test discount --json (exit 0)':
  canFail: [493b3de3e4a489e19c3467a19dd0804e]
  commit: <commit>
  diagnostics: []
  leftOut: []
  ok: true
  repository: shop
  scenarios:
    - {capability: basket, file: <store>/openspec/specs/basket/spec.md, id: 76be1b5146210a2fc3eeac8e60851dd0, line: 11, name: Two items, requirement: Total, status: passed}
    - {capability: basket, file: <store>/openspec/changes/discount/specs/basket/spec.md, id: 493b3de3e4a489e19c3467a19dd0804e, line: 6, name: Ten items are cheaper, requirement: Discount, status: passed}
    - {capability: billing, file: <store>/openspec/specs/billing/spec.md, id: 7825c758e1b8d4457179485d426a4937, line: 11, name: Two items, requirement: Total, status: passed}
  shard: 1/1
  tree: {digest: c6043baddc6f2e2d8ad5accfaddf445c, uncommitted: []}
  unproved: 2
  vouched: [discount]
'[two services] spec -C <billing> test discount --json (exit 0)':
  canFail: []
  commit: <commit>
  diagnostics: []
  foreign: [basket]
  leftOut: []
  ok: true
  repository: billing
  scenarios:
    - {capability: billing, file: <store>/openspec/specs/billing/spec.md, id: 7825c758e1b8d4457179485d426a4937, line: 11, name: Two items, requirement: Total, status: passed}
  shard: 1/1
  tree: {digest: 7437263b0059382f6661673d64af00f7, uncommitted: []}
  unproved: 0
  vouched: [discount]
'[two services] spec -C <billing> archive discount --yes --json (exit 1)':
  archive: null
  diagnostics:
    - {code: proved-elsewhere, file: <store>/openspec/specs/basket/spec.md, hint: <prose | ../result.json | spec test discount --json > ../result.json>, line: 11, message: <prose>, severity: error}
  ok: false
  root: {path: <store>, source: declared, store_id: team}
  status:
    - {code: proved-elsewhere, fix: <prose | ../result.json | spec test discount --json > ../result.json>, message: <prose>, severity: error}
'[two services] spec -C <billing> archive discount --yes --results <home>/shop.json --json (exit 0)':
  archive:
    archivedAs: <date>-discount
    change: discount
    folder: <store>/openspec/changes/archive/<date>-discount
    path: <store>/openspec/changes/archive/<date>-discount
    receipt:
      at: <timestamp>
      commit: <commit>
      deltas: [{capability: basket, digest: v2-f3a93661b9af2172f2bdd76d06b28b63, entries: [2215b984]}]
      provedBy: [{commit: <commit>, repository: billing}, {commit: <commit>, repository: shop}]
      requirements: {added: 1, modified: 0, removed: 0, renamed: 0}
      scenarios: {passed: 3, superseded: 0, unproved: 2}
      skipped: [1 unticked task]
    specsUpdated: true
    totals: {added: 1, modified: 0, removed: 0, renamed: 0}
  changes:
    - archivedAs: <date>-discount
      change: discount
      folder: <store>/openspec/changes/archive/<date>-discount
      path: <store>/openspec/changes/archive/<date>-discount
      receipt:
        at: <timestamp>
        commit: <commit>
        deltas: [{capability: basket, digest: v2-f3a93661b9af2172f2bdd76d06b28b63, entries: [2215b984]}]
        provedBy: [{commit: <commit>, repository: billing}, {commit: <commit>, repository: shop}]
        requirements: {added: 1, modified: 0, removed: 0, renamed: 0}
        scenarios: {passed: 3, superseded: 0, unproved: 2}
        skipped: [1 unticked task]
      specsUpdated: true
      totals: {added: 1, modified: 0, removed: 0, renamed: 0}
  diagnostics: []
  dryRun: false
  files:
    - <store>/openspec/specs/basket/spec.md
    - <store>/features/specs/basket.feature
    - <store>/features/changes/discount/basket.feature
    - <store>/openspec/changes/discount/.spec-lock.yaml
    - <store>/openspec/changes/discount
  ok: true
  root: {path: <store>, source: declared, store_id: team}
