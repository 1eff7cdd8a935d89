// Each kind of runner, inside Codex's default sandbox.
import { expect, test } from 'vitest';
import {
  createShop,
  formatProseScenario,
  formatPurchaseSteps,
  formatRequirement,
  formatScenario,
  formatSpec,
  STEP_CODE,
  STEPS,
  TOTAL,
} from '../support/shop.ts';
import { AGENTS } from './agent-definitions.ts';
import { runAgentCommand } from './isolated-agent.ts';

const runInCodexSandbox = (sandbox, ...commandLines) =>
  runAgentCommand(
    'codex',
    sandbox,
    ['verify', 'it'],
    [...commandLines.map(AGENTS.codex.callShellTool), { text: 'Done.' }],
  ).lastRequest;
const SPEC_BIN = 'node_modules/.bin/spec';

test('steps, cases, an adapter and linked tests run, and results are cached', async () => {
  const otherRequirement = formatRequirement(
    'Others',
    formatScenario('Echo', 'args: []\nstdin: hello\nstdout: HELLO', 'yaml case'),
    formatScenario('Double', 'when: 2\nthen: 4', 'yaml case'),
    formatProseScenario('Linked'),
  );
  const sandbox = await createShop({
    spec: formatSpec(TOTAL, otherRequirement),
    config:
      "acceptance:\n  cases: { command: [node, '{root}/cli.cjs'], adapter: adapter.mjs }\n  runners:\n    unit: { use: node }\n",
    files: {
      'cli.cjs': "console.log(require('fs').readFileSync(0, 'utf8').toUpperCase());",
      'adapter.mjs': 'export default ({ when }) => when * 2;',
      'test/a.test.mjs':
        "import assert from 'node:assert';\nimport { test } from 'node:test';\ntest('adds', () => assert.equal(1 + 1, 2));\n",
    },
  });
  await sandbox.expectSuccess('link basket#Linked adds');
  sandbox.commit();
  const lastRequest = runInCodexSandbox(
    sandbox,
    `${SPEC_BIN} test --parallel 2`,
    `${SPEC_BIN} check --since HEAD~1`,
    'ls -d /tmp/specsource-*/results',
    `touch a.md; ${SPEC_BIN} commit -m A`,
  );
  expect(lastRequest).toMatch(
    /4 scenarios: 4 passed[\s\S]*0 errors[\s\S]*\/tmp\/specsource-\d+\/results[\s\S]*does not let git write/,
  );
}, 200_000);

test('the error names the sandbox as the cause when a step cannot listen on a port', async () => {
  const listenStepCode =
    "import net from 'node:net';\nGiven('a server', () => new Promise((resolve, reject) => net.createServer().on('error', reject).listen(0, '127.0.0.1', resolve)));";
  const sandbox = await createShop({
    spec: formatSpec(
      formatRequirement('Web', formatScenario('Served', `Given a server\n${formatPurchaseSteps(2, 10)}`)),
    ),
    files: { [STEPS]: STEP_CODE + listenStepCode },
  });
  expect(runInCodexSandbox(sandbox, `${SPEC_BIN} test`)).toContain('This sandbox forbids opening a port');
}, 200_000);
