// Summarizes the code that the scenarios of one requirement execute.

import { formatCount } from '../model/names.ts';
import type { CoverageIndex, ExecutedFunction } from './coverage-index.ts';
import type { TracedScenario } from './traced-scenario.ts';

/** Bounds a view's size by the number of requirements, however much code each executes. */
const MAX_FUNCTION_COUNT = 10;

export interface RequirementCode {
  /** The most particular of the functions that are neither shared nor set-up or, if there are none, of the shared ones. */
  functions: ExecutedFunction[];
  /** The counts include the functions that `functions` omits. */
  particularCount: number;
  sharedCount: number;
  setupCount: number;
  /** The number of scenarios that the map lacks. */
  unrecordedCount: number;
  /** The recorded scenarios that may execute more than the map has, counted by reason. */
  unmeasured: { reason: string; scenarioCount: number }[];
}

export function summarizeRequirementCode(index: CoverageIndex, scenarios: readonly TracedScenario[]): RequirementCode {
  const {
    particular = [],
    shared = [],
    setup = [],
  } = Object.groupBy(index.listFunctions(scenarios), ({ isSetup, isShared }) =>
    isSetup ? 'setup' : isShared ? 'shared' : 'particular',
  );
  const measurements = scenarios.map((scenario) => index.getMeasurement(scenario));
  return {
    functions: (particular.length > 0 ? particular : shared).slice(0, MAX_FUNCTION_COUNT),
    particularCount: particular.length,
    sharedCount: shared.length,
    setupCount: setup.length,
    unrecordedCount: measurements.filter(({ isRecorded }) => !isRecorded).length,
    unmeasured: Array.from(
      Map.groupBy(
        measurements.flatMap(({ reason }) => reason ?? []),
        String,
      ),
      ([reason, group]) => ({ reason, scenarioCount: group.length }),
    ),
  };
}

/** Describes what `functions` omits, one sentence for each kind. `formatReason` marks up a reason, which may have users' text. */
export function listCodeNotes(code: RequirementCode, formatReason: (reason: string) => string = String): string[] {
  const { functions, particularCount, sharedCount, setupCount, unmeasured, unrecordedCount } = code;
  const listsShared = particularCount === 0 && sharedCount > 0;
  const omittedCounts = Object.entries({
    more: (listsShared ? sharedCount : particularCount) - functions.length,
    shared: listsShared ? 0 : sharedCount,
    'set-up': setupCount,
  }).flatMap(([adjective, count]) => (count > 0 ? formatCount(count, `${adjective} function`) : []));
  const notes = [
    omittedCounts.length > 0 ? `${functions.length > 0 ? 'And' : 'Only'} ${omittedCounts.join(', ')}.` : [],
    listsShared ? 'Nearly all scenarios execute this code.' : [],
    unmeasured.map(
      ({ reason, scenarioCount }) => `${formatCount(scenarioCount, 'scenario')} not measured: ${formatReason(reason)}`,
    ),
    unrecordedCount > 0 ? `${formatCount(unrecordedCount, 'scenario')} not recorded yet.` : [],
  ].flat();
  return notes.length + functions.length > 0 ? notes : ['No function of the application is executed.'];
}
