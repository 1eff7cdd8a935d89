// A minimal LSP client that starts "spec lsp" as a child process.
import { spawn } from 'node:child_process';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { createProtocolConnection } from 'vscode-languageserver/node';

const BIN = fileURLToPath(new URL('../../../../dist/spec.cjs', import.meta.url));

export async function startEditor(root, { env, trusted = true, nodeOptions = [], capabilities = {} } = {}) {
  const child = spawn(process.execPath, [...nodeOptions, BIN, 'lsp', '--stdio'], {
    cwd: root,
    env,
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const connection = createProtocolConnection(child.stdout, child.stdin);
  const getUri = (file) => new URL(file, `${pathToFileURL(root)}/`).href;
  const diagnosticsByUri = new Map();
  const versionsByFile = new Map();
  const pendingResolvers = new Map();
  const logMessages = [];
  connection.onNotification('textDocument/publishDiagnostics', ({ uri, version, diagnostics }) => {
    diagnosticsByUri.set(uri, diagnostics);
    pendingResolvers.get(`${uri} ${version}`)?.(diagnostics);
  });
  connection.onNotification('window/logMessage', ({ message }) => logMessages.push(message));
  const serverRequests = [];
  for (const method of [
    'client/registerCapability',
    'window/showDocument',
    'window/showMessageRequest',
    'workspace/codeLens/refresh',
  ])
    connection.onRequest(method, (params) => {
      serverRequests.push({ method, params });
      return params?.actions?.at(-1) ?? null;
    });
  connection.listen();
  const { capabilities: serverCapabilities } = await connection.sendRequest('initialize', {
    rootUri: getUri('.'),
    initializationOptions: { trusted },
    capabilities: { textDocument: { completion: { completionItem: { snippetSupport: true } } }, ...capabilities },
  });
  await connection.sendNotification('initialized', {});
  return {
    child,
    logMessages,
    serverCapabilities,
    /** Lists the parameters of the server's requests for `method`. The client chooses the last action of a message. */
    listServerRequests: (method) =>
      serverRequests.filter((request) => request.method === method).map(({ params }) => params),
    getUri,
    getDiagnostics: (file) => diagnosticsByUri.get(getUri(file)),
    /** Opens `file` with `text`, or replaces its text. Resolves to the first diagnostics published for that version. */
    type(file, text) {
      const [uri, version] = [getUri(file), (versionsByFile.get(file) ?? 0) + 1];
      versionsByFile.set(file, version);
      if (version === 1)
        connection.sendNotification('textDocument/didOpen', {
          textDocument: { uri, version, languageId: 'markdown', text },
        });
      else
        connection.sendNotification('textDocument/didChange', {
          textDocument: { uri, version },
          contentChanges: [{ text }],
        });
      return new Promise((resolve) => pendingResolvers.set(`${uri} ${version}`, resolve));
    },
    sendRequest: (method, file, params) =>
      connection.sendRequest(`textDocument/${method}`, { textDocument: { uri: getUri(file) }, ...params }),
    executeCommand: (command) => connection.sendRequest('workspace/executeCommand', command),
    close() {
      connection.dispose();
      child.kill();
    },
  };
}
