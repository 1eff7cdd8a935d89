// Finds the step definitions of a Python file, for behave and pytest-bdd.

import { loadPythonLibrary } from '../../model/libraries.cjs';
import { listChildNodes, type PythonNode } from '../../policy/verification/normalized-statements.ts';
import { type CodeNode, createCodeNode, type DefinitionSource, type FunctionSource } from './definition-source.ts';

/** behave passes a step's table and doc string as attributes of `context`. */
const STEP_ARGUMENT_PATTERN = /\b(?:context|ctx)\.(?:table|text)\b/g;
const STEP_DECORATOR_PATTERN = /^@(?:\w+\.)?(given|when|then|step)\(/i;

function convertFunction(functionNode: PythonNode, source: string): FunctionSource {
  const getText = ({ from, to }: PythonNode): string => source.slice(from, to);
  const listNames = (nodes: readonly PythonNode[]): string[] =>
    nodes.flatMap((node) => (node.name === 'VariableName' ? getText(node) : listNames(listChildNodes(node))));
  const getDottedPath = (node: PythonNode | null | undefined): string => {
    if (node?.name === 'CallExpression') return getDottedPath(node.firstChild);
    if (node?.name === 'MemberExpression')
      return `${getDottedPath(node.firstChild)}.${node.getChildren('PropertyName').map(getText).join('')}`;
    return node?.name === 'VariableName' ? getText(node) : '';
  };

  function convertNode(node: PythonNode): CodeNode {
    if (node.type.isError) throw new SyntaxError(`Unsupported Python syntax at offset ${node.from}.`);
    const [text, children] = [getText(node), listChildNodes(node)];
    const convertRange = (start = 0, end?: number): CodeNode[] => children.slice(start, end).map(convertNode);
    const findIndex = (name: string): number => children.findLastIndex((child) => child.name === name);
    switch (node.name) {
      case 'VariableName':
        return createCodeNode('name', [], { text });
      case 'String':
      case 'Number':
      case 'Boolean':
      case 'None':
        return createCodeNode('literal');
      case 'Body': {
        const returnIndex = children.findIndex(({ name }) => name === 'ReturnStatement');
        return createCodeNode('other', convertRange(0, returnIndex < 0 ? undefined : returnIndex + 1));
      }
      case 'AssertStatement': {
        const operands = [...convertRange(0, 2), createCodeNode('message', convertRange(2))];
        // In `assert (condition, message)` the operand is a tuple, which is always true.
        return children[1]?.name === 'TupleExpression' && children.length === 2
          ? createCodeNode('condition', operands)
          : createCodeNode('assertion', operands, { text });
      }
      case 'RaiseStatement':
        return createCodeNode('assertion', convertRange());
      case 'WithStatement':
        // The values in the body of `with pytest.raises(…)` select the input that must be rejected.
        return /^with [\w.]*raises/i.test(text)
          ? createCodeNode('call', convertRange(), { text: 'assert.raises' })
          : createCodeNode('effect', convertRange());
      case 'ExpressionStatement':
      case 'ReturnStatement':
        return createCodeNode('statement', convertRange(node.name === 'ReturnStatement' ? 1 : 0), { text });
      case 'CallExpression': {
        const [callee, ...args] = children.flatMap((child) =>
          child.name === 'ArgList' ? listChildNodes(child) : child,
        );
        const values = args.filter(
          (_, index) => ![args[index], args[index + 1]].some((arg) => arg?.name === 'AssignOp'),
        );
        return createCodeNode('call', [callee as PythonNode, ...values].map(convertNode), {
          text: getDottedPath(node),
        });
      }
      case 'MemberExpression':
        if (text.match(STEP_ARGUMENT_PATTERN)?.[0] === text) return createCodeNode('name', [], { text });
        return createCodeNode('member', [...convertRange(0, 1), createCodeNode('key', convertRange(1))]);
      case 'AssignStatement': {
        const targets = children.slice(0, findIndex('AssignOp'));
        return targets.some(({ name }) => name === 'MemberExpression')
          ? createCodeNode('effect', convertRange())
          : createCodeNode('binding', convertRange(targets.length), { names: listNames(targets) });
      }
      case 'ForStatement': {
        const targets = children.slice(0, findIndex('in'));
        const binding = createCodeNode('binding', convertRange(targets.length, targets.length + 2), {
          names: listNames(targets),
        });
        return createCodeNode('other', [binding, ...convertRange(targets.length + 2)]);
      }
      case 'IfStatement':
      case 'WhileStatement':
      case 'MatchStatement':
        return createCodeNode(
          'other',
          children.map((child) =>
            createCodeNode(child.name.endsWith('Body') ? 'other' : 'condition', [convertNode(child)]),
          ),
        );
      case 'TryStatement': {
        const catchesAssertions = /^\s*except\s*(:|[\w(), .]*(?<![\w.])((Base)?Exception|AssertionError)\b)/m.test(
          text,
        );
        return createCodeNode('other', [
          createCodeNode(catchesAssertions ? 'caught' : 'other', convertRange(0, 2)),
          ...convertRange(2),
        ]);
      }
      case 'BinaryExpression': {
        const operator = children.slice(1, -1).map(getText).join(' ');
        return /^([!=<>]=|[<>]|(not )?in|is( not)?)$/.test(operator)
          ? createCodeNode('comparison', convertRange(), { text: operator })
          : createCodeNode('other', convertRange());
      }
      case 'AwaitExpression':
        return createCodeNode('promise', convertRange());
      default:
        if (node.name.includes('Comprehension')) return createCodeNode('condition', convertRange());
        return createCodeNode(
          /^(Import|Scope|Update|Yield|Delete)/.test(node.name) ? 'effect' : 'other',
          convertRange(),
        );
    }
  }

  return {
    parameters: functionNode.getChild('ParamList')?.getChildren('VariableName').map(getText) ?? [],
    body: convertNode(functionNode.getChild('Body') ?? functionNode),
  };
}

/** Throws if a function in `source` has a syntax error. */
export function listPythonDefinitions(source: string): DefinitionSource[] {
  const { topNode } = loadPythonLibrary().parser.parse(source);
  const getText = (node: PythonNode | null): string => source.slice(node?.from ?? 0, node?.to ?? 0);
  const helpers = new Map(
    topNode
      .getChildren('FunctionDefinition')
      .map((node) => [getText(node.getChild('VariableName')), convertFunction(node, source)]),
  );
  let [line, offset] = [1, 0];
  return topNode.getChildren('DecoratedStatement').flatMap((statement) => {
    line += source.slice(offset, statement.from).split('\n').length - 1;
    offset = statement.from;
    const [text, functionNode] = [getText(statement).trimEnd(), statement.getChild('FunctionDefinition')];
    const decorators = statement.getChildren('Decorator').map(getText);
    // Any other decorator may add an assertion.
    if (!functionNode || !decorators.every((decorator) => STEP_DECORATOR_PATTERN.test(decorator))) return [];
    const { parameters, body } = convertFunction(functionNode, source);
    const patterns = decorators.flatMap((decorator) => /(["'])((?:\\.|(?!\1).)+)\1\s*[,)]/.exec(decorator)?.[2] ?? []);
    // The parameters that a pattern does not name are behave's `context` and pytest's fixtures.
    const fieldNames = new Set(patterns.flatMap((pattern) => pattern.match(/(?<=[{<])\w+/g) ?? []));
    return {
      parameters: [
        ...parameters.filter((name, index) => (fieldNames.size > 0 ? fieldNames.has(name) : index > 0)),
        ...new Set(text.match(STEP_ARGUMENT_PATTERN)),
      ],
      body,
      line,
      endLine: line + text.split('\n').length - 1,
      patterns,
      isAction: decorators.every((decorator) => /given|when/i.test(STEP_DECORATOR_PATTERN.exec(decorator)?.[1] ?? '')),
      text,
      helpers,
    };
  });
}
