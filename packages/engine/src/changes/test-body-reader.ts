import { memoize } from '@specsource/core/model/collections';
import { createTestBodyFinder, type TestBody } from '@specsource/core/policy/test-bodies/test-bodies';
import { getTestFile } from '@specsource/core/testing/links/test-report';
import { computeDigest } from '../platform/digest.ts';
import { readOrDefault } from '../platform/operation-error.ts';
import type { ProjectContext } from '../project/project-context.ts';
import { createTestFileResolver } from '../runners/linked/locate-tests.ts';

/** The test files in the working tree, or in one commit. */
export interface TestSources {
  readText(file: string): string | undefined;
  findBody(id: string): TestBody | undefined;
}

export interface TestBodyReader {
  /** Returns the file of a test in the working tree. */
  findFile(id: string): string | undefined;
  /** Like `findFile`, but also for a test whose file was deleted. */
  getFile(id: string): string;
  current: TestSources;
  /** Returns the sources in `commit`, with the files of `ids` loaded. */
  loadAtCommit(commit: string, ids: readonly string[]): Promise<TestSources>;
}

/** Creates the reader of the tests in `ids`. It reads and parses each version of a file once. */
export async function createTestBodyReader(context: ProjectContext, ids: readonly string[]): Promise<TestBodyReader> {
  const findFile = memoize(await createTestFileResolver(context, ids));
  const getFile = (id: string): string => findFile(id) ?? getTestFile(id);
  const createSources = (readText: TestSources['readText']): TestSources => {
    const getFinder = memoize((file: string) => {
      const text = readText(file);
      return text === undefined ? undefined : createTestBodyFinder(file, text, computeDigest);
    });
    return { readText, findBody: (id) => getFinder(getFile(id))?.(id) };
  };
  const current = createSources((file) => readOrDefault(() => context.files.readText(file), undefined));
  const getCommitState = memoize((_commit: string) => {
    const texts = new Map<string, string | undefined>();
    return { texts, sources: createSources((file) => texts.get(file)) };
  });
  return {
    findFile,
    getFile,
    current: { ...current, findBody: (id) => (findFile(id) === undefined ? undefined : current.findBody(id)) },
    async loadAtCommit(commit, requestedIds) {
      const { texts, sources } = getCommitState(commit);
      const files = [...new Set(requestedIds.map(getFile))].filter((file) => !texts.has(file));
      const newTexts = await context.repository?.readFilesAtRevisions(files.map((file) => [commit, file]));
      for (const [index, file] of files.entries()) texts.set(file, newTexts?.[index]);
      return sources;
    },
  };
}
