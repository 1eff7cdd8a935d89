// Converts engine results to Language Server Protocol types, whose lines and columns are zero-based.

import { pathToFileURL } from 'node:url';
import { applyEdits, type Edit } from '@specsource/core/merge/source-edits';
import {
  type Diagnostic,
  formatLocation,
  getColumnRange,
  isError,
  type Location,
} from '@specsource/core/model/diagnostic';
import { getLine, type Source } from '@specsource/core/model/source';
import type { Requirement, Scenario, Spec } from '@specsource/core/model/spec-model';
import { SCENARIO_STATE_LABELS } from '@specsource/core/report/scenario-status';
import { formatStepTemplate } from '@specsource/core/testing/step-template';
import type { Completions } from '@specsource/engine/use-cases/editor/completions';
import type { OpenSpecFile } from '@specsource/engine/use-cases/editor/editor-session';
import type { FixableDiagnostic } from '@specsource/engine/use-cases/editor/file-diagnostics';
import type { RunnableScenario } from '@specsource/engine/use-cases/editor/file-scenarios';
import type * as lsp from 'vscode-languageserver/node';
import { formatMessageWithHint } from '../output/diagnostics.ts';
import { truncateText } from '../output/text.ts';
import { loadServerLibrary } from './libraries.cjs';

export const RUN_SCENARIO_COMMAND = 'spec.runScenario';
export const FIX_ALL_ACTION_KIND = 'source.fixAll.spec';

export const createLineRange = (lineIndex: number, start: number, end: number): lsp.Range => ({
  start: { line: lineIndex, character: start },
  end: { line: lineIndex, character: end },
});

export function toLspDiagnostic(diagnostic: Diagnostic, lineText: string): lsp.Diagnostic {
  const { code, line } = diagnostic;
  const { start, end } = getColumnRange(diagnostic, lineText);
  const { DiagnosticSeverity } = loadServerLibrary();
  return {
    range: createLineRange(Math.max(line - 1, 0), start - 1, end - 1),
    severity: isError(diagnostic) ? DiagnosticSeverity.Error : DiagnosticSeverity.Warning,
    code,
    source: 'spec',
    message: formatMessageWithHint(diagnostic),
  };
}

export const toLspLocation = ({ context }: OpenSpecFile, { file, line }: Location): lsp.Location => ({
  uri: pathToFileURL(context.files.toAbsolutePath(file)).href,
  range: createLineRange(line - 1, 0, 0),
});

/** Returns one edit that spans all changed text, so that the result equals what `check --fix` writes. */
function toTextEdit(
  source: Source,
  edits: readonly Edit[],
  getPosition: (offset: number) => lsp.Position,
): lsp.TextEdit {
  const [oldText, newText] = [source.text, applyEdits(source, edits).text];
  let [start, suffixLength] = [0, 0];
  while (start < oldText.length && oldText[start] === newText[start]) start++;
  // An edit must not start or end inside a CRLF or a surrogate pair, so it covers whole lines.
  start = start > 0 ? oldText.lastIndexOf('\n', start - 1) + 1 : 0;
  while (
    start + suffixLength < Math.min(oldText.length, newText.length) &&
    oldText.at(-1 - suffixLength) === newText.at(-1 - suffixLength)
  )
    suffixLength++;
  suffixLength = oldText.length - (oldText.indexOf('\n', oldText.length - suffixLength) + 1 || oldText.length);
  return {
    range: { start: getPosition(start), end: getPosition(oldText.length - suffixLength) },
    newText: newText.slice(start, newText.length - suffixLength),
  };
}

