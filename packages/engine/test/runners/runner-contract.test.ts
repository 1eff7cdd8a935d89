import { expect, test } from 'vitest';
import { CONTRACT_TABLE } from '../../../../test/support/runner-contract/contract-table.ts';
import { registerContractTests } from '../../../../test/support/runner-contract/contract-tests.ts';
import { listVariants, SITUATION_HEADINGS, UNSUPPORTED } from '../../../../test/support/runner-contract/situations.ts';
import { RUNNER_ADAPTERS } from '../../src/runners/adapters/registry.ts';

test('the contract table has a row for each adapter, and a cell for each situation', () => {
  expect(Object.keys(CONTRACT_TABLE).sort()).toEqual(Object.keys(RUNNER_ADAPTERS).sort());
  for (const [name, row] of Object.entries(CONTRACT_TABLE)) {
    const variants = listVariants(row);
    const emptySituations = Object.keys(SITUATION_HEADINGS).filter(
      (situation) =>
        row.cells[situation] !== UNSUPPORTED && !variants.some((variant) => variant.situation === situation),
    );
    expect(emptySituations, `${name}: situations with no variant`).toEqual([]);
    expect(new Set(variants.map(({ id }) => id)).size, `${name}: number of distinct ids`).toBe(variants.length);
    expect('setting' in row, `${name}: whether it links tests`).toBe('listTests' in RUNNER_ADAPTERS[name]);
  }
});

registerContractTests({ needsExternalTools: false });
