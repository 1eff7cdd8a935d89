import * as z from 'zod/mini';
import { once } from '../model/collections.ts';
import type { Diagnostic } from '../model/diagnostic.ts';
import { loadYamlLibrary } from '../model/libraries.cjs';
import { normalizeName } from '../model/names.ts';
import type { Base, Bases } from '../model/requirement-base.ts';
import { createSource } from '../model/source.ts';
import { checkGitConflict } from '../parser/conflict-markers.ts';
import { checkFormatVersion, parseYamlFile, validateYamlFile } from '../parser/yaml.ts';

const DIAGNOSTIC_CODE = 'invalid-lock';
const FORMAT_VERSION = 1;

const getSchema = once(() => {
  const scenarioNameFields = { capability: z.string(), requirement: z.string(), scenario: z.string() };
  const scenarioDigestFields = { ...scenarioNameFields, digest: z.string() };
  const requirementDigests = z.optional(
    z.array(z.object({ capability: z.string(), requirement: z.string(), digest: z.string() })),
  );
  // For each requirement of the change, a digest of its Background steps and tags after the merge.
  const backgrounds = requirementDigests;
  const seal = z.object({
    at: z.string(),
    scenarios: z.array(
      z.object({
        ...scenarioDigestFields,
        seen: z.enum(['failing', 'passing']),
        // Only a failure in a Then shows that the scenario checks something.
        thenFailed: z.optional(z.boolean()),
        // Whether an assertion failed. A Then can also fail because code is missing, and assert nothing once that code
        // exists.
        byAssertion: z.optional(z.boolean()),
        rows: z.optional(z.number()),
        // For a linked scenario: a digest of its tests' ids and their runners' settings.
        link: z.optional(z.string()),
      }),
    ),
    // Scenarios that ran at an earlier seal, and have been made manual or prose since.
    withdrawn: z.optional(z.array(z.object({ ...scenarioNameFields, rows: z.optional(z.number()) }))),
    // The names of the scenarios that have always been manual or prose.
    unproved: z.optional(z.array(z.string())),
    backgrounds,
    files: z.array(z.object({ path: z.string(), digest: z.string(), meaning: z.optional(z.string()) })),
  });
  return z.object({
    version: z.literal(FORMAT_VERSION),
    bases: z.optional(
      z.array(
        z.object({
          capability: z.string(),
          requirement: z.string(),
          text: z.string(),
          earlier: z.optional(z.array(z.string())),
          doubtful: z.optional(z.boolean()),
          synced: z.optional(z.boolean()),
          unsynced: z.optional(z.string()),
        }),
      ),
    ),
    // When the change was first synced.
    synced: z.optional(z.string()),
    approval: z.optional(
      z.object({
        at: z.string(),
        by: z.optional(z.string()),
        scenarios: z.array(z.object(scenarioDigestFields)),
        backgrounds,
        // A digest of each added or modified requirement's normative text. An approval without it covers only scenarios.
        requirements: requirementDigests,
        // A digest of each new or changed scenario's linked tests or Then definitions, if they were written by then.
        tests: z.optional(z.array(z.object({ capability: z.string(), scenario: z.string(), digest: z.string() }))),
      }),
    ),
    seal: z.optional(seal),
    // In a store: the seal of each repository that proves the change, by the repository's name.
    seals: z.optional(z.record(z.string(), seal)),
    receipt: z.optional(
      z.object({
        at: z.string(),
        commit: z.optional(z.string()),
        provedBy: z.optional(
          z.array(
            z.object({ repository: z.string(), commit: z.optional(z.string()), uncommitted: z.optional(z.boolean()) }),
          ),
        ),
        requirements: z.object({ added: z.number(), modified: z.number(), removed: z.number(), renamed: z.number() }),
        scenarios: z.optional(
          z.object({
            passed: z.number(),
            unproved: z.number(),
            superseded: z.number(),
            linked: z.optional(z.number()),
          }),
        ),
        neverFailed: z.optional(z.array(z.string())),
        overridden: z.optional(z.array(z.string())),
        withdrawn: z.optional(z.array(z.string())),
        skipped: z.array(z.string()),
        abandoned: z.optional(z.boolean()),
        deltas: z.optional(
          z.array(z.object({ capability: z.string(), digest: z.string(), entries: z.array(z.string()) })),
        ),
      }) satisfies z.ZodMiniType<Receipt>,
    ),
  });
});

/** A change's `.spec-lock.yaml`. */
export type Lock = z.output<ReturnType<typeof getSchema>>;
export type Approval = NonNullable<Lock['approval']>;
export type Seal = NonNullable<Lock['seal']>;

/**
 * The record of an archived change. It is declared rather than inferred from the schema, because the library exports
 * it.
 */
export interface Receipt {
  at: string;
  commit?: string;
  /**
   * In a store: the repositories whose test runs proved the change. `uncommitted` is set if the working tree differed
   * from `commit`.
   */
  provedBy?: { repository: string; commit?: string; uncommitted?: boolean }[];
  requirements: { added: number; modified: number; removed: number; renamed: number };
  /** Absent if the tests were skipped. `linked` counts the `passed` scenarios that were proved by linked tests. */
  scenarios?: { passed: number; unproved: number; superseded: number; linked?: number };
  neverFailed?: string[];
  /** The scenarios that break a sensitivity rule, and that a person approved. */
  overridden?: string[];
  /** The scenarios that the change made manual or prose. */
  withdrawn?: string[];
  /** The skipped steps of the archive operation, such as "tests". */
  skipped: string[];
  /** Set if the change was abandoned and archived without a merge. */
  abandoned?: boolean;
  /** A digest of each delta that was merged, and of each of its entries. */
  deltas?: { capability: string; digest: string; entries: string[] }[];
}

