import path from 'node:path';
import { ACCEPTANCE_TESTS_DIRECTORY } from '@specsource/core/model/project-paths';
import type { DirectoryReader } from '../platform/directory-reader.ts';
import { readDeclaredEngines } from './declared-engines.ts';
import type { ProjectContext } from './project-context.ts';

export type PackageManager = 'npm' | 'pnpm' | 'yarn' | 'bun';

const LOCK_FILES_BY_MANAGER: Record<PackageManager, string[]> = {
  pnpm: ['pnpm-lock.yaml'],
  yarn: ['yarn.lock'],
  bun: ['bun.lock', 'bun.lockb'],
  npm: ['package-lock.json'],
};
const PACKAGE_MANAGERS = Object.keys(LOCK_FILES_BY_MANAGER) as PackageManager[];
export const LOCK_FILES = Object.values(LOCK_FILES_BY_MANAGER).flat();

/**
 * Returns the nearest directory with a lock file, which is an ancestor for a member of a package workspace, or else the
 * nearest that declares its engines. The search ends at the repository root.
 */
function findInstallDirectory(files: DirectoryReader, directory: string): string {
  const listAncestors = (ancestor: string): string[] =>
    files.exists(`${ancestor}/.git`) || ancestor === path.dirname(ancestor)
      ? [ancestor]
      : [ancestor, ...listAncestors(path.dirname(ancestor))];
  const ancestors = listAncestors(path.resolve(files.root, directory));
  return (
    ancestors.find((ancestor) => LOCK_FILES.some((lockFile) => files.exists(`${ancestor}/${lockFile}`))) ??
    ancestors.find((ancestor) =>
      /"(packageManager|devEngines)"/.test(files.tryReadText(`${ancestor}/package.json`) ?? ''),
    ) ??
    directory
  );
}

/** The Install step of templates/workflow.yml makes the same choice, before spec is installed. */
export function detectPackageManager(files: DirectoryReader, directory = '.'): PackageManager {
  const installDirectory = findInstallDirectory(files, directory);
  const { pinnedManager, managers, runtimes } = readDeclaredEngines(files, installDirectory);
  const lockedManagers = PACKAGE_MANAGERS.filter((manager) =>
    LOCK_FILES_BY_MANAGER[manager].some((lockFile) => files.exists(`${installDirectory}/${lockFile}`)),
  );
  const declaredManagers = [pinnedManager, ...managers].flatMap((engine) =>
    PACKAGE_MANAGERS.filter((manager) => manager === engine?.name),
  );
  // corepack used to add `packageManager` unasked, so that field alone does not override another manager's lock file.
  return (
    declaredManagers.find((manager) => lockedManagers.includes(manager)) ??
    (managers.length > 0 ? declaredManagers[0] : undefined) ??
    lockedManagers[0] ??
    declaredManagers[0] ??
    (runtimes[0]?.name === 'bun' ? 'bun' : 'npm')
  );
}

/**
 * Formats the command that starts `program` from the project's packages. npx does not work under Yarn Plug'n'Play, and
 * refuses to run if `devEngines` names another package manager or runtime.
 */
export function formatLaunchCommand(files: DirectoryReader, program: string): string {
  const manager = detectPackageManager(files);
  const { managers, runtimes } = readDeclaredEngines(files, findInstallDirectory(files, '.'));
  const hasDevEngines = managers.length + runtimes.length > 0;
  if (manager === 'yarn') return `yarn ${program}`;
  if (manager === 'npm' || !hasDevEngines) return `npx --no -- ${program}`;
  return `${manager === 'bun' ? 'bun run' : 'pnpm exec'} ${program}`;
}

/** Lists the project root, as '', and its ancestors up to the repository root, each with a trailing slash. */
export const listAncestorDirectories = ({ repository }: Pick<ProjectContext, 'repository'>): string[] =>
  (repository?.prefix ?? '').split('/').map((_, depth) => '../'.repeat(depth));

export function formatInstallHint({ files }: ProjectContext, packages: string): string {
  const directory = files.exists(`${ACCEPTANCE_TESTS_DIRECTORY}/package.json`) ? ACCEPTANCE_TESTS_DIRECTORY : '.';
  const manager = detectPackageManager(files, directory);
  return `Run "${manager} ${manager === 'npm' ? 'install' : 'add'} -D ${packages}"${directory === '.' ? '' : ` in ${directory}`}.`;
}

/** Whether a package.json of the project or of an ancestor directory depends on specsource. */
export function dependsOnSpecsource({ files, repository }: Pick<ProjectContext, 'files' | 'repository'>): boolean {
  return [...listAncestorDirectories({ repository }), `${ACCEPTANCE_TESTS_DIRECTORY}/`].some((directory) =>
    /"specsource"\s*:/.test(files.tryReadText(`${directory}package.json`) ?? ''),
  );
}
