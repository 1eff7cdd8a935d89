import { listAlteredNames } from '@specsource/core/merge/change-model';
import { formatSuggestion, normalizeName, normalizeNameLoosely } from '@specsource/core/model/names';
import { ARCHIVE_DIRECTORY } from '@specsource/core/model/project-paths';
import { createSource, stripHtmlComments } from '@specsource/core/model/source';
import { createHistoryFinder, sortArchiveEntries } from '@specsource/core/report/requirement-history';
import { createOperationError } from '../../platform/operation-error.ts';
import { requireItem, toArchiveEntry } from '../../project/context-queries.ts';
import type { Project } from '../../project/project.ts';
import { createProjectContext } from '../../project/project-context.ts';
import { createRelocator, relocatePath } from '../../project/relocator.ts';
import type { StoredChange } from '../../project/stored-change.ts';
import type { RequirementChangeDiff } from './diff.ts';

export interface HistoryEntry {
  change: string;
  directory: string;
  date?: string;
  requirement: string;
  operation: RequirementChangeDiff['operation'];
  formerName?: string;
  /** The reason given in the change's proposal. */
  why?: string;
  commit?: string;
  approvedBy?: string;
  /** Every line of the old and new text, prefixed with a space, `-` or `+`. */
  lines: string[];
}

export interface HistoryResult {
  capability: string;
  /** Absent for the history of the whole capability. */
  requirement?: string;
  /** Oldest first. */
  events: HistoryEntry[];
  /** The active changes that affect the requirement or capability. */
  pendingChanges: string[];
}

/** Returns the "Why" section of `proposal`, or its whole text if it has none. */
function parseProposalReason(proposal: string): string {
  const text = stripHtmlComments(createSource('', proposal).lines.join('\n'));
  return (/^#{1,3} +Why\b.*\n([\s\S]*?)(?=^#{1,2} |$(?![\s\S]))/im.exec(text)?.[1] ?? text).trim();
}

/** Returns the archived history of a requirement, including a removed one, or of a whole capability. */
export function getHistory(project: Project, options: { item: string; requirement?: string }): HistoryResult {
  const context = createProjectContext(project);
  const { changes, mainSpecs } = context;
  const archivedChanges = changes.listArchivedWithDelta(options.item);
  const item = archivedChanges.length > 0 ? undefined : requireItem(context, options.item, 'spec');
  const capability = item?.type === 'spec' ? item.capability : options.item;
  const archiveEntries = sortArchiveEntries(changes.listArchivedWithDelta(capability).map(toArchiveEntry));
  const findHistory = createHistoryFinder(archiveEntries);
  const capabilityEvents = archiveEntries.flatMap(({ events }) =>
    events.filter((event) => event.capability === capability),
  );
  const currentNames = mainSpecs.getSpec(capability)?.requirements.map(({ name }) => name) ?? [];
  const names = [...currentNames, ...capabilityEvents.map(({ name }) => name)];
  const requestedRequirement = options.requirement;
  const requirement =
    requestedRequirement &&
    (names.find((name) => normalizeNameLoosely(name) === normalizeNameLoosely(requestedRequirement)) ??
      currentNames[Number(requestedRequirement) - 1]);
  if (requestedRequirement && !requirement)
    throw createOperationError(
      'missing-target',
      `"${capability}" has never had a requirement "${requestedRequirement}".`,
      formatSuggestion(requestedRequirement, names),
    );
  // A former name resolves to the history of the renamed requirement.
  const events = requirement
    ? ([requirement, ...names]
        .map((name) => findHistory(capability, name))
        .find((history) => history.some(({ name }) => name === requirement)) ?? [])
    : capabilityEvents;
  const affectsRequirement = (change: StoredChange): boolean =>
    !requirement ||
    listAlteredNames(change.getDelta(capability)).some(
      ({ name }) => normalizeName(name) === normalizeName(requirement),
    );
  return {
    capability,
    requirement: requirement || undefined,
    events: events.map(({ change, name, operation, formerName, getDiffLines }) => ({
      change: change.name,
      directory: `${ARCHIVE_DIRECTORY}/${change.directory}`,
      date: change.date,
      requirement: name,
      operation,
      formerName,
      why: change.proposal && parseProposalReason(change.proposal),
      commit: change.receipt?.commit,
      approvedBy: changes.findArchived(change.directory)?.getLock().approval?.by,
      lines: getDiffLines(),
    })),
    pendingChanges: changes
      .listActiveWithDelta(capability)
      .filter(affectsRequirement)
      .map(({ name }) => name),
  };
}

export const relocateHistory = createRelocator<HistoryResult>({ events: { directory: relocatePath } });
