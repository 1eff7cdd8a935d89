// Test selection is a pipeline. Each step takes the list of test cases that the previous step returned.

import { parseTagExpression } from '@specsource/core/model/tag-expression';
import type { TestCase } from '@specsource/core/testing/test-case';
import { createOperationError, createUsageError } from '../platform/operation-error.ts';

type SelectionStep = (testCases: readonly TestCase[]) => readonly TestCase[];

export interface TestCaseFilter {
  /** A Cucumber tag expression. */
  tags?: string;
  /** Case-insensitive substrings, at least one of which must occur in the name. */
  names?: readonly string[];
}

export interface TestSelection extends TestCaseFilter {
  /** One shard of the suite, such as `1/4`. */
  shard?: string;
}

function filterByTags(expression: string): SelectionStep {
  const matchesTags = parseTagExpression(expression);
  if (typeof matchesTags === 'string') throw createUsageError(matchesTags);
  return (testCases) => testCases.filter(({ tags }) => matchesTags(tags));
}

function filterByNames(names: readonly string[]): SelectionStep {
  const substrings = names.map((name) => name.toLowerCase());
  const matchesName = ({ name, sourceScenario }: TestCase): boolean =>
    substrings.length === 0 ||
    substrings.some((substring) => `${name}\n${sourceScenario.name}`.toLowerCase().includes(substring));
  return (testCases) => testCases.filter(matchesName);
}

function requireMatch(option: string): SelectionStep {
  return (testCases) => {
    if (testCases.length > 0) return testCases;
    throw createOperationError('empty-suite', `No scenario matches ${option}, so nothing ran.`);
  };
}

/** A shard may be empty, so this step follows `requireMatch`. */
function filterByShard(shard: string): SelectionStep {
  return (testCases) => {
    const [shardNumber = 0, shardCount = 0] = /^(\d+)\/(\d+)$/.exec(shard)?.slice(1).map(Number) ?? [];
    if (shardNumber < 1 || shardNumber > shardCount)
      throw createUsageError(`Invalid value "${shard}" for --shard.`, 'Write it as i/n, from 1/n to n/n.');
    return testCases.filter((_, index) => index % shardCount === shardNumber - 1);
  };
}

/** Applies the steps that `selection` requests. Returns `testCases` itself if it requests none. */
export function selectTestCases(
  testCases: readonly TestCase[],
  { tags, names, shard }: TestSelection,
): readonly TestCase[] {
  const steps: SelectionStep[] = [];
  if (tags !== undefined) steps.push(filterByTags(tags));
  if (names !== undefined) steps.push(filterByNames(names));
  if (steps.length > 0) steps.push(requireMatch(tags === undefined ? '--name' : '--tags'));
  if (shard !== undefined) steps.push(filterByShard(shard));
  return steps.reduce((selectedTestCases, step) => step(selectedTestCases), testCases);
}

/** The last step. Splits `testCases` into the stage that runs first and the remainder, each in suite order. */
export function orderByPriority(
  testCases: readonly TestCase[],
  hasPriority: (testCase: TestCase) => boolean,
): [firstStage: TestCase[], remainder: TestCase[]] {
  const stages = Map.groupBy(testCases, hasPriority);
  return [stages.get(true) ?? [], stages.get(false) ?? []];
}
