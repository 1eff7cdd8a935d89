import type { Document, Node, Pair, YAMLMap } from 'yaml';
import { createLine, type LocatedLine } from '../generator/located-lines.ts';
import { renderComments } from '../generator/render-gherkin.ts';
import { createError, type Diagnostic, getFileLocation, type Location } from '../model/diagnostic.ts';
import { loadYamlLibrary } from '../model/libraries.cjs';
import { collapseWhitespace, type Source } from '../model/source.ts';
import { type Comment, createEmptyBody } from '../model/spec-model.ts';
import { ENGLISH } from '../parser/gherkin-keywords.ts';
import { findInvalidAlias } from '../parser/yaml.ts';
import { createDraftScenario, createEmptyDraft, type Draft, type DraftScenario } from './draft.ts';

const DIAGNOSTIC_CODE = 'invalid-case';
const MAX_NAME_LENGTH = 80;
// The `failsafe` schema parses every scalar as a string, which preserves values such as 1.50 and 007.
const YAML_OPTIONS = { schema: 'failsafe', prettyErrors: false, logLevel: 'silent' } as const;

type NodeLocator = (node: unknown) => Location;

const getPairKey = ({ key }: Pair): string => (loadYamlLibrary().isScalar(key) ? String(key.value) : '');

const listDocumentEntries = ({ contents }: Document): unknown[] =>
  loadYamlLibrary().isSeq(contents)
    ? contents.items
    : loadYamlLibrary().isScalar(contents) && contents.value === ''
      ? []
      : contents
        ? [contents]
        : [];

/** Whether a YAML file found by a directory scan contains command cases, identified by an `args` key. */
export function containsCases({ text, lines }: Source): boolean {
  const { isMap, parseAllDocuments } = loadYamlLibrary();
  if (!text.includes('args')) return false;
  const documents = parseAllDocuments(text, YAML_OPTIONS);
  if (documents.some(({ errors }) => errors.length > 0)) return lines.some((line) => /^(- | {2})?args:/.test(line));
  return documents.flatMap(listDocumentEntries).some((entry) => isMap(entry) && entry.has('args'));
}

function listYamlComments(node: unknown, location: Location): Comment[] {
  const { Document, isNode } = loadYamlLibrary();
  const texts = isNode(node) || node instanceof Document ? [node.commentBefore, node.comment] : [];
  return texts.flatMap((text) => (text ? { text: text.replace(/^ /gm, ''), ...location } : []));
}

/**
 * Expands YAML aliases and merge keys. Each case is written to a separate fence, so it cannot reference the anchors of
 * another case.
 */
function expandAliases(document: Document): void {
  const { isAlias, visit } = loadYamlLibrary();
  const anchors = new Map<string, Node>();
  visit(document, {
    Node(_, node) {
      if (!isAlias(node)) {
        if (node.anchor) anchors.set(node.anchor, node);
        node.anchor = undefined;
        return undefined;
      }
      return Object.assign(anchors.get(node.source)?.clone() as Node, {
        comment: node.comment,
        commentBefore: node.commentBefore,
      });
    },
  });
  visit(document, {
    Map(_, map) {
      map.items = expandMergeKeys(map);
    },
  });
}

function expandMergeKeys(map: YAMLMap): Pair[] {
  const { isMap, isSeq } = loadYamlLibrary();
  const seenKeys = new Set(map.items.map(getPairKey));
  return map.items.flatMap((pair) => {
    const mergeSources = isSeq(pair.value) ? pair.value.items : [pair.value];
    if (getPairKey(pair) !== '<<' || !mergeSources.every(isMap)) return pair;
    return mergeSources
      .flatMap(expandMergeKeys)
      .filter((mergedPair) => !seenKeys.has(getPairKey(mergedPair)) && seenKeys.add(getPairKey(mergedPair)));
  });
}

function serializePair(pair: Pair, location: Location): LocatedLine[] {
  const { Document, Scalar, YAMLMap, visit } = loadYamlLibrary();
  const document = new Document(undefined, YAML_OPTIONS);
  const map = new YAMLMap();
  map.items = [pair];
  document.contents = map;
  visit(document, {
    Scalar(_, node) {
      // Double-quote text with trailing blank lines or whitespace-only lines, which an editor or a merge would strip.
      if (/^[ \t]+$|\n\n$(?![\s\S])/m.test(String(node.value))) node.type = Scalar.QUOTE_DOUBLE;
    },
  });
  const text = document.toString({
    lineWidth: 0,
    flowCollectionPadding: false,
    doubleQuotedMinMultiLineLength: Infinity,
  });
  return text
    .replace(/^\n+|\n+$/g, '')
    .split('\n')
    .map((line) => createLine(line, location));
}

