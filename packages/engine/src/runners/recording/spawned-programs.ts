// Decides whether a program that a test started may have executed application code that no recorder saw.

import { loadShellQuoteLibrary } from '../../platform/libraries.cjs';
import type { SpawnRecord } from './records.ts';

/** These programs execute no code of the project. They may read the files that their arguments name. */
const UTILITIES = new Set(
  `[ : basename cat cd chmod cmp cp cut date diff dirname echo esbuild exit export false file find getconf git grep gunzip gzip
  head hostname id kill ldconfig ldd ln ls lsof mkdir mkfifo mktemp mv netstat pgrep pkill printenv printf ps pwd read readlink
  realpath rm rmdir set sleep sort stat stty sysctl tail tar taskkill tasklist tee test touch tput tr true ulimit umask uname
  uniq unzip ver wait watchman wc where which whoami wmic yes zip`.split(/\s+/),
);
const SHELL_PATTERN = /^(ba|da|z|k)?sh$/;
const BROWSER_PATTERN =
  /^(google.)?chrom(e|ium)\b|^(headless_shell|msedge|microsoft.edge|firefox|pw_run\.sh|playwright)$/i;
/** These words precede the program in a command. */
const PREFIX_PATTERN = /^(\w+=|-|(env|exec|command|time|nohup|if|then|else|elif|fi|do|done|while|until|[!{}])$)/;
const REDIRECTION_PATTERN = /^[<>]/;
/** The body of a here-document is data, and may be secret. The last group is the rest of the command's own line. */
const HERE_DOCUMENT_PATTERN = /(?<!<)<<-?[ \t]*['"\\]?(\w+)['"]?(.*)\n[\s\S]*?(?:^\t*\1$|(?![\s\S]))/gm;

const getProgramName = (program = ''): string => program.replace(/^.*[\\/]/s, '').replace(/\.(exe|cmd)$/i, '');

/** Lists the commands of a spawn, each as its program and arguments: itself, or those of its shell command line. */
export function listSpawnedCommands({ argv }: SpawnRecord): string[][] {
  const [program, option, commandLine = ''] = argv;
  const isCommandLine = SHELL_PATTERN.test(getProgramName(program)) && /^-\w*c$/.test(option ?? '');
  const commands: string[][] = isCommandLine ? [[]] : [argv];
  // The parser treats a line break as a space, and a backslash in a Windows path as an escape.
  const normalizedLine = commandLine
    .replace(HERE_DOCUMENT_PATTERN, '$2')
    .replace(/\\(?=\w)/g, '/')
    .replaceAll('\n', ';');
  for (const token of isCommandLine ? loadShellQuoteLibrary().parse(normalizedLine, (name) => `$${name}`) : []) {
    if (typeof token === 'string') commands.at(-1)?.push(token);
    else if ('op' in token && token.op !== 'glob' && !REDIRECTION_PATTERN.test(token.op)) commands.push([]);
  }
  return commands.flatMap((words) => {
    const programIndex = words.findIndex((word) => !PREFIX_PATTERN.test(word));
    return programIndex === -1 ? [] : [words.slice(programIndex)];
  });
}

/** Explains why a test that runs `program` is not measured. */
export const formatProgramReason = (program: string): string =>
  BROWSER_PATTERN.test(program)
    ? 'It drives a browser, and the code that runs in the page is not recorded.'
    : `It runs the program "${program}", which cannot be instrumented.`;

/** Returns the name of a program in `commands` that was not instrumented, given that `processCount` recorders started. */
export function findUninstrumentedProgram(commands: readonly string[][], processCount: number): string | undefined {
  const names = commands.map(([program]) => getProgramName(program)).filter((name) => !UTILITIES.has(name));
  // A shell script has logic of its own, even if it starts an instrumented program.
  const shellName = names.find((name) => SHELL_PATTERN.test(name));
  if (shellName !== undefined || names.length <= processCount) return shellName;
  return names.find((name) => !/^(node|python[\d.]*)$/.test(name)) ?? names[0];
}
