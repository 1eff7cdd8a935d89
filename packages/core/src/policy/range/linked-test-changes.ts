// Compares the tests of a scenario's link at the start and at the end of a commit range.

import { createError, createWarning, type Diagnostic } from '../../model/diagnostic.ts';
import { formatQuotedList } from '../../model/names.ts';
import { LINKS_FILE } from '../../model/project-paths.ts';
import { DROPPED_TEST_HINT, LINK_LOST, type LinkChange } from '../../testing/links/link-diagnostics.ts';
import { listLinkedIds } from '../../testing/links/links-file.ts';
import type { ResolvedLink } from '../../testing/links/resolve-links.ts';
import { matchReplacements } from '../test-bodies/match-replacements.ts';
import type { TestBody } from '../test-bodies/test-bodies.ts';

/** A link that is active at both ends of a range. Both versions are resolved to the scenario at the end. */
export interface LinkVersions {
  before: ResolvedLink;
  after: ResolvedLink;
  /** Whether the range edits the scenario, or contains a change that does. */
  isScenarioEdited: boolean;
}

export interface RangeTestSources {
  getFile(id: string): string;
  isFileEdited(id: string): boolean;
  findInitialBody(id: string): TestBody | undefined;
  findFinalBody(id: string): TestBody | undefined;
}

export interface LinkedTestChanges {
  changes: LinkChange[];
  diagnostics: Diagnostic[];
}

/** Maps each test of `before` to its id in `after`, and lists those that were unlinked without a person's reason. */
function matchLinkedTests(
  { before, after }: LinkVersions,
  { findInitialBody, findFinalBody }: RangeTestSources,
): { successors: Map<string, string>; droppedIds: string[] } {
  const [oldIds, newIds] = [new Set(listLinkedIds(before.link)), new Set(listLinkedIds(after.link))];
  const removedIds = [...oldIds.difference(newIds)].filter((id) => after.link.dropped?.[id] === undefined);
  const isReworded = before.link.wording !== after.link.wording;
  const replacements = matchReplacements(
    removedIds.map((id) => ({ id, digests: [before.link.bodies?.[id], findInitialBody(id)?.digest] })),
    [...newIds.difference(oldIds)].map((id) => ({ id, digests: [after.link.bodies?.[id], findFinalBody(id)?.digest] })),
    // A test that disappears while another appears may have been renamed in one commit and edited in another.
    (removedTest, addedTest) => isReworded || !(findFinalBody(removedTest.id) || findInitialBody(addedTest.id)),
  );
  return {
    successors: new Map([...[...oldIds.intersection(newIds)].map((id) => [id, id] as const), ...replacements]),
    droppedIds: removedIds.filter((id) => !replacements.has(id)),
  };
}

function checkDroppedTests({ before, after }: LinkVersions, droppedIds: readonly string[]): Diagnostic[] {
  if (droppedIds.length === 0) return [];
  const { scenario } = after.scenarioRef;
  const message = `"${scenario.name}" is no longer checked by ${formatQuotedList(droppedIds)}.`;
  // "spec link" has already checked the tests for new wording, possibly in an earlier range or release.
  return before.link.wording === after.link.wording
    ? [createError(LINK_LOST, message, scenario, `Restore the test and ${LINKS_FILE} from git. ${DROPPED_TEST_HINT}`)]
    : [createWarning('link-narrowed', message, scenario, 'Check that the remaining tests cover the whole scenario.')];
}

/** Reports the tests of one link that a range unlinks, edits without their scenario, or leaves without assertions. */
export function compareLinkedTests(versions: LinkVersions, sources: RangeTestSources): LinkedTestChanges {
  const { link, scenarioRef } = versions.after;
  const { name } = scenarioRef.scenario;
  const { successors, droppedIds } = matchLinkedTests(versions, sources);
  const result: LinkedTestChanges = { changes: [], diagnostics: checkDroppedTests(versions, droppedIds) };
  for (const [oldId, id] of successors) {
    if (oldId === id && !sources.isFileEdited(id)) continue;
    const [oldBody, body] = [sources.findInitialBody(oldId), sources.findFinalBody(id)];
    if (!oldBody || !body || oldBody.digest === body.digest) continue;
    const isEmptied = oldBody.assertions !== 'absent' && body.assertions === 'absent';
    if (!isEmptied && versions.isScenarioEdited) continue;
    const isConfirmed = link.confirmed?.includes(body.digest) === true;
    result.changes.push({
      kind: isEmptied ? 'emptied' : 'edited',
      capability: scenarioRef.spec.capability,
      name,
      tests: [id],
      reason: isConfirmed ? 'Confirmed by a person' : undefined,
    });
    if (isConfirmed) continue;
    const location = { file: sources.getFile(id), line: body.line };
    const confirmationHint = 'a person confirms the test with "spec link <capability>#<scenario> --reworded".';
    result.diagnostics.push(
      isEmptied
        ? createError(
            'link-test-emptied',
            `"${id}" has lost all its assertions, so it no longer proves "${name}".`,
            location,
            `Restore the assertions. If it checks the scenario in another way, ${confirmationHint}`,
          )
        : createWarning(
            'link-test-edited',
            `"${id}" or code that it uses was edited, but its scenario "${name}" was not.`,
            location,
            `If the behavior changed, edit the scenario with "spec propose". Otherwise ${confirmationHint}`,
          ),
    );
  }
  return result;
}