function deriveNameFromArguments(entry: YAMLMap): string {
  const { isScalar, isSeq } = loadYamlLibrary();
  const args = entry.get('args');
  const joinedArgs = isSeq(args) ? args.items.map((item) => (isScalar(item) ? String(item.value) : '')).join(' ') : '';
  return joinedArgs.trim() === '' ? 'Without arguments' : `With ${joinedArgs.slice(0, MAX_NAME_LENGTH)}`;
}

function createCaseScenario(
  entry: YAMLMap,
  fallbackName: string | undefined,
  leadingComments: readonly Comment[],
  locateNode: NodeLocator,
): DraftScenario {
  const location = locateNode(entry);
  const metadata = new Map<string, string>();
  const lines = entry.items.flatMap((pair) => {
    const { key, value } = pair;
    if (!['name', 'description'].includes(getPairKey(pair)) || !loadYamlLibrary().isScalar(value))
      return serializePair(pair, locateNode(key));
    metadata.set(getPairKey(pair), String(value.value).trim());
    return renderComments([...listYamlComments(key, locateNode(key)), ...listYamlComments(value, locateNode(key))]);
  });
  const name = collapseWhitespace(metadata.get('name') || fallbackName || deriveNameFromArguments(entry));
  const body = { ...createEmptyBody('case', ENGLISH), description: metadata.get('description') ?? '' };
  return {
    ...createDraftScenario({ name, ...location }, body),
    yaml: [...renderComments([...leadingComments, ...listYamlComments(entry, location)]), ...lines],
  };
}

/**
 * Parses a YAML file with one case, a list of cases, or several documents. `title` is the fallback name if the file has
 * exactly one case.
 */
export function readCaseFile(source: Source, title: string, diagnostics: Diagnostic[]): Draft {
  const { LineCounter, isMap, isNode, parseAllDocuments } = loadYamlLibrary();
  const { file, lines } = source;
  const lineCounter = new LineCounter();
  const documents = parseAllDocuments(`${lines.join('\n')}\n`, { ...YAML_OPTIONS, lineCounter });
  const locateOffset = (offset: number): Location => ({
    file,
    line: Math.min(lineCounter.linePos(offset).line, lines.length) || 1,
  });
  const locateNode: NodeLocator = (node) => locateOffset((isNode(node) && node.range?.[0]) || 0);
  const draft = createEmptyDraft({ name: title, ...getFileLocation(file) }, 'cases', ENGLISH);
  const hasSingleEntry = documents.flatMap(listDocumentEntries).length === 1;
  for (const document of documents) {
    const startLocation = locateNode(document.contents);
    const [parseError] = document.errors;
    if (parseError) {
      diagnostics.push(
        createError(DIAGNOSTIC_CODE, `Invalid YAML: ${parseError.message}.`, locateOffset(parseError.pos[0])),
      );
      continue;
    }
    const aliasError = findInvalidAlias(document);
    if (aliasError) {
      diagnostics.push(
        createError(
          DIAGNOSTIC_CODE,
          `Invalid YAML: ${aliasError.reason}.`,
          locateOffset(aliasError.offset),
          'Quote text that starts with *.',
        ),
      );
      continue;
    }
    expandAliases(document);
    const leadingComments = [
      ...listYamlComments(document, startLocation),
      ...(isMap(document.contents) ? [] : listYamlComments(document.contents, startLocation)),
    ];
    for (const entry of listDocumentEntries(document)) {
      if (isMap(entry) && (entry.has('args') || entry.has('then')))
        draft.scenarios.push(
          createCaseScenario(entry, hasSingleEntry ? title : undefined, leadingComments.splice(0), locateNode),
        );
      else
        diagnostics.push(
          createError(
            DIAGNOSTIC_CODE,
            'Invalid case: missing key "args".',
            locateNode(entry),
            'Write "args: []" for a command without arguments.',
          ),
        );
    }
    draft.comments.push(...leadingComments);
  }
  return draft;
}
