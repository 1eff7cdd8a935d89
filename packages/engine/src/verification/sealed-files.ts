import type { Seal } from '@specsource/core/config/lock-file';
import { memoize, once } from '@specsource/core/model/collections';
import type { Diagnostic } from '@specsource/core/model/diagnostic';
import { isNeutralByDefault } from '@specsource/core/policy/guard/zones';
import {
  listNormalizedStatements,
  revertStatementEdit,
} from '@specsource/core/policy/verification/normalized-statements';
import { checkSealedFiles } from '@specsource/core/policy/verification/seal-checks';
import type { TestCase } from '@specsource/core/testing/test-case';
import { listDefaultBranchTips } from '../git/refs.ts';
import type { Repository } from '../git/repository.ts';
import { createProjectFileClassifier, listProjectFiles, serializeRunnerSettings } from '../guard/working-tree.ts';
import { computeDigest, computeFileDigest } from '../platform/digest.ts';
import { readOrDefault } from '../platform/operation-error.ts';
import type { ProjectContext } from '../project/project-context.ts';
import type { StoredChange } from '../project/stored-change.ts';
import { listLinkedTestFiles } from '../runners/linked/locate-tests.ts';

export async function listTestFiles(context: ProjectContext): Promise<string[]> {
  const getFileKind = createProjectFileClassifier(context);
  return (await listProjectFiles(context))
    .filter((file) => getFileKind(file) === 'tests' && context.files.isFile(file))
    .sort();
}

/** For the config file, the digest covers only the settings that select the runner and its steps. */
const computeSealDigest = (context: ProjectContext, file: string): string | undefined =>
  file === context.settings.file
    ? computeDigest(serializeRunnerSettings(context))
    : computeFileDigest(context.files, file);

const listFileStatements = (file: string, text: string | undefined): string[] =>
  text === undefined ? [] : listNormalizedStatements(file, text);

/** Ignores the order of `statements`, so that the additions of two branches to one file can be separated. */
const computeSemanticDigest = (statements: readonly string[]): string =>
  computeDigest(statements.toSorted().join('\0'));

/** Returns `undefined` if `file` is missing, is not text, or is the config file. */
const readSealedText = ({ files, settings }: ProjectContext, file: string): string | undefined =>
  file === settings.file ? undefined : readOrDefault(() => files.readText(file), undefined);

function computeFileSemanticDigest(context: ProjectContext, file: string): string | undefined {
  const text = readSealedText(context, file);
  return text === undefined ? undefined : computeSemanticDigest(listNormalizedStatements(file, text));
}

export async function computeSealFileEntries(
  context: ProjectContext,
  testCases: readonly TestCase[] = [],
): Promise<Seal['files']> {
  const linkedFiles = await listLinkedTestFiles(context, testCases);
  return [...new Set([...(await listTestFiles(context)), ...linkedFiles]), context.settings.file].map((path) => ({
    path,
    digest: computeSealDigest(context, path) ?? '',
    meaning: computeFileSemanticDigest(context, path),
  }));
}

const MAX_VERSION_COUNT = 30;

/** Whether `file` differs from `seal` only by the edits made on the base branch up to the commit `mergeBase`. */
async function isChangedOnlyByBaseBranch(
  context: ProjectContext,
  repository: Repository,
  mergeBase: string,
  seal: Seal,
  file: string,
): Promise<boolean> {
  const sealedFile = seal.files.find(({ path }) => path === file);
  const currentText = readSealedText(context, file);
  if (currentText === undefined && context.files.exists(file)) return false;
  const commits = (await repository.listFileCommits(file, mergeBase)).slice(0, MAX_VERSION_COUNT);
  const texts = await repository.readFilesAtRevisions(
    [mergeBase, ...commits.map((id) => `${id}^`)].map((id) => [id, file]),
  );
  const [baseStatements = [], ...earlierVersions] = texts.map((text) => listFileStatements(file, text));
  const expectedDigest = sealedFile ? sealedFile.meaning : computeSemanticDigest([]);
  const statements = listFileStatements(file, currentText);
  return earlierVersions.some(
    (earlierStatements) =>
      computeSemanticDigest(revertStatementEdit(statements, earlierStatements, baseStatements)) === expectedDigest,
  );
}

/** Lists the merge bases of HEAD with the base branches, excluding those that already contain `seal`. */
async function listMergeBases(
  repository: Repository,
  change: StoredChange,
  seal: Seal,
  baseBranch: string | undefined,
): Promise<string[]> {
  const tips =
    baseBranch === undefined
      ? await listDefaultBranchTips(repository)
      : [(await repository.resolveCommit(baseBranch)) ?? 'HEAD'];
  const mergeBases = [...new Set(await Promise.all(tips.map((tip) => repository.findMergeBase(tip, 'HEAD'))))].filter(
    (commit) => commit !== undefined,
  );
  const lockTexts = await repository.readFilesAtRevisions(mergeBases.map((mergeBase) => [mergeBase, change.lockFile]));
  return mergeBases.filter((_, index) => !lockTexts[index]?.includes(seal.at));
}

export interface SealedTestOptions {
  /** The files in the tests zone, used to find those that the seal does not cover. */
  existingFiles?: readonly string[];
  /** The branch that the current branch will be merged into. Defaults to main or master. */
  baseBranch?: string;
}

/** Reports the sealed files that were modified, ignoring formatting and edits from the base branch. */
export async function checkSealedTests(
  context: ProjectContext,
  change: StoredChange,
  { existingFiles = [], baseBranch }: SealedTestOptions = {},
): Promise<Diagnostic[]> {
  const { seal } = change.getLock();
  if (!seal) return [];
  const { changes, repository } = context;
  const getDigest = memoize((file: string) => computeSealDigest(context, file));
  const getSemanticDigest = memoize((file: string) => computeFileSemanticDigest(context, file));
  const diagnostics = checkSealedFiles({
    change: change.name,
    seal,
    exists: (file) => getDigest(file) !== undefined,
    isUnchanged: ({ path, digest: exactDigest, meaning }) =>
      getDigest(path) === exactDigest || (meaning !== undefined && getSemanticDigest(path) === meaning),
    // A seal written by the first release has no `backgrounds`, and does not cover Markdown files in the tests zone.
    currentFiles: existingFiles.filter((file) => seal.backgrounds || !isNeutralByDefault(file)),
    listAllSeals: once(() =>
      [...changes.listActive(), ...changes.listArchived()].flatMap((sealedChange) => sealedChange.getLock().seal ?? []),
    ),
  });
  if (diagnostics.length === 0 || !repository) return diagnostics;
  const mergeBases = await listMergeBases(repository, change, seal, baseBranch).catch(() => []);
  const branchDiagnostics: Diagnostic[] = [];
  for (const diagnostic of diagnostics) {
    const baseBranchMatches = await Promise.all(
      mergeBases.map((mergeBase) => isChangedOnlyByBaseBranch(context, repository, mergeBase, seal, diagnostic.file)),
    );
    if (!baseBranchMatches.includes(true)) branchDiagnostics.push(diagnostic);
  }
  return branchDiagnostics;
}
