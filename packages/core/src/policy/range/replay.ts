// Computes the expected spec of a capability at the end of a commit range, by merging the range's deltas into the spec
// at its start.

import { joinLines } from '../../generator/located-lines.ts';
import {
  type Change,
  findRequirement,
  listAlteredNames,
  listCreatedNames,
  type SpecTree,
} from '../../merge/change-model.ts';
import type { GeneratedDelta } from '../../merge/generate-delta.ts';
import { createEmptyMainSpec } from '../../merge/merge-capability.ts';
import { mergeDelta, type RequirementConflict } from '../../merge/merge-delta.ts';
import { createDropMatcher, listOmittedNames } from '../../merge/merge-modified.ts';
import { splitIntoUnits } from '../../merge/merge-units.ts';
import { listWithdrawnScenarios } from '../../merge/proof-policy.ts';
import { formatEmptyBaseText } from '../../merge/requirement-fragment.ts';
import { applyEdits, type Edit } from '../../merge/source-edits.ts';
import { createError, createWarning, type Diagnostic, getFileLocation, type Location } from '../../model/diagnostic.ts';
import { normalizeName } from '../../model/names.ts';
import { getMainSpecPath } from '../../model/project-paths.ts';
import type { Base } from '../../model/requirement-base.ts';
import type { NamedNode, Spec } from '../../model/spec-model.ts';
import { isConflictMarker } from '../../parser/conflict-markers.ts';
import { getMarkdownKey } from '../../parser/markdown-key.ts';
import { parseSpec } from '../../parser/parse-spec.ts';
import { NO_LONGER_PROVED } from '../verification/withdrawn-scenarios.ts';
import { diffScenarios, type ResolvedConflict, type ScenarioChange } from './scenario-changes.ts';

export interface ReplayStep extends GeneratedDelta {
  change: string;
  /** Whether a person approved the change. Absent for a step that requires no approval. */
  isApproved?: boolean;
}

interface ReplayResult {
  spec: Spec | undefined;
  conflicts: RequirementConflict[];
  /** Scenarios that a delta omitted without a Drops line. */
  undeclaredDrops: { name: string; requirement: string; location: Location }[];
  approvalErrors: Diagnostic[];
}

/**
 * Resolves conflict blocks in an edit to our side. Either side would do, because conflicting scenarios are not
 * compared.
 */
function selectOurSide({ lines, ...span }: Edit): Edit {
  let isTheirs = false;
  const ourLines = lines.filter(({ text }) => {
    if (text === '=======') isTheirs = true;
    const isKept = !isTheirs && !isConflictMarker(text);
    if (text.startsWith('>>>>>>> ')) isTheirs = false;
    return isKept;
  });
  return lines.some(({ text }) => isConflictMarker(text)) ? { ...span, lines: ourLines } : { ...span, lines };
}

function createReplayChange({ change, delta, bases }: ReplayStep, targetSpec: Spec): Change {
  const alteredKeys = new Set(listAlteredNames(delta).map(({ name }) => normalizeName(name)));
  // Two branches may each add a requirement with the same name. The result must then contain the scenarios of both.
  const collisions = delta.requirements
    .filter(
      ({ operation, name }) =>
        operation === 'ADDED' && !alteredKeys.has(normalizeName(name)) && findRequirement(targetSpec, name),
    )
    .map((requirement): [string, Base] => [
      normalizeName(requirement.name),
      { text: formatEmptyBaseText({ spec: delta, requirement }), synced: true },
    ]);
  const basesByCapability = new Map([[delta.capability, new Map([...collisions, ...bases])]]);
  return {
    name: change,
    directory: '',
    finalDirectory: '',
    capabilities: [delta.capability],
    getDelta: () => delta,
    getBases: () => basesByCapability,
    canRetireCapabilities: () => true,
  };
}

/**
 * Whether `delta` only adds or modifies requirements, so that its edits can be batched with those of similar deltas.
 */
const isBatchable = (delta: Spec): boolean =>
  !delta.purpose &&
  delta.scenarios.length + delta.renames.length === 0 &&
  delta.requirements.every(({ operation }) => operation !== 'REMOVED');

