import type { ArtifactState } from '../changes/artifact-states.ts';
import type { NextStep } from '../changes/next-action.ts';
import type {
  ChangeStatus as InternalChangeStatus,
  StatusResult as InternalStatusResult,
} from '../use-cases/queries/status.ts';
import { type Diagnostic, serializeDiagnostic } from './diagnostic.ts';

/** The next action for a change, and the command that performs it. */
export type Next = {
  action:
    | 'write'
    | 'fix'
    | 'approve'
    | 'apply'
    | 'link'
    | 'steps'
    | 'skeleton'
    | 'seal'
    | 'code'
    | 'checks'
    | 'tasks'
    | 'archive';
  command: string;
  reason: string;
};

type ArtifactStatus = {
  id: string;
  generates: string;
  requires: string[];
  files: string[];
  status: 'done' | 'ready' | 'blocked' | 'skipped';
  isNeeded: boolean;
  missingDeps: string[];
  problem?: 'unfilled' | 'features' | 'errors';
};

type TaskCounts = { total: number; complete: number };

/** `unchecked` means that an error prevents comparing the approval or seal with the change. */
type VerificationStatus = 'none' | 'holds' | 'broken' | 'unchecked';

export type ChangeStatus = {
  name: string;
  stage: 'proposed' | 'started' | 'finished';
  tasks: TaskCounts;
  artifacts: ArtifactStatus[];
  approval: VerificationStatus | 'required';
  seal: VerificationStatus;
  /** The sealed scenarios that were never observed to fail. */
  neverFailed: string[];
  /** The diagnostics of the change's check, without style warnings. */
  findings: Diagnostic[];
  /** The diagnostics that block `archive`. `archive` also runs the suite, which may add more. */
  obstacles: Diagnostic[];
  next: Next;
  folder: string;
  schema: string;
  /** The artifacts that the schema requires before the change is applied. */
  applyRequires: string[];
};

export type StatusResult = {
  changes: ChangeStatus[];
  /** The schema named in the config. */
  defaultSchema: string;
  diagnostics: Diagnostic[];
};

export const serializeNextAction = (next: NextStep): Next => ({
  action: next.action,
  command: next.command,
  reason: next.reason,
});

export const serializeTaskCounts = (counts: InternalChangeStatus['tasks']): TaskCounts => ({
  total: counts.total,
  complete: counts.complete,
});

const serializeArtifactState = (artifact: ArtifactState): ArtifactStatus => ({
  id: artifact.id,
  generates: artifact.generates,
  requires: artifact.requires,
  files: artifact.files,
  status: artifact.status,
  isNeeded: artifact.isRequired,
  missingDeps: artifact.missingDeps,
  problem: artifact.incompleteReason,
});

const serializeChangeStatus = (change: InternalChangeStatus): ChangeStatus => ({
  name: change.name,
  stage: change.stage,
  tasks: serializeTaskCounts(change.tasks),
  artifacts: change.artifacts.map(serializeArtifactState),
  approval: change.approval,
  seal: change.seal,
  neverFailed: change.neverFailed,
  findings: change.diagnostics.map(serializeDiagnostic),
  obstacles: change.blockers.map(serializeDiagnostic),
  next: serializeNextAction(change.nextStep),
  folder: change.directory,
  schema: change.schema,
  applyRequires: change.applyRequires,
});

export const serializeStatusResult = (result: InternalStatusResult): StatusResult => ({
  changes: result.changes.map(serializeChangeStatus),
  defaultSchema: result.defaultSchema,
  diagnostics: result.diagnostics.map(serializeDiagnostic),
});
