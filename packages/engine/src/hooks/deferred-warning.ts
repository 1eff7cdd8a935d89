// Passes a warning from the hook before a tool call to the hook after it. It cannot be computed again there, because it
// depends on the files before the edit.

import { getCacheDirectory, readCacheFile, writeCacheFile } from '../platform/cache-files.ts';
import { computeDigest } from '../platform/digest.ts';
import type { Environment } from '../platform/environment.ts';
import { deleteExpiredFiles } from '../platform/file-writes.ts';
import { getConversationKey, type ToolCall } from './check-tool-call.ts';

const FILE_NAME_PREFIX = 'warning-';

/** Not every agent gives a tool call an id, and calls may run in parallel, so each call's arguments name its file. */
function getWarningPath({ variables, cwd }: Environment, call: ToolCall): string | undefined {
  const directory = getCacheDirectory(variables);
  const callDigest = computeDigest(
    JSON.stringify([cwd, getConversationKey(call), call.edits.map(({ path }) => path), call.shellCommand]),
  );
  return directory && `${directory}/conversations/${FILE_NAME_PREFIX}${callDigest}`;
}

export function readDeferredWarning(environment: Environment, call: ToolCall): string | undefined {
  const file = getWarningPath(environment, call);
  return (file && readCacheFile(file)?.toString()) || undefined;
}

/** Stores `warning` for `call`. An empty `warning` clears that of an earlier call with the same arguments. */
export function writeDeferredWarning(environment: Environment, call: ToolCall, warning: string): void {
  const file = getWarningPath(environment, call);
  if (!file || (readCacheFile(file)?.toString() ?? '') === warning) return;
  writeCacheFile(file, warning);
  deleteExpiredFiles(file.slice(0, file.lastIndexOf('/')), FILE_NAME_PREFIX);
}
