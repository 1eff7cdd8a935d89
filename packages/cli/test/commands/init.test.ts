import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { REPOSITORY, Sandbox } from '../../../../test/support/sandbox.ts';
import { CONFIG, formatProseScenario, formatRequirement, formatSpec, SPEC } from '../../../../test/support/shop.ts';

const PROPOSE_PROMPT = '.claude/commands/spec/propose.md';

test('a new project passes check and test and has short prompts, and init is idempotent', async () => {
  const sandbox = Sandbox.create({});
  await sandbox.expectSuccess('init --tools all');
  const initialFiles = sandbox.readAllFiles();
  await sandbox.expectSuccess('check --strict');
  await sandbox.expectSuccess('test --allow-empty');
  await sandbox.expectSuccess('init --tools all', 'up to date');
  expect(sandbox.readAllFiles()).toEqual(initialFiles);
  const prompts = Object.entries(initialFiles).filter(([file]) => /spec[-/]propose/.test(file));
  // Several agents share .agents/skills, and Copilot has two locations.
  expect(prompts).toHaveLength(75);
  for (const [file, text] of Object.entries(initialFiles).filter(([name]) => /command|prompt|skills/.test(name)))
    expect(Buffer.byteLength(text), file).toBeLessThan(2000);
  expect(initialFiles['.gemini/commands/spec/apply.toml']).toContain('{{args}}');
  expect(initialFiles['.cursor/commands/spec-propose.md']).toContain('/spec-apply');
});

test("detects the agents from the project's files", async () => {
  expect(
    (await Sandbox.create({ '.cursor/rules/a.md': '', 'GEMINI.md': '', 'AGENTS.md': '' }).runJson('init')).tools,
  ).toEqual(['cursor', 'gemini']);
  expect((await Sandbox.create({ 'AGENTS.md': '' }).runJson('init')).tools).toEqual(['agents']);
  await Sandbox.create({}).expectExitCode(2, 'init --tools clade', '"claude"');
});

test("preserves the user's text, settings and edits", async () => {
  const settings =
    '{\n\t// mine\n\t"hooks": { "Stop": [{ "hooks": [{ "type": "command", "command": "say done" }] }] }\n}\n';
  const sandbox = Sandbox.create({ 'CLAUDE.md': '# Mine\r\n', '.claude/settings.json': settings });
  await sandbox.expectSuccess('init');
  expect(sandbox.read('CLAUDE.md')).toMatch(/^# Mine\r\n\r\n<!-- spec:start[\s\S]*never share a commit/);
  expect(sandbox.read('.claude/settings.json')).toMatch(/\/\/ mine[\s\S]*say done[\s\S]*hook claude stop/);
  sandbox
    .replace(PROPOSE_PROMPT, 'Propose this', 'Suggest this')
    .replace('CLAUDE.md', 'Work is done', 'It is done')
    .replace('.claude/settings.json', '600', '60')
    .append('acceptance-tests/support/world.mjs')
    .append(CONFIG);
  const editedFiles = sandbox.readAllFiles();
  await sandbox.expectSuccess('init', `kept ${PROPOSE_PROMPT}`);
  expect(sandbox.readAllFiles()).toEqual(editedFiles);
});

test('leaves a settings file with invalid JSON unchanged, and warns', async () => {
  const sandbox = Sandbox.create({ '.claude/settings.json': '{ broken' });
  await sandbox.expectSuccess('init', '.claude/settings.json:1 warning');
  expect(sandbox.read('.claude/settings.json')).toBe('{ broken');
});

test('--no-hooks installs no hook', async () => {
  const sandbox = Sandbox.create({});
  await sandbox.expectSuccess('init --no-hooks');
  expect(['.claude/settings.json', '.git/hooks/pre-commit', PROPOSE_PROMPT].map(sandbox.has)).toEqual([
    false,
    false,
    true,
  ]);
});

test('the workflow runs in the project directory', async () => {
  const repository = Sandbox.create({ 'app/package.json': '{}' });
  await repository.expectSuccess('-C app init');
  const { defaults, steps } = parse(repository.read('.github/workflows/spec-app.yml')).jobs.spec;
  expect(defaults.run['working-directory']).toBe('app');
  expect(steps.find(({ name }) => name === 'Verify').run).toContain('--squashed');
});

test('an OpenSpec project keeps its schema', async () => {
  const sandbox = Sandbox.create({ [SPEC]: formatSpec(formatRequirement('Total', formatProseScenario('Any'))) });
  await sandbox.expectSuccess('init');
  expect(parse(sandbox.read(CONFIG)).schema).toBe('spec-driven');
});

test('the config references a JSON Schema with the config keys and the lint rules', async () => {
  const sandbox = Sandbox.create({});
  await sandbox.expectSuccess('init --stack python');
  const { properties, required } = JSON.parse(
    sandbox.read(`openspec/${/\$schema=(.*)/.exec(sandbox.read(CONFIG))[1]}`),
  );
  expect([
    required,
    Object.keys(properties.acceptance.properties),
    'contradiction' in properties.lint.properties,
  ]).toEqual([undefined, expect.arrayContaining(['bullets', 'cases']), true]);
  expect([parse(sandbox.read(CONFIG)).stack, sandbox.has('acceptance-tests/support/environment.py')]).toEqual([
    'python',
    true,
  ]);
});

test('supports every OpenSpec agent, with the same id and command path', async () => {
  const { AI_TOOLS } = await import(`${REPOSITORY}/node_modules/@fission-ai/openspec/dist/core/config.js`);
  const { CommandAdapterRegistry } = await import(
    `${REPOSITORY}/node_modules/@fission-ai/openspec/dist/core/command-generation/registry.js`
  );
  expect(AI_TOOLS).toHaveLength(87);
  const sandbox = Sandbox.create({});
  for (const { value, skillsDir, globalSkillsDir } of AI_TOOLS) {
    const openSpecPath = CommandAdapterRegistry.get(value)
      ?.getFilePath('apply')
      .replaceAll('\\', '/')
      .replace('opsx', 'spec');
    expect((await sandbox.runJson(`init --dry-run --no-hooks --tools ${value}`)).written, value).toContain(
      openSpecPath ?? `${skillsDir ?? globalSkillsDir}/skills/spec-apply/SKILL.md`,
    );
  }
  expect((await sandbox.runJson('init --tools windsurf,GitHub-Copilot')).tools).toEqual(['copilot', 'devin']);
});
