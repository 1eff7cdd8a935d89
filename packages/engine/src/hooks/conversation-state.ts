import type { Task } from '@specsource/core/parser/tasks';
import {
  type Fingerprint,
  type FingerprintRecord,
  parseFingerprintRecord,
  toFingerprintRecord,
} from '../execution/fingerprint.ts';
import { getCurrentFingerprint } from '../execution/result-store.ts';
import { getCacheDirectory, readCacheFile, writeCacheFile } from '../platform/cache-files.ts';
import { computeDigest } from '../platform/digest.ts';
import { findProjectRoot } from '../platform/directory-reader.ts';
import type { Environment } from '../platform/environment.ts';
import { deleteExpiredFiles } from '../platform/file-writes.ts';
import { readOrDefault } from '../platform/operation-error.ts';
import { hasState, pruneState, readState, writeState } from '../platform/state-store.ts';
import type { ProjectContext } from '../project/project-context.ts';
import type { StoredChange } from '../project/stored-change.ts';

/** The fingerprint of the working tree when the conversation started, or when its tests last passed. */
export interface InitialFingerprint {
  fingerprint: Fingerprint;
  /** For each change whose tasks were all complete at that time, a digest of its tasks and deltas. */
  finishedChangeDigests: string[];
  /** The Unix time of the conversation's first hook call, in ms. */
  startTimeMs?: number;
  /** Whether the agent may have edited files before `fingerprint` was recorded. */
  mayIncludeAgentEdits: boolean;
}

/** An `InitialFingerprint` as it is stored in the conversation's state file. */
interface InitialFingerprintRecord {
  tree: FingerprintRecord;
  isLate: boolean;
  since?: number;
  finished: string[];
}

/** A `Task` as it is serialized into the stored digest of a finished change. The key order affects the digest. */
interface TaskRecord {
  description: string;
  done: boolean;
  file: string;
  line: number;
}

const toInitialFingerprintRecord = (initialFingerprint: InitialFingerprint): InitialFingerprintRecord => ({
  tree: toFingerprintRecord(initialFingerprint.fingerprint),
  isLate: initialFingerprint.mayIncludeAgentEdits,
  since: initialFingerprint.startTimeMs,
  finished: initialFingerprint.finishedChangeDigests,
});

const parseInitialFingerprintRecord = (record: InitialFingerprintRecord): InitialFingerprint => ({
  fingerprint: parseFingerprintRecord(record.tree),
  mayIncludeAgentEdits: record.isLate,
  startTimeMs: record.since,
  finishedChangeDigests: record.finished,
});

const toTaskRecord = (task: Task): TaskRecord => ({
  description: task.description,
  done: task.done,
  file: task.file,
  line: task.line,
});

const STATE_KEY_PREFIX = 'conversation-';

const getStateKey = (conversationId: string): string =>
  STATE_KEY_PREFIX + conversationId.replace(/[^\w-]/g, '_').slice(-150);

export const readInitialFingerprint = (
  { files }: ProjectContext,
  conversationId: string,
): InitialFingerprint | undefined => {
  const record = readState<InitialFingerprintRecord>(files, getStateKey(conversationId));
  return record?.tree && record.finished ? parseInitialFingerprintRecord(record) : undefined;
};

/** Maps a digest of the tasks and deltas of each finished change to that change. */
export function indexFinishedChanges({ changes, files }: ProjectContext): Map<string, StoredChange> {
  const serializeChange = (change: StoredChange): string =>
    JSON.stringify([
      change.listTasks().map(toTaskRecord),
      change.capabilities.map((capability) => files.readText(change.getDeltaPath(capability))),
    ]);
  const toEntries = (change: StoredChange): [string, StoredChange][] =>
    change.getStage() === 'finished' ? [[computeDigest(serializeChange(change)), change]] : [];
  return new Map(changes.listActive().flatMap((change) => readOrDefault(() => toEntries(change), [])));
}

export function writeInitialFingerprint(
  context: ProjectContext,
  conversationId: string,
  initialFingerprint: Omit<InitialFingerprint, 'finishedChangeDigests'>,
): void {
  const startTimeMs =
    readInitialFingerprint(context, conversationId)?.startTimeMs ?? context.environment.now().getTime();
  const record = toInitialFingerprintRecord({
    ...initialFingerprint,
    startTimeMs,
    finishedChangeDigests: [...indexFinishedChanges(context).keys()],
  });
  writeState(context.files, getStateKey(conversationId), record);
}

/**
 * Records the fingerprint on the first hook call of the conversation. If `conversationId` is empty, the first call
 * cannot be identified.
 */
export async function recordInitialFingerprint(
  context: ProjectContext,
  conversationId: string,
  mayIncludeAgentEdits: boolean,
): Promise<void> {
  if (readInitialFingerprint(context, conversationId)) return;
  recordProjectVisit(context, conversationId);
  writeInitialFingerprint(context, conversationId, {
    fingerprint: await getCurrentFingerprint(context),
    mayIncludeAgentEdits: mayIncludeAgentEdits || conversationId === '',
  });
  pruneState(context.files, STATE_KEY_PREFIX);
}

export const hasConversations = ({ files }: ProjectContext): boolean => hasState(files, STATE_KEY_PREFIX);

/**
 * A conversation may span several projects, such as worktrees, so their list is stored in the user's cache directory.
 */
function getVisitedProjectsPath({ variables }: Environment, conversationId: string): string | undefined {
  const directory = conversationId === '' ? undefined : getCacheDirectory(variables);
  return directory && `${directory}/conversations/${getStateKey(conversationId)}`;
}

/** Lists the root directories of the projects in which the conversation has made a hook call. */
export function listVisitedProjects(environment: Environment, conversationId: string): string[] {
  const file = getVisitedProjectsPath(environment, conversationId);
  return ((file && readCacheFile(file)?.toString().split('\0')) || []).filter(
    (root) => root !== '' && findProjectRoot(root) === root,
  );
}

function recordProjectVisit({ environment, root }: ProjectContext, conversationId: string): void {
  const file = getVisitedProjectsPath(environment, conversationId);
  if (!file) return;
  writeCacheFile(file, [...new Set([...listVisitedProjects(environment, conversationId), root])].join('\0'));
  deleteExpiredFiles(file.slice(0, file.lastIndexOf('/')));
}