export const EMPTY_LOCK: Lock = { version: FORMAT_VERSION };

export function parseLock(file: string, text: string, diagnostics: Diagnostic[]): Lock {
  const conflict = checkGitConflict(createSource(file, text));
  if (conflict) {
    diagnostics.push(conflict);
    return EMPTY_LOCK;
  }
  const yaml = parseYamlFile(file, text, DIAGNOSTIC_CODE);
  const versionError = checkFormatVersion(yaml, FORMAT_VERSION, DIAGNOSTIC_CODE);
  if (versionError) {
    diagnostics.push(versionError);
    return EMPTY_LOCK;
  }
  const parseErrors: Diagnostic[] = [];
  const lock = validateYamlFile(yaml, getSchema(), DIAGNOSTIC_CODE, parseErrors);
  diagnostics.push(
    ...parseErrors.map((diagnostic) => ({ ...diagnostic, hint: 'Only spec writes this file. Restore it from git.' })),
  );
  return lock ?? EMPTY_LOCK;
}

export function serializeLock({ version, bases, synced, approval, seal, seals, receipt }: Lock): string {
  const ordered = { version, bases: bases?.length ? bases : undefined, synced, approval, seal, seals, receipt };
  return `# Written by spec. Commit it, and do not edit it.\n${loadYamlLibrary().stringify(ordered, { lineWidth: 0, aliasDuplicateObjects: false })}`;
}

/** A `Base` as the lock file stores it. */
type BaseRecord = NonNullable<Lock['bases']>[number];

const toBaseRecord = (capability: string, requirement: string, base: Base): BaseRecord => ({
  capability,
  requirement,
  text: base.text,
  earlier: base.earlier,
  doubtful: base.doubtful,
  synced: base.synced,
  unsynced: base.unsynced,
});

const fromBaseRecord = (record: BaseRecord): Base => ({
  text: record.text,
  earlier: record.earlier,
  doubtful: record.doubtful,
  synced: record.synced,
  unsynced: record.unsynced,
});

export function parseBases(lock: Lock): Bases {
  const groups = Map.groupBy(lock.bases ?? [], (record) => record.capability);
  return new Map(
    [...groups].map(([capability, records]) => [
      capability,
      new Map(records.map((record) => [normalizeName(record.requirement), fromBaseRecord(record)])),
    ]),
  );
}

export const serializeBases = (bases: Bases): Lock['bases'] =>
  [...bases].flatMap(([capability, entries]) =>
    [...entries].map(([requirement, base]) => toBaseRecord(capability, requirement, base)),
  );

/**
 * Whether the deltas of an archived change were merged into the main specs. A change without a `receipt` was archived
 * by OpenSpec.
 */
export const wasMerged = ({ receipt }: Pick<Lock, 'receipt'>): boolean => !receipt?.skipped.includes('specs');

/** Performs a three-way merge of a lock file, entry by entry. */
export function mergeLocks(base: Lock, ours: Lock, theirs: Lock): Lock {
  // A lock with a `receipt` is taken whole, because the receipt depends on the `bases` that the change was merged with.
  if (ours.receipt ?? theirs.receipt) return ours.receipt ? ours : theirs;
  const mergeField = <Value>(
    getField: (lock: Lock) => Value | undefined,
    resolveConflict: (a: Value, b: Value) => Value,
  ): Value | undefined => {
    const [baseValue, ourValue, theirValue] = [getField(base), getField(ours), getField(theirs)];
    if (JSON.stringify(ourValue) === JSON.stringify(baseValue)) return theirValue;
    if ([baseValue, ourValue].some((value) => JSON.stringify(value) === JSON.stringify(theirValue))) return ourValue;
    return ourValue === undefined || theirValue === undefined
      ? (ourValue ?? theirValue)
      : resolveConflict(ourValue, theirValue);
  };
  const pickLatest = <Timestamped extends { at: string }>(a: Timestamped, b: Timestamped): Timestamped =>
    b.at > a.at ? b : a;
  const getBaseKey = ({ capability, requirement }: { capability: string; requirement: string }): string =>
    `${capability}\n${requirement}`;
  const bases = [...new Set([...(ours.bases ?? []), ...(theirs.bases ?? [])].map(getBaseKey))].flatMap(
    (key) =>
      mergeField(
        (lock) => lock.bases?.find((record) => getBaseKey(record) === key),
        (ourValue) => ({ ...ourValue, doubtful: true }),
      ) ?? [],
  );
  const seals = Object.keys({ ...ours.seals, ...theirs.seals }).flatMap((name) => {
    const seal = mergeField((lock) => lock.seals?.[name], pickLatest);
    return seal ? [[name, seal] as const] : [];
  });
  return {
    version: FORMAT_VERSION,
    bases,
    synced: mergeField(
      ({ synced }) => synced,
      (ourValue) => ourValue,
    ),
    approval: mergeField(({ approval }) => approval, pickLatest),
    seal: mergeField(({ seal }) => seal, pickLatest),
    seals: seals.length > 0 ? Object.fromEntries(seals) : undefined,
  };
}

export const isSynced = ({ synced, bases = [] }: Lock): boolean =>
  synced !== undefined || bases.some((base) => base.synced);
