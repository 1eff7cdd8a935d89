// Joins the coverage map with a list of scenarios. Each file's details are decoded on first use.

import { memoize, once } from '../model/collections.ts';
import { FileCoverage, type FileSource, type LineRange, type LineTarget, type ResolvedUsage } from './file-coverage.ts';
import type { CoverageEntry, CoverageMap, CoveredFile, FileAccess } from './model/coverage-map.ts';
import type { SourceFunction, SourceOutline } from './model/source-outline.ts';
import {
  getRequirementKey,
  getScenarioKey,
  type ScenarioMatch,
  type ScenarioName,
  type TracedScenario,
} from './traced-scenario.ts';

/** Code is shared if this fraction of the scenarios executes it. */
const MIN_SHARED_FRACTION = 0.8;
/** In a smaller suite, code that every scenario executes may well be particular to them. */
const MIN_SHARED_SCENARIO_COUNT = 5;

export interface CoverageIndexInput extends FileSource {
  map: CoverageMap;
  scenarios: readonly TracedScenario[];
  isApplicationFile(file: string): boolean;
  /** Selects the entries that count. The set-up entries of a selected one always count. */
  isUsableEntry(entry: CoverageEntry): boolean;
}

export interface Measurement {
  /** Whether the map has a usable entry for each of the scenario's rows and tests. */
  isRecorded: boolean;
  /** Whether the map has everything that the scenario executes. If not, it may still have a part. */
  isMeasured: boolean;
  /** Why a recorded scenario is not measured. One sentence. */
  reason?: string;
}

export interface FunctionLocation extends SourceFunction {
  file: string;
  /** The index in the file's outline. */
  functionIndex: number;
}

export interface ExecutedFunction extends FunctionLocation {
  /** The number of scenarios in the whole index that execute the function or, if it is shared, its particular branch. */
  scenarioCount: number;
  /** Whether nearly all scenarios execute the function, and each line of it that the queried scenarios execute. */
  isShared: boolean;
  /** Whether the queried scenarios execute the function only through their set-up. */
  isSetup: boolean;
}

export interface UsedFile {
  file: string;
  access: FileAccess;
  /** Whether the queried scenarios use the file only through their set-up. */
  isSetup: boolean;
}

interface ScenarioFacts extends Omit<Measurement, 'isMeasured'> {
  /** That of the row or test that executed the most functions. */
  functionCount: number;
  /** The position in the suite. */
  index: number;
}

/** For each scenario that executed some code, whether it did so only through its set-up. */
type MatchSet = Map<TracedScenario, boolean>;

const isTopLevelStatement = (target: LineTarget): boolean => target.kind === 'statement' && target.functionIndex < 0;

export class CoverageIndex {
  readonly scenarios: readonly TracedScenario[];
  readonly isApplicationFile: (file: string) => boolean;
  private readonly input: CoverageIndexInput;
  private readonly matchesByKey = new Map<string, ScenarioMatch[]>();
  private readonly factsByScenario = new Map<TracedScenario, ScenarioFacts>();
  private readonly matchListsByKey = new Map<string, ScenarioMatch[]>();
  private readonly versionsByFile: Map<string, CoveredFile[]>;

  constructor(input: CoverageIndexInput) {
    this.input = input;
    this.scenarios = input.scenarios;
    this.isApplicationFile = input.isApplicationFile;
    this.versionsByFile = Map.groupBy(input.map.files, ({ file }) => file);
    for (const scenario of input.scenarios) this.addScenario(scenario);
  }

  private addScenario(scenario: TracedScenario): void {
    const { coverageKeys } = scenario;
    const facts: ScenarioFacts = {
      isRecorded: coverageKeys.length > 0,
      functionCount: 0,
      index: this.factsByScenario.size,
    };
    const addMatch = (key: string, entry: CoverageEntry | undefined, match: ScenarioMatch): void => {
      facts.reason ??= entry?.unmeasuredReason;
      const matches = this.matchesByKey.get(key);
      if (matches) matches.push(match);
      else this.matchesByKey.set(key, [match]);
    };
    const setupMatch = { scenario, isSetup: true };
    for (const key of coverageKeys) {
      const entry = this.findEntry(key);
      facts.isRecorded &&= entry !== undefined;
      if (!entry) continue;
      facts.functionCount = Math.max(facts.functionCount, entry.functionCount ?? 0);
      addMatch(key, entry, { scenario, isSetup: false });
      for (const setupKey of entry.setupKeys) addMatch(setupKey, this.input.map.entries.get(setupKey), setupMatch);
    }
    this.factsByScenario.set(scenario, facts);
  }

