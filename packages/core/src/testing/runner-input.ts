import { type GeneratedFeature, renderScenarios } from '../generator/render-feature.ts';
import { CELL_ESCAPE_PATTERNS } from '../generator/render-gherkin.ts';
import type { Scenario, Step } from '../model/spec-model.ts';
import { fillPlaceholders, type TestCase } from './test-case.ts';
import { assignUniqueTitles } from './test-case-titles.ts';

export interface RunnerFeature extends GeneratedFeature<TestCase> {
  /** The file name. All feature files share one directory, so the name identifies the file in any report. */
  name: string;
}

export interface RunnerInput {
  features: RunnerFeature[];
  titles: Map<TestCase, string>;
}

/** Converts an outline row to a plain scenario, because many reports identify a row only by its number. */
function expandOutlineRow(scenario: Scenario): Scenario {
  const [table] = scenario.examples;
  if (!table) return scenario;
  const fillText = (text: string): string => fillPlaceholders(text, scenario);
  const steps = scenario.steps.map(
    ({ text, table: rows, docString, ...step }): Step => ({
      ...step,
      text: fillText(text),
      table: rows?.map((row) => ({ ...row, cells: row.cells.map(fillText) })),
      docString: docString && {
        ...docString,
        content: fillText(docString.content),
        mediaType: docString.mediaType && fillText(docString.mediaType),
      },
    }),
  );
  // Keeps the outline if a value adds a line break or leading or trailing spaces, which a plain step or cell cannot
  // contain.
  const texts = steps.flatMap((step) => [step.text || ' ', ...(step.table ?? []).flatMap(({ cells }) => cells)]);
  if (steps.some(({ text }) => text.includes('\n')) || texts.some((text) => /^[^\S\n]|[^\S\n]$/.test(text)))
    return scenario;
  return { ...scenario, steps, tags: [...scenario.tags, ...table.tags], outline: false, examples: [] };
}

/** Generates the feature files for a run. Each of `testCases` becomes a separate scenario with a unique title. */
export function createRunnerInput(testCases: readonly TestCase[]): RunnerInput {
  const titles = assignUniqueTitles(testCases);
  const features = [...Map.groupBy(testCases, (testCase) => testCase.spec)].map(([spec, group], index) => {
    const originals = new Map(
      group.map((testCase) => [
        { ...testCase, scenario: { ...expandOutlineRow(testCase.scenario), name: titles.get(testCase) ?? '' } },
        testCase,
      ]),
    );
    const feature = renderScenarios(spec, [...originals.keys()], CELL_ESCAPE_PATTERNS.minimal);
    const name = `${String(index + 1).padStart(4, '0')}-${spec.capability.replace(/[^\w-]+/g, '_').slice(0, 80)}.feature`;
    return {
      ...feature,
      name,
      scenarioRefsByLine: feature.scenarioRefsByLine.map((owner) => owner && originals.get(owner)),
    };
  });
  return { features, titles };
}
