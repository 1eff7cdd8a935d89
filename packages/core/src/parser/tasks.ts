import type { Diagnostic, Location } from '../model/diagnostic.ts';
import { collapseWhitespace, getLine, getLineLocation, type Source, stripHtmlComments } from '../model/source.ts';
import { type Block, isClosingFence, parseBlocks } from './markdown-blocks.ts';

export interface Task extends Location {
  description: string;
  done: boolean;
}

/** The text allowed before a checkbox: `>`, bullets, heading hashes, a number such as 1.2, and emphasis. */
const CHECKBOX_PREFIX = String.raw`(?:[\s\u200b>#*_~+•–—\\.):-]|[A-Z]{0,2}\d){0,60}?`;
const CHECKBOX_PATTERN = new RegExp(
  String.raw`^(${CHECKBOX_PREFIX})(?:[[［【][\s\u200b]*([^\]\s\\]?)\s*\\?[\]］】]|([☐☑☒]))(.*)`,
  'su',
);
const TABLE_CHECKBOX_PATTERN = /^\s*\|(?:.*\|)?\s*(?:- )?\[[ xX]?\]/;
/** A checkbox after a label, an emoji or a title. Only `[ ]` matches, because other brackets may be prose. */
const INLINE_CHECKBOX_PATTERN = /^[\s>]*(?:[-*+]|#+|\w{1,3}[.)])\s((?:[^`[]|`[^`]*`){0,200})\[\s\](?!\()(.*)/u;
const BULLET_PATTERN = /^[\s>]*(?:[-*+]|\d+[.)])\s+$/;
const BLOCK_START_PATTERN = /^[\s>]*(?:[-*+]\s|\d+[.)]\s|[#|]|```|~~~|$)/;

function parseTaskLine(line: string): Pick<Task, 'description' | 'done'> | undefined {
  if (TABLE_CHECKBOX_PATTERN.test(line))
    return {
      description: collapseWhitespace(line.replace(/\[[ xX]?\]|\|/g, ' ')),
      done: !/\|\s*(- )?\[ ?\]/.test(line),
    };
  const [, prefix = '', mark, symbol, rest] = CHECKBOX_PATTERN.exec(line) ?? [];
  if (rest === undefined) {
    const inlineMatch = INLINE_CHECKBOX_PATTERN.exec(line);
    return inlineMatch ? { description: collapseWhitespace(inlineMatch.slice(1).join(' ')), done: false } : undefined;
  }
  const done = symbol ? symbol !== '☐' : /^x$/i.test(mark ?? '');
  // `[x](url)` and `[1][note]` are links. A mark such as `[~]` is an unchecked checkbox only in a plain list item.
  if (mark && (done ? /^[(:]/.test(rest) : /^[([:]/.test(rest) || !BULLET_PATTERN.test(prefix))) return undefined;
  return { description: `${/[A-Z]*\d[\d.]*\d(?=[\s*_.):]*$)/.exec(prefix)?.[0] ?? ''} ${rest.trim()}`.trim(), done };
}

/** Whether a fence or a comment is unclosed, in which case its apparent content may include tasks. */
function hasUnclosedBlock(source: Source, blocks: readonly Block[], diagnostics: readonly Diagnostic[]): boolean {
  const isUnclosed = (block: Block): boolean => {
    if (block.kind === 'comment') return !getLine(source, block.end - 1).includes('-->');
    if (block.kind !== 'fence') return false;
    const isOpeningFence = (line: string): boolean =>
      line.trimStart().startsWith(block.marker) && !isClosingFence(line, block.marker);
    return (
      block.content.end === block.end || source.lines.slice(block.content.start, block.content.end).some(isOpeningFence)
    );
  };
  return diagnostics.length > 0 || blocks.some(isUnclosed);
}

/**
 * Parses every checkbox outside fences and comments. Many syntax variants are accepted, so that no open task is missed.
 */
export function parseTasks(source: Source): Task[] {
  const diagnostics: Diagnostic[] = [];
  const blocks = parseBlocks(source, diagnostics);
  const spans = hasUnclosedBlock(source, blocks, diagnostics)
    ? [{ start: 0, end: source.lines.length }]
    : blocks.filter(({ kind }) => kind === 'text' || kind === 'heading');
  const tasks: Task[] = [];
  for (const { start, end } of spans) {
    let previousTask: Task | undefined;
    for (let index = start; index < end; index++) {
      const line = stripHtmlComments(getLine(source, index));
      const task = parseTaskLine(line);
      if (task) {
        previousTask = { ...task, ...getLineLocation(source, index) };
        tasks.push(previousTask);
      } else if (previousTask && !BLOCK_START_PATTERN.test(line))
        previousTask.description = `${previousTask.description} ${line.trim()}`.trim();
      else previousTask = undefined;
    }
  }
  return tasks;
}

export type ChangeStage = 'proposed' | 'started' | 'finished';

export function computeStage(tasks: readonly Task[], isSealed: () => boolean): ChangeStage {
  if (tasks.length > 0 && tasks.every(({ done }) => done)) return 'finished';
  return tasks.some(({ done }) => done) || isSealed() ? 'started' : 'proposed';
}
