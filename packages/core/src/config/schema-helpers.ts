// Helpers shared by the schemas of the YAML files under `openspec/`.

import * as z from 'zod/mini';
import { isMapping } from '../parser/yaml.ts';

export const createTextSchema = (): z.ZodMiniString<string> => z.string().check(z.minLength(1));

export const isInsideProject = (path: string): boolean =>
  !/^([\\/~]|[a-z]:)/i.test(path) && !path.split(/[\\/]/).includes('..');

/** Removes keys with no value, such as a key whose entries are all commented out, so that defaults apply. */
export function omitEmptyKeys(value: unknown): unknown {
  if (!isMapping(value)) return value ?? undefined;
  return Object.fromEntries(
    Object.entries(value).flatMap(([key, entry]) =>
      entry === null ? [] : [[key, key === 'world' ? entry : omitEmptyKeys(entry)]],
    ),
  );
}
