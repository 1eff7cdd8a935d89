import { formatLocation } from '@specsource/core/model/diagnostic';
import { formatCount } from '@specsource/core/model/names';
import { MAX_MUTANT_COUNT } from '@specsource/core/mutation/scenario-mutator';
import { serializeScenarioResult } from '@specsource/engine/library/suite-result';
import type { MutatedScenario, MutateResult } from '@specsource/engine/use-cases/testing/mutate';
import type { CommandOutput } from '../command-output.ts';
import type { JsonFields } from '../json.ts';
import { formatFailures, formatRunOutput } from '../suite-result.ts';
import { truncateText } from '../text.ts';

/** Formats the original value `from` and the mutant `to`, each truncated around their first difference. */
function formatMutation(from: string, to: string): string {
  let commonPrefixLength = 0;
  while (commonPrefixLength < from.length && from[commonPrefixLength] === to[commonPrefixLength]) commonPrefixLength++;
  const start = Math.max(from.length, to.length) > 40 ? Math.max(0, commonPrefixLength - 20) : 0;
  return [from, to]
    .map((text) => JSON.stringify(`${start > 0 ? '…' : ''}${truncateText(text.slice(start), 40)}`))
    .join(' as ');
}

const serializeMutatedScenario = (scenario: MutatedScenario): JsonFields => ({
  capability: scenario.capability,
  requirement: scenario.requirement,
  name: scenario.name,
  file: scenario.file,
  line: scenario.line,
  result: scenario.result,
  killed: scenario.killedCount,
  survivors: scenario.survivors.map((mutant) => ({
    file: mutant.file,
    line: mutant.line,
    role: mutant.role,
    from: mutant.from,
    to: mutant.to,
    row: mutant.row,
  })),
  untried: scenario.unmutatedCount,
});

export function renderMutateResult({
  ok,
  mutantCount,
  scenarios,
  baseline,
  failingScenarioCount,
  diagnostics,
}: MutateResult): CommandOutput {
  const countScenarios = (result: MutatedScenario['result']): number =>
    scenarios.filter((scenario) => scenario.result === result).length;
  const survivors = scenarios
    .flatMap((scenario) => scenario.survivors)
    .map(
      (mutant) =>
        `survived: ${formatLocation(mutant)} ${mutant.role} ${formatMutation(mutant.from, mutant.to)}, in "${mutant.row}"`,
    );
  const notes = scenarios.flatMap(({ name, result, unmutatedCount, ...location }) => [
    ...(result === 'unproved'
      ? [`not shown to fail: ${formatLocation(location)} "${name}" has no value whose change fails an assertion`]
      : []),
    ...(unmutatedCount > 0
      ? [
          `sampled: ${formatLocation(location)} "${name}" has ${formatCount(unmutatedCount, 'more value')}, past the limit of ${MAX_MUTANT_COUNT} mutants`,
        ]
      : []),
  ]);
  return {
    ok,
    json: {
      mutants: mutantCount,
      scenarios: scenarios.map(serializeMutatedScenario),
      baseline: baseline.isSuccessful ? undefined : baseline.scenarios.map(serializeScenarioResult),
    },
    diagnostics,
    formatText: (colors) => [
      formatFailures(baseline, colors),
      !baseline.isSuccessful && formatRunOutput(baseline, colors),
      [...survivors, ...notes].join('\n'),
      failingScenarioCount > 0 &&
        `The unmutated baseline fails for ${formatCount(failingScenarioCount, 'scenario')}, whose mutants would show nothing. Make that pass first.`,
      `${formatCount(mutantCount, 'mutant')} of ${formatCount(scenarios.length, 'scenario')}: ${countScenarios('proved')} can fail, ${countScenarios('vacuous')} vacuous, ${countScenarios('ignores-inputs')} ignoring inputs, ${countScenarios('unproved')} not shown to fail.`,
    ],
  };
}
