/** A position in a user's file. `file` is relative to the project root, with forward slashes. `line` is 1-based. */
export interface Location {
  file: string;
  line: number;
}

export interface Diagnostic extends Location {
  code: string;
  severity: 'error' | 'warning';
  message: string;
  column?: number;
  hint?: string;
}

/** A range of 1-based columns in one line. `end` is exclusive. */
export interface ColumnRange {
  start: number;
  end: number;
}

/**
 * Returns the columns of `line` to highlight: from `column` if it is set, otherwise the first string quoted in
 * `message` that `line` contains, otherwise the whole line.
 */
export function getColumnRange({ message, column }: Diagnostic, line: string): ColumnRange {
  const quotedText = listQuotedStrings(message).find((text) => line.includes(text));
  const start =
    column === undefined ? (quotedText ? line.indexOf(quotedText) : Math.max(line.search(/\S/), 0)) : column - 1;
  return {
    start: start + 1,
    end: Math.max(start, quotedText && column === undefined ? start + quotedText.length : line.trimEnd().length) + 1,
  };
}

export const listQuotedStrings = (message: string): string[] =>
  Array.from(message.matchAll(/"([^"]+)"/g), ([, text = '']) => text);

export function createError(code: string, message: string, location: Location, hint?: string): Diagnostic {
  return { code, severity: 'error', message, file: location.file, line: location.line, ...(hint ? { hint } : {}) };
}

export function createWarning(code: string, message: string, location: Location, hint?: string): Diagnostic {
  return { ...createError(code, message, location, hint), severity: 'warning' };
}

export const isError = (diagnostic: Diagnostic): boolean => diagnostic.severity === 'error';

export const hasErrors = (diagnostics: readonly Diagnostic[]): boolean => diagnostics.some(isError);

export const getFileLocation = (file: string): Location => ({ file, line: 1 });

export const formatLocation = (location: Location): string => `${location.file}:${location.line}`;

/** Removes duplicates from `diagnostics`. They occur when one file is an input to several merges. */
export function deduplicateDiagnostics(diagnostics: readonly Diagnostic[]): Diagnostic[] {
  return [
    ...new Map(
      diagnostics.map((diagnostic) => [
        `${formatLocation(diagnostic)} ${diagnostic.code} ${diagnostic.message}`,
        diagnostic,
      ]),
    ).values(),
  ];
}
