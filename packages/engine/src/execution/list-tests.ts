import { createWarning, type Diagnostic, getFileLocation } from '@specsource/core/model/diagnostic';
import { truncateList } from '@specsource/core/model/names';
import { getTestId, type TestRow } from '@specsource/core/testing/links/test-report';
import { computeIgnoredFilesDigest } from '../git/ignored-files.ts';
import { computeDigest } from '../platform/digest.ts';
import { createOperationError, throwIfErrors } from '../platform/operation-error.ts';
import { readState, writeState } from '../platform/state-store.ts';
import type { ProjectContext } from '../project/project-context.ts';
import { listLinkedRunners } from '../runners/adapters/registry.ts';
import type { DiscoveredTest } from '../runners/linked/locate-tests.ts';
import { openSession } from '../runners/session.ts';
import { addCoverage } from './record-coverage.ts';
import { getCurrentFingerprint } from './result-store.ts';

/** The last complete listing is stored until an input changes, because listing a large suite takes about 30 s. */
const STATE_KEY = 'tests';

/** The variables that a shell changes between commands. */
const VOLATILE_VARIABLE_PATTERN = /^(_|PWD|OLDPWD|SHLVL|COLUMNS|LINES)$/;

export interface DiscoveredTests {
  tests: DiscoveredTest[];
  diagnostics: Diagnostic[];
}

/** A `DiscoveredTest` as it is stored in the state file. */
interface DiscoveredTestRecord {
  runner: string;
  id: string;
  home: string;
  path: string[];
  aliases: string[];
}

/** The content of the state file. */
interface TestListRecord {
  /** The `treeDigest` of the fingerprint before the listing. */
  tree: string;
  /** The result of `computeEnvironmentDigest` after the listing, because a runner writes git-ignored caches. */
  environment: string;
  tests: DiscoveredTestRecord[];
}

const toDiscoveredTestRecord = (test: DiscoveredTest): DiscoveredTestRecord => ({
  runner: test.runner,
  id: test.id,
  home: test.testFile,
  path: test.path,
  aliases: test.aliases,
});

const parseDiscoveredTestRecord = (record: DiscoveredTestRecord): DiscoveredTest => ({
  runner: record.runner,
  id: record.id,
  testFile: record.home,
  path: record.path,
  aliases: record.aliases,
});

/** Digests the inputs of a listing that the fingerprint omits: environment variables and git-ignored files. */
async function computeEnvironmentDigest({ environment, repository, root }: ProjectContext): Promise<string> {
  const variables = Object.entries(environment.variables).filter(([name]) => !VOLATILE_VARIABLE_PATTERN.test(name));
  return computeDigest(JSON.stringify(variables.sort()) + (await computeIgnoredFilesDigest(repository, root)));
}

/** Returns the last complete listing, unless one of its inputs has changed. */
export async function readCachedTests(context: ProjectContext): Promise<DiscoveredTest[] | undefined> {
  const record = readState<TestListRecord>(context.files, STATE_KEY);
  const isCurrent =
    record?.tree !== undefined &&
    record.tree === (await getCurrentFingerprint(context)).treeDigest &&
    record.environment === (await computeEnvironmentDigest(context));
  return isCurrent ? record.tests.map(parseDiscoveredTestRecord) : undefined;
}

/**
 * Starts every runner to list its tests, restricted to `testFiles` if given. A file that fails to load produces a
 * warning, and a runner that fails produces an error.
 */
export async function listTests(
  context: ProjectContext,
  testFiles?: string[],
  expandedIds?: string[],
): Promise<DiscoveredTests> {
  // A test that two runners find belongs to the runner with the deeper `cwd`.
  const runners = listLinkedRunners(context).sort(
    (a, b) => (b.setting.cwd?.length ?? 0) - (a.setting.cwd?.length ?? 0),
  );
  if (runners.length === 0)
    throw createOperationError(
      'no-runner',
      'The config names no runner, so there is no test to link.',
      'Run "spec init", which finds it, or write one under acceptance.runners, such as "unit: { use: vitest }".',
      getFileLocation(context.settings.file),
    );
  const fingerprint = testFiles ? undefined : await getCurrentFingerprint(context);
  const [tests, diagnostics]: [DiscoveredTest[], Diagnostic[]] = [[], []];
  for (const runner of runners) {
    await using session = openSession(context, runner);
    const listing = await session.listTests(testFiles, expandedIds);
    if (fingerprint) await addCoverage(context, listing.coverage, fingerprint);
    for (const [id, rows] of Map.groupBy(listing.rows, getTestId)) {
      const firstRow = rows[0] as TestRow;
      tests.push({
        runner: runner.name,
        id,
        testFile: firstRow.testFile,
        path: firstRow.path,
        aliases: rows.flatMap(({ alias }) => alias ?? []),
      });
    }
    diagnostics.push(...listing.runErrors);
    for (const { testFile, message } of listing.errors)
      if (testFile !== undefined)
        diagnostics.push(
          createWarning(
            'tests-not-listed',
            'Some tests of this file could not be listed.',
            getFileLocation(testFile),
            truncateList(8, message.split('\n')).join('\n'),
          ),
        );
  }
  if (fingerprint && tests.length > 0 && diagnostics.length === 0)
    writeState(context.files, STATE_KEY, {
      tree: fingerprint.treeDigest,
      environment: await computeEnvironmentDigest(context),
      tests: tests.map(toDiscoveredTestRecord),
    } satisfies TestListRecord);
  return { tests, diagnostics };
}

/** Throws the errors in `diagnostics` if `tests` is empty. Otherwise they become warnings. */
export function requireUsableListing({ tests, diagnostics }: DiscoveredTests): DiscoveredTests {
  if (tests.length === 0) throwIfErrors(diagnostics);
  return { tests, diagnostics: diagnostics.map((diagnostic) => ({ ...diagnostic, severity: 'warning' })) };
}

/** Lists all tests, from the cache if it is current. */
export async function discoverTests(context: ProjectContext): Promise<DiscoveredTests> {
  const tests = await readCachedTests(context);
  return tests ? { tests, diagnostics: [] } : requireUsableListing(await listTests(context));
}
