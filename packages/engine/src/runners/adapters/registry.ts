// The registry of runner adapters, and the choice of an adapter from a project's settings.

import path from 'node:path';
import type { RunnerSetting } from '@specsource/core/config/setting-schemas';
import type { TestCase } from '@specsource/core/testing/test-case';
import type { ProjectContext } from '../../project/project-context.ts';
import { getConfiguredRunners } from '../../project/stored-links.ts';
import type { Runner, RunnerAdapter, RunnerSession } from '../runner.ts';
import { openSession } from '../session.ts';
import { behaveAdapter } from './behave.ts';
import { cargoAdapter } from './cargo.ts';
import { commandCasesAdapter } from './command-cases.ts';
import { cucumberAdapter } from './cucumber.ts';
import { dataCasesAdapter } from './data-cases.ts';
import { externalCommandAdapter } from './external-command.ts';
import { goAdapter } from './go.ts';
import { jestAdapter } from './jest.ts';
import { junitAdapter } from './junit.ts';
import { mochaAdapter } from './mocha.ts';
import { nodeTestAdapter } from './node-test.ts';
import { playwrightAdapter } from './playwright.ts';
import { pytestAdapter } from './pytest.ts';
import { vitestAdapter } from './vitest.ts';

/**
 * A key is the name that `spec doctor` prints or, for linked tests, the value of the `use` setting. `spec init` writes
 * the detected runners in this order.
 */
export const RUNNER_ADAPTERS = {
  'cucumber-js': cucumberAdapter,
  behave: behaveAdapter,
  steps: externalCommandAdapter,
  cases: commandCasesAdapter,
  'data-cases': dataCasesAdapter,
  vitest: vitestAdapter,
  jest: jestAdapter,
  mocha: mochaAdapter,
  playwright: playwrightAdapter,
  node: nodeTestAdapter,
  pytest: pytestAdapter,
  go: goAdapter,
  cargo: cargoAdapter,
  junit: junitAdapter,
} satisfies Record<string, RunnerAdapter>;

/** The kinds of scenario that are executable without a link. */
export const SCENARIO_KINDS = ['steps', 'command', 'data'] as const;
type ScenarioKind = (typeof SCENARIO_KINDS)[number];

export const getTestCaseKind = ({ scenario, link }: TestCase): ScenarioKind | 'linked' =>
  link ? 'linked' : (scenario.case?.kind ?? 'steps');

function getAdapterName({ settings }: ProjectContext, kind: ScenarioKind): keyof typeof RUNNER_ADAPTERS {
  if (kind !== 'steps') return kind === 'command' ? 'cases' : 'data-cases';
  if (settings.get('acceptance').command) return 'steps';
  return settings.get('stack') === 'python' ? 'behave' : 'cucumber-js';
}

export function getScenarioRunner(context: ProjectContext, kind: ScenarioKind): Runner {
  const name = getAdapterName(context, kind);
  return { name, adapter: RUNNER_ADAPTERS[name], setting: {}, directory: '.' };
}

const toLinkedRunner = ([name, setting]: [string, RunnerSetting]): Runner => ({
  name,
  adapter: RUNNER_ADAPTERS[setting.use ?? 'junit'],
  setting,
  directory: path.posix.join('.', (setting.cwd ?? '.').replaceAll('\\', '/'), '.'),
});

/** Lists the runners in `acceptance.runners`. */
export const listLinkedRunners = (context: ProjectContext): Runner[] =>
  [...getConfiguredRunners(context)].map(toLinkedRunner);

/** Opens a session of the step runner, whose worker loads while the caller reads the specs. */
export function prestartStepSession(context: ProjectContext): RunnerSession {
  const session = openSession(context, getScenarioRunner(context, 'steps'));
  session.prestartWorker();
  return session;
}
