import path from 'node:path';
import { createPackageAdapter, MATCH_NO_TEST_ARG, matchesRegExpFilter } from '../linked/javascript-adapter.ts';

export const jestAdapter = createPackageAdapter({
  executable: 'jest',
  detection: {
    markers: [{ fileName: /^package\.json$/, content: /"jest"\s*:/ }],
    configFileName: /^jest\.(config|workspace)\./,
    sharedConfigs: [{ fileName: /^package\.json$/, content: /"jest"\s*:\s*\{|\bjest\b[^"\n&]*\s(-c|--config)\b/ }],
  },
  scriptOptions: {
    flags:
      'i runInBand forceExit detectOpenHandles detectLeaks automock clearMocks resetMocks resetModules restoreMocks injectGlobals errorOnDeprecated workerThreads waitForUnhandledRejections watchman cache',
    values:
      'c config rootDir preset env testEnvironment testEnvironmentOptions testTimeout w maxWorkers maxConcurrency globalSetup globalTeardown globals moduleNameMapper transform resolver runner testRunner testSequencer',
    lists:
      'projects selectProjects ignoreProjects roots testMatch testRegex setupFiles setupFilesAfterEnv snapshotSerializers moduleDirectories moduleFileExtensions modulePaths transformIgnorePatterns',
    fileSelectors: 'c config rootDir projects selectProjects ignoreProjects roots testMatch testRegex',
    droppedFlags:
      'all b bail ci collectCoverage color colors coverage e expand f onlyFailures json logHeapUsage noStackTrace notify o onlyChanged passWithNoTests randomize runTestsByPath showSeed silent testLocationInResults u updateSnapshot useStderr verbose watch watchAll',
    droppedLists:
      'coveragePathIgnorePatterns coverageReporters modulePathIgnorePatterns reporters testPathIgnorePatterns testPathPattern testPathPatterns watchPathIgnorePatterns',
    includes: 'testPathPattern testPathPatterns',
    excludes: 'testPathIgnorePatterns',
    nameFilters: 't testNamePattern',
  },
  matchesTestName: (pattern, titles) => new RegExp(pattern, 'i').test(titles.join(' ')),
  matchesInclude: matchesRegExpFilter,
  matchesExclude: matchesRegExpFilter,
  getArgs: (reportersDirectory) => [
    `--reporters=${path.join(reportersDirectory, 'jest.cjs')}`,
    `--testResultsProcessor=${path.join(reportersDirectory, 'jest-results-processor.cjs')}`,
    // This option disables snapshot updates. It does not set the CI variable.
    '--ci',
    '--updateSnapshot=false',
    '--passWithNoTests',
    '--bail=0',
    '--coverage=false',
  ],
  listArgs: [MATCH_NO_TEST_ARG],
  loadConfigArgs: ['--showConfig'],
  getFileArgs: (files) => ['--runTestsByPath', ...files],
});
