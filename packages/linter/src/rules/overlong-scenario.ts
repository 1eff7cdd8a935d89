import * as z from 'zod/mini';
import { formatScenarioExample, type LintRule } from './rule.ts';

const formatExample = (voterCount: number): string =>
  formatScenarioExample(
    'Many votes',
    `${Array.from({ length: voterCount }, (_, index) => `${index === 0 ? 'When' : 'And'} voter ${index + 1} votes for "cats"\n`).join('')}Then "cats" has ${voterCount} votes`,
  );

export const overlongScenarioRule: LintRule<{ max: number }> = {
  id: 'overlong-scenario',
  level: 'warn',
  reason: 'A long scenario tests several things at once, and its failure names none of them.',
  advice: 'Split it, move shared set-up to a Background, or put repeated steps in a table.',
  options: {
    description: '`max`: the maximum number of steps (default 12).',
    schema: () => z.strictObject({ max: z._default(z.int().check(z.gte(1)), 12) }),
  },
  examples: { failing: formatExample(12), passing: formatExample(2) },
  checkScenario({ scenario }, report, { max }) {
    if (scenario.steps.length > max)
      report({
        location: scenario,
        message: `"${scenario.name}" has ${scenario.steps.length} steps; the limit is ${max}.`,
      });
  },
};
