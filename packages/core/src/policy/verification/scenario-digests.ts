import type { Approval } from '../../config/lock-file.ts';
import { findRequirement } from '../../merge/change-model.ts';
import { matchesInAnyFormatting, type SpecHistory } from '../../merge/earlier-formatting.ts';
import type { ChangeMergeResult, MergeResult } from '../../merge/merge-changes.ts';
import { listScenarioVersions } from '../../merge/proof-policy.ts';
import { getBehaviorKey, getStepsKey } from '../../merge/scenario-matching.ts';
import {
  getBodyKey,
  listBackgroundBodies,
  listScenarioBodies,
  type ScenarioBodies,
} from '../../merge/semantic-keys.ts';
import { createError, type Diagnostic, getFileLocation, type Location } from '../../model/diagnostic.ts';
import { type DigestFunction, isLegacyDigest, toSemanticDigest } from '../../model/digests.ts';
import { isExecutable, listEffectiveTags, listScenarios, type ScenarioRef, type Spec } from '../../model/spec-model.ts';
import { getInlineKey } from '../../parser/markdown-key.ts';

export type ScenarioDigest = Approval['scenarios'][number];

/** A change's scenario: the `record` that an approval or a seal stores, and its current `location`. */
export interface DigestedScenario {
  record: ScenarioDigest;
  location: Location;
  scenarioRef?: ScenarioRef;
}

const listTagNames = (scenarioRef: ScenarioRef): string[] =>
  [...listEffectiveTags(scenarioRef), ...scenarioRef.scenario.examples.flatMap((table) => table.tags)].map(
    ({ name }) => name,
  );

const getJoinedStepsKey = (bodies: ScenarioBodies): string =>
  getStepsKey(bodies.flatMap((bodyRef) => bodyRef?.body.steps ?? []));

const listBodyKeys = (bodies: ScenarioBodies): string[] =>
  bodies.flatMap((bodyRef) => (bodyRef ? getBodyKey(bodyRef) : []));

/**
 * Returns a key of everything that affects how the scenario runs, with each step as written. The legacy digests of
 * approvals and seals hash this key, so its format must not change. `bodies` can be earlier versions of the scenario's.
 */
export function getScenarioSemanticKey(scenarioRef: ScenarioRef, bodies = listScenarioBodies(scenarioRef)): string {
  return JSON.stringify([
    getJoinedStepsKey(bodies.slice(0, -1)),
    getBehaviorKey(bodies.at(-1)?.body ?? scenarioRef.scenario),
    listTagNames(scenarioRef),
    scenarioRef.scenario.proof,
  ]);
}

const computeScenarioDigest = (scenarioRef: ScenarioRef, computeDigest: DigestFunction): string =>
  toSemanticDigest(
    computeDigest(
      JSON.stringify([
        listBodyKeys(listScenarioBodies(scenarioRef)),
        listTagNames(scenarioRef),
        scenarioRef.scenario.proof,
      ]),
    ),
  );

export function computeScenarioDigests(deltas: readonly Spec[], computeDigest: DigestFunction): DigestedScenario[] {
  return deltas.flatMap((delta): DigestedScenario[] => {
    const { capability } = delta;
    // A removal, drop or rename has no steps to digest. Lock files store the constant `digest` and the `scenario`
    // labels below, so those strings must not change.
    const createOperationRecord = (location: Location, requirement: string, scenario: string): DigestedScenario => ({
      record: { capability, requirement, scenario, digest: 'said' },
      location,
    });
    return [
      ...listScenarios(delta).map((scenarioRef) => ({
        record: {
          capability,
          requirement: scenarioRef.requirement?.name ?? '',
          scenario: scenarioRef.scenario.name,
          digest: computeScenarioDigest(scenarioRef, computeDigest),
        },
        location: scenarioRef.scenario,
        scenarioRef,
      })),
      ...delta.requirements.flatMap((entry) =>
        entry.operation === 'REMOVED'
          ? createOperationRecord(entry, entry.name, `the removal of ${entry.name}`)
          : entry.drops.map((drop) => createOperationRecord(drop, entry.name, `the drop of ${drop.name}`)),
      ),
      ...delta.renames.map((rename) => createOperationRecord(rename, rename.to, `the rename of ${rename.from}`)),
    ];
  });
}

/** Filters `digestedScenarios` to the executable scenarios that a change adds or modifies. */
export function listChangedScenarios(
  digestedScenarios: readonly DigestedScenario[],
  { effects }: ChangeMergeResult,
): DigestedScenario[] {
  const unchanged = new Set(
    [...effects.values()].flat().flatMap((effect) => {
      const [baseBackgroundKey, entryBackgroundKey] = [effect.base, effect.entry].map((requirementRef) =>
        getStepsKey(requirementRef?.requirement.background?.steps ?? []),
      );
      return listScenarioVersions(effect).flatMap((version) =>
        baseBackgroundKey === entryBackgroundKey && version.isUnchanged() ? version.scenario : [],
      );
    }),
  );
  return digestedScenarios.filter(
    ({ scenarioRef }) => scenarioRef && isExecutable(scenarioRef.scenario) && !unchanged.has(scenarioRef.scenario),
  );
}

const getScenarioId = ({ capability, requirement, scenario }: ScenarioDigest): string =>
  JSON.stringify([capability, getInlineKey(requirement), getInlineKey(scenario)]);

export const getScenarioDigestKey = (record: ScenarioDigest): string => getScenarioId(record) + record.digest;

