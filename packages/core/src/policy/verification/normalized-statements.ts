// Normalizes a test file to layout-independent statements, so that reformatting does not break a seal. Seals and links
// store digests of these statements, so their format must not change.

import { loadBabelLibrary, loadPythonLibrary, loadYamlLibrary } from '../../model/libraries.cjs';
import { collapseWhitespace, isBlank, stripBom } from '../../model/source.ts';
import { normalizeFormatting } from '../../parser/normalize-formatting.ts';
import { type SyntaxNode, toStoredNode } from './stored-syntax-tree.ts';

const MAX_PARSED_LENGTH = 2 * 1024 * 1024;
const LAYOUT_KEY_PATTERN = /^(start|end|loc|range|extra|raw|errors|shorthand|\w*[cC]omments)$/;

interface ScriptNode {
  type?: string;
  name?: string;
  value?: unknown;
  computed?: boolean;
  specifiers?: ScriptNode[];
  expression?: { left?: ScriptNode };
}

const normalizeComment = (text: string): string => `#${text.replace(/[\s*]+/g, '')}`;

/**
 * Appends to each assignment its ordinal among the assignments to the same `target`. Statement order is otherwise
 * ignored, but the last assignment determines the value.
 */
function numberAssignments(statements: readonly [text: string, target: string | undefined][]): string[] {
  const counts = new Map<string | undefined, number>();
  return statements.map(([text, target]) => {
    counts.set(target, (counts.get(target) ?? 0) + 1);
    return target === undefined ? text : text + counts.get(target);
  });
}

/** A replacer for `JSON.stringify` that omits the layout and the comments of a syntax tree. */
export function omitLayout(this: ScriptNode, key: string, value: unknown): unknown {
  const node = value as ScriptNode | null;
  if (LAYOUT_KEY_PATTERN.test(key)) return undefined;
  if (key === 'key' && !this.computed) return String(node?.name ?? toStoredNode(node as SyntaxNode).value);
  if (node?.type === 'JSXText') return collapseWhitespace(String(node.value));
  const isEmptyNode = (child: ScriptNode | null): boolean =>
    child?.type === 'EmptyStatement' || (child?.type === 'JSXText' && isBlank(String(child.value)));
  if (Array.isArray(value)) return value.filter((child) => !isEmptyNode(child));
  return node?.type ? toStoredNode(node as SyntaxNode) : value;
}

/** Parses JavaScript or TypeScript, according to the extension of `file`. */
export function parseScript(file: string, text: string): ReturnType<ReturnType<typeof loadBabelLibrary>['parse']> {
  const isTypeScript = /\.[cm]?tsx?$/.test(file);
  return loadBabelLibrary().parse(text, {
    sourceType: 'unambiguous',
    allowReturnOutsideFunction: true,
    createImportExpressions: false,
    // Babel 8 reports errors in code that a seal may have stored, such as a global that redeclares an import.
    errorRecovery: true,
    plugins: [
      ...(isTypeScript ? ['typescript' as const] : []),
      ...(/\.[cm]?ts$/.test(file) ? [] : ['jsx' as const]),
      'decorators-legacy',
    ],
  });
}

function listScriptStatements(file: string, text: string): string[] {
  const { program, comments } = parseScript(file, text);
  // Formatters sort and merge imports, so each import specifier becomes a separate statement.
  const splitImport = (node: ScriptNode): ScriptNode[] =>
    node.type === 'ImportDeclaration' && node.specifiers?.length
      ? node.specifiers.map((specifier) => ({ ...node, specifiers: [specifier] }))
      : [node];
  const nodes = [...program.directives, ...program.body] as ScriptNode[];
  const statements = nodes.filter(({ type }) => type !== 'EmptyStatement').flatMap(splitImport);
  return [
    ...numberAssignments(
      statements.map((node) => [JSON.stringify(node, omitLayout), JSON.stringify(node.expression?.left, omitLayout)]),
    ),
    ...(comments ?? []).map(({ value }) => normalizeComment(value)),
  ];
}

