import path from 'node:path';
import { memoize } from '@specsource/core/model/collections';
import { listBackgroundSteps, type Step } from '@specsource/core/model/spec-model';
import type { DefinitionSource } from '@specsource/core/mutation/definitions/definition-source';
import { parseDefinitions, STEP_FILE_PATTERN } from '@specsource/core/mutation/definitions/parse-definitions';
import type { ThenUsage } from '@specsource/core/mutation/then-usages';
import { normalizeStepText } from '@specsource/core/testing/step-definitions';
import { fillPlaceholders, type TestCase } from '@specsource/core/testing/test-case';
import type { StepDefinition, TestResult } from '@specsource/core/testing/test-result';
import { createProjectFileClassifier } from '../guard/working-tree.ts';
import { readOrDefault } from '../platform/operation-error.ts';
import type { ProjectContext } from '../project/project-context.ts';
import { groupByStepFiles } from '../runners/step-files.ts';

type ResolvedDefinition = Pick<ThenUsage, 'definition' | 'source'>;

/** Finds the source of a reported `definition`. The pattern comes first, because a transpiler may shift the line. */
function findSource(
  sources: readonly DefinitionSource[],
  { pattern, line }: StepDefinition,
): DefinitionSource | undefined {
  const matches = sources.filter(({ patterns }) => pattern !== undefined && patterns.includes(pattern));
  if (matches.length === 1) return matches[0];
  return (matches.length > 0 ? matches : sources.filter(({ patterns }) => !pattern || patterns.length === 0)).find(
    (source) => source.line <= line && line <= source.endLine,
  );
}

/**
 * Lists the usages of Then definitions by the test cases of `results`. Where a result has no `definitions`, a step is
 * resolved to the only definition whose pattern equals its text, apart from the values.
 */
export function listThenUsages(
  context: ProjectContext,
  results: readonly Pick<TestResult, 'testCase' | 'definitions' | 'isOptionalSkip'>[],
): ThenUsage[] {
  const readText = (file: string): string => readOrDefault(() => context.files.readText(file), undefined) ?? '';
  const getFileKind = createProjectFileClassifier(context);
  const listSources = memoize((file: string) =>
    parseDefinitions(file, readText(file), (specifier) => {
      const target = path.posix.join(path.posix.dirname(file), specifier);
      // TypeScript may import a file without its extension, or with that of its output.
      const importedFile = (
        specifier.startsWith('.') ? [target, target.replace(/js$/, 'ts'), `${target}.ts`, `${target}.js`] : []
      ).find(
        (candidate) =>
          STEP_FILE_PATTERN.test(candidate) && getFileKind(candidate) === 'tests' && context.files.isFile(candidate),
      );
      return importedFile === undefined ? undefined : { file: importedFile, text: readText(importedFile) };
    }),
  );
  const indexesByCapability = new Map<string, Map<string, ResolvedDefinition[]>>();
  const indexDefinitions = (testCase: TestCase): Map<string, ResolvedDefinition[]> =>
    Map.groupBy(
      (groupByStepFiles(context, [testCase], STEP_FILE_PATTERN)[0]?.files ?? []).flatMap((file) =>
        listSources(file).flatMap((source) =>
          source.patterns.map((pattern) => ({ source, definition: { file, line: source.line, pattern } })),
        ),
      ),
      ({ definition }) => normalizeStepText(definition.pattern),
    );
  const resolveByPattern = (testCase: TestCase, { text }: Step): ResolvedDefinition | undefined => {
    const matches = indexesByCapability
      .getOrInsertComputed(testCase.spec.capability, () => indexDefinitions(testCase))
      .get(normalizeStepText(fillPlaceholders(text, testCase.scenario)));
    return matches?.length === 1 ? matches[0] : undefined;
  };
  const actionSources = new Set<DefinitionSource | undefined>();
  const usages = results.flatMap(({ testCase, definitions, isOptionalSkip }): ThenUsage[] => {
    if (testCase.link || isOptionalSkip) return [];
    if (testCase.scenario.case) return [{ testCase, definition: definitions[0] }];
    const steps = [...listBackgroundSteps(testCase), ...testCase.scenario.steps];
    const resolveStep = (step: Step): ResolvedDefinition | undefined => {
      const definition = definitions.length === steps.length ? definitions[steps.indexOf(step)] : undefined;
      return definition
        ? { definition, source: findSource(listSources(definition.file), definition) }
        : resolveByPattern(testCase, step);
    };
    for (const step of steps) if (step.phase !== 'then') actionSources.add(resolveStep(step)?.source);
    return testCase.sourceScenario.steps
      .filter(({ phase }) => phase === 'then')
      .map((step) => ({ testCase, step, ...resolveStep(step) }));
  });
  return usages.map((usage) => ({ ...usage, isUsedAsAction: usage.source && actionSources.has(usage.source) }));
}
