// The language server. Each request calls one engine function, and converts its result to a protocol type.

import { OPENSPEC_DIRECTORY } from '@specsource/core/model/project-paths';
import { SOURCE_FILE_PATTERN } from '@specsource/engine/execution/build-output';
import type { Environment } from '@specsource/engine/platform/environment';
import { toDiagnostics } from '@specsource/engine/platform/operation-error';
import { getCompletions } from '@specsource/engine/use-cases/editor/completions';
import { EditorCoverage } from '@specsource/engine/use-cases/editor/editor-coverage';
import { EditorSession, type OpenSpecFile } from '@specsource/engine/use-cases/editor/editor-session';
import { getFileDiagnostics } from '@specsource/engine/use-cases/editor/file-diagnostics';
import {
  findDefinitionTargets,
  listRunnableScenarios,
  runScenario,
} from '@specsource/engine/use-cases/editor/file-scenarios';
import type * as lsp from 'vscode-languageserver/node';
import { NO_COLORS, sanitizeText } from '../output/colors.ts';
import { formatDiagnostics } from '../output/diagnostics.ts';
import { formatFailures, formatSuiteSummary } from '../output/suite-result.ts';
import type { StdioStreams } from '../output/terminal.ts';
import { joinLines } from '../output/text.ts';
import {
  SHOW_REQUIREMENT_COMMAND,
  toFunctionHover,
  toRequirementLenses,
  toScenarioHover,
} from './coverage-converters.ts';
import { DiagnosticsPublisher, toFilePath } from './diagnostics-publisher.ts';
import { loadDocumentLibrary, loadServerLibrary } from './libraries.cjs';
import {
  createLineRange,
  toCodeActions,
  toCodeLens,
  toCompletionItems,
  toDocumentSymbols,
  toLspLocation,
} from './protocol-converters.ts';
import { createServerCapabilities, listSpecRegistrations } from './server-capabilities.ts';
import { showRequirement } from './show-requirement.ts';

/** How often the coverage map is checked for changes. Most clients do not watch a directory that git ignores. */
const COVERAGE_POLL_INTERVAL_MS = 1000;

/** Returns the path of `uri` if it is a source file. */
function toSourcePath(uri: string): string | undefined {
  const path = toFilePath(uri);
  return path !== undefined && SOURCE_FILE_PATTERN.test(path) ? path : undefined;
}

