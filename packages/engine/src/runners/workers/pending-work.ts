// Unawaited asynchronous work that a step started may still fail, so the worker waits for it, as a plain Node process
// would. Unlike a plain process, the worker does not wait indefinitely for a server that is still listening.
import { createHook } from 'node:async_hooks';
import { subscribe } from 'node:diagnostics_channel';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { type MessagePort, workerData } from 'node:worker_threads';

/** The wait for work of unknown duration. It equals the default step timeout of cucumber-js. */
const GRACE_PERIOD_SECONDS = 5;
/** A timer that is due later than this is assumed to belong to the application, such as a session expiry. */
const MAX_TIMER_DELAY_SECONDS = 30;

// Captured early, because steps may install fake timers.
const { setInterval, clearInterval, setImmediate, queueMicrotask } = globalThis;
const now = performance.now.bind(performance);

interface Handle {
  hasRef(): boolean;
  unref(): unknown;
}

/** Uses private fields, because Node has no public API for a timer's due time. */
interface Timer extends Handle {
  _idleTimeout: number;
  _repeat: number | null;
  _destroyed: boolean;
}

const RESOURCE_DESCRIPTIONS: Record<string, string> = {
  ProcessWrap: 'a child process',
  TCPSocketWrap: 'a connection',
  UDPWrap: 'a socket',
  Timeout: 'a timer',
  FSEventWrap: 'a file watcher',
  StatWatcher: 'a file watcher',
};

/**
 * Returns the channel on which a parallel cucumber-js worker receives commands. It keeps the event loop alive. Up to
 * version 12 it is the IPC channel of a process, and from version 13 it is a port that is passed to a worker thread.
 */
const getCoordinatorChannel = (): Pick<MessagePort, 'ref' | 'unref'> | undefined =>
  process.listenerCount('message') > 0 ? process.channel : (workerData as { port?: MessagePort } | null)?.port;

/** Describes the resources that caused a noticeable wait. */
export interface PendingWorkReport {
  durationSeconds: number;
  openResources: string[];
  /** The creation stack trace of one of the open timers. */
  trace?: string;
}

/**
 * Starts tracking servers and timers. Returns a function that waits at most `timeoutSeconds` for the event loop to
 * become idle, and reports the open resources after a long wait. A timer set in one of `stepFiles` may contain an
 * assertion, so it is awaited for the full `timeoutSeconds`.
 */
export function trackPendingWork(
  stepFiles: readonly string[] = [],
): (timeoutSeconds: number) => Promise<PendingWorkReport | undefined> {
  const servers = new Set<Handle>();
  const timers = new Map<Timer, number>();
  const creationStacks = new WeakMap<Timer, Error>();
  let onResourceCreated = (): void => {};
  let pruneThreshold = 1024;
  createHook({
    init(_id, type, _trigger, resource) {
      if (type === 'Timeout') timers.set(resource as Timer, now());
      else if (type === 'TCPSERVERWRAP' || type === 'PIPESERVERWRAP') servers.add(resource as Handle);
      else return;
      if ((resource as Timer)._repeat || (resource as Timer)._idleTimeout > 1000)
        creationStacks.set(resource as Timer, new Error());
      onResourceCreated();
      if (timers.size < pruneThreshold) return;
      for (const timer of timers.keys()) if (timer._destroyed) timers.delete(timer);
      pruneThreshold = 1024 + 2 * timers.size;
    },
  }).enable();
  // The client side of a connection keeps the process alive while it waits for a response.
  subscribe('net.server.socket', (message) => {
    const { socket } = message as { socket: Handle & NodeJS.EventEmitter };
    servers.add(socket);
    socket.once('close', () => servers.delete(socket));
    onResourceCreated();
  });

  return (timeoutSeconds) =>
    new Promise((resolve) => {
      const channel = getCoordinatorChannel();
      const startTime = now();
      const latestDueTime = startTime + Math.min(timeoutSeconds, MAX_TIMER_DELAY_SECONDS) * 1000;
      const isSetByStep = (timer: Timer): boolean => {
        const frames = creationStacks.get(timer)?.stack?.split('\n') ?? [];
        const caller = frames.slice(frames.findLastIndex((frame) => frame.includes('node:timers')) + 1)[0] ?? '';
        return stepFiles.some(
          (file) => caller.includes(pathToFileURL(file).href) || caller.includes(path.resolve(file)),
        );
      };
      const getDueTime = ([timer, createdAt]: [Timer, number]): number => createdAt + timer._idleTimeout;
      const listOpenResources = (): string[] => [
        ...new Set(process.getActiveResourcesInfo().flatMap((kind) => RESOURCE_DESCRIPTIONS[kind] ?? [])),
      ];
      let deadline = startTime + Math.min(timeoutSeconds, GRACE_PERIOD_SECONDS) * 1000;

      // A one-shot timer has a known due time, so it extends `deadline`. An interval does not.
      const updateHandles = (): void => {
        for (const server of servers) server.unref();
        for (const entry of timers) {
          const [timer] = entry;
          if (timer._destroyed || !timer.hasRef()) timers.delete(timer);
          else if (
            getDueTime(entry) >
            (timer._repeat ? deadline : isSetByStep(timer) ? startTime + timeoutSeconds * 1000 : latestDueTime)
          )
            timer.unref();
          else if (!timer._repeat)
            deadline = Math.max(
              deadline,
              Math.min(startTime + timeoutSeconds * 1000, getDueTime(entry) + GRACE_PERIOD_SECONDS * 1000),
            );
        }
      };
      let report: PendingWorkReport | undefined;
      const finishWaiting = (): void => {
        onResourceCreated = () => {};
        clearInterval(pollTimer);
        process.off('beforeExit', onIdle);
        channel?.ref();
        resolve(report && { ...report, durationSeconds: Math.round((now() - startTime) / 1000) });
      };
      const checkDeadline = (): void => {
        const timer = [...timers.keys()].find(
          (candidate) => !candidate._destroyed && candidate.hasRef() && creationStacks.has(candidate),
        );
        if (now() >= Math.min(deadline, startTime + 2000))
          report ??= {
            durationSeconds: 0,
            openResources: listOpenResources(),
            trace: timer && creationStacks.get(timer)?.stack,
          };
        if (now() >= deadline) finishWaiting();
      };
      const pollTimer = setInterval(checkDeadline, 50).unref();
      // Another listener for this event may start more work.
      const onIdle = (): unknown => setImmediate(() => listOpenResources().length === 0 && finishWaiting());
      process.on('beforeExit', onIdle);
      channel?.unref();
      onResourceCreated = () => queueMicrotask(updateHandles);
      updateHandles();
    });
}
