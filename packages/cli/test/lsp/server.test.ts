// Tests the language server through the Language Server Protocol.
import { expect, test, vi } from 'vitest';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { createSharedStore } from '../../../../test/support/multi-project.ts';
import { ENV } from '../../../../test/support/sandbox.ts';
import {
  CODE,
  CONFIG,
  createChangeFiles,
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
  STEP_CODE,
  STEPS,
  TOTAL,
  WITH_DISCOUNT,
} from '../../../../test/support/shop.ts';
import { openEditor } from './open-editor.ts';

const DELTA = getDeltaPath('discount');

const findLineIndex = (text, substring) => text.split(substring)[0].split('\n').length - 1;
/** Returns the position at the end of the first line of `text` that contains `substring`. */
const findLineEnd = (text, substring) => ({
  position: {
    line: findLineIndex(text, substring),
    character: text.split('\n')[findLineIndex(text, substring)].length,
  },
});
const listCodes = (diagnostics) => diagnostics.map(({ code }) => code);
const waitUntil = (assertion) => vi.waitFor(assertion, 30_000);

test('unsaved text gets parse and merge diagnostics, with ranges', async () => {
  const sandbox = await createShopWithChange();
  const editor = await openEditor(sandbox);
  expect(await editor.type(DELTA, sandbox.read(DELTA))).toEqual([]);
  const text = formatDelta('MODIFIED', TOTAL.replace('Total', 'Totel'));
  expect(await editor.type(DELTA, text)).toMatchObject([
    { code: 'missing-target', severity: 1, range: { start: { line: 2, character: 17 }, end: { character: 22 } } },
  ]);
  await editor.type(SPEC, sandbox.read(SPEC).replace('Total', 'Totel'));
  await waitUntil(() => expect(listCodes(editor.getDiagnostics(DELTA))).not.toContain('missing-target'));
  sandbox.write({ [CONFIG]: 'acceptance: 3' });
  expect((await editor.type(DELTA, text))[0].message).toContain(`${CONFIG}:1`);
  await waitUntil(() => expect(editor.getDiagnostics(SPEC)[0].message).toContain(`${CONFIG}:1`));
});

test("an error in a change's metadata is reported in its delta", async () => {
  const sandbox = (await createShopWithChange()).write({ 'openspec/changes/discount/.openspec.yaml': 'a: [' });
  const editor = await openEditor(sandbox);
  expect((await editor.type(DELTA, sandbox.read(DELTA)))[0].message).toContain('.openspec.yaml:');
});

test('a scenario that a later commit added to the main spec is not reported as dropped', async () => {
  const formatTotalWithScenario = (name) =>
    formatRequirement(
      'Total',
      formatScenario('Two items', formatPurchaseSteps(2, 10)),
      formatScenario(name, formatPurchaseSteps(name.length, name.length * 5)),
    );
  const sandbox = await createShop();
  sandbox.write(createChangeFiles('discount', formatDelta('MODIFIED', formatTotalWithScenario('Mine')))).commit();
  sandbox.write({ [SPEC]: formatSpec(formatTotalWithScenario('Theirs')) }).commit();
  const editor = await openEditor(sandbox);
  for (const _ of [1, 2]) expect(await editor.type(DELTA, sandbox.read(DELTA))).toEqual([]);
});

test.for(['\n', '\r\n'])(
  'code actions produce the same text as check --fix, with the line ending %j',
  async (lineEnding) => {
    const text = formatSpec(TOTAL)
      .replace('# Basket\n\n', '')
      .replace('When 2', 'Given 2')
      .replaceAll('\n', lineEnding);
    const sandbox = (await createShop()).write({ [SPEC]: text });
    const editor = await openEditor(sandbox);
    const { range } = (await editor.type(SPEC, text)).find(({ code }) => code === 'missing-title');
    const actions = await editor.sendRequest('codeAction', SPEC, { range, context: { diagnostics: [] } });
    expect(actions.map(({ kind }) => kind)).toEqual(['quickfix', 'source.fixAll.spec']);
    await sandbox.runSpec('check --fix');
    expect(sandbox.read(SPEC)).not.toBe(text);
    expect(
      TextDocument.applyEdits(TextDocument.create('', '', 0, text), actions[1].edit.changes[editor.getUri(SPEC)]),
    ).toBe(sandbox.read(SPEC));
  },
);

test('steps have completions, a diagnostic while undefined, and go-to-definition', async () => {
  const extraDefinitions =
    'Given(/^a "([^"]*)" costs \\$(\\d+)$/, (a, b) => {});\nGiven(\'{string} has/had {int} vote(s)\', (a, b) => {});\n';
  const sandbox = await createShopWithChange({ files: { [STEPS]: STEP_CODE + extraDefinitions } });
  const editor = await openEditor(sandbox);
  const text = sandbox.read(DELTA).replace('Then', 'And it is wrapped\nThen');
  await editor.type(DELTA, text);
  await waitUntil(() =>
    expect(editor.getDiagnostics(DELTA)).toMatchObject([
      { code: 'undefined-step', range: { start: { line: findLineIndex(text, 'wrapped') } } },
    ]),
  );
  const items = await editor.sendRequest('completion', DELTA, findLineEnd(text, 'wrapped'));
  const formatPlaceholder = (tabStop, name) => `$\{${tabStop}:${name}}`;
  expect(items.map(({ textEdit }) => textEdit.newText)).toEqual(
    expect.arrayContaining([
      `${formatPlaceholder(1, 'int')} items are added`,
      `a "${formatPlaceholder(1, 'value')}" costs \\$${formatPlaceholder(2, 'value')}`,
      `"${formatPlaceholder(1, 'string')}" has ${formatPlaceholder(2, 'int')} vote`,
      '2 items are added',
    ]),
  );
  expect(items[0].textEdit.range.start.character).toBe(4);
  expect(await editor.sendRequest('definition', DELTA, findLineEnd(text, 'total is'))).toMatchObject([
    { uri: editor.getUri(STEPS), range: { start: { line: 5 } } },
  ]);
  sandbox.append(STEPS, "Given('it is wrapped', () => {});\n");
  await editor.type(DELTA, text);
  await waitUntil(() => expect(editor.getDiagnostics(DELTA)).toEqual([]));
});

