// Selects the files that `spec init` installs, based on the project's existing contents.

import path from 'node:path';
import { setYamlEntry } from '@specsource/core/config/yaml-edit';
import { createWarning, type Diagnostic } from '@specsource/core/model/diagnostic';
import {
  ACCEPTANCE_TESTS_DIRECTORY,
  CHANGES_DIRECTORY,
  LINKS_FILE,
  SPECS_DIRECTORY,
  STORE_FILE,
} from '@specsource/core/model/project-paths';
import { chooseZoneRule } from '../../guard/zone-history-stats.ts';
import { toPosixPath } from '../../platform/directory-reader.ts';
import { createUsageError, NO_LOCATION, readOrDefault } from '../../platform/operation-error.ts';
import type { Store } from '../../project/project.ts';
import type { ProjectContext } from '../../project/project-context.ts';
import type { Settings } from '../../project/project-settings.ts';
import { isStorePath } from '../../project/stores/store-declaration.ts';
import { listAllStepFiles } from '../../runners/step-files.ts';
import type { Agent } from '../../scaffold/agent-definitions.ts';
import { listOpenSpecPromptTargets, type PromptTarget } from '../../scaffold/agent-prompts.ts';
import { locateGitHook } from '../../scaffold/git-hook.ts';
import { createGitignoreFiles } from '../../scaffold/gitignore.ts';
import { CHECKSUM_FOOTER_PATTERN } from '../../scaffold/install-strategies.ts';
import {
  listWorkflowTools,
  type ManagedFile,
  ManagedFileFactory,
  STACKS,
  type Stack,
} from '../../scaffold/managed-files.ts';
import { addRunnersToConfig } from '../../scaffold/runner-config.ts';
import type { ProjectSurvey } from './project-survey.ts';

export interface InitOptions {
  /** Comma-separated agent names. Defaults to the agents detected in the project. */
  tools?: string;
  hooks: boolean;
  stack?: Stack;
  /** Replaces the OpenSpec prompts that merge deltas manually with specsource's prompts. */
  replaceOpenspec?: boolean;
  dryRun?: boolean;
  /** False for a project that is covered by the workflow at its monorepo root. */
  workflow?: boolean;
  /** False for a project that is covered by the .gitignore at its monorepo root. */
  gitignore?: boolean;
  /** The member projects. Set only for a monorepo root, which gets no config file. */
  members?: { directory: string; settings: Settings }[];
}

/** Adds the store to the config `text`, and the repository name that the store's receipts and seals use. */
function addStoreConfig(
  { files, settings, environment, getRepositoryName }: ProjectContext,
  store: Store,
  text: string,
): string {
  const hasStoreOption = environment.store !== undefined;
  const entries = {
    store: hasStoreOption && store.id,
    store_path: hasStoreOption && isStorePath(environment.store ?? '') && files.toRelativePath(store.root),
    name: !settings.getConfig().hasKey('name') && getRepositoryName?.(),
  };
  return Object.entries(entries).reduce(
    (result, [key, value]) => (value && setYamlEntry(result, [key], value)) || result,
    text,
  );
}

function buildConfigText(
  context: ProjectContext,
  installables: ManagedFileFactory,
  { zoneHistoryStats, runners, isFirstInit, scenarioCounts }: ProjectSurvey,
  stack: Stack | undefined,
): string {
  const { files, settings, store } = context;
  // Existing changes that specify no schema inherit the config's, so it must stay `spec-driven` for them.
  const hasSpecs = files.listEntries(SPECS_DIRECTORY).length + files.listEntries(CHANGES_DIRECTORY).length > 0;
  const template = installables.readTemplate('config.yaml');
  // `verify.require_change` is on only in a new project, so that it fails no range of an existing workflow.
  const projectText = hasSpecs
    ? template.replace(/^schema: .*/m, 'schema: spec-driven').replace(/^verify:\n( .*\n)+\n/m, '')
    : template;
  let text = settings.readText() ?? (store ? template.replace(/\n.*/s, '\n') : projectText);
  if (store) text = addStoreConfig(context, store, text);
  const { stack: configuredStack } = settings.getConfig().yaml.value as { stack?: unknown };
  if (stack && stack !== getStack(settings) && configuredStack != null)
    throw createUsageError(
      `This project's stack is ${configuredStack}.`,
      `To change it, write "stack: ${stack}" in ${settings.file}.`,
    );
  const isPython =
    isFirstInit &&
    configuredStack == null &&
    scenarioCounts.gherkin === 0 &&
    !files.exists('package.json') &&
    runners.some(([, { use }]) => use === 'pytest');
  const selectedStack = stack ?? (isPython ? 'python' : undefined);
  if (selectedStack && selectedStack !== getStack(settings))
    text = setYamlEntry(text, ['stack'], selectedStack) ?? text;
  const zonesComment = 'two: one commit holds the spec, or the rest. warn: a commit with both gets a warning.';
  if (zoneHistoryStats)
    text = setYamlEntry(text, ['guard', 'zones'], chooseZoneRule(zoneHistoryStats), zonesComment) ?? text;
  return addRunnersToConfig(settings.file, text, runners);
}

