import { distance } from 'fastest-levenshtein';

/** Matches a code span, an escaped punctuation character, or a run of spaces. */
const CODE_OR_ESCAPE_PATTERN = /(?<!`)(`+)([^`]+)\1(?!`)|\\([!-/:-@[-_{-~])|[ \t]{2,}/g;
/** Matches a code span, or emphasis that is delimited by underscores. */
const CODE_OR_EMPHASIS_PATTERN =
  /`[^`]+`|(?<![^\s!-^`{-~])(_+)(?![\s_])((?:`[^`]+`|[^`]){1,300}?)(?<![\s_])\1(?![^\s!-^`{-~])/g;

const convertUnderscoreEmphasis = (text: string): string =>
  text.replace(CODE_OR_EMPHASIS_PATTERN, (match, underscores: string | undefined, content: string) => {
    const delimiter = underscores?.replaceAll('_', '*');
    return delimiter ? delimiter + convertUnderscoreEmphasis(content) + delimiter : match;
  });

/**
 * Normalizes `name` for comparison. Two names are equal if their normalized forms are equal. The result ignores what a
 * Markdown formatter rewrites in a heading: emphasis delimiters, escapes and repeated spaces. Unlike `getInlineKey`, it
 * is readable, because a lock file stores it.
 */
export function normalizeName(name: string): string {
  const text = name.normalize('NFC').replaceAll('\u00a0', ' ').trim();
  if (!/[\\_]|``|[ \t]{2}/.test(text)) return text;
  return convertUnderscoreEmphasis(
    text.replace(CODE_OR_ESCAPE_PATTERN, (_match, _backticks, code?: string, escapedCharacter?: string) =>
      code ? `\`${code}\`` : (escapedCharacter ?? ' '),
    ),
  );
}

/** Like `normalizeName`, but also ignores case and whitespace, so "Free shipping" equals "freeshipping". */
export const normalizeNameLoosely = (name: string): string =>
  normalizeName(name).normalize('NFKC').toLowerCase().replace(/\s+/g, '');

export function isWithinEditDistance(word: string, target: string, maxDistance: number): boolean {
  return (
    Math.abs(word.length - target.length) <= maxDistance &&
    distance(word.toLowerCase(), target.toLowerCase()) <= maxDistance
  );
}

const MAX_COMPARED_LENGTH = 300;
const MAX_CHOICE_COUNT = 4;

const toComparable = (text: string): string => text.slice(0, MAX_COMPARED_LENGTH).toLowerCase();

const rankByEditDistance = (name: string, candidates: Iterable<string>): { candidate: string; edits: number }[] =>
  [...new Set(candidates)]
    .map((candidate) => ({ candidate, edits: distance(toComparable(name), toComparable(candidate)) }))
    .sort((a, b) => a.edits - b.edits);

export const findClosestName = (name: string, candidates: Iterable<string>): string | undefined =>
  rankByEditDistance(name, candidates)[0]?.candidate;

/**
 * Returns the hint 'Did you mean "x"?' if one of `candidates` is similar to `name`, and otherwise a hint that lists the
 * closest `candidates`.
 */
export function formatSuggestion(name: string, candidates: Iterable<string>): string | undefined {
  const [comparableName, ranked] = [toComparable(name), rankByEditDistance(name, candidates)];
  const [closest] = ranked;
  if (!closest) return undefined;
  const comparableCandidate = toComparable(closest.candidate);
  if (
    closest.edits <= Math.ceil(Math.max(comparableName.length, comparableCandidate.length) / 2) ||
    comparableCandidate.includes(comparableName)
  )
    return `Did you mean "${closest.candidate}"?`;
  const overflowSuffix = ranked.length > MAX_CHOICE_COUNT ? ` and ${ranked.length - MAX_CHOICE_COUNT} more` : '';
  const choices = formatQuotedList(ranked.slice(0, MAX_CHOICE_COUNT).map(({ candidate }) => candidate));
  return `${ranked.length > 1 ? 'The choices are' : 'The only choice is'} ${choices}${overflowSuffix}.`;
}

export const formatCount = (count: number, noun: string, pluralNoun = `${noun}s`): string =>
  `${count} ${count === 1 ? noun : pluralNoun}`;

export const formatQuotedList = (names: readonly string[]): string => names.map((name) => `"${name}"`).join(', ');

/** Returns the first `limit` entries of `lines`, followed by a count of the omitted entries. */
export function truncateList(limit: number, lines: readonly string[]): string[] {
  return lines.length > limit ? [...lines.slice(0, limit), `… and ${lines.length - limit} more`] : [...lines];
}
