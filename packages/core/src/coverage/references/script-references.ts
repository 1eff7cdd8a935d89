// Lists the references of JavaScript and TypeScript test code.

import { parseScript } from '../../policy/verification/normalized-statements.ts';
import { getChild, type ScriptNode, unwrapExpression } from '../outline/function-names.ts';
import { INDEPENDENT_SCRIPT_PATTERN } from './independent-names.ts';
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
import { findStub } from './script-stubs.ts';
import {
  classifyRegistration,
  findRequiredModule,
  getKeyName,
  isFunctionNode,
  isPrimitiveExpression,
  listChildren,
  listChildrenAt,
  splitMemberChain,
} from './script-syntax.ts';

interface ScriptPosition extends Position {
  /** The scope of a `var`. */
  functionScope: Scope;
}

/** The name under which a CommonJS module's `exports` are imported as a whole. */
export const COMMONJS_EXPORTS_NAME = 'module.exports';

const BLOCK_TYPE_PATTERN = /^(BlockStatement|For(In|Of)?Statement|SwitchStatement|CatchClause|TSModuleBlock)$/;
const CLASS_TYPE_PATTERN = /^Class(Declaration|Expression)$/;
/** JSX refers to components and to a runtime, and `with` changes what a name means. */
const OPAQUE_TYPE_PATTERN = /^(JSX\w+|WithStatement|TSImportType|TSImportEqualsDeclaration)$/;
const LOCATION_PROPERTY_PATTERN = /^(url|dirname|filename)$/;

class ScriptReader {
  readonly module: ModuleBuilder;
  private readonly returningStatements = new Set<Statement>();
  /** The references of each expression that gives a stub its behaviour. */
  private readonly stubValueReferences = new Map<ScriptNode, Reference[]>();

  constructor(file: string) {
    this.module = new ModuleBuilder(file, INDEPENDENT_SCRIPT_PATTERN);
  }

  readProgram(program: ScriptNode): void {
    const outerScope = createScope();
    const commonJsExports: Variable = {};
    for (const name of ['module', 'exports']) outerScope.variables.set(name, commonJsExports);
    if (program.sourceType === 'script') this.module.exports.variables.set(COMMONJS_EXPORTS_NAME, commonJsExports);
    const scope = createScope(outerScope);
    this.visitStatements(listChildrenAt(program, 'body'), scope);
    for (const node of listChildrenAt(program, 'body'))
      if (node.type.startsWith('Export')) this.addExports(node, scope);
  }

  private visitStatements(nodes: readonly ScriptNode[], scope: Scope, owner?: TestFunction): void {
    let guard: Statement | undefined;
    // The variables of one declaration are unrelated.
    const splitDeclaration = (node: ScriptNode): ScriptNode[] =>
      node.type === 'VariableDeclaration'
        ? listChildrenAt(node, 'declarations').map((declarator) => ({ ...node, declarations: [declarator] }))
        : [node];
    for (const node of nodes.flatMap(splitDeclaration)) {
      const statement = this.module.addStatement(node.loc.start.line, owner, guard);
      this.visit(node, { scope, functionScope: scope, statement });
      if (this.returningStatements.has(statement)) guard = statement;
    }
  }

  private addExports(node: ScriptNode, { variables }: Scope): void {
    const { module } = this;
    const addExport = (name: string | undefined, variable: Variable | undefined): void => {
      if (name && variable) module.exports.variables.set(name, variable);
    };
    const [declaration, source] = [getChild(node, 'declaration'), getChild(node, 'source')];
    for (const specifier of listChildrenAt(node, 'specifiers')) {
      const localName = getKeyName(specifier, 'local');
      if (localName === undefined) continue;
      const variable = source ? module.createImport(source.value as string, [localName]) : variables.get(localName);
      addExport(getKeyName(specifier, 'exported'), variable);
    }
    for (const declarator of declaration ? [declaration, ...listChildrenAt(declaration, 'declarations')] : []) {
      const name = getKeyName(declarator, 'id');
      addExport(node.type === 'ExportDefaultDeclaration' ? 'default' : name, variables.get(name ?? ''));
    }
  }

