import path from 'node:path';
import { createError, type Diagnostic, getFileLocation } from '@specsource/core/model/diagnostic';
import { truncateList } from '@specsource/core/model/names';
import { readSettingsAtCommit } from '../../guard/zone-policy.ts';
import { findProjectRoot } from '../../platform/directory-reader.ts';
import type { ProjectContext } from '../../project/project-context.ts';
import type { StoredChange } from '../../project/stored-change.ts';
import { formatChangeCommand } from '../blockers.ts';
import type { PullRequest } from '../range/pull-request.ts';
import { listReformattedFiles } from '../range/reformatted-files.ts';

const formatHint = (change: StoredChange | undefined): string =>
  [
    change
      ? `If this code implements "${change.name}", tick a task in ${change.directory}/tasks.md, or run "${formatChangeCommand('archive', change.name)}". Otherwise,`
      : 'Tick a task of the change that this code implements, or archive it. If there is none,',
    'run "spec propose <change> --quick <why>" with --add <capability>, or with --no-specs if no behaviour changes.',
  ].join(' ');

/**
 * Applies `verify.require_change`: reports application code in a range that starts or archives no change, unless the
 * code is only reformatted. The setting is read from the base revision, so that the range cannot turn it off.
 */
export async function checkRequiredChange(context: ProjectContext, pullRequest: PullRequest): Promise<Diagnostic[]> {
  const { root } = context;
  const { repository, base } = pullRequest.range;
  const settings = await readSettingsAtCommit(repository, base);
  if (!settings.isValid('verify') || !settings.get('verify').require_change) return [];
  // In a monorepo, a file's change belongs to the project that contains the file.
  const projectFiles = (await pullRequest.listCodeWithoutChange()).filter(
    (file) => findProjectRoot(path.dirname(path.resolve(root, file))) === root,
  );
  const reformattedFiles = await listReformattedFiles(
    context,
    repository,
    pullRequest.contents.mergeBase,
    projectFiles,
  );
  const files = projectFiles.filter((file) => !reformattedFiles.has(file));
  const activeChanges = context.changes.listActive();
  return files
    .slice(0, 1)
    .map((firstFile) =>
      createError(
        'no-change',
        `The range edits application code (${truncateList(8, files).join(', ')}), and starts or archives no change. verify.require_change requires one.`,
        getFileLocation(firstFile),
        formatHint(pullRequest.listTouchedChanges()[0] ?? (activeChanges.length === 1 ? activeChanges[0] : undefined)),
      ),
    );
}
