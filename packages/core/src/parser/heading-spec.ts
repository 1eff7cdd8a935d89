import { createError } from '../model/diagnostic.ts';
import { getLineLocation } from '../model/source.ts';
import type { Spec } from '../model/spec-model.ts';
import { parseRemovalBullets, parseRenames, RENAME_SYNTAX_HINT, reportUnparsedSection } from './delta-directives.ts';
import {
  type DeltaSection,
  type DocumentOutline,
  type DocumentPart,
  getPartEnd,
  isScenarioPart,
} from './document-outline.ts';
import { parseRequirement } from './heading-requirement.ts';
import { containsSteps, parseScenario, reportFencesOutsideScenario } from './heading-scenario.ts';

/** Marks a heading such as `### REQ-1: Login` as a requirement if it is in a requirements section and has scenarios. */
function markUntitledRequirements(parts: readonly DocumentPart[], isDelta: boolean): void {
  let isInRequirementsSection = true;
  let requirementLevel = Infinity;
  let isInRemovedSection = false;
  parts.forEach((part, partIndex) => {
    const { level } = part.heading;
    const next = parts[partIndex + 1];
    if (part.kind === 'requirements' || part.kind === 'section') isInRequirementsSection = true;
    else if (level === 2 && (part.kind === 'other' || part.kind === 'purpose')) isInRequirementsSection = false;
    if (
      part.kind === 'other' &&
      level > 2 &&
      level <= requirementLevel &&
      isInRequirementsSection &&
      next &&
      next.heading.level > level
    ) {
      if (isScenarioPart(next) || (!isDelta && next.kind === 'other')) part.kind = 'requirement';
    }
    if (level <= 2 || part.section) isInRemovedSection = isDelta && part.section === 'REMOVED';
    else if (
      isInRemovedSection &&
      level === 3 &&
      part.kind === 'other' &&
      !/^(reason|migration|notes?)\b/i.test(part.name)
    )
      part.kind = 'requirement';
    if (part.kind === 'requirement') requirementLevel = level;
    else if (level < requirementLevel && !isScenarioPart(part)) requirementLevel = Infinity;
  });
}

/** Returns the index of the first of `parts` that follows the requirement at `partIndex` and does not belong to it. */
function findRequirementEnd(parts: readonly DocumentPart[], partIndex: number): number {
  const level = parts[partIndex]?.heading.level ?? 0;
  let end = partIndex + 1;
  for (; end < parts.length; end++) {
    const part = parts[end] as DocumentPart;
    if (part.kind === 'requirement' || part.kind === 'section') break;
    if (!isScenarioPart(part) && part.heading.level < Math.max(level, 3)) break;
  }
  return end;
}

export function reportLeftoverOperation(
  spec: Spec,
  section: DeltaSection,
  index: number,
  followsRequirements = true,
): void {
  if (section === 'ADDED') {
    spec.leftoverAddedMarkers.push({ index, followsRequirements });
    return;
  }
  const message = `${section} belongs in a change, and was left in the source of truth.`;
  spec.diagnostics.push(
    createError(
      'leftover-operation',
      message,
      getLineLocation(spec.source, index),
      'Apply the operation to the requirements manually, then delete it.',
    ),
  );
}

function addRequirement(
  spec: Spec,
  headingPart: DocumentPart,
  children: readonly DocumentPart[],
  section: DeltaSection | undefined,
): void {
  if (section === 'REMOVED') {
    // A removal may quote the old text. That text never runs, so its errors are discarded.
    spec.requirements.push({
      ...parseRequirement({ ...spec, diagnostics: [], fences: [] }, headingPart, children),
      operation: section,
    });
    for (const part of [headingPart, ...children]) parseRemovalBullets(spec, part.blocks, false);
    return;
  }
  const requirement = parseRequirement(spec, headingPart, children);
  if (section === 'RENAMED') {
    spec.diagnostics.push(
      createError(
        'invalid-rename',
        `"${headingPart.name}" is a heading under RENAMED, which merges nothing.`,
        requirement,
        RENAME_SYNTAX_HINT,
      ),
    );
  } else {
    requirement.operation = section;
    spec.requirements.push(requirement);
  }
}

