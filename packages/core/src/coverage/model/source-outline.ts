// The functions and executable lines of a source file. Lines start at 1.

export interface SourceFunction {
  /** Such as `getTax`, `Cart.add` or `app.get("/cart")`. An anonymous function has the name of its parent, if any. */
  name: string;
  line: number;
  endLine: number;
  /** Set for a callback that has no name of its own. */
  isAnonymous?: boolean;
  /** The index of the enclosing function. */
  parentIndex?: number;
}

/** The owner of a line that is blank, or has only comments, types or closing brackets. */
export const NO_CODE = 0;
/** The owner of a line that has code but no statement, such as an import or a function's signature. */
export const DECLARATION = -1;

export interface SourceOutline {
  /** In source order, so a function follows its parent. */
  functions: SourceFunction[];
  /**
   * For line `n`, the element `n - 1` is the line on which its statement starts, `NO_CODE` or `DECLARATION`. A line that
   * owns itself is executable.
   */
  lineOwners: number[];
}

export const listExecutableLines = ({ lineOwners }: SourceOutline): number[] =>
  lineOwners.filter((owner, index) => owner === index + 1);

/** Returns the index of the innermost function that contains `line`, or -1 for top-level code. */
export const findFunctionIndex = ({ functions }: SourceOutline, line: number): number =>
  functions.findLastIndex((candidate) => candidate.line <= line && line <= candidate.endLine);
