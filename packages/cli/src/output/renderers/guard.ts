import { type Diagnostic, hasErrors } from '@specsource/core/model/diagnostic';
import { formatCount } from '@specsource/core/model/names';
import type { GuardRangeResult } from '@specsource/engine/guard/check-commit-range';
import type { GuardWorkResult } from '@specsource/engine/use-cases/checking/guard';
import type { CommandOutput } from '../command-output.ts';
import type { JsonFields } from '../json.ts';

const renderGuardResult = (diagnostics: Diagnostic[], json: JsonFields, successMessage: string): CommandOutput => ({
  ok: !hasErrors(diagnostics),
  json,
  diagnostics,
  formatText: () => [diagnostics.length === 0 && successMessage],
});

export const renderGuardRangeResult = ({ commitCount, diagnostics }: GuardRangeResult): CommandOutput =>
  renderGuardResult(
    diagnostics,
    { commits: commitCount },
    `Checked ${formatCount(commitCount, 'commit')}: none mixes zones.`,
  );

export const renderGuardWorkResult = ({ files, diagnostics }: GuardWorkResult, isStaged = false): CommandOutput =>
  renderGuardResult(
    diagnostics,
    { files: files.map((entry) => ({ file: entry.file, zone: entry.zone })) },
    `The ${isStaged ? 'staged' : 'uncommitted'} work can be one commit.`,
  );
