import type { Diagnostic } from '@specsource/core/model/diagnostic';
import { CONFIG_FILES, CONFIG_SCHEMA_FILE, METADATA_FILE } from '@specsource/core/model/project-paths';
import { listChangedFiles } from '../git/diff.ts';
import { listLatestCommits, listParentCommits } from '../git/history.ts';
import { isAmending } from '../git/in-progress-operation.ts';
import type { Repository } from '../git/repository.ts';
import { writeIndexTree } from '../git/staging.ts';
import type { ChangedFile, WorkingTreeStatus } from '../git/status.ts';
import { toStoreSpecPath } from '../project/context-queries.ts';
import type { ProjectContext } from '../project/project-context.ts';
import { checkBounds } from './check-bounds.ts';
import { filterUnclearedFiles, listUncommittedStoreDeltas } from './cleared-files.ts';
import { listOutputFiles } from './working-tree.ts';
import { toChangeset, ZoneExemptions } from './zone-exemptions.ts';
import {
  type Changeset,
  createMixedZonesError,
  type FilesByZone,
  readSettingsAtCommit,
  ZonePolicy,
} from './zone-policy.ts';

export const SPEC_FIX_HINT =
  'To fix the spec halfway through an apply: commit the work as it is, even if tests fail; edit the spec; then run "spec apply" again.';

export const COMMIT_HINT = 'Run "spec commit -m <message>", which makes one commit for each zone.';

/** Selects the staged files, all uncommitted files, or the uncommitted files that are not cleared. */
export type WorkScope = 'staged' | 'uncommitted' | 'uncleared';

/** The uncommitted work, and the policy that it is checked against. */
export class UncommittedWork {
  private readonly context: ProjectContext;
  readonly repository: Repository | undefined;
  readonly status: WorkingTreeStatus;
  readonly policy: ZonePolicy;
  private readonly storeDeltas: ChangedFile[];

  private constructor(
    context: ProjectContext,
    repository: Repository | undefined,
    status: WorkingTreeStatus,
    policy: ZonePolicy,
    storeDeltas: ChangedFile[],
  ) {
    this.context = context;
    this.repository = repository;
    this.status = status;
    this.policy = policy;
    this.storeDeltas = storeDeltas;
  }

  /** `whileWaiting` runs while `git status` is in progress. It receives the policy of the config on disk. */
  static async load(
    context: ProjectContext,
    whileWaiting?: (diskPolicy: ZonePolicy) => void,
  ): Promise<UncommittedWork> {
    const repository = context.repository?.withSharedFiles(context.store?.root);
    const statusPromise = repository?.getStatus();
    // Prevents an unhandled rejection if `whileWaiting` throws.
    statusPromise?.catch(() => {});
    const diskPolicy = new ZonePolicy(context, repository, context.settings);
    whileWaiting?.(diskPolicy);
    const status = (await statusPromise) ?? { uncommitted: [], staged: [], unmerged: [] };
    const changedConfig = status.uncommitted.find(({ file }) => CONFIG_FILES.some((configFile) => configFile === file));
    // Until the output of the first `spec init` is committed, HEAD has no specsource settings.
    const isInitialSetup =
      changedConfig &&
      status.head &&
      status.uncommitted.some(({ file, isNew }) => isNew && file === CONFIG_SCHEMA_FILE) &&
      (await repository?.listFileCommits(CONFIG_SCHEMA_FILE))?.length === 0;
    const policy =
      repository && changedConfig && status.head && !isInitialSetup
        ? new ZonePolicy(context, repository, await readSettingsAtCommit(repository, status.head))
        : diskPolicy;
    const outputFiles = status.uncommitted.some(({ isNew }) => isNew) ? listOutputFiles(context) : [];
    const uncommitted = status.uncommitted.filter(({ file, isNew }) => !(isNew && outputFiles.includes(file)));
    return new UncommittedWork(
      context,
      repository,
      { ...status, uncommitted },
      policy,
      await listUncommittedStoreDeltas(context),
    );
  }

  getChangeset(scope: WorkScope = 'uncommitted'): Changeset {
    const { context, repository, status } = this;
    const isProjectFile = ({ file }: ChangedFile): boolean => toStoreSpecPath(context, file) === undefined;
    return {
      files:
        scope === 'uncleared'
          ? filterUnclearedFiles(context, [...status.uncommitted.filter(isProjectFile), ...this.storeDeltas])
          : status[scope],
      parent: status.head,
      readNewText: (file) =>
        scope === 'staged' ? repository?.readFileAtCommit('', file) : context.files.tryReadText(file),
    };
  }

