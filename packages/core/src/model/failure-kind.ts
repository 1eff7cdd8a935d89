/**
 * Why a test failed. `exception` is a failure that code raised on purpose, such as `throw new Error(…)` in a hand-written
 * check. `error` is a defect or a missing resource, such as a TypeError, a load error or a crash.
 */
export type FailureKind = 'assertion' | 'exception' | 'error' | 'timeout';

/** Matches the first line of a failure from node:assert, Chai, `expect`, Python, pytest, behave and JUnit. */
const ASSERTION_PATTERN =
  /^([\w.]*(Assertion\w*Error|ComparisonFailure)\b|assert\b|Assertion Failed|ASSERT FAILED|(Error: )?(Timed out \d+ms waiting for )?expect\(|Failed: DID NOT RAISE)/;
/** Rust prints the location of the panic on the line before. */
const RUST_ASSERTION_PATTERN = /panicked at .*\r?\nassertion\b.*failed/;
const TIMEOUT_PATTERN = /\btimed out\b|\btimeout of \d+|^[\w.]*Timeout(Error|Exception)\b|^Failed: Timeout\b/i;

export const LOAD_ERROR_PATTERN =
  /ERR_MODULE_NOT_FOUND|MODULE_NOT_FOUND|Cannot find (module|package)|does not provide an export|ModuleNotFoundError|ImportError|There is no program/;

/** Each pattern matches the first line of a failure that a language runtime, the system or a stub raises. */
const RUNTIME_ERROR_PATTERNS = [
  /^(\w+\.)*(Type|Reference|Range|Syntax|URI|Name|UnboundLocal|Attribute|Key|Index|Value|ZeroDivision|Recursion|JSONDecode|OS|FileNotFound|Permission|Connection\w*|NoMethod|NoClassDefFound|StackOverflow)Error\b|^StopIteration\b/,
  /^(\w+\.)*(Null(Pointer|Reference)|ClassCast|\w*IndexOutOf\w+|NoSuchElement|KeyNotFound|NumberFormat|Arithmetic|UnsupportedOperation)Exception\b/,
  // A JUnit report's `message` omits the class of a JavaScript error.
  /^Cannot (read|set|destructure) propert|^\S+ is not (a function|a constructor|defined|iterable)\b/,
  /^Error: (\w+ )?E[A-Z]{4,}\b|^panic: /,
  /\bnot ?(yet )?implemented/i,
];
const RUST_RUNTIME_ERROR_PATTERN =
  /panicked at .*\r?\n(called `\w+::unwrap|index out of bounds|attempt to |not (yet )?implemented)/;

/** Returns the line of `message` that names the exception. In a Python traceback it follows the frames. */
function getSummaryLine(message: string): string {
  const [firstLine = '', ...otherLines] = message.trimStart().split('\n');
  return firstLine.startsWith('Traceback (') ? (otherLines.find((line) => /^\S/.test(line)) ?? '') : firstLine;
}

/** Classifies a failure by its `message`. An unrecognized message is an `exception`, never an `assertion`. */
export function classifyFailure(message: string): FailureKind {
  const summary = getSummaryLine(message);
  if (ASSERTION_PATTERN.test(summary) || RUST_ASSERTION_PATTERN.test(message)) return 'assertion';
  if (TIMEOUT_PATTERN.test(summary)) return 'timeout';
  const isRuntimeError =
    summary === '' ||
    LOAD_ERROR_PATTERN.test(summary) ||
    RUNTIME_ERROR_PATTERNS.some((pattern) => pattern.test(summary)) ||
    RUST_RUNTIME_ERROR_PATTERN.test(message);
  return isRuntimeError ? 'error' : 'exception';
}

/** Whether a failure of this `kind` comes from an assertion library or from a hand-written check. */
export const isCheckFailure = (kind: FailureKind | undefined): boolean => kind === 'assertion' || kind === 'exception';
