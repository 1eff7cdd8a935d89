import { type ChangeMetadata, parseMetadata } from '@specsource/core/config/change-metadata';
import { EMPTY_LOCK, type Lock, parseBases, parseLock, serializeLock } from '@specsource/core/config/lock-file';
import {
  type Artifact,
  type ChangeKind,
  hasContentBeyondTemplate,
  isSpecsArtifact,
  listRequiredArtifacts,
} from '@specsource/core/config/workflow';
import { type Change, listDeltas } from '@specsource/core/merge/change-model';
import type { SpecHistory } from '@specsource/core/merge/earlier-formatting';
import type { Diagnostic } from '@specsource/core/model/diagnostic';
import { isLegacyDigest } from '@specsource/core/model/digests';
import { createGlobMatcher } from '@specsource/core/model/globs';
import {
  ARCHIVE_DIRECTORY,
  getDeltaPath,
  LOCK_FILE,
  METADATA_FILE,
  parseSpecPath,
} from '@specsource/core/model/project-paths';
import type { Bases } from '@specsource/core/model/requirement-base';
import { createSource } from '@specsource/core/model/source';
import type { Spec } from '@specsource/core/model/spec-model';
import { type ChangeStage, computeStage, parseTasks, type Task } from '@specsource/core/parser/tasks';
import { type ScenarioDigest, upgradeScenarioDigests } from '@specsource/core/policy/verification/scenario-digests';
import { computeDigest } from '../platform/digest.ts';
import { throwIfErrors, toDiagnostics } from '../platform/operation-error.ts';
import type { WriteStep } from '../platform/writing/write-plan.ts';
import type { GetOrCompute } from './cache/result-cache.ts';
import type { ProjectFiles } from './project-files.ts';
import type { Schema, SchemaLoader } from './schema-loader.ts';
import type { SpecReader } from './spec-reader.ts';

interface ParsedFile<Value> {
  value: Value;
  text?: string;
  diagnostics: Diagnostic[];
}

/** The effects of a plan that is not yet applied on the changes. */
export interface PendingWrites {
  /** If two writes target the same lock file, the later one wins. */
  lockWrites: readonly WriteStep[];
  /** The directory that each change will be moved to, keyed by change name. */
  destinations: ReadonlyMap<string, string>;
}

export interface ChangeDependencies {
  files: ProjectFiles;
  schemas: SchemaLoader;
  specReader: SpecReader;
  specHistory: SpecHistory;
  getOrCompute: GetOrCompute;
  pendingWrites: PendingWrites;
  /** Set if the project uses a store. Returns the name under which this repository's seal is stored. */
  getRepositoryName?: () => string;
}

/** An active or archived change, backed by its directory. Each file is read lazily. */
export class StoredChange implements Change {
  private readonly dependencies: ChangeDependencies;
  readonly name: string;
  readonly directory: string;
  readonly lockFile: string;
  readonly finalDirectory: string;
  /** Lists the change's files, relative to its directory. */
  readonly listFiles: () => string[];
  readonly getBases: () => Bases;
  readonly listTasks: () => Task[];
  private readonly listCapabilities: () => string[];
  private readonly readMetadata: () => ParsedFile<ChangeMetadata>;
  private readonly readLock: () => ParsedFile<Lock>;
  /** Returns the lock, with this repository's seal. Legacy scenario digests that still hold are upgraded. */
  readonly getLock: () => Lock;
  private hasListedFiles = false;

