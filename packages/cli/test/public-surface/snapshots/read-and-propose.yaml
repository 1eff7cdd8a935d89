spec list --sort name --json (exit 0):
  backlog: [gifts]
  changes:
    - {completedTasks: 0, lastModified: <timestamp>, name: coupons, status: in-progress, totalTasks: 1}
    - {completedTasks: 1, lastModified: <timestamp>, name: discount, status: in-progress, totalTasks: 2}
  diagnostics: []
  ok: true
  root: {path: <project>, source: nearest}
spec list --specs --json (exit 0):
  diagnostics: []
  ok: true
  root: {path: <project>, source: nearest}
  specs: [{file: openspec/specs/basket/spec.md, id: basket, requirementCount: 3}]
spec show basket --json (exit 0):
  diagnostics: []
  file: openspec/specs/basket/spec.md
  id: basket
  metadata: {format: openspec, version: 1.0.0}
  ok: true
  overview: Holds what a customer is about to buy, and knows what it costs.
  requirementCount: 3
  requirements:
    - line: 8
      name: Total
      scenarios:
        - line: 11
          name: Two items
          proof: steps
          rawText: |-
            ```gherkin
            Given an empty basket
            When 2 items are added
            Then the total is 10
            ```
      text: The basket SHALL do as shown.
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
    - line: 26
      name: Sharing
      scenarios:
        - line: 29
          name: Shared
          proof: prose
          rawText: |-
            - **WHEN** Shared is tried
            - **THEN** it is done
      text: The basket SHALL do as shown.
  root: {path: <project>, source: nearest}
  title: basket
spec show basket --requirements --json (exit 0):
  diagnostics: []
  file: openspec/specs/basket/spec.md
  id: basket
  metadata: {format: openspec, version: 1.0.0}
  ok: true
  overview: Holds what a customer is about to buy, and knows what it costs.
  requirementCount: 3
  requirements:
    - {line: 8, name: Total, scenarios: [], text: The basket SHALL do as shown.}
    - {line: 19, name: Expiry, scenarios: [], text: The basket SHALL do as shown.}
    - {line: 26, name: Sharing, scenarios: [], text: The basket SHALL do as shown.}
  root: {path: <project>, source: nearest}
  title: basket
spec show basket#Total --json (exit 0):
  diagnostics: []
  file: openspec/specs/basket/spec.md
  id: basket
  metadata: {format: openspec, version: 1.0.0}
  ok: true
  overview: Holds what a customer is about to buy, and knows what it costs.
  requirementCount: 1
  requirements:
    - line: 8
      name: Total
      scenarios:
        - line: 11
          name: Two items
          proof: steps
          rawText: |-
            ```gherkin
            Given an empty basket
            When 2 items are added
            Then the total is 10
            ```
      text: The basket SHALL do as shown.
  root: {path: <project>, source: nearest}
  title: basket
spec show discount --json (exit 0):
  deltaCount: 1
  deltas:
    - description: <prose>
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
  root: {path: <project>, source: nearest}
  title: discount
spec show discount --diff --deltas-only --json (exit 0):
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
  root: {path: <project>, source: nearest}
  title: discount
spec status discount --json (exit 0):
  actionContext:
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
  diagnostics: []
  isComplete: true
  isPlanningComplete: true
  next: {action: apply, command: spec apply discount, reason: <prose>}
  nextSteps: [<prose | spec apply discount>]
  obstacles: [{code: open-tasks, file: openspec/changes/discount/tasks.md, hint: <prose>, line: 2, message: <prose>, severity: error}]
  ok: true
  planningHome: {changesDir: <project>/openspec/changes, defaultSchema: behavior-driven, kind: repo, root: <project>}
  root: {path: <project>, source: nearest}
  schemaName: behavior-driven
  seal: none
  sealed: false
  stage: started
  tasks: {complete: 1, total: 2}
spec view --json (exit 0):
  capabilities: 1
  changes:
    - {counts: {failing: 0, manual: 0, prose: 0, proved: 0, stale: 0, superseded: 0, total: 1, unrun: 1}, name: discount, stage: started, tasks: {complete: 1, total: 2}}
    - {counts: {failing: 0, manual: 0, prose: 0, proved: 0, stale: 0, superseded: 0, total: 1, unrun: 1}, name: coupons, stage: proposed, tasks: {complete: 0, total: 1}}
  counts: {failing: 0, manual: 0, prose: 2, proved: 0, stale: 0, superseded: 0, total: 3, unrun: 1}
  diagnostics: []
  next: {command: spec apply discount, reason: <prose>}
  ok: true
  project: <project basename>
  requirements: 3
  root: {path: <project>, source: nearest}
spec context --code-workspace shop.code-workspace --json (exit 0):
  diagnostics: []
  members: []
  ok: true
  root: {path: <project>, role: openspec_root, source: nearest}
  status: []
