// Finds the tests of a JavaScript or TypeScript file, and the declarations and hooks in their scopes.

import { memoizeWeak, once } from '../../model/collections.ts';
import { getTestFile, getTestId, TEST_ID_SEPARATOR } from '../../testing/links/test-report.ts';
import { createSourceTitleResolver } from '../../testing/links/test-source.ts';
import { omitLayout, parseScript } from '../verification/normalized-statements.ts';
import type { SyntaxNode } from '../verification/stored-syntax-tree.ts';
import {
  createScope,
  declareNames,
  type FindTestDefinitions,
  type Fragment,
  isAssertionName,
  isHelperModule,
  type Scope,
  type TestDefinition,
} from './source-model.ts';

const TEST_FUNCTION_PATTERN = /^[fx]?(it|test|describe|suite|context|specify)$/;
const NON_TEST_PATTERN = /^((before|after)(Each|All)?|step|use|extend|configure)$/;

const isNode = (value: unknown): value is SyntaxNode => typeof (value as SyntaxNode | null)?.type === 'string';
const isFunction = (node: SyntaxNode | undefined): boolean =>
  /Function(Expression|Declaration)$/.test(node?.type ?? '');
const isDeclaration = ({ type }: SyntaxNode): boolean => type.endsWith('Declaration');
const getNodes = (value: unknown): SyntaxNode[] => [value].flat().filter(isNode);

const listChildren = (node: SyntaxNode): SyntaxNode[] =>
  Object.entries(node).flatMap(([key, value]) =>
    typeof value !== 'object' || key === 'loc' || key.endsWith('Comments') ? [] : getNodes(value),
  );

/** Splits a callee such as `it.each(rows)` into its names and the arguments of its inner calls. */
function parseCallee(node: SyntaxNode | undefined): { names: string[]; tables: SyntaxNode[] } {
  if (!node) return { names: [], tables: [] };
  if (node.type === 'Identifier') return { names: [String(node.name)], tables: [] };
  const { names, tables } = parseCallee(
    getNodes(node.object ?? node.callee ?? node.tag ?? node.expression ?? node.left ?? node.argument)[0],
  );
  return {
    names: [...names, ...getNodes(node.property).map(({ name }) => String(name))],
    tables: [...tables, ...getNodes(node.arguments ?? node.quasi)],
  };
}

/** Whether `node` defines a test or a suite, through a runner's function or a wrapper with the same parameters. */
function isTestCall(node: SyntaxNode): boolean {
  const [title, ...rest] = node.type === 'CallExpression' ? getNodes(node.arguments) : [];
  if (!title || rest.length === 0 || isFunction(title) || isHookCall(node)) return false;
  const { names } = parseCallee(node.callee as SyntaxNode);
  const isTestFunction = (name = ''): boolean => TEST_FUNCTION_PATTERN.test(name);
  const isWrapper = names.length === 1 && /^(String|Template)Literal$/.test(title.type);
  return isTestFunction(names[0]) || (rest.some(isFunction) && (isWrapper || names.some(isTestFunction)));
}

const isHookCall = (node: SyntaxNode): boolean =>
  node.type === 'CallExpression' &&
  parseCallee(node.callee as SyntaxNode).names.some((name) => NON_TEST_PATTERN.test(name));

const containsTest: (node: SyntaxNode) => boolean = memoizeWeak(
  (node: SyntaxNode) => isTestCall(node) || (!isHookCall(node) && listChildren(node).some(containsTest)),
);

function listBoundNames(pattern: SyntaxNode): string[] {
  if (pattern.type === 'Identifier') return [String(pattern.name)];
  const { properties, elements, value, left, argument } = pattern;
  return getNodes(properties ?? elements ?? value ?? left ?? argument).flatMap(listBoundNames);
}

