import { type Receipt, wasMerged } from '../config/lock-file.ts';
import { type Change, getOriginalName, type RequirementRef } from '../merge/change-model.ts';
import { getRequirementBeforeChange } from '../merge/generate-delta.ts';
import type { MergeEffect } from '../merge/merge-delta.ts';
import { diffLines } from '../merge/requirement-diff.ts';
import { getRequirementLines } from '../merge/requirement-fragment.ts';
import { normalizeName } from '../model/names.ts';
import type { Spec } from '../model/spec-model.ts';

export interface ArchiveEntry extends Pick<Change, 'getBases'> {
  /** The name of the archive directory, which usually starts with a date. */
  directory: string;
  deltas: Spec[];
  proposal?: string;
  receipt?: Receipt;
}

export interface DatedArchiveEntry extends ArchiveEntry {
  name: string;
  date?: string;
  /** One event per affected requirement. Empty if the change was not merged. */
  events: HistoryEvent[];
}

export interface HistoryEvent {
  change: DatedArchiveEntry;
  capability: string;
  name: string;
  operation: MergeEffect['operation'];
  formerName?: string;
  /**
   * Returns the output of `diffLines` against the previous text of the requirement. If the previous text is unknown, no
   * line is marked as added or removed.
   */
  getDiffLines(): string[];
}

/** Sorts `changes` oldest first. A directory name contains only the date, so the receipt timestamp breaks ties. */
export function sortArchiveEntries(changes: readonly ArchiveEntry[]): DatedArchiveEntry[] {
  const getSortKey = ({ date = '', receipt, directory }: DatedArchiveEntry): string =>
    `${date} ${receipt?.at ?? ''} ${directory}`;
  return changes
    .map((change): DatedArchiveEntry => {
      const [, date, name = change.directory] = /^(\d{4}-\d\d-\d\d)-(.+)$/s.exec(change.directory) ?? [];
      return { ...change, name, date: date ?? change.receipt?.at.slice(0, 10), events: [] };
    })
    .sort((a, b) => (getSortKey(a) < getSortKey(b) ? -1 : 1));
}

const getRequirementTextLines = (requirementRef: RequirementRef): string[] =>
  getRequirementLines(requirementRef).map(({ text }) => text);

/** `previousRef` is the last archived version of the requirement, used as a fallback if no base was recorded. */
function diffDeltaEntry(
  change: DatedArchiveEntry,
  entry: RequirementRef,
  previousRef: RequirementRef | undefined,
): string[] {
  const { operation, name } = entry.requirement;
  if (operation === 'ADDED') return diffLines([], getRequirementTextLines(entry));
  const before = getRequirementBeforeChange(change, entry.spec, getOriginalName(entry.spec, name)) ?? previousRef;
  return diffLines(getRequirementTextLines(before ?? entry), getRequirementTextLines(entry));
}

/**
 * Populates `events` of each entry in `archive`. Returns a function that finds the events of a requirement, including
 * those under its former names.
 */
export function createHistoryFinder(
  archive: readonly DatedArchiveEntry[],
): (capability: string, name: string) => HistoryEvent[] {
  const histories = new Map<string, { events: HistoryEvent[]; latestRef?: RequirementRef }>();
  const getRequirementKey = (capability: string, name: string): string => `${capability}\n${normalizeName(name)}`;
  const recordEvent = (event: HistoryEvent, requirementRef?: RequirementRef): void => {
    const formerKey = getRequirementKey(event.capability, event.formerName ?? event.name);
    const { events = [], latestRef: previousRef } = histories.get(formerKey) ?? {};
    histories.delete(formerKey);
    for (const list of [events, event.change.events]) list.push(event);
    histories.set(getRequirementKey(event.capability, event.name), {
      events,
      latestRef: requirementRef ?? previousRef,
    });
  };
  for (const change of archive.filter(wasMerged)) {
    for (const spec of change.deltas) {
      const { capability } = spec;
      for (const { from, to } of spec.renames)
        recordEvent({ change, capability, name: to, operation: 'RENAMED', formerName: from, getDiffLines: () => [] });
      for (const requirement of spec.requirements) {
        const { name, operation } = requirement;
        const [entry, previousRef] = [
          { spec, requirement },
          histories.get(getRequirementKey(capability, name))?.latestRef,
        ];
        if (operation)
          recordEvent(
            { change, capability, name, operation, getDiffLines: () => diffDeltaEntry(change, entry, previousRef) },
            entry,
          );
      }
    }
  }
  return (capability, name) => histories.get(getRequirementKey(capability, name))?.events ?? [];
}
