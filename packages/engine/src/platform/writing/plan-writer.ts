import fs from 'node:fs';
import path from 'node:path';
import { createError, type Diagnostic, getFileLocation } from '@specsource/core/model/diagnostic';
import { CHANGES_DIRECTORY, SPECS_DIRECTORY } from '@specsource/core/model/project-paths';
import { DirectoryReader } from '../directory-reader.ts';
import type { Environment } from '../environment.ts';
import { createOperationError, OperationError, throwIfErrors } from '../operation-error.ts';
import { JOURNAL_FILE, readJournal, serializeJournal } from './journal.ts';
import { readCurrentText, verifyAppliedSteps } from './recovery.ts';
import { acquireWriteLock, listActiveLocks, removeIfExists, WRITE_DIRECTORY } from './write-lock.ts';
import type { MoveStep, Plan, PlanStep, WriteStep } from './write-plan.ts';

const ERRNO_DESCRIPTIONS: Record<string, string> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is exceeded',
  EROFS: 'the file system is read-only',
  EACCES: 'permission is denied',
  EPERM: 'it is in use or protected',
  EBUSY: 'it is in use',
};

function toWriteError(caughtError: unknown, file: string, hint: string): OperationError {
  if (caughtError instanceof OperationError) return caughtError;
  const { code = '', message, syscall } = caughtError as NodeJS.ErrnoException;
  if (code === '' && syscall === undefined) throw caughtError;
  return createOperationError(
    'write-failed',
    `Cannot write this file: ${ERRNO_DESCRIPTIONS[code] ?? message}.`,
    hint,
    getFileLocation(file),
  );
}

const RETRY_DELAYS_MS = [10, 20, 40, 80, 160, 320, 640];

/** On Windows, a rename fails while a virus scanner or an indexer briefly has the new file open. */
function renameWithRetry(source: string, destination: string): void {
  for (const delayMs of RETRY_DELAYS_MS) {
    try {
      fs.renameSync(source, destination);
      return;
    } catch (caughtError) {
      if (!['EPERM', 'EBUSY', 'EACCES'].includes((caughtError as NodeJS.ErrnoException).code ?? '')) throw caughtError;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, delayMs);
    }
  }
  fs.renameSync(source, destination);
}

/** The only class that modifies a project. It stages every file, writes a journal, then renames the staged files. */
export class PlanWriter {
  private readonly files: DirectoryReader;
  /** Whether the previous writer was killed, at any stage. */
  readonly wasPreviousWriteInterrupted: boolean;
  /** The plan of a killed command, if this writer completed one first. */
  recoveredPlan?: Plan;

  private constructor(files: DirectoryReader, wasPreviousWriteInterrupted: boolean) {
    this.files = files;
    this.wasPreviousWriteInterrupted = wasPreviousWriteInterrupted;
  }

  /** Runs `callback` under the write lock. `callback` must read the project only after it is called. */
  static async runExclusively<Result>(
    { root, environment }: { root: string; environment: Environment },
    callback: (writer: PlanWriter) => Result | Promise<Result>,
  ): Promise<Result> {
    const files = new DirectoryReader(root);
    if (!files.isInsideRoot(WRITE_DIRECTORY))
      throw createOperationError(
        'outside-project',
        'This symbolic link points outside the project.',
        'Run spec in the project that contains the link target.',
        getFileLocation(path.posix.dirname(WRITE_DIRECTORY)),
      );
    const directory = files.toAbsolutePath(WRITE_DIRECTORY);
    const writer = new PlanWriter(
      files,
      files.exists(WRITE_DIRECTORY) && listActiveLocks(directory, environment.now()).length === 0,
    );
    const releaseLock = await acquireWriteLock(directory, environment).catch((caughtError: unknown) => {
      throw toWriteError(caughtError, WRITE_DIRECTORY, 'Nothing was changed.');
    });
    try {
      writer.recoverInterruptedPlan();
      return await callback(writer);
    } finally {
      releaseLock();
    }
  }

  private getStagedPath(stepIndex: number): string {
    return this.files.toAbsolutePath(`${WRITE_DIRECTORY}/staged-${stepIndex}`);
  }

