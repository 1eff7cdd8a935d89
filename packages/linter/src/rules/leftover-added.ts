import { createLine } from '@specsource/core/generator/located-lines';
import { createDeletion } from '@specsource/core/merge/source-edits';
import { getLineLocation } from '@specsource/core/model/source';
import type { LintRule } from './rule.ts';

const formatExample = (heading: string): string =>
  `# Voting\n\n## ${heading}\n\n### Requirement: Counting\nThe system SHALL count votes.\n`;

export const leftoverAddedRule: LintRule = {
  id: 'leftover-added',
  level: 'warn',
  reason: 'ADDED belongs in a delta. In the source of truth it shows that a change was merged by hand.',
  advice: '"spec check --fix" removes it and keeps the requirements.',
  examples: {
    failing: formatExample('ADDED Requirements'),
    passing: formatExample('Requirements'),
    fixed: formatExample('Requirements'),
  },
  checkSpec(spec, report) {
    for (const { index, followsRequirements } of spec.leftoverAddedMarkers) {
      const location = getLineLocation(spec.source, index);
      const span = { start: index, end: index + 1 };
      const edit =
        followsRequirements && spec.notation === 'headings'
          ? createDeletion(spec, span)
          : { ...span, lines: followsRequirements ? [] : [createLine('## Requirements', location)] };
      report({ location, message: 'ADDED was left in the source of truth.', fix: [edit] });
    }
  },
};
