import { parse } from 'yaml';
import { Sandbox } from './sandbox.ts';
import { createCommandRunner, USER_ENV } from './user-shell.ts';

/**
 * Runs the steps of the workflow `file` as GitHub Actions does, and returns the name and output of each step that
 * fails.
 */
export function runWorkflow(clone, file, { PATH = USER_ENV.PATH, ...extraVariables } = {}) {
  const runnerTemp = new Sandbox().write({ env: '', path: '', summary: '' });
  const { defaults, steps } = parse(clone.read(file)).jobs.spec;
  return steps.flatMap(({ run: script, name }) => {
    const variables = {
      ...extraVariables,
      GITHUB_EVENT_NAME: 'pull_request',
      GITHUB_ENV: runnerTemp.resolvePath('env'),
      GITHUB_PATH: runnerTemp.resolvePath('path'),
      GITHUB_STEP_SUMMARY: runnerTemp.resolvePath('summary'),
      RUNNER_TEMP: runnerTemp.root,
      BASE: runnerTemp.read('env').trim().slice('BASE='.length),
      PATH: [...runnerTemp.read('path').split('\n').filter(Boolean).reverse(), PATH].join(':'),
    };
    try {
      if (script)
        createCommandRunner(variables)(
          clone.resolvePath(defaults.run['working-directory']),
          'bash',
          // Otherwise bash reads ~/.bashrc when its input is a socket, as Node's pipes are.
          '--norc',
          '-e',
          '-c',
          script,
        );
      return [];
    } catch ({ message }) {
      return `${name}: ${message}`;
    }
  });
}
