// Computes the semantic key of Markdown: a string that is equal for two texts that differ only in formatting. Lock files
// and tests.yaml store digests of these keys, so their format must not change.

import type { Token } from 'markdown-it';
import { memoizeWeak, once } from '../model/collections.ts';
import { loadMarkdownLibrary } from '../model/libraries.cjs';
import { collapseWhitespace, getSpanText, type Source, stripHtmlComments } from '../model/source.ts';
import { getCodeKey } from './code-key.ts';
import { findLinkDefinitions, normalizeLabel } from './markdown-links.ts';
import { splitTableRow } from './markdown-table.ts';

export interface MarkdownKeyOptions {
  /** The document that contains the text. Reference links and footnotes resolve to its definitions. */
  source?: Source;
  /**
   * Set to compare a delta's text with its merged copy. Ignores what the merge rewrites: the directory of a relative
   * link target, and the numeric suffix of a label.
   */
  ignoresMergeRewrites?: boolean;
}

/** markdown-it's `env`, with the fields that this file adds. */
type Environment = {
  references: Record<string, { href: string; title: string }>;
  footnotes?: ReadonlyMap<string, string>;
  ignoresMergeRewrites?: boolean;
};

const getParser = once(() => {
  const parser = new (loadMarkdownLibrary())({ html: true });
  parser.validateLink = () => true;
  return parser;
});

const getDefinitions = memoizeWeak((source: Source): Environment => {
  const [environment, footnotes] = [{ references: {} }, new Map<string, string>()];
  for (const { key, span, content } of findLinkDefinitions(source)) {
    if (key.startsWith('^')) footnotes.getOrInsert(key, content);
    else getParser().block.parse(getSpanText(source, span), getParser(), environment, []);
  }
  return { ...environment, footnotes };
});

function createEnvironment({ source, ignoresMergeRewrites }: MarkdownKeyOptions): Environment {
  const definitions = source && !ignoresMergeRewrites ? getDefinitions(source) : undefined;
  // The parser adds the text's own definitions to `references`, so the shared ones are its prototype.
  const references = Object.create(definitions?.references ?? null);
  return { references, footnotes: definitions?.footnotes, ignoresMergeRewrites };
}

/** Delimits a structural element with NUL, which a key never contains as text. */
const formatElement = (...fields: unknown[]): string => `\0${fields.join('\0')}\0`;

/** Encodes `text` so that collapsing the whitespace of the enclosing key does not alter it. */
const encodeVerbatim = (text: string): string => JSON.stringify(text).replace(/\s/g, encodeURIComponent);

