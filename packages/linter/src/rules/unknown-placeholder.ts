import { formatSuggestion, isWithinEditDistance } from '@specsource/core/model/names';
import { listStepValues } from '@specsource/core/parser/step-values';
import { listSubstitutableTexts } from '../analysis/placeholders.ts';
import { formatScenarioExample, type LintRule } from './rule.ts';

// Other text in angle brackets is taken to be markup or a comparison.
const COLUMN_NAME_PATTERN = /^[\p{L}\p{N}_ -]+$/u;

const formatOutlineExample = (placeholder: string): string =>
  formatScenarioExample(
    'A vote',
    `When Alice votes for "<option>"\nThen "<${placeholder}>" has 1 vote\n\nExamples:\n  | option |\n  | cats   |`,
    'Scenario Outline',
  );

export const unknownPlaceholderRule: LintRule = {
  id: 'unknown-placeholder',
  level: 'warn',
  reason: 'A placeholder with no column is passed to the step unsubstituted, including its angle brackets.',
  advice: 'Add the column, or correct the placeholder.',
  examples: { failing: formatOutlineExample('opton'), passing: formatOutlineExample('option') },
  checkScenario({ scenario }, report) {
    const headers = scenario.examples.flatMap(({ header }) => (header ? [header.cells] : []));
    if (headers.length === 0) return;
    for (const textNode of listSubstitutableTexts(scenario)) {
      const names = listStepValues(textNode.text, ['placeholder']).map(({ text }) => text.slice(1, -1));
      for (const name of new Set(names.filter((candidate) => COLUMN_NAME_PATTERN.test(candidate)))) {
        const columns = headers.find((cells) => !cells.includes(name));
        const isMarkup =
          textNode.text.includes(`</${name}>`) ||
          (textNode.isDocString && !headers.flat().some((column) => isWithinEditDistance(column, name, 1)));
        if (columns && !isMarkup)
          report({
            location: textNode,
            message: `<${name}> is not a column of the Examples.`,
            hint: formatSuggestion(name, columns),
          });
      }
    }
  },
};
