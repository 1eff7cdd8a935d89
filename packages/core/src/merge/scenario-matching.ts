import { normalizeName } from '../model/names.ts';
import { collapseWhitespace } from '../model/source.ts';
import type { Scenario, ScenarioBody, ScenarioRef, Step } from '../model/spec-model.ts';
import { getCodeKey } from '../parser/code-key.ts';
import { getInlineKey, getMarkdownKey } from '../parser/markdown-key.ts';

const toStepTuple = (step: Step): unknown[] => [
  step.phase,
  step.text,
  step.table?.map((row) => row.cells),
  step.docString?.content,
  step.docString?.mediaType,
];

export const getStepsKey = (steps: readonly Step[]): string => JSON.stringify(steps.map(toStepTuple));

/**
 * Returns a key for comparing scenario behavior, ignoring name, notation and layout. Approvals and seals store digests
 * of this key, so its format must not change. That includes the keys of `body.case` and their order.
 */
export function getBehaviorKey(body: ScenarioBody): string {
  if (body.case) return JSON.stringify(body.case);
  if (body.steps.length === 0) return collapseWhitespace(body.description);
  const examples = body.examples.map(({ header, rows }) => [header?.cells, rows.map((row) => row.cells)]);
  return getStepsKey(body.steps) + JSON.stringify(examples);
}

/** Like `getBehaviorKey`, but also ignores what a formatter may rewrite in a scenario that is written in Markdown. */
function getUnformattedBehaviorKey(body: ScenarioBody): string {
  if (body.form !== 'bullets') return getBehaviorKey(body);
  if (body.steps.length === 0) return getMarkdownKey(body.description);
  const steps = body.steps.map(({ text, docString, ...step }) => ({
    ...step,
    text: getInlineKey(text),
    docString: docString && { ...docString, content: getCodeKey(docString.content, docString.mediaType ?? '') },
  }));
  return getBehaviorKey({ ...body, steps });
}

/**
 * Maps each scenario in `before` to its version in `after`: by name first, then by identical steps, which detects a
 * rename.
 */
export function matchScenarios(before: readonly Scenario[], after: readonly Scenario[]): Map<Scenario, Scenario> {
  const matches = new Map<Scenario, Scenario>();
  const matchedScenarios = new Set<Scenario>();
  const getNameKey = (scenario: Scenario): string => normalizeName(scenario.name);
  const hasDuplicateName = new Set(before.map(getNameKey)).size < before.length;
  const getNameAndBehaviorKey = (scenario: Scenario): string => `${getNameKey(scenario)}\n${getBehaviorKey(scenario)}`;
  // A formatter can rewrite the emphasis and escapes in a title.
  const getTitleKey = (scenario: Scenario): string => getInlineKey(getNameKey(scenario));
  for (const getKey of [
    ...(hasDuplicateName ? [getNameAndBehaviorKey] : []),
    getNameKey,
    getTitleKey,
    getBehaviorKey,
    getUnformattedBehaviorKey,
  ]) {
    if (matches.size === Math.min(before.length, after.length)) break;
    const candidatesByKey = Map.groupBy(after.filter((scenario) => !matchedScenarios.has(scenario)).reverse(), getKey);
    for (const scenario of before) {
      const match = matches.has(scenario) ? undefined : candidatesByKey.get(getKey(scenario))?.pop();
      if (!match) continue;
      matches.set(scenario, match);
      matchedScenarios.add(match);
    }
  }
  return matches;
}

/**
 * Matches scenarios within requirements of the same name, then matches the remaining scenarios, which may have moved
 * between requirements.
 */
export function matchScenarioRefs(
  before: readonly ScenarioRef[],
  after: readonly ScenarioRef[],
): Map<Scenario, Scenario> {
  const groupByRequirement = (scenarioRefs: readonly ScenarioRef[]): Map<string, ScenarioRef[]> =>
    Map.groupBy(scenarioRefs, ({ requirement }) => normalizeName(requirement?.name ?? ''));
  const toScenarios = (scenarioRefs: readonly ScenarioRef[] = []): Scenario[] =>
    scenarioRefs.map(({ scenario }) => scenario);
  const groups = groupByRequirement(after);
  const matches = new Map(
    [...groupByRequirement(before)].flatMap(([key, group]) => [
      ...matchScenarios(toScenarios(group), toScenarios(groups.get(key))),
    ]),
  );
  const matchedScenarios = new Set(matches.values());
  const movedMatches = matchScenarios(
    toScenarios(before).filter((scenario) => !matches.has(scenario)),
    toScenarios(after).filter((scenario) => !matchedScenarios.has(scenario)),
  );
  return new Map([...matches, ...movedMatches]);
}
