import type { Lock } from '@specsource/core/config/lock-file';
import type { ChangeMergeResult } from '@specsource/core/merge/merge-changes';
import type { Diagnostic } from '@specsource/core/model/diagnostic';
import {
  createUnapprovedWithdrawalWarning,
  listWithdrawals,
} from '@specsource/core/policy/verification/withdrawn-scenarios';

/** Warns of each scenario that a change removes from the suite, unless its lock has an approval. */
export const checkUnapprovedWithdrawals = (result: ChangeMergeResult, { approval, seal }: Lock): Diagnostic[] =>
  approval
    ? []
    : listWithdrawals(result, seal).map((withdrawal) =>
        createUnapprovedWithdrawalWarning(withdrawal, result.change.name),
      );
