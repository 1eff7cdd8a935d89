import { replaceStepValues, type StepValueKind } from '../parser/step-values.ts';

/** Marks the position of a value in a template, which is the text of a step with its values removed. */
export const VALUE_MARKER = '\uE000';

export interface ParsedStepText {
  template: string;
  values: string[];
}

function extractValues(text: string, kinds: readonly StepValueKind[]): ParsedStepText {
  const values: string[] = [];
  const template = replaceStepValues(
    text,
    ({ content }) => {
      values.push(content);
      return VALUE_MARKER;
    },
    kinds,
  );
  return { template: template.replace(/\s+/g, ' ').replace(/[\s.。]+$/, ''), values };
}

/** Splits `text` into a template and its quoted values. */
export const extractQuotedValues = (text: string): ParsedStepText => extractValues(text, ['string', 'quotation']);

/** Splits `text` into a template and its quoted values, numbers and dates. */
export const extractAllValues = (text: string): ParsedStepText =>
  extractValues(text, ['string', 'quotation', 'number']);

export function fillStepTemplate(template: string, values: readonly string[]): string {
  let index = 0;
  return template.replaceAll(VALUE_MARKER, () => values[index++] ?? '');
}

const TRUTH_PREFIX = /^it(?: i|')s (?:(not )?(?:true|the case)|(false|untrue)) that /;
const TRUTH_SUFFIX = /(?:\s*(?::|=|->|→)\s*|\s+is\s+)(?:(yes|true)|(no|false))$/;
const NEGATION_REPLACEMENTS: [RegExp, string][] = [
  [/\bcan(?:not|'t)/g, 'can not'],
  [/\bwon't/g, 'will not'],
  [/n't\b/g, ' not'],
  [/\bno longer\b|\bfails? to\b/g, 'not'],
  [/\b(?:ne |n')(?=.*\b(?:pas|jamais)\b)/g, ''],
  [/不|没有?/g, ' not '],
];
const NEGATION_WORDS = new Set(
  'not never no nicht kein keine keinen pas jamais non não niet geen inte ikke nie не không'.split(' '),
);
// Ignored in comparisons, because negating a sentence can add or remove them: "has a vote", "does not have any vote".
const AUXILIARY_WORDS = new Set(
  'a an the any do does did is are was were be should shall must will ein eine einen een un une'.split(' '),
);

const stemWord = (word: string): string =>
  /^ha(s|d)$/.test(word) ? 'hav' : word.replace(/ie[sd]$/, 'y').replace(/(?<=..)(e[sd]?|(?<!s)s)$/, '');

export interface Polarity {
  /** Equal for a sentence and its negation, such as "is open" and "is not open". */
  key: string;
  isAffirmative: boolean;
}

export function computePolarity(template: string): Polarity {
  const normalized = template.toLowerCase().replaceAll('’', "'").replace(/[*_]/g, '');
  const [prefixMatch, suffixMatch] = [TRUTH_PREFIX.exec(normalized), TRUTH_SUFFIX.exec(normalized)];
  const statement = NEGATION_REPLACEMENTS.reduce(
    (text, [pattern, replacement]) => text.replace(pattern, replacement),
    normalized.replace(TRUTH_PREFIX, '').replace(TRUTH_SUFFIX, ''),
  );
  const words = statement.match(/\uE000|\p{Script=Han}|[^\s\uE000\p{Script=Han},;:!]+/gu) ?? [];
  const negationCount =
    words.filter((word) => NEGATION_WORDS.has(word)).length +
    (prefixMatch?.[1] || prefixMatch?.[2] ? 1 : 0) +
    (suffixMatch?.[2] ? 1 : 0);
  const contentWords = words.filter((word) => !NEGATION_WORDS.has(word) && !AUXILIARY_WORDS.has(word));
  return { key: contentWords.map(stemWord).join(' '), isAffirmative: negationCount % 2 === 0 };
}

const STOP_WORDS = new Set([
  ...AUXILIARY_WORDS,
  ...NEGATION_WORDS,
  ...'i of to for with in on at as by and or has have had it its my their that from than'.split(' '),
]);

const NUMBER_LABEL = /^(aged?|number|status|code|level|version|port|page|size)$/;

/** Derives a name for each of `values` from the adjacent words: "items" in `3 items`, "total" in `the total is 15`. */
export function deriveValueNames({ template, values }: ParsedStepText): string[] {
  const wordsBySegment = template
    .split(VALUE_MARKER)
    .map((segment) => segment.toLowerCase().match(/[\p{L}\p{M}][\p{L}\p{M}\p{N}_-]*/gu) ?? []);
  const isName = (word: string): boolean => !STOP_WORDS.has(word);
  return values.map((value, index) => {
    const [wordsBefore = [], wordsAfter = []] = [wordsBySegment[index], wordsBySegment[index + 1]];
    const countedNoun =
      /^-?\d/.test(value) && !NUMBER_LABEL.test(wordsBefore.at(-1) ?? '')
        ? wordsAfter.slice(0, 1).find(isName)
        : undefined;
    return countedNoun ?? wordsBefore.findLast(isName) ?? 'subject';
  });
}
