// Selects the versions of Node, Bun, Python and Go that the workflow sets up, from the project's own declarations.

import { stripBom } from '@specsource/core/model/source';
import { parseToml } from '@specsource/core/parser/toml';
import type { DirectoryReader } from '../platform/directory-reader.ts';
import { loadSemverLibrary } from '../platform/libraries.cjs';
import { readDeclaredEngines } from '../project/declared-engines.ts';

/**
 * A file is used wherever the setup action reads it correctly, so that the workflow follows later edits. Its path is
 * relative to the project root.
 */
export type VersionSource = { file: string } | { version: string | number };

/** The oldest major version of Node that runs spec. */
export const MIN_NODE_VERSION = 26;

/** Lists the existing files named `names`, in the order of `directories`. Each directory is empty or ends with "/". */
const readFiles = (
  files: DirectoryReader,
  directories: readonly string[],
  ...names: string[]
): { file: string; name: string; text: string }[] =>
  directories.flatMap((directory) =>
    names.flatMap((name) => {
      const text = files.tryReadText(directory + name);
      return text === undefined ? [] : { file: directory + name, name, text: stripBom(text) };
    }),
  );

export interface NodeVersions {
  /** The version that installs the packages. */
  version: string | number;
  /** Set if `version` cannot run spec. */
  isTooOld?: boolean;
}

/** Selects a version that satisfies `devEngines.runtime` and, if possible, is at least `MIN_NODE_VERSION`. */
export function selectNodeVersions(files: DirectoryReader, directories: readonly string[]): NodeVersions {
  const [declaredMajor = 0] = readFiles(files, directories, '.nvmrc', '.node-version', 'package.json').flatMap(
    ({ name, text }) => {
      const major = (name === 'package.json' ? /"node"\s*:\s*"[^"\d]*(\d+)/ : /(\d+)/).exec(text)?.[1];
      return major === undefined ? [] : Number(major);
    },
  );
  const major = Math.max(declaredMajor, MIN_NODE_VERSION);
  const runtimes = directories
    .map((directory) => readDeclaredEngines(files, directory).runtimes.filter(({ name }) => name === 'node'))
    .find((alternatives) => alternatives.length > 0);
  if (!runtimes) return { version: major };
  const { intersects, subset, validRange } = loadSemverLibrary();
  const ranges = runtimes.flatMap(({ version = '*' }) => version.split('||').map((range) => range.trim()));
  if (ranges.some((range) => validRange(range) === null || subset(`>=${major}.0.0 <${major + 1}.0.0-0`, range)))
    return { version: major };
  const supportedRange = ranges.find((range) => intersects(range, `>=${MIN_NODE_VERSION}`));
  if (supportedRange === undefined)
    return runtimes[0]?.isEnforced ? { version: ranges.join(' || '), isTooOld: true } : { version: major };
  const lowerBound = `>=${MIN_NODE_VERSION}.0.0`;
  return {
    version: subset(supportedRange, lowerBound) ? supportedRange : `${validRange(supportedRange)} ${lowerBound}`,
  };
}

export function selectBunVersion(files: DirectoryReader, directories: readonly string[]): VersionSource {
  for (const directory of directories) {
    const { pinnedManager, managers, runtimes } = readDeclaredEngines(files, directory);
    if (pinnedManager?.name === 'bun') return { file: `${directory}package.json` };
    if (files.isFile(`${directory}.bun-version`)) return { file: `${directory}.bun-version` };
    const version = [...managers, ...runtimes].find((engine) => engine.name === 'bun' && engine.version)?.version;
    if (version && loadSemverLibrary().validRange(version)) return { version };
  }
  return { version: 'latest' };
}

/** A version as pyenv, asdf or uv writes it. A virtual environment's name, or "system", does not match. */
const PYTHON_PIN_PATTERN =
  /^(?:(?:c?python[-@]?)?(\d+(?:\.\d+){0,2}(?:(?:a|b|rc)\d+)?t?(?:-dev)?)|(pypy)[-@]?(\d+\.\d+))(?:$|[-/+])/;

