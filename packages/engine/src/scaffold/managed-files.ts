import path from 'node:path';
import { memoize, once } from '@specsource/core/model/collections';
import {
  ACCEPTANCE_TESTS_DIRECTORY,
  CONFIG_SCHEMA_FILE,
  OPENSPEC_DIRECTORY,
} from '@specsource/core/model/project-paths';
import { DirectoryReader } from '../platform/directory-reader.ts';
import { readOrDefault } from '../platform/operation-error.ts';
import { quotePosixArgument } from '../platform/shell-quoting.ts';
import { dependsOnSpecsource, formatLaunchCommand } from '../project/package-manager.ts';
import type { ProjectContext } from '../project/project-context.ts';
import type { Settings } from '../project/project-settings.ts';
import { AGENTS, type Agent, getRulesFile } from './agent-definitions.ts';
import { AGENT_HOOKS, type AgentHookConfig, buildHookEntries, OPENCODE_PLUGIN } from './agent-hooks.ts';
import {
  listOpenSpecPromptTargets,
  listPromptTargets,
  type PromptTarget,
  readPackageTemplate,
  renderPrompt,
} from './agent-prompts.ts';
import { type EnforcementPolicy, renderAgentRules } from './agent-rules.ts';
import { renderWorkflow, type WorkflowTool } from './ci-workflow.ts';
import { generateConfigJsonSchema } from './config-json-schema.ts';
import { containsGuard, type GuardCommand, HOOK_MANAGERS, type HookManager } from './git-hook.ts';
import {
  CHECKSUM_FOOTER_PATTERN,
  createChecksumStrategy,
  createHookEntriesStrategy,
  createMarkedBlockStrategy,
  createOverwriteStrategy,
  formatHashComment,
  formatHtmlComment,
  formatSlashComment,
  type InstallStrategy,
} from './install-strategies.ts';

export interface ManagedFile {
  /** Relative to the project root. */
  file: string;
  install: InstallStrategy;
  executable?: boolean;
  /** Set for a file of the repository, whose root may be above the project root. */
  allowOutsideProject?: boolean;
}

export const STACKS = ['javascript', 'playwright', 'python'] as const;
export type Stack = (typeof STACKS)[number];

export const HOOK_SCRIPT = `${OPENSPEC_DIRECTORY}/.spec-hook.cjs`;

/** Creates the files that `init` can write, each as a function of the file's current text. */
export class ManagedFileFactory {
  private readonly project: Pick<ProjectContext, 'environment' | 'repository' | 'files' | 'store'>;
  /** Whether the hooks call `spec` from the PATH instead of `HOOK_SCRIPT`, which requires Node. */
  private readonly isDirect: boolean;
  private readonly prefix: string;
  /** Returns the command that starts a `spec` that is not on the PATH. */
  private readonly getLaunchCommand: () => string;

  constructor(
    project: Pick<ProjectContext, 'environment' | 'repository' | 'files' | 'store'>,
    isDirect = callsSpecDirectly(project),
  ) {
    this.project = project;
    this.isDirect = isDirect;
    this.prefix = project.repository?.prefix ?? '';
    this.getLaunchCommand = once(() => formatLaunchCommand(project.files, 'spec'));
  }

  readTemplate = (file: string): string => readPackageTemplate(this.project.environment.installation, file);

  private readonly listTemplates = memoize((directory: string) =>
    new DirectoryReader(this.project.environment.installation.directory).listFilesRecursively(`templates/${directory}`),
  );

  createConfigSchemaFile = (): ManagedFile => ({
    file: CONFIG_SCHEMA_FILE,
    install: createOverwriteStrategy(generateConfigJsonSchema),
  });

  createScaffoldFiles(stack: Stack): ManagedFile[] {
    return this.listTemplates(`steps/${stack}`).map((file) => ({
      file: `${ACCEPTANCE_TESTS_DIRECTORY}/${file}`,
      install: (currentText) => currentText ?? this.readTemplate(`steps/${stack}/${file}`),
    }));
  }

  createPromptFile(target: PromptTarget): ManagedFile {
    const renderText = (): string =>
      renderPrompt(this.project.environment.installation, target, this.getLaunchCommand());
    return {
      file: target.file,
      install: createChecksumStrategy(renderText, target.format === 'toml' ? formatHashComment : formatHtmlComment),
    };
  }

  createCommandFiles(agent: Agent): ManagedFile[] {
    const names = this.listTemplates('commands').map((file) => path.basename(file, '.md'));
    return listPromptTargets(names, agent).map((target) => this.createPromptFile(target));
  }