  private isStepApplied(step: PlanStep, stepIndex: number): boolean {
    return !(step.kind === 'write' ? fs.existsSync(this.getStagedPath(stepIndex)) : this.files.exists(step.file));
  }

  private createConcurrentEditError(file: string, { command }: Plan): Diagnostic {
    return createError(
      'changed-meanwhile',
      'This file was modified while the command ran, so it was not overwritten.',
      getFileLocation(file),
      `Run "${command}" again.`,
    );
  }

  /** Returns the errors that prevent applying `steps` of `plan`. */
  private checkPreconditions(plan: Plan, steps: readonly PlanStep[]): Diagnostic[] {
    const diagnostics = (plan.sources ?? [])
      .filter(({ file, text }) => readCurrentText(this.files, file) !== text)
      .map(({ file }) => this.createConcurrentEditError(file, plan));
    const checkedFiles = new Set<string>();
    for (const step of steps) {
      const { file } = step;
      if (checkedFiles.has(file)) continue;
      checkedFiles.add(file);
      const outsidePath = (
        step.kind === 'move'
          ? [file, step.destination]
          : step.kind === 'write' && step.allowOutsideProject
            ? []
            : [file]
      ).find((stepPath) => !this.files.isInsideRoot(stepPath));
      const stats = this.files.stat(file);
      if (outsidePath !== undefined)
        diagnostics.push(
          createError(
            'outside-project',
            'This path resolves outside the project, so it is not written.',
            getFileLocation(outsidePath),
            'Replace the symbolic link with a regular file or directory.',
          ),
        );
      else if (step.kind === 'move')
        diagnostics.push(
          ...(this.files.exists(step.destination)
            ? [
                createError(
                  'write-failed',
                  'The destination path already exists.',
                  getFileLocation(step.destination),
                  'Rename the change.',
                ),
              ]
            : []),
        );
      else if (stats && !stats.isFile())
        diagnostics.push(
          createError('write-failed', 'This path is not a regular file.', getFileLocation(file), 'Move or delete it.'),
        );
      else if (readCurrentText(this.files, file) !== step.previousText)
        diagnostics.push(this.createConcurrentEditError(file, plan));
      else if (stats && (stats.mode & 0o222) === 0)
        diagnostics.push(
          createError(
            'write-failed',
            'This file is read-only.',
            getFileLocation(file),
            `Make it writable, then run "${plan.command}" again.`,
          ),
        );
    }
    return diagnostics;
  }

  applyPlan(plan: Plan): void {
    if (plan.steps.length === 0) return;
    throwIfErrors(this.checkPreconditions(plan, plan.steps));
    let file = JOURNAL_FILE;
    try {
      plan.steps.forEach((step, stepIndex) => {
        if (step.kind !== 'write') return;
        ({ file } = step);
        const mode = this.files.stat(file)?.mode;
        fs.writeFileSync(this.getStagedPath(stepIndex), step.text, { flag: 'wx', flush: !step.skipFsync });
        if (mode !== undefined || step.executable)
          fs.chmodSync(this.getStagedPath(stepIndex), (mode ?? 0o644) | (step.executable ? 0o111 : 0));
      });
      file = JOURNAL_FILE;
      fs.writeFileSync(this.getStagedPath(-1), serializeJournal(plan), {
        flag: 'wx',
        flush: plan.steps.some((step) => step.kind !== 'write' || !step.skipFsync),
      });
      renameWithRetry(this.getStagedPath(-1), this.files.toAbsolutePath(JOURNAL_FILE));
    } catch (caughtError) {
      this.removeStagedFiles();
      throw toWriteError(caughtError, file, `Nothing was changed. Fix the error, then run "${plan.command}" again.`);
    }
    this.applyPendingSteps(plan);
  }

  private applyPendingSteps(plan: Plan): void {
    plan.steps.forEach((step, stepIndex) => {
      if (this.isStepApplied(step, stepIndex)) return;
      if (step.kind !== 'move' && readCurrentText(this.files, step.file) !== step.previousText)
        throw new OperationError([this.createConcurrentEditError(step.file, plan)]);
      try {
        this.applyStep(step, stepIndex);
      } catch (caughtError) {
        throw toWriteError(
          caughtError,
          step.file,
          `No file is partially written. Fix the error, then run "${plan.command}" again to finish.`,
        );
      }
    });
    this.removeStagedFiles();
  }

