import type { Diagnostic } from '@specsource/core/model/diagnostic';
import { CHANGES_DIRECTORY, METADATA_FILE } from '@specsource/core/model/project-paths';
import { hasMatchingLineSince, listCommitsSince } from '../git/history.ts';
import type { Repository } from '../git/repository.ts';
import { createRelocator, relocateDiagnostic } from '../project/relocator.ts';
import { BOUNDS_KEY_PATTERN, checkBounds } from './check-bounds.ts';
import type { CommitRange } from './commit-range.ts';
import { toChangeset, ZoneExemptions } from './zone-exemptions.ts';
import { createMixedZonesError } from './zone-policy.ts';

export interface GuardRangeResult {
  commitCount: number;
  diagnostics: Diagnostic[];
}

/**
 * Whether any change has bounds between `base` and HEAD. Most ranges have none, which avoids reading the changes of
 * each commit.
 */
const hasBounds = (repository: Repository, base: string): Promise<boolean> =>
  hasMatchingLineSince(repository, base, `${CHANGES_DIRECTORY}/*/${METADATA_FILE}`, BOUNDS_KEY_PATTERN);

/** Checks each commit of a range against the zone rule and the bounds. */
export async function checkCommitRange({
  repository: projectRepository,
  base,
  policy,
  storeRoot,
}: CommitRange): Promise<GuardRangeResult> {
  const repository = projectRepository.withSharedFiles(storeRoot);
  const [commits, isBounded] = await Promise.all([listCommitsSince(repository, base), hasBounds(repository, base)]);
  const exemptions = new ZoneExemptions(repository, policy);
  const diagnostics: Diagnostic[] = [];
  for (const commit of policy.rule === 'off' ? [] : commits) {
    const { id, files } = commit;
    const shortId = id.slice(0, 7);
    const subject = `Commit ${shortId} ("${commit.subject}")`;
    const changeset = toChangeset(repository, commit);
    const zoneFiles = await policy.findMixedZones(changeset);
    if (zoneFiles && (await exemptions.isCommitExempt(commit))) continue;
    if (zoneFiles)
      diagnostics.push(
        createMixedZonesError(
          subject,
          zoneFiles,
          `Split it: run "git rebase -i ${shortId}^", mark it "edit", run "git reset HEAD^", and then "spec commit -m <message>".`,
        ),
      );
    const codeFiles = isBounded
      ? files.map(({ file }) => file).filter((file) => policy.classifyFile(file) === 'code')
      : [];
    if (codeFiles.length === 0) continue;
    const changeNames = (await repository.listDirectoriesAtCommit(id, CHANGES_DIRECTORY)).filter(
      (name) => name !== 'archive',
    );
    const boundsErrors = await checkBounds({ names: changeNames, read: changeset.readNewText }, codeFiles, subject);
    const significantFiles = boundsErrors.length > 0 ? await policy.listSignificantFiles(changeset) : [];
    diagnostics.push(...boundsErrors.filter(({ file }) => significantFiles.includes(file)));
  }
  return { commitCount: commits.length, diagnostics: policy.applySeverity(diagnostics) };
}

export const relocateGuardCommitsResult = createRelocator<GuardRangeResult>({ diagnostics: relocateDiagnostic });