  constructor(dependencies: ChangeDependencies, name: string, directory: string) {
    this.dependencies = dependencies;
    this.name = name;
    this.directory = directory;
    const { files, pendingWrites } = dependencies;
    const { tracer } = files;
    this.lockFile = `${directory}/${LOCK_FILE}`;
    this.finalDirectory = pendingWrites.destinations.get(name) ?? directory;
    this.listFiles = tracer.once(() => {
      this.hasListedFiles = true;
      return files.listFilesRecursively(directory);
    });
    this.listCapabilities = tracer.once(() =>
      this.listFiles().flatMap((file) => parseSpecPath(`${directory}/${file}`)?.capability ?? []),
    );
    this.readMetadata = tracer.once(() =>
      this.readYaml<ChangeMetadata>(`${directory}/${METADATA_FILE}`, {}, parseMetadata),
    );
    this.readLock = tracer.once(() => this.readYaml(this.lockFile, EMPTY_LOCK, parseLock));
    this.getLock = tracer.once(() => {
      const [{ value }, repositoryName] = [this.readLock(), dependencies.getRepositoryName?.()];
      const seal =
        repositoryName === undefined ? value.seal : new Map(Object.entries(value.seals ?? {})).get(repositoryName);
      return { ...value, approval: this.upgradeDigests(value.approval), seal: this.upgradeDigests(seal) };
    });
    this.getBases = tracer.once(() => parseBases(this.readLock().value));
    this.listTasks = tracer.once(() =>
      this.listMatchingFiles(this.getSchema().workflow.apply?.tracks ?? 'tasks.md').flatMap((file) =>
        this.getOrCompute(`tasks ${file}`, () => parseTasks(createSource(file, files.readText(file) ?? ''))),
      ),
    );
  }

  /** Caches a result in this change's bucket of the result cache. */
  getOrCompute<Value extends object | undefined>(key: string, compute: () => Value, versionKey?: string): Value {
    // Archived changes are numerous and rarely read, so their results are not cached.
    return this.directory.startsWith(`${ARCHIVE_DIRECTORY}/`)
      ? compute()
      : this.dependencies.getOrCompute(this.directory, key, compute, versionKey);
  }

  get capabilities(): string[] {
    return this.listCapabilities();
  }

  getDeltaPath = (capability: string): string => getDeltaPath(this.directory, capability);

  getDelta = (capability: string): Spec => this.dependencies.specReader.readDelta(this.getDeltaPath(capability));

  /** False for a directory without metadata, Markdown or specs, such as one that only groups other directories. */
  isChange(): boolean {
    return (
      this.listFiles().some((file) => /^specs\/|^[^/]+\.md$/.test(file)) ||
      this.dependencies.files.exists(`${this.directory}/${METADATA_FILE}`)
    );
  }

  hasDelta(capability: string): boolean {
    // Most changes have no delta for `capability`, and one existence check is cheaper than listing their files.
    return (
      (this.hasListedFiles || this.dependencies.files.exists(this.getDeltaPath(capability))) &&
      this.capabilities.includes(capability)
    );
  }

  private readYaml<Value>(
    file: string,
    fallback: Value,
    parse: (file: string, text: string, diagnostics: Diagnostic[]) => Value,
  ): ParsedFile<Value> {
    const pendingText = this.dependencies.pendingWrites.lockWrites.findLast((write) => write.file === file)?.text;
    if (pendingText === undefined && !this.dependencies.files.exists(file)) return { value: fallback, diagnostics: [] };
    return this.getOrCompute(file, () => {
      try {
        const text = pendingText ?? this.dependencies.files.readText(file);
        const diagnostics: Diagnostic[] = [];
        return { value: text === undefined ? fallback : parse(file, text, diagnostics), text, diagnostics };
      } catch (error) {
        return { value: fallback, diagnostics: toDiagnostics(error) };
      }
    });
  }

  private upgradeDigests<Verification extends { scenarios: ScenarioDigest[] }>(
    verification: Verification | undefined,
  ): Verification | undefined {
    // The digests of an archived change are never compared, so its deltas need not be parsed.
    if (
      this.directory.startsWith(`${ARCHIVE_DIRECTORY}/`) ||
      !verification?.scenarios.some(({ digest }) => isLegacyDigest(digest))
    )
      return verification;
    const source = { computeDigest, specHistory: this.dependencies.specHistory };
    return { ...verification, scenarios: upgradeScenarioDigests(verification.scenarios, listDeltas(this), source) };
  }

