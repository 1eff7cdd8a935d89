import { serializeBases } from '@specsource/core/config/lock-file';
import { mergeDependencies } from '@specsource/core/merge/change-dependencies';
import {
  findRequirement,
  isRenameSource,
  listAlteredNames,
  type RequirementRef,
} from '@specsource/core/merge/change-model';
import { hasAdoptedEdit, hasMissedEdit } from '@specsource/core/merge/detect-adopted-edit';
import {
  type BaseKey,
  findModifiedEntry,
  inferBase,
  listUnrecordedBases,
  updateBases,
} from '@specsource/core/merge/merge-bases';
import type { ChangeMergeResult } from '@specsource/core/merge/merge-changes';
import { formatBaseText } from '@specsource/core/merge/requirement-fragment';
import { memoize } from '@specsource/core/model/collections';
import { createError, type Diagnostic, getFileLocation, hasErrors } from '@specsource/core/model/diagnostic';
import { normalizeName } from '@specsource/core/model/names';
import { ARCHIVE_DIRECTORY, getMainSpecPath } from '@specsource/core/model/project-paths';
import type { Base } from '@specsource/core/model/requirement-base';
import { createSource } from '@specsource/core/model/source';
import type { Spec } from '@specsource/core/model/spec-model';
import { getMarkdownKeyWithComments } from '@specsource/core/parser/markdown-key';
import { parseSpec } from '@specsource/core/parser/parse-spec';
import { listRevisionsBeforeTextChange } from '../../git/history.ts';
import type { Repository } from '../../git/repository.ts';
import { toDiagnostics } from '../../platform/operation-error.ts';
import type { WriteStep } from '../../platform/writing/write-plan.ts';
import type { ProjectContext } from '../../project/project-context.ts';
import type { StoredChange } from '../../project/stored-change.ts';
import { type DeltaOrigin, isDeltaOlderThanMainSpec, listCandidateBaseCommits } from './base-candidates.ts';

/**
 * Finds the text that a requirement had when a change first modified it, and plans the lock file writes that record it.
 */
export class BaseRecorder {
  private readonly context: ProjectContext;
  readonly diagnostics: Diagnostic[] = [];

  constructor(context: ProjectContext) {
    this.context = context;
  }

  private readonly getFileHistory = memoize(
    async (file: string) => this.context.specRepository?.listFileCommits(file) ?? [],
  );

  private readonly specCache = new Map<string, Spec | undefined>();

  private async readSpecAtCommit(
    commit: string,
    file: string,
    identity: Pick<Spec, 'capability' | 'kind'>,
  ): Promise<Spec | undefined> {
    const key = `${commit}:${file}`;
    if (!this.specCache.has(key)) {
      const text = await this.context.specRepository?.readFileAtCommit(commit, file);
      this.specCache.set(
        key,
        text === undefined
          ? undefined
          : parseSpec(
              createSource(file, text),
              this.context.specReader.getIdentity(identity.capability, identity.kind),
            ),
      );
    }
    return this.specCache.get(key);
  }

  private async mentionsRequirement({ commit, file }: DeltaOrigin, delta: Spec, name: string): Promise<boolean> {
    const version = await this.readSpecAtCommit(commit, file, delta);
    if (!version) return false;
    const isMentionedInInvalidSpec = hasErrors(version.diagnostics) && version.source.text.includes(name);
    return (
      isMentionedInInvalidSpec ||
      listAlteredNames(version).some((altered) => normalizeName(altered.name) === normalizeName(name))
    );
  }

  /**
   * Finds the commit that added requirement `name` to `delta`, following renames of the change. Returns `undefined` if
   * the addition is uncommitted.
   */
  private async findOrigin(
    repository: Repository,
    delta: Spec,
    name: string,
    file = delta.source.file,
    startCommit?: string,
  ): Promise<DeltaOrigin | undefined> {
    let origin: DeltaOrigin | undefined;
    const history = await (startCommit ? repository.listFileCommits(file, startCommit) : this.getFileHistory(file));
    for (const commit of history) {
      if (!(await this.mentionsRequirement({ commit, file }, delta, name))) return origin;
      origin = { commit, file };
    }
    const previousPath = origin && (await repository.findRenameSource(origin.commit, file));
    return (
      (previousPath &&
        !previousPath.startsWith(`${ARCHIVE_DIRECTORY}/`) &&
        (await this.findOrigin(repository, delta, name, previousPath, `${origin?.commit}^`))) ||
      origin
    );
  }

