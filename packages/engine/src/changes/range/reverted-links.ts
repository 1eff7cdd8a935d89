import { ARCHIVE_DIRECTORY, getLinksPath, getMainSpecPath } from '@specsource/core/model/project-paths';
import type { CapabilityRange } from '@specsource/core/policy/range/replay';
import { getLinkKey, type Link, parseLinksFile } from '@specsource/core/testing/links/links-file';
import { findIntroducingCommit } from '../../git/history.ts';
import type { Repository } from '../../git/repository.ts';

/**
 * Maps the key of each link that a reverted archive added, edited or removed to the link from before that archive, or
 * to `undefined` if there was none.
 */
export async function readRevertedLinks(
  repository: Repository,
  mergeBase: string,
  { capability, reverted }: CapabilityRange,
): Promise<Map<string, Link | undefined>> {
  const file = getLinksPath(getMainSpecPath(capability));
  const previousLinks = new Map<string, Link | undefined>();
  // `reverted` starts with the newest archive, so the oldest version of a link wins.
  for (const { change } of reverted) {
    const commit = await findIntroducingCommit(repository, `${ARCHIVE_DIRECTORY}/${change}`, mergeBase);
    if (commit === undefined) continue;
    const texts = await repository.readFilesAtRevisions([
      [`${commit}^`, file],
      [commit, file],
    ]);
    const [before = new Map<string, Link>(), after = new Map<string, Link>()] = texts.map(
      (text) => new Map(parseLinksFile(file, text).links.map((link) => [getLinkKey(link), link])),
    );
    for (const key of new Set([...before.keys(), ...after.keys()]))
      if (JSON.stringify(before.get(key)) !== JSON.stringify(after.get(key))) previousLinks.set(key, before.get(key));
  }
  return previousLinks;
}
