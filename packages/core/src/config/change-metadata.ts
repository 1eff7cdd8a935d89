import * as z from 'zod/mini';
import { once } from '../model/collections.ts';
import type { Diagnostic } from '../model/diagnostic.ts';
import { loadYamlLibrary } from '../model/libraries.cjs';
import { parseYamlFile, validateYaml } from '../parser/yaml.ts';
import { createTextSchema, omitEmptyKeys } from './schema-helpers.ts';

const DIAGNOSTIC_CODE = 'invalid-metadata';

const getSchema = once(() =>
  z.object({
    schema: z.optional(z.string()),
    created: z.optional(z.unknown()),
    // The reason for a quick change. It replaces the proposal.
    quick: z.optional(z.string()),
    skip_specs: z.optional(z.boolean()),
    retire_capabilities: z.optional(z.boolean()),
    target_files: z.optional(z.array(createTextSchema())),
    forbidden_paths: z.optional(z.array(createTextSchema())),
  }),
);

/** The keys of a change's `.openspec.yaml` that spec reads. */
export type ChangeMetadata = z.output<ReturnType<typeof getSchema>>;

export function parseMetadata(file: string, text: string, diagnostics: Diagnostic[]): ChangeMetadata {
  const yaml = parseYamlFile(file, text, DIAGNOSTIC_CODE);
  diagnostics.push(...yaml.diagnostics);
  return validateYaml(yaml, getSchema(), DIAGNOSTIC_CODE, diagnostics, { value: omitEmptyKeys(yaml.value) }) ?? {};
}

export const serializeMetadata = (metadata: ChangeMetadata & { created: string; goal?: string }): string =>
  loadYamlLibrary().stringify(metadata);
