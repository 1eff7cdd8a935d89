// Merges git's three versions of a spec: requirements with `mergeThreeWay`, and the surrounding text line by line.

import { diff3Merge, diffComm } from 'node-diff3';
import { listRenameChain, type RequirementRef } from '../../merge/change-model.ts';
import { hasRelocatedNote } from '../../merge/relocated-notes.ts';
import { formatEmptyBaseText, parseFragment, renameRequirement } from '../../merge/requirement-fragment.ts';
import { getBehaviorKey } from '../../merge/scenario-matching.ts';
import { listGapsBetweenFences } from '../../merge/source-edits.ts';
import { mergeThreeWay } from '../../merge/three-way-merge.ts';
import { includeTrailingNotes, includeTrailingText } from '../../merge/trailing-text.ts';
import { hasErrors } from '../../model/diagnostic.ts';
import { normalizeName } from '../../model/names.ts';
import { BOM, createSource, getLine, isBlank, LINE_ENDING_PATTERN, type Span, trimSpan } from '../../model/source.ts';
import type { Rename, Requirement, Spec } from '../../model/spec-model.ts';
import { isConflictMarker } from '../../parser/conflict-markers.ts';
import { normalizeFormatting } from '../../parser/normalize-formatting.ts';
import { parseSpec } from '../../parser/parse-spec.ts';
import { assignTrailingNotes, type RequirementIndex } from './note-ownership.ts';

export interface GitVersions<Version> {
  base: Version;
  ours: Version;
  theirs: Version;
}

export interface ResolvedSpec {
  /** Absent when the spec is deleted. */
  text: string | undefined;
  /** The subject of each conflict block, such as `the scenario "A first vote" of "Cast"`. */
  conflicts: string[];
}

const [OURS_MARKER, SEPARATOR_MARKER, THEIRS_MARKER] = ['<<<<<<< ours', '=======', '>>>>>>> theirs'];
/** The prefix of a placeholder line, which represents a whole requirement. No spec contains this character. */
const PLACEHOLDER_PREFIX = '\0';

const isPlaceholder = (line: string): boolean => line.startsWith(PLACEHOLDER_PREFIX);
const areLinesEqual = (a: readonly string[] | undefined, b: readonly string[] | undefined): boolean =>
  a?.join('\n') === b?.join('\n');
const formatConflictBlock = (ours: readonly string[], theirs: readonly string[]): string[] => [
  OURS_MARKER,
  ...ours,
  SEPARATOR_MARKER,
  ...theirs,
  THEIRS_MARKER,
];

/** Three-way line merge that keeps both of two insertions at the same index. Placeholder lines never conflict. */
function mergeLines({ base, ours, theirs }: GitVersions<string[]>, onConflict: () => void): string[] {
  // If `base` is empty, the lines common to `ours` and `theirs` serve as the base.
  const baseLines = base.length > 0 ? base : diffComm(ours, theirs).flatMap((part) => part.common ?? []);
  return diff3Merge(ours, baseLines, theirs).flatMap(({ ok, conflict }) => {
    if (!conflict) return ok ?? [];
    const { a, o, b } = conflict;
    const [ourText, baseText, theirText] = [a, o, b].map((lines) => lines.filter((line) => !isPlaceholder(line))) as [
      string[],
      string[],
      string[],
    ];
    const omitBlankLines = (lines: readonly string[]): string[] => lines.filter((line) => !isBlank(line));
    if (areLinesEqual(omitBlankLines(ourText), omitBlankLines(baseText))) return [...a.filter(isPlaceholder), ...b];
    // Each side's leading requirements stay under the heading above the conflict, not under a newly added heading.
    const leadingPlaceholders = [a, b].flatMap((lines) => {
      const firstTextIndex = lines.findIndex((line) => !isPlaceholder(line) && !isBlank(line));
      return lines.slice(0, firstTextIndex < 0 ? undefined : firstTextIndex).filter(isPlaceholder);
    });
    const omitLeadingPlaceholders = (lines: readonly string[]): string[] =>
      lines.filter((line) => !leadingPlaceholders.includes(line));
    if (areLinesEqual(omitBlankLines(theirText), omitBlankLines(baseText)) || areLinesEqual(ourText, theirText))
      return [
        ...leadingPlaceholders,
        ...omitLeadingPlaceholders(a),
        ...omitLeadingPlaceholders(b).filter(isPlaceholder),
      ];
    if (omitBlankLines(baseText).length === 0)
      return [...leadingPlaceholders, ...omitLeadingPlaceholders(a), ...omitLeadingPlaceholders(b)];
    onConflict();
    return [...formatConflictBlock(ourText, theirText), ...a.filter(isPlaceholder), ...b.filter(isPlaceholder)];
  });
}