function replaySteps(tree: SpecTree, startSpec: Spec | undefined, steps: readonly ReplayStep[]): ReplayResult {
  const result: ReplayResult = { spec: startSpec, conflicts: [], undeclaredDrops: [], approvalErrors: [] };
  const remainingSteps = [...steps];
  // Reparsing a large spec after every step would take quadratic time, so edits to different requirements are batched.
  const [pendingEdits, pendingNames]: [Edit[], Set<string>] = [[], new Set()];
  const flushEdits = (): void => {
    const targetSpec = result.spec;
    if (targetSpec && pendingEdits.length > 0)
      result.spec = parseSpec(applyEdits(targetSpec.source, pendingEdits.splice(0)), targetSpec);
    pendingNames.clear();
  };
  while (remainingSteps.length > 0) {
    // Changes that were archived together have the same timestamp, and one may depend on another.
    const isReady = ({ delta }: ReplayStep): boolean =>
      listAlteredNames(delta).every(
        ({ name }) =>
          findRequirement(result.spec, name) ||
          !remainingSteps.some(
            (otherStep) =>
              otherStep.delta !== delta &&
              listCreatedNames(otherStep.delta).some((created) => normalizeName(created.name) === normalizeName(name)),
          ),
      );
    const [step] = remainingSteps.splice(Math.max(0, remainingSteps.findIndex(isReady)), 1) as [ReplayStep];
    const { delta } = step;
    const names = delta.requirements.map(({ name }) => normalizeName(name));
    const canBatch =
      isBatchable(delta) && result.spec?.leftoverAddedMarkers.length === 0 && result.spec.requirements.length > 0;
    const hasAllTargets = listAlteredNames(delta).every(({ name }) => findRequirement(result.spec, name));
    if (!canBatch || !hasAllTargets || names.some((name) => pendingNames.has(name))) flushEdits();
    const targetSpec = result.spec ?? createEmptyMainSpec(delta, getMainSpecPath(delta.capability));
    const { edits, effects, conflicts, removesAllRequirements } = mergeDelta(
      { ...tree, getMainSpec: () => targetSpec },
      createReplayChange(step, targetSpec),
      delta,
      targetSpec,
    );
    pendingEdits.push(...(removesAllRequirements ? [] : edits.map(selectOurSide)));
    for (const name of names) pendingNames.add(name);
    result.spec = removesAllRequirements ? undefined : targetSpec;
    // A conflict, or a rename by another change, may affect requirements that are not in `names`.
    if (!canBatch || conflicts.length > 0 || effects.some(({ name }) => !names.includes(normalizeName(name))))
      flushEdits();
    result.conflicts.push(...conflicts);
    for (const { operation, entry, base, name: requirement } of effects) {
      const omitted = operation === 'MODIFIED' && entry && base ? listOmittedNames(base.requirement, entry) : [];
      for (const name of omitted)
        if (entry && !createDropMatcher(entry.requirement)(name))
          result.undeclaredDrops.push({ name, requirement, location: entry.requirement });
    }
    for (const { current } of step.isApproved === false ? listWithdrawnScenarios(effects) : [])
      result.approvalErrors.push(
        createError(
          NO_LONGER_PROVED,
          `"${step.change}" stops "${current.name}" from running, and was archived without an approval.`,
          current,
          'Revert the archive, and have a person run "spec approve" first.',
        ),
      );
  }
  flushEdits();
  return result;
}

function isInConflict(
  conflicts: readonly RequirementConflict[],
  { requirement, name, isBackground }: Pick<ScenarioChange, 'requirement' | 'name' | 'isBackground'>,
): boolean {
  const includesName = (names: readonly string[], expectedName: string): boolean =>
    names.some((candidate) => normalizeName(candidate) === normalizeName(expectedName));
  return conflicts.some(
    ({ names, parts }) =>
      includesName(names, requirement) &&
      (parts?.some((part) => (isBackground ? part.isBackground : includesName(part.scenarioNames, name))) ?? true),
  );
}

const DIFFERENCE_DESCRIPTIONS: Record<ScenarioChange['kind'], string> = {
  removed: 'was removed',
  changed: 'has different steps',
  'made-manual': 'no longer runs',
  added: 'is new',
  reworded: 'has a different title, requirement or tag',
};

const UNDECLARED_EDIT_HINT =
  'Restore it from git, and make the edit with "spec propose". If it happened in a git conflict, redo that merge with "spec resolve".';

/**
 * Lists the requirements whose description differs between `expected` and `actual`, and those without scenarios that
 * exist in only one of them.
 */
function listRewordedRequirements(expected: Spec | undefined, actual: Spec | undefined): NamedNode[] {
  const isSameText = (a: string, b: string): boolean =>
    a === b || getMarkdownKey(a, { ignoresMergeRewrites: true }) === getMarkdownKey(b, { ignoresMergeRewrites: true });
  const removed = (expected?.requirements ?? []).filter(
    ({ name, scenarios }) => scenarios.length === 0 && !findRequirement(actual, name),
  );
  const altered = (actual?.requirements ?? []).filter(({ name, description, scenarios }) => {
    const expectedRef = findRequirement(expected, name);
    if (!expectedRef) return scenarios.length === 0;
    if (isSameText(expectedRef.requirement.description, description)) return false;
    // An archive by an earlier release deleted the notes that its delta omitted.
    const { lines, titleIndex } = splitIntoUnits(expectedRef).head;
    return !isSameText(joinLines(lines.slice(titleIndex + 1)), description);
  });
  return [
    ...altered,
    ...removed.map(({ name }) => ({ name, ...getFileLocation(getMainSpecPath(expected?.capability ?? '')) })),
  ];
}