/** Serves one client. The promise never settles: the process exits when the client disconnects. */
export function startLanguageServer(environment: Environment, { input, output }: StdioStreams): Promise<never> {
  const {
    createConnection,
    TextDocuments,
    CodeLensRefreshRequest,
    RegistrationRequest,
    ShowMessageNotification,
    MessageType,
  } = loadServerLibrary();
  const connection = createConnection(input, output);
  const documents = new TextDocuments(loadDocumentLibrary().TextDocument);
  const session = new EditorSession({ ...environment, onProgress() {} });
  const publisher = new DiagnosticsPublisher(session, connection, documents);
  const coverage = new EditorCoverage(session, environment);
  let clientCapabilities: lsp.ClientCapabilities = {};

  /** Runs `query` on the file at `uri`. Returns `undefined` if the project cannot be read; its diagnostics say why. */
  async function queryFile<Result>(
    { uri }: { uri: string },
    query: (file: OpenSpecFile) => Result | Promise<Result>,
  ): Promise<Result | undefined> {
    try {
      const path = toFilePath(uri);
      const file = path === undefined ? undefined : session.openFile(path);
      return file && (await query(file));
    } catch (error) {
      // `toDiagnostics` rethrows an unexpected error.
      toDiagnostics(error);
      return undefined;
    }
  }

  function refreshLenses(): void {
    if (clientCapabilities.workspace?.codeLens?.refreshSupport)
      connection.sendRequest(CodeLensRefreshRequest.type).catch(() => {});
  }

  function refreshAll(): void {
    session.recoveredBasesCache.clear();
    coverage.dropOutdatedProjects();
    publisher.refreshDiagnostics();
    refreshLenses();
  }

  connection.onInitialize(({ capabilities, initializationOptions, workspaceFolders, rootUri }) => {
    clientCapabilities = capabilities;
    session.isTrusted = initializationOptions?.trusted === true;
    session.directories = (workspaceFolders?.map(({ uri }) => uri) ?? [rootUri ?? '']).flatMap(
      (uri) => toFilePath(uri) ?? [],
    );
    return {
      capabilities: createServerCapabilities(capabilities),
      serverInfo: { name: 'spec', version: environment.installation.version },
    };
  });

  connection.onInitialized(() => {
    const registrations = listSpecRegistrations(clientCapabilities);
    if (registrations.length > 0) connection.sendRequest(RegistrationRequest.type, { registrations }).catch(() => {});
  });
  setInterval(() => coverage.dropOutdatedProjects() && refreshLenses(), COVERAGE_POLL_INTERVAL_MS).unref();

  documents.onDidChangeContent(({ document }) => {
    const [path, sourcePath] = [toFilePath(document.uri), toSourcePath(document.uri)];
    if (sourcePath) return coverage.updateDocument(sourcePath, document.getText());
    if (!path?.includes(OPENSPEC_DIRECTORY)) return;
    session.documentTexts.set(path, document.getText());
    publisher.refreshDiagnostics(document.uri);
  });
  documents.onDidClose(({ document: { uri } }) => {
    const sourcePath = toSourcePath(uri);
    if (sourcePath) return coverage.closeDocument(sourcePath);
    session.documentTexts.delete(toFilePath(uri) ?? '');
    connection.sendDiagnostics({ uri, diagnostics: [] });
    refreshAll();
  });
  documents.onDidSave(refreshAll);
  connection.onDidChangeWatchedFiles(refreshAll);

  connection.onCodeAction((request) =>
    queryFile(request.textDocument, async (file) => {
      const document = loadDocumentLibrary().TextDocument.create('', '', 0, file.spec.source.text);
      return toCodeActions(file, await getFileDiagnostics(session, file), request, (offset) =>
        document.positionAt(offset),
      );
    }),
  );
  connection.onCompletion(({ textDocument, position }) =>
    queryFile(textDocument, async (file) => {
      const completions = await getCompletions(session, file, position.line, position.character);
      return (
        completions &&
        toCompletionItems(
          completions,
          position,
          clientCapabilities.textDocument?.completion?.completionItem?.snippetSupport === true,
        )
      );
    }),
  );
  connection.onDefinition(({ textDocument, position }) =>
    queryFile(textDocument, async (file) =>
      (await findDefinitionTargets(session, file, position.line + 1)).map((location) => toLspLocation(file, location)),
    ),
  );
  connection.onDocumentSymbol(({ textDocument }) => queryFile(textDocument, ({ spec }) => toDocumentSymbols(spec)));
  connection.onCodeLens(async ({ textDocument }) => {
    const sourcePath = toSourcePath(textDocument.uri);
    if (sourcePath) return (await coverage.listFunctions(sourcePath)).flatMap(toRequirementLenses);
    return queryFile(textDocument, async (file) =>
      (await listRunnableScenarios(session, file)).map((scenario) => toCodeLens(textDocument.uri, scenario)),
    );
  });
  connection.onHover(async ({ textDocument, position }) => {
    const sourcePath = toSourcePath(textDocument.uri);
    if (!sourcePath) {
      const code = await queryFile(textDocument, (file) => coverage.findScenarioCode(file, position.line + 1));
      return code && toScenarioHover(code);
    }
    const functions = await coverage.listFunctions(sourcePath);
    const lineText = documents
      .get(textDocument.uri)
      ?.getText(createLineRange(position.line, 0, Number.MAX_SAFE_INTEGER));
    return toFunctionHover(functions, position, lineText ?? '', (target) => coverage.locateRequirement(target));
  });
  connection.onExecuteCommand(async ({ command, arguments: commandArguments = [] }) => {
    if (command === SHOW_REQUIREMENT_COMMAND)
      return showRequirement(connection, clientCapabilities, coverage, commandArguments);
    const [uri, line, name] = commandArguments;
    const response = await queryFile({ uri: String(uri) }, (file) =>
      runScenario(session, file, Number(line), String(name)).then(
        (suite) => ({
          ok: suite.isSuccessful,
          text: joinLines([
            formatDiagnostics(suite.runErrors, NO_COLORS),
            formatFailures(suite, NO_COLORS, 3),
            formatSuiteSummary(suite, NO_COLORS),
          ]),
        }),
        (error: unknown) => ({ ok: false, text: formatDiagnostics(toDiagnostics(error), NO_COLORS) }),
      ),
    );
    if (response)
      connection.sendNotification(ShowMessageNotification.type, {
        type: response.ok ? MessageType.Info : MessageType.Warning,
        message: sanitizeText(response.text),
      });
    refreshAll();
    return response;
  });

  documents.listen(connection);
  connection.listen();
  return new Promise(() => {});
}
