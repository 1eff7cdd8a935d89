// Rewrites Markdown links for text that moves from a delta to the main spec, which is in a different directory and may
// define the same link labels.

import { createLine, sliceLines } from '../generator/located-lines.ts';
import { getDeltaPath, getMainSpecPath } from '../model/project-paths.ts';
import { getLine, getSpanText, isBlank, type Source } from '../model/source.ts';
import { listScenarios, type Spec } from '../model/spec-model.ts';
import {
  findLinkDefinitions,
  findLinkLabels,
  findLinkTargets,
  normalizeLabel,
  type TextOccurrence,
} from '../parser/markdown-links.ts';
import type { Change, SpecTree } from './change-model.ts';
import { applyEdits, createInsertion } from './source-edits.ts';

/** Resolves the relative link `target` against `file`, and returns the path segments. */
function resolveSegments(file: string, target: string): string[] {
  const segments = file.split('/').slice(0, -1);
  for (const segment of target.split('/')) {
    if (segment === '..' && segments.length > 0 && segments.at(-1) !== '..') segments.pop();
    else if (segment !== '.' && segment !== '') segments.push(segment);
  }
  return segments;
}

function getRelativePath(file: string, segments: readonly string[]): string {
  const directorySegments = file.split('/').slice(0, -1);
  let commonLength = 0;
  while (commonLength < directorySegments.length && directorySegments[commonLength] === segments[commonLength])
    commonLength++;
  return [...directorySegments.slice(commonLength).map(() => '..'), ...segments.slice(commonLength)].join('/') || '.';
}

