import {
  type BaselineEntry,
  isSuppressible,
  parseBaseline,
  partitionByBaseline,
  serializeBaseline,
  toBaselineEntry,
} from '@specsource/core/config/baseline';
import { memoize } from '@specsource/core/model/collections';
import type { Diagnostic, Location } from '@specsource/core/model/diagnostic';
import { BASELINE_FILE } from '@specsource/core/model/project-paths';
import { createSource } from '@specsource/core/model/source';
import type { DirectoryReader } from '../platform/directory-reader.ts';
import { readOrDefault } from '../platform/operation-error.ts';
import type { PlanStep } from '../platform/writing/write-plan.ts';
import type { ProjectContext } from './project-context.ts';

/** Returns a function that reads the source line at `location`. */
export function createLineReader(files: DirectoryReader): (location: Location) => string | undefined {
  const readLines = memoize((file: string) =>
    readOrDefault(() => createSource(file, files.readText(file) ?? '').lines, []),
  );
  return ({ file, line }) => readLines(file)[line - 1];
}

export function loadBaseline({ files, getOrCompute }: ProjectContext, diagnostics: Diagnostic[] = []): BaselineEntry[] {
  if (!files.exists(BASELINE_FILE)) return [];
  const { entries, parseDiagnostics } = getOrCompute('baseline', '', () => {
    const readDiagnostics: Diagnostic[] = [];
    return {
      entries: readOrDefault(() => parseBaseline(files.readText(BASELINE_FILE), readDiagnostics), [], readDiagnostics),
      parseDiagnostics: readDiagnostics,
    };
  });
  diagnostics.push(...parseDiagnostics);
  return entries;
}

/** Returns the `diagnostics` that are not in the baseline. */
export const excludeBaselineDiagnostics = (
  context: ProjectContext,
  diagnostics: readonly Diagnostic[],
): Diagnostic[] =>
  diagnostics.length > 0
    ? partitionByBaseline(loadBaseline(context), diagnostics, createLineReader(context.files)).unsuppressed
    : [];

/** Plans the step that replaces the baseline with `diagnostics`. Returns no step if the baseline is unchanged. */
export function planBaselineUpdate({ files }: ProjectContext, diagnostics: readonly Diagnostic[]): PlanStep[] {
  const readLine = createLineReader(files);
  const text = serializeBaseline(
    diagnostics.filter(isSuppressible).map((diagnostic) => toBaselineEntry(diagnostic, readLine(diagnostic) ?? '')),
  );
  const previousText = files.readText(BASELINE_FILE);
  if (text === serializeBaseline(parseBaseline(previousText, [])) && (text !== undefined || previousText === undefined))
    return [];
  return [
    text === undefined
      ? { kind: 'remove', file: BASELINE_FILE, previousText: previousText as string }
      : { kind: 'write', file: BASELINE_FILE, text, previousText },
  ];
}
