// Finds the changes that a commit range archived, unarchived or removed.

import type { Lock } from '@specsource/core/config/lock-file';
import { createWarning, type Diagnostic, getFileLocation } from '@specsource/core/model/diagnostic';
import { ARCHIVE_DIRECTORY, CHANGES_DIRECTORY, LOCK_FILE, stripDatePrefix } from '@specsource/core/model/project-paths';
import { createSource } from '@specsource/core/model/source';
import { computeStage, parseTasks } from '@specsource/core/parser/tasks';
import type { Repository } from '../../git/repository.ts';
import type { ProjectContext } from '../../project/project-context.ts';
import type { StoredChange } from '../../project/stored-change.ts';

/** Lists the added and removed archive directories. A directory whose date prefix alone changed is in neither list. */
export function computeArchiveMoves(
  context: ProjectContext,
  initialArchiveNames: ReadonlySet<string>,
  initialLocks: ReadonlyMap<string, Lock>,
): { added: StoredChange[]; removed: string[] } {
  const archivedChanges = context.changes.listArchived();
  const currentNames = new Set(archivedChanges.map(({ name }) => name));
  const getInitialReceiptTime = (name: string): string | undefined =>
    initialLocks.get(`${ARCHIVE_DIRECTORY}/${name}/${LOCK_FILE}`)?.receipt?.at;
  const isSameArchive = (change: StoredChange, name: string): boolean =>
    stripDatePrefix(change.name) === stripDatePrefix(name) &&
    change.getLock().receipt?.at === getInitialReceiptTime(name);
  // A change that was unarchived and archived again on the same day has the same name and a new receipt.
  const rearchivedNames = new Set(
    archivedChanges.flatMap((change) =>
      getInitialReceiptTime(change.name) && !isSameArchive(change, change.name) ? change.name : [],
    ),
  );
  const removedNames = [...initialArchiveNames]
    .filter((name) => !currentNames.has(name) || rearchivedNames.has(name))
    .sort();
  const addedChanges = archivedChanges.filter(
    ({ name }) => !initialArchiveNames.has(name) || rearchivedNames.has(name),
  );
  const getArchiveTime = (change: StoredChange): string => change.getLock().receipt?.at ?? change.name;
  return {
    added: addedChanges
      .filter((change) => !removedNames.some((name) => isSameArchive(change, name)))
      .sort((a, b) => (getArchiveTime(a) < getArchiveTime(b) ? -1 : 1)),
    removed: removedNames.filter((name) => !addedChanges.some((change) => isSameArchive(change, name))),
  };
}

/**
 * Warns about each change in `removedNames` that was finished at `startCommit`. A finished change runs in every suite,
 * so its removal stops scenarios from running.
 */
export async function checkRemovedFinishedChanges(
  repository: Repository,
  startCommit: string,
  removedNames: readonly string[],
): Promise<Diagnostic[]> {
  const getTasksPath = (name: string): string => `${CHANGES_DIRECTORY}/${name}/tasks.md`;
  const texts = await repository.readFilesAtRevisions(removedNames.map((name) => [startCommit, getTasksPath(name)]));
  return removedNames
    .filter(
      (name, index) =>
        computeStage(parseTasks(createSource(getTasksPath(name), texts[index] ?? '')), () => false) === 'finished',
    )
    .map((name) =>
      createWarning(
        'finished-change-gone',
        `"${name}" was finished, and was removed without a merge, so its scenarios no longer run.`,
        getFileLocation(getTasksPath(name)),
        'If its code stays, restore it from git and archive it.',
      ),
    );
}
