// Resolves the scenarios of an open file as the suite sees them, with their links and test results.

import { mergeDependencies } from '@specsource/core/merge/change-dependencies';
import { findRequirement, getOriginalName } from '@specsource/core/merge/change-model';
import { hasErrors, type Location } from '@specsource/core/model/diagnostic';
import { normalizeName } from '@specsource/core/model/names';
import type { Span } from '@specsource/core/model/source';
import { listScenarios, type NamedNode, type ScenarioRef } from '@specsource/core/model/spec-model';
import type { ScenarioState } from '@specsource/core/report/scenario-status';
import { listLinkedTests } from '@specsource/core/testing/links/links-file';
import { TEST_ID_SEPARATOR } from '@specsource/core/testing/links/test-report';
import { requireCompleteSuite } from '../../changes/load-suite.ts';
import { loadScenarioStatuses } from '../../changes/scenario-statuses.ts';
import { runAndRecordTests } from '../../execution/run-and-record.ts';
import { createSuiteResult, type SuiteResult } from '../../execution/suite-result.ts';
import { createOperationError } from '../../platform/operation-error.ts';
import { mergeWithDependencies } from '../../project/context-queries.ts';
import { createLinkResolver } from '../../project/stored-links.ts';
import { locateTests } from '../../runners/linked/locate-tests.ts';
import type { EditorSession, OpenSpecFile } from './editor-session.ts';
import { listExecutableSteps, loadStepMatches } from './step-matches.ts';

/** For a delta, returns the merged scenarios, which may have gained a Background or a link. */
function listFileScenarios({ context, spec, change }: OpenSpecFile): ScenarioRef[] {
  const mergedSpec = (change && mergeWithDependencies(context, change).getSpec(spec.capability)) || spec;
  const fileScenarios = listScenarios(mergedSpec).filter(({ scenario }) => scenario.file === spec.source.file);
  return fileScenarios.length > 0 ? fileScenarios : listScenarios(spec);
}

/**
 * Returns the go-to-definition targets for `line`: a step's definitions, a scenario's linked tests, or the requirement
 * that a delta modifies.
 */
export async function findDefinitionTargets(
  session: EditorSession,
  file: OpenSpecFile,
  line: number,
): Promise<Location[]> {
  const { context, spec, change } = file;
  const executableStep = listExecutableSteps(spec).find(({ step }) => step.line === line);
  if (executableStep) return (await loadStepMatches(session, file))?.matches.get(executableStep.sentence) ?? [];
  const containsLine = ({ span }: { span: Span }): boolean => span.start < line && line <= span.end;
  const titleLine = listScenarios(spec).find(({ scenario }) => containsLine(scenario))?.scenario.line;
  const scenarioRef = listFileScenarios(file).find(({ scenario }) => scenario.line === titleLine);
  const link = scenarioRef && createLinkResolver(context)(scenarioRef)?.link;
  if (link)
    return [
      ...(
        await locateTests(
          context,
          listLinkedTests(link).map(({ id }) => ({ id, path: id.split(TEST_ID_SEPARATOR).slice(1) })),
        )
      ).values(),
    ];
  const requirement = spec.requirements.find(containsLine);
  const name = spec.renames.find(containsLine)?.from ?? (requirement && getOriginalName(spec, requirement.name));
  const original =
    change && name !== undefined
      ? findRequirement(mergeDependencies(context.tree, change).getSpec(spec.capability), name)
      : undefined;
  const originalScenario = original?.requirement.scenarios.find(
    (scenario) => normalizeName(scenario.name) === normalizeName(scenarioRef?.scenario.name ?? ''),
  );
  return original ? [originalScenario ?? original.requirement] : [];
}

export interface RunnableScenario extends NamedNode {
  state: ScenarioState;
  /** The text of the failing step, or otherwise the failure message or status. */
  failure?: string;
}

/** Lists the runnable scenarios of `file`, each with its last test result. */
export async function listRunnableScenarios(session: EditorSession, file: OpenSpecFile): Promise<RunnableScenario[]> {
  if (!session.isTrusted || hasErrors(file.spec.diagnostics) || !file.context.provesCapability(file.spec.capability))
    return [];
  const getScenarioStatus = await loadScenarioStatuses(file.context);
  return listFileScenarios(file).flatMap((scenarioRef) => {
    const { state, results } = getScenarioStatus(scenarioRef);
    const lastFailure = results.find((result) => result.state === 'failing')?.lastResult;
    const { name, file: scenarioFile, line } = scenarioRef.scenario;
    return results.length > 0
      ? {
          name,
          file: scenarioFile,
          line,
          state,
          failure: lastFailure?.step?.text ?? lastFailure?.message ?? lastFailure?.status,
        }
      : [];
  });
}

/** Runs the scenario whose title is on `line`, using the editor's unsaved text, and records its result. */
export async function runScenario(
  session: EditorSession,
  { context, spec, change }: OpenSpecFile,
  line: number,
  name: string,
): Promise<SuiteResult> {
  if (!session.isTrusted)
    throw createOperationError(
      'untrusted',
      "This runs the project's code, and the editor does not trust the workspace.",
    );
  const suite = await requireCompleteSuite(context, change ? { only: [change], optional: [] } : 'none');
  // An edit may have moved the scenario since `line` was sent to the editor.
  const nameMatches = suite.testCases.filter(
    ({ sourceScenario }) => sourceScenario.file === spec.source.file && sourceScenario.name === name,
  );
  const lineMatches = nameMatches.filter(({ sourceScenario }) => sourceScenario.line === line);
  if (nameMatches.length === 0) throw createOperationError('empty-suite', `"${name}" is not an executable scenario.`);
  return createSuiteResult(
    { ...suite, unprovedCount: 0, supersededScenarios: [], crossRepositoryCapabilities: [] },
    await runAndRecordTests(context, lineMatches.length > 0 ? lineMatches : nameMatches, false),
  );
}
