import { truncateList } from '@specsource/core/model/names';
import type { ResolveResult } from '@specsource/engine/use-cases/collaboration/resolve';
import type { CommandOutput } from '../command-output.ts';
import type { Paragraph } from '../text.ts';

function formatNextStep({ ok, resolved, unmanaged }: ResolveResult): Paragraph {
  if (unmanaged.length > 0)
    return `These are not spec's files. Resolve them, "git add" them, and let git go on: ${truncateList(12, unmanaged).join(', ')}`;
  if (resolved.length === 0) return ok && 'git has no conflict to resolve.';
  return (
    ok &&
    'Run "spec test", then let git go on: "git commit", or "git rebase --continue" or "git cherry-pick --continue".'
  );
}

export const renderResolveResult = (result: ResolveResult): CommandOutput => ({
  ok: result.ok,
  json: { resolved: result.resolved, others: result.unmanaged },
  diagnostics: result.diagnostics,
  formatText: () => [
    truncateList(
      30,
      result.resolved.map((file) => `resolved ${file}`),
    ).join('\n'),
    formatNextStep(result),
  ],
});
