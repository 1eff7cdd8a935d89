// The uses of Then definitions by scenarios, their mutants, and the verdict on the mutants' outcomes.

import { createError, createWarning, type Diagnostic, formatLocation } from '../model/diagnostic.ts';
import type { Scenario, Step } from '../model/spec-model.ts';
import type { TestCase } from '../testing/test-case.ts';
import type { StepDefinition } from '../testing/test-result.ts';
import {
  assertsOnlyParameters,
  hasExplicitCheck,
  isInertDefinition,
  listParameterUses,
  type ParameterUse,
} from './definitions/analyze-definition.ts';
import type { DefinitionSource } from './definitions/definition-source.ts';
import { listValueRoles } from './expected-values.ts';
import {
  hasNegatedThen,
  isNegatedStep,
  isNumericSite,
  listMutationSites,
  listReplacementValues,
  listStepSites,
  listThenOmissionSites,
} from './mutation-sites.ts';
import { interleaveLists, MAX_SITE_COUNT, type Mutant, type MutantOutcome, sampleByGroup } from './scenario-mutator.ts';

/** One Then step of a test case, or the expectations of a data or command case. */
export interface ThenUsage {
  testCase: TestCase;
  /** Absent for a data or command case. */
  step?: Step;
  /** Absent if the runner reports no definition, and none was found by its pattern. */
  definition?: StepDefinition;
  /** Absent if the definition could not be parsed. */
  source?: DefinitionSource;
  /** Whether a Given or When step of some test case runs the same definition. */
  isUsedAsAction?: boolean;
}

export const isNegatedUsage = ({ step }: ThenUsage): boolean => step !== undefined && isNegatedStep(step);

export const isInertUsage = ({ source }: ThenUsage): boolean => source !== undefined && isInertDefinition(source);

/**
 * Whether the step is an action that follows a Then, such as "And she logs out", and so need not assert. Its definition
 * may be registered with any keyword.
 */
export function isActionUsage(usage: ThenUsage): boolean {
  const { testCase, step, source, isUsedAsAction } = usage;
  if (!step || !source || isInertUsage(usage)) return false;
  if (source.isAction) return true;
  const [roles, hasCheck] = [listValueRoles(testCase, step), hasExplicitCheck(source)];
  if (roles.includes('complement')) return false;
  if (isUsedAsAction)
    return !hasCheck || listParameterUses(source).every((use) => use === 'delegated' || use === 'selector');
  // A step such as `And the id is saved as "first"` prepares the next When.
  const { steps } = testCase.sourceScenario;
  const precedesAction = steps.slice(steps.indexOf(step)).some(({ phase }) => phase !== 'then');
  return !hasCheck && precedesAction && roles.length > 0 && !roles.includes('quantity');
}

/** Like `listParameterUses`, but a label selects what the Then checks, unless the step states it as the result. */
function resolveParameterUses({ testCase, step, source }: ThenUsage): ParameterUse[] | undefined {
  const roles = step ? listValueRoles(testCase, step) : [];
  const uses = source && listParameterUses(source);
  // An unquoted word has no role, so the roles after it cannot be matched by index.
  const isName = (index: number): boolean =>
    roles.length === uses?.length ? roles[index] === 'name' : roles.every((role) => role === 'name');
  return uses?.map((use, index) => {
    if (use !== 'label') return use;
    return isName(index) && source && hasExplicitCheck(source) ? 'selector' : 'expected';
  });
}

const ignoresApplication = ({ source }: ThenUsage): boolean => source !== undefined && assertsOnlyParameters(source);

/**
 * Lists the mutants of `usage`, most informative first. The last ones omit When steps. For a step without a value they
 * are included only if `shouldOmitWhen` is set, or the step is negated.
 */
