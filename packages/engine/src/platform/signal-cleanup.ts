import { setTimeout as sleep } from 'node:timers/promises';

const TERMINATION_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
/** Time that steps have to clean up after a termination signal. */
const GRACE_PERIOD_MS = 5000;

export type TerminationSignal = (typeof TERMINATION_SIGNALS)[number];

export interface Resource {
  /** Forwards `signal` to the resource, and settles when the resource has terminated. */
  interrupt?(signal: TerminationSignal): Promise<unknown>;
  release(): void;
}

/** Tracks the processes and directories to release when this process receives a termination signal. */
export class SignalCleanup {
  private readonly resources = new Set<Resource>();
  private isInterrupted = false;

  /** Forwards `signal`, waits for the child processes to exit, then re-raises it. A second signal skips the wait. */
  private readonly handleSignal = async (signal: TerminationSignal): Promise<void> => {
    if (!this.isInterrupted) {
      this.isInterrupted = true;
      const allTerminated = Promise.all([...this.resources].map((resource) => resource.interrupt?.(signal)));
      await Promise.race([allTerminated, sleep(GRACE_PERIOD_MS)]);
    }
    for (const resource of [...this.resources].reverse()) resource.release();
    for (const signalName of TERMINATION_SIGNALS) process.off(signalName, this.handleSignal);
    process.kill(process.pid, signal);
  };

  /** Runs `callback`, then releases `resource`. A termination signal also releases it. */
  async withResource<Result>(resource: Resource, callback: () => Promise<Result>): Promise<Result> {
    if (this.resources.size === 0) for (const signal of TERMINATION_SIGNALS) process.on(signal, this.handleSignal);
    this.resources.add(resource);
    try {
      return await callback();
    } finally {
      // Never settles: an interrupted run has no result, so the caller must not record or act on one.
      if (this.isInterrupted) await new Promise(() => {});
      this.resources.delete(resource);
      if (this.resources.size === 0) for (const signal of TERMINATION_SIGNALS) process.off(signal, this.handleSignal);
      resource.release();
    }
  }
}
