import type { Change } from '@specsource/core/merge/change-model';
import { once } from '@specsource/core/model/collections';
import {
  createWarning,
  type Diagnostic,
  deduplicateDiagnostics,
  getFileLocation,
  isError,
} from '@specsource/core/model/diagnostic';
import { getMainSpecPath, parseSpecPath } from '@specsource/core/model/project-paths';
import { buildSuite, type ChangeSelection, type Suite } from '@specsource/core/testing/build-suite';
import { throwIfErrors } from '../platform/operation-error.ts';
import { excludeBaselineDiagnostics } from '../project/baseline-file.ts';
import type { ProjectContext } from '../project/project-context.ts';
import type { StoredChange } from '../project/stored-change.ts';
import { checkStoreConfig } from '../project/stores/store-declaration.ts';
import { recoverBases } from '../validation/bases/recover-bases.ts';
import { checkCheckout } from '../validation/checks/check-checkout.ts';
import { checkMisplacedDeltas, checkMisplacedSpecs } from '../validation/checks/check-misplaced-specs.ts';

/**
 * Selects the changes in a suite: an array selects those changes and all finished ones, and a string selects a fixed
 * set. With `only`, the suite has those changes and the `optional` ones that merge, and no scenario is excluded because
 * another change supersedes it.
 */
export type SuiteScope =
  | readonly StoredChange[]
  | { only: readonly StoredChange[]; optional: readonly StoredChange[] }
  | 'under way'
  | 'none'
  | 'all';

function resolveScope(context: ProjectContext, scope: SuiteScope): ChangeSelection {
  const createSelection = (required: StoredChange[]): ChangeSelection => ({ required, optional: [], inProgress: [] });
  if (scope === 'none') return createSelection([]);
  if (scope === 'all') return createSelection(context.changes.listActive());
  if (scope === 'under way')
    return {
      ...createSelection([]),
      optional: context.changes.listActive().filter((change) => change.getStage() !== 'proposed'),
    };
  const resolveChanges = (changes: readonly StoredChange[]): StoredChange[] =>
    changes.map(({ name }) => context.changes.require(name));
  if ('only' in scope)
    return { ...createSelection(resolveChanges(scope.only)), optional: resolveChanges(scope.optional) };
  const required = resolveChanges(scope);
  const otherChanges = context.changes.listActive().filter((change) => !required.includes(change));
  return {
    required,
    optional: otherChanges.filter((change) => change.getStage() === 'finished'),
    inProgress: otherChanges.filter((change) => change.getStage() === 'started'),
  };
}

export const createSuite = (context: ProjectContext, scope: SuiteScope): Suite =>
  buildSuite(
    context.tree,
    context.mainSpecs.listCapabilities(),
    resolveScope(context, scope),
    context.provesCapability,
  );

/** Replaces the baselined errors with one warning per file, for main spec files from which no test case runs. */
function downgradeBaselinedErrors(
  context: ProjectContext,
  { testCases }: Suite,
  diagnostics: readonly Diagnostic[],
): Diagnostic[] {
  const newErrors = new Set(excludeBaselineDiagnostics(context, deduplicateDiagnostics(diagnostics.filter(isError))));
  const getExecutedFiles = once(() => new Set(testCases.map(({ spec }) => getMainSpecPath(spec.capability))));
  const baselinedErrors = deduplicateDiagnostics(diagnostics.filter(isError)).filter(
    (diagnostic) =>
      !newErrors.has(diagnostic) &&
      parseSpecPath(diagnostic.file)?.change === undefined &&
      !getExecutedFiles().has(diagnostic.file),
  );
  const files = [...new Set(baselinedErrors.map(({ file }) => file))];
  return [
    ...deduplicateDiagnostics(diagnostics).filter((diagnostic) => !baselinedErrors.includes(diagnostic)),
    ...files.map((file) =>
      createWarning(
        'not-read',
        'Nothing in this file ran. It has an error that the baseline suppresses.',
        getFileLocation(file),
      ),
    ),
  ];
}

/**
 * Loads the effective suite. Its `diagnostics` include every error that may cause a scenario to be missing. With
 * `isGate`, the baseline is ignored.
 */
export async function loadSuite(context: ProjectContext, scope: SuiteScope, isGate = false): Promise<Suite> {
  const checkoutCheck = checkCheckout(context);
  const initialSuite = createSuite(context, scope);
  const { results } = initialSuite.mergeResult;
  const recoveredContext = await recoverBases(
    context,
    results.map(({ change }) => change as StoredChange),
    results.flatMap(({ diagnostics }) => diagnostics),
  );
  const suite = recoveredContext ? createSuite(recoveredContext, scope) : initialSuite;
  const { required, optional } = resolveScope(context, scope);
  const checkDeltaPaths = (changes: readonly Change[]): Diagnostic[] =>
    changes.flatMap((change) => checkMisplacedDeltas(context, change as StoredChange));
  const layoutDiagnostics = [
    ...(await checkoutCheck),
    ...checkMisplacedSpecs(context),
    ...checkStoreConfig(context),
    ...checkDeltaPaths(required),
    ...(Array.isArray(scope) ? [] : excludeBaselineDiagnostics(context, checkDeltaPaths(optional))),
  ];
  const diagnostics = [...suite.diagnostics, ...layoutDiagnostics.filter(isError)];
  return { ...suite, diagnostics: isGate ? diagnostics : downgradeBaselinedErrors(context, suite, diagnostics) };
}

/** Loads the effective suite, and throws if it may be missing a scenario. */
export async function requireCompleteSuite(context: ProjectContext, scope: SuiteScope, isGate = false): Promise<Suite> {
  const suite = await loadSuite(context, scope, isGate);
  throwIfErrors(suite.diagnostics);
  return suite;
}
