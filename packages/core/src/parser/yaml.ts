import type { Document } from 'yaml';
import type * as z from 'zod/mini';
import { createError, type Diagnostic, type Location } from '../model/diagnostic.ts';
import { loadYamlLibrary } from '../model/libraries.cjs';
import { formatSuggestion } from '../model/names.ts';
import { LINE_ENDING_PATTERN } from '../model/source.ts';

export type KeyPath = readonly PropertyKey[];

export interface YamlFile {
  /** An empty mapping if the text is empty or is invalid YAML. */
  value: unknown;
  document: Document;
  /** Returns the location of the entry at `path`, or of its closest existing ancestor. */
  getLocation: (path: KeyPath) => Location;
  diagnostics: Diagnostic[];
}

/** The maximum length, in characters, of a YAML text after alias expansion. */
const MAX_EXPANDED_LENGTH = 16 * 1024 * 1024;

/** Finds an alias that has no anchor, is inside its own anchor, or makes the expanded text too large. */
export function findInvalidAlias({ contents }: Document): { offset: number; reason: string } | undefined {
  const { isAlias, isCollection, isNode, isPair, isScalar } = loadYamlLibrary();
  const sizesByAnchor = new Map<string, number>();
  let totalSize = 0;
  let invalidAlias: ReturnType<typeof findInvalidAlias>;
  const measureNode = (node: unknown): void => {
    const sizeBefore = totalSize;
    const anchor = isNode(node) ? node.anchor : undefined;
    if (anchor) sizesByAnchor.set(anchor, Infinity);
    if (isAlias(node)) {
      const size = sizesByAnchor.get(node.source);
      totalSize += size ?? Infinity;
      let reason = 'expands the document beyond the limit of 16 MB';
      if (size === undefined) reason = 'refers to an undefined anchor';
      else if (size === Infinity) reason = 'is inside its own anchor';
      if (totalSize > MAX_EXPANDED_LENGTH)
        invalidAlias ??= { offset: node.range?.[0] ?? 0, reason: `The alias *${node.source} ${reason}` };
    } else if (isPair(node)) [node.key, node.value].forEach(measureNode);
    else if (isCollection(node)) node.items.forEach(measureNode);
    totalSize += 8 + (isScalar(node) ? String(node.value).length : 0);
    if (anchor) sizesByAnchor.set(anchor, totalSize - sizeBefore);
  };
  measureNode(contents);
  return invalidAlias;
}

/**
 * Converts `document` to plain data. The library's `maxAliasCount` is disabled because it counts uses and so rejects
 * valid files. `findInvalidAlias` limits the size instead.
 */
export const toPlainData = (document: Document): unknown => document.toJS({ maxAliasCount: -1 }) ?? {};

const isEmptyDocument = ({ contents, errors }: Document): boolean =>
  errors.length === 0 && (contents === null || (loadYamlLibrary().isScalar(contents) && contents.source === ''));

export function parseYaml(content: string, code: string, locateLine: (line: number) => Location): YamlFile {
  const { Document, LineCounter, parseAllDocuments } = loadYamlLibrary();
  const text = content.replace(LINE_ENDING_PATTERN, '\n');
  const lineCounter = new LineCounter();
  const options = { lineCounter, merge: true, prettyErrors: false, logLevel: 'silent' } as const;
  const [document = new Document(), secondDocument] = [...parseAllDocuments(text, options)].filter(
    (candidate) => !isEmptyDocument(candidate),
  );
  const locateOffset = (offset: number): Location =>
    locateLine(lineCounter.linePos(Math.min(offset, text.trimEnd().length)).line || 1);
  const file: YamlFile = {
    value: {},
    document,
    diagnostics: [],
    getLocation: (path) => locateOffset(findPathOffset(document, path)),
  };
  const createErrorResult = (message: string, offset: number, hint: string): YamlFile => ({
    ...file,
    diagnostics: [createError(code, message, locateOffset(offset), hint)],
  });

  const [parseError] = document.errors;
  if (parseError) {
    const hint = text.includes('\u00a0')
      ? 'The text contains a no-break space, which YAML does not treat as whitespace.'
      : 'Indent with spaces, and quote text that contains ": " or starts with a symbol.';
    return createErrorResult(`This is not valid YAML: ${parseError.message}.`, parseError.pos[0], hint);
  }
  if (secondDocument)
    return createErrorResult(
      'A second YAML document starts here, and would be ignored.',
      secondDocument.range[0],
      'Delete the --- or ... line between the two.',
    );
  const invalidAlias = text.includes('*') ? findInvalidAlias(document) : undefined;
  if (invalidAlias)
    return createErrorResult(
      `This is not valid YAML: ${invalidAlias.reason}.`,
      invalidAlias.offset,
      'Quote text that starts with *.',
    );
  try {
    return { ...file, value: toPlainData(document) };
  } catch (caughtError) {
    return createErrorResult(
      `This is not valid YAML: ${(caughtError as Error).message}.`,
      0,
      'After "<<:", put the alias of a mapping.',
    );
  }
}

