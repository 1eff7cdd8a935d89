import type { Diagnostic } from '@specsource/core/model/diagnostic';
import type { ReferencedStore } from '@specsource/engine/project/stores/referenced-stores';
import type { JsonFields } from './json.ts';
import { serializeOpenSpecStatus, toDisplayPath } from './openspec-json.ts';
import { joinLines, type Paragraph } from './text.ts';

export const formatFetchCommand = (id: string): string => `spec show <spec-id> --type spec --store ${id}`;

export const serializeReferencedStore = ({ id, root, specs, diagnostics }: ReferencedStore): JsonFields => ({
  store_id: id,
  root: root && toDisplayPath({ root }, '.'),
  specs: specs?.map((spec) => ({ id: spec.id, summary: spec.summary })),
  fetch: specs && formatFetchCommand(id),
  status: serializeOpenSpecStatus(diagnostics),
});

const formatDiagnosticMessages = (diagnostics: readonly Diagnostic[]): string[] =>
  diagnostics.map(({ message, hint = '' }) => `${message} ${hint}`);

export const formatReferencesSection = (references: readonly ReferencedStore[]): Paragraph =>
  references.length > 0 &&
  joinLines([
    '## Other stores, to read and not to edit',
    ...references.flatMap(({ id, specs, diagnostics }) => [
      specs && `"${id}", whose specs "${formatFetchCommand(id)}" prints:`,
      ...(specs ?? []).map((spec) => `- ${spec.id}${spec.summary && `: ${spec.summary}`}`),
      ...formatDiagnosticMessages(diagnostics),
    ]),
  ]);
