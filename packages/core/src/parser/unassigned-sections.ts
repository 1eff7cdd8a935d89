import { getLine, getLineLocation, type Span, stripHtmlComments } from '../model/source.ts';
import type { NamedNode, Spec } from '../model/spec-model.ts';
import { NONE_PLACEHOLDER_PATTERN } from './delta-directives.ts';
import type { DocumentOutline } from './document-outline.ts';
import { type Block, isGherkinFence } from './markdown-blocks.ts';
import { findLinkDefinitions } from './markdown-links.ts';

/**
 * Lists the sections of the delta `spec` that belong to no requirement, Background or Purpose. Each `name` is the
 * section's heading.
 */
export function listUnassignedSections(spec: Spec, { preamble, parts }: DocumentOutline): NamedNode[] {
  const { source } = spec;
  const isAssigned = new Uint8Array(source.lines.length);
  const markAssigned = ({ span }: { span: Span }): unknown => isAssigned.fill(1, span.start, span.end);
  if (spec.notation === 'headings') {
    [...spec.requirements, ...spec.scenarios, ...spec.renames].forEach(markAssigned);
    for (const { notes, directiveIndexes } of spec.requirements) {
      notes.forEach(markAssigned);
      for (const index of directiveIndexes) isAssigned[index] = 1;
    }
    if (spec.background) markAssigned(spec.background);
  }
  if (spec.purpose) markAssigned(spec.purpose);
  findLinkDefinitions(source).forEach(markAssigned);

  const findFirstUnassignedLine = (blocks: readonly Block[]): number | undefined => {
    for (const block of blocks) {
      if (block.kind === 'comment' || block.kind === 'separator' || isGherkinFence(block)) continue;
      for (let index = block.start; index < block.end; index++) {
        const text = isAssigned[index] ? '' : stripHtmlComments(getLine(source, index));
        if (
          text.trim() !== '' &&
          !(text.length < 60 && NONE_PLACEHOLDER_PATTERN.test(text) && !/SHALL|MUST/.test(text))
        )
          return index;
      }
    }
    return undefined;
  };
  // Text under REMOVED or RENAMED explains the change and is not meant to be merged, so it is not reported.
  let isExplanation = false;
  return [undefined, ...parts].flatMap((part) => {
    if (part && (part.section || part.heading.level <= 2))
      isExplanation = part.section === 'REMOVED' || part.section === 'RENAMED';
    const index = isExplanation ? undefined : findFirstUnassignedLine(part?.blocks ?? preamble);
    return index === undefined ? [] : { name: part?.heading.text ?? '', ...getLineLocation(source, index) };
  });
}
