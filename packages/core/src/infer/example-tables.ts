import type { Location } from '../model/diagnostic.ts';
import {
  getFullStepText,
  listBackgroundSteps,
  type NamedNode,
  type Scenario,
  type ScenarioRef,
  type Step,
} from '../model/spec-model.ts';
import { isMapping } from '../parser/yaml.ts';
import type { Inference } from './inference.ts';
import {
  computePolarity,
  deriveValueNames,
  extractAllValues,
  fillStepTemplate,
  type ParsedStepText,
  VALUE_MARKER,
} from './step-template.ts';

export interface TextColumn {
  name: string;
  texts: string[];
}

/** Examples as input and outcome columns, built from an outline, from similar scenarios or from data cases. */
export interface InferenceTable extends Location {
  source: Inference['source'];
  subject: string;
  rows: NamedNode[];
  inputs: TextColumn[];
  outcomes: TextColumn[];
}

const MISSING_VALUE = '(none)';

export const hasVaryingValues = ({ texts }: TextColumn): boolean => texts.some((text) => text !== texts[0]);

/**
 * Splits a scenario into input and outcome steps. Without a Then, as in a scenario of `*` steps, the last step is the
 * outcome.
 */
export function partitionSteps({ steps }: Scenario): { inputSteps: Step[]; outcomeSteps: Step[] } {
  const hasThen = steps.some(({ phase }) => phase === 'then');
  const isOutcomeStep = (step: Step): boolean => (hasThen ? step.phase === 'then' : step === steps.at(-1));
  return { inputSteps: steps.filter((step) => !isOutcomeStep(step)), outcomeSteps: steps.filter(isOutcomeStep) };
}

export function buildOutlineTables({ scenario }: ScenarioRef): InferenceTable[] {
  const { inputSteps, outcomeSteps } = partitionSteps(scenario);
  const [inputText, outcomeText] = [
    inputSteps.map(getFullStepText).join('\n'),
    outcomeSteps.map(getFullStepText).join('\n'),
  ];
  const examplesByHeader = Map.groupBy(scenario.examples, ({ header }) => JSON.stringify(header?.cells.toSorted()));
  return [...examplesByHeader.values()].map((tables) => {
    const columns = (tables[0]?.header?.cells ?? []).map((name) => ({
      name,
      texts: tables.flatMap(({ header, rows }) =>
        rows.map(({ cells }) => cells[header?.cells.indexOf(name) ?? 0] ?? ''),
      ),
    }));
    const rows = tables
      .flatMap((table) => table.rows)
      .map(({ cells, file, line }) => ({ name: `| ${cells.join(' | ')} |`, file, line }));
    const inputStepColumns = columns.filter(({ name }) => inputText.includes(`<${name}>`));
    const outcomeStepColumns = columns.filter(
      (column) => !inputStepColumns.includes(column) && outcomeText.includes(`<${column.name}>`),
    );
    // In "Then <a> plus <b> is <sum>", the inputs are in the Then step too. The last column is taken as the outcome.
    const [inputs, outcomes] =
      inputStepColumns.length > 0
        ? [inputStepColumns, outcomeStepColumns]
        : [outcomeStepColumns.slice(0, -1), outcomeStepColumns.slice(-1)];
    const constantOutcome = {
      name: 'the outcome',
      texts: rows.map(() => outcomeSteps.map(({ text }) => text).join('; ')),
    };
    const { name: subject, file, line } = scenario;
    return {
      source: 'examples',
      subject,
      file,
      line,
      rows,
      inputs,
      outcomes: outcomes.length > 0 ? outcomes : [constantOutcome],
    };
  });
}

interface ParsedStep extends ParsedStepText {
  names: string[];
}

/**
 * Extracts a step's values, including its doc string or table. A header with one row gives one named value per cell.
 */
function parseStep(step: Step): ParsedStep {
  const parsedText = extractAllValues(step.text);
  const [header, row, ...extraRows] = step.table ?? [];
  const argumentText = step.docString?.content ?? step.table?.map(({ cells }) => cells.join(' | ')).join('\n');
  const isRecord = header && row && extraRows.length === 0;
  const [names, values] = isRecord
    ? [header.cells, row.cells]
    : argumentText === undefined
      ? [[], []]
      : [['text'], [argumentText]];
  return {
    template: parsedText.template + ` ${VALUE_MARKER}`.repeat(values.length),
    values: [...parsedText.values, ...values],
    names: [...deriveValueNames(parsedText), ...names],
  };
}

