import type { Location } from '../model/diagnostic.ts';
import {
  hasTag,
  isExecutable,
  isUnexecutedTable,
  listEffectiveTags,
  listScenarios,
  type Scenario,
  type ScenarioRef,
  type Spec,
  type Step,
} from '../model/spec-model.ts';
import { INVARIANT_TAG } from '../parser/check-structure.ts';
import { listLinkedTests, type TestRef } from './links/links-file.ts';
import { isSuspect, type ResolvedLink } from './links/resolve-links.ts';

/** One executable unit: a scenario, or one Examples row of an outline, in which case `scenario` has only that row. */
export interface TestCase extends ScenarioRef, Location {
  name: string;
  tags: string[];
  /** The scenario as parsed, before row selection and the addition of invariant steps. */
  sourceScenario: Scenario;
  /**
   * Set for a linked scenario. `wordingDigest` is the digest of its current wording. `isConfirmed` is set if a person has
   * confirmed its tests with `--reworded`.
   */
  link?: { tests: TestRef[]; wordingDigest: string; isSuspect: boolean; isConfirmed?: boolean };
}

export function createLinkedTestCase(resolvedLink: ResolvedLink): TestCase {
  const { scenarioRef, link, wordingDigest } = resolvedLink;
  const { name, file, line } = scenarioRef.scenario;
  const { reworded, confirmed, bodies = {} } = link;
  const isConfirmed = reworded || (confirmed && Object.values(bodies).every((digest) => confirmed.includes(digest)));
  const tags = listEffectiveTags(scenarioRef).map((tag) => tag.name);
  return {
    ...scenarioRef,
    sourceScenario: scenarioRef.scenario,
    name,
    tags,
    file,
    line,
    link: { tests: listLinkedTests(link), wordingDigest, isSuspect: isSuspect(resolvedLink), isConfirmed },
  };
}

/** Replaces the placeholders in `text` with the values of the scenario's first Examples row. */
export function fillPlaceholders(text: string, { examples }: Scenario): string {
  const [table] = examples;
  return (table?.header?.cells ?? []).reduce(
    (filled, column, index) => filled.split(`<${column}>`).join(table?.rows[0]?.cells[index] ?? ''),
    text,
  );
}

function listInvariantSteps(scenarios: readonly Scenario[]): Step[] {
  return scenarios
    .filter((scenario) => isExecutable(scenario) && hasTag(scenario.tags, INVARIANT_TAG))
    .flatMap((scenario) => scenario.steps.filter((step) => step.phase === 'then'));
}

export function listTestCases(spec: Spec): TestCase[] {
  const capabilityInvariantSteps = listInvariantSteps(spec.scenarios);
  const invariantStepsByRequirement = new Map(
    spec.requirements.map((requirement) => [requirement, listInvariantSteps(requirement.scenarios)]),
  );
  return listScenarios(spec).flatMap((scenarioRef): TestCase[] => {
    const { scenario: sourceScenario, requirement } = scenarioRef;
    if (!isExecutable(sourceScenario)) return [];
    const invariantSteps = [
      ...((requirement && invariantStepsByRequirement.get(requirement)) ?? []),
      ...capabilityInvariantSteps,
    ].filter((step) => !sourceScenario.steps.includes(step));
    const steps = sourceScenario.proof === 'steps' ? [...sourceScenario.steps, ...invariantSteps] : [];
    const tags = listEffectiveTags(scenarioRef).map((tag) => tag.name);
    if (sourceScenario.examples.length === 0) {
      return [
        {
          ...scenarioRef,
          scenario: { ...sourceScenario, steps },
          sourceScenario,
          name: sourceScenario.name,
          tags,
          file: sourceScenario.file,
          line: sourceScenario.line,
        },
      ];
    }
    return sourceScenario.examples
      .filter((table) => !isUnexecutedTable(table))
      .flatMap((table) =>
        table.rows.map((row) => {
          const scenario = { ...sourceScenario, steps, outline: true, examples: [{ ...table, rows: [row] }] };
          const name = fillPlaceholders(sourceScenario.name, scenario);
          return {
            ...scenarioRef,
            scenario,
            sourceScenario,
            name,
            tags: [...tags, ...table.tags.map((tag) => tag.name)],
            file: row.file,
            line: row.line,
          };
        }),
      );
  });
}
