import { CHANGES_DIRECTORY, parseSpecPath, SPECS_DIRECTORY } from '@specsource/core/model/project-paths';
import { getCurrentFingerprint } from '../../execution/result-store.ts';
import { listIgnoredPaths } from '../../git/status.ts';
import { watchDirectory } from '../../platform/file-watcher.ts';
import type { Project } from '../../project/project.ts';
import { createProjectContext } from '../../project/project-context.ts';

const UNWATCHED_PATH_PATTERN = /(^|\/)(\.git|node_modules|__pycache__|\.spec-(state|write))(\/|$)/;

/** Calls `runTask` immediately, and again after every file change that could affect its result. */
export async function watchProject(
  project: Project,
  runTask: () => Promise<void>,
  onError: (message: string) => void,
): Promise<never> {
  const { files, repository } = createProjectContext(project);
  const ignoredByGit = new Set(repository && (await listIgnoredPaths(repository)));
  const waitForFileChanges = await watchDirectory(
    files,
    project.store ? [SPECS_DIRECTORY, CHANGES_DIRECTORY].map((directory) => files.toAbsolutePath(directory)) : [],
    (file) => file !== '' && (UNWATCHED_PATH_PATTERN.test(file) || ignoredByGit.has(file)),
    onError,
  );
  const computeTreeDigest = async (): Promise<string> =>
    (await getCurrentFingerprint(createProjectContext(project))).treeDigest;
  // The fingerprint excludes these files.
  const isSpecFile = (file: string): boolean =>
    parseSpecPath(file) !== undefined || /\.feature$|\.gherkin-lintrc$/.test(file);
  for (;;) {
    const treeDigest = await computeTreeDigest();
    await runTask();
    // Files that `runTask` writes, such as a report or an ignored file, must not trigger another run.
    for (let hasChanged = false; !hasChanged;)
      hasChanged = (await waitForFileChanges()).some(isSpecFile) || (await computeTreeDigest()) !== treeDigest;
  }
}
