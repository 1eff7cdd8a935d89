import type { TracedScenario } from '@specsource/core/coverage/traced-scenario';
import type { LocatedLine } from '@specsource/core/generator/located-lines';
import { once } from '@specsource/core/model/collections';
import { type Diagnostic, formatLocation, isError } from '@specsource/core/model/diagnostic';
import { isAssertionFailure } from '@specsource/core/policy/verification/seal-checks';
import type { TestCase } from '@specsource/core/testing/test-case';
import {
  isFailure,
  isSuccessfulRun,
  type RunResult,
  type StepDefinition,
  type TestResult,
  type TestStatus,
} from '@specsource/core/testing/test-result';
import { computeFileDigest } from '../platform/digest.ts';
import { toDiagnostics } from '../platform/operation-error.ts';
import { computeStateSignature, readState, writeState } from '../platform/state-store.ts';
import type { ProjectContext } from '../project/project-context.ts';
import { createSecretMasker } from '../project/secret-masker.ts';
import { computeTestCaseDigest, getTestCaseKey, isLinkedTestCoverageKey } from '../project/test-case-digest.ts';
import {
  computeFingerprint,
  type Fingerprint,
  type FingerprintRecord,
  parseFingerprintRecord,
  toFingerprintRecord,
} from './fingerprint.ts';

export interface StoredResult extends Pick<TestResult, 'isOptionalSkip' | 'log' | 'attachmentPaths'> {
  digest: string;
  name: string;
  /** The `treeDigest` of the fingerprint on which the test case ran. */
  treeDigest: string;
  recordedAt: string;
  status: TestStatus;
  message?: string;
  step?: LocatedLine;
  definitions: StepDefinition[];
  /** For a linked scenario: the digest of its test files at the last test failure. */
  failedTestFilesDigest?: string;
  /** Set if the test case ran without the rest of its suite, which may leave state that makes it fail. */
  ranInPartialSuite?: boolean;
  /** Set once mutation has shown that the test case passes regardless of its expected values. */
  isVacuous?: boolean;
}

/**
 * The classification of a test case's last stored result. A result is current if the scenario, the tests and the code are
 * unchanged since its run, and stale otherwise. An optional skip counts as a pass.
 */
type ResultState = 'passed' | 'passed-in-partial-suite' | 'failed' | 'stale-pass' | 'stale-failure' | 'unrun';

export interface LastResult {
  state: ResultState;
  /** Absent if `state` is `unrun`. */
  storedResult?: StoredResult;
  /** For a stale result: the input that has changed since the run. */
  staleReason?: 'scenario' | 'code';
  /** For a current result: whether mutation has shown that the test case passes regardless of its expected values. */
  isVacuous?: boolean;
}

interface ResultStore {
  entries: StoredResult[];
  /** The fingerprint of the last passing run of the full suite. */
  lastPassingFingerprint?: Fingerprint;
}

/** A `StoredResult` as it is stored in the state file. */
interface StoredResultRecord {
  digest: string;
  name: string;
  tree: string;
  at: string;
  status: TestStatus;
  message?: string;
  step?: { text: string; file: string; line: number };
  definitions?: { file: string; line: number; pattern?: string }[];
  isExcused?: boolean;
  log?: string;
  attached?: string[];
  failedWith?: string;
  ranAlone?: boolean;
  isVacuous?: boolean;
}

/** A `ResultStore` as it is stored in the state file. */
interface ResultStoreRecord {
  entries: StoredResultRecord[];
  green?: FingerprintRecord;
}

const STATE_KEY = 'verdicts';

const toStoredResultRecord = (storedResult: StoredResult): StoredResultRecord => ({
  digest: storedResult.digest,
  name: storedResult.name,
  tree: storedResult.treeDigest,
  at: storedResult.recordedAt,
  status: storedResult.status,
  message: storedResult.message,
  step: storedResult.step && {
    text: storedResult.step.text,
    file: storedResult.step.file,
    line: storedResult.step.line,
  },
  definitions: storedResult.definitions.map(({ file, line, pattern }) => ({ file, line, pattern })),
  isExcused: storedResult.isOptionalSkip,
  log: storedResult.log,
  attached: storedResult.attachmentPaths,
  failedWith: storedResult.failedTestFilesDigest,
  ranAlone: storedResult.ranInPartialSuite,
  isVacuous: storedResult.isVacuous,
});

const parseStoredResultRecord = (record: StoredResultRecord): StoredResult => ({
  digest: record.digest,
  name: record.name,
  treeDigest: record.tree,
  recordedAt: record.at,
  status: record.status,
  message: record.message,
  step: record.step && { text: record.step.text, file: record.step.file, line: record.step.line },
  definitions: (record.definitions ?? []).map(({ file, line, pattern }) => ({ file, line, pattern })),
  isOptionalSkip: record.isExcused,
  log: record.log,
  attachmentPaths: record.attached,
  failedTestFilesDigest: record.failedWith,
  ranInPartialSuite: record.ranAlone,
  isVacuous: record.isVacuous,
});

