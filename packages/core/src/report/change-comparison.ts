import { renderBody, renderTags } from '../generator/render-gherkin.ts';
import {
  findRequirement,
  getOriginalName,
  listDeltas,
  type RequirementRef,
  type SpecTree,
} from '../merge/change-model.ts';
import type { ChangeMergeResult, MergeResult } from '../merge/merge-changes.ts';
import type { MergeEffect } from '../merge/merge-delta.ts';
import { diffLines, diffRequirements } from '../merge/requirement-diff.ts';
import { matchScenarios } from '../merge/scenario-matching.ts';
import { normalizeName } from '../model/names.ts';
import { dedent, trimSpan } from '../model/source.ts';
import type { Background, Scenario, ScenarioRef, Spec } from '../model/spec-model.ts';
import type { GetScenarioStatus, ScenarioStatus } from './scenario-status.ts';

export type ScenarioDiffKind = 'added' | 'changed' | 'retitled' | 'removed' | 'unchanged';

export interface ScenarioComparison extends ScenarioRef {
  diffKind: ScenarioDiffKind;
  formerName?: string;
  /** The output of `diffLines` if `diffKind` is `changed`. */
  lines?: string[];
  status: ScenarioStatus;
}

/**
 * The effect of a change on one requirement. If `operation` is undefined, it covers the text of the capability outside
 * requirements.
 */
export interface RequirementComparison {
  capability: string;
  operation?: MergeEffect['operation'];
  name: string;
  formerName?: string;
  /** The description after the change. For a removed requirement, the reason for the removal. */
  description: string;
  /** The output of `diffLines` for the description, tags and Background, if they differ. */
  lines?: string[];
  background?: Background;
  scenarios: ScenarioComparison[];
}

/** Returns the dedented Markdown lines below the title of a scenario or Background. */
export function getBodySourceLines({ source }: Spec, { titleIndex, span }: Background): string[] {
  const { start, end } = trimSpan(source, { start: titleIndex + 1, end: span.end });
  return dedent(source.lines.slice(start, end));
}

const splitDescription = (text: string): string[] => (text === '' ? [] : text.split('\n'));

/** Reformats Gherkin before it is compared, so that layout changes do not show in the diff. */
function getComparableLines(spec: Spec, body: Background): string[] {
  if (body.form !== 'fence') return getBodySourceLines(spec, body);
  const gherkinLines = [...renderTags(body.tags), ...renderBody(body, body.language)].map(({ text }) => text);
  return [...splitDescription(body.description), ...gherkinLines];
}

function getRequirementHeaderLines({ spec, requirement: { tags, description, background } }: RequirementRef): string[] {
  return [
    ...renderTags(tags).map(({ text }) => text),
    ...splitDescription(description),
    ...(background ? ['Background:', ...getComparableLines(spec, background)] : []),
  ];
}

const diffIfChanged = (before: string[], after: string[]): string[] | undefined =>
  before.join('\n') === after.join('\n') ? undefined : diffLines(before, after);

interface ScenarioList extends Omit<ScenarioRef, 'scenario'> {
  scenarios: readonly Scenario[];
}

const toScenarioList = (requirementRef: RequirementRef | undefined): ScenarioList | undefined =>
  requirementRef && { ...requirementRef, scenarios: requirementRef.requirement.scenarios };

function compareScenarios(
  before: ScenarioList | undefined,
  after: ScenarioList | undefined,
  getScenarioStatus: GetScenarioStatus,
): ScenarioComparison[] {
  const successors = matchScenarios(before?.scenarios ?? [], after?.scenarios ?? []);
  const predecessors = new Map([...successors].map(([oldScenario, newScenario]) => [newScenario, oldScenario]));
  const createComparison = (
    { spec, requirement }: ScenarioList,
    scenario: Scenario,
    diffKind: ScenarioDiffKind,
  ): ScenarioComparison => {
    const scenarioRef = { spec, requirement, scenario };
    return { ...scenarioRef, diffKind, status: getScenarioStatus(scenarioRef) };
  };
  const currentScenarios = after?.scenarios.map((scenario) => {
    const oldScenario = predecessors.get(scenario);
    if (!oldScenario || !before) return createComparison(after, scenario, 'added');
    const lines = diffIfChanged(getComparableLines(before.spec, oldScenario), getComparableLines(after.spec, scenario));
    const formerName = normalizeName(oldScenario.name) === normalizeName(scenario.name) ? undefined : oldScenario.name;
    return {
      ...createComparison(after, scenario, lines ? 'changed' : formerName ? 'retitled' : 'unchanged'),
      lines,
      formerName,
    };
  });
  const removedScenarios = before?.scenarios.flatMap((oldScenario) =>
    successors.has(oldScenario) ? [] : createComparison(before, oldScenario, 'removed'),
  );
  return [...(removedScenarios ?? []), ...(currentScenarios ?? [])];
}

