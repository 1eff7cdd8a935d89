import { expect, test } from 'vitest';
import { FORMATTING_SAMPLES, SEMANTIC_EDITS } from '../../../../test/support/formatting-samples.ts';
import { mergeChanges } from '../../src/merge/merge-changes.ts';
import { checkProof } from '../../src/merge/proof-policy.ts';
import { CAPABILITY, createChange, createSpecTree, mergeIntoText } from '../support/spec-tree.ts';

const renderRequirement = ({ description = 'Text.', title = 'One', body = 'Text.', inner = 'Text.', last = 'End.' }) =>
  `### Requirement: Voting\nIt SHALL count.\n\n${description}\n\n#### Scenario: ${title}\n${body}\n\n` +
  `#### Scenario: Two\n- **WHEN** a vote\n- **THEN** it counts\n\n#### Why\n${inner}\n\n` +
  `#### Scenario: Three\n- **WHEN** no vote\n- **THEN** none counts\n\n#### History\n${last}\n`;
const renderSpec = (parts) => `# It\n\n## Purpose\nWhy.\n\n## Requirements\n\n${renderRequirement(parts)}`;
const createModification = (parts, baseParts) =>
  createChange(`## MODIFIED Requirements\n\n${renderRequirement(parts)}`, renderSpec(baseParts));
const mergeParts = (base, ours, theirs) => mergeIntoText(renderSpec(theirs), [createModification(ours, base)]);
const fillParts = (text) => ({ description: text, body: text, inner: text, last: text });
const listCodes = (diagnostics) => diagnostics.map(({ code }) => code);

function listProofErrorCodes(base, ours) {
  const change = createModification(ours, base);
  const [{ effects }] = mergeChanges(createSpecTree(renderSpec(ours), [change]), [change]).results;
  return listCodes(checkProof(effects.get(CAPABILITY)));
}

test.each(Object.entries(FORMATTING_SAMPLES))('formatting on one side is no edit: %s', (_, texts) => {
  const [base, formatted, edited] = [...texts, 'Edited.'].map(fillParts);
  const expected = { diagnostics: [], text: renderSpec(edited) };
  expect(mergeParts(base, formatted, edited)).toMatchObject(expected);
  expect(mergeParts(base, edited, formatted)).toMatchObject(expected);
  expect(listProofErrorCodes(base, formatted)).toEqual([]);
  const removal = createChange('## REMOVED Requirements\n\n### Requirement: Voting\n', renderSpec(base));
  expect(listCodes(mergeIntoText(renderSpec(formatted), [removal]).diagnostics)).not.toContain('conflict');
});

test.each([...Object.entries(SEMANTIC_EDITS), ['inline comment', ['a <!-- b -->', 'a <!-- c -->']]])(
  'an edit conflicts with another: %s',
  (_, texts) => {
    const [base, edited, rewritten] = [...texts, 'Rewritten.'].map((body) => ({ body }));
    expect(listCodes(mergeParts(base, edited, rewritten).diagnostics)).toEqual(['conflict']);
    expect(listCodes(mergeParts(base, rewritten, edited).diagnostics)).toEqual(['conflict']);
  },
);

test('an edited prose scenario is not executable', () => {
  expect(listProofErrorCodes({ body: 'It is *due*.' }, { body: 'It is _not_ due.' })).toEqual(['not-executable']);
});

test('formatting is merged if only the delta has changed that part', () => {
  const { text } = mergeParts({ body: '*a*' }, { body: '_a_' }, { body: '*a*', inner: 'Edited.' });
  expect(text).toBe(renderSpec({ body: '_a_', inner: 'Edited.' }));
});

test('a scenario is retitled although its title and its steps were formatted', () => {
  const [body, formattedBody] = ['*not*', '_not_'].map((word) => `- **WHEN** it is ${word} due\n- **THEN** it waits`);
  const retitled = { title: 'First', body: formattedBody };
  expect(mergeParts({ title: '*One*', body }, retitled, { title: '_One_', body: formattedBody })).toMatchObject({
    diagnostics: [],
    text: renderSpec(retitled),
  });
});
