import { formatCount } from '@specsource/core/model/names';
import type { Project } from '@specsource/engine/project/project';
import type { ChangeList, SpecList } from '@specsource/engine/use-cases/queries/list';
import type { CommandOutput } from '../command-output.ts';
import { serializeRoot } from '../openspec-json.ts';
import { formatTable } from '../text.ts';
import { NO_ACTIVE_CHANGE_MESSAGE } from './status.ts';

export const renderSpecList = ({ specs, diagnostics }: SpecList, project: Project): CommandOutput => ({
  ok: true,
  json: {
    specs: specs.map((spec) => ({ id: spec.id, requirementCount: spec.requirementCount, file: spec.file })),
    root: serializeRoot(project),
  },
  diagnostics,
  formatText: () => [
    formatTable(specs.map(({ id, requirementCount }) => [id, formatCount(requirementCount, 'requirement')])) ||
      'There is no capability yet.',
  ],
});

export function renderChangeList({ changes, backlog, diagnostics }: ChangeList, project: Project): CommandOutput {
  const entries = changes.map((change) => ({
    name: change.name,
    completedTasks: change.completedTasks,
    totalTasks: change.totalTasks,
    lastModified: change.lastModified,
    status:
      change.totalTasks === 0 ? 'no-tasks' : change.completedTasks === change.totalTasks ? 'complete' : 'in-progress',
  }));
  const rows = changes.map(({ name, completedTasks, totalTasks, lastModified }) => [
    name,
    totalTasks === 0 ? 'no tasks' : `${completedTasks}/${totalTasks} tasks`,
    lastModified.slice(0, 10),
  ]);
  return {
    ok: true,
    json: { changes: entries, backlog: backlog.length > 0 ? backlog : undefined, root: serializeRoot(project) },
    diagnostics,
    formatText: () => [
      formatTable(rows) || NO_ACTIVE_CHANGE_MESSAGE,
      backlog.length > 0 && `In the backlog: ${backlog.join(', ')}`,
    ],
  };
}
