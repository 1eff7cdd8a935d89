// The protocol between the engine and the recorders in templates/recorders.
//
// A recorder runs in each instrumented process or thread. It writes JSON lines to `<id>.ndjson` in the recording's
// directory. A recorder that runs tests is a *host*: at each test boundary it appends a `TimelineRecord` to the shared file
// `timeline`. Each segment of coverage has the byte size that this file had when the segment began, and belongs to the
// tests that the nearest host among the recorder's ancestors, or else any host, was running at that offset.
//
// A recorder that can be signalled while it has unwritten coverage keeps an empty file `live/<id>`. Before an ancestor
// sends a signal, it appends a byte to that file, and waits until the recorder has written a segment and truncated it.

/** The environment variable that has the `RecorderSettings` as JSON. A recorder rewrites it for each child. */
export const RECORDER_VARIABLE = 'SPEC_COVERAGE';

/** Identifies a test: for a linked test its absolute file path and its titles, and for a scenario its unique title. */
export type TestLabel = string[];

export interface RecorderSettings {
  directory: string;
  /** The real path of the repository or, outside git, of the project. Nothing outside it is recorded. */
  root: string;
  /** The `id` of the `SpawnRecord` that started the process. A recorder's id is this, a dot, and its process id. */
  spawnId?: string;
  /** The size of the timeline at the spawn. */
  offset?: number;
  /** Set if an ancestor is a host. The recorder then ignores the boundaries of its own tests, which are application data. */
  hasHost?: boolean;
  /** Set if the parent was recording at the spawn. A runner's worker then does not wait for its host. */
  isParentStarted?: boolean;
  /** Set if the whole process is one test. */
  test?: TestLabel;
  /** Set if the process records nothing until its host starts the recorder. */
  isDeferred?: boolean;
  /** The values to restore, where the parent added the recorder to an environment that the caller had chosen. */
  originalVariables?: Record<string, string | null>;
}

/** The state of the host `id` from this line on. */
export interface TimelineRecord {
  id: string;
  /** The running tests. */
  tests: TestLabel[];
  /**
   * Code that runs outside any test is set-up for the host's tests of this group, or for all of them if it is absent.
   * During a suite's hook, it is the prefix of the labels in that suite.
   */
  group?: string | TestLabel;
  /**
   * Overrides `group` for the code that ran since the previous test ended. It is either this test's label, or the prefix of
   * the labels of the suite that the code set up.
   */
  gapOwner?: TestLabel;
}

/** The first record of a recorder. */
export interface ProcessRecord {
  type: 'process';
  /** The id of the spawn or, for a thread, of the recorder that started it. */
  parentId?: string;
}

/** A JavaScript module in `root`. It precedes the first segment that refers to it. */
export interface ScriptRecord {
  type: 'script';
  scriptId: string;
  file: string;
  /** The name of a file in the recording's directory that has the executed text, if that is not the text of `file`. */
  textFile?: string;
  /** The length of the text that precedes what the script's source map describes. */
  wrapperLength?: number;
}

/** Starts a segment in a recorder that is not a host. If no `SegmentRecord` follows, its coverage was lost. */
export interface OpenRecord {
  type: 'open';
  offset: number;
}

export interface SegmentRecord {
  type: 'segment';
  offset: number;
  /** If present, the segment also belongs to the tests that started before this offset. */
  endOffset?: number;
  /** For each `scriptId`, the executed parts of its text as comma-separated offsets: start, end, start, end and so on. */
  scripts?: Record<string, string>;
  /**
   * For other languages, by absolute path: executed lines, which may be any line of a statement, and a line of the
   * signature or decorators of each executed function.
   */
  sources?: Record<string, { lines: number[]; functionLines: number[] }>;
  /** Absolute paths, which need not exist. */
  reads?: string[];
  directories?: string[];
  /** The servers that received data, each as `host:port` or the path of a socket. */
  connections?: string[];
  /** The ids of the spawns that were running during the segment. */
  spawnIds?: string[];
  /** One sentence on why the segment is incomplete. */
  unmeasuredReason?: string;
}

export interface SpawnRecord {
  type: 'spawn';
  /** The recorder's id, a tilde and a sequence number. */
  id: string;
  /** The program and its arguments. For a shell command line: `sh`, `-c` and the line. */
  argv: string[];
  cwd: string;
}

/** An instrumented process accepts connections at `address`, a port or the path of a socket. */
export interface ListenRecord {
  type: 'listen';
  address: string;
}

export type RecorderRecord = ProcessRecord | ScriptRecord | OpenRecord | SegmentRecord | SpawnRecord | ListenRecord;
