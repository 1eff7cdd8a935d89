// A legacy digest can change when a formatter rewrites a spec. This file finds the earlier formatting in the history.

import { memoizeWeak } from '../model/collections.ts';
import type { Spec } from '../model/spec-model.ts';
import { getInlineKey } from '../parser/markdown-key.ts';
import { type BodyRef, getBodyText, getWordingKey, isFromDelta, type ScenarioBodies } from './semantic-keys.ts';

/** Iterates over the earlier versions of the main spec or delta `file`, newest first. */
export type SpecHistory = (file: string) => Iterable<Spec>;

const indexBodiesByName = memoizeWeak((spec: Spec) =>
  Map.groupBy(
    [spec, ...spec.requirements].flatMap(({ background, scenarios }) => [background ?? [], scenarios].flat()),
    ({ name }) => getInlineKey(name),
  ),
);

/** Iterates over the earlier versions of `current` that have the same meaning and a different text. */
function* iterateEquivalentBodies(current: BodyRef, history: SpecHistory): Generator<BodyRef, undefined> {
  const { file, name } = current.body;
  const options = { ignoresMergeRewrites: isFromDelta(current) };
  const [currentKey, seenTexts] = [getWordingKey(current, options), new Set([getBodyText(current)])];
  for (const spec of history(file))
    for (const body of indexBodiesByName(spec).get(getInlineKey(name)) ?? []) {
      const text = getBodyText({ spec, body });
      if (!seenTexts.has(text) && getWordingKey({ spec, body }, options) === currentKey) yield { spec, body };
      seenTexts.add(text);
    }
}

/**
 * Whether `isMatch` accepts `bodies`, or a combination of their earlier versions that differ only in formatting.
 * `history` is read only if `bodies` do not match.
 */
export function matchesInAnyFormatting(
  bodies: ScenarioBodies,
  history: SpecHistory,
  isMatch: (bodies: ScenarioBodies) => boolean,
): boolean {
  const matchesFromIndex = (candidate: ScenarioBodies, index: number): boolean => {
    if (index === bodies.length) return isMatch(candidate);
    const current = bodies[index];
    return (
      matchesFromIndex(candidate, index + 1) ||
      (current !== undefined &&
        iterateEquivalentBodies(current, history).some((earlier) =>
          matchesFromIndex(candidate.with(index, earlier), index + 1),
        ))
    );
  };
  return matchesFromIndex(bodies, 0);
}
