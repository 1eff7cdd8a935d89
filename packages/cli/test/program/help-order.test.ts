import { expect, test } from 'vitest';
import { createShop } from '../../../../test/support/shop.ts';

test('--help lists the five main commands first', async () => {
  const help = await (await createShop()).expectSuccess('--help');
  expect(
    /Start with these:\n([\s\S]*?)\n\n/
      .exec(help)[1]
      .match(/^ {2}\w+/gm)
      .join(''),
  ).toBe('  init  propose  apply  archive  view');
});