/** `isOmitted` selects the descendants of `nodes` that are not part of the fragment. */
function createFragment(nodes: readonly SyntaxNode[], isOmitted?: (node: SyntaxNode) => boolean): Fragment {
  const references = new Set<string>();
  let hasAssertion = false;
  const visit = (node: SyntaxNode, boundNames: ReadonlySet<string>): void => {
    if (isOmitted?.(node)) return;
    if (/^(JSX)?Identifier$/.test(node.type) && !boundNames.has(String(node.name))) references.add(String(node.name));
    hasAssertion ||=
      node.type === 'ThrowStatement' ||
      (node.type.endsWith('CallExpression') && parseCallee(node.callee as SyntaxNode).names.some(isAssertionName)) ||
      (node.property as SyntaxNode | undefined)?.name === 'should';
    const declarators =
      node.type === 'BlockStatement' ? getNodes(node.body).flatMap((child) => getNodes(child.declarations)) : [];
    const newNames = [...getNodes(node.params), ...declarators.flatMap(({ id }) => getNodes(id))].flatMap(
      listBoundNames,
    );
    const innerNames = newNames.length > 0 ? new Set([...boundNames, ...newNames]) : boundNames;
    for (const child of listChildren(node))
      if (node.computed || (child !== node.property && child !== node.key)) visit(child, innerNames);
  };
  for (const node of nodes) visit(node, new Set());
  const text = JSON.stringify(nodes, function (this: SyntaxNode, key, value: unknown) {
    return isNode(value) && isOmitted?.(value) ? undefined : omitLayout.call(this, key, value);
  });
  return { text, references, hasAssertion };
}

function declareImport(file: string, scope: Scope, node: SyntaxNode): void {
  const source = String((node.source as SyntaxNode).value);
  for (const { local, imported } of getNodes(node.specifiers))
    declareNames(scope, getNodes(local).flatMap(listBoundNames), {
      // The directory is omitted, because it changes when the test moves to another file.
      text: `${source.split('/').at(-1)} ${getNodes(imported)[0]?.name}`,
      references: new Set(),
      hasAssertion: /^(node:)?assert(\/strict)?$/.test(source),
      mayDelegateAssertion: isHelperModule(file, source),
    });
}

function isDeclared(scope: Scope | undefined, name: string): boolean {
  return scope !== undefined && (scope.declarations.get(name)?.some(isLocal) || isDeclared(scope.parent, name));
}

const isLocal = ({ mayDelegateAssertion }: Fragment): boolean => mayDelegateAssertion === undefined;

/** `factoryNames` are the functions of `scope` that define tests. */
function addStatement(file: string, scope: Scope, statement: SyntaxNode, factoryNames: ReadonlySet<string>): void {
  const node = getNodes(statement.declaration)[0] ?? statement;
  if (node.type === 'ImportDeclaration') declareImport(file, scope, node);
  else if (node.declarations || node.id)
    for (const declaration of getNodes(node.declarations ?? node)) {
      const fragment = createFragment([declaration]);
      const { names, tables } = parseCallee(getNodes(declaration.init)[0]);
      const isHelperImport = names[0] === 'require' && isHelperModule(file, String(tables[0]?.value));
      declareNames(scope, listBoundNames(declaration.id as SyntaxNode), {
        ...fragment,
        mayDelegateAssertion: isHelperImport || undefined,
      });
    }
  else if (node.type !== 'EmptyStatement') {
    const [expression] = getNodes(node.expression);
    const { names } = parseCallee(expression);
    const [rootName = ''] = names;
    const isHook = expression !== undefined && isHookCall(expression);
    // Neither logging nor a test without a body, such as `it.todo(title)`, affects the other tests.
    if (rootName === 'console' || (TEST_FUNCTION_PATTERN.test(rootName) && /^(todo|skip)$/.test(names.at(-1) ?? '')))
      return;
    // A statement such as `rows.push(row)` affects only the tests that use its variable.
    const isUpdate =
      !isHook && (names.length > 1 || expression?.type === 'AssignmentExpression') && isDeclared(scope, rootName);
    if (isUpdate || factoryNames.has(rootName)) declareNames(scope, [rootName], createFragment([node]));
    else scope.setup.push(createFragment([node]));
  }
}

interface ScriptTest {
  /** The suite titles and the test's title as written. A computed title is `undefined`. */
  path: (string | undefined)[];
  /** Whether a function defines the test, so that its caller determines the enclosing suites. */
  isInFunction: boolean;
  getDefinition(): TestDefinition;
}

