// Which scenarios execute the code that a commit range changes, and which changed lines none executes.

import { formatLocation } from '../model/diagnostic.ts';
import { formatCount } from '../model/names.ts';
import { type ChangedLines, findChangedLines, type SourceVersion } from './changed-lines.ts';
import type { CoverageIndex } from './coverage-index.ts';
import { type LineRange, listFunctionKeys } from './file-coverage.ts';
import { TYPE_TEST_REASON } from './model/coverage-map.ts';
import { DECLARATION, findFunctionIndex, type SourceOutline } from './model/source-outline.ts';
import {
  listUnmeasuredScenarios,
  type RankedScenario,
  rankScenarios,
  type UnmeasuredScenario,
} from './scenario-ranking.ts';
import type { ScenarioMatch } from './traced-scenario.ts';

export interface ChangedCodeFile {
  file: string;
  /** The text at the start of the range, with its outline. Absent for a new file, and for a file without an outline. */
  before?: SourceVersion;
  /** Absent for a deleted file, and for a file without an outline. */
  after?: SourceVersion;
  /** Whether the file has code whose execution no scenario could have recorded. */
  isUnmeasured: boolean;
}

export interface UnexecutedRange extends LineRange {
  file: string;
  /** The function in which the range starts. */
  functionName?: string;
}

export interface RangeCoverage {
  /** The scenarios that execute or read changed code, most particular first. */
  scenarios: RankedScenario[];
  unexecuted: UnexecutedRange[];
  /** The number of changed lines that belong to a statement, in the measured files. */
  changedLineCount: number;
  executedLineCount: number;
  /** The changed source files that are not measured. */
  unmeasuredFiles: string[];
  /** The scenarios that may execute more changed code than the map has. Empty if no code has changed. */
  unmeasuredScenarios: UnmeasuredScenario[];
}

export const formatLineRange = (range: UnexecutedRange): string =>
  formatLocation(range) + (range.endLine > range.line ? `-${range.endLine}` : '');

/** Sorts `ranges` by length, longest first. */
export const rankUnexecutedRanges = (ranges: readonly UnexecutedRange[]): UnexecutedRange[] =>
  ranges.toSorted((a, b) => b.endLine - b.line - (a.endLine - a.line));

export function describeUnexecutedRanges(
  index: CoverageIndex,
  file: string,
  lines?: readonly number[],
): UnexecutedRange[] {
  const outline = index.getOutline(file);
  return index.listUnexecutedRanges(file, lines).map(({ line, endLine }) => ({
    file,
    line,
    endLine,
    functionName: outline?.functions[findFunctionIndex(outline, line)]?.name,
  }));
}

/** An import or export has no behaviour of its own. */
const isModuleDeclaration = (outline: SourceOutline, line: number): boolean =>
  outline.lineOwners[line - 1] === DECLARATION && findFunctionIndex(outline, line) < 0;

/** Lists the scenarios of each function that `deletedLines` were in, and those of the file for top-level statements. */
function listDeletionMatches(
  index: CoverageIndex,
  file: string,
  oldOutline: SourceOutline,
  deletedLines: readonly number[],
): ScenarioMatch[][] {
  const oldKeys = listFunctionKeys(oldOutline.functions);
  const newIndexes = new Map(listFunctionKeys(index.getOutline(file)?.functions ?? []).map((key, at) => [key, at]));
  return [...new Set(deletedLines.map((line) => findFunctionIndex(oldOutline, line)))].map((oldIndex) => {
    if (oldIndex < 0) return index.listFileScenarios(file);
    // The callers of a deleted function have changed too, and answer for it.
    const newIndex = newIndexes.get(oldKeys[oldIndex] ?? '');
    return newIndex === undefined ? [] : index.listFunctionScenarios(file, newIndex);
  });
}

interface FileChange extends Partial<Pick<ChangedLines, 'addedCode' | 'removedCode'>> {
  /** The scenarios of each changed part. */
  matchLists: ScenarioMatch[][];
  statementLines: number[];
}

