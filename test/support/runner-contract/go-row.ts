import path from 'node:path';
import { createVariant, EXEMPTIONS, UNSUPPORTED } from './situations.ts';

const PASSING_TEST = 'func TestDue(t *testing.T) {}';
const ROW_OPTIONS = { title: 'TestRows' };
const PACKAGE_HEADER =
  'package loan\n\nimport (\n\t"flag"\n\t"os"\n\t"testing"\n\t"time"\n)\n\nvar _, _, _ = flag.Set, os.Exit, time.Sleep';

const formatRows = (values) =>
  `func TestRows(t *testing.T) { for _, n := range []int{${values}} { t.Run("row", func(t *testing.T) { if n > 2 { t.Fail() } }) } }`;
const formatMain = (body, test = PASSING_TEST) => `func TestMain(m *testing.M) { ${body} }\n${test}`;

export const GO_ROW = {
  needsExternalTools: true,
  tool: { name: 'Go', version: '1.26', command: ['go'], versionArg: 'version' },
  getUserArgs: (file) => ['test', '-skip=TestOther', `./${path.posix.dirname(file)}`],
  setting: { use: 'go' },
  title: 'TestDue',
  getFile: (id) => `${id}/loan_test.go`,
  // A build constraint must precede the package clause.
  formatSource: (source) => source.replace(/^(\/\/go:build.*\n)?/, `$1\n${PACKAGE_HEADER}\n\n`),
  files: { 'go.mod': 'module example.com/shop\n\ngo 1.26\n' },
  cells: {
    pass: {
      'passing test': createVariant('passed', `func TestOther(t *testing.T) { panic(1) }\n${PASSING_TEST}`),
      'passing rows': createVariant('passed', formatRows('1, 2'), ROW_OPTIONS),
    },
    fail: {
      'failed assertion': createVariant('failed', 'func TestDue(t *testing.T) { t.Error("was 8") }'),
      'duplicate title': createVariant('failed', `${PASSING_TEST}\nfunc TestDue(t *testing.T) { t.Fail() }`),
      'late error': createVariant(
        'failed',
        formatMain(
          'm.Run(); time.Sleep(time.Second)',
          'func TestDue(t *testing.T) { go func() { time.Sleep(50 * time.Millisecond); panic(1) }() }',
        ),
      ),
    },
    skip: {
      'skip call': createVariant('skipped', 'func TestDue(t *testing.T) { t.Skip() }'),
      'skipped row': createVariant(
        'skipped',
        'func TestDue(t *testing.T) { t.Run("row", func(t *testing.T) { t.Skip() }) }',
      ),
      'fuzz target without seeds': createVariant(
        'skipped',
        'func FuzzDue(f *testing.F) { f.Fuzz(func(t *testing.T, n int) { t.Fail() }) }',
        { title: 'FuzzDue', exemption: EXEMPTIONS.emptyTest },
      ),
      // go fails a package whose files are all excluded.
      'build tag': createVariant('missing', `//go:build slow\n${PASSING_TEST}`, { exemption: false }),
    },
    todo: UNSUPPORTED,
    expectedFailure: UNSUPPORTED,
    retry: {
      'second run in TestMain': createVariant(
        'failed',
        formatMain(
          'm.Run(); os.Exit(m.Run())',
          'var attemptCount = 0\nfunc TestDue(t *testing.T) { attemptCount++; if attemptCount == 1 { t.Fail() } }',
        ),
      ),
    },
    rows: { 'failed row': createVariant('failed', formatRows('1, 3'), ROW_OPTIONS) },
    failedHook: {
      'cleanup function': createVariant('failed', 'func TestDue(t *testing.T) { t.Cleanup(t.Fail) }'),
      'teardown in TestMain': createVariant('failed', formatMain('m.Run(); os.Exit(1)')),
    },
    loadError: { 'compile error': createVariant('failed', 'func TestDue(t *testing.T) { absent() }') },
    earlyExit: {
      'process exit': createVariant('missing', formatMain('os.Exit(0)'), { exemption: EXEMPTIONS.successfulExit }),
    },
    timeout: {
      'test timeout': createVariant(
        'failed',
        formatMain(
          'flag.Parse(); flag.Set("test.timeout", "500ms"); m.Run()',
          'func TestDue(t *testing.T) { time.Sleep(time.Minute) }',
        ),
        { message: /timed out/ },
      ),
    },
  },
};
