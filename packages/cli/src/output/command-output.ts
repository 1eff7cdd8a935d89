import { type Diagnostic, deduplicateDiagnostics, isError } from '@specsource/core/model/diagnostic';
import { serializeDiagnostic } from '@specsource/engine/library/diagnostic';
import type { EnvironmentVariables } from '@specsource/engine/platform/environment';
import { OperationError, toDiagnostics } from '@specsource/engine/platform/operation-error';
import { type Colors, sanitizeJson, sanitizeText, selectColors } from './colors.ts';
import { formatDiagnostics } from './diagnostics.ts';
import type { JsonFields } from './json.ts';
import { serializeOpenSpecStatus } from './openspec-json.ts';
import type { Terminal } from './terminal.ts';
import type { Paragraph } from './text.ts';
import { escapeWorkflowCommandsInJson } from './workflow-commands.ts';

interface ProjectDiagnostic extends Diagnostic {
  /** The directory of the diagnostic's project, when a command runs in several. */
  project?: string;
}

/** The result of a command, which `printOutput` prints as text or as JSON. */
export interface CommandOutput {
  ok: boolean;
  /** The keys of the JSON document, besides `ok` and `diagnostics`. */
  json?: JsonFields;
  /** Replaces the whole JSON document, for a format that does not allow `ok` and `diagnostics`. */
  document?: JsonFields | JsonFields[];
  diagnostics?: ProjectDiagnostic[];
  /** Overrides the default text format of `diagnostics`. */
  formatDiagnostics?: (colors: Colors) => string;
  formatText(colors: Colors): Paragraph[];
  /** Set when the operation threw. Text output then goes to stderr. */
  errorKind?: 'operation' | 'usage';
}

/** Renders the `error` that an operation threw. Rethrows an unexpected error, which indicates a bug. */
export const renderError = (error: unknown, json?: JsonFields): CommandOutput => ({
  ok: false,
  json,
  diagnostics: toDiagnostics(error),
  formatText: () => [],
  errorKind: error instanceof OperationError && error.isUsageError ? 'usage' : 'operation',
});

const serializeProjectDiagnostic = (diagnostic: ProjectDiagnostic): JsonFields => ({
  ...serializeDiagnostic(diagnostic),
  project: diagnostic.project,
});

function buildJsonDocument(
  { ok, json, document, errorKind }: CommandOutput,
  diagnostics: Diagnostic[],
): CommandOutput['document'] {
  if (document) return document;
  // OpenSpec reports the errors of a failed command under `status`.
  const status = errorKind && serializeOpenSpecStatus(diagnostics.filter(isError));
  return { ok, status, ...json, diagnostics: diagnostics.map(serializeProjectDiagnostic) };
}

export function printOutput(
  output: CommandOutput,
  asJson: boolean,
  { stdout, stderr }: Terminal,
  variables: EnvironmentVariables,
): void {
  const diagnostics = deduplicateDiagnostics(output.diagnostics ?? []);
  if (asJson) {
    const json = JSON.stringify(buildJsonDocument(output, diagnostics), undefined, stdout.isTerminal ? 2 : undefined);
    stdout.write(`${escapeWorkflowCommandsInJson(sanitizeJson(json))}\n`);
    return;
  }
  const stream = output.errorKind ? stderr : stdout;
  const colors = selectColors(stream, variables);
  const diagnosticsText = output.formatDiagnostics?.(colors) ?? formatDiagnostics(diagnostics, colors);
  const text = [diagnosticsText, ...output.formatText(colors)]
    .flatMap((paragraph) => (paragraph ? paragraph.trimEnd() : []))
    .join('\n\n');
  if (text !== '') stream.write(`${sanitizeText(text)}\n`);
}
