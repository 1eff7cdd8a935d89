import path from 'node:path';
import { isSpecsArtifact } from '@specsource/core/config/workflow';
import {
  type createOverlapFinder,
  createRelationWarnings,
  listDependencies,
} from '@specsource/core/merge/change-dependencies';
import type { ChangeMergeResult, MergeResult } from '@specsource/core/merge/merge-changes';
import { checkProof } from '@specsource/core/merge/proof-policy';
import { memoize, once } from '@specsource/core/model/collections';
import { type Diagnostic, getFileLocation, hasErrors } from '@specsource/core/model/diagnostic';
import { getMainSpecPath, SPECS_DIRECTORY } from '@specsource/core/model/project-paths';
import { createSource } from '@specsource/core/model/source';
import { isExecutable, listScenarios, type ScenarioRef, type Spec } from '@specsource/core/model/spec-model';
import { type ActiveRule, resolveActiveRules } from '@specsource/linter/active-rules';
import type { GherkinLinter } from '@specsource/linter/gherkin-lint/run-gherkin-lint';
import { type Fixes, lintChange, lintSpec } from '@specsource/linter/lint';
import type { ChangeLintInput } from '@specsource/linter/rules/rule';
import { catchDiagnostics, throwIfErrors } from '../../platform/operation-error.ts';
import { getChangeResult, mergeWithDependencies } from '../../project/context-queries.ts';
import { checkFeatures, listChangeFeatureTargets, listMainSpecFeatureTargets } from '../../project/feature-files.ts';
import type { ProjectContext } from '../../project/project-context.ts';
import type { StoredChange } from '../../project/stored-change.ts';
import { checkSealedTests, listTestFiles } from '../../verification/sealed-files.ts';
import { checkApprovalAndSeal } from '../../verification/verify-approval-and-seal.ts';
import { recheckWithRecoveredBases, recoverBases } from '../bases/recover-bases.ts';
import { checkChangeLayout, checkUneditedDelta } from './check-layout.ts';
import { checkChangeLinks, checkMainSpecLinks } from './check-links.ts';
import { checkUnapprovedWithdrawals } from './check-withdrawals.ts';
import { loadGherkinLint } from './load-gherkin-lint.ts';
import { createTracedOverlapFinder } from './traced-overlap-finder.ts';

export interface CheckerOptions {
  /** Skips the checks that can only produce warnings. */
  errorsOnly?: boolean;
  /**
   * Skips the feature files, for a command that writes them itself. Such a check is never cached, so it collects every
   * fix.
   */
  skipFeatures?: boolean;
  skipLint?: boolean;
  /** Skips verification of the approval and the seal. */
  skipVerification?: boolean;
  /** Skips the warning about test files that were added after a seal, which requires git. */
  skipNewTests?: boolean;
  /** The branch whose edits to test files do not break a seal. */
  baseBranch?: string;
  /** Names of the changes that the current work does not modify. An edit to their sealed tests is only a warning. */
  untouchedChanges?: readonly string[];
}

const createCacheKey = ({
  baseBranch: _,
  skipNewTests: __,
  untouchedChanges: ___,
  ...options
}: CheckerOptions): string => JSON.stringify(options);

/** Checks capabilities and changes. Every command that validates a spec uses this class. */
export class Checker {
  private readonly context: ProjectContext;
  private readonly options: CheckerOptions;
  private readonly rules: ActiveRule[];
  private readonly gherkinLint: GherkinLinter | undefined;
  readonly fixes: Fixes;
  private readonly findOverlaps: ReturnType<typeof createOverlapFinder>;
  private readonly listTestFiles = once(() => listTestFiles(this.context));

  private constructor(
    context: ProjectContext,
    options: CheckerOptions,
    rules: ActiveRule[],
    gherkinLint: GherkinLinter | undefined,
    fixes: Fixes = new Map(),
  ) {
    this.context = context;
    this.options = options;
    this.rules = rules;
    this.gherkinLint = gherkinLint;
    this.fixes = fixes;
    this.findOverlaps = createTracedOverlapFinder(context);
  }

  static create(context: ProjectContext, options: CheckerOptions = {}): Checker {
    if (options.skipLint) return new Checker(context, options, [], undefined);
    const { rules, diagnostics } = context.getOrCompute('settings', `rules ${options.errorsOnly}`, () => {
      const configDiagnostics: Diagnostic[] = [];
      return {
        rules: resolveActiveRules(context.settings.specSettings.getConfig(), configDiagnostics, options.errorsOnly),
        diagnostics: configDiagnostics,
      };
    });
    const gherkinLint = loadGherkinLint(context, diagnostics);
    throwIfErrors(diagnostics);
    return new Checker(context, options, rules, gherkinLint);
  }