  private applyStep(step: PlanStep, stepIndex: number): void {
    if (step.kind === 'remove') {
      fs.unlinkSync(this.files.toAbsolutePath(step.file));
      this.removeEmptyDirectories(path.posix.dirname(step.file));
      return;
    }
    const target = this.files.getRealPath(step.kind === 'move' ? step.destination : step.file);
    fs.mkdirSync(path.dirname(target), { recursive: true });
    const source = step.kind === 'move' ? this.files.toAbsolutePath(step.file) : this.getStagedPath(stepIndex);
    if (step.kind === 'move' || fs.statSync(source).dev === fs.statSync(path.dirname(target)).dev) {
      renameWithRetry(source, target);
      return;
    }
    // A rename cannot cross file systems.
    fs.copyFileSync(source, `${target}.spec-new`);
    renameWithRetry(`${target}.spec-new`, target);
    fs.unlinkSync(source);
  }

  private removeEmptyDirectories(startDirectory: string): void {
    try {
      for (
        let directory = startDirectory;
        !['.', SPECS_DIRECTORY, CHANGES_DIRECTORY].includes(directory);
        directory = path.posix.dirname(directory)
      )
        fs.rmdirSync(this.files.toAbsolutePath(directory));
    } catch {
      // The directory is not empty.
    }
  }

  private removeStagedFiles(): void {
    const directory = this.files.toAbsolutePath(WRITE_DIRECTORY);
    // Removes the journal first: while it exists, a missing staged file means that its step was applied.
    removeIfExists(this.files.toAbsolutePath(JOURNAL_FILE));
    for (const name of fs.readdirSync(directory))
      if (name.startsWith('staged-')) fs.unlinkSync(path.join(directory, name));
  }

  private undoStep(step: MoveStep | WriteStep): void {
    const target = this.files.toAbsolutePath(step.file);
    if (step.kind === 'move') {
      fs.mkdirSync(path.dirname(target), { recursive: true });
      renameWithRetry(this.files.toAbsolutePath(step.destination), target);
    } else if (step.previousText === undefined) {
      fs.unlinkSync(target);
    } else {
      removeIfExists(this.getStagedPath(-1));
      fs.writeFileSync(this.getStagedPath(-1), step.previousText, { flag: 'wx', flush: true });
      this.applyStep(step, -1);
    }
  }

  /**
   * Crash recovery: completes an interrupted plan if its applied steps are intact and the files of its pending steps
   * are unmodified. Otherwise the pending steps are dropped and the command plans again. Bases are written first, so
   * repeating the merge is idempotent.
   */
  private recoverInterruptedPlan(): void {
    const journal = readJournal(this.files);
    if (journal) {
      const { applied = [], pending = [] } = Object.groupBy(journal.steps, (step, stepIndex) =>
        this.isStepApplied(step, stepIndex) ? 'applied' : 'pending',
      );
      const { canComplete, stepsToUndo } = verifyAppliedSteps(this.files, journal, applied);
      const isInsideProject = (step: PlanStep): boolean =>
        this.files.isInsideRoot(step.file) && (step.kind !== 'move' || this.files.isInsideRoot(step.destination));
      const sources = applied.some(({ kind }) => kind === 'move') ? [] : journal.sources;
      if (
        canComplete &&
        pending.every(isInsideProject) &&
        this.checkPreconditions({ ...journal, sources }, pending).length === 0
      ) {
        this.applyPendingSteps(journal);
        this.recoveredPlan = journal;
        return;
      }
      for (const step of stepsToUndo.every(isInsideProject) ? stepsToUndo : [])
        try {
          this.undoStep(step);
        } catch (caughtError) {
          throw toWriteError(caughtError, step.file, `Fix the error, then run "${journal.command}" again.`);
        }
    }
    this.removeStagedFiles();
  }
}
