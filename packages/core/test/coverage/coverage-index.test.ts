import { expect, test } from 'vitest';
import { CoverageIndex } from '../../src/coverage/coverage-index.ts';
import { parseSourceOutline } from '../../src/coverage/outline/parse-outline.ts';

const FILE = 'src/cart.js';
const TEXT = `const RATE = 2;
function connect() {
  return RATE;
}
function add(items) {
  if (items.length > 9)
    throw new Error(
      'full');
  return items.map((item) => item);
}
const remove = () => 0;
`;

/** The set-up calls `connect`. "Wide" calls `connect` and `add`, "Narrow" only `add`, and "Idle" nothing. */
function createIndex(currentText = TEXT) {
  const entry = { treeDigest: '', recordedAt: '', setupKeys: ['setup'] };
  const usages = [
    { lines: [1, 3], functionIndexes: [0], entryKeys: ['setup'] },
    { lines: [3, 6, 9], functionIndexes: [0, 1, 2], entryKeys: ['Wide'] },
    { lines: [6, 7], functionIndexes: [1], entryKeys: ['Narrow'] },
    { lines: [11], functionIndexes: [3], entryKeys: ['unlinked'] },
  ];
  return new CoverageIndex({
    map: {
      entries: new Map([
        ['setup', { ...entry, setupKeys: [] }],
        ['Wide', { ...entry, functionCount: 3 }],
        ...['Narrow', 'unlinked'].map((key) => [key, { ...entry, functionCount: 1 }]),
        ['Idle', { ...entry, unmeasuredReason: 'It starts sh.' }],
      ]),
      files: [
        {
          file: FILE,
          access: 'load',
          digest: 'a',
          getDetails: () => ({ outline: parseSourceOutline(FILE, TEXT), usages }),
        },
      ],
    },
    scenarios: ['Idle', 'Wide', 'Narrow', 'Unrun'].map((scenario) => ({
      capability: 'cart',
      scenario,
      coverageKeys: [scenario],
    })),
    isApplicationFile: () => true,
    isUsableEntry: () => true,
    isCurrentVersion: () => currentText === TEXT,
    readOutline: (file) => parseSourceOutline(file, currentText),
  });
}

const listNames = (matches) => matches.map(({ scenario, isSetup }) => scenario.scenario + (isSetup ? ' (set-up)' : ''));

test('ranks the scenarios of a line: the most particular first, and set-up last', () => {
  const index = createIndex();
  const traceLine = (line) => listNames(index.listLineScenarios(FILE, line));
  expect([5, 6, 10].map(traceLine)).toEqual(Array(3).fill(['Narrow', 'Wide']));
  expect(traceLine(8)).toEqual(['Narrow']);
  expect(traceLine(3)).toEqual(['Wide', 'Idle (set-up)', 'Narrow (set-up)']);
  expect(traceLine(1)).toEqual(['Narrow', 'Wide', 'Idle (set-up)']);
});

test('lists functions without the callbacks inside them, and the code that only an unlinked test executes', () => {
  const index = createIndex();
  const listFunctions = (scenario) => index.listFunctions([scenario]).map(({ name, isSetup }) => [name, isSetup]);
  expect(listFunctions(index.scenarios[1])).toEqual([
    ['add', false],
    ['connect', false],
  ]);
  expect(listFunctions(index.scenarios[2])).toEqual([
    ['add', false],
    ['connect', true],
  ]);
  expect(index.listUnexecutedRanges(FILE)).toEqual([{ line: 11, endLine: 11 }]);
});

test('distinguishes a scenario that is not measured from one that has not run', () => {
  const index = createIndex();
  expect([0, 1, 3].map((scenarioIndex) => index.getMeasurement(index.scenarios[scenarioIndex]))).toEqual([
    { isRecorded: true, isMeasured: false, reason: 'It starts sh.' },
    { isRecorded: true, isMeasured: true },
    { isRecorded: false, isMeasured: false },
  ]);
});

test('matches the functions of an edited file by name', () => {
  const index = createIndex(`function added() {}\n${TEXT}`);
  expect(listNames(index.listLineScenarios(FILE, 8))).toEqual(['Narrow', 'Wide']);
  expect(index.listFunctions([index.scenarios[2]])[0]).toMatchObject({ name: 'add', line: 6 });
});

test('a shared function is particular to the scenarios that take a rare branch in it', () => {
  const names = [...'abcdef'];
  const usages = [
    { lines: [6, 7], functionIndexes: [1], entryKeys: names.slice(0, 1) },
    { lines: [6, 9], functionIndexes: [1], entryKeys: names.slice(1) },
  ];
  const outline = parseSourceOutline(FILE, TEXT);
  const index = new CoverageIndex({
    map: {
      entries: new Map(names.map((name) => [name, { treeDigest: '', recordedAt: '', setupKeys: [] }])),
      files: [{ file: FILE, access: 'load', digest: 'a', getDetails: () => ({ outline, usages }) }],
    },
    scenarios: names.map((name) => ({ capability: 'cart', requirement: name, scenario: name, coverageKeys: [name] })),
    isApplicationFile: () => true,
    isUsableEntry: () => true,
    isCurrentVersion: () => true,
    readOutline: () => outline,
  });
  expect(index.scenarios.slice(0, 2).flatMap((scenario) => index.listFunctions([scenario]))).toMatchObject([
    { name: 'add', isShared: false, scenarioCount: 1 },
    { name: 'add', isShared: true, scenarioCount: 6 },
  ]);
});
