import type { Seal } from '../../config/lock-file.ts';
import { createError, createWarning, type Diagnostic, getFileLocation } from '../../model/diagnostic.ts';
import { isCheckFailure, LOAD_ERROR_PATTERN } from '../../model/failure-kind.ts';
import { isFailure, type TestResult } from '../../testing/test-result.ts';
import { getScenarioDigestKey, type ScenarioDigest } from './scenario-digests.ts';

export const isLoadFailure = ({ status, message = '' }: TestResult): boolean =>
  status === 'failed' && LOAD_ERROR_PATTERN.test(message);

/**
 * Whether one of the scenario's own Then steps failed. An earlier failure does not show that those steps assert
 * anything.
 */
function isThenFailure({ testCase: { sourceScenario, link }, status, step, inHook }: TestResult): boolean {
  if (link) return status === 'failed' && !inHook;
  if (status !== 'failed' || inHook || !step) return false;
  return (
    sourceScenario.case !== undefined ||
    sourceScenario.steps.some(({ phase, file, line }) => phase === 'then' && file === step.file && line === step.line)
  );
}

/** Whether a Then step or a linked test failed a check. A TypeError, a load error or a timeout is no such evidence. */
export const isAssertionFailure = (result: TestResult): boolean =>
  isThenFailure(result) && isCheckFailure(result.failureKind);

/**
 * Returns an error if `result` cannot be sealed. A seal accepts a pass, or a step that ran and failed, but not an
 * undefined step, a failed hook, or an error such as a missing module.
 */
export function checkSealableResult(result: TestResult): Diagnostic | undefined {
  const { testCase, status, unmatchedSteps, inHook, step, message = '' } = result;
  const createSealError = (detail: string, location = step ?? testCase): Diagnostic =>
    createError(
      'not-red',
      `"${testCase.name}" ${detail}`,
      location,
      'A seal needs a step that runs and fails. "spec apply" lists what is missing.',
    );
  if (unmatchedSteps[0])
    return createSealError(
      `has a step that is ${unmatchedSteps[0].status}: ${unmatchedSteps[0].text}`,
      unmatchedSteps[0],
    );
  if (!isFailure(result)) return undefined;
  if (status !== 'failed') return createSealError(`is ${status}. ${message}`.trim());
  if (inHook && testCase.link) return createSealError(`fails outside its test: ${message.split('\n', 1)[0]}`);
  if (inHook) return createSealError(`fails in a hook, before any step runs: ${message.split('\n', 1)[0]}`);
  const codeError = /^(ReferenceError|SyntaxError|NameError)\b.*/m.exec(message)?.[0];
  if (codeError) return createSealError(`fails with a programming error, not an assertion failure: ${codeError}`);
  return isLoadFailure(result)
    ? createSealError(
        `fails only because a module or program could not be loaded: ${LOAD_ERROR_PATTERN.exec(message)
          ?.input.split('\n')
          .find((line) => LOAD_ERROR_PATTERN.test(line))}`,
      )
    : undefined;
}

export interface SealedFilesInput {
  change: string;
  seal: Seal;
  exists(path: string): boolean;
  /** Whether the content of `file` is equivalent to its sealed content. */
  isUnchanged(file: Seal['files'][number]): boolean;
  /** The files currently in the tests zone. */
  currentFiles: readonly string[];
  /** Lists all seals of the project, including those of archived changes. */
  listAllSeals(): Seal[];
}

/**
 * Reports test files that differ from `seal`. Changes share step files, so a version recorded by a later seal is
 * accepted.
 */
export function checkSealedFiles({
  change,
  seal,
  exists,
  isUnchanged,
  currentFiles,
  listAllSeals,
}: SealedFilesInput): Diagnostic[] {
  const isCoveredByLaterSeal = (path: string): boolean =>
    listAllSeals().some(({ at: sealedAt, files }) => {
      const sealedFile = files.find((file) => file.path === path);
      return sealedAt > seal.at && (sealedFile ? isUnchanged(sealedFile) : !exists(path));
    });
  const hint = `Review it, then run "spec seal ${change}" again.`;
  const sealedPaths = new Set(seal.files.map(({ path }) => path));
  return [
    ...seal.files
      .filter((file) => !isUnchanged(file) && !isCoveredByLaterSeal(file.path))
      .map(({ path }) =>
        createError(
          'seal-broken',
          `This file has ${exists(path) ? 'changed' : 'been deleted'} since "${change}" was sealed.`,
          getFileLocation(path),
          hint,
        ),
      ),
    ...currentFiles
      .filter((path) => !sealedPaths.has(path) && !isCoveredByLaterSeal(path))
      .map((path) =>
        createWarning('unsealed-file', `This file is new since "${change}" was sealed.`, getFileLocation(path), hint),
      ),
  ];
}

export const matchesSealedFiles = (seal: Seal | undefined, files: Seal['files']): boolean =>
  seal?.files.length === files.length &&
  seal.files.every(({ path, digest, meaning }, index) => {
    const currentFile = files[index];
    return (
      currentFile?.path === path &&
      (currentFile.digest === digest || (meaning !== undefined && currentFile.meaning === meaning))
    );
  });

/**
 * Returns a predicate for whether a scenario, with its current digest, failed in a Then step when `seal` was recorded.
 * If a record has no `thenFailed` field, any failure counts.
 */
export function createSealedFailureMatcher(seal: Seal | undefined): (scenario: ScenarioDigest) => boolean {
  const failedRecords = (seal?.scenarios ?? []).filter(({ seen, thenFailed }) => thenFailed ?? seen === 'failing');
  const keys = new Set(failedRecords.map(getScenarioDigestKey));
  return (scenario) => keys.has(getScenarioDigestKey(scenario));
}

/** Lists the names of the `scenarios` for which `seal` records no failure. */
export function listNeverFailedScenarios(
  seal: Seal | undefined,
  scenarios: readonly ScenarioDigest[] = seal?.scenarios ?? [],
): string[] {
  const hasFailed = createSealedFailureMatcher(seal);
  return scenarios.filter((record) => !hasFailed(record)).map(({ scenario }) => scenario);
}
