import type { Case } from '../model/case-model.ts';
import type { Location } from '../model/diagnostic.ts';
import type { Scenario, Step } from '../model/spec-model.ts';
import { ARGUMENT_KINDS, listStepValues, replaceStepValues, type StepValue } from '../parser/step-values.ts';
import { isMapping, type KeyPath } from '../parser/yaml.ts';
import { fillPlaceholders, type TestCase } from '../testing/test-case.ts';

/** A mutable value in a scenario. */
export interface MutationSite extends Location {
  role: 'input' | 'expected';
  value: string;
  /** Groups the sites of one table column, or of one position in a step across an outline's rows. */
  groupKey: string;
  /** The values in the site's Examples column. */
  columnValues: string[];
  /** Set when the mutation removes the whole step. */
  isOmission?: boolean;
  /** Returns a copy of the scenario with `value` at this site. */
  replaceValue(value: string): Scenario;
}

/** In a date, a version or a number with thousands separators, only the first component is mutated. */
const getMutableText = ({ kind, content }: StepValue): string =>
  kind === 'number' ? content.replace(/(?<=\d)[,-].*|(?<=\.\d+)\..*/, '') : content;

export function listStepSites({ scenario, sourceScenario }: TestCase, step: Step): MutationSite[] {
  const role = step.phase === 'then' ? 'expected' : 'input';
  const listColumnValues = (text: string): string[] =>
    (text.startsWith('<') ? sourceScenario.examples : []).flatMap(({ header, rows }) => {
      const index = header?.cells.findIndex((name) => text === `<${name}>`) ?? -1;
      return index < 0 ? [] : rows.slice(0, 20).map((row) => row.cells[index] ?? '');
    });
  const createSite = (
    groupKey: string,
    text: string,
    { file, line }: Location,
    createStepPatch: (value: string) => Partial<Step>,
  ): MutationSite => ({
    role,
    file,
    line,
    groupKey: `${step.line} ${groupKey}`,
    value: fillPlaceholders(text, scenario),
    columnValues: listColumnValues(text),
    replaceValue: (value) => ({
      ...scenario,
      steps: scenario.steps.map((scenarioStep) =>
        scenarioStep === step ? { ...step, ...createStepPatch(value) } : scenarioStep,
      ),
    }),
  });

  const textSites = listStepValues(step.text, ARGUMENT_KINDS).flatMap((stepValue) => {
    const [start, text] = [stepValue.contentStart, getMutableText(stepValue)];
    const isUnknownPlaceholder = stepValue.kind === 'placeholder' && listColumnValues(text).length === 0;
    return isUnknownPlaceholder
      ? []
      : createSite(`text ${start}`, text, step, (value) => ({
          text: step.text.slice(0, start) + value + step.text.slice(start + text.length),
        }));
  });
  // Skips a table's header row, because mutating it fails the step even if the step asserts nothing.
  const { table = [], docString } = step;
  const tableSites = table.flatMap((row, rowIndex) =>
    rowIndex === 0 && table.length > 1
      ? []
      : row.cells.map((cell, index) =>
          createSite(`cell ${index}`, cell, row, (value) => ({
            table: table.with(rowIndex, { ...row, cells: row.cells.with(index, value) }),
          })),
        ),
  );
  return [
    ...textSites,
    ...tableSites,
    ...(docString
      ? [
          createSite('doc string', docString.content, docString, (content) => ({
            docString: { ...docString, content },
          })),
        ]
      : []),
  ];
}

function replaceAtPath(value: unknown, [key, ...rest]: KeyPath, leaf: unknown): unknown {
  if (key === undefined) return leaf;
  if (Array.isArray(value)) return value.with(Number(key), replaceAtPath(value[Number(key)], rest, leaf));
  return { ...(value as object), [key]: replaceAtPath((value as Record<PropertyKey, unknown>)[key], rest, leaf) };
}

function listCaseSites(scenario: Scenario, rootCase: Case, value: unknown, path: KeyPath): MutationSite[] {
  if (Array.isArray(value) || isMapping(value))
    return Object.entries(value).flatMap(([key, child]) => listCaseSites(scenario, rootCase, child, [...path, key]));
  if (value === undefined || value === null || typeof value === 'function' || path[0] === 'kind') return [];
  const role = ['then', 'stdout', 'stderr', 'exit_code', 'output_files'].includes(String(path[0]))
    ? 'expected'
    : 'input';
  const coerceValue = (text: string): unknown =>
    typeof value === 'number' ? Number(text) : typeof value === 'boolean' ? text === 'true' : text;
  return [
    {
      ...rootCase.getLocation(path),
      role,
      groupKey: String(path[0]),
      value: String(value),
      columnValues: [],
      replaceValue: (text) => ({ ...scenario, case: replaceAtPath(rootCase, path, coerceValue(text)) as Case }),
    },
  ];
}

