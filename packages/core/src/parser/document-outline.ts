import { createError, createWarning, type Diagnostic } from '../model/diagnostic.ts';
import { isWithinEditDistance } from '../model/names.ts';
import { getLine, getLineLocation, type Source, stripHtmlComments } from '../model/source.ts';
import type { DeltaOperation } from '../model/spec-model.ts';
import { ENGLISH, findTitleKeywordInAnyLanguage, getTitleKeywords } from './gherkin-keywords.ts';
import { type Block, type Heading, isRunnableFence } from './markdown-blocks.ts';

export type DeltaSection = DeltaOperation | 'RENAMED';

/** A heading, its kind, and the blocks up to the next heading. */
export interface DocumentPart {
  heading: Heading;
  kind: 'requirement' | 'scenario' | 'outline' | 'background' | 'section' | 'requirements' | 'purpose' | 'other';
  name: string;
  language: string;
  section?: DeltaSection;
  blocks: Block[];
}

const DELTA_SECTION_PATTERN = /^(added|modified|removed|renamed)(\s+req\w*)?\s*(?:[:：]|\(.*\))?$/i;
const CANONICAL_TITLE_PATTERN = /^(Scenario|Requirement):(.*)$/s;
const KEYWORD_TITLE_PATTERN =
  /^(?:\d[\d.]* )?[*_]{0,2}([^:：*_]{1,40}?)(?: \d[\d.]*)?[*_]{0,2}\s?[:：](?:[*_]{2}(?=\s))?(.*)$/s;
const PSEUDO_HEADING_PATTERN = /^[*_\\#]*\s?(Requirement|Scenario)[*_]*:/;
const PART_KINDS_BY_TITLE_KIND = {
  scenario: 'scenario',
  scenarioOutline: 'outline',
  background: 'background',
} as const;

function classifyHeading(
  source: Source,
  heading: Heading,
  nextBlock: Block | undefined,
  isDelta: boolean,
  diagnostics: Diagnostic[],
): DocumentPart {
  const text = stripHtmlComments(heading.text).replaceAll('\u00a0', ' ').trim();
  const part: DocumentPart = { heading, kind: 'other', name: text, language: ENGLISH, blocks: [] };
  const titleMatch = CANONICAL_TITLE_PATTERN.exec(text) ?? KEYWORD_TITLE_PATTERN.exec(text);
  const headingKeyword = (titleMatch?.[1] ?? text).toLowerCase();
  const name = titleMatch?.[2]?.trim() ?? '';
  const setKind = (kind: DocumentPart['kind']): DocumentPart => Object.assign(part, { kind, name });
  if (titleMatch && headingKeyword === 'requirement') return setKind('requirement');
  if (titleMatch && headingKeyword === 'scenario') return setKind('scenario');

  const sectionMatch = DELTA_SECTION_PATTERN.exec(text);
  if (sectionMatch && (sectionMatch[2] || (isDelta && heading.level === 2))) {
    return { ...part, kind: 'section', section: sectionMatch[1]?.toUpperCase() as DeltaSection };
  }
  if (name === '' && headingKeyword === 'requirements') return setKind('requirements');
  if (name === '' && headingKeyword === 'purpose') return setKind('purpose');

  // Searching every language is slow, and most headings are plain prose.
  const mayBeNonEnglish =
    titleMatch !== null ||
    (heading.level > 1 &&
      nextBlock !== undefined &&
      (nextBlock.kind === 'fence' || /^[-*+] \*|^\*\*/.test(getLine(source, nextBlock.start))));
  const titleKeyword = mayBeNonEnglish
    ? findTitleKeywordInAnyLanguage(headingKeyword)
    : getTitleKeywords(ENGLISH).get(headingKeyword);
  const kind =
    titleKeyword && titleKeyword.kind in PART_KINDS_BY_TITLE_KIND
      ? PART_KINDS_BY_TITLE_KIND[titleKeyword.kind as keyof typeof PART_KINDS_BY_TITLE_KIND]
      : undefined;
  if (titleKeyword && kind && (titleMatch || kind === 'background'))
    return Object.assign(setKind(kind), { language: titleKeyword.language });

  const intendedKind =
    name === ''
      ? undefined
      : (['requirement', 'scenario'] as const).find((keyword) => isWithinEditDistance(headingKeyword, keyword, 2));
  if (!intendedKind) return part;
  const message = `"${titleMatch?.[1]}:" is read as a ${intendedKind} heading.`;
  diagnostics.push(
    createWarning('mistyped-heading', message, getLineLocation(source, heading.start), 'Correct its spelling.'),
  );
  return setKind(intendedKind);
}

export interface DocumentOutline {
  /** The blocks above the first heading. */
  preamble: Block[];
  parts: DocumentPart[];
}

/**
 * Splits `blocks` at the headings. The `kind` of a part depends on its keyword, such as `Scenario:`, not on its level.
 */
export function parseOutline(
  source: Source,
  blocks: readonly Block[],
  isDelta: boolean,
  diagnostics: Diagnostic[],
): DocumentOutline {
  const outline: DocumentOutline = { preamble: [], parts: [] };
  let currentBlocks = outline.preamble;
  let isInRemovedSection = false;
  for (let blockIndex = 0; blockIndex < blocks.length; blockIndex++) {
    const block = blocks[blockIndex] as Block;
    if (block.kind === 'heading') {
      const part = classifyHeading(source, block, blocks[blockIndex + 1], isDelta, diagnostics);
      outline.parts.push(part);
      currentBlocks = part.blocks;
      if (part.section) isInRemovedSection = part.section === 'REMOVED';
    } else {
      currentBlocks.push(block);
      const keyword =
        block.kind === 'text' && !isInRemovedSection
          ? PSEUDO_HEADING_PATTERN.exec(getLine(source, block.start))?.[1]
          : undefined;
      if (!keyword) continue;
      const hint = `Write it as "${keyword === 'Requirement' ? '###' : '####'} ${keyword}: <name>".`;
      // This is an error if a fence follows, because its steps would be added to the previous scenario.
      const nextBlock = blocks[blockIndex + 1];
      const createDiagnostic =
        keyword === 'Scenario' &&
        nextBlock &&
        isRunnableFence(nextBlock) &&
        currentBlocks.some(isRunnableFence) &&
        outline.parts.some(isScenarioPart)
          ? createError
          : createWarning;
      diagnostics.push(
        createDiagnostic(
          'not-a-heading',
          'This is not a heading, so it is read as part of the text above.',
          getLineLocation(source, block.start),
          hint,
        ),
      );
    }
  }
  return outline;
}

export const isScenarioPart = (part: DocumentPart | undefined): boolean =>
  part?.kind === 'scenario' || part?.kind === 'outline';

export const getPartEnd = (part: DocumentPart): number => (part.blocks.at(-1) ?? part.heading).end;
