import { createError } from '../model/diagnostic.ts';
import { getLineLocation, getSpanText, type Source, type Span, stripHtmlComments, trimSpan } from '../model/source.ts';
import type { Purpose, Spec } from '../model/spec-model.ts';
import { checkStructure } from './check-structure.ts';
import { checkUnparsedSteps } from './check-unparsed-steps.ts';
import { isConflictMarker, RESOLVE_HINT } from './conflict-markers.ts';
import { type DocumentOutline, getPartEnd, isScenarioPart, parseOutline } from './document-outline.ts';
import { ENGLISH } from './gherkin-keywords.ts';
import { parseHeadingSpec } from './heading-spec.ts';
import { type Block, isCaseFence, isGherkinFence, parseBlocks } from './markdown-blocks.ts';
import { containsGherkinDocument, parseRuleSpec } from './rule-spec.ts';
import { listUnassignedSections } from './unassigned-sections.ts';

export type SpecIdentity = Pick<
  Spec,
  'capability' | 'kind' | 'runsBullets' | 'runTagExpression' | 'optionalTagExpression'
>;

export function createEmptySpec(
  source: Source,
  { capability, kind, runsBullets, runTagExpression, optionalTagExpression }: SpecIdentity,
): Spec {
  return {
    capability,
    kind,
    runsBullets,
    runTagExpression,
    optionalTagExpression,
    source,
    notation: 'headings',
    language: ENGLISH,
    tags: [],
    scenarios: [],
    requirements: [],
    renames: [],
    fences: [],
    leftoverAddedMarkers: [],
    unassignedSections: [],
    diagnostics: [],
  };
}

function createPurpose(source: Source, untrimmedSpan: Span, headingIndex: number): Purpose {
  const span = trimSpan(source, untrimmedSpan);
  return {
    text: stripHtmlComments(getSpanText(source, span)).trim(),
    span,
    ...getLineLocation(source, span.start < span.end ? span.start : headingIndex),
  };
}

function parsePurpose(spec: Spec, { preamble, parts }: DocumentOutline): Purpose | undefined {
  const listProseBlocks = (blocks: readonly Block[]): readonly Block[] => {
    const fenceIndex = blocks.findIndex(isGherkinFence);
    return (fenceIndex < 0 ? blocks : blocks.slice(0, fenceIndex)).filter((block) => block.kind !== 'separator');
  };
  const partIndex = parts.findIndex((part) => part.kind === 'purpose');
  const part = parts[partIndex];
  if (part) {
    let end = (listProseBlocks(part.blocks).at(-1) ?? part.heading).end;
    for (const nextPart of spec.notation === 'headings' ? parts.slice(partIndex + 1) : []) {
      if (nextPart.kind !== 'other' || nextPart.heading.level <= part.heading.level) break;
      end = getPartEnd(nextPart);
    }
    return createPurpose(spec.source, { start: part.heading.end, end }, part.heading.start);
  }
  if (spec.notation === 'headings') return undefined;
  const prose = listProseBlocks(spec.title ? (parts[0]?.blocks ?? []) : preamble);
  const [first, last] = [prose[0], prose.at(-1)];
  return first && last ? createPurpose(spec.source, { start: first.start, end: last.end }, first.start) : undefined;
}

function reportConflictMarkers(spec: Spec, blocks: readonly Block[]): boolean {
  if (!['<<<<<<<', '>>>>>>>'].some((marker) => spec.source.text.includes(marker))) return false;
  const exampleFences = blocks.filter(
    (block) => block.kind === 'fence' && !isGherkinFence(block) && !isCaseFence(block),
  );
  const isMarker = (line: string, index: number): boolean =>
    isConflictMarker(line) && !exampleFences.some(({ start, end }) => start < index && index < end);
  const index = spec.source.lines.findIndex(isMarker);
  if (index < 0) return false;
  const manualResolutionHint = 'Keep the text that is right, and delete the <<<<<<<, ======= and >>>>>>> lines.';
  const hint =
    spec.source.lines[index] === '<<<<<<< this change'
      ? manualResolutionHint
      : `${RESOLVE_HINT} ${manualResolutionHint}`;
  spec.diagnostics = [
    createError('conflict-marker', 'A conflict here is not resolved.', getLineLocation(spec.source, index), hint),
  ];
  return true;
}

/** Parses a `spec.md` in any notation. Errors and warnings are returned in the result's `diagnostics`. */
export function parseSpec(source: Source, identity: SpecIdentity): Spec {
  const spec = createEmptySpec(source, identity);
  const blocks = parseBlocks(source, spec.diagnostics);
  if (reportConflictMarkers(spec, blocks)) return spec;
  const blockDiagnostics = [...spec.diagnostics];
  const outline = parseOutline(source, blocks, spec.kind === 'delta', spec.diagnostics);
  const titlePart = outline.parts.find((part) => part.heading.level === 1);
  if (titlePart?.kind === 'other')
    spec.title = { name: titlePart.name, ...getLineLocation(source, titlePart.heading.start) };

  const fences = blocks.filter(isGherkinFence);
  const hasRequirementHeadings = outline.parts.some((part) => part.kind === 'requirement');
  const hasScenarioHeadings = outline.parts.some((part) => isScenarioPart(part) || part.kind === 'background');
  if (fences[0] && !hasRequirementHeadings && (!hasScenarioHeadings || containsGherkinDocument(source, fences[0]))) {
    parseRuleSpec(spec, fences);
    reportMixedNotation(spec, outline);
  } else {
    parseHeadingSpec(spec, outline);
  }
  spec.purpose = parsePurpose(spec, outline);
  checkUnparsedSteps(spec, outline);
  checkStructure(spec);
  if (spec.kind === 'delta') spec.unassignedSections = listUnassignedSections(spec, outline);
  // An unclosed fence or comment causes misleading errors further down, so report only the cause.
  if (blockDiagnostics.length > 0) spec.diagnostics = blockDiagnostics;
  return spec;
}

function reportMixedNotation(spec: Spec, { parts }: DocumentOutline): void {
  for (const { section, heading, blocks } of parts) {
    const isIgnored =
      blocks.some(isCaseFence) ||
      (spec.kind === 'delta' && (section === 'REMOVED' || section === 'RENAMED') && !blocks.some(isGherkinFence));
    if (!isIgnored) continue;
    const message = 'This file uses rule fences, so the content under this heading would be ignored.';
    spec.diagnostics.push(
      createError(
        'mixed-notation',
        message,
        getLineLocation(spec.source, heading.start),
        'Write the whole file in one notation.',
      ),
    );
  }
}
