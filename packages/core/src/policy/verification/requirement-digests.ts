// An approval covers the normative text of each requirement that a change adds or modifies.

import type { Approval } from '../../config/lock-file.ts';
import { createError, type Diagnostic } from '../../model/diagnostic.ts';
import { type DigestFunction, toSemanticDigest } from '../../model/digests.ts';
import { listNonRemovedRequirements, type Requirement, type Spec } from '../../model/spec-model.ts';
import { getMarkdownKey } from '../../parser/markdown-key.ts';
import { type ComparisonOptions, getRequirementId } from './scenario-digests.ts';

type RequirementDigest = NonNullable<Approval['requirements']>[number];

export const computeRequirementDigests = (
  deltas: readonly Spec[],
  computeDigest: DigestFunction,
): { record: RequirementDigest; requirement: Requirement }[] =>
  deltas.flatMap((delta) =>
    listNonRemovedRequirements(delta).map((requirement) => ({
      record: {
        capability: delta.capability,
        requirement: requirement.name,
        digest: toSemanticDigest(computeDigest(getMarkdownKey(requirement.description, { source: delta.source }))),
      },
      requirement,
    })),
  );

/**
 * Reports each requirement in `deltas` whose text differs from its `recorded` digest. The comparison of scenarios
 * reports an added or removed requirement.
 */
export function compareRequirementDigests(
  recorded: readonly RequirementDigest[],
  deltas: readonly Spec[],
  computeDigest: DigestFunction,
  { code, since, hint }: ComparisonOptions,
): Diagnostic[] {
  const recordsById = Map.groupBy(recorded, getRequirementId);
  return computeRequirementDigests(deltas, computeDigest)
    .filter(({ record }) => recordsById.get(getRequirementId(record))?.every(({ digest }) => digest !== record.digest))
    .map(({ requirement }) =>
      createError(
        code,
        `The text of the requirement "${requirement.name}" has changed since ${since}.`,
        requirement,
        hint,
      ),
    );
}
