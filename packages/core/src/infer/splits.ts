import { type Column, getCellNumber } from './columns.ts';
import { type Condition, createMembershipCondition, createThresholdCondition } from './conditions.ts';

/** Scores a split by the numbers of positive and negative rows that it matches. Higher is better. */
export type SplitScorer = (positiveCount: number, negativeCount: number) => number;

/** Finds the single condition that maximizes `scoreSplit` on `rowIndexes`, in one pass per column. */
export function findBestSplit(
  rowIndexes: readonly number[],
  isPositive: (rowIndex: number) => boolean,
  columns: readonly Column[],
  columnComparisons: readonly Condition[],
  scoreSplit: SplitScorer,
): Condition | undefined {
  let best: { score: number; createCondition?: () => Condition } = { score: -Infinity };
  const considerSplit = (positiveCount: number, matchCount: number, createCondition: () => Condition): void => {
    const score =
      positiveCount > 0 && matchCount < rowIndexes.length
        ? scoreSplit(positiveCount, matchCount - positiveCount)
        : -Infinity;
    if (score > best.score) best = { score, createCondition };
  };
  const countPositives = (group: readonly number[]): number =>
    group.reduce((count, rowIndex) => count + Number(isPositive(rowIndex)), 0);
  for (const column of columns) {
    const groups = [
      ...Map.groupBy(rowIndexes, (rowIndex) =>
        Number.isNaN(getCellNumber(column, rowIndex))
          ? (column.texts[rowIndex] ?? '')
          : getCellNumber(column, rowIndex),
      ),
    ];
    for (const [value, group] of groups)
      if (typeof value === 'string')
        considerSplit(countPositives(group), group.length, () => createMembershipCondition(column, new Set([value])));
    const sortedGroups = groups
      .filter(([value]) => typeof value === 'number')
      .sort(([a], [b]) => Number(a) - Number(b));
    for (const direction of [-1, 1] as const) {
      let [positiveCount, matchCount] = [0, 0];
      for (const [, group] of direction < 0 ? sortedGroups : sortedGroups.toReversed()) {
        positiveCount += countPositives(group);
        matchCount += group.length;
        considerSplit(positiveCount, matchCount, () => createThresholdCondition(column, group[0] ?? 0, direction));
      }
    }
  }
  for (const condition of columnComparisons) {
    const matchingRows = rowIndexes.filter(condition.matchesRow);
    considerSplit(countPositives(matchingRows), matchingRows.length, () => condition);
  }
  return best.createCondition?.();
}
