import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { invertDelta } from '../../src/merge/generate-delta.ts';
import { updateBases } from '../../src/merge/merge-bases.ts';
import { rebaseDelta } from '../../src/merge/rebase-delta.ts';
import {
  editKindArbitrary,
  formatArbitrary,
  NOTATIONS,
  renderDelta,
  renderSpec,
  requirementsArbitrary,
  SCENARIO_EDITS,
} from '../support/spec-generators.ts';
import { createChange, createSpecTree, listErrors, mergeIntoText, parseText } from '../support/spec-tree.ts';

const assertProperty = (...args) => fc.assert(fc.property(...args), { seed: 2027, numRuns: 40 });
const NOTE = 'Ballots are kept for seven years.';
const MARKDOWN_FORMS = [
  (text) => text,
  (text) => `> ${text}`,
  (text) => `<!-- ${text} -->`,
  (text) => `#### Rationale\n${text}\n\nSee the statute.`,
];
const GHERKIN_FORMS = [(text) => `    # ${text}`, (text) => `    # ${text}\n    # See the statute.`];
const setNote = (requirement, index, note) => ({
  ...requirement,
  scenarios: requirement.scenarios.with(index, { ...requirement.scenarios[index], note }),
});
const countOccurrences = (text, part) => text.split(part).length - 1;

describe.each(NOTATIONS)('a note between scenarios in %s notation', (notation) => {
  const formArbitrary = fc.constantFrom(...(notation === 'rules' ? GHERKIN_FORMS : MARKDOWN_FORMS));
  const createModification = (requirement, text, deltaNotation = notation) =>
    createChange(renderDelta(deltaNotation, [['MODIFIED', requirement]]), text);

  test('stays in place when the delta omits it', async () => {
    const fenceGap = () => '```\n\nMarkdown between fences.\n\n```gherkin';
    await assertProperty(
      requirementsArbitrary,
      formatArbitrary,
      notation === 'rules'
        ? fc.oneof(formArbitrary, fc.constant(fenceGap))
        : fc.oneof(
            formArbitrary,
            fc.constant(() => '---'),
          ),
      fc.constantFrom('edit', 'rename'),
      fc.nat(1),
      ([requirement], format, formatNote, editKind, index) => {
        const render = (version) => renderSpec(notation, [setNote(version, 0, formatNote(NOTE))], format);
        const edited = SCENARIO_EDITS[editKind](requirement, index, 'a');
        const result = mergeIntoText(render(requirement), [createModification(edited, render(requirement))]);
        expect([result.diagnostics, result.text]).toEqual([[], render(edited)]);
      },
    );
  });

  test.each(NOTATIONS)('is kept exactly once by two changes, the second in %s notation', async (deltaNotation) => {
    await assertProperty(
      requirementsArbitrary,
      formArbitrary,
      fc.tuple(editKindArbitrary, editKindArbitrary),
      fc.boolean(),
      ([requirement], formatNote, [firstEdit, secondEdit], repeatsNote) => {
        fc.pre(requirement.scenarios.length > 2);
        const annotated = setNote(requirement, 0, formatNote(NOTE));
        const text = renderSpec(notation, [annotated]);
        const first = SCENARIO_EDITS[firstEdit](repeatsNote ? annotated : requirement, 1, 'a');
        const changes = [
          createModification(first, text),
          createModification(SCENARIO_EDITS[secondEdit](requirement, 0, 'b'), text, deltaNotation),
        ];
        for (const order of [changes, changes.toReversed(), changes.slice(1)]) {
          const result = mergeIntoText(text, order);
          if (deltaNotation === notation) expect(listErrors(result)).toEqual([]);
          expect([listErrors(result.spec), countOccurrences(result.text, NOTE)]).toEqual([[], 1]);
        }
      },
    );
  });

  test('is edited by a new version, and removed by a Drops line, also after a rebase', async () => {
    await assertProperty(requirementsArbitrary, formArbitrary, fc.boolean(), ([requirement], formatNote, isRemoved) => {
      const note = formatNote(NOTE);
      const newNote = isRemoved ? undefined : note.replace('seven', 'ten');
      const text = renderSpec(notation, [setNote(requirement, 0, note)]);
      const drops = isRemoved ? [note.includes('Rationale') ? 'Note: Rationale' : 'Note: Ballots are kept'] : [];
      const change = createModification({ ...setNote(requirement, 0, newNote), drops }, text);
      const edited = SCENARIO_EDITS.edit(requirement, 0, 'a');
      const theirText = renderSpec(notation, [setNote(edited, 0, note)]);
      const { source, bases } = rebaseDelta(createSpecTree(theirText), change, change.getDelta(), parseText(theirText));
      const rebased = { ...createChange(source.text), getBases: () => updateBases(change.getBases(), bases) };
      expect(mergeIntoText(text, [change]).text).toBe(renderSpec(notation, [setNote(requirement, 0, newNote)]));
      for (const version of [change, rebased])
        expect(mergeIntoText(theirText, [version]).text).toBe(renderSpec(notation, [setNote(edited, 0, newNote)]));
    });
  });

  test('conflicts when one change edits it, and another edits or drops it', async () => {
    await assertProperty(requirementsArbitrary, formArbitrary, fc.boolean(), ([requirement], formatNote, isRemoved) => {
      const setYears = (years) => setNote(requirement, 0, formatNote(NOTE.replace('seven', years)));
      const ours = isRemoved ? { ...requirement, drops: ['Note: Ballots', 'Note: Rationale'] } : setYears('two');
      const change = createModification(ours, renderSpec(notation, [setYears('seven')]));
      const { diagnostics } = mergeIntoText(renderSpec(notation, [setYears('ten')]), [change]);
      expect(diagnostics.map(({ code }) => code)).toContain('conflict');
    });
  });

  test('is removed by the revert of the change that added it', async () => {
    await assertProperty(requirementsArbitrary, formArbitrary, ([requirement], formatNote) => {
      const text = renderSpec(notation, [requirement]);
      const change = createModification(setNote(requirement, 0, formatNote(NOTE)), text);
      const mergedText = mergeIntoText(text, [change]).text;
      const spec = parseText(text);
      const { delta } = invertDelta(change.getDelta(), () => ({ spec, requirement: spec.requirements[0] }), []);
      expect(mergedText).toContain(NOTE);
      expect(mergeIntoText(mergedText, [createChange(delta.source.text, mergedText)]).text).toBe(text);
    });
  });
});

