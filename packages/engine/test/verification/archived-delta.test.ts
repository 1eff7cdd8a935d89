import { describe, test } from 'vitest';
import { formatDelta, formatProseScenario, formatRequirement, getDeltaPath } from '../../../../test/support/shop.ts';
import { createProjectWithChange, findArchiveDirectory, GIFTS } from '../fixtures/limit-change.ts';

describe('an archived delta', () => {
  const createArchivedChange = async () => {
    const sandbox = createProjectWithChange(formatDelta('ADDED', GIFTS));
    sandbox.commit();
    sandbox.runGit('branch', 'colleague');
    await sandbox.expectSuccess('archive mine');
    sandbox.commit();
    return [sandbox, `${findArchiveDirectory(sandbox, 'mine')}/specs/basket/spec.md`];
  };

  test("into which git merged a colleague's edit is reported until it is restored", async () => {
    const [sandbox, file] = await createArchivedChange();
    sandbox.runGit('checkout', 'colleague');
    sandbox.append(getDeltaPath('mine'), `\n${formatRequirement('Cards', formatProseScenario('Signed'))}`).commit();
    sandbox.runGit('checkout', 'main');
    await sandbox.expectSuccess('check');
    sandbox.runGit('merge', 'colleague');
    await sandbox.expectFailure('check', sandbox.locateText(file, 'Requirement: Cards'), '[archived-delta-edited]');
    sandbox.runGit('checkout', 'HEAD^', file);
    await sandbox.expectSuccess('check');
  });

  test('is reported when it is added or edited, but not when it is reformatted', async () => {
    const [sandbox, file] = await createArchivedChange();
    await sandbox
      .write({
        [file]: sandbox.read(file).replaceAll('- **', '\n* __').replaceAll('** ', '__ ').replaceAll('\n', '\r\n'),
      })
      .expectSuccess('check');
    await sandbox.replace(file, 'as shown', 'as_shown').expectFailure('check', file);
    await sandbox
      .write({ [file.replace('basket', 'cards')]: formatDelta('ADDED', GIFTS) })
      .expectFailure('check', 'specs/cards/spec.md');
  });
});
