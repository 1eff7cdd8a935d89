import { type Diagnostic, formatLocation, type Location } from '@specsource/core/model/diagnostic';
import { getLineLocation, type Span } from '@specsource/core/model/source';
import type { Spec } from '@specsource/core/model/spec-model';

const IGNORE_DIRECTIVE_PATTERN = /^spec-ignore:?\s+([a-z-]+(?:\s*,\s*[a-z-]+)*)/;

/** A rule named by a `spec-ignore` comment. `span` is the requirement or scenario in which the rule is suppressed. */
export interface IgnoreDirective {
  rule: string;
  comment: Location;
  span: Span;
}

export function listIgnoreDirectives(spec: Spec): IgnoreDirective[] {
  if (!spec.source.text.includes('spec-ignore')) return [];
  return [
    ...spec.scenarios,
    ...spec.requirements.flatMap((requirement) => [requirement, ...requirement.scenarios]),
  ].flatMap(({ comments, span }) =>
    comments.flatMap((comment) =>
      (IGNORE_DIRECTIVE_PATTERN.exec(comment.text)?.[1]?.split(/\s*,\s*/) ?? []).map((rule) => ({
        rule,
        comment,
        span,
      })),
    ),
  );
}

/** Returns a predicate for whether a `spec-ignore` comment in `specs` suppresses a diagnostic. */
export function createSuppressionPredicate(specs: readonly Spec[]): (diagnostic: Diagnostic) => boolean {
  const suppressedKeys = new Set<string>();
  for (const spec of specs)
    for (const { rule, span } of listIgnoreDirectives(spec))
      for (let index = span.start; index < span.end; index++)
        suppressedKeys.add(`${rule} ${formatLocation(getLineLocation(spec.source, index))}`);
  return (diagnostic) => suppressedKeys.has(`${diagnostic.code} ${formatLocation(diagnostic)}`);
}