  /** Visits the target of an assignment or a declaration. `declare` receives each name, with the keys that lead to it. */
  private visitPattern(
    node: ScriptNode,
    position: ScriptPosition,
    declare?: (name: string, keys: string[]) => void,
    keys: string[] = [],
  ): void {
    if (node.type === 'Identifier') declare?.(node.name as string, keys);
    if (node.type === 'AssignmentPattern') this.visit(getChild(node, 'right'), position);
    if (node.type === 'ObjectProperty' && node.computed) this.visit(getChild(node, 'key'), position);
    if (node.type === 'ObjectProperty')
      this.visitPattern(getChild(node, 'value') as ScriptNode, position, declare, [...keys, getKeyName(node) ?? '']);
    else if (/^(\w+Pattern|RestElement|TSParameterProperty)$/.test(node.type))
      for (const key of ['left', 'properties', 'elements', 'argument', 'parameter'])
        for (const child of listChildrenAt(node, key)) this.visitPattern(child, position, declare, keys);
    else this.visitChain(node, position, 'assign');
  }

  /** Reads the properties of the context that the pattern `node` destructures. */
  private declareContextPattern(node: ScriptNode, position: ScriptPosition, scope: Scope): void {
    this.visitPattern(node, position, (name, keys) => {
      addReference(position, CONTEXT_VARIABLE, 'read', keys.filter(Boolean));
      scope.variables.set(name, {});
    });
  }

  private readFunction(node: ScriptNode, position: Position, contextIndex?: number): TestFunction {
    const { line } = (getChild(node, 'key') ?? node).loc.start;
    const testFunction = this.module.addFunction(line, position.statement);
    const scope = createScope(position.scope);
    const parameters = listChildrenAt(node, 'params').filter(({ name }) => name !== 'this');
    for (const [index, parameter] of parameters.entries()) {
      const inner = { scope, functionScope: scope, statement: this.module.addStatement(line, testFunction) };
      // Mocha and Jest pass a completion callback where other runners pass a context.
      if (index !== contextIndex || parameter.name === 'done')
        this.visitPattern(parameter, inner, (name) => scope.variables.set(name, {}));
      else if (parameter.type === 'Identifier') scope.variables.set(parameter.name as string, CONTEXT_VARIABLE);
      else this.declareContextPattern(parameter, inner, scope);
    }
    const body = getChild(node, 'body') as ScriptNode;
    this.visitStatements(body.type === 'BlockStatement' ? listChildrenAt(body, 'body') : [body], scope, testFunction);
    return testFunction;
  }

  private declareFunction(name: string, node: ScriptNode, position: Position, scope = position.scope): void {
    const testFunction = this.readFunction(node, position);
    scope.variables.set(name, { isImmutable: true });
    bindFunction(position, testFunction, name);
  }

  /** Each member is a property of the context, so that one method's use of the application is not that of the others. */
  private visitClass(node: ScriptNode, position: ScriptPosition): void {
    const variable: Variable = {};
    position.scope.variables.set(getKeyName(node, 'id') ?? '', variable);
    const classBinding = addReference(position, variable, 'assign');
    for (const key of ['superClass', 'decorators'])
      for (const child of listChildrenAt(node, key)) this.visit(child, position);
    for (const member of listChildrenAt(getChild(node, 'body') as ScriptNode, 'body')) {
      const statement = this.module.addStatement(member.loc.start.line, position.statement.owner);
      const [inner, members] = [{ ...position, statement }, [getKeyName(member) ?? '']];
      const method = [member, getChild(member, 'value')].find(isFunctionNode);
      if (method) {
        const testFunction = this.readFunction(method, inner);
        testFunction.isHook = member.kind === 'constructor';
        if (!testFunction.isHook) bindFunction(inner, testFunction, CONTEXT_VARIABLE, members);
        testFunction.bindings.push(classBinding);
        position.statement.functions.push(testFunction);
      } else if (member.value || member.type === 'StaticBlock') {
        for (const key of ['value', 'body']) for (const child of listChildrenAt(member, key)) this.visit(child, inner);
        position.statement.references.push(...statement.references);
        position.statement.functions.push(...statement.functions);
        position.statement.isOpaque ||= statement.isOpaque;
        addReference(inner, CONTEXT_VARIABLE, 'assign', members);
      }
      position.statement.isOpaque ||= member.computed === true || listChildrenAt(member, 'decorators').length > 0;
    }
  }

