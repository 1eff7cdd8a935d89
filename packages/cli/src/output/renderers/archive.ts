import { formatProvingRepository } from '@specsource/core/report/report-labels';
import { serializeReceipt } from '@specsource/engine/library/archive-api';
import { serializeScenarioResult } from '@specsource/engine/library/suite-result';
import type { Project } from '@specsource/engine/project/project';
import type {
  ArchiveCommand,
  ArchivedChange,
  ArchiveResult,
  ArchiveSuccess,
} from '@specsource/engine/use-cases/workflow/archive';
import type { CommandOutput } from '../command-output.ts';
import { formatRequirementDiffs } from '../diffs.ts';
import type { JsonFields } from '../json.ts';
import { serializeRoot, toDisplayPath } from '../openspec-json.ts';
import { formatFailures, formatRunOutput, formatSuiteSummary } from '../suite-result.ts';
import { joinLines } from '../text.ts';

function formatArchivedChange(command: ArchiveCommand, { change, directory, receipt }: ArchivedChange): string {
  if (receipt.abandoned) return `Abandoned "${change}". It is in ${directory}, and nothing of it was merged.`;
  const counts = Object.entries(serializeReceipt(receipt).requirements).flatMap(([operation, count]) =>
    count > 0 ? `${count} ${operation}` : [],
  );
  return joinLines([
    `${command === 'archive' ? `Archived "${change}" in ${directory}` : `Synced "${change}"`}. Requirements: ${counts.join(', ') || 'none changed'}.`,
    command === 'archive' && receipt.skipped.length > 0 && `Skipped: ${receipt.skipped.join(', ')}.`,
  ]);
}

function serializeArchivedChange(project: Project, archivedChange: ArchivedChange): JsonFields {
  const { change, directory } = archivedChange;
  const receipt = serializeReceipt(archivedChange.receipt);
  return {
    change,
    archivedAs: directory.split('/').at(-1),
    path: toDisplayPath(project, directory),
    folder: directory,
    specsUpdated: Object.values(receipt.requirements).some(Boolean),
    totals: receipt.requirements,
    receipt,
  };
}

function renderArchiveSuccess(result: ArchiveSuccess, project: Project, command: ArchiveCommand): CommandOutput {
  const { changes, suite, retired, files, diffs, diagnostics } = result;
  const dryRun = result.outcome === 'dry-run';
  const isAbandoned = changes.some(({ receipt }) => receipt.abandoned);
  const entries = changes.map((change) => serializeArchivedChange(project, change));
  const plannedWrites = new Set(files.map(({ kind, file, to }) => `  ${kind} ${file}${to ? ` to ${to}` : ''}`));
  const completionLines = [
    ...changes.map((change) => formatArchivedChange(command, change)),
    ...retired.map(({ capability, copy }) => `Retired "${capability}". Its last text, with its notes, is in ${copy}.`),
  ];
  const caveats = changes.flatMap(({ receipt }) => [
    receipt.provedBy && `Proved by ${receipt.provedBy.map(formatProvingRepository).join(' and ')}.`,
    receipt.neverFailed && `Never seen to fail: ${receipt.neverFailed.join('; ')}.`,
    receipt.overridden && `Uses no application code, as approved: ${receipt.overridden.join('; ')}.`,
    receipt.withdrawn && `No longer run, as approved: ${receipt.withdrawn.join('; ')}.`,
  ]);
  return {
    ok: true,
    json: {
      [command]: entries[0],
      changes: entries,
      dryRun,
      files: [...new Set(files.map(({ file }) => file))],
      root: serializeRoot(project),
    },
    diagnostics,
    formatText: (colors) => [
      !isAbandoned && changes.some(({ receipt }) => !receipt.deltas) && 'Its deltas were neither run nor merged.',
      suite
        ? (suite.scenarios.length > 0 || !changes[0]?.receipt.provedBy) &&
          formatSuiteSummary(
            {
              ...suite,
              crossRepositoryCapabilities: [],
              unprovedCount: changes[0]?.receipt.scenarios?.unproved ?? suite.unprovedCount,
            },
            colors,
          )
        : !isAbandoned && 'Nothing was proved: the tests were skipped.',
      formatRequirementDiffs(diffs, colors),
      dryRun && `Nothing was written. Without --dry-run, this would:\n${[...plannedWrites].join('\n')}`,
      joinLines([...(dryRun ? [] : completionLines), ...caveats]),
    ],
  };
}

export function renderArchiveResult(result: ArchiveResult, project: Project, command: ArchiveCommand): CommandOutput {
  if (result.outcome === 'recovered')
    return {
      ok: true,
      json: { recovered: true, root: serializeRoot(project) },
      formatText: () => [`Finished the ${command} that was interrupted.`],
    };
  if (result.outcome !== 'red') return renderArchiveSuccess(result, project, command);
  const { suite, diagnostics } = result;
  return {
    ok: false,
    json: {
      [command]: null,
      scenarios: suite.scenarios.map(serializeScenarioResult),
      status: [{ severity: 'error', code: 'red-suite', message: 'The suite fails.' }],
    },
    diagnostics,
    formatText: (colors) => [
      formatFailures(suite, colors),
      formatRunOutput(suite, colors),
      formatSuiteSummary(suite, colors),
      `Nothing was merged: the suite fails. Make it pass, then ${command} again.`,
    ],
  };
}
