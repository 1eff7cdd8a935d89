import { createError } from '../model/diagnostic.ts';
import { getLine, getLineLocation, stripHtmlComments } from '../model/source.ts';
import { createEmptyRequirement, type Spec } from '../model/spec-model.ts';
import type { DocumentPart } from './document-outline.ts';
import type { Block } from './markdown-blocks.ts';

const DROPS_PATTERN = /^(?:[-*+]\s+)?(?:\*\*Drops\*\*\s?:|\*\*Drops:\*\*|Drops:)(.+)$/i;
const RENAME_PATTERN = /^(?:[-*+]\s+|\d+[.)]\s+)?[*_]{0,2}(FROM|TO)[*_]{0,2}\s?[:：][*_]{0,2}(.*)$/i;
const REQUIREMENT_PREFIX_PATTERN = /^#*\s*Requirement\s?[:：]/i;
export const NONE_PLACEHOLDER_PATTERN =
  /^[\s*_(（>-]*((none|n\/a|nothing|no|нет|không|aucune?|keine|ningun[oa])(?![a-zа-я])|[无無]|なし|없음|$)/i;

/** Trims `text`, and removes backticks or quotes that enclose all of it. */
function stripEnclosingQuotes(text: string): string {
  const name = text.trim();
  const match = /^`(.*)`$|^"([^"]*)"$/.exec(name);
  const isEnclosed = match && (REQUIREMENT_PREFIX_PATTERN.test(match[1] ?? '') || !match[1]?.includes('`'));
  return (isEnclosed ? (match[1] ?? match[2] ?? '') : name).trim();
}

const parseRequirementName = (text: string): string =>
  stripEnclosingQuotes(text).replace(REQUIREMENT_PREFIX_PATTERN, '').trim();

export function parseDropsLine(line: string): string | undefined {
  return DROPS_PATTERN.exec(line.trim())?.[1]?.trim();
}

/**
 * Lists the scenario names that `rawName` may denote. A Drops line may quote the name or prefix it with `Scenario:`.
 */
export const listDroppedNameCandidates = (rawName: string): string[] => [
  rawName,
  stripEnclosingQuotes(rawName).replace(/^#*\s*Scenario:\s*/i, ''),
];

function* iterateTextLines(spec: Spec, blocks: readonly Block[]): Generator<[string, number]> {
  for (const block of blocks) {
    if (block.kind !== 'text') continue;
    for (let index = block.start; index < block.end; index++)
      yield [stripHtmlComments(getLine(spec.source, index)), index];
  }
}

export const RENAME_SYNTAX_HINT = 'Write "- FROM: <old name>" and, on the next line, "- TO: <new name>".';

export function parseRenames(spec: Spec, blocks: readonly Block[]): void {
  const reportError = (message: string, index: number): void => {
    spec.diagnostics.push(
      createError('invalid-rename', message, getLineLocation(spec.source, index), RENAME_SYNTAX_HINT),
    );
  };
  let from: { name: string; index: number } | undefined;
  for (const [line, index] of iterateTextLines(spec, blocks)) {
    const [, keyword, rest = ''] = RENAME_PATTERN.exec(line.trim()) ?? [];
    const name = parseRequirementName(rest);
    if (keyword === undefined) {
      if (/→|->|=>|Requirement:/.test(line)) reportError('This rename is not in a form that can be merged.', index);
    } else if (keyword.toUpperCase() === 'FROM') {
      if (from) reportError(`The rename of "${from.name}" has no TO line.`, from.index);
      from = { name, index };
    } else if (from && name !== '') {
      spec.renames.push({
        from: from.name,
        to: name,
        span: { start: from.index, end: index + 1 },
        ...getLineLocation(spec.source, from.index),
      });
      from = undefined;
    } else {
      reportError(from ? 'This TO line has no name.' : `The rename to "${name}" has no FROM line.`, index);
      from = undefined;
    }
  }
  if (from) reportError(`The rename of "${from.name}" has no TO line.`, from.index);
}

/**
 * Parses removals written as bullets. `acceptsBareNames` is set directly under the section heading, where a bullet may
 * omit `Requirement:`.
 */
export function parseRemovalBullets(spec: Spec, blocks: readonly Block[], acceptsBareNames: boolean): void {
  for (const [line, index] of iterateTextLines(spec, blocks)) {
    const [, bullet, rawItem = ''] = /^ ?([-*+]\s+|\d+[.)]\s+)?(.*)$/.exec(line) ?? [];
    const item = rawItem.replace(/^\*\*(Requirement:.*)\*\*\s*$/, '$1');
    const isBareName =
      acceptsBareNames &&
      bullet !== undefined &&
      !NONE_PLACEHOLDER_PATTERN.test(item) &&
      !/^[*_]*(Reason|Migration)\b/i.test(item);
    if (!isBareName && !REQUIREMENT_PREFIX_PATTERN.test(stripEnclosingQuotes(item))) continue;
    const removal = createEmptyRequirement(
      { name: parseRequirementName(item), ...getLineLocation(spec.source, index) },
      index,
      3,
    );
    spec.requirements.push({ ...removal, operation: 'REMOVED' });
  }
}

/** Reports a delta section that yielded no operation, unless it is empty or has a placeholder such as "None". */
export function reportUnparsedSection(spec: Spec, { section, blocks }: DocumentPart): void {
  const [, index] = [...iterateTextLines(spec, blocks)].find(([line]) => line.trim() !== '') ?? [];
  if (!section || index === undefined || NONE_PLACEHOLDER_PATTERN.test(getLine(spec.source, index))) return;
  const hint = section === 'RENAMED' ? RENAME_SYNTAX_HINT : 'Start each entry with "### Requirement: <name>".';
  spec.diagnostics.push(
    createError(
      'no-operation',
      `Nothing under ${section} is in a form that can be merged.`,
      getLineLocation(spec.source, index),
      hint,
    ),
  );
}
