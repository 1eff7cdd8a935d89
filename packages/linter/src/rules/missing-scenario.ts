import { formatScenarioExample, type LintRule } from './rule.ts';

const EXAMPLE_REQUIREMENT = '### Requirement: Voting\nThe system SHALL count votes.\n';

export const missingScenarioRule: LintRule = {
  id: 'missing-scenario',
  level: 'warn',
  reason: 'A requirement with no scenario can never be shown to hold. In a delta this is always an error.',
  advice: 'Propose a change that gives it one.',
  examples: {
    failing: EXAMPLE_REQUIREMENT,
    passing: `${EXAMPLE_REQUIREMENT}\n${formatScenarioExample('A first vote', 'When Alice votes for "cats"\nThen "cats" has 1 vote')}`,
  },
  checkSpec({ kind, requirements }, report) {
    for (const requirement of kind === 'truth' ? requirements : []) {
      if (requirement.scenarios.length === 0)
        report({ location: requirement, message: `"${requirement.name}" has no scenario.` });
    }
  },
};
