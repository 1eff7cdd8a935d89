// Starts `spec lsp` for the open workspace. The server implements all features.
import fs from 'node:fs';
import path from 'node:path';
import * as vscode from 'vscode';
import { LanguageClient } from 'vscode-languageclient/node';

const SPEC_FILE_GLOB = '**/openspec/**/spec.md';
const SOURCE_FILE_GLOB = '**/*.{js,jsx,cjs,mjs,ts,tsx,cts,mts,py,pyw,go}';
const PROJECT_FILE_GLOB = '**/openspec/**/{config.yaml,config.yml,spec.md}';
let client;

/** A workspace's installation of spec is workspace code, so it is used only if the workspace is trusted. */
function getServerOptions() {
  const args = ['lsp', '--stdio'];
  const configuredPath = vscode.workspace.getConfiguration('spec').get('path');
  const workspaceScript = (vscode.workspace.isTrusted ? (vscode.workspace.workspaceFolders ?? []) : [])
    .map(({ uri }) => path.join(uri.fsPath, 'node_modules/specsource/dist/spec.cjs'))
    .find(fs.existsSync);
  // Windows searches the working directory for an executable first, and runs npm's spec.cmd only through a shell.
  const options = { cwd: __dirname, shell: !configuredPath && !workspaceScript && process.platform === 'win32' };
  return !configuredPath && workspaceScript
    ? { command: 'node', args: [workspaceScript, ...args], options }
    : { command: configuredPath || 'spec', args, options };
}

/** The server would offer several requirements as the buttons of a notification, which fits only a few. */
async function executeCommand(command, args, next) {
  if (command !== 'spec.showRequirement' || args.length < 2) return next(command, args);
  const choice = await vscode.window.showQuickPick(
    args.map((target) => ({ label: target.address, target })),
    { placeHolder: 'Go to a requirement' },
  );
  return choice && next(command, [choice.target]);
}

async function restartClient(watcher) {
  // Without a running client nothing is awaited, so a concurrent start sees the new `client`.
  if (client) await deactivate();
  client = new LanguageClient('spec', 'specsource', getServerOptions(), {
    documentSelector: [SPEC_FILE_GLOB, SOURCE_FILE_GLOB].map((pattern) => ({ scheme: 'file', pattern })),
    middleware: { executeCommand },
    initializationOptions: { trusted: vscode.workspace.isTrusted },
    synchronize: { fileEvents: watcher },
  });
  await client.start();
}

export function activate({ subscriptions }) {
  const { workspace } = vscode;
  const watcher = workspace.createFileSystemWatcher('**/{openspec,acceptance-tests}/**');
  const isOpen = (pattern) => workspace.textDocuments.some((document) => vscode.languages.match({ pattern }, document));
  let projectSearch;
  /** A source file starts the server only in a workspace that has a project. */
  const hasProject = async () => {
    projectSearch ??= workspace.findFiles(PROJECT_FILE_GLOB, '**/node_modules/**', 1);
    return (await projectSearch).length > 0;
  };
  const startClientIfNeeded = async () => {
    const isNeeded = !client && (isOpen(SPEC_FILE_GLOB) || (isOpen(SOURCE_FILE_GLOB) && (await hasProject())));
    if (isNeeded && !client) await restartClient(watcher);
  };
  subscriptions.push(
    watcher,
    workspace.onDidOpenTextDocument(startClientIfNeeded),
    workspace.onDidGrantWorkspaceTrust(() => client && restartClient(watcher)),
    workspace.onDidChangeConfiguration((event) => event.affectsConfiguration('spec') && restartClient(watcher)),
  );
  return startClientIfNeeded();
}

export function deactivate() {
  return client?.isRunning() ? client.stop() : undefined;
}
