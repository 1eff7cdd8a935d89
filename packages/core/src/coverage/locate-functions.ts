// Finds the functions of a recorded outline in a later version of the file, which may not parse.

import { listFunctionKeys } from './file-coverage.ts';
import type { SourceFunction } from './model/source-outline.ts';

/** The functions of one version of a file. */
export interface FunctionSnapshot {
  text: string;
  functions: readonly SourceFunction[];
}

/** Returns a function that maps a line of `oldText` to `newText`, or to `undefined` if it is inside the edited span. */
function createLineMapper(oldText: string, newText: string): (line: number) => number | undefined {
  const [oldLines, newLines] = [oldText.split('\n'), newText.split('\n')];
  const maxCommonCount = Math.min(oldLines.length, newLines.length);
  let [prefixCount, suffixCount] = [0, 0];
  while (prefixCount < maxCommonCount && oldLines[prefixCount] === newLines[prefixCount]) prefixCount++;
  while (prefixCount + suffixCount < maxCommonCount && oldLines.at(-1 - suffixCount) === newLines.at(-1 - suffixCount))
    suffixCount++;
  const offset = newLines.length - oldLines.length;
  return (line) =>
    line <= prefixCount || offset === 0 ? line : line > oldLines.length - suffixCount ? line + offset : undefined;
}

/**
 * Returns the line in `text` of each of `recordedFunctions`, or `undefined` for one that is gone. `snapshot` is the last
 * version of `text` that could be parsed.
 */
export function locateFunctions(
  recordedFunctions: readonly SourceFunction[],
  snapshot: FunctionSnapshot,
  text: string,
): (number | undefined)[] {
  const mapLine = createLineMapper(snapshot.text, text);
  const functionsByKey = new Map(
    listFunctionKeys(snapshot.functions).map((key, index) => [key, snapshot.functions[index]]),
  );
  return listFunctionKeys(recordedFunctions).map((key) => {
    const line = functionsByKey.get(key)?.line;
    return line === undefined ? undefined : mapLine(line);
  });
}
