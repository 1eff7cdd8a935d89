export interface WriteStep {
  kind: 'write';
  file: string;
  text: string;
  /** The file's text when the plan was made, or `undefined` if it did not exist. A mismatch aborts the write. */
  previousText: string | undefined;
  executable?: boolean;
  /** The file can be regenerated, so fsync is skipped. */
  skipFsync?: boolean;
  /** Permits a path outside the project, because the user or the git config specified it. */
  allowOutsideProject?: boolean;
}

export interface RemoveStep {
  kind: 'remove';
  file: string;
  previousText: string;
}

/** Moves the directory `file` to `destination`, which must not exist. */
export interface MoveStep {
  kind: 'move';
  file: string;
  destination: string;
}

export type PlanStep = WriteStep | RemoveStep | MoveStep;

/** All of a command's file system changes, computed before any is applied. */
export interface Plan {
  steps: PlanStep[];
  /** The input files of the plan. Each must still contain `text` when the plan is applied. */
  sources?: { file: string; text: string }[];
  /** The command line that recreates this plan. */
  command: string;
}
