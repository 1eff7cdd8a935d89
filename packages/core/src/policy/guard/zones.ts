import type { Setting } from '../../config/setting-schemas.ts';
import { createGlobMatcher } from '../../model/globs.ts';
import { isOutsideProject, toOwningProjectPath } from '../../model/monorepo-paths.ts';
import { ACCEPTANCE_TESTS_DIRECTORY, LOCK_FILE, parseLinksPath, parseSpecPath } from '../../model/project-paths.ts';

export type Zone = 'spec' | 'tests' | 'code';

/**
 * A file's zone, or a kind that is allowed in several zones. A `lock` may be committed with spec or tests, a `manifest`
 * with tests or code, and a `neutral` file with any zone.
 */
export type FileKind = Zone | 'lock' | 'manifest' | 'neutral';

const ZONES_BY_FILE_KIND: Record<FileKind, readonly Zone[]> = {
  spec: ['spec'],
  tests: ['tests'],
  code: ['code'],
  lock: ['spec', 'tests'],
  manifest: ['tests', 'code'],
  neutral: ['spec', 'tests', 'code'],
};

export interface ZoneSettings {
  acceptance: Setting<'acceptance'>;
  guard: Setting<'guard'>;
}

const PACKAGE_LOCK_PATTERN =
  /(^|\/)(package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|bun\.lockb?|go\.sum|packages\.lock\.json|gradle\.lockfile|Package\.resolved|(yarn|Cargo|Gemfile|Pipfile|poetry|uv|pdm|composer|deno|mix|pubspec|Podfile)\.lock)$/;
const MANIFEST_PATTERN =
  /(^|\/)(package\.json|pyproject\.toml|requirements[^/]*\.txt|Pipfile|setup\.cfg|Cargo\.toml|go\.mod|Gemfile|pom\.xml|build\.gradle(\.kts)?|composer\.json|mix\.exs|pubspec\.yaml|[^/]+\.csproj)$/;
const RUNNER_CONFIG_PATTERN = /^(cucumber\.([cm]?[jt]s|json|ya?ml)|behave\.ini|\.behaverc)$/;

const normalizePath = (path: string): string => path.replaceAll('\\', '/').replace(/^(\{root\}|\.)\/|\/+$/g, '');

export function isGeneratedFeature(file: string, { features }: ZoneSettings['acceptance']): boolean {
  return (
    features !== false &&
    file.endsWith('.feature') &&
    ['specs', 'changes'].some((directory) => file.startsWith(`${normalizePath(features)}/${directory}/`))
  );
}

export function isChangeLock(file: string): boolean {
  const specPath = parseSpecPath(file);
  return specPath?.change !== undefined && `/${specPath.relativePath}`.endsWith(`/${LOCK_FILE}`);
}

/**
 * Returns a predicate for the files that `acceptance` references: step files, the case adapter and arguments of
 * `command`.
 */
export function createRunnerFileMatcher(acceptance: ZoneSettings['acceptance']): (file: string) => boolean {
  const globs = (Array.isArray(acceptance.steps) ? acceptance.steps : Object.values(acceptance.steps).flat()).filter(
    (glob) => !glob.startsWith(`${ACCEPTANCE_TESTS_DIRECTORY}/`),
  );
  const isStepFile = createGlobMatcher(globs);
  const referencedFiles = new Set([acceptance.cases.adapter ?? [], acceptance.command ?? []].flat().map(normalizePath));
  return (file) => referencedFiles.has(file) || isStepFile(file);
}

/** Claude Code creates its worktrees inside the project. The guard treats each worktree as a separate project. */
export const isAgentWorktree = (file: string): boolean => /(^|\/)\.claude\/worktrees\//.test(file);

/** Whether `file` may be committed with any zone, unless it is itself in the spec or tests zone. */
export const isNeutralByDefault = (file: string): boolean =>
  /\.(md|markdown)$|(^|\/)\.gitignore$/i.test(file) ||
  PACKAGE_LOCK_PATTERN.test(file) ||
  file === 'spec-report.html' ||
  isAgentWorktree(file);