const MISTYPED_SECTION_PATTERN = /^(add|modif|remov|renam|delet|chang|updat|deprecat)\w* requirements?$/i;

function reportMisplacedDirectives(spec: Spec, part: DocumentPart, section: DeltaSection | undefined): void {
  const tempSpec: Spec = { ...spec, renames: [], requirements: [], diagnostics: [] };
  parseRenames(tempSpec, part.blocks);
  const location =
    tempSpec.renames[0] ??
    (!section && MISTYPED_SECTION_PATTERN.test(part.name)
      ? getLineLocation(spec.source, part.heading.start)
      : undefined);
  const hint = 'The sections are "## ADDED Requirements", and likewise MODIFIED, REMOVED and RENAMED.';
  if (location)
    spec.diagnostics.push(
      createError(
        'no-operation',
        'This text is outside any valid delta section, so it would not be merged.',
        location,
        hint,
      ),
    );
}

function parseNonRequirementPart(spec: Spec, part: DocumentPart, section: DeltaSection | undefined): void {
  const isDeltaScenario = isScenarioPart(part) && (section === 'ADDED' || section === 'MODIFIED');
  const isScenarioOrBackground =
    isDeltaScenario || ((isScenarioPart(part) || part.kind === 'background') && containsSteps(spec.source, part));
  if (isScenarioOrBackground && isScenarioPart(part)) {
    spec.scenarios.push(parseScenario(spec, part));
  } else if (isScenarioOrBackground && spec.background) {
    spec.diagnostics.push(
      createError(
        'misplaced-background',
        'A capability has only one Background.',
        getLineLocation(spec.source, part.heading.start),
      ),
    );
  } else if (isScenarioOrBackground) {
    spec.background = parseScenario(spec, part);
  } else {
    reportFencesOutsideScenario(spec, part.blocks);
    if (section === 'RENAMED') parseRenames(spec, part.blocks);
    else if (spec.kind === 'delta') reportMisplacedDirectives(spec, part, section);
    if (section === 'REMOVED') parseRemovalBullets(spec, part.blocks, part.kind === 'section');
  }
}

/** Parses the notations in which requirements and scenarios are Markdown headings: step fences and bullets. */
export function parseHeadingSpec(spec: Spec, { preamble, parts }: DocumentOutline): void {
  const isDelta = spec.kind === 'delta';
  markUntitledRequirements(parts, isDelta);
  reportFencesOutsideScenario(spec, preamble);
  let currentSection: { section?: DeltaSection; level: number } | undefined;
  let hasRequirementsSection = false;
  for (let partIndex = 0; partIndex < parts.length; partIndex++) {
    let part = parts[partIndex] as DocumentPart;
    const { level, start } = part.heading;
    if (part.kind === 'section' || part.kind === 'requirements') {
      if (part.section && !isDelta) reportLeftoverOperation(spec, part.section, start, currentSection !== undefined);
      currentSection = { section: isDelta ? part.section : undefined, level: Math.max(level, 2) };
      hasRequirementsSection = true;
    } else if (currentSection && level <= currentSection.level && (part.kind === 'other' || part.kind === 'purpose')) {
      currentSection = undefined;
    }
    if (part.kind === 'requirement') {
      const end = findRequirementEnd(parts, partIndex);
      addRequirement(spec, part, parts.slice(partIndex + 1, end), currentSection?.section);
      partIndex = end - 1;
      part = parts[partIndex] as DocumentPart;
      if (!hasRequirementsSection) spec.appendIndex = getPartEnd(part);
    } else {
      const previousItemCount = spec.requirements.length + spec.renames.length + spec.diagnostics.length;
      parseNonRequirementPart(spec, part, currentSection?.section);
      const isUnparsed = previousItemCount === spec.requirements.length + spec.renames.length + spec.diagnostics.length;
      const isLastInSection =
        (parts[partIndex + 1]?.heading.level ?? 0) <= level && parts[partIndex + 1]?.kind !== 'requirement';
      if (isDelta && isUnparsed && isLastInSection) reportUnparsedSection(spec, part);
    }
    if (currentSection) spec.appendIndex = getPartEnd(part);
  }
}
