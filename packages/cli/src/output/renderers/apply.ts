import { formatLocation } from '@specsource/core/model/diagnostic';
import { formatCount, truncateList } from '@specsource/core/model/names';
import type { NextAction, NextStep } from '@specsource/engine/changes/next-action';
import type { RequirementCode } from '@specsource/engine/changes/requirement-code';
import { serializeScenarioResult, serializeSupersededScenario } from '@specsource/engine/library/suite-result';
import { quoteShellArgument } from '@specsource/engine/platform/shell-quoting';
import type { ApplyResult } from '@specsource/engine/use-cases/workflow/apply';
import type { AgentLoopResult } from '@specsource/engine/use-cases/workflow/run-agent-loop';
import { type Colors, NO_COLORS } from '../colors.ts';
import type { CommandOutput } from '../command-output.ts';
import { formatDiagnostics } from '../diagnostics.ts';
import { formatContextSection, formatGuidanceSection } from '../instruction-sections.ts';
import type { JsonFields } from '../json.ts';
import {
  formatStepDefinition,
  formatStepSuggestions,
  serializeStepDefinition,
  serializeStepSuggestion,
} from '../steps.ts';
import { formatFailures, formatRunOutput, formatSuiteSummary } from '../suite-result.ts';
import { indentLines, joinParagraphs, type Paragraph } from '../text.ts';

export const SKELETON_ADVICE =
  'If the application does not exist yet, write an empty skeleton that the steps can load, and then seal. The seal is optional: without one, "spec archive" checks that the new scenarios can fail.';

const MAX_DEFINITION_COUNT = 40;
const MAX_REQUIREMENT_COUNT = 10;
const MAX_FUNCTION_COUNT = 8;

const STEP_INSTRUCTIONS = `- Drive the real application from outside, as its users do, through page objects.
- Mock nothing that is under test.
- Assert the scenario's own values, so that changing one fails the step.
- Write no application code yet, and leave the spec alone.`;

const LINK_INSTRUCTIONS = `- Write it among the project's own tests, or find one with "spec link --suggest".
- Assert the scenario's own values. Where the wording has changed, change the test to match.
- A scenario that no test can check gets @manual under its heading.
- Link many in one call:`;

const formatBounds = ({ target_files: targetFiles, forbidden_paths: forbiddenPaths }: ApplyResult['bounds']): string =>
  `${targetFiles ? ` Touch only: ${targetFiles.join(', ')}.` : ''}${forbiddenPaths?.length ? ` Do not touch: ${forbiddenPaths.join(', ')}.` : ''}`;

function formatRequirementCode({ requirementCode }: ApplyResult): Paragraph[] {
  const formatFunction = (sourceFunction: RequirementCode['functions'][number]): string =>
    `${sourceFunction.name}  ${formatLocation(sourceFunction)}`;
  const listFunctionLines = (operation: RequirementCode['operation']) => (entry: RequirementCode) =>
    entry.operation === operation ? entry.functions.map(formatFunction) : [];
  const listReferenceLines = ({ referencedFunctions = [] }: RequirementCode): string[] =>
    referencedFunctions.map((entry) => `${formatFunction(entry)}  referred to at ${formatLocation(entry.reference)}`);
  const formatSection = (listLines: (entry: RequirementCode) => string[], heading: string): Paragraph => {
    const entries = requirementCode.flatMap((entry) => {
      const lines = truncateList(MAX_FUNCTION_COUNT, listLines(entry));
      return lines.length > 0 ? `${entry.capability}#${entry.requirement}\n${indentLines(lines.join('\n'))}` : [];
    });
    return entries.length > 0 && `${heading}\n${indentLines(truncateList(MAX_REQUIREMENT_COUNT, entries).join('\n'))}`;
  };
  const unmeasuredCount = requirementCode.find(({ operation }) => operation === 'removed')?.unmeasuredCount;
  const caveat = unmeasuredCount
    ? ` ${formatCount(unmeasuredCount, 'other scenario')} failed or ${unmeasuredCount === 1 ? 'was' : 'were'} not measured, and may need them.`
    : '';
  return [
    formatSection(
      listFunctionLines('modified'),
      'These functions implement the modified requirements, most specific first:',
    ),
    formatSection(
      listFunctionLines('removed'),
      `Only removed requirements executed these functions.${caveat} Delete those that nothing else calls:`,
    ),
    formatSection(
      listReferenceLines,
      'Other code still refers to these functions. Keep each one, unless that code also serves only a removed requirement:',
    ),
  ];
}

