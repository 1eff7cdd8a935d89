import { isOutsideProject, isSpecOrGeneratedFile, listProjectDirectories } from '@specsource/core/model/monorepo-paths';
import { OPENSPEC_DIRECTORY } from '@specsource/core/model/project-paths';
import { createRunnerFileMatcher, isAgentWorktree, isGeneratedFeature } from '@specsource/core/policy/guard/zones';
import type { Repository } from '../git/repository.ts';
import {
  computeDigestsWithoutGit,
  computeWorkingTreeDigests,
  type WorkingTreeDigests,
} from '../git/working-tree-digests.ts';
import { createProjectFileClassifier, listOutputFiles } from '../guard/working-tree.ts';
import { computeDigest } from '../platform/digest.ts';
import { DirectoryReader } from '../platform/directory-reader.ts';
import { createUnreachableFilePredicate } from '../project/monorepo-projects.ts';
import type { ProjectContext } from '../project/project-context.ts';
import { createJUnitReportPredicate } from '../runners/linked/report-files.ts';
import { computeBuildDigest, SOURCE_FILE_PATTERN } from './build-output.ts';

/**
 * An empty file also counts as a shard result, because in `spec test --shard 1/2 --json > a.json` the shell creates
 * a.json first.
 */
function isShardResult(files: DirectoryReader, file: string): boolean {
  const size = file.endsWith('.json') ? (files.stat(file)?.size ?? Infinity) : Infinity;
  return size < 2 ** 26 && /^$|^\{"ok":\w+,"shard":/.test(files.readBytes(file).toString('latin1'));
}

/**
 * Reads the contents of the repository, without the files that match `isExcluded` or that belong to sibling projects
 * which this project cannot read.
 */
async function readRepositoryContents(
  context: ProjectContext,
  repository: Repository,
  isExcluded: (file: string) => boolean,
): Promise<WorkingTreeDigests> {
  if (repository.prefix === '') return computeWorkingTreeDigests(repository, isExcluded);
  const allContents = await context.getOrComputeShared(`working tree ${repository.root}`, () =>
    computeWorkingTreeDigests(repository.toRootScope(), isAgentWorktree),
  );
  const isUnreachable = createUnreachableFilePredicate(context, listProjectDirectories(allContents.keys()));
  return new Map([...allContents].filter(([file]) => !isExcluded(file) && !isUnreachable(file)));
}

/**
 * Reads the digests of all files that the code under test may read. Excludes generated files, test reports, and the
 * specs, because each scenario has its own digest.
 */
export async function readTestInputs(
  context: ProjectContext,
  skipGit = false,
): Promise<{ contents: WorkingTreeDigests; prefix: string }> {
  const repository = context.repository;
  const { prefix = '', root = context.root } = repository ?? {};
  const acceptance = context.settings.get('acceptance');
  const [outputs, isRunnerFile] = [
    new Set(['spec-report.html', ...listOutputFiles(context)]),
    createRunnerFileMatcher(acceptance),
  ];
  const externalOutputs = new Set(
    [...outputs].filter(isOutsideProject).map((file) => repository?.toRepositoryPath(file)),
  );
  const isSpecOrOutput = (file: string): boolean =>
    file.startsWith(`${OPENSPEC_DIRECTORY}/`)
      ? !isRunnerFile(file) || /\.md$|\/\.spec-/.test(file)
      : outputs.has(file) || isGeneratedFeature(file, acceptance);
  const files = new DirectoryReader(root);
  const storePrefix = context.store && `${files.toRelativePath(context.store.root)}/`;
  const isExcluded = (file: string): boolean =>
    isAgentWorktree(file) ||
    (file.startsWith(prefix) && isSpecOrOutput(file.slice(prefix.length))) ||
    externalOutputs.has(file) ||
    (storePrefix !== undefined &&
      file.startsWith(storePrefix) &&
      isSpecOrGeneratedFile(file.slice(storePrefix.length)));
  const contents =
    !repository || skipGit
      ? computeDigestsWithoutGit(files, isExcluded)
      : await readRepositoryContents(context, repository, isExcluded);
  const isJUnitReport = createJUnitReportPredicate(context, files);
  for (const [file, { state }] of contents)
    if ((state === 'untracked' && isShardResult(files, file)) || isJUnitReport(file)) contents.delete(file);
  return { contents, prefix };
}

/** Serializes the settings that can affect a test result. The text is an input to stored digests. */
export function serializeTestSettings({ settings }: ProjectContext): string {
  const { features: _, bullets: __, ...relevantSettings } = settings.get('acceptance');
  return JSON.stringify([settings.get('stack'), relevantSettings]);
}

/** Digests that identify the working tree on which tests ran. */
export interface Fingerprint {
  /** The digest of the code zone and of all files outside the project. */
  code: string;
  tests: string;
  /** The digest of the files in no zone, such as Markdown, manifests, package lock files and build output. */
  other: string;
  /** The digest of `code`, `tests` and `other` together. */
  treeDigest: string;
}

/** A `Fingerprint` as it is stored in a state file. */
export interface FingerprintRecord {
  code: string;
  tests: string;
  rest: string;
  tree: string;
}

export const toFingerprintRecord = (digests: Fingerprint): FingerprintRecord => ({
  code: digests.code,
  tests: digests.tests,
  rest: digests.other,
  tree: digests.treeDigest,
});

export const parseFingerprintRecord = (record: FingerprintRecord): Fingerprint => ({
  code: record.code,
  tests: record.tests,
  other: record.rest,
  treeDigest: record.tree,
});

export async function computeFingerprint(context: ProjectContext): Promise<Fingerprint> {
  const { contents, prefix } = await readTestInputs(context);
  const getFileKind = createProjectFileClassifier(context);
  const digestInputs = { code: '', tests: serializeTestSettings(context), other: computeBuildDigest(context) };
  for (const file of [...contents.keys()].sort()) {
    const kind = file.startsWith(prefix) ? getFileKind(file.slice(prefix.length)) : 'code';
    digestInputs[kind === 'code' || kind === 'tests' ? kind : 'other'] += `${file}\0${contents.get(file)?.digest}\0`;
  }
  const [code, tests, other] = [
    computeDigest(digestInputs.code),
    computeDigest(digestInputs.tests),
    computeDigest(digestInputs.other),
  ];
  return { code, tests, other, treeDigest: computeDigest(code + tests + other) };
}

/**
 * Records the digests of the source files, and returns a function that lists those modified since. Other files are
 * ignored, because tests may write them.
 */
export async function watchSources(context: ProjectContext): Promise<() => Promise<string[]>> {
  const readContents = (): Promise<WorkingTreeDigests | undefined> =>
    readTestInputs(context).then(
      ({ contents }) => contents,
      () => undefined,
    );
  const before = await readContents();
  return async () => {
    const after = await readContents();
    return [...(before ?? [])].flatMap(([file, { digest: previousDigest }]) =>
      after && SOURCE_FILE_PATTERN.test(file) && after.get(file)?.digest !== previousDigest ? file : [],
    );
  };
}
