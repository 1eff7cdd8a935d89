import path from 'node:path';
import { isSuppressible } from '@specsource/core/config/baseline';
import { createWarning, type Diagnostic, getFileLocation, hasErrors, isError } from '@specsource/core/model/diagnostic';
import {
  ACCEPTANCE_TESTS_DIRECTORY,
  BASELINE_FILE,
  CHANGES_DIRECTORY,
  parseSpecPath,
  SPECS_DIRECTORY,
} from '@specsource/core/model/project-paths';
import type { ZoneRule } from '@specsource/core/policy/guard/zones';
import type { NextStep } from '../../changes/next-action.ts';
import { findRepositoryRoot } from '../../git/repository.ts';
import { DirectoryReader, findProjectRoot, isWithinDirectory } from '../../platform/directory-reader.ts';
import type { Environment } from '../../platform/environment.ts';
import { createUsageError } from '../../platform/operation-error.ts';
import { quoteShellArgument } from '../../platform/shell-quoting.ts';
import { PlanWriter } from '../../platform/writing/plan-writer.ts';
import type { PlanStep, WriteStep } from '../../platform/writing/write-plan.ts';
import { planBaselineUpdate } from '../../project/baseline-file.ts';
import { listFeatureTargets, planFeatureWrites } from '../../project/feature-files.ts';
import { dependsOnSpecsource, formatInstallHint } from '../../project/package-manager.ts';
import type { Project } from '../../project/project.ts';
import { createProjectContext, type ProjectContext } from '../../project/project-context.ts';
import { createRelocator, relocateCommand, relocateDiagnostic, relocatePath } from '../../project/relocator.ts';
import { createProject, hasLocalSpecs } from '../../project/stores/store-declaration.ts';
import { getCommandPrefix, selectAgents } from '../../scaffold/agent-definitions.ts';
import { findManualMergePrompts } from '../../scaffold/agent-prompts.ts';
import { diagnoseInactiveGuard, locateGitHook } from '../../scaffold/git-hook.ts';
import type { SkippedInstall } from '../../scaffold/install-strategies.ts';
import { type ManagedFile, ManagedFileFactory } from '../../scaffold/managed-files.ts';
import { isInstalledAtRepositoryRoot } from '../../scaffold/root-installation.ts';
import { resolveStoreOption } from '../projects/open-project.ts';
import { listTargetProjects, runInProjects } from '../projects/run-in-projects.ts';
import { listMissingPackages } from './missing-packages.ts';
import { type ProjectSurvey, surveyProject } from './project-survey.ts';
import { getStack, type InitOptions, selectInstallables, usesGherkinSteps } from './select-installables.ts';

export interface InitResult {
  root: string;
  /** The directories of a monorepo's projects. */
  projects?: string[];
  dryRun: boolean;
  tools: string[];
  written: { file: string; isNew: boolean; isRemoved: boolean }[];
  preserved: (SkippedInstall & { file: string })[];
  survey: Omit<ProjectSurvey, 'runners' | 'diagnostics'> & { runners: string[] };
  zones: ZoneRule;
  /** The counts recorded in a new baseline, and the changes that have a baselined error. */
  baseline?: { errors: number; warnings: number; changes: string[] };
  /** The OpenSpec prompts that instruct the agent to merge deltas manually. */
  manualMergePrompts: string[];
  /** The remaining manual setup steps, one sentence each. */
  manualSteps: string[];
  /** The slash-command prefix of the first agent. */
  commandPrefix?: string;
  next: Pick<NextStep, 'command' | 'reason'>;
  diagnostics: Diagnostic[];
}

/**
 * Returns the root of the enclosing project, or `cwd` if there is none or `cwd` is a separate package or repository.
 */
function resolveInitRoot({ cwd }: Environment): string {
  const root = findProjectRoot(cwd);
  const isPackageRoot =
    new DirectoryReader(cwd).exists('package.json') && path.basename(cwd) !== ACCEPTANCE_TESTS_DIRECTORY;
  return root === undefined || isPackageRoot || findRepositoryRoot(root) !== findRepositoryRoot(cwd) ? cwd : root;
}

