// One project's coverage map as the language server keeps it between requests.

import { CoverageIndex } from '@specsource/core/coverage/coverage-index';
import { type Callers, mapFunctionCallers } from '@specsource/core/coverage/function-callers';
import type { CoveredFile } from '@specsource/core/coverage/model/coverage-map';
import type { SourceFunction } from '@specsource/core/coverage/model/source-outline';
import { getRequirementKey, getScenarioName } from '@specsource/core/coverage/traced-scenario';
import { memoize, once } from '@specsource/core/model/collections';
import { CHANGES_DIRECTORY, CONFIG_FILES, getLinksPath, SPECS_DIRECTORY } from '@specsource/core/model/project-paths';
import type { TestCase } from '@specsource/core/testing/test-case';
import { createUnderWaySuite } from '../../changes/scenario-statuses.ts';
import { createApplicationFilePredicate } from '../../coverage/application-files.ts';
import { toTracedScenarios } from '../../coverage/load-coverage-index.ts';
import { COVERAGE_MAP_PATH, readCoverageMap } from '../../execution/coverage-store.ts';
import { computeFileDigest } from '../../platform/digest.ts';
import { DirectoryReader } from '../../platform/directory-reader.ts';
import { readOrDefault } from '../../platform/operation-error.ts';
import type { ProjectContext } from '../../project/project-context.ts';

/** Where a requirement is written. For scenarios outside any requirement, where the first one is. */
export interface RequirementTarget {
  /** `capability#requirement`, or only the capability. */
  address: string;
  name?: string;
  /** An absolute path. */
  path: string;
  line: number;
}

/** The latest version of a source file in the map. */
export interface RecordedSource {
  digest: string;
  functions: readonly SourceFunction[];
}

/** A snapshot of the stored map and the saved specs. Everything is read on first use. */
export class ProjectCoverage {
  readonly context: ProjectContext;
  /** The size and modification time of each input, keyed by absolute path. */
  private readonly stampsByPath = new Map<string, string>();
  private readonly disk: DirectoryReader;

  constructor(context: ProjectContext) {
    this.context = context;
    this.disk = new DirectoryReader(context.root);
    this.recordStamps([COVERAGE_MAP_PATH, ...CONFIG_FILES, SPECS_DIRECTORY, CHANGES_DIRECTORY]);
  }

  private readStamp(absolutePath: string): string {
    const stats = readOrDefault(() => this.disk.stat(absolutePath), undefined);
    return `${stats?.size} ${stats?.mtimeMs}`;
  }

  private recordStamps(files: Iterable<string>): void {
    for (const file of files) {
      const absolutePath = this.context.files.toAbsolutePath(file);
      this.stampsByPath.set(absolutePath, this.readStamp(absolutePath));
    }
  }

  /** Whether the map or a spec has changed on disk. With `checksSpecs` false, only the map is checked. */
  isOutdated(checksSpecs: boolean): boolean {
    return this.stampsByPath
      .entries()
      .take(checksSpecs ? this.stampsByPath.size : 1)
      .some(([absolutePath, stamp]) => this.readStamp(absolutePath) !== stamp);
  }

  private readonly getMap = once(() => readCoverageMap(this.context));

  private readonly getVersionsByFile = once(() =>
    Map.groupBy(
      this.getMap().files.filter(({ access }) => access === 'load'),
      ({ file }) => file,
    ),
  );

  /** Prefers the version on disk, and otherwise takes the one that was recorded last. */
  private readonly findLatestVersion = memoize((file: string): CoveredFile | undefined => {
    const versions = this.getVersionsByFile().get(file) ?? [];
    const diskDigest = versions.length > 1 && readOrDefault(() => computeFileDigest(this.disk, file), undefined);
    return versions.find(({ digest }) => digest === diskDigest) ?? versions.at(-1);
  });

  private readonly listTestCases = once((): TestCase[] => {
    const { testCases } = createUnderWaySuite(this.context);
    const specFiles = new Set(testCases.map(({ sourceScenario }) => sourceScenario.file));
    this.recordStamps(specFiles.values().flatMap((file) => [file, getLinksPath(file)]));
    return testCases;
  });

  /** Its lines and function indexes are those of each file's `RecordedSource`. */
  readonly getIndex = once((): CoverageIndex => {
    const scenarios = toTracedScenarios(this.listTestCases());
    return new CoverageIndex({
      map: this.getMap(),
      scenarios,
      isApplicationFile: createApplicationFilePredicate(this.context, scenarios),
      isUsableEntry: () => true,
      isCurrentVersion: (version) => version === this.findLatestVersion(version.file),
      readOutline: (file) => this.findLatestVersion(file)?.getDetails().outline,
    });
  });

  private readonly getTargetsByKey = once(() => {
    const targetsByKey = new Map<string, RequirementTarget>();
    for (const testCase of this.listTestCases())
      targetsByKey.getOrInsertComputed(getRequirementKey(getScenarioName(testCase)), () => {
        const { spec, requirement, sourceScenario } = testCase;
        const { file, line } = requirement ?? sourceScenario;
        const address = requirement ? `${spec.capability}#${requirement.name}` : spec.capability;
        return { address, name: requirement?.name, path: this.context.files.toAbsolutePath(file), line };
      });
    return targetsByKey;
  });

  hasEntries(): boolean {
    return this.getMap().entries.size > 0;
  }

  /** Reads no spec, so it is cheap for a project that does not load `file`. */
  findSource(file: string): RecordedSource | undefined {
    const version = this.findLatestVersion(file);
    const outline = version?.getDetails().outline;
    return outline && { digest: version.digest, functions: outline.functions };
  }

  /** Keyed by index in the functions of the file's `RecordedSource`. */
  readonly getFunctionCallers = memoize(
    (file: string): Map<number, Callers<RequirementTarget>> =>
      mapFunctionCallers(
        {
          index: this.getIndex(),
          getRequirement: (scenario) => this.getTargetsByKey().get(getRequirementKey(scenario)) as RequirementTarget,
        },
        file,
      ),
  );
}
