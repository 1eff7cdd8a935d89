import { getBehaviorKey } from '@specsource/core/merge/scenario-matching';
import { formatLocation } from '@specsource/core/model/diagnostic';
import type { Scenario, ScenarioRef } from '@specsource/core/model/spec-model';
import { formatScenarioExample, type LintRule } from './rule.ts';

const EXAMPLE_STEPS = 'When Alice votes for "cats"\nThen "cats" has 1 vote';

/**
 * The key includes the requirement name: two requirements may need the same scenario, and either may be modified or
 * removed independently.
 */
const getDuplicateKey = ({ requirement, scenario }: ScenarioRef): string =>
  `${requirement?.name}\n${getBehaviorKey(scenario)}`;

export const duplicateScenarioRule: LintRule = {
  id: 'duplicate-scenario',
  level: 'warn',
  reason: 'In one requirement, the same steps under two names prove one thing, and look like two.',
  advice: 'Delete one, or add the step that makes them differ.',
  examples: {
    failing: `${formatScenarioExample('A first vote', EXAMPLE_STEPS)}\n${formatScenarioExample('A vote by a guest', EXAMPLE_STEPS)}`,
    passing: `${formatScenarioExample('A first vote', EXAMPLE_STEPS)}\n${formatScenarioExample('A vote by a guest', EXAMPLE_STEPS.replace('Alice', 'a guest'))}`,
  },
  checkScenarioScope({ listWithSharedAction }, report) {
    const firstScenarioByKey = new Map<string, Scenario>();
    for (const scenarioRef of listWithSharedAction()) {
      const { scenario } = scenarioRef;
      if (scenario.steps.length === 0 && !scenario.case) continue;
      const key = getDuplicateKey(scenarioRef);
      const first = firstScenarioByKey.get(key);
      if (first)
        report({
          location: scenario,
          message: `"${scenario.name}" has the same steps as "${first.name}" (${formatLocation(first)}).`,
        });
      else firstScenarioByKey.set(key, scenario);
    }
  },
};
