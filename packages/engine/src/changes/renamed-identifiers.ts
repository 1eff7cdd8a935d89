// Compares two versions of a test, ignoring the identifiers that were renamed in the application between them.

import { memoize } from '@specsource/core/model/collections';
import { isNonApplicationFile } from '@specsource/core/policy/guard/non-application-files';
import { createTestBodyFinder } from '@specsource/core/policy/test-bodies/test-bodies';
import { listFilesChangedSince } from '../git/diff.ts';
import type { Repository } from '../git/repository.ts';
import { computeDigest } from '../platform/digest.ts';
import type { ProjectContext } from '../project/project-context.ts';
import type { TestBodyReader, TestSources } from './test-body-reader.ts';

const SOURCE_FILE_PATTERN = /\.([cm]?[jt]s|[jt]sx|vue|svelte|py|go|rs|java|kt|cs)$/;
/** Matches a comment, a string literal or an identifier. Only an identifier is captured. */
const TOKEN_PATTERN =
  /(?:\/\/|# ).*|\/\*[\s\S]*?(?:\*\/|$)|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`[^`]*`|\d\w*|([\p{L}_$][\p{L}\p{N}_$]*)/gu;
const PLACEHOLDER = 'renamedIdentifier';

const collectIdentifiers = (texts: readonly (string | undefined)[]): Set<string> =>
  new Set(texts.flatMap((text = '') => [...text.matchAll(TOKEN_PATTERN)].flatMap(([, name]) => name ?? [])));

/** Returns a function that digests a test of `sources`, with each of `names` replaced by one placeholder. */
function createMaskedDigester(
  { getFile }: TestBodyReader,
  sources: TestSources,
  names: ReadonlySet<string>,
): (id: string) => string | undefined {
  const maskNames = (text = ''): string =>
    text.replace(TOKEN_PATTERN, (token) => (names.has(token) ? PLACEHOLDER : token));
  const getFinder = memoize((file: string) =>
    createTestBodyFinder(file, maskNames(sources.readText(file)), computeDigest),
  );
  return (id) => getFinder(getFile(id))(id)?.digest;
}

/** The digests of a test's old and new versions are equal if they differ only in renamed identifiers. */
export interface RenameDigester {
  getOldDigest(id: string): string | undefined;
  getNewDigest(id: string): string | undefined;
}

/** Creates the digester for the renames between `commit` and the working tree, and for the file of the test `oldId`. */
export async function createRenameDigester(
  context: ProjectContext,
  repository: Repository,
  reader: TestBodyReader,
  { commit, oldId }: { commit: string; oldId: string },
): Promise<RenameDigester> {
  const files = (await listFilesChangedSince(repository, commit))
    .flatMap(repository.toProjectPaths)
    .filter((file) => SOURCE_FILE_PATTERN.test(file) && !isNonApplicationFile(file) && file !== reader.getFile(oldId));
  const oldNames = collectIdentifiers(await repository.readFilesAtRevisions(files.map((file) => [commit, file])));
  const newNames = collectIdentifiers(files.map((file) => context.files.tryReadText(file)));
  const oldSources = await reader.loadAtCommit(commit, [oldId]);
  return {
    getOldDigest: createMaskedDigester(reader, oldSources, oldNames.difference(newNames)),
    getNewDigest: createMaskedDigester(reader, reader.current, newNames.difference(oldNames)),
  };
}
