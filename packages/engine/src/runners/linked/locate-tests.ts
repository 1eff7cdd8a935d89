// Resolves test ids to the files and lines that define the tests.

import path from 'node:path';
import { isInsideProject } from '@specsource/core/config/schema-helpers';
import { memoize } from '@specsource/core/model/collections';
import type { Location } from '@specsource/core/model/diagnostic';
import { isNonApplicationFile } from '@specsource/core/policy/guard/non-application-files';
import type { TestRef } from '@specsource/core/testing/links/links-file';
import { getTestFile, TEST_ID_SEPARATOR } from '@specsource/core/testing/links/test-report';
import { type Excerpt, extractExcerpts } from '@specsource/core/testing/links/test-source';
import type { TestCase } from '@specsource/core/testing/test-case';
import { listProjectFiles } from '../../guard/working-tree.ts';
import { readOrDefault } from '../../platform/operation-error.ts';
import type { ProjectContext } from '../../project/project-context.ts';

export interface DiscoveredTest extends TestRef {
  testFile: string;
  path: string[];
  /** The ids of the rows of a parameterized test, if they differ from `id`. */
  aliases: string[];
}

/**
 * Creates a function that resolves a test id to its file. The file is the first segment of the id, except for a class
 * or a Rust module.
 */
export async function createTestFileResolver(
  context: ProjectContext,
  ids: readonly string[],
): Promise<(id: string) => string | undefined> {
  const isFile = memoize(
    (file: string) =>
      isInsideProject(file) && !file.includes('\0') && readOrDefault(() => context.files.isFile(file), false),
  );
  const filesByStem = Map.groupBy(
    ids.every((id) => isFile(getTestFile(id))) ? [] : await listProjectFiles(context),
    (file) => path.posix.parse(file).name,
  );
  return (id) => {
    const [idPrefix = '', ...titles] = id.split(TEST_ID_SEPARATOR);
    if (!isFile(idPrefix)) {
      const parts = idPrefix.includes('/') ? [] : idPrefix.split(/[.$\\]/).reverse();
      const sameStemFiles = parts.map((part) => filesByStem.get(part)).find(Boolean) ?? [];
      return sameStemFiles.find((file) => file.replaceAll('/', '.').includes(idPrefix)) ?? sameStemFiles[0];
    }
    const modules = idPrefix.endsWith('.rs')
      ? titles.map((_, index) => [path.posix.dirname(idPrefix), ...titles.slice(0, index + 1)].join('/'))
      : [];
    return modules.flatMap((modulePath) => [`${modulePath}.rs`, `${modulePath}/mod.rs`]).findLast(isFile) ?? idPrefix;
  };
}

/** Maps each test id to its location and source excerpt. A test whose file is unknown has no entry. */
export async function locateTests(
  context: ProjectContext,
  tests: readonly Pick<DiscoveredTest, 'id' | 'path'>[],
): Promise<Map<string, Location & Excerpt>> {
  const resolveTestFile = await createTestFileResolver(
    context,
    tests.map(({ id }) => id),
  );
  return new Map(
    [...Map.groupBy(tests, ({ id }) => resolveTestFile(id))].flatMap(([file, group]) => {
      if (file === undefined) return [];
      const excerpts = extractExcerpts(
        readOrDefault(() => context.files.readText(file), undefined) ?? '',
        group.map((test) => test.path),
      );
      return group.map(({ id }, index) => [id, { file, ...(excerpts[index] as Excerpt) }]);
    }),
  );
}

/** Lists the files of the tests linked to `testCases`. A Rust file that also contains application code is excluded. */
export async function listLinkedTestFiles(context: ProjectContext, testCases: readonly TestCase[]): Promise<string[]> {
  const ids = testCases.flatMap(({ link }) => link?.tests.map(({ id }) => id) ?? []);
  const files = ids.map(await createTestFileResolver(context, ids));
  return [
    ...new Set(files.flatMap((file) => (file && (!file.endsWith('.rs') || isNonApplicationFile(file)) ? file : []))),
  ].sort();
}
