import { truncateList } from '@specsource/core/model/names';
import type { ProposeResult } from '@specsource/engine/use-cases/workflow/propose';
import type { RevertResult } from '@specsource/engine/use-cases/workflow/revert';
import type { CommandOutput } from '../command-output.ts';
import { formatArtifactSection, formatContextSection } from '../instruction-sections.ts';
import { formatReferencesSection } from '../referenced-stores.ts';
import { indentLines, joinLines, joinParagraphs } from '../text.ts';

export function renderProposeResult(result: ProposeResult): CommandOutput {
  const { change, schema, files, capabilities, diagnostics } = result;
  const brief = [
    `${result.isExtension ? 'Extended' : 'Created'} ${result.directory}.${result.briefs.length > 0 ? ' Write each file below, in place of its template.' : ''}`,
    formatContextSection(result.context),
    formatReferencesSection(result.references),
    capabilities.length > 0 &&
      `Existing capabilities, which "spec show <name>" prints: ${truncateList(60, capabilities).join(', ')}.`,
    ...result.briefs.map((instructions) =>
      joinLines([
        formatArtifactSection(instructions),
        instructions.isPrefilled && 'The requirements to modify are copied in already. Edit them there.',
      ]),
    ),
    result.isQuick
      ? result.briefs.length > 0
        ? `Then run "spec apply ${change}". No commit is needed before that.`
        : `Make the edit, then run "spec archive ${change}".`
      : `Then run "spec check ${change} --fix" until it is clean. "spec apply ${change}" starts the work.`,
  ];
  return {
    ok: true,
    json: { change, schema, files, brief: joinParagraphs(brief) },
    diagnostics,
    formatText: () => brief,
  };
}

export const renderRevertResult = ({
  change,
  reverted,
  files,
  hasConflicts,
  diagnostics,
}: RevertResult): CommandOutput => ({
  ok: true,
  json: { change, reverted, files },
  diagnostics,
  formatText: () => [
    `Created "${change}", which reverts ${reverted}:\n${indentLines(files.join('\n'))}`,
    hasConflicts
      ? `Later changes have touched the same scenarios. Run "spec rebase ${change}", and keep the text that is right.`
      : `Run "spec apply ${change}", and revert the code too. No test fails for code whose scenarios are only removed.`,
  ],
});
