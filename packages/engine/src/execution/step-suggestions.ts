import {
  findClosestDefinition,
  formatBehaveSnippet,
  listUnmatchedSteps,
} from '@specsource/core/testing/step-definitions';
import type { RunResult, StepDefinition, UnmatchedStep } from '@specsource/core/testing/test-result';
import type { ProjectContext } from '../project/project-context.ts';
import { createRelocator, relocatePath } from '../project/relocator.ts';

export interface StepSuggestion extends UnmatchedStep {
  closestDefinition?: StepDefinition;
}

/** Lists the unmatched steps. Each undefined step gets a code snippet and the most similar existing definition. */
export function createStepSuggestions({ settings }: ProjectContext, runResult: RunResult): StepSuggestion[] {
  const isPython = settings.get('stack') === 'python';
  return listUnmatchedSteps(runResult).map((step) => {
    if (step.status === 'ambiguous') return step;
    const snippet = isPython ? formatBehaveSnippet(step) : step.snippet?.replace(/^\s*\/\/.*\n/gm, '');
    return { ...step, snippet, closestDefinition: findClosestDefinition(step.stepText, runResult.definitions) };
  });
}

export const relocateStepAdvice = createRelocator<StepSuggestion>({
  file: relocatePath,
  definitions: { file: relocatePath },
  closestDefinition: { file: relocatePath },
});
