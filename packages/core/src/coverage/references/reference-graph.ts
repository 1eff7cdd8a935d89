// Decides whether the test code that a scenario executed refers to any value that may derive from the application.
//
// The analysis errs in one direction: a name that it cannot explain may derive from the application. A statement depends
// on its operands and on the calls of its function. A variable depends on every statement that may modify it.

import { memoize } from '../../model/collections.ts';
import type { Location } from '../../model/diagnostic.ts';
import { FILE_READ_PATTERN, INDEPENDENT_CONTEXT_PATTERN } from './independent-names.ts';
import {
  CONTEXT_VARIABLE,
  findVariable,
  type ImportSource,
  type ModuleReferences,
  type Reference,
  type Statement,
  type Stub,
  type TestFunction,
  type Variable,
} from './reference-model.ts';
import { COMMONJS_EXPORTS_NAME } from './script-references.ts';

/** What an import names: `members` of a file of test code, a fixture, a library, or anything else. */
export type ResolvedImport = { file: string; members: string[] } | 'fixture' | 'library' | 'unknown';

export interface TestCodeSource {
  /** Returns `undefined` if `file` cannot be parsed. */
  readModule(file: string): ModuleReferences | undefined;
  resolveImport(importSource: ImportSource): ResolvedImport;
  /** Whether the imported module is application code that modifies a global or a library when it loads. */
  modifiesSharedState(importSource: ImportSource): boolean;
}

export interface ExecutedTestCode {
  /** The files of test code that the scenario or its set-up loaded. */
  files: readonly string[];
  /** The functions that ran during the scenario. */
  ownFunctions: ReadonlySet<TestFunction>;
  setupFunctions: ReadonlySet<TestFunction>;
  /** Whether the files that the test code read are known to be fixtures, which the application did not write. */
  readsOnlyFixtures: boolean;
  /** The last phase in which application code was executed, loaded or read, if any. */
  applicationPhase?: 'setup' | 'scenario';
}

type Target = Variable | 'independent' | 'file-read' | 'unknown';

interface Use {
  statement: Statement;
  access: Reference['access'];
}

interface LinkedReference extends Reference, Pick<ModuleReferences, 'independentPattern'> {
  /** Receives the files of test code that the reference leads through. */
  importedFiles: Set<string>;
}

const MAX_IMPORT_DEPTH = 20;
const ASSERTION_NAME_PATTERN = /^(assert|expect)/;

const formatName = (path: readonly string[], { access }: Reference): string =>
  path.join('.') + (access === 'call' ? '()' : '');

const hasExecuted = ({ owner }: Statement, { ownFunctions, setupFunctions }: ExecutedTestCode): boolean =>
  !owner || ownFunctions.has(owner) || setupFunctions.has(owner);

/** Lists the names under which a stub may replace the function that `reference` calls. */
function listStubNames({ scope, root, members, access }: Reference): string[] {
  if (access !== 'call' || typeof root !== 'string') return [];
  const specifier = findVariable(scope, root)?.importSource?.specifier;
  return [[root, ...members].join('.'), ...(specifier?.includes('/') ? [specifier] : [])];
}

export class ReferenceGraph {
  private readonly source: TestCodeSource;
  private readonly targets = new Map<Reference, Target>();
  private readonly usesByVariable = new Map<Variable, Use[]>();
  /** The statements that pass the context as a whole, and so may modify any of its properties. */
  private readonly contextUses: Use[] = [];
  private readonly contextProperties = new Set<Variable>();
  private readonly functionsByVariable = new Map<Target | undefined, TestFunction[]>();

  constructor(source: TestCodeSource) {
    this.source = source;
  }

  private readonly getContextProperty = memoize((_name: string): Variable => {
    const variable = {};
    this.contextProperties.add(variable);
    return variable;
  });

