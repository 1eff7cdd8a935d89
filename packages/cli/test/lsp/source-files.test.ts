// The coverage map in the language server.
import { expect, test, vi } from 'vitest';
import {
  createMemberFiles,
  createMonorepo,
  createSharedStore,
  prefixPaths,
} from '../../../../test/support/multi-project.ts';
import { CODE, formatRequirement, formatScenario, formatSpec, SPEC, STEPS } from '../../../../test/support/shop.ts';
import { createTracedShop, PRICE_REQUIREMENTS, PRICES, PRICES_CODE } from '../../../../test/support/traced-shop.ts';
import { openEditor } from './open-editor.ts';

const CAPABILITIES = { workspace: { codeLens: { refreshSupport: true } }, window: { showDocument: { support: true } } };

/** Sets the text of `file`, and requests its lenses. */
function requestLenses(editor, file, text) {
  editor.type(file, text);
  return editor.sendRequest('codeLens', file);
}
const formatLenses = (lenses) => lenses.map(({ range, command }) => `${range.start.line + 1} ${command.title}`);
const requestHover = async (editor, file, line, character) =>
  (await editor.sendRequest('hover', file, { position: { line: line - 1, character } }))?.contents.value;
const findLine = (sandbox, text) => Number(sandbox.locateText(SPEC, text).split(':')[1]);

test("a source file shows each function's requirements, and follows runs and edits", async () => {
  const sandbox = await createTracedShop();
  const editor = await openEditor(sandbox, { capabilities: CAPABILITIES });
  expect(await requestLenses(editor, PRICES, PRICES_CODE)).toEqual([]);
  await sandbox.expectSuccess('test');
  await vi.waitFor(() => expect(editor.listServerRequests('workspace/codeLens/refresh')).not.toEqual([]), 30_000);
  const lenses = await editor.sendRequest('codeLens', PRICES);
  expect(formatLenses(lenses)).toEqual([
    '5 Shared by 5 scenarios of 2 requirements',
    '9 basket#Total',
    '17 basket#Shipping',
  ]);
  expect(await requestLenses(editor, PRICES, PRICES_CODE.replaceAll('\n', '\r\n'))).toEqual(lenses);

  const shippingLine = findLine(sandbox, 'Requirement: Shipping');
  expect(await requestHover(editor, PRICES, 17, 18)).toBe(
    `Executed by 2 scenarios of 1 requirement:\n\n- [\`basket#Shipping\`](<${editor.getUri(SPEC)}#L${shippingLine}>)`,
  );
  expect(await requestHover(editor, PRICES, 17, 30)).toBeUndefined();
  expect(await editor.sendRequest('definition', PRICES, { position: { line: 16, character: 18 } })).toBeNull();
  expect(await requestLenses(editor, STEPS, sandbox.read(STEPS))).toEqual([]);

  const editedCode = `\n\n${PRICES_CODE.replace('function round', 'function roundAmount')}`;
  const formatEditedTitles = (offset) => [
    `${11 + offset} basket#Total (from an earlier version)`,
    `${19 + offset} basket#Shipping (from an earlier version)`,
  ];
  expect(formatLenses(await requestLenses(editor, PRICES, editedCode))).toEqual(formatEditedTitles(0));
  // With a syntax error, the functions move with their lines.
  expect(formatLenses(await requestLenses(editor, PRICES, `const = {\n${editedCode}`))).toEqual(formatEditedTitles(1));

  await editor.type(SPEC, `\n${sandbox.read(SPEC)}`);
  await editor.executeCommand(lenses[2].command);
  expect(editor.listServerRequests('window/showDocument')).toMatchObject([
    { uri: editor.getUri(SPEC), takeFocus: true, selection: { start: { line: shippingLine } } },
  ]);
  const scenarioHover = await requestHover(editor, SPEC, findLine(sandbox, 'One parcel') + 1, 0);
  expect(scenarioHover).toContain(`[\`getShipping\`](<${editor.getUri(PRICES)}#L20>)`);
  expect(scenarioHover).toContain('And 1 shared function.');
  expect(scenarioHover).not.toContain('getTotal');
  expect(editor.getDiagnostics(PRICES)).toBeUndefined();
});

test('the most particular requirements come first, and one lens offers the others', async () => {
  const formatFeeRequirement = (name, extraStep = '') =>
    formatRequirement(name, formatScenario('Parcels', `When 1 items are bought\nThen the fee is 2${extraStep}`));
  const sandbox = await createTracedShop({
    spec: formatSpec(
      formatFeeRequirement('Checkout', '\nAnd the total is 5'),
      PRICE_REQUIREMENTS[0],
      ...['A', 'B', 'C', 'D'].map((name) => formatFeeRequirement(name)),
    ),
  });
  await sandbox.expectSuccess('test');
  const editor = await openEditor(sandbox, { capabilities: CAPABILITIES, trusted: false });
  const lenses = (await requestLenses(editor, PRICES, PRICES_CODE)).slice(-4);
  expect(formatLenses(lenses)).toEqual(['17 basket#A', '17 basket#B', '17 basket#C', '17 2 more requirements']);
  await editor.executeCommand(lenses[3].command);
  expect(editor.listServerRequests('window/showMessageRequest')[0].actions).toEqual([
    { title: 'basket#D' },
    { title: 'basket#Checkout' },
  ]);
  expect(editor.listServerRequests('window/showDocument')[0].selection.start.line).toBe(
    findLine(sandbox, 'Requirement: Checkout') - 1,
  );
});

test('a client with dynamic registration gets go-to-definition only for specs', async () => {
  const editor = await openEditor(await createTracedShop(), {
    capabilities: { textDocument: { definition: { dynamicRegistration: true } } },
  });
  expect(editor.serverCapabilities).not.toHaveProperty('definitionProvider');
  expect(editor.serverCapabilities).toHaveProperty('completionProvider');
  await vi.waitFor(() => expect(editor.listServerRequests('client/registerCapability')).toHaveLength(1), 30_000);
  expect(editor.listServerRequests('client/registerCapability')[0].registrations).toMatchObject([
    { method: 'textDocument/definition', registerOptions: { documentSelector: [{ pattern: '**/spec.md' }] } },
  ]);
});

test('a package outside any project has the requirements of the project that executes it', async () => {
  const [file, text] = ['lib/prices.mjs', 'export const total = (count) => count * 5;\n'];
  const sandbox = createMonorepo({
    ...prefixPaths('api', createMemberFiles({ [CODE]: `export * from '../../${file}';\n` })),
    [file]: text,
  });
  await sandbox.expectSuccess('-C api test');
  const lenses = await requestLenses(await openEditor(sandbox), file, text);
  expect(lenses).toMatchObject([{ command: { arguments: [{ path: sandbox.resolvePath(`api/${SPEC}`) }] } }]);
});

test('a lens leads to the requirement in a store', async () => {
  const { store, createService, env } = await createSharedStore();
  const service = createService();
  await service.expectSuccess('test');
  const lenses = await requestLenses(await openEditor(service, { env }), CODE, service.read(CODE));
  expect(lenses).toMatchObject([{ command: { arguments: [{ path: store.resolvePath(SPEC) }] } }]);
});
