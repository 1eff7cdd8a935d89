import { listSubstitutableTexts } from '../analysis/placeholders.ts';
import { formatScenarioExample, type LintRule } from './rule.ts';

const formatOutlineExample = (count: string): string =>
  formatScenarioExample(
    'A vote',
    `When Alice votes for "<option>"\nThen "<option>" has ${count} vote\n\nExamples:\n  | option | count |\n  | cats   | 1     |`,
    'Scenario Outline',
  );

const COMMENT_COLUMN_PATTERN = /^(#|case|comments?|description|notes?|reason|why)$/i;

export const unusedColumnRule: LintRule = {
  id: 'unused-column',
  level: 'warn',
  reason:
    'A column that no step uses looks tested, and is not. Columns called note, comment, reason, why, case or description are for the reader.',
  advice: 'Use it in a step, or delete it.',
  examples: { failing: formatOutlineExample('1'), passing: formatOutlineExample('<count>') },
  checkScenario({ scenario }, report) {
    if (scenario.examples.length === 0) return;
    const text = listSubstitutableTexts(scenario)
      .map((textNode) => textNode.text)
      .join('\n');
    for (const { header } of scenario.examples) {
      for (const column of header?.cells ?? []) {
        if (header && !text.includes(`<${column}>`) && !COMMENT_COLUMN_PATTERN.test(column))
          report({ location: header, message: `No step uses the column "${column}".` });
      }
    }
  },
};
