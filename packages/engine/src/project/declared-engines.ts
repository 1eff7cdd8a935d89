// The runtimes and package managers that a package.json declares.

import { stripBom } from '@specsource/core/model/source';
import { isMapping } from '@specsource/core/parser/yaml';
import type { DirectoryReader } from '../platform/directory-reader.ts';
import { loadJsoncLibrary } from '../platform/libraries.cjs';

export interface Engine {
  name: string;
  /** A version or a semver range. */
  version?: string;
  /** Whether npm refuses to run when it is not satisfied. */
  isEnforced: boolean;
}

export interface DeclaredEngines {
  /** The top-level `packageManager` field. */
  pinnedManager?: Engine;
  /** The alternatives in `devEngines.packageManager`. */
  managers: Engine[];
  /** The alternatives in `devEngines.runtime`. */
  runtimes: Engine[];
}

function parseDevEngine(value: unknown): Engine[] {
  const alternatives = [value].flat().filter(isMapping);
  // npm applies the `onFail` of the last alternative.
  const isEnforced = !['warn', 'ignore'].includes(String(alternatives.at(-1)?.onFail));
  return alternatives.map(({ name, version }) => ({
    name: String(name),
    version: typeof version === 'string' ? version : undefined,
    isEnforced,
  }));
}

/** Reads the package.json in `directory`. A missing or invalid one declares nothing. */
export function readDeclaredEngines(files: DirectoryReader, directory: string): DeclaredEngines {
  const text = stripBom(files.tryReadText(`${directory || '.'}/package.json`) ?? '');
  const manifest: unknown = text && loadJsoncLibrary().parse(text);
  const { packageManager, devEngines } = isMapping(manifest) ? manifest : {};
  const [, name, version] = /^(\w+)@([^+]*)/.exec(String(packageManager)) ?? [];
  const engines = isMapping(devEngines) ? devEngines : {};
  return {
    pinnedManager: name === undefined ? undefined : { name, version, isEnforced: false },
    managers: parseDevEngine(engines.packageManager),
    runtimes: parseDevEngine(engines.runtime),
  };
}
