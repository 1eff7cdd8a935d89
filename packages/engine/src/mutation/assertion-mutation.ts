// Mutates expected values, to detect the scenarios and Then definitions that assert nothing.

import { type Diagnostic, formatLocation } from '@specsource/core/model/diagnostic';
import type { Scenario } from '@specsource/core/model/spec-model';
import { isInertDefinition, listParameterUses } from '@specsource/core/mutation/definitions/analyze-definition';
import {
  interleaveLists,
  MAX_MUTANT_COUNT,
  type Mutant,
  type MutantOutcome,
  sampleEvenly,
} from '@specsource/core/mutation/scenario-mutator';
import {
  createUnmeasuredUsageWarning,
  createUsageMutants,
  createVacuousScenarioError,
  createVacuousUsageError,
  isActionUsage,
  isInertUsage,
  isNegatedUsage,
  isVacuousUsage,
  type ThenUsage,
} from '@specsource/core/mutation/then-usages';
import { ARGUMENT_KINDS, replaceStepValues } from '@specsource/core/parser/step-values';
import type { TestCase } from '@specsource/core/testing/test-case';
import type { TestResult } from '@specsource/core/testing/test-result';
import type { ProjectContext } from '../project/project-context.ts';
import { listThenUsages } from './list-then-usages.ts';
import { runMutants } from './run-mutants.ts';
import { NO_TEST_FILE_EDITS, type TestFileEdits } from './test-file-edits.ts';

/** A definition may pass for every value in one test case and not in another, so several test cases are mutated. */
const MAX_TEST_CASE_COUNT = 3;
/** The number of mutants that each round runs for each unresolved group. A round is one process. */
const ROUND_SIZES = [1, 8, MAX_MUTANT_COUNT];

export interface AssertionMutationOptions {
  /** The new and changed test cases. Their scenarios, and every Then definition that they use, must be able to fail. */
  changedTestCases: readonly TestCase[];
  /** The test cases for which a seal recorded a failure. */
  failedBefore?: readonly TestCase[];
  edits?: TestFileEdits;
}

export interface AssertionMutationResult {
  /** The number of Then definitions that were examined. `canFailCount` is the number of them that failed. */
  definitionCount: number;
  canFailCount: number;
  /** The changed scenarios that failed an assertion under a mutant. */
  failedScenarios: Set<Scenario>;
  /** The changed scenarios that are vacuous, or use a vacuous definition. */
  vacuousScenarios: Set<Scenario>;
  diagnostics: Diagnostic[];
}

/** If no definition is known, steps are grouped by their text without values. */
export function getDefinitionKey({ testCase, definition, step }: ThenUsage): string {
  if (definition) return `${formatLocation(definition)} ${definition.pattern}`;
  return step ? replaceStepValues(step.text, () => '_', ARGUMENT_KINDS) : formatLocation(testCase);
}

/** A negated Then passes for most values, so it is tried last. */
const estimateCost = (usage: ThenUsage): number =>
  usage.testCase.scenario.steps.length + (isNegatedUsage(usage) ? 1000 : 0);

/** Runs mutants until one is killed in each group of usages, and judges the groups by the outcomes. */
class UsageMutator {
  private readonly mutantsByUsage = new Map<ThenUsage, Mutant[]>();
  private readonly outcomes = new Map<Mutant, MutantOutcome>();
  private readonly isEdited: (usage: ThenUsage) => boolean;
  private readonly failedScenarios: ReadonlySet<Scenario>;

  constructor(isEdited: (usage: ThenUsage) => boolean, failedBefore: readonly TestCase[]) {
    this.isEdited = isEdited;
    this.failedScenarios = new Set(failedBefore.map(({ sourceScenario }) => sourceScenario));
  }

  private listMutants = (usage: ThenUsage): Mutant[] =>
    this.mutantsByUsage.getOrInsertComputed(usage, () => createUsageMutants(usage, this.isEdited(usage)));

  private hasValueOutcome = (usage: ThenUsage, outcome: MutantOutcome): boolean =>
    this.listMutants(usage).some((mutant) => !mutant.site.isOmission && this.outcomes.get(mutant) === outcome);

  /** For a step that has values and is not negated, a failure without the When steps does not show that it uses them. */
  hasFailed = (group: readonly ThenUsage[]): boolean =>
    group.some((usage) =>
      this.listMutants(usage).some(
        (mutant) =>
          this.outcomes.get(mutant) === 'killed' &&
          (!mutant.site.isOmission || isNegatedUsage(usage) || !this.hasValueOutcome(usage, 'survived')),
      ),
    );

  async runRounds(context: ProjectContext, groups: readonly ThenUsage[][]): Promise<void> {
    for (const roundSize of ROUND_SIZES) {
      const mutants = groups.flatMap((group) => {
        // For an inert definition, one round rules out a wrapper that asserts on its return value.
        if (this.hasFailed(group) || (roundSize > 1 && group.every(isInertUsage))) return [];
        const pendingMutants = interleaveLists(group.map(this.listMutants)).filter(
          (mutant) => !this.outcomes.has(mutant),
        );
        const { values = [], omissions = [] } = Object.groupBy(pendingMutants, ({ site }) =>
          site.isOmission ? 'omissions' : 'values',
        );
        return [
          ...values.slice(0, roundSize),
          ...(values.length < roundSize || roundSize === MAX_MUTANT_COUNT ? omissions : []),
        ];
      });
      for (const [mutant, outcome] of await runMutants(context, [...new Set(mutants)]))
        this.outcomes.set(mutant, outcome);
    }
  }

