import { type Diagnostic, deduplicateDiagnostics, isError } from '@specsource/core/model/diagnostic';
import { LINKS_FILE } from '@specsource/core/model/project-paths';
import type { Suite } from '@specsource/core/testing/build-suite';
import { isSuccessfulRun } from '@specsource/core/testing/test-result';
import { formatChangeCommand } from '../changes/blockers.ts';
import { evaluateForGate, listGateErrors } from '../changes/gate/gate-rules.ts';
import { runGateSuite } from '../changes/gate/superseded-scenarios.ts';
import { loadSuite } from '../changes/load-suite.ts';
import { PullRequest } from '../changes/range/pull-request.ts';
import { readLastChecksResult, runAcceptanceChecks } from '../execution/acceptance-checks.ts';
import type { Fingerprint } from '../execution/fingerprint.ts';
import { createLastResultLookup, getCurrentFingerprint, isCurrentPass } from '../execution/result-store.ts';
import { runAndRecordTests, runAndRecordTestsByPriority } from '../execution/run-and-record.ts';
import { createSuiteResult, relocateSuiteResult, type SuiteResult } from '../execution/suite-result.ts';
import { hasEditedFileNamed } from '../git/diff.ts';
import { computeDigest } from '../platform/digest.ts';
import { findProjectRoot, toPosixPath } from '../platform/directory-reader.ts';
import type { Environment } from '../platform/environment.ts';
import { readOrDefault, throwIfErrors, toDiagnostics } from '../platform/operation-error.ts';
import { createProjectContext, type ProjectContext } from '../project/project-context.ts';
import { applyRelocation } from '../project/relocation.ts';
import { createRelocator, relocateCommand, relocateDiagnostic } from '../project/relocator.ts';
import type { StoredChange } from '../project/stored-change.ts';
import { createProject } from '../project/stores/store-declaration.ts';
import { computeTestCaseDigest } from '../project/test-case-digest.ts';
import { listChangedTestCases } from '../verification/changed-scenarios.ts';
import {
  checkApplicationUsage,
  checkStoredApplicationUsage,
  listScenariosToCheck,
  NO_APPLICATION_CODE,
} from '../verification/check-application-usage.ts';
import { checkThenSteps } from '../verification/check-then-steps.ts';
import { listAgentProjectRoots } from './agent-projects.ts';
import { createOutsideProjectError, getAgentRelocation, getConversationKey, type ToolCall } from './check-tool-call.ts';
import { listVisitedProjects, readInitialFingerprint, writeInitialFingerprint } from './conversation-state.ts';
import {
  type IncompleteWork,
  maskIncompleteWork,
  type RejectedStop,
  readRejectedStops,
  truncateSuiteResult,
  writeRejectedStops,
} from './rejected-stops.ts';
import { createStopDeadline, createUnprovedWork, type RunStage, StopDeadlineError } from './stop-deadline.ts';
import { listChangesToProve } from './stop-hook-scope.ts';

export interface StopViolation extends IncompleteWork {
  /** Whether a stop was already rejected for the same working tree. */
  wasRejected: boolean;
  /** The root of the affected project, if it is not the agent's current project. */
  otherProjectRoot?: string;
}

const relocateStopViolation = createRelocator<StopViolation>({
  diagnostics: relocateDiagnostic,
  suite: relocateSuiteResult,
  command: relocateCommand,
});

/** Reports links removed since HEAD, because deleting a link file would remove its scenarios from the suite. */
async function checkRemovedLinks(context: ProjectContext): Promise<Diagnostic[]> {
  if (context.store)
    return checkRemovedLinks(createProjectContext({ root: context.store.root, environment: context.environment }));
  if (!context.repository || !(await hasEditedFileNamed(context.repository, LINKS_FILE))) return [];
  return (await (await PullRequest.open(context, 'HEAD')).computeLinks()).diagnostics;
}

