import { listUnrecordedBases } from '@specsource/core/merge/merge-bases';
import type { Edit } from '@specsource/core/merge/source-edits';
import {
  type Diagnostic,
  deduplicateDiagnostics,
  formatLocation,
  getFileLocation,
  isError,
} from '@specsource/core/model/diagnostic';
import { getMainSpecPath } from '@specsource/core/model/project-paths';
import type { Fixes } from '@specsource/linter/lint';
import { excludeBaselineDiagnostics } from '../../project/baseline-file.ts';
import { getChangeResult, mergeWithDependencies } from '../../project/context-queries.ts';
import type { ProjectContext } from '../../project/project-context.ts';
import type { StoredChange } from '../../project/stored-change.ts';
import { BaseRecorder } from '../../validation/bases/base-recorder.ts';
import { listChangesWithBaseErrors } from '../../validation/bases/recover-bases.ts';
import { Checker } from '../../validation/checks/checker.ts';
import { checkApprovalAndSeal } from '../../verification/verify-approval-and-seal.ts';
import type { EditorSession, OpenSpecFile } from './editor-session.ts';

export interface FixableDiagnostic {
  diagnostic: Diagnostic;
  /** The edits that `spec check --fix` would apply. */
  edits?: Edit[];
}

async function checkDelta(
  session: EditorSession,
  initialContext: ProjectContext,
  { name, directory }: StoredChange,
  fixes: Fixes,
): Promise<Diagnostic[]> {
  const checkWithContext = async (context: ProjectContext): Promise<Diagnostic[]> => {
    const change = context.changes.require(name);
    const merged = mergeWithDependencies(context, change);
    const checker = Checker.create(context, { skipFeatures: true, skipVerification: true });
    const diagnostics = await checker.checkChange(change, merged);
    for (const [diagnostic, edits] of checker.fixes) fixes.set(diagnostic, edits);
    return [...diagnostics, ...checkApprovalAndSeal(context, change, getChangeResult(merged, change))];
  };
  const change = initialContext.changes.require(name);
  // Querying git is too slow for every keystroke, so the bases are cached until the delta references other
  // requirements.
  const [changeDirectory, cacheKey] = [
    initialContext.files.toAbsolutePath(directory),
    JSON.stringify([listUnrecordedBases(change), change.getLock()]),
  ];
  const cached = session.recoveredBasesCache.get(changeDirectory);
  if (cached?.cacheKey === cacheKey) return checkWithContext(initialContext.withPlan({ lockWrites: cached.locks }));
  const diagnostics = await checkWithContext(initialContext);
  if (listChangesWithBaseErrors(initialContext, [change], diagnostics).length === 0) return diagnostics;
  const lockWrites = await new BaseRecorder(initialContext).planWrites([change]);
  session.recoveredBasesCache.set(changeDirectory, { cacheKey, locks: lockWrites });
  return checkWithContext(initialContext.withPlan({ lockWrites }));
}

/** Moves a `diagnostic` from another file, which prevents checking `file`, to the first line of `file`. */
export const moveDiagnosticToFile = (file: string, diagnostic: Diagnostic): Diagnostic =>
  diagnostic.file === file
    ? diagnostic
    : {
        ...diagnostic,
        ...getFileLocation(file),
        column: undefined,
        message: `${diagnostic.file && `${formatLocation(diagnostic)}: `}${diagnostic.message}`,
      };

/** Returns all diagnostics that `spec check` would report for the open file, including merge errors. */
export async function getFileDiagnostics(
  session: EditorSession,
  { context, spec, change }: OpenSpecFile,
): Promise<FixableDiagnostic[]> {
  const { file } = spec.source;
  const checker = Checker.create(context, { skipFeatures: true });
  const { fixes } = checker;
  const diagnostics = change
    ? await checkDelta(session, context, change, fixes)
    : excludeBaselineDiagnostics(context, checker.checkCapabilities([spec.capability]));
  const isBlockingError = (diagnostic: Diagnostic): boolean =>
    isError(diagnostic) && (diagnostic.file === getMainSpecPath(spec.capability) || diagnostic.file.endsWith('.yaml'));
  return deduplicateDiagnostics(diagnostics)
    .filter((diagnostic) => diagnostic.file === file || isBlockingError(diagnostic))
    .map((diagnostic) => ({
      diagnostic: moveDiagnosticToFile(file, diagnostic),
      edits: diagnostic.file === file ? fixes.get(diagnostic) : undefined,
    }));
}
