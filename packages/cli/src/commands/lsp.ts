import { startLanguageServer } from '../lsp/server.ts';
import { defineCommand } from './shared/command.ts';

export const LSP_COMMAND = defineCommand({
  usage: 'lsp',
  summary: 'Serve an editor, by the Language Server Protocol',
  options: [
    { flags: '--stdio', description: 'talk over standard input and output (default)' },
    { flags: '--clientProcessId <id>', description: 'end when this process does', hidden: true },
  ],
  run: ({ environment, terminal }) => startLanguageServer(environment, terminal.getStdioStreams()),
});
