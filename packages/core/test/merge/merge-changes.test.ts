import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { updateBases } from '../../src/merge/merge-bases.ts';
import { rebaseDelta } from '../../src/merge/rebase-delta.ts';
import { buildSuite } from '../../src/testing/build-suite.ts';
import {
  editKindArbitrary,
  formatArbitrary,
  NOTATIONS,
  renderDelta,
  renderSpec,
  requirementsArbitrary,
  SCENARIO_EDITS,
  summarizeRequirements,
} from '../support/spec-generators.ts';
import {
  CAPABILITY,
  createChange,
  createSpecTree,
  listErrors,
  mergeIntoText,
  parseText,
} from '../support/spec-tree.ts';

const assertProperty = (...args) => fc.assert(fc.property(...args), { seed: 2027, numRuns: 60 });
const omitDrops = ({ drops: _, ...requirement }) => requirement;
const sortScenarios = (requirements) =>
  requirements.map((requirement) => ({
    ...requirement,
    scenarios: requirement.scenarios.toSorted((a, b) => a.name.localeCompare(b.name)),
  }));
const NEW_REQUIREMENT = {
  name: 'Brand new',
  text: 'It SHALL be new.',
  scenarios: [{ name: 'New case', steps: ['a start', 'an end'] }],
};

describe.each(NOTATIONS)('with a main spec in %s notation', (notation) => {
  test('parsing a rendered spec returns its requirements', async () => {
    await assertProperty(requirementsArbitrary, formatArbitrary, (requirements, format) => {
      const spec = parseText(renderSpec(notation, requirements, format));
      expect(spec.diagnostics).toEqual([]);
      expect(summarizeRequirements(spec)).toEqual(requirements);
    });
  });

  test('a delta that repeats the main spec changes no byte', async () => {
    await assertProperty(
      requirementsArbitrary,
      formatArbitrary,
      fc.constantFrom('ADDED', 'MODIFIED'),
      (requirements, format, operation) => {
        const text = renderSpec(notation, requirements, format);
        const result = mergeIntoText(text, [
          createChange(
            renderDelta(
              notation,
              requirements.map((requirement) => [operation, requirement]),
            ),
            text,
          ),
        ]);
        expect([result.diagnostics, result.text]).toEqual([[], text]);
        expect(mergeIntoText(text, [{ ...createChange(''), capabilities: [] }]).text).toBe(text);
      },
    );
  });

  test('bytes outside a modified or renamed requirement never change', async () => {
    await assertProperty(
      requirementsArbitrary,
      formatArbitrary,
      fc.nat(),
      editKindArbitrary,
      (requirements, format, randomInteger, editKind) => {
        const index = randomInteger % requirements.length;
        const editedRequirement = {
          ...SCENARIO_EDITS[editKind](requirements[index], randomInteger % 2, 'a'),
          name: 'Renamed',
        };
        const text = renderSpec(notation, requirements, format);
        const result = mergeIntoText(text, [
          createChange(
            renderDelta(notation, [
              ['RENAMED', { name: requirements[index].name, to: 'Renamed' }],
              ['MODIFIED', editedRequirement],
            ]),
            text,
          ),
        ]);
        expect([result.diagnostics, result.text]).toEqual([
          [],
          renderSpec(notation, requirements.with(index, omitDrops(editedRequirement)), format),
        ]);
      },
    );
  });

  test('adding and removing a requirement preserves all other lines', async () => {
    await assertProperty(requirementsArbitrary, formatArbitrary, fc.nat(), (requirements, format, randomInteger) => {
      const index = randomInteger % requirements.length;
      const text = renderSpec(notation, requirements, format);
      const result = mergeIntoText(text, [
        createChange(
          renderDelta(notation, [
            ['REMOVED', requirements[index]],
            ['ADDED', NEW_REQUIREMENT],
          ]),
          text,
        ),
      ]);
      expect(summarizeRequirements(result.spec)).toEqual([...requirements.toSpliced(index, 1), NEW_REQUIREMENT]);
      const listLinesOutsideRequirements = ({ source, requirements: parsedRequirements }) =>
        source.lines.filter(
          (line, index) =>
            line !== '' && !parsedRequirements.some(({ span }) => span.start <= index && index < span.end),
        );
      expect(listLinesOutsideRequirements(result.spec)).toEqual(listLinesOutsideRequirements(parseText(text)));
      expect(result.text.startsWith(format.bom) && !result.text.replaceAll(format.eol, '').includes('\n')).toBe(true);
    });
  });

  describe.each(NOTATIONS)('and a delta in %s notation', (deltaNotation) => {
    const createTwoChanges = (requirements, text, [firstEdit, secondEdit], [firstIndex, secondIndex]) => [
      createChange(
        renderDelta(notation, [['MODIFIED', SCENARIO_EDITS[firstEdit](requirements[0], firstIndex, 'a')]]),
        text,
        'a',
      ),
      createChange(
        renderDelta(deltaNotation, [['MODIFIED', SCENARIO_EDITS[secondEdit](requirements[0], secondIndex, 'b')]]),
        text,
        'b',
      ),
    ];
    // Converting between bullets and steps edits every scenario, so the two changes could not be disjoint.
    const testIfComparable = (notation === 'bullets') === (deltaNotation === 'bullets') ? test : () => {};

    test('a modified requirement is merged completely', async () => {
      await assertProperty(
        requirementsArbitrary,
        formatArbitrary,
        editKindArbitrary,
        (requirements, format, editKind) => {
          const text = renderSpec(notation, requirements, format);
          const editedRequirement = SCENARIO_EDITS[editKind](requirements[1], 0, 'a');
          const result = mergeIntoText(text, [
            createChange(
              renderDelta(deltaNotation, [
                ['MODIFIED', editedRequirement],
                ['ADDED', NEW_REQUIREMENT],
              ]),
              text,
            ),
          ]);
          expect([result.diagnostics, result.spec.diagnostics, result.spec.notation]).toEqual([
            [],
            [],
            parseText(text).notation,
          ]);
          expect(summarizeRequirements(result.spec)).toEqual([
            ...requirements.with(1, omitDrops(editedRequirement)),
            NEW_REQUIREMENT,
          ]);
          expect(result.spec.requirements.at(-1).scenarios[0].proof === 'steps').toBe(deltaNotation !== 'bullets');
        },
      );
    });

    testIfComparable('changes to different scenarios commute, and both are merged', async () => {
      await assertProperty(
        requirementsArbitrary,
        formatArbitrary,
        editKindArbitrary,
        editKindArbitrary,
        (requirements, format, firstEdit, secondEdit) => {
          fc.pre(requirements[0].scenarios.length > 2 || firstEdit !== 'drop' || secondEdit !== 'drop');
          const text = renderSpec(notation, requirements, format);
          const [changeA, changeB] = createTwoChanges(requirements, text, [firstEdit, secondEdit], [0, 1]);
          const results = [
            [changeA, changeB],
            [changeB, changeA],
          ].map(([firstChange, secondChange]) =>
            mergeIntoText(mergeIntoText(text, [firstChange]).text, [secondChange]),
          );
          const expectedRequirement = SCENARIO_EDITS[firstEdit](
            SCENARIO_EDITS[secondEdit](requirements[0], 1, 'b'),
            0,
            'a',
          );
          for (const result of [...results, mergeIntoText(text, [changeA, changeB])]) {
            expect(result.diagnostics).toEqual([]);
            expect(sortScenarios(summarizeRequirements(result.spec))).toEqual(
              sortScenarios(requirements.with(0, omitDrops(expectedRequirement))),
            );
          }
        },
      );
    });

    test('a second edit to the same scenario conflicts, and the first is preserved', async () => {
      await assertProperty(requirementsArbitrary, fc.constantFrom('edit', 'drop'), (requirements, secondEdit) => {
        const text = renderSpec(notation, requirements);
        const [changeA, changeB] = createTwoChanges(requirements, text, ['edit', secondEdit], [0, 0]);
        const textAfterA = mergeIntoText(text, [changeA]).text;
        const result = mergeIntoText(textAfterA, [changeB]);
        expect(listErrors(result).map(({ code }) => code)).toContain('conflict');
        expect(result.text).toBe(textAfterA);
      });
    });

    testIfComparable('a rebase does not change the result of the merge', async () => {
      await assertProperty(
        requirementsArbitrary,
        editKindArbitrary,
        editKindArbitrary,
        (requirements, firstEdit, secondEdit) => {
          fc.pre(requirements[0].scenarios.length > 2 || firstEdit !== 'drop' || secondEdit !== 'drop');
          const text = renderSpec(notation, requirements);
          const [changeA, changeB] = createTwoChanges(requirements, text, [firstEdit, secondEdit], [0, 1]);
          const textAfterA = mergeIntoText(text, [changeA]).text;
          const rebaseResult = rebaseDelta(
            createSpecTree(textAfterA),
            changeB,
            changeB.getDelta(),
            parseText(textAfterA),
          );
          const rebasedChange = {
            ...createChange(rebaseResult.source.text),
            getBases: () => updateBases(changeB.getBases(), rebaseResult.bases),
          };
          const result = mergeIntoText(textAfterA, [rebasedChange]);
          expect([rebaseResult.conflicts, result.diagnostics]).toEqual([[], []]);
          expect(summarizeRequirements(result.spec)).toEqual(
            summarizeRequirements(mergeIntoText(textAfterA, [changeB]).spec),
          );
        },
      );
    });
  });

  test('the suite is the same before and after archive', async () => {
    await assertProperty(
      requirementsArbitrary,
      formatArbitrary,
      editKindArbitrary,
      (requirements, format, editKind) => {
        const text = renderSpec(notation, requirements, format);
        const change = createChange(
          renderDelta(notation, [
            ['MODIFIED', SCENARIO_EDITS[editKind](requirements[0], 0, 'a')],
            ['REMOVED', requirements[1]],
            ['ADDED', NEW_REQUIREMENT],
          ]),
          text,
        );
        const summarizeSuite = (tree, required) => {
          const { testCases, unprovedCount } = buildSuite(tree, [CAPABILITY], {
            required,
            optional: [],
            inProgress: [],
          });
          return [
            unprovedCount,
            testCases.map(({ name, scenario }) => [name, scenario.steps.map((step) => step.text)]),
          ];
        };
        expect(summarizeSuite(createSpecTree(text, [change]), [change])).toEqual(
          summarizeSuite(createSpecTree(mergeIntoText(text, [change]).text), []),
        );
      },
    );
  });

  test('a merge without errors produces a valid spec, and is idempotent', async () => {
    const operationArbitrary = fc.tuple(
      fc.constantFrom('ADDED', 'MODIFIED', 'REMOVED', 'RENAMED'),
      fc.nat(4),
      editKindArbitrary,
    );
    await assertProperty(
      requirementsArbitrary,
      formatArbitrary,
      fc.array(operationArbitrary, { minLength: 1, maxLength: 3 }),
      (requirements, format, operations) => {
        const text = renderSpec(notation, requirements, format);
        const entries = operations.map(([operation, requirementIndex, editKind], index) => [
          operation,
          {
            ...SCENARIO_EDITS[editKind](requirements[requirementIndex] ?? NEW_REQUIREMENT, 0, 'a'),
            to: `Renamed ${index}`,
          },
        ]);
        const change = createChange(renderDelta(notation, entries), text);
        const result = mergeIntoText(text, [change]);
        if (listErrors(result).length > 0) return void expect(result.text).toBe(text);
        expect(listErrors(result.spec)).toEqual([]);
        const secondResult = mergeIntoText(result.text, [change]);
        expect([listErrors(secondResult), secondResult.text]).toEqual([[], result.text]);
      },
    );
  });
});