export interface CapabilityRange {
  capability: string;
  startSpec: Spec | undefined;
  endSpec: Spec | undefined;
  /** The changes that the range archived, oldest first. */
  archived: ReplayStep[];
  /**
   * The inverses of deleted archived changes, and the deltas that active changes have synced. `endSpec` need not
   * reflect these, because an old archive may have been deleted only as cleanup.
   */
  reverted: ReplayStep[];
  synced: ReplayStep[];
}

/**
 * Compares `range.endSpec` with the replayed spec. A difference in a prose scenario is only a warning if `isExempt`
 * returns true for its name.
 */
export function checkReplay(
  tree: SpecTree,
  range: CapabilityRange,
  isExempt: (scenario: string) => boolean,
): { diagnostics: Diagnostic[]; resolvedConflicts: ResolvedConflict[] } {
  const { capability, startSpec, endSpec, archived, reverted, synced } = range;
  const strictReplay = replaySteps(tree, startSpec, archived);
  const lenientReplay =
    reverted.length + synced.length > 0
      ? replaySteps(tree, startSpec, [...reverted, ...archived, ...synced])
      : strictReplay;
  const conflicts = [...new Set([...strictReplay.conflicts, ...lenientReplay.conflicts])];
  const lenientDifferences = new Map(
    diffScenarios(capability, lenientReplay.spec, endSpec).map((difference) => [
      normalizeName(difference.name),
      difference,
    ]),
  );
  // A scenario that a sync added is new only relative to `strictReplay`.
  const differences = diffScenarios(capability, strictReplay.spec, endSpec)
    .map(
      (difference) =>
        (difference.kind === 'added' && lenientDifferences.get(normalizeName(difference.name))) || difference,
    )
    .filter(
      (difference) =>
        lenientDifferences.has(normalizeName(difference.name)) &&
        !isInConflict(conflicts, difference) &&
        (startSpec !== undefined || difference.kind !== 'added'),
    );
  const scenarioDiagnostics = differences.map((difference) => {
    const isLoss =
      difference.kind !== 'added' &&
      difference.kind !== 'reworded' &&
      !(difference.wasUnproved && isExempt(difference.name));
    const description = difference.isBackground
      ? 'runs with a different Background'
      : DIFFERENCE_DESCRIPTIONS[difference.kind];
    return (isLoss ? createError : createWarning)(
      'edited-without-change',
      `"${difference.name}" ${description}, but no change in this range declares that edit.`,
      difference,
      UNDECLARED_EDIT_HINT,
    );
  });
  const hasScenario = ({ name, requirement }: ReplayResult['undeclaredDrops'][number]): boolean =>
    findRequirement(endSpec, requirement)?.requirement.scenarios.some(
      (scenario) => normalizeName(scenario.name) === normalizeName(name),
    ) === true;
  const omissionErrors = strictReplay.undeclaredDrops
    .filter((drop) => !hasScenario(drop) && !isInConflict(conflicts, drop))
    .map(({ name, location }) =>
      createError(
        'edited-without-change',
        `"${name}" was removed: this delta omits it without a Drops line.`,
        location,
        UNDECLARED_EDIT_HINT,
      ),
    );
  const lenientRewordedNames = new Set(listRewordedRequirements(lenientReplay.spec, endSpec).map(({ name }) => name));
  const requirementWarnings = (startSpec ? listRewordedRequirements(strictReplay.spec, endSpec) : [])
    .filter(({ name }) => lenientRewordedNames.has(name) && !conflicts.some(({ names }) => names.includes(name)))
    .map((requirement) =>
      createWarning(
        'edited-without-change',
        `The text of "${requirement.name}" differs, but no change in this range declares that edit.`,
        requirement,
        UNDECLARED_EDIT_HINT,
      ),
    );
  const resolvedConflicts = strictReplay.conflicts.flatMap(({ names, parts }) =>
    (parts ?? [undefined]).map((part) => ({
      capability,
      requirement: names.at(-1) ?? '',
      scenario: part?.scenarioNames.at(-1),
    })),
  );
  return {
    diagnostics: [...scenarioDiagnostics, ...omissionErrors, ...strictReplay.approvalErrors, ...requirementWarnings],
    resolvedConflicts,
  };
}

/**
 * Returns the bases to replay a change on. A sync sets a base to the delta's text, which is reverted here unless the
 * sync precedes the range.
 */
export function computeReplayBases(
  currentBases: Map<string, Base> = new Map(),
  startBases: Map<string, Base> = new Map(),
): Map<string, Base> {
  return new Map(
    [...currentBases].flatMap(([key, { text, synced, unsynced }]): [string, Base][] => {
      const startBase = startBases.get(key);
      if (!synced) return [[key, { text }]];
      if (startBase?.synced) return [[key, { text: startBase.text, synced }]];
      return unsynced ? [[key, { text: unsynced }]] : [];
    }),
  );
}
