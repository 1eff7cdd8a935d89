import path from 'node:path';
import { createUsageError } from '@specsource/engine/platform/operation-error';
import { getProjectOrCwd } from '@specsource/engine/use-cases/projects/open-project';
import { listNames } from '@specsource/engine/use-cases/queries/list';
import type { JsonFields } from '../../output/json.ts';
import { joinLines } from '../../output/text.ts';
import { type Command, defineCommand } from '../shared/command.ts';
import { COMPLETION_SCRIPTS } from './shell-scripts.ts';
import { getSuggestions, type Suggestions } from './suggestions.ts';

/** Removes shell quotes and escapes from `argument`. The last quote may be unclosed. */
const unquoteShellArgument = (argument: string): string =>
  argument.replace(
    /\\(.?)|'([^']*)'?|"([^"]*)"?/g,
    (_, escaped?: string, singleQuoted?: string, doubleQuoted?: string) =>
      escaped ?? singleQuoted ?? doubleQuoted ?? '',
  );

const serializeSuggestions = (suggestions: Suggestions): JsonFields => ({
  kind: suggestions.kind,
  words:
    suggestions.kind === 'words'
      ? suggestions.words.map((suggestion) => ({ word: suggestion.word, description: suggestion.description }))
      : undefined,
});

export const createCompletionCommand = (listCommands: () => Command[]): Command =>
  defineCommand<{ suggest?: boolean }>({
    usage: 'completion <bash|zsh|fish>',
    summary: 'Print the script that completes commands and names in a shell',
    options: [{ flags: '--suggest', description: 'print suggestions for the arguments on stdin', hidden: true }],
    examples: ['completion bash >> ~/.bashrc', 'completion fish > ~/.config/fish/completions/spec.fish'],
    async run({ environment, terminal, args: [shell = ''], options }) {
      const script = COMPLETION_SCRIPTS.get(shell);
      if (script === undefined)
        throw createUsageError(
          `Unsupported shell "${shell}".`,
          `Expected one of: ${[...COMPLETION_SCRIPTS.keys()].join(', ')}.`,
        );
      if (!options.suggest) return { ok: true, json: { shell, script }, formatText: () => [script] };
      const args = terminal.readStdin().replace(/\n$/, '').split('\n').map(unquoteShellArgument);
      const suggestions = await getSuggestions(args, listCommands(), async (kind, directory) =>
        listNames(getProjectOrCwd({ ...environment, cwd: path.resolve(environment.cwd, directory) }), kind),
      );
      const entries =
        suggestions.kind === 'words'
          ? suggestions.words.map(({ word, description }) => `${word}\t${description || 'value'}`)
          : [];
      return {
        ok: true,
        json: serializeSuggestions(suggestions),
        formatText: () => [joinLines([suggestions.kind, ...entries])],
      };
    },
  });
