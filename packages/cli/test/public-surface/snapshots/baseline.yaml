spec check --format github (exit 1):
  stdout: [features/specs/basket.feature, openspec/changes/broken/specs/basket/spec.md, openspec/specs/basket/spec.md, spec extract]
spec check --json (exit 1):
  diagnostics:
    - {code: vague-outcome, file: openspec/specs/basket/spec.md, hint: <prose>, line: 27, message: <prose>, severity: warning}
    - {code: missing-scenario, file: openspec/specs/basket/spec.md, hint: <prose>, line: 19, message: <prose>, severity: warning}
    - {code: feature-missing, file: openspec/specs/basket/spec.md, hint: <prose | spec extract>, line: 11, message: <prose | features/specs/basket.feature>, severity: error}
    - {code: missing-target, file: openspec/changes/broken/specs/basket/spec.md, hint: <prose>, line: 3, message: <prose>, severity: error}
  ok: false
spec check --format sarif --json (exit 1):
  $schema: https://json.schemastore.org/sarif-2.1.0.json
  runs:
    - columnKind: utf16CodeUnits
      results:
        - {level: warning, locations: [{physicalLocation: {artifactLocation: {uri: openspec/specs/basket/spec.md}, region: {endColumn: 30, endLine: 27, startColumn: 12, startLine: 27}}}], message: {text: <prose>}, ruleId: vague-outcome}
        - {level: warning, locations: [{physicalLocation: {artifactLocation: {uri: openspec/specs/basket/spec.md}, region: {endColumn: 23, endLine: 19, startColumn: 18, startLine: 19}}}], message: {text: <prose>}, ruleId: missing-scenario}
        - {level: error, locations: [{physicalLocation: {artifactLocation: {uri: openspec/specs/basket/spec.md}, region: {endColumn: 25, endLine: 11, startColumn: 16, startLine: 11}}}], message: {text: <prose | features/specs/basket.feature | spec extract>}, ruleId: feature-missing}
        - {level: error, locations: [{physicalLocation: {artifactLocation: {uri: openspec/changes/broken/specs/basket/spec.md}, region: {endColumn: 25, endLine: 3, startColumn: 18, startLine: 3}}}], message: {text: <prose>}, ruleId: missing-target}
      tool:
        driver:
          name: specsource
          rules:
            - {fullDescription: {text: <prose>}, help: {text: <prose>}, id: vague-outcome, shortDescription: {text: <prose>}}
            - {fullDescription: {text: <prose>}, help: {text: <prose>}, id: missing-scenario, shortDescription: {text: <prose>}}
            - {fullDescription: {text: <prose>}, help: {text: <prose>}, id: feature-missing, shortDescription: {text: <prose>}}
            - {fullDescription: {text: <prose>}, help: {text: <prose>}, id: missing-target, shortDescription: {text: <prose>}}
          version: <version>
  version: 2.1.0
spec validate --all --json (exit 1):
  diagnostics:
    - {code: vague-outcome, file: openspec/specs/basket/spec.md, hint: <prose>, line: 27, message: <prose>, severity: warning}
    - {code: missing-scenario, file: openspec/specs/basket/spec.md, hint: <prose>, line: 19, message: <prose>, severity: warning}
    - {code: feature-missing, file: openspec/specs/basket/spec.md, hint: <prose | spec extract>, line: 11, message: <prose | features/specs/basket.feature>, severity: error}
    - {code: missing-target, file: openspec/changes/broken/specs/basket/spec.md, hint: <prose>, line: 3, message: <prose>, severity: error}
  items:
    - durationMs: <duration>
      id: basket
      issues:
        - {code: vague-outcome, level: WARNING, line: 27, message: <prose>, path: openspec/specs/basket/spec.md}
        - {code: missing-scenario, level: WARNING, line: 19, message: <prose>, path: openspec/specs/basket/spec.md}
        - {code: feature-missing, level: ERROR, line: 11, message: <prose | features/specs/basket.feature>, path: openspec/specs/basket/spec.md}
      type: spec
      valid: false
    - {durationMs: <duration>, id: broken, issues: [{code: missing-target, level: ERROR, line: 3, message: <prose>, path: openspec/changes/broken/specs/basket/spec.md}], type: change, valid: false}
  ok: false
  root: {path: <project>, source: nearest}
  summary: {byType: {change: {failed: 1, items: 1, passed: 0}, spec: {failed: 1, items: 1, passed: 0}}, totals: {failed: 2, items: 2, passed: 0}}
  version: '1.0'
