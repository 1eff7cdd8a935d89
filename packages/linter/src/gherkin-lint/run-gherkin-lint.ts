import type { Feature, Scenario } from '@cucumber/messages';
import { renderScenarios } from '@specsource/core/generator/render-feature';
import {
  createError,
  type Diagnostic,
  deduplicateDiagnostics,
  getFileLocation,
  type Location,
} from '@specsource/core/model/diagnostic';
import { listScenarios, type NamedNode, type Spec } from '@specsource/core/model/spec-model';
import { parseGherkin } from '@specsource/core/parser/parse-gherkin';
import { createSuppressionPredicate } from '../analysis/ignore-directives.ts';
import { listFeatureViews } from './feature-views.ts';
import { type EnabledGherkinRule, readGherkinLintrc } from './gherkin-lintrc.ts';

export interface GherkinLintTarget {
  specs: readonly Spec[];
  /** Lists the other specs of the project, for the rules that require project-wide unique names. */
  listOtherSpecs(): Spec[];
  /** Whether `location` is in a linted file. A merged spec also contains lines of the main spec. */
  containsLocation(location: Location): boolean;
  /** Returns the location for a diagnostic that applies to a whole feature file. */
  getFeatureLocation(spec: Spec): Location;
}

const listStepScenarios = (spec: Spec): ReturnType<typeof listScenarios> =>
  listScenarios(spec).filter(({ scenario }) => scenario.proof === 'steps');

/**
 * gherkin-lint's two duplicate-name rules keep every name that they have seen, as keys of a shared array. A random
 * prefix isolates each run, and stops a name such as "filter" from matching an array method.
 */
function checkDuplicateNames({ module, options }: EnabledGherkinRule, target: GherkinLintTarget): Diagnostic[] {
  const checksFeatureNames = module.name === 'no-dupe-feature-names';
  const isPerFile = options === 'in-feature';
  const runPrefix = Math.random();
  const entries = [...(isPerFile ? [] : target.listOtherSpecs()), ...target.specs].flatMap((spec) => {
    const scenarios = listStepScenarios(spec).map(({ scenario }): NamedNode => scenario);
    const namedNodes =
      checksFeatureNames && scenarios.length > 0
        ? [spec.feature ?? { ...getFileLocation(spec.source.file), name: spec.capability }]
        : scenarios;
    return namedNodes.map((location) => ({
      location,
      name: `${runPrefix}/${isPerFile ? spec.capability : ''}/${location.name}`,
    }));
  });
  return [
    ...entries.filter(({ location }) => !target.containsLocation(location)),
    ...entries.filter(({ location }) => target.containsLocation(location)),
  ].flatMap(({ location, name }) => {
    const node = { name, location: { line: location.line } };
    const feature = { ...node, children: [{ scenario: node as Scenario }] } as unknown as Feature;
    const violations = module.run(feature, { relativePath: location.file }, 'anywhere') ?? [];
    return target.containsLocation(location)
      ? violations.map(({ message }) => createError(module.name, message, location))
      : [];
  });
}

function checkSpec(spec: Spec, rules: readonly EnabledGherkinRule[], target: GherkinLintTarget): Diagnostic[] {
  const scenarioRefs = listStepScenarios(spec);
  const isRuleFenceWithoutScenarios = spec.notation === 'rules' && listScenarios(spec).length === 0;
  if (scenarioRefs.length === 0 && !isRuleFenceWithoutScenarios) return [];
  const { text, lines } = renderScenarios(spec, scenarioRefs);
  const isEmpty = isRuleFenceWithoutScenarios && !spec.feature && spec.requirements.length === 0;
  const feature = isEmpty ? undefined : parseGherkin(text, spec.language, () => getFileLocation(''), [])?.feature;
  const file = { relativePath: `${spec.capability}.feature` };
  return rules.flatMap(({ module, options, location }) => {
    try {
      const views: [Feature | undefined, unknown][] = feature
        ? listFeatureViews(module.name, feature, options)
        : [[undefined, options]];
      return views
        .flatMap(([view, viewOptions]) => module.run(view, file, viewOptions) ?? [])
        .map(({ message, line }) =>
          createError(module.name, message, (line > 1 && lines[line - 1]) || target.getFeatureLocation(spec)),
        )
        .filter(target.containsLocation);
    } catch (caughtError) {
      // gherkin-lint's rules do not validate their options, so a bad option makes them throw.
      return createError(
        'invalid-config',
        `Invalid options for rule "${module.name}": ${(caughtError as Error).message}`,
        location,
      );
    }
  });
}

/** Runs gherkin-lint's own rule modules on the extracted Gherkin, and maps the locations back to the Markdown. */
function runGherkinLint(rules: readonly EnabledGherkinRule[], target: GherkinLintTarget): Diagnostic[] {
  const isDuplicateNameRule = ({ module }: EnabledGherkinRule): boolean => module.name.startsWith('no-dupe-');
  const perSpecRules = rules.filter((rule) => !isDuplicateNameRule(rule));
  return deduplicateDiagnostics([
    ...rules.filter(isDuplicateNameRule).flatMap((rule) => checkDuplicateNames(rule, target)),
    ...target.specs.flatMap((spec) => checkSpec(spec, perSpecRules, target)),
  ]);
}

export type GherkinLinter = (target: GherkinLintTarget) => Diagnostic[];

/**
 * Creates a linter for the rules enabled in `text`, the content of a `.gherkin-lintrc`. It skips the specs that match
 * `isIgnored`.
 */
export function createGherkinLinter(
  file: string,
  text: string,
  isIgnored: (spec: Spec) => boolean,
  diagnostics: Diagnostic[],
): GherkinLinter {
  const enabledRules = readGherkinLintrc(file, text, diagnostics);
  const filterLintedSpecs = (specs: readonly Spec[]): Spec[] => specs.filter((spec) => !isIgnored(spec));
  return (target) => {
    const isSuppressed = createSuppressionPredicate(target.specs);
    return runGherkinLint(enabledRules, {
      ...target,
      specs: filterLintedSpecs(target.specs),
      listOtherSpecs: () => filterLintedSpecs(target.listOtherSpecs()),
    }).filter((diagnostic) => !isSuppressed(diagnostic));
  };
}
