import type { RangeCoverage } from '@specsource/core/coverage/range-coverage';
import { listRangeChanges } from '../../changes/gate/run-range.ts';
import { createSuite } from '../../changes/load-suite.ts';
import { measureRange } from '../../changes/range/measure-range.ts';
import type { PullRequest } from '../../changes/range/pull-request.ts';
import { loadCoverageIndex } from '../../coverage/load-coverage-index.ts';
import { readOrDefault } from '../../platform/operation-error.ts';
import type { ProjectContext } from '../../project/project-context.ts';

/** Measures `pullRequest` with the stored map. Returns `undefined` if the project has no scenario that runs. */
export async function measureStoredRange(
  context: ProjectContext,
  pullRequest: PullRequest,
): Promise<RangeCoverage | undefined> {
  if (pullRequest.contents.files.length + pullRequest.contents.codeFiles.length === 0) return undefined;
  // The report lists the error of a file that cannot be read.
  const testCases = readOrDefault(
    () => createSuite(context, { only: [], optional: listRangeChanges(context, pullRequest) }).testCases,
    [],
  );
  if (testCases.length === 0) return undefined;
  return measureRange(context, await loadCoverageIndex(context, testCases), pullRequest);
}
