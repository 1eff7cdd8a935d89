import { distance } from 'fastest-levenshtein';
import { formatLocation } from '../model/diagnostic.ts';
import { replaceStepValues, type StepValue } from '../parser/step-values.ts';
import type { RunResult, StepDefinition, UnmatchedStep } from './test-result.ts';

/**
 * Replaces each value in `stepText` that a generated snippet turns into a parameter: a number without a suffix, or a string
 * in the quotes that Cucumber's {string} accepts.
 */
const replaceArguments = (stepText: string, getReplacement: (value: StepValue) => string): string =>
  replaceStepValues(stepText, (value) => (value.hasSuffix ? value.text : getReplacement(value)), ['string', 'number']);

const maskArguments = (stepText: string): string => replaceArguments(stepText, () => '_');

/** Replaces the values and parameters in a step's text or a pattern with `_`, for comparison. */
export const normalizeStepText = (text: string): string =>
  maskArguments(text.slice(0, 300).replace(/"?(\{[^}]*\}|\((?![a-z]{1,3}\))[^)]*\))"?/g, '_'))
    .replace(/^\^|\$$|[()\\]/g, '')
    .toLowerCase();

/** Lists the undefined and ambiguous steps. Steps that differ only in their values are listed once. */
export function listUnmatchedSteps({ results }: RunResult): UnmatchedStep[] {
  const steps = results.flatMap((result) => result.unmatchedSteps).reverse();
  return [...new Map(steps.map((step) => [maskArguments(step.stepText), step])).values()].sort(
    (a, b) => a.file.localeCompare(b.file) || a.line - b.line,
  );
}

const MAX_DISTANCE_RATIO = 0.35;

export function findClosestDefinition(
  stepText: string,
  definitions: readonly StepDefinition[],
): StepDefinition | undefined {
  const normalizedText = normalizeStepText(stepText);
  let closest: { definition: StepDefinition; distanceRatio: number } | undefined;
  for (const definition of definitions) {
    const normalizedPattern = normalizeStepText(definition.pattern ?? '');
    // A leading parameter in the pattern, such as {word}, matches the first word of `stepText`.
    const comparedText = normalizedPattern.startsWith('_') ? normalizedText.replace(/^\S+/, '_') : normalizedText;
    const distanceRatio =
      distance(comparedText, normalizedPattern) / Math.max(comparedText.length, normalizedPattern.length);
    if (distanceRatio <= (closest?.distanceRatio ?? MAX_DISTANCE_RATIO)) closest = { definition, distanceRatio };
  }
  return closest?.definition;
}

const getDefinitionKey = (definition: StepDefinition): string => `${formatLocation(definition)} ${definition.pattern}`;

/** Lists the distinct step definitions, starting with those in files that the run used. */
export function listStepDefinitions({ results, definitions }: RunResult): StepDefinition[] {
  const usedFiles = new Set(results.flatMap((result) => result.definitions).map(({ file }) => file));
  return [...new Map(definitions.map((definition) => [getDefinitionKey(definition), definition])).values()].sort(
    (a, b) => Number(usedFiles.has(b.file)) - Number(usedFiles.has(a.file)),
  );
}

export function listUnusedDefinitions(runResult: RunResult): StepDefinition[] {
  const usedKeys = new Set(runResult.results.flatMap((result) => result.definitions).map(getDefinitionKey));
  return listStepDefinitions(runResult).filter((definition) => !usedKeys.has(getDefinitionKey(definition)));
}

export function formatBehaveSnippet({ stepText }: UnmatchedStep): string {
  const parameterNames: string[] = [];
  const pattern = replaceArguments(stepText.replace(/[{}]/g, '$&$&'), ({ kind, text }) => {
    const name = `${kind === 'string' ? 'text' : 'number'}${parameterNames.length + 1}`;
    parameterNames.push(name);
    if (kind === 'string') return `${text[0]}{${name}}${text[0]}`;
    // behave's types `d` and `f` match no date, version or thousands separator.
    return Number.isNaN(Number(text)) ? `{${name}}` : `{${name}:${text.includes('.') ? 'f' : 'd'}}`;
  });
  return `@step('${pattern.replace(/[\\']/g, '\\$&')}')\ndef _(${['context', ...parameterNames].join(', ')}):\n    raise StepNotImplementedError`;
}