  /** Returns a usage that shows that `group` checks nothing, or `undefined` if there is no such evidence. */
  findVacuousUsage(group: readonly ThenUsage[]): ThenUsage | undefined {
    if (this.hasFailed(group)) return undefined;
    if (group.every(isInertUsage)) return group[0];
    const survivors = group.filter((usage) => this.hasValueOutcome(usage, 'survived'));
    const isVacuous = (usage: ThenUsage): boolean =>
      isVacuousUsage(
        usage,
        this.listMutants(usage).map((mutant) => [mutant, this.outcomes.get(mutant) ?? 'unexecuted']),
        this.failedScenarios.has(usage.testCase.sourceScenario),
      );
    return survivors.every(isVacuous) ? survivors[0] : undefined;
  }
}

/** Whether the source of the definition alone makes it vacuous, so that no edit to a helper is the cause. */
function isWeakInSource({ source }: ThenUsage): boolean {
  if (!source) return false;
  const ownSource = { ...source, helpers: new Map() };
  return isInertDefinition(ownSource) || listParameterUses(ownSource).includes('unused');
}

/** Verifies that the changed scenarios, and the Then definitions that they use or that were edited, can fail. */
export async function mutateThenSteps(
  context: ProjectContext,
  passingResults: readonly TestResult[],
  { changedTestCases, failedBefore = [], edits = NO_TEST_FILE_EDITS }: AssertionMutationOptions,
): Promise<AssertionMutationResult> {
  const changedSet = new Set(changedTestCases);
  const isChanged = ({ testCase }: ThenUsage): boolean => changedSet.has(testCase);
  const allUsages = listThenUsages(context, changedSet.size + edits.files.length > 0 ? passingResults : []);
  const isEdited = (usage: ThenUsage): boolean =>
    usage.source ? edits.isDefinitionEdited(usage) : edits.files.includes(usage.definition?.file ?? '');
  const mayBeAffected = (usage: ThenUsage): boolean =>
    usage.step && !usage.definition ? edits.files.length > 0 : edits.hasSupportEdit && usage.definition !== undefined;

  const definitionGroups = [
    ...Map.groupBy(
      allUsages.filter((usage) => !isActionUsage(usage)),
      getDefinitionKey,
    ).values(),
  ]
    .filter((group) => {
      const [usage] = group as [ThenUsage];
      return group.some(isChanged) || isEdited(usage) || (mayBeAffected(usage) && !isWeakInSource(usage));
    })
    .map((group) =>
      group
        .sort((a, b) => Number(isChanged(b)) - Number(isChanged(a)) || estimateCost(a) - estimateCost(b))
        .slice(0, MAX_TEST_CASE_COUNT),
    );
  const scenarioGroups = new Map(
    Map.groupBy(allUsages.filter(isChanged), ({ testCase }) => testCase.sourceScenario)
      .entries()
      .map(([scenario, usages]) => {
        const rows = [...Map.groupBy(usages, ({ testCase }) => testCase).values()];
        return [scenario, sampleEvenly(rows, MAX_TEST_CASE_COUNT).flat()] as const;
      }),
  );
  const mutator = new UsageMutator(isEdited, failedBefore);
  await mutator.runRounds(context, [...definitionGroups, ...scenarioGroups.values()]);

  const diagnostics: Diagnostic[] = [];
  const vacuousKeys = new Set<string>();
  for (const group of definitionGroups) {
    const [usage, vacuousUsage] = [group[0] as ThenUsage, mutator.findVacuousUsage(group)];
    if (vacuousUsage) {
      vacuousKeys.add(getDefinitionKey(vacuousUsage));
      diagnostics.push(createVacuousUsageError(vacuousUsage));
    } else if (!mutator.hasFailed(group) && isEdited(usage)) diagnostics.push(createUnmeasuredUsageWarning(usage));
  }
  const [failedScenarios, vacuousScenarios] = [new Set<Scenario>(), new Set<Scenario>()];
  for (const [scenario, group] of scenarioGroups) {
    if (mutator.hasFailed(group)) failedScenarios.add(scenario);
    const checks = group.filter((usage) => !isActionUsage(usage));
    if (checks.some((usage) => vacuousKeys.has(getDefinitionKey(usage)))) vacuousScenarios.add(scenario);
    else if (!mutator.hasFailed(group) && mutator.findVacuousUsage(checks.length > 0 ? checks : group)) {
      vacuousScenarios.add(scenario);
      diagnostics.push(createVacuousScenarioError(scenario));
    }
  }
  const canFailCount = definitionGroups.filter(mutator.hasFailed).length;
  return { definitionCount: definitionGroups.length, canFailCount, failedScenarios, vacuousScenarios, diagnostics };
}
