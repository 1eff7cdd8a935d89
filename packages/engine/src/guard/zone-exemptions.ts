// Detects commits that mix zones only because git derived them from other commits: squashes, reverts and cherry-picks.

import { once } from '@specsource/core/model/collections';
import { isGeneratedFeature } from '@specsource/core/policy/guard/zones';
import { computePatchDigest } from '../git/diff.ts';
import {
  type Commit,
  getCommitIdentity,
  indexUnmergedCommitsByIdentity,
  isTreeInHistory,
  listCommitsById,
  listCommitsSince,
  listFileCommitSizes,
  listLatestCommits,
} from '../git/history.ts';
import { getInProgressOperation } from '../git/in-progress-operation.ts';
import { listDefaultBranchTips, listUnmergedBranchTips } from '../git/refs.ts';
import type { Repository } from '../git/repository.ts';
import { writeIndexTree } from '../git/staging.ts';
import type { Changeset, ZonePolicy } from './zone-policy.ts';

const MAX_CANDIDATE_COUNT = 30;
const MAX_HISTORY_DEPTH = 1000;

export const toChangeset = (repository: Repository, { id, isRoot, files }: Commit): Changeset => ({
  files,
  parent: isRoot ? undefined : `${id}^`,
  readNewText: (file) => repository.readFileAtCommit(id, file),
});

export class ZoneExemptions {
  private readonly repository: Repository;
  private readonly policy: ZonePolicy;

  constructor(repository: Repository, policy: ZonePolicy) {
    this.repository = repository;
    this.policy = policy;
  }

  /** Whether `tree` exactly reverts one earlier commit, or equals the tree of `parent` or of one of its ancestors. */
  private async isRevert(parent: string, tree: string, files: readonly string[]): Promise<boolean> {
    const { repository, policy } = this;
    if (await isTreeInHistory(repository, tree, parent, MAX_HISTORY_DEPTH)) return true;
    const representativeFile = files.find((file) => policy.classifyFile(file) === 'spec') ?? files[0] ?? '';
    const candidates = await listFileCommitSizes(repository, representativeFile, parent, MAX_CANDIDATE_COUNT);
    const getPatchDigest = once(() => computePatchDigest(repository, parent, tree));
    for (const { id, fileCount } of candidates)
      if (
        fileCount >= files.length &&
        (await computePatchDigest(repository, id, `${id}^`)) === (await getPatchDigest())
      )
        return true;
    return false;
  }

  private async areCompliant(commits: readonly Commit[]): Promise<boolean> {
    for (const commit of commits) {
      const changeset = toChangeset(this.repository, commit);
      const files = commit.files.map(({ file }) => file);
      if ((await this.policy.findMixedZones(changeset)) && !(await this.isRevert(`${commit.id}^`, commit.id, files)))
        return false;
    }
    return commits.length > 0;
  }

  /** Maps the patch digest of each recent unmerged branch to its merge base with HEAD and its tip. */
  private readonly getBranchesByPatchDigest = once(async () => {
    const { repository } = this;
    const branchesByDigest = new Map<string, [mergeBase: string, tip: string]>();
    for (const tip of await listUnmergedBranchTips(repository, MAX_CANDIDATE_COUNT)) {
      const mergeBase = await repository.findMergeBase(tip, 'HEAD');
      if (mergeBase) branchesByDigest.set(await computePatchDigest(repository, mergeBase, tip), [mergeBase, tip]);
    }
    return branchesByDigest;
  });

  /** Indexes the trunk commits that are not reachable from HEAD, to find the original of a cherry-pick. */
  private readonly getTrunkCommitsByIdentity = once(async () =>
    indexUnmergedCommitsByIdentity(this.repository, await listDefaultBranchTips(this.repository), MAX_HISTORY_DEPTH),
  );

  /**
   * Whether `commits` changed all of `files`. Neutral files are ignored, and so are generated feature files, which
   * conflict resolution regenerates.
   */
  private areChangedByCommits(files: readonly string[], commits: readonly Commit[]): boolean {
    const committedFiles = new Set(commits.flatMap((commit) => commit.files.map(({ file }) => file)));
    const acceptance = this.policy.settings.get('acceptance');
    return files.every(
      (file) =>
        committedFiles.has(file) ||
        this.policy.classifyFile(file) === 'neutral' ||
        isGeneratedFeature(file, acceptance),
    );
  }

  async isCommitExempt({ id, files: changedFiles }: Commit): Promise<boolean> {
    const { repository } = this;
    const files = changedFiles.map(({ file }) => file);
    if (await this.isRevert(`${id}^`, id, files)) return true;
    const branches = await this.getBranchesByPatchDigest();
    const branch = branches.size > 0 ? branches.get(await computePatchDigest(repository, `${id}^`, id)) : undefined;
    if (branch && (await this.areCompliant(await listCommitsSince(repository, ...branch)))) return true;
    const identity = await getCommitIdentity(repository, id);
    const originalCommitId = (await this.getTrunkCommitsByIdentity()).get(identity);
    return (
      originalCommitId !== undefined &&
      this.areChangedByCommits(files, await listLatestCommits(repository, originalCommitId, 1))
    );
  }

  /** `isStaged` is true when `files` are the staged files rather than all uncommitted files. */
  async isWorkExempt(files: readonly string[], isStaged: boolean): Promise<boolean> {
    const { repository } = this;
    const { isMerge, pickedCommit, squashedCommits: squashed } = await getInProgressOperation(repository);
    if (isMerge) return true;
    if (pickedCommit && this.areChangedByCommits(files, await listLatestCommits(repository, pickedCommit, 1)))
      return true;
    const squashedCommits = await listCommitsById(repository, squashed.slice(0, MAX_HISTORY_DEPTH / 2));
    if (this.areChangedByCommits(files, squashedCommits) && (await this.areCompliant(squashedCommits))) return true;
    const tree = isStaged ? await writeIndexTree(repository) : undefined;
    return tree !== undefined && this.isRevert('HEAD', tree, files);
  }
}
