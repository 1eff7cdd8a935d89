import { expect, test } from 'vitest';
import { COVERAGE_FILE, getCoverageByTitle, readCoverageMap } from '../../../../test/support/coverage.ts';
import { createLinkedProject } from '../../../../test/support/linked-project.ts';
import { mapSequentially, Sandbox } from '../../../../test/support/sandbox.ts';
import { decompressText } from '../../src/platform/compression.ts';
import { computeDigest } from '../../src/platform/digest.ts';

const NAMES = ['add', 'clear', 'remove'];
const ENV_TEXT = 'API_TOKEN=correct-horse-battery\n';

const createProject = (extraCode = '') =>
  createLinkedProject(
    { use: 'node' },
    {
      '.gitignore': 'node_modules\n.env\n',
      'src/cart.mjs': `${NAMES.map((name) => `export function ${name}() {}\n`).join('')}function init() {}\ninit();\n`,
      ...Object.fromEntries(
        NAMES.map((name) => [
          `test/${name}.test.mjs`,
          `import fs from 'node:fs';\nimport { test } from 'node:test';\nimport * as cart from '../src/cart.mjs';
test('${name}s', () => { cart.${name}(); if (fs.existsSync('.env')) fs.readFileSync('.env'); });\n${extraCode}`,
        ]),
      ),
    },
    NAMES.map((name) => `${name}s`),
  );

const EXPECTED_COVERAGE = Object.fromEntries(
  NAMES.map((name) => [`${name}s`, { functions: [name], setup: { functions: ['init'] }, unmeasuredReason: undefined }]),
);

test('shard results carry their coverage to another clone, without secrets or paths', async () => {
  const sandbox = await createProject(
    "if (process.env.API_TOKEN) test('logs in with ' + process.env.API_TOKEN, () => {});",
  );
  sandbox.commit();
  sandbox.write({ '.env': ENV_TEXT });
  const results = await mapSequentially([1, 2, 3], async (index) => {
    const env = { API_TOKEN: 'correct-horse-battery' };
    return JSON.parse((await sandbox.runSpec(`test --shard ${index}/3 --json`, { env })).stdout);
  });
  const exportedText = results.map(({ coverage }) => decompressText(coverage)).join();
  expect(sandbox.read(COVERAGE_FILE)).toContain(computeDigest(ENV_TEXT));
  for (const text of [sandbox.root, 'correct-horse', computeDigest(ENV_TEXT), `"${new Date().getFullYear()}-`])
    expect(exportedText).not.toContain(text);

  const clone = new Sandbox();
  clone.runGit('clone', '-q', sandbox.root, '.');
  const combineResults = (records) => {
    if (clone.has(COVERAGE_FILE)) clone.remove('openspec/.spec-state');
    return clone
      .write(Object.fromEntries(records.map((record, index) => [`results/${index}.json`, JSON.stringify(record)])))
      .runSpec('test --results results/0.json results/1.json results/2.json');
  };
  expect((await combineResults(results)).status).toBe(0);
  expect(getCoverageByTitle(clone)).toMatchObject(EXPECTED_COVERAGE);
  const storedMap = clone.read(COVERAGE_FILE);
  expect((await clone.runJson(['trace', 'basket#clears'])).functions.map(({ name }) => name)).toContain('clear');
  await clone.expectSuccess('report --format markdown', '3 of 3');
  expect(clone.read(COVERAGE_FILE)).toBe(storedMap);

  // The first is in the format of the previous release.
  const [first, second, third] = results;
  const partialResults = [{ ...first, coverage: undefined }, { ...second, coverage: 'corrupt' }, third];
  expect((await combineResults(partialResults)).status).toBe(0);
  expect(Object.keys(getCoverageByTitle(clone))).toEqual([third.scenarios[0].name]);

  clone.append('src/cart.mjs');
  expect((await combineResults(results)).output).toContain('[other-code]');
  expect(clone.has(COVERAGE_FILE)).toBe(false);
});

test("concurrent shards in one checkout keep each other's coverage and results", async () => {
  // Each shard waits for the others, so that they store their results at the same time.
  const barrier = new Sandbox();
  const sandbox = await createProject(`if (process.env.BARRIER) process.on('exit', () => {
  fs.writeFileSync(process.env.BARRIER + '/' + process.pid, '');
  while (fs.readdirSync(process.env.BARRIER).filter(Number).length < 3) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
});`);
  sandbox.append('openspec/config.yaml', `  env: { BARRIER: ${JSON.stringify(barrier.root)} }\n`);
  await Promise.all([1, 2, 3].map((index) => sandbox.startProcess(`test --shard ${index}/3`).ended));
  expect(getCoverageByTitle(sandbox)).toMatchObject(EXPECTED_COVERAGE);
  expect(
    new Set(
      readCoverageMap(sandbox)
        .entries.values()
        .map(({ treeDigest }) => treeDigest),
    ).size,
  ).toBe(1);
  expect(JSON.parse(sandbox.read('openspec/.spec-state/verdicts.note')).entries).toHaveLength(3);
});
