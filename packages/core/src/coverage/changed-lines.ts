// Compares two versions of a source file by their tokens, so that comments, types and formatting are not changes.

import { diffArrays } from 'diff';
import { SCRIPT_FILE_PATTERN } from '../model/project-paths.ts';
import { NO_CODE, type SourceOutline } from './model/source-outline.ts';
import { maskScript } from './outline/mask-script.ts';

export interface SourceVersion {
  /** Its extension decides the syntax, and may differ between the versions of a renamed file. */
  file: string;
  text: string;
  outline: SourceOutline;
}

export interface ChangedLines {
  /** The lines of the new version that have new or edited code, in ascending order. */
  lines: number[];
  /** The lines of the old version whose code is deleted and not replaced. */
  deletedLines: number[];
  /** The code of each of `lines`, and of each old line that is gone from its position. Equal code was moved. */
  addedCode: Map<number, string>;
  removedCode: string[];
}

interface Token {
  text: string;
  line: number;
}

/** Bounds the time of a diff, which grows with the square of the number of edits. */
const MAX_EDIT_LENGTH = 2000;

const COMMON_TOKENS = String.raw`"[^"\\\n]*(?:\\.[^"\\\n]*)*"|'[^'\\\n]*(?:\\.[^'\\\n]*)*'|\\.|[\p{L}\p{N}_$]+|\S`;
/** The first group matches a comment. */
const PYTHON_TOKEN_PATTERN = new RegExp(`(#.*)|"""[^]*?"""|'''[^]*?'''|${COMMON_TOKENS}`, 'gu');
const BRACE_TOKEN_PATTERN = new RegExp(String.raw`(//.*|/\*[^]*?\*/)|\x60[^\x60]*\x60|${COMMON_TOKENS}`, 'gu');
/** A script has no comments once it is masked, so `//` is part of JSX text or of a regular expression. */
const SCRIPT_TOKEN_PATTERN = new RegExp(String.raw`\x60[^\x60]*\x60|${COMMON_TOKENS}`, 'gu');

/** Whether a formatter may add or remove the token at `index`. */
function isOptionalToken(tokens: readonly Token[], index: number): boolean {
  const getText = (offset: number): string => tokens[index + offset]?.text ?? '';
  const enclosesParameter = (offset: number): boolean =>
    getText(offset) === '(' && [2, 3, 4].map((step) => getText(offset + step)).join('') === ')=>';
  const text = getText(0);
  if (text === ',') return /^[)\]}]$/.test(getText(1));
  return text === ';' || (text === '(' && enclosesParameter(0)) || (text === ')' && enclosesParameter(-2));
}

