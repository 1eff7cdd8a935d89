import { type Column, createColumn, deriveLengthColumn, formatCell } from './columns.ts';
import { listColumnComparisons, MAX_CONDITION_COUNT } from './conditions.ts';
import { computeCostBudget, type DecisionList, findDecisionList } from './decision-list.ts';
import { hasVaryingValues, type InferenceTable } from './example-tables.ts';
import { formatDecisionList, listOutcomeIntervals } from './format-decision-list.ts';
import { type Labelling, listLabellings } from './formulas.ts';
import { createQuestion, type Inference, type InferenceQuestion, joinWithConjunction } from './inference.ts';
import { findBestSplit } from './splits.ts';
import {
  createOutlierQuestion,
  findConstantInputs,
  findContradictions,
  findGaps,
  findOutliers,
  findUntestedCombinations,
} from './table-questions.ts';

type OutcomeInference = Pick<Inference, 'fits' | 'statement' | 'questions'>;

const MAX_COLUMN_COUNT = 12;
const FORMULA_COST = 0.9;
const MAX_OUTLIER_RATIO = 0.1;

const listColumnNames = (columns: readonly Column[]): string[] => columns.map(({ name }) => name);

/** Whether `decision` has about as many cases as the table has rows, and so does not generalize. */
function isOverfitted(decision: DecisionList, labels: readonly string[], outcome: Column): boolean {
  const outcomeCount = new Set(labels).size;
  const intervals = listOutcomeIntervals(decision, labels);
  if (intervals && intervals.length > Math.max(outcomeCount + 1, labels.length / 2.5)) return true;
  // Named intervals, such as grades, count as a rule even with one example each.
  return labels.length > 4 && outcomeCount > labels.length * 0.75 && !(intervals && !outcome.scale);
}

function findSimplestRule(
  outcome: Column,
  inputs: readonly Column[],
  columns: readonly Column[],
): (Labelling & { decision: DecisionList }) | undefined {
  let best: { rule: Labelling & { decision: DecisionList }; cost: number } | undefined;
  for (const labelling of listLabellings(outcome, inputs)) {
    const formulaCost = labelling.formulaCount * FORMULA_COST;
    const budget = Math.min(computeCostBudget(labelling.labels), (best?.cost ?? Infinity) - formulaCost - 1e-6);
    const decision = budget > 0 ? findDecisionList(labelling.labels, columns, budget) : undefined;
    if (decision && !isOverfitted(decision, labelling.labels, outcome))
      best = { rule: { ...labelling, decision }, cost: decision.cost + formulaCost };
  }
  return best?.rule;
}

/**
 * For a binary `outcome` that no rule fits, finds one condition that fits all rows except at most `MAX_OUTLIER_RATIO`
 * of them.
 */
function findApproximateRule(
  table: InferenceTable,
  outcome: Column,
  columns: readonly Column[],
): { line: string; questions: InferenceQuestion[] } | undefined {
  const rowIndexes = [...outcome.texts.keys()];
  const values = [...new Set(outcome.texts)];
  if (values.length !== 2) return undefined;
  const candidates = values.flatMap((value) => {
    const isPositive = (rowIndex: number): boolean => outcome.texts[rowIndex] === value;
    const split = findBestSplit(
      rowIndexes,
      isPositive,
      columns,
      listColumnComparisons(columns),
      (positiveCount, negativeCount) => positiveCount - negativeCount,
    );
    const outlierRows = rowIndexes.filter((rowIndex) => split?.matchesRow(rowIndex) !== isPositive(rowIndex));
    const minorityCount = Math.min(
      rowIndexes.filter(isPositive).length,
      rowIndexes.filter((rowIndex) => !isPositive(rowIndex)).length,
    );
    return split &&
      outlierRows.length <= rowIndexes.length * MAX_OUTLIER_RATIO &&
      outlierRows.length * 2 < minorityCount
      ? { split, outlierRows, exampleRowIndex: rowIndexes.find(isPositive) ?? 0 }
      : [];
  });
  const [best] = candidates.sort((a, b) => a.outlierRows.length - b.outlierRows.length);
  return (
    best && {
      line: `The closest is that ${outcome.name} is ${formatCell(outcome, best.exampleRowIndex)} just when ${best.split.text}, which holds for all but ${best.outlierRows.length} of ${rowIndexes.length} examples.`,
      questions: best.outlierRows.map((rowIndex) => createOutlierQuestion(table, rowIndex)),
    }
  );
}

