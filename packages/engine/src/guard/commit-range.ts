import { CONFIG_SCHEMA_FILE } from '@specsource/core/model/project-paths';
import { isNonApplicationFile } from '@specsource/core/policy/guard/non-application-files';
import type { FileKind } from '@specsource/core/policy/guard/zones';
import { listFilesChangedSince } from '../git/diff.ts';
import { hasRootCommitSince } from '../git/history.ts';
import type { Repository } from '../git/repository.ts';
import type { ChangedFile } from '../git/status.ts';
import { createOperationError } from '../platform/operation-error.ts';
import type { ProjectContext } from '../project/project-context.ts';
import { listOutputFiles } from './working-tree.ts';
import { readSettingsAtCommit, ZonePolicy } from './zone-policy.ts';

const UNSHALLOW_HINT = 'Run "git fetch --unshallow". In GitHub Actions, give actions/checkout "fetch-depth: 0".';

export function requireRepository({ repository }: ProjectContext): Repository {
  if (!repository)
    throw createOperationError(
      'no-repository',
      'This command needs commits, but the project is not in a git repository.',
      'Run "git init".',
    );
  return repository;
}

/** The commits after the revision `since`, plus the uncommitted work. */
export interface CommitRange {
  repository: Repository;
  since: string;
  /** The root directory of the project's store. */
  storeRoot?: string;
  /** The commit id that `since` resolves to. */
  base: string;
  /** Uses the settings at `since`, so that commits in the range cannot relax the rule. */
  policy: ZonePolicy;
}

export async function openCommitRange(context: ProjectContext, since: string): Promise<CommitRange> {
  const repository = requireRepository(context);
  const [base, isShallow] = await Promise.all([repository.resolveCommit(since), repository.isShallow()]);
  const createShallowCloneError = (): Error =>
    createOperationError(
      'shallow-clone',
      `This shallow clone lacks the commits since "${since}", so they cannot be checked.`,
      UNSHALLOW_HINT,
    );
  if (!base)
    throw isShallow
      ? createShallowCloneError()
      : createOperationError(
          'unknown-revision',
          `Unknown git revision "${since}".`,
          'Name a branch, tag or commit that is fetched, such as origin/main.',
        );
  if (isShallow && (await hasRootCommitSince(repository, base))) throw createShallowCloneError();

  const baseSettings = await readSettingsAtCommit(repository, base);
  // A range that adds the first config, or that sets the project up, has no earlier settings to be checked against.
  const isInitialSetup =
    baseSettings.readText() === undefined ||
    (!['guard', 'acceptance', 'approval'].some(baseSettings.getConfig().hasKey) &&
      context.files.exists(CONFIG_SCHEMA_FILE) &&
      (await repository.listFileCommits(CONFIG_SCHEMA_FILE, base)).length === 0);
  return {
    repository,
    since,
    storeRoot: context.store?.root,
    base,
    policy: new ZonePolicy(context, repository, isInitialSetup ? context.settings : baseSettings),
  };
}

/** The net changes of a range, independent of how they are split into commits. */
export interface RangeContents {
  /** The merge base of `since` and HEAD. */
  mergeBase: string;
  /** The project's files that differ between `mergeBase` and the working tree. */
  files: string[];
  /** The application files among `files`, plus those outside the project directory. Chore files are excluded. */
  codeFiles: string[];
  testFiles: string[];
}

export async function getRangeContents(
  context: ProjectContext,
  { repository, base, policy }: CommitRange,
): Promise<RangeContents> {
  const mergeBase = (await repository.findMergeBase(base, 'HEAD')) ?? base;
  const changedFiles = await listFilesChangedSince(repository, mergeBase);
  const outputFiles = new Set(listOutputFiles(context));
  const files = changedFiles.flatMap(repository.toProjectPaths).filter((file) => !outputFiles.has(file));
  const listFilesByKind = (kind: FileKind): ChangedFile[] =>
    files.filter((file) => policy.classifyFile(file) === kind).map((file) => ({ file, isNew: false }));
  const readNewText = (file: string): string | undefined => context.files.tryReadText(file);
  const projectCodeFiles = await policy.listSignificantFiles({
    files: listFilesByKind('code'),
    parent: mergeBase,
    readNewText,
  });
  // The specs and tests of other projects do not count as this project's code.
  const externalCodeFiles = changedFiles.filter(
    (file) =>
      !file.startsWith(repository.prefix) &&
      policy.classifyFile(file.replace(/^.*\/(?=(openspec|acceptance-tests|features)\/)/, '')) === 'code',
  );
  const pathToRepositoryRoot = repository.prefix.replace(/[^/]+/g, '..');
  return {
    mergeBase,
    files,
    codeFiles: [
      ...projectCodeFiles.filter((file) => !isNonApplicationFile(file)),
      ...externalCodeFiles.filter((file) => !isNonApplicationFile(file)).map((file) => pathToRepositoryRoot + file),
    ],
    testFiles: listFilesByKind('tests').map(({ file }) => file),
  };
}
