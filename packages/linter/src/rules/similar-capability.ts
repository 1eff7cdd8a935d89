import { getFileLocation } from '@specsource/core/model/diagnostic';
import { isWithinEditDistance } from '@specsource/core/model/names';
import type { LintRule } from './rule.ts';

const listWordStems = (name: string): string[] =>
  name
    .toLowerCase()
    .split(/[-_ ]/)
    .map((word) => word.replace(/(?<=...)(ing|es|s|e)$/, ''));

function isSimilarName(a: string, b: string): boolean {
  if (Math.abs(a.length - b.length) > 4) return false;
  const [stemsA, stemsB] = [listWordStems(a), listWordStems(b)];
  if (stemsA.join('') === stemsB.join('') || stemsA.toSorted().join() === stemsB.toSorted().join()) return true;
  // `api-v1` and `api-v2`, or `sms-alerts` and `sns-alerts`, differ on purpose.
  const differingStems = stemsA.filter((word) => !stemsB.includes(word));
  return (
    differingStems.every((word) => word.length > 3 && !/\d/.test(word)) &&
    isWithinEditDistance(a, b, a.length >= 10 ? 2 : 1)
  );
}

export const similarCapabilityRule: LintRule = {
  id: 'similar-capability',
  level: 'warn',
  reason: 'A typo in a directory name creates a second capability, where the change meant to add to the first.',
  advice: "Rename the delta's directory.",
  examples: { artifact: 'capability', failing: 'votings', passing: 'results' },
  checkChange({ deltas, hasMainSpec, listSiblingNames }, report) {
    for (const { capability, source } of deltas.filter((delta) => !hasMainSpec(delta.capability))) {
      const name = capability.split('/').at(-1) ?? '';
      const similarName = listSiblingNames(capability).find(
        (sibling) => sibling !== name && isSimilarName(name, sibling),
      );
      if (similarName)
        report({
          location: getFileLocation(source.file),
          message: `"${capability}" would be a new capability, beside "${similarName}".`,
          hint: `If you meant "${similarName}", rename the delta's directory.`,
        });
    }
  },
};
