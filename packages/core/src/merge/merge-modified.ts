import { joinLines, type LocatedLine } from '../generator/located-lines.ts';
import { once } from '../model/collections.ts';
import { createError, type Diagnostic } from '../model/diagnostic.ts';
import { formatSuggestion, normalizeName } from '../model/names.ts';
import type { Requirement, Scenario, Spec } from '../model/spec-model.ts';
import { listDroppedNameCandidates } from '../parser/delta-directives.ts';
import type { RequirementRef } from './change-model.ts';
import { createNoteDropMatcher, isNoteName, normalizeNoteText } from './inner-notes.ts';
import { listNoteTexts, listTrailingNoteTexts } from './merge-notes.ts';
import type { MergeTarget } from './merge-target.ts';
import { listParts, splitIntoUnits } from './merge-units.ts';
import { type Inheritance, renderRequirement } from './render-requirement.ts';
import { parseFragmentLines, type RequirementStyle } from './requirement-fragment.ts';
import { matchScenarios } from './scenario-matching.ts';
import { type MergeConflict, mergeThreeWay } from './three-way-merge.ts';
import { includeTrailingText } from './trailing-text.ts';

const BACKGROUND_NAME = 'Background';

export const formatDropsLine = (spec: Spec, name: string): string =>
  spec.notation === 'rules' ? `# @drops: ${name}` : `**Drops**: ${name}`;

export function createDropMatcher(requirement: Requirement): (name: string) => boolean {
  const keys = new Set(requirement.drops.flatMap((drop) => listDroppedNameCandidates(drop.name).map(normalizeName)));
  return (name) => keys.has(normalizeName(name));
}

/**
 * Lists the names of the scenarios, and the Background, that are in `before` but not in `after`. Each requires a Drops
 * line.
 */
export function listOmittedNames(before: Requirement, after: RequirementRef): string[] {
  const omitsBackground = before.background && !after.requirement.background && !after.spec.background;
  return [
    ...listOmittedScenarios(before, after.requirement).map(({ name }) => name),
    ...(omitsBackground ? [BACKGROUND_NAME] : []),
  ];
}

function listOmittedScenarios(before: Requirement, after: Requirement): Scenario[] {
  const matches = matchScenarios(before.scenarios, after.scenarios);
  return before.scenarios.filter((scenario) => !matches.has(scenario));
}

/** Reports what the entry omits from `base` without a Drops line, unless `current` no longer has it either. */
export function checkOmissions(
  { spec, requirement }: RequirementRef,
  base: Requirement,
  current: RequirementRef,
): Diagnostic[] {
  const isDropped = createDropMatcher(requirement);
  const getDeletedNames = once(() => new Set(listOmittedNames(base, current)));
  return listOmittedNames(base, { spec, requirement })
    .filter((name) => !isDropped(name) && !getDeletedNames().has(name))
    .map((name) =>
      createError(
        'scenario-dropped',
        `"${requirement.name}" omits ${name === BACKGROUND_NAME ? 'its Background' : `the scenario "${name}"`}.`,
        requirement,
        `Copy it back in, or add this line under the requirement's text: ${formatDropsLine(spec, name)}`,
      ),
    );
}

/**
 * Reports Drops lines that name no scenario or note in `versions`. Such a line is a typo, or prose that the merge would
 * discard.
 */
export function checkDrops({ drops }: Requirement, versions: readonly RequirementRef[]): Diagnostic[] {
  const getNoteTexts = once(() => versions.flatMap(listNoteTexts));
  const knownNames = new Set(
    drops.length > 0
      ? versions.flatMap(({ requirement: { scenarios, background } }) => [
          ...scenarios.map(({ name }) => normalizeName(name)),
          ...(background ? [BACKGROUND_NAME] : []),
        ])
      : [],
  );
  return drops
    .filter((drop) => !listDroppedNameCandidates(drop.name).some((name) => knownNames.has(normalizeName(name))))
    .filter((drop) => !getNoteTexts().some((text) => isNoteName(drop.name, text)))
    .map((drop) =>
      createError(
        'unknown-drop',
        `There is no ${/^note:/i.test(drop.name) ? 'note' : 'scenario'} "${drop.name}" to drop.`,
        drop,
        formatSuggestion(drop.name, knownNames) ?? 'Delete this line, or reword it if it is part of the text.',
      ),
    );
}

/** Renders `requirementRef` in `style` and parses the result. */
export function convertToStyle(
  requirementRef: RequirementRef,
  style: RequirementStyle,
  inheritance?: Inheritance,
): RequirementRef | Diagnostic {
  const lines = renderRequirement(requirementRef, style, inheritance);
  if (!Array.isArray(lines)) return lines;
  return (
    parseFragmentLines(lines, style, requirementRef.spec) ??
    createError(
      'notation-mismatch',
      `"${requirementRef.requirement.name}" would not be parsed as a requirement once merged.`,
      requirementRef.requirement,
      'Start its heading with "Requirement:".',
    )
  );
}

/**
 * Returns whether the merge keeps a note that `ours` does not have as an inner note. It does unless a Drops line names
 * the note, or `ours` has moved its text into the description, into a scenario or below the last scenario.
 */
function createNoteRetentionPredicate(ours: RequirementRef): (noteText: string) => boolean {
  const isDropped = createNoteDropMatcher(ours.requirement);
  const getOtherLines = once(() =>
    [
      ...listParts(splitIntoUnits(ours)).map(({ lines, titleIndex }) => joinLines(lines.toSpliced(titleIndex, 1))),
      ...listTrailingNoteTexts(ours),
    ]
      .flatMap((text) => text.split('\n').map(normalizeNoteText))
      .filter(Boolean),
  );
  const isMoved = (noteText: string): boolean =>
    getOtherLines().some((line, index, lines) => {
      let text = line;
      for (let next = index + 1; next < lines.length && noteText.startsWith(`${text} `); next++)
        text += ` ${lines[next]}`;
      return text === noteText;
    });
  return (noteText) => !isDropped(noteText) && !isMoved(noteText);
}

/** Runs the three-way merge of a modified requirement, and renders the result in `style`. */
export function mergeModifiedRequirement(
  ours: RequirementRef,
  target: Required<MergeTarget>,
  style: RequirementStyle,
  inheritance?: Inheritance,
): { lines: LocatedLine[]; conflicts: MergeConflict[] } | Diagnostic {
  const convertedVersions = [
    convertToStyle(ours, style, inheritance),
    ...[target.base, target.current, ...target.olderVersions].map((version) => convertToStyle(version, style)),
  ];
  const diagnostic = convertedVersions.slice(0, 3).find((version) => 'code' in version);
  if (diagnostic) return diagnostic;
  // Parsing ends a span at the last scenario again. The converted text has trailing notes only if the input span did.
  const [convertedOurs, base, theirs, ...olderVersions] = convertedVersions
    .filter((version) => 'spec' in version)
    .map(includeTrailingText) as [RequirementRef, RequirementRef, RequirementRef, ...RequirementRef[]];
  return mergeThreeWay({
    base,
    ours: convertedOurs,
    theirs,
    olderVersions,
    isBaseUncertain: target.isBaseUncertain,
    isDropped: createDropMatcher(ours.requirement),
    keepsOmittedNote: createNoteRetentionPredicate(ours),
  });
}
