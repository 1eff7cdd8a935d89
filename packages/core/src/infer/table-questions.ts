import type { NamedNode } from '../model/spec-model.ts';
import { type Column, formatCell, formatCellValue, getCellNumber } from './columns.ts';
import type { Condition } from './conditions.ts';
import type { DecisionList } from './decision-list.ts';
import { hasVaryingValues, type InferenceTable, type TextColumn } from './example-tables.ts';
import { listOutcomeIntervals } from './format-decision-list.ts';
import { createQuestion, type InferenceQuestion, joinWithConjunction } from './inference.ts';

const MAX_COMBINATION_COUNT = 24;
const MIN_ROWS_FOR_OUTLIERS = 10;

const getTableRow = (table: InferenceTable, rowIndex: number): NamedNode =>
  table.rows[rowIndex] ?? { ...table, name: '' };

function checkGap(
  table: InferenceTable,
  column: Column,
  [rowIndexA, rowIndexB]: readonly [number, number],
  prefix = '',
): InferenceQuestion[] {
  const [lowRowIndex, highRowIndex] =
    getCellNumber(column, rowIndexA) < getCellNumber(column, rowIndexB)
      ? [rowIndexA, rowIndexB]
      : [rowIndexB, rowIndexA];
  if (getCellNumber(column, highRowIndex) - getCellNumber(column, lowRowIndex) < (column.scale?.precision ?? 1) * 1.5)
    return [];
  const text = `${prefix}nothing between ${formatCell(column, lowRowIndex)} and ${formatCell(column, highRowIndex)}: where is the limit for ${column.name}?`;
  return [createQuestion('gap', text, getTableRow(table, highRowIndex))];
}

/**
 * Returns a question if the examples leave a gap at the threshold of `condition`, such as no value between 40 and 50.
 * The other side of the gap is the nearest of `negativeRows` that fails `condition` but matches the rest of
 * `clauseConditions`.
 */
function checkConditionGap(
  table: InferenceTable,
  condition: Condition,
  clauseConditions: readonly Condition[],
  negativeRows: readonly number[],
): InferenceQuestion[] {
  const [column, secondColumn] = condition.columns;
  const { bound } = condition;
  if (!column) return [];
  if (
    secondColumn?.scale &&
    column.scale &&
    !table.rows.some((_, rowIndex) => getCellNumber(column, rowIndex) === getCellNumber(secondColumn, rowIndex))
  )
    return [
      createQuestion(
        'gap',
        `no example has ${column.name} equal to ${secondColumn.name}: which side is that on?`,
        table,
      ),
    ];
  if (!bound) return [];
  const excludedRows = negativeRows.filter(
    (rowIndex) =>
      !Number.isNaN(getCellNumber(column, rowIndex)) &&
      clauseConditions.every(
        (clauseCondition) => clauseCondition.matchesRow(rowIndex) === (clauseCondition !== condition),
      ),
  );
  if (excludedRows.length === 0) return [];
  const nearestRowIndex = excludedRows.reduce((best, rowIndex) =>
    (getCellNumber(column, rowIndex) - getCellNumber(column, best)) * bound.direction > 0 ? rowIndex : best,
  );
  const otherConditionTexts = clauseConditions
    .filter((clauseCondition) => clauseCondition.columns[0] !== column)
    .map(({ text }) => text);
  return checkGap(
    table,
    column,
    [nearestRowIndex, bound.rowIndex],
    otherConditionTexts.length > 0 ? `when ${otherConditionTexts.join(' and ')}, ` : '',
  );
}

export function findGaps(
  table: InferenceTable,
  decision: DecisionList,
  labels: readonly string[],
): InferenceQuestion[] {
  const [column] = decision.columns;
  const intervals = listOutcomeIntervals(decision, labels);
  if (column && intervals)
    return intervals
      .slice(1)
      .flatMap((interval, index) =>
        checkGap(table, column, [intervals[index]?.lastRowIndex ?? 0, interval.firstRowIndex]),
      );
  return decision.clauses.flatMap(({ label, conditions }, index) => {
    const negativeRows = decision.clauses
      .slice(index + 1)
      .flatMap((laterClause) => (laterClause.label === label ? [] : laterClause.rowIndexes));
    return conditions.flatMap((condition) => checkConditionGap(table, condition, conditions, negativeRows));
  });
}

