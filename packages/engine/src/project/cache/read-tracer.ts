import { memoize } from '@specsource/core/model/collections';

/** One file system read. `query` is a kind and an argument, such as `text openspec/config.yaml`. */
export interface TracedRead {
  query: string;
  /** `null` for a missing file. Omitted if only `digest` is known. */
  response?: string | null;
  digest?: string;
}

export interface TracedResult<Value> {
  value: Value;
  reads: readonly TracedRead[];
}

/** Marks a read that cannot be validated later, such as a file's mtime. A result that depends on it is not cached. */
export const UNCACHEABLE_READ: TracedRead = { query: '' };

/** A result with more reads is not cached, because validating them costs about as much as recomputing it. */
const MAX_READ_COUNT = 256;

const serializeResponse = (value: unknown): string | null =>
  typeof value === 'string' ? value : value === undefined ? null : JSON.stringify(value);

/** Records the reads of a computation, so that its result can be reused while those reads return the same values. */
export class ReadTracer {
  private readonly queryHandlers = new Map<string, (argument: string) => unknown>();
  private activeReads: Set<TracedRead> | undefined;

  recordReads(reads: readonly TracedRead[]): void {
    const { activeReads } = this;
    if (!activeReads || activeReads.has(UNCACHEABLE_READ)) return;
    for (const tracedRead of reads) activeReads.add(tracedRead);
    if (activeReads.size > MAX_READ_COUNT) activeReads.add(UNCACHEABLE_READ);
  }

  /** `compute` must be synchronous. Its reads are also recorded in the enclosing trace. */
  trace<Value>(compute: () => Value): TracedResult<Value> {
    const [outerReads, innerReads] = [this.activeReads, new Set<TracedRead>()];
    const reads: TracedRead[] = [];
    this.activeReads = innerReads;
    try {
      return { value: compute(), reads };
    } finally {
      reads.push(...(innerReads.has(UNCACHEABLE_READ) ? [UNCACHEABLE_READ] : innerReads));
      this.activeReads = outerReads;
      this.recordReads(reads);
    }
  }

  /** Registers `handler` as the query `kind`. Only its return value is recorded, not the reads that it makes. */
  defineQuery<Value>(kind: string, handler: (argument: string) => Value): (argument: string) => Value {
    const runQuery = (argument: string): Value => {
      const { activeReads } = this;
      if (!activeReads) return handler(argument);
      let tracedRead = UNCACHEABLE_READ;
      this.activeReads = undefined;
      try {
        const value = handler(argument);
        tracedRead = { query: `${kind} ${argument}`, response: serializeResponse(value) };
        return value;
      } finally {
        this.activeReads = activeReads;
        this.recordReads([tracedRead]);
      }
    };
    this.queryHandlers.set(kind, handler);
    return runQuery;
  }

  /** Runs a recorded `query` again. Returns `undefined` if its kind is unknown or its handler throws. */
  replayQuery(query: string): TracedRead | undefined {
    const spaceIndex = query.indexOf(' ');
    const [handler, { activeReads }] = [this.queryHandlers.get(query.slice(0, spaceIndex)), this];
    this.activeReads = undefined;
    try {
      return handler && { query, response: serializeResponse(handler(query.slice(spaceIndex + 1))) };
    } catch {
      // The result is then recomputed, which raises the same error.
      return undefined;
    } finally {
      this.activeReads = activeReads;
    }
  }

  /** A plain `memoize` would record the reads only for the first caller. This one records them on every call. */
  readonly memoize = <Key, Value>(compute: (key: Key) => Value): ((key: Key) => Value) => {
    const computeTraced = memoize((key: Key) => this.trace(() => compute(key)));
    return (key) => {
      const { value, reads } = computeTraced(key);
      this.recordReads(reads);
      return value;
    };
  };

  once<Value>(compute: () => Value): () => Value {
    const memoized = this.memoize<undefined, Value>(compute);
    return () => memoized(undefined);
  }
}
