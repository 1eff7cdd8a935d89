import { describe, expect, test } from 'vitest';
import { createBranchedShop, formatPriceScenario, TWO_ZONES } from '../../../../test/support/branched-shop.ts';
import { Sandbox } from '../../../../test/support/sandbox.ts';
import {
  CODE,
  CONFIG,
  createChangeFiles,
  createProseProject,
  DISCOUNT,
  FULL_PRICE,
  formatDelta,
  formatProseScenario,
  formatPurchaseSteps,
  formatRequirement,
  formatScenario,
  formatSpec,
  SPEC,
  STEPS,
  TOTAL,
  WITH_DISCOUNT,
} from '../../../../test/support/shop.ts';

const DISCOUNT_DELTA = formatDelta('ADDED', DISCOUNT);
const STARTED_TASKS = { tasks: '- [x] One\n- [ ] Two\n' };
const REQUIRE_CHANGE = 'verify:\n  require_change: true\n';
const PROSE_SPEC = formatSpec(formatRequirement('Total', formatProseScenario('Any')));

const listErrorCodes = ({ diagnostics }) =>
  diagnostics.flatMap(({ severity, code }) => (severity === 'error' ? code : []));

function createProseRepository(files) {
  const sandbox = createProseProject(PROSE_SPEC, files);
  sandbox.commit();
  sandbox.runGit('branch', '-M', 'main');
  return sandbox;
}

describe('the range', () => {
  test('covers the commits after the merge base with the default branch, and the uncommitted work', async () => {
    const sandbox = await createBranchedShop();
    await sandbox.propose('discount', DISCOUNT_DELTA, STARTED_TASKS);
    await sandbox.on('main', async () => sandbox.append(CODE).commit());
    expect(await sandbox.runJson('verify')).toMatchObject({ ok: true, since: 'main', notRun: ['discount'] });
    await sandbox.append(CODE).expectFailure('verify', 'Ten items are cheaper', 'Next: spec apply discount');
    await sandbox.write({ [CODE]: WITH_DISCOUNT }).expectSuccess('verify', 'Next: spec archive discount');
  });

  test('does not run a waiting proposal that it only reformats', async () => {
    const sandbox = await createBranchedShop();
    await sandbox.propose('discount', DISCOUNT_DELTA, { tasks: '* [ ] One\n' });
    sandbox.runGit('branch', '-f', 'main');
    const tasksFile = 'openspec/changes/discount/tasks.md';
    sandbox.replace(tasksFile, '* [', '- [').replace(CODE, ';', '');
    const output = await sandbox.expectSuccess('verify --format github', 'run "spec verify <change>"');
    expect(output).not.toContain('Next:');
    await sandbox.replace(tasksFile, '[ ]', '[x]').expectFailure('verify', 'Ten items are cheaper');
  });

  test('starts at origin/HEAD, then at main or master, then at HEAD', async () => {
    const sandbox = createProseRepository();
    const getSince = async () => (await sandbox.runJson('verify')).since;
    expect(await getSince()).toBe('main');
    sandbox.runGit('branch', '-M', 'trunk');
    expect(await getSince()).toBe('HEAD');
    sandbox.runGit('branch', 'master');
    expect(await getSince()).toBe('master');
    sandbox.runGit('update-ref', 'refs/remotes/origin/trunk', 'HEAD');
    sandbox.runGit('symbolic-ref', 'refs/remotes/origin/HEAD', 'refs/remotes/origin/trunk');
    expect(await getSince()).toBe('origin/trunk');
    await sandbox.expectFailure('verify --since unknown', 'Unknown git revision');
  });

  test('is absent outside git and before the first commit', async () => {
    const sandbox = new Sandbox().write({ [CONFIG]: 'schema: spec-driven\n', [SPEC]: PROSE_SPEC });
    await sandbox.expectSuccess('verify', 'The project passes');
    sandbox.runGit('init', '-q');
    await sandbox.expectSuccess('verify', 'The project passes');
  });

  test('has only the uncommitted work in a shallow clone, with a warning', async () => {
    const origin = createProseRepository();
    origin.runGit('checkout', '-qb', 'work');
    origin.write({ [CODE]: FULL_PRICE }).commit();
    const clone = new Sandbox();
    clone.runGit('clone', '-q', '--depth=1', '--no-local', '--no-single-branch', origin.root, '.');
    clone.runGit('remote', 'set-head', 'origin', 'main');
    await clone.expectSuccess('verify', 'shallow-clone', 'after HEAD');
  });
});