/** Returns a function that maps a project-relative path to its `FileKind`. */
export function createFileClassifier({ acceptance, guard }: ZoneSettings): (file: string) => FileKind {
  const [matchesSpecGlob, matchesTestsGlob, matchesNeutralGlob] = [
    createGlobMatcher(guard.spec),
    createGlobMatcher(guard.tests),
    createGlobMatcher(guard.neutral),
  ];
  const isRunnerFile = createRunnerFileMatcher(acceptance);
  return (path) => {
    const file = toOwningProjectPath(path);
    if (isChangeLock(file)) return 'lock';
    if (parseLinksPath(file)) return 'neutral';
    const isInOpenspec = parseSpecPath(file) !== undefined;
    const isTest =
      file.startsWith(`${ACCEPTANCE_TESTS_DIRECTORY}/`) ||
      RUNNER_CONFIG_PATTERN.test(file) ||
      isRunnerFile(path) ||
      matchesTestsGlob(path);
    if (/(^|\/)tasks\.md$/.test(file) && (!isTest || isInOpenspec)) return 'neutral';
    if (
      isInOpenspec ||
      /^\.gherkin-lint(rc|ignore)$/.test(file) ||
      isGeneratedFeature(file, acceptance) ||
      matchesSpecGlob(path)
    )
      return 'spec';
    if (isTest) return 'tests';
    if (isNeutralByDefault(file) || file.startsWith('docs/') || matchesNeutralGlob(path)) return 'neutral';
    return MANIFEST_PATTERN.test(file) ? 'manifest' : 'code';
  };
}

export type ZoneRule = Setting<'guard'>['zones'];

/**
 * For each rule, the groups of zones that may share a commit. `warn` reports a warning where `two` rejects the commit.
 */
export const ZONE_GROUPS_BY_RULE: Record<ZoneRule, Zone[][]> = {
  three: [['spec'], ['tests'], ['code']],
  two: [['spec'], ['tests', 'code']],
  warn: [['spec'], ['tests', 'code']],
  off: [['spec', 'tests', 'code']],
};

/** Groups `files` by zone, in commit order. Neutral files are omitted. */
export function groupFilesByZone(
  files: readonly string[],
  classifyFile: (file: string) => FileKind,
): Map<Zone, string[]> {
  const kinds = files.map(classifyFile);
  const presentKinds = new Set(kinds);
  const groups = new Map<Zone, string[]>(ZONES_BY_FILE_KIND.neutral.map((zone) => [zone, []]));
  files.forEach((file, index) => {
    const kind = kinds[index] as FileKind;
    const zone =
      ZONES_BY_FILE_KIND[kind].find((candidate) => presentKinds.has(candidate)) ?? (kind === 'lock' ? 'spec' : 'code');
    if (kind !== 'neutral') groups.get(zone)?.push(file);
  });
  return new Map([...groups].filter(([, zoneFiles]) => zoneFiles.length > 0));
}

/** Returns `files` grouped by zone if `rule` forbids them in one commit, and otherwise `undefined`. */
export function findMixedZones(
  files: readonly string[],
  classifyFile: (file: string) => FileKind,
  rule: ZoneRule,
): Map<Zone, string[]> | undefined {
  // Code outside the project is shared with other projects. Like a manifest, it may be committed with tests.
  const kinds = [
    ...new Set(
      files.map((file) => (isOutsideProject(file) && classifyFile(file) === 'code' ? 'manifest' : classifyFile(file))),
    ),
  ];
  const coversAllKinds = (zones: readonly Zone[]): boolean =>
    kinds.every((kind) => ZONES_BY_FILE_KIND[kind].some((zone) => zones.includes(zone)));
  return ZONE_GROUPS_BY_RULE[rule].some(coversAllKinds) ? undefined : groupFilesByZone(files, classifyFile);
}
