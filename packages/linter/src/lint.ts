import type { Edit } from '@specsource/core/merge/source-edits';
import type { Diagnostic } from '@specsource/core/model/diagnostic';
import { listScenarios, type ScenarioRef, type Spec } from '@specsource/core/model/spec-model';
import type { ActiveRule } from './active-rules.ts';
import { createLintScenarioScope } from './analysis/scenario-scope.ts';
import { RULES } from './rules/registry.ts';
import type { ChangeLintInput, LintRule, ViolationReporter } from './rules/rule.ts';
import { applyIgnoreDirectives } from './suppress-diagnostics.ts';

/** Maps each diagnostic to the edits that `--fix` applies for it. */
export type Fixes = Map<Diagnostic, Edit[]>;

const RULES_BY_ID = new Map(RULES.map((rule) => [rule.id, rule]));

const getRule = ({ id }: ActiveRule): LintRule => RULES_BY_ID.get(id) as LintRule;

function createReporter(activeRule: ActiveRule, diagnostics: Diagnostic[], fixes: Fixes): ViolationReporter {
  return ({ location, message, hint = getRule(activeRule).advice, fix }) => {
    const diagnostic: Diagnostic = {
      code: activeRule.id,
      severity: activeRule.severity,
      message,
      file: location.file,
      line: location.line,
      hint,
    };
    diagnostics.push(diagnostic);
    if (fix) fixes.set(diagnostic, fix);
  };
}

/** Lints one file. For a delta, `listOtherScenarios` returns the other scenarios of the merged spec. */
export function lintSpec(
  spec: Spec,
  rules: readonly ActiveRule[],
  fixes: Fixes,
  listOtherScenarios: () => ScenarioRef[] = () => [],
): Diagnostic[] {
  if (rules.length === 0) return [];
  const diagnostics: Diagnostic[] = [];
  const fileScenarios = listScenarios(spec);
  const scope = createLintScenarioScope(fileScenarios, listOtherScenarios);
  for (const activeRule of rules) {
    const [rule, { options }] = [getRule(activeRule), activeRule];
    const report = createReporter(activeRule, diagnostics, fixes);
    rule.checkSpec?.(spec, report, options);
    if (rule.checkScenario) for (const scenarioRef of fileScenarios) rule.checkScenario(scenarioRef, report, options);
    rule.checkScenarioScope?.(
      scope,
      (violation) => violation.location.file === spec.source.file && report(violation),
      options,
    );
  }
  return applyIgnoreDirectives(spec, diagnostics);
}

export function lintChange(getChange: () => ChangeLintInput, rules: readonly ActiveRule[], fixes: Fixes): Diagnostic[] {
  const diagnostics: Diagnostic[] = [];
  for (const activeRule of rules)
    getRule(activeRule).checkChange?.(getChange(), createReporter(activeRule, diagnostics, fixes), activeRule.options);
  return diagnostics;
}
