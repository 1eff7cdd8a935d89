// The report model for linked tests, and the parser for the output of the bundled reporters.

import type { FailureKind } from '../../model/failure-kind.ts';

export const TEST_ID_SEPARATOR = ' > ';

/** One execution of a test. The rows of a parameterized test share an id, as do tests with the same title. */
export interface TestRow {
  /** The test's file relative to the project root, or its class name if the report has no file. */
  testFile: string;
  /** The suite names, followed by the test's title. */
  path: string[];
  status: 'passed' | 'failed' | 'skipped' | 'missing';
  message?: string;
  /** Set if the report states the cause of a failure. Otherwise the cause is derived from `message`. */
  failureKind?: FailureKind;
  /** Set if the failure is that of a hook whose scope includes the test. */
  inHook?: boolean;
  durationMs?: number;
  /** The row-specific id, if it differs from the shared id. */
  alias?: string;
  /** Set if `alias` is instead the id that an earlier version stored. Several tests may share such an id. */
  isLegacyAlias?: boolean;
  /** Set if the runner's settings exclude the row. It then affects its test only if they exclude every row. */
  isDeselected?: boolean;
}

export interface TestReport {
  rows: TestRow[];
  /** Errors outside any test. An error without a `testFile` invalidates the whole run. */
  errors: { testFile?: string; message: string }[];
  /** Whether the runner ran to completion. */
  isComplete: boolean;
}

export const getTestId = ({ testFile, path }: Pick<TestRow, 'testFile' | 'path'>): string =>
  [testFile, ...path].join(TEST_ID_SEPARATOR).replace(/\s*[\r\n]\s*/g, ' ');

export const getTestFile = (id: string): string => id.split(TEST_ID_SEPARATOR, 1)[0] ?? '';

export function parseJsonLines<Line>(text: string): Line[] {
  return text.split('\n').flatMap((line) => {
    try {
      return line.startsWith('{') ? [JSON.parse(line) as Line] : [];
    } catch {
      // A killed runner leaves a truncated line. The report then has no end record, so it counts as incomplete.
      return [];
    }
  });
}

/** One JSON line written by a bundled reporter. The keys are shared with the reporters in templates/. */
interface ReporterRecord
  extends Partial<Pick<TestRow, 'path' | 'status' | 'message' | 'durationMs' | 'inHook' | 'isDeselected'>> {
  file?: string;
  /** The text that follows the test's id in the row's `alias`, such as `[1]`. */
  rowSuffix?: string;
  error?: string;
  end?: boolean;
}

export function parseReporterOutput(
  text: string,
  resolveTestFile: (file: string | undefined) => string | undefined,
): TestReport {
  const records = parseJsonLines<ReporterRecord>(text);
  return {
    rows: records.flatMap(({ file, path, status, message, durationMs, inHook, isDeselected, rowSuffix }) => {
      if (!path || !status) return [];
      const row = { testFile: resolveTestFile(file) ?? '', path, status, message, durationMs, inHook, isDeselected };
      return rowSuffix ? { ...row, alias: getTestId(row) + rowSuffix } : row;
    }),
    errors: records.flatMap(({ file, error }) =>
      error === undefined ? [] : { testFile: resolveTestFile(file), message: error },
    ),
    isComplete: records.some(({ end }) => end),
  };
}
