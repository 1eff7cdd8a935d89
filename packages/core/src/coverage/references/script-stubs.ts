// Recognizes the expressions with which JavaScript test code replaces a function or a module with a stub.

import { getChild, type ScriptNode } from '../outline/function-names.ts';
import { isFunctionNode, listChildrenAt, splitMemberChain } from './script-syntax.ts';

export interface ScriptStub {
  /** The dotted name of the replaced function, or the specifier of the replaced module. */
  name: string;
  /** The expressions that give the stub its behaviour. */
  values: ScriptNode[];
}

const GLOBAL_OBJECT_PATTERN = /^(globalThis|global|window)\./;
const RESULT_METHOD_PATTERN = /^mock((Return|Resolved|Rejected)Value|Implementation)(Once)?$/;

/** Returns `a.b.c` for that expression, or an empty string if `node` is not a chain of names. */
function formatChain(node: ScriptNode | undefined): string {
  if (!node) return '';
  const { root, members, keys } = splitMemberChain(node);
  return root.type === 'Identifier' && keys.length === 0 ? [root.name, ...members].join('.') : '';
}

function formatProperty(object: ScriptNode | undefined, key: ScriptNode | undefined): string {
  const objectName = formatChain(object);
  return objectName && key?.type === 'StringLiteral' ? `${objectName}.${key.value}` : '';
}

/** Returns the name of the function that `node` mocks, as `vi.spyOn(a, 'b')`, `vi.mocked(a.b)` and `a.b` do. */
function findMockedName(node: ScriptNode): string {
  const [callee, [first, second]] = [formatChain(getChild(node, 'callee')), listChildrenAt(node, 'arguments')];
  if (/^(vi|jest)\.spyOn$/.test(callee)) return formatProperty(first, second);
  return formatChain(/^(vi|jest)\.mocked$/.test(callee) ? first : node);
}

function matchStub(node: ScriptNode): ScriptStub | undefined {
  if (node.type === 'AssignmentExpression') {
    const name = formatChain(getChild(node, 'left'));
    return GLOBAL_OBJECT_PATTERN.test(name) ? { name, values: listChildrenAt(node, 'right') } : undefined;
  }
  const callee = getChild(node, 'callee');
  if (!callee || node.type !== 'CallExpression') return undefined;
  const [calleeName, values] = [formatChain(callee), listChildrenAt(node, 'arguments')];
  const [first, second, third] = values;
  if (RESULT_METHOD_PATTERN.test(String(getChild(callee, 'property')?.name)))
    return { name: findMockedName(getChild(callee, 'object') as ScriptNode), values };
  if (/(^|\.)mock\.method$/.test(calleeName) && isFunctionNode(third))
    return { name: formatProperty(first, second), values: values.slice(2) };
  // The parameter of a factory gives it the real module.
  const isFactory = second && isFunctionNode(second) && listChildrenAt(second, 'params').length === 0;
  return first?.type === 'StringLiteral' &&
    (calleeName === 'vi.stubGlobal' || (/^(vi|jest)\.mock$/.test(calleeName) && isFactory))
    ? { name: first.value as string, values: values.slice(1) }
    : undefined;
}

export function findStub(node: ScriptNode): ScriptStub | undefined {
  const stub = matchStub(node);
  return stub?.name ? { ...stub, name: stub.name.replace(GLOBAL_OBJECT_PATTERN, '') } : undefined;
}
