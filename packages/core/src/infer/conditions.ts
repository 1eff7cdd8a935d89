import { type Column, formatCell, formatCellValue, getCellNumber } from './columns.ts';
import { joinWithConjunction } from './inference.ts';

export interface Condition {
  columns: Column[];
  text: string;
  /** The complexity of the condition; the search minimizes the total. A single threshold or value costs 1. */
  cost: number;
  matchesRow(rowIndex: number): boolean;
  /** For a threshold: `rowIndex` is the row that contains the limit, and `direction` is 1 for ≥ and -1 for ≤. */
  bound?: { rowIndex: number; direction: 1 | -1 };
}

export const MAX_CONDITION_COUNT = 4;
// Sets of candidates are stored as bit masks in a 32-bit integer.
const MAX_CANDIDATE_COUNT = 30;
const DERIVED_COLUMN_COST = 2.3;

export const sumConditionCosts = (conditions: readonly Condition[]): number =>
  conditions.reduce((sum, { cost }) => sum + cost, 0);

export function createThresholdCondition(column: Column, rowIndex: number, direction: 1 | -1): Condition {
  const limit = getCellNumber(column, rowIndex);
  return {
    columns: [column],
    text: `${column.name} ${direction > 0 ? '≥' : '≤'} ${formatCell(column, rowIndex)}`,
    cost: column.isDerived ? DERIVED_COLUMN_COST : 1,
    matchesRow: (candidateRowIndex) => (getCellNumber(column, candidateRowIndex) - limit) * direction >= 0,
    bound: { rowIndex, direction },
  };
}

export function createMembershipCondition(column: Column, values: ReadonlySet<string>, isInclusive = true): Condition {
  // Equality on a number costs extra, because a range is more likely. "is not" costs slightly more than "is".
  const costPerValue =
    (column.isDerived ? DERIVED_COLUMN_COST : 1) + (column.scale ? 0.25 : 0) + (isInclusive ? 0 : 0.01);
  return {
    columns: [column],
    text: `${column.name} is ${isInclusive ? '' : 'not '}${joinWithConjunction([...values].map(formatCellValue), 'or')}`,
    cost: costPerValue * values.size,
    matchesRow: (rowIndex) => values.has(column.texts[rowIndex] ?? '') === isInclusive,
  };
}

/**
 * Builds conditions that compare two columns, such as `paid < price`. They cost less if the columns are equal in some
 * row, because that row probably tests the boundary.
 */
export function listColumnComparisons(columns: readonly Column[]): Condition[] {
  const sourceColumns = columns.filter(({ isDerived }) => !isDerived);
  return sourceColumns.flatMap((a, index) =>
    sourceColumns.slice(index + 1).flatMap((b) => {
      const isOrdered = a.scale !== undefined && a.scale.isDate === b.scale?.isDate;
      const computeDifference = (rowIndex: number): number =>
        isOrdered
          ? getCellNumber(a, rowIndex) - getCellNumber(b, rowIndex)
          : Number(a.texts[rowIndex] !== b.texts[rowIndex]);
      const hasEqualRow = a.texts.some((_, rowIndex) => computeDifference(rowIndex) === 0);
      const createComparison = (
        operator: string,
        predicate: (difference: number) => boolean,
        cost: number,
      ): Condition => ({
        columns: [a, b],
        text: `${a.name} ${operator} ${b.name}`,
        cost,
        matchesRow: (rowIndex) => predicate(computeDifference(rowIndex)),
      });
      const cost = hasEqualRow ? 0.95 : 1.1;
      return [
        ...(isOrdered
          ? [
              createComparison('<', (difference) => difference < 0, cost),
              createComparison('>', (difference) => difference > 0, cost),
            ]
          : []),
        ...(isOrdered && hasEqualRow
          ? [
              createComparison('≤', (difference) => difference <= 0, cost),
              createComparison('≥', (difference) => difference >= 0, cost),
            ]
          : []),
        ...(hasEqualRow
          ? [
              createComparison('=', (difference) => difference === 0, 1.05),
              createComparison('≠', (difference) => difference !== 0, 1.05),
            ]
          : []),
      ];
    }),
  );
}

