import { CoverageIndex } from '@specsource/core/coverage/coverage-index';
import { type CoverageMap, mergeCoverageMaps } from '@specsource/core/coverage/model/coverage-map';
import { parseSourceOutline } from '@specsource/core/coverage/outline/parse-outline';
import { listTracedScenarios, type TracedScenario } from '@specsource/core/coverage/traced-scenario';
import { memoize } from '@specsource/core/model/collections';
import type { TestCase } from '@specsource/core/testing/test-case';
import type { RunResult } from '@specsource/core/testing/test-result';
import { readCoverageMap } from '../execution/coverage-store.ts';
import { getCurrentFingerprint } from '../execution/result-store.ts';
import { computeFileDigest } from '../platform/digest.ts';
import { readOrDefault } from '../platform/operation-error.ts';
import type { ProjectContext } from '../project/project-context.ts';
import { listCoverageKeys } from '../project/test-case-digest.ts';
import { createApplicationFilePredicate } from './application-files.ts';

export interface CoverageIndexOptions {
  /**
   * Also uses the entries that were recorded on an earlier working tree. In a file that has been edited since, their
   * functions are matched by name, and a line answers for its function.
   */
  includesStale?: boolean;
  /** The tree on which a current entry was recorded. Defaults to that of the current fingerprint. */
  treeDigest?: string;
}

export const toTracedScenarios = (testCases: readonly TestCase[]): TracedScenario[] =>
  listTracedScenarios(testCases, listCoverageKeys);

/** Without `treeDigests`, entries of any age are used. */
export function joinCoverageMap(
  context: ProjectContext,
  map: CoverageMap,
  scenarios: readonly TracedScenario[],
  treeDigests?: readonly (string | undefined)[],
): CoverageIndex {
  const { files } = context;
  const readDigest = memoize((file: string) => readOrDefault(() => computeFileDigest(files, file), undefined));
  return new CoverageIndex({
    map,
    scenarios,
    isApplicationFile: createApplicationFilePredicate(context, scenarios),
    isUsableEntry: (entry) => treeDigests?.includes(entry.treeDigest) ?? true,
    isCurrentVersion: ({ file, digest }) => treeDigests !== undefined || digest === readDigest(file),
    readOutline(file) {
      const text = files.tryReadText(file);
      return text === undefined ? undefined : parseSourceOutline(file, text);
    },
  });
}

/** Joins the stored map with `scenarios`. Without `treeDigest`, entries of any age are used. */
export const createCoverageIndex = (
  context: ProjectContext,
  scenarios: readonly TracedScenario[],
  treeDigest?: string,
): CoverageIndex =>
  joinCoverageMap(context, readCoverageMap(context), scenarios, treeDigest === undefined ? undefined : [treeDigest]);

/** Returns the tree on which `runAndRecordTests` recorded. A test that writes a file changes the current fingerprint. */
export const getRecordedTreeDigest = ({ coverage }: RunResult): string | undefined =>
  coverage?.entries.values().next().value?.treeDigest;

/** Joins `scenarios` with the entries for the tree of `runResult`, and for the tree `earlierTreeDigest`. */
export function createRunCoverageIndex(
  context: ProjectContext,
  scenarios: readonly TracedScenario[],
  runResult: RunResult,
  earlierTreeDigest?: string,
): CoverageIndex {
  const [storedMap, { coverage }] = [readCoverageMap(context), runResult];
  const treeDigest = getRecordedTreeDigest(runResult);
  // A read-only checkout cannot store the map.
  const isStored = coverage?.entries.keys().every((key) => storedMap.entries.get(key)?.treeDigest === treeDigest);
  const map = coverage && !isStored ? mergeCoverageMaps([storedMap, coverage]) : storedMap;
  return joinCoverageMap(context, map, scenarios, [treeDigest, earlierTreeDigest]);
}

/** Joins the stored map with the scenarios of `testCases`, which should be the whole suite. It runs nothing. */
export async function loadCoverageIndex(
  context: ProjectContext,
  testCases: readonly TestCase[],
  { includesStale = false, treeDigest }: CoverageIndexOptions = {},
): Promise<CoverageIndex> {
  const requiredDigest = includesStale ? undefined : (treeDigest ?? (await getCurrentFingerprint(context)).treeDigest);
  return createCoverageIndex(context, toTracedScenarios(testCases), requiredDigest);
}
