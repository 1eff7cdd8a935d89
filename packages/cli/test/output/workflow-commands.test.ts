import { expect, test } from 'vitest';
import { SPEC } from '../../../../test/support/shop.ts';
import { createShopWithCustomStep } from '../../../engine/test/fixtures/custom-step.ts';
import { restrictWorkflowCommands } from '../../src/output/workflow-commands.ts';

const env = { GITHUB_ACTIONS: 'true' };

test.each([
  ['::error::a', '\\::error::a'],
  ['a\r::error::a', 'a\r\\::error::a'],
  ['a\n \t\u00a0\u200b::error::a', 'a\n \t\u00a0\u200b\\::error::a'],
  ['a ##[error]b', 'a ##\\[error]b'],
  ['std::vector ::1', 'std::vector ::1'],
])('%j is written as %j, only under GitHub Actions', (text, expected) => {
  const writtenTexts = [];
  const stream = { write: (writtenText) => writtenTexts.push(writtenText) };
  for (const variables of [env, {}])
    restrictWorkflowCommands({ stdout: stream, stderr: stream }, variables).stderr.write(text);
  expect(writtenTexts).toEqual([expected, text]);
});

test('a failure message cannot start a workflow command, and annotations still do', async () => {
  const message = 'Output:\n::error file=a::b\n##[error]c';
  const sandbox = await createShopWithCustomStep(`() => { throw new Error(${JSON.stringify(message)}); }`);
  const [text, json] = [await sandbox.runSpec('test', { env }), await sandbox.runSpec('test --json', { env })];
  expect(text.output).toContain('error file=a');
  expect(text.output + json.output).not.toMatch(/^\s*::|##\[/m);
  expect(JSON.parse(json.stdout).scenarios[1].message).toContain(message);
  sandbox.replace(SPEC, 'Two items', 'Other items');
  expect((await sandbox.runSpec('check --format github', { env })).stdout).toMatch(/^::error file=/m);
});
