import { OperationError } from '../platform/operation-error.ts';
import { type Diagnostic, serializeDiagnostic } from './diagnostic.ts';

/** Thrown when an operation cannot be performed. `diagnostics` holds the reasons. */
export class Refusal extends Error {
  readonly diagnostics: Diagnostic[];
  override readonly name = 'Refusal';

  constructor(diagnostics: Diagnostic[]) {
    super(diagnostics[0]?.message);
    this.diagnostics = diagnostics;
  }

  /** Whether the cause is an invalid option, as opposed to the state of the project. */
  get isMisuse(): boolean {
    return this.diagnostics.some(({ code }) => code === 'usage');
  }
}

/** Converts the engine's error to a `Refusal`, and returns any other `error` unchanged. */
export const toPublicError = (error: unknown): unknown =>
  error instanceof OperationError ? new Refusal(error.diagnostics.map(serializeDiagnostic)) : error;
