import { expect, test } from 'vitest';
import { createLinkedProject } from '../../../../test/support/linked-project.ts';

const SOURCE = `export function createParser() {
  return function parse(text) {
    if (text === '') {
      console.warn('empty');
      return [];
    }
    return text.split(',');
  };
}
`;

test('a signature answers for its function, and neither moved lines nor a type test affect the coverage of a range', async () => {
  const sandbox = await createLinkedProject(
    { use: 'vitest', command: ['vitest', '--typecheck'] },
    {
      'package.json': '{"type":"module"}',
      'tsconfig.json': '{"compilerOptions":{"skipLibCheck":true,"types":[]},"include":["test/*.ts"]}',
      'src/parser.js': SOURCE,
      'test/a.test.js': `import { test } from 'vitest';
import { createParser } from '../src/parser.js';
test('creates', () => { createParser(); });
test('parses', () => { createParser()('a'); });`,
      'test/a.test-d.ts': "import { test } from 'vitest';\ntest('has types', () => {});\n",
    },
    ['creates', 'parses', 'has types'],
  );
  sandbox.commit();
  const { scenarios, unmeasuredScenarios } = await sandbox.runJson('trace src/parser.js:2');
  expect(scenarios.map(({ scenario }) => scenario)).toEqual(['parses']);
  expect(unmeasuredScenarios).toMatchObject([{ reason: 'It is a type test, which executes no code.' }]);

  const movedLines = "      console.warn('empty');\n      return [];\n";
  sandbox.write({
    'src/parser.js': `import { reject } from './reject.js';\n${SOURCE.replace(movedLines, '      return reject();\n')}`,
    'src/reject.js': `export function reject() {\n${movedLines}}\n`,
  });
  expect(await sandbox.runJson('trace --since HEAD')).toMatchObject({
    unexecuted: [{ file: 'src/parser.js', line: 5 }],
    unmeasuredScenarios: [],
  });
});
