import type { Progress as InternalProgress } from '../platform/environment.ts';

/** The argument of `onProgress`. */
export type Progress =
  | { kind: 'running'; subject: 'scenarios' | 'mutants'; done: number; total: number }
  | { kind: 'ran' }
  /** Another command holds the project's write lock. `holder` is the path of the lock file. */
  | { kind: 'waiting'; holder: string }
  | { kind: 'attempt'; number: number; limit: number }
  | { kind: 'agent-output'; text: string };

export function serializeProgress(progress: InternalProgress): Progress {
  switch (progress.kind) {
    case 'running':
      return { kind: 'running', subject: progress.subject, done: progress.done, total: progress.total };
    case 'ran':
      return { kind: 'ran' };
    case 'waiting':
      return { kind: 'waiting', holder: progress.holder };
    case 'attempt':
      return { kind: 'attempt', number: progress.number, limit: progress.limit };
    case 'agent-output':
      return { kind: 'agent-output', text: progress.text };
  }
}
