// Fixtures: a monorepo of shop projects, and shop projects that share a store.
import { ENV, Sandbox } from './sandbox.ts';
import { CODE, CONFIG, FULL_PRICE, formatSpec, SPEC, STEP_CODE, STEPS, TOTAL } from './shop.ts';

export const prefixPaths = (directory, files) =>
  Object.fromEntries(Object.entries(files).map(([file, text]) => [`${directory}/${file}`, text]));

const CONFIG_WITHOUT_FEATURES = 'schema: behavior-driven\nguard: { zones: two }\nacceptance:\n  features: false\n';
export const createMemberFiles = (extraFiles = {}) => ({
  [CONFIG]: CONFIG_WITHOUT_FEATURES,
  [SPEC]: formatSpec(TOTAL),
  [STEPS]: STEP_CODE,
  [CODE]: FULL_PRICE,
  ...extraFiles,
});

export const createMonorepo = (files = {}) =>
  Sandbox.create({
    ...prefixPaths('api', createMemberFiles()),
    ...prefixPaths('web', createMemberFiles()),
    'lib/shared.js': '',
    ...files,
  });

/** Creates a home directory with its own store registry. `useHome(sandbox)` makes the sandbox's commands use it. */
export function createIsolatedHome() {
  const home = new Sandbox();
  const env = { XDG_DATA_HOME: home.resolvePath('data'), XDG_CONFIG_HOME: home.resolvePath('settings') };
  const useHome = (sandbox) => {
    const { runSpec, runProcess } = Sandbox.prototype;
    sandbox.runSpec = (commandLine, options) =>
      runSpec.call(sandbox, commandLine, { ...options, env: { ...env, ...options?.env } });
    sandbox.runProcess = (commandLine, options) =>
      runProcess.call(sandbox, commandLine, { ...options, env: { ...env, ...options?.env } });
    return sandbox;
  };
  return { home: useHome(home), useHome, env: { ...ENV, ...env } };
}

export const STORE_IDENTITY = { '.openspec-store/store.yaml': 'version: 1\nid: team\n' };

/** Creates and registers the store "team". `createService` creates a repository that uses it. */
export async function createSharedStore(files = {}) {
  const { useHome, ...rest } = createIsolatedHome();
  const store = useHome(
    Sandbox.create({ ...STORE_IDENTITY, [CONFIG]: 'schema: behavior-driven\n', [SPEC]: formatSpec(TOTAL), ...files }),
  );
  await store.expectSuccess('store register');
  await store.expectSuccess('extract');
  store.commit();
  const createService = (name = 'shop', config = '', extraFiles = {}) =>
    useHome(
      Sandbox.create({
        [CONFIG]: `store: team\nname: ${name}\n${config}`,
        [STEPS]: STEP_CODE,
        [CODE]: FULL_PRICE,
        ...extraFiles,
      }),
    );
  return { store, createService, useHome, ...rest };
}
