// The reasons why a change cannot proceed. `evaluateChange` lists them, and `archive` rejects a change for them.

import { listDependencies } from '@specsource/core/merge/change-dependencies';
import { createError, type Diagnostic, isError } from '@specsource/core/model/diagnostic';
import { formatCount } from '@specsource/core/model/names';
import { NO_LONGER_PROVED } from '@specsource/core/policy/verification/withdrawn-scenarios';
import { quoteShellArgument } from '../platform/shell-quoting.ts';
import type { ProjectContext } from '../project/project-context.ts';
import type { StoredChange } from '../project/stored-change.ts';
import { isCrossRepositoryLocation, isFixableByLinking } from '../validation/checks/check-links.ts';
import { APPROVAL_BROKEN, SEAL_BROKEN } from '../verification/verify-approval-and-seal.ts';
import { createUnwrittenArtifactError, isFeatureDiagnostic } from './artifact-states.ts';

/** In priority order: the first kind that a change has determines its next action. */
const BLOCKER_KINDS = [
  'unwritten-artifact',
  'check-error',
  'merge-conflict',
  /** An error that `archive` reports and a check of the change does not. */
  'archive-error',
  'missing-approval',
  'broken-approval',
  'missing-link',
  'broken-seal',
  'failing-test',
  'open-tasks',
  'unapproved-withdrawal',
  'unmerged-dependency',
  /** A missing link in a capability that another repository proves. */
  'cross-repository-link',
] as const;

export type BlockerKind = (typeof BLOCKER_KINDS)[number];

export interface Blocker {
  kind: BlockerKind;
  diagnostic: Diagnostic;
  /** The command that resolves the blocker, or shows how to resolve it. */
  command: string;
  /** False if `archive` accepts the change regardless, so that the blocker stops only `apply` and `seal`. */
  blocksArchive: boolean;
  /** The artifact id for `unwritten-artifact`, and the name of the other change for `unmerged-dependency`. */
  subject?: string;
}

export interface PrioritizedBlocker extends Blocker {
  /** The index in the order of detection, which is the order in which diagnostics are printed. */
  detectionIndex: number;
}

export const prioritizeBlockers = (blockers: readonly Blocker[]): PrioritizedBlocker[] =>
  blockers
    .map((blocker, detectionIndex) => ({ ...blocker, detectionIndex }))
    .sort((a, b) => BLOCKER_KINDS.indexOf(a.kind) - BLOCKER_KINDS.indexOf(b.kind));

export const sortByDetection = (blockers: readonly PrioritizedBlocker[]): Blocker[] =>
  blockers.toSorted((a, b) => a.detectionIndex - b.detectionIndex);

/** Lists the blockers for which `archive` rejects a change, in the order of detection. */
export const listArchiveBlockers = (blockers: readonly PrioritizedBlocker[]): Blocker[] =>
  sortByDetection(blockers.filter(({ blocksArchive }) => blocksArchive));

/** Whether the blocker is an error in the change's files, as opposed to a pending step of the workflow. */
export const isContentError = ({ kind }: Blocker): boolean =>
  ['check-error', 'merge-conflict', 'archive-error'].includes(kind);

/** Whether `archive --yes` rejects a change for the blocker before it runs a test. */
export const blocksMerge = ({ kind, blocksArchive }: Blocker): boolean =>
  blocksArchive && kind !== 'open-tasks' && kind !== 'failing-test';

export const listArchiveErrors = (blockers: readonly Blocker[]): Diagnostic[] =>
  blockers.flatMap(({ blocksArchive, diagnostic }) => (blocksArchive ? diagnostic : []));

export const formatChangeCommand = (subcommand: string, ...changeNames: string[]): string =>
  ['spec', subcommand, ...changeNames.map(quoteShellArgument)].join(' ');

export const createBlocker = (kind: BlockerKind, diagnostic: Diagnostic, command: string): Blocker => ({
  kind,
  diagnostic,
  command,
  blocksArchive: true,
});

