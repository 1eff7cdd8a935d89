// The standard paths of a project. All are relative to the project root, with forward slashes.
export const OPENSPEC_DIRECTORY = 'openspec';
export const SPECS_DIRECTORY = 'openspec/specs';
export const CHANGES_DIRECTORY = 'openspec/changes';
export const ARCHIVE_DIRECTORY = 'openspec/changes/archive';
export const BACKLOG_DIRECTORY = 'openspec/changes/backlog';
export const SCHEMAS_DIRECTORY = 'openspec/schemas';
export const CONFIG_FILES = ['openspec/config.yaml', 'openspec/config.yml'] as const;
/** Only `spec init` writes this file, so its presence marks an initialized project. */
export const CONFIG_SCHEMA_FILE = 'openspec/config.schema.json';
export const BASELINE_FILE = 'openspec/baseline.yaml';
/** Marks a project as a store, and contains the store's id. */
export const STORE_FILE = '.openspec-store/store.yaml';
export const SPEC_FILE = 'spec.md';
export const METADATA_FILE = '.openspec.yaml';
export const LOCK_FILE = '.spec-lock.yaml';
export const LINKS_FILE = 'tests.yaml';
export const ACCEPTANCE_TESTS_DIRECTORY = 'acceptance-tests';

export const getMainSpecPath = (capability: string): string => `${SPECS_DIRECTORY}/${capability}/${SPEC_FILE}`;

export const getDeltaPath = (changeDirectory: string, capability: string): string =>
  `${changeDirectory}/specs/${capability}/${SPEC_FILE}`;

/** The components of a path under `openspec/`. */
export interface SpecPath {
  /** The name of the change whose directory contains the file. */
  change?: string;
  isArchived: boolean;
  /** The path relative to the change directory or, outside a change, to `openspec/`. */
  relativePath: string;
  /** Set when the file is the main spec or a delta of this capability. */
  capability?: string;
}

/** Extracts the change and the capability from `file`. Returns `undefined` if `file` is outside `openspec/`. */
export function parseSpecPath(file: string): SpecPath | undefined {
  const [, archive, change, relativePath] =
    /^openspec\/(?:changes\/(archive\/)?([^/]+)(?:\/|$))?(.*)$/s.exec(file) ?? [];
  if (relativePath === undefined) return undefined;
  return {
    change,
    isArchived: archive !== undefined,
    relativePath,
    capability: /^specs\/(.+)\/spec\.md$/s.exec(relativePath)?.[1],
  };
}

/** Whether the user-supplied `name` stays inside the directory that it is joined to. */
export const isSafeRelativePath = (name: string): boolean =>
  name.split('/').every((segment) => segment !== '' && !segment.startsWith('.') && !/[\\\0]/.test(segment));

export const isKebabCase = (name: string): boolean => name.length <= 200 && /^[a-z0-9]+(-[a-z0-9]+)*$/.test(name);

/** Removes the `YYYY-MM-DD-` prefix from the `name` of an archived change. */
export const stripDatePrefix = (name: string): string => name.replace(/^\d{4}-\d\d-\d\d-/, '');

/** Returns the path of the links file for `specFile`, which is a main spec or a delta. */
export const getLinksPath = (specFile: string): string => specFile.slice(0, -SPEC_FILE.length) + LINKS_FILE;

/**
 * Returns the parsed path of the spec or delta that the links file `file` belongs to, or `undefined` if `file` is not a
 * links file.
 */
export const parseLinksPath = (file: string): SpecPath | undefined => {
  const specPath = file.endsWith(`/${LINKS_FILE}`)
    ? parseSpecPath(file.slice(0, -LINKS_FILE.length) + SPEC_FILE)
    : undefined;
  return specPath?.capability === undefined ? undefined : specPath;
};

/** Matches JavaScript and TypeScript files. */
export const SCRIPT_FILE_PATTERN = /\.[cm]?[jt]sx?$/;
