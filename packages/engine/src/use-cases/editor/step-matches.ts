// Matches steps to step definitions with a dry run of the runner, so that the runner's matching rules apply.

import { createWarning, type Diagnostic, formatLocation } from '@specsource/core/model/diagnostic';
import { ACCEPTANCE_TESTS_DIRECTORY, getMainSpecPath } from '@specsource/core/model/project-paths';
import { createSource } from '@specsource/core/model/source';
import { listBackgroundSteps, type Spec, type Step } from '@specsource/core/model/spec-model';
import { ENGLISH, getDefaultStepKeyword } from '@specsource/core/parser/gherkin-keywords';
import { parseSpec } from '@specsource/core/parser/parse-spec';
import { findClosestDefinition, listStepDefinitions } from '@specsource/core/testing/step-definitions';
import { fillPlaceholders, listTestCases } from '@specsource/core/testing/test-case';
import type { StepDefinition } from '@specsource/core/testing/test-result';
import { runTestCases } from '../../execution/run-test-cases.ts';
import { toDiagnostics } from '../../platform/operation-error.ts';
import type { ProjectContext } from '../../project/project-context.ts';
import { getScenarioRunner } from '../../runners/adapters/registry.ts';
import { listAllStepFiles } from '../../runners/step-files.ts';
import type { EditorSession, OpenSpecFile, StepMatches } from './editor-session.ts';
import { moveDiagnosticToFile } from './file-diagnostics.ts';

export interface ExecutableStep {
  step: Step;
  /** The text sent to the runner: an English keyword, with placeholders filled from the first Examples row. */
  sentence: string;
}

/** Lists the steps of `spec` that are meant to be executed. */
export function listExecutableSteps(spec: Spec): ExecutableStep[] {
  const sentences = new Map<Step, string>();
  for (const testCase of listTestCases(spec))
    for (const step of testCase.sourceScenario.proof === 'steps'
      ? [...listBackgroundSteps(testCase), ...testCase.sourceScenario.steps]
      : [])
      if (!sentences.has(step))
        sentences.set(
          step,
          getDefaultStepKeyword(step.phase, ENGLISH) +
            fillPlaceholders(step.text, testCase.scenario).replace(/\s*\n\s*/g, ' '),
        );
  return [...sentences].map(([step, sentence]) => ({ step, sentence }));
}

async function matchStepsWithRunner(
  context: ProjectContext,
  capability: string,
  sentences: readonly string[],
): Promise<Omit<StepMatches, 'cacheKey'>> {
  // One scenario per sentence, because a runner may stop matching at a scenario's first undefined step.
  const scenarios = sentences.map((sentence, index) => `#### Scenario: ${index}\n\`\`\`gherkin\n${sentence}\n\`\`\`\n`);
  const source = createSource(
    getMainSpecPath(capability),
    `## Requirements\n### Requirement: Steps\n${scenarios.join('')}`,
  );
  const runResult = await runTestCases(
    context,
    listTestCases(parseSpec(source, { capability, kind: 'truth', runsBullets: false })),
    { dryRun: true },
  );
  const matches = runResult.results.map(({ testCase, definitions, unmatchedSteps }): [string, StepDefinition[]] => [
    sentences[Number(testCase.name)] ?? '',
    unmatchedSteps[0]?.definitions ?? definitions,
  ]);
  return {
    definitions: listStepDefinitions(runResult),
    matches: new Map(runResult.runErrors.length > 0 ? [] : matches),
    loadErrors: runResult.runErrors,
  };
}

const getSessionKey = ({ context, spec }: OpenSpecFile): string => `${context.root}\n${spec.capability}`;

/** Returns the result of the last dry run, which may be for older text. */
export const getCachedStepMatches = (session: EditorSession, file: OpenSpecFile): StepMatches | undefined =>
  session.stepMatchesCache.get(getSessionKey(file));

/** Starts a dry run in a separate process if the steps or step files have changed. This executes the project's code. */
export async function loadStepMatches(session: EditorSession, file: OpenSpecFile): Promise<StepMatches | undefined> {
  const { context, spec } = file;
  if (
    !session.isTrusted ||
    !getScenarioRunner(context, 'steps').adapter.capabilities.supportsDryRun ||
    !context.provesCapability(spec.capability)
  )
    return undefined;
  const [stepFilePaths, cached] = [
    listAllStepFiles(context, [`${ACCEPTANCE_TESTS_DIRECTORY}/**`]),
    getCachedStepMatches(session, file),
  ];
  const cacheKey = [
    context.settings.readText(),
    ...stepFilePaths.map((stepFile) => `${stepFile} ${context.files.stat(stepFile)?.mtimeMs}`),
  ].join();
  // All open files of the capability share one cache entry.
  const specs = [
    spec,
    ...[...session.documentTexts.keys()].flatMap((filePath) => session.openFile(filePath)?.spec ?? []),
  ].filter(({ capability }) => capability === spec.capability);
  const sentences = [...new Set(specs.flatMap(listExecutableSteps).map(({ sentence }) => sentence))];
  if (
    cached?.cacheKey === cacheKey &&
    (cached.loadErrors.length > 0 || sentences.every((sentence) => cached.matches.has(sentence)))
  )
    return cached;
  if (sentences.length + stepFilePaths.length === 0) return undefined;
  const stepMatches = await matchStepsWithRunner(context, spec.capability, ['Given any step', ...sentences]).catch(
    (error: unknown) => ({
      definitions: [],
      matches: new Map(),
      loadErrors: toDiagnostics(error),
    }),
  );
  session.stepMatchesCache.set(getSessionKey(file), { ...stepMatches, cacheKey });
  return getCachedStepMatches(session, file);
}

/** Returns warnings for load errors, and for the undefined and ambiguous steps that `stepMatches` covers. */
export function getStepDiagnostics({ spec }: OpenSpecFile, stepMatches: StepMatches | undefined): Diagnostic[] {
  const steps = stepMatches ? listExecutableSteps(spec) : [];
  if (!stepMatches || steps.length === 0) return [];
  const loadWarnings = stepMatches.loadErrors.map(
    (diagnostic): Diagnostic => ({ ...moveDiagnosticToFile(spec.source.file, diagnostic), severity: 'warning' }),
  );
  return loadWarnings.concat(
    steps.flatMap(({ step, sentence }) => {
      const definitions = stepMatches.matches.get(sentence);
      if (!definitions || definitions.length === 1) return [];
      if (definitions.length > 1)
        return createWarning(
          'ambiguous-step',
          `${definitions.length} definitions match this step.`,
          step,
          definitions.map(formatLocation).join(', '),
        );
      const closest = findClosestDefinition(step.text, stepMatches.definitions);
      return createWarning(
        'undefined-step',
        'This step has no definition.',
        step,
        closest && `The closest is: ${closest.pattern}`,
      );
    }),
  );
}