/** Runs only the scenarios that other started changes supersede, which `apply` leaves out. */
async function runSupersededScenarios(context: ProjectContext, suite: Suite): Promise<SuiteResult> {
  const suiteRun = await runGateSuite(context, { ...suite, testCases: [] }, ({ testCases }, replacementTestCases) =>
    runAndRecordTests(context, replacementTestCases ?? testCases, false),
  );
  return createSuiteResult(suiteRun.suite, suiteRun.runResult);
}

async function findStopRejection(
  context: ProjectContext,
  fingerprint: Fingerprint,
  changes: readonly StoredChange[],
  { conversationKey, previousRejections }: { conversationKey: string; previousRejections: readonly RejectedStop[] },
): Promise<RejectedStop | undefined> {
  const suite = await loadSuite(context, changes);
  const diagnostics = [...suite.diagnostics];
  for (const change of changes) diagnostics.push(...listGateErrors(await evaluateForGate(context, change)));
  diagnostics.push(...(await checkThenSteps(context, changes, suite)), ...(await checkRemovedLinks(context)));
  const errors = deduplicateDiagnostics(diagnostics).filter(isError);
  const getLastResult = createLastResultLookup(context, fingerprint);
  const isProved = suite.testCases.map(getLastResult).every(isCurrentPass);

  const computeStateDigest = (treeFingerprint: Fingerprint): string =>
    computeDigest(
      conversationKey +
        treeFingerprint.treeDigest +
        suite.testCases.map(computeTestCaseDigest).join() +
        JSON.stringify(errors),
    );
  const stateDigest = computeStateDigest(fingerprint);
  // A rejection for the deadline no longer applies once the suite or the checks have a stored result.
  const computeTimeoutDigest = (treeFingerprint: Fingerprint): string =>
    computeDigest(
      JSON.stringify([computeStateDigest(treeFingerprint), isProved, readLastChecksResult(context, treeFingerprint)]),
    );
  const currentDigests = [stateDigest, computeTimeoutDigest(fingerprint)];
  const previousRejection = previousRejections.findLast(({ stateDigests }) =>
    stateDigests.some((digest) => currentDigests.includes(digest)),
  );
  // A scenario that failed for `previousRejection` may have passed since, with the same files.
  // A person may also have overridden a sensitivity rule since.
  const mayBeResolved = previousRejection?.suite ?? previousRejection?.diagnostics[0]?.code === NO_APPLICATION_CODE;
  if (previousRejection && !(isProved && mayBeResolved)) return previousRejection;
  const command = changes[0] ? formatChangeCommand('apply', changes[0].name) : 'spec test';
  if (errors.length > 0) return { stateDigests: [stateDigest], diagnostics: errors, command };
  // The run may have written a file, such as a log, so the fingerprint after the run is stored too.
  const listDigests = async (computeTreeDigest: typeof computeStateDigest): Promise<string[]> =>
    [fingerprint, await getCurrentFingerprint(context)].map(computeTreeDigest);
  let runningStage: RunStage = 'suite';
  try {
    const runResult = await runAndRecordTestsByPriority(context, isProved ? [] : suite.testCases, {
      priorityTestCases: listChangedTestCases(changes, suite),
    });
    const result =
      isSuccessfulRun(runResult) && suite.supersededTestCases.length > 0
        ? await runSupersededScenarios(context, suite)
        : createSuiteResult(suite, runResult);
    if (!result.isSuccessful)
      return {
        stateDigests: await listDigests(computeStateDigest),
        diagnostics: result.runErrors,
        suite: truncateSuiteResult(result),
        command,
      };
    const usage = isProved
      ? await checkStoredApplicationUsage(context, changes, suite, async () => fingerprint)
      : await checkApplicationUsage(context, listScenariosToCheck(changes, suite), runResult);
    const usageErrors = usage.diagnostics.filter(isError);
    if (usageErrors.length > 0 && previousRejection && !previousRejection.suite) return previousRejection;
    if (usageErrors.length > 0)
      return { stateDigests: await listDigests(computeStateDigest), diagnostics: usageErrors, command };
    runningStage = 'checks';
    const checkErrors = await runAcceptanceChecks(context, fingerprint);
    return checkErrors.length > 0
      ? { stateDigests: await listDigests(computeStateDigest), diagnostics: checkErrors, command }
      : undefined;
  } catch (error) {
    if (!(error instanceof StopDeadlineError)) throw error;
    return {
      ...createUnprovedWork(error, runningStage, changes, isProved),
      stateDigests: await listDigests(computeTimeoutDigest),
    };
  }
}

