// Parses the output of libtest, the default harness of `cargo test`.

import { getTestId, type TestReport, type TestRow } from '@specsource/core/testing/links/test-report';

const STATUS_BY_LOG_OUTCOME: Record<string, TestRow['status']> = { ok: 'passed', failed: 'failed', ignored: 'skipped' };

/** Matches the failure of a `#[should_panic]` test, whose expectation is its assertion. */
const SHOULD_PANIC_PATTERN = /^note: (test did not panic as expected|panic did not contain expected string)/m;

/** rstest cases become rows of their test. */
export function createRustRow(testFile: string, name: string, status: TestRow['status']): TestRow {
  const testName = name.replace(/(?<!\btests?)::case_\d+\w*$/, '');
  const alias = testName === name ? undefined : getTestId({ testFile, path: name.split('::') });
  return { testFile, path: testName.split('::'), status, alias };
}

/** Parses the output of `--list`. libtest-mimic prefixes a name with its kind in brackets. */
export const parseTestNames = (stdout: string): string[] =>
  [...stdout.matchAll(/^(?:\[[^\]\n]*\] )?(.+): test\r?$/gm)].map(([, name = '']) => name);

/**
 * Lists the counts of each summary line in `stdout`. A child process may have printed one too. The pattern is not
 * anchored, because libtest writes the line in parts, between which other output can appear.
 */
export const parseSummaries = (stdout: string): Record<'passed' | 'failed' | 'skipped', number>[] =>
  [...stdout.matchAll(/\. (\d+) passed; (\d+) failed; (\d+) ignored; /g)].map(([, passed, failed, skipped]) => ({
    passed: Number(passed),
    failed: Number(failed),
    skipped: Number(skipped),
  }));

/** Maps the name of each failed test to its captured output. */
const parseFailureMessages = (stdout: string): Map<string | undefined, string | undefined> =>
  new Map(
    [
      ...stdout.matchAll(
        /^---- (\S+) stdout ----\r?\n([\s\S]*?)(?=^---- \S+ stdout ----|^failures:\r?$|$(?![\s\S]))/gm,
      ),
    ].map(([, name, message]) => [name, message?.trim()]),
  );

/**
 * Parses `log`, the file of libtest's `--logfile`. Tests and their child processes share `stdout` with libtest, so it
 * supplies only the messages, and a summary line that must agree with `log`.
 */
export function parseTestLog(log: string, stdout: string, testFile: string): TestReport {
  const messages = parseFailureMessages(stdout);
  // A record is "<outcome>[: <reason>] <name>", and its reason can have several lines.
  const rows = log.split(/^(?=ok \S+$|(?:failed|ignored)(?: \S+$|: | \())/m).flatMap((record): TestRow[] => {
    const [, outcome = '', reason, name = ''] = /^(\w+):?(.*) (\S+)\n$/s.exec(record) ?? [];
    const status = STATUS_BY_LOG_OUTCOME[outcome];
    if (!status) return [];
    const message = (status === 'failed' && messages.get(name)) || reason?.trim();
    const failureKind = SHOULD_PANIC_PATTERN.test(message ?? '') ? 'assertion' : undefined;
    return [{ ...createRustRow(testFile, name, status), message, failureKind }];
  });
  const { passed = [], failed = [], skipped = [] } = Object.groupBy(rows, ({ status }) => status);
  const isComplete = parseSummaries(stdout).some(
    (counts) => counts.passed === passed.length && counts.failed === failed.length && counts.skipped === skipped.length,
  );
  return { rows, errors: [], isComplete };
}
