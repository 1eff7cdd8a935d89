import { type ChangeMetadata, serializeMetadata } from '@specsource/core/config/change-metadata';
import { CHANGES_DIRECTORY, isKebabCase, METADATA_FILE } from '@specsource/core/model/project-paths';
import { createOperationError, createUsageError } from '../platform/operation-error.ts';
import type { WriteStep } from '../platform/writing/write-plan.ts';
import type { ProjectContext } from '../project/project-context.ts';

export function checkChangeName(name: string): void {
  if (name === 'archive')
    throw createUsageError('"archive" is the directory of archived changes.', 'Choose another name.');
  if (name === 'backlog')
    throw createUsageError('"backlog" is the directory of deferred changes.', 'Choose another name.');
  const suggestion = name
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, '-')
    .replace(/^-|-$/g, '')
    .slice(0, 60);
  if (!isKebabCase(name))
    throw createOperationError(
      'invalid-name',
      `"${name.slice(0, 80)}" is not a valid change name.`,
      `Use up to 200 lower-case letters, digits and hyphens, such as "${suggestion || 'add-voting'}".`,
    );
}

/** Plans the write of the metadata file, which identifies a directory as a change. */
export function planChangeCreation(
  context: ProjectContext,
  name: string,
  metadata: Omit<ChangeMetadata, 'created'> & { goal?: string },
): WriteStep {
  checkChangeName(name);
  const directory = `${CHANGES_DIRECTORY}/${name}`;
  if (context.files.exists(directory) && context.changes.has(name))
    throw createOperationError(
      'change-exists',
      `The change "${name}" already exists.`,
      `"spec status ${name}" shows its status.`,
    );
  const text = serializeMetadata({
    schema: context.schemas.loadDefault().name,
    created: formatLocalDate(context.environment.now()),
    ...metadata,
  });
  return { kind: 'write', file: `${directory}/${METADATA_FILE}`, text, previousText: undefined };
}

export function formatLocalDate(time: Date): string {
  return [time.getFullYear(), time.getMonth() + 1, time.getDate()]
    .map((part) => String(part).padStart(2, '0'))
    .join('-');
}
