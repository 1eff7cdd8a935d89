// Decides whether the absence of a file from the coverage map is evidence that no scenario executes it.

import path from 'node:path';
import type { CoverageIndex } from '@specsource/core/coverage/coverage-index';
import { once } from '@specsource/core/model/collections';
import { SOURCE_FILE_PATTERN } from '../execution/build-output.ts';
import type { Repository } from '../git/repository.ts';

const OTHER_SOURCE_PATTERN = /\.((ba|z)?sh|ps1|bat|cmd|sql|pl|lua|dart|scala|groovy|clj|hs|erl|zig|fs|hpp|astro|r)$/i;
const BUILD_DIRECTORY_PATTERN = /(^|\/)(dist|build|out|lib)\//;

/** JavaScript and TypeScript are one language to a recorder. */
const getLanguage = (file: string): string => path.posix.extname(file).replace(/^\.[cm]?[jt]sx?$/, '.js');

/** Lists the git-ignored build output that scenarios load. A build with source maps is recorded as its sources instead. */
async function listUnmappedBuildFiles(index: CoverageIndex, repository: Repository): Promise<string[]> {
  const buildFiles = index
    .listLoadedFiles()
    .filter((file) => BUILD_DIRECTORY_PATTERN.test(file) && index.isApplicationFile(file) && index.isFileUsed(file));
  const unignoredFiles = new Set(buildFiles.length > 0 ? await repository.toRootScope().listFiles() : []);
  return buildFiles.filter((file) => !unignoredFiles.has(repository.toRepositoryPath(file)));
}

/**
 * Returns a predicate for those of `files` that are source code and are not measured: no scenario is measured, no
 * recorder saw their language, or scenarios execute a build of their package that has no source maps.
 */
export async function createUnmeasuredFilePredicate(
  index: CoverageIndex,
  repository: Repository | undefined,
  files: readonly string[],
): Promise<(file: string) => boolean> {
  const hasMeasuredScenario = once(() => index.scenarios.some((scenario) => index.getMeasurement(scenario).isMeasured));
  const getMeasuredLanguages = once(() => new Set(index.listLoadedFiles().map(getLanguage)));
  const buildFiles =
    repository && !files.every(index.isFileUsed) ? await listUnmappedBuildFiles(index, repository) : [];
  const isBuilt = (file: string): boolean =>
    buildFiles.some(
      (buildFile) =>
        getLanguage(buildFile) === getLanguage(file) &&
        file.startsWith(buildFile.slice(0, buildFile.search(BUILD_DIRECTORY_PATTERN))),
    );
  return (file) => {
    if (!SOURCE_FILE_PATTERN.test(file) && !OTHER_SOURCE_PATTERN.test(file)) return false;
    if (!index.getOutline(file) || !hasMeasuredScenario()) return true;
    return !index.isFileUsed(file) && (!getMeasuredLanguages().has(getLanguage(file)) || isBuilt(file));
  };
}
