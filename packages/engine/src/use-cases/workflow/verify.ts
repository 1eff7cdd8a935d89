import type { RangeCoverage } from '@specsource/core/coverage/range-coverage';
import {
  createWarning,
  type Diagnostic,
  deduplicateDiagnostics,
  hasErrors,
  isError,
} from '@specsource/core/model/diagnostic';
import type { Suite } from '@specsource/core/testing/build-suite';
import { classifyDiagnostics, formatChangeCommand } from '../../changes/blockers.ts';
import { evaluateForGate, listGateErrors, listMergedChanges, runGate } from '../../changes/gate/gate-rules.ts';
import { checkRequiredChange } from '../../changes/gate/require-change.ts';
import { listSkippedChanges, runRange } from '../../changes/gate/run-range.ts';
import { runGateSuite, type SuiteRun, type SuiteRunner } from '../../changes/gate/superseded-scenarios.ts';
import { requireCompleteSuite } from '../../changes/load-suite.ts';
import { getNextStep, type NextStep, type RunSummary } from '../../changes/next-action.ts';
import { openDefaultRange } from '../../changes/range/default-range.ts';
import { relocateRangeCoverage } from '../../changes/range/measure-range.ts';
import type { PullRequest } from '../../changes/range/pull-request.ts';
import { runAcceptanceChecks } from '../../execution/acceptance-checks.ts';
import { createSuiteResult, relocateSuiteResult, type SuiteResult } from '../../execution/suite-result.ts';
import { NO_LOCATION, toDiagnostics } from '../../platform/operation-error.ts';
import { quoteShellArgument } from '../../platform/shell-quoting.ts';
import type { Project } from '../../project/project.ts';
import { createProjectContext, type ProjectContext } from '../../project/project-context.ts';
import { createRelocator, relocateCommand, relocateDiagnostic } from '../../project/relocator.ts';
import type { StoredChange } from '../../project/stored-change.ts';
import { createCrossRepositoryWarnings } from '../../verification/cross-repository-results.ts';
import { checkProject } from '../checking/check.ts';

export interface VerifyOptions {
  /** Verifies this change as `archive` does, even if it is only proposed. By default the range selects the changes. */
  change?: string;
  /** The revision after which the range starts. Defaults to the default branch. */
  since?: string;
  /** For a range of merged pull requests: skips the zone check, and runs only the finished changes. */
  squashed?: boolean;
  parallel?: number;
}

export interface VerifyResult {
  ok: boolean;
  /** The revision after which the range starts. Absent outside git and before the first commit. */
  since?: string;
  /** The names of the changes whose new scenarios were verified. */
  changes: string[];
  /** The names of the active changes whose scenarios did not run. */
  skippedChanges: string[];
  /** Absent if an error prevented the run. */
  suite?: SuiteResult;
  /** The new scenarios that have no recorded failure and failed under no mutant. */
  neverFailed: string[];
  /** The scenarios that the range affects, and its lines that none executes. Absent without a range or a run. */
  coverage?: RangeCoverage;
  next: Pick<NextStep, 'command' | 'reason'>;
  diagnostics: Diagnostic[];
}

interface VerifyScope {
  context: ProjectContext;
  change?: StoredChange;
  pullRequest?: PullRequest;
}

/** Checks the project, or only `change`, and the range. */
async function runChecks(
  project: Project,
  { context, change, pullRequest }: VerifyScope,
  { since, squashed }: VerifyOptions,
): Promise<Diagnostic[]> {
  const { diagnostics } = await checkProject(project, {
    item: change?.name,
    type: 'change',
    since: pullRequest?.range.since,
    squashed: pullRequest && squashed,
  });
  if (pullRequest) diagnostics.push(...(await checkRequiredChange(context, pullRequest)));
  if (since === undefined && pullRequest?.range.since === 'HEAD' && (await pullRequest.range.repository.isShallow()))
    diagnostics.push(
      createWarning(
        'shallow-clone',
        'This shallow clone lacks the merge base with the default branch, so the range has only the uncommitted work.',
        NO_LOCATION,
        'Fetch the default branch with its history, as "git fetch --unshallow origin" does, or pass --since.',
      ),
    );
  if (!change) return diagnostics;
  // An error that `archive` accepts, such as a feature file that it regenerates, is a warning.
  const isAcceptedByArchive = (diagnostic: Diagnostic): boolean =>
    classifyDiagnostics(context, change, [diagnostic]).some(({ blocksArchive }) => !blocksArchive);
  const gateErrors = listGateErrors(await evaluateForGate(context, change));
  return [
    ...gateErrors,
    ...diagnostics
      .filter((diagnostic) => isError(diagnostic) || !gateErrors.some(({ message }) => message === diagnostic.message))
      .map(
        (diagnostic): Diagnostic =>
          isAcceptedByArchive(diagnostic) ? { ...diagnostic, severity: 'warning' } : diagnostic,
      ),
  ];
}

