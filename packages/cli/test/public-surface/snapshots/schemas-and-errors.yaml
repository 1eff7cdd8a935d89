'[errors] spec unknown --json (exit 2)':
  diagnostics: [{code: usage, file: '', hint: <prose | spec --help>, line: 0, message: <prose>, severity: error}]
  ok: false
  status: [{code: usage, fix: <prose | spec --help>, message: <prose>, severity: error}]
'[errors] spec check --unknown --json (exit 2)':
  diagnostics: [{code: usage, file: '', hint: <prose | spec check --help>, line: 0, message: <prose>, severity: error}]
  ok: false
  status: [{code: usage, fix: <prose | spec check --help>, message: <prose>, severity: error}]
'[errors] spec check unknown --json (exit 1)':
  diagnostics: [{code: unknown-item, file: '', hint: <prose>, line: 0, message: <prose>, severity: error}]
  ok: false
'[errors] spec show unknown --json (exit 1)':
  diagnostics: [{code: unknown-item, file: '', hint: <prose>, line: 0, message: <prose>, severity: error}]
  ok: false
  status: [{code: unknown-item, fix: <prose>, message: <prose>, severity: error}]
'[errors] spec status unknown --json (exit 1)':
  diagnostics: [{code: unknown-change, file: '', hint: <prose>, line: 0, message: <prose>, severity: error}]
  ok: false
  status: [{code: unknown-change, fix: <prose>, message: <prose>, severity: error}]
'[errors] spec archive unknown --json (exit 1)':
  archive: null
  diagnostics: [{code: unknown-change, file: '', hint: <prose>, line: 0, message: <prose>, severity: error}]
  ok: false
  root: {path: <project>, source: nearest}
  status: [{code: unknown-change, fix: <prose>, message: <prose>, severity: error}]
'[errors] spec commit --json (exit 2)':
  diagnostics: [{code: usage, file: '', line: 0, message: <prose>, severity: error}]
  ok: false
  status: [{code: usage, message: <prose>, severity: error}]
'[errors] spec propose one --json (exit 1)':
  diagnostics: [{code: change-exists, file: '', hint: <prose | spec status one>, line: 0, message: <prose>, severity: error}]
  ok: false
  status: [{code: change-exists, fix: <prose | spec status one>, message: <prose>, severity: error}]
'[errors] spec test --name unknown --json (exit 1)':
  diagnostics: [{code: empty-suite, file: '', line: 0, message: <prose>, severity: error}]
  ok: false
  status: [{code: empty-suite, message: <prose>, severity: error}]
'[errors] spec check --since unknown --json (exit 1)':
  diagnostics: [{code: unknown-revision, file: '', hint: <prose | origin/main>, line: 0, message: <prose>, severity: error}]
  ok: false
'[errors] spec list -C unknown --json (exit 2)':
  diagnostics: [{code: usage, file: '', line: 0, message: <prose>, severity: error}]
  ok: false
  status: [{code: usage, message: <prose>, severity: error}]
'[errors] spec list --store unknown --json (exit 1)':
  changes: []
  diagnostics: [{code: no-registered-stores, file: '', hint: <prose | spec store register <path>>, line: 0, message: <prose>, severity: error}]
  ok: false
  root: null
  status: [{code: no_registered_stores, fix: <prose | spec store register <path>>, message: <prose>, severity: error, target: store.id}]
'[errors] spec schema which unknown --json (exit 1)':
  diagnostics: [{code: unknown-schema, file: '', hint: <prose | spec schemas>, line: 0, message: <prose>, severity: error}]
  ok: false
  status: [{code: unknown-schema, fix: <prose | spec schemas>, message: <prose>, severity: error}]
'[schemas] spec templates --json (exit 0)':
  design: {path: <installation>/packages/schema-behavior-driven/templates/design.md, source: package}
  proposal: {path: <installation>/packages/schema-behavior-driven/templates/proposal.md, source: package}
  specs: {path: <installation>/packages/schema-behavior-driven/templates/spec.md, source: package}
  tasks: {path: <installation>/packages/schema-behavior-driven/templates/tasks.md, source: package}
