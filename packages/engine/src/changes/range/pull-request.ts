import { type Lock, wasMerged } from '@specsource/core/config/lock-file';
import { mergeDependencies } from '@specsource/core/merge/change-dependencies';
import { once } from '@specsource/core/model/collections';
import { createError, type Diagnostic, getFileLocation, hasErrors } from '@specsource/core/model/diagnostic';
import {
  ARCHIVE_DIRECTORY,
  CHANGES_DIRECTORY,
  LOCK_FILE,
  parseSpecPath,
  stripDatePrefix,
} from '@specsource/core/model/project-paths';
import { type CapabilityRange, checkReplay } from '@specsource/core/policy/range/replay';
import {
  diffScenarios,
  type RangeSummary,
  type ResolvedConflict,
  type ScenarioChange,
} from '@specsource/core/policy/range/scenario-changes';
import { type CommitRange, getRangeContents, openCommitRange, type RangeContents } from '../../guard/commit-range.ts';
import { mergeWithDependencies } from '../../project/context-queries.ts';
import type { ProjectContext } from '../../project/project-context.ts';
import type { StoredChange } from '../../project/stored-change.ts';
import { hasAdvancedChange } from './advanced-changes.ts';
import { checkRemovedFinishedChanges, computeArchiveMoves } from './archive-moves.ts';
import { checkDroppedCapabilities } from './dropped-capabilities.ts';
import { computeForwardRanges, type ForwardRange } from './forward-ranges.ts';
import { checkLegacyDigests } from './range-legacy-digests.ts';
import { computeRangeLinks, type RangeLinks } from './range-links.ts';
import { checkLostApprovals, readInitialLocks } from './range-locks.ts';
import { listOverriddenScenarios } from './range-overrides.ts';
import { findReverts, type Revert } from './range-reverts.ts';
import { listReformattedFiles } from './reformatted-files.ts';

/**
 * A commit range evaluated as a whole: its effect on the changes, and the edits to the main specs that this effect
 * permits.
 */
export class PullRequest {
  private readonly context: ProjectContext;
  readonly range: CommitRange;
  readonly contents: RangeContents;
  private readonly initialLocks: ReadonlyMap<string, Lock>;
  /** The names of the archive directories at the start of the range. */
  private readonly initialArchiveNames: ReadonlySet<string>;
  /** The files of active changes that the range only reformats. */
  private readonly reformattedChangeFiles: ReadonlySet<string>;

  private constructor(
    context: ProjectContext,
    range: CommitRange,
    contents: RangeContents,
    initialLocks: ReadonlyMap<string, Lock>,
    initialArchiveNames: ReadonlySet<string>,
    reformattedChangeFiles: ReadonlySet<string>,
  ) {
    this.context = context;
    this.range = range;
    this.contents = contents;
    this.initialLocks = initialLocks;
    this.initialArchiveNames = initialArchiveNames;
    this.reformattedChangeFiles = reformattedChangeFiles;
  }

  static async open(context: ProjectContext, since: string): Promise<PullRequest> {
    const range = await openCommitRange(context, since);
    const contents = await getRangeContents(context, range);
    const changeFiles = contents.files.filter((file) => {
      const path = parseSpecPath(file);
      return path?.change !== undefined && !path.isArchived;
    });
    const [locks, archiveNames, reformattedFiles] = await Promise.all([
      readInitialLocks(range.repository, contents),
      range.repository.listDirectoriesAtCommit(contents.mergeBase, ARCHIVE_DIRECTORY),
      listReformattedFiles(context, range.repository, contents.mergeBase, changeFiles),
    ]);
    return new PullRequest(context, range, contents, locks, new Set(archiveNames), reformattedFiles);
  }

  private readonly listSpecPaths = once(() =>
    this.contents.files.flatMap((file) => {
      const path = parseSpecPath(file);
      return path ? { file, ...path } : [];
    }),
  );

  private readonly getArchiveMoves = once(() =>
    // The archive of a store is checked in the store's own pull requests.
    this.context.store
      ? { added: [], removed: [] }
      : computeArchiveMoves(this.context, this.initialArchiveNames, this.initialLocks),
  );

  /** Lists the changes that the range archived and merged, oldest first. */
  listArchivedChanges = (): StoredChange[] =>
    this.getArchiveMoves().added.filter((change) => wasMerged(change.getLock()));

