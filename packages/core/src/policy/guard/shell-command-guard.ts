const TOKEN_PATTERN = /(?:"(?:\\.|[^"\\])*"|'[^']*'|\\.|[^\s"'\\;&|()`])+|[;&|()`\n]/gs;
const HERE_DOCUMENT_PATTERN = /<<-?\s*(['"]?)(\w+)\1([^\n]*)\n[\s\S]*?\n\s*\2(?=\n|$)/g;
const COMMAND_PREFIX_PATTERN =
  /^(-.*|\w+=.*|\d+[smh]?|sudo|env|time|timeout|nice|nohup|command|exec|then|do|else|!|\{|npx|bunx|bun|pnpm|yarn|npm|dlx|run|start|node)$/s;
const SPEC_EXECUTABLE_PATTERN = /(^|[\\/])(spec(\.cjs|\.cmd)?|specsource(@.*)?|\.spec-hook\.cjs)$/;
const GIT_OPTION_WITH_VALUE = /^(-[a-zA-Z]*[mFCct]|--(message|file|author|date|template|trailer))$/;

/** Splits `commandLine` into commands at separators such as `;` and `|`, and each command into arguments. */
function splitCommandLine(commandLine: string): string[][] {
  const commands: string[][] = [[]];
  for (const [token] of commandLine
    .replace(HERE_DOCUMENT_PATTERN, '$3')
    .replaceAll('\\\n', ' ')
    .matchAll(TOKEN_PATTERN)) {
    if (/^[;&|()`\n]$/.test(token)) commands.push([]);
    else commands.at(-1)?.push(token.replace(/"((?:\\.|[^"\\])*)"|'([^']*)'/gs, '$1$2'));
  }
  return commands;
}

export const GUARD_BYPASS_MESSAGE =
  'This commit would skip the zone guard. Run "spec commit -m <message>", which commits one zone at a time.';

const findSubcommand = (args: readonly string[]): string | undefined =>
  args.find((arg, index) => !arg.startsWith('-') && !/^-[cC]$/.test(args[index - 1] ?? ''));

function skipsGitHooks(args: readonly string[]): boolean {
  const options = args
    .slice(args.indexOf('commit') + 1)
    .filter((_, index, commitArgs) => !GIT_OPTION_WITH_VALUE.test(commitArgs[index - 1] ?? ''));
  const disablesHooks =
    options.some((option) => /^--no-veri(fy?)?$|^-[aeiopqsvz]*n/.test(option)) ||
    args.some((arg) => /^core\.hooksPath=/i.test(arg));
  return findSubcommand(args) === 'commit' && disablesHooks;
}

function checkCommand(argv: readonly string[]): string | undefined {
  const [program = '', ...args] = argv.slice(
    Math.max(
      0,
      argv.findIndex(
        (arg, index) => !COMMAND_PREFIX_PATTERN.test(arg) && !/^(-p|--package)$/.test(argv[index - 1] ?? ''),
      ),
    ),
  );
  if (/(^|\/)(ba|z|da)?sh$/.test(program) && /^-\w*c$/.test(args[0] ?? '')) return checkShellCommand(args[1] ?? '');
  if (/(^|[\\/])git(\.exe)?$/.test(program) && skipsGitHooks(args)) return GUARD_BYPASS_MESSAGE;
  if (!SPEC_EXECUTABLE_PATTERN.test(program) || args.includes('--help')) return undefined;
  if (args.includes('--skip-tests'))
    return 'Only a person may skip the tests. Make the suite pass; "spec apply" lists the remaining work.';
  if (args.includes('--baseline'))
    return 'Only a person may record findings in the baseline. Fix the diagnostics that "spec check" reports.';
  if (args.includes('--skip-specs'))
    return 'Only a person may archive a change without proving and merging its deltas.';
  if (findSubcommand(args) === 'link' && args.some((arg) => /^--(reworded|remove)(=|$)/.test(arg)))
    return 'Only a person may remove a link or one of its tests, or confirm that a test still matches its scenario. Change the test and link it, or ask them.';
  return findSubcommand(args) === 'approve'
    ? 'Only a person may approve a change. Ask them to read it and run "spec approve".'
    : undefined;
}

/**
 * Returns the reason why an agent may not run `commandLine`, or `undefined` if it is allowed. Only the common forms of
 * each command are recognized.
 */
export const checkShellCommand = (commandLine: string): string | undefined => {
  const violations = splitCommandLine(commandLine).map(checkCommand);
  return violations.find((violation) => violation && violation !== GUARD_BYPASS_MESSAGE) ?? violations.find(Boolean);
};
