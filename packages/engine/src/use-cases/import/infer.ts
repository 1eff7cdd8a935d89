import { inferRules } from '@specsource/core/infer/infer-rules';
import type { Inference } from '@specsource/core/infer/inference';
import { formatSuggestion } from '@specsource/core/model/names';
import { listScenarios, type Spec } from '@specsource/core/model/spec-model';
import { createOperationError, throwIfErrors } from '../../platform/operation-error.ts';
import { requireItem } from '../../project/context-queries.ts';
import type { Project } from '../../project/project.ts';
import { createProjectContext, type ProjectContext } from '../../project/project-context.ts';
import { createRelocator, relocatePath } from '../../project/relocator.ts';

function requireSpec(context: ProjectContext, capability: string, changeName: string | undefined): Spec {
  if (changeName === undefined) {
    const addingChange = context.mainSpecs.getSpec(capability)
      ? undefined
      : context.changes.listActive().find((change) => change.capabilities.includes(capability));
    if (addingChange)
      throw createOperationError(
        'unknown-item',
        `"${capability}" is not in the source of truth yet.`,
        `Add --change ${addingChange.name}.`,
      );
    const item = requireItem(context, capability, 'spec');
    const spec = item.type === 'spec' ? context.mainSpecs.getSpec(item.capability) : undefined;
    if (spec) return spec;
  }
  const change = context.changes.require(changeName);
  if (change.capabilities.includes(capability)) return change.getDelta(capability);
  throw createOperationError(
    'unknown-item',
    `"${change.name}" does not change "${capability}".`,
    formatSuggestion(capability, change.capabilities),
  );
}

export interface InferResult {
  capability: string;
  scenarioCount: number;
  inferences: Inference[];
}

/** Infers the simplest rules that a capability's examples support, and questions about gaps in those examples. */
export function inferFromExamples(project: Project, options: { capability: string; change?: string }): InferResult {
  const spec = requireSpec(createProjectContext(project), options.capability, options.change);
  throwIfErrors(spec.diagnostics);
  return { capability: spec.capability, scenarioCount: listScenarios(spec).length, inferences: inferRules(spec) };
}

export const relocateInferResult = createRelocator<InferResult>({
  inferences: { file: relocatePath, questions: { file: relocatePath } },
});