function checkAmbiguity(
  table: InferenceTable,
  decision: DecisionList,
  labels: readonly string[],
  columns: readonly Column[],
): InferenceQuestion[] {
  const unusedColumns = columns.filter((column) => !decision.columns.includes(column));
  const alternative =
    decision.columns.length > 0 && unusedColumns.length > 0
      ? findDecisionList(labels, unusedColumns, decision.cost + 0.2)
      : undefined;
  if (!alternative) return [];
  const [usedNames, alternativeNames] = [
    joinWithConjunction(listColumnNames(decision.columns), 'and'),
    joinWithConjunction(listColumnNames(alternative.columns), 'and'),
  ];
  return [
    createQuestion(
      'ambiguous',
      `${alternativeNames} would explain the examples as well as ${usedNames}: which decides?`,
      table,
    ),
  ];
}

function inferOutcome(table: InferenceTable, outcome: Column, inputs: readonly Column[]): OutcomeInference {
  if (!hasVaryingValues(outcome)) {
    const statement = [`${outcome.name} is always ${formatCell(outcome, 0)}`];
    return {
      fits: true,
      statement,
      questions: [
        createQuestion('untested', `no example shows ${outcome.name} being anything else: can it be?`, table),
      ],
    };
  }
  const searchedInputs = inputs.slice(0, MAX_COLUMN_COUNT);
  const columns = [...searchedInputs, ...searchedInputs.flatMap(deriveLengthColumn)];
  const constants = table.inputs
    .filter((input) => !hasVaryingValues(input))
    .slice(0, MAX_COLUMN_COUNT)
    .map(createColumn);
  const contradictionQuestions = findContradictions(table, outcome);
  const rule =
    contradictionQuestions.length === 0
      ? findSimplestRule(outcome, [...searchedInputs, ...constants], columns)
      : undefined;
  const truncationNotes =
    inputs.length > MAX_COLUMN_COUNT
      ? [`Only the first ${MAX_COLUMN_COUNT} of the ${inputs.length} inputs that vary were searched.`]
      : [];
  if (!rule) {
    const approximateRule = findApproximateRule(table, outcome, columns);
    const reason =
      contradictionQuestions.length > 0
        ? 'the examples contradict each other'
        : `no formula, and no short list of cases with up to ${MAX_CONDITION_COUNT} conditions each, gives every example`;
    return {
      fits: false,
      statement: [
        `No rule fits ${outcome.name}: ${reason}.`,
        ...(approximateRule ? [approximateRule.line] : []),
        ...truncationNotes,
      ],
      questions: [...contradictionQuestions, ...(approximateRule?.questions ?? [])],
    };
  }
  const { decision, labels } = rule;
  const ambiguityQuestions = checkAmbiguity(table, decision, labels, columns);
  const isLookup =
    decision.columns.length > 0 &&
    decision.columns.every(({ scale, texts }) => !scale && new Set(texts).size === texts.length);
  if (table.source === 'scenarios' && isLookup && searchedInputs.length > 1)
    return {
      fits: false,
      statement: [
        `No rule fits ${outcome.name}: the scenarios differ in ${joinWithConjunction(listColumnNames(searchedInputs), 'and')} at once, so any of them may decide.`,
      ],
      questions: [],
    };
  const usedNames = listColumnNames([...decision.columns, ...rule.columns]);
  const unusedNames = listColumnNames(searchedInputs).filter(
    (name) => !usedNames.includes(name) && !usedNames.includes(`the length of ${name}`),
  );
  return {
    fits: true,
    statement: [
      ...formatDecisionList(outcome.name, decision, labels),
      ...(unusedNames.length > 0 && ambiguityQuestions.length === 0
        ? [`It needs no condition on ${joinWithConjunction(unusedNames, 'or')}.`]
        : []),
      ...truncationNotes,
    ],
    questions: [
      ...findGaps(table, decision, labels),
      ...findOutliers(table, decision, labels),
      ...ambiguityQuestions,
      ...findUntestedCombinations(table, decision),
    ],
  };
}

/** Returns one inference per outcome of `table`. A question that applies to several outcomes is returned once. */
export function inferFromTable(table: InferenceTable): Inference[] {
  const { source, subject, file, line, rows } = table;
  if (rows.length < 2 || table.inputs.length === 0) return [];
  // Columns with identical values, such as a value repeated in two steps, count as one input.
  const inputsByValues = new Map(
    table.inputs
      .filter(hasVaryingValues)
      .toReversed()
      .map((input) => [JSON.stringify(input.texts), input]),
  );
  const uniqueInputs = new Set(inputsByValues.values());
  const inputs = table.inputs.filter((input) => uniqueInputs.has(input)).map(createColumn);
  const seenQuestions = new Set<string>();
  return table.outcomes.map((outcome) => {
    const inference = inferOutcome(table, createColumn(outcome), inputs);
    const questions = [...inference.questions, ...findConstantInputs(table)].filter(
      ({ text }) => !seenQuestions.has(text) && seenQuestions.add(text),
    );
    return { source, subject, file, line, outcome: outcome.name, exampleCount: rows.length, ...inference, questions };
  });
}
