import { type Diagnostic, getColumnRange, type Location } from '@specsource/core/model/diagnostic';
import { RULES } from '@specsource/linter/rules/registry';
import { formatMessageWithHint } from './diagnostics.ts';
import type { JsonFields } from './json.ts';
import { WORKFLOW_COMMAND_MARKER } from './workflow-commands.ts';

/** `pathPrefix` is the path from the repository root to the project root. */
export function toSarif(
  diagnostics: readonly Diagnostic[],
  pathPrefix: string,
  version: string,
  readLine: (location: Location) => string | undefined,
): JsonFields {
  const rules = [...new Set(diagnostics.map(({ code }) => code))].map((id) => {
    const { reason = id.replaceAll('-', ' '), advice = 'Each finding says what to do.' } =
      RULES.find((rule) => rule.id === id) ?? {};
    return { id, shortDescription: { text: reason }, fullDescription: { text: reason }, help: { text: advice } };
  });
  const computeRegion = (diagnostic: Diagnostic): JsonFields => {
    const { start, end } = getColumnRange(diagnostic, readLine(diagnostic) ?? '');
    const line = Math.max(diagnostic.line, 1);
    return { startLine: line, startColumn: start, endLine: line, endColumn: end };
  };
  const results = diagnostics.map((diagnostic) => ({
    ruleId: diagnostic.code,
    level: diagnostic.severity,
    // SARIF reads braces as placeholders, and square brackets as links.
    message: { text: formatMessageWithHint(diagnostic).replace(/[{}]/g, '$&$&').replace(/[[\]]/g, '\\$&') },
    locations: [
      {
        physicalLocation: {
          artifactLocation: {
            uri: (pathPrefix + (diagnostic.file || 'openspec')).split('/').map(encodeURIComponent).join('/'),
          },
          region: computeRegion(diagnostic),
        },
      },
    ],
  }));
  return {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [{ tool: { driver: { name: 'specsource', version, rules } }, columnKind: 'utf16CodeUnits', results }],
  };
}

export function formatGitHubAnnotations(diagnostics: readonly Diagnostic[], pathPrefix: string): string {
  const escapeData = (text: string): string => text.replace(/[%\r\n]/g, encodeURIComponent);
  const escapeProperty = (text: string): string => text.replace(/[%\r\n:,]/g, encodeURIComponent);
  return diagnostics
    .map(
      (diagnostic) =>
        `${WORKFLOW_COMMAND_MARKER}::${diagnostic.severity} ${diagnostic.file ? `file=${escapeProperty(pathPrefix + diagnostic.file)},line=${diagnostic.line},` : ''}title=${escapeProperty(diagnostic.code)}::${escapeData(formatMessageWithHint(diagnostic))}`,
    )
    .join('\n');
}
