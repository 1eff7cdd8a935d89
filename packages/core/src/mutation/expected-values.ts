// Infers from a step's wording whether a value is an expected result. It is consulted only if the definition's source
// does not decide that. Wording that it does not recognize, as in another language, has no expected text.

import type { Step } from '../model/spec-model.ts';
import { ARGUMENT_KINDS, listStepValues } from '../parser/step-values.ts';
import { fillPlaceholders, type TestCase } from '../testing/test-case.ts';

const COMPARISON_SUFFIX_PATTERN = /\b(is|are|was|were|be|equals?|says?|reads?|shows?|contains?|returns?):? $/i;
const PREDICATE_PREFIX_PATTERN = /^ (is|are|was|were|has|have|should|must|can|cannot|does)\b/i;

/**
 * - `complement`: follows a verb of comparison, as in `the label is "x"`, or is a table or a doc string.
 * - `quantity`: any other number, unless it is part of the subject, as in `order 7 is paid`.
 * - `name`: any other value.
 */
export type ValueRole = 'complement' | 'quantity' | 'name';

/** Lists the role of each argument of `step`, in the order of the definition's parameters. */
export function listValueRoles({ scenario }: TestCase, step: Step): ValueRole[] {
  const text = fillPlaceholders(step.text, scenario);
  const roles = listStepValues(text, ARGUMENT_KINDS).map((value): ValueRole => {
    if (COMPARISON_SUFFIX_PATTERN.test(text.slice(0, value.start))) return 'complement';
    const isSubject = PREDICATE_PREFIX_PATTERN.test(text.slice(value.start + value.text.length));
    return value.kind === 'number' && !isSubject ? 'quantity' : 'name';
  });
  return step.docString || step.table ? [...roles, 'complement'] : roles;
}
