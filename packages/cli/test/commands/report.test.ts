import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createTempDirectory, Sandbox } from '../../../../test/support/sandbox.ts';
import {
  CODE,
  CONFIG,
  createChangeFiles,
  createProseProject,
  createShop,
  createShopWithChange,
  DISCOUNT,
  formatDelta,
  formatProseScenario,
  formatPurchaseSteps,
  formatRequirement,
  formatScenario,
  formatSpec,
  getDeltaPath,
  SPEC,
  STEPS,
  TOTAL,
  WITH_DISCOUNT,
} from '../../../../test/support/shop.ts';

const REPORT_FILE = 'spec-report.html';
const HIGHER_PRICE = 'export const total = (count) => count * 6;\n';

const getScenarioStates = async (sandbox, commandLine = 'report') =>
  Object.fromEntries(
    (await sandbox.runJson(commandLine)).scenarios.map(({ name, change, state }) => [
      change ? `${change}: ${name}` : name,
      state,
    ]),
  );

/** Returns the report's markup from the element with `id` up to the next closing `tag`. */
function getElementMarkup(sandbox, id, tag = 'article') {
  const [, rest] = sandbox.read(REPORT_FILE).split(` id="${id}"`);
  expect(rest, `no element ${id}`).toBeDefined();
  return rest.slice(0, rest.indexOf(`</${tag}>`));
}

const stripMarkup = (markup) => markup.replace(/<[^>]*>/g, '').replace(/\s+/g, ' ');
const getViewText = (sandbox, id) =>
  stripMarkup(
    sandbox
      .read(REPORT_FILE)
      .split('<section class="view"')
      .find((section) => section.startsWith(` id="${id}"`)),
  );

describe('scenario states', () => {
  test('a scenario is not run, then proved, then stale once the code changes', async () => {
    const sandbox = await createShop();
    await sandbox.expectSuccess('report', 'Wrote spec-report.html', '1 not run', 'spec report --run');
    await sandbox.expectSuccess('test');
    expect(await getScenarioStates(sandbox)).toEqual({ 'Two items': 'proved' });
    sandbox.commit();
    expect(await getScenarioStates(sandbox)).toEqual({ 'Two items': 'proved' });
    sandbox.append(CODE);
    expect(await getScenarioStates(sandbox)).toEqual({ 'Two items': 'stale' });
    expect(getElementMarkup(sandbox, 'spec/basket/total/two-items')).toContain(
      'The code or the tests have changed since.',
    );
    expect(sandbox.read(REPORT_FILE)).not.toMatch(/class="(badge )?proved"/);
  });

  test('an edit to one scenario makes only that one stale', async () => {
    const sandbox = await createShop({
      spec: formatSpec(
        formatRequirement(
          'Total',
          formatScenario('One', formatPurchaseSteps(1, 5)),
          formatScenario('Two', formatPurchaseSteps(2, 10)),
        ),
      ),
    });
    await sandbox.expectSuccess('test');
    sandbox.replace(SPEC, 'total is 5', 'total is 6');
    expect(await getScenarioStates(sandbox)).toEqual({ One: 'stale', Two: 'proved' });
    expect(getElementMarkup(sandbox, 'spec/basket/total/one')).toContain('The scenario has changed since.');
  });

  test('a failing run exits with 1, and the page marks the failing step even after its line has moved', async () => {
    const sandbox = await createShop({ files: { [CODE]: HIGHER_PRICE } });
    await sandbox.expectFailure('report --run', '1 failed', 'Wrote spec-report.html');
    await sandbox.replace(SPEC, '## Requirements', '\n\n## Requirements').expectSuccess('report');
    const card = getElementMarkup(sandbox, 'spec/basket/total/two-items');
    expect(card).toMatch(/class="failed-step"><b>Then <\/b>\s*<div>the total is 10/);
    expect(card).toContain('12 !== 10');
    expect(card).toContain(sandbox.locateText(SPEC, 'Then the total is 10'));
  });

  test('an outline has a state for each row, and takes the worst as its own', async () => {
    const table = 'Examples:\n| n | sum |\n| 1 | 5 |\n| 2 | 11 |\n@manual\nExamples:\n| n | sum |\n| 9 | 45 |';
    const sandbox = await createShop({
      spec: formatSpec(
        formatRequirement('Total', formatScenario('Sums', `${formatPurchaseSteps('<n>', '<sum>')}\n${table}`)),
      ),
    });
    expect(await getScenarioStates(sandbox, 'report --run')).toEqual({ Sums: 'failing' });
    expect(stripMarkup(getElementMarkup(sandbox, 'spec/basket/total/sums'))).toMatch(
      /1 5 proved.*2 11 failing.*9 45 manual/,
    );
  });

  test('manual and prose scenarios are counted separately, and never as proved', async () => {
    const unexecutableRequirement = formatRequirement(
      'Looks',
      formatScenario('By eye', `@manual\n${formatPurchaseSteps(1, 5)}`),
      formatProseScenario('Wish'),
    );
    const { counts, capabilities } = await (
      await createShop({ spec: formatSpec(TOTAL, unexecutableRequirement) })
    ).runJson('report --run');
    expect(counts).toMatchObject({ total: 3, proved: 1, manual: 1, prose: 1, failing: 0 });
    expect(capabilities).toEqual([{ name: 'basket', counts }]);
  });

  test('a scenario that a started change replaces is superseded', async () => {
    const text = formatDelta(
      'MODIFIED',
      formatRequirement('Total', formatScenario('Two items', formatPurchaseSteps(2, 12))),
    );
    const sandbox = await createShop({ files: { ...createChangeFiles('dearer', text), [CODE]: HIGHER_PRICE } });
    expect(await getScenarioStates(sandbox, 'report --run')).toEqual({
      'Two items': 'superseded',
      'dearer: Two items': 'proved',
    });
  });

  test('a scenario keeps its result while a started change renames its requirement', async () => {
    const text = formatDelta('RENAMED', '- FROM: `### Requirement: Total`\n- TO: `### Requirement: Sum`\n');
    const sandbox = await createShop({ files: createChangeFiles('rename', text) });
    expect(await getScenarioStates(sandbox, 'report --run')).toEqual({ 'Two items': 'proved' });
    expect(getViewText(sandbox, 'changes')).toContain('renamed Sum was “Total”');
    sandbox.append(
      getDeltaPath('rename'),
      `\n${formatDelta('MODIFIED', TOTAL.replace('Total', 'Sum'), formatScenario('One', formatPurchaseSteps(1, 5)))}`,
    );
    expect(await getScenarioStates(sandbox, 'report --run')).toEqual({
      'Two items': 'proved',
      'rename: One': 'proved',
    });
  });

  test('a scenario that never ran does not take the result of an identical scenario', async () => {
    const text = formatDelta(
      'ADDED',
      formatRequirement('Twin', formatScenario('Two items', formatPurchaseSteps(2, 10))),
    );
    expect(await getScenarioStates(await createShopWithChange({ text }), 'report --run')).toEqual({
      'Two items': 'proved',
      'discount: Two items': 'unrun',
    });
  });
});

