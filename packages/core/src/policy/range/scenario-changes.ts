import type { RangeCoverage } from '../../coverage/range-coverage.ts';
import { findRequirement } from '../../merge/change-model.ts';
import { hasReducedExecution } from '../../merge/proof-policy.ts';
import { getStepsKey, matchScenarioRefs } from '../../merge/scenario-matching.ts';
import { isSameBody, listScenarioBodies } from '../../merge/semantic-keys.ts';
import { getFileLocation, type Location } from '../../model/diagnostic.ts';
import { formatCount, normalizeName } from '../../model/names.ts';
import { getMainSpecPath } from '../../model/project-paths.ts';
import {
  isExecutable,
  listBackgroundSteps,
  listEffectiveTags,
  listScenarios,
  type Scenario,
  type ScenarioRef,
  type Spec,
} from '../../model/spec-model.ts';
import { getInlineKey } from '../../parser/markdown-key.ts';
import type { LinkChange } from '../../testing/links/link-diagnostics.ts';

/**
 * How one scenario differs between two versions of a spec. `reworded` means the same steps with a new title,
 * requirement or tag.
 */
export interface ScenarioChange extends Location {
  kind: 'added' | 'changed' | 'removed' | 'made-manual' | 'reworded';
  capability: string;
  requirement: string;
  name: string;
  /** Whether the scenario was prose or manual in the old version. */
  wasUnproved: boolean;
  /** Set when only the scenario's Background has changed. */
  isBackground?: boolean;
}

function classifyChange(
  previous: ScenarioRef,
  current: ScenarioRef,
): Pick<ScenarioChange, 'kind' | 'isBackground'> | undefined {
  const wasExecutable = isExecutable(previous.scenario);
  const hasDifferentKey = (getKey: (scenarioRef: ScenarioRef) => string): boolean =>
    getKey(previous) !== getKey(current);
  const [previousBodies, currentBodies] = [listScenarioBodies(previous), listScenarioBodies(current)];
  const changedBodyFlags = previousBodies.map((bodyRef, index) => !isSameBody(bodyRef, currentBodies[index]));
  if (wasExecutable && hasReducedExecution(previous.scenario, current.scenario)) return { kind: 'made-manual' };
  if (changedBodyFlags.at(-1)) return { kind: 'changed' };
  if (
    changedBodyFlags.includes(true) &&
    hasDifferentKey((scenarioRef) => getStepsKey(listBackgroundSteps(scenarioRef)))
  )
    return { kind: 'changed', isBackground: true };
  const getLabelsKey = (scenarioRef: ScenarioRef): string =>
    JSON.stringify(
      [
        scenarioRef.requirement?.name,
        scenarioRef.scenario.name,
        ...listEffectiveTags(scenarioRef)
          .map(({ name }) => name)
          .sort(),
      ].map((label) => getInlineKey(normalizeName(label ?? ''))),
    );
  return hasDifferentKey(getLabelsKey) ? { kind: 'reworded' } : undefined;
}

/** Diffs the scenarios of `oldSpec` and `newSpec`. A removed scenario is located at its requirement. */
export function diffScenarios(
  capability: string,
  oldSpec: Spec | undefined,
  newSpec: Spec | undefined,
): ScenarioChange[] {
  const [before, after] = [oldSpec ? listScenarios(oldSpec) : [], newSpec ? listScenarios(newSpec) : []];
  const matches = matchScenarioRefs(before, after);
  const refsByScenario = new Map(after.map((scenarioRef) => [scenarioRef.scenario, scenarioRef]));
  const describeScenario = (
    { requirement, scenario }: ScenarioRef,
    { file, line }: Location,
  ): Omit<ScenarioChange, 'kind'> => ({
    capability,
    requirement: requirement?.name ?? '',
    name: scenario.name,
    file,
    line,
    wasUnproved: !isExecutable(scenario),
  });
  const altered = before.flatMap((previous): ScenarioChange[] => {
    const current = refsByScenario.get(matches.get(previous.scenario) as Scenario);
    const fallbackLocation =
      findRequirement(newSpec, previous.requirement?.name ?? '')?.requirement ??
      getFileLocation(getMainSpecPath(capability));
    const change = current ? classifyChange(previous, current) : { kind: 'removed' as const };
    return change ? [{ ...describeScenario(previous, current?.scenario ?? fallbackLocation), ...change }] : [];
  });
  const matchedScenarios = new Set(matches.values());
  const added = after.filter(({ scenario }) => !matchedScenarios.has(scenario));
  return [
    ...added.map((current): ScenarioChange => ({ ...describeScenario(current, current.scenario), kind: 'added' })),
    ...altered,
  ];
}

/** A summary of a commit range, for a reviewer. */
export interface RangeSummary {
  /** The id of the store that contains the specs. If set, the summary has no spec changes. */
  store?: string;
  since: string;
  /** `proposedBy` is the name of an active change, for a scenario change that is not yet in the main spec. */
  scenarios: (ScenarioChange & { proposedBy?: string })[];
  links: LinkChange[];
  /** Conflicts between two changes, which were resolved manually. */
  resolvedConflicts: ResolvedConflict[];
  /** The changes that the range archives, reverts and leaves active. */
  archived: string[];
  reverted: string[];
  active: string[];
  /** The changes that the range abandons, deletes or moves to the backlog. */
  abandoned: string[];
  /** The scenarios that use no application code, and that a person approved. */
  overridden: string[];
  /** Whether the range starts, continues, archives or reverts a change. */
  implementsChange: boolean;
  /** The application files that the range modifies, unless `implementsChange` is set. */
  codeWithoutChange: string[];
  /** The scenarios that execute the changed code, and the changed lines that none executes. */
  coverage?: RangeCoverage;
}

export interface ResolvedConflict {
  capability: string;
  requirement: string;
  /** Absent when the conflict is not limited to one scenario. */
  scenario?: string;
}

export const SCENARIO_CHANGE_LABELS: Record<ScenarioChange['kind'], string> = {
  added: 'added',
  changed: 'changed',
  removed: 'removed',
  'made-manual': 'made manual',
  reworded: 'retitled, moved or retagged',
};

export const LINK_CHANGE_LABELS: Record<LinkChange['kind'], string> = {
  linked: 'linked',
  relinked: 'linked again',
  reworded: 'reworded, with the same tests',
  unlinked: 'unlinked',
  dropped: 'test unlinked',
  edited: 'test edited without its scenario',
  emptied: 'test left without assertions',
};

/** Formats the counts, such as "2 scenarios added, 1 removed". */
export function formatRangeSummary({ scenarios, links, store }: RangeSummary): string {
  if (store !== undefined) return 'what changed in the specs is in the report of their store';
  const groups = Map.groupBy(scenarios, ({ kind }) => kind);
  const scenarioCounts = [...groups].map(
    ([kind, { length }], index) =>
      `${index === 0 ? formatCount(length, 'scenario') : length} ${SCENARIO_CHANGE_LABELS[kind]}`,
  );
  const linkCounts = [...Map.groupBy(links, ({ kind }) => kind)].map(
    ([kind, { length }]) => `${length} ${LINK_CHANGE_LABELS[kind]}`,
  );
  return [scenarioCounts.join(', ') || 'no scenario changed', ...linkCounts].join(', ');
}

export const formatResolvedConflict = ({ capability, requirement, scenario }: ResolvedConflict): string =>
  `${capability}#${requirement}${scenario === undefined ? '' : `: ${scenario}`}`;