function planFiles(
  { files }: ProjectContext,
  installables: readonly ManagedFile[],
): { steps: WriteStep[]; preserved: InitResult['preserved'] } {
  const [steps, preserved]: [WriteStep[], InitResult['preserved']] = [[], []];
  // CLAUDE.md is often a symlink to AGENTS.md, so files are deduplicated by real path.
  for (const { file, install, ...writeOptions } of new Map(
    installables.map((installable) => [files.getRealPath(installable.file), installable]),
  ).values()) {
    const previousText = files.readText(file);
    const text = install(previousText);
    if (typeof text !== 'string') preserved.push({ file, ...text });
    else if (text !== previousText?.replaceAll('\r\n', '\n') && text !== previousText)
      steps.push({ kind: 'write', file, text, previousText, ...writeOptions });
  }
  return { steps, preserved };
}

/** Plans a .bak copy of each of `replacedFiles`, unless HEAD has the same text. */
async function planBackups(
  { files, repository }: ProjectContext,
  replacedFiles: readonly string[],
): Promise<WriteStep[]> {
  const committedTexts = (await repository?.resolveCommit('HEAD'))
    ? await repository?.readFilesAtRevisions(replacedFiles.map((file) => ['HEAD', file]))
    : [];
  return replacedFiles.flatMap((originalFile, index): WriteStep[] => {
    const text = files.readText(originalFile) ?? '';
    if (text.replaceAll('\r\n', '\n') === committedTexts?.[index]?.replaceAll('\r\n', '\n')) return [];
    let file = `${originalFile}.bak`;
    while (files.exists(file) && files.readText(file) !== text) file += '.bak';
    return files.exists(file) ? [] : [{ kind: 'write', file, text, previousText: undefined }];
  });
}

/**
 * Plans the removal of a member project's workflow, which would run its suite a second time. An edited workflow is
 * kept.
 */
function planMemberWorkflowRemoval({ files, environment }: ProjectContext, directory: string): PlanStep[] {
  const memberContext = createProjectContext({ root: files.toAbsolutePath(directory.slice(0, -1)), environment });
  const { file: workflowFile, install } = new ManagedFileFactory(memberContext).createWorkflowFile([]);
  const [file, previousText] = [
    files.toRelativePath(memberContext.files.toAbsolutePath(workflowFile)),
    memberContext.files.readText(workflowFile),
  ];
  return previousText !== undefined && typeof install(previousText) === 'string'
    ? [{ kind: 'remove', file, previousText }]
    : [];
}

function getNextActionAfterInit(
  { existingFeaturesPath, scenarioCounts, changeCount, runners }: ProjectSurvey,
  hasRemainingErrors: boolean,
): InitResult['next'] {
  if (hasRemainingErrors) return { command: 'spec check', reason: 'some errors cannot be baselined' };
  if (existingFeaturesPath && scenarioCounts.gherkin === 0)
    return {
      command: `spec import ${quoteShellArgument(existingFeaturesPath)}`,
      reason: 'it turns your features into specs',
    };
  if (scenarioCounts.executable > 0) return { command: 'spec test', reason: 'some scenarios can run' };
  if (changeCount > 0) return { command: 'spec doctor', reason: 'it says which changes can be archived' };
  if (scenarioCounts.total > 0 && runners.length > 0)
    return { command: 'spec link --suggest', reason: 'your tests can prove your scenarios' };
  return { command: 'spec propose <change> --add <capability>', reason: 'it starts a change' };
}

