spec view --json (exit 0):
  diagnostics: []
  next: {command: spec init, reason: <prose>}
  ok: true
  project: null
spec list --json (exit 1):
  changes: []
  diagnostics: [{code: no-project, file: '', hint: <prose | spec init>, line: 0, message: <prose>, severity: error}]
  ok: false
  root: null
  status: [{code: no_openspec_root, fix: <prose | spec init>, message: <prose>, severity: error, target: openspec.root}]
spec context --json (exit 1):
  diagnostics: [{code: no-project, file: '', hint: <prose | spec init>, line: 0, message: <prose>, severity: error}]
  members: []
  ok: false
  root: null
  status: [{code: no_openspec_root, fix: <prose | spec init>, message: <prose>, severity: error, target: openspec.root}]
spec archive --json (exit 1):
  archive: null
  diagnostics: [{code: no-project, file: '', hint: <prose | spec init>, line: 0, message: <prose>, severity: error}]
  ok: false
  root: {path: <project>, source: nearest}
  status: [{code: no_openspec_root, fix: <prose | spec init>, message: <prose>, severity: error, target: openspec.root}]
spec check --json (exit 1):
  diagnostics: [{code: no-project, file: '', hint: <prose | spec init>, line: 0, message: <prose>, severity: error}]
  ok: false
  status: [{code: no_openspec_root, fix: <prose | spec init>, message: <prose>, severity: error, target: openspec.root}]
spec init --tools claude,codex,cursor,gemini,copilot,opencode --dry-run --json (exit 0):
  chores: [<prose>, <prose | /hooks>]
  diagnostics: []
  dryRun: true
  found: {capabilities: 0, changes: 0, isFirst: true, runners: [], scenarios: {gherkin: 0, running: 0, total: 0}, trial: {commits: 0, refused: 0}}
  handMerging: []
  kept: []
  next: {command: spec propose <change> --add <capability>, reason: <prose>}
  ok: true
  root: {path: <project>, source: nearest}
  tools: [claude, codex, cursor, gemini, copilot, opencode]
  written:
    - openspec/config.yaml
    - openspec/config.schema.json
    - acceptance-tests/step-definitions/README.md
    - acceptance-tests/support/hooks.mjs
    - acceptance-tests/support/pages/README.md
    - acceptance-tests/support/world.mjs
    - .gitignore
    - .claude/commands/spec/adopt.md
    - .claude/commands/spec/apply.md
    - .claude/commands/spec/archive.md
    - .claude/commands/spec/explore.md
    - .claude/commands/spec/link.md
    - .claude/commands/spec/propose.md
    - .claude/commands/spec/verify.md
    - CLAUDE.md
    - .claude/settings.json
    - .agents/skills/spec-adopt/SKILL.md
    - .agents/skills/spec-apply/SKILL.md
    - .agents/skills/spec-archive/SKILL.md
    - .agents/skills/spec-explore/SKILL.md
    - .agents/skills/spec-link/SKILL.md
    - .agents/skills/spec-propose/SKILL.md
    - .agents/skills/spec-verify/SKILL.md
    - AGENTS.md
    - .codex/hooks.json
    - .cursor/commands/spec-adopt.md
    - .cursor/commands/spec-apply.md
    - .cursor/commands/spec-archive.md
    - .cursor/commands/spec-explore.md
    - .cursor/commands/spec-link.md
    - .cursor/commands/spec-propose.md
    - .cursor/commands/spec-verify.md
    - .cursor/hooks.json
    - .gemini/commands/spec/adopt.toml
    - .gemini/commands/spec/apply.toml
    - .gemini/commands/spec/archive.toml
    - .gemini/commands/spec/explore.toml
    - .gemini/commands/spec/link.toml
    - .gemini/commands/spec/propose.toml
    - .gemini/commands/spec/verify.toml
    - GEMINI.md
    - .gemini/settings.json
    - .github/prompts/spec-adopt.prompt.md
    - .github/skills/spec-adopt/SKILL.md
    - .github/prompts/spec-apply.prompt.md
    - .github/skills/spec-apply/SKILL.md
    - .github/prompts/spec-archive.prompt.md
    - .github/skills/spec-archive/SKILL.md
    - .github/prompts/spec-explore.prompt.md
    - .github/skills/spec-explore/SKILL.md
    - .github/prompts/spec-link.prompt.md
    - .github/skills/spec-link/SKILL.md
    - .github/prompts/spec-propose.prompt.md
    - .github/skills/spec-propose/SKILL.md
    - .github/prompts/spec-verify.prompt.md
    - .github/skills/spec-verify/SKILL.md
    - .github/hooks/spec.json
    - .opencode/commands/spec-adopt.md
    - .opencode/commands/spec-apply.md
    - .opencode/commands/spec-archive.md
    - .opencode/commands/spec-explore.md
    - .opencode/commands/spec-link.md
    - .opencode/commands/spec-propose.md
    - .opencode/commands/spec-verify.md
    - .opencode/plugins/spec.js
    - openspec/.spec-hook.cjs
    - .git/hooks/pre-commit
    - .github/workflows/spec.yml
  zones: two