spec validate --all --json (exit 0):
  diagnostics: []
  items:
    - {durationMs: <duration>, id: basket, issues: [], type: spec, valid: true}
    - {durationMs: <duration>, id: coupons, issues: [], type: change, valid: true}
    - {durationMs: <duration>, id: discount, issues: [], type: change, valid: true}
  ok: true
  root: {path: <project>, source: nearest}
  summary: {byType: {change: {failed: 0, items: 2, passed: 2}, spec: {failed: 0, items: 1, passed: 1}}, totals: {failed: 0, items: 3, passed: 3}}
  version: '1.0'
spec validate basket --json (exit 0):
  diagnostics: []
  items: [{durationMs: <duration>, id: basket, issues: [], type: spec, valid: true}]
  ok: true
  root: {path: <project>, source: nearest}
  summary: {byType: {spec: {failed: 0, items: 1, passed: 1}}, totals: {failed: 0, items: 1, passed: 1}}
  version: '1.0'
spec validate --all --report findings --json (exit 0):
  diagnostics: []
  itemFindings: []
  ok: true
  report: {kind: validation-findings, returnedItems: 0, scope: all, totalItems: 3, version: '1.0'}
  root: {path: <project>, source: nearest}
  summary: {byType: {change: {failed: 0, items: 2, passed: 2}, spec: {failed: 0, items: 1, passed: 1}}, totals: {failed: 0, items: 3, passed: 3}}
spec instructions specs --change discount --json (exit 0):
  artifactId: specs
  changeDir: <project>/openspec/changes/discount
  changeName: discount
  context: A shop.
  dependencies: [{description: <prose>, done: true, id: proposal, path: proposal.md}]
  description: <prose>
  diagnostics: []
  existingOutputPaths: [<project>/openspec/changes/discount/specs/basket/spec.md]
  instruction: <prose | spec link>
  ok: true
  outputPath: specs/**/spec.md
  planningHome: {changesDir: <project>/openspec/changes, defaultSchema: behavior-driven, kind: repo, root: <project>}
  resolvedOutputPath: <project>/openspec/changes/discount/specs/**/spec.md
  root: {path: <project>, source: nearest}
  rules: [Say basket.]
  schemaName: behavior-driven
  template: <prose>
  unlocks: [tasks]
spec instructions apply --change discount --json (exit 0):
  changeDir: <project>/openspec/changes/discount
  changeName: discount
  context: A shop.
  contextFiles:
    design: [<project>/openspec/changes/discount/design.md]
    proposal: [<project>/openspec/changes/discount/proposal.md]
    specs: [<project>/openspec/changes/discount/specs/basket/spec.md]
    tasks: [<project>/openspec/changes/discount/tasks.md]
  diagnostics: []
  instruction: <prose>
  ok: true
  operationGuidance: [Run the linter.]
  progress: {complete: 1, remaining: 1, total: 2}
  root: {path: <project>, source: nearest}
  schemaName: behavior-driven
  state: ready
  taskTrackingConfigured: true
  tasks:
    - {description: Steps, done: true, id: '1', line: 1, sourcePath: <project>/openspec/changes/discount/tasks.md}
    - {description: Code, done: false, id: '2', line: 2, sourcePath: <project>/openspec/changes/discount/tasks.md}
spec instructions archive --change discount --json (exit 0):
  changeName: discount
  context: A shop.
  diagnostics: []
  ok: true
  operationGuidance: [Tag it.]
  root: {path: <project>, source: nearest}
spec propose gifts --add gifts --modify basket#Total --json (exit 0):
  brief: <prose | openspec/changes/gifts | openspec/changes/gifts/design.md | openspec/changes/gifts/proposal.md | openspec/changes/gifts/specs/basket/spec.md | openspec/changes/gifts/specs/gifts/spec.md | openspec/changes/gifts/tasks.md | spec apply gifts | spec check gifts --fix | spec link>
  change: gifts
  diagnostics: []
  files:
    - openspec/changes/gifts/.openspec.yaml
    - openspec/changes/gifts/proposal.md
    - openspec/changes/gifts/design.md
    - openspec/changes/gifts/tasks.md
    - openspec/changes/gifts/specs/gifts/spec.md
    - openspec/changes/gifts/specs/basket/spec.md
    - openspec/changes/gifts/.spec-lock.yaml
  ok: true
  schema: behavior-driven
spec propose gifts --modify basket#Expiry --json (exit 0):
  brief: <prose | openspec/changes/gifts | openspec/changes/gifts/specs/basket/spec.md | spec apply gifts | spec check gifts --fix | spec link>
  change: gifts
  diagnostics: []
  files: [openspec/changes/gifts/specs/basket/spec.md, openspec/changes/gifts/.spec-lock.yaml]
  ok: true
  schema: behavior-driven
