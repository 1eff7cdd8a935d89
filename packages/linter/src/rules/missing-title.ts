import { createLines } from '@specsource/core/generator/located-lines';
import { getFileLocation } from '@specsource/core/model/diagnostic';
import type { LintRule } from './rule.ts';

const EXAMPLE_BODY = '## Purpose\nLets people vote on a poll, once each.\n';

export const missingTitleRule: LintRule = {
  id: 'missing-title',
  level: 'warn',
  reason: 'Every one of these files is called spec.md, so only its title says which it is.',
  advice: '"spec check --fix" adds one.',
  examples: {
    failing: EXAMPLE_BODY,
    passing: `# Voting\n\n${EXAMPLE_BODY}`,
    fixed: `# voting Specification\n\n${EXAMPLE_BODY}`,
  },
  checkSpec({ kind, title, feature, source, capability }, report) {
    if (kind === 'delta' || title || feature) return;
    const location = getFileLocation(source.file);
    const insertionIndex = source.lines[0] === '---' ? source.lines.indexOf('---', 1) + 1 : 0;
    const lines = createLines(`# ${capability} Specification\n`, location);
    report({
      location,
      message: 'This spec has no title.',
      fix: [{ start: insertionIndex, end: insertionIndex, lines }],
    });
  },
};