spec init --tools claude --json (exit 0):
  chores: [<prose>]
  diagnostics: []
  dryRun: false
  found: {capabilities: 0, changes: 0, isFirst: true, runners: [], scenarios: {gherkin: 0, running: 0, total: 0}, trial: {commits: 0, refused: 0}}
  handMerging: []
  kept: []
  next: {command: spec propose <change> --add <capability>, reason: <prose>}
  ok: true
  root: {path: <project>, source: nearest}
  tools: [claude]
  written:
    - openspec/config.yaml
    - openspec/config.schema.json
    - acceptance-tests/step-definitions/README.md
    - acceptance-tests/support/hooks.mjs
    - acceptance-tests/support/pages/README.md
    - acceptance-tests/support/world.mjs
    - .gitignore
    - .claude/commands/spec/adopt.md
    - .claude/commands/spec/apply.md
    - .claude/commands/spec/archive.md
    - .claude/commands/spec/explore.md
    - .claude/commands/spec/link.md
    - .claude/commands/spec/propose.md
    - .claude/commands/spec/verify.md
    - CLAUDE.md
    - .claude/settings.json
    - openspec/.spec-hook.cjs
    - .git/hooks/pre-commit
    - .github/workflows/spec.yml
  zones: two
file <project>/openspec/config.yaml:
  guard: {zones: two}
  schema: behavior-driven
  verify: {require_change: true}
file <project>/.claude/settings.json:
  hooks:
    PostToolUse:
      - hooks:
          - {command: 'node -e "up=d=>fs.existsSync(f=path.resolve(d,''openspec/.spec-hook.cjs''))||d==path.dirname(d)?f:up(path.dirname(d));require(up(process.env.CLAUDE_PROJECT_DIR||process.cwd()))" spec hook claude post-edit', timeout: 30, type: command}
        matcher: Edit|Write|MultiEdit|NotebookEdit|Bash|PowerShell
    PreToolUse:
      - hooks:
          - {command: 'node -e "up=d=>fs.existsSync(f=path.resolve(d,''openspec/.spec-hook.cjs''))||d==path.dirname(d)?f:up(path.dirname(d));require(up(process.env.CLAUDE_PROJECT_DIR||process.cwd()))" spec hook claude pre-edit', timeout: 15, type: command}
        matcher: Edit|Write|MultiEdit|NotebookEdit|Bash|PowerShell
    Stop:
      - {hooks: [{command: 'node -e "up=d=>fs.existsSync(f=path.resolve(d,''openspec/.spec-hook.cjs''))||d==path.dirname(d)?f:up(path.dirname(d));require(up(process.env.CLAUDE_PROJECT_DIR||process.cwd()))" spec hook claude stop', timeout: 600, type: command}]}
    SubagentStop:
      - {hooks: [{command: 'node -e "up=d=>fs.existsSync(f=path.resolve(d,''openspec/.spec-hook.cjs''))||d==path.dirname(d)?f:up(path.dirname(d));require(up(process.env.CLAUDE_PROJECT_DIR||process.cwd()))" spec hook claude stop', timeout: 600, type: command}]}
'[initialized] spec init --json (exit 0)':
  chores: []
  diagnostics: []
  dryRun: false
  found: {capabilities: 0, changes: 0, isFirst: false, runners: [], scenarios: {gherkin: 0, running: 0, total: 0}}
  handMerging: []
  kept: [{file: .github/workflows/spec.yml, reason: <prose>}]
  next: {command: spec propose <change> --add <capability>, reason: <prose>}
  ok: true
  root: {path: <project>, source: nearest}
  tools: [claude]
  written: []
  zones: two
'[initialized] spec doctor --json (exit 0)':
  changes: []
  coverage: {measured: 0, notRun: 0, unmeasured: []}
  diagnostics: []
  hooks: [{isLive: true, name: git}, {isLive: true, name: claude}]
  ok: true
  references: []
  root: {healthy: true, path: <project>, source: nearest, status: []}
  runners: []
  status: []
  store: null
'[initialized] spec test --json (exit 1)':
  diagnostics: [{code: empty-suite, file: '', hint: <prose | spec link>, line: 0, message: <prose>, severity: error}]
  leftOut: []
  ok: false
  scenarios: []
  unproved: 0
'[without the hook script] spec doctor --json (exit 1)':
  changes: []
  coverage: {measured: 0, notRun: 0, unmeasured: []}
  diagnostics: [{code: dead-hook, file: openspec/.spec-hook.cjs, hint: <prose | spec init>, line: 1, message: <prose>, severity: error}]
  hooks: [{isLive: false, name: git}, {isLive: false, name: claude}]
  ok: false
  references: []
  root: {healthy: true, path: <project>, source: nearest, status: []}
  runners: []
  status: []
  store: null