  getMetadata = (): ChangeMetadata => this.readMetadata().value;
  canRetireCapabilities = (): boolean => this.getMetadata().retire_capabilities === true;
  shouldSkipSpecs = (): boolean => this.getMetadata().skip_specs === true && this.capabilities.length === 0;

  getKind = (): ChangeKind => ({ skipsSpecs: this.shouldSkipSpecs(), isQuick: this.getMetadata().quick !== undefined });

  /** Returns the text of proposal.md. For a quick change, which has none, it is built from the reason. */
  readProposal(): string | undefined {
    const { quick } = this.getMetadata();
    return this.dependencies.files.readText(`${this.directory}/proposal.md`) ?? (quick && `## Why\n${quick}\n`);
  }

  /** Lists the errors in the metadata and the lock file. An invalid file is treated as empty. */
  listDiagnostics = (): Diagnostic[] => [...this.readMetadata().diagnostics, ...this.readLock().diagnostics];

  /** Plans the write that merges `entries` into the lock file. */
  planLockWrite(entries: Partial<Lock>): WriteStep {
    const { value, text: previousText, diagnostics } = this.readLock();
    throwIfErrors(diagnostics);
    const repositoryName = this.dependencies.getRepositoryName?.();
    const { seal, ...entriesWithoutSeal } = entries;
    const updatedEntries =
      seal && repositoryName !== undefined
        ? { ...entriesWithoutSeal, seals: { ...value.seals, [repositoryName]: seal } }
        : entries;
    return { kind: 'write', file: this.lockFile, text: serializeLock({ ...value, ...updatedEntries }), previousText };
  }

  getSchema = (): Schema =>
    this.dependencies.schemas.loadChangeSchema(this.getMetadata().schema, `${this.directory}/${METADATA_FILE}`);

  /** Lists the files that match `pattern`, a path or glob from the schema, relative to the project root. */
  listMatchingFiles(pattern: string): string[] {
    const isGlob = /[*?{[]/.test(pattern);
    if (!isGlob && this.dependencies.files.isFile(`${this.directory}/${pattern}`))
      return [`${this.directory}/${pattern}`];
    // File names are case-insensitive on macOS and Windows.
    return this.listFiles()
      .filter(isGlob ? createGlobMatcher([pattern]) : (file) => file.toLowerCase() === pattern.toLowerCase())
      .map((file) => `${this.directory}/${file}`);
  }

  listArtifactFiles(artifact: Artifact): string[] {
    return isSpecsArtifact(artifact)
      ? this.capabilities.map(this.getDeltaPath)
      : this.listMatchingFiles(artifact.generates);
  }

  isFilledIn(artifact: Artifact): boolean {
    const artifactFiles = this.listArtifactFiles(artifact);
    const template = artifactFiles.length > 0 ? this.dependencies.schemas.readTemplate(this.getSchema(), artifact) : '';
    // A delta that only removes a requirement may consist of headings alone.
    const hasContent = (text: string): boolean =>
      hasContentBeyondTemplate(text, template) ||
      (isSpecsArtifact(artifact) && /^#+ *removed/im.test(text) && text !== template);
    return (
      artifactFiles.length > 0 &&
      artifactFiles.every((file) => hasContent(this.dependencies.files.readText(file) ?? ''))
    );
  }

  /** Lists the artifacts that are required before applying the change and are not yet written. */
  listMissingArtifacts = (): Artifact[] =>
    listRequiredArtifacts(this.getSchema().workflow, this.getKind()).filter((artifact) => !this.isFilledIn(artifact));

  listOpenTasks = (): Task[] => this.listTasks().filter((task) => !task.done);

  getStage = (): ChangeStage => computeStage(this.listTasks(), () => this.getLock().seal !== undefined);
}
