import { serializeBases, wasMerged } from '@specsource/core/config/lock-file';
import { findRequirement, listDeltas } from '@specsource/core/merge/change-model';
import type { GeneratedDelta } from '@specsource/core/merge/generate-delta';
import type { Diagnostic } from '@specsource/core/model/diagnostic';
import { formatSuggestion } from '@specsource/core/model/names';
import { getLinksPath, getMainSpecPath, parseSpecPath, stripDatePrefix } from '@specsource/core/model/project-paths';
import { listNonRemovedRequirements, type Spec } from '@specsource/core/model/spec-model';
import { type Link, parseLinksFile } from '@specsource/core/testing/links/links-file';
import { checkChangeName, planChangeCreation } from '../../changes/create-change.ts';
import { invertArchivedDelta } from '../../changes/range/invert-archived-delta.ts';
import { createOperationError, throwIfErrors } from '../../platform/operation-error.ts';
import { quoteShellArgument } from '../../platform/shell-quoting.ts';
import type { PlanStep, WriteStep } from '../../platform/writing/write-plan.ts';
import { normalizePathArgument } from '../../project/change-collection.ts';
import { getChangeResult, mergeWithDependencies } from '../../project/context-queries.ts';
import { listChangeFeatureTargets, planFeatureWrites } from '../../project/feature-files.ts';
import type { Project } from '../../project/project.ts';
import { type ProjectContext, withWriteLock } from '../../project/project-context.ts';
import { createRelocator, relocateDiagnostic, relocatePath } from '../../project/relocator.ts';
import type { StoredChange } from '../../project/stored-change.ts';
import { planLinksWrite } from '../../project/stored-links.ts';

export interface RevertOptions {
  name: string;
  /** The archived change to revert. */
  revert: string;
  /** The reason for the revert. */
  quick?: string;
}

export interface RevertResult {
  change: string;
  /** The directory of the archived change. */
  reverted: string;
  files: string[];
  /** Whether later edits to the main specs cause conflicts that a person must resolve. */
  hasConflicts: boolean;
  diagnostics: Diagnostic[];
}

function requireArchivedChange({ changes }: ProjectContext, changeName: string): StoredChange {
  const archivedChange = changes.findArchived(parseSpecPath(normalizePathArgument(changeName))?.change ?? changeName);
  if (!archivedChange && changes.has(changeName))
    throw createOperationError(
      'unknown-change',
      `"${changeName}" is not archived yet.`,
      `To abandon it, run "spec archive ${quoteShellArgument(changeName)} --abandon".`,
    );
  if (!archivedChange)
    throw createOperationError(
      'unknown-change',
      `There is no archived change "${changeName}".`,
      formatSuggestion(
        changeName,
        changes.listArchived().map(({ name }) => stripDatePrefix(name)),
      ),
    );
  if (!wasMerged(archivedChange.getLock()) || archivedChange.capabilities.length === 0)
    throw createOperationError('no-deltas', `"${changeName}" changed no requirement, so there is nothing to revert.`);
  return archivedChange;
}

/** Returns the Purpose text to restore for a capability that `archivedChange` retired, or an empty string. */
function formatRestoredPurpose(
  { mainSpecs, specReader }: ProjectContext,
  archivedChange: StoredChange,
  { capability, notation }: Spec,
): string {
  const purpose = mainSpecs.has(capability)
    ? undefined
    : specReader.readSpec(`${archivedChange.directory}/retired/${capability}.md`, capability, 'truth').purpose?.text;
  return purpose ? `${notation === 'headings' ? '## Purpose\n' : ''}${purpose}\n\n` : '';
}

/** Reads the links that the restored requirements had before `archivedChange` was archived. */
async function readPreviousLinks(
  { specRepository: repository }: ProjectContext,
  archivedChange: StoredChange,
  { delta }: GeneratedDelta,
): Promise<Link[]> {
  if (!(await repository?.resolveCommit('HEAD'))) return [];
  const archiveCommit = (await repository?.listFileCommits(archivedChange.directory))?.at(-1);
  const file = getLinksPath(getMainSpecPath(delta.capability));
  const { links } = parseLinksFile(
    file,
    await repository?.readFileAtCommit(archiveCommit ? `${archiveCommit}^` : 'HEAD', file),
  );
  return links.filter(({ requirement }) => listNonRemovedRequirements(delta).some(({ name }) => name === requirement));
}

/** Proposes a quick change whose deltas revert an archived change. */
export function proposeRevert(project: Project, { name, revert, quick }: RevertOptions): Promise<RevertResult> {
  return withWriteLock(project, async (context, writer) => {
    checkChangeName(name);
    const archivedChange = requireArchivedChange(context, revert);
    const change = context.changes.getByName(name);
    const deltaDiagnostics = listDeltas(archivedChange).flatMap(({ diagnostics }) => diagnostics);
    const inverses: GeneratedDelta[] = [];
    for (const delta of listDeltas(archivedChange))
      inverses.push(await invertArchivedDelta(context, archivedChange, delta, 'HEAD', deltaDiagnostics));
    throwIfErrors(deltaDiagnostics);

    const removesAllRequirements = ({ delta }: GeneratedDelta): boolean =>
      delta.requirements.every(({ operation }) => operation === 'REMOVED') &&
      context.mainSpecs
        .getSpec(delta.capability)
        ?.requirements.every((requirement) => findRequirement(delta, requirement.name)) === true;
    const metadata = {
      quick: quick ?? `Takes back ${archivedChange.name}.`,
      retire_capabilities: inverses.some(removesAllRequirements) || undefined,
    };
    const deltaWrites = inverses.map(
      ({ delta }): WriteStep => ({
        kind: 'write',
        file: change.getDeltaPath(delta.capability),
        text: formatRestoredPurpose(context, archivedChange, delta) + delta.source.text,
        previousText: undefined,
      }),
    );
    const bases = serializeBases(new Map(inverses.map((inverse) => [inverse.delta.capability, inverse.bases])));
    const steps: PlanStep[] = [
      planChangeCreation(context, name, metadata),
      ...deltaWrites,
      change.planLockWrite({ bases }),
    ];
    for (const inverse of inverses)
      steps.push(
        ...planLinksWrite(
          context,
          change.getDeltaPath(inverse.delta.capability),
          await readPreviousLinks(context, archivedChange, inverse),
        ),
      );
    writer.applyPlan({ steps, command: `spec propose ${name} --revert ${quoteShellArgument(revert)}` });

    const reloadedContext = context.reload();
    const proposedChange = reloadedContext.changes.require(name);
    writer.applyPlan({
      steps: planFeatureWrites(reloadedContext, listChangeFeatureTargets(reloadedContext, proposedChange), []),
      command: 'spec extract',
    });
    const mergeDiagnostics = getChangeResult(
      mergeWithDependencies(reloadedContext, proposedChange),
      proposedChange,
    ).diagnostics;
    return {
      change: name,
      reverted: archivedChange.directory,
      files: deltaWrites.map(({ file }) => file),
      hasConflicts: mergeDiagnostics.some(({ code }) => code === 'conflict'),
      diagnostics: mergeDiagnostics.map((diagnostic) => ({ ...diagnostic, severity: 'warning' })),
    };
  });
}

export const relocateRevertResult = createRelocator<RevertResult>({
  files: relocatePath,
  diagnostics: relocateDiagnostic,
});
