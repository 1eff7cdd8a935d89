// Renders agents' commands and skills from templates/commands.

import { DirectoryReader } from '../platform/directory-reader.ts';
import type { Installation } from '../platform/installation.ts';
import { AGENTS, type Agent, getCommandPrefix } from './agent-definitions.ts';
import { CHECKSUM_FOOTER_PATTERN } from './install-strategies.ts';
import { PROMPT_FORMATS, type PromptFormat } from './prompt-formats.ts';

/** The path and format of one prompt file. */
export interface PromptTarget {
  file: string;
  /** Relative to `templates`. */
  template: string;
  name: string;
  format: PromptFormat;
  agent: Agent;
}

export const readPackageTemplate = ({ directory }: Installation, file: string): string =>
  (new DirectoryReader(directory).readText(`templates/${file}`) ?? '').replaceAll('\r\n', '\n');

/** A skill receives no arguments. */
const createSkillTarget = (agent: Agent, name: string, template: string): PromptTarget => ({
  file: `${agent.root}/skills/${name}/SKILL.md`,
  template,
  name,
  format: 'named',
  // Several agents read .agents/skills, so its text must be the same for all of them.
  agent: { root: agent.root, commandPrefix: agent.root === '.agents' ? '$spec-' : getCommandPrefix(agent) },
});

export function listPromptTargets(commandNames: readonly string[], agent: Agent): PromptTarget[] {
  const [pattern, format] = agent.commands ?? [];
  return commandNames.flatMap((command) => {
    const [name, template] = [`spec-${command}`, `commands/${command}.md`];
    return [
      ...(pattern && format ? [{ file: pattern.replace('*', command), template, name, format, agent }] : []),
      ...(!pattern || agent.hasSkillsAndCommands ? [createSkillTarget(agent, name, template)] : []),
    ];
  });
}

const MANUAL_MERGE_PROMPTS = [
  ['archive', 'archive-change', 'commands/archive.md'],
  ['bulk-archive', 'bulk-archive-change', 'commands/archive.md'],
  ['sync', 'sync-specs', 'sync-command.md'],
] as const;

/** Lists the OpenSpec prompts that tell the agent to merge specs manually, each with its replacement template. */
export function listOpenSpecPromptTargets(): PromptTarget[] {
  const agents = [...Object.values(AGENTS), { root: '.codex' }];
  const targets = agents.flatMap((agent: Agent) =>
    MANUAL_MERGE_PROMPTS.flatMap(([command, skill, template]) => {
      const [pattern, format] = agent.commands ?? [];
      const file = pattern?.replace(/spec([-/])\*/, `opsx$1${command}`);
      return [
        ...(file && format ? [{ file, template, name: `opsx-${command}`, format, agent }] : []),
        createSkillTarget(agent, `openspec-${skill}`, template),
      ];
    }),
  );
  return [...new Map(targets.map((target) => [target.file, target])).values()];
}

/** `launchCommand` starts a `spec` that is not on the PATH. */
export function renderPrompt(
  installation: Installation,
  { template, name, format, agent }: PromptTarget,
  launchCommand: string,
): string {
  const [, description = '', hint = '', text = ''] =
    /^---\ndescription: (.*)\nhint: (.*)\n---\n+([\s\S]*)$/.exec(readPackageTemplate(installation, template)) ?? [];
  const body = `${text}\n${formatLaunchHint(launchCommand)}\n`
    .replaceAll('/spec:', () => getCommandPrefix(agent))
    .replace('{{arguments}}', () => agent.argumentsPlaceholder ?? "(see the user's message)");
  return PROMPT_FORMATS[format]({ name, description, hint, body });
}

export const formatLaunchHint = (launchCommand: string): string =>
  `If \`spec\` is not on the PATH, run \`${launchCommand}\`.`;

/** Lists the project's OpenSpec prompts that tell the agent to merge specs manually. */
export const findManualMergePrompts = (files: DirectoryReader): string[] =>
  listOpenSpecPromptTargets().flatMap(({ file }) =>
    files.isFile(file) && !CHECKSUM_FOOTER_PATTERN.test(files.readBytes(file).toString()) ? file : [],
  );
