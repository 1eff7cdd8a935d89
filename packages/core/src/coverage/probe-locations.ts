// Finds the probes of a source file in the text that was executed, which a compiler or a bundler may have produced.

import { findPartitionIndex } from '../model/collections.ts';
import type { Probe } from './outline/script-outline.ts';

/** A segment of a source map. */
export interface OffsetMapping {
  sourceOffset: number;
  executedOffset: number;
}

export interface LocatedProbe {
  probe: Probe;
  executedOffset: number;
}

export const listLineOffsets = (text: string): number[] => [
  0,
  ...text.matchAll(/\r\n|[\n\r\u2028\u2029]/g).map(({ 0: terminator, index }) => index + terminator.length),
];

/** A probe that the compiler removed has no location, and one that it duplicated has several. */
export function locateProbes(probes: readonly Probe[], sourceText: string, mappings: OffsetMapping[]): LocatedProbe[] {
  const mappingsByOffset = Map.groupBy(mappings, ({ sourceOffset }) => sourceOffset);
  const offsets = [...Int32Array.from(mappingsByOffset.keys()).sort()];
  const isOnOneLine = (start: number, end: number): boolean => !sourceText.slice(start, end).includes('\n');
  return probes.flatMap((probe) => {
    const index = findPartitionIndex(offsets, (offset) => offset < probe.start);
    const [previous, next = Infinity] = [offsets[index - 1], offsets[index]];
    const innerOffset = next < probe.end ? next : undefined;
    // A coarse map has only the start of each line.
    const usesPrevious =
      previous !== undefined &&
      (innerOffset === undefined || !isOnOneLine(probe.start, innerOffset)) &&
      isOnOneLine(previous, probe.start);
    return (mappingsByOffset.get((usesPrevious ? previous : innerOffset) ?? -1) ?? []).map(({ executedOffset }) => ({
      probe,
      executedOffset,
    }));
  });
}

/** `locatedProbes` are sorted by offset, and `ranges` alternates between the start and the end of an executed span. */
export function selectExecutedProbes<Located extends LocatedProbe>(
  locatedProbes: readonly Located[],
  ranges: readonly number[],
): Located[] {
  const findIndex = (offset = 0): number =>
    findPartitionIndex(locatedProbes, ({ executedOffset }) => executedOffset < offset);
  return ranges.flatMap((offset, index) =>
    index % 2 === 0 ? locatedProbes.slice(findIndex(offset), findIndex(ranges[index + 1])) : [],
  );
}
