// A language-independent syntax tree of a step definition, with only the distinctions that the analysis needs.

export interface CodeNode {
  /**
   * - `assertion`: a `throw`, `raise` or `assert` statement, or a `should` chain. `text` is the source of an `assert`.
   * - `binding`: declares the local variables `names`, with the value in `children`.
   * - `call`: `text` is the callee's dotted path. The first child is the callee, and the others are the arguments.
   * - `caught`: a block whose exceptions are caught.
   * - `comparison`: `text` is the operator.
   * - `condition`: the test of a branch.
   * - `effect`: changes state outside the function, or the step's status.
   * - `function`: a nested function with the parameters `names`.
   * - `incomplete`: an `expect(…)` whose matcher is missing or is not called. The children are its arguments.
   * - `key`: the key of a subscript.
   * - `member`: reads the property `text` of the first child.
   * - `message`: the failure message of an `assert` statement.
   * - `name`: a reference to the variable `text`.
   * - `promise`: an awaited or returned value, which may be a rejected promise.
   * - `statement`: an expression whose value is discarded or returned. `text` is its source.
   */
  kind:
    | 'assertion'
    | 'binding'
    | 'call'
    | 'caught'
    | 'comparison'
    | 'condition'
    | 'effect'
    | 'function'
    | 'incomplete'
    | 'key'
    | 'literal'
    | 'member'
    | 'message'
    | 'name'
    | 'other'
    | 'promise'
    | 'statement';
  children: CodeNode[];
  text: string;
  names: string[];
}

export const createCodeNode = (
  kind: CodeNode['kind'],
  children: CodeNode[] = [],
  { text = '', names = [] }: Partial<Pick<CodeNode, 'text' | 'names'>> = {},
): CodeNode => ({ kind, children, text, names });

export interface FunctionSource {
  parameters: string[];
  body: CodeNode;
}

export interface DefinitionSource extends FunctionSource {
  line: number;
  endLine: number;
  /** The patterns that are written as literals. */
  patterns: string[];
  /** Whether it is registered as a Given or a When only. */
  isAction: boolean;
  /** The source text of the whole definition. */
  text: string;
  /** The top-level functions of the same file, and those that it imports from test files, by name. */
  helpers: ReadonlyMap<string, FunctionSource>;
}

/** Returns the file that the import `specifier` names, or `undefined` if it is not to be analyzed. */
export type ImportReader = (specifier: string) => { file: string; text: string } | undefined;