/** Returns the span of a requirement, including its notes and the preceding blank lines. */
function getBlockSpan({ spec: { source }, requirement: { span, notes } }: RequirementRef): Span {
  let { start } = span;
  while (start > 0 && isBlank(getLine(source, start - 1))) start--;
  return { start, end: trimSpan(source, { start: span.start, end: notes.at(-1)?.span.end ?? span.end }).end };
}

const getBlockLines = (requirementRef: RequirementRef, { start, end } = getBlockSpan(requirementRef)): string[] =>
  requirementRef.spec.source.lines.slice(start, end);

const getRequirementKey = ({ name, operation = 'ADDED' }: Requirement): string => `${operation} ${normalizeName(name)}`;

/** Indexes the requirements of `side` by their keys in `base`, following `renames`. */
function indexRequirements(
  side: Spec | undefined,
  base: Spec | undefined,
  renames: readonly Rename[],
): RequirementIndex {
  const baseKeys = new Set(base?.requirements.map(getRequirementKey));
  const addedRequirements = new Set(
    side?.requirements.filter((requirement) => !baseKeys.has(getRequirementKey(requirement))),
  );
  const sideKeys = new Set(side?.requirements.map(getRequirementKey));
  const origins = new Map<Requirement, string>();
  for (const baseRequirement of base?.requirements.filter(
    (requirement) => !sideKeys.has(getRequirementKey(requirement)),
  ) ?? []) {
    const names = new Set(listRenameChain(renames, baseRequirement.name));
    const hasSameSteps = ({ scenarios }: Requirement): boolean =>
      baseRequirement.scenarios.some((a) =>
        scenarios.some((b) => a.name === b.name && getBehaviorKey(a) === getBehaviorKey(b)),
      );
    const successor =
      [...addedRequirements].find(({ name }) => names.has(normalizeName(name))) ??
      [...addedRequirements].find(hasSameSteps);
    if (successor && addedRequirements.delete(successor)) origins.set(successor, getRequirementKey(baseRequirement));
  }
  return new Map(
    side?.requirements.map((requirement) => [
      origins.get(requirement) ?? getRequirementKey(requirement),
      { spec: side, requirement },
    ]),
  );
}

/**
 * Whether the requirement has no Drops lines and no Markdown between rule fences, both of which `mergeThreeWay` would
 * discard.
 */
const isMergeable = ({ spec, requirement }: RequirementRef): boolean =>
  requirement.directiveIndexes.length === 0 && listGapsBetweenFences(spec, requirement.span).length === 0;