  /** Skips linting if `spec` could not be parsed, because style warnings would obscure the parse error. */
  private lintSpec(spec: Spec, getSiblingScenarios?: () => ScenarioRef[]): Diagnostic[] {
    const isUnparsable =
      spec.diagnostics.some(({ code }) => code === 'gherkin-syntax') ||
      (hasErrors(spec.diagnostics) && spec.requirements.length === 0);
    return spec.diagnostics.concat(isUnparsable ? [] : lintSpec(spec, this.rules, this.fixes, getSiblingScenarios));
  }

  private createOtherSpecsGetter = (specs: readonly Spec[]) => (): Spec[] => {
    const excludedCapabilities = new Set(specs.map(({ capability }) => capability));
    return this.context.mainSpecs.listSpecs().filter(({ capability }) => !excludedCapabilities.has(capability));
  };

  private checkCapability(capability: string, shouldRetainSpec: boolean): Diagnostic[] {
    const { context } = this;
    const file = getMainSpecPath(capability);
    // Most specs are not retained after their check, which limits memory use in a large project.
    const spec =
      (shouldRetainSpec && context.mainSpecs.getSpec(capability)) ||
      context.specReader.readSpec(file, capability, 'truth');
    const featureTargets = this.options.skipFeatures ? [] : listMainSpecFeatureTargets(context, [[capability, spec]]);
    return this.lintSpec(spec).concat(checkFeatures(context, featureTargets), checkMainSpecLinks(context, spec));
  }

  checkCapabilities(names: readonly string[]): Diagnostic[] {
    const { context, gherkinLint, options } = this;
    const changedCapabilities = new Set(
      names.length > 1 ? context.changes.listActive().flatMap((change) => change.capabilities) : [],
    );
    const cacheNamespace = `capabilities ${createCacheKey(options)}`;
    const diagnostics = names.flatMap((name) => {
      const computeDiagnostics = (): Diagnostic[] =>
        catchDiagnostics(() => this.checkCapability(name, gherkinLint !== undefined || changedCapabilities.has(name)));
      return options.skipFeatures
        ? computeDiagnostics()
        : context.getOrCompute(cacheNamespace, name, computeDiagnostics);
    });
    if (!gherkinLint) return diagnostics;
    const specs = names.flatMap((name) => context.mainSpecs.getSpec(name) ?? []);
    const files = new Set(specs.map(({ source }) => source.file));
    return diagnostics.concat(
      gherkinLint({
        specs,
        listOtherSpecs: this.createOtherSpecsGetter(specs),
        containsLocation: ({ file }) => files.has(file) || file.endsWith('lintrc'),
        getFeatureLocation: ({ source }) => getFileLocation(source.file),
      }),
    );
  }

  private readonly listScenarios = memoize(listScenarios);

  /** Lists the other scenarios of the spec that `delta` is merged into. */
  private listSiblingScenarios(delta: Spec, result: ChangeMergeResult, mergeResult: MergeResult): ScenarioRef[] {
    const effects = result.effects.get(delta.capability) ?? [];
    const isIndependentChange =
      mergeResult.results.length === 1 && effects.every(({ base, before }) => base === before);
    // If no other change is involved, these are the scenarios of the unmodified requirements, so the merged spec is not
    // needed.
    if (isIndependentChange || !result.isMerged) {
      const mainSpec = this.context.mainSpecs.getSpec(delta.capability);
      const replacedRequirementNames = new Set([
        ...effects.flatMap(({ entry, before }) => (entry && before ? before.requirement.name : [])),
        ...delta.requirements.map(({ name }) => name),
      ]);
      return mainSpec
        ? this.listScenarios(mainSpec).filter(
            ({ requirement }) => !replacedRequirementNames.has(requirement?.name ?? ''),
          )
        : [];
    }
    const deltaScenarioNames = new Set(listScenarios(delta).map(({ scenario }) => scenario.name));
    const touchedRequirementNames = new Set([...effects, ...delta.requirements].map(({ name }) => name));
    const spec = mergeResult.getSpec(delta.capability);
    return spec
      ? listScenarios(spec).filter(
          ({ requirement, scenario }) =>
            !(touchedRequirementNames.has(requirement?.name ?? '') && deltaScenarioNames.has(scenario.name)),
        )
      : [];
  }

  private createLintInput(change: StoredChange): ChangeLintInput {
    const { files, schemas } = this.context;
    const schema = change.getSchema();
    const deltas = change.capabilities.map(change.getDelta);
    return {
      deltas,
      artifacts: schema.workflow.artifacts.flatMap((artifact) => {
        // An optional artifact that still equals its template is treated as absent.
        if (artifact.optional === true && !change.isFilledIn(artifact)) return [];
        const sources = isSpecsArtifact(artifact)
          ? deltas.map(({ source }) => source)
          : change.listArtifactFiles(artifact).map((file) => createSource(file, files.readText(file) ?? ''));
        return sources.map((source) => ({ id: artifact.id, source, template: schemas.readTemplate(schema, artifact) }));
      }),
      hasMainSpec: this.context.mainSpecs.has,
      listSiblingNames: (capability) => files.listDirectories(path.posix.dirname(`${SPECS_DIRECTORY}/${capability}`)),
    };
  }

