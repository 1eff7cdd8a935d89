import { memoize } from '@specsource/core/model/collections';
import type { Repository } from '../../git/repository.ts';
import { DEPENDENCY_DIRECTORY_PATTERN, isPrivateEnvFile } from '../../platform/conventional-paths.ts';

/** The files by which a virtual environment of any name and Composer's vendor directory are recognized. */
const DEPENDENCY_MARKER_PATTERN = /^(.+)\/pyvenv\.cfg$|^(.*\bvendor)\/autoload\.php$/;

/**
 * Creates a function that returns the untracked dependency directory or `.env` file that a file belongs to, if any. All
 * paths, including `uncommittedFiles`, are relative to the repository root.
 */
export async function createLocalPathFinder(
  repository: Repository,
  uncommittedFiles: readonly string[],
): Promise<(file: string) => string | undefined> {
  const trackedFiles = (await repository.toRootScope().listIndexEntries()).map(({ file }) => file);
  const isTracked = memoize((localPath: string) =>
    trackedFiles.some((file) => file === localPath || file.startsWith(`${localPath}/`)),
  );
  const markedDirectories = uncommittedFiles.flatMap((file) => {
    const [, virtualEnvironment, vendorDirectory] = DEPENDENCY_MARKER_PATTERN.exec(file) ?? [];
    return virtualEnvironment ?? vendorDirectory ?? [];
  });
  return (file) => {
    const localPath =
      markedDirectories.find((directory) => file.startsWith(`${directory}/`)) ??
      DEPENDENCY_DIRECTORY_PATTERN.exec(file)?.[0] ??
      (isPrivateEnvFile(file) ? file : undefined);
    return localPath !== undefined && !isTracked(localPath) ? localPath : undefined;
  };
}