describe('the gate', () => {
  test('reports the checks, the zones, the replay, the suite and acceptance.checks together', async () => {
    const sandbox = await createBranchedShop({
      config: `${TWO_ZONES}acceptance:\n  checks:\n    - [node, -e, 'process.exit(3)']\n`,
    });
    sandbox.replace(SPEC, 'is 10', 'is 11').append(CODE).commit();
    const result = await sandbox.runJson('verify');
    expect(listErrorCodes(result)).toEqual(expect.arrayContaining(['feature-stale', 'mixed-zones', 'check-failed']));
    expect(result.diagnostics).toContainEqual(expect.objectContaining({ severity: 'error', file: SPEC }));
    expect(result.scenarios).toMatchObject([{ name: 'Two items', status: 'failed' }]);
    const output = await sandbox.expectFailure('verify --squashed --format github');
    expect(output).toMatch(/^::error file=.*title=red-suite::"Two items"/m);
    expect(output).not.toContain('mixed-zones');
  });

  test('rejects an emptied Then, as archive and sync do', async () => {
    const sandbox = await createBranchedShop();
    await sandbox.propose('refactor', undefined, { metadata: 'skip_specs: true\n' });
    sandbox.replace(STEPS, 'assert.equal(', 'void (').replace(CODE, '* 5', '* 6').commit();
    for (const commandLine of ['verify', 'archive refactor', 'sync refactor'])
      await sandbox.expectFailure(commandLine, 'Two items', 'vacuous');
  });

  test('accepts a named removal whose feature files are not extracted, as archive does', async () => {
    const sandbox = await createBranchedShop({ spec: formatSpec(TOTAL, DISCOUNT) });
    sandbox.write(createChangeFiles('drop', formatDelta('REMOVED', '### Requirement: Discount\n**Reason**: Gone.\n')));
    await sandbox.expectSuccess('verify drop', 'Next: spec archive drop');
  });

  test('rejects a named change that lacks a required approval, as archive does', async () => {
    const sandbox = createProseRepository({ [CONFIG]: 'schema: spec-driven\napproval: required\n' });
    sandbox.write(createChangeFiles('more', formatDelta('ADDED', formatRequirement('More', formatProseScenario('M')))));
    expect(listErrorCodes(await sandbox.runJson('verify more'))).toEqual(['not-approved']);
  });
});