  private readonly mergeDependencies = memoize((change: StoredChange) => mergeDependencies(this.context.tree, change));

  /** Finds the requirement in the main specs, or else in the merged dependencies of `change`. */
  private findCurrentRequirement(change: StoredChange, { capability, name }: BaseKey): RequirementRef | undefined {
    const { context } = this;
    return (
      findRequirement(context.mainSpecs.getSpec(capability), name) ??
      findRequirement(this.mergeDependencies(change).getSpec(capability), name)
    );
  }

  /**
   * Finds the last text of requirement `name` if `delta` removes or renames it and it was already deleted from the main
   * spec manually.
   */
  private async findLastText(repository: Repository, delta: Spec, name: string): Promise<Base | undefined> {
    const isRemovedOrRenamed =
      isRenameSource(delta, name) || findRequirement(delta, name)?.requirement.operation === 'REMOVED';
    const file = getMainSpecPath(delta.capability);
    const commits = isRemovedOrRenamed ? await listRevisionsBeforeTextChange(repository, file, name, 5) : [];
    for (const commit of isRemovedOrRenamed ? ['HEAD', ...commits] : []) {
      const requirementRef = findRequirement(
        await this.readSpecAtCommit(commit, file, { ...delta, kind: 'truth' }),
        name,
      );
      if (requirementRef) return { text: formatBaseText(requirementRef) };
    }
    return undefined;
  }

  private async findBase(change: StoredChange, missingBase: BaseKey): Promise<Base | undefined> {
    const { capability, name } = missingBase;
    const delta = change.getDelta(capability);
    const currentRequirement = this.findCurrentRequirement(change, missingBase);
    const repository = this.context.specRepository;
    if (!repository) return currentRequirement && { text: formatBaseText(currentRequirement) };
    const origin = await this.findOrigin(repository, delta, name);
    const commit = origin?.commit;
    const file = getMainSpecPath(capability);
    if (commit !== undefined && (await repository.isShallowBoundary(commit))) {
      const message = `No base is recorded for "${name}", and this shallow clone lacks the history that would show it.`;
      this.diagnostics.push(
        createError('shallow-clone', message, getFileLocation(delta.source.file), 'Run "git fetch --unshallow".'),
      );
      return undefined;
    }
    const identity = { capability, kind: 'truth' } as const;
    const originRequirement =
      commit === undefined ? undefined : findRequirement(await this.readSpecAtCommit(commit, file, identity), name);
    const base = originRequirement ?? currentRequirement;
    if (!base) return this.findLastText(repository, delta, name);
    const entry = findModifiedEntry(delta, name);
    const {
      observed,
      dated,
      outdated = [],
    } = await listCandidateBaseCommits(this.context, repository, change, capability, origin, (candidateOrigin) =>
      this.mentionsRequirement(candidateOrigin, delta, name),
    );
    const readVersions = async (commits: readonly string[]): Promise<RequirementRef[]> => {
      const versions: RequirementRef[] = [];
      for (const id of commits)
        versions.push(...[findRequirement(await this.readSpecAtCommit(id, file, identity), name) ?? []].flat());
      return versions;
    };
    const outdatedVersions = await readVersions(entry ? outdated : []);
    const datedVersions = [...outdatedVersions, ...(await readVersions(dated))];
    const firstPlausibleIndex = datedVersions.findIndex((version, index) => {
      const nextVersion = datedVersions[index + 1];
      if (index >= outdatedVersions.length) return true;
      return entry && nextVersion && hasMissedEdit({ spec: delta, requirement: entry }, version, nextVersion);
    });
    // The author had read the last version whose edit the delta builds on, so no earlier version is the base.
    const lastReadIndex = datedVersions.findLastIndex((version, index) => {
      const previousVersion = datedVersions[index - 1];
      return entry && previousVersion && hasAdoptedEdit({ spec: delta, requirement: entry }, previousVersion, version);
    });
    const baseText = formatBaseText(base);
    const olderText = [
      ...(await readVersions(observed)),
      ...datedVersions.slice(Math.max(lastReadIndex, firstPlausibleIndex, 0)),
    ]
      .map(formatBaseText)
      .find((text) => text !== baseText && getMarkdownKeyWithComments(text) !== getMarkdownKeyWithComments(baseText));
    if (olderText !== undefined) return { text: olderText, doubtful: true };
    // An uncommitted delta that is newer than the main spec may intentionally revert an older edit.
    if (!origin && !isDeltaOlderThanMainSpec(this.context, change, capability)) return { text: baseText };
    const olderSpecs: Spec[] = [];
    for (const version of originRequirement
      ? await repository.listFileCommits(file, commit)
      : await this.getFileHistory(file))
      olderSpecs.push(...[(await this.readSpecAtCommit(version, file, identity)) ?? []].flat());
    return inferBase(delta, name, base, olderSpecs);
  }

