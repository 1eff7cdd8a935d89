import { type Diagnostic, formatLocation, hasErrors, isError } from '@specsource/core/model/diagnostic';
import { formatCount } from '@specsource/core/model/names';
import type { Colors } from './colors.ts';
import { indentLines, truncateText } from './text.ts';

const MAX_REPEAT_COUNT = 5;

interface DiagnosticFormatOptions {
  /** Whether every repeat of a warning is shown. */
  verbose?: boolean;
  /** Returns the source line of `diagnostic`, for a code frame. */
  readLine?: (diagnostic: Diagnostic) => string | undefined;
}

function formatDiagnostic(diagnostic: Diagnostic, colors: Colors, { readLine }: DiagnosticFormatOptions): string {
  const { severity, message, code, hint, file, line } = diagnostic;
  const label = isError(diagnostic) ? colors.red(severity) : colors.yellow(severity);
  // A diagnostic at line 1 applies to the whole file.
  const sourceLine = line > 1 ? readLine?.(diagnostic)?.trim() : undefined;
  return [
    `${file === '' ? '' : `${colors.bold(formatLocation(diagnostic))} `}${label}: ${truncateText(message, 4000)} ${colors.dim(`[${code}]`)}`,
    sourceLine && colors.dim(`  ${line} | ${truncateText(sourceLine, 160)}`),
    hint && indentLines(truncateText(hint, 4000)),
  ]
    .filter(Boolean)
    .join('\n');
}

/** Groups `diagnostics` by file, errors first. Warnings with one code are summarized after `MAX_REPEAT_COUNT`. */
export function formatDiagnostics(
  diagnostics: readonly Diagnostic[],
  colors: Colors,
  options: DiagnosticFormatOptions = {},
): string {
  const repeatedWarnings = [
    ...Map.groupBy(
      diagnostics.filter((diagnostic) => !isError(diagnostic)),
      (diagnostic) => diagnostic.code,
    ),
  ].filter(([, group]) => !options.verbose && group.length > MAX_REPEAT_COUNT + 1);
  const hiddenWarnings = new Set(repeatedWarnings.flatMap(([, group]) => group.slice(MAX_REPEAT_COUNT)));
  const fileGroups = [
    ...Map.groupBy(
      diagnostics.filter((diagnostic) => !hiddenWarnings.has(diagnostic)),
      (diagnostic) => diagnostic.file,
    ).values(),
  ];
  const fileSections = fileGroups
    .sort((a, b) => Number(hasErrors(b)) - Number(hasErrors(a)))
    .map((group) =>
      group
        .sort((a, b) => Number(isError(b)) - Number(isError(a)) || a.line - b.line)
        .map((diagnostic) => formatDiagnostic(diagnostic, colors, options))
        .join('\n'),
    );
  const hiddenCountLines = repeatedWarnings.map(([code, group]) => {
    const remaining = group.slice(MAX_REPEAT_COUNT);
    return `${remaining.length} more [${code}] warnings in ${formatCount(new Set(remaining.map(({ file }) => file)).size, 'file')}`;
  });
  return [
    ...fileSections,
    ...(hiddenCountLines.length > 0
      ? [colors.dim(`${hiddenCountLines.join('\n')}\n"spec check --verbose" shows them all.`)]
      : []),
  ].join('\n\n');
}

export function formatDiagnosticCounts(diagnostics: readonly Diagnostic[]): string {
  const errorCount = diagnostics.filter(isError).length;
  return `${formatCount(errorCount, 'error')}, ${formatCount(diagnostics.length - errorCount, 'warning')}`;
}

export const formatMessageWithHint = ({ message, hint }: Diagnostic): string =>
  hint ? `${message}\n${hint}` : message;