/** Reads a .python-version or .tool-versions. Of several versions the first is the default, but setup-python's is the last. */
function parsePythonPin(file: string, declaration: string): VersionSource | undefined {
  const [firstEntry = ''] = declaration.replace(/#.*/g, '').trim().split(/\s+/);
  const [, cpythonVersion, pypy, pypyVersion] = PYTHON_PIN_PATTERN.exec(firstEntry) ?? [];
  const version = cpythonVersion ?? (pypy && `pypy${pypyVersion}`);
  if (!version) return undefined;
  return declaration.trim() === version ? { file } : { version };
}

/** Converts a PEP 440 or Poetry constraint to a semver range. `!=` has no equivalent, and is dropped. */
function toSemverRange(constraint: string): string {
  return constraint
    .replace(/(?<=[=<>~^])\s+/g, '')
    .replace(/!=[\w.*]+/g, '')
    .replace(/~=(\d+\.\d+)(?![.\d])/g, '^$1')
    .replaceAll('~=', '~')
    .replace(/(==|<=)(\d+\.\d+)(?![.\d])/g, '$1$2.0')
    .replace(/===?/g, '')
    .replace(/\|+/g, '||')
    .replace(/[\s,]+/g, ' ')
    .trim();
}

interface PyProject {
  project?: { 'requires-python'?: unknown };
  tool?: { poetry?: { dependencies?: { python?: unknown } } };
}

function parsePythonConstraint(file: string, text: string): VersionSource | undefined {
  const { project, tool }: PyProject = (file.endsWith('.toml') && parseToml(text)) || {};
  const [standardConstraint, poetryConstraint] = [project?.['requires-python'], tool?.poetry?.dependencies?.python];
  // Poetry's constraint narrows the standard one, if a project has both.
  const constraint = file.endsWith('.toml')
    ? (poetryConstraint ?? standardConstraint)
    : /\bpython_requires\s*=\s*["']?([^"'\r\n#]+)/.exec(text)?.[1];
  const version = typeof constraint === 'string' && toSemverRange(constraint);
  if (!version || !loadSemverLibrary().validRange(version)) return undefined;
  // setup-python reads only one of the two keys, and converts only the commas.
  const constraintOfAction = project ? standardConstraint : poetryConstraint;
  return String(constraintOfAction).replace(/[\s,]+/g, ' ') === version ? { file } : { version };
}

/** A pinned version takes precedence over a range. Without either, selects the latest release. */
export function selectPythonVersion(files: DirectoryReader, directories: readonly string[]): VersionSource {
  const [source = { version: '3.x' }] = [
    ...readFiles(files, directories, '.python-version', '.tool-versions').flatMap(
      ({ file, name, text }) =>
        parsePythonPin(file, name === '.python-version' ? text : (/^[ \t]*python[ \t]+(.*)/m.exec(text)?.[1] ?? '')) ??
        [],
    ),
    ...readFiles(files, directories, 'pyproject.toml', 'setup.cfg', 'setup.py').flatMap(
      ({ file, text }) => parsePythonConstraint(file, text) ?? [],
    ),
  ];
  return source;
}

/** Selects the module or workspace that needs the newest Go, because setup-go stops Go from downloading another. */
export function selectGoVersion(files: DirectoryReader, directories: readonly string[]): VersionSource {
  const [newestModule] = readFiles(files, directories, 'go.work', 'go.mod')
    .flatMap(({ file, text }) => {
      const version = (/^toolchain go(\d[\d.]*)/m.exec(text) ?? /^go (\d[\d.]*)/m.exec(text))?.[1];
      return version ? { file, version } : [];
    })
    .toSorted((a, b) => b.version.localeCompare(a.version, 'en', { numeric: true }));
  return newestModule ? { file: newestModule.file } : { version: 'stable' };
}
