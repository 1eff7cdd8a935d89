// Locates where to install the guard. A hook manager overwrites anything else in git's own hook script.

import path from 'node:path';
import { setYamlEntry } from '@specsource/core/config/yaml-edit';
import { parseToml } from '@specsource/core/parser/toml';
import { getNestedValue, parseYaml } from '@specsource/core/parser/yaml';
import { getGitDirectories } from '../git/git-config.ts';
import type { Repository } from '../git/repository.ts';
import { DirectoryReader, toPosixPath } from '../platform/directory-reader.ts';
import { loadJsoncLibrary } from '../platform/libraries.cjs';
import { NO_LOCATION } from '../platform/operation-error.ts';
import { quoteShellArgument } from '../platform/shell-quoting.ts';
import { formatLaunchCommand } from '../project/package-manager.ts';
import { detectJsonFormatting } from './install-strategies.ts';

export interface HookManager {
  name: string;
  /** The manager's config files, relative to the repository root. */
  configFiles: string[];
  /** Formats the command that installs the manager's git hook. */
  formatInstallCommand(repositoryFiles: DirectoryReader): string;
  /** Whether it copies its commands into the git hook instead of reading its config at each commit. */
  copiesCommands?: boolean;
  /** Whether `settings` disable `guard` although they list it. */
  skipsGuard?(settings: unknown, guard: GuardCommand): boolean;
  /** Returns `text` with `guard` added, or `undefined` if the config's format cannot be edited. */
  addGuard(file: string, text: string, guard: GuardCommand): string | undefined;
}

/** The command that checks a commit, and a name that is unique per project within the repository. */
export interface GuardCommand {
  name: string;
  command: string;
}

function setJsonEntry(
  original: string,
  keys: string[],
  updateValue: (currentValue: unknown) => unknown,
): string | undefined {
  const { applyEdits, findNodeAtLocation, getNodeValue, modify, parseTree } = loadJsoncLibrary();
  const [bom = '', text = ''] = /^(\uFEFF?)(.*)$/s.exec(original)?.slice(1) ?? [];
  const tree = parseTree(text);
  if (tree?.type !== 'object' || (keys.length > 1 && findNodeAtLocation(tree, keys.slice(0, 1))?.type === 'string'))
    return undefined;
  const node = findNodeAtLocation(tree, keys);
  return (
    bom +
    applyEdits(
      text,
      modify(
        text,
        keys,
        updateValue(node && getNodeValue(node)),
        node ? {} : { formattingOptions: detectJsonFormatting(text) },
      ),
    )
  );
}

export const HOOK_MANAGERS: HookManager[] = [
  {
    name: 'lefthook',
    configFiles: ['lefthook', '.lefthook', '.config/lefthook'].flatMap((stem) =>
      ['yml', 'yaml', 'toml', 'json', 'jsonc'].map((extension) => `${stem}.${extension}`),
    ),
    formatInstallCommand: () => 'lefthook install',
    skipsGuard: (settings, { name }) =>
      [['skip'], ['commands', name, 'skip']].some(
        (keys) => getNestedValue(settings, ['pre-commit', ...keys]) === true,
      ) || JSON.stringify(getNestedValue(settings, ['pre-commit', 'exclude_tags']) ?? '').includes(name),
    addGuard(file, text, { name, command: run }) {
      const toml = `${text.trimEnd()}\n\n[pre-commit.commands.${name}]\nrun = ${JSON.stringify(run)}\n`;
      if (file.endsWith('.toml')) return parseToml(toml) && toml;
      const keys = ['pre-commit', 'commands', name];
      return file.includes('.json') ? setJsonEntry(text, keys, () => ({ run })) : setYamlEntry(text, keys, { run });
    },
  },
  {
    name: 'pre-commit',
    configFiles: ['.pre-commit-config.yaml'],
    formatInstallCommand: () => 'pre-commit install',
    skipsGuard: (settings, { name }) =>
      [getNestedValue(settings, ['repos'])]
        .flat()
        .flatMap((repo) => getNestedValue(repo, ['hooks']))
        .some(
          (hook) =>
            getNestedValue(hook, ['id']) === name &&
            !/commit"/.test(JSON.stringify(getNestedValue(hook, ['stages']) ?? ['commit'])),
        ),
    addGuard: (_, text, { name, command: entry }) =>
      setYamlEntry(text, ['repos', -1], {
        repo: 'local',
        hooks: [
          {
            id: name,
            name: 'spec guard',
            entry,
            language: 'system',
            pass_filenames: false,
            always_run: true,
            stages: ['pre-commit'],
          },
        ],
      }),
  },
  {
    name: 'simple-git-hooks',
    configFiles: [
      ...['cjs', 'js', 'mjs', 'json'].flatMap((extension) => [
        `.simple-git-hooks.${extension}`,
        `simple-git-hooks.${extension}`,
      ]),
      'package.json',
    ],
    formatInstallCommand: (repositoryFiles) => formatLaunchCommand(repositoryFiles, 'simple-git-hooks'),
    copiesCommands: true,
    addGuard: (file, text, { command }) =>
      file.endsWith('.json')
        ? setJsonEntry(
            text,
            [...(file === 'package.json' ? ['simple-git-hooks'] : []), 'pre-commit'],
            (existingCommand) => (existingCommand ? `${command} || exit 1; ${existingCommand}` : command),
          )
        : undefined,
  },
];

