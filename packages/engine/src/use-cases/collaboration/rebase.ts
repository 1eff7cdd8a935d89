import { serializeBases } from '@specsource/core/config/lock-file';
import { mergeDependencies } from '@specsource/core/merge/change-dependencies';
import { listDeltas } from '@specsource/core/merge/change-model';
import { updateBases } from '@specsource/core/merge/merge-bases';
import { rebaseDelta } from '@specsource/core/merge/rebase-delta';
import { createError, type Diagnostic } from '@specsource/core/model/diagnostic';
import { getMainSpecPath } from '@specsource/core/model/project-paths';
import { createSource, type Source } from '@specsource/core/model/source';
import { createEmptySpec, parseSpec } from '@specsource/core/parser/parse-spec';
import { throwIfErrors } from '../../platform/operation-error.ts';
import { quoteShellArgument } from '../../platform/shell-quoting.ts';
import type { PlanStep } from '../../platform/writing/write-plan.ts';
import { listChangeFeatureTargets, planFeatureWrites } from '../../project/feature-files.ts';
import type { Project } from '../../project/project.ts';
import { withWriteLock } from '../../project/project-context.ts';
import { createRelocator, relocateDiagnostic } from '../../project/relocator.ts';
import { BaseRecorder } from '../../validation/bases/base-recorder.ts';

export interface RebaseResult {
  change: string;
  /**
   * `updated` and `conflicts` name the requirements that were rebased cleanly and those that now have conflict markers.
   */
  updated: string[];
  conflicts: string[];
  diagnostics: Diagnostic[];
}

const findConflictMarkers = ({ file, lines }: Source): Diagnostic[] =>
  lines.flatMap((text, index) =>
    text.startsWith('<<<<<<< ')
      ? createError('conflict-marker', 'Both versions are here, between markers.', { file, line: index + 1 })
      : [],
  );

/** Rebases a change's deltas onto the current main specs. */
export function rebaseChange(project: Project, options: { change?: string }): Promise<RebaseResult> {
  return withWriteLock(project, async (initialContext, writer) => {
    const initialChange = initialContext.changes.require(options.change);
    const deltas = listDeltas(initialChange);
    throwIfErrors([
      ...initialChange.listDiagnostics(),
      ...deltas.flatMap((delta) => [
        ...delta.diagnostics,
        ...(initialContext.mainSpecs.getSpec(delta.capability)?.diagnostics ?? []),
      ]),
    ]);
    const recorder = new BaseRecorder(initialContext);
    const lockWrites = await recorder.planWrites([initialChange]);
    const context = initialContext.withPlan({ lockWrites });
    const change = context.changes.require(initialChange.name);

    const { getSpec } = mergeDependencies(context.tree, change);
    const results = deltas.map((delta) => {
      const targetSpec =
        getSpec(delta.capability) ??
        createEmptySpec(createSource(getMainSpecPath(delta.capability), ''), { ...delta, kind: 'truth' });
      return { delta, ...rebaseDelta(context.tree, change, delta, targetSpec) };
    });
    const planDiagnostics = [...recorder.diagnostics, ...results.flatMap(({ diagnostics }) => diagnostics)];
    const rewrittenResults = results.filter(({ delta, source }) => source.text !== delta.source.text);
    const rebasedDeltas = new Map(
      rewrittenResults.map(({ delta, source }) => [delta, parseSpec(createSource(source.file, source.text), delta)]),
    );
    const slots = listChangeFeatureTargets(context, change).flatMap(({ file, spec: delta }) =>
      delta && rebasedDeltas.has(delta) ? { file, spec: rebasedDeltas.get(delta) } : [],
    );
    const steps: PlanStep[] = [
      ...lockWrites,
      ...rewrittenResults.map(
        ({ delta, source }): PlanStep => ({
          kind: 'write',
          file: source.file,
          text: source.text,
          previousText: delta.source.text,
        }),
      ),
      ...planFeatureWrites(context, slots, planDiagnostics),
    ];
    throwIfErrors(planDiagnostics);
    const bases = results.flatMap((result) => result.bases);
    if (bases.length > 0)
      steps.push(change.planLockWrite({ bases: serializeBases(updateBases(change.getBases(), bases)) }));
    writer.applyPlan({ steps, command: `spec rebase ${quoteShellArgument(change.name)}` });
    return {
      change: change.name,
      updated: results.flatMap((result) => result.updated),
      conflicts: results.flatMap((result) => result.conflicts),
      diagnostics: rewrittenResults.flatMap(({ source }) => findConflictMarkers(source)),
    };
  });
}

export const relocateRebaseResult = createRelocator<RebaseResult>({ diagnostics: relocateDiagnostic });
