// Computes the semantic key of a code fence. Lock files and tests.yaml store digests of these keys, so their format must
// not change.

import type { ParserOptions } from '@babel/parser';
import { loadBabelLibrary, loadYamlLibrary } from '../model/libraries.cjs';
import { collapseWhitespace } from '../model/source.ts';

interface SyntaxNode {
  type?: string;
  name?: string;
  value?: unknown;
  computed?: boolean;
  operator?: string;
  left?: SyntaxNode;
  right?: SyntaxNode;
  expression?: SyntaxNode;
  types?: SyntaxNode[];
  typeAnnotation?: SyntaxNode;
  extra?: { raw?: string };
}

const POSITION_AND_STYLE_KEYS = new Set(['start', 'end', 'loc', 'extra', 'errors', 'comments', 'shorthand']);

/** Lists the operands of a chain of `operator`, so that `a && (b && c)` equals `a && b && c`. */
const listOperands = (node: SyntaxNode | undefined, operator: string | undefined): unknown[] =>
  node?.type === 'LogicalExpression' && node.operator === operator
    ? [...listOperands(node.left, operator), ...listOperands(node.right, operator)]
    : [node];

/** Merges adjacent text and `{" "}` in the `children` of a JSX element, and applies JSX's whitespace rules. */
function mergeJsxText(children: readonly SyntaxNode[]): (SyntaxNode | string)[] {
  const merged: (SyntaxNode | string)[] = [];
  for (const child of children) {
    const text = child.type === 'JSXText' ? String(child.value).replace(/^\s*\n\s*|\s*\n\s*$/g, '') : undefined;
    if (text === undefined && child.expression?.value !== ' ') merged.push(child);
    else merged.push(`${typeof merged.at(-1) === 'string' ? merged.pop() : ''}${text ?? ' '}`.replace(/\s+/g, ' '));
  }
  return merged.filter((child) => child !== '');
}

/** A `JSON.stringify` replacer that omits what a formatter may change in a Babel syntax tree. */
function replaceSyntaxValue(this: SyntaxNode, key: string, value: unknown): unknown {
  const node = value as SyntaxNode | null;
  if (POSITION_AND_STYLE_KEYS.has(key)) return undefined;
  if (typeof value === 'bigint') return String(value);
  if (key === 'flags') return [...String(value)].sort();
  if (key === 'children') return mergeJsxText(value as SyntaxNode[]);
  const isMemberName = key === 'key' ? !this.computed : key === 'id' && this.type === 'TSEnumMember';
  if (isMemberName && (node?.name ?? node?.value) !== undefined) return String(node?.name ?? node?.value);
  if (Array.isArray(value)) return value.filter((child: SyntaxNode | null) => child?.type !== 'EmptyStatement');
  if (node?.type === 'TSParenthesizedType') return replaceSyntaxValue.call(this, key, node.typeAnnotation);
  // A leading `|` gives a union of one type.
  if (node?.types?.length === 1) return replaceSyntaxValue.call(this, key, node.types[0]);
  if (node?.type === 'LogicalExpression') return [node.operator, ...listOperands(node, node.operator)];
  // Integers above 2^53, such as 64-bit ids, can differ in source text and have the same `value`.
  if (node?.type === 'NumericLiteral' && /^\d{16,}$/.test(node.extra?.raw ?? '')) return [node.type, node.extra?.raw];
  return value;
}

function getScriptKey(code: string, method: 'parse' | 'parseExpression', plugins: ParserOptions['plugins']): string {
  const tree = loadBabelLibrary()[method](code, {
    sourceType: 'module',
    attachComment: false,
    // A snippet may have a top-level `return`, or export an undeclared name.
    errorRecovery: true,
    plugins,
  });
  const comments = (tree.comments ?? []).map(({ value }) => collapseWhitespace(value));
  return JSON.stringify([tree, comments], replaceSyntaxValue);
}

