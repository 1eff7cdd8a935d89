import { describe, expect, test } from 'vitest';
import { createChangeFiles, createProseProject, formatDelta, formatSpec, SPEC } from '../../../../test/support/shop.ts';
import { createLegacyProject, formatProseRequirement } from '../fixtures/legacy-project.ts';

describe('a delta that was merged manually', () => {
  const formatRenameDelta = (from, to) =>
    formatDelta('RENAMED', `- FROM: \`### Requirement: ${from}\`\n- TO: \`### Requirement: ${to}\`\n`);
  const formatRemovalDelta = (name) => formatDelta('REMOVED', `### Requirement: ${name}\n`);

  test('is archived when the git history has the requirement that it removed', async () => {
    const sandbox = createLegacyProject().write({
      ...createChangeFiles('synced', formatRemovalDelta('Old')),
      [SPEC]: formatSpec(formatProseRequirement('Total')),
    });
    await sandbox.expectSuccess('check synced');
    sandbox.commit();
    await sandbox.expectSuccess('archive synced');
    expect(sandbox.read(SPEC)).toBe(formatSpec(formatProseRequirement('Total')));
  });

  test('is archived without history when its other operations are already applied', async () => {
    const delta = [
      formatRenameDelta('Older', 'Renamed'),
      formatRemovalDelta('Shipping'),
      formatDelta('MODIFIED', formatProseRequirement('Renamed', 'it is new')),
    ].join('\n');
    const sandbox = createProseProject(
      formatSpec(formatProseRequirement('Total'), formatProseRequirement('Renamed')),
      createChangeFiles('synced', delta),
    );
    await sandbox.expectSuccess('archive synced');
    expect(sandbox.read(SPEC)).toBe(
      formatSpec(formatProseRequirement('Total'), formatProseRequirement('Renamed', 'it is new')),
    );
  });

  test.each([
    formatRemovalDelta('Shipping'),
    formatRenameDelta('Totel', 'Old'),
    `${formatRenameDelta('Ancient', 'Old')}\n${formatRemovalDelta('Totel')}`,
  ])('is distinguished from a misspelled target: %s', async (delta) => {
    await createLegacyProject(createChangeFiles('slip', delta)).expectFailure('archive slip', 'missing-target');
  });
});
