import { expect, test } from 'vitest';
import { createSource } from '../../src/model/source.ts';
import { parseTasks } from '../../src/parser/tasks.ts';

const listOpenTasks = (text) =>
  parseTasks(createSource('tasks.md', `- [x] Steps\n${text}\n`))
    .filter(({ done }) => !done)
    .map(({ description }) => description);

test.each([
  ...[
    '-\u00a0[ ]',
    '- [\u00a0]',
    '-[ ]',
    '- []',
    '[ ]',
    '1.[ ]',
    '• [ ]',
    '> - [ ]',
    '### [ ]',
    '- \\[ \\]',
    '- ☐',
    '- [~]',
  ].map((checkbox) => `${checkbox} Code`),
  '\n        - [ ] Code',
  '\n| [ ] | Code |',
  '```sh\nnpm i\n\n- [ ] Code',
  '```sh\nnpm i\n\n- [ ] Code\n\n```sh\nnpm test\n```',
  '```\nnpm i\n\n- [ ] Code\n\n```\nnpm test\n```',
  '  ```sh\n  npm i\n  - [ ] Code',
  '<!-- later\n- [ ] Code',
])('%j has an open task', (text) => {
  expect(listOpenTasks(text)).toEqual(['Code']);
});

test.each([
  '- Task 1.2: [ ] Code',
  '- **Backend:** [ ] Code',
  '- 1.2a [ ] Code',
  'a. [ ] Code',
  '- 🔧 [ ] Code',
  '### Code [ ]',
  '\n| 1.2 | [ ] Code | [x] Review |',
  '<!-- later\n- [ ] Code\n<!-- now -->',
])('%j has an open task with surrounding text', (text) => {
  expect(listOpenTasks(text)).toEqual([expect.stringContaining('Code')]);
});

test('a task keeps its number, its labels and its wrapped lines', () => {
  expect(listOpenTasks('- 1.2 [ ] Code\n- [ ][API] Write\n  the rest')).toEqual(['1.2 Code', '[API] Write the rest']);
});

test.each([
  '```md\n- [ ] Code\n```',
  '<!--\n- [ ] Code\n-->',
  '- [a](b.md)',
  '[1] A reference',
  '- Return [] for none',
  '- Write `[ ]` for one',
  '[1]: https://example.com',
])('%j has no open task', (text) => {
  expect(listOpenTasks(text)).toEqual([]);
});
