import { fileURLToPath } from 'node:url';
import type { Diagnostic } from '@specsource/core/model/diagnostic';
import { createSource, getLine } from '@specsource/core/model/source';
import { readOrDefault, toDiagnostics } from '@specsource/engine/platform/operation-error';
import type { EditorSession } from '@specsource/engine/use-cases/editor/editor-session';
import { getFileDiagnostics, moveDiagnosticToFile } from '@specsource/engine/use-cases/editor/file-diagnostics';
import {
  getCachedStepMatches,
  getStepDiagnostics,
  loadStepMatches,
} from '@specsource/engine/use-cases/editor/step-matches';
import type * as lsp from 'vscode-languageserver/node';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import { toLspDiagnostic } from './protocol-converters.ts';

/** Delay after the last edit before the runner matches new steps and all open documents are checked again. */
const DEBOUNCE_MS = 300;

export const toFilePath = (uri: string): string | undefined =>
  uri.startsWith('file:') ? fileURLToPath(uri) : undefined;

/** Keeps the editor's diagnostics up to date. One check runs at a time, and always on the latest text. */
export class DiagnosticsPublisher {
  private readonly session: EditorSession;
  private readonly connection: lsp.Connection;
  private readonly documents: lsp.TextDocuments<TextDocument>;
  private readonly pendingUris = new Set<string>();
  private isChecking = false;
  private debounceTimer?: NodeJS.Timeout;
  private stepMatchQueue: Promise<unknown> = Promise.resolve();

  constructor(session: EditorSession, connection: lsp.Connection, documents: lsp.TextDocuments<TextDocument>) {
    this.session = session;
    this.connection = connection;
    this.documents = documents;
  }

  private async computeDiagnostics(path: string): Promise<Diagnostic[] | undefined> {
    try {
      const file = this.session.openFile(path);
      if (!file) return undefined;
      const fileDiagnostics = await getFileDiagnostics(this.session, file);
      return [
        ...fileDiagnostics.map(({ diagnostic }) => diagnostic),
        ...getStepDiagnostics(file, getCachedStepMatches(this.session, file)),
      ];
    } catch (error) {
      return toDiagnostics(error).map((diagnostic) => moveDiagnosticToFile(path, diagnostic));
    }
  }

  private async publishDiagnostics(uri: string): Promise<void> {
    const [path, document] = [toFilePath(uri), this.documents.get(uri)];
    if (path === undefined || !document) return;
    const [{ version }, source] = [document, createSource(path, document.getText())];
    const fileDiagnostics = await this.computeDiagnostics(path);
    if (!fileDiagnostics || this.documents.get(uri)?.version !== version) return;
    const diagnostics = fileDiagnostics.map((diagnostic) =>
      toLspDiagnostic(diagnostic, getLine(source, diagnostic.line - 1)),
    );
    await this.connection.sendDiagnostics({ uri, version, diagnostics });
  }

  private readonly logError = (error: unknown): void => this.connection.console.error(String((error as Error).stack));

  private async checkDocuments(uris: readonly string[]): Promise<void> {
    for (const uri of uris) this.pendingUris.add(uri);
    if (this.isChecking) return;
    this.isChecking = true;
    for (const uri of this.pendingUris) {
      // Yield to the event loop, so that pending edits are applied first.
      await new Promise(setImmediate);
      this.pendingUris.delete(uri);
      await this.publishDiagnostics(uri).catch(this.logError);
    }
    this.isChecking = false;
  }

  private async refreshStepMatches(): Promise<void> {
    for (const path of this.session.documentTexts.keys()) {
      const file = readOrDefault(() => this.session.openFile(path), undefined);
      // `checkDocuments` reports an error in the project, such as an invalid config.
      if (file) await loadStepMatches(this.session, file).catch(toDiagnostics);
    }
    await this.checkDocuments(this.documents.keys());
  }

  /** Checks the document `uri` immediately, and all open documents after `DEBOUNCE_MS`. */
  refreshDiagnostics(uri?: string): void {
    this.checkDocuments(uri === undefined ? [] : [uri]);
    clearTimeout(this.debounceTimer);
    this.debounceTimer = setTimeout(() => {
      this.stepMatchQueue = this.stepMatchQueue.then(() => this.refreshStepMatches()).catch(this.logError);
    }, DEBOUNCE_MS);
  }
}
