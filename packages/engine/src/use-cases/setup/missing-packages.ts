import { ACCEPTANCE_TESTS_DIRECTORY } from '@specsource/core/model/project-paths';
import { readOrDefault } from '../../platform/operation-error.ts';
import { resolveModule } from '../../platform/processes/node-runtime.ts';
import type { ProjectContext } from '../../project/project-context.ts';
import { requireCucumberApi } from '../../runners/adapters/cucumber.ts';
import type { Stack } from '../../scaffold/managed-files.ts';

/** Lists the required npm packages that are not installed in the project. */
export function listMissingPackages(context: ProjectContext, stack: Stack, usesGherkin: boolean): string[] {
  const isInstalled = (name: string): boolean =>
    resolveModule(context.files.toAbsolutePath(`${ACCEPTANCE_TESTS_DIRECTORY}/package.json`), name) !== undefined;
  const hasCucumber = (): boolean => readOrDefault(() => requireCucumberApi(context, []) !== '', false);
  return [
    ...(usesGherkin && stack !== 'python' && !hasCucumber() ? ['@cucumber/cucumber'] : []),
    ...(stack === 'playwright' && !isInstalled('@playwright/test') ? ['@playwright/test'] : []),
  ];
}