describe('changes', () => {
  test('each scenario is shown as added, changed, retitled, removed or unchanged', async () => {
    const [unchangedScenario, formatEditedScenario] = [
      formatScenario('Kept', formatPurchaseSteps(1, 5)),
      (total) => formatScenario('Edited', formatPurchaseSteps(2, total)),
    ];
    const originalRequirement = formatRequirement(
      'Total',
      unchangedScenario,
      formatEditedScenario(10),
      formatScenario('Old title', formatPurchaseSteps(3, 15)),
      formatScenario('Gone', formatPurchaseSteps(4, 20)),
    );
    const modifiedRequirement = formatRequirement(
      'Total',
      '**Drops**: Gone\n',
      unchangedScenario,
      formatEditedScenario(12),
      formatScenario('New title', formatPurchaseSteps(3, 15)),
      formatScenario('Fresh', formatPurchaseSteps(5, 25)),
    );
    const sandbox = await createShopWithChange({
      spec: formatSpec(originalRequirement),
      text: formatDelta('MODIFIED', modifiedRequirement),
    });
    await sandbox.expectSuccess('report');
    const expectedDiffKinds = {
      kept: 'unchanged',
      edited: 'changed',
      'new-title': 'retitled',
      gone: 'removed',
      fresh: 'added',
    };
    for (const [id, diffKind] of Object.entries(expectedDiffKinds))
      expect(getElementMarkup(sandbox, `change/discount/basket/total/${id}`)).toContain(
        `class="diff-kind ${diffKind}"`,
      );
    expect(getElementMarkup(sandbox, 'change/discount/basket/total/edited')).toContain(
      '<del>Then the total is <mark>10</mark></del>\n<ins>Then the total is <mark>12</mark></ins>',
    );
  });

  test('the proposal and the tasks are shown in full, without HTML comments', async () => {
    const sandbox = await createShopWithChange({
      change: { tasks: '- [x] Write the steps\n- [ ] Change the price,\n  and round it\n' },
    });
    await sandbox
      .append('openspec/changes/discount/proposal.md', '\n<!-- Say what changes. -->\n')
      .expectSuccess('report');
    expect(getViewText(sandbox, 'changes')).toMatch(
      /1\/2 tasks.*Customers have asked for it.*Change the price, and round it/,
    );
    expect(getViewText(sandbox, 'changes')).not.toContain('Say what changes');
  });

  test('an approval and a seal stay valid until the content that they cover is edited', async () => {
    const sandbox = await createShopWithChange({ config: 'approval: required\n' });
    const getVerificationStates = async () =>
      (await sandbox.runJson('report')).changes.map(({ approval, seal }) => `${approval} ${seal}`)[0];
    expect(await getVerificationStates()).toBe('required none');
    await sandbox.expectSuccess('approve');
    await sandbox.expectSuccess('seal');
    expect(await getVerificationStates()).toBe('holds holds');
    sandbox.append(STEPS, '// Loosened.\n');
    expect(await getVerificationStates()).toBe('holds broken');
    sandbox.replace(getDeltaPath('discount'), 'total is 45', 'total is 50');
    expect(await getVerificationStates()).toBe('broken broken');
    sandbox.append(getDeltaPath('discount'), '\n```gherkin\n');
    expect(await getVerificationStates()).toBe('unchecked unchecked');
  });

  test('changes that modify the same requirement reference each other', async () => {
    const createModifyingChange = (name) =>
      createChangeFiles(
        name,
        formatDelta('MODIFIED', formatRequirement('Total', formatProseScenario('One'), formatProseScenario(name))),
      );
    const sandbox = createProseProject(formatSpec(formatRequirement('Total', formatProseScenario('One'))), {
      ...createModifyingChange('left'),
      ...createModifyingChange('right'),
    });
    expect((await sandbox.runJson('report')).changes[0].overlaps).toEqual([
      { capability: 'basket', requirement: 'Total', changes: ['right'] },
    ]);
    expect(getViewText(sandbox, 'changes')).toContain('basket#Total with left');
    expect(getViewText(sandbox, 'specs')).toContain('Changing in left, right');
  });
});

