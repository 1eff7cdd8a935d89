import type { Diagnostic } from '@specsource/core/model/diagnostic';
import type { PlanStep } from '../platform/writing/write-plan.ts';
import { type FeatureTarget, planFeatureWrites } from '../project/feature-files.ts';
import type { ProjectContext } from '../project/project-context.ts';
import type { StoredChange } from '../project/stored-change.ts';
import { BaseRecorder } from '../validation/bases/base-recorder.ts';

/** Plans the feature files of `featureTargets` and the missing bases of `changes`. */
export async function planExtraction(
  context: ProjectContext,
  featureTargets: readonly FeatureTarget[],
  changes: readonly StoredChange[],
  diagnostics: Diagnostic[],
): Promise<PlanStep[]> {
  const recorder = new BaseRecorder(context);
  diagnostics.push(...changes.flatMap((change) => change.listDiagnostics()));
  const baseWrites = await recorder.planWrites(changes.filter((change) => change.listDiagnostics().length === 0));
  // A base that cannot be inferred blocks only a merge, so it is a warning here.
  diagnostics.push(...recorder.diagnostics.map((diagnostic): Diagnostic => ({ ...diagnostic, severity: 'warning' })));
  return [...baseWrites, ...planFeatureWrites(context, featureTargets, diagnostics)];
}