  private visitDeclarator(node: ScriptNode, kind: unknown, position: ScriptPosition): void {
    const [target, value] = [getChild(node, 'id') as ScriptNode, unwrapExpression(getChild(node, 'init'))];
    const scope = kind === 'var' ? position.functionScope : position.scope;
    const required = kind === 'const' || !position.statement.owner ? findRequiredModule(value) : undefined;
    if (required)
      this.visitPattern(target, position, (name, keys) =>
        scope.variables.set(name, this.module.createImport(required.specifier, [...required.members, ...keys])),
      );
    else if (value?.type === 'ThisExpression' && target.type === 'ObjectPattern')
      this.declareContextPattern(target, position, scope);
    else if (value && isFunctionNode(value) && target.type === 'Identifier')
      this.declareFunction(target.name as string, value, position, scope);
    else {
      this.visit(getChild(node, 'init'), position);
      const isImmutable = kind === 'const' && isPrimitiveExpression(value);
      this.visitPattern(target, position, (name) => scope.variables.set(name, { isImmutable }));
    }
    // An assignment to an annotated variable may be a test of the type.
    this.visit(getChild(target, 'typeAnnotation'), position);
  }

  private visitChain(node: ScriptNode, position: ScriptPosition, access: Reference['access']): void {
    const { root, members, keys } = splitMemberChain(node);
    for (const key of keys) this.visit(key, position);
    const rootAccess = access === 'assign' && keys.length > 0 ? 'update' : access;
    const required = findRequiredModule(root);
    if (required) addReference(position, this.module.createImport(required.specifier), rootAccess, members);
    else if (root.type === 'Identifier') addReference(position, root.name as string, rootAccess, members);
    else if (root.type === 'ThisExpression') addReference(position, CONTEXT_VARIABLE, rootAccess, members);
    else if (root.type === 'MetaProperty')
      position.statement.isOpaque ||= !LOCATION_PROPERTY_PATTERN.test(members[0] ?? '');
    else if (root.type === 'Import') position.statement.isOpaque = true;
    else this.visit(root, position);
  }

  private visitCall(node: ScriptNode, position: ScriptPosition): void {
    const callee = (getChild(node, 'callee') ?? getChild(node, 'tag')) as ScriptNode;
    const registration = classifyRegistration(node);
    // The runner constructs the World, and the steps reach its members through the context.
    if (splitMemberChain(callee).root.name === 'setWorldConstructor') {
      const [world] = listChildrenAt(node, 'arguments');
      if (world?.type === 'Identifier') return;
    }
    this.visitChain(callee, position, 'call');
    for (const child of listChildren(node)) {
      if (registration && isFunctionNode(child))
        this.readFunction(child, position, registration.contextIndex).isHook = registration.isHook;
      else if (child !== callee) this.visit(child, position);
    }
  }

  private addSideEffectImport(specifier: string): void {
    this.module.sideEffectImports.push({ file: this.module.file, specifier, members: [] });
  }