export interface GitHookLocation {
  /** The absolute path of the pre-commit script that git runs. */
  hookFile: string;
  /** The script that contains the project's own commands. Absent if other repositories share it. */
  projectScript?: string;
  manager?: HookManager & { file: string };
}

const HUSKY_INTERNAL_DIRECTORY = /(^|\/)\.husky\/_\/?$/;

export async function locateGitHook(repository: Repository): Promise<GitHookLocation> {
  const { hooksDirectory, gitCommonDirectory } = await getGitDirectories(repository);
  const repositoryFiles = new DirectoryReader(repository.root);
  const hookFile = repositoryFiles.toAbsolutePath(`${hooksDirectory}/pre-commit`);
  // husky generates the configured hooks directory, whose scripts call those in its parent directory.
  if (HUSKY_INTERNAL_DIRECTORY.test(hooksDirectory))
    return { hookFile, projectScript: repositoryFiles.toAbsolutePath(`${path.dirname(hooksDirectory)}/pre-commit`) };

  const managers = HOOK_MANAGERS.flatMap((manager) => {
    const file = manager.configFiles.find(
      (candidate) =>
        repositoryFiles.isFile(candidate) &&
        (candidate !== 'package.json' ||
          /"simple-git-hooks"\s*:\s*\{/.test(repositoryFiles.tryReadText(candidate) ?? '')),
    );
    return file === undefined ? [] : { ...manager, file };
  });
  const manager =
    managers.find((candidate) => invokesHookManager(repositoryFiles.tryReadText(hookFile) ?? '', candidate)) ??
    managers[0];
  if (!manager && repositoryFiles.exists('.husky') && hooksDirectory === `${gitCommonDirectory}/hooks`)
    return { hookFile, projectScript: repositoryFiles.toAbsolutePath('.husky/pre-commit') };
  const isRepositoryLocal =
    repositoryFiles.isInsideRoot(hookFile) ||
    new DirectoryReader(repositoryFiles.toAbsolutePath(gitCommonDirectory)).isInsideRoot(hookFile);
  return { hookFile, projectScript: isRepositoryLocal ? hookFile : undefined, manager };
}

const invokesHookManager = (scriptText: string, { name }: HookManager): boolean =>
  (name === 'pre-commit' ? /pre_commit|hook-impl/ : new RegExp(name.replaceAll('-', '.'), 'i')).test(scriptText);

/** Whether `text` runs the guard's `command` on a line that is not a comment. */
export const containsGuard = (text: string, { command }: GuardCommand): boolean => {
  const [, projectDirectory = '.'] = /-C (.*) guard/.exec(command) ?? [];
  return text
    .split('\n')
    .some(
      (line) =>
        !/^\s*#/.test(line) &&
        /spec\S*.* guard --staged/.test(line) &&
        (line.includes(`-C ${projectDirectory} `) || (projectDirectory === '.' && !line.includes('-C '))),
    );
};

/** Returns the reason why git would not run `guard` at the next commit, and the command that fixes it. */
export function diagnoseInactiveGuard(
  { root }: Repository,
  { hookFile, projectScript, manager }: GitHookLocation,
  guard: GuardCommand,
): { reason: string; command: string } | undefined {
  const repositoryFiles = new DirectoryReader(root);
  const isHookExecutable = repositoryFiles.isExecutable(hookFile);
  if (isHookExecutable && containsGuard(repositoryFiles.tryReadText(hookFile) ?? '', guard)) return undefined;
  const guardFile = manager?.file ?? projectScript ?? hookFile;
  if (!containsGuard(repositoryFiles.tryReadText(guardFile) ?? '', guard))
    return {
      reason: `${repositoryFiles.toRelativePath(repositoryFiles.toAbsolutePath(guardFile))} does not run the guard`,
      command: 'spec init',
    };
  const readSettings = (file: string): unknown =>
    file.endsWith('.toml')
      ? parseToml(repositoryFiles.tryReadText(file) ?? '')
      : parseYaml(repositoryFiles.tryReadText(file) ?? '', '', () => NO_LOCATION).value;
  const skippingFile = [guardFile, guardFile.replace('lefthook.', 'lefthook-local.')].find((file) =>
    manager?.skipsGuard?.(readSettings(file), guard),
  );
  if (skippingFile) return { reason: `${skippingFile} skips the guard. Remove that setting`, command: 'spec doctor' };
  if (manager)
    return isHookExecutable &&
      !manager.copiesCommands &&
      invokesHookManager(repositoryFiles.tryReadText(hookFile) ?? '', manager)
      ? undefined
      : {
          reason: `git does not call ${manager.name} in this clone`,
          command: manager.formatInstallCommand(repositoryFiles),
        };
  if (guardFile === hookFile)
    return {
      reason: `${repositoryFiles.toRelativePath(hookFile)} is not executable`,
      command: `chmod +x ${quoteShellArgument(repositoryFiles.toRelativePath(hookFile))}`,
    };
  return isHookExecutable && HUSKY_INTERNAL_DIRECTORY.test(toPosixPath(path.dirname(hookFile)))
    ? undefined
    : { reason: 'git does not call husky in this clone', command: formatLaunchCommand(repositoryFiles, 'husky') };
}
