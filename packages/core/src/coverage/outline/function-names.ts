// Names a JavaScript function after the syntax around it.

export interface ScriptNode {
  type: string;
  start: number;
  end: number;
  loc: { start: { line: number }; end: { line: number } };
  [key: string]: unknown;
}

const MAX_LITERAL_LENGTH = 60;
/** These wrap an expression without changing its value. */
const WRAPPER_TYPE_PATTERN = /^(TS(As|Satisfies|NonNull)|Parenthesized)Expression$|^TSTypeAssertion$/;

export const getChild = (node: ScriptNode | undefined, key: string): ScriptNode | undefined =>
  (node?.[key] ?? undefined) as ScriptNode | undefined;

export const unwrapExpression = (node: ScriptNode | undefined): ScriptNode | undefined =>
  node && WRAPPER_TYPE_PATTERN.test(node.type) ? unwrapExpression(getChild(node, 'expression')) : node;

/** Formats an identifier, a literal key or a chain of member accesses, such as `app.get`. */
function formatReference(node: ScriptNode | undefined): string | undefined {
  if (node?.type === 'Identifier') return node.name as string;
  if (node?.type === 'PrivateName') return `#${formatReference(getChild(node, 'id'))}`;
  if (node?.type === 'StringLiteral' || node?.type === 'NumericLiteral') return String(node.value);
  if (!node?.type.endsWith('MemberExpression')) return undefined;
  const names = [formatReference(getChild(node, 'object')), formatReference(getChild(node, 'property'))];
  return names.filter((name) => name !== undefined && name !== 'prototype').join('.') || undefined;
}

/** Returns the name that `ancestors`, from the innermost outward, bind the function or class `node` to. */
function findBindingName(node: ScriptNode, ancestors: readonly ScriptNode[]): string | undefined {
  const parentIndex = ancestors.findIndex(({ type }) => !WRAPPER_TYPE_PATTERN.test(type));
  const parent = ancestors[parentIndex];
  const isMethod = node.type.endsWith('Method');
  const member = isMethod ? node : /^(Class\w*|Object)Property$/.test(parent?.type ?? '') ? parent : undefined;
  if (member) {
    const key = formatReference(getChild(member, 'key'));
    const [classNode, ...classAncestors] = ancestors.slice(isMethod ? 1 : parentIndex + 2);
    const className = member.type.startsWith('Class') && classNode && findBindingName(classNode, classAncestors);
    return key && className ? `${className}.${key}` : key;
  }
  const ownName = formatReference(getChild(node, 'id'));
  if (ownName) return ownName;
  if (parent?.type === 'VariableDeclarator') return formatReference(getChild(parent, 'id'));
  if (parent?.type === 'ExportDefaultDeclaration') return 'default';
  if (parent?.type !== 'AssignmentExpression') return undefined;
  return formatReference(getChild(parent, 'left'))?.replace(/^(module\.)?exports\./, '');
}

/** Returns `undefined` for a callback that nothing names. `ancestors` go from the innermost outward. */
export function findFunctionName(
  node: ScriptNode,
  ancestors: readonly ScriptNode[],
  isTopLevel: boolean,
): string | undefined {
  const bindingName = findBindingName(node, ancestors);
  const [call, ...callAncestors] = ancestors;
  if (bindingName || !call?.type.endsWith('CallExpression')) return bindingName;
  const [firstArgument] = call.arguments as ScriptNode[];
  const calleeName = formatReference(getChild(call, 'callee'));
  // A route or an event handler, but not the replacer of a string method.
  if (calleeName && firstArgument?.type === 'StringLiteral' && !/\.replace(All)?$/.test(calleeName))
    return `${calleeName}(${JSON.stringify(String(firstArgument.value).slice(0, MAX_LITERAL_LENGTH))})`;
  // A wrapped definition, such as `const getRate = memoize(() => 10)`.
  return isTopLevel ? findBindingName(call, callAncestors) : undefined;
}
