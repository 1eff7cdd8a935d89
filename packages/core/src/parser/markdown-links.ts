// markdown-it gives no column for a link, so this file finds links with regular expressions in the parsed blocks.
import { memoizeWeak } from '../model/collections.ts';
import { collapseWhitespace, getLine, isBlank, type Source, type Span } from '../model/source.ts';
import { parseBlocks } from './markdown-blocks.ts';

export const LINK_DEFINITION_PATTERN = /^ {0,3}\[([^\]]+)\]:\s/;

const CODE_SPAN_PATTERN = /(`+)[^`]{1,2000}\1/g;
const LINK_TARGET_PATTERN =
  /\]\(\s*(?:<([^<>]+)>|((?:[^\s()]|\([^\s()]*\)){1,2000}))|^ {0,3}\[[^\]^][^\]]*\]:\s+(?:<([^<>]+)>|(\S+))|\b(?:src|href)=(?:["']([^"']+)["']|([^\s"'>]+))|\bsrcset=["']([^\s"',]+)/dg;
const LINK_LABEL_PATTERN = /(?<!\\)\[([^[\]]{1,200})\](?!\()/g;

/** A substring of the line at `lineIndex`, from `startOffset` to `endOffset` (exclusive). */
export interface TextOccurrence {
  lineIndex: number;
  startOffset: number;
  endOffset: number;
  text: string;
}

export interface LinkDefinition {
  /** The label, normalized by `normalizeLabel`. A footnote label starts with `^`. */
  key: string;
  span: Span;
  /** The text after the label, with whitespace collapsed. */
  content: string;
}

export const normalizeLabel = (label: string): string => collapseWhitespace(label).toLowerCase();

/** Returns the lines of `source` outside fences and comments, keyed by index, with code spans masked. */
const getProseLines = memoizeWeak((source: Source) => {
  const lines = new Map<number, string>();
  for (const { kind, start, end } of parseBlocks(source, [])) {
    for (let index = start; index < end && kind === 'text'; index++)
      lines.set(
        index,
        getLine(source, index).replace(CODE_SPAN_PATTERN, (code) => 'x'.repeat(code.length)),
      );
  }
  return lines;
});

/** Finds the targets of links, images and link definitions. */
export function findLinkTargets(source: Source): TextOccurrence[] {
  if (!/\][(:]|(src|srcset|href)=/.test(source.text)) return [];
  return [...getProseLines(source)].flatMap(([lineIndex, line]) =>
    Array.from(line.matchAll(LINK_TARGET_PATTERN), ({ indices }) => {
      const [startOffset = 0, endOffset = 0] = indices?.slice(1).find(Boolean) ?? [];
      return { lineIndex, startOffset, endOffset, text: getLine(source, lineIndex).slice(startOffset, endOffset) };
    }),
  );
}

/** Finds text in square brackets, which may be the label of a link or a footnote. */
export function findLinkLabels(source: Source): TextOccurrence[] {
  return [...getProseLines(source)].flatMap(([lineIndex, line]) =>
    [...line.matchAll(LINK_LABEL_PATTERN)].flatMap(({ index: matchOffset, 0: matchText }) => {
      const [startOffset, endOffset] = [matchOffset + 1, matchOffset + matchText.length - 1];
      // In `[text][label]`, the first bracket pair is link text, not a label.
      const isText = line[matchOffset + 1] !== '^' && /^\[[^\]^]/.test(line.slice(endOffset + 1, endOffset + 3));
      return isText
        ? []
        : { lineIndex, startOffset, endOffset, text: getLine(source, lineIndex).slice(startOffset, endOffset) };
    }),
  );
}

export function findLinkDefinitions(source: Source): LinkDefinition[] {
  if (!source.text.includes(']:')) return [];
  const lines = getProseLines(source);
  return [...lines.keys()].flatMap((start) => {
    const [prefix, label] = LINK_DEFINITION_PATTERN.exec(getLine(source, start)) ?? [];
    if (prefix === undefined || label === undefined) return [];
    let end = start + 1;
    // A footnote extends over continuation lines and indented paragraphs.
    for (let nextIndex = end; label.startsWith('^') && nextIndex < source.lines.length; nextIndex++) {
      const line = getLine(source, nextIndex);
      if (isBlank(line)) continue;
      if (!lines.has(nextIndex) || LINK_DEFINITION_PATTERN.test(line) || (nextIndex > end && !/^( {2}|\t)/.test(line)))
        break;
      end = nextIndex + 1;
    }
    const content = collapseWhitespace(source.lines.slice(start, end).join(' ').slice(prefix.length));
    return { key: normalizeLabel(label), span: { start, end }, content };
  });
}
