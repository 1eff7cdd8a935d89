// Runs the checks of `archive` itself, without its tests or writes, so that a change that is reported as ready is one
// that `archive` accepts.

import { createOverlapFinder } from '@specsource/core/merge/change-dependencies';
import { type Change, listDeltas } from '@specsource/core/merge/change-model';
import { mergeChanges } from '@specsource/core/merge/merge-changes';
import { once } from '@specsource/core/model/collections';
import { type Diagnostic, hasErrors, isError } from '@specsource/core/model/diagnostic';
import { SPECS_DIRECTORY } from '@specsource/core/model/project-paths';
import { readOrDefault, throwIfErrors, toDiagnostics } from '../platform/operation-error.ts';
import type { ProjectContext } from '../project/project-context.ts';
import type { StoredChange } from '../project/stored-change.ts';
import { ArchiveTransaction } from './archive-transaction.ts';
import { type Blocker, createBlocker, formatChangeCommand } from './blockers.ts';
import { loadSuite, requireCompleteSuite } from './load-suite.ts';

export interface ArchivePrediction {
  blockers: Blocker[];
  /** The names of the changes without open tasks that merge alone, but in neither order together with this change. */
  conflictingChanges: string[];
}

/** Lists the capabilities from which `change` removes a requirement. */
const listReducedCapabilities = (change: Change): string[] =>
  listDeltas(change).flatMap(({ capability, requirements }) =>
    requirements.some(({ operation }) => operation === 'REMOVED') ? capability : [],
  );

function toBlocker(diagnostic: Diagnostic, { name }: StoredChange): Blocker {
  if (diagnostic.code === 'conflict')
    return createBlocker('merge-conflict', diagnostic, formatChangeCommand('rebase', name));
  const command = diagnostic.file.startsWith(`${SPECS_DIRECTORY}/`)
    ? 'spec check'
    : `${formatChangeCommand('archive', name)} --dry-run`;
  return createBlocker('archive-error', diagnostic, command);
}

export class ArchivePredictor {
  private readonly context: ProjectContext;
  private readonly findOverlaps: ReturnType<typeof createOverlapFinder>;
  private readonly hasMainSuiteErrors = once(async () =>
    hasErrors((await loadSuite(this.context, 'none', true)).diagnostics),
  );

  constructor(context: ProjectContext) {
    this.context = context;
    this.findOverlaps = createOverlapFinder(context.tree);
  }

  /** `transactionContext` has the bases of `change` recorded. */
  private listConflictingChanges(transactionContext: ProjectContext, change: StoredChange): string[] {
    const { changes, tree } = transactionContext;
    const canMerge = (...names: string[]): boolean =>
      mergeChanges(tree, names.map(changes.require)).results.every(({ isMerged }) => isMerged);
    // Two removals conflict without an overlap if together they remove the last requirement of a capability.
    const candidates = [
      ...this.findOverlaps(change).flatMap((overlap) => overlap.changes),
      ...listReducedCapabilities(change).flatMap((capability) =>
        tree
          .listChangesByCapability(capability)
          .filter((otherChange) => listReducedCapabilities(otherChange).includes(capability)),
      ),
    ];
    const isConflicting = (name: string): boolean =>
      changes.require(name).listOpenTasks().length === 0 &&
      !canMerge(change.name, name) &&
      !canMerge(name, change.name) &&
      canMerge(name);
    return [...new Set(candidates.map(({ name }) => name))].filter(
      (name) => name !== change.name && readOrDefault(() => isConflicting(name), false),
    );
  }

  async predictArchive(change: StoredChange): Promise<ArchivePrediction> {
    try {
      const transaction = await ArchiveTransaction.prepare(this.context, [change], { shouldArchive: true });
      throwIfErrors(transaction.checkCanMove(true));
      transaction.planMergeSteps(true);
      // A suite for each change would take quadratic time. It is needed only to see whether the change fixes an error.
      if (await this.hasMainSuiteErrors()) await requireCompleteSuite(transaction.context, transaction.changes, true);
      return { blockers: [], conflictingChanges: this.listConflictingChanges(transaction.context, change) };
    } catch (error) {
      const blockers = toDiagnostics(error)
        .filter(isError)
        .map((diagnostic) => toBlocker(diagnostic, change));
      return { blockers, conflictingChanges: [] };
    }
  }
}
