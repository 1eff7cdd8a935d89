// Finds the tests of a Python file, and the declarations and fixtures in their scopes.

import { loadPythonLibrary } from '../../model/libraries.cjs';
import { listChildNodes, normalizePythonNode, type PythonNode } from '../verification/normalized-statements.ts';
import {
  createLineFinder,
  createNameLookup,
  createScope,
  declareNames,
  type FindTestDefinitions,
  type Fragment,
  isAssertionName,
  isHelperModule,
  type NamedTestDefinition,
  type Scope,
} from './source-model.ts';

const SETUP_NAME_PATTERN =
  /^(pytestmark|pytest_generate_tests|(async)?(set_?up|tear_?down)_?(class|module|method|function)?)$/i;

export function parsePythonTests(file: string, text: string): FindTestDefinitions {
  const getText = ({ from, to }: PythonNode): string => text.slice(from, to);
  const findLine = createLineFinder(text);
  const definitionsByName = new Map<string, NamedTestDefinition[]>();

  const createFragment = (nodes: readonly PythonNode[]): Fragment => {
    const references = new Set<string>();
    let [hasAssertion, mayDelegateAssertion] = [false, false];
    const visit = (node: PythonNode, isInDecorator: boolean): void => {
      const isSelfMember =
        node.name === 'PropertyName' && /^(self|cls)$/.test(getText(node.parent?.firstChild ?? node));
      if (node.name === 'VariableName' || isSelfMember) references.add(getText(node));
      // `usefixtures` and `parametrize` name fixtures in strings.
      if (isInDecorator && node.name === 'String') references.add(getText(node).slice(1, -1));
      const calleeNames =
        node.name === 'CallExpression' && node.firstChild ? getText(node.firstChild).split(/\W+/) : [];
      hasAssertion ||= /^(Assert|Raise)Statement$/.test(node.name) || calleeNames.some(isAssertionName);
      // A base class in another file may define the method.
      mayDelegateAssertion ||=
        calleeNames.length === 2 && calleeNames[0] === 'self' && !text.includes(`def ${calleeNames[1]}(`);
      for (const child of listChildNodes(node)) visit(child, isInDecorator || node.name === 'Decorator');
    };
    for (const node of nodes) visit(node, false);
    const normalizedNodes = nodes.map((node) => normalizePythonNode(text, node));
    return { text: JSON.stringify(normalizedNodes), references, hasAssertion, mayDelegateAssertion };
  };

  const addDefinition = (scope: Scope, statement: PythonNode, definition: PythonNode, container?: string): void => {
    const [nameNode, bodyNode] = [definition.getChild('VariableName'), definition.getChild('Body')];
    if (!nameNode || !bodyNode) return;
    const name = getText(nameNode);
    const decorators = statement.getChildren('Decorator');
    const header = [
      ...decorators,
      ...listChildNodes(definition).filter(({ from }) => from >= nameNode.to && from < bodyNode.from),
    ];
    const isDocString = (node: PythonNode): boolean =>
      node.name === 'ExpressionStatement' && node.firstChild?.name === 'String' && !node.firstChild.nextSibling;
    const statements = listChildNodes(bodyNode).filter((node) => node.name !== ':' && !isDocString(node));
    const fragment = createFragment([...header, ...statements]);
    const decoratorText = decorators.map(getText).join();
    const fixtureName = /\bname\s*=\s*["'](\w+)/.exec(decoratorText)?.[1];
    declareNames(scope, [fixtureName ?? name], fragment);
    if (definition.name === 'ClassDefinition') {
      const classScope = createScope(scope);
      classScope.setup.push(createFragment(header));
      addStatements(classScope, statements, name);
    } else if (SETUP_NAME_PATTERN.test(name) || /\bautouse\s*=\s*True/.test(decoratorText)) scope.setup.push(fragment);
    else
      definitionsByName.getOrInsert(name, []).push({ line: findLine(nameNode.from), body: fragment, scope, container });
  };

  const addImport = (scope: Scope, statement: PythonNode): void => {
    const moduleName = /^(?:from|import)\s+(\S+)/.exec(getText(statement))?.[1] ?? '';
    const importStart = statement.getChild('import')?.from ?? 0;
    for (const node of statement.getChildren('VariableName').filter(({ from }) => from > importStart))
      if (!scope.declarations.has(getText(node)))
        declareNames(scope, [getText(node)], {
          text: moduleName.split('.').at(-1) ?? '',
          references: new Set(),
          hasAssertion: false,
          mayDelegateAssertion: isHelperModule(file, `${moduleName}.${getText(node)}`),
        });
  };

  function addStatements(scope: Scope, statements: readonly PythonNode[], container?: string): void {
    for (const statement of statements) {
      const definition = statement.name === 'DecoratedStatement' ? statement.lastChild : statement;
      if (definition?.name.endsWith('Definition')) addDefinition(scope, statement, definition, container);
      else if (statement.name === 'ImportStatement') addImport(scope, statement);
      else if (statement.getChild('Body'))
        for (const body of statement.getChildren('Body')) addStatements(scope, listChildNodes(body), container);
      else {
        // An assignment binds the names before its operator. Any other statement updates its first name.
        const operator = statement.getChildren('AssignOp').at(-1);
        const targetText = operator ? text.slice(statement.from, operator.from) : getText(statement);
        const names = targetText.match(operator ? /(?<=^|[,(=]\s*)\w+/g : /^\w+/) ?? [];
        const fragment = createFragment([statement]);
        if (names.some((name) => SETUP_NAME_PATTERN.test(name))) scope.setup.push(fragment);
        else declareNames(scope, names, fragment);
      }
    }
  }

  addStatements(createScope(), listChildNodes(loadPythonLibrary().parser.parse(text).topNode));
  return createNameLookup(definitionsByName);
}
