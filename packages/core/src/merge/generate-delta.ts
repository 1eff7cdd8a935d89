// Generates deltas: the inverse of a merged delta, and a reconstruction of the delta that a sync merged.

import { createLine, joinLines, joinParagraphs, type LocatedLine } from '../generator/located-lines.ts';
import { createError, type Diagnostic, getFileLocation } from '../model/diagnostic.ts';
import { normalizeName } from '../model/names.ts';
import type { Base } from '../model/requirement-base.ts';
import { createSource } from '../model/source.ts';
import type { DeltaOperation, Rename, Spec } from '../model/spec-model.ts';
import { parseSpec } from '../parser/parse-spec.ts';
import { type Change, getOriginalName, type RequirementRef } from './change-model.ts';
import { createNoteDropMatcher, NOTE_NAME_PREFIX } from './inner-notes.ts';
import { listNewComments } from './merge-comments.ts';
import { formatDropsLine, listOmittedNames } from './merge-modified.ts';
import { addNotes, listTrailingNoteTexts } from './merge-notes.ts';
import { listOmittedNotes } from './merge-units.ts';
import { hasEditedTrailingComment, hasRelocatedNote } from './relocated-notes.ts';
import { renderRequirement } from './render-requirement.ts';
import {
  formatBaseText,
  getRequirementStyle,
  parseFragment,
  type RequirementStyle,
  toStandaloneSpec,
} from './requirement-fragment.ts';
import { includeTrailingNotes, includeTrailingText } from './trailing-text.ts';

export interface GeneratedDelta {
  delta: Spec;
  /** Keyed by normalized requirement name. */
  bases: Map<string, Base>;
}

interface DeltaEntry {
  operation: DeltaOperation;
  requirementRef: RequirementRef;
  /** The version that this entry replaces. */
  base?: RequirementRef;
}