  /** Returns the files grouped by zone if the work in `scope` and `extraFiles` together mix zones. */
  async findMixedZones(scope: WorkScope, extraFiles: readonly string[] = []): Promise<FilesByZone | undefined> {
    const { repository, policy } = this;
    const changeset = this.getChangeset(scope);
    const zoneFiles = await policy.findMixedZones(changeset, extraFiles);
    if (!zoneFiles || !repository) return zoneFiles;
    const files = [...changeset.files.map(({ file }) => file), ...extraFiles];
    const isFullyStaged = extraFiles.length === 0 && changeset.files.length === this.status.staged.length;
    return (await new ZoneExemptions(repository, policy).isWorkExempt(files, scope === 'staged' || isFullyStaged))
      ? undefined
      : zoneFiles;
  }

  /** Whether `files` were changed by a git merge or cherry-pick that is in progress. */
  areChangedByGitOperation = async (files: readonly string[]): Promise<boolean> =>
    this.repository !== undefined && new ZoneExemptions(this.repository, this.policy).isWorkExempt(files, false);

  /**
   * Returns the files grouped by zone if git is amending the last commit and the staged files would make it mix zones.
   */
  private async findMixedZonesInAmend(): Promise<FilesByZone | undefined> {
    const { repository, policy, status, context } = this;
    if (!repository || !status.head || !context.environment.variables.GIT_AUTHOR_DATE) return undefined;
    const [parent, secondParent] = await listParentCommits(repository, 'HEAD');
    const tree = parent && !secondParent ? await writeIndexTree(repository) : undefined;
    if (!parent || !tree) return undefined;
    const [lastCommit] = await listLatestCommits(repository, 'HEAD', 1);
    const addedFiles = new Set(
      [...(lastCommit?.files ?? []), ...status.staged].flatMap(({ file, isNew }) => (isNew ? file : [])),
    );
    const files = (await listChangedFiles(repository, parent, tree)).map((file) => ({
      file,
      isNew: addedFiles.has(file),
    }));
    const zoneFiles = await policy.findMixedZones({ ...this.getChangeset('staged'), files, parent });
    // Amending a commit that already mixed zones, such as a squash, is allowed.
    const wasMixed = async (): Promise<boolean> =>
      lastCommit !== undefined && (await policy.findMixedZones(toChangeset(repository, lastCommit))) !== undefined;
    return zoneFiles && (await isAmending(repository, context.environment)) && !(await wasMixed())
      ? zoneFiles
      : undefined;
  }

  checkBounds(codeFiles: readonly string[], subject: string): Promise<Diagnostic[]> {
    const { context, repository, status } = this;
    const editedMetadataFiles = new Set(
      status.uncommitted.flatMap(({ file, isNew }) => (!isNew && file.endsWith(`/${METADATA_FILE}`) ? file : [])),
    );
    const readFile = (file: string): ReturnType<Changeset['readNewText']> =>
      editedMetadataFiles.has(file) ? repository?.readFileAtCommit('HEAD', file) : context.files.tryReadText(file);
    return checkBounds({ names: context.changes.listNames(), read: readFile }, codeFiles, subject);
  }

  async check(scope: WorkScope): Promise<Diagnostic[]> {
    if (this.policy.rule === 'off') return [];
    const subject = scope === 'staged' ? 'This commit' : 'The uncommitted work';
    const changeset = this.getChangeset(scope);
    const zoneFiles = await this.findMixedZones(scope);
    const amendedZoneFiles = scope === 'staged' && !zoneFiles ? await this.findMixedZonesInAmend() : undefined;
    const boundsErrors = await this.checkBounds(
      changeset.files.map(({ file }) => file).filter((file) => this.policy.classifyFile(file) === 'code'),
      subject,
    );
    const significantFiles =
      boundsErrors.length > 0 && !(await this.repository?.resolveCommit('MERGE_HEAD'))
        ? await this.policy.listSignificantFiles(changeset)
        : [];
    return this.policy.applySeverity([
      ...(zoneFiles ? [createMixedZonesError(subject, zoneFiles, COMMIT_HINT)] : []),
      ...(amendedZoneFiles
        ? [createMixedZonesError('The amended commit', amendedZoneFiles, 'Make a new commit, without --amend.')]
        : []),
      ...boundsErrors.filter(({ file }) => significantFiles.includes(file)),
    ]);
  }
}
