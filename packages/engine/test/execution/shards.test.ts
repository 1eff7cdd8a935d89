import { describe, expect, test } from 'vitest';
import { mapSequentially, Sandbox } from '../../../../test/support/sandbox.ts';
import {
  CODE,
  createShop,
  DISCOUNT,
  formatPurchaseSteps,
  formatRequirement,
  formatScenario,
  formatSpec,
  SPEC,
  WITH_DISCOUNT,
} from '../../../../test/support/shop.ts';

describe('a shard result', () => {
  const runShard = async (sandbox, file = 'shard.json') =>
    sandbox.write({ [file]: '' }).write({ [file]: (await sandbox.runSpec('test --shard 1/1 --json')).stdout });
  const createFailingShop = () =>
    createShop({ spec: formatSpec(DISCOUNT), files: { '.gitignore': 'node_modules\n.env\n' } });

  test('is rejected after its uncommitted code is reverted, and accepted after that code is committed', async () => {
    const sandbox = await runShard((await createFailingShop()).write({ [CODE]: WITH_DISCOUNT }));
    sandbox.runGit('checkout', CODE);
    await sandbox.expectFailure('test --results shard.json', '[other-code]', CODE);
    sandbox.write({ [CODE]: WITH_DISCOUNT }).runGit('commit', '-qam', 'Discount');
    await sandbox.expectSuccess('test --results shard.json');
  });

  test('is rejected in a working tree with different untracked files, Markdown or .env', async () => {
    const sandbox = await runShard(
      (await createShop({ files: { '.gitignore': 'node_modules\n.env\n', 'a.md': '1' } })).write({
        '.env': 'A=1',
        'patch.js': '',
      }),
    );
    await sandbox.write({ '.env': 'A=2' }).expectFailure('test --results shard.json', 'different .env');
    sandbox.remove('.env');
    await sandbox.expectSuccess('test --results shard.json');
    await sandbox.write({ 'a.md': '2' }).expectFailure('test --results shard.json', 'a.md');
    sandbox.write({ 'a.md': '1' }).remove('patch.js');
    await sandbox.expectFailure('test --results shard.json', 'patch.js');
  });

  test('is accepted in another clone, in a directory with other downloaded files', async () => {
    const [sandbox, clone] = [await runShard(await createShop()), new Sandbox()];
    clone.runGit('clone', '-q', sandbox.root, '.');
    await clone
      .write({ 'downloads/1.json': sandbox.read('shard.json'), 'downloads/junit.xml': '' })
      .expectSuccess('test --results downloads/1.json');
  });

  test('in a SHA-256 repository is accepted after a commit and without git, and rejected after an edit', async () => {
    const sandbox = await createShop();
    sandbox.remove('.git');
    await runShard(sandbox, 'without-git.json');
    sandbox.runGit('init', '--object-format=sha256');
    await runShard(sandbox, 'empty-index.json');
    sandbox.append('.git/info/exclude', 'without-git.json\nempty-index.json\n').append(CODE).commit();
    expect(sandbox.getHead()).toHaveLength(64);
    sandbox.write({ [CODE]: sandbox.read(CODE).slice(0, -1) });
    await runShard(sandbox, 'modified.json');
    sandbox.runGit('commit', '-qam', 'Revert');
    const commandLine = 'test --results without-git.json empty-index.json modified.json';
    await sandbox.expectSuccess(commandLine);
    const { status, output } = await sandbox.runSpec(commandLine, { env: { PATH: '' } });
    expect(status, output).toBe(0);
    await sandbox.append(CODE).expectFailure(commandLine, '[other-code]');
  });
});

describe('shards', () => {
  const createShopWithShardResults = async () => {
    const sandbox = await createShop({
      spec: formatSpec(
        formatRequirement(
          'Total',
          ...[1, 2, 3].map((count) => formatScenario(`${count} items`, formatPurchaseSteps(count, count * 5))),
        ),
      ),
    });
    return sandbox.write(
      Object.fromEntries(
        await mapSequentially([1, 2, 3, 4], async (index) => [
          `${index}.json`,
          (await sandbox.runSpec(`test --shard ${index}/4 --json`)).stdout,
        ]),
      ),
    );
  };

  test('pass together only if every scenario ran against the current spec', async () => {
    const sandbox = await createShopWithShardResults();
    await sandbox.expectSuccess('test --results 1.json 2.json 3.json 4.json', '3 passed');
    await sandbox.expectFailure('test --results 1.json 3.json', 'missing: 2 items');
    await sandbox.expectFailure(`test --results ${CODE}`, 'not a valid shard result');
    await sandbox.expectExitCode(2, 'test --shard 5/4');
    sandbox.append(CODE).commit();
    await sandbox.expectFailure('test --results 1.json 2.json 3.json 4.json', '[other-code]');
    await sandbox
      .replace(SPEC, 'total is 15', 'total is 16')
      .expectFailure('test --results 1.json 2.json 3.json', 'a different spec');
  });

  test('are combined when git is not on the PATH', async () => {
    const { status, output } = await (await createShopWithShardResults()).runSpec(
      'test --results 1.json 2.json 3.json 4.json',
      {
        env: { PATH: '' },
      },
    );
    expect(status, output).toBe(0);
  });
});
