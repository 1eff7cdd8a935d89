import type { StateBlock, Token } from 'markdown-it';
import { memoize } from '../model/collections.ts';
import { createError, type Diagnostic } from '../model/diagnostic.ts';
import { loadMarkdownLibrary } from '../model/libraries.cjs';
import { BOM, getLine, getLineLocation, isBlank, type Source, type Span, trimSpan } from '../model/source.ts';

export interface Heading extends Span {
  kind: 'heading';
  level: number;
  text: string;
}

export interface Fence extends Span {
  kind: 'fence';
  /** The info string, in lower case. */
  info: string;
  marker: string;
  /** Whether the fence is inside a list or a block quote. */
  isNested: boolean;
  content: Span;
}

/** The kind `text` covers all other blocks: paragraphs, lists, tables and block quotes. */
export interface PlainBlock extends Span {
  kind: 'text' | 'comment' | 'separator';
}

export type Block = Heading | Fence | PlainBlock;

// Parses HTML comments only. Other HTML stays text, so a stray <br> or <placeholder> cannot hide the next heading.
function parseCommentBlock(state: StateBlock, start: number, end: number, silent: boolean): boolean {
  const startOffset = (state.bMarks[start] ?? 0) + (state.tShift[start] ?? 0);
  if (!state.src.startsWith('<!--', startOffset)) return false;
  if (silent) return true;
  const closeOffset = state.src.indexOf('-->', startOffset);
  let lastLine = start;
  while (lastLine < end - 1 && (closeOffset < 0 || (state.eMarks[lastLine] ?? 0) < closeOffset)) lastLine++;
  state.line = lastLine + 1;
  state.push('comment', '', 0).map = [start, state.line];
  return true;
}

/** The nesting limit. markdown-it skips whatever follows a block that is nested deeper. A list uses two levels. */
const MAX_NESTING_DEPTH = 100;

const getParser = memoize((parsesContainers: boolean) => {
  // Setext headings are disabled because real specs put `---` directly under a line of text.
  const parser = new (loadMarkdownLibrary())('zero', { maxNesting: MAX_NESTING_DEPTH }).enable([
    'code',
    'fence',
    'hr',
    'heading',
    ...(parsesContainers ? ['list', 'blockquote'] : []),
  ]);
  parser.block.ruler.before('heading', 'comment', parseCommentBlock, { alt: ['paragraph', 'blockquote'] });
  return parser;
});