  private checkMergedChange(change: StoredChange, mergeResult: MergeResult): Diagnostic[] {
    const { context, options } = this;
    const result = getChangeResult(mergeResult, change);
    const deltas = change.capabilities.map(change.getDelta);
    const effects = [...result.effects.values()].flat();
    const links = checkChangeLinks(context, change, mergeResult);
    return [
      ...change.listDiagnostics(),
      ...catchDiagnostics(() => checkChangeLayout(context, change)),
      ...deltas.flatMap((delta) => this.lintSpec(delta, () => this.listSiblingScenarios(delta, result, mergeResult))),
      ...result.diagnostics,
      ...links.diagnostics,
      ...checkUneditedDelta(change, effects),
      ...catchDiagnostics(() => (change.getSchema().workflow.executable ? checkProof(effects, links.isLinked) : [])),
      ...checkUnapprovedWithdrawals(result, change.getLock()),
      ...catchDiagnostics(() =>
        lintChange(
          once(() => this.createLintInput(change)),
          this.rules,
          this.fixes,
        ),
      ),
      ...(options.errorsOnly
        ? []
        : createRelationWarnings(change, listDependencies(context.tree, change), this.findOverlaps(change))),
      ...(options.skipFeatures ? [] : checkFeatures(context, listChangeFeatureTargets(context, change))),
      ...(options.skipVerification ? [] : checkApprovalAndSeal(context, change, result)),
    ];
  }

  /**
   * By default, `change` is merged with its dependencies. `existingMerge` is an alternative merge that includes
   * `change`.
   */
  async checkChange(change: StoredChange, existingMerge?: MergeResult): Promise<Diagnostic[]> {
    const { context, options } = this;
    const getMergeResult = once(() => existingMerge ?? mergeWithDependencies(context, change));
    const runChecks = (): Diagnostic[] => this.checkMergedChange(change, getMergeResult());
    const cacheKey = createCacheKey(options);
    let diagnostics =
      existingMerge || options.skipFeatures ? runChecks() : change.getOrCompute(`check ${cacheKey}`, runChecks);
    const createChecker = (otherContext: ProjectContext): Checker =>
      new Checker(otherContext, options, this.rules, this.gherkinLint, this.fixes);
    // The fixes and gherkin-lint need the merge result, which is not cached.
    if (!existingMerge && (options.skipFeatures || this.gherkinLint)) {
      const recoveredContext = await recoverBases(context, [change], diagnostics);
      if (recoveredContext)
        return createChecker(recoveredContext).checkChange(recoveredContext.changes.require(change.name));
    } else if (!existingMerge)
      diagnostics = await recheckWithRecoveredBases(
        context,
        change,
        diagnostics,
        `check again ${cacheKey}`,
        (otherContext) => {
          const reloadedChange = otherContext.changes.require(change.name);
          return createChecker(otherContext).checkMergedChange(
            reloadedChange,
            mergeWithDependencies(otherContext, reloadedChange),
          );
        },
      );
    if (change.getLock().seal && !options.skipVerification) {
      const existingTestFiles = options.skipNewTests ? [] : await this.listTestFiles();
      for (const diagnostic of await checkSealedTests(context, change, {
        existingFiles: existingTestFiles,
        baseBranch: options.baseBranch,
      }))
        diagnostics.push(
          options.untouchedChanges?.includes(change.name) ? { ...diagnostic, severity: 'warning' } : diagnostic,
        );
    }
    if (!this.gherkinLint) return diagnostics;
    const executableDeltas = change.capabilities
      .map(change.getDelta)
      .filter((delta) => listScenarios(delta).some(({ scenario }) => isExecutable(scenario)));
    const specs = executableDeltas.map(
      (delta) =>
        (getChangeResult(getMergeResult(), change).isMerged && getMergeResult().getSpec(delta.capability)) || delta,
    );
    const isOwnDiagnostic = ({ file }: { file: string }): boolean =>
      file.startsWith(`${change.directory}/`) || file.endsWith('lintrc');
    return [
      ...diagnostics,
      ...this.gherkinLint({
        specs,
        listOtherSpecs: this.createOtherSpecsGetter(specs),
        containsLocation: isOwnDiagnostic,
        getFeatureLocation: ({ capability }) => getFileLocation(change.getDeltaPath(capability)),
      }),
    ];
  }
}
