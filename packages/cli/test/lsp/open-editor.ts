import { expect, onTestFinished } from 'vitest';
import { ENV } from '../../../../test/support/sandbox.ts';
import { startEditor } from './editor-client.ts';

export async function openEditor(sandbox, options) {
  const editor = await startEditor(sandbox.root, { env: ENV, ...options });
  onTestFinished(() => {
    editor.close();
    expect(editor.logMessages).toEqual([]);
  });
  return editor;
}