async function checkProjectStop(
  root: string,
  environment: Environment,
  conversationKey: string,
): Promise<StopViolation | undefined> {
  const storeErrors: Diagnostic[] = [];
  const context = createProjectContext(
    readOrDefault(() => createProject(root, environment), { root, environment }, storeErrors),
  );
  const fingerprint = await getCurrentFingerprint(context);
  const initialFingerprint = readInitialFingerprint(context, conversationKey);
  const previousRejections = readRejectedStops(context);
  let rejection: RejectedStop | undefined;
  try {
    const changes = await listChangesToProve(context, fingerprint, initialFingerprint);
    if (changes) throwIfErrors(storeErrors);
    rejection =
      changes &&
      (await findStopRejection(context, fingerprint, changes, {
        conversationKey,
        previousRejections,
      }));
    if (!initialFingerprint || (changes && !rejection))
      writeInitialFingerprint(context, conversationKey, {
        fingerprint,
        mayIncludeAgentEdits: initialFingerprint?.mayIncludeAgentEdits ?? true,
      });
    // Update the stored task state, so that an unchecked task counts again when it is checked.
    else if (!changes) writeInitialFingerprint(context, conversationKey, initialFingerprint);
  } catch (error) {
    // An unreadable config or a missing runner also rejects the stop, because nothing is proved.
    const diagnostics = toDiagnostics(error);
    const stateDigest = computeDigest(conversationKey + JSON.stringify(diagnostics));
    rejection = previousRejections.find(({ stateDigests }) => stateDigests.includes(stateDigest)) ?? {
      stateDigests: [stateDigest],
      diagnostics,
      command: 'spec test',
    };
  }
  if (!rejection) return undefined;
  const wasRejected = previousRejections.includes(rejection);
  if (!wasRejected) writeRejectedStops(context, [...previousRejections, rejection]);
  return applyRelocation<StopViolation>(
    { ...rejection, ...maskIncompleteWork(context, rejection), wasRejected },
    getAgentRelocation(context),
    relocateStopViolation,
  );
}

/**
 * Returns the violation that prevents the agent from stopping, if any. Checks every project that the agent has worked
 * in, and returns within `timeoutSeconds`, because an agent allows the stop if its hook times out.
 */
export async function checkAgentStop(
  baseEnvironment: Environment,
  call: Pick<ToolCall, 'conversationId' | 'subagentId'>,
  timeoutSeconds: number,
): Promise<StopViolation | undefined> {
  using deadline = createStopDeadline(timeoutSeconds);
  const environment = { ...baseEnvironment, deadline };
  const conversationKey = getConversationKey(call);
  const visitedRoots = listVisitedProjects(environment, conversationKey);
  // A subagent that has made no hook call has edited nothing, so only `visitedRoots` are checked for it.
  const currentRoots = call.subagentId ? [] : await listAgentProjectRoots(environment);
  if (!call.subagentId && currentRoots.length + visitedRoots.length === 0) throw createOutsideProjectError();
  const violations: StopViolation[] = [];
  for (const root of new Set([...currentRoots, ...visitedRoots])) {
    const violation = await checkProjectStop(root, environment, conversationKey);
    if (violation)
      violations.push({
        ...violation,
        otherProjectRoot: root === (findProjectRoot(environment.cwd) ?? root) ? undefined : toPosixPath(root),
      });
    if (violation && !violation.wasRejected) break;
  }
  return violations.at(-1);
}
