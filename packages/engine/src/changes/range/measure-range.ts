import type { CoverageIndex } from '@specsource/core/coverage/coverage-index';
import { computeRangeCoverage, type RangeCoverage } from '@specsource/core/coverage/range-coverage';
import { listChangedCode } from '../../coverage/changed-code.ts';
import type { ProjectContext } from '../../project/project-context.ts';
import { createRelocator, relocatePath } from '../../project/relocator.ts';
import type { PullRequest } from './pull-request.ts';
import { listReformattedFiles } from './reformatted-files.ts';

/** Finds the scenarios that execute the code that `pullRequest` changes, and the changed lines that none executes. */
export async function measureRange(
  context: ProjectContext,
  index: CoverageIndex,
  { range: { repository }, contents }: PullRequest,
): Promise<RangeCoverage> {
  const changedFiles = await listChangedCode(context, index, repository, contents);
  const reformattedFiles = await listReformattedFiles(
    context,
    repository,
    contents.mergeBase,
    changedFiles.map(({ file }) => file),
  );
  return computeRangeCoverage(
    index,
    changedFiles.filter(({ file }) => !reformattedFiles.has(file)),
  );
}

export const relocateRangeCoverage = createRelocator<RangeCoverage>({
  scenarios: { file: relocatePath },
  unexecuted: { file: relocatePath },
  unmeasuredFiles: relocatePath,
  unmeasuredScenarios: { file: relocatePath },
});
