import type { Node } from 'yaml';
import { loadYamlLibrary } from '../model/libraries.cjs';
import { BOM, stripBom } from '../model/source.ts';
import { parseYamlFile, toCanonicalJson, type YamlFile } from '../parser/yaml.ts';

/** A key path. The last key may be -1, which appends an item to a list. */
type EntryPath = readonly (string | -1)[];

const STRINGIFY_OPTIONS = { lineWidth: 0, aliasDuplicateObjects: false } as const;

/** Returns a copy of `data` with the entry at the key path set to `value`. */
function setNestedValue(data: unknown, [key, ...remainingKeys]: EntryPath, value: unknown): unknown {
  if (key === undefined) return value;
  if (key === -1) return [...(Array.isArray(data) ? data : []), value];
  const mapping = (data ?? {}) as Record<string, unknown>;
  return { ...mapping, [key]: setNestedValue(mapping[key], remainingKeys, value) };
}

function spliceEntry(
  text: string,
  contents: Node | null,
  keys: EntryPath,
  value: unknown,
  comment: string,
): string | undefined {
  const { isMap, isScalar, isSeq, stringify } = loadYamlLibrary();
  const renderBlock = (remainingKeys: EntryPath, column: number): string =>
    stringify(setNestedValue(undefined, remainingKeys, value), STRINGIFY_OPTIONS)
      .replace(
        new RegExp(`^ {${2 * (remainingKeys.length - 1)}}(?=\\S)`, 'm'),
        (indent) => (comment ? `${indent}# ${comment}\n` : '') + indent,
      )
      .replace(/^(?=.)/gm, ' '.repeat(column));
  const insertAfterLine = (offset: number, lines: string): string => {
    const insertOffset = text.indexOf('\n', offset - 1) + 1;
    return text.slice(0, insertOffset) + lines + text.slice(insertOffset);
  };
  if (!contents) return text + renderBlock(keys, 0);
  let [node, column, isInFlow] = [contents, -2, false];
  for (const [depth, key] of keys.entries()) {
    const [[start = 0, end = 0] = [], remainingKeys] = [node.range ?? undefined, keys.slice(depth)];
    if (!isInFlow && /^(\[\]|\{\}|~|null|)$/.test(text.slice(start, end)))
      return (
        text.slice(0, start).trimEnd() +
        insertAfterLine(end + 1, renderBlock(remainingKeys, column + 2))
          .slice(end)
          .replace(depth === 0 && start === 0 ? /^\n/ : /^(?=#)/, depth === 0 ? '' : ' ')
      );
    if (!isMap(node) && !isSeq(node)) return undefined;
    column = start - text.lastIndexOf('\n', start - 1) - 1;
    if (isMap(node) && node.has(key)) {
      [isInFlow, node] = [node.flow === true, node.get(key, true) as Node];
      continue;
    }
    const [, lastItemEnd = start + 1] =
      ((isMap(node) ? node.items.at(-1)?.value : node.items.at(-1)) as Node | null)?.range ?? [];
    if (node.flow)
      return `${text.slice(0, lastItemEnd)}${node.items.length > 0 ? ', ' : ''}${JSON.stringify(setNestedValue(undefined, remainingKeys, value)).slice(1, -1)}${text.slice(lastItemEnd)}`;
    return depth === 0
      ? `${text}${keys.length > 1 ? '\n' : ''}${renderBlock(keys, column)}`
      : insertAfterLine(lastItemEnd, renderBlock(remainingKeys, column));
  }
  const [start = 0, end = 0] = node.range ?? [];
  return isScalar(node)
    ? `${text.slice(0, start)}${start === end ? ' ' : ''}${stringify(value, STRINGIFY_OPTIONS).trim()}${text.slice(end)}`
    : undefined;
}

/**
 * Sets the entry at `keys` in the YAML text `original`, and preserves all other bytes. Returns `undefined` if
 * `original` is invalid YAML, or if the edit would change another entry, as it can through an alias.
 */
export function setYamlEntry(original: string, keys: EntryPath, value: unknown, comment = ''): string | undefined {
  const parseText = (yaml: string): YamlFile => parseYamlFile('', yaml, '');
  const text = stripBom(original)
    .replaceAll('\r\n', '\n')
    .replace(/(?<=[^\n])$/, '\n');
  const originalYaml = parseText(text);
  const result =
    originalYaml.diagnostics.length === 0
      ? spliceEntry(text, originalYaml.document.contents, keys, value, comment)
      : undefined;
  if (
    result === undefined ||
    toCanonicalJson(parseText(result).value) !== toCanonicalJson(setNestedValue(originalYaml.value, keys, value))
  )
    return undefined;
  return (original.startsWith(BOM) ? BOM : '') + (original.includes('\r\n') ? result.replaceAll('\n', '\r\n') : result);
}
