// Converts a block of Go's coverage into the lines and functions of its file's outline.

import { type ExecutedPart, getReportedPart } from './executed-parts.ts';
import type { GoBlock } from './go-metadata.ts';
import { findFunctionIndex, type SourceOutline } from './model/source-outline.ts';

/** `start` and `end` are byte offsets. */
const sliceBytes = (text: string, start: number, end?: number): string =>
  new TextDecoder().decode(new TextEncoder().encode(text).subarray(start, end));

/** A block may start or end at a brace, on a line whose statement is in another block. */
function listBlockLines({ line, column, endLine, endColumn }: GoBlock, sourceLines: readonly string[]): number[] {
  return Array.from({ length: endLine - line + 1 }, (_, index) => line + index).filter((lineNumber) => {
    if (lineNumber !== line && lineNumber !== endLine) return true;
    const text = sliceBytes(
      sourceLines[lineNumber - 1] ?? '',
      lineNumber === line ? column - 1 : 0,
      lineNumber === endLine ? endColumn - 1 : undefined,
    );
    return !/^[\s{}]*(\/\/|$)/.test(text);
  });
}

/** `isFirstBlock` is set for the first block of a function that is not nested in another. */
export function getGoBlockPart(
  outline: SourceOutline,
  sourceLines: readonly string[],
  block: GoBlock,
  isFirstBlock: boolean,
): ExecutedPart {
  const prefix = sliceBytes(sourceLines[block.line - 1] ?? '', 0, block.column - 1);
  let functionIndex = findFunctionIndex(outline, block.line);
  const { line, parentIndex } = outline.functions[functionIndex] ?? {};
  // A function literal that starts on the block's first line may start after the block does.
  if (line === block.line && parentIndex !== undefined && (isFirstBlock || !/\bfunc\b/.test(prefix)))
    functionIndex = parentIndex;
  return {
    lines: getReportedPart(outline, listBlockLines(block, sourceLines), []).lines,
    functionIndexes: functionIndex === -1 ? [] : [functionIndex],
  };
}
