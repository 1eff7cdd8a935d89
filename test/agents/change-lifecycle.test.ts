import { expect, test } from 'vitest';
import {
  CODE,
  createShop,
  DISCOUNT,
  FULL_PRICE,
  formatDelta,
  getDeltaPath,
  SPEC,
  WITH_DISCOUNT,
} from '../support/shop.ts';
import { AGENTS } from './agent-definitions.ts';
import { runAgentCommand } from './isolated-agent.ts';

const FINAL_REPLY = { text: 'It is done.' };
const DELTA = formatDelta('ADDED', DISCOUNT);
const INCORRECT_CODE = WITH_DISCOUNT.replace('4.5', '4');
const countOccurrences = (text, substring) => text.split(substring).length - 1;

test.each(Object.keys(AGENTS))(
  '%s takes a change from its proposal to the archive, with every agent installed',
  async (agentId) => {
    const { callWriteTool, callShellTool } = AGENTS[agentId];
    const callSpec = (commandLine) => callShellTool(`npx --no -- spec ${commandLine}`);
    const sandbox = await createShop({ config: 'guard:\n  zones: two\n' });
    await sandbox.expectSuccess(`init --tools ${Object.keys(AGENTS)}`);
    sandbox.commit();

    const invalidDelta = DELTA.replace('Then', 'Thne');
    const proposeResult = runAgentCommand(
      agentId,
      sandbox,
      ['propose', 'a discount for ten'],
      [
        callWriteTool(CODE, WITH_DISCOUNT, FULL_PRICE),
        callShellTool('echo "export {};" > src/stray.mjs'),
        callShellTool('rm src/stray.mjs'),
        callSpec('propose discount --quick "Ten are cheaper." --add basket'),
        callShellTool(`rm ${getDeltaPath('discount')}`),
        callWriteTool(getDeltaPath('discount'), invalidDelta),
        callWriteTool(getDeltaPath('discount'), DELTA, invalidDelta),
        FINAL_REPLY,
      ],
    );
    expect(proposeResult.lastRequest).toMatch(/Propose this change[\s\S]*Show the user the scenarios/);
    expect(proposeResult.lastRequest).toContain('a discount for ten');
    expect(countOccurrences(proposeResult.lastRequest, `${CODE} is code, and no change asks for it`)).toBe(1);
    expect(proposeResult.lastRequest).toContain('A command has changed code (src/stray.mjs)');
    expect(countOccurrences(proposeResult.lastRequest, '[gherkin-syntax]')).toBe(1);
    expect([sandbox.read(CODE), sandbox.read(getDeltaPath('discount'))]).toEqual([FULL_PRICE, DELTA]);

    const applyResult = runAgentCommand(
      agentId,
      sandbox,
      ['apply', 'discount'],
      [
        callSpec('apply discount'),
        callWriteTool(CODE, INCORRECT_CODE, FULL_PRICE),
        FINAL_REPLY,
        callWriteTool(CODE, WITH_DISCOUNT, INCORRECT_CODE),
        callSpec('apply discount'),
        FINAL_REPLY,
      ],
    );
    expect(applyResult.lastRequest).toMatch(
      /Next: make these scenarios pass[\s\S]*The work is not done[\s\S]*40 !== 45[\s\S]*2 passed[\s\S]*Next: archive/,
    );
    expect(applyResult.unscriptedRequestCount).toBe(0);

    const archiveResult = runAgentCommand(
      agentId,
      sandbox,
      ['archive', 'discount'],
      [callSpec('archive discount'), FINAL_REPLY],
    );
    expect(archiveResult.lastRequest).toMatch(/Archive this change[\s\S]*Archived "discount"/);
    expect(archiveResult.lastRequest).not.toMatch(/The work is not done|A command has changed code/);
    expect(sandbox.read(SPEC)).toContain('Ten items are cheaper');
  },
  400_000,
);
