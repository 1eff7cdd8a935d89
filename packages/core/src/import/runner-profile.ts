// Converts the settings of a Cucumber or behave project to the equivalent specsource settings.
import type { Location } from '../model/diagnostic.ts';
import { stripBom } from '../model/source.ts';
import { parseToml } from '../parser/toml.ts';
import { getNestedValue, isMapping } from '../parser/yaml.ts';

export interface RunnerProfile {
  location: Location;
  tags?: string;
  world: Record<string, unknown>;
  steps: string[];
  preload: string[];
  loaders: string[];
  /** The paths in which the runner searches for features. */
  paths: string[];
  /** The settings that exclude scenarios by a criterion other than tags or file. */
  filters: string[];
  /** The settings that have no specsource equivalent. */
  unsupportedSettings: string[];
}

const createEmptyProfile = (location: Location): RunnerProfile => ({
  location,
  world: {},
  steps: [],
  preload: [],
  loaders: [],
  paths: [],
  filters: [],
  unsupportedSettings: [],
});

/** Splits `commandLine` into arguments and removes their quotes. */
export const splitCommandLine = (commandLine: string): string[] =>
  (commandLine.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? []).map((arg) => arg.replace(/"([^"]*)"|'([^']*)'/g, '$1$2'));

const LONG_OPTION_BY_SHORT_FLAG: Record<string, string> = {
  t: 'tags',
  r: 'require',
  i: 'import',
  l: 'loader',
  f: 'format',
  p: 'profile',
  c: 'config',
  n: 'name',
};
const OPTION_WITH_VALUE =
  /^(tags|require|import|loader|format|profile|config|name|requireModule|worldParameters|formatOptions|language|order|parallel|retry|retryTagFilter|shard|plugin|pluginOptions)$/;

/** Parses `args` into Cucumber options, keyed as in its config file. Every value is an array. */
export function parseCucumberArguments(args: readonly string[]): Record<string, unknown[]> {
  const options: Record<string, unknown[]> = {};
  const argIterator = args.values();
  for (const arg of argIterator) {
    const [, flag, inlineValue] = /^--?([\w-]+)(?:=(.*))?$/s.exec(arg) ?? [];
    const key =
      flag === undefined
        ? 'paths'
        : (LONG_OPTION_BY_SHORT_FLAG[flag] ?? flag.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase()));
    const value =
      flag === undefined ? arg : (inlineValue ?? (OPTION_WITH_VALUE.test(key) ? argIterator.next().value : true));
    options[key] = [...(options[key] ?? []), value];
  }
  return options;
}

const joinTagExpressions = (expressions: readonly string[]): string | undefined =>
  expressions.length > 1 ? expressions.map((expression) => `(${expression})`).join(' and ') : expressions[0];

function parseWorldParameters(value: unknown): Record<string, unknown> {
  try {
    const parsed: unknown = typeof value === 'string' ? JSON.parse(value) : value;
    return isMapping(parsed) ? parsed : {};
  } catch {
    return {};
  }
}

/**
 * Merges profiles and command lines as cucumber-js does. Each element of `sources` is a mapping, a command line, or an
 * array of command lines.
 */