/** Formats the instructions for the next action, for the person or agent that implements the change. */
function formatBrief(
  result: ApplyResult,
  colors: Colors,
  { action, command, reason }: NextStep = result.next,
): Paragraph[] {
  const { suite, steps, openTasks, guidance } = result;
  const taskList =
    openTasks[0] &&
    `Open tasks, in ${openTasks[0].file}:\n${truncateList(
      30,
      openTasks.map(({ description }) => `- [ ] ${description}`),
    ).join('\n')}`;
  const failures = [formatFailures(suite, colors, 10), !suite.isSuccessful && formatRunOutput(suite, colors)];
  const contextParagraphs = [
    `Read ${result.directory} first.`,
    formatContextSection(guidance.context),
    formatGuidanceSection(guidance.apply),
  ];
  const archiveInstruction = `Run "${command}", and then "spec commit -m <message>". In a pull request, archive before it is merged.`;
  const briefsByAction: Partial<Record<NextAction, [string, ...Paragraph[]]>> = {
    link: [
      'write a test for each of these scenarios, and link it.',
      truncateList(
        30,
        result.unlinked.map(({ address, location, tests }) =>
          [`${address}  ${formatLocation(location)}`, ...tests.map((id) => `  its earlier wording had: ${id}`)].join(
            '\n',
          ),
        ),
      ).join('\n'),
      `${LINK_INSTRUCTIONS}\n  spec link "<capability>#<scenario>" "<test's title>" --change ${quoteShellArgument(result.change)}`,
      taskList,
      ...contextParagraphs,
      `Then run "${command}". If the code is not written yet, see the tests fail first.`,
    ],
    steps: [
      'define the steps.',
      ...(steps.length > 0 ? [formatStepSuggestions(steps)] : failures),
      result.definitions.length > 0 &&
        `These steps exist. Build on their code, and do not define one twice ("spec test --steps" has them all):\n${indentLines(truncateList(MAX_DEFINITION_COUNT, result.definitions.map(formatStepDefinition)).join('\n'))}`,
      `Write them in ${result.stepsDirectory}:\n${STEP_INSTRUCTIONS}`,
      ...contextParagraphs,
      `Then run "${command}".${result.isUnsealed ? ` ${SKELETON_ADVICE}` : ''}`,
    ],
    skeleton: [
      'let the steps load.',
      ...failures,
      `If the error is in the steps, fix it. ${SKELETON_ADVICE} Run "${command}".`,
    ],
    fix:
      result.sensitivityErrors.length > 0
        ? [
            'make these scenarios use the application.',
            truncateList(
              30,
              result.sensitivityErrors.map((error) => `${formatLocation(error)}  ${error.message}`),
            ).join('\n'),
            `Change their steps or tests to call it, and then run "${command}".`,
          ]
        : undefined,
    seal: [
      'seal the tests.',
      ...failures,
      `Run "${command}". It checks that the new scenarios ${suite.isSuccessful ? 'can fail' : 'fail for the right reason'}, and freezes them with their steps.`,
    ],
    code: [
      'make these scenarios pass.',
      ...failures,
      `Change only application code; leave the spec and the tests alone.${formatBounds(result.bounds)} ${guidance.instruction?.trim() ?? ''}`,
      taskList,
      ...contextParagraphs,
      `Then run "${command}".`,
    ],
    checks: ["make the project's checks pass.", `Then run "${command}".`],
    tasks: [
      'finish and tick these tasks.',
      taskList,
      ...(suite.scenarios.length === 0 ? contextParagraphs : []),
      archiveInstruction,
    ],
    approve: ['have it approved.', `A person must read it and run "${command}", because ${reason}.`],
    archive: ['archive.', formatGuidanceSection(guidance.archive), archiveInstruction],
  };
  const [headline, ...body] = briefsByAction[action] ?? [`run "${command}".`];
  const neverFailedNotice =
    result.isUnsealed &&
    suite.isSuccessful &&
    suite.linkedCount < suite.scenarios.length &&
    action !== 'seal' &&
    'These scenarios were never seen to fail. "spec archive" will change their expected values, to see that they can.';
  return [
    `${formatSuiteSummary(suite, colors)}\n${colors.bold(`Next: ${headline}`)}`,
    ...body,
    ...formatRequirementCode(result),
    neverFailedNotice,
  ];
}

