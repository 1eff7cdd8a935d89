// Some agents cannot commit. So that they can proceed from the spec zone to the tests and code zones, spec records a
// digest of each uncommitted file that it has processed, which marks the file as cleared. The hooks treat a cleared
// file as committed until its digest changes.

import { parseSpecPath } from '@specsource/core/model/project-paths';
import { normalizeFormatting } from '@specsource/core/parser/normalize-formatting';
import { type FileKind, isChangeLock } from '@specsource/core/policy/guard/zones';
import type { ChangedFile } from '../git/status.ts';
import { computeDigest, computeFileDigest } from '../platform/digest.ts';
import { readState, writeState } from '../platform/state-store.ts';
import type { ProjectContext } from '../project/project-context.ts';
import type { StoredChange } from '../project/stored-change.ts';
import { createProjectFileClassifier } from './working-tree.ts';

const CLEARED_STATE_NAME = 'cleared';

type DigestsByFile = Record<string, string>;

function computeClearedDigest({ files }: ProjectContext, file: string): string {
  const text = file.endsWith('.md') ? files.tryReadText(file) : undefined;
  return text === undefined ? (computeFileDigest(files, file) ?? 'gone') : computeDigest(normalizeFormatting(text));
}

/** Lists the store's uncommitted deltas for the capabilities that this repository proves. */
export async function listUncommittedStoreDeltas({
  store,
  specRepository,
  provesCapability,
  files,
}: ProjectContext): Promise<ChangedFile[]> {
  const status = store && (await specRepository?.getStatus().catch(() => undefined));
  return (status?.uncommitted ?? []).filter(({ file }) => {
    const { change, capability, isArchived } = parseSpecPath(file) ?? {};
    return (
      change !== undefined &&
      !isArchived &&
      capability !== undefined &&
      provesCapability(capability) &&
      files.exists(file)
    );
  });
}

/** Marks as cleared the uncommitted spec and test files for which `shouldClear` returns true. */
export async function clearUncommittedFiles(
  context: ProjectContext,
  shouldClear: (file: string, kind: FileKind) => boolean,
): Promise<void> {
  const status = await context.repository?.getStatus().catch(() => undefined);
  const classifyFile = createProjectFileClassifier(context);
  const previousDigests = readState<DigestsByFile>(context.files, CLEARED_STATE_NAME) ?? {};
  const entries = [...(status?.uncommitted ?? []), ...(await listUncommittedStoreDeltas(context))].flatMap(
    ({ file }) => {
      const kind = classifyFile(file);
      const contentDigest =
        kind !== 'code' && kind !== 'neutral' && shouldClear(file, kind)
          ? computeClearedDigest(context, file)
          : previousDigests[file];
      return contentDigest === undefined ? [] : [[file, contentDigest]];
    },
  );
  if (entries.length + Object.keys(previousDigests).length > 0)
    writeState(context.files, CLEARED_STATE_NAME, Object.fromEntries(entries));
}

/**
 * Returns the `files` that are not cleared, or whose digest has changed since. Lock files need no clearing, because
 * only spec writes them.
 */
export function filterUnclearedFiles(context: ProjectContext, files: readonly ChangedFile[]): ChangedFile[] {
  const clearedDigests = (files.length > 0 && readState<DigestsByFile>(context.files, CLEARED_STATE_NAME)) || {};
  if (Object.keys(clearedDigests).length === 0) return [...files];
  return files.filter(
    ({ file }) =>
      !isChangeLock(file) &&
      !(Object.hasOwn(clearedDigests, file) && clearedDigests[file] === computeClearedDigest(context, file)),
  );
}

/** Clears the files of a change and all test files, at their current content. */
export function clearChangeFiles(context: ProjectContext, { directory, name }: StoredChange): Promise<void> {
  const featuresPrefix = `${context.settings.getFeaturesDirectory()}/changes/${name}/`;
  return clearUncommittedFiles(
    context,
    (file, kind) => kind === 'tests' || file.startsWith(`${directory}/`) || file.startsWith(featuresPrefix),
  );
}
