import { getFileLocation } from '@specsource/core/model/diagnostic';
import { parseProposal } from '@specsource/core/parser/proposal';
import type { LintRule } from './rule.ts';

export const proposalMismatchRule: LintRule = {
  id: 'proposal-mismatch',
  level: 'warn',
  reason: 'A reviewer reads the proposal and the merge reads the deltas. They must name the same capabilities.',
  advice: "Make the proposal's Capabilities and the directories under specs/ agree.",
  examples: {
    artifact: 'proposal',
    failing: '## Capabilities\n- `voting`: casting a vote\n- `results`: showing the count\n',
    passing: '## Capabilities\n- `voting`: casting a vote\n',
  },
  checkChange({ artifacts, deltas }, report) {
    const source = artifacts.find(({ id }) => id === 'proposal')?.source;
    if (!source || deltas.length === 0 || !/capabilities/i.test(source.text)) return;
    const { capabilities, capabilitiesText } = parseProposal(source);
    if (capabilities.length === 0) return;
    const deltaCapabilities = deltas.map(({ capability }) => capability);
    for (const listedCapability of capabilities) {
      const isMarkedUnchanged = /\b(no (spec|requirement|behaviou?r|delta)|unchanged|not (changed|modified))/i.test(
        source.lines[listedCapability.line - 1] ?? '',
      );
      if (
        isMarkedUnchanged ||
        deltaCapabilities.some((capability) => `/${capability}`.endsWith(`/${listedCapability.name}`))
      )
        continue;
      report({
        location: listedCapability,
        message: `The proposal lists "${listedCapability.name}", but the change has no delta for it.`,
      });
    }
    for (const { capability, source: deltaSource } of deltas) {
      if (!capabilitiesText.includes(capability.split('/').at(-1) ?? ''))
        report({
          location: getFileLocation(deltaSource.file),
          message: `The proposal does not list "${capability}", which this delta changes.`,
        });
    }
  },
};