test('rule fences and cases are shown with their results', async () => {
  const formatRuleFence = (marker, total) =>
    `\`\`\`gherkin\nFeature: Basket\n${marker}\nRule: Total\nIt SHALL add up.\nScenario: Two items\n${formatPurchaseSteps(2, total)}\n\`\`\`\n`;
  const echoCase = formatScenario('Echo', 'args: [-p, 1 + 1]\nstdout: 3', 'yaml case');
  const sandbox = await createShopWithChange({
    spec: formatRuleFence('', 10),
    text: formatRuleFence('# @openspec: MODIFIED', 9),
    config: 'acceptance:\n  cases:\n    command: [node]\n',
    files: { 'openspec/specs/sums/spec.md': formatSpec(formatRequirement('Sums', echoCase)) },
  });
  expect(await getScenarioStates(sandbox, 'report --run')).toMatchObject({ 'Two items': 'proved', Echo: 'failing' });
  expect(getViewText(sandbox, 'specs')).toMatch(/It SHALL add up.*Then the total is 10.*stdout: 3.*stdout differs/);
  expect(getViewText(sandbox, 'changes')).toContain('Then the total is 10 Then the total is 9');
  expect(getViewText(sandbox, 'traceability')).toContain('Echo command case failing');
});

test('traceability lists the step definitions, and a history that follows renames', async () => {
  const sandbox = await createShop({
    files: { ...createChangeFiles('discount', formatDelta('ADDED', DISCOUNT)), [CODE]: WITH_DISCOUNT },
  });
  await sandbox.expectSuccess('archive discount --skip-tests');
  sandbox.write(
    createChangeFiles(
      'call-it-bulk',
      formatDelta('RENAMED', '- FROM: `### Requirement: Discount`\n- TO: `### Requirement: Bulk`\n'),
    ),
  );
  await sandbox.expectSuccess('extract');
  await sandbox.expectSuccess('archive call-it-bulk');
  await sandbox.expectSuccess('report');
  expect(getViewText(sandbox, 'traceability')).toMatch(
    /Bulk ?History added by discount on \S+ → renamed from “Discount” by call-it-bulk/,
  );
  expect(getViewText(sandbox, 'traceability')).toContain(
    `Ten items are cheaper steps proved ${STEPS} an empty basket :4`,
  );
});

