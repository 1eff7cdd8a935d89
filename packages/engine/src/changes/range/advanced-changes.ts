import { parseSpecPath } from '@specsource/core/model/project-paths';
import { createSource } from '@specsource/core/model/source';
import { computeStage, parseTasks, type Task } from '@specsource/core/parser/tasks';
import type { Repository } from '../../git/repository.ts';
import type { RangeContents } from '../../guard/commit-range.ts';
import { readOrDefault } from '../../platform/operation-error.ts';
import type { StoredChange } from '../../project/stored-change.ts';

const countDoneTasks = (tasks: readonly Task[]): number => tasks.filter(({ done }) => done).length;

/**
 * Whether the range starts or continues the implementation of one of `touchedChanges`. Adding a proposal, or editing
 * only the prose of a started change, does neither.
 */
export async function hasAdvancedChange(
  repository: Repository,
  { mergeBase, files }: RangeContents,
  touchedChanges: readonly StoredChange[],
  isNewlySealed: (change: StoredChange) => boolean,
): Promise<boolean> {
  const getTasksPath = ({ directory }: StoredChange): string => `${directory}/tasks.md`;
  const initialTexts = await repository.readFilesAtRevisions(
    touchedChanges.map((change) => [mergeBase, getTasksPath(change)]),
  );
  const namesWithEditedSpecs = new Set(
    files.map(parseSpecPath).flatMap((path) => (path?.relativePath.startsWith('specs/') ? path.change : [])),
  );
  const isAdvanced = (change: StoredChange, index: number): boolean => {
    const tasks = change.listTasks();
    // A quick change needs no tasks, so it has none to complete.
    if (tasks.length === 0 && change.getKind().isQuick) return true;
    const initialTasks = parseTasks(createSource(getTasksPath(change), initialTexts[index] ?? ''));
    const stage = change.getStage();
    return (
      stage !== 'proposed' &&
      (countDoneTasks(tasks) > countDoneTasks(initialTasks) ||
        (stage === 'finished' && computeStage(initialTasks, () => false) !== 'finished') ||
        isNewlySealed(change) ||
        namesWithEditedSpecs.has(change.name))
    );
  };
  return touchedChanges.some((change, index) => readOrDefault(() => isAdvanced(change, index), false));
}