  /** Only a first seal counts, because an edit to a shared step file can require resealing an unrelated change. */
  private readonly isNewlySealed = (change: StoredChange): boolean =>
    change.getLock().seal !== undefined && !this.initialLocks.get(change.lockFile)?.seal;

  /**
   * Lists the active changes that the range modified. Formatting does not count, and neither do the bases that an
   * archive writes into the lock files of other changes.
   */
  readonly listTouchedChanges = once((): StoredChange[] => {
    const pathsByChange = Map.groupBy(
      this.listSpecPaths().filter(({ file, isArchived }) => !isArchived && !this.reformattedChangeFiles.has(file)),
      ({ change }) => change,
    );
    // A revert restores a change from the archive and removes its code.
    const restoredNames = new Set(this.getArchiveMoves().removed.map(stripDatePrefix));
    return this.context.changes.listActive().filter((change) => {
      return (
        !restoredNames.has(change.name) &&
        pathsByChange
          .get(change.name)
          ?.some(({ relativePath }) => relativePath !== LOCK_FILE || this.isNewlySealed(change))
      );
    });
  });

  /** Lists the names of the unfinished changes that the range does not modify. */
  listUntouchedChanges = (): string[] =>
    this.context.changes
      .listActive()
      .flatMap((change) =>
        change.getStage() === 'finished' || this.listTouchedChanges().includes(change) ? [] : change.name,
      );

  /**
   * Lists the changes that were active at the start of the range and have been abandoned, deleted or moved to the
   * backlog.
   */
  private readonly listDiscardedChanges = once(async (): Promise<string[]> => {
    const { context, range, contents } = this;
    const retainedNames = new Set([
      ...context.changes.listNames(),
      ...this.listArchivedChanges().map(({ name }) => stripDatePrefix(name)),
      'archive',
      'backlog',
    ]);
    const nonAbandonedChanges = this.getArchiveMoves().added.filter((change) => !change.getLock().receipt?.abandoned);
    const initialNames = await range.repository.listDirectoriesAtCommit(contents.mergeBase, CHANGES_DIRECTORY);
    return initialNames.filter(
      (name) =>
        !retainedNames.has(name) && !nonAbandonedChanges.some((change) => stripDatePrefix(change.name) === name),
    );
  });

  private readonly computeForwardRanges = once(
    async (): Promise<ForwardRange[]> =>
      this.context.store
        ? []
        : computeForwardRanges(this.context, {
            range: this.range,
            contents: this.contents,
            initialLocks: this.initialLocks,
            archivedChanges: this.listArchivedChanges(),
          }),
  );

  private readonly listReverts = once(
    async (): Promise<Revert[]> =>
      findReverts(this.context, {
        repository: this.range.repository,
        contents: this.contents,
        initialLocks: this.initialLocks,
        removedNames: this.getArchiveMoves().removed,
        restoredNames: new Set([
          ...this.listSpecPaths().flatMap(({ change, isArchived, file }) =>
            !isArchived && this.context.files.exists(file) ? (change ?? []) : [],
          ),
          ...this.getArchiveMoves().added.map(({ name }) => stripDatePrefix(name)),
        ]),
        capabilities: await this.computeForwardRanges(),
      }),
  );

  private readonly computeCapabilityRanges = once(async (): Promise<CapabilityRange[]> => {
    const revertSteps = Map.groupBy(
      (await this.listReverts()).flatMap(({ steps }) => steps),
      ({ delta }) => delta.capability,
    );
    return (await this.computeForwardRanges()).map((forwardRange) => ({
      ...forwardRange,
      reverted: revertSteps.get(forwardRange.capability) ?? [],
    }));
  });

  /** Whether the range starts, continues, archives or reverts a change, and so accounts for the code that it edits. */
  readonly implementsChange = once(
    async (): Promise<boolean> =>
      this.listArchivedChanges().length > 0 ||
      (await this.listReverts()).length > 0 ||
      hasAdvancedChange(this.range.repository, this.contents, this.listTouchedChanges(), this.isNewlySealed),
  );

  /** Lists the application files that the range edits without a change. With a store, its changes are in another range. */
  listCodeWithoutChange = async (): Promise<string[]> =>
    this.context.store || (await this.implementsChange()) ? [] : this.contents.codeFiles;