function mergeEditedRequirement(
  base: RequirementRef | undefined,
  ours: RequirementRef,
  theirs: RequirementRef,
  conflicts: string[],
): string[] | undefined {
  const effectiveBase = base ?? parseFragment(formatEmptyBaseText(ours), ours.spec);
  const [baseName, ourName, theirName] = [effectiveBase ?? ours, ours, theirs].map(
    ({ requirement }) => requirement.name,
  );
  const name = (ourName === baseName ? theirName : ourName) ?? '';
  const hasSameStyle = [effectiveBase, theirs].every(
    (version) => version?.spec.notation === ours.spec.notation && version.requirement.depth === ours.requirement.depth,
  );
  if (
    !effectiveBase ||
    !hasSameStyle ||
    ![effectiveBase, ours, theirs].every(isMergeable) ||
    (theirName !== baseName && theirName !== name)
  )
    return undefined;

  const selectMergedSpan = hasRelocatedNote([effectiveBase, ours, theirs])
    ? includeTrailingNotes
    : (version: RequirementRef) => version;
  const merged = mergeThreeWay({
    base: selectMergedSpan(effectiveBase),
    ours: selectMergedSpan(ours),
    // `renameRequirement` parses its result, which excludes the trailing text from the span again.
    theirs: includeTrailingText(renameRequirement(selectMergedSpan(theirs), name)),
    olderVersions: [],
    isBaseUncertain: false,
    isDropped: () => false,
  });
  conflicts.push(...merged.conflicts.map(({ subject }) => `${subject} of "${name}"`));
  const getNoteLines = (requirementRef: RequirementRef | undefined): string[] =>
    requirementRef
      ? getBlockLines(requirementRef, {
          start: trimSpan(requirementRef.spec.source, selectMergedSpan(requirementRef).requirement.span).end,
          end: getBlockSpan(requirementRef).end,
        })
      : [];
  const notes = mergeLines({ base: getNoteLines(base), ours: getNoteLines(ours), theirs: getNoteLines(theirs) }, () =>
    conflicts.push(`the notes of "${name}"`),
  );
  const relabelMarker = (text: string): string =>
    isConflictMarker(text) ? (text.startsWith('<') ? OURS_MARKER : THEIRS_MARKER) : text;
  return [
    ...getBlockLines(ours, { start: getBlockSpan(ours).start, end: ours.requirement.span.start }),
    ...merged.lines.map(({ text }) => relabelMarker(text)),
    ...notes,
  ];
}

/** Returns the merged lines of one requirement, or `undefined` if it is removed. */
function mergeRequirement(
  { base, ours, theirs }: GitVersions<RequirementRef | undefined>,
  conflicts: string[],
): string[] | undefined {
  const [baseLines, ourLines, theirLines] = [base, ours, theirs].map((version) => version && getBlockLines(version));
  if (areLinesEqual(ourLines, baseLines)) return theirLines;
  if (areLinesEqual(theirLines, baseLines) || areLinesEqual(ourLines, theirLines)) return ourLines;
  const remainingVersion = (ours ?? theirs) as RequirementRef;
  const merged = ours && theirs ? mergeEditedRequirement(base, ours, theirs, conflicts) : undefined;
  if (merged) return merged;
  if (
    !(ours && theirs) &&
    base &&
    areLinesEqual(
      ...([getBlockLines(base), getBlockLines(remainingVersion)].map((lines) => [
        normalizeFormatting(lines.join('\n')),
      ]) as [string[], string[]]),
    )
  )
    return undefined;
  conflicts.push(`the requirement "${remainingVersion.requirement.name}"`);
  const trimLeadingBlankLines = (lines: readonly string[] = []): string[] =>
    lines.slice(
      Math.max(
        0,
        lines.findIndex((line) => !isBlank(line)),
      ),
    );
  return ['', ...formatConflictBlock(trimLeadingBlankLines(ourLines), trimLeadingBlankLines(theirLines))];
}

/** Returns the lines of `spec`, with each of `requirements` replaced by a placeholder line. */
function buildSkeleton(spec: Spec | undefined, requirements: RequirementIndex): string[] {
  const skeleton: string[] = [];
  let cursor = 0;
  for (const [key, requirementRef] of [...requirements].sort(
    ([, a], [, b]) => a.requirement.span.start - b.requirement.span.start,
  )) {
    const { start, end } = getBlockSpan(requirementRef);
    for (const line of spec?.source.lines.slice(cursor, start) ?? []) skeleton.push(line);
    skeleton.push(PLACEHOLDER_PREFIX + key);
    cursor = end;
  }
  return skeleton.concat(spec?.source.lines.slice(cursor) ?? []);
}

/**
 * A side that lacks the file is `undefined`. Returns `undefined` if a version has errors, or if the merged text would
 * not parse to the expected requirements. git's conflict markers then remain.
 */
