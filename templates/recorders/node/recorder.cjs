// Divides what one process or thread executes into segments, at the boundaries of tests.
// These functions are captured early, because tests may replace them.
const { fstatSync, openSync, writeSync } = require('node:fs');
const { join } = require('node:path');
const { setEnvironmentData, threadId } = require('node:worker_threads');
const { FlushRequests } = require('./flush-requests.cjs');
const { observe } = require('./intercept.cjs');
const { createProjectPathResolver } = require('./project-paths.cjs');

const THREAD_SETTINGS_KEY = 'specsource.recorder';
const { stringify } = JSON;

/**
 * Returns the label prefix of the tests for which the code between the tests `previous` and `next` ran: `next` itself
 * within one suite, and otherwise the outermost suite that `next` enters.
 */
function getGapOwner(previous, next) {
  let depth = 0;
  while (depth < Math.min(previous.length, next.length) - 1 && previous[depth] === next[depth]) depth++;
  const hasOnlyLeftSuite = depth === next.length - 1 && previous.length > next.length;
  return next.slice(0, hasOnlyLeftSuite ? depth : depth + 1);
}

class Recorder {
  isHost = false;
  isStarted = false;
  reads = new Set();
  directories = new Set();
  connections = new Set();
  /** The spawns that are running, and those that have run during the current segment. */
  runningSpawnIds = new Set();
  spawnIds = new Set();
  unmeasuredReason;
  #profiler;
  #tests = new Map();
  #previousTest;
  #group;
  #isOpen = false;
  #hasRequest = false;

  constructor({ directory, root, spawnId, offset, hasHost }) {
    this.directory = directory;
    this.root = root;
    this.hasHost = hasHost === true;
    this.id = `${spawnId ?? ''}.${process.pid.toString(36)}${threadId ? `-${threadId}` : ''}`;
    this.toProjectPath = createProjectPathResolver(root);
    this.descriptor = openSync(join(directory, `${this.id}.ndjson`), 'a');
    this.timelineDescriptor = openSync(join(directory, 'timeline'), 'a');
    this.offset = offset ?? this.readOffset();
    this.flushRequests = new FlushRequests(directory, this.id);
    this.write({ type: 'process', parentId: spawnId });
    this.#shareWithThreads();
  }

  write(record) {
    writeSync(this.descriptor, `${stringify(record)}\n`);
  }

  readOffset() {
    return fstatSync(this.timelineDescriptor).size;
  }

  /** Calls `callback`. An error must not reach the application, so it only marks the segment as incomplete. */
  guard(callback) {
    try {
      return callback();
    } catch (error) {
      this.unmeasuredReason ??= `Recording failed: ${String(error?.message).split('\n')[0]}`;
      return undefined;
    }
  }

  createChildSettings(spawnId) {
    const { directory, root, isStarted } = this;
    return { directory, root, spawnId, hasHost: this.hasHost || this.isHost, isParentStarted: isStarted };
  }

  #shareWithThreads() {
    setEnvironmentData(THREAD_SETTINGS_KEY, { ...this.createChildSettings(this.id), isDeferred: !this.isStarted });
  }

  createHostInterface() {
    return {
      start: () => this.guard(() => this.#start()),
      startGroup: (name) => this.guard(() => this.#startGroup(name)),
      startSuiteHook: (prefix) => this.guard(() => this.#startSetup(prefix)),
      watchContexts: () => this.guard(() => this.#watchContexts()),
      startTest: (label) => this.guard(() => this.#startTest(label)),
      endTest: (label) => this.guard(() => this.#endTest(label)),
    };
  }

  #start() {
    if (this.isStarted) return;
    this.isStarted = true;
    this.#open();
    this.#profiler = new (require('./profiler.cjs').Profiler)(this);
    require('./file-reads.cjs').watchFileReads(this);
    require('node:module').syncBuiltinESMExports();
    this.#shareWithThreads();
    this.flushRequests.listen(() => this.guard(() => this.flush()));
  }

  /** For a runner that creates a context for each test file, and loads all modules again in it. */
  #watchContexts() {
    observe(require('node:vm'), 'createContext', () => {
      if (!this.isHost || this.#group !== undefined) return;
      this.flush();
      this.#profiler.releaseDiscardedContexts();
    });
  }

  #open() {
    if (!this.#isOpen) this.write({ type: 'open', offset: this.offset });
    this.#isOpen = true;
  }

  /** Returns false in a process that an ancestor's test started. */
  #becomeHost() {
    if (this.hasHost) return false;
    if (this.isHost) return true;
    this.isHost = true;
    this.#start();
    this.flushRequests.close();
    this.#shareWithThreads();
    return true;
  }

  #publishState(gapOwner, group = this.#group) {
    const tests = [...this.#tests.values()].map(({ label }) => label);
    writeSync(this.timelineDescriptor, `${stringify({ id: this.id, tests, group, gapOwner })}\n`);
    this.offset = this.readOffset();
  }

  #startGroup(name) {
    this.#group = name;
    this.#startSetup(name);
  }

  /** What runs until the next boundary is set-up for `scope`: a group's name, or the prefix of the labels in a suite. */
  #startSetup(scope) {
    if (!this.#becomeHost()) return;
    this.flush();
    this.flushRequests.send(this.id);
    this.#previousTest = undefined;
    this.#publishState(undefined, scope);
  }

  #startTest(label) {
    if (!this.#becomeHost()) return;
    const gapOwner = this.#tests.size === 0 && this.#previousTest ? getGapOwner(this.#previousTest, label) : undefined;
    // Taking coverage costs milliseconds, so a gap that belongs to this test is left in its segment.
    if (gapOwner?.length !== label.length) this.flush();
    const key = stringify(label);
    this.#tests.set(key, { label, count: (this.#tests.get(key)?.count ?? 0) + 1 });
    this.#publishState(gapOwner);
  }

  #endTest(label) {
    const key = stringify(label);
    const test = this.#tests.get(key);
    if (!test) return;
    this.flush();
    if (--test.count === 0) this.#tests.delete(key);
    this.#previousTest = label;
    this.#publishState();
  }

  /** Starts a new segment in a server if a test has started or ended since its last request. */
  receiveRequest() {
    if (!this.isStarted || this.isHost) return;
    const offset = this.readOffset();
    if (offset !== this.offset) {
      this.#hasRequest = true;
      if (this.#isOpen) this.flush();
      this.offset = offset;
    }
    this.#hasRequest = true;
    this.#open();
  }

  flush() {
    if (!this.isStarted) return;
    const scripts = this.guard(() => this.#profiler.takeExecutedRanges());
    const takeValues = (set) => {
      const values = set.size > 0 ? [...set] : undefined;
      set.clear();
      return values;
    };
    this.write({
      type: 'segment',
      offset: this.offset,
      // Without requests, nothing shows for which of the tests since its start the process worked.
      endOffset: this.isHost || this.#hasRequest ? undefined : this.readOffset(),
      scripts,
      reads: takeValues(this.reads),
      directories: takeValues(this.directories),
      connections: takeValues(this.connections),
      spawnIds: takeValues(this.spawnIds),
      unmeasuredReason: this.unmeasuredReason,
    });
    for (const spawnId of this.runningSpawnIds) this.spawnIds.add(spawnId);
    this.#isOpen = false;
  }

  /** Called at exit. The session kills the processes that are left, so they write their coverage first. */
  finish() {
    this.guard(() => {
      this.flush();
      this.flushRequests.close();
      this.flushRequests.send(this.id);
    });
  }
}

module.exports = { Recorder, THREAD_SETTINGS_KEY };
