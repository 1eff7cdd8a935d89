import { createLine, joinLines, type LocatedLine, sliceLines, wrapInFence } from '../generator/located-lines.ts';
import { getFileLocation } from '../model/diagnostic.ts';
import { createSource, isBlank, type Span } from '../model/source.ts';
import type { Spec } from '../model/spec-model.ts';
import { ENGLISH } from '../parser/gherkin-keywords.ts';
import { parseSpec } from '../parser/parse-spec.ts';
import type { RequirementRef } from './change-model.ts';
import { listGapsBetweenFences, renameTitle } from './source-edits.ts';
import { includeTrailingNotes, includeTrailingText } from './trailing-text.ts';

/** The format of the requirements in a spec file. */
export interface RequirementStyle extends Pick<Spec, 'notation' | 'language'> {
  /** The level of a requirement's heading, or the indentation of a Rule. */
  depth: number;
}

export function getRequirementStyle(spec: Spec, sampleRequirement = spec.requirements.at(-1)): RequirementStyle {
  return {
    notation: spec.notation,
    language: spec.language,
    depth: sampleRequirement?.depth ?? (spec.notation === 'rules' ? 2 : 3),
  };
}

/** Returns the requirement's lines in `span`, excluding its directives and any Markdown between two fences. */
export function getRequirementLines(
  { spec, requirement }: RequirementRef,
  span: Span = requirement.span,
): LocatedLine[] {
  const gaps = listGapsBetweenFences(spec, span);
  const lines: LocatedLine[] = [];
  let followsDirective = false;
  sliceLines(spec.source, span).forEach((line, offset) => {
    const index = span.start + offset;
    const isDirective = requirement.directiveIndexes.includes(index);
    const isRedundantBlank = followsDirective && isBlank(line.text) && isBlank(lines.at(-1)?.text ?? 'x');
    followsDirective = isDirective;
    if (!isDirective && !isRedundantBlank && !gaps.some(({ start, end }) => start <= index && index < end))
      lines.push(line);
  });
  return lines;
}

/** Converts one requirement's `lines` to a spec that parses on its own. A Rule is wrapped in a Gherkin fence. */
export function toStandaloneSpec(
  lines: readonly LocatedLine[],
  { notation, language }: Pick<RequirementStyle, 'notation' | 'language'>,
): LocatedLine[] {
  if (notation === 'headings') return [...lines];
  const location = lines[0] ?? getFileLocation('');
  return wrapInFence(
    [...(language === ENGLISH ? [] : [createLine(`# language: ${language}`, location)]), ...lines],
    'gherkin',
    location,
  );
}

/** Returns the text of the requirement and its notes. Receipts store digests of it, so its format must not change. */
export const formatRequirementText = (requirementRef: RequirementRef): string =>
  joinLines(toStandaloneSpec(getRequirementLines(includeTrailingNotes(requirementRef)), requirementRef.spec));

/** Returns the text to record as the requirement's base, which includes the comments below it. */
export const formatBaseText = (requirementRef: RequirementRef): string =>
  formatRequirementText(includeTrailingText(requirementRef));

export function parseFragment(text: string, templateSpec: Spec, origins?: LocatedLine[]): RequirementRef | undefined {
  const spec = parseSpec(createSource(templateSpec.source.file, text, origins), { ...templateSpec, kind: 'truth' });
  const [requirement] = spec.requirements;
  return requirement && { spec, requirement };
}

export function parseFragmentLines(
  lines: readonly LocatedLine[],
  style: RequirementStyle,
  templateSpec: Spec,
): RequirementRef | undefined {
  const specLines = toStandaloneSpec(lines, style);
  return parseFragment(joinLines(specLines), templateSpec, specLines);
}

/** Returns a copy of the requirement, renamed to `name`. */
export function renameRequirement(requirementRef: RequirementRef, name: string): RequirementRef {
  const { spec, requirement } = requirementRef;
  const lines = getRequirementLines(requirementRef).map((line, offset) =>
    requirement.span.start + offset === requirement.titleIndex ? renameTitle(line, requirement.name, name) : line,
  );
  return parseFragmentLines(lines, getRequirementStyle(spec, requirement), spec) ?? requirementRef;
}

/** Returns the base for a requirement that both sides added: only its title. */
export function formatEmptyBaseText(requirementRef: RequirementRef): string {
  const { titleIndex } = requirementRef.requirement;
  return joinLines(
    toStandaloneSpec(
      getRequirementLines(requirementRef, { start: titleIndex, end: titleIndex + 1 }),
      requirementRef.spec,
    ),
  );
}
