import { formatCount } from '../model/names.ts';
import { type Column, formatCell, formatCellValue, getCellNumber } from './columns.ts';
import type { Condition } from './conditions.ts';
import type { DecisionList } from './decision-list.ts';
import { joinWithConjunction } from './inference.ts';

/** Rows that have the same outcome and are adjacent when sorted by a column. */
export interface OutcomeInterval {
  label: string;
  firstRowIndex: number;
  lastRowIndex: number;
  rowCount: number;
}

/** Lists the intervals of a decision list that uses exactly one ordered column. Returns `undefined` for any other. */
export function listOutcomeIntervals(
  { columns: [column, secondColumn] }: DecisionList,
  labels: readonly string[],
): OutcomeInterval[] | undefined {
  if (!column?.scale || secondColumn || column.scale.numbers.some(Number.isNaN)) return undefined;
  const intervals: OutcomeInterval[] = [];
  for (const rowIndex of labels
    .map((_, index) => index)
    .sort((a, b) => getCellNumber(column, a) - getCellNumber(column, b))) {
    const currentInterval = intervals.at(-1);
    if (currentInterval && currentInterval.label === labels[rowIndex])
      [currentInterval.lastRowIndex, currentInterval.rowCount] = [rowIndex, currentInterval.rowCount + 1];
    else
      intervals.push({ label: labels[rowIndex] ?? '', firstRowIndex: rowIndex, lastRowIndex: rowIndex, rowCount: 1 });
  }
  return intervals;
}

function formatInterval(
  column: Column,
  { firstRowIndex, lastRowIndex }: OutcomeInterval,
  index: number,
  intervals: readonly OutcomeInterval[],
): string {
  const [from, to] = [formatCell(column, firstRowIndex), formatCell(column, lastRowIndex)];
  if (index === 0) return `${column.name} ≤ ${to}`;
  if (index === intervals.length - 1) return `${column.name} ≥ ${from}`;
  return from === to ? `${column.name} is ${from}` : `${from} ≤ ${column.name} ≤ ${to}`;
}

const MAX_LISTED_VALUE_COUNT = 6;

const formatConditions = (conditions: readonly Condition[]): string =>
  conditions.map(({ text }) => (conditions.length > 1 && text.includes(' or ') ? `(${text})` : text)).join(' and ');

export function formatDecisionList(outcome: string, decision: DecisionList, labels: readonly string[]): string[] {
  const formatRuleLine = (label: string, condition: string, exampleCount: number): string =>
    `${outcome} is ${label} ${condition} (${formatCount(exampleCount, 'example')})`;
  const [column, secondColumn] = decision.columns;
  if (!column) return [formatRuleLine(labels[0] ?? '', 'throughout', labels.length)];
  const intervals = listOutcomeIntervals(decision, labels);
  if (intervals)
    return intervals.map((interval, index) =>
      formatRuleLine(interval.label, `when ${formatInterval(column, interval, index, intervals)}`, interval.rowCount),
    );
  if (!secondColumn && !column.scale && new Set(column.texts).size <= MAX_LISTED_VALUE_COUNT) {
    return [...Map.groupBy(labels.keys(), (rowIndex) => labels[rowIndex] ?? '')].map(([label, rowIndexes]) => {
      const values = [...new Set(rowIndexes.map((rowIndex) => formatCellValue(column.texts[rowIndex] ?? '')))];
      return formatRuleLine(label, `when ${column.name} is ${joinWithConjunction(values, 'or')}`, rowIndexes.length);
    });
  }
  return decision.clauses.map(({ label, conditions, rowIndexes }, index) =>
    conditions.length === 0
      ? formatRuleLine(label, 'otherwise', rowIndexes.length)
      : `${index > 0 ? 'else ' : ''}${formatRuleLine(label, `when ${formatConditions(conditions)}`, rowIndexes.length)}`,
  );
}
