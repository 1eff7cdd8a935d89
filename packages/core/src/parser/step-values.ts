// The tokenizer for the values in a step's text. Mutation, inference, step suggestions and the linter all use it.

import { memoize } from '../model/collections.ts';

/**
 * A `string` is in the straight quotes that Cucumber's {string} accepts, and a `quotation` is in backticks or typographic
 * quotes. A `number` is an integer, a decimal, a number with thousands separators, a dotted version or an ISO date.
 */
export type StepValueKind = 'string' | 'quotation' | 'number' | 'placeholder';

export interface StepValue {
  kind: StepValueKind;
  /** The token as written, including the quotes of a string. */
  text: string;
  /** The offset of `text` in the step's text. */
  start: number;
  /** `text` without the quotes of a string. Escape sequences are not decoded. */
  content: string;
  /** The offset of `content` in the step's text. */
  contentStart: number;
  /** Set for a number that starts a longer word, as in `10kg`, `2FA` or `3-day`. */
  hasSuffix: boolean;
}

// Digits, and Latin, Greek and Cyrillic letters. Scripts without spaces between words are omitted, so that a value can
// follow them directly. These are ranges because a Unicode property class takes a millisecond to compile.
const WORD_CHARACTER = String.raw`[\w\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u024f\u0370-\u052f\u1e00-\u1fff]`;
const SUFFIX_PATTERN = new RegExp(`${WORD_CHARACTER}|-`);

const PATTERN_SOURCES: Record<StepValueKind, string> = {
  string: [
    // As in Cucumber's {string}, a backslash escapes a double quote, unless the string would then be unterminated.
    String.raw`(?<!\\)"[^"\\]*(?:\\.[^"\\]*)*"`,
    '"[^"]*"',
    `(?<!${WORD_CHARACTER})'[^']*'(?!${WORD_CHARACTER})`,
  ].join('|'),
  quotation: '`[^`]*`|“[^“”]*”|«[^«»]*»|「[^「」]*」',
  number: String.raw`(?<!${WORD_CHARACTER}|[.-])(?:\d{4}-\d\d-\d\d(?!\d)|-?\d+(?:,\d{3}(?!\d))*(?:\.\d+)*)`,
  placeholder: '<[^<>]+>',
};

const ALL_KINDS: readonly StepValueKind[] = ['string', 'quotation', 'number', 'placeholder'];

/** The kinds that a step definition usually receives as arguments. A quotation is usually literal text of its pattern. */
export const ARGUMENT_KINDS: readonly StepValueKind[] = ['string', 'number', 'placeholder'];

const getPattern = memoize(
  (kindList: string) =>
    new RegExp((kindList.split(',') as StepValueKind[]).map((kind) => PATTERN_SOURCES[kind]).join('|'), 'g'),
);

function createStepValue(stepText: string, text: string, start: number): StepValue {
  if (!/^["'`“«「]/.test(text)) {
    const kind = text.startsWith('<') ? 'placeholder' : 'number';
    const hasSuffix = kind === 'number' && SUFFIX_PATTERN.test(stepText.charAt(start + text.length));
    return { kind, text, start, content: text, contentStart: start, hasSuffix };
  }
  // French typography puts a space inside each guillemet.
  const content = text.startsWith('«') ? text.slice(1, -1).trim() : text.slice(1, -1);
  const kind = /^["']/.test(text) ? 'string' : 'quotation';
  return { kind, text, start, content, contentStart: start + text.indexOf(content, 1), hasSuffix: false };
}

/**
 * Lists the values in `stepText` from left to right. Values do not nest: a number inside a string is part of the string.
 * A kind that is not in `kinds` is plain text, so values inside it are listed.
 */
export const listStepValues = (stepText: string, kinds = ALL_KINDS): StepValue[] =>
  Array.from(stepText.matchAll(getPattern(kinds.join())), (match) => createStepValue(stepText, match[0], match.index));

/** Replaces each value that `listStepValues` finds in `stepText` with the result of `getReplacement`. */
export const replaceStepValues = (
  stepText: string,
  getReplacement: (value: StepValue) => string,
  kinds = ALL_KINDS,
): string =>
  stepText.replace(getPattern(kinds.join()), (text, start: number) =>
    getReplacement(createStepValue(stepText, text, start)),
  );
