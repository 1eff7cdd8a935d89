import { listScenarios, type Scenario, type Spec } from '../model/spec-model.ts';
import { buildCaseTables, buildOutlineTables, buildSimilarScenarioTables } from './example-tables.ts';
import { listRelationAssertions } from './fact-graph.ts';
import { inferRelation } from './infer-relation.ts';
import { inferFromTable } from './infer-table.ts';
import type { Inference } from './inference.ts';

/** Infers the simplest rules that the examples of `spec` support, in source order. */
export function inferRules(spec: Spec): Inference[] {
  const scenarioRefs = listScenarios(spec);
  const relationScenarios = new Set<Scenario>();
  const relationInferences = [...Map.groupBy(listRelationAssertions(scenarioRefs), ({ key }) => key).values()].flatMap(
    (assertions) => {
      const inference = inferRelation(assertions);
      // Exclude these scenarios from the table search: names such as "alice" are arbitrary, so a rule on them is noise.
      if (inference) for (const { scenario } of assertions) relationScenarios.add(scenario);
      return inference ?? [];
    },
  );
  const remainingRefs = scenarioRefs.filter(({ scenario }) => !relationScenarios.has(scenario));
  const isOutcomeColumnRule = ({ source, fits, outcome }: Inference): boolean =>
    source === 'examples' && fits && outcome !== 'the outcome';
  const additionalInferences = scenarioRefs
    .filter(
      ({ scenario }) =>
        relationScenarios.has(scenario) && scenario.steps.filter(({ phase }) => phase === 'then').length > 1,
    )
    .flatMap(buildOutlineTables)
    .flatMap(inferFromTable)
    .filter(isOutcomeColumnRule);
  const tables = [
    ...remainingRefs.flatMap(buildOutlineTables),
    ...buildSimilarScenarioTables(remainingRefs),
    ...buildCaseTables(remainingRefs),
  ];
  return [...relationInferences, ...additionalInferences, ...tables.flatMap(inferFromTable)].sort(
    (a, b) => a.line - b.line,
  );
}
