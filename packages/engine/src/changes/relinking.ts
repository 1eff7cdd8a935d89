// A reworded scenario requires a changed test, and a link keeps its tests, unless a person decides otherwise.

import { memoize, memoizeWeak, once } from '@specsource/core/model/collections';
import { formatQuotedList } from '@specsource/core/model/names';
import { matchReplacements, type TestVersions } from '@specsource/core/policy/test-bodies/match-replacements';
import { listNormalizedStatements } from '@specsource/core/policy/verification/normalized-statements';
import { DROPPED_TEST_HINT } from '@specsource/core/testing/links/link-diagnostics';
import { type Link, listLinkedIds } from '@specsource/core/testing/links/links-file';
import { isSuspect, type ResolvedLink } from '@specsource/core/testing/links/resolve-links';
import { getTestFile } from '@specsource/core/testing/links/test-report';
import { computeDigest } from '../platform/digest.ts';
import { createOperationError } from '../platform/operation-error.ts';
import type { LinkScope, LinkTarget } from '../project/link-targets.ts';
import type { ProjectContext } from '../project/project-context.ts';
import { createRenameDigester, type RenameDigester } from './renamed-identifiers.ts';
import type { TestBodyReader, TestSources } from './test-body-reader.ts';

const MAX_VERSION_COUNT = 20;