/** Parses `text`, which is the whole content of `file`. */
export const parseYamlFile = (file: string, text: string, code: string): YamlFile =>
  parseYaml(text, code, (line) => ({ file, line }));

function findPathOffset(document: Document, path: KeyPath): number {
  const { isMap, isNode, isScalar, isSeq } = loadYamlLibrary();
  let node: unknown = document.contents;
  let offset = 0;
  for (const key of path) {
    const pair = isMap(node)
      ? node.items.find((item) => isScalar(item.key) && String(item.key.value) === String(key))
      : undefined;
    const entryNode = isSeq(node) ? node.items[Number(key)] : pair?.key;
    if (!isNode(entryNode)) break;
    offset = entryNode.range?.[0] ?? offset;
    node = pair ? pair.value : entryNode;
  }
  return offset;
}

export const isMapping = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const TYPE_DESCRIPTIONS: Record<string, string> = {
  string: 'a string',
  array: 'a list',
  object: 'a mapping of names to values',
  record: 'a mapping of names to values',
  boolean: 'true or false',
  number: 'a number',
  int: 'an integer',
};

function formatIssue(issue: z.core.$ZodRawIssue): string {
  if (issue.code === 'invalid_type') {
    const expected = TYPE_DESCRIPTIONS[issue.expected] ?? issue.expected;
    return issue.input === undefined ? `is missing: it must be ${expected}` : `must be ${expected}`;
  }
  if (issue.code === 'invalid_value') return `must be ${issue.values.map(String).join(' or ')}`;
  if (issue.code === 'too_small')
    return issue.origin === 'number' ? `must be at least ${issue.minimum}` : 'must not be empty';
  if (issue.code !== 'unrecognized_keys') return 'has a value that is not allowed here';
  const knownKeys = Object.keys((issue.inst as z.ZodMiniObject | undefined)?.shape ?? {});
  return formatSuggestion(issue.keys[0] ?? '', knownKeys) ?? '';
}

/**
 * Validates `value`, which is at `path` in `file`, against `schema`. Each issue is added to `diagnostics` with its own
 * line.
 */
export function validateYaml<Schema extends z.ZodMiniType>(
  file: Pick<YamlFile, 'value' | 'getLocation'>,
  schema: Schema,
  code: string,
  diagnostics: Diagnostic[],
  { path = [], value }: { path?: KeyPath; value: unknown } = { value: file.value },
): z.output<Schema> | undefined {
  const result = schema.safeParse(value, { error: formatIssue, reportInput: true });
  for (const issue of result.error?.issues ?? []) {
    const unknownKey = issue.code === 'unrecognized_keys' ? issue.keys.slice(0, 1) : [];
    const fullPath = [...path, ...issue.path, ...unknownKey];
    const name = fullPath.length > 0 ? `"${fullPath.join('.')}"` : 'The top-level value';
    if (unknownKey.length > 0) {
      diagnostics.push(createError(code, `${name} is not a known key.`, file.getLocation(fullPath), issue.message));
    } else {
      const expectsString = issue.code === 'invalid_type' && issue.expected === 'string' && issue.input != null;
      const hint = expectsString
        ? 'Put it in quotes: YAML reads a number, or text with ": " in it, as another type.'
        : undefined;
      diagnostics.push(createError(code, `${name} ${issue.message}.`, file.getLocation(fullPath), hint));
    }
  }
  return result.data;
}

/** Adds the syntax errors of `yaml` to `diagnostics` or, if it has none, validates the whole file against `schema`. */
export function validateYamlFile<Schema extends z.ZodMiniType>(
  yaml: YamlFile,
  schema: Schema,
  code: string,
  diagnostics: Diagnostic[],
): z.output<Schema> | undefined {
  diagnostics.push(...yaml.diagnostics);
  return yaml.diagnostics.length > 0 ? undefined : validateYaml(yaml, schema, code, diagnostics);
}

/** Reports a `version` key above `supportedVersion`, in a file that spec writes. */
export function checkFormatVersion(yaml: YamlFile, supportedVersion: number, code: string): Diagnostic | undefined {
  const version = getNestedValue(yaml.value, ['version']);
  return Number(version) > supportedVersion
    ? createError(
        code,
        `Unsupported version ${version}: a newer version of spec wrote this file.`,
        yaml.getLocation(['version']),
        'Update specsource.',
      )
    : undefined;
}

/** Serializes `value` as JSON with sorted keys. */
export function toCanonicalJson(value: unknown): string {
  const sortKeys = (_: string, nestedValue: unknown): unknown =>
    isMapping(nestedValue)
      ? Object.fromEntries(Object.entries(nestedValue).sort(([a], [b]) => (a < b ? -1 : 1)))
      : nestedValue;
  return JSON.stringify(value, sortKeys, 2) ?? 'nothing';
}

export const getNestedValue = (data: unknown, keys: readonly string[]): unknown =>
  keys.reduce((nestedValue, key) => (isMapping(nestedValue) ? nestedValue[key] : undefined), data);
