import { test } from 'vitest';
import { CONFIG, formatRequirement, formatSpec, SPEC } from '../../../../test/support/shop.ts';
import { createShopWithSteps } from '../fixtures/step-definitions.ts';

test('bullets run with wrapped lines, tables and fences, and a bullet that is not a step is an error', async () => {
  const bullets =
    '#### Scenario: Prose\n- **GIVEN** these\n  prices:\n\n  | item | price |\n  |---|---|\n  | fig | 2 |\n\n- **THEN** the note is\n  ```text\n  ripe\n    figs\n  ```\n';
  const sandbox = await createShopWithSteps(
    "Given('these prices:', (table) => assert.deepEqual(table.hashes(), [{ item: 'fig', price: '2' }])); Then('the note is', (text) => assert.equal(text, 'ripe\\n  figs'));",
    formatSpec(formatRequirement('Total', bullets)),
  );
  await sandbox.expectFailure('test', 'no executable scenario');
  await sandbox.append(CONFIG, "acceptance:\n  bullets: ['bas*']\n").expectSuccess('test', '1 passed');
  await sandbox.append(SPEC, '- **OR** nothing\n').expectFailure('test', sandbox.locateText(SPEC, '**OR**'));
});
