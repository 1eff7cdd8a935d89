// OpenSpec's file formats for stores. OpenSpec and spec read and write the same files.

import * as z from 'zod/mini';
import { once } from '../model/collections.ts';
import type { Diagnostic, Location } from '../model/diagnostic.ts';
import { loadYamlLibrary } from '../model/libraries.cjs';
import { isMapping, parseYamlFile, validateYamlFile } from '../parser/yaml.ts';
import type { Config } from './config.ts';
import { createTextSchema } from './schema-helpers.ts';

const getIdentitySchema = once(() =>
  z.object({ version: z.literal(1), id: createTextSchema(), remote: z.optional(createTextSchema()) }),
);

const getRegistrySchema = once(() =>
  z.object({
    version: z.literal(1),
    stores: z.record(
      z.string(),
      z.object({
        backend: z.looseObject({
          type: z.literal('git'),
          local_path: createTextSchema(),
          remote: z.optional(createTextSchema()),
        }),
      }),
    ),
  }),
);

export type StoreIdentity = z.output<ReturnType<typeof getIdentitySchema>>;
/** The stores on this machine, by id. */
export type StoreRegistry = z.output<ReturnType<typeof getRegistrySchema>>['stores'];

function parseWithSchema<Schema extends z.ZodMiniType>(
  schema: Schema,
  code: string,
  file: string,
  content: string,
  diagnostics: Diagnostic[],
): z.output<Schema> | undefined {
  return validateYamlFile(parseYamlFile(file, content, code), schema, code, diagnostics);
}

export const parseStoreIdentity = (
  file: string,
  content: string,
  diagnostics: Diagnostic[],
): StoreIdentity | undefined =>
  parseWithSchema(getIdentitySchema(), 'invalid-store-metadata', file, content, diagnostics);

export const parseStoreRegistry = (
  file: string,
  content: string,
  diagnostics: Diagnostic[],
): StoreRegistry | undefined =>
  parseWithSchema(getRegistrySchema(), 'invalid-store-registry', file, content, diagnostics)?.stores;

export const serializeStoreIdentity = (id: string, remote?: string): string =>
  loadYamlLibrary().stringify({ version: 1, id, remote });

export const serializeStoreRegistry = (stores: StoreRegistry): string =>
  loadYamlLibrary().stringify({ version: 1, stores });

/** An entry of the config's `references`. */
export interface StoreReference extends Location {
  id: string;
  remote?: string;
}

export function listStoreReferences({ yaml }: Config): StoreReference[] {
  const entries = isMapping(yaml.value) && Array.isArray(yaml.value.references) ? yaml.value.references : [];
  const references = entries.flatMap((entry: unknown, index): StoreReference[] => {
    const { id, remote } = isMapping(entry) ? entry : { id: entry, remote: undefined };
    const location = yaml.getLocation(['references', index]);
    return typeof id === 'string' ? [{ id, remote: typeof remote === 'string' ? remote : undefined, ...location }] : [];
  });
  return [...Map.groupBy(references, ({ id }) => id).values()].map(
    (group) => group.find(({ remote }) => remote) ?? (group[0] as StoreReference),
  );
}
