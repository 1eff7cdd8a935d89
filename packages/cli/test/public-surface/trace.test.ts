// The JSON documents of `trace`.
import { test } from 'vitest';
import { addUntakenBranch, createTracedShop, PRICES } from '../../../../test/support/traced-shop.ts';
import { Recorder } from './recorder.ts';

test('a file, a line, a requirement and a range', async () => {
  const recorder = new Recorder({ project: addUntakenBranch(await createTracedShop()) });
  await recorder.recordEachJson(`trace ${PRICES}`, `trace ${PRICES}:12`, 'trace basket#Shipping', 'trace --since main');
  await recorder.expectSnapshot('trace');
});
