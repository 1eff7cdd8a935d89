import { parseMetadata } from '@specsource/core/config/change-metadata';
import { parseLock } from '@specsource/core/config/lock-file';
import { createError, type Diagnostic, getFileLocation } from '@specsource/core/model/diagnostic';
import { CHANGES_DIRECTORY, LOCK_FILE, METADATA_FILE } from '@specsource/core/model/project-paths';
import { createSource } from '@specsource/core/model/source';
import { computeStage, parseTasks } from '@specsource/core/parser/tasks';
import { type Bounds, createBoundsChecker } from '@specsource/core/policy/guard/bounds';
import { throwIfErrors } from '../platform/operation-error.ts';

/** Reads the active changes, either from disk or from a commit. */
export interface ActiveChangesReader {
  names: readonly string[];
  read(file: string): Promise<string | undefined> | string | undefined;
}

export const BOUNDS_KEY_PATTERN = /target_files|forbidden_paths/;

/** Returns an `out-of-bounds` error for each of `codeFiles` that is outside the bounds of the changes in progress. */
export async function checkBounds(
  { names, read }: ActiveChangesReader,
  codeFiles: readonly string[],
  subject: string,
): Promise<Diagnostic[]> {
  const metadataTexts =
    codeFiles.length > 0
      ? await Promise.all(names.map((name) => read(`${CHANGES_DIRECTORY}/${name}/${METADATA_FILE}`)))
      : [];
  if (!metadataTexts.some((text) => BOUNDS_KEY_PATTERN.test(text ?? ''))) return [];
  const diagnostics: Diagnostic[] = [];
  const changeBounds: Bounds[] = [];
  for (const [index, change] of names.entries()) {
    const directory = `${CHANGES_DIRECTORY}/${change}`;
    const [tasksText, lockText] = [await read(`${directory}/tasks.md`), await read(`${directory}/${LOCK_FILE}`)];
    if (metadataTexts[index] === undefined && tasksText === undefined) continue;
    const started =
      computeStage(
        parseTasks(createSource('', tasksText ?? '')),
        () => parseLock('', lockText ?? '', []).seal !== undefined,
      ) !== 'proposed';
    changeBounds.push({
      ...parseMetadata(`${directory}/${METADATA_FILE}`, metadataTexts[index] ?? '', diagnostics),
      change,
      started,
    });
  }
  throwIfErrors(diagnostics);
  const getViolation = createBoundsChecker(changeBounds);
  const hint = `Revert the edit, or first extend the bounds in the change's ${METADATA_FILE}, in a separate commit.`;
  return codeFiles.flatMap((file) => {
    const reason = getViolation(file);
    return reason
      ? createError('out-of-bounds', `${subject} touches this file, but ${reason}.`, getFileLocation(file), hint)
      : [];
  });
}
