import { stripQuotedValues, truncateExcerpt } from '../analysis/step-text.ts';
import { formatScenarioExample, type LintRule } from './rule.ts';

const GENERIC_OUTCOME_PATTERN =
  /^(it|everything|this|all|things|the (system|app|application|feature|result|output|response)) (should |will |still )?(works?|succeeds?|(is|be|looks?) (ok|okay|fine|correct|good|right|successful))( fine| well)?\.?$/i;
const VAGUE_QUALIFIER_PATTERN =
  /\bas (expected|intended)\b|\b((works?|working|behaves?|functions?|handled|handles( \w+){1,3}) (correctly|properly|appropriately|gracefully))\.?$/i;

export const vagueOutcomeRule: LintRule = {
  id: 'vague-outcome',
  level: 'warn',
  reason: 'An outcome such as "it works" or "as expected" is met by any code at all.',
  advice: 'Say what someone would see: a value, a message or a state.',
  examples: {
    failing: formatScenarioExample('A first vote', 'When Alice votes for "cats"\nThen it works'),
    passing: formatScenarioExample('A first vote', 'When Alice votes for "cats"\nThen "cats" has 1 vote'),
  },
  checkScenario({ scenario }, report) {
    for (const step of scenario.steps) {
      if (step.phase !== 'then' || step.text.length > 120 || step.table || step.docString) continue;
      if (
        !GENERIC_OUTCOME_PATTERN.test(step.text) &&
        !(VAGUE_QUALIFIER_PATTERN.test(step.text) && VAGUE_QUALIFIER_PATTERN.test(stripQuotedValues(step.text)))
      )
        continue;
      report({ location: step, message: `"${truncateExcerpt(step.text)}" does not say what happens.` });
    }
  },
};
