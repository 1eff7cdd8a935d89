// Decides whether a scenario uses the application: from the coverage map and, where that shows nothing, from its test code.

import { type EntryUsage, indexUsagesByEntry, listExecutedFunctions } from '@specsource/core/coverage/entry-usages';
import type { CoverageMap } from '@specsource/core/coverage/model/coverage-map';
import { type ExecutedTestCode, ReferenceGraph } from '@specsource/core/coverage/references/reference-graph';
import type { TestFunction } from '@specsource/core/coverage/references/reference-model';
import { memoize, once } from '@specsource/core/model/collections';
import { SCRIPT_FILE_PATTERN } from '@specsource/core/model/project-paths';
import { TEST_ID_SEPARATOR } from '@specsource/core/testing/links/test-report';
import type { TestCase } from '@specsource/core/testing/test-case';
import { listProjectFiles } from '../guard/working-tree.ts';
import { computeFileDigest } from '../platform/digest.ts';
import { readOrDefault } from '../platform/operation-error.ts';
import type { ProjectContext } from '../project/project-context.ts';
import { listCoverageKeys, listLinkedTestFiles } from '../project/test-case-digest.ts';
import { createApplicationFilePredicate } from './application-files.ts';
import { toTracedScenarios } from './load-coverage-index.ts';
import { createTestCodePredicate } from './test-code-files.ts';
import { createTestCodeSource } from './test-code-source.ts';

/**
 * - `executed`: it executes, loads or reads application code.
 * - `referenced`: its test code may use a value that derives from the application, such as an imported constant.
 * - `unmeasured`: there is no evidence either way.
 * - `none`: it does none of these, except through a hook from which it takes nothing.
 */
export type ApplicationUsage = (typeof USAGES_BY_PRECEDENCE)[number];

const USAGES_BY_PRECEDENCE = ['executed', 'referenced', 'unmeasured', 'none'] as const;
const FIXTURE_PATTERN = /(^|\/)(__fixtures__|fixtures|testdata)\//;

const isMeasurableSource = (file: string): boolean => SCRIPT_FILE_PATTERN.test(file) || /\.(py|go)$/.test(file);

export class ApplicationUsageAnalyzer {
  private readonly context: ProjectContext;
  private readonly map: CoverageMap;
  private readonly isApplicationFile: (file: string) => boolean;
  private readonly isTestCode: (file: string) => boolean;

  /** `testCases` identify the linked test files. The entries of `map` for the scenarios in question must be current. */
  constructor(context: ProjectContext, map: CoverageMap, testCases: readonly TestCase[]) {
    this.context = context;
    this.map = map;
    this.isApplicationFile = createApplicationFilePredicate(context, toTracedScenarios(testCases));
    this.isTestCode = createTestCodePredicate(context, {
      isApplicationFile: this.isApplicationFile,
      linkedTestFiles: listLinkedTestFiles(testCases.flatMap(listCoverageKeys)),
    });
  }

  private readonly isTestModule = ({ version }: EntryUsage): boolean =>
    version.access === 'load' && !version.file.endsWith('.json') && this.isTestCode(version.file);

  private readonly getUsagesByKey = once(() => indexUsagesByEntry(this.map));

  private readonly getSource = once(() =>
    createTestCodeSource(
      this.context,
      this.isTestCode,
      this.map.files.flatMap(({ file, access }) => (access === 'load' ? file : [])),
    ),
  );

  private readonly getGraph = once(() => new ReferenceGraph(this.getSource()));

  private readonly readDigest = memoize((file: string) =>
    readOrDefault(() => computeFileDigest(this.context.files, file), undefined),
  );

  /** If the project has no code in a language that can be recorded, its tests cannot be expected to execute any. */
  private readonly hasMeasurableApplication = once(async (): Promise<boolean> => {
    const isApplicationSource = (file: string): boolean => isMeasurableSource(file) && this.isApplicationFile(file);
    return (
      this.map.files.some(({ file, access }) => access === 'load' && isApplicationSource(file)) ||
      (await listProjectFiles(this.context)).some(
        (file) => isApplicationSource(file) && this.context.files.isFile(file),
      )
    );
  });

  private readonly getFunctionsByLine = memoize((file: string) =>
    Map.groupBy(this.getSource().readModule(file)?.functions ?? [], ({ line }) => line),
  );

  /** Returns `undefined` if a file was edited since, or the parser does not find one of its executed functions. */
  private findTestFunctions(usages: readonly EntryUsage[]): Set<TestFunction> | undefined {
    const functions = new Set<TestFunction>();
    for (const entryUsage of usages) {
      const { file, digest } = entryUsage.version;
      if (digest !== this.readDigest(file)) return undefined;
      for (const { line } of listExecutedFunctions(entryUsage)) {
        const matches = this.getFunctionsByLine(file).get(line);
        if (!matches) return undefined;
        for (const match of matches) functions.add(match);
      }
    }
    return functions;
  }

  /** Go's coverage omits test files, so a test is taken to execute every function that it names. */
  private findGoTestCode(testId: string): ExecutedTestCode {
    const [file = '', name = ''] = testId.split(TEST_ID_SEPARATOR);
    const directory = file.replace(/[^/]*$/, '');
    const files = this.context.files
      .listNames(directory || '.')
      .flatMap((fileName) => (fileName.endsWith('_test.go') ? directory + fileName : []));
    const listFunctions = (isSelected: (functionName?: string) => boolean): Set<TestFunction> =>
      this.getGraph().listReachableFunctions(
        files
          .flatMap((testFile) => this.getSource().readModule(testFile)?.functions ?? [])
          .filter((testFunction) => isSelected(testFunction.name)),
        files,
      );
    return {
      files,
      ownFunctions: listFunctions((functionName) => functionName === name.replace(/\/.*/, '')),
      setupFunctions: listFunctions((functionName) => functionName === 'TestMain' || functionName === 'init'),
      readsOnlyFixtures: false,
      applicationPhase: 'scenario',
    };
  }

