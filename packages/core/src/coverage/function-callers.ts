// Summarizes the scenarios that execute each function of a file, for the views that annotate code.

import { memoize } from '../model/collections.ts';
import { formatCount } from '../model/names.ts';
import type { CoverageIndex } from './coverage-index.ts';
import type { ScenarioMatch, TracedScenario } from './traced-scenario.ts';

/** `Target` is the view's representation of a requirement. */
export interface Callers<Target> {
  /** Most particular first. */
  requirements: Target[];
  scenarioCount: number;
  /**
   * `shared` if nearly all scenarios execute the code, and `setup` if only module loading or a suite-level hook does.
   * The requirements of such code are counted instead of named.
   */
  kind: 'particular' | 'shared' | 'setup';
}

export interface CallerQuery<Target> {
  index: CoverageIndex;
  /** Returns the same value for all scenarios of a requirement. */
  getRequirement(scenario: TracedScenario): Target;
}

/** Summarizes ranked `matches`. Returns `undefined` if there are none. */
export function summarizeCallers<Target>(
  { index, getRequirement }: CallerQuery<Target>,
  matches: readonly ScenarioMatch[],
): Callers<Target> | undefined {
  if (matches.length === 0) return undefined;
  const directMatches = matches.filter(({ isSetup }) => !isSetup);
  const scenarios = (directMatches.length > 0 ? directMatches : matches).map(({ scenario }) => scenario);
  return {
    requirements: [...new Set(scenarios.map(getRequirement))],
    scenarioCount: scenarios.length,
    kind: directMatches.length === 0 ? 'setup' : index.isShared(scenarios) ? 'shared' : 'particular',
  };
}

/**
 * Returns the callers of the functions of `file`, by their index in its outline. A function that no scenario executes
 * is omitted, as is a callback whose enclosing function accounts for it.
 */
export function mapFunctionCallers<Target>(query: CallerQuery<Target>, file: string): Map<number, Callers<Target>> {
  const functions = query.index.getOutline(file)?.functions ?? [];
  const getCallers = memoize((functionIndex: number) =>
    summarizeCallers(query, query.index.listFunctionScenarios(file, functionIndex)),
  );
  const isCalledByTest = (functionIndex: number | undefined): boolean =>
    functionIndex !== undefined && (getCallers(functionIndex)?.kind ?? 'setup') !== 'setup';
  const callersByIndex = new Map<number, Callers<Target>>();
  for (const [functionIndex, { isAnonymous, parentIndex }] of functions.entries()) {
    // A handler that the set-up registers and a test calls has requirements of its own.
    if (isAnonymous && (isCalledByTest(parentIndex) || !isCalledByTest(functionIndex))) continue;
    const callers = getCallers(functionIndex);
    if (callers) callersByIndex.set(functionIndex, callers);
  }
  return callersByIndex;
}

export function formatCallerCounts(
  kind: Callers<unknown>['kind'],
  scenarioCount: number,
  requirementCount: number,
): string {
  const counts = `${formatCount(scenarioCount, 'scenario')} of ${formatCount(requirementCount, 'requirement')}`;
  return { particular: `Executed by ${counts}`, shared: `Shared by ${counts}`, setup: `Set-up for ${counts}` }[kind];
}
