import type { Diagnostic as InternalDiagnostic } from '@specsource/core/model/diagnostic';

/** A path relative to the project root, with forward slashes, and a 1-based line number. */
export type Location = {
  file: string;
  line: number;
};

export type Diagnostic = {
  code: string;
  severity: 'error' | 'warning';
  message: string;
  file: string;
  line: number;
  column?: number;
  hint?: string;
};

export const serializeDiagnostic = (diagnostic: InternalDiagnostic): Diagnostic => ({
  code: diagnostic.code,
  severity: diagnostic.severity,
  message: diagnostic.message,
  file: diagnostic.file,
  line: diagnostic.line,
  ...(diagnostic.column !== undefined && { column: diagnostic.column }),
  ...(diagnostic.hint !== undefined && { hint: diagnostic.hint }),
});
