import { isPlaceholderPurpose } from '@specsource/core/merge/merge-capability';
import { getFileLocation } from '@specsource/core/model/diagnostic';
import type { LintRule } from './rule.ts';

export const placeholderPurposeRule: LintRule = {
  id: 'placeholder-purpose',
  level: 'warn',
  reason: 'The Purpose is how a person or an agent decides whether a capability is the one to change.',
  advice: 'Say in a sentence or two, under "## Purpose", what the capability is for.',
  examples: {
    failing: '# Voting\n\n## Purpose\nTBD\n',
    passing: '# Voting\n\n## Purpose\nLets people vote on a poll, once each.\n',
  },
  checkSpec({ kind, purpose, feature, source }, report) {
    if (kind === 'delta' || (purpose ? !isPlaceholderPurpose(purpose) : feature?.description)) return;
    report({
      location: purpose ?? getFileLocation(source.file),
      message: purpose ? 'The Purpose is a placeholder.' : 'This spec has no Purpose.',
    });
  },
};
