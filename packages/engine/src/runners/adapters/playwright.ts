import path from 'node:path';
import { createPackageAdapter, MATCH_NO_FILE_ARG, matchesRegExpFilter } from '../linked/javascript-adapter.ts';

export const playwrightAdapter = createPackageAdapter({
  executable: 'playwright',
  subcommand: 'test',
  detection: {
    markers: [{ fileName: /^playwright\.config\.[cm]?[jt]s$/ }],
    configFileName: /^playwright\.(config|workspace)\./,
  },
  scriptOptions: {
    flags: 'forbid-only fully-parallel ignore-snapshots no-deps',
    values: 'c config browser timeout j workers tsconfig',
    lists: 'project',
    fileSelectors: 'c config project',
    droppedFlags: 'fail-on-flaky-tests headed last-failed pass-with-no-tests quiet ui x',
    nameFilters: 'g grep grep-invert',
  },
  matchesInclude: matchesRegExpFilter,
  getArgs: (reportersDirectory, outputDirectory) => [
    `--reporter=${path.join(reportersDirectory, 'playwright.cjs')}`,
    '--pass-with-no-tests',
    '--max-failures=0',
    '--update-snapshots=none',
    `--output=${outputDirectory}`,
  ],
  omitsUnfocusedTests: true,
  listArgs: ['--list'],
  loadConfigArgs: ['--list', '--reporter=line', '--pass-with-no-tests', MATCH_NO_FILE_ARG],
  // Playwright treats file arguments as regular expressions.
  getFileArgs: (files) => files.map((file) => `/${file.slice(2).replace(/[^\w/-]/g, '\\$&')}$`),
});