const REQUIREMENT = {
  name: 'Voting',
  text: 'It SHALL count.',
  scenarios: ['One', 'Two'].map((name) => ({ name, steps: ['a vote', name] })),
};

test.each([
  ['bullets', 'It SHALL count.\n', 'It SHALL count.\n\n<!-- Owner: polls -->\n\n#### Rationale\nThe statute.\n'],
  ['bullets', 'Voting\n', 'Voting\n<!-- id: 7 -->\n'],
  ['rules', 'It SHALL count.\n', 'It SHALL count.\n    # Owner: polls\n'],
  ['rules', '    Scenario: Two', '    # See the statute.\n    Scenario: Two'],
])('in %s notation, a note next to %j stays in place', (notation, anchor, annotatedAnchor) => {
  const render = (requirement) => renderSpec(notation, [requirement]).replace(anchor, annotatedAnchor);
  const edited = SCENARIO_EDITS.add(REQUIREMENT, 1, 'a');
  const change = createChange(renderDelta(notation, [['MODIFIED', edited]]), render(REQUIREMENT));
  expect(mergeIntoText(render(REQUIREMENT), [change]).text).toBe(render(edited));
});

test('a Drops line removes a note after the last scenario, and is an error if it names no note', () => {
  const text = renderSpec('bullets', [setNote(REQUIREMENT, 1, NOTE)]);
  const mergeDrop = (name) =>
    mergeIntoText(text, [
      createChange(renderDelta('bullets', [['MODIFIED', { ...REQUIREMENT, drops: [name] }]]), text),
    ]);
  expect(mergeDrop('Note: Ballots').text).toBe(renderSpec('bullets', [REQUIREMENT]));
  expect(mergeDrop('Note: Tallies').diagnostics).toMatchObject([{ code: 'unknown-drop' }]);
});