  private findEntry(key: string): CoverageEntry | undefined {
    const entry = this.input.map.entries.get(key);
    return entry && this.input.isUsableEntry(entry) ? entry : undefined;
  }

  private listEntryKeys({ coverageKeys }: TracedScenario): [key: string, isSetup: boolean][] {
    return coverageKeys.flatMap((key): [string, boolean][] => {
      const setupKeys = this.findEntry(key)?.setupKeys;
      return setupKeys ? [[key, false], ...setupKeys.map((setupKey): [string, boolean] => [setupKey, true])] : [];
    });
  }

  private readonly isUsableKey = (key: string): boolean =>
    this.matchesByKey.has(key) || this.findEntry(key) !== undefined;

  private readonly getFileCoverage = memoize((file: string) => {
    const versions = this.isApplicationFile(file) ? this.versionsByFile.get(file) : undefined;
    return new FileCoverage(file, versions ?? [], this.input, this.isUsableKey);
  });

  private readonly getScenariosByKey = once(
    () => new Map(this.scenarios.map((scenario) => [getScenarioKey(scenario), scenario])),
  );

  /** For a test case, pass its `getScenarioName`. */
  findScenario(name: ScenarioName): TracedScenario | undefined {
    return this.getScenariosByKey().get(getScenarioKey(name));
  }

  /** `scenario` must be one of `scenarios`. */
  getMeasurement(scenario: TracedScenario): Measurement {
    const { isRecorded = false, reason } = this.factsByScenario.get(scenario) ?? {};
    return { isRecorded, isMeasured: isRecorded && reason === undefined, reason };
  }

  /** A scenario that has not run counts, so that a partial run does not make its own code look shared. */
  private readonly countMeasurableScenarios = once(
    () => this.scenarios.filter((scenario) => this.getMeasurement(scenario).reason === undefined).length,
  );

  /** Whether `scenarios` are nearly all scenarios, of more than one requirement. */
  isShared(scenarios: readonly TracedScenario[]): boolean {
    if (scenarios.length < MIN_SHARED_SCENARIO_COUNT) return false;
    if (scenarios.length < MIN_SHARED_FRACTION * this.countMeasurableScenarios()) return false;
    const firstKey = getRequirementKey(scenarios[0] as TracedScenario);
    return scenarios.some((scenario) => getRequirementKey(scenario) !== firstKey);
  }

  private collectMatches(usages: readonly ResolvedUsage[]): MatchSet {
    const matches: MatchSet = new Map();
    for (const { entryKeys } of usages)
      for (const key of entryKeys)
        for (const { scenario, isSetup } of this.matchesByKey.get(key) ?? [])
          if (matches.get(scenario) !== false) matches.set(scenario, isSetup);
    return matches;
  }

  private readonly getUsagesByKey = once(() => {
    const usagesByKey = new Map<string, [FileCoverage, ResolvedUsage][]>();
    for (const coverage of this.listFiles().map(this.getFileCoverage))
      for (const usage of coverage.listUsages()) {
        const fileUsage: [FileCoverage, ResolvedUsage] = [coverage, usage];
        for (const key of usage.entryKeys) usagesByKey.getOrInsert(key, []).push(fileUsage);
      }
    return usagesByKey;
  });

  /** The less other code a scenario executes, the more particular it is to the code in question. */
  private rankMatches(matches: MatchSet): ScenarioMatch[] {
    const getFacts = ({ scenario }: ScenarioMatch): ScenarioFacts =>
      this.factsByScenario.get(scenario) as ScenarioFacts;
    return Array.from(matches.keys(), (scenario) => ({ scenario, isSetup: matches.get(scenario) === true })).sort(
      (a, b) =>
        Number(a.isSetup) - Number(b.isSetup) ||
        getFacts(a).functionCount - getFacts(b).functionCount ||
        getFacts(a).index - getFacts(b).index,
    );
  }

  private matchTarget(coverage: FileCoverage, target: LineTarget): MatchSet {
    const allUsages = coverage.listUsages();
    const usages = allUsages.filter((usage) => coverage.executesTarget(usage, target));
    const matches = this.collectMatches(usages);
    if (!isTopLevelStatement(target) || usages.length === 0) return matches;
    // A module is evaluated once, for whichever test loads it first. Its other users depend on the result too.
    const loaders = this.collectMatches(allUsages.filter(coverage.hasTopLevelLine));
    for (const [scenario, isSetup] of this.collectMatches(allUsages))
      if (matches.has(scenario) || !loaders.has(scenario)) matches.set(scenario, isSetup);
    return matches;
  }