/** Ignores formatting and comments, so that reformatting a file does not count as a changed test. */
const normalizeTestFile = (file: string, text = ''): string =>
  listNormalizedStatements(file, text)
    .filter((statement) => !/^#[^\n]*$/.test(statement))
    .join();

/** Returns a function that digests test files. It parses each file once, and hashes each set of files once. */
function createFilesDigester({ readText }: TestSources): (files: readonly string[]) => string {
  const getNormalizedText = memoize((file: string) => normalizeTestFile(file, readText(file)));
  const digests = new Map<string, string>();
  return (files) =>
    digests.getOrInsertComputed(files.join('\0'), () =>
      computeDigest(files.map(getNormalizedText).join()).slice(0, 12),
    );
}

export interface RelinkChecker {
  /** Computes the digests that a link stores for the tests in `ids`. */
  computeDigests(ids: readonly string[]): Pick<Link, 'files' | 'bodies'>;
  /**
   * Throws if linking `ids` in place of `currentLink` would prove new wording with unchanged tests, or would unlink a
   * test that was not renamed, moved or replaced for new wording.
   */
  requireValidTests(target: LinkTarget, currentLink: ResolvedLink, ids: readonly string[]): Promise<void>;
}

/** Creates the checker for one command. Its links share the parsed files and the git queries. */
export function createRelinkChecker(context: ProjectContext, reader: TestBodyReader): RelinkChecker {
  const { repository, store } = context;
  const getFilesDigester = memoizeWeak(createFilesDigester);
  const listFiles = (ids: readonly string[]): string[] =>
    [...new Set(ids.flatMap((id) => reader.findFile(id) ?? []))].sort();
  const getCurrentDigest = (id: string): string | undefined => reader.current.findBody(id)?.digest;
  const hasCommits = once(async () => (await repository?.resolveCommit('HEAD')) !== undefined);
  const listCommits = memoize(async (file: string) =>
    repository && (await hasCommits()) ? repository.listFileCommits(file) : [],
  );
  const getUncommittedFiles = once(
    async () => new Set((await repository?.getStatus())?.uncommitted.map(({ file }) => file)),
  );

  /** Finds the last commit before the scenarios of a scope got their current wording, as far as the history shows. */
  const findCommitBeforeRewording = async ({ change, specFile }: LinkScope): Promise<string> => {
    const history = await listCommits(change?.directory ?? specFile);
    if (change) return history.length > 0 ? `${history.at(-1)}^` : 'HEAD';
    return !history[0] || (await getUncommittedFiles()).has(specFile) ? 'HEAD' : `${history[0]}^`;
  };

  /** A test may have been edited since it was linked, and a link of an earlier release stores no body. */
  const findLastCommittedVersion = async (id: string): Promise<{ commit: string; digest: string } | undefined> => {
    const commits = (await listCommits(reader.getFile(id))).slice(0, MAX_VERSION_COUNT);
    for (const [index, commit] of commits.entries()) {
      const body = (await reader.loadAtCommit(commit, [id])).findBody(id);
      if (body) return { commit: index === 0 ? 'HEAD' : `${commits[index - 1]}^`, digest: body.digest };
    }
    return undefined;
  };

  const renameDigesters = new Map<string, Promise<RenameDigester>>();

  /** Finds the one of `addedIds` that equals the test `id`, except for identifiers that the application renamed. */
  async function findRefactoredTest(id: string, addedIds: Iterable<string>): Promise<string | undefined> {
    const { commit } = (await findLastCommittedVersion(id)) ?? {};
    if (!repository || commit === undefined) return undefined;
    const { getOldDigest, getNewDigest } = await renameDigesters.getOrInsertComputed(
      `${commit}\0${reader.getFile(id)}`,
      () => createRenameDigester(context, repository, reader, { commit, oldId: id }),
    );
    const addedTests = Array.from(addedIds, (addedId) => ({ id: addedId, digests: [getNewDigest(addedId)] }));
    return matchReplacements([{ id, digests: [getOldDigest(id)] }], addedTests, () => false).get(id);
  }

  /** Returns those of `ids` that were written or edited for the new wording, and throws if there is none. */
  async function requireChangedTests(
    { scope, scenarioRef }: LinkTarget,
    link: Link,
    ids: readonly string[],
  ): Promise<Set<string>> {
    const linkedIds = listLinkedIds(link);
    // The history of a store does not identify the code commit that preceded the rewording.
    const previous =
      repository && !store
        ? await reader.loadAtCommit(await findCommitBeforeRewording(scope), [...linkedIds, ...ids])
        : undefined;
    const previousDigests = new Set([
      ...linkedIds.flatMap((id) => [link.bodies?.[id], previous?.findBody(id)?.digest]),
      ...ids.map((id) => previous?.findBody(id)?.digest),
    ]);
    const files = listFiles(ids);
    const filesDigest = getFilesDigester(reader.current)(files);
    const areFilesUnchanged =
      filesDigest === link.files || (previous !== undefined && filesDigest === getFilesDigester(previous)(files));
    // The file is ignored, because a test that only moved to another file is the same test.
    const getTitlePath = (id: string): string => id.slice(getTestFile(id).length);
    const linkedTitles = new Set(linkedIds.map(getTitlePath));
    const isChanged = (id: string): boolean => {
      const digest = getCurrentDigest(id);
      if (digest !== undefined && previousDigests.has(digest)) return false;
      return !(areFilesUnchanged && ids.some((otherId) => linkedTitles.has(getTitlePath(otherId))));
    };
    const changedIds = new Set(ids.filter(isChanged));
    if (changedIds.size > 0) return changedIds;
    throw createOperationError(
      'same-tests',
      `"${scenarioRef.scenario.name}" has new wording, and ${formatQuotedList(ids)} ${ids.length === 1 ? 'is' : 'are'} unchanged.`,
      'Make the test check the new wording first: edit its body, or a table, constant or helper that it uses in its file. If only the words changed, a person adds --reworded.',
      scenarioRef.scenario,
    );
  }

  return {
    computeDigests: (ids) => ({
      files: getFilesDigester(reader.current)(listFiles(ids)),
      bodies: Object.fromEntries(
        ids.flatMap((id) => {
          const digest = getCurrentDigest(id);
          return digest === undefined ? [] : [[id, digest]];
        }),
      ),
    }),
    async requireValidTests(target, currentLink, ids) {
      const { link } = currentLink;
      const changedIds = isSuspect(currentLink) ? await requireChangedTests(target, link, ids) : undefined;
      const [oldIds, newIds] = [new Set(listLinkedIds(link)), new Set(ids)];
      const removedTests: TestVersions[] = [];
      for (const id of oldIds.difference(newIds))
        removedTests.push({ id, digests: [link.bodies?.[id], (await findLastCommittedVersion(id))?.digest] });
      const replacements = matchReplacements(
        removedTests,
        [...newIds.difference(oldIds)].map((id) => ({ id, digests: [getCurrentDigest(id)] })),
        // Without the source of the removed test, a swap cannot be distinguished from a rename.
        ({ digests }, { id }) => changedIds?.has(id) === true || !digests.some(Boolean),
      );
      const unmatchedIds = newIds.difference(oldIds).difference(new Set(replacements.values()));
      const droppedIds: string[] = [];
      for (const { id } of removedTests.filter((test) => !replacements.has(test.id))) {
        const refactoredId = await findRefactoredTest(id, unmatchedIds);
        if (refactoredId === undefined) droppedIds.push(id);
        else unmatchedIds.delete(refactoredId);
      }
      if (droppedIds.length === 0) return;
      const { scenario } = target.scenarioRef;
      throw createOperationError(
        'test-dropped',
        `"${scenario.name}" would no longer be checked by ${formatQuotedList(droppedIds)}.`,
        `Keep the test in the link. If it was renamed or moved and also edited, undo the edit to its body, link its new id, and edit it again. ${DROPPED_TEST_HINT}`,
        scenario,
      );
    },
  };
}
