// Stores the errors of the last sensitivity check, so that a report can list them without running a mutant.

import { memoize } from '@specsource/core/model/collections';
import { createError, type Diagnostic, isError } from '@specsource/core/model/diagnostic';
import { parseSpecPath } from '@specsource/core/model/project-paths';
import { computeDigest, computeFileDigest } from '../platform/digest.ts';
import { readOrDefault } from '../platform/operation-error.ts';
import { readState, writeState } from '../platform/state-store.ts';
import type { ProjectContext } from '../project/project-context.ts';
import type { StoredChange } from '../project/stored-change.ts';
import { getCurrentFingerprint } from './result-store.ts';

const STATE_KEY = 'sensitivity';

interface ErrorRecord extends Pick<Diagnostic, 'code' | 'message' | 'file' | 'line' | 'hint'> {
  /** The error is current while `createInputDigester` returns this value for `file`. */
  inputDigest: string;
}

function readRecords({ files }: ProjectContext): ErrorRecord[] {
  const records = readState<ErrorRecord[]>(files, STATE_KEY);
  return Array.isArray(records) ? records : [];
}

/** Digests what an error in `file` depends on: the working tree, that file, and the approvals and seals. */
async function createInputDigester(context: ProjectContext): Promise<(file: string) => string> {
  const { treeDigest } = await getCurrentFingerprint(context);
  const readDigest = (file: string): string | undefined =>
    readOrDefault(() => computeFileDigest(context.files, file), undefined);
  const lockDigests = context.changes.listActive().map(({ lockFile }) => readDigest(lockFile));
  return memoize((file: string) => computeDigest([treeDigest, readDigest(file), ...lockDigests].join()));
}

/** Replaces the stored errors with those in `diagnostics`. It keeps the errors of the changes that are not in `changes`. */
export async function recordSensitivityErrors(
  context: ProjectContext,
  changes: readonly StoredChange[],
  diagnostics: readonly Diagnostic[],
): Promise<void> {
  const [errors, previousRecords] = [diagnostics.filter(isError), readRecords(context)];
  if (errors.length + previousRecords.length === 0) return;
  const computeInputDigest = await createInputDigester(context);
  const retainedRecords = previousRecords.filter(({ file, inputDigest }) => {
    const changeName = parseSpecPath(file)?.change;
    return (
      changeName !== undefined &&
      changes.every(({ name }) => name !== changeName) &&
      inputDigest === computeInputDigest(file)
    );
  });
  const newRecords = errors.map(
    ({ code, message, file, line, hint }): ErrorRecord => ({
      code,
      message,
      file,
      line,
      hint,
      inputDigest: computeInputDigest(file),
    }),
  );
  writeState(context.files, STATE_KEY, [...retainedRecords, ...newRecords]);
}

/** Lists the stored errors whose inputs are unchanged. */
export async function listSensitivityErrors(context: ProjectContext): Promise<Diagnostic[]> {
  const records = readRecords(context);
  if (records.length === 0) return [];
  const computeInputDigest = await createInputDigester(context);
  return records
    .filter(({ file, inputDigest }) => inputDigest === computeInputDigest(file))
    .map(({ code, message, file, line, hint }) => createError(code, message, { file, line }, hint));
}
