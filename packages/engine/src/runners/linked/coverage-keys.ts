import { memoize } from '@specsource/core/model/collections';
import { getTestId, type TestRow } from '@specsource/core/testing/links/test-report';
import { getLinkedTestCoverageKey } from '../../project/test-case-digest.ts';
import type { ProcessRecording } from '../recording/run-recording.ts';
import type { SessionContext } from '../runner.ts';
import { toProjectPath } from './runner-job.ts';

/**
 * Creates the `listKeys` of a run that reported `rows`. A recorder labels a row of a parameterized test by its own title.
 * Its coverage belongs to the test, and also to the row if one of `requestedIds` names only that.
 */
export function createCoverageKeyLister(
  session: SessionContext,
  rows: readonly TestRow[],
  requestedIds: readonly string[],
): ProcessRecording['listKeys'] {
  const requestedIdSet = new Set(requestedIds);
  const rowsByOwnId = Map.groupBy(rows, (row) => (row.isLegacyAlias ? undefined : row.alias) ?? getTestId(row));
  const getTestFile = memoize((file: string) => toProjectPath(session, file));
  return ([file = '', ...path]) => {
    const ids = (rowsByOwnId.get(getTestId({ testFile: getTestFile(file), path })) ?? []).flatMap((row) =>
      row.alias !== undefined && requestedIdSet.has(row.alias) ? [getTestId(row), row.alias] : getTestId(row),
    );
    return [...new Set(ids)].map((id) => getLinkedTestCoverageKey({ runner: session.name, id }));
  };
}
