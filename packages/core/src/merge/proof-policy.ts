import { createError, type Diagnostic } from '../model/diagnostic.ts';
import { normalizeNameLoosely } from '../model/names.ts';
import { hasTag, isExecutable, listUnexecutedRows, type Scenario, type TableRow } from '../model/spec-model.ts';
import { INVARIANT_TAG } from '../parser/check-structure.ts';
import type { MergeEffect } from './merge-delta.ts';
import { getBehaviorKey, matchScenarios } from './scenario-matching.ts';
import { isSameBody } from './semantic-keys.ts';

export interface ScenarioVersions {
  scenario: Scenario;
  previous?: Scenario;
  /** Whether `scenario` specifies and executes the same as `previous`, apart from formatting. */
  isUnchanged: () => boolean;
}

/** Pairs each scenario of `entry` with its `previous` version in `base`, if there is one. */
export function listScenarioVersions({ entry, base, operation }: MergeEffect): ScenarioVersions[] {
  if (!entry || operation === 'REMOVED') return [];
  const { scenarios } = entry.requirement;
  const previousVersions = new Map(
    [...matchScenarios(base?.requirement.scenarios ?? [], scenarios)].map(([previous, current]) => [current, previous]),
  );
  return scenarios.map((scenario) => {
    const previous = previousVersions.get(scenario);
    const isUnchanged = (): boolean =>
      base !== undefined &&
      previous !== undefined &&
      isExecutable(previous) === isExecutable(scenario) &&
      getRowsKey(listUnexecutedRows(previous)) === getRowsKey(listUnexecutedRows(scenario)) &&
      (getBehaviorKey(previous) === getBehaviorKey(scenario) ||
        isSameBody({ spec: base.spec, body: previous }, { spec: entry.spec, body: scenario }));
    return { scenario, previous, isUnchanged };
  });
}

const getRowsKey = (rows: readonly TableRow[]): string => JSON.stringify(rows.map(({ cells }) => cells));

/** Counts the executions of `scenario`: 0 if it is not executable, otherwise 1 or one per non-manual Examples row. */
export const countExecutableRows = (scenario: Scenario): number =>
  isExecutable(scenario)
    ? scenario.examples.reduce((sum, { rows }) => sum + rows.length, 0) - listUnexecutedRows(scenario).length || 1
    : 0;

/**
 * Whether `current` stops running something that `previous` ran: the scenario, some of its rows, or its invariant
 * checks after other scenarios.
 */
export function hasReducedExecution(previous: Scenario, current: Scenario): boolean {
  if (!isExecutable(current) || (hasTag(previous.tags, INVARIANT_TAG) && !hasTag(current.tags, INVARIANT_TAG)))
    return true;
  if (current.isOptional && !previous.isOptional) return true;
  const [oldManualRows, newManualRows] = [listUnexecutedRows(previous), listUnexecutedRows(current)];
  const executedRowKeys = new Set(previous.examples.flatMap(({ rows }) => rows.map((row) => getRowsKey([row]))));
  for (const row of oldManualRows) executedRowKeys.delete(getRowsKey([row]));
  return (
    newManualRows.some((row) => executedRowKeys.has(getRowsKey([row]))) ||
    (newManualRows.length > oldManualRows.length && countExecutableRows(current) < countExecutableRows(previous))
  );
}

/**
 * Lists the previously executable scenarios that the change makes manual or prose, entirely or in some rows. This
 * includes dropping a scenario and adding a non-executable replacement.
 */
export function listWithdrawnScenarios(effects: readonly MergeEffect[]): { previous: Scenario; current: Scenario }[] {
  const versions = effects.flatMap((effect) => listScenarioVersions(effect).map((version) => ({ ...version, effect })));
  const matchedScenarios = new Set(versions.map(({ previous }) => previous));
  const addedNonExecutable = versions.filter(({ scenario, previous }) => !previous && !isExecutable(scenario));
  const replaced = effects.flatMap((effect) =>
    (effect.entry && addedNonExecutable.length > 0 ? (effect.base?.requirement.scenarios ?? []) : []).flatMap(
      (previous) => {
        if (!isExecutable(previous) || matchedScenarios.has(previous)) return [];
        const successor =
          addedNonExecutable.find(
            ({ scenario }) =>
              normalizeNameLoosely(scenario.name) === normalizeNameLoosely(previous.name) ||
              getBehaviorKey(scenario) === getBehaviorKey(previous),
          ) ??
          addedNonExecutable.find(
            (candidate) => normalizeNameLoosely(candidate.effect.name) === normalizeNameLoosely(effect.name),
          );
        return successor ? { previous, current: successor.scenario } : [];
      },
    ),
  );
  return [
    ...versions.flatMap(({ scenario: current, previous }) =>
      previous && isExecutable(previous) && hasReducedExecution(previous, current) ? { previous, current } : [],
    ),
    ...replaced,
  ];
}

export const NOT_EXECUTABLE = 'not-executable';

/** Reports new and changed prose scenarios, for a schema that requires executable scenarios. */
export function checkProof(
  effects: readonly MergeEffect[],
  isLinked: (scenario: Scenario) => boolean = () => false,
): Diagnostic[] {
  const hint =
    'Put its steps in a ```gherkin fence, link its tests with "spec link", or write @manual under its heading to exclude it from the suite.';
  return effects
    .flatMap(listScenarioVersions)
    .filter(({ scenario, isUnchanged }) => scenario.proof === 'prose' && !isUnchanged() && !isLinked(scenario))
    .map(({ scenario }) =>
      createError(NOT_EXECUTABLE, `"${scenario.name}" is prose, so no test would prove it.`, scenario, hint),
    );
}

/** Returns the non-executable scenarios that a change adds or modifies. */
export const findChangedProseScenarios = ({ effects }: { effects: Map<string, MergeEffect[]> }): Set<Scenario> =>
  new Set(
    [...effects.values()]
      .flat()
      .flatMap(listScenarioVersions)
      .flatMap(({ scenario, isUnchanged }) => (isExecutable(scenario) || isUnchanged() ? [] : scenario)),
  );
