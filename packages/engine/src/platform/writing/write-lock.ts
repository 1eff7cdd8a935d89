import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { getFileLocation } from '@specsource/core/model/diagnostic';
import type { Environment } from '../environment.ts';
import { DISK_FILE_SYSTEM } from '../file-system.ts';
import { createOperationError } from '../operation-error.ts';

/** Contains the lock files, the staged files and the journal while a command writes. It is git-ignored. */
export const WRITE_DIRECTORY = 'openspec/.spec-write';

/** Matches a PID, a suffix that distinguishes callers within one process, and a hostname. */
const LOCK_FILE_PATTERN = /^lock-(\d+)(?:\.\w+)?-(.*)$/;
const LOCK_TIMEOUT_MS = 30 * 60_000;
/** Interval between updates of the lock file's mtime. A lock from another host is stale after `STALE_LOCK_MS`. */
const HEARTBEAT_INTERVAL_MS = 5000;
const STALE_LOCK_MS = 6 * HEARTBEAT_INTERVAL_MS;

const getEncodedHostname = (): string => encodeURIComponent(os.hostname());

/**
 * Only for a file that no other process removes. `fs.rmSync` is slow on a missing file, because it throws and catches
 * an error internally.
 */
export function removeIfExists(file: string): void {
  if (fs.lstatSync(file, { throwIfNoEntry: false })) fs.unlinkSync(file);
}

function isLockActive(directory: string, lockName: string, now: Date): boolean {
  const [, pid, hostname] = LOCK_FILE_PATTERN.exec(lockName) ?? [];
  const ageMs = now.getTime() - (fs.statSync(path.join(directory, lockName), { throwIfNoEntry: false })?.mtimeMs ?? 0);
  // The PID cannot be probed for a process on another host, or for one from before the hostname changed.
  if (hostname !== getEncodedHostname()) return ageMs < STALE_LOCK_MS;
  // Containers reuse PIDs, so a lock with this process's PID is stale if it predates this process.
  if (Number(pid) === process.pid) return ageMs < process.uptime() * 1000;
  try {
    return process.kill(Number(pid), 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

export function listActiveLocks(directory: string, now: Date): string[] {
  return DISK_FILE_SYSTEM.readDirectory(directory)
    .map(({ name }) => name)
    .filter((name) => LOCK_FILE_PATTERN.test(name) && isLockActive(directory, name, now));
}

/** Creates the lock file `lockName` and returns the other active locks. The lock is acquired if there are none. */
function tryAcquireLock(directory: string, lockName: string, now: Date): string[] | undefined {
  try {
    fs.mkdirSync(directory, { recursive: true });
    removeIfExists(path.join(directory, lockName));
    fs.writeFileSync(path.join(directory, lockName), '', { flag: 'wx' });
    return listActiveLocks(directory, now).filter((name) => name !== lockName);
  } catch (error) {
    // The previous holder removed the directory concurrently.
    if ((error as NodeJS.ErrnoException).code === 'ENOENT' && fs.existsSync(path.dirname(directory))) return undefined;
    throw error;
  }
}

/**
 * Waits for the project's write lock, and returns the function that releases it. Each contender creates its own lock
 * file, so two processes that detect the same stale lock cannot both acquire it.
 */
export async function acquireWriteLock(directory: string, { now, onProgress }: Environment): Promise<() => void> {
  const lockName = `lock-${process.pid}.${Math.random().toString(36).slice(2, 10)}-${getEncodedHostname()}`;
  const removeEntry = (name: string): void => removeIfExists(path.join(directory, name));
  const startTime = now().getTime();
  for (let attempt = 0; ; attempt++) {
    const competingLocks = tryAcquireLock(directory, lockName, now());
    if (competingLocks?.length === 0) break;
    removeEntry(lockName);
    const holder = `${WRITE_DIRECTORY}/${competingLocks?.[0]}`;
    if (attempt === 30) onProgress({ kind: 'waiting', holder });
    if (now().getTime() - startTime > LOCK_TIMEOUT_MS)
      throw createOperationError(
        'locked',
        `Timed out after ${LOCK_TIMEOUT_MS / 60_000} minutes waiting for another command to release the write lock.`,
        'If no other command is running, delete this lock file.',
        getFileLocation(holder),
      );
    await sleep(10 + Math.random() * 60);
  }
  for (const name of fs.readdirSync(directory))
    if (name !== lockName && LOCK_FILE_PATTERN.test(name) && !isLockActive(directory, name, now())) removeEntry(name);

  const heartbeatTimer = setInterval(
    () => fs.utimes(path.join(directory, lockName), now(), now(), () => {}),
    HEARTBEAT_INTERVAL_MS,
  ).unref();
  const releaseLock = (): void => {
    clearInterval(heartbeatTimer);
    const isUncontended = fs.readdirSync(directory).every((name) => name === lockName || name === '.gitignore');
    if (isUncontended) removeEntry('.gitignore');
    removeEntry(lockName);
    try {
      if (isUncontended) fs.rmdirSync(directory);
    } catch {
      // Another contender has already created its lock file in the directory.
    }
  };
  try {
    removeEntry('.gitignore');
    fs.writeFileSync(path.join(directory, '.gitignore'), '*\n', { flag: 'wx' });
  } catch (error) {
    releaseLock();
    throw error;
  }
  return releaseLock;
}
