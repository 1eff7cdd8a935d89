import { describe, test } from 'vitest';
import { Sandbox } from '../../../../test/support/sandbox.ts';
import { CONFIG, formatRequirement, formatScenario, formatSpec, SPEC } from '../../../../test/support/shop.ts';

describe('a command case', () => {
  const createProjectWithCase = (body) =>
    new Sandbox().write({
      [CONFIG]: "acceptance:\n  cases:\n    command: [node, -p, '1']\n",
      [SPEC]: formatSpec(formatRequirement('Tool', formatScenario('Prints', body, 'yaml case'))),
    });

  test.each([
    ...['sdtout', 'Stdout', 'tsderr', 'stdout.contains', 'exitcode', 'ouptut_files', 'prints'].map((key) => [
      `args: []\nexit_code: 0\n${key}: 2`,
      `${key}:`,
    ]),
    ['args: []\nexit_code: 0\n---\nstdout: 2', '---'],
    ['args: []\nexit_code: 0\n...\nstdout: 2', 'stdout'],
    ['args: []', 'args'],
    ['args: []\nnotes.txt: 2\noutput_files: {}', 'args'],
  ])('%j is an error at its line', async (body, invalidText) => {
    const sandbox = createProjectWithCase(body);
    await sandbox.expectFailure('test', sandbox.locateText(SPEC, invalidText), '[invalid-case]');
  });

  test('may have input files with any other name, YAML document markers, and many uses of an alias', async () => {
    const files = Array.from({ length: 150 }, (_, index) => `${index}.txt: *text`).join('\n');
    await createProjectWithCase(
      `---\nargs: []\nMakefile: &text a\ninput: b\n${files}\n<<: { stdout: 1 }\n---`,
    ).expectSuccess('test', '1 passed');
  });

  test('is rejected when its aliases expand beyond the size limit', async () => {
    const levels = Array.from({ length: 40 }, (_, level) => `- &a${level + 1} [*a${level}, *a${level}]`).join('\n');
    await createProjectWithCase(`when:\n- &a0 x\n${levels}\nthen: 1`).expectFailure('check', 'limit of 16 MB');
  });
});