function getYamlKey(code: string): string {
  const { isAlias, isCollection, isNode, isPair, isScalar, isSeq, parseAllDocuments } = loadYamlLibrary();
  const comments: string[] = [];
  const addComments = (node: { commentBefore?: string | null; comment?: string | null }): void => {
    comments.push(...`${node.commentBefore ?? ''}\n${node.comment ?? ''}`.split('\n').map(collapseWhitespace));
  };
  const serializeNode = (node: unknown): unknown => {
    if (isPair(node)) return [serializeNode(node.key), serializeNode(node.value)];
    if (isNode(node)) addComments(node);
    if (isAlias(node)) return ['alias', node.source];
    if (isCollection(node)) return [isSeq(node) ? 'seq' : 'map', node.anchor, node.tag, node.items.map(serializeNode)];
    // `source` distinguishes 1.10 from 1.1.
    return isScalar(node) ? [typeof node.value, node.anchor, node.tag, node.source] : null;
  };
  const documents = parseAllDocuments(code, { uniqueKeys: false }).map((document) => {
    if (document.errors[0]) throw document.errors[0];
    addComments(document);
    return serializeNode(document.contents);
  });
  // A formatter can attach a comment to a different node, so the order of comments is ignored.
  return documents.length > 0 ? JSON.stringify([documents, comments.filter(Boolean).sort()]) : code.trim();
}

const TOKEN_PATTERN = /"((?:[^"\\\n]|\\.)*)"|'((?:[^'\\\n]|\\.)*)'|[\p{L}\p{N}_.#%@$-]+|\S/gu;

/** For a language without a parser in this package: joins the tokens of `code`, with each string in double quotes. */
const joinTokens = (code: string): string =>
  Array.from(code.matchAll(TOKEN_PATTERN), ([token, doubleQuoted, singleQuoted]) =>
    (doubleQuoted ?? singleQuoted) === undefined ? token : `"${doubleQuoted ?? singleQuoted}"`,
  ).join(' ');

const getStylesheetKey = (code: string): string =>
  joinTokens(code)
    .replace(/ ;(?= \}|$)/g, '')
    .replace(/(?<= )(?:#[\da-f]{3,8}|-?\d*\.\d+)(?=[a-z%]*(?: |$))/gi, (literal) =>
      literal.startsWith('#') ? literal.toLowerCase() : String(Number(literal)),
    );

/**
 * The languages that Prettier formats in a fence. Each function is tried in order, and throws on a syntax error.
 * Prettier does not rewrite a fence that it cannot parse.
 */
const LANGUAGES: { namePattern: RegExp; keyFunctions: ((code: string) => string)[] }[] = [
  {
    namePattern: /^(javascript|[cm]?js|jsx|es6?|node|flow)$/,
    keyFunctions: [(code) => getScriptKey(code, 'parse', ['jsx', 'flow', 'decorators-legacy'])],
  },
  {
    namePattern: /^(typescript(react)?|[cm]?ts|tsx)$/,
    keyFunctions: [
      (code) => getScriptKey(code, 'parse', ['typescript', 'decorators-legacy']),
      (code) => getScriptKey(code, 'parse', ['typescript', 'jsx', 'decorators-legacy']),
    ],
  },
  {
    namePattern: /^(json[c5l]?|(geo|topo)json|sarif|webmanifest)$/,
    keyFunctions: [(code) => getScriptKey(code, 'parseExpression', [])],
  },
  { namePattern: /^ya?ml$/, keyFunctions: [getYamlKey] },
  { namePattern: /^(css|scss|less|pcss|postcss)$/, keyFunctions: [getStylesheetKey] },
  { namePattern: /^(graphql|gql)$/, keyFunctions: [(code) => joinTokens(code).replace(/("[^"]*")| ,/g, '$1')] },
  { namePattern: /^(x?html|vue)$/, keyFunctions: [(code) => getStylesheetKey(code).replaceAll(' / >', ' >')] },
];

/**
 * Returns a key that is equal for two versions of `code` that differ only in formatting. For any other `language`, or
 * after a syntax error, the key is `code` without trailing whitespace.
 */
export function getCodeKey(code: string, language: string): string {
  for (const getKey of LANGUAGES.find(({ namePattern }) => namePattern.test(language))?.keyFunctions ?? []) {
    try {
      return getKey(code);
    } catch {
      // `code` is not valid for this parser.
    }
  }
  return code
    .split('\n')
    .map((line) => line.trimEnd())
    .join('\n')
    .trimEnd();
}
