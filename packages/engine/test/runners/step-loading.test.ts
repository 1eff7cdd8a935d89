import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { REPOSITORY } from '../../../../test/support/sandbox.ts';
import { CODE, createShop, STEP_CODE, STEPS } from '../../../../test/support/shop.ts';

describe('loading step files', () => {
  const OTHER_STEP_FILE = 'acceptance-tests/step-definitions/other';
  const getErrorLocation = async (files) => {
    const [{ file, line }] = (await (await createShop({ files })).runJson('test')).diagnostics;
    return `${file}:${line}`;
  };

  test.each([
    [`${OTHER_STEP_FILE}.mjs`, '\n\nconst = 1;\n', 3],
    [`${OTHER_STEP_FILE}.cjs`, '\n\nconst = 1;\n', 3],
    [`${OTHER_STEP_FILE}.ts`, '\n\nconst = 1;\n', 3],
    [`${OTHER_STEP_FILE}.mjs`, "throw 'no stack';\n", 1],
    [CODE, '\nexport const total = (;\n', 2],
  ])('reports a load error in %s, the file that causes it', async (file, text, line) => {
    expect(await getErrorLocation({ [file]: text })).toBe(`${file}:${line}`);
  });

  test('reports an undefined parameter type at the step definition', async () => {
    const sandbox = await createShop({ files: { [STEPS]: STEP_CODE.replace('total is {int}', 'total is {money}') } });
    for (const commandLine of ['test', 'test --steps'])
      expect(await sandbox.expectFailure(commandLine, '{money}', sandbox.locateText(STEPS, '{money}'))).not.toContain(
        'undefined:',
      );
  });

  test.each([
    ['./helper', true],
    ['./helper.js', true],
    ['./absent', false],
  ])('without tsx, a TypeScript import of %s suggests tsx: %s', async (specifier, isSuggested) => {
    const sandbox = await createShop({
      files: {
        [`${OTHER_STEP_FILE}.ts`]: `import '${specifier}';\n`,
        'acceptance-tests/step-definitions/helper.ts': '',
      },
    });
    sandbox.remove('node_modules');
    const cucumberDirectory = 'node_modules/@cucumber/cucumber';
    fs.mkdirSync(sandbox.resolvePath('node_modules/@cucumber'), { recursive: true });
    fs.symlinkSync(path.join(REPOSITORY, cucumberDirectory), sandbox.resolvePath(cucumberDirectory), 'junction');
    const output = await sandbox.expectFailure('test', 'could not be loaded');
    expect(output.includes('-D tsx')).toBe(isSuggested);
  });

  test('supports .tsx files', async () => {
    const sandbox = await createShop({
      files: { [STEPS.replace('.mjs', '.tsx')]: STEP_CODE.replace('(count)', '(count: number)') },
    });
    sandbox.remove(STEPS);
    await sandbox.expectSuccess('test', '1 passed');
  });
});
