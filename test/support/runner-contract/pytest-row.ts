import { createVariant, EXEMPTIONS, UNSUPPORTED } from './situations.ts';

const PASSING_TEST = 'def test_due(): pass';
const ROW_OPTIONS = { title: 'test_rows' };
const EARLY_EXIT_OPTIONS = { ...ROW_OPTIONS, exemption: EXEMPTIONS.successfulExit };

const formatRows = (values, body = 'assert n < 3') =>
  `@pytest.mark.parametrize("n", [${values}])\ndef test_rows(n): ${body}`;
const formatFailingFixture = (scope) => `@pytest.fixture(scope="${scope}")\ndef till():\n    yield\n    assert False`;

/** Needs pytest-rerunfailures. */
export const PYTEST_ROW = {
  needsExternalTools: true,
  tool: { name: 'pytest', version: '9.1', command: ['pytest'] },
  getUserArgs: (file) => ['-k', 'not test_other', file],
  setting: { use: 'pytest' },
  title: 'test_due',
  getFile: (id) => `tests/test_${id}.py`,
  formatSource: (source) => `import os, threading, time\nimport pytest\n\n${source}\n`,
  files: { 'pytest.ini': '[pytest]\naddopts = -x\n' },
  cells: {
    pass: {
      'passing test': createVariant('passed', `def test_other(): assert False\n${PASSING_TEST}`),
      'passing rows': createVariant('passed', formatRows('1, 2'), ROW_OPTIONS),
    },
    fail: {
      'failed assertion': createVariant('failed', 'def test_due(): assert 1 == 2'),
      'duplicate title': createVariant('failed', `${PASSING_TEST}\ndef test_due(): assert False`),
      'late error': createVariant(
        'passed',
        'def test_due(): threading.Timer(0.01, lambda: 1 / 0).start()\ndef test_waits(): time.sleep(0.2)',
        { hasRunError: true, exemption: EXEMPTIONS.threadException },
      ),
    },
    skip: {
      'skip mark': createVariant('skipped', `@pytest.mark.skip\n${PASSING_TEST}`),
      'skipped row': createVariant('skipped', formatRows('1, pytest.param(2, marks=pytest.mark.skip)'), ROW_OPTIONS),
      // pytest exits with code 5 if it collects no test.
      'skipped file': createVariant('failed', `pytest.importorskip("absent")\n${PASSING_TEST}`, { exemption: false }),
    },
    todo: UNSUPPORTED,
    expectedFailure: {
      'xfail that fails': createVariant('skipped', '@pytest.mark.xfail\ndef test_due(): assert False'),
      'xfail that passes': createVariant('skipped', `@pytest.mark.xfail\n${PASSING_TEST}`),
    },
    retry: {
      'flaky mark': createVariant(
        'failed',
        'attempts = []\n@pytest.mark.flaky(reruns=2)\ndef test_due():\n    attempts.append(1)\n    assert len(attempts) > 1',
      ),
    },
    rows: { 'failed row': createVariant('failed', formatRows('1, 3'), ROW_OPTIONS) },
    failedHook: {
      'function fixture': createVariant('failed', `${formatFailingFixture('function')}\ndef test_due(till): pass`),
      'module fixture': createVariant(
        'failed',
        `${formatFailingFixture('module')}\ndef test_due(till): pass\ndef test_last(till): pass`,
      ),
    },
    loadError: { 'missing import': createVariant('failed', `import absent\n${PASSING_TEST}`) },
    earlyExit: {
      'process exit': createVariant('missing', formatRows('0, 1', 'n and os._exit(0)'), {
        ...EARLY_EXIT_OPTIONS,
        hasRunError: true,
      }),
      'pytest exit': createVariant('missing', formatRows('0, 1', 'n and pytest.exit("Stopped", 0)'), {
        ...EARLY_EXIT_OPTIONS,
        isIsolated: true,
      }),
    },
    // pytest has no timeout of its own, so the test ends by failing, after `spec` has stopped waiting.
    timeout: {
      'process timeout': createVariant('missing', 'def test_due(): time.sleep(2); assert False', {
        timeoutSeconds: 1,
        hasRunError: true,
        message: /timed out/,
      }),
    },
  },
};
