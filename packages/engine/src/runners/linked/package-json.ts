// Reads the JSON files in a runner's directory.

import path from 'node:path';
import { stripBom } from '@specsource/core/model/source';
import type { RunnerTarget } from './runner-job.ts';

/** Parses `file`, relative to the runner's directory. Returns an empty object if it is invalid, which the runner reports. */
export function readJsonObject({ context, directory }: RunnerTarget, file: string): Record<string, unknown> {
  try {
    return { ...JSON.parse(stripBom(context.files.tryReadText(path.posix.join(directory, file)) ?? '{}')) };
  } catch {
    return {};
  }
}

export const listPackageEntries = (target: RunnerTarget, field: 'scripts' | 'imports'): [string, unknown][] =>
  Object.entries(readJsonObject(target, 'package.json')[field] ?? {});
