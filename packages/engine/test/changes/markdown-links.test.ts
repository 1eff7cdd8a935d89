import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { formatDelta, formatSpec, getDeltaPath, SPEC } from '../../../../test/support/shop.ts';
import {
  createProjectWithChange,
  findArchiveDirectory,
  formatLimitRequirement,
  GIFTS,
} from '../fixtures/limit-change.ts';

const formatGiftsRequirement = (text) => GIFTS.replace('as shown.', text);

describe('Markdown links after a merge', () => {
  const TARGET_FILES = {
    'docs/the rules.md': '',
    'openspec/changes/mine/specs/basket/flow.svg': '',
    [getDeltaPath('mine', 'cards')]: formatDelta('ADDED', GIFTS),
  };
  const RELATIVE_LINKS =
    '[a](../../../../../docs/the%20rules.md#top) ![b](flow.svg "Flow") [c](../../design.md) [d](../cards/spec.md) <img src="./flow.svg">';
  const UNCHANGED_LINKS = '[e](https://example.com) [f](#limit) `[g](flow.svg)` [h](<../../../docs/the rules.md>)';

  test.each([[['archive']], [['sync', 'archive']]])('resolve to the same files after %j', async (commandLines) => {
    const sandbox = createProjectWithChange(
      formatDelta('ADDED', formatGiftsRequirement(`${RELATIVE_LINKS}\n${UNCHANGED_LINKS}`)),
      { files: TARGET_FILES },
    );
    for (const commandLine of commandLines) {
      await sandbox.expectSuccess(commandLine);
      const [rewrittenLine, unchangedLine] = sandbox
        .read(SPEC)
        .split('\n')
        .filter((specLine) => specLine.includes(']('));
      const targets = [...rewrittenLine.matchAll(/(?:\]\(|src=")([^\s#")]+)/g)].map(([, target]) =>
        path.posix.join(path.posix.dirname(SPEC), decodeURI(target)),
      );
      const changeDirectory = commandLine === 'sync' ? 'openspec/changes/mine' : findArchiveDirectory(sandbox, 'mine');
      expect(targets).toEqual([
        'docs/the rules.md',
        `${changeDirectory}/specs/basket/flow.svg`,
        `${changeDirectory}/design.md`,
        'openspec/specs/cards/spec.md',
        `${changeDirectory}/specs/basket/flow.svg`,
      ]);
      expect(unchangedLine).toBe(UNCHANGED_LINKS);
    }
  });

  test('cause no warning in the Purpose of a new capability', async () => {
    const purpose = '## Purpose\nWraps what is bought, as [the design](../../design.md) says.\n\n';
    await createProjectWithChange(purpose + formatDelta('ADDED', GIFTS), { capability: 'gifts' }).expectSuccess(
      'check --strict',
    );
  });

  test('include their definitions and footnotes, with new labels on a collision', async () => {
    const spec = `${formatSpec(formatLimitRequirement(1).replace('as shown.', 'as [law] says.[^1]'))}\n[law]: https://example.com/old\n[^1]: The old note.\n`;
    const references =
      '\n## References\n\n[law]: https://example.com/new\n[^1]: The new note,\n    by [the tax office][Tax].\n\n[tax]: ../../design.md\n[unused]: https://example.com\n';
    const sandbox = createProjectWithChange(
      formatDelta('ADDED', formatGiftsRequirement('as [law] and [this][law] say.[^1]')) + references,
      { spec },
    );
    await sandbox.expectSuccess('archive');
    const text = sandbox.read(SPEC);
    for (const part of [
      'as [law] says.[^1]\n',
      '[law]: https://example.com/old\n[^1]: The old note.',
      'as [law][law-2] and [this][law-2] say.[^1-2]',
      '[law-2]: https://example.com/new',
      '[^1-2]: The new note,\n    by [the tax office][Tax].',
      '[tax]: ../../changes/archive/',
    ])
      expect(text).toContain(part);
    expect(text).not.toContain('unused');
  });

  test('preserve a definition from a removed requirement', async () => {
    const spec = formatSpec(
      formatLimitRequirement(1).replace('as shown.', 'so.\n\n[law]: https://example.com/law'),
      formatGiftsRequirement('as [law] says.'),
    );
    const sandbox = createProjectWithChange(formatDelta('REMOVED', '### Requirement: Limit\n'), { spec });
    await sandbox.expectSuccess('archive');
    expect(sandbox.read(SPEC)).toContain('[law]: https://example.com/law');
  });
});
