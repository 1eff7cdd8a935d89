import { type Diagnostic, hasErrors, isError } from '@specsource/core/model/diagnostic';
import { mayHaveRunnableScenarios } from '@specsource/core/model/spec-model';
import { planExtraction } from '../../changes/plan-extraction.ts';
import type { PlanStep } from '../../platform/writing/write-plan.ts';
import { checkFeatures, type FeatureTarget, listFeatureTargets } from '../../project/feature-files.ts';
import type { Project } from '../../project/project.ts';
import { createProjectContext, withWriteLock } from '../../project/project-context.ts';
import { createRelocator, relocateDiagnostic, relocatePath } from '../../project/relocator.ts';

/** Errors in a spec with no executable scenarios cannot affect a feature file, so only `spec check` reports them. */
const listSpecErrors = (featureTargets: readonly FeatureTarget[]): Diagnostic[] =>
  featureTargets.flatMap(({ spec }) =>
    spec && mayHaveRunnableScenarios(spec) ? spec.diagnostics.filter(isError) : [],
  );

export interface ExtractResult {
  ok: boolean;
  written: string[];
  removed: string[];
  diagnostics: Diagnostic[];
}

/** Returns diagnostics for the feature files that are out of date. */
export function checkExtraction(project: Project): Diagnostic[] {
  const context = createProjectContext(project);
  const featureTargets = listFeatureTargets(context);
  return [...listSpecErrors(featureTargets), ...checkFeatures(context, featureTargets)];
}

/** Writes the feature files, and records the bases of the changes. */
export function extractFeatures(project: Project): Promise<ExtractResult> {
  return withWriteLock(project, async (context, writer) => {
    const featureTargets = listFeatureTargets(context);
    const diagnostics = listSpecErrors(featureTargets);
    const steps = await planExtraction(context, featureTargets, context.changes.listActive(), diagnostics);
    writer.applyPlan({ steps, command: 'spec extract' });
    const listStepFiles = (kind: PlanStep['kind']): string[] => [
      ...new Set(steps.flatMap((step) => (step.kind === kind ? step.file : []))),
    ];
    return {
      ok: !hasErrors(diagnostics),
      written: listStepFiles('write'),
      removed: listStepFiles('remove'),
      diagnostics,
    };
  });
}

export const relocateExtractResult = createRelocator<ExtractResult>({
  written: relocatePath,
  removed: relocatePath,
  diagnostics: relocateDiagnostic,
});
