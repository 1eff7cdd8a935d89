import { once } from './collections.ts';
import { loadPicomatchLibrary } from './libraries.cjs';

/**
 * Returns a predicate that matches a path against `globs`. A directory name matches all paths under it, and `*` also
 * matches dotfiles.
 */
export function createGlobMatcher(globs: readonly string[]): (path: string) => boolean {
  if (globs.length === 0) return () => false;
  const getMatcher = once(() => {
    const patterns = globs
      .map((glob) => glob.replace(/^(!?)\.?\//, '$1').replace(/\/$/, ''))
      .filter((glob) => glob !== '');
    const addDescendantGlobs = (baseGlobs: string[]): string[] => baseGlobs.flatMap((glob) => [glob, `${glob}/**`]);
    const ignorePatterns = addDescendantGlobs(
      patterns.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1)),
    );
    const includePatterns = patterns
      .filter((glob) => !glob.startsWith('!'))
      .flatMap((glob) => (glob.includes('*') ? glob : addDescendantGlobs([glob])));
    return loadPicomatchLibrary()(includePatterns, { dot: true, ignore: ignorePatterns });
  });
  return (path) => getMatcher()(path);
}
