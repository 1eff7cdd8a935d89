import { createError, type Diagnostic, hasErrors, type Location } from '@specsource/core/model/diagnostic';

/** The location of a diagnostic that concerns the options rather than a file. */
export const NO_LOCATION: Location = { file: '', line: 0 };

/** Thrown when an operation cannot be performed. `diagnostics` gives the reasons. Any other exception is a bug. */
export class OperationError extends Error {
  readonly diagnostics: Diagnostic[];
  // The library exports this class as `Refusal`.
  override readonly name = 'Refusal';

  constructor(diagnostics: Diagnostic[]) {
    super(diagnostics[0]?.message);
    this.diagnostics = diagnostics;
  }

  /** Whether the cause is an invalid option rather than the state of the project. */
  get isUsageError(): boolean {
    return this.diagnostics.some(({ code }) => code === 'usage');
  }
}

export const createOperationError = (
  code: string,
  message: string,
  hint?: string,
  location = NO_LOCATION,
): OperationError => new OperationError([createError(code, message, location, hint)]);

export const createUsageError = (message: string, hint?: string): OperationError =>
  createOperationError('usage', message, hint);

export function throwIfErrors(diagnostics: readonly Diagnostic[]): void {
  if (hasErrors(diagnostics)) throw new OperationError(diagnostics.filter(({ severity }) => severity === 'error'));
}

/** Converts an `OperationError` or a system error to diagnostics. Rethrows anything else, which is a bug. */
export function toDiagnostics(caughtError: unknown): Diagnostic[] {
  if (caughtError instanceof OperationError) return caughtError.diagnostics;
  if (caughtError instanceof Error && 'syscall' in caughtError)
    return [createError('system', caughtError.message.replaceAll('\\', '/'), NO_LOCATION)];
  throw caughtError;
}

/** Runs `check`, and converts an `OperationError` or a system error that it throws to diagnostics. */
export function catchDiagnostics(check: () => Diagnostic[]): Diagnostic[] {
  try {
    return check();
  } catch (caughtError) {
    return toDiagnostics(caughtError);
  }
}

/**
 * Returns `fallback` if `read` throws an `OperationError` or a system error, and appends the cause to `diagnostics`.
 */
export function readOrDefault<Value>(read: () => Value, fallback: Value, diagnostics: Diagnostic[] = []): Value {
  try {
    return read();
  } catch (caughtError) {
    diagnostics.push(...toDiagnostics(caughtError));
    return fallback;
  }
}
