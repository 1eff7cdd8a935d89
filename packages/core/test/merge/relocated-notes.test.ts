import { describe, expect, test } from 'vitest';
import { invertDelta } from '../../src/merge/generate-delta.ts';
import { updateBases } from '../../src/merge/merge-bases.ts';
import { rebaseDelta } from '../../src/merge/rebase-delta.ts';
import { checkReplay } from '../../src/policy/range/replay.ts';
import { resolveSpecConflicts } from '../../src/policy/range/resolve-spec-conflicts.ts';
import { CAPABILITY, createChange, createSpecTree, mergeIntoText, parseText } from '../support/spec-tree.ts';

const NOTE_FORMS = {
  paragraph: (text) => text,
  section: (text) => `#### Rationale\n${text}`,
  comment: (text) => `<!-- ${text} -->`,
};

describe.each(Object.entries(NOTE_FORMS))('a %s', (form, formatNote) => {
  /** In `layout`, "A" is a scenario, "n" the note, a digit a version, "-A" a Drops line and "R" a second requirement. */
  function renderRequirement(layout) {
    const blocks = layout.split(' ').map((item) => {
      if (item.startsWith('-')) return `**Drops**: ${item[1]}`;
      if (item === 'R') return '### Requirement: Recount\nIt SHALL recount.\n\n#### Scenario: Tie\n- **THEN** it does';
      if (item.startsWith('n')) return formatNote(`Ballots are kept, says ${item}.`);
      return `#### Scenario: ${item[0]}\n- **WHEN** a vote\n- **THEN** ${item}`;
    });
    return `### Requirement: Voting\nIt SHALL count.\n\n${blocks.join('\n\n')}\n`;
  }
  const renderSpec = (layout) => `# It\n\n## Purpose\nWhy.\n\n## Requirements\n\n${renderRequirement(layout)}`;
  const createModification = (layout, baseLayout) =>
    createChange(`## MODIFIED Requirements\n\n${renderRequirement(layout)}`, renderSpec(baseLayout));

  test.each([
    ['A B n', 'A1 B n', 'A B n C', 'A1 B n C'],
    ['A B n', 'A1 B n', 'A B n1 C', 'A1 B n1 C'],
    ['A B n', 'A B n C', 'A B n1', 'A B n1 C'],
    ['A B n', 'A B n C', 'A B', 'A B C'],
    ['A n B', '-B A n', 'A n1 B', 'A n1'],
    ['A n B', '-B A n', 'A B', 'A'],
    ...(form === 'paragraph'
      ? []
      : [
          ['A n B', 'A n1 B', 'A n', 'A n1'],
          ['A B n', 'A B n1', 'A1 B n', 'A1 B n1'],
          ['A B n', 'A1 B n', 'A B n1', 'A1 B n1'],
        ]),
  ])('with base %j, ours %j and theirs %j merges to %j', (base, ours, theirs, expected) => {
    const [change, theirText] = [createModification(ours, base), renderSpec(theirs)];
    const { source, bases } = rebaseDelta(createSpecTree(theirText), change, change.getDelta(), parseText(theirText));
    const rebased = { ...createChange(source.text), getBases: () => updateBases(change.getBases(), bases) };
    expect(mergeIntoText(theirText, [change])).toMatchObject({ diagnostics: [], text: renderSpec(expected) });
    expect(mergeIntoText(theirText, [rebased])).toMatchObject({ diagnostics: [], text: renderSpec(expected) });
    const sides = {
      base: parseText(renderSpec(base)),
      ours: parseText(mergeIntoText(renderSpec(base), [change]).text),
      theirs: parseText(theirText),
    };
    expect(resolveSpecConflicts(sides, [])).toEqual({ conflicts: [], text: renderSpec(expected) });
  });

  test.each([
    ['A B n', 'A B n C', 'A B n C'],
    ['A B n', 'A B n1 C', 'A B n1 C'],
    ['A B n', 'A n B', 'A n B'],
    ['A n B', '-B A', 'A n'],
    ['A n B', '-B A n1', 'A n1'],
    ['A n B', '-A B', form === 'paragraph' ? 'B n' : 'n B'],
    ['A B', 'A B n', 'A B n'],
    ...(form === 'paragraph' ? [] : [['A B n', 'A B n1', 'A B n1']]),
  ])('in %j, the delta %j gives %j, and its revert restores the spec', (base, ours, expected) => {
    const [change, spec] = [createModification(ours, base), parseText(renderSpec(base))];
    const { delta, bases } = invertDelta(change.getDelta(), () => ({ spec, requirement: spec.requirements[0] }), []);
    const revert = { ...createChange(delta.source.text), getBases: () => new Map([[CAPABILITY, bases]]) };
    expect(mergeIntoText(renderSpec(base), [change])).toMatchObject({ diagnostics: [], text: renderSpec(expected) });
    expect(mergeIntoText(renderSpec(expected), [revert])).toMatchObject({ diagnostics: [], text: renderSpec(base) });
  });

  test.each([
    ['A B n', 'A B n C', 'A B n1 D', ['A B n1 C D', 'A B n1 D C']],
    ['A n B', 'A n', 'A B', ['A']],
    ['A n B', 'A B n', 'A n1', ['A n1']],
    ['A B n', 'A B R n', 'A B', ['A B R']],
    ['A B n', 'A B R n', 'A1 B n1', ['A1 B R n1']],
    ['A R n', 'A n', 'A R n1', ['A n1']],
    ['A n R', 'A n C R', 'A R', ['A C R']],
  ])('in %j is not kept by resolve after it is edited or deleted: %j and %j', (baseLayout, a, b, expectedLayouts) => {
    for (const layouts of [
      [baseLayout, a, b],
      [baseLayout, b, a],
    ]) {
      const [base, ours, theirs] = layouts.map((layout) => parseText(renderSpec(layout)));
      const { conflicts, text } = resolveSpecConflicts({ base, ours, theirs }, []);
      expect(conflicts).toEqual([]);
      expect(expectedLayouts.map(renderSpec)).toContain(text);
    }
  });

  test.runIf(form !== 'paragraph')('below the description may be absent after an archive by an earlier release', () => {
    const change = createModification('A1', 'n A');
    const range = {
      capability: CAPABILITY,
      startSpec: parseText(renderSpec('n A')),
      endSpec: parseText(renderSpec('A1')),
      archived: [{ change: change.name, delta: change.getDelta(), bases: change.getBases().get(CAPABILITY) }],
      reverted: [],
      synced: [],
    };
    expect(checkReplay(createSpecTree(renderSpec('A1')), range, () => false).diagnostics).toEqual([]);
  });
});
