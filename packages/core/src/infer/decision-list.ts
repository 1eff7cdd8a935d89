import type { Column } from './columns.ts';
import {
  type Condition,
  findSeparatingConditions,
  listColumnComparisons,
  MAX_CONDITION_COUNT,
  sumConditionCosts,
} from './conditions.ts';
import { findBestSplit } from './splits.ts';

export interface DecisionClause {
  label: string;
  /** Empty in the last clause, which is the default. */
  conditions: Condition[];
  rowIndexes: number[];
}

/** An if / else-if chain: the first clause that applies decides the outcome. */
export interface DecisionList {
  clauses: DecisionClause[];
  cost: number;
  columns: Column[];
}

const MAX_OUTCOME_COUNT = 12;
const SAMPLE_ROW_COUNT = 500;

/**
 * Adds one condition at a time until all remaining rows satisfy `isPositive`. Returns those rows, or `[]` if
 * `MAX_CONDITION_COUNT` conditions do not suffice.
 */
function findPureSubset(
  rowIndexes: readonly number[],
  isPositive: (rowIndex: number) => boolean,
  columns: readonly Column[],
  columnComparisons: readonly Condition[],
): number[] {
  let remainingRows = [...rowIndexes];
  for (let depth = 0; depth < MAX_CONDITION_COUNT && !remainingRows.every(isPositive); depth++) {
    const logPositiveRatio = Math.log(remainingRows.filter(isPositive).length / remainingRows.length);
    const split = findBestSplit(
      remainingRows,
      isPositive,
      columns,
      columnComparisons,
      (positiveCount, negativeCount) =>
        positiveCount * (Math.log(positiveCount / (positiveCount + negativeCount)) - logPositiveRatio),
    );
    if (!split) break;
    remainingRows = remainingRows.filter(split.matchesRow);
  }
  return remainingRows.every(isPositive) ? remainingRows : [];
}

function findNextClause(
  rowIndexes: readonly number[],
  labels: readonly string[],
  columns: readonly Column[],
  columnComparisons: readonly Condition[],
  budget: number,
): DecisionClause | undefined {
  const buildClause = (label: string, positiveRows: number[]): DecisionClause[] => {
    const negativeRows = rowIndexes.filter((rowIndex) => labels[rowIndex] !== label);
    const conditions =
      positiveRows.length > 0 &&
      findSeparatingConditions(positiveRows, negativeRows, columns, columnComparisons, budget);
    return conditions ? [{ label, conditions, rowIndexes: positiveRows }] : [];
  };
  const groups = [...Map.groupBy(rowIndexes, (rowIndex) => labels[rowIndex] ?? '')];
  const countMatchingRows = ({ conditions }: DecisionClause): number =>
    labels.filter((_, rowIndex) => conditions.every(({ matchesRow }) => matchesRow(rowIndex))).length;
  // At equal cost, the clause that matches the fewest rows sorts first, so that the most common outcome is the default.
  const fullClauses = groups
    .flatMap(([label, positiveRows]) => buildClause(label, positiveRows))
    .sort(
      (a, b) =>
        sumConditionCosts(a.conditions) - sumConditionCosts(b.conditions) ||
        countMatchingRows(a) - countMatchingRows(b),
    );
  const [cheapestClause] = fullClauses;
  if (cheapestClause && sumConditionCosts(cheapestClause.conditions) <= MAX_CONDITION_COUNT - 1) return cheapestClause;
  const partialClauses = groups.flatMap(([label]) =>
    buildClause(
      label,
      findPureSubset(rowIndexes, (rowIndex) => labels[rowIndex] === label, columns, columnComparisons),
    ),
  );
  const scoreClause = (clause: DecisionClause): number =>
    (clause.rowIndexes.length / sumConditionCosts(clause.conditions)) * (fullClauses.includes(clause) ? 2 : 1);
  return [...fullClauses, ...partialClauses].sort((a, b) => scoreClause(b) - scoreClause(a))[0];
}

function buildDecisionList(
  labels: readonly string[],
  columns: readonly Column[],
  budget: number,
  stride: number,
): DecisionList | undefined {
  const columnComparisons = listColumnComparisons(columns);
  const clauses: DecisionClause[] = [];
  let rowIndexes = [...labels.keys()].filter((rowIndex) => rowIndex % stride === 0);
  let cost = 0;
  while (rowIndexes.some((rowIndex) => labels[rowIndex] !== labels[rowIndexes[0] ?? 0])) {
    const clause = findNextClause(rowIndexes, labels, columns, columnComparisons, budget - cost);
    if (!clause) return undefined;
    const matchesClause = (rowIndex: number): boolean =>
      clause.conditions.every(({ matchesRow }) => matchesRow(rowIndex));
    clauses.push({ ...clause, rowIndexes: rowIndexes.filter(matchesClause) });
    cost += sumConditionCosts(clause.conditions);
    rowIndexes = rowIndexes.filter((rowIndex) => !matchesClause(rowIndex));
  }
  const usedColumns = new Set(
    clauses.flatMap(({ conditions }) => conditions.flatMap((condition) => condition.columns)),
  );
  clauses.push({ label: labels[rowIndexes[0] ?? 0] ?? '', conditions: [], rowIndexes });
  return { clauses, cost, columns: columns.filter((column) => usedColumns.has(column)) };
}

/**
 * Computes the maximum cost of a rule for `labels`. Any table can be restated row by row, so only a short rule is
 * useful.
 */
export function computeCostBudget(labels: readonly string[]): number {
  const outcomeCount = new Set(labels).size;
  if (outcomeCount > MAX_OUTCOME_COUNT) return 0;
  return Math.min(labels.length - 0.5, outcomeCount * 1.5 + Math.log2(labels.length) - 1.9);
}

/**
 * Returns the minimum-cost decision list from three searches: each column alone, all columns together, and the columns
 * of the best result with one column removed.
 */
export function findDecisionList(
  labels: readonly string[],
  columns: readonly Column[],
  budget: number,
): DecisionList | undefined {
  let best: DecisionList | undefined;
  const searchColumns = (columnSubset: readonly Column[]): void => {
    const costLimit = best ? best.cost - 1e-6 : budget;
    // For a long table, search a sample first: if no rule fits the sample, none fits the full table.
    const stride = Math.floor(labels.length / SAMPLE_ROW_COUNT);
    if (stride < 2 || buildDecisionList(labels, columnSubset, costLimit, stride))
      best = buildDecisionList(labels, columnSubset, costLimit, 1) ?? best;
  };
  for (const column of columns) searchColumns([column]);
  if (columns.length !== 1) searchColumns(columns);
  const usedColumns = (best as DecisionList | undefined)?.columns ?? [];
  if (usedColumns.length > 2)
    for (const omittedColumn of usedColumns) searchColumns(usedColumns.filter((column) => column !== omittedColumn));
  return best;
}