describe('verify.require_change', () => {
  test('fails a range that edits application code without a change, by the setting of the base revision', async () => {
    const sandbox = createProseRepository({ [CONFIG]: `schema: spec-driven\n${REQUIRE_CHANGE}` });
    sandbox.runGit('checkout', '-qb', 'work');
    await sandbox
      .write({ 'README.md': '# Shop\n', AUTHORS: '', 'LICENSE-MIT': '', 'test/basket.test.mjs': '' })
      .expectSuccess('verify');
    sandbox.write({ [CODE]: FULL_PRICE, [CONFIG]: 'schema: spec-driven\n' });
    await sandbox.expectFailure('verify', 'no-change', CODE);
    await sandbox.expectSuccess('propose refactor --no-specs --quick Cleanup');
    await sandbox.expectSuccess('verify');
    await sandbox.expectSuccess('archive refactor');
    await sandbox.expectSuccess('verify');
  });

  test('accepts reformatted code, but no edit with the same characters', async () => {
    const files = { [CODE]: "f('a', x => x)\ng()\n", 'src/a.py': "f('a')\n", 'src/a.txt': 'a\n' };
    const sandbox = createProseRepository({ [CONFIG]: `schema: spec-driven\n${REQUIRE_CHANGE}`, ...files });
    sandbox.write({ [CODE]: 'f(\n  "a",\n  (x) => x,\n);\ng();\n', 'src/a.py': 'f( "a" )\n' });
    await sandbox.expectSuccess('verify');
    sandbox.write({ [CODE]: "g()\nf('a', x => x)\n", 'src/a.txt': 'a \n' });
    await sandbox.expectFailure('verify', `(src/a.txt, ${CODE})`);
  });

  test('names the change that the code may implement, and then its open tasks', async () => {
    const sandbox = await createBranchedShop({ config: TWO_ZONES + REQUIRE_CHANGE });
    await sandbox.propose('discount', DISCOUNT_DELTA, { tasks: '- [ ] One\n- [ ] Two\n' });
    const tasksFile = 'openspec/changes/discount/tasks.md';
    await sandbox.write({ [CODE]: WITH_DISCOUNT }).expectFailure('verify', `tick a task in ${tasksFile}`);
    sandbox.runGit('branch', '-f', 'main');
    await sandbox.expectFailure('verify', `tick a task in ${tasksFile}`);
    await sandbox.write({ [tasksFile]: STARTED_TASKS.tasks }).expectSuccess('verify', 'after its open tasks are done');
  });

  test('is off by default, and init turns it on only in a new project', async () => {
    const existingProject = createProseRepository();
    existingProject.remove(CONFIG);
    await existingProject.write({ [CODE]: FULL_PRICE }).expectSuccess('init --tools none --no-hooks');
    expect(existingProject.read(CONFIG)).not.toContain('verify:');
    await existingProject.expectSuccess('verify');
    const newProject = new Sandbox();
    await newProject.expectSuccess('init --tools none --no-hooks');
    expect(newProject.read(CONFIG)).toContain('require_change: true');
  });

  test('applies in a monorepo only to the project that contains the code', async () => {
    const files = ['api', 'web'].flatMap((name) => [
      [`${name}/${CONFIG}`, `schema: spec-driven\n${REQUIRE_CHANGE}`],
      [`${name}/${SPEC}`, PROSE_SPEC],
    ]);
    const sandbox = Sandbox.create(Object.fromEntries(files));
    sandbox.commit();
    const { projects, diagnostics } = await sandbox.write({ [`web/${CODE}`]: FULL_PRICE }).runJson('verify');
    expect(projects).toMatchObject([
      { project: 'api', ok: true },
      { project: 'web', ok: false, next: { command: 'spec -C web verify' } },
    ]);
    expect(diagnostics).toMatchObject([{ code: 'no-change', file: `web/${CODE}` }]);
  });
});

describe('a scenario that a started change on main supersedes', () => {
  async function createShopWithProposal(delta) {
    const sandbox = await createBranchedShop();
    await sandbox.propose('proposal', delta, STARTED_TASKS);
    sandbox.runGit('branch', '-f', 'main');
    await sandbox.propose('other', formatDelta('ADDED', formatRequirement('One', formatPriceScenario(1))));
    return sandbox;
  }
  const formatCode = (total) => `export const total = (count) => (count === 2 ? ${total} : count * 5);\n`;
  const repriceDelta = formatDelta(
    'MODIFIED',
    formatRequirement(
      'Total',
      formatScenario('Two items', formatPurchaseSteps(2, 8)),
      formatScenario('Not built yet', formatPurchaseSteps(3, 12)),
    ),
  );

  test.each([
    ['its current wording', 10, 0],
    ['the new wording', 8, 0],
    ['neither wording', 9, 1],
  ])('passes in %s', async (_, total, exitCode) => {
    const sandbox = (await createShopWithProposal(repriceDelta)).write({ [CODE]: formatCode(total) });
    for (const commandLine of ['verify', 'archive other']) await sandbox.expectExitCode(exitCode, commandLine);
  });

  test('is replaced in the combined results of shards', async () => {
    const sandbox = (await createShopWithProposal(repriceDelta)).write({ [CODE]: formatCode(8) });
    const results = new Sandbox();
    for (const shard of [1, 2])
      results.write({ [`${shard}.json`]: await sandbox.expectSuccess(`test --since main --shard ${shard}/2 --json`) });
    const files = ['1.json', '2.json'].map((file) => results.resolvePath(file));
    await sandbox.expectSuccess(['test', '--since', 'main', '--results', ...files], '2 passed');
  });

  test('must still pass if the change removes it, until a range implements that change', async () => {
    const delta = formatDelta('REMOVED', '### Requirement: Total\n**Reason**: Gone.\n');
    const sandbox = await createShopWithProposal(delta);
    await sandbox.write({ [CODE]: formatCode(9) }).expectFailure('archive other', 'Two items');
    await sandbox.append('openspec/changes/proposal/tasks.md', '- [x] Three\n').expectSuccess('archive other');
  });
});
