// Splits Python source into logical lines. Only the literals and comments are taken from the syntax tree, because the
// grammar rejects valid statements such as a bare `yield`, a `lazy import` or `match a, b:`.

import { loadPythonLibrary } from '../../model/libraries.cjs';

export interface LogicalLine {
  line: number;
  endLine: number;
  indentWidth: number;
  /** The code on one line, without the content of brackets. A string literal is a quote on each of its lines. */
  code: string;
  /** The physical lines that have more than comments, commas and closing brackets. */
  codeLines: number[];
}

/** Removes the comments, and replaces each line of a string literal with a quote. */
function maskLiterals(text: string): string {
  let [maskedText, offset] = ['', 0];
  loadPythonLibrary()
    .parser.parse(text)
    .iterate({
      enter({ name, from, to }) {
        if (!/^(String|FormatString|Comment)$/.test(name)) return true;
        const token = text.slice(from, to);
        maskedText += text.slice(offset, from);
        // A backslash joins the lines of a multi-line string.
        if (name !== 'Comment') maskedText += `${'"\\\n'.repeat(token.split('\n').length - 1)}"`;
        offset = to;
        return false;
      },
    });
  return maskedText + text.slice(offset);
}

export function splitLogicalLines(text: string): LogicalLine[] {
  const logicalLines: LogicalLine[] = [];
  let [bracketDepth, isContinued] = [0, false];
  for (const [index, lineText] of maskLiterals(text).split('\n').entries()) {
    const line = index + 1;
    if (!isContinued && bracketDepth === 0) {
      const indentWidth = lineText.search(/\S/);
      if (indentWidth < 0) continue;
      logicalLines.push({ line, endLine: line, indentWidth, code: '', codeLines: [line] });
    }
    const logicalLine = logicalLines.at(-1) as LogicalLine;
    logicalLine.endLine = line;
    if (line > logicalLine.line && /[^\s)\]},:]/.test(lineText)) logicalLine.codeLines.push(line);
    isContinued = lineText.endsWith('\\');
    for (const token of lineText.match(/[()[\]{}]|[^()[\]{}\\]+/g) ?? []) {
      if (')]}'.includes(token)) bracketDepth = Math.max(0, bracketDepth - 1);
      if (bracketDepth === 0) logicalLine.code += token;
      if ('([{'.includes(token)) bracketDepth++;
    }
  }
  return logicalLines.map((logicalLine) => ({ ...logicalLine, code: logicalLine.code.trim() }));
}
