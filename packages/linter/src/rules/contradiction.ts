import { formatLocation } from '@specsource/core/model/diagnostic';
import { listOutcomeAssertions, type OutcomeAssertion } from '../analysis/assertions.ts';
import { truncateExcerpt } from '../analysis/step-text.ts';
import { formatScenarioExample, type LintRule } from './rule.ts';

const formatExamplePair = (precondition: string): string =>
  `${formatScenarioExample('A vote counts', 'Given an open poll\nWhen Alice votes for "cats"\nThen "cats" has 1 vote')}\n${formatScenarioExample('A late vote', `Given ${precondition}\nWhen Alice votes for "cats"\nThen "cats" has 0 votes`)}`;

export const contradictionRule: LintRule = {
  id: 'contradiction',
  level: 'warn',
  reason:
    'Two scenarios or Examples rows with the same Given and When expect different values of one thing. No code can pass both. For a change, the rule reads the merged spec.',
  advice: 'Add that fact as a Given, or correct the one that is wrong.',
  examples: { failing: formatExamplePair('an open poll'), passing: formatExamplePair('a closed poll') },
  checkScenarioScope({ listWithSharedAction }, report) {
    const firstAssertionByKey = new Map<string, OutcomeAssertion>();
    const conflicts: [OutcomeAssertion, OutcomeAssertion][] = [];
    // If one scenario expects two values for a subject, the subject is multi-valued, so different values do not
    // contradict.
    const multiValuedKeys = new Set<string>();
    for (const scenarioRef of listWithSharedAction()) {
      let previous: OutcomeAssertion | undefined;
      for (const assertion of listOutcomeAssertions(scenarioRef)) {
        const first = firstAssertionByKey.get(assertion.key);
        if (!first) firstAssertionByKey.set(assertion.key, assertion);
        else if (first.value !== assertion.value) conflicts.push([first, assertion]);
        const sameExampleAssertion = [first, previous].find(
          (other) => other?.exampleLocation === assertion.exampleLocation && other.key === assertion.key,
        );
        if (sameExampleAssertion && sameExampleAssertion.value !== assertion.value) multiValuedKeys.add(assertion.key);
        previous = assertion;
      }
    }
    for (const [first, second] of conflicts.filter(([{ key }]) => !multiValuedKeys.has(key))) {
      const message = `"${first.scenarioName}" (${formatLocation(first.location)}) and "${second.scenarioName}" have the same Given and When, but one expects «${truncateExcerpt(first.text)}» and the other «${truncateExcerpt(second.text)}». Which fact tells them apart?`;
      report({ location: second.location, message });
    }
  },
};
