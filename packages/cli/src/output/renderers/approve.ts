import type { Approval } from '@specsource/core/config/lock-file';
import { formatCount } from '@specsource/core/model/names';
import type { ApproveResult } from '@specsource/engine/use-cases/testing/approve';
import type { CommandOutput } from '../command-output.ts';
import type { JsonFields } from '../json.ts';

export const serializeScenarioDigest = (entry: Approval['scenarios'][number]): JsonFields => ({
  capability: entry.capability,
  requirement: entry.requirement,
  scenario: entry.scenario,
  digest: entry.digest,
});

const serializeRequirementDigest = (entry: NonNullable<Approval['requirements']>[number]): JsonFields => ({
  capability: entry.capability,
  requirement: entry.requirement,
  digest: entry.digest,
});

const serializeApproval = (approval: Approval): JsonFields => ({
  at: approval.at,
  by: approval.by,
  scenarios: approval.scenarios.map(serializeScenarioDigest),
  backgrounds: approval.backgrounds?.map(serializeRequirementDigest),
  requirements: approval.requirements?.map(serializeRequirementDigest),
});

export const renderApproveResult = ({
  change,
  lockFile,
  approval,
  scenarioCount,
  withdrawn,
  overridden,
}: ApproveResult): CommandOutput => ({
  ok: true,
  json: {
    change,
    approval: serializeApproval(approval),
    withdrawn,
    overridden: overridden.length > 0 ? overridden : undefined,
  },
  formatText: () => [
    withdrawn.length > 0 && `These used to run, and will not any more: ${withdrawn.join('; ')}.`,
    overridden.length > 0 && `These use no application code, and the approval allows that: ${overridden.join('; ')}.`,
    `Approved ${formatCount(scenarioCount, 'scenario')} of "${change}". Commit ${lockFile}.`,
  ],
});