export function toCodeActions(
  { spec: { source } }: OpenSpecFile,
  diagnostics: readonly FixableDiagnostic[],
  { textDocument: { uri }, range, context }: lsp.CodeActionParams,
  getPosition: (offset: number) => lsp.Position,
): lsp.CodeAction[] {
  const fixable = diagnostics.filter(({ edits }) => edits?.length);
  const createAction = (title: string, kind: string, fixes: readonly FixableDiagnostic[]): lsp.CodeAction => ({
    title,
    kind,
    diagnostics: fixes.map(({ diagnostic }) => toLspDiagnostic(diagnostic, getLine(source, diagnostic.line - 1))),
    edit: {
      changes: {
        [uri]: [
          toTextEdit(
            source,
            fixes.flatMap(({ edits = [] }) => edits),
            getPosition,
          ),
        ],
      },
    },
  });
  const fixableInRange = fixable.filter(
    ({ diagnostic: { line } }) => range.start.line < line && line <= range.end.line + 1,
  );
  return [
    ...fixableInRange.map((fixableDiagnostic) =>
      createAction(`Fix: ${truncateText(fixableDiagnostic.diagnostic.message, 80)}`, 'quickfix', [fixableDiagnostic]),
    ),
    ...(fixable.length > 0 ? [createAction('Fix all that spec can', FIX_ALL_ACTION_KIND, fixable)] : []),
  ].filter(({ kind = '' }) => context.only?.some((requestedKind) => kind.startsWith(requestedKind)) ?? true);
}

export function toCompletionItems(
  { startColumn, definitions, texts }: Completions,
  { line, character }: lsp.Position,
  supportsSnippets: boolean,
): lsp.CompletionItem[] {
  const { CompletionItemKind, InsertTextFormat } = loadServerLibrary();
  const range = createLineRange(line, startColumn, character);
  const definitionItems = definitions.flatMap(({ pattern, ...location }): lsp.CompletionItem[] => {
    if (!pattern) return [];
    let tabStopCount = 0;
    const escapeSnippetText = (text: string): string => text.replace(/[$}\\]/g, '\\$&');
    const plainText = formatStepTemplate(pattern, String, String);
    const newText = supportsSnippets
      ? formatStepTemplate(pattern, (name) => `\${${++tabStopCount}:${escapeSnippetText(name)}}`, escapeSnippetText)
      : plainText;
    const insertTextFormat = supportsSnippets ? InsertTextFormat.Snippet : InsertTextFormat.PlainText;
    return [
      {
        label: pattern,
        filterText: plainText,
        sortText: `0${plainText}`,
        detail: formatLocation(location),
        kind: CompletionItemKind.Function,
        insertTextFormat,
        textEdit: { range, newText },
      },
    ];
  });
  const patterns = new Set(definitions.map(({ pattern }) => pattern));
  return definitionItems.concat(
    texts
      .filter((text) => !patterns.has(text))
      .map((text) => ({
        label: text,
        sortText: `1${text}`,
        kind: CompletionItemKind.Text,
        textEdit: { range, newText: text },
      })),
  );
}

export function toCodeLens(uri: string, { name, line, state, failure }: RunnableScenario): lsp.CodeLens {
  const statusLabel = `${SCENARIO_STATE_LABELS[state]}${failure ? `: ${truncateText(failure.split('\n', 1)[0] ?? '', 80)}` : ''}`;
  return {
    range: createLineRange(line - 1, 0, 0),
    command: { title: `Run (${statusLabel})`, command: RUN_SCENARIO_COMMAND, arguments: [uri, line, name] },
  };
}

export function toDocumentSymbols({ source, scenarios, requirements }: Spec): lsp.DocumentSymbol[] {
  const { Class, Method } = loadServerLibrary().SymbolKind;
  const toSymbol = ({ name, span, titleIndex }: Requirement | Scenario, kind: lsp.SymbolKind): lsp.DocumentSymbol => {
    const lastLineIndex = Math.max(span.end - 1, titleIndex);
    return {
      // Editors reject a symbol with an empty name.
      name: name.trim() || 'Unnamed',
      kind,
      range: {
        start: { line: Math.min(span.start, titleIndex), character: 0 },
        end: { line: lastLineIndex, character: getLine(source, lastLineIndex).length },
      },
      selectionRange: createLineRange(titleIndex, 0, getLine(source, titleIndex).length),
    };
  };
  return [
    ...scenarios.map((scenario) => toSymbol(scenario, Method)),
    ...requirements.map((requirement) => ({
      ...toSymbol(requirement, Class),
      detail: requirement.operation,
      children: requirement.scenarios.map((scenario) => toSymbol(scenario, Method)),
    })),
  ];
}
