import type { TextColumn } from './example-tables.ts';

/** A column's values as numbers, with dates as day counts. A value that cannot be parsed is NaN. */
export interface NumericScale {
  numbers: number[];
  /** The precision of the source values, such as 0.01 for `4.50`. */
  precision: number;
  isDate: boolean;
}

export interface Column extends TextColumn {
  scale?: NumericScale;
  /** Whether the column is computed from another column, such as "the length of password". */
  isDerived?: boolean;
}

const QUANTITY_PATTERN = /^([-+]?)(\p{Sc}?) ?(-?\d{1,15}(?:,\d{3})*)(?:\.(\d+))? ?([\p{L}\p{Sc}%°]{0,12})$/u;
const DATE_PATTERN = /^(\d{4})-(\d\d)-(\d\d)$/;
const MIN_DISTINCT_LENGTHS = 4;

function parseDayNumber(text: string): number {
  const [year = Number.NaN, month = 0, day = 0] = DATE_PATTERN.exec(text)?.slice(1).map(Number) ?? [];
  // Starts the year in March, so that the leap day is the last day of the year.
  const [years, months] = month > 2 ? [year, month - 3] : [year - 1, month + 9];
  const leapDays = Math.floor(years / 4) - Math.floor(years / 100) + Math.floor(years / 400);
  return years * 365 + leapDays + Math.floor((153 * months + 2) / 5) + day;
}

function detectScale(texts: readonly string[]): NumericScale | undefined {
  const isMajority = (count: number): boolean => count * 2 > texts.length;
  if (isMajority(texts.filter((text) => DATE_PATTERN.test(text)).length))
    return { numbers: texts.map(parseDayNumber), precision: 1, isDate: true };
  const units = new Set<string>();
  let decimalCount = 0;
  const numbers = texts.map((text) => {
    const [, sign, currency, integerPart, fraction = '', unit = ''] = QUANTITY_PATTERN.exec(text) ?? [];
    if (integerPart === undefined) return Number.NaN;
    units.add(currency + unit.replace(/(?<=...)s$/, ''));
    decimalCount = Math.max(decimalCount, fraction.length);
    return Number(`${sign}${integerPart.replaceAll(',', '')}.${fraction}0`);
  });
  units.delete('');
  // Values with different units, such as 500 g and 2 kg, cannot be ordered without unit conversion.
  const isOrdered = units.size <= 1 && isMajority(numbers.filter((number) => !Number.isNaN(number)).length);
  return isOrdered ? { numbers, precision: 10 ** -decimalCount, isDate: false } : undefined;
}

export const createColumn = (values: TextColumn): Column => ({ ...values, scale: detectScale(values.texts) });

/** Derives a length column from free text. For a password, say, the length often decides the outcome. */
export function deriveLengthColumn({ name, texts, scale }: Column): Column[] {
  const lengths = texts.map((text) => String([...text].length));
  const isFreeText = !scale && new Set(texts).size === texts.length && new Set(lengths).size >= MIN_DISTINCT_LENGTHS;
  return isFreeText ? [{ ...createColumn({ name: `the length of ${name}`, texts: lengths }), isDerived: true }] : [];
}

export const getCellNumber = (column: Column, rowIndex: number): number =>
  column.scale?.numbers[rowIndex] ?? Number.NaN;

const MAX_VALUE_LENGTH = 120;

export function formatCellValue(text: string): string {
  const truncated = text.length > MAX_VALUE_LENGTH ? `${text.slice(0, MAX_VALUE_LENGTH)}…` : text;
  if (QUANTITY_PATTERN.test(text) || DATE_PATTERN.test(text) || /^(true|false|\(none\))$/.test(text)) return text;
  return `"${truncated.replaceAll('\n', '\\n')}"`;
}

export const formatCell = (column: TextColumn, rowIndex: number): string =>
  formatCellValue(column.texts[rowIndex] ?? '');
