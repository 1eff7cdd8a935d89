import type { NameKind } from '@specsource/engine/use-cases/queries/list';
import { type Command, getCommandPath, type OptionDefinition } from '../shared/command.ts';
import { GLOBAL_OPTIONS } from '../shared/options.ts';

interface Suggestion {
  word: string;
  description: string;
}

export type Suggestions = { kind: 'files' | 'folders' } | { kind: 'words'; words: Suggestion[] };

/** Lists the names of one `kind` in the project at `directory`, the value of `-C`. */
type NameLookup = (kind: NameKind, directory: string) => Promise<string[]>;

const COMMON_OPTIONS: OptionDefinition[] = [...GLOBAL_OPTIONS, { flags: '-h, --help', description: 'show the help' }];
const VERSION_OPTION: OptionDefinition = { flags: '-V, --version', description: 'show the version' };

const listFlags = ({ flags }: OptionDefinition): string[] =>
  flags.split(/[ ,]+/).filter((part) => part.startsWith('-'));

const listPlaceholders = (usage: string): string[] =>
  [...usage.matchAll(/[<[]([^>\]]+)[>\]]/g)].map(([, name = '']) => name);

const toSuggestions = (words: readonly string[], description: string): Suggestion[] =>
  words.map((word) => ({ word, description }));

interface ParserState {
  command?: Command;
  /** The arguments that are neither options nor option values. */
  positionals: string[];
  options: OptionDefinition[];
  /** The option whose value comes next. */
  pendingOption?: OptionDefinition;
  directory: string;
}

function parseTypedArguments(typedArgs: readonly string[], commands: readonly Command[]): ParserState {
  const state: ParserState = { positionals: [], options: [...COMMON_OPTIONS, VERSION_OPTION], directory: '.' };
  for (const argument of typedArgs) {
    if (state.pendingOption) {
      if (listFlags(state.pendingOption).includes('-C')) state.directory = argument;
      state.pendingOption = undefined;
    } else if (argument.startsWith('-')) {
      state.pendingOption = state.options.find(
        (option) => listFlags(option).includes(argument) && option.flags.includes('<'),
      );
    } else {
      state.positionals.push(argument);
      state.command ??= commands.find((command) => getCommandPath(command).join(' ') === state.positionals.join(' '));
      state.options = [...(state.command?.options ?? []), ...COMMON_OPTIONS];
    }
  }
  return state;
}

function suggestCommands(positionals: readonly string[], commands: readonly Command[]): Suggestion[] {
  const typedPath = positionals[0] === 'help' ? positionals.slice(1) : positionals;
  const suggestions = commands.flatMap((command) => {
    const commandPath = getCommandPath(command);
    const word = commandPath[typedPath.length];
    if (word === undefined || typedPath.some((segment, index) => segment !== commandPath[index])) return [];
    return {
      word,
      description: commandPath.length === typedPath.length + 1 ? command.summary : `See "spec ${word} --help"`,
    };
  });
  return [...new Map(suggestions.map((suggestion) => [suggestion.word, suggestion])).values()];
}

/** Suggests values for a usage `placeholder`, such as `<capability>` or `<bash|zsh>`. */
async function suggestValues(
  placeholder: string,
  kinds: readonly NameKind[],
  lookUpNames: (kind: NameKind) => Promise<string[]>,
): Promise<Suggestions> {
  const name = placeholder.replace(/\.{3}$/, '');
  if (/^(path|file)s?$/.test(name)) return { kind: 'files' };
  if (name === 'dir') return { kind: 'folders' };
  if (name.includes('|')) return { kind: 'words', words: toSuggestions(name.split('|'), '') };
  const nameKinds: readonly NameKind[] = name === 'capability' ? [name] : kinds;
  const names = await Promise.all(nameKinds.map(async (kind) => toSuggestions(await lookUpNames(kind), kind)));
  return { kind: 'words', words: names.flat() };
}

const NAME_KINDS: Record<string, NameKind[]> = {
  changes: ['change'],
  items: ['change', 'capability'],
  '--change': ['change'],
  '--schema': ['schema'],
};

async function listCandidates(
  typedArgs: readonly string[],
  currentArg: string,
  commands: readonly Command[],
  lookUpNames: NameLookup,
): Promise<Suggestions> {
  const { command, positionals, options, pendingOption, directory } = parseTypedArguments(typedArgs, commands);
  const listNames = (kind: NameKind): Promise<string[]> => lookUpNames(kind, directory);
  if (pendingOption?.choices) return { kind: 'words', words: toSuggestions(pendingOption.choices, '') };
  if (pendingOption)
    return suggestValues(
      listPlaceholders(pendingOption.flags)[0] ?? '',
      NAME_KINDS[listFlags(pendingOption).at(-1) ?? ''] ?? [],
      listNames,
    );
  if (currentArg.startsWith('-')) {
    const availableOptions = options.filter(
      (option) =>
        !option.hidden && (option.valueType === 'list' || !listFlags(option).some((flag) => typedArgs.includes(flag))),
    );
    return {
      kind: 'words',
      words: availableOptions.flatMap((option) => toSuggestions(listFlags(option), option.description)),
    };
  }
  if (!command) return { kind: 'words', words: suggestCommands(positionals, commands) };
  const typedValues = positionals.slice(getCommandPath(command).length);
  const placeholders = listPlaceholders(command.usage);
  const placeholder = placeholders[typedValues.length] ?? placeholders.find((name) => name.endsWith('...'));
  if (placeholder === undefined) return { kind: 'words', words: [] };
  if (command.argumentKind === 'capabilitiesOrFiles') {
    const capabilities = (await listNames('capability')).filter((name) => name.startsWith(currentArg));
    return capabilities.length > 0
      ? { kind: 'words', words: toSuggestions(capabilities, 'capability') }
      : { kind: 'files' };
  }
  return suggestValues(placeholder, NAME_KINDS[command.argumentKind ?? ''] ?? [], async (kind) =>
    (await listNames(kind)).filter((name) => !typedValues.includes(name)),
  );
}

/** Returns the completions for the last of `args`, the arguments that follow `spec`. */
export async function getSuggestions(
  args: readonly string[],
  commands: readonly Command[],
  lookUpNames: NameLookup,
): Promise<Suggestions> {
  // Bash splits `--type=spec` into three arguments; the other shells pass it as one.
  const normalizedArgs = args.flatMap((argument, index) => {
    if (argument === '=' && args[index - 1]?.startsWith('--')) return index === args.length - 1 ? '' : [];
    return /^(--[\w-]+)=(.*)$/.exec(argument)?.slice(1) ?? argument;
  });
  const currentArg = normalizedArgs.at(-1) ?? '';
  const candidates = await listCandidates(normalizedArgs.slice(0, -1), currentArg, commands, lookUpNames);
  if (candidates.kind !== 'words') return candidates;
  // A name with a control character would corrupt the line-based protocol.
  return {
    kind: 'words',
    words: candidates.words.filter(({ word }) => word.startsWith(currentArg) && !/\p{Cc}/u.test(word)),
  };
}
