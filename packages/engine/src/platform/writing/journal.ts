import { createError, type Diagnostic, getFileLocation } from '@specsource/core/model/diagnostic';
import { computeDigest } from '../digest.ts';
import type { DirectoryReader } from '../directory-reader.ts';
import { listActiveLocks, WRITE_DIRECTORY } from './write-lock.ts';
import type { Plan, PlanStep } from './write-plan.ts';

export const JOURNAL_FILE = `${WRITE_DIRECTORY}/journal.json`;

/** A `PlanStep` as stored in the journal. Another release may read the journal, so these keys must not change. */
type StepRecord =
  | {
      kind: 'write';
      file: string;
      text: string;
      /** The digest of the new text. Absent in a journal from an earlier release. */
      digest?: string;
      was?: string;
      executable?: boolean;
      disposable?: boolean;
      anywhere?: boolean;
    }
  | { kind: 'remove'; file: string; was: string }
  | { kind: 'move'; file: string; to: string };

interface JournalRecord {
  steps: StepRecord[];
  sources?: { file: string; text: string }[];
  command: string;
}

function toStepRecord(step: PlanStep): StepRecord {
  if (step.kind === 'move') return { kind: 'move', file: step.file, to: step.destination };
  if (step.kind === 'remove') return { kind: 'remove', file: step.file, was: step.previousText };
  return {
    kind: 'write',
    file: step.file,
    // The new text is in the staged file.
    text: '',
    digest: computeDigest(step.text),
    was: step.previousText,
    executable: step.executable,
    disposable: step.skipFsync,
    anywhere: step.allowOutsideProject,
  };
}

function parseStepRecord(record: StepRecord): PlanStep {
  if (record.kind === 'move') return { kind: 'move', file: record.file, destination: record.to };
  if (record.kind === 'remove') return { kind: 'remove', file: record.file, previousText: record.was };
  return {
    kind: 'write',
    file: record.file,
    text: record.text,
    previousText: record.was,
    executable: record.executable,
    skipFsync: record.disposable,
    allowOutsideProject: record.anywhere,
  };
}

export function serializeJournal(plan: Plan): string {
  const record: JournalRecord = {
    steps: plan.steps.map(toStepRecord),
    sources: plan.sources?.map((source) => ({ file: source.file, text: source.text })),
    command: plan.command,
  };
  return JSON.stringify(record);
}

export interface Journal extends Plan {
  /** The digest of the new text of each write step. */
  textDigests: Map<PlanStep, string>;
}

/** Reads the plan of a write whose files are all staged. */
export function readJournal(files: DirectoryReader): Journal | undefined {
  if (!files.exists(JOURNAL_FILE)) return undefined;
  try {
    const record = JSON.parse(files.readBytes(JOURNAL_FILE).toString()) as JournalRecord;
    if (!Array.isArray(record.steps)) return undefined;
    const textDigests = new Map<PlanStep, string>();
    const steps = record.steps.map((stepRecord) => {
      const step = parseStepRecord(stepRecord);
      if (stepRecord.kind === 'write' && stepRecord.digest) textDigests.set(step, stepRecord.digest);
      return step;
    });
    return { steps, textDigests, sources: record.sources, command: record.command };
  } catch {
    return undefined;
  }
}

export function checkInterruptedWrite(files: DirectoryReader, now: Date): Diagnostic[] {
  const plan = readJournal(files);
  if (!plan || listActiveLocks(files.toAbsolutePath(WRITE_DIRECTORY), now).length > 0) return [];
  return [
    createError(
      'interrupted',
      `"${plan.command}" was interrupted. No file is partially written, but some writes are pending.`,
      getFileLocation(JOURNAL_FILE),
      `Run "${plan.command}" again to finish it.`,
    ),
  ];
}