/** Lists the tokens of each line that has code. */
function tokenizeLines({ file, text, outline }: SourceVersion): Token[][] {
  const isPython = file.endsWith('.py');
  const normalizedText = text.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n');
  const maskedText = SCRIPT_FILE_PATTERN.test(file) ? maskScript(file, normalizedText) : undefined;
  const source = maskedText ?? normalizedText;
  const otherPattern = isPython ? PYTHON_TOKEN_PATTERN : BRACE_TOKEN_PATTERN;
  const tokens: Token[] = [];
  let [line, lineStart, lineEnd] = [0, 0, -1];
  for (const match of source.matchAll(maskedText === undefined ? otherPattern : SCRIPT_TOKEN_PATTERN)) {
    if (match[1] !== undefined) continue;
    while (match.index > lineEnd) {
      [line, lineStart] = [line + 1, lineEnd + 1];
      lineEnd = source.indexOf('\n', lineStart);
      if (lineEnd < 0) lineEnd = source.length;
    }
    // The indentation of a Python statement decides its block.
    if (isPython && tokens.at(-1)?.line !== line && outline.lineOwners[line - 1] === line)
      tokens.push({ text: source.slice(lineStart, match.index), line });
    for (const [offset, part] of match[0].split('\n').entries())
      tokens.push({ text: part.replace(/^'(.*)'$/, '"$1"').replace(/\\(?=['"].)/g, ''), line: line + offset });
  }
  const significantTokens = tokens.filter((_, index) => !isOptionalToken(tokens, index));
  return [...Map.groupBy(significantTokens, (token) => token.line).values()];
}

interface Hunk<Item> {
  removed: Item[];
  added: Item[];
  /** The unchanged items on either side, each in the old and the new version. */
  neighbors: [Item, Item][];
}

/** Returns `undefined` if the versions need more than `MAX_EDIT_LENGTH` edits. */
function listHunks<Item>(before: Item[], after: Item[], getKey: (item: Item) => string): Hunk<Item>[] | undefined {
  const parts = diffArrays(before.map(getKey), after.map(getKey), { maxEditLength: MAX_EDIT_LENGTH });
  const hunks: Hunk<Item>[] = [];
  let [oldIndex, newIndex, oldStart, newStart] = [0, 0, 0, 0];
  for (const { added, removed, count } of [...(parts ?? []), { added: false, removed: false, count: 0 }]) {
    const isCommon = !added && !removed;
    if (isCommon && (oldIndex > oldStart || newIndex > newStart))
      hunks.push({
        removed: before.slice(oldStart, oldIndex),
        added: after.slice(newStart, newIndex),
        neighbors: [
          [before[oldStart - 1], after[newStart - 1]],
          [before[oldIndex], after[newIndex]],
        ].filter((pair): pair is [Item, Item] => !pair.includes(undefined)),
      });
    if (!added) oldIndex += count;
    if (!removed) newIndex += count;
    if (isCommon) [oldStart, newStart] = [oldIndex, newIndex];
  }
  return parts && hunks;
}

const getLineKey = (tokens: readonly Token[]): string => tokens.map(({ text }) => text).join('\n');

/** Ignores the indentation of Python. */
const getCode = (tokens: readonly Token[]): string => getLineKey(tokens).trimStart();

/** Lists the lines of `added` that differ from `removed` in more than their line breaks. */
function listEditedLines({ removed, added }: Hunk<Token[]>): number[] {
  const tokenHunks = removed.length > 0 ? listHunks(removed.flat(), added.flat(), ({ text }) => text) : undefined;
  if (!tokenHunks) return added.flat().map(({ line }) => line);
  return tokenHunks.flatMap((hunk) => {
    if (hunk.added.length > 0) return hunk.added.map(({ line }) => line);
    const removedLines = new Set(hunk.removed.map(({ line }) => line));
    return hunk.neighbors.flatMap(([oldToken, newToken]) => (removedLines.has(oldToken.line) ? newToken.line : []));
  });
}

/** Ignores the order of lines, in linear time. */
function compareAsSets(before: Token[][], after: Token[][]): Hunk<Token[]>[] {
  const subtract = (lines: Token[][], otherLines: Token[][]): Token[][] => {
    const otherKeys = new Set(otherLines.map(getLineKey));
    return lines.filter((tokens) => !otherKeys.has(getLineKey(tokens)));
  };
  return [{ removed: subtract(before, after), added: subtract(after, before), neighbors: [] }];
}

/** Finds the code that differs between two versions of a file. `before` is absent for a new file. */
export function findChangedLines(before: SourceVersion | undefined, after: SourceVersion): ChangedLines {
  const [oldLines, newLines] = [before ? tokenizeLines(before) : [], tokenizeLines(after)];
  const hunks = listHunks(oldLines, newLines, getLineKey) ?? compareAsSets(oldLines, newLines);
  const selectCode = (version: SourceVersion | undefined, lines: readonly number[]): number[] =>
    [...new Set(lines)].filter((line) => (version?.outline.lineOwners[line - 1] ?? NO_CODE) !== NO_CODE);
  const changes = hunks.map((hunk) => {
    const [removedTokens, lines] = [hunk.removed.flat(), selectCode(after, listEditedLines(hunk))];
    const isDeletion = lines.length === 0 && getLineKey(removedTokens) !== getLineKey(hunk.added.flat());
    return { lines, deletedLines: selectCode(before, isDeletion ? removedTokens.map(({ line }) => line) : []) };
  });
  return {
    lines: changes.flatMap(({ lines }) => lines).sort((a, b) => a - b),
    deletedLines: changes.flatMap(({ deletedLines }) => deletedLines),
    addedCode: new Map(hunks.flatMap(({ added }) => added.map((tokens) => [tokens[0]?.line ?? 0, getCode(tokens)]))),
    removedCode: hunks.flatMap(({ removed }) => removed.map(getCode)),
  };
}
