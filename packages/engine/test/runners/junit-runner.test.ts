import { describe, expect, test } from 'vitest';
import { createBranchedShop } from '../../../../test/support/branched-shop.ts';
import { formatSpec } from '../../../../test/support/shop.ts';
import { formatLoansRequirement, LINKS_FILE } from '../fixtures/loan-project.ts';

/** Writes cases.txt, as a report that differs in each run, to each argument. */
const RUNNER_SOURCE = `const fs = require('fs');
const cases = fs.readFileSync('cases.txt', 'utf8').replaceAll('{cwd}', process.cwd());
for (const file of process.argv.slice(2)) {
  fs.mkdirSync(require('path').dirname(file), { recursive: true });
  fs.writeFileSync(file, '\\uFEFF<!-- <time> ' + process.hrtime.bigint() + ' --><testsuite>' + cases + '</testsuite>', 'utf16le');
}
`;
const TEST_ID = 'test/a.js > API v1.0 beta > falls due';
const formatCase = (name, body = '', file = '{cwd}/test/a.js') =>
  `<testcase classname="API v1.0 beta" name="${name}" file="${file}">${body}</testcase>`;

async function createLinkedProject(setting = "{ command: [node, run.cjs, '{report}'] }", files = {}) {
  const sandbox = await createBranchedShop({
    spec: formatSpec(formatLoansRequirement(7)),
    config: `acceptance:\n  runners:\n    unit: ${setting}\n`,
    files: { 'run.cjs': RUNNER_SOURCE, 'cases.txt': formatCase('falls due'), 'test/a.js': '', ...files },
  });
  await sandbox.expectSuccess(['link', 'basket#Due', TEST_ID]);
  return sandbox;
}

describe('a runner that writes JUnit', () => {
  test('fails a linked test whose hook failed', async () => {
    const sandbox = await createLinkedProject();
    const hookCase = formatCase(
      '&quot;after each&quot; hook for &quot;falls due&quot;',
      '<failure>unbalanced</failure>',
    );
    await sandbox.append('cases.txt', hookCase).expectFailure('test', '"after each" hook', 'unbalanced');
  });

  test.each([
    ['an exit code after a retry', '<flakyFailure/>', 'process.exit(1);', 'exit code 1'],
    ['a signal after a failure', '<failure/>', "process.kill(process.pid, 'SIGKILL');", 'killed by a signal'],
  ])('fails the run for %s in an unlinked test', async (_, body, statement, message) => {
    const sandbox = await createLinkedProject();
    await sandbox
      .append('cases.txt', formatCase('other', body))
      .append('run.cjs', statement)
      .expectFailure('test', message);
  });

  test('has the same ids in a container, whose paths are those of another checkout', async () => {
    const sandbox = await createLinkedProject();
    await sandbox.write({ 'cases.txt': formatCase('falls due', '', '/srv/app/test/a.js') }).expectSuccess('test');
  });

  test('runs, lists and retains a link with the id that an earlier version stored', async () => {
    const sandbox = await createLinkedProject();
    const legacyId = 'test/a.js > 0 beta > falls due';
    await sandbox.replace(LINKS_FILE, TEST_ID, legacyId).expectSuccess('test');
    await sandbox.expectSuccess('link --list', 'basket#Due');
    await sandbox.append('cases.txt', formatCase('other')).expectSuccess(['link', 'basket#Due', 'other']);
    expect(sandbox.read(LINKS_FILE)).toContain(legacyId);
    await sandbox.append('cases.txt', formatCase('falls due', '<failure>late</failure>')).expectFailure('test', 'late');
  });

  test.each([
    ['junit.xml', 'junit.xml'],
    ['./api/', 'api/out/TEST-a.xml'],
    ['out[1]', 'out[1]/TEST-a.xml'],
    ['**/*.xml', 'api/out/TEST-a.xml'],
    ['*/out', 'api/out/TEST-a.xml'],
    ['api/*', 'api/TEST-a.xml'],
  ])('to "report: %s" does not make its own result stale, but other files do', async (report, reportFile) => {
    const sandbox = await createLinkedProject(`{ command: [node, run.cjs, '${reportFile}'], report: '${report}' }`, {
      'api/pom.xml': '<project><testsuites/></project>',
    });
    const getCounts = async () => (await sandbox.runJson('report --format markdown')).counts;
    await sandbox.expectSuccess('test');
    expect(await getCounts()).toMatchObject({ proved: 1, stale: 0 });
    sandbox.append('api/pom.xml', '\n');
    expect(await getCounts()).toMatchObject({ proved: 0, stale: 1 });
  });
});

test('the report of a Gherkin runner may be in UTF-16', async () => {
  const sandbox = await createBranchedShop({
    config: "acceptance:\n  command: [node, run.cjs, '{report}']\n",
    files: { 'run.cjs': RUNNER_SOURCE, 'cases.txt': '<testcase name="Two items"/>' },
  });
  await sandbox.expectSuccess('test', '1 passed');
});

test('the build error of a JUnit command is printed once', async () => {
  const sandbox = await createLinkedProject();
  sandbox.write({ 'run.cjs': "console.error('error: cannot find symbol');\nprocess.exit(1);" });
  const { output } = await sandbox.runSpec('test');
  expect(output.match(/cannot find symbol/g)).toHaveLength(1);
});
