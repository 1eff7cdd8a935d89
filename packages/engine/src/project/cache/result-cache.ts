import { memoize } from '@specsource/core/model/collections';
import { readCacheFile, writeCacheFile } from '../../platform/cache-files.ts';
import { loadCrypto } from '../../platform/digest.ts';
import { deleteExpiredFiles } from '../../platform/file-writes.ts';
import { type ReadTracer, type TracedRead, UNCACHEABLE_READ } from './read-tracer.ts';

/** The recorded result of one read: the text, `null` for a missing file, or a digest of the text. */
type RecordedValue = string | null | [digest: string];

/** The reads that a cached result depends on. */
type Dependencies = [query: string, RecordedValue][];

/** One cache file. It groups the results that a command usually needs together, such as those of one change. */
interface CacheBucket {
  /** Identifies the build, the project and the bucket. */
  identity: string;
  /** The dependencies of every entry: the config files. */
  commonDependencies: Dependencies;
  /**
   * Keys have a colon prefix, so that `__proto__` is an ordinary key. `value` is JSON, so callers may mutate their
   * result.
   */
  entries: Record<string, { dependencies: Dependencies; value: string; integrityCopy: string }>;
}

// Loading node:crypto is slower than comparing this many characters, so a command stores that many without hashing.
const MAX_VERBATIM_LENGTH = 400_000;
const MIN_HASHED_LENGTH = 200;

/** FNV-1a. Buckets whose hashes collide overwrite each other, which only causes cache misses. */
function computeBucketFileName(name: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < name.length; index++) hash = Math.imul(hash ^ name.charCodeAt(index), 0x01000193);
  return (hash >>> 0).toString(36);
}

/**
 * Each entry is stored twice to detect corruption, because a string comparison is faster than a checksum. Recorded
 * values need no copy: a corrupt one does not match the project, which invalidates the entry.
 */
const buildIntegrityCopy = (value: string, dependencies: Dependencies, versionKey: string): string =>
  value + versionKey + dependencies.map(([query]) => query).join();

/** Returns `undefined` if `operation` throws, so that unreadable or malformed data counts as a cache miss. */
function tryOrUndefined<Value>(operation: () => Value): Value | undefined {
  try {
    return operation();
  } catch {
    return undefined;
  }
}

function getReadDigest(tracedRead: TracedRead): string {
  tracedRead.digest ??= loadCrypto().hash('sha256', tracedRead.response ?? '', 'base64url');
  return tracedRead.digest;
}

/**
 * Returns the cached or computed result of `compute`, which must be JSON-serializable. It may depend only on `key`, on
 * reads through `ProjectFiles`, and on the state that `versionKey` identifies. An `undefined` result is not cached.
 */
export type GetOrCompute = <Value extends object | undefined>(
  bucketName: string,
  key: string,
  compute: () => Value,
  versionKey?: string,
) => Value;

export const NO_CACHE: GetOrCompute = (_bucketName, _key, compute) => compute();

/** The probability that a command also prunes old cache files. */
const PRUNE_PROBABILITY = 1 / 32;

/**
 * Caches results across commands, each with the reads that it depends on. An entry is used only after every one of
 * those reads is repeated and returns the same value. File timestamps and sizes are never trusted.
 */
export class ResultCache {
  private readonly tracer: ReadTracer;
  private readonly directory: string;
  private readonly buildId: string;
  /** Identifies the inputs other than files and the build: the project root and the options. */
  private readonly projectKey: string;
  /** Reads the dependencies that all entries share. */
  private readonly readCommonDependencies: () => unknown;
  private readonly validatedReads = new Map<string, TracedRead>();
  /** The buckets that have new entries, keyed by cache file. */
  private readonly dirtyBuckets = new Map<string, CacheBucket>();
  private activeBucket?: CacheBucket;
  private remainingVerbatimLength = MAX_VERBATIM_LENGTH;

  constructor(
    tracer: ReadTracer,
    directory: string,
    buildId: string,
    projectKey: string,
    readCommonDependencies: () => unknown,
  ) {
    this.tracer = tracer;
    this.directory = directory;
    this.buildId = buildId;
    this.projectKey = projectKey;
    this.readCommonDependencies = readCommonDependencies;
  }

