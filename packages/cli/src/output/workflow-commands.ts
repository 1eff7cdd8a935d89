// GitHub's runner executes a line of output that starts with "::", or that contains "##[", as a workflow command.

import type { EnvironmentVariables } from '@specsource/engine/platform/environment';
import type { OutputStream, Terminal } from './terminal.ts';

/** Precedes each of our own commands until it is written. It is random, so that user input cannot contain it. */
export const WORKFLOW_COMMAND_MARKER = `\udffe${Math.random()}`;

/**
 * The runner trims whitespace, and its culture-sensitive comparison skips invisible characters. So the escape is a
 * backslash, which Markdown does not render.
 */
const escapeWorkflowCommands = (text: string): string =>
  text
    .replace(/:(?=\p{Cf}*:)(?<=^(?:[\s\p{Cc}\p{Cf}]|\p{Cc}\[\d+m)*?:)/gmu, '\\:')
    .replace(/(#\p{Cf}*#\p{Cf}*)\[/gu, '$1\\[');

/** Escapes "##[" without changing the value of `json`. No line of JSON starts with "::". */
export const escapeWorkflowCommandsInJson = (json: string): string =>
  json.replace(/(#\p{Cf}*#\p{Cf}*)\[/gu, '$1\\u005b');

/** Wraps `terminal`, so that under GitHub Actions only text after `WORKFLOW_COMMAND_MARKER` is a workflow command. */
export function restrictWorkflowCommands(terminal: Terminal, { GITHUB_ACTIONS }: EnvironmentVariables): Terminal {
  const wrapStream = (stream: OutputStream): OutputStream => ({
    isTerminal: stream.isTerminal,
    write: (text) =>
      stream.write((GITHUB_ACTIONS ? escapeWorkflowCommands(text) : text).replaceAll(WORKFLOW_COMMAND_MARKER, '')),
  });
  return { ...terminal, stdout: wrapStream(terminal.stdout), stderr: wrapStream(terminal.stderr) };
}