async function runScopeSuite(
  { context, change, pullRequest }: VerifyScope,
  runSuite: SuiteRunner,
  isSquashed?: boolean,
): Promise<SuiteRun> {
  if (pullRequest && !change) return runRange(context, pullRequest, runSuite, isSquashed);
  const suite = await requireCompleteSuite(context, change ? [change] : 'under way', change !== undefined);
  return runGateSuite(context, suite, runSuite, pullRequest?.range.since);
}

/** Selects the changes of `suite` that the range modifies, or all of them if the range cannot show that. */
function selectChanges({ context, change, pullRequest }: VerifyScope, suite: Suite): StoredChange[] {
  if (change) return [change];
  const mergedChanges = listMergedChanges(context, suite);
  // A store has its own history.
  if (!pullRequest || context.store || pullRequest.contents.files.length === 0) return mergedChanges;
  return mergedChanges.filter((mergedChange) => pullRequest.listTouchedChanges().includes(mergedChange));
}

const SUCCESSFUL_RUN: RunSummary = {
  isSuccessful: true,
  hasFailingChecks: false,
  hasUndefinedSteps: false,
  hasMissingLinks: false,
  hasSetupFailure: false,
  shouldSeal: false,
};

async function getNextAfterSuccess(
  { context, pullRequest }: VerifyScope,
  [change]: readonly StoredChange[],
): Promise<VerifyResult['next']> {
  if (change) {
    const step = getNextStep(await evaluateForGate(context, change), SUCCESSFUL_RUN);
    return step.action === 'tasks' ? { ...step, reason: 'after its open tasks are done and ticked' } : step;
  }
  if ((await context.repository?.getStatus())?.uncommitted.length)
    return { command: 'spec commit -m <message>', reason: 'some work is uncommitted' };
  return pullRequest?.contents.files.length
    ? { command: 'git push', reason: 'the range passes' }
    : { command: 'spec view', reason: 'it shows the remaining work' };
}

function getNextAfterFailure(
  { change, since, squashed }: VerifyOptions,
  failingChange: StoredChange | undefined,
): VerifyResult['next'] {
  if (failingChange) return { command: formatChangeCommand('apply', failingChange.name), reason: 'the suite fails' };
  const args = [change, ...(since === undefined ? [] : ['--since', since]), squashed ? '--squashed' : undefined];
  return {
    command: ['spec verify', ...args.flatMap((arg) => (arg === undefined ? [] : quoteShellArgument(arg)))].join(' '),
    reason: 'after the failures above are fixed',
  };
}

/** Runs the checks, the suite, the sensitivity rules and `acceptance.checks`, and reports the failures of all of them. */
export async function verifyProject(project: Project, options: VerifyOptions = {}): Promise<VerifyResult> {
  const context = createProjectContext(project);
  const change = options.change === undefined ? undefined : context.changes.require(options.change);
  const scope: VerifyScope = { context, change, pullRequest: await openDefaultRange(context, options.since) };
  const since = scope.pullRequest?.range.since;
  const diagnostics = await runChecks(project, scope, options);
  const collectErrors = (error: unknown): undefined => {
    diagnostics.push(...toDiagnostics(error));
  };
  const gateRun = await runGate(context, {
    run: (runSuite) => runScopeSuite(scope, runSuite, options.squashed),
    selectChanges: (suite) => selectChanges(scope, suite),
    pullRequest: scope.pullRequest,
    parallel: options.parallel,
  }).catch(collectErrors);
  const changes = gateRun ? selectChanges(scope, gateRun.suite) : [];
  if (gateRun)
    diagnostics.push(
      ...gateRun.diagnostics,
      ...changes.flatMap((verifiedChange) => createCrossRepositoryWarnings(verifiedChange, gateRun.suite)),
    );
  diagnostics.push(...((await runAcceptanceChecks(context).catch(collectErrors)) ?? []));

  const suite = gateRun && createSuiteResult(gateRun.suite, gateRun.runResult);
  const ok = suite?.isSuccessful === true && !hasErrors(diagnostics);
  const { command, reason } = ok
    ? await getNextAfterSuccess(scope, changes)
    : getNextAfterFailure(options, suite?.isSuccessful === false ? changes[0] : undefined);
  return {
    ok,
    since,
    changes: changes.map(({ name }) => name),
    skippedChanges: gateRun && !change ? listSkippedChanges(context, gateRun) : [],
    suite,
    neverFailed: [...(gateRun?.neverFailed?.values() ?? [])].flat(),
    coverage: gateRun?.coverage,
    next: { command, reason },
    diagnostics: deduplicateDiagnostics(diagnostics),
  };
}

export const relocateVerifyResult = createRelocator<VerifyResult>({
  suite: relocateSuiteResult,
  coverage: relocateRangeCoverage,
  next: { command: relocateCommand },
  diagnostics: relocateDiagnostic,
});