function decodePath(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

/**
 * Rewrites the relative link `target` for the main spec. A target that does not exist relative to `delta` is returned
 * unchanged, since it was probably copied from the main spec or written for it.
 */
function rewriteTarget(tree: SpecTree, change: Change, delta: Spec, target: string): string {
  const [, path, queryAndFragment] = /^(?![a-z][\w+.-]*:|[/#?])([^#?]+)(.*)$/is.exec(target) ?? [];
  if (path === undefined) return target;
  const resolvedPath = resolveSegments(delta.source.file, path).join('/');
  if (!tree.exists(decodePath(resolvedPath) || '.')) return target;
  const owningChange = tree.findChangeByFile(resolvedPath);
  const pathInChange = resolvedPath.slice(owningChange?.directory.length);
  const linkedCapability =
    owningChange === change &&
    change.capabilities.find((capability) => resolvedPath === getDeltaPath(change.directory, capability));
  const finalPath = linkedCapability
    ? getMainSpecPath(linkedCapability)
    : (owningChange?.finalDirectory ?? '') + pathInChange;
  return (
    getRelativePath(getMainSpecPath(delta.capability), resolveSegments('', finalPath)) +
    (path.endsWith('/') ? '/' : '') +
    queryAndFragment
  );
}

function listRewrittenTargets(tree: SpecTree, change: Change, delta: Spec): TextOccurrence[] {
  const rewrittenTargets = findLinkTargets(delta.source).flatMap((mention) => {
    const text = rewriteTarget(tree, change, delta, mention.text);
    return text === mention.text ? [] : { ...mention, text };
  });
  // Skips links in executable bulleted steps, because the rewritten text might not match its step definition.
  const executableScenarios =
    rewrittenTargets.length > 0 && delta.runsBullets ? listScenarios(delta).map(({ scenario }) => scenario) : [];
  return rewrittenTargets.filter(
    ({ lineIndex }) =>
      !executableScenarios.some(
        ({ form, span }) => form === 'bullets' && span.start <= lineIndex && lineIndex < span.end,
      ),
  );
}

/** Renames the labels that `targetSpec` defines with different content, such as a second footnote `[^1]`. */
function listRenamedLabels(change: Change, source: Source, targetSpec: Spec): TextOccurrence[] {
  const deltaDefinitions = findLinkDefinitions(source);
  if (deltaDefinitions.length === 0) return [];
  const targetDefinitions = new Map(
    findLinkDefinitions(targetSpec.source)
      .toReversed()
      .map(({ key, content }) => [key, content]),
  );
  const deltaKeys = new Set(deltaDefinitions.map(({ key }) => key));
  const bases = [...(change.getBases().get(targetSpec.capability)?.values() ?? [])];
  const suffixes = new Map<string, string>();
  for (const { key, content, span } of deltaDefinitions) {
    const isLabelAvailable = (label: string): boolean => (targetDefinitions.get(label) ?? content) === content;
    if (isLabelAvailable(key) || bases.some(({ text }) => text.includes(getSpanText(source, span)))) continue;
    let suffixNumber = 2;
    while (!isLabelAvailable(`${key}-${suffixNumber}`) || deltaKeys.has(`${key}-${suffixNumber}`)) suffixNumber++;
    suffixes.set(key, `-${suffixNumber}`);
  }
  return (suffixes.size > 0 ? findLinkLabels(source) : []).flatMap((mention) => {
    const { lineIndex, startOffset, endOffset, text } = mention;
    const [suffix, line] = [suffixes.get(normalizeLabel(text)), getLine(source, lineIndex)];
    if (suffix === undefined) return [];
    if (
      text.startsWith('^') ||
      line[startOffset - 2] === ']' ||
      (line[endOffset + 1] === ':' && isBlank(line.slice(0, startOffset - 1)))
    )
      return { ...mention, text: text + suffix };
    // In `[law]` and `[law][]`, the label is also the link text, which must not change.
    return {
      ...mention,
      endOffset: line.startsWith('][]', endOffset) ? endOffset + 2 : endOffset,
      text: `${text}][${text}${suffix}`,
    };
  });
}

/** Replaces text within lines. Line numbers do not change, so spans parsed from the source stay valid. */
function applyReplacements(source: Source, replacements: readonly TextOccurrence[]): Source {
  const edits = [...Map.groupBy(replacements, ({ lineIndex }) => lineIndex)].map(([index, group]) => {
    const span = { start: index, end: index + 1 };
    const rewriteLine = (line: string): string =>
      group.reduceRight(
        (result, { startOffset, endOffset, text }) => result.slice(0, startOffset) + text + result.slice(endOffset),
        line,
      );
    return { ...span, lines: sliceLines(source, span).map((line) => createLine(rewriteLine(line.text), line)) };
  });
  return edits.length > 0 ? applyEdits(source, edits) : source;
}

/** Returns `delta` with its link targets and labels rewritten for the main spec. */
export function rewriteMarkdownLinks(tree: SpecTree, change: Change, delta: Spec, targetSpec: Spec | undefined): Spec {
  const retargetedSource = applyReplacements(delta.source, listRewrittenTargets(tree, change, delta));
  const source = targetSpec
    ? applyReplacements(retargetedSource, listRenamedLabels(change, retargetedSource, targetSpec))
    : retargetedSource;
  return source === delta.source ? delta : { ...delta, source };
}

/**
 * Appends the link definitions and footnotes that `merged` references but does not define, copying them from `origins`.
 */
export function appendLinkDefinitions(merged: Source, origins: readonly Source[]): Source {
  const availableDefinitions = new Map(
    origins
      .flatMap((source) => findLinkDefinitions(source).map(({ key, span }) => [key, { source, span }] as const))
      .reverse(),
  );
  if (availableDefinitions.size === 0) return merged;
  const definedKeys = new Set(findLinkDefinitions(merged).map(({ key }) => key));
  const missingDefinitions = [...new Set(findLinkLabels(merged).map(({ text }) => normalizeLabel(text)))].flatMap(
    (key) => (definedKeys.has(key) ? [] : (availableDefinitions.get(key) ?? [])),
  );
  if (missingDefinitions.length === 0) return merged;
  const end = merged.lines.findLastIndex((line) => !isBlank(line)) + 1;
  const result = applyEdits(
    merged,
    missingDefinitions.map(({ source, span }) => createInsertion(end, sliceLines(source, span))),
  );
  // An appended footnote may reference another label, so this recurses until no definition is added.
  const hasNewDefinitions = findLinkDefinitions(result).length > findLinkDefinitions(merged).length;
  return hasNewDefinitions ? appendLinkDefinitions(result, origins) : result;
}
