// Shared by the runners of command cases and data cases.

import { createOutputNormalizer } from '@specsource/core/testing/normalize-output';
import type { TestCase } from '@specsource/core/testing/test-case';
import { createTestResult, type RunResult } from '@specsource/core/testing/test-result';
import type { ProjectContext } from '../project/project-context.ts';

export const createUndefinedRunResult = (testCases: readonly TestCase[], message: string): RunResult => ({
  results: testCases.map((testCase) => createTestResult(testCase, 'undefined', message)),
  runErrors: [],
  definitions: [],
  output: '',
});

export function getCaseTimeoutSeconds({ settings }: ProjectContext): number {
  const { cases, timeout = Infinity } = settings.get('acceptance');
  return Math.min(cases.timeout, timeout);
}

export const createCaseNormalizer = ({ settings, root }: ProjectContext, cwd?: string): ((text: string) => string) =>
  createOutputNormalizer(settings.get('acceptance').cases.normalize ?? [], { root, cwd });
