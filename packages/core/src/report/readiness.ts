/**
 * Whether a change can be archived and, if not, the kind of blocker. The key order is the sort order: closest to
 * `ready` first.
 */
export const READINESS_LABELS = {
  ready: 'ready',
  unproved: 'needs a run',
  approval: 'needs approval',
  failing: 'fails',
  broken: 'has errors',
  open: 'in progress',
} as const;

export type ReadinessKind = keyof typeof READINESS_LABELS;

export const READINESS_KINDS = Object.keys(READINESS_LABELS) as ReadinessKind[];

export interface Readiness {
  state: ReadinessKind;
  reason: string;
  command: string;
  /** Whether `reason` names another change that cannot be archived together with this one. */
  hasConflictingChange?: boolean;
}