export function resolveSpecConflicts(
  sides: GitVersions<Spec | undefined>,
  renames: readonly Rename[],
): ResolvedSpec | undefined {
  const versions = [sides.base, sides.ours, sides.theirs];
  const templateSpec = sides.ours ?? sides.theirs;
  if (!templateSpec) return { text: undefined, conflicts: [] };
  const indexVersion = (version: Spec | undefined): RequirementIndex => indexRequirements(version, sides.base, renames);
  const [base, ours, theirs] = assignTrailingNotes(
    indexVersion(sides.base),
    indexVersion(sides.ours),
    indexVersion(sides.theirs),
  ) as [RequirementIndex, RequirementIndex, RequirementIndex];
  const isInvalidVersion = (spec: Spec | undefined, index: number): boolean =>
    spec !== undefined &&
    (hasErrors(spec.diagnostics) || [base, ours, theirs][index]?.size !== spec.requirements.length);
  // A delta deleted on one side was archived there, so a person must decide where the other side's edit belongs.
  if (versions.some(isInvalidVersion) || (templateSpec.kind === 'delta' && sides.base && !(sides.ours && sides.theirs)))
    return undefined;

  const conflicts: string[] = [];
  const blocks = new Map<string, string[]>();
  for (const key of new Set([...ours.keys(), ...theirs.keys()])) {
    const lines = mergeRequirement({ base: base.get(key), ours: ours.get(key), theirs: theirs.get(key) }, conflicts);
    if (lines) blocks.set(PLACEHOLDER_PREFIX + key, lines);
  }
  const [baseSkeleton, ourSkeleton, theirSkeleton] = [
    buildSkeleton(sides.base, base),
    buildSkeleton(sides.ours, ours),
    buildSkeleton(sides.theirs, theirs),
  ];
  const isOneSided = !(sides.ours && sides.theirs);
  const getTextLines = (skeleton: readonly string[]): string[] =>
    skeleton.filter((line) => !isPlaceholder(line) && !isBlank(line));
  if (isOneSided && blocks.size === 0)
    return areLinesEqual(getTextLines(baseSkeleton), getTextLines(sides.ours ? ourSkeleton : theirSkeleton))
      ? { text: undefined, conflicts }
      : undefined;
  const skeleton = isOneSided
    ? sides.ours
      ? ourSkeleton
      : theirSkeleton
    : mergeLines({ base: baseSkeleton, ours: ourSkeleton, theirs: theirSkeleton }, () =>
        conflicts.push('the text outside the requirements'),
      );

  const requirementCount = blocks.size;
  const missingPlaceholders = [...blocks.keys()].filter((placeholder) => !skeleton.includes(placeholder));
  const lines = skeleton
    .toSpliced(skeleton.findLastIndex(isPlaceholder) + 1 || skeleton.length, 0, ...missingPlaceholders)
    .flatMap((line) => {
      const block = blocks.get(line);
      blocks.delete(line);
      return isPlaceholder(line) ? (block ?? []) : line;
    });
  const { file, text: templateText } = templateSpec.source;
  const text = `${templateText.startsWith(BOM) ? BOM : ''}${[...lines, ''].join(templateText.match(LINE_ENDING_PATTERN)?.[0] ?? '\n')}`;
  const reparsed = parseSpec(
    createSource(file, text.replace(/^<{7} ours\r?\n|^={7}\r?\n[\s\S]*?^>{7} theirs\r?\n/gm, '')),
    templateSpec,
  );
  const expectedKeys = new Set(
    [sides.ours, sides.theirs].flatMap((side) => side?.requirements.map(getRequirementKey) ?? []),
  );
  const keepsOperations = reparsed.requirements.every((requirement) =>
    expectedKeys.has(getRequirementKey(requirement)),
  );
  const isValidResult =
    conflicts.length > 0 || (!hasErrors(reparsed.diagnostics) && reparsed.requirements.length === requirementCount);
  return keepsOperations && isValidResult ? { text, conflicts } : undefined;
}
