import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { mapSequentially, Sandbox } from '../../../../test/support/sandbox.ts';
import {
  CONFIG,
  createChangeFiles,
  createShop,
  DISCOUNT,
  FEATURE,
  formatDelta,
  formatPurchaseSteps,
  formatRequirement,
  formatScenario,
  formatSpec,
  getDeltaPath,
  SPEC,
  TOTAL,
} from '../../../../test/support/shop.ts';

const RESULTS_DIRECTORY = 'specsource/results';
const SCHEMA_DIRECTORY = 'openspec/schemas/own';
const ARCHIVED_RENAME_DELTA = 'openspec/changes/archive/2026-01-01-rename/specs/basket/spec.md';
const REFUND = formatRequirement('Refund', formatScenario('One item back', formatPurchaseSteps(1, 5)));
const appendScenario = (requirement, itemCount) =>
  `${requirement}\n${formatScenario(`${itemCount} items`, formatPurchaseSteps(itemCount, itemCount * 5))}`;

/**
 * Creates changes that overlap, depend on one another and follow a rename, so each check reads other changes' files.
 */
async function createShopWithInterdependentChanges() {
  const sandbox = await createShop({
    spec: formatSpec(TOTAL, REFUND),
    files: {
      'openspec/specs/wishes/spec.md': formatSpec(TOTAL),
      ...createChangeFiles('adding', formatDelta('ADDED', DISCOUNT)),
      ...createChangeFiles('building', formatDelta('MODIFIED', appendScenario(DISCOUNT, 3), appendScenario(TOTAL, 4))),
      ...createChangeFiles('crossing', formatDelta('MODIFIED', appendScenario(TOTAL, 6), appendScenario(REFUND, 7)), {
        metadata: 'schema: own\n',
      }),
      ...createChangeFiles('doubling', formatDelta('MODIFIED', appendScenario(TOTAL, 9))),
    },
  });
  await sandbox.expectSuccess('schema fork behavior-driven own');
  await sandbox.expectSuccess('extract');
  sandbox.replace(SPEC, 'Requirement: Refund', 'Requirement: Return');
  sandbox.write({ [ARCHIVED_RENAME_DELTA]: '## RENAMED Requirements\n- FROM: Refund\n- TO: Return\n' });
  await sandbox.expectSuccess('extract');
  return sandbox;
}

/**
 * Returns functions that run `commandLines` with a warm or a cold result cache. Only the `method` "runProcess" also
 * uses the compile cache.
 */
function createCacheRunners(sandbox, commandLines, method = 'runSpec') {
  const [warmCache, coldCache] = [new Sandbox(), new Sandbox()];
  const runWithCache = async (cache, commandLine) =>
    (await sandbox[method](`${commandLine} --json`, { env: { XDG_CACHE_HOME: cache.root } })).stdout;
  const runWithEmptyCache = (commandLine) => {
    fs.rmSync(coldCache.resolvePath(RESULTS_DIRECTORY), { recursive: true, force: true });
    return runWithCache(coldCache, commandLine);
  };
  return {
    warmCache,
    runWarm: () => mapSequentially(commandLines, (commandLine) => runWithCache(warmCache, commandLine)),
    runCold: () => mapSequentially(commandLines, runWithEmptyCache),
  };
}

function replacePreservingSizeAndMtime(sandbox, file, from, to) {
  const { atime, mtime } = fs.statSync(sandbox.resolvePath(file));
  sandbox.replace(file, from, to);
  fs.utimesSync(sandbox.resolvePath(file), atime, mtime);
}

const listFiles = (cache, directory) => Object.keys(cache.readAllFiles(directory));

