import { truncateExcerpt } from '../analysis/step-text.ts';
import type { LintRule } from './rule.ts';

const formatExample = (firstWord: string): string =>
  `# Voting\n\n\`\`\`gherkin\nFeature: Voting\n  Rule: Counting\n    Scenario: A first vote\n      ${firstWord} an open poll\n      When Alice votes for "cats"\n      Then "cats" has 1 vote\n\`\`\`\n`;

export const strayDescriptionRule: LintRule = {
  id: 'stray-description',
  level: 'warn',
  reason: 'In a rule fence, Gherkin parses any line above the first step as a description, and does not run it.',
  advice:
    'Start it with a step keyword. If it is a description, end it with a full stop or leave a blank line below it.',
  examples: { failing: formatExample('Suppose'), passing: formatExample('Given') },
  checkScenario({ spec, scenario }, report) {
    const { description, steps, line } = scenario;
    if (spec.notation !== 'rules' || description === '' || /[.!?:。]$/.test(description) || steps[0]?.line !== line + 2)
      return;
    report({
      location: { file: scenario.file, line: line + 1 },
      message: `"${truncateExcerpt(description)}" looks like a step, but does not run.`,
    });
  },
};