export function listMutationSites(testCase: TestCase): MutationSite[] {
  const { scenario, sourceScenario } = testCase;
  return scenario.case
    ? listCaseSites(scenario, scenario.case, scenario.case, [])
    : sourceScenario.steps.flatMap((step) => listStepSites(testCase, step));
}

const NEGATION_PATTERN =
  /n['’]t\b|(^|\s)(not?|never|none|nothing|nobody|neither|cannot|without|pas|aucune?|nicht|kein\w*|não|не|нет)(\s|$)|[不没沒無无]|ない/iu;

/** Whether a Then step is negated, as in `Then "bob" is not listed`. Such a step passes with almost any other value. */
export const hasNegatedThen = ({ steps }: Scenario): boolean =>
  steps.some((step) => step.phase === 'then' && isNegatedStep(step));

const createOmissionSite = (
  scenario: Scenario,
  { file, line, text }: Step,
  isOmitted: (step: Step) => boolean,
): MutationSite => ({
  role: 'expected',
  file,
  line,
  value: text,
  groupKey: '',
  columnValues: [],
  isOmission: true,
  replaceValue: () => ({ ...scenario, steps: scenario.steps.filter((step) => !isOmitted(step)) }),
});

/**
 * For a scenario with a negated Then, lists sites that each remove one When step. The Then is likely to fail without
 * that action.
 */
export const listOmissionSites = ({ scenario, sourceScenario }: TestCase): MutationSite[] =>
  (hasNegatedThen(sourceScenario) ? sourceScenario.steps : [])
    .filter(({ phase }) => phase === 'when')
    .slice(-5)
    .map((step) => createOmissionSite(scenario, step, (scenarioStep) => scenarioStep === step));

const NUMBER_PATTERN = /^-?\d+(\.\d+)?$/;

export const isNumericSite = ({ value }: MutationSite): boolean => NUMBER_PATTERN.test(value);

function mutateValue(value: string): string {
  if (NUMBER_PATTERN.test(value))
    return value.replace(/\d+$/, (digits) => String(BigInt(digits) + 1n).padStart(digits.length, '0'));
  if (/^(true|false)$/.test(value)) return String(value !== 'true');
  // Preserves the format, so that JSON, a date or an address still parses and only its content differs.
  const mutatedJson = /^\s*[[{]/.test(value)
    ? value.replace(
        /([:[]\s*)("[^"\\]*|\d+)(?=[",}\]\s])(?!"\s*:)/,
        (_, prefix: string, jsonValue: string) => prefix + mutateValue(jsonValue),
      )
    : value;
  if (mutatedJson !== value) return mutatedJson;
  if (/^\d[\d\s:/.T-]*\d$/.test(value)) return value.replace(/\d$/, (digit) => (digit === '1' ? '2' : '1'));
  return value.replace(/\s*$/, 'x$&');
}

/**
 * Lists the replacement values for `site`, in order of preference. The later values cover steps that a minimal change
 * does not affect, such as "at least 3", "does not list", or a step that accepts only certain words.
 */
export function listReplacementValues(site: MutationSite, allSites: readonly MutationSite[]): string[] {
  const { value, columnValues } = site;
  const listDistinctValues = (candidates: string[]): string[] =>
    [...new Set(candidates)].filter((candidate) => candidate !== value);
  const nearValues = [mutateValue(value), ...columnValues];
  if (isNumericSite(site)) {
    // An upper or a lower bound fails only beyond the actual value, which may be 0 or far from the bound.
    const magnitude = Math.trunc(Math.abs(Number(value)));
    const farValues = [0, magnitude + 1000, magnitude + 1e9, -magnitude - 1000].map(String);
    return listDistinctValues([...listDistinctValues(nearValues).slice(0, 3), ...farValues]);
  }
  const otherValues = (/^(true|false)$/.test(value) ? [] : allSites.slice(0, 50))
    .map((otherSite) => otherSite.value)
    .filter((candidate) => !NUMBER_PATTERN.test(candidate) && !/["'\n]/.test(candidate));
  return listDistinctValues([...nearValues, ...otherValues]).slice(0, 5);
}

export const isNegatedStep = ({ text }: Step): boolean =>
  NEGATION_PATTERN.test(replaceStepValues(text, () => '', ARGUMENT_KINDS));

/**
 * Lists sites that remove the other Then steps, so that only `thenStep` can fail. The first also removes every When step.
 * For a negated step, the second removes only the last When step, which is likely to undo an earlier one.
 */
export function listThenOmissionSites({ scenario }: TestCase, thenStep: Step): MutationSite[] {
  const whenSteps = scenario.steps.filter(({ phase }) => phase === 'when');
  const omittedStepLists = [
    whenSteps,
    ...(whenSteps.length > 1 && isNegatedStep(thenStep) ? [whenSteps.slice(-1)] : []),
  ];
  return (whenSteps.length > 0 ? omittedStepLists : []).map((omittedSteps) =>
    createOmissionSite(
      scenario,
      thenStep,
      (step) => omittedSteps.includes(step) || (step.phase === 'then' && step !== thenStep),
    ),
  );
}
