import { expect, test } from 'vitest';
import { getBehaviorKey } from '../../src/merge/scenario-matching.ts';
import { assertFuzzProperty, deltaTextArbitrary, specTextArbitrary } from '../support/fuzz-input.ts';
import { createChange, listErrors, mergeIntoText } from '../support/spec-tree.ts';

test('a merge of any delta into any spec either fails or contains the requirements of the delta', async () => {
  await assertFuzzProperty(specTextArbitrary, deltaTextArbitrary, (mainSpecText, deltaText) => {
    const change = createChange(deltaText, mainSpecText);
    const result = mergeIntoText(mainSpecText, [change]);
    if (listErrors(result).length > 0 || !result.spec) return;
    expect(listErrors(result.spec)).toEqual([]);
    const summarizeRequirement = ({ name, scenarios }) => [name, scenarios.map(getBehaviorKey)];
    const deltaRequirements = change.getDelta().requirements.filter(({ operation }) => operation !== 'REMOVED');
    expect(result.spec.requirements.map(summarizeRequirement)).toEqual(
      expect.arrayContaining(deltaRequirements.map(summarizeRequirement)),
    );
  });
});