/**
 * Formats the prompt for `apply --run`. The agent may edit only application code, so the action is `code` or `checks`
 * even when `result.next` is `seal`.
 */
export function formatAgentPrompt(result: ApplyResult): string {
  const next: NextStep = {
    ...result.next,
    action: result.suite.isSuccessful ? 'checks' : 'code',
    command: `spec apply ${quoteShellArgument(result.change)}`,
  };
  return `${joinParagraphs([formatDiagnostics([...result.suite.runErrors, ...result.failedChecks, ...result.sensitivityErrors], NO_COLORS), ...formatBrief(result, NO_COLORS, next)])}\n`;
}

const serializeRequirementCode = (entry: RequirementCode): JsonFields => ({
  operation: entry.operation,
  capability: entry.capability,
  requirement: entry.requirement,
  functions: entry.functions.map(({ file, name, line }) => ({ file, name, line })),
  referencedFunctions: entry.referencedFunctions?.map(({ file, name, line, reference }) => ({
    file,
    name,
    line,
    reference: { file: reference.file, line: reference.line },
  })),
  unmeasuredCount: entry.unmeasuredCount,
});

export function renderApplyResult(result: ApplyResult): CommandOutput {
  const { change, next, suite, steps, openTasks, diagnostics } = result;
  return {
    ok: true,
    json: {
      change,
      next: next.action,
      scenarios: suite.scenarios.map(serializeScenarioResult),
      deferred: suite.deferredCount,
      leftOut: suite.supersededScenarios.map(serializeSupersededScenario),
      steps: steps.map(serializeStepSuggestion),
      definitions: result.definitions.map(serializeStepDefinition),
      openTasks: openTasks.map((task) => ({
        description: task.description,
        done: task.done,
        file: task.file,
        line: task.line,
      })),
      requirementCode:
        result.requirementCode.length > 0 ? result.requirementCode.map(serializeRequirementCode) : undefined,
      brief: joinParagraphs(formatBrief(result, NO_COLORS)),
    },
    diagnostics,
    formatText: (colors) => formatBrief(result, colors),
  };
}

export function renderAgentLoopResult({
  ok,
  outcome,
  lastResult,
  attempts,
  violations,
}: AgentLoopResult): CommandOutput {
  const summariesByOutcome: Record<AgentLoopResult['outcome'], string> = {
    'seal-broken': 'The agent was not called: the seal is broken.',
    'already-green': 'The suite already passes, so the agent was not called.',
    'steps-missing':
      'The agent was not called: it may not write tests, and steps or links are missing, or use no application code.',
    trespassed: `Attempt ${attempts.length} failed: the agent changed what it may not, so a passing suite would prove nothing.`,
    green: `Passed after ${formatCount(attempts.length, 'attempt')}.`,
    red: `Still failing after ${formatCount(attempts.length, 'attempt')}.`,
  };
  return {
    ok,
    json: {
      ...renderApplyResult(lastResult).json,
      attempts: attempts.map((attempt) => ({
        exitCode: attempt.exitCode,
        touched: attempt.modified,
        result: attempt.result,
      })),
    },
    diagnostics: [...lastResult.diagnostics, ...violations],
    formatText: (colors) => [
      ...(outcome === 'trespassed' ? [] : formatBrief(lastResult, colors)),
      summariesByOutcome[outcome],
    ],
  };
}
