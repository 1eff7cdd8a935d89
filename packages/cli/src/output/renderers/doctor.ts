import { formatLocation } from '@specsource/core/model/diagnostic';
import { formatCount, truncateList } from '@specsource/core/model/names';
import type { DoctorStatus } from '@specsource/engine/changes/doctor-status';
import type { Project } from '@specsource/engine/project/project';
import type { CoverageHealth } from '@specsource/engine/use-cases/setup/coverage-health';
import type { DoctorResult } from '@specsource/engine/use-cases/setup/doctor';
import type { Colors } from '../colors.ts';
import type { CommandOutput } from '../command-output.ts';
import { serializeOpenSpecStatus, serializeRoot } from '../openspec-json.ts';
import { serializeReferencedStore } from '../referenced-stores.ts';
import { indentLines, joinLines, truncateText } from '../text.ts';

const STATE_HEADINGS: Record<DoctorStatus['state'], string> = {
  ready: 'Ready to archive',
  'already-merged': 'Already merged',
  'needs-rebase': 'In need of a rebase',
  broken: 'Broken',
  open: 'Open',
};

const MAX_REASON_COUNT = 10;

function formatCoverageHealth({ measuredCount, unrecordedCount, unmeasuredGroups }: CoverageHealth): string | false {
  const unmeasuredCount = unmeasuredGroups.reduce((sum, { scenarioCount }) => sum + scenarioCount, 0);
  const totalCount = measuredCount + unrecordedCount + unmeasuredCount;
  const groupTexts = unmeasuredGroups.map(
    ({ reason, hint, scenarioCount, example }) =>
      `${scenarioCount} not measured, such as "${example.scenario}" (${formatLocation(example)}). ${reason}\n${indentLines(hint)}`,
  );
  return (
    totalCount > 0 &&
    joinLines([
      `Coverage: ${measuredCount} of ${formatCount(totalCount, 'scenario')} measured.`,
      unrecordedCount > 0 && indentLines(`${unrecordedCount} not run yet. "spec test" records coverage.`),
      ...truncateList(MAX_REASON_COUNT, groupTexts).map((text) => indentLines(text)),
    ])
  );
}

export function renderDoctorResult(
  { ok, changes, hooks, runners, coverage, store, references, diagnostics }: DoctorResult,
  project: Project,
): CommandOutput {
  const changesByState = Map.groupBy(changes, ({ state }) => state);
  const formatStatusList = (
    colors: Colors,
    entries: [string, boolean][],
    successLabel: string,
    failureLabel: string,
  ): string =>
    entries.map(([name, isOk]) => `${name} ${isOk ? colors.green(successLabel) : colors.red(failureLabel)}`).join(', ');
  return {
    ok,
    json: {
      changes: changes.map((change) => ({
        name: change.name,
        state: change.state,
        command: change.command,
        reason: change.reason,
      })),
      hooks: hooks.map((hook) => ({ name: hook.name, isLive: hook.isActive })),
      runners: runners.map((runner) => ({ name: runner.name, starts: runner.canStart })),
      coverage: {
        measured: coverage.measuredCount,
        notRun: coverage.unrecordedCount,
        unmeasured: coverage.unmeasuredGroups.map(({ reason, hint, scenarioCount, example }) => ({
          reason,
          hint,
          count: scenarioCount,
          example: { scenario: example.scenario, file: example.file, line: example.line },
        })),
      },
      root: { ...serializeRoot(project), healthy: true, status: [] },
      store: store
        ? {
            id: store.id,
            metadata: { present: true, valid: true, remote: store.inspection.identity?.remote },
            origin_url: store.git?.originUrl,
            drift: store.git?.drift && { ahead: store.git.drift.ahead, behind: store.git.drift.behind },
            status: serializeOpenSpecStatus(store.diagnostics),
          }
        : null,
      references: references.map(serializeReferencedStore),
      status: serializeOpenSpecStatus(diagnostics.filter(({ code }) => code === 'root-pointer-ignored')),
    },
    diagnostics,
    formatText: (colors) => [
      ...Object.entries(STATE_HEADINGS).map(([state, heading]) => {
        const group = changesByState.get(state as DoctorStatus['state']);
        return (
          group &&
          `${colors.bold(`${heading} (${group.length})`)}\n${indentLines(joinLines(group.map(({ command, reason }) => `${command}  ${colors.dim(`(${truncateText(reason, 100)})`)}`)))}`
        );
      }),
      changes.length === 0 && 'There is no active change.',
      joinLines([
        store && `Store: "${store.id}", at ${store.root}.`,
        `Hooks: ${
          formatStatusList(
            colors,
            hooks.map(({ name, isActive }) => [name, isActive]),
            'live',
            'not live',
          ) || 'none. "spec init" installs them'
        }.`,
        `Runners: ${
          formatStatusList(
            colors,
            runners.map(({ name, canStart }) => [name, canStart]),
            'starts',
            'does not start',
          ) || 'none is needed yet'
        }.`,
        formatCoverageHealth(coverage),
      ]),
    ],
  };
}
