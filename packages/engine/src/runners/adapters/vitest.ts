import path from 'node:path';
import { createGlobMatcher } from '@specsource/core/model/globs';
import { createPackageAdapter, MATCH_NO_FILE_ARG, MATCH_NO_TEST_ARG } from '../linked/javascript-adapter.ts';

// Unlike the subcommand `run`, `--run` is also valid after a `command` that has that subcommand.
const COMMON_ARGS = ['--run', '--passWithNoTests', '--coverage.enabled=false'];

export const vitestAdapter = createPackageAdapter({
  executable: 'vitest',
  detection: {
    markers: [{ fileName: /^package\.json$/, content: /"vitest"\s*:|"[^"\n]*"\s*:\s*"[^"\n]*\bvitest\b/ }],
    configFileName: /^vitest\.(config|workspace|projects)\./,
    sharedConfigs: [
      { fileName: /^vite\.config\./, content: /\btest['"]?\s*:|\bvitest\b/ },
      { fileName: /^package\.json$/, content: /\bvitest\b[^"\n&]*\s(-c|--config)\b/ },
    ],
    implicitConfigFileName: /^vite\.config\./,
  },
  modes: ['run', 'watch', 'dev'],
  scriptOptions: {
    flags:
      'globals dom isolate fileParallelism allowOnly dangerouslyIgnoreUnhandledErrors typecheck injectCjsGlobals expect disableConsoleIntercept',
    values:
      'c config r root dir p project mode environment pool poolOptions execArgv maxWorkers maxConcurrency testTimeout hookTimeout teardownTimeout configLoader browser sequence',
    fileSelectors: 'c config r root dir p project mode typecheck',
    droppedFlags: 'cache coverage hideSkippedTests logHeapUsage open passWithNoTests run ui w watch',
    excludes: 'exclude',
    nameFilters: 't testNamePattern',
  },
  // The separator depends on the version of vitest.
  matchesTestName: (pattern, titles) =>
    [' ', ' > '].every((separator) => new RegExp(pattern).test(titles.join(separator))),
  matchesInclude: (filter, { relativePath, absolutePath }) =>
    (path.isAbsolute(filter) ? absolutePath : relativePath).toLowerCase().includes(
      path.posix
        .normalize(filter)
        .replace(/^\.\/?$/, '')
        .toLowerCase(),
    ),
  matchesExclude: (glob, { relativePath }) => createGlobMatcher([glob])(relativePath),
  getArgs: (reportersDirectory) => [
    ...COMMON_ARGS,
    `--reporter=${path.join(reportersDirectory, 'vitest.mjs')}`,
    '--bail=0',
  ],
  listArgs: [MATCH_NO_TEST_ARG],
  loadConfigArgs: [...COMMON_ARGS, '--reporter=dot', MATCH_NO_FILE_ARG],
  // The reporter makes each of these filters an exact match.
  getFileArgs: (files) => files,
});
