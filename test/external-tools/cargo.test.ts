// Needs cargo on the PATH.

import { expect, test } from 'vitest';
import { createLinkedProject, getStatuses } from '../support/linked-project.ts';
import { CONFIG } from '../support/shop.ts';

const formatManifest = (name, text = '') => `[package]\nname = "${name}"\nversion = "0.1.0"\nedition = "2024"\n${text}`;
const createProject = (files, testNames, command) =>
  createLinkedProject(
    { use: 'cargo', command },
    { 'Cargo.toml': formatManifest('shop'), 'src/lib.rs': '', '.gitignore': 'node_modules\ntarget\n', ...files },
    testNames,
  );

/** The output of a child process is not captured. */
const PRINT_FUNCTION = 'fn print(text: &str) { std::process::Command::new("printf").arg(text).status().unwrap(); }\n';
const SUMMARY_LINE = 'test result: ok. 1 passed; 0 failed; 0 ignored; 0 measured; 0 filtered out; finished in 0.00s';

test('the output of a test or its child process is never a result, and hides none', async () => {
  const source = String.raw`${PRINT_FUNCTION}
#[test] fn a_prints_ok() { print("ok\n"); assert_eq!(8, 7); }
#[test] fn b_prints_failed() { print("FAILED\ntest c_prints_text ... FAILED\n"); }
#[test] fn c_prints_text() { print("no newline"); }
#[test] fn d_prints_summary() { print("\nfailures:\n    a\n\n${SUMMARY_LINE}\ntest e_ignored ... ok\n"); }
#[test] #[ignore = "first line\nsecond line"] fn e_ignored() {}
#[test] #[should_panic(expected = "late")] fn f_panics() { panic!("late"); }
#[test] #[should_panic] fn g_does_not_panic() {}
#[test] #[should_panic(expected = "late")] fn h_wrong_panic() { panic!("early\nok h_wrong_panic"); }
`;
  const expected = {
    a_prints_ok: 'failed',
    b_prints_failed: 'passed',
    c_prints_text: 'passed',
    d_prints_summary: 'passed',
    e_ignored: 'skipped',
    f_panics: 'passed',
    g_does_not_panic: 'failed',
    h_wrong_panic: 'failed',
  };
  const sandbox = await createProject({ 'tests/loan.rs': source }, Object.keys(expected));
  for (const env of [{ RUST_TEST_THREADS: '1' }, { RUST_TEST_THREADS: '4', RUST_TEST_NOCAPTURE: '1' }])
    expect(await getStatuses(sandbox, env)).toEqual(expected);
  const command = ['cargo', 'test', '-q', '--', '--nocapture', '--format', 'terse', '--include-ignored'];
  sandbox.replace(CONFIG, '"cargo"', `"cargo","command":${JSON.stringify(command)}`);
  expect(await getStatuses(sandbox)).toEqual({ ...expected, e_ignored: 'passed' });
  await sandbox.expectFailure('test', 'left: 8', 'did not panic as expected', 'expected substring');
});

test('a test that prints a summary line and exits does not pass', async () => {
  const sandbox = await createProject({ 'tests/loan.rs': '#[test] fn due() {}' }, ['due']);
  const body = String.raw`print("ok\n\n${SUMMARY_LINE}\n"); std::process::exit(0);`;
  sandbox.write({ 'tests/loan.rs': `${PRINT_FUNCTION}#[test] fn due() { ${body} }` });
  expect(await getStatuses(sandbox, { RUST_TEST_THREADS: '1' })).toEqual({ due: 'failed' });
});

test('a target with harness = false has its exit code as its result, and a listing does not run it', async () => {
  const sandbox = await createProject(
    {
      'Cargo.toml': formatManifest('shop', '[[test]]\nname = "loan"\nharness = false\n'),
      'tests/loan.rs': 'fn main() { std::fs::write("executed", "").unwrap(); }',
    },
    ['main'],
  );
  expect(sandbox.has('executed')).toBe(false);
  expect(await getStatuses(sandbox)).toEqual({ main: 'passed' });
  await sandbox
    .write({ 'tests/loan.rs': `fn main() { println!("${SUMMARY_LINE}"); assert_eq!(8, 7); }` })
    .expectFailure('test', 'failed: main', 'left: 8');
});