spec propose refactor --no-specs --quick Cleanup --json (exit 0):
  brief: <prose | openspec/changes/refactor | spec archive refactor>
  change: refactor
  diagnostics: []
  files: [openspec/changes/refactor/.openspec.yaml]
  ok: true
  schema: behavior-driven
spec new change empty --goal Speed --description Faster --schema spec-driven --json (exit 0):
  change:
    id: empty
    metadataPath: <project>/openspec/changes/empty/.openspec.yaml
    path: <project>/openspec/changes/empty
    schema: spec-driven
  diagnostics: []
  ok: true
  root: {path: <project>, source: nearest}
spec instructions apply --change empty --json (exit 0):
  changeDir: <project>/openspec/changes/empty
  changeName: empty
  context: A shop.
  contextFiles: {}
  diagnostics: []
  instruction: <prose | spec instructions proposal --change empty>
  missingArtifacts: [tasks]
  missingPrerequisites: [proposal, specs, tasks]
  ok: true
  operationGuidance: [Run the linter.]
  progress: {complete: 0, remaining: 0, total: 0}
  root: {path: <project>, source: nearest}
  schemaName: spec-driven
  state: blocked
  taskTrackingConfigured: true
  tasks: []
spec instructions specs --change refactor --json (exit 0):
  artifactId: specs
  changeDir: <project>/openspec/changes/refactor
  changeName: refactor
  context: A shop.
  dependencies: [{description: <prose>, done: true, id: proposal, path: proposal.md}]
  description: <prose>
  diagnostics: []
  existingOutputPaths: []
  instruction: <prose | spec link>
  ok: true
  outputPath: specs/**/spec.md
  planningHome: {changesDir: <project>/openspec/changes, defaultSchema: behavior-driven, kind: repo, root: <project>}
  resolvedOutputPath: <project>/openspec/changes/refactor/specs/**/spec.md
  root: {path: <project>, source: nearest}
  rules: [Say basket.]
  schemaName: behavior-driven
  skipped: true
  template: <prose>
  unlocks: [tasks]
  warning: <prose>
spec status gifts --json (exit 0):
  actionContext:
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
      existingOutputPaths: [<project>/openspec/changes/gifts/design.md]
      outputPath: design.md
      resolvedOutputPath: <project>/openspec/changes/gifts/design.md
    proposal:
      existingOutputPaths: [<project>/openspec/changes/gifts/proposal.md]
      outputPath: proposal.md
      resolvedOutputPath: <project>/openspec/changes/gifts/proposal.md
    specs:
      existingOutputPaths: [<project>/openspec/changes/gifts/specs/basket/spec.md, <project>/openspec/changes/gifts/specs/gifts/spec.md]
      outputPath: specs/**/spec.md
      resolvedOutputPath: <project>/openspec/changes/gifts/specs/**/spec.md
    tasks:
      existingOutputPaths: [<project>/openspec/changes/gifts/tasks.md]
      outputPath: tasks.md
      resolvedOutputPath: <project>/openspec/changes/gifts/tasks.md
  artifacts:
    - {id: proposal, outputPath: proposal.md, reason: <prose>, requires: [], status: ready}
    - {id: specs, missingDeps: [proposal], outputPath: specs/**/spec.md, reason: <prose>, requires: [proposal], status: blocked}
    - {id: design, missingDeps: [proposal], outputPath: design.md, reason: <prose>, requires: [proposal], status: blocked}
    - {id: tasks, missingDeps: [specs], outputPath: tasks.md, reason: <prose>, requires: [specs], status: blocked}
  changeName: gifts
  changeRoot: <project>/openspec/changes/gifts
  diagnostics: []
  isComplete: false
  isPlanningComplete: false
  next: {action: write, command: spec instructions proposal --change gifts, reason: <prose>}
  nextSteps: [<prose | spec instructions proposal --change gifts>]
  obstacles:
    - {code: unwritten, file: openspec/changes/gifts/proposal.md, hint: <prose | spec instructions proposal --change gifts>, line: 1, message: <prose>, severity: error}
    - {code: unwritten, file: openspec/changes/gifts/specs/basket/spec.md, hint: <prose | spec instructions specs --change gifts>, line: 1, message: <prose>, severity: error}
    - {code: unwritten, file: openspec/changes/gifts/tasks.md, hint: <prose | spec instructions tasks --change gifts>, line: 1, message: <prose>, severity: error}
    - {code: open-tasks, file: openspec/changes/gifts/tasks.md, hint: <prose>, line: 2, message: <prose>, severity: error}
  ok: true
  planningHome: {changesDir: <project>/openspec/changes, defaultSchema: behavior-driven, kind: repo, root: <project>}
  root: {path: <project>, source: nearest}
  schemaName: behavior-driven
  seal: none
  sealed: false
  stage: proposed
  tasks: {complete: 0, total: 2}
