import { createError, type Diagnostic, deduplicateDiagnostics } from '@specsource/core/model/diagnostic';
import { formatCount } from '@specsource/core/model/names';
import { parseSpecPath } from '@specsource/core/model/project-paths';
import { readOrDefault } from '../../platform/operation-error.ts';
import { type ItemType, requireItem } from '../../project/context-queries.ts';
import { listMainSpecFeatureTargets } from '../../project/feature-files.ts';
import type { Project } from '../../project/project.ts';
import { createProjectContext, type ProjectContext } from '../../project/project-context.ts';
import { createRelocator, relocateDiagnostic } from '../../project/relocator.ts';
import type { StoredChange } from '../../project/stored-change.ts';
import { checkCheckout } from '../../validation/checks/check-checkout.ts';
import { checkConfig, checkRemainingFiles } from '../../validation/checks/check-project.ts';
import { Checker } from '../../validation/checks/checker.ts';
import { type CheckOptions, isCheckPassing } from './check.ts';

export interface ValidateOptions extends Pick<CheckOptions, 'item' | 'type' | 'strict'> {
  /** The items to check when `item` is absent. `archived` only checks for open tasks. */
  scope: 'all' | 'changes' | 'specs' | 'archived';
}

export interface ValidatedItem {
  id: string;
  type: ItemType;
  diagnostics: Diagnostic[];
  durationMs: number;
}

export interface ValidateResult {
  ok: boolean;
  items: (ValidatedItem & { valid: boolean })[];
  diagnostics: Diagnostic[];
}

function checkTasks(change: StoredChange): ValidatedItem {
  const openTasks = change.listOpenTasks();
  const diagnostics = openTasks
    .slice(0, 1)
    .map((firstTask) =>
      createError('open-tasks', `This was archived with ${formatCount(openTasks.length, 'unticked task')}.`, firstTask),
    );
  return { id: change.name, type: 'change', diagnostics, durationMs: 0 };
}

async function checkItems(
  context: ProjectContext,
  changes: readonly StoredChange[],
  capabilities: readonly string[],
): Promise<ValidatedItem[]> {
  const getTimeMs = (): number => context.environment.now().getTime();
  const checker = Checker.create(context);
  const validatedItems: ValidatedItem[] = [];
  for (const change of changes) {
    const startTimeMs = getTimeMs();
    validatedItems.push({
      id: change.name,
      type: 'change',
      diagnostics: deduplicateDiagnostics(await checker.checkChange(change)),
      durationMs: getTimeMs() - startTimeMs,
    });
  }
  const startTimeMs = getTimeMs();
  const capabilityByFeatureFile = new Map(
    readOrDefault(
      () =>
        listMainSpecFeatureTargets(
          context,
          capabilities.map((id) => [id, undefined]),
        ),
      [],
    ).map(({ file }, index) => [file, capabilities[index]]),
  );
  const getCapability = ({ file }: Diagnostic): string | undefined =>
    parseSpecPath(file)?.capability ?? capabilityByFeatureFile.get(file);
  const diagnosticsByCapability = Map.groupBy(
    checker.checkCapabilities(capabilities),
    (diagnostic) => getCapability(diagnostic) ?? capabilities[0],
  );
  const durationMs = Math.round((getTimeMs() - startTimeMs) / capabilities.length);
  return [
    ...validatedItems,
    ...capabilities.map(
      (id): ValidatedItem => ({ id, type: 'spec', diagnostics: diagnosticsByCapability.get(id) ?? [], durationMs }),
    ),
  ];
}

/** Runs the checks of `checkProject`, with a separate result for each change and capability. */
export async function validateItems(
  project: Project,
  { item: name, type, scope, strict }: ValidateOptions,
): Promise<ValidateResult> {
  const context = createProjectContext(project);
  const item = name === undefined ? undefined : requireItem(context, name, type);
  const includesAll = (kind: 'changes' | 'specs'): boolean => !item && (scope === 'all' || scope === kind);
  const isWholeProject = !item && scope === 'all';
  const checkoutDiagnostics = isWholeProject ? checkCheckout(context) : [];
  const changes = item?.type === 'change' ? [item.change] : includesAll('changes') ? context.changes.listActive() : [];
  const capabilities =
    item?.type === 'spec' ? [item.capability] : includesAll('specs') ? context.mainSpecs.listCapabilities() : [];
  const validatedItems =
    scope === 'archived'
      ? context.changes.listArchived().map(checkTasks)
      : await checkItems(context, changes, capabilities);
  const projectDiagnostics = isWholeProject
    ? [...checkConfig(context), ...checkRemainingFiles(context), ...(await checkoutDiagnostics)]
    : context.settings.listGuidanceWarnings();
  const items = validatedItems
    .map((validatedItem) => ({ ...validatedItem, valid: isCheckPassing(validatedItem.diagnostics, strict) }))
    .sort((a, b) => (a.id < b.id ? -1 : 1));
  return {
    ok: items.every(({ valid }) => valid) && (!isWholeProject || isCheckPassing(projectDiagnostics, strict)),
    items,
    diagnostics: deduplicateDiagnostics([
      ...projectDiagnostics,
      ...items.flatMap((validatedItem) => validatedItem.diagnostics),
    ]),
  };
}

export const relocateValidateResult = createRelocator<ValidateResult>({
  items: { diagnostics: relocateDiagnostic },
  diagnostics: relocateDiagnostic,
});
