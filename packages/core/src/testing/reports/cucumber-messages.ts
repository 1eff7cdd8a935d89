import type * as messages from '@cucumber/messages';
import { partitionAttachments, type ReportedScenario, type ReportedStep, type RunnerReport } from '../runner-report.ts';
import { parseTestStatus, type StepDefinition } from '../test-result.ts';

function parseEnvelopes(text: string): messages.Envelope[] {
  const lines = text.split('\n').filter((line) => line.trim() !== '');
  return lines.flatMap((line, index) => {
    try {
      return JSON.parse(line) as messages.Envelope;
    } catch (error) {
      // A killed runner leaves a truncated last line.
      if (index < lines.length - 1) throw error;
      return [];
    }
  });
}

function collectLineNumbers(
  children: readonly (messages.FeatureChild | messages.RuleChild)[],
  lineNumbersById: Map<string, number>,
): void {
  for (const child of children) {
    if ('rule' in child && child.rule) collectLineNumbers(child.rule.children, lineNumbersById);
    const node = child.scenario ?? child.background;
    for (const { id, location } of node ? [node, ...node.steps] : []) lineNumbersById.set(id, location.line);
  }
}

/** cucumber-js 13 reports no message for an ambiguous step. This is the message of the earlier versions. */
const formatAmbiguityMessage = (definitions: readonly StepDefinition[]): string =>
  [
    'Multiple step definitions match:',
    ...definitions.map(({ pattern, file, line }) => `  ${pattern} - ${file}:${line}`),
  ].join('\n');

/** Parses Cucumber Messages. If a scenario was retried, only its last attempt counts. */
export function parseCucumberMessages(text: string): RunnerReport {
  const lineNumbersById = new Map<string, number>();
  const pickles = new Map<string, messages.Pickle>();
  const testCases = new Map<string, messages.TestCase>();
  const definitions = new Map<string, StepDefinition>();
  const snippets = new Map<string, string | undefined>();
  const attempts = new Map<string, { caseId: string; results: Map<string, messages.TestStepResult> }>();
  const attachments: messages.Attachment[] = [];
  const finishedAttemptIds = new Set<string>();
  const undefinedParameterTypes: RunnerReport['undefinedParameterTypes'] = [];
  let failure: string | undefined;
  let runFinished: messages.TestRunFinished | undefined;

  for (const envelope of parseEnvelopes(text)) {
    const {
      gherkinDocument,
      pickle,
      stepDefinition,
      testCase,
      testCaseStarted,
      testStepFinished,
      testCaseFinished,
      suggestion,
      testRunHookFinished,
    } = envelope;
    if (gherkinDocument) collectLineNumbers(gherkinDocument.feature?.children ?? [], lineNumbersById);
    if (envelope.attachment) attachments.push(envelope.attachment);
    if (pickle) pickles.set(pickle.id, pickle);
    if (testCase) testCases.set(testCase.id, testCase);
    if (suggestion) snippets.set(suggestion.pickleStepId, suggestion.snippets[0]?.code);
    if (testCaseStarted) attempts.set(testCaseStarted.id, { caseId: testCaseStarted.testCaseId, results: new Map() });
    if (testStepFinished)
      attempts
        .get(testStepFinished.testCaseStartedId)
        ?.results.set(testStepFinished.testStepId, testStepFinished.testStepResult);
    if (testCaseFinished?.willBeRetried) attempts.delete(testCaseFinished.testCaseStartedId);
    else if (testCaseFinished) finishedAttemptIds.add(testCaseFinished.testCaseStartedId);
    if (envelope.undefinedParameterType) undefinedParameterTypes.push(envelope.undefinedParameterType);
    if (stepDefinition) {
      const { uri = '', location } = stepDefinition.sourceReference;
      definitions.set(stepDefinition.id, {
        file: uri.replaceAll('\\', '/'),
        line: location?.line ?? 1,
        pattern: stepDefinition.pattern.source,
      });
    }
    if (parseTestStatus(testRunHookFinished?.result.status) === 'failed')
      failure ??= `A BeforeAll or AfterAll hook failed: ${testRunHookFinished?.result.message}`;
    if (envelope.parseError) failure ??= `The runner could not parse the Gherkin: ${envelope.parseError.message}`;
    runFinished = envelope.testRunFinished ?? runFinished;
  }

  const attachmentsByAttempt = Map.groupBy(attachments, ({ testCaseStartedId }) => testCaseStartedId);
  const scenarios = [...attempts].flatMap(([id, attempt]): ReportedScenario[] => {
    const testCase = testCases.get(attempt.caseId);
    const pickle = testCase && pickles.get(testCase.pickleId);
    if (!pickle) return [];
    const pickleSteps = new Map(pickle.steps.map((step) => [step.id, step]));
    const steps = testCase.testSteps.map(({ id: stepId, pickleStepId = '', stepDefinitionIds = [] }): ReportedStep => {
      const result = attempt.results.get(stepId);
      const step = pickleSteps.get(pickleStepId);
      const status = result ? parseTestStatus(result.status) : 'missing';
      const stepDefinitions = stepDefinitionIds.flatMap((definitionId) => definitions.get(definitionId) ?? []);
      const message = result?.message ?? result?.exception?.message;
      return {
        status,
        message: status === 'ambiguous' ? (message ?? formatAmbiguityMessage(stepDefinitions)) : message,
        line: step && (lineNumbersById.get(step.astNodeIds[0] ?? '') ?? 0),
        durationMs: result?.duration && result.duration.seconds * 1000 + result.duration.nanos / 1e6,
        stepText: step?.text,
        snippet: snippets.get(pickleStepId),
        definitions: stepDefinitions,
      };
    });
    return [
      {
        name: pickle.name,
        uri: pickle.uri,
        line: lineNumbersById.get(pickle.astNodeIds[0] ?? ''),
        steps,
        isUnfinished: !finishedAttemptIds.has(id),
        ...partitionAttachments(
          (attachmentsByAttempt.get(id) ?? []).map(({ mediaType, body, contentEncoding }) => ({
            mediaType,
            body,
            isEncoded: contentEncoding === 'BASE64',
          })),
        ),
      },
    ];
  });

  if (!runFinished && finishedAttemptIds.size === attempts.size) failure ??= 'The run stopped before completion.';
  else if (
    runFinished?.success === false &&
    scenarios.every(({ steps }) => steps?.every(({ status }) => status === 'passed' || status === 'skipped'))
  ) {
    failure ??= `The runner reports a failure. ${runFinished.message ?? runFinished.exception?.message ?? ''}`.trim();
  }
  return { scenarios, definitions: [...definitions.values()], undefinedParameterTypes, failure };
}
