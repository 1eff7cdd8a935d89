// Detects that a delta was written against an older main spec than the one in the delta's own commit.

import { getMainSpecPath, METADATA_FILE } from '@specsource/core/model/project-paths';
import { findDefaultBranch } from '../../git/default-branch.ts';
import {
  findLatestFileCommit,
  getCommitSubject,
  listFileCommitsOutside,
  listFirstParentFileCommits,
  listReflogEntries,
} from '../../git/history.ts';
import type { Repository } from '../../git/repository.ts';
import type { ProjectContext } from '../../project/project-context.ts';
import type { StoredChange } from '../../project/stored-change.ts';

/** The commit that added a requirement to a delta, and the delta's path in that commit. */
export interface DeltaOrigin {
  commit: string;
  file: string;
}

const getMtimeSeconds = ({ files }: ProjectContext, file: string): number =>
  (files.stat(file)?.mtimeMs ?? Infinity) / 1000;

/**
 * Lists the commits that were checked out when the files of `change` were saved, if the main spec has been modified
 * since. `untilSeconds` is the latest Unix time to consider.
 */
async function listCommitsBeforePull(
  context: ProjectContext,
  repository: Repository,
  change: StoredChange,
  capability: string,
  untilSeconds: number,
): Promise<string[]> {
  const file = getMainSpecPath(capability);
  const [currentText, checkouts] = [context.files.readText(file), await listReflogEntries(repository)];
  const commits: string[] = [];
  // A stash resets the mtime of every file. Its only trace is this reflog entry.
  const createdSeconds = Date.parse(`${change.getMetadata().created}T00:00`) / 1000;
  for (const { id, timestamp, action } of checkouts.toReversed())
    if (action === 'reset: moving to HEAD' && timestamp >= createdSeconds && timestamp <= untilSeconds)
      commits.push(id);

  const mtimes = [METADATA_FILE, ...change.listFiles()].map((relativePath) =>
    getMtimeSeconds(context, `${change.directory}/${relativePath}`),
  );
  for (const savedSeconds of [Math.min(...mtimes), getMtimeSeconds(context, change.getDeltaPath(capability))]) {
    // A clone or a checkout resets the mtime of every file, so such an mtime is ignored.
    if (savedSeconds >= untilSeconds || getMtimeSeconds(context, file) <= savedSeconds) continue;
    for (const { id, timestamp } of checkouts) {
      // The reflog has a resolution of 1 s. Within the same second, a commit that has `currentText` is treated as later
      // than the save.
      if (
        timestamp > savedSeconds ||
        (timestamp === Math.floor(savedSeconds) && (await repository.readFileAtCommit(id, file)) === currentText)
      )
        continue;
      commits.push(id);
      break;
    }
  }
  return commits;
}

