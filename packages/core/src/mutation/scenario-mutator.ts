import type { TestCase } from '../testing/test-case.ts';
import { listMutationSites, listOmissionSites, listReplacementValues, type MutationSite } from './mutation-sites.ts';

/** Each mutant runs the whole scenario, so without a limit the work would be quadratic in the size of a table. */
export const MAX_MUTANT_COUNT = 100;
export const MAX_SITE_COUNT = MAX_MUTANT_COUNT / 2;

export interface Mutant {
  site: MutationSite;
  value: string;
  original: TestCase;
}

/**
 * - `killed`: an assertion failed.
 * - `errored`: the mutant failed in another way, such as a TypeError or a timeout.
 * - `unexecuted`: the mutant did not run to a result, as when its step is undefined.
 */
export type MutantOutcome = 'killed' | 'survived' | 'errored' | 'unexecuted';

export const createMutantTestCase = ({ site, value, original }: Mutant): TestCase => ({
  ...original,
  scenario: site.replaceValue(value),
});

export interface MutationAssessment {
  /** For an outline, the test case of the first row. */
  testCase: TestCase;
  result: 'proved' | 'vacuous' | 'ignores-inputs' | 'unproved';
  killedCount: number;
  /** The first surviving mutant of each site at which no mutant was killed. */
  survivors: Mutant[];
  /** The number of sites that were not mutated because of `MAX_SITE_COUNT`. */
  unmutatedCount: number;
}

/** Samples up to `count` evenly spaced `items`. The result starts with the first item, then the last. */
export function sampleEvenly<Item>(items: readonly Item[], count: number): Item[] {
  const sampleSize = Math.min(count, items.length);
  const samples = Array.from(
    { length: sampleSize },
    (_, index) => items[Math.round((index * (items.length - 1)) / Math.max(1, sampleSize - 1))] as Item,
  );
  return samples.length > 2 ? samples.slice(0, -1).toSpliced(1, 0, samples.at(-1) as Item) : samples;
}

/** Returns the first item of each of `lists`, then the second of each, and so on. */
export const interleaveLists = <Item>(lists: readonly Item[][]): Item[] =>
  lists
    .flatMap((list) => list.map((item, index) => ({ item, index })))
    .sort((a, b) => a.index - b.index)
    .map(({ item }) => item);

/** Samples about `MAX_SITE_COUNT` of `items`, evenly across and within their groups. */
export function sampleByGroup<Item>(items: readonly Item[], getGroupKey: (item: Item) => string): Item[] {
  const groups = [...Map.groupBy(items, getGroupKey).values()];
  return interleaveLists(groups.map((group) => sampleEvenly(group, Math.ceil(MAX_SITE_COUNT / groups.length))));
}

interface SelectedSite {
  site: MutationSite;
  original: TestCase;
  values: string[];
}

/** Generates the mutants of one scenario and records their results. The caller runs them. */
export class ScenarioMutator {
  readonly testCases: readonly TestCase[];
  private readonly selectedSites: SelectedSite[];
  private readonly unmutatedCount: number;
  private readonly killedSites = new Set<MutationSite>();
  private readonly survivors = new Map<MutationSite, Mutant>();

  /** An error under a changed input shows no assertion, but does show that the input is used. */
  private hasErroredInput = false;

  /** `testCases` all belong to one scenario. */
  constructor(testCases: readonly TestCase[]) {
    this.testCases = testCases;
    const candidates = sampleEvenly(testCases, MAX_SITE_COUNT).flatMap((original) => {
      const sites = listMutationSites(original);
      return sites.map((site) => ({ site, original, sites }));
    });
    // With more than `MAX_SITE_COUNT` sites, samples evenly across columns and steps, and alternates expected values
    // and inputs.
    const sampleByRole = (role: MutationSite['role']): typeof candidates =>
      sampleByGroup(
        candidates.filter(({ site }) => site.role === role),
        ({ site }) => site.groupKey,
      );
    const selected = new Set(
      candidates.length <= MAX_SITE_COUNT
        ? candidates
        : interleaveLists([sampleByRole('expected'), sampleByRole('input')]).slice(0, MAX_SITE_COUNT),
    );
    this.selectedSites = candidates
      .filter((candidate) => selected.has(candidate))
      .map(({ site, original, sites }) => ({ site, original, values: listReplacementValues(site, sites) }));
    this.unmutatedCount =
      (candidates.length / Math.min(testCases.length, MAX_SITE_COUNT)) * testCases.length - selected.size;
  }

  private hasKilledMutant = (role: MutationSite['role']): boolean =>
    [...this.killedSites].some((site) => site.role === role);

  /** Generates one mutant per site, with a minimal change to its value. */
  generateFirstRound(): Mutant[] {
    return this.selectedSites.flatMap(({ values, ...rest }) => values.slice(0, 1).map((value) => ({ ...rest, value })));
  }

  /** Generates further mutants for each role (input or expected) in which the first round killed no mutant. */
  generateSecondRound(): Mutant[] {
    const mutantsBySite = this.selectedSites
      .filter(({ site }) => !this.hasKilledMutant(site.role))
      .map(({ values, ...rest }) => values.slice(1).map((value) => ({ ...rest, value })));
    const omissionMutants = (this.hasKilledMutant('expected') ? [] : this.testCases.slice(0, 1)).flatMap((original) =>
      listOmissionSites(original).map((site) => ({ site, original, value: '' })),
    );
    return interleaveLists([...mutantsBySite, omissionMutants]).slice(0, MAX_MUTANT_COUNT - this.selectedSites.length);
  }

  recordOutcome(mutant: Mutant, outcome: MutantOutcome): void {
    if (outcome === 'killed') this.killedSites.add(mutant.site);
    if (outcome === 'errored' && mutant.site.role === 'input') this.hasErroredInput = true;
    if (outcome === 'survived' && !this.survivors.has(mutant.site)) this.survivors.set(mutant.site, mutant);
  }

  computeAssessment(): MutationAssessment {
    const survivors = this.selectedSites.flatMap(({ site }) =>
      this.killedSites.has(site) ? [] : (this.survivors.get(site) ?? []),
    );
    const ignoresRole = (role: MutationSite['role']): boolean =>
      !this.hasKilledMutant(role) && survivors.some(({ site }) => site.role === role);
    let result: MutationAssessment['result'] = this.killedSites.size > 0 ? 'proved' : 'unproved';
    if (ignoresRole('input') && !this.hasErroredInput) result = 'ignores-inputs';
    if (ignoresRole('expected')) result = 'vacuous';
    const { testCases, killedSites, unmutatedCount } = this;
    return {
      testCase: testCases[0] as TestCase,
      result,
      killedCount: killedSites.size,
      survivors,
      unmutatedCount: Math.round(unmutatedCount),
    };
  }
}

export const createMutators = (testCases: readonly TestCase[]): ScenarioMutator[] =>
  [...Map.groupBy(testCases, ({ sourceScenario }) => sourceScenario).values()].map(
    (group) => new ScenarioMutator(group),
  );
