import { listUnrecordedBases } from '@specsource/core/merge/merge-bases';
import { mergeChanges } from '@specsource/core/merge/merge-changes';
import { type Diagnostic, isError } from '@specsource/core/model/diagnostic';
import { getMainSpecPath, METADATA_FILE } from '@specsource/core/model/project-paths';
import { getChangeResult } from '../../project/context-queries.ts';
import type { ProjectContext } from '../../project/project-context.ts';
import type { StoredChange } from '../../project/stored-change.ts';
import { BaseRecorder } from './base-recorder.ts';

/** Error codes that a merge can report incorrectly when it uses the current text as the base. */
const BASE_DEPENDENT_ERROR_CODES = ['scenario-dropped', 'unknown-drop', 'missing-target', 'conflict'];

export function listChangesWithBaseErrors(
  { specRepository: repository }: ProjectContext,
  changes: readonly StoredChange[],
  diagnostics: readonly Diagnostic[],
): StoredChange[] {
  const files = diagnostics.flatMap((diagnostic) =>
    isError(diagnostic) && BASE_DEPENDENT_ERROR_CODES.includes(diagnostic.code) ? diagnostic.file : [],
  );
  return changes.filter(
    (change) =>
      repository &&
      files.some((file) => file.startsWith(`${change.directory}/`)) &&
      change.listDiagnostics().length === 0,
  );
}

/**
 * Returns a context with the missing bases recovered from git, or `undefined` if git provides none.
 *
 * Without a recorded base, a check uses the current text to avoid a git call, whereas `archive` reads the base from
 * git. To agree with `archive`, a check that is about to fail retries with the returned context.
 */
export async function recoverBases(
  context: ProjectContext,
  changes: readonly StoredChange[],
  diagnostics: readonly Diagnostic[],
): Promise<ProjectContext | undefined> {
  const lockWrites = await new BaseRecorder(context).planWrites(
    listChangesWithBaseErrors(context, changes, diagnostics),
  );
  return lockWrites.length > 0 ? context.withPlan({ lockWrites }) : undefined;
}

/**
 * Returns the result of `check` with the bases recovered from git. It is cached under `cacheKey` until the git history
 * or a file's mtime changes.
 */
export async function recheckWithRecoveredBases(
  context: ProjectContext,
  change: StoredChange,
  diagnostics: Diagnostic[],
  cacheKey: string,
  check: (context: ProjectContext) => Diagnostic[],
): Promise<Diagnostic[]> {
  if (listChangesWithBaseErrors(context, [change], diagnostics).length === 0) return diagnostics;
  const files = [
    ...[METADATA_FILE, ...change.listFiles()].map((file) => `${change.directory}/${file}`),
    ...change.capabilities.map(getMainSpecPath),
  ];
  const cacheStamp = [
    await context.specRepository?.getHistoryKey(),
    ...files.map((file) => context.files.stat(file)?.mtimeMs),
  ].join();
  const cachedDiagnostics = change.getOrCompute<Diagnostic[] | undefined>(cacheKey, () => undefined, cacheStamp);
  if (cachedDiagnostics) return cachedDiagnostics;
  const recoveredContext = await recoverBases(context, [change], diagnostics);
  return change.getOrCompute(cacheKey, () => check(recoveredContext ?? context), cacheStamp);
}

/**
 * Like `recoverBases`, for a caller that has not merged `changes` yet. Returns `context` itself if no base is
 * recovered.
 */
export async function mergeAndRecoverBases(
  context: ProjectContext,
  changes: readonly StoredChange[],
): Promise<ProjectContext> {
  const diagnostics = changes
    .filter((change) => listUnrecordedBases(change).length > 0)
    .flatMap((change) => getChangeResult(mergeChanges(context.tree, [change]), change).diagnostics);
  return (await recoverBases(context, changes, diagnostics)) ?? context;
}