'[schemas] spec schema fork spec-driven forked --json (exit 0)':
  destination: forked
  destinationPath: <project>/openspec/schemas/forked
  diagnostics: []
  forked: true
  ok: true
  source: spec-driven
  sourceLocation: package
  sourcePath: <installation>/templates/spec-driven
'[schemas] spec schema fork behavior-driven behavior-driven --json (exit 0)':
  destination: behavior-driven
  destinationPath: <project>/openspec/schemas/behavior-driven
  diagnostics: []
  forked: true
  ok: true
  source: behavior-driven
  sourceLocation: package
  sourcePath: <installation>/packages/schema-behavior-driven
'[schemas] spec schema init minimal --artifacts proposal,tasks --default --json (exit 0)':
  artifacts: [proposal, tasks]
  created: true
  diagnostics: []
  ok: true
  path: <project>/openspec/schemas/minimal
  schema: minimal
  setAsDefault: true
'[schemas] spec schemas --json (exit 0)':
  - {artifacts: [proposal, specs, design, tasks], description: <prose>, name: behavior-driven, source: project}
  - {artifacts: [proposal, specs, design, tasks], description: <prose>, name: forked, source: project}
  - {artifacts: [proposal, tasks], description: <prose>, name: minimal, source: project}
  - {artifacts: [proposal, specs, design, tasks], description: <prose>, name: spec-driven, source: package}
'[schemas] spec schema which behavior-driven --json (exit 0)':
  name: behavior-driven
  path: <project>/openspec/schemas/behavior-driven
  shadows: [{path: <installation>/packages/schema-behavior-driven, source: package}]
  source: project
'[schemas] spec schema which --all --json (exit 0)':
  - {name: behavior-driven, path: <project>/openspec/schemas/behavior-driven, shadows: [{path: <installation>/packages/schema-behavior-driven, source: package}], source: project}
  - {name: forked, path: <project>/openspec/schemas/forked, shadows: [], source: project}
  - {name: minimal, path: <project>/openspec/schemas/minimal, shadows: [], source: project}
  - {name: spec-driven, path: <installation>/templates/spec-driven, shadows: [], source: package}
'[schemas] spec schema validate minimal --json (exit 0)':
  diagnostics: []
  issues: []
  name: minimal
  ok: true
  path: <project>/openspec/schemas/minimal
  valid: true
'[schemas] file <project>/openspec/config.yaml':
  schema: minimal
'[schemas] file <project>/openspec/schemas/minimal/schema.yaml':
  apply: {instruction: <prose>, requires: [tasks], tracks: tasks.md}
  artifacts:
    - {description: <prose>, generates: proposal.md, id: proposal, instruction: <prose>, requires: [], template: <prose | proposal.md>}
    - {description: <prose>, generates: tasks.md, id: tasks, instruction: <prose>, requires: [proposal], template: <prose | tasks.md>}
  description: <prose>
  name: minimal
  version: 1
'[schemas] spec schema validate --json (exit 1)':
  diagnostics:
    - {code: invalid-schema, file: openspec/schemas/forked/schema.yaml, hint: <prose | openspec/schemas/forked/templates/tasks.md>, line: 1, message: <prose>, severity: error}
  ok: false
  schemas:
    - {issues: [], name: behavior-driven, path: <project>/openspec/schemas/behavior-driven, valid: true}
    - {issues: [{level: error, line: 1, message: <prose>, path: openspec/schemas/forked/schema.yaml}], name: forked, path: <project>/openspec/schemas/forked, valid: false}
    - {issues: [], name: minimal, path: <project>/openspec/schemas/minimal, valid: true}
  valid: false
'[schemas] spec schema validate forked --json (exit 1)':
  diagnostics:
    - {code: invalid-schema, file: openspec/schemas/forked/schema.yaml, hint: <prose | openspec/schemas/forked/templates/tasks.md>, line: 1, message: <prose>, severity: error}
  issues: [{level: error, line: 1, message: <prose>, path: openspec/schemas/forked/schema.yaml}]
  name: forked
  ok: false
  path: <project>/openspec/schemas/forked
  valid: false
