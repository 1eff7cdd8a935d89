// A language-independent model of test code: which variables each statement refers to. It ignores the order of execution.

import type { Location } from '../../model/diagnostic.ts';

/** The name that an import binds: `members` of the module `specifier`. */
export interface ImportSource {
  file: string;
  specifier: string;
  members: string[];
}

export interface Variable {
  /** Set for a function, and for a constant with a primitive value. Passing such a variable cannot modify it. */
  isImmutable?: boolean;
  importSource?: ImportSource;
}

/**
 * The object that tests, steps and hooks share: `this`, `self`, or a context parameter. Each of its properties counts as
 * one variable across all files.
 */
export const CONTEXT_VARIABLE: Variable = Object.freeze({});

export interface Scope {
  variables: Map<string, Variable>;
  parent?: Scope;
}

export interface Reference {
  scope: Scope;
  /** A name is resolved in `scope` after the whole file is read, because declarations are hoisted. */
  root: string | Variable;
  /** The properties that are accessed by name, from the outermost inward. */
  members: string[];
  /** `assign` replaces the value, and `update` modifies it in place. */
  access: 'read' | 'call' | 'assign' | 'update';
  /** Set if the reference only serves to install a stub, as `vi` and `shop` do in `vi.spyOn(shop, 'getTax')`. */
  installsStub?: boolean;
}

/** A statement directly in a function or a module, with the blocks that it contains. */
export interface Statement extends Location {
  /** Absent at the top level. */
  owner?: TestFunction;
  /** In the order of evaluation. */
  references: Reference[];
  /** The functions that are operands of the statement. A test, step or hook that it only registers is not one. */
  functions: TestFunction[];
  /** The nearest earlier statement of `owner` that may return. */
  guard?: Statement;
  /** Set if the statement may use values that `references` does not list. */
  isOpaque?: boolean;
}

export interface TestFunction extends Location {
  /** Set in Go, where a test is found by its name. */
  name?: string;
  /** The statement in which the function is written. */
  declaration: Statement;
  statements: Statement[];
  /** The variables through which it is called. */
  bindings: Reference[];
  /** Set for a hook, a fixture or a constructor: code that the runner calls around a scenario's own steps. */
  isHook?: boolean;
}

/** A statement that replaces a function, or every function of a module. */
export interface Stub {
  /** The function's dotted name as the test code writes it, or the module's specifier. */
  name: string;
  statement: Statement;
}

export interface ModuleReferences {
  stubs: Stub[];
  /** The imports that bind no name. */
  sideEffectImports: ImportSource[];
  statements: Statement[];
  functions: TestFunction[];
  /** The variables that other modules can import, by name. */
  exports: Scope;
  /** Matches the globals and library members whose value cannot come from the application. A call ends in `()`. */
  independentPattern: RegExp;
}

/** Where a parser is in a file. */
export interface Position {
  scope: Scope;
  statement: Statement;
}

export const createScope = (parent?: Scope): Scope => ({ variables: new Map(), parent });

export const findVariable = (scope: Scope | undefined, name: string): Variable | undefined =>
  scope && (scope.variables.get(name) ?? findVariable(scope.parent, name));

export function addReference(
  { scope, statement }: Position,
  root: Reference['root'],
  access: Reference['access'] = 'read',
  members: string[] = [],
): Reference {
  const reference = { scope, root, members, access };
  statement.references.push(reference);
  return reference;
}

/** Collects the statements and functions of one file. */
export class ModuleBuilder implements ModuleReferences {
  readonly file: string;
  readonly independentPattern: RegExp;
  readonly statements: Statement[] = [];
  readonly functions: TestFunction[] = [];
  readonly stubs: Stub[] = [];
  readonly sideEffectImports: ImportSource[] = [];
  readonly exports: Scope;

  constructor(file: string, independentPattern: RegExp, exports = createScope()) {
    this.file = file;
    this.independentPattern = independentPattern;
    this.exports = exports;
  }

  addStatement(line: number, owner?: TestFunction, guard?: Statement): Statement {
    const statement = { file: this.file, line, owner, guard, references: [], functions: [] };
    this.statements.push(statement);
    owner?.statements.push(statement);
    return statement;
  }

  addFunction(line: number, declaration: Statement): TestFunction {
    const testFunction = { file: this.file, line, declaration, statements: [], bindings: [] };
    this.functions.push(testFunction);
    return testFunction;
  }

  addStub(name: string, statement: Statement, installers: readonly Reference[]): void {
    this.stubs.push({ name, statement });
    for (const reference of installers) reference.installsStub = true;
  }

  createImport(specifier: string, members: string[] = []): Variable {
    return { importSource: { file: this.file, specifier, members } };
  }
}

/** Records that the statement at `position` assigns `testFunction` to a variable, or to a property of the context. */
export function bindFunction(
  position: Position,
  testFunction: TestFunction,
  root: Reference['root'],
  members?: string[],
): void {
  position.statement.functions.push(testFunction);
  testFunction.bindings.push(addReference(position, root, 'assign', members));
}