  private visitImport(node: ScriptNode, { scope }: Position): void {
    const specifier = getChild(node, 'source')?.value as string;
    if (listChildrenAt(node, 'specifiers').length === 0) this.addSideEffectImport(specifier);
    for (const specifierNode of listChildrenAt(node, 'specifiers')) {
      const isDefault = specifierNode.type === 'ImportDefaultSpecifier';
      const name = isDefault ? 'default' : getKeyName(specifierNode, 'imported');
      scope.variables.set(
        getKeyName(specifierNode, 'local') ?? '',
        specifier === '@cucumber/cucumber' && name === 'world'
          ? CONTEXT_VARIABLE
          : this.module.createImport(specifier, name === undefined ? [] : [name]),
      );
    }
  }

  /** Returns false if `node` declares nothing. */
  private visitDeclaration(node: ScriptNode, position: ScriptPosition): boolean {
    if (node.type === 'ImportDeclaration') this.visitImport(node, position);
    else if (node.type.startsWith('Export')) this.visit(getChild(node, 'declaration'), position);
    else if (node.type === 'FunctionDeclaration') this.declareFunction(getKeyName(node, 'id') ?? '', node, position);
    else if (CLASS_TYPE_PATTERN.test(node.type)) this.visitClass(node, position);
    else if (node.type === 'VariableDeclaration')
      for (const declarator of listChildrenAt(node, 'declarations'))
        this.visitDeclarator(declarator, node.kind, position);
    else return false;
    return true;
  }

  private visit(node: ScriptNode | undefined, position: ScriptPosition): void {
    if (!node || this.visitDeclaration(node, position)) return;
    const [{ references }, stub] = [position.statement, findStub(node)];
    const required = node.type === 'ExpressionStatement' && findRequiredModule(getChild(node, 'expression'));
    if (required) this.addSideEffectImport(required.specifier);
    for (const value of stub?.values ?? []) this.stubValueReferences.set(value, []);
    const startIndex = references.length;
    this.visitOperands(node, position);
    if (this.stubValueReferences.has(node)) this.stubValueReferences.set(node, references.slice(startIndex));
    if (!stub) return;
    const valueReferences = new Set(stub.values.flatMap((value) => this.stubValueReferences.get(value) ?? []));
    const installers = references.slice(startIndex).filter((reference) => !valueReferences.has(reference));
    this.module.addStub(stub.name, position.statement, installers);
  }

  private visitOperands(node: ScriptNode, outerPosition: ScriptPosition): void {
    const { type } = node;
    const { statement } = outerPosition;
    const position = BLOCK_TYPE_PATTERN.test(type)
      ? { ...outerPosition, scope: createScope(outerPosition.scope) }
      : outerPosition;
    const declare = (name: string): unknown => position.scope.variables.set(name, {});
    if (type === 'ReturnStatement') this.returningStatements.add(statement);
    if (OPAQUE_TYPE_PATTERN.test(type)) statement.isOpaque = true;
    if (/^(Identifier|ThisExpression|\w*MemberExpression|MetaProperty)$/.test(type) || findRequiredModule(node))
      this.visitChain(node, position, 'read');
    else if (/^(\w*Call|New|TaggedTemplate)Expression$/.test(type)) this.visitCall(node, position);
    else if (isFunctionNode(node)) statement.functions.push(this.readFunction(node, position));
    else if (type === 'UpdateExpression') this.visitChain(getChild(node, 'argument') as ScriptNode, position, 'update');
    else if (type === 'AssignmentExpression') {
      this.visit(getChild(node, 'right'), position);
      if (node.operator === '=') this.visitPattern(getChild(node, 'left') as ScriptNode, position);
      else this.visitChain(getChild(node, 'left') as ScriptNode, position, 'update');
    } else {
      const declaredNode = getChild(node, type === 'CatchClause' ? 'param' : 'id');
      if (declaredNode) this.visitPattern(declaredNode, position, declare);
      for (const child of listChildren(node)) if (child !== declaredNode) this.visit(child, position);
    }
  }
}

/** Throws a `SyntaxError` if `text` cannot be parsed. */
export function parseScriptReferences(file: string, text: string): ModuleReferences {
  const reader = new ScriptReader(file);
  reader.readProgram(parseScript(file, text).program as unknown as ScriptNode);
  return reader.module;
}
