import { getFileLocation } from '@specsource/core/model/diagnostic';
import type { LintRule } from './rule.ts';

export const missingRequirementsRule: LintRule = {
  id: 'missing-requirements',
  level: 'warn',
  reason: 'A spec in which no requirement can be found gives a change nothing to modify, and a test nothing to prove.',
  advice: 'Start each with "### Requirement: <name>".',
  examples: {
    failing: '# Voting\n\n## Requirements\n\n1. The system SHALL count votes.\n',
    passing: '# Voting\n\n## Requirements\n\n### Requirement: Counting\nThe system SHALL count votes.\n',
  },
  checkSpec({ kind, requirements, scenarios, source }, report) {
    if (kind === 'truth' && requirements.length + scenarios.length === 0)
      report({ location: getFileLocation(source.file), message: 'This spec has no requirement.' });
  },
};
