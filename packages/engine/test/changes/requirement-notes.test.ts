import { describe, expect, test } from 'vitest';
import { formatDelta, formatSpec, getDeltaPath } from '../../../../test/support/shop.ts';
import { createProjectWithChanges, formatAddingRequirement, runAndReadSpec } from '../fixtures/prose-changes.ts';

describe('notes after a requirement', () => {
  const appendRationale = (text, note) => `${text}\n#### Rationale\n${note}\n`;

  test('rebase does not restore the old version of a note that another change edited', async () => {
    const sandbox = createProjectWithChanges(formatSpec(appendRationale(formatAddingRequirement(), 'Old.')), {
      a: formatDelta('MODIFIED', appendRationale(formatAddingRequirement('uno'), 'New.')),
      b: formatDelta('MODIFIED', appendRationale(formatAddingRequirement('one', 'dos'), 'Old.')),
    });
    expect(await runAndReadSpec(sandbox, 'archive a', 'rebase b', 'archive b')).toBe(
      formatSpec(appendRationale(formatAddingRequirement('uno', 'dos'), 'New.')),
    );
  });

  test('a note never replaces another, and a similar note is reported', async () => {
    const createProjectWithNote = (note) =>
      createProjectWithChanges(formatSpec(`${formatAddingRequirement()}\nPrices are agreed with Finance.\n`), {
        a: formatDelta('MODIFIED', `${formatAddingRequirement()}\n${note}\n`),
      });
    const [dissimilar, similar] = [
      createProjectWithNote('Three is usual.'),
      createProjectWithNote('Prices are agreed with Sales.'),
    ];
    expect(await dissimilar.listDiagnosticCodes('check a')).not.toContain('similar-note');
    expect(await runAndReadSpec(dissimilar, 'archive a')).toContain('Finance.\n\nThree is usual.');
    expect(await similar.listDiagnosticCodes('check a')).toContain('similar-note');
    expect(await runAndReadSpec(similar, 'archive a')).toContain('Finance.\n\nPrices are agreed with Sales.');
  });

  test.each([
    [
      'is deleted from the delta after a sync',
      ['Norway', 'Sweden'],
      ['Norway', 'Sweden'],
      ['Sweden'],
      ['Norway', 'Sweden'],
    ],
    ['is reworded in the delta after a sync', ['Norway'], ['Norway'], ['Sweden'], ['Norway', 'Sweden']],
    ['is copied below a new one', ['Norway'], ['Sweden', 'Norway'], ['Sweden', 'Norway'], ['Norway', 'Sweden']],
    ["precedes the change's note", ['Norway'], ['Sweden'], ['Finland'], ['Norway', 'Finland']],
  ])('a note is preserved exactly once when it %s', async (_, mainSpecNotes, syncedNotes, archivedNotes, expected) => {
    const appendNotes = (text, countries) =>
      [text, ...countries.map((country) => `Orders to ${country} are sent by post.\n`)].join('\n');
    const sandbox = createProjectWithChanges(formatSpec(appendNotes(formatAddingRequirement(), mainSpecNotes)), {
      a: formatDelta('MODIFIED', appendNotes(formatAddingRequirement('uno'), syncedNotes)),
    });
    await runAndReadSpec(sandbox, 'sync a');
    const merged = await runAndReadSpec(
      sandbox.write({
        [getDeltaPath('a')]: formatDelta('MODIFIED', appendNotes(formatAddingRequirement('uno'), archivedNotes)),
      }),
      'archive a',
    );
    expect(merged.match(/(?<=Orders to )\w+/g)).toEqual(expected);
  });

  test('a synced note can be reworded in its change', async () => {
    const sandbox = createProjectWithChanges(formatSpec(formatAddingRequirement()), {
      a: formatDelta('MODIFIED', `${formatAddingRequirement('uno')}\nPrices are agreed with Finance.\n`),
    });
    await runAndReadSpec(sandbox, 'sync a');
    const merged = await runAndReadSpec(sandbox.replace(getDeltaPath('a'), 'Finance', 'Sales'), 'archive a');
    expect(merged).toContain('Prices are agreed with Sales.');
    expect(merged).not.toContain('Finance');
  });
});
