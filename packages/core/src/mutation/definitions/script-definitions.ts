// Finds the step definitions of a JavaScript or TypeScript file.

import { parseScript } from '../../policy/verification/normalized-statements.ts';
import {
  type CodeNode,
  createCodeNode,
  type DefinitionSource,
  type FunctionSource,
  type ImportReader,
} from './definition-source.ts';

type ChildKey = 'argument' | 'block' | 'body' | 'callee' | 'declaration' | 'expression' | 'handler' | 'id' | 'init';
type OperandKey = 'discriminant' | 'key' | 'left' | 'object' | 'property' | 'right' | 'tag' | 'test';

interface ScriptNode extends Partial<Record<ChildKey | OperandKey | 'imported' | 'local' | 'source', ScriptNode>> {
  type: string;
  start: number;
  end: number;
  loc: { start: { line: number }; end: { line: number } };
  name?: string;
  value?: unknown;
  pattern?: string;
  operator?: string;
  computed?: boolean;
  arguments?: ScriptNode[];
  params?: ScriptNode[];
  declarations?: ScriptNode[];
  specifiers?: ScriptNode[];
}

const CALLBACK_PARAMETER_PATTERN = /^(done|next|callback|cb)$/;
/** Matches an `expect` chain that ends before its matcher, or in a matcher that has an effect only when it is called. */
const INCOMPLETE_CHAIN_PATTERN = /^expect(\.(not|to|be|have|deep))*(\.(to[A-Z]\w*|equal|eql|include|contain))?$/;
/** An `expect` from another module may take a condition, and throw without a matcher. */
const EXPECT_MODULE_PATTERN = /(from |require\()['"](chai|expect|vitest|@jest\/globals|@?playwright\/test)['"]/;

const listChildNodes = (node: ScriptNode): ScriptNode[] =>
  Object.entries(node)
    .flatMap(([key, value]) => (/Comments$|^(typeAnnotation|returnType)$/.test(key) ? [] : (value as ScriptNode)))
    .filter((child) => typeof child?.type === 'string');

const listDescendants = (node: ScriptNode): ScriptNode[] => [node, ...listChildNodes(node).flatMap(listDescendants)];

const listIdentifiers = (node: ScriptNode | undefined): string[] =>
  node ? listDescendants(node).flatMap(({ type, name }) => (type === 'Identifier' && name) || []) : [];

const isFunction = (node: ScriptNode): boolean =>
  /^(Function(Declaration|Expression)|ArrowFunctionExpression)$/.test(node.type);

/** Returns the names in a chain of calls and properties, such as `expect.not.toBe`. */
function getDottedPath(node: ScriptNode | undefined): string {
  if (!node) return '';
  if (node.object) return `${getDottedPath(node.object)}.${node.property?.name ?? ''}`;
  return node.name ?? getDottedPath(node.callee ?? node.expression);
}

/** Returns the `expect(…)` call of an expression statement that applies no matcher to it. */
function findIncompleteExpectation({ expression }: ScriptNode): ScriptNode | undefined {
  const chain = expression?.type === 'AwaitExpression' ? expression.argument : expression;
  let root = chain;
  while (root?.object) root = root.object;
  return root?.callee?.name === 'expect' && INCOMPLETE_CHAIN_PATTERN.test(getDottedPath(chain)) ? root : undefined;
}

/** Lists the statements of `block` without those after a `return`, except for hoisted functions. */
function listReachableStatements(block: ScriptNode): ScriptNode[] {
  const statements = listChildNodes(block);
  const returnIndex = statements.findIndex(({ type }) => type === 'ReturnStatement');
  return statements.filter((statement, index) => returnIndex < 0 || index <= returnIndex || isFunction(statement));
}

const stripTypeCasts = (node: ScriptNode): ScriptNode =>
  /^TS(As|Satisfies)Expression$/.test(node.type) && node.expression ? stripTypeCasts(node.expression) : node;

function convertFunction({ params = [], body }: ScriptNode, source: string): FunctionSource {
  const convertAll = (...nodes: (ScriptNode | undefined)[]): CodeNode[] =>
    nodes.flatMap((node) => (node ? convertNode(node) : []));
  const convertComputedKeys = (pattern: ScriptNode | undefined): CodeNode[] =>
    (pattern ? listDescendants(pattern) : []).flatMap(({ computed, key }) =>
      computed ? createCodeNode('key', convertAll(key)) : [],
    );
  const convertResult = (node: ScriptNode): CodeNode => {
    // cucumber-js takes these two return values as the step's status.
    if (node.value === 'pending' || node.value === 'skipped') return createCodeNode('effect');
    const isPromise = !/(Literal|(Binary|Unary|Logical|Call|Await)Expression)$/.test(node.type);
    const value = isPromise ? createCodeNode('promise', convertAll(node)) : convertNode(node);
    return createCodeNode('statement', [value], { text: source.slice(node.start, node.end) });
  };

  function convertNode(node: ScriptNode): CodeNode {
    const { type, argument, left, operator = '' } = node;
    const convertChildren = (...excluded: (ScriptNode | undefined)[]): CodeNode[] =>
      convertAll(...listChildNodes(node).filter((child) => !excluded.includes(child)));
    if (node.name === 'undefined' || /(?<!Template)Literal$/.test(type)) return createCodeNode('literal');
    if (isFunction(node))
      return createCodeNode('function', convertAll(node.body), { names: node.params?.flatMap(listIdentifiers) });
    const test = node.test ?? node.discriminant;
    if (test) return createCodeNode('other', [createCodeNode('condition', convertAll(test)), ...convertChildren(test)]);
    const callee = node.callee ?? node.tag;
    if (callee) {
      const text = getDottedPath(callee);
      if (callee.property?.name === 'catch' && node.arguments?.some(isFunction))
        return createCodeNode('other', [createCodeNode('caught', convertAll(callee)), ...convertChildren(callee)]);
      return CALLBACK_PARAMETER_PATTERN.test(text) && node.arguments?.length === 0
        ? createCodeNode('other')
        : createCodeNode('call', [...convertAll(callee), ...convertChildren(callee)], { text });
    }
    if (node.object) {
      const key = node.computed ? [createCodeNode('key', convertAll(node.property))] : [];
      const text = node.property?.name ?? '';
      const kind = /^(should|must)$/.test(text) ? 'assertion' : 'member';
      return createCodeNode(kind, [...convertAll(node.object), ...key], { text });
    }
    switch (type) {
      case 'ThisExpression':
        return createCodeNode('name', [], { text: 'this' });
      case 'Identifier':
        return createCodeNode('name', [], { text: node.name });
      case 'ThrowStatement':
        return createCodeNode('assertion', convertChildren());
      case 'BlockStatement':
        return createCodeNode('other', convertAll(...listReachableStatements(node)));
      case 'ExpressionStatement': {
        const expectation = findIncompleteExpectation(node);
        return expectation && EXPECT_MODULE_PATTERN.test(source)
          ? createCodeNode('incomplete', convertAll(...(expectation.arguments ?? [])))
          : createCodeNode('statement', convertChildren(), { text: source.slice(node.start, node.end) });
      }
      case 'ReturnStatement':
        return argument ? convertResult(argument) : createCodeNode('other');
      case 'AwaitExpression':
        return argument?.callee ? convertNode(argument) : createCodeNode('promise', convertChildren());
      case 'VariableDeclarator':
        return createCodeNode('binding', [...convertAll(node.init), ...convertComputedKeys(node.id)], {
          names: listIdentifiers(node.id),
        });
      case 'ForOfStatement':
      case 'ForInStatement':
        return createCodeNode('other', [
          createCodeNode('binding', convertAll(node.right), { names: listIdentifiers(left) }),
          ...convertAll(node.body),
        ]);
      case 'AssignmentExpression':
      case 'UpdateExpression':
      case 'YieldExpression':
      case 'ImportExpression':
        return createCodeNode('effect', convertChildren());
      case 'TryStatement':
        return createCodeNode('other', [
          createCodeNode(node.handler ? 'caught' : 'other', convertAll(node.block)),
          ...convertChildren(node.block),
        ]);
      case 'ObjectProperty':
        return createCodeNode('other', convertChildren(node.computed ? undefined : node.key));
      default:
        return type === 'BinaryExpression' && /^([!=]==?|[<>]=?|in|instanceof)$/.test(operator)
          ? createCodeNode('comparison', convertChildren(), { text: operator })
          : createCodeNode('other', convertChildren());
    }
  }

  return {
    // A destructured parameter holds fixtures, not a value of the step.
    parameters: params
      .flatMap((parameter) => (parameter.type === 'ObjectPattern' ? [] : listIdentifiers(parameter).slice(0, 1)))
      .filter((name) => name !== 'this' && !CALLBACK_PARAMETER_PATTERN.test(name)),
    body: body?.type === 'BlockStatement' ? convertNode(body) : convertResult(body as ScriptNode),
  };
}

const parseProgram = (file: string, source: string): ScriptNode =>
  parseScript(file, source).program as unknown as ScriptNode;

const listTopLevelFunctions = (program: ScriptNode, source: string): [string, FunctionSource][] =>
  listChildNodes(program)
    .map((statement) => statement.declaration ?? statement)
    .flatMap((statement) => statement.declarations ?? statement)
    .flatMap((declaration): [string, FunctionSource][] => {
      const [name, value] = [declaration.id?.name, declaration.init ?? declaration];
      return name && isFunction(value) ? [[name, convertFunction(value, source)]] : [];
    });

/** Lists the top-level functions that `program` imports by name, each under its local name. */
const listImportedFunctions = (program: ScriptNode, readImport: ImportReader): [string, FunctionSource][] =>
  listChildNodes(program).flatMap(({ type, source, specifiers = [] }) => {
    const module = type === 'ImportDeclaration' ? readImport(String(source?.value)) : undefined;
    const functions = new Map(module && listTopLevelFunctions(parseProgram(module.file, module.text), module.text));
    return specifiers.flatMap(({ imported, local }): [string, FunctionSource][] => {
      const functionSource = functions.get(imported?.name ?? '');
      return functionSource && local?.name ? [[local.name, functionSource]] : [];
    });
  });

/** Throws if `source`, or a file that `readImport` returns, has a syntax error. */
export function listScriptDefinitions(file: string, source: string, readImport: ImportReader): DefinitionSource[] {
  const program = parseProgram(file, source);
  const helpers = new Map([...listImportedFunctions(program, readImport), ...listTopLevelFunctions(program, source)]);
  return listDescendants(program).flatMap(({ callee, arguments: args = [], start, end, loc }) => {
    const calleePath = getDottedPath(callee);
    const keyword = /(?:^|\.)(given|when|then|and|but|defineStep)$/i.exec(calleePath)?.[1];
    // A wrapper may assert on what the function returns.
    if (!keyword || args.length < 2 || helpers.has(calleePath)) return [];
    const [patternNode, code] = [args[0] as ScriptNode, stripTypeCasts(args.at(-1) as ScriptNode)];
    const pattern = patternNode.type === 'StringLiteral' ? String(patternNode.value) : patternNode.pattern;
    const functionSource = isFunction(code) ? convertFunction(code, source) : helpers.get(code.name ?? '');
    // A promise's `then` has no pattern.
    if (!functionSource || (keyword === 'then' && pattern === undefined)) return [];
    return {
      ...functionSource,
      line: loc.start.line,
      endLine: loc.end.line,
      patterns: pattern === undefined ? [] : [pattern],
      isAction: /given|when/i.test(keyword),
      text: source.slice(start, end),
      helpers,
    };
  });
}
