import { listNonRemovedRequirements } from '@specsource/core/model/spec-model';
import { isEnglish } from '../analysis/step-text.ts';
import type { LintRule } from './rule.ts';

export const missingShallRule: LintRule = {
  id: 'missing-shall',
  level: 'warn',
  reason: 'SHALL or MUST distinguishes a requirement from a description. The rule checks English text only.',
  advice: 'State it as "The system SHALL …".',
  examples: {
    failing: '### Requirement: One vote per email\nA second vote is usually refused.\n',
    passing: '### Requirement: One vote per email\nThe system SHALL refuse a second vote.\n',
  },
  checkSpec(spec, report) {
    for (const requirement of listNonRemovedRequirements(spec)) {
      const { name, description } = requirement;
      if (/\b(SHALL|MUST)\b/.test(description) || /\b(SHALL|MUST)\b/.test(name) || !isEnglish(description)) continue;
      const lowerCaseKeyword = /\b(shall|must)\b/i.exec(description)?.[0];
      report({
        location: requirement,
        message: `"${name}" has no SHALL or MUST.`,
        hint: lowerCaseKeyword && `Write "${lowerCaseKeyword}" in capitals.`,
      });
    }
  },
};
