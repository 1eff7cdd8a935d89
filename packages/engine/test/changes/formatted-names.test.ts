import { expect, test } from 'vitest';
import {
  createChangeFiles,
  createProseProject,
  formatDelta,
  formatProseScenario,
  formatRequirement,
  formatSpec,
  getDeltaPath,
  SPEC,
} from '../../../../test/support/shop.ts';
import { BALLOT_FILES } from '../fixtures/ballot-project.ts';

const [NAME, FORMATTED_NAME] = ['The *first*  __init__ call', 'The _first_ **init** call'];
const DELTA = getDeltaPath('mine');
const formatEntry = (limit, fee) =>
  formatRequirement(
    NAME,
    formatProseScenario('Limit', `it is ${limit}`),
    formatProseScenario('Fee', `it costs ${fee}`),
    formatProseScenario('Vote'),
  );

function createProject(delta) {
  return createProseProject(formatSpec(formatEntry(1, 1)), {
    ...Object.fromEntries(Object.entries(BALLOT_FILES).filter(([file]) => /(config\.yaml|\.mjs)$/.test(file))),
    ...createChangeFiles('mine', delta),
  });
}

test.each([[[SPEC, DELTA]], [[SPEC]], [[DELTA]]])(
  'a base, a link and an approval hold after a formatter rewrites the name in %j',
  async (files) => {
    const sandbox = createProject(formatDelta('MODIFIED', formatEntry(2, 1)));
    await sandbox.expectSuccess(['link', 'basket#Vote', 'votes']);
    await sandbox.expectSuccess('check --fix');
    await sandbox.expectSuccess('approve mine');
    sandbox.commit();
    for (const file of files) sandbox.replace(file, NAME, FORMATTED_NAME);
    expect(await sandbox.expectSuccess('check --since HEAD')).not.toMatch(/edited-without-change|approval|link-/);
    await sandbox.replace(SPEC, 'it costs 1', 'it costs 3').expectSuccess('archive mine');
    expect(sandbox.read(SPEC).replace(FORMATTED_NAME, NAME)).toBe(formatSpec(formatEntry(2, 3)));
    expect(sandbox.read('openspec/specs/basket/tests.yaml')).toContain('votes');
  },
);

test('a rename finds the formatted name, although a formatter leaves its own code span as it is', async () => {
  const rename = `- FROM: \`### Requirement: ${NAME}\`\n- TO: \`### Requirement: Setup\`\n`;
  const sandbox = createProject(formatDelta('RENAMED', rename));
  await sandbox.expectSuccess('check --fix');
  await sandbox.replace(SPEC, NAME, FORMATTED_NAME).expectSuccess('archive mine');
  expect(sandbox.read(SPEC)).toBe(formatSpec(formatEntry(1, 1)).replace(NAME, 'Setup'));
});