export function mergeCucumberProfiles(sources: readonly unknown[], location: Location): RunnerProfile {
  const optionSets = sources.map((source) =>
    isMapping(source) ? source : parseCucumberArguments(splitCommandLine([source ?? []].flat().join(' '))),
  );
  const listValues = (key: string): unknown[] => optionSets.flatMap((options) => options[key] ?? []);
  const listUniqueStrings = (key: string): string[] => [
    ...new Set(
      listValues(key)
        .map((value) => String(value).replace(/^\.\//, key === 'requireModule' || key === 'loader' ? './' : ''))
        .filter(Boolean),
    ),
  ];
  const supportedKeys = [
    'tags',
    'worldParameters',
    'require',
    'import',
    'requireModule',
    'loader',
    'paths',
    'name',
    'profile',
    'config',
  ];
  return {
    location,
    tags: joinTagExpressions(listUniqueStrings('tags')),
    world: Object.assign({}, ...listValues('worldParameters').map(parseWorldParameters)),
    steps: [...listUniqueStrings('require'), ...listUniqueStrings('import')],
    preload: listUniqueStrings('requireModule'),
    loaders: listUniqueStrings('loader'),
    paths: listUniqueStrings('paths'),
    filters: [
      ...listUniqueStrings('name').map((name) => `name: ${name}`),
      ...listUniqueStrings('paths').filter((path) => /:\d+$/.test(path)),
    ],
    unsupportedSettings: [...new Set(optionSets.flatMap(Object.keys))].filter((key) => !supportedKeys.includes(key)),
  };
}

/** Converts behave's legacy tag syntax, such as `-slow @a,@b`, to a tag expression. */
function convertBehaveTags(text: string): string | undefined {
  const normalizeTag = (token: string): string =>
    token.replace(/^([-~]?)@?/, (_, negation: string) => (negation ? 'not @' : '@'));
  if (/\b(and|or|not)\s|\(/.test(text))
    return text.replace(/[^\s()]+/g, (token) => (/^(and|or|not)$/.test(token) ? token : normalizeTag(token)));
  const orGroups = text
    .replace(/\s*,\s*/g, ',')
    .split(/\s+/)
    .filter(Boolean);
  return joinTagExpressions(orGroups.map((orGroup) => orGroup.split(',').map(normalizeTag).join(' or ')));
}

/** Parses an INI file into its sections. Lines indented further than a key continue its value. */
function parseIni(text: string): Record<string, Record<string, string>> {
  const sections: Record<string, Record<string, string>> = {};
  let [section, key, keyIndent]: [Record<string, string>, string | undefined, number] = [{}, undefined, 0];
  for (const line of stripBom(text)
    .split(/\r?\n/)
    .filter((rawLine) => /^\s*[^\s#;]/.test(rawLine))) {
    const [, sectionName, name, value = ''] = /^\s*(?:\[(.*)\]|([^=:]+?)\s*[=:]\s*(.*?)\s*$)/.exec(line) ?? [];
    if (key !== undefined && line.search(/\S/) > keyIndent) section[key] += `\n${line.trim()}`;
    else if (sectionName !== undefined) {
      [section, key] = [{}, undefined];
      sections[sectionName] = section;
    } else if (name !== undefined) [key, keyIndent, section[name]] = [name, line.search(/\S/), value];
  }
  return sections;
}

/** Parses behave's settings from `configFiles`. If two files define a setting, the earlier one takes precedence. */
export function readBehaveProfile(configFiles: readonly [file: string, text: string][]): RunnerProfile | undefined {
  const configs = configFiles.flatMap(([file, text]) => {
    const ini = file.endsWith('.toml') ? undefined : parseIni(text);
    const settings = ini
      ? { ...ini.behave, userdata: ini['behave.userdata'] }
      : getNestedValue(parseToml(text), ['tool', 'behave']);
    return isMapping(settings) && Object.values(settings).some(Boolean) ? { file, text, own: settings } : [];
  });
  const [firstConfig] = configs;
  if (!firstConfig) return undefined;
  const findConfigWithKey = (key: string): (typeof configs)[number] | undefined =>
    configs.find(({ own: settings }) => settings[key] !== undefined);
  const listValues = (key: string): string[] =>
    [findConfigWithKey(key)?.own[key] ?? []]
      .flat()
      .flatMap((value) => String(value).split('\n'))
      .filter(Boolean);
  const tagsKey = findConfigWithKey('tags') ? 'tags' : 'default_tags';
  const { file, text } = findConfigWithKey(tagsKey) ?? firstConfig;
  return {
    ...createEmptyProfile({
      file,
      line: text.split('\n').findIndex((line) => line.trim().startsWith(tagsKey)) + 1 || 1,
    }),
    tags: joinTagExpressions(listValues(tagsKey).flatMap((value) => convertBehaveTags(value) ?? [])),
    world: Object.assign({}, ...configs.map(({ own: settings }) => settings.userdata).reverse()),
    paths: listValues('paths'),
    filters: ['name', 'exclude_re', 'include_re'].flatMap((name) =>
      listValues(name).map((value) => `${name}: ${value}`),
    ),
  };
}
