import { partitionByBaseline } from '@specsource/core/config/baseline';
import { once } from '@specsource/core/model/collections';
import {
  type Diagnostic,
  deduplicateDiagnostics,
  hasErrors,
  isError,
  type Location,
} from '@specsource/core/model/diagnostic';
import type { ResolvedConflict } from '@specsource/core/policy/range/scenario-changes';
import { planExtraction } from '../../changes/plan-extraction.ts';
import { PullRequest } from '../../changes/range/pull-request.ts';
import { filterBaselineForRange } from '../../changes/range/range-baseline.ts';
import { checkCommitRange } from '../../guard/check-commit-range.ts';
import { DirectoryReader } from '../../platform/directory-reader.ts';
import { createOverlayFileSystem, DISK_FILE_SYSTEM } from '../../platform/file-system.ts';
import { createUsageError, OperationError, toDiagnostics } from '../../platform/operation-error.ts';
import type { PlanStep } from '../../platform/writing/write-plan.ts';
import { createLineReader, loadBaseline, planBaselineUpdate } from '../../project/baseline-file.ts';
import { type Item, type ItemType, requireItem } from '../../project/context-queries.ts';
import {
  listChangeFeatureTargets,
  listFeatureTargets,
  listMainSpecFeatureTargets,
} from '../../project/feature-files.ts';
import { getExternalStore, type Project } from '../../project/project.ts';
import { createProjectContext, type ProjectContext, withWriteLock } from '../../project/project-context.ts';
import { ProjectFiles } from '../../project/project-files.ts';
import { createRelocator, relocateDiagnostic, relocatePath } from '../../project/relocator.ts';
import { checkAll, checkSpecsAndChanges } from '../../validation/checks/check-all.ts';
import { checkConfig } from '../../validation/checks/check-project.ts';
import { Checker, type CheckerOptions } from '../../validation/checks/checker.ts';
import { planFixes } from '../../validation/checks/plan-fixes.ts';

export interface CheckOptions {
  /** A change or a capability. By default the whole project is checked. */
  item?: string;
  /** Selects between a change and a capability that are both named `item`. */
  type?: ItemType;
  /** Whether a warning fails the check too. */
  strict?: boolean;
  /** Applies the safe fixes and writes the feature files first. */
  fix?: boolean;
  /** Also checks the commits after this revision: the zones of each, and their net effect on the main specs. */
  since?: string;
  /** Skips the zone check of `since`, for squash commits of pull requests that were already checked. */
  squashed?: boolean;
  /** Records the current diagnostics in the baseline first, so that only new ones fail. */
  baseline?: boolean;
  /** Texts to check instead of the files on disk, keyed by path relative to the project root. */
  unsaved?: Record<string, string>;
}

export interface CheckResult {
  ok: boolean;
  diagnostics: Diagnostic[];
  /** The files that `fix` changed. */
  fixed: string[];
  /** The subset of `fixed` that was removed. */
  removed: string[];
  /**
   * Counts of the diagnostics that the baseline excludes from `diagnostics`, and of the baseline entries that no longer
   * match.
   */
  baseline?: { errors: number; warnings: number; resolved: number };
  /** With `since`: the conflicts between two changes of the range, for which any resolution was accepted. */
  acceptedConflicts?: ResolvedConflict[];
  /** The project's totals. Present only when the whole project was checked. */
  checked?: { capabilities: number; changes: number };
}

export const isCheckPassing = (diagnostics: readonly Diagnostic[], strict = false): boolean =>
  strict ? diagnostics.length === 0 : !hasErrors(diagnostics);

const resolveItem = (context: ProjectContext, { item, type }: CheckOptions): Item | undefined =>
  item === undefined ? undefined : requireItem(context, item, type);

async function collectDiagnostics(
  context: ProjectContext,
  item: Item | undefined,
  checker: Checker,
): Promise<Diagnostic[]> {
  if (item)
    return item.type === 'spec' ? checker.checkCapabilities([item.capability]) : checker.checkChange(item.change);
  return checkSpecsAndChanges(context, checker);
}

function planItemExtraction(context: ProjectContext, item: Item | undefined): Promise<PlanStep[]> {
  // Extraction errors are ignored here, because the subsequent check reports them.
  const ignoredDiagnostics: Diagnostic[] = [];
  if (!item)
    return planExtraction(context, listFeatureTargets(context), context.changes.listActive(), ignoredDiagnostics);
  if (item.type === 'change')
    return planExtraction(context, listChangeFeatureTargets(context, item.change), [item.change], ignoredDiagnostics);
  const featureTargets = listMainSpecFeatureTargets(context, [
    [item.capability, context.mainSpecs.getSpec(item.capability)],
  ]);
  return planExtraction(context, featureTargets, [], ignoredDiagnostics);
}

/** Applies the safe fixes, then extracts feature files from the fixed text. Returns the applied plan steps. */
function applyFixes(project: Project, options: CheckOptions): Promise<PlanStep[]> {
  return withWriteLock(project, async (context, writer) => {
    const command = 'spec check --fix';
    const checker = Checker.create(context, { skipFeatures: true, skipVerification: true });
    const diagnostics = deduplicateDiagnostics(
      await collectDiagnostics(context, resolveItem(context, options), checker),
    );
    const fixSteps = planFixes(context.files, diagnostics, checker.fixes);
    writer.applyPlan({ steps: fixSteps, command });

    const fixedContext = fixSteps.length > 0 ? context.reload() : context;
    const extractionSteps = await planItemExtraction(fixedContext, resolveItem(fixedContext, options));
    writer.applyPlan({ steps: extractionSteps, command });
    return [...fixSteps, ...extractionSteps];
  });
}

