// Merges the HTML comments below a requirement's last scenario. An edit to an existing one is merged as an inner note.

import { createLine, type LocatedLine, sliceLines } from '../generator/located-lines.ts';
import { getSpanText, type Span } from '../model/source.ts';
import type { RequirementRef } from './change-model.ts';
import { normalizeNoteText } from './inner-notes.ts';
import type { RequirementStyle } from './requirement-fragment.ts';
import { includeTrailingText, listTrailingCommentSpans } from './trailing-text.ts';

/** Matches the heading of a requirement, or of a section of a delta. */
const DELTA_HEADING_PATTERN = /^(\s|<!--)*#+ +(Requirement:|(ADDED|MODIFIED|REMOVED|RENAMED) Requirements)/im;

/** Lists the trailing comments of a delta's `entry`, except for those that disable another entry. */
export const listEntryComments = (entry: RequirementRef): Span[] =>
  listTrailingCommentSpans(entry).filter((span) => !DELTA_HEADING_PATTERN.test(getSpanText(entry.spec.source, span)));

/** Lists the trailing comments of `entry` that are in none of `versions`. */
export function listNewComments(entry: RequirementRef, versions: readonly RequirementRef[]): Span[] {
  const comments = listEntryComments(entry);
  if (comments.length === 0) return [];
  const knownTexts = new Set(
    versions.flatMap((version) => {
      const { source, notation } = version.spec;
      // The comments below a Rule are outside its span.
      const pattern = notation === 'rules' ? /(?:^[ \t]*#.*\n)+/gm : /<!--.*?-->/gs;
      const text =
        notation === 'rules'
          ? `${source.lines.join('\n')}\n`
          : getSpanText(source, includeTrailingText(version).requirement.span);
      return (text.match(pattern) ?? []).map(normalizeNoteText);
    }),
  );
  return comments.filter((span) => !knownTexts.has(normalizeNoteText(getSpanText(entry.spec.source, span))));
}

/** Renders the comment at `span` of `entry` in `style`. Among Rules, it becomes a Gherkin comment. */
export function renderComment({ spec }: RequirementRef, span: Span, style: RequirementStyle): LocatedLine[] {
  const lines = sliceLines(spec.source, span);
  return style.notation === 'headings'
    ? lines
    : lines.flatMap((line) => {
        const text = normalizeNoteText(line.text);
        return text === '' ? [] : createLine(`${' '.repeat(style.depth)}# ${text}`, line);
      });
}
