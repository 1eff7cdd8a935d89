import type { Location } from '@specsource/core/model/diagnostic';
import {
  expandExamples,
  listBackgroundSteps,
  type Scenario,
  type ScenarioRef,
  type Step,
} from '@specsource/core/model/spec-model';
import { listStepValues, replaceStepValues, type StepValueKind } from '@specsource/core/parser/step-values';
import { fillPlaceholders } from '@specsource/core/testing/test-case';

/** The value that one scenario or Examples row expects for a subject under given preconditions. */
export interface OutcomeAssertion {
  /**
   * Identifies the preconditions and the subject. Assertions with the same `key` and a different `value` may contradict
   * each other.
   */
  key: string;
  value: string;
  text: string;
  location: Location;
  /** The location of the scenario or Examples row. */
  exampleLocation: Location;
  scenarioName: string;
}

const VALUE_PREFIX_PATTERN =
  /(?:\b(?:is|are|be|was|equals?|becomes?|remains?|stays?|returns?|reads?|costs?|says?|told|exactly|status|code|message|set to|equal to)|[=:])\s*$/i;
const MULTI_VALUE_PATTERN =
  /\b(?:contains?|includes?|lists?|mentions?|names?|not|no|never|least|most|than|within|or|among|above|below|under|over)\b/i;
const VERB_PATTERN = /\b(?:is|are|has|have|was|were|should|gets?)\b/i;
const NEGATION_PATTERN = / (?:not|never)\b|n't\b/i;

const serializeStepArgument = (step: Step): string =>
  step.table || step.docString ? JSON.stringify([step.table?.map((row) => row.cells), step.docString?.content]) : '';

/** Splits `text` around its last value. Numbers joined by commas are one value, since a comma can be a decimal mark. */
function splitAtLastValue(text: string, kinds: readonly StepValueKind[]): string[] | undefined {
  const lastValue = listStepValues(text, kinds).findLast(({ hasSuffix }) => !hasSuffix);
  if (!lastValue) return undefined;
  const end = lastValue.start + lastValue.text.length;
  const commaListStart =
    lastValue.kind === 'number' ? text.slice(0, lastValue.start).search(/(?<![\d.,])-?\d[\d.,]*,$/) : -1;
  const start = commaListStart < 0 ? lastValue.start : commaListStart;
  return [text.slice(0, start), text.slice(start, end), text.slice(end)];
}

/**
 * Splits the Then `step` into its subject and value, such as "the total is" and 15. If it has no explicit value, the
 * value is "no" for a negated sentence and "yes" otherwise. In an outline, `scenario` has a single Examples row.
 */
function splitSubjectAndValue(step: Step, scenario: Scenario): [subject: string, value: string] {
  const text = fillPlaceholders(step.text, scenario);
  const argument = fillPlaceholders(serializeStepArgument(step), scenario);
  if (argument !== '' && VALUE_PREFIX_PATTERN.test(text)) return [text, argument];
  // The text is split before substitution, so that a placeholder is a value even if it expands to a plain word.
  const kinds: StepValueKind[] =
    scenario.examples.length > 0 ? ['string', 'quotation', 'number', 'placeholder'] : ['string', 'quotation', 'number'];
  const parts = splitAtLastValue(step.text, kinds);
  if (parts) {
    const [before = '', value = '', after = ''] = parts.map((part) => fillPlaceholders(part, scenario));
    const isEnglish = scenario.language === 'en';
    const isNumber = /^-?[\d.,]+$/.test(value);
    const isAtEnd = /^[.\s]*$/.test(after);
    const isValue = isNumber
      ? before !== '' &&
        !VERB_PATTERN.test(after) &&
        (isAtEnd || !isEnglish || VERB_PATTERN.test(before) || /^ \w+$/.test(after))
      : isAtEnd && (!isEnglish || VALUE_PREFIX_PATTERN.test(before));
    if (isValue && !MULTI_VALUE_PATTERN.test(replaceStepValues(parts[0] ?? '', () => '', kinds)))
      return [
        `${before}\uE000${after.replace(/^( \w+?)(?:s|\(s\))?\b/, '$1')}${argument}`,
        isNumber ? String(Number(value.replace(/,(?=\d{3}\b)/g, '')) || value) : value,
      ];
  }
  return [text.replace(NEGATION_PATTERN, '') + argument, NEGATION_PATTERN.test(text) ? 'no' : 'yes'];
}

function collectStepAssertions(
  scenarioRef: ScenarioRef,
  scenario: Scenario,
  exampleLocation: Location,
  assertions: OutcomeAssertion[],
): void {
  const isExamplesRow = scenario.examples.length > 0;
  const substitutePlaceholders = (text: string): string => fillPlaceholders(text, scenario);
  let preconditions = '';
  for (const step of listBackgroundSteps(scenarioRef)) preconditions += `${step.text}${serializeStepArgument(step)}\n`;
  for (const step of scenario.steps) {
    if (step.phase !== 'then') {
      preconditions += `${substitutePlaceholders(step.text + serializeStepArgument(step))}\n`;
    } else if (preconditions !== '') {
      const [subject, value] = splitSubjectAndValue(step, scenario);
      assertions.push({
        key: preconditions + subject,
        value,
        text: substitutePlaceholders(step.text),
        location: isExamplesRow ? exampleLocation : step,
        exampleLocation,
        scenarioName: substitutePlaceholders(scenario.name),
      });
    }
  }
}

function listCaseAssertions(scenario: Scenario): OutcomeAssertion[] {
  if (!scenario.case) return [];
  const { getLocation, ...caseFields } = scenario.case;
  const preconditions = JSON.stringify(
    caseFields.kind === 'data'
      ? [caseFields.given, caseFields.when]
      : [caseFields.args, caseFields.stdin, caseFields.env, caseFields.files],
  );
  const outcomes =
    caseFields.kind === 'data'
      ? { then: caseFields.then }
      : { stdout: caseFields.stdout?.trimEnd(), stderr: caseFields.stderr?.trimEnd(), exit_code: caseFields.exit_code };
  return Object.entries(outcomes).flatMap(([subject, outcome]) => {
    const value = JSON.stringify(outcome);
    return outcome === undefined
      ? []
      : {
          key: preconditions + subject,
          value,
          text: `${subject}: ${value}`,
          location: getLocation([subject]),
          exampleLocation: scenario,
          scenarioName: scenario.name,
        };
  });
}

export function listOutcomeAssertions(scenarioRef: ScenarioRef): OutcomeAssertion[] {
  const { scenario } = scenarioRef;
  const assertions = listCaseAssertions(scenario);
  for (const { row, rowScenario } of expandExamples(scenario))
    collectStepAssertions(scenarioRef, rowScenario, row ?? scenario, assertions);
  return assertions;
}
