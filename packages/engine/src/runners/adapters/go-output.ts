// Parses the events of `go test -json`.

import { getTestId, parseJsonLines, type TestReport, type TestRow } from '@specsource/core/testing/links/test-report';

/** A test event, or a build event, which has no `Test`. */
interface GoEvent {
  Action: string;
  Test?: string;
  Output?: string;
  Elapsed?: number;
}

export interface DeclaredGoTest {
  testFile: string;
  name: string;
  /** Set if the test checks nothing unless one of its subtests runs. It is the message for that case. */
  noSubtestMessage?: string;
}

type GoResult = Omit<TestRow, 'testFile' | 'path'> & { isSubtest: boolean };

const STATUS_BY_GO_ACTION: Record<string, TestRow['status']> = {
  run: 'missing',
  pass: 'passed',
  fail: 'failed',
  skip: 'skipped',
};

function toGoResult(testFile: string, test: string, events: readonly GoEvent[]): GoResult {
  const isSubtest = test.includes('/');
  const statuses = events.flatMap(({ Action }) => STATUS_BY_GO_ACTION[Action] ?? []);
  const message = events
    .map(({ Output = '' }) => (/^\s*(=== |--- )/.test(Output) ? '' : Output))
    .join('')
    .trim();
  // The duration of a test includes those of its subtests.
  const elapsedSeconds = isSubtest ? undefined : events.findLast(({ Elapsed }) => Elapsed !== undefined)?.Elapsed;
  return {
    isSubtest,
    alias: isSubtest ? getTestId({ testFile, path: [test] }) : undefined,
    status: statuses.includes('failed') ? 'failed' : (statuses.at(-1) ?? 'missing'),
    message: isSubtest ? `${test}: ${message}` : message,
    // Go has no assertion error: a test fails through `t.Error` or `t.Fatal`, or it panics.
    failureKind: /^panic: /m.test(message) ? 'error' : 'assertion',
    durationMs: elapsedSeconds && elapsedSeconds * 1000,
  };
}

function createRows({ testFile, name, noSubtestMessage }: DeclaredGoTest, results: readonly GoResult[]): TestRow[] {
  const test = { testFile, path: [name] };
  if (results.length === 0) {
    const message = name.startsWith('Example') ? 'Go runs an example only if it ends with "// Output:".' : undefined;
    return [{ ...test, status: 'missing', message }];
  }
  if (noSubtestMessage && results.every(({ isSubtest, status }) => !isSubtest && status === 'passed'))
    return [{ ...test, status: 'skipped', message: noSubtestMessage }];
  // A fuzz function calls `t.Skip` to discard an invalid input.
  const ignoresSkips =
    name.startsWith('Fuzz') && results.some(({ isSubtest, status }) => isSubtest && status === 'passed');
  return results.flatMap(({ isSubtest, ...result }) =>
    ignoresSkips && result.status === 'skipped' ? [] : { ...test, ...result },
  );
}

/** Parses the output of `go test -json` for one package. Subtests become rows of their test in `tests`. */
export function parseGoTestOutput(text: string, tests: readonly DeclaredGoTest[]): TestReport {
  const events = parseJsonLines<GoEvent>(text);
  const groupsByName = Map.groupBy(
    Map.groupBy(events, ({ Test = '' }) => Test),
    ([test]) => test.split('/', 1)[0],
  );
  const rows = tests.flatMap((test) =>
    createRows(
      test,
      (groupsByName.get(test.name) ?? []).map((group) => toGoResult(test.testFile, ...group)),
    ),
  );
  return { rows, errors: [], isComplete: events.some(({ Test, Action }) => !Test && /^(pass|fail)$/.test(Action)) };
}

/** Converts the output of `go test -json`, including its `build-output` events, to the plain output of `go test`. */
export const toPlainGoOutput = (text: string): string =>
  parseJsonLines<GoEvent>(text)
    .map(({ Output = '' }) => Output)
    .join('');
