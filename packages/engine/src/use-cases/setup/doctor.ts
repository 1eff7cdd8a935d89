import { createWarning, type Diagnostic, getFileLocation, hasErrors } from '@specsource/core/model/diagnostic';
import { formatChangeCommand } from '../../changes/blockers.ts';
import { type DoctorStatus, toDoctorStatus } from '../../changes/doctor-status.ts';
import { ChangeEvaluator } from '../../changes/evaluate-change.ts';
import { createSuite } from '../../changes/load-suite.ts';
import { checkRunners, type RunnerHealth } from '../../execution/runner-health.ts';
import { toDiagnostics } from '../../platform/operation-error.ts';
import type { Project } from '../../project/project.ts';
import { createProjectContext } from '../../project/project-context.ts';
import { createRelocator, relocateCommand, relocateDiagnostic, relocatePath } from '../../project/relocator.ts';
import {
  listReferencedStores,
  type ReferencedStore,
  relocateReference,
} from '../../project/stores/referenced-stores.ts';
import { checkStoreConfig } from '../../project/stores/store-declaration.ts';
import { findManualMergePrompts } from '../../scaffold/agent-prompts.ts';
import { mergeAndRecoverBases } from '../../validation/bases/recover-bases.ts';
import { getStoreHealth, type StoreHealth } from '../stores/store-health.ts';
import { type CoverageHealth, checkCoverage } from './coverage-health.ts';
import { checkHooks, type HookHealth } from './hook-health.ts';

export interface DoctorResult {
  ok: boolean;
  changes: DoctorStatus[];
  /** Empty if the project was initialized without hooks. */
  hooks: HookHealth[];
  runners: RunnerHealth[];
  coverage: CoverageHealth;
  store?: StoreHealth;
  references: ReferencedStore[];
  diagnostics: Diagnostic[];
}

/**
 * Classifies the changes by the action that each needs, checks that the hooks are active and the runners start, and
 * explains why scenarios are not measured.
 */
export async function diagnoseProject(project: Project): Promise<DoctorResult> {
  const initialContext = createProjectContext(project);
  const context = await mergeAndRecoverBases(initialContext, initialContext.changes.listActive());
  const evaluator = new ChangeEvaluator(context, { skipNewTests: true, predictArchive: true });
  const changes: DoctorStatus[] = [];
  for (const change of context.changes.listActive())
    changes.push(
      await evaluator
        .evaluateChange(change)
        .then(toDoctorStatus)
        .catch(
          (error: unknown): DoctorStatus => ({
            name: change.name,
            state: 'broken',
            command: formatChangeCommand('check', change.name),
            reason: toDiagnostics(error)[0]?.message ?? '',
          }),
        ),
    );
  const diagnostics = findManualMergePrompts(context.files)
    .slice(0, 1)
    .map((file) =>
      createWarning(
        'merges-by-hand',
        'This OpenSpec prompt instructs the agent to merge by hand, which bypasses all checks.',
        getFileLocation(file),
        'Run "spec init --replace-openspec".',
      ),
    );
  const hooks = await checkHooks(context, diagnostics);
  const suite = createSuite(context, 'all');
  const runners = await checkRunners(context, suite, diagnostics);
  const coverage = checkCoverage(context, suite.testCases, diagnostics);
  const references = listReferencedStores(context);
  const store = project.store && (await getStoreHealth(project.environment, project.store));
  diagnostics.push(
    ...checkStoreConfig(context),
    ...references.flatMap((reference) => reference.diagnostics),
    ...(store?.diagnostics ?? []),
  );
  return { ok: !hasErrors(diagnostics), changes, hooks, runners, coverage, store, references, diagnostics };
}

export const relocateDoctorResult = createRelocator<DoctorResult>({
  changes: { command: relocateCommand },
  coverage: { unmeasuredGroups: { example: { file: relocatePath } } },
  store: {
    inspection: { identityDiagnostics: relocateDiagnostic, layoutDiagnostics: relocateDiagnostic },
    diagnostics: relocateDiagnostic,
  },
  references: relocateReference,
  diagnostics: relocateDiagnostic,
});
