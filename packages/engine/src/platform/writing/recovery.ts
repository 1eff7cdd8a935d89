// Decides whether an interrupted plan can be completed. git may have replaced any file since the interruption.

import { LOCK_FILE } from '@specsource/core/model/project-paths';
import { computeDigest } from '../digest.ts';
import type { DirectoryReader } from '../directory-reader.ts';
import type { Journal } from './journal.ts';
import type { MoveStep, PlanStep, WriteStep } from './write-plan.ts';

export const readCurrentText = (files: DirectoryReader, file: string): string | undefined =>
  files.isFile(file) ? files.readBytes(file).toString() : undefined;

/**
 * `intact`: the step's result is on disk. `reverted`: the file has its text from before the plan. `unverified`: the
 * journal has no digest to compare the file with.
 */
type StepState = 'intact' | 'reverted' | 'modified' | 'unverified';

export interface AppliedStepsVerification {
  /** Whether the pending steps may be applied on top of the applied ones. */
  canComplete: boolean;
  /** The applied steps that record a reverted step as done, last step first: moves and lock file writes. */
  stepsToUndo: (MoveStep | WriteStep)[];
}

/** Compares the result of each of `appliedSteps`, which are in the order of `journal.steps`, with the files on disk. */
export function verifyAppliedSteps(
  files: DirectoryReader,
  journal: Journal,
  appliedSteps: readonly PlanStep[],
): AppliedStepsVerification {
  const moves = appliedSteps.filter((step) => step.kind === 'move');
  const getState = (step: PlanStep): StepState => {
    if (step.kind === 'remove') return 'intact';
    if (step.kind === 'move') return files.exists(step.destination) ? 'intact' : 'modified';
    const move = moves.find(({ file }) => step.file.startsWith(`${file}/`));
    const text = readCurrentText(files, move ? move.destination + step.file.slice(move.file.length) : step.file);
    const expectedDigest = journal.textDigests.get(step);
    if (text !== undefined && computeDigest(text) === expectedDigest) return 'intact';
    if (text === step.previousText) return 'reverted';
    return text !== undefined && expectedDigest === undefined ? 'unverified' : 'modified';
  };
  // A lock file may be written twice, and only its last text is on disk.
  const lastStepsByFile = new Map(appliedSteps.map((step) => [step.file, step]));
  const states = new Map([...lastStepsByFile.values()].map((step) => [step, getState(step)]));
  const isLockWrite = (step: PlanStep): step is WriteStep =>
    step.kind === 'write' && step.file.endsWith(`/${LOCK_FILE}`);
  const isRecord = (step: PlanStep): step is MoveStep | WriteStep => step.kind === 'move' || isLockWrite(step);
  const isPresent = (step: PlanStep): boolean => ['intact', 'unverified'].includes(states.get(step) ?? 'intact');

  const appliedStepSet = new Set(appliedSteps);
  const lastAppliedIndex = journal.steps.findLastIndex((step) => appliedStepSet.has(step));
  // A removed file that git has restored makes its step appear pending, although a later step was applied.
  const revertedIndex = journal.steps.findIndex(
    (step, index) =>
      states.get(step) === 'reverted' ||
      (step.kind === 'remove' && index < lastAppliedIndex && !appliedStepSet.has(step)),
  );
  // A change is never recorded as merged on the evidence of an unverified write. Its command plans again instead.
  const hasUnverifiedMerge =
    [...states.values()].includes('unverified') &&
    journal.steps.some((step) => isRecord(step) && !appliedStepSet.has(step));
  return {
    canComplete: appliedSteps.length > 0 && revertedIndex < 0 && !hasUnverifiedMerge && appliedSteps.every(isPresent),
    stepsToUndo: (revertedIndex < 0 ? [] : journal.steps.slice(revertedIndex + 1))
      .filter(isRecord)
      .filter((step) => states.has(step) && isPresent(step))
      // An unverified lock file may be that of another branch, unless this plan has moved it.
      .filter((step) => states.get(step) === 'intact' || moves.some(({ file }) => step.file.startsWith(`${file}/`)))
      .reverse(),
  };
}