function compareCapabilityLevel(
  tree: SpecTree,
  delta: Spec,
  mergedSpec: Spec | undefined,
  getScenarioStatus: GetScenarioStatus,
): RequirementComparison[] {
  const { capability } = delta;
  const [before, after] = [tree.getMainSpec(capability), mergedSpec ?? delta];
  const getTopLevelScenarios = (spec: Spec): ScenarioList => ({ spec, scenarios: spec.scenarios });
  const scenarios =
    delta.scenarios.length > 0
      ? compareScenarios(before && getTopLevelScenarios(before), getTopLevelScenarios(after), getScenarioStatus)
      : [];
  const changedScenarios = scenarios.filter(
    ({ diffKind }) => diffKind !== 'unchanged' && (mergedSpec || diffKind !== 'removed'),
  );
  const purpose = after.purpose?.text === before?.purpose?.text ? undefined : delta.purpose?.text;
  const background = before ? undefined : after.background;
  if (changedScenarios.length === 0 && !purpose && !background) return [];
  return [{ capability, name: capability, description: purpose ?? '', background, scenarios: changedScenarios }];
}

/** Compares a change with the main specs, scenario by scenario. The change must be the last of `merge.results`. */
export function compareChange(
  tree: SpecTree,
  merge: MergeResult,
  getScenarioStatus: GetScenarioStatus,
): RequirementComparison[] {
  const result = merge.results.at(-1) as ChangeMergeResult;
  const effects = [...result.effects.values()].flat();
  const appliedRequirements = new Set(effects.map(({ entry }) => entry?.requirement));
  const removalReasons = new Map(effects.map(({ before, entry }) => [before, entry?.requirement.description]));
  const deltas = listDeltas(result.change);
  // A delta entry that fails to merge, or is already merged, has no effect, but the report must still list it.
  const unappliedEntries = deltas.flatMap((spec) =>
    spec.requirements
      .filter((requirement) => !appliedRequirements.has(requirement))
      .map((requirement) => {
        const { operation = 'ADDED', name } = requirement;
        const before = findRequirement(tree.getMainSpec(spec.capability), getOriginalName(spec, name));
        const after = operation === 'REMOVED' ? undefined : { spec, requirement };
        return { capability: spec.capability, operation, name, before, after };
      }),
  );
  const requirements = [...diffRequirements(result, merge), ...unappliedEntries].map(
    ({ capability, operation, name, before, after: afterRef }): RequirementComparison => {
      const after = afterRef ?? (operation === 'RENAMED' ? before : undefined);
      return {
        capability,
        operation,
        name,
        formerName:
          before && normalizeName(before.requirement.name) !== normalizeName(name)
            ? before.requirement.name
            : undefined,
        description: after?.requirement.description ?? removalReasons.get(before) ?? '',
        lines: before && after && diffIfChanged(getRequirementHeaderLines(before), getRequirementHeaderLines(after)),
        background: before ? undefined : after?.requirement.background,
        scenarios: compareScenarios(toScenarioList(before), toScenarioList(after), getScenarioStatus),
      };
    },
  );
  return [
    ...deltas.flatMap((delta) =>
      compareCapabilityLevel(
        tree,
        delta,
        result.isMerged ? merge.getSpec(delta.capability) : undefined,
        getScenarioStatus,
      ),
    ),
    ...requirements,
  ];
}

/** Lists the added, changed and retitled scenarios, which the change must prove. */
export const listScenariosToProve = <Entry extends ScenarioComparison>(
  comparisons: readonly { scenarios: Entry[] }[],
): Entry[] =>
  comparisons.flatMap(({ scenarios }) =>
    scenarios.filter(({ diffKind }) => diffKind !== 'removed' && diffKind !== 'unchanged'),
  );
