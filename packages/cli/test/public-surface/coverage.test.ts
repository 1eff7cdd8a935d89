// Every command of the command table must have a snapshot of its JSON document.
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { Sandbox } from '../../../../test/support/sandbox.ts';
import { SNAPSHOT_DIRECTORY } from './recorder.ts';

/** These write a shell script or another protocol to stdout. */
const COMMANDS_WITHOUT_JSON = ['completion', 'hook', 'lsp'];

/** Lists the commands through shell completion, which reads the command table, so that no internal name is imported. */
async function listCommands() {
  const sandbox = new Sandbox();
  const listSuggestions = async (input) => {
    const { stdout } = await sandbox.runSpec('completion bash --suggest', { input });
    return stdout
      .trim()
      .split('\n')
      .slice(1)
      .map((line) => line.split('\t')[0])
      .filter((word) => /^[a-z]/.test(word));
  };
  const commands = [];
  for (const word of await listSuggestions('\n')) {
    const subcommands = COMMANDS_WITHOUT_JSON.includes(word) ? [] : await listSuggestions(`${word}\n\n`);
    commands.push(...(subcommands.length > 0 ? subcommands.map((subcommand) => `${word} ${subcommand}`) : [word]));
  }
  return commands;
}

test('every command has a snapshot of a successful --json run', async () => {
  const commands = await listCommands();
  expect(commands).toEqual(expect.arrayContaining([...COMMANDS_WITHOUT_JSON, 'check', 'store list', 'new change']));
  const labels = Object.values(new Sandbox(SNAPSHOT_DIRECTORY).readAllFiles()).flatMap((text) =>
    Object.keys(parse(text)),
  );
  const hasSnapshot = (command) =>
    labels.some((label) => new RegExp(`spec ${command} .*--json \\(exit 0\\)$`).test(label));
  expect(commands.filter((command) => !hasSnapshot(command)).sort()).toEqual(COMMANDS_WITHOUT_JSON);
});