test('a custom harness that lists its tests runs each by name', async () => {
  const source = String.raw`fn main() {
    match std::env::args().nth(1).unwrap().as_str() {
        "--list" => println!("due: test\nlate: test\nslow: test"),
        "due" => println!("${SUMMARY_LINE}"),
        "slow" => println!("test result: ok. 0 passed; 0 failed; 1 ignored; 0 measured"),
        _ => std::process::exit(101),
    }
}`;
  const expected = { due: 'passed', late: 'failed', slow: 'skipped' };
  const manifest = formatManifest('shop', '[[test]]\nname = "loan"\nharness = false\n');
  const sandbox = await createProject({ 'Cargo.toml': manifest, 'tests/loan.rs': source }, Object.keys(expected));
  expect(await getStatuses(sandbox)).toEqual(expected);
});

test('tests run by name under a target runner that cannot write the log file', async () => {
  const expected = { due: 'passed', late: 'failed' };
  const sandbox = await createProject(
    {
      '.cargo/config.toml': `[target.'cfg(all())']\nrunner = ["sh", "runner.sh"]\n`,
      'runner.sh': 'case "$2" in --logfile=*) exit 1;; esac\nexec "$@"\n',
      'tests/loan.rs': '#[test] fn due() {}\n#[test] fn late() { panic!(); }',
    },
    Object.keys(expected),
  );
  expect(await getStatuses(sandbox)).toEqual(expected);
});

test('a target with required-features runs only if the command enables them', async () => {
  const manifest = formatManifest(
    'shop',
    '[features]\nslow = []\n[[test]]\nname = "loan"\nrequired-features = ["slow"]\n',
  );
  const sandbox = await createProject(
    { 'Cargo.toml': manifest, 'tests/loan.rs': '#[test] fn due() {}' },
    ['due'],
    ['cargo', 'test', '--all-features'],
  );
  expect(await getStatuses(sandbox)).toEqual({ due: 'passed' });
  await sandbox.replace(CONFIG, ',"--all-features"', '').expectFailure('test', 'skipped: due', '--features=slow');
  expect(await sandbox.runJson('link --list')).toMatchObject({ tests: [], diagnostics: [] });
});

test("the command's selection of packages does not attribute another target's result to a test", async () => {
  const sandbox = await createProject(
    {
      'Cargo.toml': formatManifest('shop', '[workspace]\nmembers = ["till"]\ndefault-members = [".", "till"]\n'),
      'src/lib.rs': '#[test] fn due() {}',
      'till/Cargo.toml': formatManifest('till'),
      'till/src/lib.rs': '',
    },
    ['due'],
    ['cargo', 'test', '--workspace', '--all-targets'],
  );
  sandbox.write({ 'till/src/lib.rs': '#[test] fn due() { panic!(); }' });
  expect(await getStatuses(sandbox)).toEqual({ due: 'passed' });
  await sandbox.write({ 'src/lib.rs': 'fn due() { absent(); }' }).expectFailure('test', 'cannot find function');
  expect((await sandbox.runSpec('doctor')).output).not.toContain('cannot load its config');
  await sandbox.append('till/Cargo.toml', '[').expectFailure('doctor', 'cannot load its config', 'till/Cargo.toml');
});

test('a linked rstest case must exist', async () => {
  const files = {
    'Cargo.toml': '[package]\nname = "shop"\nversion = "0.1.0"\nedition = "2024"\n',
    '.gitignore': 'node_modules\ntarget\nCargo.lock\n',
    'src/lib.rs': '#[cfg(test)] mod due { #[test] fn case_1() {} #[test] fn case_2() {} }\n',
  };
  const sandbox = await createLinkedProject({ use: 'cargo' }, files, ['due::case_1', 'due::case_2']);
  sandbox.replace('src/lib.rs', 'case_2', 'case_3');
  expect(await getStatuses(sandbox)).toEqual({ 'due::case_1': 'passed', 'due::case_2': 'missing' });
});

test('a scenario is not measured, with a reason that names the runner', async () => {
  const sandbox = await createProject({ 'src/lib.rs': '#[test] fn falls_due() {}\n' }, ['falls_due']);
  await sandbox.expectSuccess('test');
  await sandbox.expectSuccess('doctor', '1 not measured', 'The runner "unit" records no coverage.');
});
