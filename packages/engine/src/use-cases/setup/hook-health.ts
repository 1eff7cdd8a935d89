import { createError, type Diagnostic, getFileLocation } from '@specsource/core/model/diagnostic';
import { NO_LOCATION, readOrDefault } from '../../platform/operation-error.ts';
import { runProcess } from '../../platform/processes/run-process.ts';
import { createProjectContext, type ProjectContext } from '../../project/project-context.ts';
import { createSecretMasker } from '../../project/secret-masker.ts';
import { AGENTS } from '../../scaffold/agent-definitions.ts';
import { OPENCODE_PLUGIN } from '../../scaffold/agent-hooks.ts';
import { diagnoseInactiveGuard, locateGitHook } from '../../scaffold/git-hook.ts';
import { HOOK_SCRIPT, ManagedFileFactory } from '../../scaffold/managed-files.ts';
import { isInstalledAtRepositoryRoot } from '../../scaffold/root-installation.ts';

export interface HookHealth {
  /** `git`, or an agent id. */
  name: string;
  isActive: boolean;
}

const DEAD_HOOK_CODE = 'dead-hook';

export async function checkHooks(context: ProjectContext, diagnostics: Diagnostic[]): Promise<HookHealth[]> {
  const { environment, repository: projectRepository, root } = context;
  if (projectRepository && isInstalledAtRepositoryRoot(root) && !context.files.exists(HOOK_SCRIPT)) {
    const rootDiagnostics: Diagnostic[] = [];
    const health = await checkHooks(
      createProjectContext({ root: projectRepository.root, environment }),
      rootDiagnostics,
    );
    diagnostics.push(
      ...rootDiagnostics.map((diagnostic) =>
        diagnostic.file
          ? { ...diagnostic, file: projectRepository.prefix.replace(/[^/]+/g, '..') + diagnostic.file }
          : diagnostic,
      ),
    );
    return health;
  }
  const { files, repository } = context;
  const readText = (file: string): string => readOrDefault(() => files.readText(file), undefined) ?? '';
  const [hasHookScript, installables] = [files.exists(HOOK_SCRIPT), new ManagedFileFactory(context)];
  const hookLocation = repository && (await locateGitHook(repository));
  const inactiveGuard =
    repository && hookLocation && diagnoseInactiveGuard(repository, hookLocation, installables.createGuardCommand());
  const agentHooks = Object.entries(AGENTS).flatMap(([id, agent]) =>
    installables.createAgentHookFiles(id).map((hooks) => ({ id, agent, ...hooks })),
  );
  const installedHooks = agentHooks.filter(({ id, file }) => new RegExp(`hook\\W+${id}`).test(readText(file)));
  if (!hasHookScript && installedHooks.length === 0 && (!repository || inactiveGuard?.command === 'spec init'))
    return [];

  const needsScript = hasHookScript || installedHooks.some(({ file }) => readText(file).includes(HOOK_SCRIPT));
  const startError = await checkHookStartup(context, needsScript);
  if (startError) diagnostics.push(startError);
  const recordHealth = (name: string, diagnostic: Diagnostic | false | undefined): HookHealth => {
    if (diagnostic) diagnostics.push(diagnostic);
    return { name, isActive: !diagnostic && !startError };
  };
  // Codex shares its skill files with other agents, so those files do not indicate that Codex is in use.
  const expectedHooks = agentHooks.filter(
    (agentHook) =>
      installedHooks.includes(agentHook) ||
      (agentHook.id !== 'codex' &&
        installables.createCommandFiles(agentHook.agent).some(({ file }) => files.exists(file))),
  );
  return [
    ...(repository
      ? [
          recordHealth(
            'git',
            inactiveGuard &&
              createError(
                DEAD_HOOK_CODE,
                `Commits are not checked: ${inactiveGuard.reason}.`,
                NO_LOCATION,
                `Run "${inactiveGuard.command}".`,
              ),
          ),
        ]
      : []),
    ...expectedHooks.map(({ id, file, install }) => {
      const disablingFile = [file, file.replace(/\.json$/, '.local.json')].find((settingsFile) =>
        /"disableAllHooks"\s*:\s*true/.test(readText(settingsFile)),
      );
      if (disablingFile)
        return recordHealth(
          id,
          createError(
            DEAD_HOOK_CODE,
            'This file disables all hooks.',
            getFileLocation(disablingFile),
            'Delete "disableAllHooks".',
          ),
        );
      const isComplete = file === OPENCODE_PLUGIN ? files.exists(file) : install(readText(file)) === readText(file);
      return recordHealth(
        id,
        !isComplete &&
          createError(
            DEAD_HOOK_CODE,
            `Some of the hooks for ${id} are missing here.`,
            getFileLocation(file),
            `Run "spec init --tools ${id}".`,
          ),
      );
    }),
  ];
}

/** Runs `spec --version` the way a hook would, and returns an error if it does not start. */
async function checkHookStartup(context: ProjectContext, needsScript: boolean): Promise<Diagnostic | undefined> {
  const { files, environment, root } = context;
  if (needsScript && !files.exists(HOOK_SCRIPT))
    return createError(
      DEAD_HOOK_CODE,
      'The hooks run this script, but it does not exist.',
      getFileLocation(HOOK_SCRIPT),
      'Run "spec init".',
    );
  const { stdout, stderr, failure } = await runProcess(
    environment,
    [...(needsScript ? ['node', HOOK_SCRIPT] : ['spec']), '--version'],
    { cwd: root, timeoutSeconds: 30 },
  );
  return /^\d+\.\d+/.test(stdout)
    ? undefined
    : createError(
        DEAD_HOOK_CODE,
        `The hooks cannot start spec. ${failure ?? createSecretMasker(context).maskText(stderr.trim())}`,
        NO_LOCATION,
        "Put it on the PATH, or install specsource among the project's packages.",
      );
}
