import { expect, test } from 'vitest';
import { Sandbox } from '../../../../test/support/sandbox.ts';

test('init does not report a reformatted prompt as edited', async () => {
  const sandbox = Sandbox.create({});
  await sandbox.expectSuccess('init');
  const file = '.claude/commands/spec/apply.md';
  sandbox.write({ [file]: sandbox.read(file).replace(/^- /gm, '* ').replaceAll('. ', '.\n').replace(/\n/g, '\r\n') });
  expect(await sandbox.expectSuccess('init')).not.toContain('edited');
  await sandbox.append(file, 'Be brief.\n').expectSuccess('init', 'edited');
});
