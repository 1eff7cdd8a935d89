import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { getCacheDirectory, writeCacheFile } from './cache-files.ts';
import { DISK_FILE_SYSTEM } from './file-system.ts';

/** Build metadata injected by `scripts/build.mjs`. Undefined when the source runs unbundled. */
declare const BUILD: { id: string; version: string; schemas: string } | undefined;
/**
 * Injected by `scripts/executable.mjs`: the package's files as JSON keyed by path, their sizes in bytes, and the
 * download URL of this release.
 */
declare const STANDALONE: { files: string; sizes: Record<string, number>; url: string } | undefined;

/** The location and version of the installed package. */
export interface Installation {
  /** The package root, which contains `templates`. */
  directory: string;
  version: string;
  /** Identifies the bundle and the Node version. The result cache is disabled without it. */
  buildId?: string;
  /** Each built-in `schema.yaml`, keyed by directory name, as JSON, which parses faster than YAML. */
  parsedSchemas?: string;
  /** Set for the standalone executable, which does not include Node. `url` is empty for an unreleased build. */
  standalone?: { url: string };
  /** The scripts that run steps and adapters in child processes. */
  workers: { directory: string; extension: string };
}

function extractFiles(directory: string, filesJson: string): string {
  for (const [file, text] of Object.entries(JSON.parse(filesJson) as Record<string, string>))
    writeCacheFile(path.join(directory, file), text);
  return directory;
}

/** Extracts the embedded files into the cache, once per `buildId`, because other programs must read some of them. */
function ensureFilesExtracted(buildId: string, { files, sizes }: NonNullable<typeof STANDALONE>): string {
  // A cache cleaner may have deleted or truncated any of the files.
  const isComplete = (directory: string): boolean =>
    Object.entries(sizes).every(([file, size]) => DISK_FILE_SYSTEM.stat(`${directory}/${file}`)?.size === size);
  const cacheDirectory = getCacheDirectory(process.env);
  const packageDirectory = cacheDirectory && path.join(cacheDirectory, 'packages', buildId);
  if (packageDirectory && (isComplete(packageDirectory) || isComplete(extractFiles(packageDirectory, files))))
    return packageDirectory;
  const directory = fs.mkdtempSync(path.join(process.getBuiltinModule('node:os').tmpdir(), 'spec-'));
  process.on('exit', () => fs.rmSync(directory, { recursive: true, force: true }));
  return extractFiles(directory, files);
}

export function findInstallation(): Installation {
  if (typeof BUILD !== 'undefined' && typeof STANDALONE !== 'undefined') {
    const directory = ensureFilesExtracted(BUILD.id, STANDALONE);
    return {
      directory,
      version: BUILD.version,
      buildId: `${BUILD.id} standalone`,
      parsedSchemas: BUILD.schemas,
      standalone: { url: STANDALONE.url },
      workers: { directory: path.join(directory, 'workers'), extension: '.cjs' },
    };
  }
  if (typeof BUILD !== 'undefined')
    return {
      directory: path.dirname(__dirname),
      version: BUILD.version,
      buildId: `${BUILD.id} ${process.version}`,
      parsedSchemas: BUILD.schemas,
      workers: { directory: path.join(__dirname, 'workers'), extension: '.cjs' },
    };
  const sourceDirectory = path.dirname(fileURLToPath(import.meta.url));
  const directory = path.resolve(sourceDirectory, '../../../..');
  return {
    directory,
    version: JSON.parse(fs.readFileSync(path.join(directory, 'package.json'), 'utf8')).version,
    workers: { directory: path.join(sourceDirectory, '../runners/workers'), extension: '.ts' },
  };
}