// Matches an intended heading that Markdown does not parse as one: `###Requirement`, or hashes and a no-break space.
const UNSPACED_HEADING_PATTERN = /^(#{2,6})(?:[\u00a0\u3000]|(?=[A-Za-z\u00c0-\uffff]))/gm;

// Parsing lists and block quotes is slow, so it is enabled only if one may contain a fence, comment, heading or
// thematic break.
const NESTED_BLOCK_PATTERN = /^[-+*>\d.) \t]{0,60}[> \t](?:```|~~~|<!--|#|---|\*\*\*|___)/m;

function tokenizeMarkdown(source: Source): Token[] {
  const tokens: Token[] = [];
  const isNormalized = !source.text.includes('\r') && !source.text.startsWith(BOM);
  const text = isNormalized ? source.text : source.lines.join('\n');
  const parser = getParser(NESTED_BLOCK_PATTERN.test(text));
  parser.block.parse(text.replace(UNSPACED_HEADING_PATTERN, '$1 '), parser, {}, tokens);
  return tokens;
}

export function isClosingFence(line: string, marker: string): boolean {
  const text = line.replace(/^[\s>]+/, '').trimEnd();
  return text.startsWith(marker) && text === marker.charAt(0).repeat(text.length);
}

function toFence(source: Source, token: Token, start: number, end: number, diagnostics: Diagnostic[]): Fence {
  const marker = token.markup;
  const isClosed = end - start > 1 && isClosingFence(getLine(source, end - 1), marker);
  const content = { start: start + 1, end: isClosed ? end - 1 : end };
  const isNested = token.level > 0;
  // A fence with no closing line ends at the next fence's closing line, which hides the headings in between.
  const containsHeadings =
    token.content.includes(`\n${marker}`) && /^#{2,6}\s*(Requirement|Scenario)/m.test(token.content);
  if (!isNested && (!isClosed || containsHeadings)) {
    const message = 'This fence is never closed, so the text after it is parsed as its content.';
    diagnostics.push(
      createError('unclosed-fence', message, getLineLocation(source, start), `End it with a line of ${marker}`),
    );
  }
  return { kind: 'fence', start, end, info: token.info.trim().toLowerCase(), marker, isNested, content };
}

/**
 * Parses `source` into ordered, non-overlapping blocks. A list is split around the fences and comments that it
 * contains.
 */
export function parseBlocks(source: Source, diagnostics: Diagnostic[]): Block[] {
  const blocks: Block[] = [];
  let pendingText: Span = { start: 0, end: 0 };
  const flushText = (endIndex: number): void => {
    const { start, end } = trimSpan(source, { start: pendingText.start, end: Math.min(endIndex, pendingText.end) });
    if (start < end) blocks.push({ kind: 'text', start, end });
  };
  const addBlock = (block: Block): void => {
    flushText(block.start);
    blocks.push(block);
    pendingText.start = block.end;
  };
  const tokens = tokenizeMarkdown(source);
  const tooDeepToken = tokens.find(
    (token) => token.level >= MAX_NESTING_DEPTH - 1 && /^(list_item|blockquote)_open$/.test(token.type),
  );
  if (tooDeepToken?.map)
    diagnostics.push(
      createError(
        'too-deep',
        'Lists or quotes are nested too deeply here to be parsed.',
        getLineLocation(source, tooDeepToken.map[0]),
        'Use fewer than 50 levels.',
      ),
    );
  tokens.forEach((token, index) => {
    if (!token.map) return;
    const [start, end] = token.map;
    if (token.type === 'fence') {
      addBlock(toFence(source, token, start, end, diagnostics));
    } else if (token.type === 'comment') {
      const [, trailingText] = getLine(source, end - 1).split('-->');
      // A comment with no `-->` ends at the next comment's `-->`, which hides everything in between.
      const [, commentText = '', ...laterComments] = source.lines.slice(start, end).join('\n').split('<!--');
      const containsBlocks = laterComments.length > 0 && /^\s*(#{2,6} |```|[-*+] \[ \])/m.test(commentText);
      if ((trailingText === undefined || containsBlocks) && token.level === 0) {
        const message = 'This comment is never closed, so the text after it is parsed as its content.';
        diagnostics.push(createError('unclosed-comment', message, getLineLocation(source, start), 'End it with -->'));
      }
      addBlock({ kind: end - start > 1 || isBlank(trailingText ?? '') ? 'comment' : 'text', start, end });
    } else if (token.type === 'heading_open' && (token.level === 0 || /^ {0,3}#/.test(getLine(source, start)))) {
      addBlock({ kind: 'heading', start, end, level: token.markup.length, text: tokens[index + 1]?.content ?? '' });
    } else if (token.level > 0) {
      return;
    } else if (token.type === 'hr') {
      addBlock({ kind: 'separator', start, end });
    } else {
      flushText(start);
      pendingText = { start, end };
    }
  });
  flushText(source.lines.length);
  return blocks;
}

export const isGherkinFence = (block: Block): block is Fence =>
  block.kind === 'fence' && /^(gherkin|feature|cucumber)\b/.test(block.info);

export const isCaseFence = (block: Block): block is Fence =>
  block.kind === 'fence' && /^ya?ml\s+case\b/.test(block.info);

export const isRunnableFence = (block: Block): block is Fence => isGherkinFence(block) || isCaseFence(block);