  /** Creates a prompt that overwrites one of OpenSpec's. */
  createReplacementPrompt(target: PromptTarget): ManagedFile {
    const { file, install } = this.createPromptFile(target);
    return {
      file,
      install: (currentText) => install(CHECKSUM_FOOTER_PATTERN.test(currentText ?? '') ? currentText : undefined),
    };
  }

  createRulesFile(agent: Agent, policy: EnforcementPolicy): ManagedFile {
    const appendBlock = (currentText: string | undefined, block: string): string => {
      const lineEnding = currentText?.includes('\r\n') ? '\r\n' : '\n';
      return currentText?.trim()
        ? `${currentText}${currentText.endsWith('\n') ? '' : lineEnding}${/\n\r?\n$/.test(currentText) ? '' : lineEnding}${block}`
        : block;
    };
    return {
      file: getRulesFile(agent),
      install: createMarkedBlockStrategy(
        renderAgentRules(policy, this.getLaunchCommand()),
        formatHtmlComment,
        appendBlock,
      ),
    };
  }

  createHookScriptFiles = (): ManagedFile[] =>
    this.isDirect
      ? []
      : [
          {
            file: HOOK_SCRIPT,
            install: createChecksumStrategy(() => this.readTemplate('spec-hook.cjs'), formatSlashComment),
          },
        ];

  /**
   * Builds the command that starts `HOOK_SCRIPT`. It must work in sh, cmd and PowerShell, so Node does the upward
   * search.
   */
  private buildHookLaunchCommand({ variableCwd }: AgentHookConfig): string {
    if (this.isDirect) return 'spec';
    if (!variableCwd) return `node "${HOOK_SCRIPT}"`;
    const escapeCodeUnit = (codeUnit: string): string => `\\u${codeUnit.charCodeAt(0).toString(16).padStart(4, '0')}`;
    const { projectVariable } = variableCwd;
    const script = (projectVariable ? '' : this.prefix.replace(/[^\w./ -]/g, escapeCodeUnit)) + HOOK_SCRIPT;
    const startExpression = `${projectVariable ? `process.env.${projectVariable}||` : ''}process.cwd()`;
    const searchFunction = `up=d=>fs.existsSync(f=path.resolve(d,'${script}'))||d==path.dirname(d)?f:up(path.dirname(d))`;
    return `node -e "${searchFunction};require(up(${startExpression}))" spec`;
  }

  createAgentHookFiles(agentId: string): ManagedFile[] {
    const hooks = AGENT_HOOKS[agentId];
    const renderPlugin = (): string =>
      this.readTemplate('opencode-plugin.js').replace(/^const SPEC = .*/m, (line) =>
        this.isDirect ? 'const SPEC = ["spec"];' : line,
      );
    if (agentId === 'opencode')
      return [{ file: OPENCODE_PLUGIN, install: createChecksumStrategy(renderPlugin, formatSlashComment) }];
    if (!hooks) return [];
    const entries = buildHookEntries(agentId, hooks, this.buildHookLaunchCommand(hooks));
    return [
      {
        file: hooks.file,
        install: (currentText) => createHookEntriesStrategy(hooks.initialSettings, entries)(currentText),
      },
    ];
  }

  /** Distinguishes this project's files and hooks from those of other projects in the repository. */
  private getUniqueName = (): string => `spec${this.prefix.replace(/([^/]+)\//g, '-$1').replace(/[^\w-]+/g, '-')}`;

  private toProjectPath = (file: string): string => this.prefix.replace(/[^/]+/g, '..') + file;

  private getQuotedHookScriptPath = (): string => quotePosixArgument(`./${this.prefix}${HOOK_SCRIPT}`);

  createGuardCommand = (): GuardCommand => ({
    name: `${this.getUniqueName()}-guard`,
    command: `${this.isDirect ? 'spec' : `node ${this.getQuotedHookScriptPath()}`} -C ${quotePosixArgument(`./${this.prefix}`.replace(/\/$/, ''))} guard --staged`,
  });

  /** `file` is relative to the repository root. */
  createHookManagerFile(manager: HookManager, file: string): ManagedFile {
    const guard = this.createGuardCommand();
    const install: InstallStrategy = (currentText = '') =>
      containsGuard(currentText, guard)
        ? currentText
        : (manager.addGuard(file, currentText, guard) ?? {
            reason: 'the guard cannot be added to it',
            remedy: `make its pre-commit run "${guard.command}"`,
          });
    return { file: this.toProjectPath(file), install, allowOutsideProject: true };
  }

