import type { Project } from '@specsource/engine/project/project';
import type { ReferencedStore } from '@specsource/engine/project/stores/referenced-stores';
import type { CommandOutput } from '../command-output.ts';
import { serializeOpenSpecStatus, serializeRoot, toDisplayPath, toSpecRootDisplayPath } from '../openspec-json.ts';
import { formatFetchCommand } from '../referenced-stores.ts';
import { joinLines } from '../text.ts';

export const renderStoreContext = (
  { references }: { references: ReferencedStore[] },
  project: Project,
): CommandOutput => ({
  ok: true,
  json: {
    root: { ...serializeRoot(project), role: 'openspec_root' },
    members: references.map(({ id, root, diagnostics }) => ({
      role: 'referenced_store',
      id,
      path: root && toDisplayPath({ root }, '.'),
      fetch: root && formatFetchCommand(id),
      status: serializeOpenSpecStatus(diagnostics),
    })),
    status: [],
  },
  diagnostics: references.flatMap(({ diagnostics }) => diagnostics),
  formatText: () => [
    joinLines([
      toSpecRootDisplayPath(project, '.'),
      ...references.map(({ id, root }) => root && `${toDisplayPath({ root }, '.')}, the referenced store "${id}"`),
    ]),
  ],
});
