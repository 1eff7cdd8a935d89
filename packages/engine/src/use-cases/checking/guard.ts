import type { Diagnostic } from '@specsource/core/model/diagnostic';
import type { FileKind } from '@specsource/core/policy/guard/zones';
import { checkCommitRange, type GuardRangeResult } from '../../guard/check-commit-range.ts';
import { openCommitRange, requireRepository } from '../../guard/commit-range.ts';
import { UncommittedWork } from '../../guard/uncommitted-work.ts';
import type { Project } from '../../project/project.ts';
import { createProjectContext } from '../../project/project-context.ts';
import { createRelocator, relocateDiagnostic, relocatePath } from '../../project/relocator.ts';

export interface GuardWorkResult {
  files: { file: string; zone: FileKind }[];
  diagnostics: Diagnostic[];
}

/** Checks the zones of the uncommitted work, or only of the staged files if `staged` is true. */
export async function guardWork(project: Project, { staged = false }: { staged?: boolean }): Promise<GuardWorkResult> {
  const context = createProjectContext(project);
  requireRepository(context);
  const work = await UncommittedWork.load(context);
  const scope = staged ? 'staged' : 'uncommitted';
  const files = work.getChangeset(scope).files.map(({ file }) => ({ file, zone: work.policy.classifyFile(file) }));
  return { files, diagnostics: await work.check(scope) };
}

/** Checks the zones of each commit after `since`. */
export async function guardCommits(project: Project, { since }: { since: string }): Promise<GuardRangeResult> {
  return checkCommitRange(await openCommitRange(createProjectContext(project), since));
}

export const relocateGuardWorkResult = createRelocator<GuardWorkResult>({
  files: { file: relocatePath },
  diagnostics: relocateDiagnostic,
});
