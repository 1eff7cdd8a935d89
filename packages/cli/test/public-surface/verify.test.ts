// The JSON document of `verify`.
import { test } from 'vitest';
import { CODE, createShopWithChange, WITH_DISCOUNT } from '../../../../test/support/shop.ts';
import { Recorder } from './recorder.ts';

test('a failing and a passing change', async () => {
  const project = await createShopWithChange();
  project.runGit('branch', '-M', 'main');
  const recorder = new Recorder({ project });
  await recorder.recordEachJson('verify', 'verify discount');
  recorder.startSection('passing');
  project.write({ [CODE]: WITH_DISCOUNT });
  await recorder.recordJson('verify discount --since HEAD');
  await recorder.expectSnapshot('verify');
});