  /** Returns the target of a reference to `members` of `root`, and the number of members that are left. */
  private resolveTarget(
    root: string | Variable,
    members: readonly string[],
    reference: LinkedReference,
    depth = 0,
  ): [Target, memberCount: number] {
    const classifyName = (path: readonly string[]): [Target, number] => {
      const name = formatName(path, reference);
      if (FILE_READ_PATTERN.test(name)) return ['file-read', 0];
      // Replacing a member of a library, as a spy does, is a way to observe the application.
      const isReplaced = reference.members.length > 0 && ['assign', 'update'].includes(reference.access);
      return [!isReplaced && reference.independentPattern.test(name) ? 'independent' : 'unknown', 0];
    };
    if (typeof root === 'string') return classifyName([root, ...members]);
    if (root === CONTEXT_VARIABLE)
      return members[0] === undefined ? [root, 0] : [this.getContextProperty(members[0]), members.length - 1];
    const { importSource } = root;
    if (!importSource) return [root, members.length];
    const resolved = this.source.resolveImport({ ...importSource, members: [...importSource.members, ...members] });
    if (resolved === 'library')
      return classifyName(
        [importSource.specifier, ...importSource.members, ...members].filter((name) => name !== 'default'),
      );
    if (typeof resolved === 'string') return [resolved === 'fixture' ? 'independent' : 'unknown', 0];
    reference.importedFiles.add(resolved.file);
    const exports = this.source.readModule(resolved.file)?.exports.variables;
    const variable = exports?.get(COMMONJS_EXPORTS_NAME) ?? exports?.get(resolved.members[0] ?? '');
    return variable && depth < MAX_IMPORT_DEPTH
      ? this.resolveTarget(variable, resolved.members.slice(1), reference, depth + 1)
      : ['unknown', 0];
  }

  /** Resolves the references of `file`. Returns the files that it imports, or `undefined` if it cannot be parsed. */
  private readonly linkModule = memoize((file: string): Set<string> | undefined => {
    const module = this.source.readModule(file);
    if (!module) return undefined;
    const linkage = { independentPattern: module.independentPattern, importedFiles: new Set<string>() };
    for (const statement of module.statements)
      for (const reference of statement.references) {
        const { scope, root, members, access } = reference;
        const variable = typeof root === 'string' ? (findVariable(scope, root) ?? root) : root;
        const [target, memberCount] = this.resolveTarget(variable, members, { ...reference, ...linkage });
        this.targets.set(reference, target);
        if (typeof target === 'string') continue;
        const uses = target === CONTEXT_VARIABLE ? this.contextUses : this.usesByVariable.getOrInsert(target, []);
        const isImportBinding = target !== variable && variable !== CONTEXT_VARIABLE && members.length === 0;
        const assignment = memberCount > 0 ? 'update' : isImportBinding ? 'read' : 'assign';
        uses.push({ statement, access: access === 'assign' ? assignment : access });
      }
    for (const testFunction of module.functions)
      for (const binding of testFunction.bindings)
        this.functionsByVariable.getOrInsert(this.targets.get(binding), []).push(testFunction);
    return linkage.importedFiles;
  });

  /** Returns `files` and the test code that they import, or `undefined` if one of them cannot be parsed. */
  private linkFiles(files: readonly string[]): Set<string> | undefined {
    const linkedFiles = new Set(files);
    for (const file of linkedFiles) {
      const importedFiles = this.linkModule(file);
      if (!importedFiles) return undefined;
      for (const importedFile of importedFiles) linkedFiles.add(importedFile);
    }
    return linkedFiles;
  }

  /** Lists `functions`, and those that they contain or name, directly or not. */
  listReachableFunctions(functions: readonly TestFunction[], files: readonly string[]): Set<TestFunction> {
    this.linkFiles(files);
    const [reachable, visitedTargets] = [new Set(functions), new Set<Target | undefined>()];
    for (const { statements } of reachable)
      for (const statement of statements) {
        for (const operand of statement.functions) reachable.add(operand);
        for (const target of statement.references.map((reference) => this.targets.get(reference))) {
          if (visitedTargets.has(target)) continue;
          visitedTargets.add(target);
          for (const callee of this.functionsByVariable.get(target) ?? []) reachable.add(callee);
        }
      }
    return reachable;
  }

  /**
   * Splits the functions that ran during a scenario into its hooks, and its steps or tests. A hook that asserts counts as
   * a step, and a helper that a hook calls counts only if a step refers to it too.
   */
  splitOwnFunctions({ ownFunctions, files }: ExecutedTestCode): { hooks: TestFunction[]; steps: TestFunction[] } {
    const hasAssertion = ({ references }: Statement): boolean =>
      references.some(({ root, members }) =>
        [root, ...members].some((name) => typeof name === 'string' && ASSERTION_NAME_PATTERN.test(name)),
      );
    const hooks = [...ownFunctions].filter(({ isHook }) => isHook);
    const hookFunctions = this.listReachableFunctions(hooks, files);
    const steps = [...ownFunctions].filter(
      (testFunction) => !hookFunctions.has(testFunction) || testFunction.statements.some(hasAssertion),
    );
    return { hooks, steps };
  }