/** Lists the narrowest conditions on `column` that match all of `positiveRows`. */
function listEnclosingConditions(
  column: Column,
  positiveRows: readonly number[],
  negativeRows: readonly number[],
  budget: number,
): Condition[] {
  const positiveValues = new Set(positiveRows.map((rowIndex) => column.texts[rowIndex] ?? ''));
  const negativeOnlyValues = new Set(
    negativeRows.map((rowIndex) => column.texts[rowIndex] ?? '').filter((text) => !positiveValues.has(text)),
  );
  const smallerSet = negativeOnlyValues.size < positiveValues.size ? negativeOnlyValues : positiveValues;
  const conditions =
    smallerSet.size > 0 && smallerSet.size <= budget
      ? [createMembershipCondition(column, smallerSet, smallerSet === positiveValues)]
      : [];
  if (positiveRows.some((rowIndex) => Number.isNaN(getCellNumber(column, rowIndex)))) return conditions;
  for (const direction of [1, -1] as const) {
    const boundaryRowIndex = positiveRows.reduce((best, rowIndex) =>
      (getCellNumber(column, rowIndex) - getCellNumber(column, best)) * direction < 0 ? rowIndex : best,
    );
    conditions.push(createThresholdCondition(column, boundaryRowIndex, direction));
  }
  return conditions;
}

const countSetBits = (mask: number): number => mask.toString(2).replaceAll('0', '').length;

/**
 * Finds the minimum-cost subset of `candidates` that excludes every negative row. Each of `masks` represents a row,
 * with a bit set for each candidate that excludes it. Any solution must exclude the row of `firstMask`, so the search
 * branches only on its bits.
 */
function findMinimumCostCover(
  candidates: readonly Condition[],
  masks: readonly number[],
  budget: number,
  remainingDepth: number,
): Condition[] | undefined {
  const [firstMask] = masks;
  if (firstMask === undefined) return [];
  let best: Condition[] | undefined;
  candidates.forEach((candidate, bit) => {
    const remainingBudget = (best ? sumConditionCosts(best) - 1e-6 : budget) - candidate.cost;
    if (remainingDepth === 0 || remainingBudget < 0 || !(firstMask & (1 << bit))) return;
    const remainingCover = findMinimumCostCover(
      candidates,
      masks.filter((mask) => !(mask & (1 << bit))),
      remainingBudget,
      remainingDepth - 1,
    );
    if (remainingCover) best = [candidate, ...remainingCover];
  });
  return best;
}

/** Finds the minimum-cost conditions within `budget` that match all of `positiveRows` and none of `negativeRows`. */
export function findSeparatingConditions(
  positiveRows: readonly number[],
  negativeRows: readonly number[],
  columns: readonly Column[],
  columnComparisons: readonly Condition[],
  budget: number,
): Condition[] | undefined {
  const candidates = [
    ...columns.flatMap((column) => listEnclosingConditions(column, positiveRows, negativeRows, budget)),
    ...columnComparisons.filter(({ matchesRow }) => positiveRows.every(matchesRow)),
  ]
    .map((condition, originalIndex) => ({
      condition,
      originalIndex,
      excludedCount: negativeRows.reduce((count, rowIndex) => count + Number(!condition.matchesRow(rowIndex)), 0),
    }))
    .filter(({ excludedCount }) => excludedCount > 0)
    .sort((a, b) => b.excludedCount - a.excludedCount)
    .slice(0, MAX_CANDIDATE_COUNT)
    .sort((a, b) => a.originalIndex - b.originalIndex)
    .map(({ condition }) => condition);
  const masks = new Set(
    negativeRows.map((rowIndex) =>
      candidates.reduce((mask, { matchesRow }, bit) => (matchesRow(rowIndex) ? mask : mask | (1 << bit)), 0),
    ),
  );
  const masksByBitCount = [...masks].sort((a, b) => countSetBits(a) - countSetBits(b));
  return findMinimumCostCover(candidates, masksByBitCount, budget, MAX_CONDITION_COUNT)?.sort(
    (a, b) => candidates.indexOf(a) - candidates.indexOf(b),
  );
}
