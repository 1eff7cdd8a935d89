import { formatScenarioExample, type LintRule } from './rule.ts';

export const missingOutcomeRule: LintRule = {
  id: 'missing-outcome',
  level: 'warn',
  reason: 'A scenario with no Then checks nothing, so it passes whatever the code does.',
  advice: 'Add a Then that says what follows.',
  examples: {
    failing: formatScenarioExample('A first vote', 'Given an open poll\nWhen Alice votes for "cats"'),
    passing: formatScenarioExample(
      'A first vote',
      'Given an open poll\nWhen Alice votes for "cats"\nThen "cats" has 1 vote',
    ),
  },
  checkScenario({ scenario }, report) {
    const { steps, form } = scenario;
    if (steps.length === 0 || steps.some(({ role }) => role === 'then' || role === 'any')) return;
    // A bulleted scenario may have its outcome on the same line, as in "When Alice votes, then it counts".
    if (form === 'bullets' && steps.some(({ text }) => /\bTHEN\b|, then\b/.test(text))) return;
    report({ location: scenario, message: `"${scenario.name}" has no Then.` });
  },
};