  /** Lists the statements that may have given `variable` the value that the scenario sees. */
  private listInfluences(variable: Variable, code: ExecutedTestCode, files: ReadonlySet<string>): Use[] {
    const allUses = (this.usesByVariable.get(variable) ?? []).filter(({ statement }) => files.has(statement.file));
    const usesByOwner = Map.groupBy(allUses, ({ statement }) => statement.owner);
    // What other scenarios did to the variable is lost once this one assigns it.
    const isReset = [...usesByOwner].some(
      ([owner, [firstUse]]) => owner && code.ownFunctions.has(owner) && firstUse?.access === 'assign',
    );
    const contextUses = this.contextProperties.has(variable) ? this.contextUses : [];
    return [...allUses, ...contextUses].filter(
      ({ statement, access }) =>
        files.has(statement.file) &&
        (!variable.isImmutable || access === 'assign' || access === 'update') &&
        (!isReset || hasExecuted(statement, code)),
    );
  }

  /** Lists the stubs that were installed after the application last ran, so that they cannot have observed it. */
  private listInertStubs(code: ExecutedTestCode, files: ReadonlySet<string>): Stub[] {
    if (code.applicationPhase === 'scenario') return [];
    return [...files]
      .flatMap((file) => this.source.readModule(file)?.stubs ?? [])
      .filter(({ statement }) =>
        code.applicationPhase
          ? statement.owner && code.ownFunctions.has(statement.owner)
          : hasExecuted(statement, code),
      );
  }

  /**
   * Returns a statement on which `roots` depend and that may use the application, or `undefined` if there is none. If a
   * file cannot be parsed, it returns the first root.
   */
  findApplicationReference(roots: readonly TestFunction[], code: ExecutedTestCode): Location | undefined {
    const files = this.linkFiles(code.files);
    if (!files) return roots[0];
    const modifiesSharedState = (file: string): boolean =>
      this.source.readModule(file)?.sideEffectImports.some(this.source.modifiesSharedState) === true;
    if ([...new Set(roots.map(({ file }) => file))].some(modifiesSharedState)) return roots[0];
    const stubs = this.listInertStubs(code, files);
    const stubsByName = Map.groupBy(stubs, ({ name }) => name);
    const stubStatements = new Set(stubs.map(({ statement }) => statement));
    const statements = new Set<Statement>();
    const addStatements = (uses: readonly Pick<Use, 'statement'>[]): void => {
      for (const { statement } of uses) statements.add(statement);
    };
    const addBody = memoize((testFunction: TestFunction) => {
      for (const statement of testFunction.statements) statements.add(statement);
    });
    const addCalls = memoize((testFunction: TestFunction) => {
      statements.add(testFunction.declaration);
      // The arguments of other scenarios' calls do not reach this scenario's own call.
      const isRelevant = ({ statement, access }: Use): boolean =>
        access !== 'assign' &&
        files.has(statement.file) &&
        (!code.ownFunctions.has(testFunction) || hasExecuted(statement, code));
      for (const binding of testFunction.bindings)
        addStatements(this.usesByVariable.get(this.targets.get(binding) as Variable)?.filter(isRelevant) ?? []);
    });
    /** Returns false for a property of the context that no test code assigns. */
    const addVariable = memoize((variable: Variable): boolean => {
      const influences = this.listInfluences(variable, code, files);
      if (this.contextProperties.has(variable) && influences.every(({ access }) => access !== 'assign')) return false;
      addStatements(influences);
      return true;
    });
    const mayUseApplication = (reference: Reference, statement: Statement): boolean => {
      if (reference.installsStub && stubStatements.has(statement)) return false;
      const calledStubs = listStubNames(reference).flatMap((name) => stubsByName.get(name) ?? []);
      addStatements(calledStubs);
      if (calledStubs.length > 0) return false;
      const target = this.targets.get(reference) ?? 'unknown';
      if (typeof target === 'string') return target === 'file-read' ? !code.readsOnlyFixtures : target === 'unknown';
      if (target === CONTEXT_VARIABLE) return true;
      return !addVariable(target) && !INDEPENDENT_CONTEXT_PATTERN.test(formatName(reference.members, reference));
    };
    for (const root of roots) addBody(root);
    for (const statement of statements) {
      if (statement.isOpaque || statement.references.some((reference) => mayUseApplication(reference, statement)))
        return { file: statement.file, line: statement.line };
      for (const operand of statement.functions) addBody(operand);
      if (statement.guard) statements.add(statement.guard);
      if (statement.owner) addCalls(statement.owner);
    }
    return undefined;
  }
}
