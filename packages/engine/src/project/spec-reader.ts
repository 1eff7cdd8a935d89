import type { Diagnostic } from '@specsource/core/model/diagnostic';
import { createGlobMatcher } from '@specsource/core/model/globs';
import {
  getLinksPath,
  getMainSpecPath,
  isSafeRelativePath,
  parseSpecPath,
  SPECS_DIRECTORY,
} from '@specsource/core/model/project-paths';
import { createSource } from '@specsource/core/model/source';
import type { Spec } from '@specsource/core/model/spec-model';
import { createEmptySpec, parseSpec, type SpecIdentity } from '@specsource/core/parser/parse-spec';
import { type LinksFile, parseLinksFile } from '@specsource/core/testing/links/links-file';
import { readOrDefault, toDiagnostics } from '../platform/operation-error.ts';
import type { ProjectFiles } from './project-files.ts';
import type { Settings } from './project-settings.ts';

/** The last spec parsed from each file, keyed by absolute path. It is reused while the file's text is unchanged. */
export type SpecCache = Map<string, { identity: string; spec: Spec }>;

/** Reads spec files, with the parse options that the config sets for each capability. */
export class SpecReader {
  private readonly files: ProjectFiles;
  private readonly settings: Settings;
  private readonly provesCapability: (capability: string) => boolean;
  private readonly specCache: SpecCache | undefined;
  private readonly getBulletsMatcher: () => (capability: string) => boolean;
  /** Reads the delta in `file`. Memoized. */
  readonly readDelta: (file: string) => Spec;
  readonly readLinks: (specFile: string) => LinksFile;

  constructor(
    files: ProjectFiles,
    settings: Settings,
    provesCapability: (capability: string) => boolean,
    specCache?: SpecCache,
  ) {
    this.files = files;
    this.settings = settings;
    this.provesCapability = provesCapability;
    this.specCache = specCache;
    this.getBulletsMatcher = files.tracer.once(() => createGlobMatcher(settings.get('acceptance').bullets));
    this.readLinks = files.tracer.memoize((specFile: string) => {
      const [file, diagnostics] = [getLinksPath(specFile), [] as Diagnostic[]];
      const linksFile = readOrDefault(
        () => parseLinksFile(file, files.exists(file) ? files.readText(file) : undefined),
        undefined,
        diagnostics,
      );
      return linksFile ?? { links: [], diagnostics };
    });
    this.readDelta = files.tracer.memoize((file: string) =>
      this.readSpec(file, parseSpecPath(file)?.capability ?? '', 'delta'),
    );
  }

  getIdentity(capability: string, kind: Spec['kind']): SpecIdentity {
    const { settings } = this;
    // A repository's own tags cannot make optional a scenario that another repository must prove.
    const tagSettings =
      settings.specSettings === settings || this.provesCapability(capability) ? settings : settings.specSettings;
    const { tags: runTagExpression, optional: optionalTagExpression } = tagSettings.get('acceptance');
    return {
      capability,
      kind,
      runsBullets: this.getBulletsMatcher()(capability),
      runTagExpression,
      optionalTagExpression,
    };
  }

  /** For an unreadable `file`, returns an empty spec whose diagnostics give the cause. */
  readSpec(file: string, capability: string, kind: Spec['kind']): Spec {
    const identity = this.getIdentity(capability, kind);
    try {
      const text = this.files.readText(file) ?? '';
      const cached = this.specCache?.get(this.files.toAbsolutePath(file));
      if (cached?.spec.source.text === text && cached.identity === JSON.stringify(identity)) return cached.spec;
      const spec = parseSpec(createSource(file, text), identity);
      this.specCache?.set(this.files.toAbsolutePath(file), { identity: JSON.stringify(identity), spec });
      return spec;
    } catch (error) {
      return { ...createEmptySpec(createSource(file, ''), identity), diagnostics: toDiagnostics(error) };
    }
  }
}

/** The specs under `openspec/specs`. */
export interface MainSpecs {
  /** Lists every file, relative to that directory. */
  listFiles(): string[];
  listCapabilities(): string[];
  has(capability: string): boolean;
  getSpec(capability: string): Spec | undefined;
  listSpecs(): Spec[];
}

export function createMainSpecs(files: ProjectFiles, specReader: SpecReader): MainSpecs {
  const listFiles = (): string[] => files.listFilesRecursively(SPECS_DIRECTORY);
  const listCapabilities = files.tracer.once(() =>
    listFiles()
      .flatMap((file) => parseSpecPath(`${SPECS_DIRECTORY}/${file}`)?.capability ?? [])
      .sort(),
  );
  const has = (capability: string): boolean =>
    isSafeRelativePath(capability) && files.exists(getMainSpecPath(capability));
  const getSpec = files.tracer.memoize((capability: string) =>
    has(capability) ? specReader.readSpec(getMainSpecPath(capability), capability, 'truth') : undefined,
  );
  return {
    listFiles,
    listCapabilities,
    has,
    getSpec,
    listSpecs: () => listCapabilities().flatMap((capability) => getSpec(capability) ?? []),
  };
}