describe('the result cache', () => {
  test('gives the same output as a cold cache after each kind of edit', async () => {
    const sandbox = await createShopWithInterdependentChanges();
    const { runWarm, runCold } = createCacheRunners(sandbox, [
      'check',
      'status crossing',
      'instructions apply --change crossing',
      'list --specs',
      'show basket',
      'show building',
    ]);
    const edits = {
      'a feature': () => replacePreservingSizeAndMtime(sandbox, FEATURE, 'When ', 'Then '),
      'a task': () => replacePreservingSizeAndMtime(sandbox, 'openspec/changes/crossing/tasks.md', '[x]', '[ ]'),
      'an archived rename': () =>
        replacePreservingSizeAndMtime(sandbox, ARCHIVED_RENAME_DELTA, 'FROM: Refund', 'FROM: Rebate'),
      "another change's delta": () =>
        replacePreservingSizeAndMtime(sandbox, getDeltaPath('building'), 'ment: Total', 'ment: Tally'),
      'a new change': () => sandbox.write(createChangeFiles('late', formatDelta('MODIFIED', appendScenario(TOTAL, 8)))),
      'a deleted dependency': () => sandbox.remove('openspec/changes/adding'),
      'a directory that differs in case': () =>
        sandbox.write(createChangeFiles('twin', formatDelta('ADDED', REFUND), { capability: 'Wishes' })),
      'the deletion of the directory that it collides with': () => sandbox.remove('openspec/specs/wishes'),
      'a template': () =>
        sandbox.write({
          [`${SCHEMA_DIRECTORY}/templates/design.md`]: sandbox.read('openspec/changes/crossing/design.md'),
        }),
      'a schema': () => sandbox.replace(`${SCHEMA_DIRECTORY}/schema.yaml`, 'tracks: tasks.md', 'tracks: other.md'),
      'a schema that shadows the built-in one': () =>
        sandbox.write({ 'openspec/schemas/behavior-driven/schema.yaml': 'name: 1\n' }),
      'a lock file': () => sandbox.write({ 'openspec/changes/crossing/.spec-lock.yaml': 'version: 9\n' }),
      'the config': () => sandbox.append(CONFIG, 'context: Sell.\nlint:\n  overlong-scenario: [error, { max: 1 }]\n'),
      'a spec': () => replacePreservingSizeAndMtime(sandbox, SPEC, '### Requirement: Total', '#### Scenario:    Total'),
      'a spec that is not UTF-8': () => sandbox.write({ [SPEC]: Buffer.from([0xff, 0xfe, 0x23, 0]) }),
    };
    let previousOutput = await runWarm();
    for (const [editName, applyEdit] of Object.entries(edits)) {
      applyEdit();
      const expected = await runCold();
      expect(expected, editName).not.toEqual(previousOutput);
      expect(await runWarm(), editName).toEqual(expected);
      previousOutput = expected;
    }
  }, 120_000);

  test('gives the same output as a cold cache after any one file is emptied or deleted', async () => {
    const sandbox = await createShopWithInterdependentChanges();
    const { runWarm, runCold } = createCacheRunners(sandbox, ['check']);
    const originalOutput = await runWarm();
    for (const [file, text] of Object.entries({
      ...sandbox.readAllFiles('openspec'),
      ...sandbox.readAllFiles('features'),
    })) {
      for (const corruptFile of [() => sandbox.write({ [file]: '' }), () => sandbox.remove(file)]) {
        corruptFile();
        expect(await runWarm(), file).toEqual(await runCold());
        sandbox.write({ [file]: text });
        expect(await runWarm(), file).toEqual(originalOutput);
      }
    }
  }, 120_000);

  test('detects an edit to a file that is too large to be stored verbatim', async () => {
    const sandbox = await createShop({
      spec: formatSpec(TOTAL, `## Notes\n${'A long line of prose.\n'.repeat(30_000)}`),
    });
    const { warmCache, runWarm, runCold } = createCacheRunners(sandbox, ['check']);
    const previousOutput = await runWarm();
    expect(JSON.stringify(warmCache.readAllFiles(RESULTS_DIRECTORY))).not.toContain('A long line');
    replacePreservingSizeAndMtime(sandbox, SPEC, 'When ', 'Wehn ');
    expect(await runWarm()).not.toEqual(previousOutput);
    expect(await runWarm()).toEqual(await runCold());
  });

  test('is not rewritten until an input changes', async () => {
    const sandbox = await createShopWithInterdependentChanges();
    const { warmCache, runWarm } = createCacheRunners(sandbox, [
      'check',
      'status crossing',
      'show basket',
      'list --specs',
    ]);
    const listCacheMtimes = () =>
      listFiles(warmCache, RESULTS_DIRECTORY).map((file) => fs.statSync(warmCache.resolvePath(file)).mtimeMs);
    await runWarm();
    await runWarm();
    const mtimesBefore = listCacheMtimes();
    await runWarm();
    expect(listCacheMtimes()).toEqual(mtimesBefore);
    sandbox.append(SPEC);
    await runWarm();
    expect(listCacheMtimes()).not.toEqual(mtimesBefore);
  });

  test('gives the same output as a cold cache for a symlinked directory', async () => {
    const sandbox = (await createShopWithInterdependentChanges()).append(CONFIG, 'rules:\n  review: [Be brief]\n');
    fs.renameSync(sandbox.resolvePath('openspec/changes/adding/specs/basket'), sandbox.resolvePath('elsewhere'));
    fs.symlinkSync(
      sandbox.resolvePath('elsewhere'),
      sandbox.resolvePath('openspec/changes/adding/specs/basket'),
      'junction',
    );
    const { runWarm } = createCacheRunners(sandbox, ['check building']);
    expect(await runWarm()).toEqual(await runWarm());
  });

  test.each([
    ['\\"error\\"', '\\"errop\\"'],
    ['"value":"[', '"value":"Z'],
    ['"dependencies"', '"dependenciez"'],
    ['"entries"', '"entriez"'],
    ['"commonDependencies"', '"commonDependenciez"'],
    ['"text openspec/specs', '"text openspec/spex'],
  ])('ignores an entry in which %s is corrupted to %s', async (from, to) => {
    const sandbox = (await createShop()).replace(SPEC, 'When ', 'Wehn ');
    const { warmCache, runWarm } = createCacheRunners(sandbox, ['check basket']);
    const previousOutput = await runWarm();
    warmCache.replace(
      listFiles(warmCache, RESULTS_DIRECTORY).find((file) => warmCache.read(file).includes('Wehn')),
      from,
      to,
    );
    expect(await runWarm()).toEqual(previousOutput);
  });

  test.each([
    ['empty', () => Buffer.alloc(0)],
    ['truncated', (bytes) => bytes.subarray(0, bytes.length - 10)],
    ['partly zeroed', (bytes) => bytes.fill(0, bytes.length >> 1, Math.min(bytes.length, (bytes.length >> 1) + 512))],
    ['valid JSON of the wrong type', () => '[["a",null]]'],
  ])('ignores cache files that are %s', async (_, corruptFile) => {
    const { warmCache, runWarm } = createCacheRunners(
      await createShopWithInterdependentChanges(),
      ['check', 'status crossing'],
      'runProcess',
    );
    const previousOutput = await runWarm();
    for (const file of listFiles(warmCache, '.'))
      warmCache.write({ [file]: corruptFile(fs.readFileSync(warmCache.resolvePath(file))) });
    expect(await runWarm()).toEqual(previousOutput);
  });

  test('lets an unreadable config fail only the commands that read the config', async () => {
    const sandbox = (await createShopWithInterdependentChanges()).write({
      [CONFIG]: Buffer.from('# caf\xe9\n', 'latin1'),
    });
    await sandbox.expectSuccess('templates --schema own');
    await sandbox.expectFailure('check', 'not UTF-8');
  });

  test('is never written inside the project, even when XDG_CACHE_HOME is a relative path', async () => {
    const sandbox = await createShop();
    const filesBefore = sandbox.readAllFiles();
    sandbox.runProcess('check', { env: { XDG_CACHE_HOME: 'here', HOME: new Sandbox().root } });
    expect(sandbox.readAllFiles()).toEqual(filesBefore);
  });

  test('does not affect the output when its directory cannot be written', async () => {
    const sandbox = await createShop();
    const { status, output } = sandbox.runProcess('check', { env: { XDG_CACHE_HOME: sandbox.resolvePath(CONFIG) } });
    expect({ status, output }).toEqual({ status: 0, output: await sandbox.expectSuccess('check') });
  });
});

test('a cached check that reads a base from git is recomputed when only the history changes', async () => {
  const sandbox = await createShop();
  const branch = sandbox.runGit('branch', '--show-current');
  sandbox.write(createChangeFiles('mine', formatDelta('MODIFIED', appendScenario(TOTAL, 3)))).commit();
  sandbox.write({ [SPEC]: formatSpec(appendScenario(TOTAL, 4)) }).commit();
  const { runWarm, runCold } = createCacheRunners(sandbox, ['check mine']);
  const outputWithHistory = await runWarm();
  expect([outputWithHistory[0].includes('4 items'), await runWarm()]).toEqual([false, outputWithHistory]);
  sandbox.runGit('checkout', '-q', '--orphan', 'flat');
  sandbox.commit();
  sandbox.runGit('branch', '-qD', branch);
  sandbox.runGit('reflog', 'expire', '--expire=all', '--all');
  const outputWithoutHistory = await runWarm();
  expect([outputWithoutHistory[0].includes('4 items'), await runCold()]).toEqual([true, outputWithoutHistory]);
});
