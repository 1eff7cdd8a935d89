// The scenarios that `trace` answers for. They are cached, so that a query on a current map parses no spec.

import type { TracedScenario } from '@specsource/core/coverage/traced-scenario';
import { memoizeWeak, once } from '@specsource/core/model/collections';
import type { Diagnostic } from '@specsource/core/model/diagnostic';
import {
  ARCHIVE_DIRECTORY,
  CHANGES_DIRECTORY,
  LOCK_FILE,
  METADATA_FILE,
  SCHEMAS_DIRECTORY,
  SPECS_DIRECTORY,
} from '@specsource/core/model/project-paths';
import type { Suite } from '@specsource/core/testing/build-suite';
import { requireCompleteSuite } from '../../changes/load-suite.ts';
import { toTracedScenarios } from '../../coverage/load-coverage-index.ts';
import { loadCrypto } from '../../platform/digest.ts';
import type { ProjectContext } from '../../project/project-context.ts';
import type { StoredChange } from '../../project/stored-change.ts';

export interface TracedSuite {
  scenarios: TracedScenario[];
  diagnostics: Diagnostic[];
  /** Parses and merges the specs on its first call. */
  loadSuite(): Promise<Suite>;
}

type ScenarioRecord = [scenario: string, line: number, ...coverageKeys: string[]];
type RequirementRecord = [capability: string, requirement: string | null, file: string, scenarios: ScenarioRecord[]];

interface SuiteRecord {
  requirements: RequirementRecord[];
  diagnostics: Diagnostic[];
}

function toRequirementRecords(scenarios: readonly TracedScenario[]): RequirementRecord[] {
  const records: RequirementRecord[] = [];
  for (const { capability, requirement = null, file, scenario, line, coverageKeys } of scenarios) {
    const [lastCapability, lastRequirement, lastFile] = records.at(-1) ?? [];
    if (lastCapability !== capability || lastRequirement !== requirement || lastFile !== file)
      records.push([capability, requirement, file, []]);
    records.at(-1)?.[3].push([scenario, line, ...coverageKeys]);
  }
  return records;
}

const parseRequirementRecords = (records: readonly RequirementRecord[]): TracedScenario[] =>
  records.flatMap(([capability, requirement, file, scenarios]) =>
    scenarios.map((record) => ({
      capability,
      requirement: requirement ?? undefined,
      scenario: record[0],
      file,
      line: record[1],
      coverageKeys: record.slice(2) as string[],
    })),
  );

/** Digests every file that decides the suite. They are too many for the result cache to trace one by one. */
export const computeSpecsDigest = memoizeWeak(({ files, changes }: ProjectContext): string => {
  const changeDirectories = changes.listNames().map((name) => `${CHANGES_DIRECTORY}/${name}`);
  const specFiles = [
    ...[SPECS_DIRECTORY, SCHEMAS_DIRECTORY, ...changeDirectories].flatMap((directory) =>
      files.listFilesRecursively(directory).map((file) => `${directory}/${file}`),
    ),
    ...changeDirectories
      .flatMap((directory) => [`${directory}/${LOCK_FILE}`, `${directory}/${METADATA_FILE}`])
      .filter((file) => files.isFile(file)),
  ];
  const hash = loadCrypto().createHash('sha256').update(files.listDirectories(ARCHIVE_DIRECTORY).join('/'));
  for (const file of specFiles) hash.update(`\0${file}\0`).update(files.readBytes(file));
  return hash.digest('hex');
});

/** Loads the main specs, merged with the changes under way and with `extraChanges`. */
export async function loadTracedSuite(
  context: ProjectContext,
  extraChanges: readonly StoredChange[] = [],
): Promise<TracedSuite> {
  const loadSuite = once(() => {
    const optional = context.changes
      .listActive()
      .filter((change) => change.getStage() !== 'proposed' || extraChanges.includes(change));
    return requireCompleteSuite(context, extraChanges.length > 0 ? { only: [], optional } : 'under way');
  });
  const versionKey = computeSpecsDigest(context) + extraChanges.map(({ name }) => name).join('/');
  const getOrStore = (record?: SuiteRecord): SuiteRecord | undefined =>
    context.getOrCompute('trace', String(extraChanges.length > 0), () => record, versionKey);
  const cached = getOrStore();
  if (cached)
    return { scenarios: parseRequirementRecords(cached.requirements), loadSuite, diagnostics: cached.diagnostics };
  const { testCases, diagnostics } = await loadSuite();
  const scenarios = toTracedScenarios(testCases);
  getOrStore({ requirements: toRequirementRecords(scenarios), diagnostics });
  return { scenarios, loadSuite, diagnostics };
}
