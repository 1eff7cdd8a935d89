import path from 'node:path';
import { createVariant, EXEMPTIONS, UNSUPPORTED } from './situations.ts';

const PASSING_TEST = '#[test] fn due() {}';
const ROW_OPTIONS = { title: 'rows' };

/** Returns the tests that rstest generates for two cases. */
const formatRows = (lastValue) =>
  `mod rows {\n#[test] fn case_1() {}\n#[test] fn case_2() { assert!(${lastValue} < 3); }\n}`;
const formatSleep = (delayMs) => `std::thread::sleep(std::time::Duration::from_millis(${delayMs}));`;

export const CARGO_ROW = {
  needsExternalTools: true,
  tool: { name: 'cargo', version: '1.96', command: ['cargo'] },
  getUserArgs: (file) => ['test', `--test=${path.posix.basename(file, '.rs')}`, '--', '--skip=other'],
  setting: { use: 'cargo' },
  title: 'due',
  getFile: (id) => `tests/${id}.rs`,
  formatSource: (source) => `${source}\n`,
  files: { 'Cargo.toml': '[package]\nname = "shop"\nversion = "0.1.0"\nedition = "2024"\n', 'src/lib.rs': '' },
  cells: {
    pass: {
      'passing test': createVariant('passed', `#[test] fn other() { panic!("test due ... FAILED"); }\n${PASSING_TEST}`),
      'passing rows': createVariant('passed', formatRows(2), ROW_OPTIONS),
      // The attribute asserts that the code panics. It does not mark a known failure.
      should_panic: createVariant('passed', '#[test] #[should_panic] fn due() { panic!(); }'),
    },
    fail: {
      'failed assertion': createVariant('failed', '#[test] fn due() { println!("test due ... ok"); panic!(); }'),
      'duplicate title': createVariant('failed', `${PASSING_TEST}\n#[test] fn due() { panic!(); }`),
      'late error': createVariant(
        'failed',
        'unsafe extern "C" { fn atexit(f: extern "C" fn()) -> i32; }\nextern "C" fn late() { std::process::abort() }\n#[test] fn due() { unsafe { atexit(late); } }',
        { message: /SIGABRT/ },
      ),
    },
    skip: { 'ignore attribute': createVariant('skipped', '#[test] #[ignore] fn due() {}') },
    todo: { 'todo macro': createVariant('failed', '#[test] fn due() { todo!() }', { exemption: false }) },
    expectedFailure: UNSUPPORTED,
    retry: UNSUPPORTED,
    rows: { 'failed row': createVariant('failed', formatRows(3), ROW_OPTIONS) },
    failedHook: UNSUPPORTED,
    loadError: { 'compile error': createVariant('failed', '#[test] fn due() { absent(); }') },
    earlyExit: {
      'process exit': createVariant(
        'failed',
        `${PASSING_TEST}\n#[test] fn exits() { ${formatSleep(200)} std::process::exit(0); }`,
        { exemption: EXEMPTIONS.successfulExit },
      ),
    },
    // cargo has no timeout of its own, so the test ends by failing, after `spec` has stopped waiting.
    timeout: {
      'process timeout': createVariant('missing', `#[test] fn due() { ${formatSleep(3000)} panic!(); }`, {
        timeoutSeconds: 2,
        hasRunError: true,
        message: /timed out/,
      }),
    },
  },
};
