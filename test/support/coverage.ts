// Reads the coverage map that a run stored in a sandbox.
import { parseCoverageMap } from '../../packages/core/src/coverage/coverage-file.ts';
import { computeDigest } from '../../packages/engine/src/platform/digest.ts';

export const COVERAGE_FILE = 'openspec/.spec-state/coverage.note';

export const readCoverageMap = (sandbox, file = COVERAGE_FILE) => parseCoverageMap(sandbox.read(file), computeDigest);

/** Summarizes the entries `keys` of `map`, for the files that match `filePattern`. */
function summarizeEntries(map, keys, filePattern) {
  const summary = { functions: [], lines: {}, load: [], read: [], list: [] };
  for (const { file, access, getDetails } of map.files) {
    const { outline, usages } = getDetails();
    const usedParts = usages.filter(({ entryKeys }) => entryKeys.some((key) => keys.includes(key)));
    if (usedParts.length === 0 || !filePattern.test(file)) continue;
    summary[access].push(file);
    for (const index of new Set(usedParts.flatMap(({ functionIndexes }) => functionIndexes)))
      summary.functions.push(outline.functions[index].name);
    const lines = [...new Set(usedParts.flatMap((usage) => usage.lines))].sort((a, b) => a - b);
    if (lines.length > 0) summary.lines[file] = lines;
  }
  for (const name of ['functions', 'load', 'read', 'list']) summary[name].sort();
  return summary;
}

/**
 * Returns what each test used, in the order of the map: its `functions` by name, its `lines` by file, the files that it
 * accessed by kind, the same for its `setup`, and its `unmeasuredReason`. `id` is the id of a linked test.
 */
export function listTestCoverage(sandbox, filePattern = /^(src|packages)\//) {
  const map = readCoverageMap(sandbox);
  return [...map.entries]
    .filter(([key]) => !key.startsWith('setup '))
    .map(([key, { setupKeys, unmeasuredReason }]) => ({
      id: key.startsWith('[') ? JSON.parse(key)[1] : undefined,
      ...summarizeEntries(map, [key], filePattern),
      setup: summarizeEntries(map, setupKeys, filePattern),
      unmeasuredReason,
    }));
}

/** Like `listTestCoverage`, keyed by the last title of each linked test. */
export const getCoverageByTitle = (sandbox, filePattern) =>
  Object.fromEntries(listTestCoverage(sandbox, filePattern).map((test) => [test.id.split(' > ').at(-1), test]));