/** The default subjects of a squash by GitHub, GitLab, Bitbucket, Azure DevOps and git. */
const SQUASH_SUBJECT_PATTERN = /\((?:pull request )?[#!]\d+\)$|^Merged PR \d+|^Squashed commit/;

/** The assumed maximum age of a branch, for a change without a `created` date. */
const MAX_BRANCH_AGE_SECONDS = 90 * 24 * 60 * 60;

/** Returns the earliest Unix time at which `change` may have been created, or NaN if it has no `created` date. */
const getCreationDayStart = (change: StoredChange): number =>
  // `created` is a date in the author's time zone, and UTC+14 is the earliest.
  Date.parse(`${change.getMetadata().created}T00:00+14:00`) / 1000;

/**
 * Whether `commit` is the commit that its author made: in this clone, on a branch that is not merged yet, or in a pull
 * request that GitHub merged without a squash. GitLab can create both a squash and a merge commit.
 */
async function isOriginalCommit(repository: Repository, { commit, file }: DeltaOrigin): Promise<boolean> {
  if ((await listReflogEntries(repository)).some(({ id, action }) => id === commit && action.startsWith('commit')))
    return true;
  const defaultBranch = await findDefaultBranch(repository);
  if (defaultBranch === undefined) return false;
  if ((await repository.findMergeBase(commit, defaultBranch)) !== commit) return true;
  const mainlineCommits = await listFirstParentFileCommits(repository, file, defaultBranch);
  for (const { id } of mainlineCommits.toReversed())
    if ((await repository.findMergeBase(commit, id)) === commit)
      return (await getCommitSubject(repository, id)).startsWith('Merge pull request #');
  return false;
}

/**
 * Returns the earliest Unix time at which the delta in `origin` may have been written, or `undefined` if its commit is
 * not a squash. A squash resets the author date.
 */
async function findEarliestWriteTime(
  repository: Repository,
  change: StoredChange,
  origin: DeltaOrigin,
  authorTime: number,
  hasSquashSubject: boolean,
): Promise<number | undefined> {
  if (!hasSquashSubject && (await isOriginalCommit(repository, origin))) return undefined;
  const creationDayStart = getCreationDayStart(change);
  return Number.isNaN(creationDayStart) ? authorTime - MAX_BRANCH_AGE_SECONDS : Math.min(creationDayStart, authorTime);
}

/** Each list is oldest first. */
export interface CandidateBaseCommits {
  /** The commits on which the reflog, another branch or an mtime shows that the delta was written. */
  observed: string[];
  /** The commits that only a date suggests. The text of the delta may rule these out. */
  dated: string[];
  /** For a squash of unknown age: the commits before `dated`. Only the text of the delta can suggest one of these. */
  outdated?: string[];
}

/**
 * Lists the commits whose main spec the delta's author may have read. After a pull, rebase, squash or
 * cherry-pick, the delta's commit contains a newer main spec. `mentionsRequirement` tests whether the delta names the
 * requirement in a given commit.
 */
export async function listCandidateBaseCommits(
  context: ProjectContext,
  repository: Repository,
  change: StoredChange,
  capability: string,
  origin: DeltaOrigin | undefined,
  mentionsRequirement: (origin: DeltaOrigin) => Promise<boolean>,
): Promise<CandidateBaseCommits> {
  if (!origin)
    return { observed: await listCommitsBeforePull(context, repository, change, capability, Infinity), dated: [] };
  const { commit, file } = origin;
  const { authorTime = 0, commitTime = 0 } = (await findLatestFileCommit(repository, file, commit)) ?? {};
  const commitsBeforePull = await listCommitsBeforePull(context, repository, change, capability, commitTime + 1);
  const currentHistory = new Set(await repository.listFileCommits(file));
  // A copy with another `created` date, from before this change was created, is an earlier change with the same name.
  const isEarlierChange = async (copyId: string, copyTime: number): Promise<boolean> => {
    if (!(copyTime < getCreationDayStart(change))) return false;
    const metadataText = await repository.readFileAtCommit(copyId, `${change.directory}/${METADATA_FILE}`);
    return metadataText?.includes(String(change.getMetadata().created)) === false;
  };
  for (const copy of await listFileCommitsOutside(repository, file, commit))
    if (
      copy.authorTime <= authorTime &&
      !currentHistory.has(copy.id) &&
      (await mentionsRequirement({ commit: copy.id, file })) &&
      !(await isEarlierChange(copy.id, copy.authorTime))
    )
      return { observed: [copy.id, ...commitsBeforePull], dated: [] };
  // Another clone does not have the original commit, so only the commit dates can be used.
  const versions = await listFirstParentFileCommits(repository, getMainSpecPath(capability), commit);
  const findVersionIndex = (time: number): number => versions.findIndex((version) => version.commitTime <= time);
  // A squash resets the author date of the whole change. The `created` date in its metadata is then the only evidence
  // of its age.
  const creationDayEnd = Date.parse(`${change.getMetadata().created}T23:59:59`) / 1000;
  const isSquashed =
    creationDayEnd < authorTime &&
    (await repository.listFileCommits(`${change.directory}/${METADATA_FILE}`)).at(-1) === commit;
  const hasSquashSubject = SQUASH_SUBJECT_PATTERN.test(await getCommitSubject(repository, commit));
  const earliestWriteTime =
    (await findEarliestWriteTime(repository, change, origin, authorTime, hasSquashSubject)) ??
    (isSquashed && findVersionIndex(creationDayEnd) >= 0 ? creationDayEnd : authorTime);
  const versionIndex = findVersionIndex(earliestWriteTime);
  const commits = versions.map(({ id }) => id).reverse();
  const outdatedCount = versionIndex < 0 ? 0 : commits.length - 1 - versionIndex;
  const hasUnknownAge = hasSquashSubject && Number.isNaN(creationDayEnd);
  return {
    observed: commitsBeforePull,
    dated: commits.slice(outdatedCount),
    outdated: hasUnknownAge ? commits.slice(0, outdatedCount) : [],
  };
}

/** Whether the main spec file has a later mtime than the delta file, as after a pull. */
export const isDeltaOlderThanMainSpec = (context: ProjectContext, change: StoredChange, capability: string): boolean =>
  getMtimeSeconds(context, getMainSpecPath(capability)) > getMtimeSeconds(context, change.getDeltaPath(capability));