  private async planChangeWrites(change: StoredChange, missingBases: readonly BaseKey[]): Promise<WriteStep[]> {
    const foundBases: [BaseKey, Base][] = [];
    try {
      for (const missingBase of missingBases) {
        const base = await this.findBase(change, missingBase);
        if (base) foundBases.push([missingBase, base]);
      }
    } catch (caughtError) {
      this.diagnostics.push(...toDiagnostics(caughtError));
    }
    return foundBases.length > 0
      ? [change.planLockWrite({ bases: serializeBases(updateBases(change.getBases(), foundBases)) })]
      : [];
  }

  /** Plans the lock file writes that record the missing bases of `changes`. */
  async planWrites(changes: readonly StoredChange[]): Promise<WriteStep[]> {
    const writes: WriteStep[] = [];
    for (const change of changes) writes.push(...(await this.planChangeWrites(change, listUnrecordedBases(change))));
    return writes;
  }

  /**
   * Plans the writes that record, in every other change, the current text of each requirement that `results` are about
   * to modify.
   */
  async planWritesForOtherChanges(results: readonly ChangeMergeResult[]): Promise<WriteStep[]> {
    const mergedChanges = new Set(results.map(({ change }) => change));
    const missingBases = results
      .flatMap((result) => [...result.effects])
      .flatMap(([capability, effects]) => {
        const names = new Set(
          effects.flatMap(({ name, before }) => [before?.requirement.name ?? name, name].map(normalizeName)),
        );
        return this.context.changes
          .listActiveWithDelta(capability)
          .filter((otherChange) => !mergedChanges.has(otherChange))
          .flatMap((otherChange) =>
            listMissingBasesByName(otherChange, capability, names).map((missingBase) => ({
              change: otherChange,
              missingBase,
            })),
          );
      });
    const writes: WriteStep[] = [];
    for (const [otherChange, group] of Map.groupBy(missingBases, (entry) => entry.change))
      writes.push(
        ...(await this.planChangeWrites(
          otherChange,
          group.map(({ missingBase }) => missingBase),
        )),
      );
    return writes;
  }
}

/** Lists the requirements in `names` that `change` modifies without a recorded base. */
function listMissingBasesByName(change: StoredChange, capability: string, names: ReadonlySet<string>): BaseKey[] {
  const delta = change.getDelta(capability);
  // A delta with an error may be parsed incorrectly, so every name that occurs in its text is included.
  const mentionedNames = hasErrors(delta.diagnostics)
    ? [...names].filter(
        (name) =>
          delta.source.lines.some((line) => normalizeName(line).includes(name)) &&
          !change.getBases().get(capability)?.has(name),
      )
    : [];
  return [
    ...listUnrecordedBases(change, [capability]).filter(({ name }) => names.has(normalizeName(name))),
    ...mentionedNames.map((name) => ({ capability, name })),
  ];
}