  private toDependencies(reads: readonly TracedRead[]): Dependencies {
    return reads.map((tracedRead) => {
      const { query, response } = tracedRead;
      if (response === null || (response !== undefined && response.length < MIN_HASHED_LENGTH))
        return [query, response];
      this.remainingVerbatimLength -= response?.length ?? 0;
      return [
        query,
        response !== undefined && this.remainingVerbatimLength >= 0 ? response : [getReadDigest(tracedRead)],
      ];
    });
  }

  /** Repeats `query`, and returns the read if its value still matches `recordedValue`. */
  private validateRead(query: string, recordedValue: RecordedValue): TracedRead | undefined {
    const isDigest = Array.isArray(recordedValue);
    const cachedRead = this.validatedReads.get(query);
    const tracedRead =
      cachedRead && (isDigest || cachedRead.response !== undefined) ? cachedRead : this.tracer.replayQuery(query);
    if (
      !tracedRead ||
      (isDigest ? getReadDigest(tracedRead) !== recordedValue[0] : tracedRead.response !== recordedValue)
    )
      return undefined;
    // Keeps only the digest, so that the texts of a large project do not stay in memory.
    if (tracedRead !== cachedRead)
      this.validatedReads.set(query, isDigest ? { query, digest: tracedRead.digest } : tracedRead);
    return this.validatedReads.get(query);
  }

  private validateDependencies(dependencies: Dependencies): TracedRead[] | undefined {
    const reads: TracedRead[] = [];
    for (const [query, recordedValue] of dependencies) {
      const tracedRead = this.validateRead(query, recordedValue);
      if (!tracedRead) return undefined;
      reads.push(tracedRead);
    }
    return reads;
  }

  private readonly openBucket = memoize(
    (name: string): { file: string; bucket: CacheBucket; isNew: boolean } | undefined => {
      const reads = tryOrUndefined(() => this.tracer.trace(this.readCommonDependencies).reads);
      if (!reads) return undefined;
      for (const tracedRead of reads) this.validatedReads.set(tracedRead.query, tracedRead);
      const file = `${this.directory}/${computeBucketFileName(this.projectKey + name)}`;
      const identity = [this.buildId, this.projectKey, name].join('\n');
      const storedBucket = tryOrUndefined(() => {
        const bucket = JSON.parse(readCacheFile(file)?.toString() ?? 'null') as CacheBucket | null;
        return bucket?.identity === identity && bucket.entries && this.validateDependencies(bucket.commonDependencies)
          ? bucket
          : undefined;
      });
      return {
        file,
        bucket: storedBucket ?? { identity, commonDependencies: this.toDependencies(reads), entries: {} },
        isNew: !storedBucket,
      };
    },
  );

  private saveBuckets(): void {
    for (const [file, bucket] of this.dirtyBuckets) writeCacheFile(file, JSON.stringify(bucket));
    this.dirtyBuckets.clear();
    if (Math.random() < PRUNE_PROBABILITY) deleteExpiredFiles(this.directory);
  }

  readonly getOrCompute: GetOrCompute = <Value extends object | undefined>(
    bucketName: string,
    key: string,
    compute: () => Value,
    versionKey = '',
  ): Value => {
    const openedBucket = this.openBucket(bucketName);
    // A new bucket stores only the outermost result. Nested results are stored once an edit forces a recomputation.
    if (!openedBucket || (openedBucket.isNew && openedBucket.bucket === this.activeBucket)) return compute();
    const { file, bucket } = openedBucket;
    const entry = bucket.entries[`:${key}`];
    const validReads =
      entry &&
      tryOrUndefined(
        () =>
          entry.integrityCopy === buildIntegrityCopy(entry.value, entry.dependencies, versionKey) &&
          this.validateDependencies(entry.dependencies),
      );
    if (validReads) {
      this.tracer.recordReads(validReads);
      return JSON.parse(entry.value) as Value;
    }
    const outerBucket = this.activeBucket;
    this.activeBucket = bucket;
    try {
      const { value, reads } = this.tracer.trace(compute);
      if (value === undefined || reads.includes(UNCACHEABLE_READ)) return value;
      const [dependencies, json] = [this.toDependencies(reads), JSON.stringify(value)];
      bucket.entries[`:${key}`] = {
        dependencies,
        value: json,
        integrityCopy: buildIntegrityCopy(json, dependencies, versionKey),
      };
      if (this.dirtyBuckets.size === 0) setImmediate(() => this.saveBuckets());
      this.dirtyBuckets.set(file, bucket);
      return value;
    } finally {
      this.activeBucket = outerBucket;
    }
  };
}
