import { createOverlapFinder, listReferencedKeys } from '@specsource/core/merge/change-dependencies';
import { memoize } from '@specsource/core/model/collections';
import type { ProjectContext } from '../../project/project-context.ts';

/**
 * Makes a cached check depend only on the requirement names in other changes, so that other edits to those changes do
 * not invalidate it.
 */
export function createTracedOverlapFinder(context: ProjectContext): ReturnType<typeof createOverlapFinder> {
  const { tracer } = context.files;
  const getTouchedKeys = tracer.defineQuery(
    'touches',
    memoize((deltaKey: string) => {
      const [name = '', ...capabilitySegments] = deltaKey.split('/');
      return context.getOrCompute('touches', deltaKey, () =>
        listReferencedKeys(context.changes.require(name), capabilitySegments.join('/')),
      );
    }),
  );
  return createOverlapFinder(
    context.tree,
    ({ name }, capability) => getTouchedKeys(`${name}/${capability}`),
    tracer.memoize,
  );
}