const hasRun = ({ status }: StoredResult): boolean => status !== 'missing' && status !== 'unknown';

function readResultStore({ files }: ProjectContext): ResultStore {
  const record = readState<ResultStoreRecord>(files, STATE_KEY);
  if (!Array.isArray(record?.entries)) return { entries: [] };
  return {
    entries: record.entries.map(parseStoredResultRecord),
    lastPassingFingerprint: record.green && parseFingerprintRecord(record.green),
  };
}

function writeResultStore({ files }: ProjectContext, resultStore: ResultStore): void {
  const record: ResultStoreRecord = {
    entries: resultStore.entries.map(toStoredResultRecord),
    green: resultStore.lastPassingFingerprint && toFingerprintRecord(resultStore.lastPassingFingerprint),
  };
  writeState(files, STATE_KEY, record);
}

export const readLastPassingFingerprint = (context: ProjectContext): Fingerprint | undefined =>
  readResultStore(context).lastPassingFingerprint;

export const hasRecordedFailure = (context: ProjectContext): boolean =>
  readResultStore(context).entries.some(isFailure);

/**
 * If the files cannot be listed or read, returns a fingerprint that matches no other, so that no stored result is
 * current.
 */
export const getCurrentFingerprint = (context: ProjectContext): Promise<Fingerprint> =>
  computeFingerprint(context).catch((caughtError: unknown) => {
    const uniqueDigest = `${toDiagnostics(caughtError)[0]?.code} ${Math.random()}`;
    return { code: uniqueDigest, tests: uniqueDigest, other: uniqueDigest, treeDigest: uniqueDigest };
  });

/** The only definition of whether a stored result is current, and of what it proves. */
function classifyResult(storedResult: StoredResult, isSameScenario: boolean, treeDigest: string): LastResult {
  const hasFailed = isFailure(storedResult);
  if (!isSameScenario || storedResult.treeDigest !== treeDigest)
    return {
      state: hasFailed ? 'stale-failure' : 'stale-pass',
      storedResult,
      staleReason: isSameScenario ? 'code' : 'scenario',
    };
  const passState = storedResult.ranInPartialSuite ? 'passed-in-partial-suite' : 'passed';
  return { state: hasFailed ? 'failed' : passState, storedResult, isVacuous: storedResult.isVacuous };
}

/** Whether the test case passed on the current code, with or without the rest of its suite. */
export const isCurrentPass = ({ state }: LastResult): boolean =>
  state === 'passed' || state === 'passed-in-partial-suite';

/** Creates a function that returns the last stored result of a test case, classified against the given fingerprint. */
export function createLastResultLookup(
  context: ProjectContext,
  { treeDigest }: Fingerprint,
): (testCase: TestCase) => LastResult {
  const { entries } = readResultStore(context);
  // An earlier version stored its results unmasked.
  const { maskResult } = createSecretMasker(context);
  const [entriesByDigest, entriesByName] = [
    new Map(entries.map((entry) => [entry.digest, entry])),
    new Map(entries.map((entry) => [entry.name, entry])),
  ];
  return (testCase) => {
    const nameMatch = entriesByName.get(getTestCaseKey(testCase));
    // Computing a digest is slow. The digest includes the name, so it cannot match unless the name does.
    const digestMatch = nameMatch && entriesByDigest.get(computeTestCaseDigest(testCase));
    const storedResult = digestMatch ?? nameMatch;
    return storedResult
      ? classifyResult(maskResult(storedResult), digestMatch !== undefined, treeDigest)
      : { state: 'unrun' };
  };
}

/**
 * Creates a predicate for whether a test case failed in its last run, on any code. A test case that an aborted run
 * never reached does not count.
 */
export function createLastFailureMatcher(context: ProjectContext): (testCase: TestCase) => boolean {
  const entriesByName = new Map(readResultStore(context).entries.map((entry) => [entry.name, entry]));
  const failedNames = new Set(
    [...entriesByName.values()].flatMap((entry) => (isFailure(entry) && hasRun(entry) ? entry.name : [])),
  );
  return (testCase) => failedNames.size > 0 && failedNames.has(getTestCaseKey(testCase));
}

