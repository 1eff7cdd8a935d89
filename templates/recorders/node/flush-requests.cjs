// Lets a process write its coverage before an ancestor kills it. A signal handler cannot do this: it would keep a process
// with a blocked event loop alive, and SIGKILL and Windows have none.
// `appendFileSync` and `truncateSync` are avoided: they call other functions of `fs`, on which a test may have spies.
const { readdirSync, rmSync, statSync, watch, writeFileSync } = require('node:fs');
const { join } = require('node:path');

/** The maximum delay of a signal. A process that is busy for longer is reported as not measured. */
const TIMEOUT_MS = 400;
const POLL_INTERVAL_MS = 2;

const isPending = (file) => statSync(file, { throwIfNoEntry: false })?.size > 0;

const sendSignal = process.kill.bind(process);
const getProcessId = (recorderId) => Number.parseInt(recorderId.slice(recorderId.lastIndexOf('.') + 1), 36);

function isRunning(recorderId) {
  try {
    return sendSignal(getProcessId(recorderId), 0);
  } catch {
    return false;
  }
}

exports.FlushRequests = class FlushRequests {
  #watcher;

  constructor(recordingDirectory, id) {
    this.directory = join(recordingDirectory, 'live');
    this.file = join(this.directory, id);
  }

  listen(flush) {
    writeFileSync(this.file, '');
    const handleChange = () => {
      if (!isPending(this.file)) return;
      flush();
      writeFileSync(this.file, '');
    };
    const closeOnError = (callback) => {
      try {
        callback();
      } catch {
        // The run has deleted its directory, or the system has no more watchers.
        this.close();
      }
    };
    closeOnError(() => {
      this.#watcher = watch(this.file, { persistent: false }, () => closeOnError(handleChange)).on('error', () => {});
    });
  }

  close() {
    this.#watcher?.close();
    this.#watcher = undefined;
    rmSync(this.file, { force: true });
  }

  /** Waits until the descendants of the recorder or spawn `ancestorId` that match `isSelected` have written a segment. */
  send(ancestorId, isSelected = () => true) {
    const files = readdirSync(this.directory)
      .filter((id) => id.startsWith(ancestorId) && /^[.~]/.test(id.slice(ancestorId.length)) && isSelected(id))
      .filter(isRunning)
      .map((id) => join(this.directory, id));
    for (const file of files) writeFileSync(file, '.');
    for (let waitedMs = 0; waitedMs < TIMEOUT_MS && files.some(isPending); waitedMs += POLL_INTERVAL_MS)
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, POLL_INTERVAL_MS);
    for (const file of files.filter(isPending)) rmSync(file, { force: true });
  }
};