const buildValueColumns = (parsedSteps: readonly ParsedStep[]): TextColumn[] =>
  (parsedSteps[0]?.names ?? []).map((name, index) => ({
    name,
    texts: parsedSteps.map(({ values }) => values[index] ?? ''),
  }));

/** Formats `template` with the value of each constant column and a `<name>` placeholder for each varying column. */
const formatTemplate = (template: string, columns: readonly TextColumn[]): string =>
  fillStepTemplate(
    template,
    columns.map((column) =>
      hasVaryingValues(column)
        ? `<${column.name}>`
        : /^-?[\d.]+$/.test(column.texts[0] ?? '')
          ? (column.texts[0] ?? '')
          : JSON.stringify(column.texts[0]),
    ),
  );

function deduplicateColumnNames(columns: readonly TextColumn[]): void {
  for (const [name, group] of Map.groupBy(columns.filter(hasVaryingValues), (column) => column.name))
    if (group.length > 1) for (const [index, column] of group.entries()) column.name = `${name} ${index + 1}`;
}

function indexOutcomeSteps(scenario: Scenario): Map<string, ParsedStep & { isAffirmative: boolean; text: string }> {
  const counts = new Map<string, number>();
  return new Map(
    partitionSteps(scenario).outcomeSteps.map((step) => {
      const parsedStep = parseStep(step);
      const { key, isAffirmative } = computePolarity(parsedStep.template);
      counts.set(key, (counts.get(key) ?? 0) + 1);
      return [`${key} ${counts.get(key)}`, { ...parsedStep, isAffirmative, text: step.text }];
    }),
  );
}

function buildSimilarScenarioTable(
  similarScenarios: readonly { scenario: Scenario; parsedInputs: ParsedStep[] }[],
): InferenceTable[] {
  const [firstEntry] = similarScenarios;
  if (!firstEntry || similarScenarios.length < 2) return [];
  const steps = firstEntry.parsedInputs.map(({ template }, index) => ({
    template,
    columns: buildValueColumns(similarScenarios.flatMap(({ parsedInputs }) => parsedInputs[index] ?? [])),
  }));
  const inputs = steps.flatMap(({ columns }) => columns);
  if (!inputs.some(hasVaryingValues)) return [];
  const outcomeMaps = similarScenarios.map(({ scenario }) => indexOutcomeSteps(scenario));
  const sharedKeys = [...(outcomeMaps[0]?.keys() ?? [])].filter((key) =>
    outcomeMaps.every((outcomesByKey) => outcomesByKey.has(key)),
  );
  const sharedOutcomes = sharedKeys.map((key) => {
    const parsedSteps = outcomeMaps.flatMap((outcomesByKey) => outcomesByKey.get(key) ?? []);
    const template = (parsedSteps.find(({ isAffirmative }) => isAffirmative) ?? parsedSteps[0])?.template ?? '';
    return {
      template,
      columns: buildValueColumns(parsedSteps),
      truthValues: parsedSteps.map(({ isAffirmative }) => (isAffirmative ? 'true' : 'false')),
    };
  });
  deduplicateColumnNames([...inputs, ...sharedOutcomes.flatMap(({ columns }) => columns)]);
  const unsharedOutcomeTexts = outcomeMaps.map(
    (outcomesByKey) =>
      [...outcomesByKey].flatMap(([key, { text }]) => (sharedKeys.includes(key) ? [] : text)).join('; ') ||
      MISSING_VALUE,
  );
  const outcomes = [
    ...sharedOutcomes.flatMap(({ template, columns, truthValues }) => [
      ...columns,
      { name: `"${formatTemplate(template, columns)}"`, texts: truthValues },
    ]),
    // A scenario that asserts a subset of the outcomes of another does not contradict it.
    ...(unsharedOutcomeTexts.includes(MISSING_VALUE) ? [] : [{ name: 'the outcome', texts: unsharedOutcomeTexts }]),
  ].filter(hasVaryingValues);
  const sharedOutcomeText = sharedKeys.map((key) => outcomeMaps[0]?.get(key)?.text).join('; ');
  const constantOutcome = { name: 'the outcome', texts: similarScenarios.map(() => sharedOutcomeText) };
  return [
    {
      source: 'scenarios',
      subject: [...steps, ...sharedOutcomes]
        .map(({ template, columns }) => formatTemplate(template, columns))
        .join('; '),
      file: firstEntry.scenario.file,
      line: firstEntry.scenario.line,
      rows: similarScenarios.map(({ scenario: { name, file, line } }) => ({ name: `"${name}"`, file, line })),
      inputs: inputs.filter(hasVaryingValues),
      outcomes: outcomes.length > 0 ? outcomes : [constantOutcome],
    },
  ];
}