test('a delta has requirement name completions, go-to-definition into the main spec, and document symbols', async () => {
  const sandbox = await createShopWithChange();
  const editor = await openEditor(sandbox);
  const listCompletionLabels = async (text) => {
    await editor.type(DELTA, text);
    return (await editor.sendRequest('completion', DELTA, findLineEnd(text, 'Requirement: '))).map(
      ({ label }) => label,
    );
  };
  expect([
    await listCompletionLabels(formatDelta('ADDED', '### Requirement: ')),
    await listCompletionLabels(formatDelta('MODIFIED', '### Requirement: T')),
  ]).toEqual([[], ['Total']]);
  const text = formatDelta('MODIFIED', TOTAL);
  await editor.type(DELTA, text);
  expect(await editor.sendRequest('definition', DELTA, findLineEnd(text, 'Total'))).toMatchObject([
    { uri: editor.getUri(SPEC), range: { start: { line: findLineIndex(sandbox.read(SPEC), 'Total') } } },
  ]);
  expect(await editor.sendRequest('documentSymbol', DELTA)).toMatchObject([
    { name: 'Total', detail: 'MODIFIED', children: [{ name: 'Two items' }] },
  ]);
});

test('go-to-definition on a scenario returns its linked tests', async () => {
  const sandbox = await createShop({
    spec: formatSpec(formatRequirement('Total', formatProseScenario('Adding'))),
    config: 'acceptance:\n  runners: { unit: { use: node } }\n',
    files: { 'a.test.mjs': "import { test } from 'node:test';\ntest('adds', () => { 1; });\n" },
  });
  await sandbox.expectSuccess('link basket#Adding adds');
  const editor = await openEditor(sandbox);
  await editor.type(SPEC, sandbox.read(SPEC));
  expect(await editor.sendRequest('definition', SPEC, findLineEnd(sandbox.read(SPEC), 'Adding'))).toMatchObject([
    { uri: editor.getUri('a.test.mjs'), range: { start: { line: 1 } } },
  ]);
});

test('a code lens shows the last result for the current wording, and runs only its scenario', async () => {
  const sandbox = await createShopWithChange();
  const editor = await openEditor(sandbox);
  await editor.type(DELTA, sandbox.read(DELTA));
  const getLensCommand = async () => (await editor.sendRequest('codeLens', DELTA))[0].command;
  expect((await getLensCommand()).title).toBe('Run (not run)');
  expect(await editor.executeCommand(await getLensCommand())).toMatchObject({
    ok: false,
    text: expect.stringContaining('1 scenario: 1 failed'),
  });
  expect((await getLensCommand()).title).toBe('Run (failing: Then the total is 45)');
  sandbox.write({ [CODE]: WITH_DISCOUNT });
  expect((await getLensCommand()).title).toBe('Run (stale)');
  await editor.executeCommand(await getLensCommand());
  expect((await getLensCommand()).title).toBe('Run (proved)');
  await editor.type(DELTA, sandbox.read(DELTA).replace('45', '44'));
  expect((await getLensCommand()).title).toBe('Run (stale)');
});

test('in an untrusted workspace, neither project code nor git is executed', async () => {
  const sandbox = await createShopWithChange({
    files: { [STEPS]: `${STEP_CODE}(await import('node:fs')).writeFileSync('ran', '');` },
  });
  const editor = await openEditor(sandbox, { trusted: false, env: { ...ENV, GIT_TRACE: sandbox.resolvePath('ran') } });
  const text = formatDelta(
    'MODIFIED',
    TOTAL.replace('Two items', 'Other').replace('is 10', 'is 9').replace('2 items', '7 items'),
  );
  await editor.type(DELTA, text);
  expect(await editor.sendRequest('completion', DELTA, findLineEnd(text, 'Given'))).not.toEqual([]);
  expect([
    await editor.sendRequest('definition', DELTA, findLineEnd(text, 'Given')),
    await editor.sendRequest('codeLens', DELTA),
  ]).toEqual([[], []]);
  expect(
    (await editor.executeCommand({ command: 'spec.runScenario', arguments: [editor.getUri(DELTA), 6, 'Other'] })).text,
  ).toContain('[untrusted]');
  expect(sandbox.has('ran')).toBe(false);
});

test('a file in a store resolves its steps in the open service', async () => {
  const { store, createService, env } = await createSharedStore(
    createChangeFiles('discount', formatDelta('ADDED', DISCOUNT)),
  );
  const editor = await openEditor(createService(), { env });
  await editor.type(store.resolvePath(DELTA), store.read(DELTA));
  expect(
    await editor.sendRequest('definition', store.resolvePath(DELTA), findLineEnd(store.read(DELTA), 'Given')),
  ).toMatchObject([{ uri: editor.getUri(STEPS) }]);
});