function renderEntry(
  { operation, requirementRef, base }: DeltaEntry,
  style: RequirementStyle,
  templateSpec: Spec,
  diagnostics: Diagnostic[],
): LocatedLine[] {
  const rendered = renderRequirement(requirementRef, style);
  if (!Array.isArray(rendered)) {
    diagnostics.push(rendered);
    return [];
  }
  const toLine = (content: string): LocatedLine => createLine(content, requirementRef.requirement);
  const isRuleNotation = style.notation === 'rules';
  const titleIndex = rendered.findIndex((line) => !isRuleNotation || /^\s*[^\s@#]/.test(line.text));
  const marker = isRuleNotation ? [toLine(`${' '.repeat(style.depth)}# @openspec: ${operation}`)] : [];
  const indent = isRuleNotation ? ' '.repeat(style.depth + 2) : '';
  if (operation === 'REMOVED')
    return [
      ...marker,
      ...rendered.slice(titleIndex, titleIndex + 1),
      toLine(`${indent}${isRuleNotation ? 'Reason' : '**Reason**'}: It is taken back.`),
    ];
  const dropsLines = base
    ? [
        ...listOmittedNames(base.requirement, requirementRef),
        ...listOmittedNotes(base, requirementRef).map(({ text }) => NOTE_NAME_PREFIX + text),
      ].map((name) => toLine(indent + formatDropsLine(templateSpec, name)))
    : [];
  const lines = rendered.toSpliced(titleIndex + 1, 0, ...dropsLines);
  // A removal keeps the notes under a heading, so only an added Rule needs its notes copied.
  return [...marker, ...(operation === 'ADDED' && isRuleNotation ? addNotes(requirementRef, lines, style) : lines)];
}

/** The generated delta has the notation and file path of `templateSpec`. */
function generateDelta(
  templateSpec: Spec,
  entries: readonly DeltaEntry[],
  renames: readonly Pick<Rename, 'from' | 'to'>[],
  diagnostics: Diagnostic[],
): GeneratedDelta {
  const style = getRequirementStyle({ ...templateSpec, requirements: [] });
  const toLine = (content: string): LocatedLine => createLine(content, getFileLocation(templateSpec.source.file));
  const renderEntries = (operation: DeltaOperation): LocatedLine[][] =>
    entries
      .filter((entry) => entry.operation === operation)
      .map((entry) => renderEntry(entry, style, templateSpec, diagnostics));
  const operations = ['ADDED', 'MODIFIED', 'REMOVED'] as const;
  const renderSection = (title: string, groups: LocatedLine[][]): LocatedLine[][] =>
    groups.length > 0 ? [[toLine(`## ${title} Requirements`)], ...groups] : [];
  const lines =
    style.notation === 'rules'
      ? toStandaloneSpec(
          joinParagraphs([
            renames.map(({ from, to }) => toLine(`# @openspec: RENAMED from="${from}" to="${to}"`)),
            ...operations.flatMap(renderEntries),
          ]),
          style,
        )
      : joinParagraphs([
          ...renderSection(
            'RENAMED',
            renames.map(({ from, to }) => [
              toLine(`- FROM: \`### Requirement: ${from}\``),
              toLine(`- TO: \`### Requirement: ${to}\``),
            ]),
          ),
          ...operations.flatMap((operation) => renderSection(operation, renderEntries(operation))),
        ]);
  const delta = parseSpec(createSource(templateSpec.source.file, joinLines(lines)), { ...templateSpec, kind: 'delta' });
  const bases = entries.flatMap(({ requirementRef, base }): [string, Base][] =>
    base
      ? [[normalizeName(getOriginalName(delta, requirementRef.requirement.name)), { text: formatBaseText(base) }]]
      : [],
  );
  return { delta, bases: new Map(bases) };
}

/**
 * Returns the version of requirement `name` before `change`, from its lock file. A sync by the first release overwrote
 * that text.
 */
export function getRequirementBeforeChange(
  change: Pick<Change, 'getBases'>,
  delta: Spec,
  name: string,
): RequirementRef | undefined {
  const base = change.getBases().get(delta.capability)?.get(normalizeName(name));
  const text = base?.synced ? base.unsynced : base?.text;
  return text ? parseFragment(text, delta) : undefined;
}

/** Returns the entry that reverts the MODIFIED `entry`. It has the trailing notes only if `entry` may have edited them. */
function invertModification(entry: RequirementRef, previous: RequirementRef): DeltaEntry {
  const addsComment = previous.spec.notation === 'headings' && listNewComments(entry, [previous]).length > 0;
  if (addsComment || hasRelocatedNote([entry, previous]) || hasEditedTrailingComment(entry, previous))
    return { operation: 'MODIFIED', requirementRef: includeTrailingText(previous), base: includeTrailingText(entry) };
  const { notes, drops } = entry.requirement;
  const includesTrailingNotes =
    [entry, previous].every(({ spec }) => spec.notation === 'headings') &&
    (notes.length > 0 ||
      (drops.length > 0 && listTrailingNoteTexts(previous).some(createNoteDropMatcher(entry.requirement))));
  return includesTrailingNotes
    ? { operation: 'MODIFIED', requirementRef: includeTrailingNotes(previous), base: includeTrailingNotes(entry) }
    : { operation: 'MODIFIED', requirementRef: previous, base: entry };
}

/**
 * Generates the delta that reverts the merged `delta`. Its bases are the merged texts, so later edits by other changes
 * are kept. `getPrevious` returns a requirement's previous version, given its original name.
 */
export function invertDelta(
  delta: Spec,
  getPrevious: (name: string) => RequirementRef | undefined,
  diagnostics: Diagnostic[],
): GeneratedDelta {
  const entries = delta.requirements.flatMap((requirement): DeltaEntry[] => {
    const entry = { spec: delta, requirement };
    if (requirement.operation === 'ADDED') return [{ operation: 'REMOVED', requirementRef: entry, base: entry }];
    const previous = getPrevious(getOriginalName(delta, requirement.name));
    if (previous)
      return [
        requirement.operation === 'REMOVED'
          ? { operation: 'ADDED', requirementRef: previous }
          : invertModification(entry, previous),
      ];
    const message = `Neither the lock file nor git has the text of "${requirement.name}" from before this change.`;
    diagnostics.push(
      createError(
        'no-earlier-text',
        message,
        requirement,
        'Propose the change with --modify or --add, and write the text manually.',
      ),
    );
    return [];
  });
  return generateDelta(
    delta,
    entries,
    delta.renames.toReversed().map(({ from, to }) => ({ from: to, to: from })),
    diagnostics,
  );
}

/**
 * Reconstructs the delta that the last sync of `change` merged, since `delta` may have been edited afterwards. The
 * result is merged against `previousBases`.
 */
export function reconstructSyncedDelta(change: Change, delta: Spec, previousBases: Map<string, Base>): GeneratedDelta {
  const syncedEntries = [...(change.getBases().get(delta.capability) ?? [])].flatMap(
    ([key, { synced: isSynced, text, unsynced }]): DeltaEntry[] => {
      const requirementRef = isSynced ? parseFragment(text, delta) : undefined;
      const base = previousBases.has(key) ? parseFragment(previousBases.get(key)?.text ?? '', delta) : undefined;
      return requirementRef
        ? [{ operation: base || unsynced === undefined ? 'MODIFIED' : 'ADDED', requirementRef, base }]
        : [];
    },
  );
  const removals = delta.requirements
    .filter(({ operation }) => operation === 'REMOVED')
    .map((requirement): DeltaEntry => ({ operation: 'REMOVED', requirementRef: { spec: delta, requirement } }));
  return generateDelta(delta, [...syncedEntries, ...removals], delta.renames, []);
}
