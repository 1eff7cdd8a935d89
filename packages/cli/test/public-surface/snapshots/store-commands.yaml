spec store setup team --path <home>/team --remote https://example.com/team.git --json (exit 0):
  created_files:
    - openspec/
    - openspec/specs/
    - openspec/changes/
    - openspec/changes/archive/
    - openspec/config.yaml
    - openspec/specs/.gitkeep
    - openspec/changes/archive/.gitkeep
    - .openspec-store/store.yaml
  diagnostics: []
  git: {committed: true, initialized: true, is_repository: true}
  ok: true
  registry: {already_registered: false, path: <home>/data/openspec/stores/registry.yaml, registered: true}
  status: []
  store: {id: team, metadata_path: <home>/team/.openspec-store/store.yaml, root: <home>/team}
spec context --json (exit 0):
  diagnostics:
    - {code: reference-unresolved, file: openspec/config.yaml, hint: <prose | spec store register <path>>, line: 2, message: <prose>, severity: warning}
  members:
    - {fetch: spec show <spec-id> --type spec --store team, id: team, path: <home>/team, role: referenced_store, status: []}
    - {id: unknown, role: referenced_store, status: [{code: reference_unresolved, fix: <prose | spec store register <path>>, message: <prose>, severity: warning, target: references}]}
  ok: true
  root: {path: <project>, role: openspec_root, source: nearest}
  status: []
spec doctor --json (exit 0):
  changes: []
  coverage: {measured: 0, notRun: 1, unmeasured: []}
  diagnostics:
    - {code: reference-unresolved, file: openspec/config.yaml, hint: <prose | spec store register <path>>, line: 2, message: <prose>, severity: warning}
  hooks: []
  ok: true
  references:
    - {root: <home>/team, status: [], store_id: team}
    - {status: [{code: reference_unresolved, fix: <prose | spec store register <path>>, message: <prose>, severity: warning, target: references}], store_id: unknown}
  root: {healthy: true, path: <project>, source: nearest, status: []}
  runners: [{name: cucumber-js, starts: true}]
  status: []
  store: null
spec propose gifts --quick Gifts --add gifts --json (exit 0):
  brief: <prose | openspec/changes/gifts | openspec/changes/gifts/specs/gifts/spec.md | spec apply gifts | spec show <spec-id> --type spec --store team | spec store register <path> | specs/<capability>/spec.md>
  change: gifts
  diagnostics: []
  files: [openspec/changes/gifts/.openspec.yaml, openspec/changes/gifts/specs/gifts/spec.md]
  ok: true
  schema: spec-driven
spec instructions archive --json (exit 0):
  changeName: gifts
  diagnostics: []
  ok: true
  root: {path: <project>, source: nearest}
spec store register --id local --json (exit 1):
  diagnostics:
    - {code: store-register-identity-confirmation-required, file: '', hint: <prose | .openspec-store/store.yaml>, line: 0, message: <prose>, severity: error}
  ok: false
  status:
    - {code: store_register_identity_confirmation_required, fix: <prose | .openspec-store/store.yaml>, message: <prose>, severity: error, target: store.metadata}
spec store register --id local --yes --json (exit 0):
  created_files: [.openspec-store/store.yaml]
  diagnostics: []
  git: {committed: false, initialized: false, is_repository: true}
  ok: true
  registry: {already_registered: false, path: <home>/data/openspec/stores/registry.yaml, registered: true}
  status: []
  store: {id: local, metadata_path: <project>/.openspec-store/store.yaml, root: <project>}
spec store list --json (exit 0):
  diagnostics: []
  ok: true
  status: []
  stores: [{id: local, root: <project>}, {id: team, root: <home>/team}]