spec view --json (exit 0):
  capabilities: 1
  changes: [{name: broken, stage: finished, tasks: {complete: 1, total: 1}}]
  counts: {failing: 0, manual: 0, prose: 1, proved: 0, stale: 0, superseded: 0, total: 2, unrun: 1}
  diagnostics:
    - {code: missing-target, file: openspec/changes/broken/specs/basket/spec.md, hint: <prose>, line: 3, message: <prose>, severity: error}
  next: {command: spec check, reason: <prose>}
  ok: true
  project: <project basename>
  requirements: 3
  root: {path: <project>, source: nearest}
spec init --tools claude --no-hooks --json (exit 0):
  baseline: {changes: [broken], errors: 1, warnings: 2}
  chores: [<prose>]
  diagnostics: []
  dryRun: false
  found:
    capabilities: 1
    changes: 1
    isFirst: true
    runners: [node]
    scenarios: {gherkin: 1, running: 1, total: 3}
    trial: {commits: 0, refused: 0}
  handMerging: [.claude/commands/opsx/archive.md]
  kept: []
  next: {command: spec test, reason: <prose>}
  ok: true
  root: {path: <project>, source: nearest}
  tools: [claude]
  written:
    - openspec/config.yaml
    - openspec/config.schema.json
    - .gitignore
    - .claude/commands/spec/adopt.md
    - .claude/commands/spec/apply.md
    - .claude/commands/spec/archive.md
    - .claude/commands/spec/explore.md
    - .claude/commands/spec/link.md
    - .claude/commands/spec/propose.md
    - .claude/commands/spec/verify.md
    - CLAUDE.md
    - .github/workflows/spec.yml
    - openspec/baseline.yaml
    - features/specs/basket.feature
  zones: two
file <project>/openspec/baseline.yaml:
  findings:
    openspec/changes/broken/specs/basket/spec.md: [{about: Requirement Unknown / basket, code: missing-target}]
    openspec/specs/basket/spec.md: [{about: Requirement Empty, code: missing-scenario}, {about: THEN it works correctly, code: vague-outcome}]
  version: 1
file <project>/openspec/config.yaml:
  acceptance: {runners: {node: {use: node}}}
  guard: {zones: two}
  schema: spec-driven
'[with a baseline] spec check --json (exit 0)':
  baseline: {errors: 1, mended: 1, warnings: 1}
  diagnostics: []
  ok: true
'[with a baseline] spec check broken --json (exit 1)':
  diagnostics:
    - {code: missing-target, file: openspec/changes/broken/specs/basket/spec.md, hint: <prose>, line: 3, message: <prose>, severity: error}
  ok: false
'[with a new error] spec check --json (exit 1)':
  baseline: {errors: 0, mended: 3, warnings: 0}
  diagnostics: [{code: gherkin-syntax, file: openspec/specs/basket/spec.md, hint: <prose>, line: 14, message: <prose>, severity: error}]
  ok: false
'[with a new error] spec extract --json (exit 1)':
  diagnostics: [{code: gherkin-syntax, file: openspec/specs/basket/spec.md, hint: <prose>, line: 14, message: <prose>, severity: error}]
  ok: false
  removed: []
  written: []
'[with a new error] spec doctor --json (exit 0)':
  changes: [{command: spec check broken, name: broken, reason: <prose>, state: broken}]
  coverage: {measured: 0, notRun: 1, unmeasured: []}
  diagnostics:
    - {code: merges-by-hand, file: .claude/commands/opsx/archive.md, hint: <prose | spec init --replace-openspec>, line: 1, message: <prose>, severity: warning}
  hooks: []
  ok: true
  references: []
  root: {healthy: true, path: <project>, source: nearest, status: []}
  runners: [{name: cucumber-js, starts: true}, {name: node, starts: true}]
  status: []
  store: null
'[with a new error] spec check --baseline --json (exit 0)':
  baseline: {errors: 1, mended: 0, warnings: 0}
  diagnostics: []
  ok: true
'[with a new error] file <project>/openspec/baseline.yaml':
  findings: {openspec/specs/basket/spec.md: [{about: Gvien an empty basket, code: gherkin-syntax}]}
  version: 1