function normalizeTarget(target: string, { ignoresMergeRewrites }: Environment): string {
  const [, path, suffix] = /^(?![a-z][\w+.-]*:|[/#?])([^#?]+)(.*)$/is.exec(target) ?? [];
  if (path === undefined) return target;
  if (ignoresMergeRewrites) return `${path.split('/').findLast(Boolean)}${suffix}`;
  // Archiving a change rewrites the links to its files.
  return target.replace(/(?<=(?:^|\/)changes\/)(?:archive\/)?(?:\d{4}-\d\d-\d\d-)?/, '');
}

function normalizeLabels(key: string, { footnotes, ignoresMergeRewrites }: Environment): string {
  if (!key.includes('[')) return key;
  if (ignoresMergeRewrites)
    return key.replace(/(\[\^[^[\]]*?|\]\[[^[\]]*?)(?:-\d+)+\]/g, '$1]').replace(/\[([^[\]]+)\]\[\1?\]/g, '[$1]');
  return key.replace(/\[(\^[^[\]]+)\]/g, (reference, label: string) => {
    const content = footnotes?.get(normalizeLabel(label));
    return content === undefined ? reference : formatElement('footnote', getInlineKey(content));
  });
}

function serializeInlineToken(token: Token, environment: Environment): string {
  const { type, content } = token;
  if (type === 'text' || type === 'text_special') return content;
  if (type === 'softbreak' || type === 'hardbreak') return ' ';
  if (type === 'html_inline') return stripHtmlComments(content);
  if (type === 'code_inline') return formatElement('code', encodeVerbatim(content));
  if (type !== 'link_open' && type !== 'image') return formatElement(type);
  const target = normalizeTarget(String(token.attrGet('href') ?? token.attrGet('src')), environment);
  return formatElement(type, target, token.attrGet('title'), serializeInline(content, environment));
}

const INLINE_SYNTAX_PATTERN = /[\\`*_~[<&]/;

function serializeInline(text: string, environment: Environment): string {
  if (!INLINE_SYNTAX_PATTERN.test(text)) return text;
  const tokens: Token[] = [];
  // The indentation of a continuation line would otherwise be part of a code span that is wrapped.
  getParser().inline.parse(text.replace(/\n[ \t]+/g, '\n'), getParser(), environment, tokens);
  return normalizeLabels(tokens.map((token) => serializeInlineToken(token, environment)).join(''), environment);
}

function serializeFence({ info, content }: Token): string {
  const language = /^[\w-]*/.exec(info.trim())?.[0].toLowerCase() ?? '';
  const key = /^(markdown|mdx?)$/.test(language)
    ? // In an example of Markdown, a comment is content.
      getMarkdownKeyWithComments(content)
    : getCodeKey(content, language);
  return formatElement('fence', info.trim(), encodeVerbatim(key));
}

function serializeBlocks(text: string, environment: Environment): string[] {
  const tokens: Token[] = [];
  getParser().block.parse(text, getParser(), environment, tokens);
  const getLines = once(() => text.split('\n'));
  /** For each open list: the number of its next item, or `undefined` for a bullet list. */
  const itemNumbers: (number | undefined)[] = [];
  let columnCount = 0;
  return tokens.map((token): string => {
    switch (token.type) {
      case 'inline':
        // A formatter writes a task's checkbox in lower case.
        return serializeInline(token.content.replace(/^\[X\] /, '[x] '), environment);
      case 'fence':
      case 'code_block':
        return serializeFence(token);
      case 'html_block':
        return stripHtmlComments(token.content);
      case 'bullet_list_open':
      case 'ordered_list_open':
        itemNumbers.push(token.tag === 'ol' ? Number(token.attrGet('start') ?? 1) : undefined);
        return '';
      case 'bullet_list_close':
      case 'ordered_list_close':
        itemNumbers.pop();
        return '';
      case 'list_item_open': {
        const itemNumber = itemNumbers.pop();
        itemNumbers.push(itemNumber === undefined ? undefined : itemNumber + 1);
        return formatElement('li', itemNumber);
      }
      case 'table_open':
        columnCount = 0;
        return '';
      case 'th_open':
        columnCount++;
        return '';
      case 'tr_open': {
        // markdown-it discards the cells that exceed the header's column count.
        const line = columnCount > 0 && token.map ? (getLines()[token.map[0]] ?? '') : '';
        const excessCells = splitTableRow(line.replace(/^[\s>]+/, '')).slice(columnCount);
        return formatElement('tr', serializeInline(excessCells.filter(Boolean).join('|'), environment));
      }
      default:
        return /^(paragraph|hr|reference)/.test(token.type) ? '' : formatElement(token.tag, token.nesting);
    }
  });
}

/** Matches a space next to a character of a script in which a formatter may wrap a line between any two characters. */
const CJK_SPACE_PATTERN =
  / (?=[\u3000-\u30ff\u3400-\u9fff\uff00-\uffef])|(?<=[\u3000-\u30ff\u3400-\u9fff\uff00-\uffef]) /g;

const normalizeSpaces = (key: string): string => collapseWhitespace(key).replace(CJK_SPACE_PATTERN, '');

/** Returns the semantic key of one line of Markdown, such as a title or a step. */
export const getInlineKey = (text: string): string => normalizeSpaces(serializeInline(text, createEnvironment({})));

/** Returns the semantic key of the Markdown blocks in `text`, whose line endings must be LF. Comments are ignored. */
export function getMarkdownKey(text: string, options: MarkdownKeyOptions = {}): string {
  const environment = createEnvironment(options);
  const blocks = serializeBlocks(text.replaceAll('\0', '\uFFFD'), environment);
  const definitions = Object.entries(environment.references).map(([label, { href, title }]) =>
    formatElement('definition', label, normalizeTarget(href, environment), title),
  );
  return normalizeSpaces([...blocks, ...definitions].join(' '));
}

/** Like `getMarkdownKey`, but an edit to a comment in `text` changes the key. */
export const getMarkdownKeyWithComments = (text: string): string =>
  getMarkdownKey(text) + (text.match(/<!--.*?-->/gs) ?? []).map(collapseWhitespace).join('');

/** Returns the semantic key of a whole file, which may start with YAML front matter. */
export const getDocumentKey = ({ lines }: Source): string =>
  getMarkdownKey(`${lines.join('\n')}\n`.replace(/^---\n([\w-]+:.*?\n)---\n/s, '~~~~yaml\n$1~~~~\n'));
