import * as z from 'zod/mini';
import { once } from '../model/collections.ts';
import { createError, createWarning, type Diagnostic } from '../model/diagnostic.ts';
import { isWithinEditDistance } from '../model/names.ts';
import { isMapping, parseYamlFile, validateYaml, type YamlFile } from '../parser/yaml.ts';
import { omitEmptyKeys } from './schema-helpers.ts';
import { SETTING_DEFAULTS, SETTING_SCHEMAS, type Setting, type SettingName } from './setting-schemas.ts';

const DIAGNOSTIC_CODE = 'invalid-config';

/** The text that the config adds to agents' instructions. An invalid entry is skipped, and the others are kept. */
export interface Guidance {
  context?: string;
  rules: Map<string, string[]>;
  operations: Map<string, string[]>;
  diagnostics: Diagnostic[];
}

export interface Config {
  yaml: YamlFile;
  /** Returns `undefined`, and appends to `diagnostics`, if the setting `name` or the whole file is invalid. */
  getSetting<Name extends SettingName>(name: Name, diagnostics: Diagnostic[]): Setting<Name> | undefined;
  getGuidance(): Guidance;
  hasKey(key: string): boolean;
  /** Warns about likely typos of known keys. Other unknown keys are allowed, since other tools may use them. */
  checkUnknownKeys(): Diagnostic[];
}

function parseGuidance(yaml: YamlFile, entries: Record<string, unknown>): Guidance {
  const diagnostics: Diagnostic[] = [];
  const validateValue = <Schema extends z.ZodMiniType>(
    schema: Schema,
    value: unknown,
    ...path: PropertyKey[]
  ): z.output<Schema> | undefined =>
    value == null ? undefined : validateYaml(yaml, schema, DIAGNOSTIC_CODE, diagnostics, { path, value });
  const parseMapping = (value: unknown, ...path: string[]): Record<string, unknown> =>
    validateValue(z.record(z.string(), z.unknown()), value, ...path) ?? {};
  const parseStringList = (value: unknown, ...path: string[]): string[] =>
    (validateValue(z.array(z.unknown()), value, ...path) ?? []).flatMap(
      (item, index) => validateValue(z.string(), item, ...path, index) ?? [],
    );
  return {
    context: validateValue(z.string(), entries.context, 'context'),
    rules: new Map(
      Object.entries(parseMapping(entries.rules, 'rules')).map(([id, list]) => [
        id,
        parseStringList(list, 'rules', id),
      ]),
    ),
    operations: new Map(
      Object.entries(parseMapping(entries.operations, 'operations')).map(([id, value]) => [
        id,
        parseStringList(parseMapping(value, 'operations', id).guidance, 'operations', id, 'guidance'),
      ]),
    ),
    diagnostics,
  };
}

export function parseConfig(file: string, content: string): Config {
  const yaml = parseYamlFile(file, content, DIAGNOSTIC_CODE);
  if (!isMapping(yaml.value))
    yaml.diagnostics.push(
      createError(
        DIAGNOSTIC_CODE,
        'The config must be a mapping, with lines such as "schema: behavior-driven".',
        yaml.getLocation([]),
      ),
    );
  const entries = isMapping(yaml.value) ? yaml.value : {};
  return {
    yaml,
    hasKey: (key) => entries[key] != null,
    checkUnknownKeys() {
      const knownKeys = [
        ...Object.keys(SETTING_SCHEMAS),
        'context',
        'rules',
        'operations',
        'store',
        'store_path',
        'references',
      ];
      return Object.keys(entries).flatMap((key) => {
        const intendedKey = knownKeys.includes(key)
          ? undefined
          : knownKeys.find((name) => isWithinEditDistance(key, name, name.length > 6 ? 2 : 1));
        return intendedKey
          ? createWarning(
              'unknown-key',
              `"${key}" is not a known key, and is ignored.`,
              yaml.getLocation([key]),
              `Did you mean "${intendedKey}"?`,
            )
          : [];
      });
    },
    getGuidance: once(() => parseGuidance(yaml, entries)),
    getSetting<Name extends SettingName>(name: Name, diagnostics: Diagnostic[]) {
      diagnostics.push(...yaml.diagnostics);
      if (yaml.diagnostics.length > 0) return undefined;
      if (entries[name] == null) return SETTING_DEFAULTS[name] as Setting<Name>;
      return validateYaml(yaml, SETTING_SCHEMAS[name](), DIAGNOSTIC_CODE, diagnostics, {
        path: [name],
        value: omitEmptyKeys(entries[name]),
      }) as Setting<Name> | undefined;
    },
  };
}
