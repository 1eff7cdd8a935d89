import type { Seal } from '@specsource/core/config/lock-file';
import { formatCount, truncateList } from '@specsource/core/model/names';
import { isFailure } from '@specsource/core/testing/test-result';
import { quoteShellArgument } from '@specsource/engine/platform/shell-quoting';
import type { SealResult } from '@specsource/engine/use-cases/testing/seal';
import type { CommandOutput } from '../command-output.ts';
import type { JsonFields } from '../json.ts';
import { formatRunOutput } from '../suite-result.ts';
import { truncateText } from '../text.ts';
import { SKELETON_ADVICE } from './apply.ts';
import { serializeScenarioDigest } from './approve.ts';

const serializeSealedScenario = (entry: Seal['scenarios'][number]): JsonFields => ({
  ...serializeScenarioDigest(entry),
  seen: entry.seen,
  thenFailed: entry.thenFailed,
  byAssertion: entry.byAssertion,
  link: entry.link,
  rows: entry.rows,
});

export function renderSealResult({
  change,
  seal,
  neverFailed,
  suite,
  hasLoadError,
  diagnostics,
}: SealResult): CommandOutput {
  if (!seal)
    return {
      ok: false,
      json: { change },
      diagnostics,
      formatText: (colors) => [
        suite.runErrors.length > 0 && formatRunOutput(suite, colors),
        'Nothing was sealed.',
        hasLoadError && SKELETON_ADVICE,
      ],
    };
  const { scenarios, files } = seal;
  const failures = suite.scenarios
    .filter(isFailure)
    .map(({ name, message = '' }) => `failed: ${name}: ${truncateText(message.split('\n', 1)[0] ?? '', 120)}`);
  return {
    ok: true,
    json: { change, scenarios: scenarios.map(serializeSealedScenario), files: files.map(({ path }) => path) },
    diagnostics,
    formatText: () => [
      truncateList(10, failures).join('\n'),
      // The last entry of `files` is the config, which is not a test file.
      `Sealed ${formatCount(scenarios.length, 'scenario')} and ${formatCount(files.length - 1, 'test file')}; ${scenarios.length - neverFailed.length} seen to fail.`,
      neverFailed.length > 0 &&
        `No Then failed, so never seen to fail: ${neverFailed.join('; ')}.\n"spec archive" will change their expected values, to see that they can.`,
      `${failures.length > 0 ? 'Now write the code, leaving the spec and the tests alone, and run' : 'Its scenarios pass already. Run'} "spec apply ${quoteShellArgument(change)}".`,
    ],
  };
}
