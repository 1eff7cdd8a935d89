import { findRequirement, listAlteredNames, listCreatedNames } from '../../merge/change-model.ts';
import { hasSameContent } from '../../merge/merge-units.ts';
import { normalizeName } from '../../model/names.ts';
import type { Spec } from '../../model/spec-model.ts';
import type { CapabilityRange } from './replay.ts';
import { diffScenarios, type ScenarioChange } from './scenario-changes.ts';

const listRequirementKeys = (delta: Spec): string[] =>
  [...listAlteredNames(delta), ...listCreatedNames(delta)].map(({ name }) => normalizeName(name));

const getScenarioKey = ({ requirement, name }: ScenarioChange): string =>
  `${normalizeName(requirement)}\n${normalizeName(name)}`;

/**
 * Returns `false` if `endSpec` retains a scenario edit of the archived `delta`, except in a requirement that one of
 * `laterDeltas` rewrites. Otherwise returns `true` if a requirement of `delta` differs between `startSpec` and
 * `endSpec`, and `undefined` if none does.
 */
export function isDeltaReverted(
  delta: Spec,
  inverseDelta: Spec,
  { startSpec, endSpec }: Pick<CapabilityRange, 'startSpec' | 'endSpec'>,
  laterDeltas: readonly Spec[],
): boolean | undefined {
  const { capability } = delta;
  const requirementKeys = new Set(listRequirementKeys(delta));
  const rewrittenKeys = new Set(
    laterDeltas.filter((laterDelta) => laterDelta.capability === capability).flatMap(listRequirementKeys),
  );
  const finalRequirements = endSpec && {
    ...endSpec,
    requirements: endSpec.requirements.filter(({ name }) => requirementKeys.has(normalizeName(name))),
  };
  const remainingEdits = new Map(
    diffScenarios(capability, inverseDelta, finalRequirements).map((edit) => [getScenarioKey(edit), edit]),
  );
  const isRetained = (edit: ScenarioChange): boolean => {
    const remainingEdit = remainingEdits.get(getScenarioKey(edit));
    // A delta lacks the Background and the tags of its main spec, so those differences are no evidence.
    return (
      remainingEdit !== undefined &&
      !remainingEdit.isBackground &&
      remainingEdit.kind !== 'reworded' &&
      !rewrittenKeys.has(normalizeName(edit.requirement))
    );
  };
  if (diffScenarios(capability, inverseDelta, delta).some(isRetained)) return false;
  const isEdited = (key: string): boolean => {
    const [before, after] = [findRequirement(startSpec, key), findRequirement(endSpec, key)];
    return before && after ? !hasSameContent(before, after) : before !== after;
  };
  return requirementKeys.values().some(isEdited) || undefined;
}
