import { createError, type Diagnostic } from '../model/diagnostic.ts';
import { getLineLocation, type Source } from '../model/source.ts';

export const RESOLVE_HINT =
  'Run "spec resolve". It merges independent edits, and leaves markers only where both sides changed the same item.';

export const isConflictMarker = (line: string): boolean => /^(<{7}|>{7})( |$)/.test(line);

/**
 * Reports the first conflict marker in `source`. Use it for generated files, in which only git can have written a
 * marker.
 */
export function checkGitConflict(source: Source): Diagnostic | undefined {
  const index = source.lines.findIndex(isConflictMarker);
  return index < 0
    ? undefined
    : createError(
        'conflict-marker',
        'This file has an unresolved git conflict.',
        getLineLocation(source, index),
        RESOLVE_HINT,
      );
}