async function runInit(context: ProjectContext, options: InitOptions, writer?: PlanWriter): Promise<InitResult> {
  const { files, repository, store } = context;
  const agents = selectAgents(files, options.tools);
  const projectSurvey = await surveyProject(context);
  const diagnostics: Diagnostic[] = [];
  const { selected, plannedSettings } = await selectInstallables(context, projectSurvey, agents, options, diagnostics);
  const { steps: installSteps, preserved } = planFiles(context, selected);
  const manualMergePrompts = findManualMergePrompts(files);
  const baselineDiagnostics = projectSurvey.diagnostics.filter(isSuppressible);
  const needsBaseline = hasErrors(baselineDiagnostics) && !files.exists(BASELINE_FILE) && !store;
  const steps = [
    ...(options.replaceOpenspec ? await planBackups(context, manualMergePrompts) : []),
    ...installSteps,
    ...(options.members ?? []).flatMap(({ directory }) => planMemberWorkflowRemoval(context, directory)),
    ...(needsBaseline ? planBaselineUpdate(context, baselineDiagnostics) : []),
    ...(projectSurvey.isFirstInit && !store
      ? planFeatureWrites(context, listFeatureTargets(context), []).filter(({ kind }) => kind === 'write')
      : []),
  ];
  writer?.applyPlan({ steps, command: 'spec init' });
  for (const { file, reason, remedy } of preserved)
    if (remedy)
      diagnostics.push(
        createWarning('hook-not-installed', `This file was not modified: ${reason}; ${remedy}.`, getFileLocation(file)),
      );

  const hookLocation = options.hooks && repository && writer ? await locateGitHook(repository) : undefined;
  const inactiveGuard =
    repository &&
    hookLocation &&
    diagnoseInactiveGuard(repository, hookLocation, new ManagedFileFactory(context).createGuardCommand());
  const packages = listMissingPackages(
    context,
    getStack(plannedSettings),
    !options.members && usesGherkinSteps(plannedSettings, projectSurvey, options),
  );
  const hasWorkingTreeWrites = steps.some(({ file }) => !file.includes('.git/'));
  const manualSteps = [
    inactiveGuard &&
      inactiveGuard.command !== 'spec init' &&
      `The git hook is not active yet: ${inactiveGuard.reason}. Run "${inactiveGuard.command}".`,
    packages.length > 0 && `Gherkin scenarios need more packages. ${formatInstallHint(context, packages.join(' '))}`,
    hasWorkingTreeWrites &&
      store &&
      options.workflow !== false &&
      !isWithinDirectory(repository?.root ?? context.root, store.root) &&
      'The workflow must find the store. Set the repository variable SPEC_STORE_REPOSITORY to its owner/name and, if it is private, the secret SPEC_STORE_TOKEN.',
    hasWorkingTreeWrites &&
      options.workflow !== false &&
      !dependsOnSpecsource(context) &&
      !context.environment.installation.standalone?.url &&
      'The workflow must find spec. Add specsource to the devDependencies, or set the repository variable SPEC_URL to the address of spec-linux-x64.',
    ...agents.map(([, { setupNote }]) => hasWorkingTreeWrites && setupNote),
  ].filter((step) => typeof step === 'string');
  const errors = baselineDiagnostics.filter(isError);
  const { diagnostics: checkDiagnostics, ...surveyFields } = projectSurvey;
  return {
    root: context.root,
    dryRun: !writer,
    tools: agents.map(([id]) => id),
    written: steps.map((step) => ({
      file: step.file,
      isNew: step.kind === 'write' && step.previousText === undefined,
      isRemoved: step.kind === 'remove',
    })),
    preserved,
    survey: { ...surveyFields, runners: Object.keys(plannedSettings.get('acceptance').runners ?? {}) },
    zones: plannedSettings.get('guard').zones,
    baseline: needsBaseline
      ? {
          errors: errors.length,
          warnings: baselineDiagnostics.length - errors.length,
          changes: [...new Set(errors.flatMap(({ file }) => parseSpecPath(file)?.change ?? []))],
        }
      : undefined,
    manualMergePrompts: options.replaceOpenspec ? [] : manualMergePrompts,
    manualSteps,
    commandPrefix: agents[0] && getCommandPrefix(agents[0][1]),
    next: getNextActionAfterInit(
      projectSurvey,
      checkDiagnostics.some(
        (diagnostic) =>
          isError(diagnostic) && !isSuppressible(diagnostic) && !/^feature-(missing|stale)/.test(diagnostic.code),
      ),
    ),
    diagnostics,
  };
}

function initSingleProject(project: Project, options: InitOptions): Promise<InitResult> {
  const runWithWriter = (writer?: PlanWriter): Promise<InitResult> =>
    runInit(createProjectContext(project), options, writer);
  return options.dryRun ? runWithWriter() : PlanWriter.runExclusively(project, runWithWriter);
}

