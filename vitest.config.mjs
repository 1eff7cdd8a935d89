import fs from 'node:fs';
import { defineConfig } from 'vitest/config';
import { parse } from 'yaml';

/** Directories under test/ whose tests need more than Node and git. .ci/run and .ci/full install what they need. */
const OPT_IN_DIRECTORIES = ['external-tools', 'browser', 'agents', 'package-managers'];

const DEFAULT_PATTERNS = [
  'packages/*/test/**/*.test.ts',
  'test/*.test.ts',
  `test/!(${OPT_IN_DIRECTORIES.join('|')})/**/*.test.ts`,
];

/** The test files for each `--mode`. Several modes, separated by commas, share one worker pool. */
const PATTERNS_BY_MODE = {
  ...Object.fromEntries(OPT_IN_DIRECTORIES.map((name) => [name, [`test/${name}/**/*.test.ts`]])),
  // vitest's default mode.
  test: DEFAULT_PATTERNS,
  // The mode of `spec test`, which would otherwise repeat every test in a file that has a linked one.
  linked: DEFAULT_PATTERNS,
  // The packages without I/O, and one pass through the main commands.
  smoke: ['packages/{core,linter}/test/**/*.test.ts', 'packages/cli/test/public-surface/lifecycle.test.ts'],
  // The tests that .ci/full repeats with SPEC_EXECUTABLE set.
  executable: [
    'packages/engine/test/runners/{pending-work,timeouts,signals,step-loading}.test.ts',
    'packages/engine/test/platform/{write-journal,plan-writer}.test.ts',
    'packages/cli/test/program/stdout-errors.test.ts',
  ],
};

function getPatterns(mode) {
  if (Object.hasOwn(PATTERNS_BY_MODE, mode)) return PATTERNS_BY_MODE[mode];
  throw new Error(`Invalid mode "${mode}". Expected one of: ${Object.keys(PATTERNS_BY_MODE).join(', ')}.`);
}

/** Returns a pattern that matches the title of each test that this repository's scenarios link to. */
function getLinkedTitlePattern() {
  const titles = fs
    .globSync('openspec/{specs,changes/*/specs}/**/tests.yaml')
    .flatMap((file) => parse(fs.readFileSync(file, 'utf8')).links)
    .flatMap((link) => link.tests?.vitest ?? [])
    .map((id) =>
      id
        .split(' > ')
        .at(-1)
        .split(/%[si]|\$\{\w+\}/)
        .map(RegExp.escape)
        .join('.*'),
    );
  return new RegExp(titles.join('|'));
}

export default defineConfig(({ mode }) => ({
  test: {
    include: mode.split(',').flatMap(getPatterns),
    testNamePattern: mode === 'linked' ? getLinkedTitlePattern() : undefined,
    globalSetup: 'test/support/global-setup.ts',
    // By default vitest leaves one core idle, and most tests wait for child processes.
    maxWorkers: '100%',
    testTimeout: 120_000,
    // Deleting a project's node_modules is slow.
    hookTimeout: 120_000,
    // Each worker loads the source once, instead of once for each test file.
    isolate: false,
    server: { deps: { external: [/\.cjs$/] } },
    // The entry point, the launcher and the workers run only in child processes, which are not measured.
    coverage: {
      include: ['packages/*/src/**/*.ts'],
      exclude: ['**/program/{main,launcher}.ts', '**/runners/workers/**'],
      reporter: ['text', 'html'],
    },
  },
}));
