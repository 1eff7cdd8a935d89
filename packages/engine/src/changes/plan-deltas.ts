// Plans the initial content of a change's delta files.

import { serializeBases } from '@specsource/core/config/lock-file';
import { sortWithDependencies } from '@specsource/core/merge/change-dependencies';
import { findRequirement, type RequirementRef } from '@specsource/core/merge/change-model';
import { updateBases } from '@specsource/core/merge/merge-bases';
import { mergeChanges } from '@specsource/core/merge/merge-changes';
import { formatBaseText } from '@specsource/core/merge/requirement-fragment';
import { appendModifiedEntries } from '@specsource/core/merge/scaffold-delta';
import type { Diagnostic } from '@specsource/core/model/diagnostic';
import { formatSuggestion, normalizeName } from '@specsource/core/model/names';
import { isKebabCase, isSafeRelativePath } from '@specsource/core/model/project-paths';
import { createSource } from '@specsource/core/model/source';
import { parseSpec } from '@specsource/core/parser/parse-spec';
import { createOperationError, createUsageError, throwIfErrors } from '../platform/operation-error.ts';
import type { WriteStep } from '../platform/writing/write-plan.ts';
import type { ProjectContext } from '../project/project-context.ts';
import type { StoredChange } from '../project/stored-change.ts';

export interface DeltaRequest {
  /** Capabilities to add requirements to. */
  add?: string[];
  /** Requirements to copy into the delta for editing, each as "capability#requirement". */
  modify?: string[];
}

/**
 * Resolves `reference`, a "capability#requirement" string, in the main specs or in the active change that adds the
 * requirement.
 */
function resolveRequirementReference(context: ProjectContext, reference: string): RequirementRef {
  const [capability = '', ...nameParts] = reference.split('#');
  const name = nameParts.join('#');
  if (name.trim() === '')
    throw createUsageError(
      `"${reference}" names no requirement.`,
      'Write --modify "<capability>#<requirement>". "spec show <capability>" lists them.',
    );
  const mainSpec = context.mainSpecs.getSpec(capability);
  throwIfErrors(mainSpec?.diagnostics ?? []);
  const listAddingChanges = (): StoredChange[] =>
    isSafeRelativePath(capability)
      ? context.changes
          .listActiveWithDelta(capability)
          .filter((change) => findRequirement(change.getDelta(capability), name))
      : [];
  const requirementRef =
    findRequirement(mainSpec, name) ??
    findRequirement(
      mergeChanges(context.tree, sortWithDependencies(context.tree, listAddingChanges().slice(0, 1))).getSpec(
        capability,
      ),
      name,
    );
  if (requirementRef) return requirementRef;
  if (!mainSpec)
    throw createOperationError(
      'unknown-item',
      `There is no capability "${capability}".`,
      formatSuggestion(capability, context.mainSpecs.listCapabilities()),
    );
  throw createOperationError(
    'missing-target',
    `"${capability}" has no requirement "${name}".`,
    formatSuggestion(
      name,
      mainSpec.requirements.map((requirement) => requirement.name),
    ),
  );
}

/** Also records the base of each copied requirement. */
export function planDeltas(
  context: ProjectContext,
  change: StoredChange,
  { add = [], modify = [] }: DeltaRequest,
  template: string,
): WriteStep[] {
  const invalidCapability = add.find(
    (capability) => !context.mainSpecs.has(capability) && !capability.split('/').every(isKebabCase),
  );
  if (invalidCapability !== undefined)
    throw createOperationError(
      'invalid-name',
      `"${invalidCapability}" is not a valid capability name.`,
      'Use lower-case letters, digits and hyphens, with / between levels.',
    );
  const originals = Map.groupBy(
    [...new Set(modify)].map((reference) => resolveRequirementReference(context, reference)),
    ({ spec }) => spec.capability,
  );
  const diagnostics: Diagnostic[] = [];
  const copiedRequirements: RequirementRef[] = [];
  const steps = [...new Set([...add, ...originals.keys()])].flatMap((capability): WriteStep[] => {
    const file = change.getDeltaPath(capability);
    const previousText = context.files.readText(file);
    // An existing capability keeps its Purpose.
    const adjustedTemplate = context.mainSpecs.has(capability)
      ? template.replace(/^## Purpose\r?\n[\s\S]*?(?=^## )/m, '')
      : template;
    const initialText = previousText ?? (add.includes(capability) ? adjustedTemplate : '');
    if (!originals.has(capability))
      return previousText === undefined ? [{ kind: 'write', file, text: initialText, previousText }] : [];
    const delta = parseSpec(createSource(file, initialText), context.specReader.getIdentity(capability, 'delta'));
    const requirementsToCopy = (originals.get(capability) ?? []).filter(
      ({ requirement }) => !findRequirement(delta, requirement.name),
    );
    copiedRequirements.push(...requirementsToCopy);
    const { text } = appendModifiedEntries(delta, requirementsToCopy, diagnostics);
    return text === previousText ? [] : [{ kind: 'write', file, text, previousText }];
  });
  throwIfErrors(diagnostics);
  const bases = copiedRequirements.map(
    (original) =>
      [
        { capability: original.spec.capability, name: normalizeName(original.requirement.name) },
        { text: formatBaseText(original) },
      ] as const,
  );
  return bases.length > 0
    ? [...steps, change.planLockWrite({ bases: serializeBases(updateBases(change.getBases(), bases)) })]
    : steps;
}
