import type { Location } from '@specsource/core/model/diagnostic';
import { checkExecutable } from '../check-executable.ts';
import { runFeatureCommand } from '../feature-command.ts';
import type { RunnerAdapter, SessionContext } from '../runner.ts';

const getCommand = ({ context }: SessionContext): string[] => context.settings.get('acceptance').command ?? [];

const getCommandLocation = ({ context }: SessionContext): Location =>
  context.settings.getConfig().yaml.getLocation(['acceptance', 'command']);

/** Runs the steps with `acceptance.command`. */
export const externalCommandAdapter: RunnerAdapter = {
  capabilities: { coverage: 'test', filtering: 'test' },
  unrecordedReason:
    'acceptance.command did not run it as a test of cucumber-js, mocha or node:test that has the title of the scenario.',
  checkAvailability: async (session) => checkExecutable(session, getCommand(session), getCommandLocation(session)),
  openSession: (session) => ({
    runTests: (testCases) =>
      runFeatureCommand(session, testCases, {
        command: getCommand(session),
        location: getCommandLocation(session),
        missingExecutableHint: 'Install it, or correct acceptance.command.',
      }),
  }),
};
