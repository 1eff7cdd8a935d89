import { partitionByBaseline } from '@specsource/core/config/baseline';
import { type Diagnostic, deduplicateDiagnostics } from '@specsource/core/model/diagnostic';
import type { ReportInput } from '@specsource/core/report/report-model';
import type { PullRequest } from '../../changes/range/pull-request.ts';
import { filterBaselineForRange } from '../../changes/range/range-baseline.ts';
import { createLineReader, loadBaseline } from '../../project/baseline-file.ts';
import type { ProjectContext } from '../../project/project-context.ts';

/** Removes from `facts` the errors that the baseline suppresses in `spec check`, for the range of `pullRequest` if set. */
export async function excludeBaselineErrors(
  context: ProjectContext,
  facts: ReportInput,
  pullRequest: PullRequest | undefined,
): Promise<ReportInput> {
  const storedEntries = loadBaseline(context);
  const entries = pullRequest ? await filterBaselineForRange(context, pullRequest, storedEntries, []) : storedEntries;
  const readLine = createLineReader(context.files);
  const listNewErrors = (errors: readonly Diagnostic[]): Diagnostic[] =>
    errors.length > 0 ? partitionByBaseline(entries, deduplicateDiagnostics(errors), readLine).unsuppressed : [];
  return {
    ...facts,
    errors: listNewErrors(facts.errors),
    changes: facts.changes.map((change) => ({ ...change, errors: listNewErrors(change.errors) })),
  };
}
