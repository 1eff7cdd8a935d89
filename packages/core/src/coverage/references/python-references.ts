// Lists the references of Python test code.

import { findPartitionIndex } from '../../model/collections.ts';
import { loadPythonLibrary } from '../../model/libraries.cjs';
import { listChildNodes, type PythonNode } from '../../policy/verification/normalized-statements.ts';
import { INDEPENDENT_PYTHON_PATTERN } from './independent-names.ts';
import {
  addReference,
  bindFunction,
  CONTEXT_VARIABLE,
  createScope,
  ModuleBuilder,
  type ModuleReferences,
  type Position,
  type Reference,
  type Scope,
  type Statement,
  type TestFunction,
  type Variable,
} from './reference-model.ts';

interface PythonPosition extends Position {
  /** The names that a `global` or `nonlocal` statement of the function lists. */
  outerNames: Set<string>;
  /** Set directly in the body of a class. */
  classBinding?: Reference;
}

const CONTEXT_PARAMETER_PATTERN = /^(self|cls|context)$/;
const HOOK_NAME_PATTERN = /^((before|after)_\w+|(async)?(set_?up|tear_?down)\w*|__init__)$/i;
const STEP_DECORATOR_PATTERN = /^@(\w+\.)?(given|when|then|step)\(/im;
const FIXTURE_DECORATOR_PATTERN = /^@[\w.]*fixture\b/m;
const WRITE_CALL_PATTERN = /^open\([^,]+,\s*(mode=)?["'][wa]b?["']/;

/** Matches a call that replaces a function with a stub, up to the end of the arguments that name the function. */
const STUB_CALL_PATTERN =
  /^(?:(?:\w+\.)*patch(?:\.object)?|monkeypatch\.setattr)\(\s*(?:([\w.]+)\s*,\s*)?["']([\w.]+)["']/;

/** pytest passes a fixture by its name, so it is a property of the context that no attribute can have. */
const toFixtureMembers = (name: string): string[] => [`fixture ${name}`];

class PythonReader {
  readonly module: ModuleBuilder;
  private readonly text: string;
  private readonly lineOffsets: number[];

  constructor(file: string, text: string) {
    this.module = new ModuleBuilder(file, INDEPENDENT_PYTHON_PATTERN);
    this.text = text;
    this.lineOffsets = [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)];
  }

  private readonly getText = (node: PythonNode | null): string => this.text.slice(node?.from ?? 0, node?.to ?? 0);

  private readonly getLine = ({ from }: PythonNode): number =>
    findPartitionIndex(this.lineOffsets, (offset) => offset <= from);

  visitStatements(nodes: readonly PythonNode[], scope: Scope, owner?: TestFunction): void {
    const outerNames = new Set<string>();
    let guard: Statement | undefined;
    for (const node of nodes) {
      const statement = this.module.addStatement(this.getLine(node), owner, guard);
      this.visit(node, { scope, statement, outerNames });
      if (!/Definition$|^Decorated/.test(node.name) && /\breturn\b/.test(this.getText(node))) guard = statement;
    }
  }

  private visitTarget(node: PythonNode, position: PythonPosition): void {
    if (node.name === 'VariableName') {
      const name = this.getText(node);
      if (!position.outerNames.has(name)) position.scope.variables.getOrInsert(name, {});
      addReference(position, name, 'assign');
      if (position.classBinding) addReference(position, CONTEXT_VARIABLE, 'assign', [name]);
    } else if (node.name === 'MemberExpression') this.visitChain(node, position, 'assign');
    else if (node.name === 'TypeDef') this.visit(node, position);
    else for (const child of listChildNodes(node)) this.visitTarget(child, position);
  }

  private visitChain(node: PythonNode, position: PythonPosition, access: Reference['access']): void {
    let [root, members, rootAccess] = [node, [] as string[], access];
    for (; root.name === 'MemberExpression'; root = root.firstChild as PythonNode) {
      const property = root.getChild('PropertyName');
      members = property ? [this.getText(property), ...members] : [];
      if (!property && access === 'assign') rootAccess = 'update';
      if (!property) for (const key of listChildNodes(root).slice(1)) this.visit(key, position);
    }
    if (root.name === 'VariableName') addReference(position, this.getText(root), rootAccess, members);
    else this.visit(root, position);
  }

  private visitImport(node: PythonNode, position: Position): void {
    const source = this.getText(node).replace(/#.*|[()\\]/g, '');
    const [, fromModule, list = ''] = /^(?:from\s*([\w.]+)\s+)?import\b(.*)$/s.exec(source) ?? [];
    for (const item of list.split(',')) {
      const [name = '', alias] = item.trim().split(/\s+as\s+/);
      const topName = name.replace(/\..*/, '');
      const variable =
        fromModule === undefined
          ? this.module.createImport(alias ? name : topName)
          : this.module.createImport(fromModule, [name]);
      const previous = position.scope.variables.get(alias ?? topName);
      // A name that has another definition, as in a fallback for a failed import, may have either value.
      if (previous) addReference(position, previous, 'update');
      else if (name !== '') position.scope.variables.set(alias ?? topName, variable);
      if (name !== '') addReference(position, variable);
    }
  }

  /** `decorators` is the source text of the function's decorators, one on each line. */
  private visitFunction(node: PythonNode, position: PythonPosition, line: number, decorators = ''): void {
    const name = node.name === 'LambdaExpression' ? undefined : this.getText(node.getChild('VariableName'));
    const testFunction = this.module.addFunction(line, position.statement);
    const scope = createScope(position.scope);
    const createPosition = (): PythonPosition => ({
      scope,
      outerNames: new Set(),
      statement: this.module.addStatement(line, testFunction),
    });
    const [isFixture, isStep] = [FIXTURE_DECORATOR_PATTERN.test(decorators), STEP_DECORATOR_PATTERN.test(decorators)];
    const isTest = name?.startsWith('test') === true;
    testFunction.isHook = isFixture || HOOK_NAME_PATTERN.test(name ?? '');
    const decoratorWords = new Set(/\bindirect\b/.test(decorators) ? [] : decorators.match(/\w+/g));
    for (const parameter of listChildNodes(node.getChild('ParamList') as PythonNode)) {
      const parameterName = this.getText(parameter);
      if (parameter.prevSibling?.name === 'AssignOp') this.visit(parameter, position);
      else if (parameter.name !== 'VariableName') continue;
      else if (CONTEXT_PARAMETER_PATTERN.test(parameterName) && !(parameterName === 'context' && (isTest || isFixture)))
        scope.variables.set(parameterName, CONTEXT_VARIABLE);
      else {
        const inner = createPosition();
        if ((isFixture || isStep || isTest) && !decoratorWords.has(parameterName))
          addReference(inner, CONTEXT_VARIABLE, 'read', toFixtureMembers(parameterName));
        this.visitTarget(parameter, inner);
      }
    }
    const body = node.getChild('Body');
    this.visitStatements(body ? listChildNodes(body).slice(1) : [node.lastChild as PythonNode], scope, testFunction);
    if (name === undefined) position.statement.functions.push(testFunction);
    else if (isFixture) bindFunction(createPosition(), testFunction, CONTEXT_VARIABLE, toFixtureMembers(name));
    else if (position.classBinding) {
      testFunction.bindings.push(position.classBinding);
      if (!testFunction.isHook) bindFunction(position, testFunction, CONTEXT_VARIABLE, [name]);
    } else if (!isStep && !testFunction.isHook) {
      position.scope.variables.getOrInsert(name, { isImmutable: true });
      bindFunction(position, testFunction, name);
    }
  }

  /** Each member is a statement of its own, so that one method's use of the application is not that of the others. */
  private visitClass(node: PythonNode, position: PythonPosition): void {
    const { module } = this;
    const name = this.getText(node.getChild('VariableName'));
    for (const bases of node.getChildren('ArgList')) this.visit(bases, position);
    const statement = module.addStatement(position.statement.line, position.statement.owner, position.statement);
    const variable: Variable = position.scope.variables.getOrInsert(name, {});
    const classBinding = addReference({ ...position, statement }, variable, 'assign');
    const [scope, functionCount] = [createScope(position.scope), module.functions.length];
    for (const member of listChildNodes(node.getChild('Body') as PythonNode)) {
      // The decorators and bases of the class apply to each member.
      const memberStatement = module.addStatement(this.getLine(member), statement.owner, position.statement);
      const isMethod = /Definition$|^Decorated/.test(member.name);
      const memberScope = isMethod ? position.scope : scope;
      this.visit(member, { scope: memberScope, outerNames: new Set(), statement: memberStatement, classBinding });
      if (!isMethod) statement.references.push(...memberStatement.references);
    }
    statement.functions.push(...module.functions.slice(functionCount));
  }

  /** Visits `children`, of which those after `for`, `as` or before `:=` are targets. */
  private visitClauses(children: readonly PythonNode[], position: PythonPosition): void {
    let isTarget = false;
    for (const child of children) {
      if (child.name === 'in') isTarget = false;
      const isKeyword = child.nextSibling?.name === 'AssignOp' && child.parent?.name === 'ArgList';
      if (isTarget || child.prevSibling?.name === 'as' || child.parent?.name === 'CapturePattern')
        this.visitTarget(child, position);
      else if (!isKeyword) this.visit(child, position);
      isTarget ||= child.name === 'for';
    }
  }

  private visit(node: PythonNode, position: PythonPosition): void {
    const [{ name }, children] = [node, listChildNodes(node)];
    const assignmentIndex = children.findLastIndex((child) => child.name === 'AssignOp');
    if (name === 'AssertStatement') addReference(position, 'assert', 'call');
    if (name === 'VariableName' || name === 'MemberExpression') this.visitChain(node, position, 'read');
    else if (name === 'ImportStatement') this.visitImport(node, position);
    else if (name === 'ScopeStatement') for (const child of children) position.outerNames.add(this.getText(child));
    else if (name === 'FunctionDefinition' || name === 'LambdaExpression')
      this.visitFunction(node, position, this.getLine(node));
    else if (name === 'ClassDefinition') this.visitClass(node, position);
    else if (name === 'DecoratedStatement') {
      const [decorators, definition] = [node.getChildren('Decorator'), node.lastChild as PythonNode];
      for (const decorator of decorators) {
        const [root = '', ...members] = decorator.getChildren('VariableName').map(this.getText);
        addReference(position, root, 'call', members);
        for (const child of listChildNodes(decorator)) if (child.name !== 'VariableName') this.visit(child, position);
      }
      if (definition.name === 'ClassDefinition') this.visitClass(definition, position);
      else this.visitFunction(definition, position, this.getLine(node), decorators.map(this.getText).join('\n'));
    } else if (name === 'CallExpression' || name === 'UpdateStatement') {
      const [text, { statement }] = [this.getText(node), position];
      const startIndex = statement.references.length;
      for (const child of children.slice(1)) this.visit(child, position);
      if (!WRITE_CALL_PATTERN.test(text))
        this.visitChain(children[0] as PythonNode, position, name === 'CallExpression' ? 'call' : 'update');
      const [, objectName, functionName] = STUB_CALL_PATTERN.exec(text) ?? [];
      if (functionName && children[0]?.name !== 'CallExpression') {
        // The replaced object is the first reference of the call, and the callee is the last.
        const objects = objectName ? statement.references.slice(startIndex, startIndex + 1) : [];
        const stubName = objectName ? `${objectName}.${functionName}` : functionName;
        this.module.addStub(stubName, statement, [...objects, ...statement.references.slice(-1)]);
      }
    } else if (name === 'AssignStatement' || name === 'NamedExpression') {
      const valueIndex = assignmentIndex === -1 ? children.length : assignmentIndex;
      for (const child of children.slice(valueIndex)) this.visit(child, position);
      for (const child of children.slice(0, valueIndex)) this.visitTarget(child, position);
    } else if (/Comprehension/.test(name) || (name === 'ArgList' && node.getChild('for')))
      this.visitClauses(children, { ...position, scope: createScope(position.scope), classBinding: undefined });
    else this.visitClauses(children, position);
  }
}

/** Throws a `SyntaxError` if `text` cannot be parsed. */
export function parsePythonReferences(file: string, text: string): ModuleReferences {
  const tree = loadPythonLibrary().parser.parse(text);
  tree.iterate({
    enter: ({ type, from, node }) => {
      // The grammar lacks `yield` without a value, which most fixtures have.
      if (type.isError && !node.parent?.name.startsWith('Yield'))
        throw new SyntaxError(`Unsupported Python syntax at offset ${from}.`);
    },
  });
  const reader = new PythonReader(file, text);
  reader.visitStatements(listChildNodes(tree.topNode), reader.module.exports);
  return reader.module;
}
