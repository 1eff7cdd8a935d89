import { createError } from '../model/diagnostic.ts';
import { normalizeName } from '../model/names.ts';
import { getLine, getLineLocation, getSpanText, type Source, stripHtmlComments, trimSpan } from '../model/source.ts';
import { createEmptyRequirement, type Note, type Requirement, type Spec } from '../model/spec-model.ts';
import { parseDropsLine } from './delta-directives.ts';
import { type DocumentPart, getPartEnd, isScenarioPart } from './document-outline.ts';
import { containsSteps, listHtmlComments, parseScenario, reportFencesOutsideScenario } from './heading-scenario.ts';
import type { Block } from './markdown-blocks.ts';
import { LINK_DEFINITION_PATTERN } from './markdown-links.ts';

/** Moves the Drops lines from `blocks` to `requirement`, so that they are not parsed as description or step text. */
function extractDrops(source: Source, requirement: Requirement, blocks: readonly Block[]): Block[] {
  return blocks.flatMap((block) => {
    if (block.kind !== 'text') return [block];
    const fragments: Block[] = [];
    let start = block.start;
    for (let index = block.start; index < block.end; index++) {
      const name = parseDropsLine(getLine(source, index));
      if (name === undefined) continue;
      requirement.drops.push({ name, ...getLineLocation(source, index) });
      requirement.directiveIndexes.push(index);
      fragments.push({ kind: 'text', ...trimSpan(source, { start, end: index }) });
      start = index + 1;
    }
    fragments.push({ kind: 'text', ...trimSpan(source, { start, end: block.end }) });
    return fragments.filter((fragment) => fragment.start < fragment.end);
  });
}

const isContent = (source: Source, block: Block): boolean =>
  block.kind === 'fence' || (block.kind === 'text' && !LINK_DEFINITION_PATTERN.test(getLine(source, block.start)));

function collectNotes(source: Source, trailingBlocks: readonly Block[], sections: readonly DocumentPart[]): Note[] {
  const notes: Note[] = [];
  let currentNote: Note | undefined;
  for (const block of trailingBlocks) {
    const span = { start: block.start, end: block.end };
    if (isContent(source, block) && currentNote) {
      currentNote.span.end = block.end;
    } else if (isContent(source, block)) {
      currentNote = { key: `remark ${notes.filter((note) => note.key.startsWith('remark')).length}`, span };
      notes.push(currentNote);
    } else {
      currentNote = undefined;
      if (block.kind === 'text') notes.push({ key: `links ${getSpanText(source, block)}`, span });
    }
  }
  for (const part of sections) {
    const end = (part.blocks.findLast((block) => block.kind !== 'separator') ?? part.heading).end;
    notes.push({ key: `section ${normalizeName(part.name)}`, span: { start: part.heading.start, end } });
  }
  return notes;
}

/** Parses a requirement from `headingPart` and the `children` that follow it. */
export function parseRequirement(
  spec: Spec,
  headingPart: DocumentPart,
  children: readonly DocumentPart[],
): Requirement {
  const { source } = spec;
  const title = headingPart.heading.start;
  const requirement = createEmptyRequirement(
    { name: headingPart.name, ...getLineLocation(source, title) },
    title,
    headingPart.heading.level,
  );
  if (spec.kind === 'delta')
    for (const part of [headingPart, ...children]) part.blocks = extractDrops(source, requirement, part.blocks);

  const hasScenarioHeadings = children.some(isScenarioPart);
  const isUntitledScenario = (part: DocumentPart): boolean =>
    part.kind === 'other' &&
    part.heading.level > headingPart.heading.level &&
    (containsSteps(source, part) || (!hasScenarioHeadings && part.heading.level === headingPart.heading.level + 1));

  reportFencesOutsideScenario(spec, headingPart.blocks);
  let end = (headingPart.blocks.findLast((block) => isContent(source, block)) ?? headingPart.heading).end;
  let descriptionEnd = end;
  let lastScenarioIndex = -1;
  children.forEach((part, childIndex) => {
    const isBackground = part.kind === 'background' && containsSteps(source, part);
    if (!isBackground && !isScenarioPart(part) && !isUntitledScenario(part)) {
      reportFencesOutsideScenario(spec, part.blocks);
      return;
    }
    const previous = children[childIndex - 1];
    if (lastScenarioIndex < 0 && previous) descriptionEnd = getPartEnd(previous);
    const scenario = parseScenario(spec, part);
    if (!isBackground) requirement.scenarios.push(scenario);
    else if (!requirement.background && requirement.scenarios.length === 0) requirement.background = scenario;
    else
      spec.diagnostics.push(
        createError('misplaced-background', 'A requirement has one Background, above its first scenario.', scenario),
      );
    end = scenario.span.end;
    lastScenarioIndex = childIndex;
  });

  requirement.span.end = end;
  const descriptionLines = source.lines
    .slice(title + 1, descriptionEnd)
    .filter((_, offset) => !requirement.directiveIndexes.includes(title + 1 + offset));
  requirement.description = stripHtmlComments(descriptionLines.join('\n')).trim();
  requirement.comments = listHtmlComments(source, headingPart.blocks);
  const trailingBlocks = (children[lastScenarioIndex] ?? headingPart).blocks.filter((block) => block.end > end);
  const trimmedBlocks = trailingBlocks.map((block) =>
    block.start < end ? { ...block, ...trimSpan(source, { start: end, end: block.end }) } : block,
  );
  requirement.notes = collectNotes(source, trimmedBlocks, children.slice(lastScenarioIndex + 1));
  return requirement;
}
