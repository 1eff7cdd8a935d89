import { memoize } from '../model/collections.ts';
import type { Location } from '../model/diagnostic.ts';
import { dedent, getIndentWidth, getLine, getLineLocation, type Source, stripHtmlComments } from '../model/source.ts';
import { createEmptyBody, type ScenarioBody, type Step, type TableRow } from '../model/spec-model.ts';
import {
  ENGLISH,
  findStepKeywordInAnyLanguage,
  getDefaultStepKeyword,
  getStepKeywords,
  getTitleKeywords,
  resolvePhase,
  type StepKeyword,
} from './gherkin-keywords.ts';
import type { Block } from './markdown-blocks.ts';
import { isTableDelimiterRow, isTableRow, splitTableRow } from './markdown-table.ts';

const BULLET_PATTERN = /^(?:[-*+•–]|\d{1,9}[.)])\s+/;
const EMPHASISED_KEYWORD_PATTERN = /^(\*\*|__|\*|_)([^*_]{1,30})\1\s*[:：,]?\s*/;
const FIRST_WORD_PATTERN = /^([^\s:：*]{1,20})[:：]?\s+/;
const TAG_LINE_PATTERN = /^`?@[^\s@`]+`?(?:\s+`?@[^\s@`]+`?)*$/;

interface ParsedStepLine {
  keywordEntry: StepKeyword;
  text: string;
  isEmphasised: boolean;
}

const normalizeEmphasisedKeyword = memoize((keyword: string) =>
  keyword
    .replace(/[:：]\s*$/, '')
    .trim()
    .toLowerCase(),
);

/** Parses the step keyword at the start of `text`. `**WHEN** x`, `**When:** x` and `When x` all give the same step. */
function parseStepLine(text: string, language: string, hasBullet: boolean): ParsedStepLine | undefined {
  const emphasisMatch = EMPHASISED_KEYWORD_PATTERN.exec(text);
  const match = emphasisMatch ?? FIRST_WORD_PATTERN.exec(text);
  if (!match) return undefined;
  const key = emphasisMatch ? normalizeEmphasisedKeyword(match[2] ?? '') : (match[1] ?? '').toLowerCase();
  // A plain lower-case "and" or "when" is probably the start of a wrapped line, not of a step.
  if (!emphasisMatch && !hasBullet && match[1] === key) return undefined;
  const keywordEntry =
    getStepKeywords(ENGLISH).get(key) ??
    getStepKeywords(language).get(key) ??
    (emphasisMatch ? findStepKeywordInAnyLanguage(key) : undefined);
  return keywordEntry && { keywordEntry, text: text.slice(match[0].length), isEmphasised: emphasisMatch !== null };
}

export interface ParsedBullets {
  body: ScenarioBody;
  /** The index after the last line of the last step, or 0 if there are no steps. */
  end: number;
  /** The steps with a bullet or an emphasised keyword. These are less likely to be prose that starts with "When". */
  markedSteps: { step: Step; isEmphasised: boolean }[];
}

/** Parses a scenario in Markdown notation: its steps with their continuation lines, sub-bullets, tables and fences. */
export function parseBullets(source: Source, blocks: readonly Block[], headingLanguage: string): ParsedBullets {
  const body = createEmptyBody('bullets', headingLanguage);
  const proseLines: string[] = [];
  const markedSteps: ParsedBullets['markedSteps'] = [];
  let end = 0;
  let stepIndent = 0;
  let stepIsBulleted = false;

  const addStep = ({ keywordEntry, text }: ParsedStepLine, location: Location): void => {
    if (body.steps.length === 0) body.language = keywordEntry.language;
    const keyword =
      keywordEntry.language === body.language
        ? keywordEntry.keyword
        : getDefaultStepKeyword(keywordEntry.role, body.language);
    const phase = resolvePhase(keywordEntry.role, body.steps.at(-1)?.phase);
    body.steps.push({ keyword, role: keywordEntry.role, phase, text, file: location.file, line: location.line });
  };

  const addRow = (step: Step, row: TableRow): void => {
    const examples = body.examples.at(-1);
    if (examples?.header) examples.rows.push(row);
    else if (examples) examples.header = row;
    else if (step.table) step.table.push(row);
    else step.table = [row];
  };

  /** Parses the line at `index`. Returns whether it belongs to the steps. */
  const parseLine = (index: number): boolean => {
    const line = getLine(source, index);
    const trimmedLine = stripHtmlComments(line).trim();
    if (trimmedLine === '') return false;
    const location = getLineLocation(source, index);
    const text = trimmedLine.replace(BULLET_PATTERN, '');
    const hasBullet = text.length < trimmedLine.length;
    const step = body.steps.at(-1);
    const indent = getIndentWidth(line);
    const isNestedInStep = step !== undefined && indent > stepIndent + (hasBullet ? 1 : 0);
    const stepLine = parseStepLine(text, body.language, hasBullet);
    if (stepLine && (stepLine.isEmphasised || !isNestedInStep)) {
      addStep(stepLine, location);
      if (hasBullet || stepLine.isEmphasised)
        markedSteps.push({ step: body.steps.at(-1) as Step, isEmphasised: stepLine.isEmphasised });
      stepIndent = indent;
      stepIsBulleted = hasBullet;
    } else if (!step && TAG_LINE_PATTERN.test(text)) {
      for (const name of text.replaceAll('`', '').split(/\s+/)) body.tags.push({ name, ...location });
      return false;
    } else if (
      step &&
      getTitleKeywords(body.language).get(text.replace(/[*_:\s]/g, '').toLowerCase())?.kind === 'examples'
    ) {
      body.examples.push({ name: '', ...location, tags: [], description: '', rows: [] });
    } else if (step && isTableRow(trimmedLine)) {
      if (!(isTableDelimiterRow(trimmedLine) && isSecondRow(source, index)))
        addRow(step, { cells: splitTableRow(trimmedLine), ...location });
    } else if (step && (isNestedInStep || (hasBullet ? !stepIsBulleted : index === end))) {
      step.text += step.text === '' ? trimmedLine : ` ${trimmedLine}`;
    } else {
      if (hasBullet) body.unparsedLines.push(location);
      proseLines.push(line);
      return hasBullet && step !== undefined;
    }
    return true;
  };

  for (const block of blocks) {
    const step = body.steps.at(-1);
    if (block.kind === 'text') {
      for (let index = block.start; index < block.end; index++) if (parseLine(index)) end = index + 1;
    } else if (block.kind === 'fence' && step && !step.docString) {
      const lines = source.lines.slice(block.start, block.content.end);
      const content = dedent(lines).slice(1).join('\n');
      step.docString = { content, mediaType: block.info || undefined, ...getLineLocation(source, block.start) };
      end = block.end;
    } else if (block.kind === 'fence') {
      body.unparsedLines.push(getLineLocation(source, block.start));
      if (step) end = block.end;
    }
  }
  body.description = proseLines.join('\n');
  return { body, end, markedSteps };
}

const isSecondRow = (source: Source, index: number): boolean =>
  !getLine(source, index - 2)
    .trimStart()
    .startsWith('|');