function evaluateFileChange(index: CoverageIndex, { file, before, after }: ChangedCodeFile): FileChange {
  if (!after) return { matchLists: [index.listFileScenarios(file)], statementLines: [] };
  const { lines, deletedLines, addedCode, removedCode } = findChangedLines(before, after);
  const codeLines = lines.filter((line) => !isModuleDeclaration(after.outline, line));
  const deletedCodeLines = deletedLines.filter((line) => before && !isModuleDeclaration(before.outline, line));
  const changesOnlyDeclarations =
    codeLines.length + deletedCodeLines.length === 0 && lines.length + deletedLines.length > 0;
  return {
    matchLists: [
      ...new Set(codeLines.map((line) => index.listLineScenarios(file, line))),
      ...(before ? listDeletionMatches(index, file, before.outline, deletedCodeLines) : []),
      ...(changesOnlyDeclarations ? [index.listFileScenarios(file)] : []),
    ],
    statementLines: lines.filter((line) => (after.outline.lineOwners[line - 1] ?? 0) > 0),
    addedCode,
    removedCode,
  };
}

/** A line that the range only moves, as when it extracts a function, needs no more coverage than it had. */
function omitMovedLines<Change extends FileChange>(changes: readonly Change[]): Change[] {
  const removedLinesByCode = Map.groupBy(
    changes.flatMap(({ removedCode = [] }) => removedCode),
    (code) => code,
  );
  return changes.map((change) => ({
    ...change,
    statementLines: change.statementLines.filter(
      (line) => removedLinesByCode.get(change.addedCode?.get(line) ?? '')?.pop() === undefined,
    ),
  }));
}

export function computeRangeCoverage(index: CoverageIndex, changedFiles: readonly ChangedCodeFile[]): RangeCoverage {
  const changes = omitMovedLines(
    changedFiles.map((changedFile) => ({ ...changedFile, ...evaluateFileChange(index, changedFile) })),
  ).filter(({ matchLists }) => matchLists.length > 0);
  const measuredChanges = changes.filter(({ isUnmeasured }) => !isUnmeasured);
  const areExecuted = measuredChanges.flatMap(({ file, statementLines }) =>
    statementLines.map((line) => index.isLineExecuted(file, line)),
  );
  const scenarios = rankScenarios(
    index,
    changes.flatMap(({ matchLists }) => matchLists),
  );
  const unmeasuredFiles = changes.flatMap(({ file, isUnmeasured }) => (isUnmeasured ? file : []));
  const hasChangedCode = scenarios.length + areExecuted.length + unmeasuredFiles.length > 0;
  return {
    scenarios,
    unexecuted: measuredChanges.flatMap(({ file, statementLines }) =>
      describeUnexecutedRanges(index, file, statementLines),
    ),
    changedLineCount: areExecuted.length,
    executedLineCount: areExecuted.filter(Boolean).length,
    unmeasuredFiles,
    unmeasuredScenarios: hasChangedCode
      ? listUnmeasuredScenarios(index, index.scenarios).filter(({ reason }) => reason !== TYPE_TEST_REASON)
      : [],
  };
}

/** Rounds down, so that 100 means every line. */
export const computeExecutedPercentage = ({ changedLineCount, executedLineCount }: RangeCoverage): number =>
  Math.floor((100 * executedLineCount) / changedLineCount);

export const formatExecutedLineCount = (coverage: RangeCoverage): string =>
  `Scenarios execute ${coverage.executedLineCount} of ${formatCount(coverage.changedLineCount, 'changed line')} (${computeExecutedPercentage(coverage)}%)`;

/** Combines the coverage of a monorepo's projects, whose files are relative to the same directory. */
export const combineRangeCoverages = (coverages: readonly RangeCoverage[]): RangeCoverage => ({
  scenarios: coverages.flatMap(({ scenarios }) => scenarios),
  unexecuted: [
    ...new Map(
      coverages.flatMap(({ unexecuted }) => unexecuted.map((range) => [formatLineRange(range), range])),
    ).values(),
  ],
  changedLineCount: coverages.reduce((sum, { changedLineCount }) => sum + changedLineCount, 0),
  executedLineCount: coverages.reduce((sum, { executedLineCount }) => sum + executedLineCount, 0),
  unmeasuredFiles: [...new Set(coverages.flatMap(({ unmeasuredFiles }) => unmeasuredFiles))],
  unmeasuredScenarios: coverages.flatMap(({ unmeasuredScenarios }) => unmeasuredScenarios),
});
