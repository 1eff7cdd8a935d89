// Queries on the syntax tree of JavaScript and TypeScript test code.

import { getChild, type ScriptNode, unwrapExpression } from '../outline/function-names.ts';

/** These children are comments, labels, or the names in a type's signature. None refers to a variable. */
const IGNORED_KEY_PATTERN = /^(loc|extra|directives|label|\w+Comments)$/;
const HOOK_NAME_PATTERN = /^(before|after)(Each|All|Step)?$/i;
const TEST_NAME_PATTERN = /^(it|specify|(\w+T|t)est)$/;
const SUITE_NAME_PATTERN = /^(describe|context|suite)$/;
const STEP_NAME_PATTERN = /^(given|when|then|define(Step)?)$/i;

export const isFunctionNode = (node: ScriptNode | undefined): boolean =>
  /^(FunctionExpression|ArrowFunctionExpression|(Object|Class\w*)Method)$/.test(node?.type ?? '');

export const listChildrenAt = (node: ScriptNode, key: string): ScriptNode[] =>
  ([node[key]].flat() as (ScriptNode | null | undefined)[]).filter(
    (child): child is ScriptNode => typeof child?.type === 'string',
  );

/** Lists the children of `node`, without the names of properties. */
export const listChildren = (node: ScriptNode): ScriptNode[] =>
  Object.keys(node).flatMap((key) =>
    IGNORED_KEY_PATTERN.test(key) ||
    (key === 'key' && !node.computed) ||
    (key === 'right' && node.type === 'TSQualifiedName')
      ? []
      : listChildrenAt(node, key),
  );

/** Returns the identifier or literal at `key`, unless it is computed. */
export function getKeyName(node: ScriptNode, key = 'key'): string | undefined {
  const child = getChild(node, key);
  if (child?.type === 'PrivateName') return `#${getKeyName(child, 'id')}`;
  if (child?.type === 'StringLiteral') return child.value as string;
  return child?.type === 'Identifier' && !node.computed ? (child.name as string) : undefined;
}

/** Splits `a.b[key].c` into the root `a`, the `members` before the first computed key, and the computed `keys`. */
export function splitMemberChain(node: ScriptNode): { root: ScriptNode; members: string[]; keys: ScriptNode[] } {
  const expression = unwrapExpression(node) as ScriptNode;
  if (!expression.type.endsWith('MemberExpression')) return { root: expression, members: [], keys: [] };
  const chain = splitMemberChain(getChild(expression, 'object') as ScriptNode);
  const name = getKeyName(expression, 'property');
  if (name === undefined) chain.keys.push(getChild(expression, 'property') as ScriptNode);
  else if (chain.keys.length === 0) chain.members.push(name);
  return chain;
}

/** Matches `require('a').b` and `await import('a')`. */
export function findRequiredModule(node: ScriptNode | undefined): { specifier: string; members: string[] } | undefined {
  if (!node) return undefined;
  const { root, members, keys } = splitMemberChain(node);
  const call = root.type === 'AwaitExpression' ? getChild(root, 'argument') : root;
  if (call?.type !== 'CallExpression' || keys.length > 0) return undefined;
  const [callee, [argument]] = [getChild(call, 'callee'), listChildrenAt(call, 'arguments')];
  return (callee?.type === 'Import' || callee?.name === 'require') && argument?.type === 'StringLiteral'
    ? { specifier: argument.value as string, members }
    : undefined;
}

export const isPrimitiveExpression = (node: ScriptNode | undefined): boolean =>
  /^((String|Numeric|Boolean|BigInt|Null|Template)Literal|(Binary|Unary)Expression)$/.test(node?.type ?? '');

/**
 * Recognizes a call that registers its callback as a test, a suite, a step or a hook. `contextIndex` is the index of the
 * callback's parameter that receives the runner's context.
 */
export function classifyRegistration(call: ScriptNode): { isHook: boolean; contextIndex?: number } | undefined {
  const callee = getChild(call, 'callee');
  if (!callee || call.type === 'NewExpression') return undefined;
  // In `test.each(rows)(title, callback)` the names are those of the inner call.
  const table = getChild(callee, 'callee') ?? getChild(callee, 'tag');
  const { root, members } = splitMemberChain(table ?? callee);
  const names = [String(root.name ?? ''), ...members];
  const [title] = listChildrenAt(call, 'arguments');
  const hookName = names.find((name) => HOOK_NAME_PATTERN.test(name));
  if (hookName) return { isHook: true, contextIndex: /^[a-z]/.test(hookName) ? 0 : undefined };
  if (isFunctionNode(title)) return undefined;
  if (names.some((name) => TEST_NAME_PATTERN.test(name)))
    return { isHook: false, contextIndex: names.includes('each') ? undefined : Number(names.includes('for')) };
  const isStep = STEP_NAME_PATTERN.test(names.at(-1) ?? '') && title?.type.endsWith('Literal');
  return isStep || SUITE_NAME_PATTERN.test(names[0] ?? '') ? { isHook: false } : undefined;
}
