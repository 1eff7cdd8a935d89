import type { SpecHistory } from '@specsource/core/merge/earlier-formatting';
import { memoize, once } from '@specsource/core/model/collections';
import { CHANGES_DIRECTORY, getDeltaPath, parseSpecPath, stripDatePrefix } from '@specsource/core/model/project-paths';
import { createSource } from '@specsource/core/model/source';
import { parseSpec } from '@specsource/core/parser/parse-spec';
import { readFileVersionsSync } from '../git/file-versions.ts';
import type { Repository } from '../git/repository.ts';
import { type ReadTracer, UNCACHEABLE_READ } from './cache/read-tracer.ts';
import type { SpecReader } from './spec-reader.ts';

/** Reads the earlier versions of specs and deltas from `repository`. Each version is parsed on first use. */
export function createSpecHistory(
  repository: Repository | undefined,
  tracer: ReadTracer,
  specReader: SpecReader,
): SpecHistory {
  const listSpecLoaders = memoize((file: string) => {
    const path = parseSpecPath(file);
    if (path?.capability === undefined || !repository) return [];
    const { capability, change, isArchived } = path;
    const files =
      isArchived && change
        ? [file, getDeltaPath(`${CHANGES_DIRECTORY}/${stripDatePrefix(change)}`, capability)]
        : [file];
    const identity = specReader.getIdentity(capability, change === undefined ? 'truth' : 'delta');
    return files
      .flatMap((versionedFile) => readFileVersionsSync(repository, versionedFile))
      .map((text) => once(() => parseSpec(createSource(file, text), identity)));
  });
  return function* (file) {
    for (const loadSpec of listSpecLoaders(file)) yield loadSpec();
    // A version that was found remains evidence. The absence of one can change, for example after a fetch.
    tracer.recordReads([UNCACHEABLE_READ]);
  };
}