  private findTestCode(own: readonly EntryUsage[], setup: readonly EntryUsage[]): ExecutedTestCode | undefined {
    const [ownFunctions, setupFunctions] = [own, setup].map((usages) =>
      this.findTestFunctions(usages.filter(this.isTestModule)),
    );
    const usages = [...own, ...setup];
    const usesApplication = (entryUsages: readonly EntryUsage[]): boolean =>
      entryUsages.some(({ version }) => !this.isTestCode(version.file));
    const hasRunApplication = usages.some(
      ({ version, usage }) =>
        !this.isTestCode(version.file) && (version.access !== 'load' || usage.functionIndexes.length > 0),
    );
    return (
      ownFunctions &&
      setupFunctions && {
        files: usages.filter(this.isTestModule).map(({ version }) => version.file),
        ownFunctions,
        setupFunctions,
        applicationPhase: usesApplication(own) ? 'scenario' : usesApplication(setup) ? 'setup' : undefined,
        readsOnlyFixtures:
          !hasRunApplication &&
          usages.some(({ version }) => version.access === 'read' && FIXTURE_PATTERN.test(version.file)),
      }
    );
  }

  /** Whether every other test that executed the same hook also has all of `usages`, so the hook may account for them. */
  private mayBelongToHook(usages: readonly EntryUsage[], own: readonly EntryUsage[], treeDigest: string): boolean {
    const listKeys = ({ version }: EntryUsage, functionIndexes: readonly number[]): string[] =>
      version
        .getDetails()
        .usages.filter((other) => functionIndexes.every((index) => other.functionIndexes.includes(index)))
        .flatMap(({ entryKeys }) => entryKeys)
        .filter((key) => this.map.entries.get(key)?.treeDigest === treeDigest);
    // Most scenarios have a function of their own, and need no parsing.
    const keySets = usages.map((entryUsage) => new Set(listKeys(entryUsage, entryUsage.usage.functionIndexes)));
    if (keySets.some(({ size }) => size === 1)) return false;
    return own.filter(this.isTestModule).some((entryUsage) => {
      const { file, getDetails } = entryUsage.version;
      const isHook = (index: number): boolean =>
        this.getFunctionsByLine(file)
          .get(getDetails().outline?.functions[index]?.line ?? 0)
          ?.some((testFunction) => testFunction.isHook) === true;
      const hookIndexes = entryUsage.usage.functionIndexes.filter(isHook);
      const hookKeys = hookIndexes.length > 0 ? listKeys(entryUsage, hookIndexes) : [];
      return hookKeys.length > 1 && keySets.every((keys) => hookKeys.every((key) => keys.has(key)));
    });
  }

  private classifyEntry(key: string, isCommand: boolean, testId = ''): ApplicationUsage {
    const entry = this.map.entries.get(key);
    if (!entry) return 'unmeasured';
    const listUsages = (entryKey: string): EntryUsage[] => this.getUsagesByKey().get(entryKey) ?? [];
    const own = listUsages(key);
    const applicationUsages = own.filter(({ version }) => !this.isTestCode(version.file));
    const isExecuted = applicationUsages.length > 0;
    const doubtfulUsage = isExecuted ? 'executed' : 'unmeasured';
    if (
      entry.unmeasuredReason !== undefined ||
      (isExecuted && !this.mayBelongToHook(applicationUsages, own, entry.treeDigest))
    )
      return doubtfulUsage;
    // A command has a process of its own, so all that it uses is in its entry.
    if (isCommand) return !isExecuted && own.some(({ version }) => version.access === 'load') ? 'none' : doubtfulUsage;

    const code = testId.includes(`_test.go${TEST_ID_SEPARATOR}`)
      ? this.findGoTestCode(testId)
      : this.findTestCode(own, entry.setupKeys.flatMap(listUsages));
    if (!code) return doubtfulUsage;
    const graph = this.getGraph();
    const { hooks, steps } = graph.splitOwnFunctions(code);
    if (steps.length === 0) return doubtfulUsage;
    if (graph.findApplicationReference(steps, code)) return isExecuted ? 'executed' : 'referenced';
    return isExecuted && !graph.findApplicationReference(hooks, code) ? 'executed' : 'none';
  }

  /** Classifies one scenario, given the test cases of its rows. Its usage is the strongest of any row or linked test. */
  async classifyScenario(testCases: readonly TestCase[]): Promise<ApplicationUsage> {
    const usages = new Set<ApplicationUsage>();
    for (const testCase of testCases)
      for (const [index, key] of usages.has('executed') ? [] : listCoverageKeys(testCase).entries())
        usages.add(
          this.classifyEntry(key, testCase.scenario.case?.kind === 'command', testCase.link?.tests[index]?.id),
        );
    const usage = USAGES_BY_PRECEDENCE.find((candidate) => usages.has(candidate)) ?? 'unmeasured';
    return usage === 'none' && !(await this.hasMeasurableApplication()) ? 'unmeasured' : usage;
  }
}