/** What is needed to verify a legacy digest. */
export interface DigestSource {
  computeDigest: DigestFunction;
  specHistory: SpecHistory;
}

/** Replaces each legacy digest in `records` that holds for a scenario in `deltas` with that scenario's semantic digest. */
export function upgradeScenarioDigests<Entry extends ScenarioDigest>(
  records: readonly Entry[],
  deltas: readonly Spec[],
  { computeDigest, specHistory }: DigestSource,
): Entry[] {
  const scenariosById = Map.groupBy(computeScenarioDigests(deltas, computeDigest), ({ record }) =>
    getScenarioId(record),
  );
  return records.map((record) => {
    const match = (isLegacyDigest(record.digest) ? scenariosById.get(getScenarioId(record)) : undefined)?.find(
      ({ scenarioRef }) =>
        scenarioRef &&
        matchesInAnyFormatting(
          listScenarioBodies(scenarioRef),
          specHistory,
          (bodies) => computeDigest(getScenarioSemanticKey(scenarioRef, bodies)) === record.digest,
        ),
    );
    return match ? { ...record, digest: match.record.digest } : record;
  });
}

export interface ComparisonOptions {
  code: string;
  /** The event that recorded the digests, such as "the change was approved". */
  since: string;
  hint: string;
  lock: Location;
}

/**
 * Reports each `recorded` scenario that differs from `current` or is missing from it, and each `expected` scenario that
 * is not recorded.
 */
export function compareScenarioDigests(
  recorded: readonly ScenarioDigest[],
  current: readonly DigestedScenario[],
  expected: readonly DigestedScenario[],
  { code, since, hint, lock }: ComparisonOptions,
): Diagnostic[] {
  const [recordedKeys, recordedIds] = [
    new Set(recorded.map(getScenarioDigestKey)),
    new Set(recorded.map(getScenarioId)),
  ];
  const currentKeys = new Set(current.map(({ record }) => getScenarioDigestKey(record)));
  const locationsById = new Map(current.map(({ record, location }) => [getScenarioId(record), location]));
  const altered = recorded.filter((record) => !currentKeys.has(getScenarioDigestKey(record)));
  const added = expected.filter(
    ({ record }) => !recordedKeys.has(getScenarioDigestKey(record)) && !recordedIds.has(getScenarioId(record)),
  );
  return [
    ...altered.map((record) => {
      const location = locationsById.get(getScenarioId(record));
      return createError(
        code,
        `"${record.scenario}" has ${location ? 'changed' : 'been removed'} since ${since}.`,
        location ?? lock,
        hint,
      );
    }),
    ...added.map(({ record, location }) =>
      createError(code, `"${record.scenario}" is new since ${since}.`, location, hint),
    ),
  ];
}

export type BackgroundDigest = NonNullable<Approval['backgrounds']>[number];

/** Digests the Background steps and tags that each requirement of the last merged change has after the merge. */
export function computeMergedBackgroundDigests(
  { results, getSpec }: MergeResult,
  { computeDigest, specHistory }: DigestSource,
): { record: BackgroundDigest; location: Location; matchesDigest(digest: string): boolean }[] {
  const result = results.at(-1);
  if (!result?.isMerged) return [];
  return result.change.capabilities.flatMap((capability) => {
    const mergedSpec = getSpec(capability);
    const newNames = new Map(result.effects.get(capability)?.map(({ entry, name }) => [entry?.requirement, name]));
    const deltaRequirements = new Set(
      listScenarios(result.change.getDelta(capability)).map(({ requirement }) => requirement),
    );
    return [...deltaRequirements].flatMap((deltaRequirement) => {
      if (!mergedSpec) return [];
      const requirement =
        deltaRequirement &&
        findRequirement(mergedSpec, newNames.get(deltaRequirement) ?? deltaRequirement.name)?.requirement;
      const bodies = listBackgroundBodies({ spec: mergedSpec, requirement });
      const tags = [...mergedSpec.tags, ...(requirement?.tags ?? [])].map(({ name }) => name);
      const record = {
        capability,
        requirement: deltaRequirement?.name ?? '',
        digest: toSemanticDigest(computeDigest(JSON.stringify([listBodyKeys(bodies), tags]))),
      };
      return {
        record,
        location: mergedSpec.background ?? requirement?.background ?? getFileLocation(mergedSpec.source.file),
        matchesDigest: (digest: string) =>
          isLegacyDigest(digest)
            ? matchesInAnyFormatting(
                bodies,
                specHistory,
                (candidate) => computeDigest(getJoinedStepsKey(candidate) + tags.join()) === digest,
              )
            : digest === record.digest,
      };
    });
  });
}

export const getRequirementId = ({ capability, requirement }: { capability: string; requirement: string }): string =>
  `${capability}\n${getInlineKey(requirement)}`;

export function compareBackgroundDigests(
  recorded: readonly BackgroundDigest[],
  current: ReturnType<typeof computeMergedBackgroundDigests>,
  { code, since, hint }: ComparisonOptions,
): Diagnostic[] {
  const digests = new Map(recorded.map((record) => [getRequirementId(record), record.digest]));
  return current
    .filter(({ record, matchesDigest }) => !matchesDigest(digests.get(getRequirementId(record)) ?? record.digest))
    .map(({ record, location }) =>
      createError(
        code,
        `The Background or the tags that "${record.requirement || record.capability}" runs with have changed since ${since}.`,
        location,
        hint,
      ),
    );
}
