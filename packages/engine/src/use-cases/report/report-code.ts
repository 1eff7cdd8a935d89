import type { CoverageIndex } from '@specsource/core/coverage/coverage-index';
import type { CoverageMap } from '@specsource/core/coverage/model/coverage-map';
import { listExecutableLines } from '@specsource/core/coverage/model/source-outline';
import { findOwningDirectory, listProjectDirectories } from '@specsource/core/model/monorepo-paths';
import type { ProjectCode, ProjectFile } from '@specsource/core/report/code-model';
import { TracedRequirements } from '@specsource/core/report/code-requirements';
import { listReportedRequirements, type Report } from '@specsource/core/report/report-model';
import { joinCoverageMap } from '../../coverage/load-coverage-index.ts';
import { createUnmeasuredFilePredicate } from '../../coverage/unmeasured-files.ts';
import { readCoverageMap } from '../../execution/coverage-store.ts';
import { listProjectFiles } from '../../guard/working-tree.ts';
import { computeFileDigest } from '../../platform/digest.ts';
import { readOrDefault } from '../../platform/operation-error.ts';
import type { ProjectContext } from '../../project/project-context.ts';
import type { Relocation } from '../../project/relocator.ts';
import { listCoverageKeys } from '../../project/test-case-digest.ts';

/** Lists the application's source files, and the data files that scenarios read. */
async function listCodeFiles(context: ProjectContext, map: CoverageMap, index: CoverageIndex): Promise<ProjectFile[]> {
  const projectFiles = await listProjectFiles(context);
  const usedFiles = new Set(index.listUsedFiles(index.scenarios).map(({ file }) => file));
  const nestedProjects = listProjectDirectories(projectFiles).filter(Boolean);
  const candidates = new Set([
    ...projectFiles.filter((file) => findOwningDirectory(nestedProjects, file) === undefined || usedFiles.has(file)),
    // These include ignored build output and the files of sibling packages.
    ...index.listLoadedFiles().filter((file) => usedFiles.has(file)),
  ]);
  const files = [...candidates].filter((file) => index.isApplicationFile(file) && context.files.isFile(file));
  const isUnmeasured = await createUnmeasuredFilePredicate(index, context.repository, files);
  const recordedVersions = new Set(map.files.map(({ file, digest }) => `${digest} ${file}`));
  return files.flatMap((file): ProjectFile | [] => {
    const outline = index.getOutline(file);
    if (outline && outline.functions.length + listExecutableLines(outline).length === 0) return [];
    if (isUnmeasured(file)) return { file, state: 'unmeasured', isEdited: false };
    if (!usedFiles.has(file)) return outline ? { file, state: 'unloaded', isEdited: false } : [];
    const digest = readOrDefault(() => computeFileDigest(context.files, file), undefined);
    return { file, state: outline ? 'loaded' : 'read', isEdited: !recordedVersions.has(`${digest} ${file}`) };
  });
}

/** Joins the scenarios of `report` with the stored coverage map, whatever its age. It runs nothing. */
export async function collectProjectCode(
  context: ProjectContext,
  report: Report,
  relocation: Relocation | undefined,
): Promise<ProjectCode[]> {
  const requirements = new TracedRequirements(listReportedRequirements(report), listCoverageKeys);
  const map = readCoverageMap(context);
  // The report lists an error in the config elsewhere.
  const index = readOrDefault(() => joinCoverageMap(context, map, requirements.listScenarios()), undefined);
  if (!index) return [];
  const isRecorded = index.scenarios.some((scenario) => index.getMeasurement(scenario).isRecorded);
  const files = isRecorded ? await listCodeFiles(context, map, index) : [];
  return [{ index, requirements, files, mapPath: relocation?.mapPath ?? String }];
}
