// Finds the packages that each Go test binary contains.

import path from 'node:path';
import { findAncestorDirectory, isWithinDirectory, toPosixPath } from '../../platform/directory-reader.ts';
import type { RunnerJob } from '../linked/runner-job.ts';

/** The fields that name files which are compiled or embedded, and have no counters. */
const RESOURCE_FIELDS = ['EmbedFiles', 'SFiles', 'CFiles', 'CXXFiles', 'HFiles'] as const;
const SOURCE_FIELDS = ['GoFiles', 'CgoFiles'] as const;
/** Beyond this count, the directories of a module could exceed the length of a command line on Windows. */
const MAX_DIRECTORY_ARGUMENT_COUNT = 200;

/** An object in the output of `go list -json`. */
interface GoListRecord
  extends Partial<Record<(typeof RESOURCE_FIELDS | typeof SOURCE_FIELDS)[number] | 'Imports', string[]>> {
  /** For a package that is recompiled for a test binary, this has a suffix such as ` [shop.test]`. */
  ImportPath: string;
  Name?: string;
  Dir?: string;
  Standard?: boolean;
  Module?: { Path: string; Version?: string; Replace?: { Version?: string } };
}

/** A package whose source is in the repository. Paths are absolute. */
export interface LocalGoPackage {
  importPath: string;
  modulePath?: string;
  sourceFiles: string[];
  resourceFiles: string[];
}

export interface GoTestBinary {
  /** The name in a package clause that a test file in the directory may have. */
  packageName: string;
  localPackages: LocalGoPackage[];
  /** The import paths of all packages that the tests import, directly or not. */
  importPaths: ReadonlySet<string>;
}

const getImportPath = ({ ImportPath }: GoListRecord): string => ImportPath.replace(/ \[.*\]$/, '');

/** The output is a sequence of indented JSON objects. */
function parseGoListOutput(text: string): GoListRecord[] {
  try {
    return JSON.parse(`[${text.replace(/^\}\r?\n(?=\{)/gm, '},')}]`) as GoListRecord[];
  } catch {
    return [];
  }
}

function toLocalPackage({ context: { files, repository } }: RunnerJob, record: GoListRecord): LocalGoPackage[] {
  const { Dir, Standard, Module } = record;
  if (!Dir || Standard || (Module?.Replace ?? Module)?.Version) return [];
  const directory = files.getRealPath(Dir);
  if (!isWithinDirectory(files.getRealPath(repository?.root ?? '.'), directory)) return [];
  const listFiles = (fields: typeof RESOURCE_FIELDS | typeof SOURCE_FIELDS): string[] =>
    fields.flatMap((field) => record[field] ?? []).map((file) => path.resolve(directory, file));
  return [
    {
      importPath: getImportPath(record),
      modulePath: Module?.Path,
      sourceFiles: listFiles(SOURCE_FIELDS),
      resourceFiles: listFiles(RESOURCE_FIELDS),
    },
  ];
}

/** Returns the test binaries in `records`, by the real path of their directory. */
function indexTestBinaries(job: RunnerJob, records: readonly GoListRecord[]): [string, GoTestBinary][] {
  const recordsByPath = new Map(records.map((record) => [record.ImportPath, record]));
  const listImports = ({ Imports = [] }: GoListRecord): GoListRecord[] =>
    Imports.flatMap((importPath) => recordsByPath.get(importPath) ?? []);
  const localPackagesByRecord = new Map(records.map((record) => [record, toLocalPackage(job, record)]));
  return records
    .filter(({ Name, ImportPath }) => Name === 'main' && ImportPath.endsWith('.test'))
    .map((mainRecord) => {
      // The generated main package imports os/exec for fuzzing, through the standard library.
      const testRecords = listImports(mainRecord).filter(({ Standard }) => !Standard);
      const dependencies = new Set(testRecords);
      for (const record of dependencies) for (const imported of listImports(record)) dependencies.add(imported);
      // The package itself is recompiled with its test files, and otherwise only the external test package is.
      const testRecord = testRecords.find((record) => record.ImportPath !== getImportPath(record));
      return [
        job.context.files.getRealPath(mainRecord.Dir ?? ''),
        {
          packageName: testRecord?.Name ?? '',
          localPackages: [...dependencies].flatMap((record) => localPackagesByRecord.get(record) ?? []),
          importPaths: new Set([...dependencies].map(getImportPath)),
        },
      ];
    });
}

/**
 * Runs `listCommand`, which is `go list` with the build flags, once for each module of `directories`. Returns a function
 * that gives the test binary of one of them.
 */
export async function listTestBinaries(
  job: RunnerJob,
  listCommand: readonly string[],
  directories: readonly string[],
): Promise<(directory: string) => GoTestBinary | undefined> {
  const { files } = job.context;
  const fields = ['ImportPath', 'Name', 'Dir', 'Standard', 'Module', 'Imports', ...SOURCE_FIELDS, ...RESOURCE_FIELDS];
  const binaries = new Map<string, GoTestBinary>();
  const directoriesByModule = Map.groupBy(
    directories.map((directory) => files.toAbsolutePath(directory)),
    (directory) => findAncestorDirectory(directory, ['go.mod']) ?? directory,
  );
  for (const [moduleDirectory, packageDirectories] of directoriesByModule) {
    const patterns =
      packageDirectories.length > MAX_DIRECTORY_ARGUMENT_COUNT
        ? ['./...']
        : packageDirectories.map((directory) => `./${toPosixPath(path.relative(moduleDirectory, directory))}`);
    const { stdout } = await job.runCommand([...listCommand, '-deps', '-test', `-json=${fields}`, ...patterns], {
      directory: files.toRelativePath(moduleDirectory),
    });
    for (const [directory, binary] of indexTestBinaries(job, parseGoListOutput(stdout)))
      binaries.set(directory, binary);
  }
  return (directory) => binaries.get(files.getRealPath(directory));
}