  /** Lists the application files and directories in the map, except those that did not exist. */
  readonly listFiles = once((): string[] =>
    [...new Set(this.input.map.files.flatMap(({ file, digest }) => (digest === '' ? [] : file)))]
      .filter(this.isApplicationFile)
      .sort(),
  );

  /** Lists every file that an entry of any age loaded as a module, including test files. */
  listLoadedFiles(): string[] {
    return [...new Set(this.input.map.files.flatMap(({ file, access }) => (access === 'load' ? file : [])))];
  }

  /** Whether a usable entry loaded or read `file`, even one of a test that no scenario is linked to. */
  readonly isFileUsed = (file: string): boolean => this.getFileCoverage(file).listUsages().length > 0;

  /** Returns the outline of the file's current text, whether or not anything loads it. */
  getOutline(file: string): SourceOutline | undefined {
    return this.getFileCoverage(file).getOutline();
  }

  /**
   * Lists the scenarios that execute or read `file`, most particular first. A set-up that only loads a module does not
   * count, unless the module has no function.
   */
  listFileScenarios(file: string): ScenarioMatch[] {
    const coverage = this.getFileCoverage(file);
    const usages = coverage.listUsages();
    const callers = this.collectMatches(
      usages.filter(({ access, functionIndexes }) => access !== 'load' || functionIndexes.size > 0),
    );
    const hasFunctions = coverage.getOutline()?.functions.some(({ isAnonymous }) => !isAnonymous) === true;
    const loaderMatches = this.rankMatches(this.collectMatches(usages)).filter(
      ({ scenario, isSetup }) => !callers.has(scenario) && !(isSetup && hasFunctions),
    );
    return [...this.rankMatches(callers), ...loaderMatches].sort((a, b) => Number(a.isSetup) - Number(b.isSetup));
  }

  /** Lists the scenarios that execute the function at `functionIndex` in the outline, most particular first. */
  listFunctionScenarios(file: string, functionIndex: number): ScenarioMatch[] {
    return this.rankMatches(this.matchTarget(this.getFileCoverage(file), { kind: 'function', functionIndex }));
  }

  /**
   * Lists the scenarios that execute `line`, most particular first. A signature, comment or brace answers for its
   * function, a continuation line for its statement, and a line of a data file for the whole file.
   */
  listLineScenarios(file: string, line: number): ScenarioMatch[] {
    const coverage = this.getFileCoverage(file);
    const target = coverage.resolveLine(line);
    // Lines with the same usages share one list, so that a large diff ranks each set of scenarios once.
    const usageFlags = coverage.listUsages().map((usage) => Number(coverage.executesTarget(usage, target)));
    return this.matchListsByKey.getOrInsertComputed(
      `${file} ${isTopLevelStatement(target)} ${usageFlags.join('')}`,
      () => this.rankMatches(this.matchTarget(coverage, target)),
    );
  }

  private readonly hasScenario = memoize(({ entryKeys }: ResolvedUsage): boolean =>
    entryKeys.some((key) => this.matchesByKey.has(key)),
  );

  private isTargetExecuted(coverage: FileCoverage, target: LineTarget): boolean {
    const usages = coverage.listUsages();
    const executors = usages.filter((usage) => coverage.executesTarget(usage, target));
    if (executors.some(this.hasScenario)) return true;
    return executors.length > 0 && usages.some(this.hasScenario) && this.matchTarget(coverage, target).size > 0;
  }

  /** Whether `listLineScenarios` has a result. */
  isLineExecuted(file: string, line: number): boolean {
    const coverage = this.getFileCoverage(file);
    return this.isTargetExecuted(coverage, coverage.resolveLine(line));
  }

  /** Lists the ranges of executable lines that no scenario executes, among ascending `lines` or in the whole file. */
  listUnexecutedRanges(file: string, lines?: readonly number[]): LineRange[] {
    const coverage = this.getFileCoverage(file);
    return coverage.joinLines(
      (lines ?? coverage.listExecutableLines()).filter((line) => !this.isLineExecuted(file, line)),
    );
  }

  /** Maps each usage by `scenarios` to its file, and to whether only their set-up has it. */
  private collectUsages(scenarios: readonly TracedScenario[]): Map<ResolvedUsage, [FileCoverage, isSetup: boolean]> {
    const usages = new Map<ResolvedUsage, [FileCoverage, boolean]>();
    for (const [key, isSetup] of new Map(scenarios.flatMap((scenario) => this.listEntryKeys(scenario))))
      for (const [coverage, usage] of this.getUsagesByKey().get(key) ?? [])
        if (usages.get(usage)?.[1] !== false) usages.set(usage, [coverage, isSetup]);
    return usages;
  }

