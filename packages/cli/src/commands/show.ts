import { parseScenarioAddress } from '@specsource/engine/project/link-targets';
import { getHistory, relocateHistory } from '@specsource/engine/use-cases/queries/history';
import { relocateShowResult, type ShowOptions, showItem } from '@specsource/engine/use-cases/queries/show';
import { renderHistory } from '../output/renderers/history.ts';
import { renderShowResult } from '../output/renderers/show.ts';
import { defineCommand } from './shared/command.ts';
import { TYPE_OPTION } from './shared/options.ts';
import { runOperation } from './shared/run-operation.ts';

export const SHOW_COMMAND = defineCommand<
  ShowOptions & {
    history?: boolean;
    deltasOnly?: boolean;
    requirementsOnly?: boolean;
    requirements?: boolean;
    scenarios: boolean;
  }
>({
  usage: 'show <item>',
  summary: 'Show a change or a capability',
  argumentKind: 'items',
  options: [
    TYPE_OPTION,
    { flags: '--diff', description: 'show what a change does to each requirement' },
    { flags: '--history', description: 'show the archived changes that made a requirement what it is, and why' },
    { flags: '--deltas-only', description: "leave out a change's proposal" },
    { flags: '--requirements-only', description: 'the same as --deltas-only', hidden: true },
    { flags: '--requirements', description: "leave out a capability's scenarios" },
    { flags: '--no-scenarios', description: 'the same as --requirements' },
    { flags: '-r, --requirement <n>', description: 'only this requirement of a capability, by number or name' },
  ],
  examples: ['show voting', 'show change-vote --diff', 'show "voting#Casting a vote" --history'],
  run(invocation) {
    const [address = ''] = invocation.args;
    const isRequirement = address.includes('#') && invocation.options.type !== 'change';
    const [item, requirement] = isRequirement
      ? parseScenarioAddress(address)
      : [address, invocation.options.requirement];
    const options = { ...invocation.options, requirement, ...(isRequirement && { type: 'spec' as const }) };
    if (options.history)
      return runOperation(
        invocation,
        (project) => getHistory(project, { item, requirement }),
        relocateHistory,
        renderHistory,
      );
    const displayOptions = {
      includeScenarios: options.scenarios && !options.requirements,
      includeProposal: !options.deltasOnly && !options.requirementsOnly,
    };
    return runOperation(
      invocation,
      (project) => showItem(project, { ...options, item }),
      relocateShowResult,
      (result, project) => renderShowResult(result, project, displayOptions),
    );
  },
});