export function createUsageMutants(usage: ThenUsage, shouldOmitWhen: boolean): Mutant[] {
  const { testCase: original, step } = usage;
  const allSites = listMutationSites(original);
  const sites = step ? listStepSites(original, step) : allSites.filter(({ role }) => role === 'expected');
  // A distant value fails a range check on the parameter itself, such as `count >= 0`, which is no evidence.
  const maxValueCount = ignoresApplication(usage) ? 1 : undefined;
  const valueMutants = interleaveLists(
    sampleByGroup(sites, ({ groupKey }) => groupKey)
      .slice(0, MAX_SITE_COUNT)
      .map((site) =>
        listReplacementValues(site, allSites)
          .slice(0, maxValueCount)
          .map((value) => ({ site, value, original })),
      ),
  );
  const omissionSites =
    step && (sites.length > 0 || shouldOmitWhen || isNegatedStep(step)) ? listThenOmissionSites(original, step) : [];
  return [...valueMutants, ...omissionSites.map((site) => ({ site, value: '', original }))];
}

/**
 * Whether the `outcomes` of the mutants of `usage`, in which some value survived and none was killed, show that its
 * definition ignores an expected value. `hasFailedBefore` is set if a seal recorded a failure of the scenario.
 */
export function isVacuousUsage(
  usage: ThenUsage,
  outcomes: readonly (readonly [Mutant, MutantOutcome])[],
  hasFailedBefore: boolean,
): boolean {
  if (ignoresApplication(usage)) return true;
  const uses = resolveParameterUses(usage);
  const failsWithoutWhen = outcomes.some(([{ site }, outcome]) => site.isOmission && outcome === 'killed');
  // A correct negated Then passes for most values.
  if (isNegatedUsage(usage)) return uses?.includes('unused') === true && !failsWithoutWhen && !hasFailedBefore;
  const executed = outcomes.filter(([{ site }, outcome]) => !site.isOmission && outcome !== 'unexecuted');
  if (uses) {
    // All the cells of a table are one argument.
    const argumentCount = new Set(executed.map(([{ site }]) => site.groupKey.replace(/cell \d+$/, ''))).size;
    // The expected value may be a parameter that has no mutant, such as an unquoted word.
    if (uses.length > argumentCount && uses.some((use) => use !== 'unused')) return false;
    if (uses.length === 0 || uses.includes('unused')) return true;
    if (uses.every((use) => use === 'selector')) return false;
  }
  // If the source does not show how the values are used, they may select what the failing assertion checks.
  if (failsWithoutWhen && !uses?.includes('expected')) return false;
  // An error may precede or hide an assertion, as a timeout does for one that retries. A number is rarely a selector.
  const erroredSites = new Set(executed.flatMap(([{ site }, outcome]) => (outcome === 'errored' ? site : [])));
  return erroredSites.size === 0 || executed.some(([{ site }]) => isNumericSite(site) && !erroredSites.has(site));
}

const formatUsage = ({ testCase, step, definition }: ThenUsage): string =>
  `In "${testCase.sourceScenario.name}", ${step ? `"${step.keyword}${step.text}"` : 'the case'}${definition ? `, at ${formatLocation(definition)},` : ''}`;

export function createVacuousUsageError(usage: ThenUsage): Diagnostic {
  const problem = isInertUsage(usage) ? 'has no assertion, so it cannot fail' : 'passes whatever its values are';
  const hint = isNegatedUsage(usage)
    ? 'Add a positive assertion, or assert in the definition that the value is absent.'
    : "Make it assert that the application's output matches the scenario's own values.";
  return createError('vacuous', `${formatUsage(usage)} ${problem}.`, usage.step ?? usage.testCase, hint);
}

export const createUnmeasuredUsageWarning = (usage: ThenUsage): Diagnostic =>
  createWarning(
    'not-shown-to-fail',
    `${formatUsage(usage)} could not be made to fail.`,
    usage.step ?? usage.testCase,
    'No mutant failed an assertion, so it was not measured. Verify that it asserts something.',
  );

export const createVacuousScenarioError = (scenario: Scenario): Diagnostic =>
  createError(
    'vacuous',
    `"${scenario.name}" passes whatever its expected values are.`,
    scenario,
    hasNegatedThen(scenario)
      ? 'A negative Then passes for most values. Add a positive assertion, or seal the change while the scenario fails.'
      : "Make its Then steps compare the application's output with the scenario's own values.",
  );
