import type { Diagnostic } from '@specsource/core/model/diagnostic';
import { truncateList } from '@specsource/core/model/names';
import type { ExtractResult } from '@specsource/engine/use-cases/checking/extract';
import type { CommandOutput } from '../command-output.ts';

export const renderExtractionCheck = (diagnostics: Diagnostic[]): CommandOutput => ({
  ok: diagnostics.length === 0,
  diagnostics,
  formatText: () => [diagnostics.length === 0 && 'The feature files are in sync.'],
});

export function renderExtractResult({ ok, written, removed, diagnostics }: ExtractResult): CommandOutput {
  const changeLines = [...written.map((file) => `wrote ${file}`), ...removed.map((file) => `removed ${file}`)];
  return {
    ok,
    json: { written, removed },
    diagnostics,
    formatText: () => [truncateList(30, changeLines).join('\n') || (ok && 'Everything is up to date.')],
  };
}
