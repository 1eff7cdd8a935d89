import { createError, type Diagnostic, getFileLocation } from '@specsource/core/model/diagnostic';
import { truncateList } from '@specsource/core/model/names';
import { isNonApplicationFile } from '@specsource/core/policy/guard/non-application-files';
import { getCurrentFingerprint } from '../execution/result-store.ts';
import { checkChangeRequirement } from '../guard/edit-violations.ts';
import type { UncommittedWork } from '../guard/uncommitted-work.ts';
import { readState, writeState } from '../platform/state-store.ts';
import type { ProjectContext } from '../project/project-context.ts';
import { readInitialFingerprint } from './conversation-state.ts';

const STATE_KEY = 'told-of-code';

/**
 * Reports code that an agent modified while no active change covers it. A hook cannot deny such an edit when it is made
 * through the shell.
 */
export async function checkCodeWithoutChange(
  context: ProjectContext,
  work: UncommittedWork,
  conversationId: string,
): Promise<Diagnostic[]> {
  const { policy, status } = work;
  const editedCodeFiles = status.uncommitted.filter(
    ({ file }) => policy.classifyFile(file) === 'code' && !isNonApplicationFile(file),
  );
  if (editedCodeFiles.length === 0 || !policy.settings.get('guard').require_change) return [];
  const missingChangeReason = checkChangeRequirement(context);
  const initialFingerprint = readInitialFingerprint(context, conversationId);
  if (!missingChangeReason || !initialFingerprint) return [];
  // Skips code that was already uncommitted when the conversation started, was already reported, or belongs to an
  // archived change.
  const { code } = await getCurrentFingerprint(context);
  if ([initialFingerprint.fingerprint.code, readState<string>(context.files, STATE_KEY)].includes(code)) return [];
  writeState(context.files, STATE_KEY, code);
  const files = await policy.listSignificantFiles({ ...work.getChangeset(), files: editedCodeFiles });
  const [firstFile] = files;
  if (firstFile === undefined || (await work.areChangedByGitOperation(files))) return [];
  const message = `A command has changed code (${truncateList(8, files).join(', ')}), and ${missingChangeReason}`;
  return policy.applySeverity([
    createError('no-change', message, getFileLocation(firstFile), 'If the edit was unintended, revert it.'),
  ]);
}

/** Records the digest of the current code as belonging to the change that is being archived. */
export async function recordArchivedCodeDigest(context: ProjectContext): Promise<void> {
  const { code } = await getCurrentFingerprint(context);
  writeState(context.files, STATE_KEY, code);
}
