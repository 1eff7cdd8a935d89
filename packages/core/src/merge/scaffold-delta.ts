import { createLine, joinParagraphs, type LocatedLine } from '../generator/located-lines.ts';
import type { Diagnostic } from '../model/diagnostic.ts';
import { isBlank, type Source } from '../model/source.ts';
import type { Spec } from '../model/spec-model.ts';
import type { RequirementRef } from './change-model.ts';
import { renderRequirement } from './render-requirement.ts';
import { getRequirementStyle, type RequirementStyle, toStandaloneSpec } from './requirement-fragment.ts';
import { applyEdits, createInsertion } from './source-edits.ts';

/** Appends copies of `originals`, which are main spec requirements, to `delta` as MODIFIED entries. */
export function appendModifiedEntries(
  delta: Spec,
  originals: readonly RequirementRef[],
  diagnostics: Diagnostic[],
): Source {
  const [first] = originals;
  if (!first) return delta.source;
  const end = delta.source.lines.findLastIndex((line) => !isBlank(line)) + 1;
  const { notation, language } = end === 0 ? first.spec : delta;
  const style: RequirementStyle = { ...getRequirementStyle({ ...delta, notation }), language };
  const toLine = (content: string): LocatedLine => createLine(content, first.requirement);
  const copies = originals.map((original): LocatedLine[] => {
    const lines = renderRequirement(original, style);
    if (Array.isArray(lines))
      return notation === 'rules' ? [toLine(`${' '.repeat(style.depth)}# @openspec: MODIFIED`), ...lines] : lines;
    diagnostics.push(lines);
    return [];
  });
  const lines =
    notation === 'rules'
      ? toStandaloneSpec(joinParagraphs(copies), style)
      : joinParagraphs([[toLine('## MODIFIED Requirements')], ...copies]);
  return applyEdits(delta.source, [end === 0 ? { start: 0, end: 0, lines } : createInsertion(end, lines)]);
}