/** Returns a question for each combination of values from two non-numeric columns that no example covers. */
export function findUntestedCombinations(table: InferenceTable, { columns }: DecisionList): InferenceQuestion[] {
  const categoricalColumns = columns
    .filter(({ scale }) => !scale)
    .map((column) => ({ column, values: [...new Set(column.texts)] }));
  return categoricalColumns.flatMap((a, index) =>
    categoricalColumns.slice(index + 1).flatMap((b) => {
      const isSmall = a.values.length * b.values.length <= MAX_COMBINATION_COUNT;
      if (!isSmall || [a, b].some(({ values }) => values.length === table.rows.length)) return [];
      const testedCombinations = new Set(
        a.column.texts.map((text, rowIndex) => JSON.stringify([text, b.column.texts[rowIndex]])),
      );
      return a.values.flatMap((x) =>
        b.values
          .filter((y) => !testedCombinations.has(JSON.stringify([x, y])))
          .map((y) =>
            createQuestion(
              'untested',
              `no example has ${a.column.name} ${formatCellValue(x)} with ${b.column.name} ${formatCellValue(y)}: what happens then?`,
              table,
            ),
          ),
      );
    }),
  );
}

export const findConstantInputs = (table: InferenceTable): InferenceQuestion[] =>
  table.inputs
    .filter((input) => !hasVaryingValues(input))
    .map((input) =>
      createQuestion(
        'untested',
        `${input.name} is ${formatCell(input, 0)} in every example: does another value change anything?`,
        table,
      ),
    );

/**
 * In a long table, returns a question for each single row whose outcome differs from its neighbors, since it may be a
 * mistake.
 */
export function findOutliers(
  table: InferenceTable,
  decision: DecisionList,
  labels: readonly string[],
): InferenceQuestion[] {
  if (labels.length < MIN_ROWS_FOR_OUTLIERS) return [];
  const intervals = listOutcomeIntervals(decision, labels);
  const outlierRows = intervals
    ? intervals.flatMap((interval, index) =>
        interval.rowCount === 1 && intervals[index - 1] && intervals[index - 1]?.label === intervals[index + 1]?.label
          ? interval.firstRowIndex
          : [],
      )
    : decision.clauses.flatMap((clause) =>
        clause.rowIndexes.length === 1 &&
        decision.clauses.some((otherClause) => otherClause !== clause && otherClause.label === clause.label)
          ? clause.rowIndexes
          : [],
      );
  return outlierRows.map((rowIndex) => createOutlierQuestion(table, rowIndex));
}

export const createOutlierQuestion = (table: InferenceTable, rowIndex: number): InferenceQuestion =>
  createQuestion(
    'exception',
    `${getTableRow(table, rowIndex).name} goes against the examples around it: is it a mistake, or a rule of its own?`,
    getTableRow(table, rowIndex),
  );

export function findContradictions(table: InferenceTable, outcome: TextColumn): InferenceQuestion[] {
  const rowsByInputs = Map.groupBy(table.rows.keys(), (rowIndex) =>
    JSON.stringify(table.inputs.map(({ texts }) => texts[rowIndex])),
  );
  return [...rowsByInputs.values()].flatMap(([firstRowIndex = 0, ...otherRows]) => {
    const conflictingRowIndex = otherRows.find((rowIndex) => outcome.texts[rowIndex] !== outcome.texts[firstRowIndex]);
    if (conflictingRowIndex === undefined) return [];
    const names = joinWithConjunction(
      [getTableRow(table, firstRowIndex).name, getTableRow(table, conflictingRowIndex).name],
      'and',
    );
    return createQuestion(
      'contradiction',
      `${names} have the same inputs but differ in ${outcome.name}: which is right, or what else decides?`,
      getTableRow(table, conflictingRowIndex),
    );
  });
}
