// Masks the parts of JavaScript and TypeScript that have no effect at run time, so that a diff ignores them.

import { parseScript } from '../../policy/verification/normalized-statements.ts';
import { getChild, type ScriptNode } from './function-names.ts';
import { forEachChild, isType, tryParse } from './script-outline.ts';

/** These expressions only give a type to their operand. */
const TYPE_WRAPPER_PATTERN = /^TS(As|Satisfies|NonNull|Instantiation)Expression$|^TSTypeAssertion$/;
/** In these nodes, parentheses around a child never change precedence, unless it is a sequence. */
const DELIMITED_PARENT_PATTERN =
  /Statement$|^(VariableDeclarator|ObjectProperty|ArrayExpression|JSXExpressionContainer)$/;
const DELIMITED_KEY_PATTERN = /^(arguments|body|consequent|alternate)$/;

const hasRedundantParentheses = (parent: ScriptNode, child: ScriptNode, key: string): boolean =>
  child.type !== 'SequenceExpression' &&
  (DELIMITED_PARENT_PATTERN.test(parent.type) ||
    DELIMITED_KEY_PATTERN.test(key) ||
    (TYPE_WRAPPER_PATTERN.test(child.type) && isPrimary(getChild(child, 'expression'))) ||
    isPrimary(child) ||
    (parent.type === 'AssignmentExpression' && key === 'right'));

const isPrimary = (node: ScriptNode | undefined): boolean =>
  /^(Identifier|ThisExpression|MemberExpression|JSXElement|JSXFragment)$/.test(node?.type ?? '');

const MODIFIER_PATTERN = /\b(?:public|private|protected|readonly|override)(?=\s+[\w#$[])|(?<=[\w$])[?!](?=\s*[:=;(])/g;

/** Whether `child` is the block of a branch or loop, and means the same without its braces. */
function hasRedundantBraces(parent: ScriptNode, child: ScriptNode): boolean {
  const isBranch = child.type === 'BlockStatement' && /^(If|For\w*|\w*While)Statement$/.test(parent.type);
  const statements = isBranch ? (child.body as ScriptNode[]) : [];
  return (
    statements.length === 1 && /^(Expression|Return|Throw|Break|Continue)Statement$/.test(statements[0]?.type ?? '')
  );
}

const hasRedundantQuotes = (parent: ScriptNode, child: ScriptNode, key: string): boolean =>
  key === 'key' && !parent.computed && child.type === 'StringLiteral' && /^\w+$/.test(String(child.value));

function maskParsedScript(file: string, text: string): string {
  const characters = text.split('');
  const { program, comments } = parseScript(file, text);
  const maskRange = (start: number, end: number): void => {
    for (let index = start; index < end; index++) if (characters[index] !== '\n') characters[index] = ' ';
  };
  const maskParentheses = ({ start, end, extra }: ScriptNode): void => {
    const { parenStart = start } = (extra ?? {}) as { parenStart?: number };
    let depth = characters.slice(parenStart, start).filter((character) => character === '(').length;
    maskRange(parenStart, start);
    let index = end;
    for (; depth > 0 && index < characters.length; index++) if (characters[index] === ')') depth--;
    maskRange(end, index);
  };
  const visit = (node: ScriptNode): void => {
    if (/^Class\w*Property$/.test(node.type)) {
      const header = text.slice(node.start, getChild(node, 'value')?.start ?? node.end);
      for (const { 0: modifier, index } of header.matchAll(MODIFIER_PATTERN))
        maskRange(node.start + index, node.start + index + modifier.length);
    }
    forEachChild(node, (child, key) => {
      if (isType(child)) return maskRange(child.start, child.end);
      if (hasRedundantParentheses(node, child, key)) maskParentheses(child);
      if (hasRedundantQuotes(node, child, key) || hasRedundantBraces(node, child)) {
        maskRange(child.start, child.start + 1);
        maskRange(child.end - 1, child.end);
      }
      visit(child);
    });
    if (!TYPE_WRAPPER_PATTERN.test(node.type)) return;
    // What remains around the operand, apart from its parentheses, is a keyword, "!" or angle brackets.
    const operand = getChild(node, 'expression') ?? node;
    for (const [start, end] of [
      [node.start, operand.start],
      [operand.end, node.end],
    ] as const)
      for (let index = start; index < end; index++)
        if (!'()'.includes(characters[index] ?? '')) maskRange(index, index + 1);
  };
  for (const { start, end } of comments ?? []) maskRange(start ?? 0, end ?? 0);
  visit(program as unknown as ScriptNode);
  return characters.join('');
}

/**
 * Returns `text` with spaces instead of its comments, its types, and the parentheses, braces and quotes that a formatter
 * may add. Offsets and lines are unchanged. Returns `undefined` if `text` cannot be parsed.
 */
export const maskScript = (file: string, text: string): string | undefined =>
  tryParse(() => maskParsedScript(file, text));