const recordBaseline = (project: Project): Promise<void> =>
  withWriteLock(project, async (context, writer) => {
    const diagnostics = await checkAll(context);
    writer.applyPlan({ steps: planBaselineUpdate(context, diagnostics), command: 'spec check --baseline' });
  });

/** Keys `unsaved` by the absolute path from which each file is read. For a spec, that may be in the project's store. */
function resolveUnsavedTexts(project: Project, unsaved: CheckOptions['unsaved'] = {}): Map<string, string> {
  const rootDirectory = new DirectoryReader(project.root);
  const files = new ProjectFiles(project.root, {}, getExternalStore(project));
  const normalizePath = (file: string): string => rootDirectory.toRelativePath(rootDirectory.toAbsolutePath(file));
  return new Map(Object.entries(unsaved).map(([file, text]) => [files.toAbsolutePath(normalizePath(file)), text]));
}

/** Checks structure, Gherkin, lint rules and feature files, and that each change merges. Runs no tests. */
export async function checkProject(project: Project, options: CheckOptions = {}): Promise<CheckResult> {
  if (options.fix && options.unsaved)
    throw createUsageError('Option "fix" writes to disk, so it cannot be combined with "unsaved".');
  if (options.squashed && options.since === undefined) throw createUsageError('--squashed requires --since.');
  if (options.baseline && (options.item ?? options.since ?? options.unsaved) !== undefined)
    throw createUsageError(
      '--baseline applies to the whole project on disk, so it cannot be combined with an item or --since.',
    );
  const unsavedTexts = resolveUnsavedTexts(project, options.unsaved);
  const getContext = once(() =>
    createProjectContext(project, {
      fileSystem: unsavedTexts.size > 0 ? createOverlayFileSystem(DISK_FILE_SYSTEM, unsavedTexts) : DISK_FILE_SYSTEM,
    }),
  );
  // Feature files are generated from saved text, so they cannot be compared with `unsavedTexts`.
  const checkerOptions: CheckerOptions = unsavedTexts.size > 0 ? { skipFeatures: true } : {};
  let acceptedConflicts: ResolvedConflict[] | undefined;
  let fixSteps: PlanStep[] = [];
  let baseline: CheckResult['baseline'];
  const diagnosticGroups: Diagnostic[][] = [];
  try {
    if (options.fix) fixSteps = await applyFixes(project, options);
    if (options.baseline) await recordBaseline(project);
    const context = getContext();
    diagnosticGroups.push(checkConfig(context));
    const pullRequest = options.since === undefined ? undefined : await PullRequest.open(context, options.since);
    const checker = Checker.create(context, {
      ...checkerOptions,
      baseBranch: options.since,
      untouchedChanges: pullRequest?.listUntouchedChanges(),
    });
    diagnosticGroups.push(await collectDiagnostics(context, resolveItem(context, options), checker));
    // With `options.item`, the baseline is ignored so that all diagnostics of the item are reported.
    const baselineErrors: Diagnostic[] = [];
    const storedEntries = options.item === undefined ? loadBaseline(context, baselineErrors) : [];
    const entries = pullRequest
      ? await filterBaselineForRange(context, pullRequest, storedEntries, baselineErrors)
      : storedEntries;
    const { unsuppressed, suppressed, unusedEntries } = partitionByBaseline(
      entries,
      deduplicateDiagnostics(diagnosticGroups.splice(0).flat()),
      createLineReader(context.files),
    );
    const errorCount = suppressed.filter(isError).length;
    if (storedEntries.length > 0)
      baseline = { errors: errorCount, warnings: suppressed.length - errorCount, resolved: unusedEntries.length };
    diagnosticGroups.push(unsuppressed, baselineErrors);
    if (pullRequest) {
      if (!options.squashed) diagnosticGroups.push((await checkCommitRange(pullRequest.range)).diagnostics);
      diagnosticGroups.push(await pullRequest.computeDiagnostics());
      acceptedConflicts = await pullRequest.listResolvedConflicts();
    }
  } catch (error) {
    if (error instanceof OperationError && error.isUsageError) throw error;
    diagnosticGroups.push(toDiagnostics(error));
  }
  const diagnostics = deduplicateDiagnostics(diagnosticGroups.flat());
  const { mainSpecs, changes } = getContext();
  const checked =
    options.item === undefined
      ? { capabilities: mainSpecs.listCapabilities().length, changes: changes.listActive().length }
      : undefined;
  const listStepFiles = (steps: readonly PlanStep[]): string[] => [...new Set(steps.map(({ file }) => file))];
  const [fixed, removed] = [listStepFiles(fixSteps), listStepFiles(fixSteps.filter(({ kind }) => kind === 'remove'))];
  return {
    ok: isCheckPassing(diagnostics, options.strict),
    diagnostics,
    fixed,
    removed,
    baseline,
    acceptedConflicts,
    checked,
  };
}

export const createProjectLineReader = ({ root }: Project): ((location: Location) => string | undefined) =>
  createLineReader(new DirectoryReader(root));

/** Returns the path from the repository root to the project root: empty, or with a trailing slash. */
export const getRepositoryPrefix = (project: Project): string => createProjectContext(project).repository?.prefix ?? '';

export const relocateCheckResult = createRelocator<CheckResult>({
  diagnostics: relocateDiagnostic,
  fixed: relocatePath,
  removed: relocatePath,
});
