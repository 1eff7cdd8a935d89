import { createLine } from '../generator/located-lines.ts';
import { diffLines } from '../merge/requirement-diff.ts';
import type { Case, CommandCase, DataCase } from '../model/case-model.ts';
import type { Location } from '../model/diagnostic.ts';
import { toCanonicalJson } from '../parser/yaml.ts';
import type { TestCase } from './test-case.ts';
import { createTestResult, type TestResult } from './test-result.ts';

export interface CaseCommandOutput {
  stdout: string;
  stderr: string;
  exitCode: number;
  /** The contents of the expected output files, by path. The value is `undefined` for a file that was not written. */
  files: Map<string, string | undefined>;
}

interface Difference {
  subject: string;
  location: Location;
  detail: string;
}

const CONTEXT_LINE_COUNT = 3;

function formatDiff(expected: string, actual: string): string {
  const lines = diffLines(expected.split('\n'), actual.split('\n'));
  const isNearChange = (index: number): boolean =>
    lines
      .slice(Math.max(0, index - CONTEXT_LINE_COUNT), index + CONTEXT_LINE_COUNT + 1)
      .some((line) => !line.startsWith(' '));
  return `differs (- expected, + actual):\n${lines.filter((_, index) => isNearChange(index)).join('\n')}`;
}

function toTestResult(testCase: TestCase, differences: readonly Difference[]): TestResult {
  const [first] = differences;
  if (!first) return createTestResult(testCase, 'passed');
  const result = createTestResult(
    testCase,
    'failed',
    differences.map(({ subject, detail }) => `${subject} ${detail}`).join('\n'),
    createLine(`${first.subject}:`, first.location),
  );
  return { ...result, failureKind: 'assertion' };
}

const normalizeLineEndings = (text: string): string => text.replaceAll('\r\n', '\n').replace(/\n$/, '');

/**
 * Returns `undefined` if the exit code is as expected. Without `exit_code`, a case whose only expected output is text on
 * stderr describes a failure and needs a non-zero code. Any other case needs 0.
 */
function describeExitCodeMismatch(expected: CommandCase, { exitCode, stderr }: CaseCommandOutput): string | undefined {
  const hasDefaultWithStderr = expected.exit_code === undefined && Boolean(expected.stderr);
  const hint = `If ${exitCode} is correct, add "exit_code: ${exitCode}" to the case.`;
  if (hasDefaultWithStderr && !expected.stdout && Object.keys(expected.output_files).length === 0)
    return exitCode === 0
      ? `is 0, but a case whose only expected output is stderr expects a non-zero code. ${hint}`
      : undefined;
  const expectedExitCode = expected.exit_code ?? 0;
  if (exitCode === expectedExitCode) return undefined;
  const stderrDetail = expected.stderr === undefined && stderr !== '' ? ` Its stderr:\n${stderr.trimEnd()}` : '';
  return `is ${exitCode}, not ${expectedExitCode}.${hasDefaultWithStderr ? ` ${hint}` : stderrDetail}`;
}

export function evaluateCommandCase(
  testCase: TestCase,
  expected: Case & CommandCase,
  actual: CaseCommandOutput,
): TestResult {
  const differences: Difference[] = [];
  const compareOutput = (path: string[], expectedText: string | undefined, actualText: string | undefined): void => {
    if (
      expectedText === undefined ||
      (actualText !== undefined && normalizeLineEndings(expectedText) === normalizeLineEndings(actualText))
    )
      return;
    const detail =
      actualText === undefined
        ? 'was not written.'
        : formatDiff(normalizeLineEndings(expectedText), normalizeLineEndings(actualText));
    differences.push({ subject: path.at(-1) ?? '', location: expected.getLocation(path), detail });
  };
  compareOutput(['stdout'], expected.stdout, actual.stdout);
  compareOutput(['stderr'], expected.stderr, actual.stderr);
  for (const [file, text] of Object.entries(expected.output_files))
    compareOutput(['output_files', file], text, actual.files.get(file));
  const detail = describeExitCodeMismatch(expected, actual);
  if (detail) differences.push({ subject: 'exit_code', location: expected.getLocation(['exit_code']), detail });
  return toTestResult(testCase, differences);
}

export function evaluateDataCase(testCase: TestCase, expected: Case & DataCase, actual: unknown): TestResult {
  const [expectedText, actualText] = [toCanonicalJson(expected.then), toCanonicalJson(actual)];
  return toTestResult(
    testCase,
    expectedText === actualText
      ? []
      : [{ subject: 'then', location: expected.getLocation(['then']), detail: formatDiff(expectedText, actualText) }],
  );
}
