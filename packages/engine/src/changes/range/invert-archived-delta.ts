import {
  type Change,
  findRequirement,
  getOriginalName,
  type RequirementRef,
} from '@specsource/core/merge/change-model';
import { type GeneratedDelta, getRequirementBeforeChange, invertDelta } from '@specsource/core/merge/generate-delta';
import { hasSameContent } from '@specsource/core/merge/merge-units';
import type { Diagnostic } from '@specsource/core/model/diagnostic';
import { normalizeName } from '@specsource/core/model/names';
import { getMainSpecPath } from '@specsource/core/model/project-paths';
import { createSource } from '@specsource/core/model/source';
import type { Spec } from '@specsource/core/model/spec-model';
import { parseSpec } from '@specsource/core/parser/parse-spec';
import type { ProjectContext } from '../../project/project-context.ts';

const MAX_VERSION_COUNT = 50;

/** An archived change, in the working tree or in a commit. */
export type ArchivedChangeSource = Pick<Change, 'directory' | 'getBases'>;

/**
 * Computes the delta that reverts the archived `delta`. OpenSpec records no bases, so for its changes the previous text
 * is read from the last version in git, up to `commit`, that precedes the archive.
 */
export async function invertArchivedDelta(
  context: ProjectContext,
  change: ArchivedChangeSource,
  delta: Spec,
  commit: string,
  diagnostics: Diagnostic[],
): Promise<GeneratedDelta> {
  const { specRepository: repository, specReader } = context;
  const getRecordedBase = (name: string): RequirementRef | undefined => getRequirementBeforeChange(change, delta, name);
  const hasAllBases = delta.requirements.every(
    ({ operation, name }) => operation === 'ADDED' || getRecordedBase(getOriginalName(delta, name)),
  );
  const file = getMainSpecPath(delta.capability);
  const archiveCommit = hasAllBases
    ? undefined
    : ((await repository?.listFileCommits(change.directory, commit)) ?? []).at(-1);
  const commits = hasAllBases
    ? []
    : ((await repository?.listFileCommits(file, archiveCommit ? `${archiveCommit}^` : commit)) ?? []).slice(
        0,
        MAX_VERSION_COUNT,
      );
  const texts = (await repository?.readFilesAtRevisions(commits.map((id) => [id, file]))) ?? [];
  const versions = texts.flatMap((text) =>
    text === undefined ? [] : parseSpec(createSource(file, text), specReader.getIdentity(delta.capability, 'truth')),
  );
  const findBaseInHistory = (name: string): RequirementRef | undefined => {
    const entry = delta.requirements.find(
      (requirement) => normalizeName(getOriginalName(delta, requirement.name)) === normalizeName(name),
    );
    const candidates = versions.flatMap((version) => findRequirement(version, name) ?? []);
    // A sync may have merged the change before it was archived.
    return (
      candidates.find((candidate) => !entry || !hasSameContent(candidate, { spec: delta, requirement: entry })) ??
      candidates[0]
    );
  };
  return invertDelta(delta, (name) => getRecordedBase(name) ?? findBaseInHistory(name), diagnostics);
}
