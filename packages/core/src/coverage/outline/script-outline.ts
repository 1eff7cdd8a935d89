// Outlines JavaScript and TypeScript.

import { parseScript } from '../../policy/verification/normalized-statements.ts';
import { DECLARATION, NO_CODE, type SourceOutline } from '../model/source-outline.ts';
import { findFunctionName, getChild, type ScriptNode, unwrapExpression } from './function-names.ts';

/** A span of the source. If its start is executed, so are `line` and the function `functionIndex`. */
export interface Probe {
  start: number;
  end: number;
  /** Absent for a function that has no statement. */
  line?: number;
  functionIndex?: number;
}

export interface ScriptOutline {
  outline: SourceOutline;
  probes: Probe[];
}

/** Where a node is: the line that owns it, and the innermost function. */
interface Scope {
  owner: number;
  functionIndex?: number;
}

const FUNCTION_TYPE_PATTERN = /^(Function(Declaration|Expression)|ArrowFunctionExpression|(Object|Class\w*)Method)$/;
const STATEMENT_TYPE_PATTERN =
  /^(Expression|Return|Throw|Break|Continue|If|For|ForIn|ForOf|While|DoWhile|Switch|Try|With|Debugger)Statement$/;
const LEAF_TYPE_PATTERN = /^(Identifier|JSXIdentifier|ThisExpression|Super|TemplateElement)$|Literal$/;
/** The TypeScript nodes that contain code. Every other one is a type. */
const RUNTIME_TYPESCRIPT_PATTERN =
  /^TS(\w+Expression|TypeAssertion|Enum\w+|Module\w+|ParameterProperty|ExportAssignment)$/;
const IGNORED_KEY_PATTERN = /^(loc|extra|directives|\w+Comments)$/;
/** The operands that are evaluated only on one branch. */
const BRANCH_KEYS: Record<string, string[]> = {
  ConditionalExpression: ['consequent', 'alternate'],
  LogicalExpression: ['right'],
};
/** For a node that binds a value, the key of that value. */
const VALUE_KEYS: Record<string, string> = {
  VariableDeclarator: 'init',
  ClassProperty: 'value',
  ClassPrivateProperty: 'value',
  ClassAccessorProperty: 'value',
  ExportDefaultDeclaration: 'declaration',
  TSExportAssignment: 'expression',
};

export const isType = ({ type, declare, importKind, exportKind }: ScriptNode): boolean =>
  (type.startsWith('TS') && !RUNTIME_TYPESCRIPT_PATTERN.test(type)) ||
  [declare === true, importKind === 'type', exportKind === 'type'].includes(true);

const isFunction = (node: ScriptNode | undefined): boolean =>
  FUNCTION_TYPE_PATTERN.test(unwrapExpression(node)?.type ?? '');

const isDefinition = (node: ScriptNode | undefined): boolean =>
  isFunction(node) || /^Class(Declaration|Expression)$/.test(node?.type ?? '');

/** A statement that only defines a function or a class is not executable, so that uncalled code never counts as executed. */
function isExecutable(node: ScriptNode): boolean {
  const valueKey = VALUE_KEYS[node.type];
  if (valueKey) {
    const value = getChild(node, valueKey);
    return value !== undefined && !isDefinition(value) && !isType(value);
  }
  const expression = node.type === 'ExpressionStatement' ? getChild(node, 'expression') : undefined;
  return expression?.type === 'AssignmentExpression'
    ? !isDefinition(getChild(expression, 'right'))
    : STATEMENT_TYPE_PATTERN.test(node.type);
}

export function forEachChild(node: ScriptNode, visit: (child: ScriptNode, key: string) => void): void {
  for (const key in node) {
    const value = node[key];
    if (typeof value !== 'object' || value === null || IGNORED_KEY_PATTERN.test(key)) continue;
    for (const child of (Array.isArray(value) ? value : [value]) as (ScriptNode | null)[])
      if (typeof child?.type === 'string') visit(child, key);
  }
}

class OutlineBuilder implements ScriptOutline {
  readonly outline: SourceOutline;
  readonly probes: Probe[] = [];
  /** From the outermost inward. */
  private readonly ancestors: ScriptNode[] = [];

  constructor(lineCount: number) {
    this.outline = { functions: [], lineOwners: new Array<number>(lineCount).fill(NO_CODE) };
  }

  private addProbe({ start, end, loc }: ScriptNode, scope: Scope, line = loc.start.line): Scope {
    this.probes.push({ start, end, line, functionIndex: scope.functionIndex });
    this.outline.lineOwners[line - 1] = line;
    return { ...scope, owner: line };
  }

