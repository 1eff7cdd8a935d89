// Tokenizes a statement of a package script, as npm's shell would.

import path from 'node:path';
import type { EnvironmentVariables } from '../../platform/environment.ts';
import { findFilesByGlobs } from '../../platform/globbing.ts';
import { loadShellQuoteLibrary } from '../../platform/libraries.cjs';
import type { BuildStep } from './build-steps.ts';

const COMMAND_SEPARATOR_PATTERN = /^[&|;()]+$/;
const COMMAND_SUBSTITUTION_PATTERN = /\$\([^()]*\)|`[^`]*`/g;
/** npm runs a script with `cmd` on Windows, and with `sh` elsewhere. */
export const IS_CMD_SHELL = path.sep === '\\';

/** Expands an unquoted glob as npm's shell does: `sh` treats `**` as `*`, and `cmd` expands nothing. */
function expandGlob(pattern: string, cwd: string): string[] {
  const files = IS_CMD_SHELL ? [] : findFilesByGlobs(cwd, [pattern.replace(/\*+/g, '*')]);
  return files.length > 0 ? files.sort() : [pattern];
}

/** Splits `script` into commands, and each command into arguments. Command substitutions are omitted. */
export function parseScript(
  script: string,
  variables: EnvironmentVariables,
  cwd: string,
): Pick<BuildStep, 'commands' | 'outputFiles'> {
  const getVariable = (expression: string): string => {
    const [name = '', defaultValue = ''] = expression.split(/:?-(.*)/s);
    return variables[name] || defaultValue;
  };
  const commands: string[][] = [[]];
  const outputFiles: string[] = [];
  let redirection: string | undefined;
  const text = script
    .replace(COMMAND_SUBSTITUTION_PATTERN, (substitution) => (/^\W+pwd\W$/.test(substitution) ? `\${PWD}` : ''))
    // shell-quote throws on an unterminated `${`, and returns the descriptor in `2>file` as an argument.
    .replace(/(?<=\s)\d(?=>)|\$\{(?![^}]+\})/g, '');
  const tokens = loadShellQuoteLibrary().parse(text, getVariable, { escape: IS_CMD_SHELL ? '^' : '\\' });
  for (const token of tokens) {
    if (typeof token !== 'string' && 'comment' in token) continue;
    if (redirection) {
      if (/^>>?$/.test(redirection) && typeof token === 'string') outputFiles.push(token);
      redirection = undefined;
    } else if (typeof token === 'string') commands.at(-1)?.push(token);
    else if (token.op === 'glob') commands.at(-1)?.push(...expandGlob(token.pattern, cwd));
    else if (COMMAND_SEPARATOR_PATTERN.test(token.op)) commands.push([]);
    else redirection = token.op;
  }
  return { commands: commands.filter((words) => words.length > 0), outputFiles };
}