  /** The inserted line is a no-op on a branch that does not contain the project. */
  createGitHookFile(file: string): ManagedFile {
    const projectAbsentTest = this.isDirect
      ? `[ ! -d ${quotePosixArgument(`./${this.prefix}${OPENSPEC_DIRECTORY}`)} ]`
      : `[ ! -f ${this.getQuotedHookScriptPath()} ]`;
    const specMissingClause = this.isDirect
      ? ' || { ! command -v spec >/dev/null && echo "spec is not on the PATH, so this commit was not checked." >&2; }'
      : '';
    const line = `${projectAbsentTest}${specMissingClause} || ${this.createGuardCommand().command} || exit 1\n`;
    const install: InstallStrategy = (currentText = '#!/bin/sh\n') => {
      if (containsGuard(currentText, this.createGuardCommand())) return currentText;
      const shebang = /^#!.*\n?/.exec(currentText)?.[0] ?? '';
      if (shebang !== '' && !/\b(ba|z|da|k)?sh\b/.test(shebang))
        return { reason: 'it is not a shell script', remedy: 'make it run "spec guard --staged"' };
      // Inserted first, because a hook may end with `exit` or `exec`.
      return `${shebang.replace(/(?<=.)\n?$/, '\n')}# spec: checks the zones of the commit.\n${line}${currentText.slice(shebang.length)}`;
    };
    return { file, install, executable: true, allowOutsideProject: true };
  }

  /** `projectDirectories` lists the projects that the workflow covers, if it is for the root of a monorepo. */
  createWorkflowFile(tools: readonly WorkflowTool[], projectDirectories: readonly string[] = []): ManagedFile {
    return {
      file: this.toProjectPath(`.github/workflows/${this.getUniqueName()}.yml`),
      install: createChecksumStrategy(() => renderWorkflow(this.project, tools, projectDirectories), formatHashComment),
      allowOutsideProject: this.prefix !== '',
    };
  }
}

/** Hooks of the standalone executable do not require Node, unless the project has the npm package or `HOOK_SCRIPT`. */
const callsSpecDirectly = (project: Pick<ProjectContext, 'environment' | 'repository' | 'files'>): boolean =>
  project.environment.installation.standalone !== undefined &&
  !project.files.exists(HOOK_SCRIPT) &&
  !dependsOnSpecsource(project);

const WORKFLOW_TOOL_BY_RUNNER: Record<string, WorkflowTool['name']> = {
  python: 'python',
  pytest: 'python',
  go: 'go',
  playwright: 'playwright',
};

/** Lists the tools that the workflow must install in addition to the project's packages. */
export function listWorkflowTools(settings: Settings): WorkflowTool[] {
  const runners = [
    { use: settings.get('stack'), cwd: '.' },
    ...Object.values(settings.get('acceptance').runners ?? {}),
  ];
  return runners.flatMap(({ use = '', cwd = '.' }) => {
    const name = WORKFLOW_TOOL_BY_RUNNER[use];
    return name ? { name, directory: cwd } : [];
  });
}

/** Used by the guard, which treats a file as zone-neutral if it is exactly what `init` would write. */
export function listAllManagedFiles(context: ProjectContext): ManagedFile[] {
  const factory = new ManagedFileFactory(context);
  return [
    factory.createConfigSchemaFile(),
    ...STACKS.flatMap((stack) => factory.createScaffoldFiles(stack)),
    factory.createWorkflowFile(readOrDefault(() => listWorkflowTools(context.settings), [])),
    ...Object.values(AGENTS).flatMap((agent) => factory.createCommandFiles(agent)),
    ...listOpenSpecPromptTargets().map((target) => factory.createReplacementPrompt(target)),
    ...[false, true]
      .map((isDirect) => new ManagedFileFactory(context, isDirect))
      .flatMap((hookFactory) => [
        ...Object.keys(AGENTS).flatMap((agentId) => hookFactory.createAgentHookFiles(agentId)),
        ...hookFactory.createHookScriptFiles(),
        ...['.husky', '.githooks', '.hooks', 'hooks', 'githooks'].map((directory) =>
          hookFactory.createGitHookFile(`${directory}/pre-commit`),
        ),
        ...HOOK_MANAGERS.flatMap((manager) =>
          manager.configFiles.map((file) => hookFactory.createHookManagerFile(manager, file)),
        ),
      ]),
  ];
}
