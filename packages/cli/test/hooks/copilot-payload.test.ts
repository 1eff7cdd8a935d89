import { expect, test } from 'vitest';
import { createShop, SPEC } from '../../../../test/support/shop.ts';

test("Copilot's str_replace_editor is denied only where it changes a requirement", async () => {
  const sandbox = await createShop();
  const getLineNumber = (text) => Number(sandbox.locateText(SPEC, text).split(':')[1]);
  for (const [toolArgs, isDenied] of [
    [{ command: 'view' }, false],
    [{ command: 'create', file_text: '# Basket\n' }, true],
    [{ command: 'str_replace', old_str: 'about to buy', new_str: 'buying' }, false],
    [{ command: 'str_replace', old_str: 'total is 10', new_str: 'total is 11' }, true],
    [{ command: 'str_replace', old_str: ', and knows what it costs' }, false],
    [{ command: 'str_replace', old_str: 'Then the total is 10\n' }, true],
    [{ command: 'insert', insert_line: getLineNumber('## Purpose'), new_str: 'A basket has items.' }, false],
    [{ command: 'insert', insert_line: getLineNumber('total is 10'), new_str: 'And it is free' }, true],
  ]) {
    const input = JSON.stringify({
      cwd: sandbox.root,
      toolName: 'str_replace_editor',
      toolArgs: JSON.stringify({ path: sandbox.resolvePath(SPEC), ...toolArgs }),
    });
    const { stdout } = await sandbox.runSpec('hook copilot pre-edit', { input });
    expect(stdout.includes('"permissionDecision":"deny"'), JSON.stringify(toolArgs)).toBe(isDenied);
  }
});
