import type { ChangeMetadata } from '../../config/change-metadata.ts';
import { createGlobMatcher } from '../../model/globs.ts';

export interface Bounds extends Pick<ChangeMetadata, 'target_files' | 'forbidden_paths'> {
  change: string;
  started: boolean;
}

/**
 * Returns a function that gives the reason why a code file is out of bounds, or `undefined` if any of `changes` allows
 * the file. If some changes have `started`, the others are ignored.
 */
export function createBoundsChecker(changes: readonly Bounds[]): (file: string) => string | undefined {
  const applicableChanges = changes.some(({ started }) => started) ? changes.filter(({ started }) => started) : changes;
  const checkers = applicableChanges.map(
    ({ change, target_files: targetGlobs, forbidden_paths: forbiddenGlobs = [] }) => {
      const [isTarget, isForbidden] = [createGlobMatcher(targetGlobs ?? []), createGlobMatcher(forbiddenGlobs)];
      return (file: string): string | undefined => {
        if (isForbidden(file)) return `it is among the forbidden_paths of "${change}"`;
        return targetGlobs && !isTarget(file) ? `it is not among the target_files of "${change}"` : undefined;
      };
    },
  );
  return (file) => {
    const reasons = checkers.map((checkFile) => checkFile(file));
    return reasons.length > 0 && reasons.every(Boolean) ? reasons.join(', and ') : undefined;
  };
}
