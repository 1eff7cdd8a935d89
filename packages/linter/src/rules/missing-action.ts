import { hasTag, listBackgroundSteps } from '@specsource/core/model/spec-model';
import { INVARIANT_TAG } from '@specsource/core/parser/check-structure';
import { formatScenarioExample, type LintRule } from './rule.ts';

export const missingActionRule: LintRule = {
  id: 'missing-action',
  level: 'warn',
  reason: 'Without a When, a reader cannot tell what causes the outcome.',
  advice: 'Add a When that says what is done.',
  examples: {
    failing: formatScenarioExample('A first vote', 'Given an open poll\nThen "cats" has 1 vote'),
    passing: formatScenarioExample(
      'A first vote',
      'Given an open poll\nWhen Alice votes for "cats"\nThen "cats" has 1 vote',
    ),
  },
  checkScenario(scenarioRef, report) {
    const { scenario } = scenarioRef;
    const isActionStep = ({ role }: { role: string }): boolean => role === 'when' || role === 'any';
    if (scenario.steps.some(isActionStep) || scenario.form === 'case' || scenario.span.end === scenario.titleIndex + 1)
      return;
    if (listBackgroundSteps(scenarioRef).some(isActionStep) || hasTag(scenario.tags, INVARIANT_TAG)) return;
    // A prose scenario with an outcome and no When describes a state, so it needs no action.
    if (
      scenario.form === 'bullets' &&
      scenario.steps.some(({ phase, text }) => phase === 'then' || /\bWHEN\b|\*When\*/.test(text))
    )
      return;
    report({ location: scenario, message: `"${scenario.name}" has no When.` });
  },
};
