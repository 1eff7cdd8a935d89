import { createError, type Diagnostic, getFileLocation } from '@specsource/core/model/diagnostic';
import {
  CHANGES_DIRECTORY,
  OPENSPEC_DIRECTORY,
  parseLinksPath,
  SPECS_DIRECTORY,
} from '@specsource/core/model/project-paths';
import { createBoundsChecker } from '@specsource/core/policy/guard/bounds';
import type { TestCase } from '@specsource/core/testing/test-case';
import { createProjectFileClassifier, listProjectFiles } from '../../guard/working-tree.ts';
import { computeFileDigest } from '../../platform/digest.ts';
import { createOperationError } from '../../platform/operation-error.ts';
import { runProcess } from '../../platform/processes/run-process.ts';
import type { Project } from '../../project/project.ts';
import type { ProjectContext } from '../../project/project-context.ts';
import { createRelocator, relocateDiagnostic } from '../../project/relocator.ts';
import { createSecretMasker } from '../../project/secret-masker.ts';
import type { StoredChange } from '../../project/stored-change.ts';
import { listLinkedTestFiles } from '../../runners/linked/locate-tests.ts';
import { groupByStepFiles } from '../../runners/step-files.ts';
import { type ApplyResult, relocateApplyResult, runChangeSuite, startApply } from './apply.ts';

export interface AgentLoopOptions {
  change?: string;
  /** The agent's command line, passed to the shell unmodified. */
  commandLine: string;
  maxAttempts: number;
  /** Formats the prompt that the agent receives on stdin. */
  formatPrompt(result: ApplyResult): string;
}

export interface AgentLoopResult {
  ok: boolean;
  /** For `seal-broken`, `already-green` and `steps-missing`, the agent was not invoked. */
  outcome: 'seal-broken' | 'already-green' | 'steps-missing' | 'trespassed' | 'green' | 'red';
  lastResult: ApplyResult;
  attempts: { exitCode: number | null; modified: string[]; result: 'green' | 'red' | 'trespassed' }[];
  /** One error for each file that the agent modified without permission. */
  violations: Diagnostic[];
}

/** Computes a digest of every file. `git status` would miss an edit that the agent commits or adds to .gitignore. */
async function computeFileDigests(
  context: ProjectContext,
  testCases: readonly TestCase[],
  extraFiles: Iterable<string> = [],
): Promise<Map<string, string | undefined>> {
  const specFiles = [OPENSPEC_DIRECTORY, SPECS_DIRECTORY, CHANGES_DIRECTORY].flatMap((directory) =>
    context
      .reload()
      .files.listFilesRecursively(directory)
      .map((file) => `${directory}/${file}`),
  );
  const stepFilePaths = groupByStepFiles(context, testCases, /\.([cm]?[jt]sx?|py)$/).flatMap(({ files }) => files);
  const allFiles = new Set([...(await listProjectFiles(context)), ...specFiles, ...stepFilePaths, ...extraFiles]);
  return new Map(
    [...allFiles]
      .filter((file) => !file.includes('__pycache__/'))
      .map((file) => [file, computeFileDigest(context.files, file)]),
  );
}

function findForbiddenEdits(
  context: ProjectContext,
  change: StoredChange,
  modified: readonly string[],
  linkedFiles: readonly string[],
): Diagnostic[] {
  const classifyFile = createProjectFileClassifier(context);
  const getBoundsViolation = createBoundsChecker([{ ...change.getMetadata(), change: change.name, started: true }]);
  return modified.flatMap((file) => {
    const kind = classifyFile(file);
    const zone = kind === 'lock' ? 'spec' : kind;
    const affectsLinkedScenario = linkedFiles.includes(file) || parseLinksPath(file) !== undefined;
    const reason = affectsLinkedScenario
      ? 'it decides whether a linked scenario passes'
      : zone === 'spec' || zone === 'tests'
        ? `it is in the ${zone} zone`
        : zone === 'code' && getBoundsViolation(file);
    return reason
      ? createError(
          'trespass',
          `The agent changed this file, but ${reason}.`,
          getFileLocation(file),
          'The edit is left in place. Review it, and undo it with git.',
        )
      : [];
  });
}

const isApplyComplete = ({ suite, failedChecks, sensitivityErrors }: ApplyResult): boolean =>
  suite.isSuccessful && failedChecks.length + sensitivityErrors.length === 0;

/** Runs the agent until the suite passes, at most `options.maxAttempts` times. The agent may modify only code files. */
export async function runAgentLoop(project: Project, options: AgentLoopOptions): Promise<AgentLoopResult> {
  const { environment, root } = project;
  // The agent's edits are checked against the settings and bounds from before it ran.
  const { context, result: initialResult, testCases } = await startApply(project, options.change);
  const change = context.changes.require(initialResult.change);
  const attempts: AgentLoopResult['attempts'] = [];
  let lastResult = initialResult;
  const createResult = (outcome: AgentLoopResult['outcome'], violations: Diagnostic[] = []): AgentLoopResult => ({
    ok: outcome === 'green' || outcome === 'already-green',
    outcome,
    lastResult,
    attempts,
    violations,
  });
  if (initialResult.isSealBroken) return createResult('seal-broken');
  if (initialResult.next.action === 'link' || initialResult.sensitivityErrors.length > 0)
    return createResult('steps-missing');
  if (isApplyComplete(initialResult)) return createResult('already-green');
  if (initialResult.next.action === 'steps') return createResult('steps-missing');

  const linkedFiles = await listLinkedTestFiles(context, testCases);
  let previousDigests = await computeFileDigests(context, testCases);
  for (let attemptNumber = 1; attemptNumber <= options.maxAttempts; attemptNumber++) {
    environment.onProgress({ kind: 'attempt', number: attemptNumber, limit: options.maxAttempts });
    const { maskText } = createSecretMasker(context);
    const { exitCode, failure } = await runProcess(environment, [options.commandLine], {
      cwd: root,
      env: { SPEC_CHANGE: change.name, SPEC_ATTEMPT: String(attemptNumber) },
      stdin: options.formatPrompt(lastResult),
      shell: true,
      onOutput: (text) => environment.onProgress({ kind: 'agent-output', text: maskText(text) }),
    });
    const currentDigests = await computeFileDigests(context, testCases, previousDigests.keys());
    const modified = [...currentDigests.keys()]
      .filter((file) => currentDigests.get(file) !== previousDigests.get(file))
      .sort();
    if (failure || (exitCode === 127 && modified.length === 0))
      throw createOperationError(
        'agent-missing',
        failure ?? `The shell could not find the command "${options.commandLine}".`,
        'Check the command line after --run.',
      );

    const violations = findForbiddenEdits(context, change, modified, linkedFiles);
    if (violations.length > 0) {
      attempts.push({ exitCode, modified, result: 'trespassed' });
      return createResult('trespassed', violations);
    }
    const reloadedContext = context.reload();
    lastResult = (await runChangeSuite(reloadedContext, reloadedContext.changes.require(change.name))).result;
    attempts.push({ exitCode, modified, result: isApplyComplete(lastResult) ? 'green' : 'red' });
    if (isApplyComplete(lastResult)) return createResult('green');
    previousDigests = await computeFileDigests(context, testCases, currentDigests.keys());
  }
  return createResult('red');
}

export const relocateAgentLoopResult = createRelocator<AgentLoopResult>({
  lastResult: relocateApplyResult,
  violations: relocateDiagnostic,
});