function listScriptTests(file: string, text: string): ScriptTest[] {
  const tests: ScriptTest[] = [];
  const getTitle = (node: SyntaxNode | undefined): string | undefined => {
    if (node?.type === 'StringLiteral') return String(node.value);
    return node?.type === 'TemplateLiteral'
      ? text.slice(Number(node.start) + 1, Number(node.end) - 1).replace(/\\(['"`\\])/g, '$1')
      : undefined;
  };
  const isNestedDefinition = (node: SyntaxNode): boolean =>
    isTestCall(node) || (node.type === 'BlockStatement' && containsTest(node));

  const visit = (node: SyntaxNode, scope: Scope, path: ScriptTest['path'], isInFunction: boolean): void => {
    if (isTestCall(node)) {
      const [title, ...rest] = getNodes(node.arguments);
      const { names, tables } = parseCallee(node.callee as SyntaxNode);
      const testPath = [...path, getTitle(title)];
      const getDefinition = once((): TestDefinition => {
        const body = createFragment([...tables, ...rest]);
        // A test function that the file extends with fixtures is a dependency too.
        const references = new Set([
          ...body.references,
          ...names.slice(0, 1).filter((name) => isDeclared(scope, name)),
        ]);
        return { line: (node.loc as { start: { line: number } }).start.line, body: { ...body, references }, scope };
      });
      tests.push({ path: testPath, isInFunction, getDefinition });
      const suiteScope = createScope(scope);
      const callbacks = rest.filter(containsTest);
      if (callbacks.length > 0 && tables.length > 0) suiteScope.setup.push(createFragment(tables));
      for (const callback of callbacks) visit(callback, suiteScope, testPath, isInFunction);
    } else if (node.type === 'Program' || node.type === 'BlockStatement') {
      const blockScope = createScope(scope);
      const statements = getNodes(node.body);
      const factories = statements.filter((statement) => isDeclaration(statement) && containsTest(statement));
      const factoryNames = new Set(
        factories
          .flatMap((factory) => getNodes(factory.declarations ?? factory).flatMap(({ id }) => getNodes(id)))
          .flatMap(listBoundNames),
      );
      for (const statement of statements) {
        if (isDeclaration(statement) || !containsTest(statement))
          addStatement(file, blockScope, statement, factoryNames);
        if (containsTest(statement)) {
          // The header of a loop or of a function applies to the tests inside it.
          const statementScope = createScope(blockScope);
          const [expression] = getNodes(statement.expression);
          if (!isTestCall(getNodes(expression?.argument)[0] ?? expression ?? statement))
            statementScope.setup.push(createFragment([statement], isNestedDefinition));
          visit(statement, statementScope, path, isInFunction || isDeclaration(statement));
        }
      }
    } else for (const child of listChildren(node).filter(containsTest)) visit(child, scope, path, isInFunction);
  };
  visit(parseScript(file, text).program as unknown as SyntaxNode, createScope(), [], false);
  return tests;
}

export function parseScriptTests(file: string, text: string): FindTestDefinitions {
  const tests = listScriptTests(file, text);
  const getPathKey = (path: ScriptTest['path']): string => getTestId({ testFile: '', path: path.map(String) });
  const testsByPath = Map.groupBy(tests, ({ path }) => getPathKey(path));
  const dynamicTestsByTitle = Map.groupBy(
    tests.filter(({ path, isInFunction }) => isInFunction || path.includes(undefined)),
    ({ path }) => path.at(-1),
  );
  const getTitleResolver = once(() => createSourceTitleResolver(text));
  return (id) => {
    const pathKey = id.slice(getTestFile(id).length);
    const getSourcePath = once(() => pathKey.split(TEST_ID_SEPARATOR).slice(1).map(getTitleResolver()));
    const matchingTests =
      testsByPath.get(pathKey) ??
      testsByPath.get(getPathKey(getSourcePath())) ??
      dynamicTestsByTitle.get(getSourcePath().at(-1) ?? '');
    return matchingTests?.map(({ getDefinition }) => getDefinition()) ?? [];
  };
}
