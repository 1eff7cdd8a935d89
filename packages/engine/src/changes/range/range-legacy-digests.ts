// A legacy digest ignores some edits, such as a changed URL. The start of a range shows the text that it was stored for.

import type { Diagnostic } from '@specsource/core/model/diagnostic';
import { isLegacyDigest } from '@specsource/core/model/digests';
import { parseSpecPath } from '@specsource/core/model/project-paths';
import { createSource } from '@specsource/core/model/source';
import type { Spec } from '@specsource/core/model/spec-model';
import { getDocumentKey } from '@specsource/core/parser/markdown-key';
import { parseSpec } from '@specsource/core/parser/parse-spec';
import {
  computeDeltaDigest,
  createArchivedDeltaError,
  matchesDeltaDigest,
} from '@specsource/core/policy/verification/archived-delta-digest';
import { createSuspectLinkError } from '@specsource/core/testing/links/link-diagnostics';
import { listStaleLegacyLinks } from '@specsource/core/testing/links/resolve-links';
import type { Repository } from '../../git/repository.ts';
import type { ProjectContext } from '../../project/project-context.ts';

type VersionComparer = (before: Spec, after: Spec) => Diagnostic[];

/** Returns `undefined` if no legacy digest covers `file`, which is a main spec or a delta. */
function createVersionComparer({ tree, changes }: ProjectContext, file: string): VersionComparer | undefined {
  const path = parseSpecPath(file);
  if (path?.capability === undefined) return undefined;
  const { capability } = path;
  if (!path.isArchived) {
    const { links } = tree.getLinksFile(file);
    return links.some(({ wording }) => isLegacyDigest(wording))
      ? (before, after) =>
          listStaleLegacyLinks(links, before, after, tree).map(({ scenarioRef }) =>
            createSuspectLinkError(scenarioRef.scenario),
          )
      : undefined;
  }
  const record = changes
    .listArchivedWithDelta(capability)
    .find((change) => change.getDeltaPath(capability) === file)
    ?.getLock()
    .receipt?.deltas?.find((delta) => delta.capability === capability);
  if (!record || !isLegacyDigest(record.digest)) return undefined;
  return (before, after) =>
    getDocumentKey(before.source) !== getDocumentKey(after.source) &&
    [before, after].every(({ source }) => matchesDeltaDigest(source, record.digest, tree))
      ? [createArchivedDeltaError(after, computeDeltaDigest(before, tree.computeDigest), tree.computeDigest)]
      : [];
}

/** Reports the links and receipts whose legacy digest still matches, although the meaning changed since `mergeBase`. */
export async function checkLegacyDigests(
  context: ProjectContext,
  repository: Repository,
  mergeBase: string,
  changedFiles: readonly string[],
): Promise<Diagnostic[]> {
  const comparisons = changedFiles.flatMap((file) => {
    const compareVersions = context.files.exists(file) && createVersionComparer(context, file);
    return compareVersions ? { file, compareVersions } : [];
  });
  const texts = await repository.readFilesAtRevisions(comparisons.map(({ file }) => [mergeBase, file]));
  return comparisons.flatMap(({ file, compareVersions }, index) => {
    const [text, path] = [texts[index], parseSpecPath(file)];
    if (text === undefined || path?.capability === undefined) return [];
    const after = context.specReader.readSpec(file, path.capability, path.change === undefined ? 'truth' : 'delta');
    return compareVersions(parseSpec(createSource(file, text), after), after);
  });
}