/**
 * Writes a config for each project. The monorepo root gets the agent files, the git hook and one workflow for all
 * projects.
 */
async function initMonorepo(
  environment: Environment,
  directories: readonly string[],
  options: InitOptions,
): Promise<InitResult> {
  const memberOptions = { ...options, ...MONOREPO_MEMBER_OPTIONS, replaceOpenspec: false, gitignore: false };
  const projectRuns = await runInProjects(
    environment,
    directories,
    (project) => initSingleProject(project, memberOptions),
    relocateInitResult,
    { concurrency: 1 },
  );
  const members = projectRuns.flatMap(({ directory, project, result }) =>
    result ? { directory, result, settings: createProjectContext(project).settings } : [],
  );
  const rootResult = await initSingleProject({ root: environment.cwd, environment }, { ...options, members });
  const results = members.map(({ result }) => result);
  const sumCounts = (getCount: (projectSurvey: InitResult['survey']) => number): number =>
    results.reduce((total, { survey }) => total + getCount(survey), 0);
  return {
    ...rootResult,
    projects: directories.map((directory) => directory.slice(0, -1)),
    written: [...results, rootResult].flatMap(({ written }) => written),
    preserved: [...results, rootResult].flatMap(({ preserved }) => preserved),
    survey: {
      isFirstInit: results.some(({ survey }) => survey.isFirstInit),
      capabilityCount: sumCounts(({ capabilityCount }) => capabilityCount),
      changeCount: sumCounts(({ changeCount }) => changeCount),
      scenarioCounts: {
        total: sumCounts(({ scenarioCounts }) => scenarioCounts.total),
        executable: sumCounts(({ scenarioCounts }) => scenarioCounts.executable),
        gherkin: sumCounts(({ scenarioCounts }) => scenarioCounts.gherkin),
      },
      runners: [...new Set(results.flatMap(({ survey }) => survey.runners))],
    },
    manualSteps: [...new Set([...results, rootResult].flatMap(({ manualSteps }) => manualSteps))],
    next: { command: 'spec doctor', reason: 'it shows the status of each project' },
    diagnostics: [
      ...projectRuns.flatMap((projectRun) => projectRun.errorDiagnostics ?? []),
      ...[...results, rootResult].flatMap(({ diagnostics }) => diagnostics),
    ],
  };
}

const MONOREPO_MEMBER_OPTIONS = { tools: 'none', hooks: false, workflow: false };
const SAMPLE_DIRECTORY_PATTERN = /(^|\/)(examples?|templates?|tests?)\//;

/**
 * Initializes a project in `environment.cwd`, or updates its installed files. Files that the user edited are preserved.
 */
export async function initProject(environment: Environment, options: InitOptions): Promise<InitResult> {
  const root = resolveInitRoot(environment);
  // Reject an invalid `options.tools` before the writer creates openspec/.
  selectAgents(new DirectoryReader(root), options.tools);
  const projectDirectories =
    findRepositoryRoot(root) === root && !environment.store ? await listTargetProjects(environment) : undefined;
  if (projectDirectories?.some((directory) => !SAMPLE_DIRECTORY_PATTERN.test(directory)))
    return initMonorepo(environment, projectDirectories, options);
  const isMonorepoMember = isInstalledAtRepositoryRoot(root);
  const effectiveOptions = isMonorepoMember
    ? { ...options, ...MONOREPO_MEMBER_OPTIONS, tools: options.tools ?? 'none' }
    : options;
  if (environment.store === undefined) return initSingleProject(createProject(root, environment), effectiveOptions);
  if (hasLocalSpecs(root))
    throw createUsageError(
      'This project has specs of its own, so it cannot use a store.',
      `Move the contents of ${SPECS_DIRECTORY} and ${CHANGES_DIRECTORY} into the store, and delete them.`,
    );
  return initSingleProject(
    { root, environment, store: resolveStoreOption(environment, environment.store) },
    effectiveOptions,
  );
}

export const relocateInitResult = createRelocator<InitResult>({
  written: { file: relocatePath },
  preserved: { file: relocatePath },
  next: { command: relocateCommand },
  diagnostics: relocateDiagnostic,
});
