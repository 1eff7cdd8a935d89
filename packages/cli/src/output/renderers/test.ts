import { formatCount, truncateList } from '@specsource/core/model/names';
import { serializeScenarioResult, serializeSupersededScenario } from '@specsource/engine/library/suite-result';
import { serializeRangeTestSummary, serializeShardTree } from '@specsource/engine/library/test-api';
import type { StepsResult, TestCommandResult } from '@specsource/engine/use-cases/testing/test';
import type { CommandOutput } from '../command-output.ts';
import {
  formatStepDefinition,
  formatStepSuggestions,
  serializeStepDefinition,
  serializeStepSuggestion,
} from '../steps.ts';
import { formatFailures, formatRunOutput, formatSuiteSummary, formatSupersededScenarios } from '../suite-result.ts';
import { joinLines, type Paragraph } from '../text.ts';

export const formatSkippedChanges = (names: readonly string[]): Paragraph =>
  names.length > 0 &&
  `Not run, as they are not finished and come with no code here: ${truncateList(30, names).join(', ')}.`;

export function renderTestResult(
  { ok, suite, totalCount, hasUnmatchedSteps, proposedChanges, range, sharding, diagnostics }: TestCommandResult,
  shard?: string,
): CommandOutput {
  const { scenarios, supersededScenarios, unprovedCount } = suite;
  return {
    ok,
    json: {
      // `shard` must be the first key: a shard's result file is recognized by its prefix.
      shard: shard ?? (sharding?.tree && '1/1'),
      scenarios: sharding
        ? scenarios.map((scenario, index) => ({ ...serializeScenarioResult(scenario), id: sharding.ids[index] }))
        : scenarios.map(serializeScenarioResult),
      leftOut: supersededScenarios.map(serializeSupersededScenario),
      unproved: unprovedCount,
      ...(range && serializeRangeTestSummary(range)),
      tree: sharding?.tree && serializeShardTree(sharding.tree),
      commit: sharding?.commit,
      repository: sharding?.repository,
      vouched: sharding?.vouched,
      canFail: sharding?.canFail,
      coverage: sharding?.coverage,
      foreign: suite.crossRepositoryCapabilities.length > 0 ? suite.crossRepositoryCapabilities : undefined,
    },
    diagnostics,
    formatText: (colors) => [
      formatRunOutput(suite, colors),
      formatFailures(suite, colors),
      formatSupersededScenarios(suite, colors),
      range && formatSkippedChanges(range.notRun),
      range?.assertionMutation &&
        range.assertionMutation.definitionCount > 0 &&
        `The tests have changed: ${range.assertionMutation.canFailCount} of ${formatCount(range.assertionMutation.definitionCount, 'Then definition')} can fail.${range.assertionMutation.canFailCount < range.assertionMutation.definitionCount ? ' Of the others, those not named above could not be measured.' : ''}`,
      totalCount > 0 &&
        proposedChanges.length > 0 &&
        `Only proposed, and not run: ${truncateList(10, proposedChanges).join(', ')}. "spec test <change>" runs one.`,
      hasUnmatchedSteps && '"spec test --steps" gives a snippet for each undefined step.',
      // An empty suite that fails already has an error diagnostic, so it needs no summary.
      (ok || totalCount > 0) &&
        (scenarios.length === 0 && totalCount > 0
          ? `This shard has none of the ${formatCount(totalCount, 'scenario')}.`
          : formatSuiteSummary(suite, colors)),
    ],
  };
}

export function renderStepsResult({ ok, steps, definitions, unused, diagnostics }: StepsResult): CommandOutput {
  const undefinedSteps = steps.filter(({ status }) => status === 'undefined');
  const unusedLabels = new Set(unused.map(formatStepDefinition));
  const ambiguousSteps = steps.filter(({ status }) => status === 'ambiguous');
  return {
    ok,
    json: {
      undefined: undefinedSteps.map(serializeStepSuggestion),
      ambiguous: ambiguousSteps.map(serializeStepSuggestion),
      unused: unused.map(serializeStepDefinition),
      definitions: definitions.map(serializeStepDefinition),
    },
    diagnostics,
    formatText: () => [
      joinLines(
        definitions.flatMap((definition) =>
          unusedLabels.has(formatStepDefinition(definition)) ? [] : `defined: ${formatStepDefinition(definition)}`,
        ),
      ),
      formatStepSuggestions(steps, Infinity),
      joinLines(unused.map((definition) => `unused: ${formatStepDefinition(definition)}`)),
      `Steps: ${undefinedSteps.length} undefined, ${ambiguousSteps.length} ambiguous, ${unused.length} unused.`,
    ],
  };
}