describe('the output file', () => {
  test('leaves results up to date and no write lock behind, at any path', async () => {
    const sandbox = await createShop();
    const externalFile = `${createTempDirectory()}/report.html`;
    await sandbox.expectSuccess('report --run --out site/index.html', 'Wrote site/index.html');
    for (const commandLine of ['report', 'report --out site/index.html', ['report', '--out', externalFile]])
      expect(await getScenarioStates(sandbox, commandLine)).toEqual({ 'Two items': 'proved' });
    expect(fs.readFileSync(externalFile, 'utf8')).toContain('1 of 1 scenario proved');
    expect(sandbox.runGit('status', '--porcelain')).toBe('?? site/\n?? spec-report.html');
  });

  test('defaults to the project root, and --out is relative to the working directory', async () => {
    const sandbox = await createShop();
    expect((await sandbox.runJson('-C src report')).file).toBe(REPORT_FILE);
    expect((await sandbox.runJson('-C src report --out here.html')).file).toBe('src/here.html');
    expect([sandbox.has(REPORT_FILE), sandbox.has('src/here.html')]).toEqual([true, true]);
  });

  test('overwrites only an earlier report; any other file is rejected before the run, and still counts as code', async () => {
    const sandbox = (await createShop()).write({
      'src/new.mjs': 'export {};\n',
      [REPORT_FILE]: '<!doctype html>\nMine\n',
    });
    const filesBefore = sandbox.readAllFiles();
    for (const commandLine of [
      'report',
      'report --run --out src/new.mjs',
      'report --out src',
      `report --format markdown --out ${SPEC}`,
    ])
      expect(await sandbox.listDiagnosticCodes(commandLine)).toEqual(['not-a-report']);
    expect(sandbox.readAllFiles()).toEqual(filesBefore);
    sandbox.remove(REPORT_FILE);
    expect(await getScenarioStates(sandbox)).toEqual({ 'Two items': 'unrun' });
    await sandbox.expectSuccess('test');
    expect(await getScenarioStates(sandbox.append('src/new.mjs'))).toEqual({ 'Two items': 'stale' });
  });

  test('has distinct anchors for scenarios whose names differ only in punctuation', async () => {
    const sandbox = createProseProject(
      formatSpec(
        formatRequirement(
          'Größe',
          formatProseScenario('A + B'),
          formatProseScenario('A - B'),
          formatProseScenario('???'),
        ),
      ),
    );
    expect((await sandbox.runJson('report')).scenarios.map(({ anchor }) => anchor)).toEqual([
      'spec/basket/größe/a-b',
      'spec/basket/größe/a-b~2',
      'spec/basket/größe/-',
    ]);
  });
});

describe('a project with errors', () => {
  const createInvalidProject = () =>
    new Sandbox().write({
      [CONFIG]: 'schema: spec-driven\n',
      [SPEC]: formatSpec(TOTAL),
      'openspec/specs/open/spec.md': formatSpec(formatRequirement('Open', '#### Scenario: Open\n```gherkin\nGiven it')),
      'openspec/specs/binary/spec.md': Buffer.from([0xff, 0xfe, 0]),
      ...createChangeFiles('lost', formatDelta('MODIFIED', formatRequirement('Nowhere', formatProseScenario('Stray')))),
      ...createChangeFiles('odd', undefined, { metadata: 'schema: unheard-of\n' }),
    });

  test('outside git, gets a page with its errors and every readable spec', async () => {
    const sandbox = createInvalidProject();
    await sandbox.expectSuccess('report', 'See "spec check"');
    expect(await sandbox.listDiagnosticCodes('report')).toEqual(
      expect.arrayContaining(['unclosed-fence', 'not-utf8', 'missing-target', 'unknown-schema']),
    );
    expect(await getScenarioStates(sandbox)).toMatchObject({ 'Two items': 'unrun', 'lost: Stray': 'prose' });
    expect(getViewText(sandbox, 'overview')).toContain('This fence is never closed');
  });

  test('--run fails when the suite cannot be loaded, and still writes the page', async () => {
    const sandbox = createInvalidProject();
    await sandbox.expectFailure('report --run', 'The suite did not run.');
    expect(sandbox.has(REPORT_FILE)).toBe(true);
  });

  test('an empty project gets a page, and a directory with no project is rejected', async () => {
    const sandbox = new Sandbox();
    expect(await sandbox.listDiagnosticCodes('report')).toEqual(['no-project']);
    await sandbox.write({ [CONFIG]: '' }).expectSuccess('report --run', 'Nothing was proved');
    expect(getViewText(sandbox, 'overview')).toContain('No scenario yet');
  });
});

test
  .skipIf(process.platform === 'win32')
  .each([
    SPEC,
    getDeltaPath('discount'),
    'openspec/changes/discount/proposal.md',
    'openspec/changes/discount/tasks.md',
  ])('a report excludes %s when it is a symlink to a file outside the project', async (file) => {
  const sandbox = await createShopWithChange();
  const externalDirectory = new Sandbox().write({
    private: `${sandbox.read(file).replace('as shown', 'in private-words')}\n- [ ] private-words\n`,
  });
  sandbox.remove(file);
  fs.symlinkSync(externalDirectory.resolvePath('private'), sandbox.resolvePath(file));
  await sandbox.runSpec('check');
  for (const commandLine of ['report', 'report --run']) {
    await sandbox.runSpec(commandLine);
    expect(sandbox.read('spec-report.html')).toContain('points outside the project');
    expect(sandbox.read('spec-report.html')).not.toContain('private-words');
  }
});
