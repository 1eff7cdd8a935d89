import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { createBranchedShop } from '../../../../test/support/branched-shop.ts';
import { Sandbox } from '../../../../test/support/sandbox.ts';
import { CONFIG, formatSpec } from '../../../../test/support/shop.ts';
import { createLoanProject, formatLoansRequirement } from '../fixtures/loan-project.ts';

describe('a linked test runner', () => {
  const formatJunitReport = (...cases) =>
    `<testsuite>${cases.map(([name, childXml = '']) => `<testcase classname="shop.LoanTest" name="${name}">${childXml}</testcase>`).join('')}</testsuite>`;

  test('that writes JUnit passes only with a new report in which every row passed on the first attempt', async () => {
    const sandbox = await createBranchedShop({
      spec: formatSpec(formatLoansRequirement(7)),
      config: 'acceptance:\n  runners:\n    jvm: { command: [node, run.cjs], report: out }\n',
      files: {
        'run.cjs': "fs = require('fs'); fs.copyFileSync('input.xml', 'out/a.xml');",
        'out/a.xml': '',
        'input.xml': formatJunitReport(['due(int)[1]'], ['other', '<failure/>']),
        'src/test/shop/LoanTest.java': '\nvoid due(int n) {}',
      },
    });
    await sandbox.expectSuccess(['link', 'basket#Due', 'shop.LoanTest > due']);
    await sandbox.expectSuccess('test');
    for (const childXml of ['<skipped/>', '<flakyFailure/>', '<error/>'])
      await sandbox
        .write({ 'input.xml': formatJunitReport(['due(int)[1]'], ['due(int)[2]', childXml]) })
        .expectFailure('test', 'LoanTest.java:2');
    await sandbox
      .write({ 'input.xml': formatJunitReport(['due()'], ['', '<error message="No database"/>']) })
      .expectFailure('test', 'No database');
    sandbox.write({
      'input.xml': formatJunitReport(
        ['GET /a [200] lists'],
        ['GET /a [403] refuses'],
        ['falls due [1]'],
        ['falls due [2]'],
      ),
    });
    expect((await sandbox.runJson('link --list')).tests).toHaveLength(3);
    await sandbox.write({ 'input.xml': '<testsuite>' }).expectFailure('test', 'not JUnit');
    await sandbox
      .write({ 'input.xml': formatJunitReport(['due()']) })
      .append('run.cjs', 'process.exit(3);')
      .expectFailure('test', 'exit code 3');
    await sandbox.write({ 'run.cjs': '' }).expectFailure('test', 'wrote no report');
  });

  test.each([
    ['is missing', '{ use: node, command: [no-such-runner] }', 'There is no program "no-such-runner"'],
    [
      'hangs',
      "{ use: node, timeout: 0.3, command: [node, -e, 'setInterval(() => {}, 99)', --] }",
      'timed out after 0.3 s',
    ],
    ['writes no report', "{ use: vitest, command: [node, -e, '0', --] }", 'without a complete report'],
    ['has no working directory', '{ use: node, cwd: absent }', 'Directory absent does not exist'],
    ['is incompletely configured', '{ command: [mvn] }', 'needs either'],
  ])('that %s is reported at its config line', async (_, setting, message) => {
    const sandbox = await createLoanProject();
    await sandbox
      .replace(CONFIG, '{ use: node }', setting)
      .expectFailure('test', message, sandbox.locateText(CONFIG, 'unit:'));
  });

  test('runs only the files with linked tests, in its working directory, with the loaders of the test script', async () => {
    const sandbox = await createLoanProject();
    sandbox.append(CONFIG, '    api: { use: node, cwd: api }\n').write({
      'api/package.json': '{ "scripts": { "test": "node --import ./setup.mjs --test" } }',
      'api/setup.mjs': 'globalThis.ready = () => {};',
      'api/a.test.mjs': "import { it } from 'node:test';\nit('is ready', () => ready());",
      'api/b.test.mjs': "import 'node:test';\nimport fs from 'node:fs';\nfs.writeFileSync('ran', '');",
    });
    await sandbox.expectSuccess(['link', 'basket#Late', 'api/a.test.mjs > is ready']);
    await sandbox.expectSuccess('test', '2 by linked tests');
    expect(sandbox.has('api/ran')).toBe(false);
  });

  test('is detected by init, which adds it to the config once', async () => {
    const sandbox = Sandbox.create({
      [CONFIG]: '# Mine\r\nacceptance:\r\n    timeout: 5\r\n',
      'web/package.json': '{ "devDependencies": { "vitest": "4" } }',
      'pyproject.toml': '[tool.pytest.ini_options]',
      'examples/a/go.mod': '',
    });
    await sandbox.expectSuccess('init');
    const config = sandbox.read(CONFIG);
    expect(config).toMatch(/^# Mine\r\nacceptance:\r\n {4}timeout: 5\r\n(.*\r\n)+$/);
    expect(parse(config).acceptance.runners).toEqual({
      'web-vitest': { use: 'vitest', cwd: 'web' },
      pytest: { use: 'pytest' },
    });
    await sandbox.expectSuccess('init');
    expect(sandbox.read(CONFIG)).toBe(config);
    for (const name of ['link', 'adopt'])
      expect(sandbox.read(`.claude/commands/spec/${name}.md`).length).toBeLessThan(2000);
  });
});