export const listArtifactBlockers = (change: StoredChange, blocksArchive: boolean): Blocker[] =>
  change.listMissingArtifacts().map((artifact) => ({
    kind: 'unwritten-artifact',
    diagnostic: createUnwrittenArtifactError(change, artifact),
    command: formatChangeCommand(`instructions ${artifact.id} --change`, change.name),
    blocksArchive,
    subject: artifact.id,
  }));

/** Classifies the `diagnostics` of a check of `change`. Those that block nothing are omitted. */
export function classifyDiagnostics(
  context: ProjectContext,
  change: StoredChange,
  diagnostics: readonly Diagnostic[],
): Blocker[] {
  const formatCommand = (subcommand: string): string => formatChangeCommand(subcommand, change.name);
  return diagnostics.flatMap((diagnostic): Blocker | [] => {
    const { code } = diagnostic;
    if (code === NO_LONGER_PROVED)
      return createBlocker('unapproved-withdrawal', { ...diagnostic, severity: 'error' }, formatCommand('approve'));
    if (!isError(diagnostic)) return [];
    if (code === APPROVAL_BROKEN) return createBlocker('broken-approval', diagnostic, formatCommand('approve'));
    if (code === SEAL_BROKEN) return createBlocker('broken-seal', diagnostic, formatCommand('seal'));
    if (code === 'conflict') return createBlocker('merge-conflict', diagnostic, formatCommand('rebase'));
    if (isFixableByLinking(context, diagnostic)) {
      const kind = isCrossRepositoryLocation(context, diagnostic) ? 'cross-repository-link' : 'missing-link';
      return createBlocker(kind, diagnostic, formatCommand('apply'));
    }
    // `archive` writes the feature files itself. OpenSpec archives a change without deltas, which loses no data, but a
    // schema with executable scenarios requires "skip_specs" for that.
    const isAcceptedByArchive =
      isFeatureDiagnostic(diagnostic) || (code === 'no-deltas' && !change.getSchema().workflow.executable);
    return { kind: 'check-error', diagnostic, command: formatCommand('check'), blocksArchive: !isAcceptedByArchive };
  });
}

export function listApprovalBlockers({ settings }: ProjectContext, change: StoredChange): Blocker[] {
  if (settings.get('approval') !== 'required' || change.getLock().approval) return [];
  const command = formatChangeCommand('approve', change.name);
  const diagnostic = createError(
    'not-approved',
    `"${change.name}" is not approved, and this project requires that.`,
    settings.specSettings.getConfig().yaml.getLocation(['approval']),
    `A person must read it and run "${command}".`,
  );
  return [createBlocker('missing-approval', diagnostic, command)];
}

/** Lists a blocker for each requirement that `change` modifies and another active change adds. */
export const listDependencyBlockers = ({ tree }: ProjectContext, change: StoredChange): Blocker[] =>
  change.getOrCompute('dependencies', () =>
    listDependencies(tree, change).map(({ change: { name }, requirement }) => {
      const diagnostic = createError(
        'depends-on-change',
        `"${requirement.name}" comes from the change "${name}", which is not merged yet.`,
        requirement,
        `Archive "${name}" first, or name both.`,
      );
      return {
        ...createBlocker('unmerged-dependency', diagnostic, formatChangeCommand('archive', name)),
        subject: name,
      };
    }),
  );

export function listTaskBlockers(change: StoredChange): Blocker[] {
  const openTasks = change.listOpenTasks();
  const [firstTask] = openTasks;
  if (!firstTask) return [];
  const message = `"${change.name}" has ${formatCount(openTasks.length, 'unticked task')}, starting with "${firstTask.description}".`;
  const diagnostic = createError('open-tasks', message, firstTask, 'Finish and tick them, or pass --yes.');
  return [createBlocker('open-tasks', diagnostic, formatChangeCommand('apply', change.name))];
}
