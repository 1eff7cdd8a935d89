// Paths in a repository with several projects. A project directory is '' for the repository root, and otherwise ends
// with a slash.

const PROJECT_MARKER_PATTERN = /^((?:.*?\/)??)openspec\/(?:config\.ya?ml$|specs\/|changes\/)/s;
const EXCLUDED_DIRECTORY_PATTERN = /(^|\/)(node_modules|vendor|_*fixtures?_*|testdata|\.claude\/worktrees)\//;

/** Returns the sorted directories of the projects that have a config, spec or change among `files`. */
export function listProjectDirectories(files: Iterable<string>): string[] {
  const directories = new Set<string>();
  for (const file of files) {
    const directory = file.includes('openspec/') ? PROJECT_MARKER_PATTERN.exec(file)?.[1] : undefined;
    if (directory !== undefined && !EXCLUDED_DIRECTORY_PATTERN.test(directory)) directories.add(directory);
  }
  return [...directories].sort();
}

/** Returns the innermost of the sorted `directories` that contains `file`. */
export const findOwningDirectory = (directories: readonly string[], file: string): string | undefined =>
  directories.findLast((directory) => file.startsWith(directory));

/** Whether `file`, relative to a project root, is spec data under `openspec/` or a feature file generated from it. */
export const isSpecOrGeneratedFile = (file: string): boolean =>
  /^(openspec\/(specs\/|changes\/|schemas\/|config\.|baseline\.yaml$|\.spec-)|features\/(specs|changes)\/.*\.feature$)/s.test(
    file,
  );

export const isOutsideProject = (file: string): boolean => file.startsWith('../');

/**
 * Strips the leading `../` segments from `file`. A spec or feature file of another project becomes relative to that
 * project's root.
 */
export const toOwningProjectPath = (file: string): string =>
  file.replace(/^(\.\.\/)+(.*\/(?=openspec\/(specs|changes)\/|features\/(specs|changes)\/))?/s, '');
