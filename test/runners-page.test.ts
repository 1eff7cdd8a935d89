import { expect, test } from 'vitest';
import { RUNNER_ADAPTERS } from '../packages/engine/src/runners/adapters/registry.ts';
import { CONTRACT_TABLE } from './support/runner-contract/contract-table.ts';
import { EXEMPTIONS, SITUATION_HEADINGS, UNSUPPORTED } from './support/runner-contract/situations.ts';
import { REPOSITORY, Sandbox } from './support/sandbox.ts';

const page = new Sandbox(REPOSITORY).read('docs/runners.md');

/** Returns the rows of the page's table, each keyed by column heading. */
function parseSupportTable() {
  const [headings, , ...rows] = page.match(/^\|.*/gm).map((line) =>
    line
      .split('|')
      .slice(1, -1)
      .map((cell) => cell.trim()),
  );
  return rows.map((cells) => Object.fromEntries(cells.map((cell, index) => [headings[index], cell])));
}

/** Lists the distinct outcomes of the variants in `cell`. A run error invalidates the scenario's own status. */
function formatCell(cell) {
  if (cell === UNSUPPORTED) return 'n/a';
  const outcomes = Object.values(cell).map(({ status, hasRunError }) => (hasRunError ? 'run error' : status));
  return [...new Set(outcomes)].join(', ');
}

test('the table in docs/runners.md equals the contract table and the capabilities of the adapters', () => {
  const expectedRows = Object.entries(CONTRACT_TABLE).map(([name, { tool, cells }]) => ({
    Runner: `\`${name}\``,
    'Started as': expect.stringMatching(/\S/),
    'Filters by': RUNNER_ADAPTERS[name].capabilities.filtering,
    Coverage: RUNNER_ADAPTERS[name].capabilities.coverage,
    'Tested with': `${tool.name} ${tool.version}`,
    ...Object.fromEntries(
      Object.entries(SITUATION_HEADINGS).map(([situation, heading]) => [heading, formatCell(cells[situation])]),
    ),
    Limits: expect.any(String),
  }));
  expect(parseSupportTable()).toEqual(expectedRows);
});

test("docs/runners.md lists exactly the cases in which a scenario does not pass although the user's command does", () => {
  const listItems = [...page.matchAll(/^- (.*)[;.]$/gm)].map(([, text]) => text);
  expect(listItems).toEqual(Object.values(EXEMPTIONS));
});
