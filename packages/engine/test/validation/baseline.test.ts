import { describe, expect, test } from 'vitest';
import { invokeShellHook, invokeWriteHook } from '../../../../test/support/hooks.ts';
import {
  createChangeFiles,
  createShop,
  formatDelta,
  formatSpec,
  getDeltaPath,
  SPEC,
} from '../../../../test/support/shop.ts';
import { BASELINE, createLegacyProject, formatProseRequirement } from '../fixtures/legacy-project.ts';

describe('a baseline', () => {
  async function createBaselinedProject(files) {
    const sandbox = createLegacyProject(files);
    await sandbox.expectSuccess('check --baseline', 'suppresses 1 more error');
    sandbox.commit();
    return sandbox;
  }

  test('suppresses one diagnostic regardless of its line, except in archive and in a check of a named change', async () => {
    const sandbox = (await createBaselinedProject()).replace(
      getDeltaPath('stale'),
      '## MODIFIED',
      '\r\n\r\n## MODIFIED',
    );
    await sandbox.expectSuccess('check --strict');
    await sandbox.expectFailure('check stale', 'Long gone');
    await sandbox.expectFailure('archive stale', 'Long gone');
    sandbox.append(getDeltaPath('stale'), `\n${formatProseRequirement('Never was')}`);
    expect(await sandbox.expectFailure('check', 'Never was')).not.toContain('no requirement "Long gone"');
  });

  test('still matches when it is saved in Unicode NFD', async () => {
    const sandbox = await createBaselinedProject(
      createChangeFiles('stale', formatDelta('MODIFIED', formatProseRequirement('Café'))),
    );
    await sandbox.write({ [BASELINE]: sandbox.read(BASELINE).normalize('NFD') }).expectSuccess('check');
  });

  test('reports entries that no longer occur, and is deleted when none remains', async () => {
    const sandbox = await createBaselinedProject();
    sandbox.remove('openspec/changes/stale');
    await sandbox.expectSuccess('check', '1 of its entries no longer occur');
    await sandbox.expectSuccess('check --baseline');
    expect(sandbox.has(BASELINE)).toBe(false);
  });

  test('cannot suppress an error that the pull request introduces', async () => {
    const sandbox = await createBaselinedProject();
    const base = sandbox.getHead();
    sandbox.write(createChangeFiles('mine', formatDelta('MODIFIED', formatProseRequirement('Never was'))));
    await sandbox.expectSuccess('check --baseline');
    sandbox.commit();
    await sandbox.expectFailure(`check --since ${base}`, 'Never was');
  });

  test('cannot suppress the error of a change whose deltas the pull request deletes', async () => {
    const sandbox = await createBaselinedProject(
      createChangeFiles('mine', formatDelta('ADDED', formatProseRequirement('Mine'))),
    );
    sandbox.remove('openspec/changes/mine/specs');
    await sandbox.expectSuccess('check --baseline');
    await sandbox.expectFailure('check --since HEAD', 'no-deltas');
  });

  test('lets tests run despite an invalid spec, but fails a range that edits that spec', async () => {
    const otherSpec = 'openspec/specs/other/spec.md';
    const sandbox = await createShop({
      files: {
        [otherSpec]: formatSpec(formatProseRequirement('Twice'), formatProseRequirement('Twice', 'it differs')),
      },
    });
    await sandbox.expectFailure('test', 'named twice');
    await sandbox.expectSuccess('check --baseline');
    sandbox.commit();
    await sandbox.expectSuccess('test', '1 passed', 'Nothing in this file ran');
    sandbox.replace(otherSpec, 'it is done', 'it is undone');
    await sandbox.expectFailure('check --since HEAD', 'named twice');
  });

  test('never suppresses a stale feature, is protected from agents, and is reported when it is invalid', async () => {
    const sandbox = (await createShop()).replace(SPEC, 'total is 10', 'total is 11');
    await sandbox.expectFailure('check --baseline', 'feature-stale');
    expect(await invokeShellHook(sandbox, 'npx spec check --baseline')).toContain('Only a person');
    expect(await invokeWriteHook(sandbox, BASELINE)).toContain('Only a person');
    await createLegacyProject({ [BASELINE]: 'version: 1\nfindings: 3\n' }).expectFailure(
      'check',
      `${BASELINE}:2`,
      'Long gone',
    );
  });
});