spec status empty --json (exit 0):
  actionContext:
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
    design: {existingOutputPaths: [], outputPath: design.md, resolvedOutputPath: <project>/openspec/changes/empty/design.md}
    proposal: {existingOutputPaths: [], outputPath: proposal.md, resolvedOutputPath: <project>/openspec/changes/empty/proposal.md}
    specs: {existingOutputPaths: [], outputPath: specs/**/*.md, resolvedOutputPath: <project>/openspec/changes/empty/specs/**/*.md}
    tasks: {existingOutputPaths: [], outputPath: tasks.md, resolvedOutputPath: <project>/openspec/changes/empty/tasks.md}
  artifacts:
    - {id: proposal, outputPath: proposal.md, requires: [], status: ready}
    - {id: specs, missingDeps: [proposal], outputPath: specs/**/*.md, requires: [proposal], status: blocked}
    - {id: design, missingDeps: [proposal], outputPath: design.md, requires: [proposal], status: blocked}
    - {id: tasks, missingDeps: [specs, design], outputPath: tasks.md, requires: [specs, design], status: blocked}
  changeName: empty
  changeRoot: <project>/openspec/changes/empty
  diagnostics: []
  isComplete: false
  isPlanningComplete: false
  next: {action: write, command: spec instructions proposal --change empty, reason: <prose>}
  nextSteps: [<prose | spec instructions proposal --change empty>]
  obstacles:
    - {code: unwritten, file: openspec/changes/empty/proposal.md, hint: <prose | spec instructions proposal --change empty>, line: 1, message: <prose>, severity: error}
    - {code: unwritten, file: openspec/changes/empty/specs/**/*.md, hint: <prose | spec instructions specs --change empty>, line: 1, message: <prose>, severity: error}
    - {code: unwritten, file: openspec/changes/empty/tasks.md, hint: <prose | spec instructions tasks --change empty>, line: 1, message: <prose>, severity: error}
  ok: true
  planningHome: {changesDir: <project>/openspec/changes, defaultSchema: behavior-driven, kind: repo, root: <project>}
  root: {path: <project>, source: nearest}
  schemaName: spec-driven
  seal: none
  sealed: false
  stage: proposed
  tasks: {complete: 0, total: 0}
spec archive empty --abandon --json (exit 0):
  archive:
    archivedAs: <date>-empty
    change: empty
    folder: openspec/changes/archive/<date>-empty
    path: <project>/openspec/changes/archive/<date>-empty
    receipt:
      abandoned: true
      at: <timestamp>
      commit: <commit>
      requirements: {added: 0, modified: 0, removed: 0, renamed: 0}
      skipped: [tests, specs]
    specsUpdated: false
    totals: {added: 0, modified: 0, removed: 0, renamed: 0}
  changes:
    - archivedAs: <date>-empty
      change: empty
      folder: openspec/changes/archive/<date>-empty
      path: <project>/openspec/changes/archive/<date>-empty
      receipt:
        abandoned: true
        at: <timestamp>
        commit: <commit>
        requirements: {added: 0, modified: 0, removed: 0, renamed: 0}
        skipped: [tests, specs]
      specsUpdated: false
      totals: {added: 0, modified: 0, removed: 0, renamed: 0}
  diagnostics: []
  dryRun: false
  files: [openspec/changes/empty/.spec-lock.yaml, openspec/changes/empty]
  ok: true
  root: {path: <project>, source: nearest}
file <project>/shop.code-workspace:
  folders: [{name: <project basename>, path: <project>}]
file <project>/openspec/changes/archive/<date>-empty/.openspec.yaml:
  created: <date>
  goal: Speed
  schema: spec-driven
file <project>/openspec/changes/archive/<date>-empty/.spec-lock.yaml:
  receipt:
    abandoned: true
    at: <timestamp>
    commit: <commit>
    requirements: {added: 0, modified: 0, removed: 0, renamed: 0}
    skipped: [tests, specs]
  version: 1
file <project>/openspec/changes/gifts/.openspec.yaml:
  created: <date>
  schema: behavior-driven
file <project>/openspec/changes/gifts/.spec-lock.yaml:
  bases:
    - capability: basket
      requirement: Total
      text: |
        ### Requirement: Total
        The basket SHALL do as shown.

        #### Scenario: Two items

        ```gherkin
        Given an empty basket
        When 2 items are added
        Then the total is 10
        ```
    - capability: basket
      requirement: Expiry
      text: |
        ### Requirement: Expiry
        The basket SHALL do as shown.

        #### Scenario: Expires
        - **WHEN** Expires is tried
        - **THEN** it expires in 7 days
  version: 1
file <project>/openspec/changes/refactor/.openspec.yaml:
  created: <date>
  quick: Cleanup
  schema: behavior-driven
  skip_specs: true
