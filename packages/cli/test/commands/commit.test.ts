import { expect, test } from 'vitest';
import { createBranchedShop } from '../../../../test/support/branched-shop.ts';
import { CODE, SPEC, STEPS } from '../../../../test/support/shop.ts';
import { createShopWithZones, installPreCommitHook } from '../../../engine/test/fixtures/zoned-shop.ts';

const listCommitSubjects = (sandbox) => sandbox.runGit('log', '--reverse', '--format=%s', 'main..').split('\n');

const editAllZones = (sandbox) =>
  sandbox.append(SPEC).append(STEPS).append(CODE).write({ "src/it's [new].mjs": '', 'README.md': '' });

test.each([
  ['three', ['Do it (spec)', 'Do it (tests)', 'Do it (code)']],
  ['two', ['Do it (spec)', 'Do it (tests and code)']],
  ['off', ['Do it']],
])('with "zones: %s", creates commits that the pre-commit hook accepts', async (zones, expectedSubjects) => {
  const sandbox = editAllZones(installPreCommitHook(await createShopWithZones(zones)));
  await sandbox.expectSuccess(['commit', '-m', 'Do it\n\nBecause.']);
  expect([
    listCommitSubjects(sandbox),
    sandbox.runGit('log', '-1', '--format=%b'),
    sandbox.runGit('status', '--porcelain'),
  ]).toEqual([expectedSubjects, 'Because.', '']);
  await sandbox.expectFailure('commit -m Again', 'nothing to commit');
});

test('preserves the staged state of an untracked secret, a file mode and a file replaced by a directory', async () => {
  const sandbox = await createBranchedShop({ files: { '.env': 'KEY=\n', 'src/lib': '' } });
  sandbox.runGit('config', 'core.fileMode', 'false');
  sandbox.runGit('update-index', '--chmod=+x', CODE);
  sandbox.runGit('rm', '-q', '--cached', '.env');
  sandbox.remove('src/lib');
  sandbox.write({ '.env': 'KEY=real\n', 'src/lib/index.mjs': '' }).append('.gitignore', '.env\n').append(SPEC);
  await sandbox.expectSuccess('commit -m Tidy');
  expect(sandbox.runGit('ls-tree', '-r', 'HEAD', '.env', 'src').replace(/ blob \w+/g, '')).toBe(
    `100755\t${CODE}\n100644\tsrc/lib/index.mjs`,
  );
  expect([sandbox.runGit('status', '--porcelain'), sandbox.read('.env')]).toEqual(['', 'KEY=real\n']);
});

test("stops when the project's pre-commit hook fails, loses no edit, and can be rerun", async () => {
  const sandbox = editAllZones(
    installPreCommitHook(
      await createShopWithZones('two'),
      'git diff --cached --name-only | grep -q src/ && echo "No lint" && exit 1; exit 0',
    ),
  );
  const filesBefore = sandbox.readAllFiles();
  await sandbox.expectFailure('commit -m Work', 'No lint');
  expect([listCommitSubjects(sandbox), sandbox.readAllFiles()]).toEqual([['Work (spec)'], filesBefore]);
  await installPreCommitHook(sandbox).expectSuccess('commit -m Work');
  expect(sandbox.runGit('status', '--porcelain')).toBe('');
});

test('adds no untracked dependency directory or .env file, unless it is staged or tracked', async () => {
  const sandbox = await createBranchedShop({
    files: { '.gitignore': '/node_modules\n', 'action/node_modules/a.js': '' },
  });
  const localFiles = ['.env', 'web/.env.local', 'web/node_modules/a/index.js', 'py/pyvenv.cfg', 'py/lib/a.py'];
  const committedFiles = ['.env.example', '.env.test', 'action/node_modules/b.js', 'web/index.js'];
  sandbox.write(Object.fromEntries([...localFiles, ...committedFiles].map((file) => [file, 'A=1\n'])));
  sandbox.runGit('add', '.env.test');
  const { commits, left } = await sandbox.runJson('commit -m Work');
  expect([commits.flatMap(({ files }) => files).sort(), left]).toEqual([
    committedFiles,
    ['.env', 'py', 'web/.env.local', 'web/node_modules'],
  ]);
});
