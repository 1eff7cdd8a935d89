// The baseline lists the diagnostics that a project had when it adopted spec. They are counted, but only new
// diagnostics fail a check.

import * as z from 'zod/mini';
import { once } from '../model/collections.ts';
import { type Diagnostic, type Location, listQuotedStrings } from '../model/diagnostic.ts';
import { loadYamlLibrary } from '../model/libraries.cjs';
import { BASELINE_FILE } from '../model/project-paths.ts';
import { parseYamlFile, validateYamlFile } from '../parser/yaml.ts';

const DIAGNOSTIC_CODE = 'invalid-baseline';
const FORMAT_VERSION = 1;
const MAX_SUBJECT_LENGTH = 100;

/** Codes that a baseline cannot suppress: they report a failed integrity check, or a command that must be run. */
const UNSUPPRESSIBLE_CODE_PATTERN =
  /^(feature-|invalid-(baseline|lock|links)|link-|seal-|approval-|no-longer-proved|interrupted|partial-checkout|conflict-marker|shallow-clone|system$|usage$)/;

/** Identifies a diagnostic by `subject` rather than by line number. */
export interface BaselineEntry {
  file: string;
  code: string;
  subject: string;
}

const getSchema = once(() =>
  z.object({
    version: z.literal(FORMAT_VERSION),
    findings: z.record(z.string(), z.array(z.object({ code: z.string(), about: z.string() }))),
  }),
);

/** An entry as `baseline.yaml` stores it, under the path of its file. */
type BaselineRecord = z.output<ReturnType<typeof getSchema>>['findings'][string][number];

const toBaselineRecord = (entry: BaselineEntry): BaselineRecord => ({ code: entry.code, about: entry.subject });

const fromBaselineRecord = (file: string, record: BaselineRecord): BaselineEntry => ({
  file,
  code: record.code,
  subject: record.about,
});

export function parseBaseline(text: string | undefined, diagnostics: Diagnostic[]): BaselineEntry[] {
  if (text === undefined) return [];
  const yaml = parseYamlFile(BASELINE_FILE, text, DIAGNOSTIC_CODE);
  const parseErrors: Diagnostic[] = [];
  const stored = validateYamlFile(yaml, getSchema(), DIAGNOSTIC_CODE, parseErrors);
  diagnostics.push(
    ...parseErrors.slice(0, 1).map((diagnostic) => ({
      ...diagnostic,
      hint: 'Restore it from git, or regenerate it with "spec check --baseline".',
    })),
  );
  return Object.entries(stored?.findings ?? {}).flatMap(([file, records]) =>
    records.map((record) => fromBaselineRecord(file, record)),
  );
}

/** Returns `undefined` if `entries` is empty, because an empty baseline has no file. */
export function serializeBaseline(entries: readonly BaselineEntry[]): string | undefined {
  if (entries.length === 0) return undefined;
  const sortedEntries = entries.toSorted((a, b) => (getEntryKey(a) < getEntryKey(b) ? -1 : 1));
  const recordsByFile = [...Map.groupBy(sortedEntries, ({ file }) => file)].map(([file, group]) => [
    file,
    group.map(toBaselineRecord),
  ]);
  const text = loadYamlLibrary().stringify(
    { version: FORMAT_VERSION, findings: Object.fromEntries(recordsByFile) },
    { lineWidth: 0 },
  );
  return `# Findings that "spec check" counts, and does not fail on. "spec check --baseline" writes this again.\n${text}`;
}

const getEntryKey = ({ file, code, subject }: BaselineEntry): string => `${file}\0${code}\0${subject}`.normalize();

export const isSuppressible = ({ code, file }: Diagnostic): boolean =>
  file !== '' && !UNSUPPRESSIBLE_CODE_PATTERN.test(code);

/**
 * `lineText` is the source line of the diagnostic. Only its words are used, so reformatting does not produce a new
 * entry.
 */
export function toBaselineEntry(
  { file, code, message, line: lineNumber }: Diagnostic,
  lineText: string,
): BaselineEntry {
  const extractWords = (text: string): string =>
    (text.normalize().match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).join(' ').slice(0, MAX_SUBJECT_LENGTH).trim();
  const lineWords = lineNumber > 1 ? extractWords(lineText) : '';
  const quotedWords = listQuotedStrings(message)
    .map(extractWords)
    .filter((words) => !lineWords.includes(words));
  // An `overlap` message names other changes, so it would differ whenever one of them is archived.
  return { file, code, subject: [lineWords, ...(code === 'overlap' ? [] : quotedWords)].filter(Boolean).join(' / ') };
}

/**
 * Partitions `diagnostics` into new and suppressed ones. Each entry of `baseline` suppresses at most one diagnostic.
 */
export function partitionByBaseline(
  baseline: readonly BaselineEntry[],
  diagnostics: readonly Diagnostic[],
  getLineText: (location: Location) => string | undefined,
): { unsuppressed: Diagnostic[]; suppressed: Diagnostic[]; unusedEntries: BaselineEntry[] } {
  const unmatchedEntries = Map.groupBy(baseline, getEntryKey);
  const files = new Set(baseline.map(({ file }) => file));
  const consumeMatchingEntry = (diagnostic: Diagnostic): boolean =>
    files.has(diagnostic.file) &&
    isSuppressible(diagnostic) &&
    unmatchedEntries.get(getEntryKey(toBaselineEntry(diagnostic, getLineText(diagnostic) ?? '')))?.pop() !== undefined;
  const partitions = Map.groupBy(diagnostics, consumeMatchingEntry);
  return {
    unsuppressed: partitions.get(false) ?? [],
    suppressed: partitions.get(true) ?? [],
    unusedEntries: [...unmatchedEntries.values()].flat(),
  };
}

/** Lists the entries of `after` that are not in `before`. */
export function listAddedBaselineEntries(
  before: readonly BaselineEntry[],
  after: readonly BaselineEntry[],
): BaselineEntry[] {
  const unmatchedEntries = Map.groupBy(before, getEntryKey);
  return after.filter((entry) => !unmatchedEntries.get(getEntryKey(entry))?.pop());
}