/** Creates a predicate for whether a scenario, or one of its rows, failed on one of the trees `treeDigests`. */
export function createCurrentFailureMatcher(
  context: ProjectContext,
  treeDigests: readonly string[],
): (scenario: TracedScenario) => boolean {
  const listFailedKeys = (): string[] =>
    readResultStore(context)
      .entries.filter((entry) => isFailure(entry) && treeDigests.includes(entry.treeDigest))
      .flatMap(({ digest, name }) => [digest, name]);
  const versionKey = `${treeDigests} ${computeStateSignature(context.files)}`;
  const failedKeys = new Set(context.getOrCompute('failures', '', listFailedKeys, versionKey));
  // The coverage keys of a linked scenario are those of its tests, so its name identifies it.
  return ({ capability, requirement, scenario, coverageKeys }) =>
    failedKeys.size > 0 &&
    coverageKeys.some((key) =>
      failedKeys.has(isLinkedTestCoverageKey(key) ? JSON.stringify([capability, requirement, scenario]) : key),
    );
}

const joinTestFileDigests = ({ files }: ProjectContext, definitions: readonly StepDefinition[]): string =>
  definitions.map(({ file }) => computeFileDigest(files, file)).join();

/** Creates a predicate for whether a linked scenario has failed with its current wording and its current test files. */
export function createLinkedFailureMatcher(context: ProjectContext): (testCase: TestCase) => boolean {
  const getEntriesByDigest = once(
    () => new Map(readResultStore(context).entries.map((entry) => [entry.digest, entry])),
  );
  return (testCase) => {
    const entry = testCase.link && getEntriesByDigest().get(computeTestCaseDigest(testCase));
    return entry !== undefined && entry.failedTestFilesDigest === joinTestFileDigests(context, entry.definitions);
  };
}

export function recordRun(
  context: ProjectContext,
  runResult: RunResult,
  testedFingerprint: Fingerprint,
  isFullSuite: boolean,
): void {
  const { treeDigest } = testedFingerprint;
  const resultStore = readResultStore(context);
  const recordedAt = context.environment.now().toISOString();
  const [runError] = runResult.runErrors;
  const previousEntries = new Map(resultStore.entries.map((entry) => [entry.digest, entry]));
  const newEntries = runResult.results.map((testResult): StoredResult => {
    const { testCase, status, message, step, definitions, isOptionalSkip, log, attachmentPaths } = testResult;
    // A pass is not valid if the run has a run error.
    const invalidation =
      runError && status === 'passed' ? { status: 'unknown' as const, message: runError.message } : undefined;
    const previousEntry = previousEntries.get(computeTestCaseDigest(testCase));
    const sameTreeEntry = previousEntry?.treeDigest === treeDigest ? previousEntry : undefined;
    // A pass in a partial run does not override the result of a full run on the same files.
    if (
      !isFullSuite &&
      status === 'passed' &&
      !runError &&
      sameTreeEntry &&
      !sameTreeEntry.ranInPartialSuite &&
      hasRun(sameTreeEntry)
    )
      return sameTreeEntry;
    return {
      digest: computeTestCaseDigest(testCase),
      name: getTestCaseKey(testCase),
      treeDigest,
      recordedAt,
      status,
      message: message?.slice(0, 4000),
      step,
      definitions,
      isOptionalSkip,
      log,
      attachmentPaths,
      failedTestFilesDigest:
        testCase.link &&
        (isAssertionFailure(testResult)
          ? joinTestFileDigests(context, definitions)
          : previousEntry?.failedTestFilesDigest),
      ranInPartialSuite: !isFullSuite || undefined,
      isVacuous: sameTreeEntry?.isVacuous,
      ...invalidation,
    };
  });
  const [digests, names] = [
    new Set(newEntries.map((entry) => entry.digest)),
    new Set(newEntries.map((entry) => entry.name)),
  ];
  const retainedEntries = resultStore.entries.filter(
    (entry) => !digests.has(entry.digest) && (entry.treeDigest === treeDigest || !names.has(entry.name)),
  );
  writeResultStore(context, {
    entries: [...retainedEntries, ...newEntries],
    lastPassingFingerprint:
      isFullSuite && isSuccessfulRun(runResult) ? testedFingerprint : resultStore.lastPassingFingerprint,
  });
}

/**
 * Marks each of the mutated `testCases` as vacuous if `diagnostics` has an error at its location, so that no report
 * shows it as ready.
 */
export function recordVacuousTestCases(
  context: ProjectContext,
  testCases: readonly TestCase[],
  diagnostics: readonly Diagnostic[],
): void {
  if (testCases.length === 0) return;
  const errorLocations = new Set(diagnostics.filter(isError).map(formatLocation));
  const isVacuousByDigest = new Map(
    testCases.map((testCase) => [
      computeTestCaseDigest(testCase),
      errorLocations.has(formatLocation(testCase.sourceScenario)),
    ]),
  );
  const resultStore = readResultStore(context);
  const entries = resultStore.entries.map((entry) => ({
    ...entry,
    isVacuous: isVacuousByDigest.get(entry.digest) ?? entry.isVacuous,
  }));
  writeResultStore(context, { ...resultStore, entries });
}
