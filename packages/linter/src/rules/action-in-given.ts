import { truncateExcerpt } from '../analysis/step-text.ts';
import { formatScenarioExample, type LintRule } from './rule.ts';

const ACTOR_PATTERN =
  /(?:I|[Ww]e|[Ss]?[Hh]e|[Tt]hey|"[^"]+"|[A-Z][a-z]+|(?:[Tt]he|[Aa]n?) (?:user|customer|visitor|admin|administrator|client|operator|participant|voter))/;
const ACTION_VERB_PATTERN =
  /(?:click|tap|press|submit|enter|type|select|send|post|upload|delete|vote|pay|buy|log|sign|navigate|cancel)(?:s|es)?/;
const ACTION_STEP_PATTERN = new RegExp(
  `^${ACTOR_PATTERN.source} ${ACTION_VERB_PATTERN.source}(?: (?!(?:is|are|has|have|was|were|exists?|with)\\b)|$)`,
);

export const actionInGivenRule: LintRule = {
  id: 'action-in-given',
  level: 'warn',
  reason: 'A Given describes state. An action there obscures the action under test.',
  advice: 'Make it the When, or say the state that it leaves: "Alice has voted".',
  examples: {
    failing: formatScenarioExample(
      'A second vote',
      'Given Alice votes for "cats"\nWhen Alice votes for "dogs"\nThen "cats" has 1 vote',
    ),
    passing: formatScenarioExample(
      'A second vote',
      'Given Alice has voted for "cats"\nWhen Alice votes for "dogs"\nThen "cats" has 1 vote',
    ),
  },
  checkScenario({ scenario }, report) {
    for (const step of scenario.steps) {
      if (step.phase !== 'given' || step.role === 'any') break;
      if (
        ACTION_STEP_PATTERN.test(step.text) &&
        !/^(The|An?|No|Each|Every) (?!user|customer|visitor|admin|client|operator|participant|voter)/.test(step.text)
      ) {
        report({ location: step, message: `"${truncateExcerpt(step.text)}" is an action, in a Given.` });
      }
    }
  },
};
