import { memoize } from '../model/collections.ts';
import {
  type Background,
  expandExamples,
  type NamedNode,
  type Scenario,
  type ScenarioRef,
  type Step,
} from '../model/spec-model.ts';
import { fillPlaceholders } from '../testing/test-case.ts';
import { partitionSteps } from './example-tables.ts';
import { computePolarity, extractQuotedValues, type ParsedStepText, VALUE_MARKER } from './step-template.ts';

/** A Given fact as a graph edge, from one of its arguments to another. */
export interface FactEdge {
  template: string;
  /** `from` and `to` are the indexes of the two arguments in `template`. */
  from: number;
  to: number;
  target: string;
}

export interface FactGraph {
  edges: Map<string, FactEdge[]>;
  /** The templates of the unary facts, keyed by their argument. */
  unaryFacts: Map<string, string[]>;
}

/** A Then step that asserts or denies a relation between two names, with the Given facts of its scenario. */
export interface RelationAssertion extends NamedNode {
  scenario: Scenario;
  text: string;
  template: string;
  key: string;
  isAffirmative: boolean;
  endpoints: [string, string];
  /** One graph for each Background and one for the scenario, kept separate so that a Background is parsed only once. */
  factGraphs: FactGraph[];
}

const MAX_ARGUMENT_COUNT = 4;

/** Parses the facts of a step. Each row of its data table is one fact, with the cells as arguments. */
function parseStepFacts(
  { text, table = [] }: Step,
  substitutePlaceholders: (text: string) => string,
): ParsedStepText[] {
  const parsedStep = extractQuotedValues(substitutePlaceholders(text));
  const [header, ...rows] = table;
  if (!header || rows.length === 0) return [parsedStep];
  const template = `${parsedStep.template} (${header.cells.map((name) => `${name} ${VALUE_MARKER}`).join(', ')})`;
  return rows.map(({ cells }) => ({ template, values: [...parsedStep.values, ...cells.map(substitutePlaceholders)] }));
}

function buildFactGraph(steps: readonly Step[], substitutePlaceholders: (text: string) => string): FactGraph {
  const graph: FactGraph = { edges: new Map(), unaryFacts: new Map() };
  for (const { template, values } of steps
    .filter(({ phase }) => phase === 'given')
    .flatMap((step) => parseStepFacts(step, substitutePlaceholders))) {
    if (values.length > MAX_ARGUMENT_COUNT) continue;
    values.forEach((origin, from) => {
      if (values.length === 1) graph.unaryFacts.getOrInsert(origin, []).push(template);
      values.forEach((target, to) => {
        if (to !== from) graph.edges.getOrInsert(origin, []).push({ template, from, to, target });
      });
    });
  }
  return graph;
}

export const listOutgoingEdges = ({ factGraphs }: RelationAssertion, name: string): FactEdge[] =>
  factGraphs.flatMap(({ edges }) => edges.get(name) ?? []);

export const listUnaryFacts = ({ factGraphs }: RelationAssertion, name: string): string[] =>
  factGraphs.flatMap(({ unaryFacts }) => unaryFacts.get(name) ?? []);

const BOOLEAN_WORD = /^(yes|no|true|false)$/i;

/** Lists the Then steps that have exactly two quoted arguments, once per Examples row. */
export function listRelationAssertions(scenarioRefs: readonly ScenarioRef[]): RelationAssertion[] {
  const getBackgroundGraph = memoize((background: Background | undefined) =>
    buildFactGraph(background?.steps ?? [], (text) => text),
  );
  const getCachedPolarity = memoize(computePolarity);
  return scenarioRefs.flatMap(({ spec, requirement, scenario }) => {
    const { inputSteps, outcomeSteps } = partitionSteps(scenario);
    const hasRows = scenario.examples.some(({ rows }) => rows.length > 0);
    const constantGraph =
      !hasRows || inputSteps.every(({ text, table }) => !text.includes('<') && !table)
        ? buildFactGraph(inputSteps, (text) => text)
        : undefined;
    return expandExamples(hasRows ? scenario : { ...scenario, examples: [] }).flatMap(({ row, rowScenario }) => {
      const substitutePlaceholders = (text: string): string => fillPlaceholders(text, rowScenario);
      const factGraphs = [
        getBackgroundGraph(spec.background),
        getBackgroundGraph(requirement?.background),
        constantGraph ?? buildFactGraph(inputSteps, substitutePlaceholders),
      ];
      return outcomeSteps.flatMap((step): RelationAssertion[] => {
        const text = substitutePlaceholders(step.text);
        // In `… of "bob" is "false"`, the last value is the truth value of the statement, not an argument.
        const { template, values } = extractQuotedValues(
          text.replace(/"(\w+)"$/, (match, word: string) => (BOOLEAN_WORD.test(word) ? word : match)),
        );
        const [first, second, third] = values;
        if (first === undefined || second === undefined || third !== undefined) return [];
        const { file, line } = row ?? step;
        return [
          {
            name: substitutePlaceholders(scenario.name),
            file,
            line,
            scenario,
            text,
            template,
            ...getCachedPolarity(template),
            endpoints: [first, second],
            factGraphs,
          },
        ];
      });
    });
  });
}