spec store doctor --json (exit 0):
  diagnostics: []
  ok: true
  status: []
  stores:
    - git: {has_commits: true, has_remote: false, has_uncommitted_changes: true, is_repository: true, origin_url: null}
      id: local
      metadata: {id: local, present: true, remote: null, valid: true}
      metadata_path: <project>/.openspec-store/store.yaml
      openspec_root:
        archive: {present: false}
        changes: {present: true}
        config: {path: openspec/config.yaml, present: true}
        healthy: true
        present: true
        specs: {present: true}
        status: []
      root: <project>
      status: []
    - git: {has_commits: true, has_remote: false, has_uncommitted_changes: true, is_repository: true, origin_url: null}
      id: team
      metadata: {id: team, present: true, remote: https://example.com/team.git, valid: true}
      metadata_path: <home>/team/.openspec-store/store.yaml
      openspec_root:
        archive: {present: true}
        changes: {present: true}
        config: {path: openspec/config.yaml, present: true}
        healthy: true
        present: true
        specs: {present: true}
        status: []
      root: <home>/team
      status: []
spec -C <service> init --store team --tools none --no-hooks --json (exit 0):
  chores: [<prose | owner/name>, <prose>]
  diagnostics: []
  dryRun: false
  found: {capabilities: 1, changes: 0, isFirst: true, runners: [], scenarios: {gherkin: 1, running: 1, total: 1}, trial: {commits: 0, refused: 0}}
  handMerging: []
  kept: []
  next: {command: spec test, reason: <prose>}
  ok: true
  root: {path: <service>, source: nearest}
  tools: []
  written:
    - openspec/config.yaml
    - openspec/config.schema.json
    - acceptance-tests/step-definitions/README.md
    - acceptance-tests/support/hooks.mjs
    - acceptance-tests/support/pages/README.md
    - acceptance-tests/support/world.mjs
    - .gitignore
    - .github/workflows/spec.yml
  zones: two
file <home>/data/openspec/stores/registry.yaml:
  stores: {local: {backend: {local_path: <project>, type: git}}, team: {backend: {local_path: <home>/team, type: git}}}
  version: 1
file <home>/team/.openspec-store/store.yaml:
  id: team
  remote: https://example.com/team.git
  version: 1
file <home>/team/openspec/config.yaml:
  schema: spec-driven
file <project>/.openspec-store/store.yaml:
  id: local
  version: 1
file <service>/openspec/config.yaml:
  guard: {zones: two}
  name: <service basename>
  store: team
spec store doctor team --json (exit 1):
  diagnostics:
    - {code: store-root-missing, file: '', hint: <prose | spec store register <path> | spec store unregister team>, line: 0, message: <prose | <home>/team>, severity: error}
  ok: false
  status: []
  stores:
    - git: {has_commits: null, has_remote: null, has_uncommitted_changes: null, is_repository: null, origin_url: null}
      id: team
      metadata: {present: null, remote: null, valid: null}
      metadata_path: <home>/team/.openspec-store/store.yaml
      openspec_root:
        archive: {present: null}
        changes: {present: null}
        config: {present: null}
        healthy: false
        present: null
        specs: {present: null}
        status: [{code: openspec_root_missing, fix: <prose>, message: <prose>, severity: error, target: openspec.root}]
      root: <home>/team
      status:
        - {code: store_root_missing, fix: <prose | spec store register <path> | spec store unregister team>, message: <prose | <home>/team>, severity: error, target: store.root}
spec -C <service> list --json (exit 1):
  changes: []
  diagnostics:
    - {code: store-identity-mismatch, file: openspec/config.yaml, hint: <prose | spec store register <path> | spec store unregister team>, line: 2, message: <prose | <home>/team | <service>/openspec/config.yaml>, severity: error}
  ok: false
  root: null
  status:
    - {code: store_identity_mismatch, fix: <prose | spec store register <path> | spec store unregister team>, message: <prose | <home>/team | <service>/openspec/config.yaml>, severity: error, target: store.metadata}
spec store unregister team --json (exit 0):
  diagnostics: []
  files: {deleted: false, deleted_path: null, left_on_disk: <home>/team}
  ok: true
  registry: {path: <home>/data/openspec/stores/registry.yaml, removed: true}
  status: []
  store: {id: team, metadata_path: <home>/team/.openspec-store/store.yaml, root: <home>/team}
spec store unregister unknown --json (exit 1):
  diagnostics: [{code: store-not-found, file: '', hint: <prose | spec store list>, line: 0, message: <prose>, severity: error}]
  ok: false
  status: [{code: store_not_found, fix: <prose | spec store list>, message: <prose>, severity: error, target: store.id}]
