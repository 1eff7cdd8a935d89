import {
  computeDefinitionKey,
  listCodeStatements,
  parseDefinitions,
} from '@specsource/core/mutation/definitions/parse-definitions';
import type { ThenUsage } from '@specsource/core/mutation/then-usages';
import { listFilesChangedSince } from '../git/diff.ts';
import { listDefaultBranchTips } from '../git/refs.ts';
import type { Repository } from '../git/repository.ts';
import { createProjectFileClassifier } from '../guard/working-tree.ts';
import { readOrDefault } from '../platform/operation-error.ts';
import type { ProjectContext } from '../project/project-context.ts';

export interface TestFileEdits {
  /** The files of the tests zone that differ from the base commit. */
  files: string[];
  /** Whether code that any definition may depend on was edited, such as a helper, a hook or a When. */
  hasSupportEdit: boolean;
  /** Whether the definition of `usage` was parsed, and is new or edited. Moving or reformatting it is no edit. */
  isDefinitionEdited(usage: ThenUsage): boolean;
}

export const NO_TEST_FILE_EDITS: TestFileEdits = { files: [], hasSupportEdit: false, isDefinitionEdited: () => false };

/** Matches the files that no step definition depends on: documents and unit tests. */
const UNRELATED_FILE_PATTERN = /\.(md|feature)$|\.(test|spec)\.[cm]?[jt]sx?$/;
const IMPORT_STATEMENT_PATTERN = /^(\{"type":"ImportDeclaration"|\["ImportStatement")/;

/** Returns the latest merge base of HEAD with `since` or else with a default branch. Falls back to HEAD. */
async function findBaseCommit(repository: Repository, since: string | undefined): Promise<string | undefined> {
  const tips = since === undefined ? await listDefaultBranchTips(repository) : [since];
  let baseCommit: string | undefined;
  for (const tip of tips) {
    const mergeBase = await repository.findMergeBase(tip, 'HEAD');
    if (mergeBase && (!baseCommit || (await repository.findMergeBase(baseCommit, mergeBase)) === baseCommit))
      baseCommit = mergeBase;
  }
  return baseCommit ?? repository.resolveCommit('HEAD');
}

/** Splits the statements of `files` into step definitions and the rest. `texts` has the content of each file. */
function partitionStatements(
  files: readonly string[],
  texts: readonly (string | undefined)[],
): Record<'definitions' | 'actions' | 'support', Set<string>> {
  const [definitions, actions, support] = [new Set<string>(), new Set<string>(), new Set<string>()];
  for (const [index, file] of files.entries()) {
    const text = texts[index];
    if (text === undefined) continue;
    for (const source of parseDefinitions(file, text)) {
      const key = computeDefinitionKey(file, source);
      definitions.add(key);
      if (source.isAction) actions.add(key);
    }
    if (!UNRELATED_FILE_PATTERN.test(file))
      for (const statement of listCodeStatements(file, text)) support.add(statement);
  }
  return { definitions, actions, support: support.difference(definitions) };
}

/** Finds the committed and uncommitted edits to test files since the revision `since`, or the default branch. */
export async function findTestFileEdits(context: ProjectContext, since?: string): Promise<TestFileEdits> {
  const { repository } = context;
  const baseCommit = repository && (await findBaseCommit(repository, since));
  if (!repository || !baseCommit) return NO_TEST_FILE_EDITS;
  const getFileKind = createProjectFileClassifier(context);
  const files = (await listFilesChangedSince(repository, baseCommit))
    .flatMap(repository.toProjectPaths)
    .filter((file) => getFileKind(file) === 'tests');
  const before = partitionStatements(
    files,
    await repository.readFilesAtRevisions(files.map((file) => [baseCommit, file])),
  );
  const after = partitionStatements(
    files,
    files.map((file) => readOrDefault(() => context.files.readText(file), undefined)),
  );
  return {
    files,
    hasSupportEdit:
      !before.actions.isSubsetOf(after.actions) ||
      !before.support.isSubsetOf(after.support) ||
      after.support
        .difference(before.support)
        .values()
        .some((statement) => !IMPORT_STATEMENT_PATTERN.test(statement)),
    isDefinitionEdited: ({ definition, source }) =>
      definition !== undefined &&
      source !== undefined &&
      files.includes(definition.file) &&
      !before.definitions.has(computeDefinitionKey(definition.file, source)),
  };
}
