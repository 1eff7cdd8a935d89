import { expect, test } from 'vitest';
import { createShopWithChange, getDeltaPath } from '../../../../test/support/shop.ts';

test('the specs artifact is done only when it has no errors and its features are in sync', async () => {
  const sandbox = await createShopWithChange();
  const getSpecsArtifact = async () =>
    (await sandbox.runJson('status --change discount')).artifacts.find(({ id }) => id === 'specs');
  expect((await getSpecsArtifact()).status).toBe('done');
  sandbox.replace(getDeltaPath('discount'), '45', '40');
  expect(await getSpecsArtifact()).toMatchObject({ status: 'ready', reason: 'features out of sync' });
  sandbox.replace(getDeltaPath('discount'), 'Then', 'Thn');
  expect((await getSpecsArtifact()).reason).toBe('has errors');
});