export type PythonNode = ReturnType<ReturnType<typeof loadPythonLibrary>['parser']['parse']>['topNode'];

export function listChildNodes(node: PythonNode): PythonNode[] {
  const children: PythonNode[] = [];
  for (let child = node.firstChild; child; child = child.nextSibling)
    if (!/^([(),;]|Comment)$/.test(child.name)) children.push(child);
  return children;
}

export function normalizePythonNode(text: string, node: PythonNode): unknown {
  const [source, children] = [text.slice(node.from, node.to), listChildNodes(node)];
  if (node.type.isError) throw new SyntaxError(`Unsupported Python syntax at offset ${node.from}.`);
  if (node.name === 'String' || node.name === 'FormatString') {
    const [, prefix = '', , content = ''] = /^(\w*)("""|'''|"|')(.*)\2$/s.exec(source) ?? [];
    const isDocString = node.parent?.name === 'ExpressionStatement';
    return [prefix.toLowerCase(), isDocString ? content.replace(/\s+/g, '') : content.replace(/\\(["'])/g, '$1')];
  }
  if (node.name === 'ParenthesizedExpression' && children.length === 1)
    return normalizePythonNode(text, children[0] as PythonNode);
  return node.firstChild ? [node.name, ...children.map((child) => normalizePythonNode(text, child))] : source;
}

function listPythonStatements(text: string): string[] {
  const normalizeNode = (node: PythonNode): unknown => normalizePythonNode(text, node);
  const tree = loadPythonLibrary().parser.parse(text);
  const comments: string[] = [];
  tree.iterate({
    enter: ({ name, from, to }) => {
      if (name === 'Comment') comments.push(normalizeComment(text.slice(from, to)));
    },
  });
  const getAssignmentTarget = ({ name, firstChild }: PythonNode): string | undefined =>
    name === 'AssignStatement' && firstChild ? JSON.stringify(normalizeNode(firstChild)) : undefined;
  return [
    ...numberAssignments(
      listChildNodes(tree.topNode).map((node) => [JSON.stringify(normalizeNode(node)), getAssignmentTarget(node)]),
    ),
    ...comments,
  ];
}

/**
 * Lists the top-level statements of a script, or the value of a data file. The text of any other file is a single
 * statement.
 */
export function listNormalizedStatements(file: string, rawText: string): string[] {
  const text = stripBom(rawText).replaceAll('\r\n', '\n');
  if (text.length > MAX_PARSED_LENGTH) return [text];
  try {
    if (/\.([cm]?[jt]s|[jt]sx)$/.test(file)) return listScriptStatements(file, text);
    if (file.endsWith('.py')) return listPythonStatements(text);
    if (file.endsWith('.json')) return [JSON.stringify(JSON.parse(text))];
    if (/\.ya?ml$/.test(file)) return [JSON.stringify(loadYamlLibrary().parse(text, { logLevel: 'error' })) ?? ''];
    // Only a README is normalized, because other Markdown may be a test's expected output.
    if (/(^|\/)readme\.md$/i.test(file)) return [normalizeFormatting(text)];
  } catch {
    // A file that fails to parse is compared verbatim.
  }
  return [text];
}

/** Reverts in `statements` another branch's edit, which changed `before` to `after`. */
export function revertStatementEdit(
  statements: readonly string[],
  before: readonly string[],
  after: readonly string[],
): string[] {
  const counts = new Map<string, number>();
  for (const [list, sign] of [
    [statements, 1],
    [before, 1],
    [after, -1],
  ] as const)
    for (const statement of list) counts.set(statement, (counts.get(statement) ?? 0) + sign);
  // A negative `count` means that `statements` contains only part of the edit. The statement is kept with a "-" prefix,
  // so that the result matches no seal.
  return [...counts].flatMap(([statement, count]) =>
    count < 0 ? `-${statement}` : Array<string>(count).fill(statement),
  );
}