export const getStack = (settings: Settings): Stack =>
  STACKS.find((stack) => stack === settings.get('stack')) ?? 'javascript';

/** Whether the project will run Gherkin steps: it has Gherkin scenarios, or no other way to prove a scenario. */
export function usesGherkinSteps(
  plannedSettings: Settings,
  { scenarioCounts, runners, existingFeaturesPath }: ProjectSurvey,
  { stack }: InitOptions,
): boolean {
  const isNewProject =
    plannedSettings.get('schema') !== 'spec-driven' &&
    scenarioCounts.total === 0 &&
    runners.length === 0 &&
    !existingFeaturesPath;
  return (
    !plannedSettings.get('acceptance').command && (stack !== undefined || scenarioCounts.gherkin > 0 || isNewProject)
  );
}

async function selectGitHooks(
  { files, repository }: ProjectContext,
  installables: ManagedFileFactory,
  diagnostics: Diagnostic[],
): Promise<ManagedFile[]> {
  const skipWithWarning = (message: string, hint: string): [] => {
    diagnostics.push(createWarning('hook-not-installed', message, NO_LOCATION, hint));
    return [];
  };
  if (!repository)
    return skipWithWarning(
      'This is not a git repository, so the guard has no commits to check.',
      'Run "git init", then "spec init" again.',
    );
  const { hookFile, projectScript, manager } = await locateGitHook(repository);
  const directHooks =
    projectScript === undefined ? [] : [installables.createGitHookFile(files.toRelativePath(projectScript))];
  // Until a hook manager that copies its commands is reinstalled, git runs the earlier copy.
  if (manager)
    return [installables.createHookManagerFile(manager, manager.file), ...(manager.copiesCommands ? directHooks : [])];
  return directHooks.length > 0
    ? directHooks
    : skipWithWarning(
        `Git's hooks are in ${toPosixPath(path.dirname(hookFile))}, which other repositories share, so no hook was installed.`,
        'Make its pre-commit run "spec guard --staged".',
      );
}

export async function selectInstallables(
  context: ProjectContext,
  projectSurvey: ProjectSurvey,
  agents: [string, Agent][],
  options: InitOptions,
  diagnostics: Diagnostic[],
): Promise<{ selected: ManagedFile[]; plannedSettings: Settings }> {
  const { files, settings } = context;
  const installables = new ManagedFileFactory(context);
  const configText = buildConfigText(context, installables, projectSurvey, options.stack);
  const plannedSettings = settings.withText(configText);
  const stack = getStack(plannedSettings);
  const hasSteps = listAllStepFiles(context, [`${ACCEPTANCE_TESTS_DIRECTORY}/**`]).length > 0;
  const ruleOptions = {
    requiresProof:
      options.members !== undefined ||
      projectSurvey.scenarioCounts.executable > 0 ||
      readOrDefault(() => context.schemas.load(plannedSettings.get('schema')).workflow.executable, false) ||
      files.listFilesRecursively(SPECS_DIRECTORY).some((file) => file.endsWith(LINKS_FILE)),
    zones: (options.members?.[0]?.settings ?? plannedSettings).get('guard').zones,
  };
  const isReplaced = ({ file }: PromptTarget): boolean =>
    files.isFile(file) &&
    (options.replaceOpenspec === true || CHECKSUM_FOOTER_PATTERN.test(files.readText(file) ?? ''));
  // A store's scenarios are proved by the repositories that use it, so a store gets no scaffold by default.
  const needsScaffold =
    !hasSteps &&
    usesGherkinSteps(plannedSettings, projectSurvey, options) &&
    (options.stack !== undefined || !files.exists(STORE_FILE));
  const projectFiles = [
    { file: settings.file, install: () => configText },
    installables.createConfigSchemaFile(),
    ...(needsScaffold ? installables.createScaffoldFiles(stack) : []),
  ];
  const coveredProjects = options.members ?? [{ directory: '', settings: plannedSettings }];
  const usesPython = coveredProjects.some(
    (project) =>
      getStack(project.settings) === 'python' ||
      Object.values(project.settings.get('acceptance').runners ?? {}).some(({ use }) => use === 'pytest'),
  );
  const selected: ManagedFile[] = [
    ...(options.members ? [] : projectFiles),
    ...(options.gitignore === false ? [] : await createGitignoreFiles(context, usesPython)),
    ...agents.flatMap(([id, agent]) => [
      ...installables.createCommandFiles(agent),
      installables.createRulesFile(agent, ruleOptions),
      ...(options.hooks ? installables.createAgentHookFiles(id) : []),
    ]),
    ...listOpenSpecPromptTargets()
      .filter(isReplaced)
      .map((target) => installables.createReplacementPrompt(target)),
    ...(options.hooks
      ? [...installables.createHookScriptFiles(), ...(await selectGitHooks(context, installables, diagnostics))]
      : []),
    ...(options.workflow === false
      ? []
      : [
          installables.createWorkflowFile(
            coveredProjects.flatMap((project) => listWorkflowTools(project.settings)),
            options.members?.map(({ directory }) => directory),
          ),
        ]),
  ];
  return { selected, plannedSettings };
}
