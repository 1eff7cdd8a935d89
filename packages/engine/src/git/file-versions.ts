import { parseBatchOutput, type Repository } from './repository.ts';
import { tryRunGitSync } from './run-git.ts';

const MAX_VERSION_COUNT = 50;

/**
 * Reads the distinct contents of `file` in the index and in its latest commits, newest first. It is synchronous because
 * its callers run inside cached computations.
 */
export function readFileVersionsSync(repository: Repository, file: string): string[] {
  const commitList = tryRunGitSync(repository, [
    'rev-list',
    `-${MAX_VERSION_COUNT}`,
    'HEAD',
    '--',
    repository.toPathspec(file),
  ]);
  // The empty revision is the index.
  const revisions = ['', ...(commitList?.toString().match(/\w+/g) ?? [])];
  const input = repository.formatBatchInput(revisions.map((revision) => [revision, file]));
  const output = tryRunGitSync(repository, ['cat-file', '--batch'], input);
  return [...new Set(output && parseBatchOutput(output, revisions.length))].filter((text) => text !== undefined);
}
