import { formatCount } from '@specsource/core/model/names';
import type { ItemType } from '@specsource/engine/project/context-queries';
import type { Project } from '@specsource/engine/project/project';
import type { ValidateOptions, ValidateResult } from '@specsource/engine/use-cases/checking/validate';
import type { CommandOutput } from '../command-output.ts';
import { formatDiagnosticCounts, formatDiagnostics } from '../diagnostics.ts';
import { serializeRoot } from '../openspec-json.ts';

export interface ValidateDisplayOptions extends Pick<ValidateOptions, 'scope'> {
  /** The requested item types. The summary lists each one, even if it has no items. */
  types: ItemType[];
  report?: 'full' | 'findings';
  verbose?: boolean;
}

export function renderValidateResult(
  result: ValidateResult,
  project: Project,
  { scope, types, report, verbose }: ValidateDisplayOptions,
): CommandOutput {
  const { ok, diagnostics } = result;
  const items = result.items.map(({ id, type, valid, diagnostics: itemDiagnostics, durationMs }) => ({
    id,
    type,
    valid,
    issues: itemDiagnostics.map(({ severity, file, line, message, code }) => ({
      level: severity.toUpperCase(),
      path: file,
      line,
      message,
      code,
    })),
    durationMs,
  }));
  const countResults = (group: typeof items): { items: number; passed: number; failed: number } => {
    const passedCount = group.filter(({ valid }) => valid).length;
    return { items: group.length, passed: passedCount, failed: group.length - passedCount };
  };
  const countsByType = [...new Set([...types, ...items.map(({ type }) => type)])].map(
    (type) => [type, countResults(items.filter((item) => item.type === type))] as const,
  );
  const summary = { totals: countResults(items), byType: Object.fromEntries(countsByType) };
  const itemsWithIssues = items.filter(({ issues }) => issues.length > 0);
  const reportHeader = {
    kind: 'validation-findings',
    version: '1.0',
    scope,
    returnedItems: itemsWithIssues.length,
    totalItems: items.length,
  };
  const { passed, failed } = summary.totals;
  return {
    ok,
    json: {
      ...(report === 'findings'
        ? { report: reportHeader, itemFindings: itemsWithIssues, summary }
        : { items, summary, version: '1.0' }),
      root: serializeRoot(project),
    },
    diagnostics,
    formatDiagnostics: (colors) => formatDiagnostics(diagnostics, colors, { verbose }),
    formatText: () => [
      `Validated ${formatCount(items.length, 'item')}: ${passed} passed, ${failed} failed. ${formatDiagnosticCounts(diagnostics)}.`,
    ],
  };
}