/** Builds a table from each group of scenarios whose Given and When steps differ only in their values. */
export function buildSimilarScenarioTables(scenarioRefs: readonly ScenarioRef[]): InferenceTable[] {
  const parsedScenarios = scenarioRefs
    .filter(({ scenario }) => scenario.examples.length === 0 && scenario.steps.length > 1)
    .map((scenarioRef) => ({
      scenario: scenarioRef.scenario,
      parsedInputs: [...listBackgroundSteps(scenarioRef), ...partitionSteps(scenarioRef.scenario).inputSteps].map(
        parseStep,
      ),
    }));
  // The key ignores inflection, so "1 item" and "2 items" are grouped together.
  const getTemplateKey = ({ template }: ParsedStep): string => JSON.stringify(computePolarity(template));
  return [
    ...Map.groupBy(parsedScenarios, ({ parsedInputs }) => parsedInputs.map(getTemplateKey).join()).values(),
  ].flatMap(buildSimilarScenarioTable);
}

function listLeafValues(value: unknown, path: string): [string, string][] {
  if (isMapping(value))
    return Object.entries(value).flatMap(([key, childValue]) => listLeafValues(childValue, `${path}.${key}`));
  return value === undefined ? [] : [[path, typeof value === 'string' ? value : JSON.stringify(value)]];
}

/**
 * Builds one table from the data cases of each requirement, with a column for each value under `given`, `when` and
 * `then`.
 */
export function buildCaseTables(scenarioRefs: readonly ScenarioRef[]): InferenceTable[] {
  const cases = scenarioRefs.flatMap(({ spec, requirement, scenario }) => {
    if (scenario.case?.kind !== 'data') return [];
    const { given, when, then } = scenario.case;
    const leaves = new Map([
      ...listLeafValues(given, 'given'),
      ...listLeafValues(when, 'when'),
      ...listLeafValues(then, 'then'),
    ]);
    return { owner: requirement ?? spec, subject: requirement?.name ?? spec.capability, scenario, leaves };
  });
  return [...Map.groupBy(cases, ({ owner }) => owner).values()].flatMap((group): InferenceTable[] => {
    const [firstEntry] = group;
    const paths = [...new Set(group.flatMap(({ leaves }) => [...leaves.keys()]))];
    const getShortName = (path: string): string => path.slice(path.indexOf('.') + 1);
    const pathsByShortName = Map.groupBy(paths, getShortName);
    const buildColumns = (isOutcome: boolean): TextColumn[] =>
      paths
        .filter((path) => path.startsWith('then') === isOutcome)
        .map((path) => ({
          name: pathsByShortName.get(getShortName(path))?.length === 1 ? getShortName(path) : path,
          texts: group.map(({ leaves }) => leaves.get(path) ?? MISSING_VALUE),
        }));
    if (!firstEntry) return [];
    const rows = group.map(({ scenario: { name, file, line } }) => ({ name: `"${name}"`, file, line }));
    return [
      {
        source: 'cases',
        subject: firstEntry.subject,
        file: firstEntry.scenario.file,
        line: firstEntry.scenario.line,
        rows,
        inputs: buildColumns(false),
        outcomes: buildColumns(true),
      },
    ];
  });
}
