// The rows of the runners of command cases and data cases. Each case expects its variant's module to compute 7.
import { formatScenario, INFINITE_LOOP } from '../shop.ts';
import { createVariant, UNSUPPORTED } from './situations.ts';

const TIMEOUT_MESSAGE = /timed out/;

/** A case has no test framework. */
const UNSUPPORTED_CELLS = Object.fromEntries(
  ['skip', 'todo', 'expectedFailure', 'retry', 'rows', 'failedHook'].map((situation) => [situation, UNSUPPORTED]),
);

const CASE_ROW = {
  tool: { name: 'Node', version: '26', command: ['node'] },
  getFile: (id) => `${id}.mjs`,
  formatSource: (source) => `${source}\n`,
};

export const COMMAND_CASES_ROW = {
  ...CASE_ROW,
  createConfig: (timeout) => ({ acceptance: { cases: { command: ['node', '{root}/cli.mjs'], timeout } } }),
  formatScenario: ({ id }) => formatScenario(id, `args: [${id}]\nstdout: "7"`, 'yaml case'),
  files: { 'cli.mjs': "await import('./' + process.argv[2] + '.mjs');" },
  cells: {
    ...UNSUPPORTED_CELLS,
    pass: { 'expected output': createVariant('passed', 'console.log(7);') },
    fail: {
      'different output': createVariant('failed', 'console.log(8);'),
      'exit code': createVariant('failed', 'console.log(7); process.exitCode = 1;'),
    },
    loadError: { 'missing import': createVariant('failed', "import './absent.mjs'; console.log(7);") },
    earlyExit: { 'process exit': createVariant('failed', 'process.exit(0); console.log(7);') },
    timeout: {
      'case timeout': createVariant('failed', `console.log(7); ${INFINITE_LOOP}`, {
        timeoutSeconds: 0.2,
        message: TIMEOUT_MESSAGE,
      }),
    },
  },
};

export const DATA_CASES_ROW = {
  ...CASE_ROW,
  createConfig: (timeout) => ({ acceptance: { cases: { adapter: 'adapter.mjs', timeout } } }),
  formatScenario: ({ id }) => formatScenario(id, `when: ${id}\nthen: 7`, 'yaml case'),
  files: { 'adapter.mjs': "export default async ({ when }) => (await import('./' + when + '.mjs')).default;" },
  cells: {
    ...UNSUPPORTED_CELLS,
    pass: { 'expected result': createVariant('passed', 'export default 7;') },
    fail: {
      'different result': createVariant('failed', 'export default 8;'),
      exception: createVariant('failed', 'throw new RangeError();'),
    },
    loadError: {
      'missing import': createVariant('missing', "import './absent.mjs'; export default 7;", {
        hasRunError: true,
        files: { 'adapter.mjs': "import result from './missing_import.mjs';\nexport default () => result;" },
      }),
    },
    earlyExit: { 'process exit': createVariant('failed', 'process.exit(0); export default 7;') },
    timeout: {
      // The timeout also applies to starting the worker, which can be slow on a loaded machine.
      'case timeout': createVariant('failed', INFINITE_LOOP, { timeoutSeconds: 2, message: TIMEOUT_MESSAGE }),
    },
  },
};
