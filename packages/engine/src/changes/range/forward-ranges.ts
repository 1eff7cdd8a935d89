// Collects the input of the replay: each capability's specs at both ends of a range, and the deltas merged in between.

import { EMPTY_LOCK, isSynced, type Lock, parseBases } from '@specsource/core/config/lock-file';
import { reconstructSyncedDelta } from '@specsource/core/merge/generate-delta';
import { createGlobMatcher } from '@specsource/core/model/globs';
import {
  CHANGES_DIRECTORY,
  getMainSpecPath,
  LOCK_FILE,
  parseLinksPath,
  parseSpecPath,
  stripDatePrefix,
} from '@specsource/core/model/project-paths';
import type { Base } from '@specsource/core/model/requirement-base';
import { createSource } from '@specsource/core/model/source';
import { parseSpec } from '@specsource/core/parser/parse-spec';
import { type CapabilityRange, computeReplayBases, type ReplayStep } from '@specsource/core/policy/range/replay';
import type { CommitRange, RangeContents } from '../../guard/commit-range.ts';
import type { ProjectContext } from '../../project/project-context.ts';
import type { StoredChange } from '../../project/stored-change.ts';

/** A `CapabilityRange` before its reverts are known. */
export type ForwardRange = Omit<CapabilityRange, 'reverted'>;

interface ForwardRangeInput {
  range: CommitRange;
  contents: RangeContents;
  /** The lock files at the start of the range, keyed by path. */
  initialLocks: ReadonlyMap<string, Lock>;
  archivedChanges: readonly StoredChange[];
}

function getReplayBases(
  initialLocks: ReadonlyMap<string, Lock>,
  change: StoredChange,
  capability: string,
): Map<string, Base> {
  const initialLock =
    initialLocks.get(`${CHANGES_DIRECTORY}/${stripDatePrefix(change.name)}/${LOCK_FILE}`) ?? EMPTY_LOCK;
  return computeReplayBases(change.getBases().get(capability), parseBases(initialLock).get(capability));
}

export async function computeForwardRanges(
  context: ProjectContext,
  { range, contents, initialLocks, archivedChanges }: ForwardRangeInput,
): Promise<ForwardRange[]> {
  const createReplaySteps = (
    changes: readonly StoredChange[],
    createStep: (change: StoredChange, capability: string) => Omit<ReplayStep, 'change'>,
  ): ReplayStep[] =>
    changes.flatMap((change) =>
      change.capabilities.map((capability) => ({ change: change.name, ...createStep(change, capability) })),
    );
  const syncedChanges = context.changes.listActive().filter((change) => isSynced(change.getLock()));
  const steps = {
    archived: createReplaySteps(archivedChanges, (change, capability) => ({
      delta: change.getDelta(capability),
      bases: getReplayBases(initialLocks, change, capability),
      isApproved: change.getLock().approval !== undefined,
    })),
    synced: createReplaySteps(syncedChanges, (change, capability) =>
      reconstructSyncedDelta(change, change.getDelta(capability), getReplayBases(initialLocks, change, capability)),
    ),
  };
  const [archivedSteps, syncedSteps] = [steps.archived, steps.synced].map((stepList) =>
    Map.groupBy(stepList, ({ delta }) => delta.capability),
  );

  const [initialAcceptance, currentAcceptance] = [
    range.policy.settings.get('acceptance'),
    context.settings.get('acceptance'),
  ];
  const hadExecutableBullets = createGlobMatcher(initialAcceptance.bullets);
  const hasSameSelection =
    initialAcceptance.bullets.join() === currentAcceptance.bullets.join() &&
    initialAcceptance.tags === currentAcceptance.tags;
  const names = [
    ...new Set([
      ...[...contents.files.map(parseSpecPath), ...contents.files.map(parseLinksPath)].flatMap((path) =>
        path?.change === undefined ? (path?.capability ?? []) : [],
      ),
      ...(archivedSteps?.keys() ?? []),
      ...(hasSameSelection ? [] : context.mainSpecs.listCapabilities()),
    ]),
  ];
  const texts = await range.repository.readFilesAtRevisions(
    names.map((capability) => [contents.mergeBase, getMainSpecPath(capability)]),
  );
  return names.map((capability, index) => {
    const text = texts[index];
    const identity = {
      ...context.specReader.getIdentity(capability, 'truth'),
      runsBullets: hadExecutableBullets(capability),
      runTagExpression: initialAcceptance.tags,
    };
    return {
      capability,
      startSpec: text === undefined ? undefined : parseSpec(createSource(getMainSpecPath(capability), text), identity),
      endSpec: context.mainSpecs.getSpec(capability),
      archived: archivedSteps?.get(capability) ?? [],
      synced: syncedSteps?.get(capability) ?? [],
    };
  });
}
