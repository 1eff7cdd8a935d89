import { expect, test } from 'vitest';
import { renderFeature } from '../../src/generator/render-feature.ts';
import { getBehaviorKey } from '../../src/merge/scenario-matching.ts';
import { listScenarios } from '../../src/model/spec-model.ts';
import { assertFuzzProperty, specTextArbitrary } from '../support/fuzz-input.ts';
import { listErrors, parseText } from '../support/spec-tree.ts';

test('the feature file of any spec without errors is valid Gherkin with the same scenarios', async () => {
  await assertFuzzProperty(specTextArbitrary, (text) => {
    const spec = parseText(text, 'truth', true);
    const feature = listErrors(spec).length === 0 && renderFeature(spec);
    if (!feature) return;
    const listStepScenarios = (parsedSpec) =>
      listScenarios(parsedSpec)
        .filter(({ scenario }) => scenario.proof === 'steps')
        .map(({ scenario }) => [scenario.name, getBehaviorKey(scenario)]);
    expect(listStepScenarios(parseText(`~~~~~~gherkin\n${feature.text}~~~~~~\n`))).toEqual(listStepScenarios(spec));
  });
});
