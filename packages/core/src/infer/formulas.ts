import { type Column, formatCell, getCellNumber } from './columns.ts';

interface Formula {
  text: string;
  columns: Column[];
  /** The minimum number of distinct outcome values that the formula must predict, to rule out a coincidence. */
  minDistinctValues: number;
  predictsRow(rowIndex: number): boolean;
}

/** A label for each row: the text of the formula that predicts its outcome, or else the outcome's value. */
export interface Labelling {
  labels: string[];
  /** The columns that the formulas use. */
  columns: Column[];
  formulaCount: number;
}

const SAMPLE_ROW_COUNT = 12;
const MAX_FORMULA_COUNT = 3;
// In a long table some formula always matches a few rows by chance, so a formula must match more than this fraction of
// the rows.
const MIN_MATCH_RATIO = 0.05;

const roundToFourDecimals = (number: number): number => Number(number.toFixed(4));

function sampleRows(rowIndexes: readonly number[]): number[] {
  const stride = Math.ceil(rowIndexes.length / SAMPLE_ROW_COUNT);
  return rowIndexes.filter((_, index) => index % stride === 0 || index === rowIndexes.length - 1);
}

function listTextFormulas(outcome: Column, input: Column): Formula[] {
  const createFormula = (text: string, computeOutcome: (value: string) => string): Formula => ({
    text,
    columns: [input],
    minDistinctValues: 2,
    predictsRow: (rowIndex) => computeOutcome(input.texts[rowIndex] ?? '') === outcome.texts[rowIndex],
  });
  const templateFormulas = sampleRows(outcome.scale ? [] : outcome.texts.map((_, rowIndex) => rowIndex)).flatMap(
    (rowIndex) => {
      const value = input.texts[rowIndex] ?? '';
      const segments = value === '' ? [] : (outcome.texts[rowIndex] ?? '').split(value);
      return segments.length > 1
        ? createFormula(`"${segments.join(`<${input.name}>`)}"`, (inputValue) => segments.join(inputValue))
        : [];
    },
  );
  return [
    createFormula(`the same as ${input.name}`, (value) => value),
    createFormula(`${input.name} in upper case`, (value) => value.toUpperCase()),
    createFormula(`${input.name} in lower case`, (value) => value.toLowerCase()),
    createFormula(`the length of ${input.name}`, (value) => String([...value].length)),
    ...templateFormulas,
  ];
}

function formatLinearFormula(name: string, slope: number, intercept: number): string {
  const term = Math.abs(slope) === 1 ? name : `${Math.abs(slope)} × ${name}`;
  if (slope < 0) return intercept === 0 ? `-${term}` : `${intercept} - ${term}`;
  return intercept === 0 ? term : `${term} ${intercept < 0 ? '-' : '+'} ${Math.abs(intercept)}`;
}

