import type { RequirementChangeDiff } from '@specsource/engine/use-cases/queries/diff';
import type { Colors } from './colors.ts';

export const formatRequirementDiffs = (diffs: readonly RequirementChangeDiff[], colors: Colors): string =>
  diffs
    .map(
      ({ capability, operation, name, lines }) =>
        `${colors.bold(`${operation} ${capability}#${name}`)}\n${formatDiffLines(lines, colors)}`,
    )
    .join('\n\n');

export const formatDiffLines = (lines: readonly string[], colors: Colors): string =>
  lines
    .map((line) =>
      line.startsWith('+') ? colors.green(line) : line.startsWith('-') ? colors.red(line) : line.trimEnd(),
    )
    .join('\n');
