import type { Diagnostic } from '@specsource/core/model/diagnostic';
import { createGlobMatcher } from '@specsource/core/model/globs';
import { ACCEPTANCE_TESTS_DIRECTORY, getMainSpecPath } from '@specsource/core/model/project-paths';
import type { Spec } from '@specsource/core/model/spec-model';
import { createGherkinLinter, type GherkinLinter } from '@specsource/linter/gherkin-lint/run-gherkin-lint';
import type { ProjectContext } from '../../project/project-context.ts';

/** Loads gherkin-lint with the project's `.gherkin-lintrc`. Returns `undefined` if that file does not exist. */
export function loadGherkinLint(
  { files, settings }: ProjectContext,
  diagnostics: Diagnostic[],
): GherkinLinter | undefined {
  const findConfigFile = (name: string): string | undefined =>
    [name, `${ACCEPTANCE_TESTS_DIRECTORY}/${name}`].find((candidatePath) => files.exists(candidatePath));
  const file = findConfigFile('.gherkin-lintrc');
  if (!file) return undefined;
  const globs = (files.readText(findConfigFile('.gherkin-lintignore') ?? '.gherkin-lintignore') ?? '')
    .split('\n')
    .map((line) => line.trim());
  const matchesIgnoreGlob = createGlobMatcher(globs.filter((line) => line !== '' && !line.startsWith('#')));
  const featuresDirectory = settings.getFeaturesDirectory() ?? 'features';
  // A glob may match the spec, its generated feature file, or the feature file that it was imported from.
  const isIgnored = ({ capability }: Spec): boolean =>
    [
      getMainSpecPath(capability),
      `${featuresDirectory}/specs/${capability}.feature`,
      `${featuresDirectory}/${capability}.feature`,
    ].some((candidatePath) => matchesIgnoreGlob(candidatePath));
  return createGherkinLinter(file, files.readText(file) ?? '', isIgnored, diagnostics);
}
