// Parts of OpenSpec's JSON that several commands share.

import type { Diagnostic } from '@specsource/core/model/diagnostic';
import { CHANGES_DIRECTORY } from '@specsource/core/model/project-paths';
import { DirectoryReader } from '@specsource/engine/platform/directory-reader';
import type { Project } from '@specsource/engine/project/project';
import type { JsonFields } from './json.ts';

type ProjectRoots = Pick<Project, 'root' | 'store'>;

export const toDisplayPath = ({ root }: ProjectRoots, file: string): string =>
  new DirectoryReader(root).toDisplayPath(file);

/** Resolves `file` against the directory that contains the specs: the store's root, or else the project's. */
export const toSpecRootDisplayPath = ({ root, store }: ProjectRoots, file: string): string =>
  toDisplayPath({ root: store?.root ?? root }, file);

export const serializeRoot = (project: ProjectRoots): JsonFields => ({
  path: toSpecRootDisplayPath(project, '.'),
  source: project.store?.source ?? 'nearest',
  store_id: project.store?.id,
});

export const serializePlanningHome = (project: Project, defaultSchema: string): JsonFields => ({
  kind: 'repo',
  root: toSpecRootDisplayPath(project, '.'),
  changesDir: toSpecRootDisplayPath(project, CHANGES_DIRECTORY),
  defaultSchema,
});

export const serializeArtifactPaths = (
  project: Project,
  changeDirectory: string,
  generates: string,
  existingFiles: readonly string[],
): JsonFields => ({
  outputPath: generates,
  resolvedOutputPath: toDisplayPath(project, `${changeDirectory}/${generates}`),
  existingOutputPaths: existingFiles.map((file) => toDisplayPath(project, file)),
});

const STATUS_TARGETS: [code: RegExp, target: string][] = [
  [/^reference/, 'references'],
  [/^context/, 'context.output'],
  [/pointer/, 'store.pointer'],
  [/^no-(project|root)|^openspec-|unhealthy/, 'openspec.root'],
  [/registry/, 'store.registry'],
  [/metadata|identity/, 'store.metadata'],
  [/^store-(git|checkout)/, 'store.git'],
  [/^store-(root|path|setup)/, 'store.root'],
  [/store/, 'store.id'],
];

/** Serializes `diagnostics` as OpenSpec's `status` entries. Root and store diagnostics use OpenSpec's codes. */
export const serializeOpenSpecStatus = (diagnostics: readonly Diagnostic[]): JsonFields[] =>
  diagnostics.map(({ severity, code, message, hint }) => {
    const target =
      code === 'invalid-metadata' ? undefined : STATUS_TARGETS.find(([pattern]) => pattern.test(code))?.[1];
    const openSpecCode = code === 'no-project' ? 'no_openspec_root' : code.replaceAll('-', '_');
    return { severity, code: target ? openSpecCode : code, message, target, fix: hint };
  });
