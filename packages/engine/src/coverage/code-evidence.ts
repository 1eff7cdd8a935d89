// Selects the executed code that characterizes each test, as evidence for a link.

import { type EntryUsage, indexUsagesByEntry, listExecutedFunctions } from '@specsource/core/coverage/entry-usages';
import type { CoverageMap } from '@specsource/core/coverage/model/coverage-map';
import { memoize } from '@specsource/core/model/collections';
import type { CodeEvidence } from '@specsource/core/testing/links/rank-tests';

interface CountedCode extends Pick<CodeEvidence, 'file' | 'name'> {
  testCount: number;
}

const MAX_EVIDENCE_COUNT = 12;

/** Maps each of `keys` that used application code in `map`, at any time, to its most specific code first. */
export function indexCodeEvidence(
  map: CoverageMap,
  keys: readonly string[],
  isApplicationFile: (file: string) => boolean,
): Map<string, CodeEvidence[]> {
  const usagesByKey = indexUsagesByEntry(map, isApplicationFile);
  const recordedKeys = keys.filter((key) => usagesByKey.has(key));
  const itemsById = new Map<string, CountedCode>();
  const getItem = (file: string, name?: string): CountedCode =>
    itemsById.getOrInsertComputed(`${file}\n${name}`, () => ({ file, name, testCount: 0 }));
  const listItems = memoize((entryUsage: EntryUsage) => {
    const { file, access } = entryUsage.version;
    const names = listExecutedFunctions(entryUsage).flatMap(({ name, isAnonymous }) => (isAnonymous ? [] : name));
    return access === 'read' ? [getItem(file)] : names.map((name) => getItem(file, name));
  });
  const itemSets = recordedKeys.map((key) => new Set(usagesByKey.get(key)?.flatMap(listItems)));
  for (const items of itemSets) for (const item of items) item.testCount++;
  const getSpecificity = (testCount: number): number => 1 - Math.log(testCount) / Math.log(recordedKeys.length + 1);
  return new Map(
    recordedKeys.map((key, index) => [
      key,
      [...(itemSets[index] ?? [])]
        .sort((a, b) => a.testCount - b.testCount)
        .slice(0, MAX_EVIDENCE_COUNT)
        .map(({ file, name, testCount }) => ({ file, name, specificity: getSpecificity(testCount) })),
    ]),
  );
}
