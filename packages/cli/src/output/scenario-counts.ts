import type { StatusCounts } from '@specsource/core/report/scenario-status';
import type { JsonFields } from './json.ts';

export const serializeScenarioCounts = (counts: StatusCounts): JsonFields => ({
  total: counts.total,
  proved: counts.proved,
  failing: counts.failing,
  stale: counts.stale,
  unrun: counts.unrun,
  superseded: counts.superseded,
  manual: counts.manual,
  prose: counts.prose,
  linked: counts.linked,
});