  readonly computeLinks = once(async (): Promise<RangeLinks> => {
    const { context, range, contents } = this;
    return computeRangeLinks(context, {
      ...range,
      contents,
      capabilities: await this.computeCapabilityRanges(),
      archivedChanges: this.listArchivedChanges(),
      touchedChanges: this.listTouchedChanges(),
    });
  });

  private readonly evaluateReplays = once(async () => {
    const { wasLinked } = await this.computeLinks();
    const allowsProseEdits = ['warn', 'off'].includes(this.range.policy.rule);
    // A spec with errors at the end of the range already fails the check, and would appear to have lost all its
    // requirements.
    const validRanges = (await this.computeCapabilityRanges()).filter(
      ({ endSpec }) => !endSpec || !hasErrors(endSpec.diagnostics),
    );
    return validRanges.map((capabilityRange) => {
      const replayResult = checkReplay(
        this.context.tree,
        capabilityRange,
        (name) => allowsProseEdits && !wasLinked(capabilityRange.capability, name),
      );
      // A capability that the range imported has no spec at the start, so a change to it is not a conflict.
      return capabilityRange.startSpec ? replayResult : { ...replayResult, resolvedConflicts: [] };
    });
  });

  /** Reports the edits to the main specs, approvals and links in the range that no change accounts for. */
  async computeDiagnostics(): Promise<Diagnostic[]> {
    const { context, range } = this;
    const needsApproval = [context.settings, range.policy.settings].every(
      (settings) => settings.isValid('approval') && settings.get('approval') === 'required',
    );
    const approvalErrors = (needsApproval ? this.listArchivedChanges() : [])
      .filter((change) => !change.getLock().approval)
      .map((change) =>
        createError(
          'not-approved',
          `"${stripDatePrefix(change.name)}" was archived without the approval that this project requires.`,
          getFileLocation(change.lockFile),
          'Undo the archive, and have a person run "spec approve" first.',
        ),
      );
    return [
      ...(await this.evaluateReplays()).flatMap(({ diagnostics }) => diagnostics),
      ...checkLostApprovals(context, this.contents, this.initialLocks),
      ...(await this.computeLinks()).diagnostics,
      ...(await checkLegacyDigests(context, range.repository, this.contents.mergeBase, this.contents.files)),
      ...approvalErrors,
      ...checkDroppedCapabilities(context, range.policy.settings),
      ...(await checkRemovedFinishedChanges(
        range.repository,
        this.contents.mergeBase,
        await this.listDiscardedChanges(),
      )),
    ];
  }

  listResolvedConflicts = async (): Promise<ResolvedConflict[]> =>
    (await this.evaluateReplays()).flatMap(({ resolvedConflicts }) => resolvedConflicts);

  listMainSpecScenarioChanges = async (): Promise<ScenarioChange[]> =>
    (await this.computeForwardRanges()).flatMap(({ capability, startSpec, endSpec }) =>
      diffScenarios(capability, startSpec, endSpec),
    );

  async computeSummary(): Promise<RangeSummary> {
    const { context } = this;
    const [archivedChanges, touchedChanges] = [this.listArchivedChanges(), this.listTouchedChanges()];
    const proposedScenarios = touchedChanges.flatMap((change) => {
      const mergeResult = mergeWithDependencies(context, change);
      const dependencyMerge = mergeDependencies(context.tree, change);
      return change.capabilities
        .flatMap((capability) =>
          diffScenarios(capability, dependencyMerge.getSpec(capability), mergeResult.getSpec(capability)),
        )
        .map((scenarioChange) => ({ ...scenarioChange, proposedBy: change.name }));
    });
    const reverted = (await this.listReverts()).map(({ name }) => stripDatePrefix(name)).reverse();
    return {
      since: this.range.since,
      store: context.store?.id,
      scenarios: [...(await this.listMainSpecScenarioChanges()), ...proposedScenarios],
      links: (await this.computeLinks()).changes,
      resolvedConflicts: await this.listResolvedConflicts(),
      archived: archivedChanges.map(({ name }) => stripDatePrefix(name)),
      reverted,
      abandoned: await this.listDiscardedChanges(),
      active: touchedChanges.map(({ name }) => name),
      overridden: await listOverriddenScenarios(context, archivedChanges, touchedChanges),
      implementsChange: await this.implementsChange(),
      codeWithoutChange: await this.listCodeWithoutChange(),
    };
  }
}