function listNumericFormulas(outcome: Column, inputs: readonly Column[]): Formula[] {
  const precision = outcome.scale?.precision ?? 1;
  // Allow for rounding in values with two or more decimals, such as money. Coarser values must match exactly.
  const tolerance = precision <= 0.01 ? precision / 2 + 1e-9 : 1e-9;
  const createFormula = (
    text: string,
    columns: Column[],
    minDistinctValues: number,
    computeOutcome: (rowIndex: number) => number,
  ): Formula => ({
    text,
    columns,
    minDistinctValues,
    predictsRow: (rowIndex) => Math.abs(computeOutcome(rowIndex) - getCellNumber(outcome, rowIndex)) <= tolerance,
  });
  const binaryFormulas = inputs.flatMap((a, indexA) =>
    inputs.flatMap((b, indexB) => {
      const createBinaryFormula = (text: string, computeOutcome: (x: number, y: number) => number): Formula =>
        createFormula(text, [a, b], 2, (rowIndex) =>
          computeOutcome(getCellNumber(a, rowIndex), getCellNumber(b, rowIndex)),
        );
      const [nameA, nameB] = [a.name, b.name];
      const commutativeFormulas = [
        createBinaryFormula(`${nameA} + ${nameB}`, (p, q) => p + q),
        createBinaryFormula(`${nameA} × ${nameB}`, (p, q) => p * q),
        createBinaryFormula(`the lesser of ${nameA} and ${nameB}`, Math.min),
        createBinaryFormula(`the greater of ${nameA} and ${nameB}`, Math.max),
      ];
      const nonCommutativeFormulas = [
        createBinaryFormula(`${nameA} - ${nameB}`, (p, q) => p - q),
        createBinaryFormula(`${nameA} ÷ ${nameB}`, (p, q) => p / q),
        createBinaryFormula(`${nameB} percent of ${nameA}`, (p, q) => (p * q) / 100),
        createBinaryFormula(`${nameA} less ${nameB} percent`, (p, q) => p - (p * q) / 100),
      ];
      return indexA === indexB ? [] : [...(indexA < indexB ? commutativeFormulas : []), ...nonCommutativeFormulas];
    }),
  );
  const linearFormulas = inputs.flatMap((input) => {
    const [getX, getY] = [
      (rowIndex: number) => getCellNumber(input, rowIndex),
      (rowIndex: number) => getCellNumber(outcome, rowIndex),
    ];
    const createLinearFormula = (slope: number, intercept: number): Formula[] =>
      Number.isFinite(slope) && slope !== 0
        ? [
            createFormula(
              formatLinearFormula(input.name, slope, intercept),
              [input],
              intercept === 0 ? 2 : 3,
              (rowIndex) => slope * getX(rowIndex) + intercept,
            ),
          ]
        : [];
    const sample = sampleRows(
      input.texts
        .map((_, rowIndex) => rowIndex)
        .filter((rowIndex) => !Number.isNaN(getX(rowIndex) + getY(rowIndex)))
        .sort((a, b) => getX(a) - getX(b)),
    );
    const twoPointFormulas = sample.slice(1).flatMap((rowIndex, index) => {
      const previousRowIndex = sample[index] ?? rowIndex;
      const slope = roundToFourDecimals(
        (getY(rowIndex) - getY(previousRowIndex)) / (getX(rowIndex) - getX(previousRowIndex)),
      );
      return createLinearFormula(slope, roundToFourDecimals(getY(rowIndex) - slope * getX(rowIndex)));
    });
    return [
      ...sample.flatMap((rowIndex) => createLinearFormula(roundToFourDecimals(getY(rowIndex) / getX(rowIndex)), 0)),
      ...twoPointFormulas,
    ];
  });
  return [...binaryFormulas, ...linearFormulas];
}

/** Returns labellings with no formula, one, two and so on. Each adds the formula that fits the most remaining rows. */
export function listLabellings(outcome: Column, inputs: readonly Column[]): Labelling[] {
  const isNumericColumn = (column: Column): boolean => column.scale?.isDate === false;
  const candidates = [
    ...inputs.flatMap((input) => listTextFormulas(outcome, input)),
    ...(isNumericColumn(outcome) ? listNumericFormulas(outcome, inputs.filter(isNumericColumn)) : []),
  ];
  const formulas = [...new Map(candidates.map((formula) => [formula.text, formula])).values()];
  let remainingRows = outcome.texts.map((_, rowIndex) => rowIndex);
  const results: Labelling[] = [
    { labels: remainingRows.map((rowIndex) => formatCell(outcome, rowIndex)), columns: [], formulaCount: 0 },
  ];
  for (
    let previous = results[0];
    previous && previous.formulaCount < MAX_FORMULA_COUNT;
    previous = results[previous.formulaCount + 1]
  ) {
    let best: { formula: Formula; rows: number[] } | undefined;
    for (const formula of formulas) {
      const rows = remainingRows.filter(formula.predictsRow);
      if (rows.length <= (best?.rows.length ?? outcome.texts.length * MIN_MATCH_RATIO)) continue;
      const isPartial = rows.length < outcome.texts.length && !formula.text.startsWith('the same as');
      if (
        new Set(rows.map((rowIndex) => outcome.texts[rowIndex])).size >=
        formula.minDistinctValues + Number(isPartial && previous.formulaCount === 0)
      )
        best = { formula, rows };
    }
    if (!best) break;
    const { formula, rows } = best;
    const labels = [...previous.labels];
    for (const rowIndex of rows) labels[rowIndex] = formula.text;
    remainingRows = remainingRows.filter((rowIndex) => !formula.predictsRow(rowIndex));
    results.push({
      labels,
      columns: [...previous.columns, ...formula.columns],
      formulaCount: previous.formulaCount + 1,
    });
  }
  return results;
}
