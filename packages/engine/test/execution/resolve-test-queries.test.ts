import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { Sandbox } from '../../../../test/support/sandbox.ts';
import { CONFIG, formatProseScenario, formatRequirement, formatSpec, SPEC } from '../../../../test/support/shop.ts';
import { LINKS_FILE } from '../fixtures/loan-project.ts';

/** Each load of the file appends its `title` to a log outside the project. */
const formatTestFile = (title, statements = '') => `import fs from 'node:fs';
import { it } from 'node:test';
fs.appendFileSync(process.env.LOAD_LOG, '${title};');
it('${title}', () => {});
${statements}
`;

function createProject(files) {
  const logs = new Sandbox().write({ log: '' });
  const sandbox = Sandbox.create({
    '.gitignore': 'node_modules\ngenerated\n',
    [CONFIG]: `acceptance:\n  env: { LOAD_LOG: ${JSON.stringify(logs.resolvePath('log'))} }\n  runners:\n    unit: { use: node, cwd: api }\n`,
    [SPEC]: formatSpec(formatRequirement('Loans', formatProseScenario('Due'), formatProseScenario('Late'))),
    'api/test/a.test.mjs': formatTestFile('falls due'),
    ...files,
  });
  // Parallel tests write caches into the shared packages, which would invalidate the cached listing.
  fs.unlinkSync(sandbox.resolvePath('node_modules'));
  const listLinkedIds = () => parse(sandbox.read(LINKS_FILE)).links.map(({ tests }) => tests.unit);
  return { sandbox, logs, listLinkedIds };
}

describe('link', () => {
  test("accepts the runner's own id, stores the project's id, and lists only the named file", async () => {
    const { sandbox, logs, listLinkedIds } = createProject({ 'api/test/b.test.mjs': formatTestFile('other') });
    await sandbox.expectSuccess(['link', 'basket#Due', '.\\test\\a.test.mjs:4:1 › falls due']);
    expect(listLinkedIds()).toEqual([['api/test/a.test.mjs > falls due']]);
    await sandbox.expectFailure(
      ['link', 'basket#Due', 'test/a.test.mjs::falls dew'],
      'The nearest is "api/test/a.test.mjs > falls due"',
    );
    expect(logs.read('log')).not.toContain('other');
  });

  test('lists the choices for an ambiguous id', async () => {
    const { sandbox } = createProject({ 'api/test/b.test.mjs': formatTestFile('falls due') });
    await sandbox.expectFailure(
      ['link', 'basket#Due', 'falls due'],
      'ambiguous-test',
      'api/test/a.test.mjs > falls due',
      'api/test/b.test.mjs > falls due',
    );
  });

  test('accepts and keeps a test that only its explicit path finds', async () => {
    const { sandbox, listLinkedIds } = createProject({ 'api/generated/checks.mjs': formatTestFile('is generated') });
    const generatedId = 'api/generated/checks.mjs > is generated';
    await sandbox.expectSuccess('link --list');
    await sandbox.expectSuccess(['link', 'basket#Due', generatedId]);
    await sandbox.expectSuccess(['link', 'basket#Due', 'falls', 'basket#Late', generatedId]);
    expect(listLinkedIds()).toEqual([[generatedId, 'api/test/a.test.mjs > falls due'], [generatedId]]);
  });
});

describe('the cached listing', () => {
  test('is reused until a git-ignored file or an environment variable changes', async () => {
    const { sandbox, logs } = createProject({
      'api/generated/title.txt': 'first title',
      'api/test/a.test.mjs': formatTestFile(
        'falls due',
        "it(process.env.TITLE ?? fs.readFileSync('generated/title.txt', 'utf8'), () => {});",
      ),
    });
    await sandbox.expectSuccess('link --list', 'first title');
    await sandbox.expectSuccess(['link', 'basket#Due', 'falls']);
    await sandbox.expectSuccess('link --list', 'first title');
    expect(logs.read('log')).toBe('falls due;');
    await sandbox.write({ 'api/generated/title.txt': 'second title' }).expectSuccess('link --list', 'second title');
    expect((await sandbox.runSpec('link --list', { env: { TITLE: 'third title' } })).output).toContain('third title');
  });

  test('does not hide a test that depends on a file outside the repository', async () => {
    const { sandbox, logs, listLinkedIds } = createProject({
      'api/test/a.test.mjs': formatTestFile(
        'falls due',
        "it(fs.readFileSync(process.env.LOAD_LOG + '.title', 'utf8'), () => {});",
      ),
    });
    logs.write({ 'log.title': 'first title' });
    await sandbox.expectSuccess('link --list', 'first title');
    logs.write({ 'log.title': 'second title' });
    await sandbox.expectSuccess(['link', 'basket#Due', 'second']);
    logs.write({ 'log.title': 'falls' });
    await sandbox.expectSuccess(['link', 'basket#Late', 'api/test/a.test.mjs > falls']);
    expect(listLinkedIds()).toEqual([['api/test/a.test.mjs > second title'], ['api/test/a.test.mjs > falls']]);
  });
});