  private readonly getFunctionSharing = memoize((coverage: FileCoverage) =>
    memoize((functionIndex: number) => {
      const scenarios = [...this.matchTarget(coverage, { kind: 'function', functionIndex }).keys()];
      return { scenarioCount: scenarios.length, isShared: this.isShared(scenarios) };
    }),
  );

  /** For each function of a file, the executable lines that are directly in it. */
  private readonly getLinesByFunction = memoize((coverage: FileCoverage) =>
    Map.groupBy(coverage.listExecutableLines(), (line) => {
      const target = coverage.resolveLine(line);
      return target.kind === 'statement' ? target.functionIndex : -1;
    }),
  );

  /** Returns the sharing of the function's rarest line that one of `usages` has, if that line is not shared. */
  private findParticularBranch(
    coverage: FileCoverage,
    functionIndex: number,
    usages: readonly ResolvedUsage[],
  ): Pick<ExecutedFunction, 'scenarioCount' | 'isShared'> | undefined {
    const counts = (this.getLinesByFunction(coverage).get(functionIndex) ?? [])
      .filter((line) => usages.some(({ lines }) => lines?.has(line)))
      .flatMap((line) => this.countParticularScenarios(this.listLineScenarios(coverage.file, line)));
    return counts.length > 0 ? { scenarioCount: Math.min(...counts), isShared: false } : undefined;
  }

  /** Returns no count for the matches of shared code. */
  private readonly countParticularScenarios = memoize((matches: ScenarioMatch[]): number[] =>
    this.isShared(matches.map(({ scenario }) => scenario)) ? [] : [matches.length],
  );

  /**
   * Lists the functions that any of `scenarios` executes: those that the fewest scenarios execute first, then shared
   * ones, and last those of the set-up. An anonymous function is omitted if its parent is listed.
   */
  listFunctions(scenarios: readonly TracedScenario[]): ExecutedFunction[] {
    const indexesByFile = new Map<FileCoverage, Map<number, boolean>>();
    const ownUsagesByFile = new Map<FileCoverage, ResolvedUsage[]>();
    for (const [usage, [coverage, isSetup]] of this.collectUsages(scenarios)) {
      if (!isSetup) ownUsagesByFile.getOrInsert(coverage, []).push(usage);
      const indexes = indexesByFile.getOrInsert(coverage, new Map());
      for (const index of usage.functionIndexes) if (indexes.get(index) !== false) indexes.set(index, isSetup);
    }
    const functions = [...indexesByFile].flatMap(([coverage, indexes]) =>
      [...indexes].flatMap(([functionIndex, isSetup]): ExecutedFunction[] => {
        const sourceFunction = coverage.getOutline()?.functions[functionIndex];
        // A handler that the set-up registers and a test calls is listed, because its parent ranks last.
        const isParentSetup = indexes.get(sourceFunction?.parentIndex ?? -1);
        if (!sourceFunction || (sourceFunction.isAnonymous && [false, isSetup].includes(isParentSetup as boolean)))
          return [];
        const sharing = this.getFunctionSharing(coverage)(functionIndex);
        const branchSharing = sharing.isShared
          ? this.findParticularBranch(coverage, functionIndex, ownUsagesByFile.get(coverage) ?? [])
          : undefined;
        return [{ ...sourceFunction, file: coverage.file, functionIndex, ...sharing, ...branchSharing, isSetup }];
      }),
    );
    return functions.sort(
      (a, b) =>
        Number(a.isSetup) - Number(b.isSetup) ||
        Number(a.isShared) - Number(b.isShared) ||
        a.scenarioCount - b.scenarioCount ||
        Number(a.file > b.file) - Number(a.file < b.file) ||
        a.line - b.line,
    );
  }

  /** Lists the application files that any of `scenarios` loads, executes or reads, and the directories that one lists. */
  listUsedFiles(scenarios: readonly TracedScenario[]): UsedFile[] {
    const usedFiles = new Map<string, UsedFile>();
    for (const [{ access }, [{ file }, isSetup]] of this.collectUsages(scenarios))
      if (usedFiles.get(file)?.isSetup !== false) usedFiles.set(file, { file, access, isSetup });
    return [...usedFiles.keys()].sort().map((file) => usedFiles.get(file) as UsedFile);
  }
}
