import { listEffectiveTags } from '@specsource/core/model/spec-model';
import * as z from 'zod/mini';
import { stripQuotedValues } from '../analysis/step-text.ts';
import { formatScenarioExample, type LintRule } from './rule.ts';

interface UiVocabularyOptions {
  words: Record<string, string> | string[];
  tags: string[];
}

const DEFAULT_BANNED_WORDS = ['click', 'button', 'input field', 'browser', 'page'];

function containsWord(text: string, word: string): boolean {
  const escapedWord = word.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
  return new RegExp(`(?<![\\p{L}\\p{N}])${escapedWord}(s|es|ed|ing)?(?![\\p{L}\\p{N}])`, 'iu').test(text);
}

export const uiVocabularyRule: LintRule<UiVocabularyOptions> = {
  id: 'ui-vocabulary',
  level: 'warn',
  reason: 'A business rule that refers to clicks and pages breaks whenever the user interface changes.',
  advice: 'Say what the person does, and leave the how to the page objects.',
  options: {
    description:
      '`words`: more banned words, as a list or each with its replacement. `tags`: where the rule applies (default `["@business"]`; `[]` for everywhere).',
    schema: () =>
      z.strictObject({
        words: z._default(
          z.union(
            [z.record(z.string(), z.string()), z.array(z.string())],
            'must be a list of words, or a mapping from words to their replacements',
          ),
          [],
        ),
        tags: z._default(z.array(z.string()), ['@business']),
      }),
  },
  examples: {
    failing: formatScenarioExample(
      'A first vote',
      '@business\nWhen Alice clicks the "cats" button\nThen "cats" has 1 vote',
    ),
    passing: formatScenarioExample('A first vote', '@business\nWhen Alice votes for "cats"\nThen "cats" has 1 vote'),
  },
  checkScenario(scenarioRef, report, { words, tags }) {
    if (
      tags.length > 0 &&
      !listEffectiveTags(scenarioRef).some(({ name }) => tags.includes(name) || tags.includes(name.slice(1)))
    )
      return;
    const replacements = new Map(Array.isArray(words) ? words.map((word) => [word, '']) : Object.entries(words));
    for (const step of scenarioRef.scenario.steps) {
      const matchedWords = [...new Set([...DEFAULT_BANNED_WORDS, ...replacements.keys()])].filter(
        (word) => word !== '' && containsWord(stripQuotedValues(step.text), word),
      );
      if (matchedWords.length === 0) continue;
      const hint = matchedWords
        .flatMap((word) => (replacements.get(word) ? `Say "${replacements.get(word)}" for "${word}".` : []))
        .join(' ');
      report({
        location: step,
        message: `This step says "${matchedWords.join('" and "')}", which is not the language of the business.`,
        hint: hint || undefined,
      });
    }
  },
};
