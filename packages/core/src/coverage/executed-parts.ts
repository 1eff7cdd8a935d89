// Converts what a recorder reports about a source file into the lines and functions of its outline.

import type { FileUsage } from './model/coverage-map.ts';
import { findFunctionIndex, type SourceOutline } from './model/source-outline.ts';
import type { Probe } from './outline/script-outline.ts';

export type ExecutedPart = Pick<FileUsage, 'lines' | 'functionIndexes'>;

export const EMPTY_PART: ExecutedPart = { lines: [], functionIndexes: [] };

const toSortedSet = (values: readonly number[]): number[] => [...new Set(Int32Array.from(values).sort())];

export const combineParts = (parts: readonly ExecutedPart[]): ExecutedPart => ({
  lines: toSortedSet(parts.flatMap(({ lines }) => lines)),
  functionIndexes: toSortedSet(parts.flatMap(({ functionIndexes }) => functionIndexes)),
});

export const getProbedPart = (probes: readonly Probe[]): ExecutedPart => ({
  lines: toSortedSet(probes.flatMap(({ line }) => line ?? [])),
  functionIndexes: toSortedSet(probes.flatMap(({ functionIndex }) => functionIndex ?? [])),
});

/** `lines` may be any lines of statements, and `functionLines` the first line of a signature or of its decorators. */
export function getReportedPart(
  outline: SourceOutline,
  lines: readonly number[],
  functionLines: readonly number[],
): ExecutedPart {
  const { functions, lineOwners } = outline;
  const findDeclaredFunction = (line: number): number => {
    const index = functions.findIndex((candidate) => candidate.line === line);
    return index === -1 ? findFunctionIndex(outline, line) : index;
  };
  return {
    lines: toSortedSet(lines.map((line) => lineOwners[line - 1] ?? 0).filter((owner) => owner > 0)),
    functionIndexes: toSortedSet(functionLines.map(findDeclaredFunction).filter((index) => index !== -1)),
  };
}
