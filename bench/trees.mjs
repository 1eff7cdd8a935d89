// Generates deterministic projects for the benchmarks.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { QUIET_ENV, SPEC } from '../scripts/openspec.mjs';

export const NOTATIONS = ['steps', 'rules', 'bullets'];
export const CHANGE = 'the-change';
export const CAPABILITY = 'capability-0';

const WORDS =
  'order invoice basket voucher parcel refund account address review ticket booking seat route tariff meter report'.split(
    ' ',
  );

function createRandomGenerator(seed) {
  let state = seed;
  return (upperBound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * upperBound);
  };
}

function formatScenario(random, name, notation) {
  const [subject, initialCount, addedCount] = [`${WORDS[random(WORDS.length)]} ${name}`, random(900), random(90) + 1];
  const steps = [
    ['Given', `a ledger for "${subject}"`],
    ['And', `it holds ${initialCount} entries`],
    ['When', `${addedCount} entries are added`],
    ['Then', `it has ${initialCount + addedCount} entries`],
  ];
  const title = `Scenario: Adding to the ${subject}`;
  if (notation === 'rules') return `    ${title}\n${steps.map((step) => `      ${step.join(' ')}\n`).join('')}`;
  if (notation === 'steps')
    return `#### ${title}\n\n\`\`\`gherkin\n${steps.map((step) => `${step.join(' ')}\n`).join('')}\`\`\`\n`;
  return `#### ${title}\n${steps.map(([keyword, text]) => `- **${keyword.toUpperCase()}** ${text}\n`).join('')}`;
}

export function formatRequirement(seed, name, notation, scenarioCount = 4) {
  const random = createRandomGenerator(seed);
  const text = `The system SHALL keep a ledger of each ${WORDS[random(WORDS.length)]}, and count its entries.`;
  const heading =
    notation === 'rules' ? `  Rule: Ledger ${name}\n    ${text}\n` : `### Requirement: Ledger ${name}\n${text}\n`;
  return [
    heading,
    ...Array.from({ length: scenarioCount }, (_, index) => formatScenario(random, `${name}.${index}`, notation)),
  ].join('\n');
}

export function formatSpec(name, notation, requirements) {
  const purpose = 'Keeps the ledgers of one part of the business, and answers questions about their entries.';
  const body = requirements.join('\n');
  return notation === 'rules'
    ? `# ${name}\n\n${purpose}\n\n\`\`\`gherkin\nFeature: ${name}\n\n${body}\`\`\`\n`
    : `# ${name}\n\n## Purpose\n${purpose}\n\n## Requirements\n\n${body}`;
}

export function createChangeFiles(changeDirectory, notation, capability, operation, requirement) {
  return {
    [`${changeDirectory}/.openspec.yaml`]: 'schema: spec-driven\n',
    [`${changeDirectory}/proposal.md`]:
      '## Why\nThe ledgers have to take more kinds of entry than they do today, and soon.\n\n## What Changes\n- One more scenario.\n',
    [`${changeDirectory}/design.md`]: '## Decisions\nNothing changes in the storage.\n',
    [`${changeDirectory}/tasks.md`]: '## 1. Work\n- [x] 1.1 Write the steps\n- [x] 1.2 Write the code\n',
    [`${changeDirectory}/specs/${capability}/spec.md`]:
      notation === 'rules'
        ? `\`\`\`gherkin\n  # @openspec: ${operation}\n${requirement}\`\`\`\n`
        : `## ${operation} Requirements\n\n${requirement}`,
  };
}

const STEPS = `import assert from 'node:assert/strict';
import { Given, Then, When } from '@cucumber/cucumber';
import { add } from '../../src/ledger.mjs';
Given('a ledger for {string}', function (name) { this.name = name; });
Given('it holds {int} entries', function (count) { this.count = count; });
When('{int} entries are added', function (count) { this.count = add(this.count, count); });
Then('it has {int} entries', function (count) { assert.equal(this.count, count); });
`;

export const runGit = (cwd, ...args) =>
  execFileSync('git', ['-c', 'user.name=Bench', '-c', 'user.email=bench@example.com', '-c', 'gc.auto=0', ...args], {
    cwd,
    encoding: 'utf8',
    stdio: 'pipe',
    maxBuffer: 2 ** 28,
  });

/** Writes the files, extracts the features and commits. */
export function createProject(root, files) {
  const allFiles = {
    '.gitignore': 'node_modules\n',
    'src/ledger.mjs': 'export const add = (a, b) => a + b;\n',
    'acceptance-tests/step-definitions/ledger.mjs': STEPS,
    ...files,
  };
  writeFiles(root, allFiles);
  fs.symlinkSync(
    fileURLToPath(new URL('../node_modules', import.meta.url)),
    path.join(root, 'node_modules'),
    'junction',
  );
  runGit(root, 'init', '-q');
  execFileSync(process.execPath, [SPEC, 'init', '--tools', 'none'], { cwd: root, env: QUIET_ENV, stdio: 'ignore' });
  try {
    execFileSync(process.execPath, [SPEC, 'extract'], { cwd: root, env: QUIET_ENV, stdio: 'ignore' });
  } catch {
    // A real tree may have errors, and is still measured.
  }
  runGit(root, 'add', '-A');
  runGit(root, 'commit', '-qm', 'Start', '--no-verify');
  return root;
}

/** Capabilities of six requirements with four scenarios each, one active change, and some archived ones. */
export function createSeededTree(
  root,
  notation,
  capabilityCount,
  { archived = 7, scenarios = 4, requirements = 6 } = {},
) {
  const files = { 'openspec/config.yaml': 'schema: spec-driven\ncontext: |\n  A ledger service.\n' };
  for (let capabilityIndex = 0; capabilityIndex < capabilityCount; capabilityIndex++) {
    const requirementTexts = Array.from({ length: requirements }, (_, requirementIndex) =>
      formatRequirement(
        capabilityIndex * 100 + requirementIndex,
        `${capabilityIndex}.${requirementIndex}`,
        notation,
        scenarios,
      ),
    );
    files[`openspec/specs/capability-${capabilityIndex}/spec.md`] = formatSpec(
      `capability-${capabilityIndex}`,
      notation,
      requirementTexts,
    );
  }
  for (let archiveIndex = 0; archiveIndex < archived; archiveIndex++) {
    const capabilityIndex = archiveIndex % capabilityCount;
    Object.assign(
      files,
      createChangeFiles(
        `openspec/changes/archive/2026-01-01-old-${archiveIndex}`,
        notation,
        `capability-${capabilityIndex}`,
        'ADDED',
        formatRequirement(capabilityIndex * 100, `${capabilityIndex}.0`, notation),
      ),
    );
  }
  return createProject(root, {
    ...files,
    ...createChangeFiles(
      `openspec/changes/${CHANGE}`,
      notation,
      CAPABILITY,
      'MODIFIED',
      formatRequirement(0, '0.0', notation, scenarios + 1),
    ),
  });
}

/** Creates a project from a copy of the openspec directory in `sourceDirectory`. */
export function copyTree(root, sourceDirectory) {
  const entries = fs
    .readdirSync(path.join(sourceDirectory, 'openspec'), { recursive: true })
    .map((file) => path.join('openspec', file));
  const files = entries.filter((file) => fs.statSync(path.join(sourceDirectory, file)).isFile());
  return createProject(
    root,
    Object.fromEntries(files.map((file) => [file, fs.readFileSync(path.join(sourceDirectory, file))])),
  );
}

export function writeFiles(root, files) {
  for (const [file, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(root, file)), { recursive: true });
    fs.writeFileSync(path.join(root, file), text);
  }
}
