import { expect, test } from 'vitest';
import { checkReplay } from '../../src/policy/range/replay.ts';
import { CAPABILITY, createChange, createSpecTree, mergeIntoText, parseText } from '../support/spec-tree.ts';

const [OLD, NEW] = ['<!-- Owner: polls -->', '<!-- Ask legal\n\nbefore 2028. -->'];
const SECTION = '#### Rationale\nThe statute.';
const formatRequirement = (name, blocks) =>
  `${[`### Requirement: ${name}\nIt SHALL count.`, '#### Scenario: A\n- **WHEN** a vote\n- **THEN** it counts', ...blocks].join('\n\n')}\n`;
const formatSpec = (...requirements) => `# It\n\n## Purpose\nWhy.\n\n## Requirements\n\n${requirements.join('\n')}`;
const formatVotingSpec = (blocks) => formatSpec(formatRequirement('Voting', blocks), formatRequirement('Last', []));
const createModification = (blocks, baseBlocks) =>
  createChange(`## MODIFIED Requirements\n\n${formatRequirement('Voting', blocks)}`, formatVotingSpec(baseBlocks));

test.each([
  [[], [NEW], [], [NEW]],
  [[OLD], [NEW], [OLD], [OLD, NEW]],
  [[OLD], [OLD, NEW], [OLD], [OLD, NEW]],
  [[OLD], [OLD, NEW], [], [NEW]],
  [[], [NEW], [NEW], [NEW]],
  [[], [NEW], [OLD], [OLD, NEW]],
  [[], [NEW, 'A note.', OLD], [], [NEW, 'A note.', OLD]],
  [['A note.'], [NEW], ['A note.'], ['A note.', NEW]],
  [[SECTION], [NEW], [SECTION], [NEW, SECTION]],
  [[], [NEW, SECTION], [], [NEW, SECTION]],
  [[OLD], ['**Drops**: Note: Owner'], [OLD], []],
  [[], ['<!--\n### Requirement: Draft\nIt SHALL wait.\n-->'], [], []],
])('with base %j, a MODIFIED entry with %j merges into %j as %j', (base, ours, current, expected) => {
  expect(mergeIntoText(formatVotingSpec(current), [createModification(ours, base)])).toMatchObject({
    diagnostics: [],
    text: formatVotingSpec(expected),
  });
});

test('an ADDED entry keeps its comments, in order with its notes', () => {
  const [first, added] = [formatRequirement('First', []), formatRequirement('Voting', [NEW, 'A note.', OLD, SECTION])];
  expect(mergeIntoText(formatSpec(first), [createChange(`## ADDED Requirements\n\n${added}`)]).text).toBe(
    formatSpec(first, added),
  );
});

test.each(['ADDED', 'MODIFIED'])('a spec of Rules receives the comment of an %s entry once', (operation) => {
  const steps = 'When a vote\nThen it counts';
  const mainSpec = `\`\`\`gherkin\nFeature: It\n\n  Rule: ${operation === 'ADDED' ? 'First' : 'Voting'}\n    It SHALL count.\n\n    Scenario: A\n${steps}\n\`\`\`\n`;
  const entry = `### Requirement: Voting\nIt SHALL count.\n\n#### Scenario: A\n\`\`\`gherkin\n${steps}\n\`\`\`\n\n${OLD}\n`;
  const mergeEntry = (text) => mergeIntoText(text, [createChange(`## ${operation} Requirements\n\n${entry}`, text)]);
  const { text, spec } = mergeEntry(mainSpec);
  expect(text).toContain('Then it counts\n\n  # Owner: polls\n```');
  expect(spec.diagnostics).toEqual([]);
  expect(mergeEntry(text).text).toBe(text);
});

test('the replay accepts an archive by an earlier release, which did not merge the comment', () => {
  const [change, text] = [createModification([NEW], []), formatVotingSpec([])];
  const archived = [{ change: change.name, delta: change.getDelta(), bases: change.getBases().get(CAPABILITY) }];
  const [startSpec, endSpec] = [parseText(text), parseText(text)];
  const range = { capability: CAPABILITY, startSpec, endSpec, archived, reverted: [], synced: [] };
  expect(checkReplay(createSpecTree(text), range, () => false).diagnostics).toEqual([]);
});
