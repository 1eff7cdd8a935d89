import { formatScenarioExample, type LintRule } from './rule.ts';

const formatExamplePair = (secondName: string): string =>
  `${formatScenarioExample('A vote', 'When Alice votes for "cats"\nThen "cats" has 1 vote')}\n${formatScenarioExample(secondName, 'When Bob votes for "dogs"\nThen "dogs" has 1 vote')}`;

export const duplicateNameRule: LintRule = {
  id: 'duplicate-name',
  level: 'warn',
  reason: "Results, merges and Drops lines identify a requirement's scenarios by name.",
  advice: 'Name each for what makes it different.',
  examples: { failing: formatExamplePair('A vote'), passing: formatExamplePair('A vote for another option') },
  checkSpec({ requirements }, report) {
    for (const { scenarios, operation } of requirements) {
      const seenNames = new Set<string>();
      for (const scenario of operation === 'REMOVED' || scenarios.length < 2 ? [] : scenarios) {
        const key = scenario.name.toLowerCase();
        if (seenNames.has(key))
          report({ location: scenario, message: `This requirement has another scenario called "${scenario.name}".` });
        seenNames.add(key);
      }
    }
  },
};