  /** Whether no code of an earlier line's statement precedes `node` on its line. */
  private startsOwnLine({ loc: { start } }: ScriptNode): boolean {
    const owner = this.outline.lineOwners[start.line - 1] ?? NO_CODE;
    return owner === NO_CODE || owner === start.line;
  }

  private claimLines(firstLine: number, lastLine: number, owner: number): void {
    const { lineOwners } = this.outline;
    for (let index = firstLine - 1; index < lastLine; index++)
      if ((lineOwners[index] ?? NO_CODE) <= NO_CODE) lineOwners[index] = owner;
  }

  private visitChildren(node: ScriptNode, getScope: (child: ScriptNode, key: string) => Scope): void {
    this.ancestors.push(node);
    forEachChild(node, (child, key) => {
      if (!isType(child)) this.visit(child, getScope(child, key));
    });
    this.ancestors.pop();
  }

  private visitFunction(node: ScriptNode, { functionIndex: parentIndex }: Scope): void {
    const { functions } = this.outline;
    const name = findFunctionName(node, this.ancestors.slice(-8).reverse(), parentIndex === undefined);
    const functionIndex = functions.length;
    const line = (getChild(node, 'key') ?? node).loc.start.line;
    functions.push({
      name: name ?? functions[parentIndex ?? -1]?.name ?? '(anonymous)',
      line,
      endLine: node.loc.end.line,
      isAnonymous: name === undefined || undefined,
      parentIndex,
    });
    this.claimLines(line, line, DECLARATION);
    const [scope, probeCount] = [{ owner: DECLARATION, functionIndex }, this.probes.length];
    const body = getChild(node, 'body') ?? node;
    const hasBlock = body.type === 'BlockStatement';
    this.visitChildren(node, (child) =>
      child === body && !hasBlock && !isFunction(body) ? this.addProbe(body, scope) : scope,
    );
    if (this.probes.slice(probeCount).some((probe) => probe.functionIndex === functionIndex)) return;
    const { start, end } = hasBlock ? body : node;
    this.probes.push({ start, end, functionIndex });
  }

  visit(node: ScriptNode, outerScope: Scope): void {
    const { type, loc } = node;
    if (FUNCTION_TYPE_PATTERN.test(type)) {
      this.visitFunction(node, outerScope);
      return;
    }
    let scope = outerScope;
    const parent = this.ancestors.at(-1);
    const isFirstDeclarator = (parent?.declarations as ScriptNode[] | undefined)?.[0] === node;
    if (isExecutable(node)) scope = this.addProbe(node, scope, isFirstDeclarator ? parent?.loc.start.line : undefined);
    else if (/Declaration$|^ExpressionStatement$/.test(type) && parent?.type.startsWith('For') !== true)
      scope = { ...scope, owner: DECLARATION };
    else if (type === 'ObjectProperty' && isFunction(getChild(node, 'value'))) scope = { ...scope, owner: DECLARATION };
    if (LEAF_TYPE_PATTERN.test(type) && type !== 'TemplateLiteral')
      this.claimLines(loc.start.line, loc.end.line, scope.owner);
    const branchKeys = BRANCH_KEYS[type];
    this.visitChildren(node, (child, key) =>
      branchKeys?.includes(key) && this.startsOwnLine(child) && !isDefinition(child)
        ? this.addProbe(child, scope)
        : scope,
    );
  }
}

/** Returns `undefined` if `parse` meets a syntax error that the parser cannot recover from. */
export function tryParse<Result>(parse: () => Result): Result | undefined {
  try {
    return parse();
  } catch (error) {
    // A RangeError is a stack overflow in deeply nested code.
    if (error instanceof SyntaxError || error instanceof RangeError) return undefined;
    throw error;
  }
}

/** Returns `undefined` if `text` cannot be parsed. */
export const parseScriptOutline = (file: string, text: string): ScriptOutline | undefined =>
  tryParse(() => {
    const builder = new OutlineBuilder(text.split('\n').length);
    // The parser counts these characters as line breaks, unlike git and editors.
    const { program } = parseScript(file, text.replace(/[\u2028\u2029]/g, ' '));
    // A declaration file has only types, even where a constant has a value.
    if (!/\.d\.[cm]?ts$/.test(file)) builder.visit(program as unknown as ScriptNode, { owner: DECLARATION });
    return { outline: builder.outline, probes: builder.probes };
  });
