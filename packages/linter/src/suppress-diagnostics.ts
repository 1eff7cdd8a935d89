import { createWarning, type Diagnostic, isError } from '@specsource/core/model/diagnostic';
import { formatSuggestion } from '@specsource/core/model/names';
import type { Spec } from '@specsource/core/model/spec-model';
import { createSuppressionPredicate, listIgnoreDirectives } from './analysis/ignore-directives.ts';
import { loadRuleModules, NO_OP_RULES } from './gherkin-lint/gherkin-lint-rules.ts';
import { RULES } from './rules/registry.ts';

/**
 * Removes the warnings that `spec-ignore` comments suppress, and adds a warning for each unknown rule in such a
 * comment. A built-in rule configured as an error cannot be suppressed.
 */
export function applyIgnoreDirectives(spec: Spec, diagnostics: readonly Diagnostic[]): Diagnostic[] {
  const builtInRuleIds = RULES.map(({ id }) => id);
  const isKnownRule = (id: string): boolean =>
    builtInRuleIds.includes(id) || NO_OP_RULES.includes(id) || loadRuleModules().some(({ name }) => name === id);
  const unknownRuleWarnings = listIgnoreDirectives(spec)
    .filter(({ rule }) => !isKnownRule(rule))
    .map(({ rule, comment }) =>
      createWarning(
        'unknown-rule',
        `There is no lint rule "${rule}" to ignore.`,
        comment,
        formatSuggestion(rule, builtInRuleIds),
      ),
    );
  const isSuppressed = createSuppressionPredicate([spec]);
  return [
    ...diagnostics.filter((diagnostic) => isError(diagnostic) || !isSuppressed(diagnostic)),
    ...unknownRuleWarnings,
  ];
}
