import { getLine, type Source, type Span } from '../model/source.ts';
import type { RequirementRef } from './change-model.ts';

/** Lists the HTML comments from line index `start`, up to the first other line that does not match `skippedPattern`. */
function listCommentSpans(source: Source, start: number, skippedPattern: RegExp): Span[] {
  const spans: Span[] = [];
  let commentStart: number | undefined;
  for (let index = start; index < source.lines.length; index++) {
    const line = getLine(source, index);
    if (commentStart === undefined && skippedPattern.test(line)) continue;
    if (commentStart === undefined && !/^\s*<!--/.test(line)) break;
    commentStart ??= index;
    if (!line.includes('-->')) continue;
    spans.push({ start: commentStart, end: index + 1 });
    commentStart = undefined;
  }
  return spans;
}

const BLANK_PATTERN = /^\s*$/;
const BLANK_OR_SEPARATOR_PATTERN = /^[\s*_-]*$/;

/** Lists the HTML comments below the last scenario that are in no note: before, between and after the notes. */
export function listTrailingCommentSpans({ spec, requirement: { span, notes } }: RequirementRef): Span[] {
  if (spec.notation !== 'headings') return [];
  return [span, ...notes.map((note) => note.span)].flatMap(({ end }, index) => {
    const nextStart = notes[index]?.span.start;
    // A separator after the last note ends the requirement.
    return nextStart === undefined
      ? listCommentSpans(spec.source, end, BLANK_PATTERN)
      : listCommentSpans(spec.source, end, BLANK_OR_SEPARATOR_PATTERN).filter((comment) => comment.end <= nextStart);
  });
}

/** Returns `requirementRef` with its span extended over its trailing notes, which makes them inner notes. */
export function includeTrailingNotes(requirementRef: RequirementRef): RequirementRef {
  const { spec, requirement } = requirementRef;
  const end = requirement.notes.at(-1)?.span.end;
  return end === undefined
    ? requirementRef
    : { spec, requirement: { ...requirement, span: { ...requirement.span, end }, notes: [] } };
}

/** Like `includeTrailingNotes`, but also includes the comments below the last note or scenario. */
export function includeTrailingText(requirementRef: RequirementRef): RequirementRef {
  const { spec, requirement } = includeTrailingNotes(requirementRef);
  if (spec.notation !== 'headings') return { spec, requirement };
  const { start, end } = requirement.span;
  return {
    spec,
    requirement: {
      ...requirement,
      span: { start, end: listCommentSpans(spec.source, end, BLANK_PATTERN).at(-1)?.end ?? end },
    },
  };
}
