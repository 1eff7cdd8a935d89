// The built library, `dist/library.cjs`, and its type declarations.
import { createRequire } from 'node:module';
import { test } from 'vitest';
import { ENV, REPOSITORY, Sandbox } from '../../../../test/support/sandbox.ts';
import { CODE, getDeltaPath, SPEC, WITH_DISCOUNT } from '../../../../test/support/shop.ts';
import { createMonorepo, createProject, createStoreAndService, SPEC_TEXT } from './fixtures.ts';
import { Recorder } from './recorder.ts';

const installation = new Sandbox(REPOSITORY);
const library = createRequire(import.meta.url)(installation.resolvePath('dist/library.cjs'));

/** Returns the result of `call`, or the fields of the `Refusal` that it throws. */
async function captureResult(call) {
  try {
    return await call();
  } catch (error) {
    if (!(error instanceof library.Refusal)) throw error;
    return { thrown: { ...error, message: error.message, isMisuse: error.isMisuse, isError: error instanceof Error } };
  }
}

/** Records each operation on the project in `directory`. `code` and `specs` are the sandboxes that hold its files. */
async function recordOperations(recorder, { directory, options, code, specs }) {
  const events = [];
  const project = library.openProject(directory, { ...options, onProgress: (event) => events.push(event) });
  const { environment, ...fields } = project;
  recorder.recordValue('openProject', { ...fields, environment: Object.keys(environment).sort() });
  const recordCall = async (name, callOptions, label = `${name} ${JSON.stringify(callOptions)}`) => {
    recorder.recordValue(label, await captureResult(() => library[name](project, callOptions)));
    if (events.length > 0) recorder.recordValue(`${label} progress`, events.splice(0));
  };
  const change = 'discount';
  const changes = [change];

  recorder.startSection('failing');
  for (const commandLine of ['link basket#Expires expires', 'approve discount', 'seal discount'])
    await recorder.sandbox.expectSuccess(`-C ${directory} ${commandLine}`);
  for (const file of [SPEC, specs.resolvePath(SPEC)])
    await recordCall('check', { unsaved: { [file]: SPEC_TEXT.replace('When', 'Wehn') } }, `check with unsaved ${file}`);
  await recordCall('status', {});
  await recordCall('diff', { change });
  await recordCall('diff', { change: 'unknown' });
  await recordCall('test', { all: true });
  await recordCall('archive', { changes });
  await recordCall('archive', { changes, acceptOpenTasks: true });

  recorder.startSection('passing');
  code.write({ [CODE]: WITH_DISCOUNT });
  specs.replace(getDeltaPath('coupons', 'coupons'), 'is 15', 'is 14');
  await recordCall('check', { fix: true });
  await recordCall('verify', { change, since: 'HEAD' });
  await recordCall('trace', { target: 'basket#Two items' });
  await recordCall('archive', { changes, acceptOpenTasks: true, dryRun: true, skipTests: true });
  await recordCall('archive', { changes, acceptOpenTasks: true });
}

test('exported names, option names and usage errors', async () => {
  const project = await createProject();
  const empty = new Sandbox();
  const recorder = new Recorder({ project, empty });
  recorder.recordValue('exports', { ...library });
  const declarations = installation.read('dist/library.d.cts');
  const valueNames = [...declarations.matchAll(/^export declare \w+ (\w+)/gm)].map(([, name]) => name);
  const [, typeList] = declarations.match(/^export type \{([^}]*)\}/m);
  const typeNames = typeList.split(',').map((entry) => `type ${entry.trim().replace(/\S+ as /, '')}`);
  recorder.recordValue('declarations', [...valueNames, ...typeNames].sort());
  const opened = library.openProject(project.root, { variables: ENV });
  for (const name of ['archive', 'check', 'diff', 'status', 'test', 'trace', 'verify']) {
    const { thrown } = await captureResult(() => library[name](opened, { unknown: true }));
    // The hint lists the accepted options in quotes.
    const options = thrown.diagnostics[0].hint.match(/(?<=")\w+(?=")/g).sort();
    recorder.recordValue(`${name} with an unknown option`, { thrown, options });
  }
  for (const directory of [empty.root, empty.resolvePath('missing')])
    recorder.recordValue(
      `openProject ${directory}`,
      await captureResult(() => library.openProject(directory, { variables: ENV })),
    );
  await recorder.expectSnapshot('library-exports');
});

test('operations on a single project', async () => {
  const project = await createProject();
  const recorder = new Recorder({ project });
  await recordOperations(recorder, {
    directory: project.root,
    options: { variables: ENV },
    code: project,
    specs: project,
  });
  await recorder.expectSnapshot('library-project');
});

test('operations on a member of a monorepo', async () => {
  const repository = await createMonorepo();
  const member = new Sandbox(repository.resolvePath('web'));
  const recorder = new Recorder({ repository });
  await recordOperations(recorder, {
    directory: member.root,
    options: { variables: ENV },
    code: member,
    specs: member,
  });
  await recorder.expectSnapshot('library-monorepo');
});

test('operations with a store', async () => {
  const { service, store, env } = await createStoreAndService();
  const recorder = new Recorder({ service, store });
  await recordOperations(recorder, {
    directory: service.root,
    options: { variables: env, store: 'team' },
    code: service,
    specs: store,
  });
  await recorder.expectSnapshot('library-store');
});
