import { once } from '@specsource/core/model/collections';
import { createError, type Diagnostic, getFileLocation } from '@specsource/core/model/diagnostic';
import { truncateList } from '@specsource/core/model/names';
import { ACCEPTANCE_TESTS_DIRECTORY, CONFIG_FILES, CONFIG_SCHEMA_FILE } from '@specsource/core/model/project-paths';
import {
  createFileClassifier,
  type FileKind,
  findMixedZones,
  type Zone,
  type ZoneRule,
} from '@specsource/core/policy/guard/zones';
import type { Repository } from '../git/repository.ts';
import type { ChangedFile } from '../git/status.ts';
import { toStoreSpecPath } from '../project/context-queries.ts';
import type { ProjectContext } from '../project/project-context.ts';
import { Settings } from '../project/project-settings.ts';
import { listAllManagedFiles } from '../scaffold/managed-files.ts';

/** The files of one commit, or of the uncommitted work that would become one. */
export interface Changeset {
  files: ChangedFile[];
  /** The parent commit. */
  parent: string | undefined;
  /** Reads the text of `file` with this changeset applied. */
  readNewText(file: string): Promise<string | undefined> | string | undefined;
}

export type FilesByZone = Map<Zone, string[]>;

export async function readSettingsAtCommit(repository: Repository, commit: string): Promise<Settings> {
  const text =
    (await repository.readFileAtCommit(commit, CONFIG_FILES[0])) ??
    (await repository.readFileAtCommit(commit, CONFIG_FILES[1]));
  return new Settings(CONFIG_FILES[0], () => text);
}

/** The zone rule, configured by the settings of a commit that the work under check cannot have modified. */
export class ZonePolicy {
  private readonly context: ProjectContext;
  private readonly repository: Repository | undefined;
  readonly settings: Settings;
  readonly classifyFile: (file: string) => FileKind;
  readonly rule: ZoneRule;

  constructor(context: ProjectContext, repository: Repository | undefined, settings: Settings) {
    this.context = context;
    this.repository = repository;
    // If the config in the last commit is invalid, the commit that fixes it is checked against the default settings.
    const isUsable = (['acceptance', 'guard'] as const).every((name) => settings.isValid(name));
    this.settings = isUsable ? settings : new Settings(settings.file, () => '');
    const classifyFile = createFileClassifier({
      acceptance: this.settings.get('acceptance'),
      guard: this.settings.get('guard'),
    });
    this.classifyFile = context.store ? (file) => classifyFile(toStoreSpecPath(context, file) ?? file) : classifyFile;
    this.rule = this.settings.get('guard').zones;
  }

  /** Applies `rule` to `diagnostics`: keeps them as errors, downgrades them to warnings, or drops them. */
  applySeverity(diagnostics: readonly Diagnostic[]): Diagnostic[] {
    if (this.rule === 'off') return [];
    return diagnostics.map((diagnostic) =>
      this.rule === 'warn' ? { ...diagnostic, severity: 'warning' } : diagnostic,
    );
  }

  private async isInitialSetup({ files, parent }: Changeset): Promise<boolean> {
    const hasNoHistory = async (path: string): Promise<boolean> =>
      parent === undefined || (await this.repository?.listFileCommits(path, parent))?.length === 0;
    const addedFiles = files.filter(({ isNew }) => isNew).map(({ file }) => file);
    if (
      CONFIG_FILES.some((file) => addedFiles.includes(file)) &&
      (await hasNoHistory(CONFIG_FILES[0])) &&
      (await hasNoHistory(CONFIG_FILES[1]))
    )
      return true;
    if (addedFiles.includes(CONFIG_SCHEMA_FILE) && (await hasNoHistory(CONFIG_SCHEMA_FILE))) return true;
    return (
      addedFiles.some((file) => file.startsWith(`${ACCEPTANCE_TESTS_DIRECTORY}/`)) &&
      hasNoHistory(ACCEPTANCE_TESTS_DIRECTORY)
    );
  }

  private readonly getInstallablesByFile = once(() =>
    // A path starts with `./` if the agent's `root` is the project root. git reports it without that prefix.
    Map.groupBy(listAllManagedFiles(this.context), ({ file }) => file.replace(/^\.\//, '')),
  );

  /** Lists the files of a changeset, excluding those whose content is exactly what `spec init` would write. */
  async listSignificantFiles({ files, parent, readNewText }: Changeset): Promise<string[]> {
    const installablesByFile = this.getInstallablesByFile();
    const significantFiles: string[] = [];
    for (const { file, isNew } of files) {
      const candidates = installablesByFile.get(file) ?? [];
      const newText = candidates.length > 0 ? (await readNewText(file))?.replaceAll('\r\n', '\n') : undefined;
      const oldText =
        newText !== undefined && !isNew && parent ? await this.repository?.readFileAtCommit(parent, file) : undefined;
      const isInstalled =
        newText !== undefined &&
        candidates.some(({ install }) =>
          [install(oldText), install(undefined)].some(
            (text) => typeof text === 'string' && text.replaceAll('\r\n', '\n') === newText,
          ),
        );
      if (!isInstalled) significantFiles.push(file);
    }
    return significantFiles;
  }

  /** Returns the files grouped by zone if `changeset` and `extraFiles` together mix zones. */
  async findMixedZones(changeset: Changeset, extraFiles: readonly string[] = []): Promise<FilesByZone | undefined> {
    const groupIfMixed = (files: readonly string[]): FilesByZone | undefined =>
      findMixedZones([...new Set([...files, ...extraFiles])], this.classifyFile, this.rule);
    if (!groupIfMixed(changeset.files.map(({ file }) => file)) || (await this.isInitialSetup(changeset)))
      return undefined;
    return groupIfMixed(await this.listSignificantFiles(changeset));
  }
}

const MAX_LISTED_FILE_COUNT = 12;

export const formatFilesByZone = (zoneFiles: FilesByZone): string =>
  [...zoneFiles].map(([zone, files]) => `${zone}: ${truncateList(MAX_LISTED_FILE_COUNT, files).join(', ')}`).join('\n');

export function createMixedZonesError(subject: string, zoneFiles: FilesByZone, hint: string): Diagnostic {
  const message = `${subject} mixes ${[...zoneFiles.keys()].join(' and ')}. They belong in separate commits.`;
  return createError(
    'mixed-zones',
    message,
    getFileLocation([...zoneFiles.values()][0]?.[0] ?? ''),
    `${formatFilesByZone(zoneFiles)}\n${hint}`,
  );
}
