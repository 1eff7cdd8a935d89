import { createUsageError } from '@specsource/engine/platform/operation-error';
import {
  listLinkableTests,
  relocateSuggestResult,
  relocateTestList,
  suggestLinks,
} from '@specsource/engine/use-cases/testing/find-tests';
import { type LinkOptions, linkScenarios, relocateLinkResult } from '@specsource/engine/use-cases/testing/link';
import { renderLinkResult, renderSuggestResult, renderTestList } from '../output/renderers/link.ts';
import { defineCommand } from './shared/command.ts';
import { runOperation } from './shared/run-operation.ts';

export const LINK_COMMAND = defineCommand<
  Omit<LinkOptions, 'args'> & { suggest?: boolean; list?: boolean; run?: boolean }
>({
  usage: 'link [scenario-and-tests...]',
  summary: "Prove scenarios with the project's ordinary tests",
  options: [
    { flags: '--change <name>', description: 'for the wording that this change gives the scenarios' },
    { flags: '--suggest', description: 'rank tests for the scenarios with no proof, in one capability or all' },
    { flags: '--run', description: 'with --suggest, first run the tests to see which functions they execute' },
    { flags: '--list', description: 'list every test, with the scenarios that name it' },
    { flags: '--reworded', description: 'as a person, say that the same tests fit the new wording' },
    { flags: '--remove <reason>', description: "as a person, take away the scenarios' links, or only the named tests" },
  ],
  examples: [
    'link --suggest loans',
    'link "loans#A loan falls due" "test/loan.test.js > a loan > falls due"',
    'link "loans#Due" "falls due" "loans#Late" "charges a fine" "caps the fine"',
  ],
  run(invocation) {
    const {
      args,
      options: { suggest, list, run, ...options },
    } = invocation;
    const isQuery = suggest || list;
    if (
      isQuery &&
      ((suggest && list) || options.reworded || options.remove !== undefined || args.length > (suggest ? 1 : 0))
    )
      throw createUsageError('--suggest accepts only one capability and --change, and --list accepts no arguments.');
    if (run && !suggest) throw createUsageError('--run needs --suggest.');
    if (list) return runOperation(invocation, listLinkableTests, relocateTestList, renderTestList);
    if (suggest)
      return runOperation(
        invocation,
        (project) => suggestLinks(project, { capability: args[0], change: options.change, run }),
        relocateSuggestResult,
        renderSuggestResult,
      );
    return runOperation(
      invocation,
      (project) => linkScenarios(project, { ...options, args }),
      relocateLinkResult,
      renderLinkResult,
    );
  },
});
