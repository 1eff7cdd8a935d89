// The HTML reports that the browser tests load, each written by the built command.
import assert from 'node:assert/strict';
import { Terminal } from '../../acceptance-tests/support/pages/terminal.mjs';

const MAIN_SPEC = 'openspec/specs/voting/spec.md';

function generateReport(setUpProject) {
  const terminal = new Terminal();
  try {
    setUpProject(terminal);
    const { status, output } = terminal.run('spec report');
    assert.equal(status, 0, output);
    return terminal.read('spec-report.html');
  } finally {
    terminal.close();
  }
}

const WITHDRAW_DELTA = `## ADDED Requirements

### Requirement: Withdrawing a vote
The system SHALL let a voter withdraw.

#### Scenario: An empty choice withdraws the vote

\`\`\`gherkin
Given "alice@example.com" has voted for "cats"
When "alice@example.com" votes for ""
Then "cats" has 0 votes
\`\`\`
`;

/** PollCast with four proved scenarios, one stale, and a started change whose scenario fails. */
export const generatePollcastReport = () =>
  generateReport((terminal) => {
    terminal.copy('examples/pollcast');
    terminal.write('openspec/changes/withdraw/specs/voting/spec.md', WITHDRAW_DELTA);
    terminal.write('openspec/changes/withdraw/tasks.md', '- [x] Steps\n- [ ] Code\n');
    assert.match(terminal.run('spec test').output, /7 passed, 1 failed/);
    terminal.write(MAIN_SPEC, terminal.read(MAIN_SPEC).replace('And "dogs" has 0 votes\n', ''));
  });

export const formatInjectedMarkup = (origin) =>
  `</script></style>"'><img src="${origin}/img" onerror="window.ran=1"><script>window.ran=1</script>`;

/**
 * Markup in every user-controlled field, with words wider than a phone screen. Its URLs use `origin`, the test's own
 * server.
 */
export const generateInjectionReport = (origin) =>
  generateReport((terminal) => {
    const markup = formatInjectedMarkup(origin);
    const longWord = 'W'.repeat(300);
    const text = `${markup}

![pixel](${origin}/pixel) [run](javascript:window.ran=1) [beside](../secret.md) [away](${origin}/away) ${longWord}

<iframe src="${origin}/frame"></iframe><link rel="stylesheet" href="${origin}/sheet"><style>body{display:none}</style>

| ${longWord} | b |
| :-: | --: |
| ${markup} | \`${longWord}\` |
`;
    const formatRequirement = (name, value) => `### Requirement: ${name} ${markup}
${text}
#### Scenario: Prose ${markup}
- **WHEN** ${markup}

#### Scenario: Steps ${longWord} ${markup}

\`\`\`gherkin
@"onclick="window.ran=1 @${longWord}
Given ${value} ${markup} <a>
  | ${markup} | ${longWord} |
Then it says
  """
  ${markup} ${longWord}
  """
Examples: ${markup}
  | a |
  | ${markup} |
\`\`\`
`;
    terminal.write('openspec/config.yaml', 'schema: spec-driven\n');
    terminal.write(
      'openspec/specs/a&b/spec.md',
      `# A\n\n## Purpose\n${text}\n## Requirements\n\n${formatRequirement('Old', 1)}`,
    );
    const changeDirectory = "openspec/changes/it's #1 & 100%";
    terminal.write(`${changeDirectory}/proposal.md`, text);
    terminal.write(`${changeDirectory}/tasks.md`, `- [x] ${markup} ![pixel](${origin}/task) ${longWord}\n`);
    terminal.write(
      `${changeDirectory}/specs/a&b/spec.md`,
      `## MODIFIED Requirements\n\n${formatRequirement('Old', 2)}`,
    );
    terminal.write(
      `src/a&b's 100 ${'W'.repeat(100)}.mjs`,
      `export const [run] = Object.values({ ${JSON.stringify(markup)}() { return 1; }, ${longWord}() { return 2; } });\n`,
    );
    terminal.write(
      'acceptance-tests/step-definitions/any.mjs',
      `import { Given } from '@cucumber/cucumber';\nimport { run } from "../../src/a&b's 100 ${'W'.repeat(100)}.mjs";\nGiven(/<img|it says/, (_) => { run(); throw new Error(${JSON.stringify(markup)}); });\n`,
    );
    assert.match(terminal.run('spec test').output, /1 failed/);
    terminal.write(
      'openspec/changes/lost/specs/a&b/spec.md',
      `## REMOVED Requirements\n\n### Requirement: ${markup}\n`,
    );
  });

/** 3,000 scenarios, each with a unique token: `token-<capability>-<requirement>-<scenario>`. */
export const generateLargeReport = () =>
  generateReport((terminal) => {
    const joinRepeated = (count, formatItem) =>
      Array.from({ length: count }, (_, index) => formatItem(index)).join('\n');
    for (let capabilityIndex = 0; capabilityIndex < 50; capabilityIndex++) {
      const requirements = joinRepeated(15, (requirementIndex) => {
        const scenarios = joinRepeated(
          4,
          (scenarioIndex) =>
            `#### Scenario: Case ${scenarioIndex}\n- **WHEN** a client sends \`token-${capabilityIndex}-${requirementIndex}-${scenarioIndex}\`\n- **THEN** ${'the service answers in time, '.repeat(1 + scenarioIndex * 4)}\n`,
        );
        return `### Requirement: Rule ${requirementIndex}\n${'The service SHALL answer every client. '.repeat(1 + requirementIndex)}\n\n${scenarios}`;
      });
      terminal.write(`openspec/specs/part-${capabilityIndex}/spec.md`, `## Requirements\n\n${requirements}`);
    }
  });

/** Six changes with the word "refund" in one scenario each, and a large change that has it only in its proposal. */
export const generateManyChangesReport = () =>
  generateReport((terminal) => {
    const formatRequirement = (name, scenarioCount, stepText) =>
      `### Requirement: ${name}\nIt SHALL work.\n\n${Array.from({ length: scenarioCount }, (_, index) => `#### Scenario: ${name} ${index}\n- **WHEN** ${stepText}\n- **THEN** it works\n`).join('\n')}`;
    const writeChange = (name, why, text, tasks = '- [ ] Do\n') => {
      terminal.write(`openspec/changes/${name}/proposal.md`, `## Why\n${why}\n`);
      terminal.write(`openspec/changes/${name}/tasks.md`, tasks);
      terminal.write(`openspec/changes/${name}/specs/shop/spec.md`, text);
    };
    terminal.write('openspec/config.yaml', 'schema: spec-driven\n');
    terminal.write(
      'openspec/specs/shop/spec.md',
      `## Requirements\n\n${formatRequirement('Old', 1, 'a reader pays 1')}`,
    );
    writeChange(
      'filed',
      'Prices rose.',
      `## MODIFIED Requirements\n\n${formatRequirement('Old', 1, 'a reader pays 2')}`,
      '- [x] Do\n',
    );
    assert.equal(terminal.run('spec archive filed').status, 0);
    for (const name of 'abcdef')
      writeChange(
        name,
        'Asked for.',
        `## ADDED Requirements\n\n${formatRequirement(name, 1, 'the café’s refund is due')}`,
        name === 'a' ? '- [x] Do\n' : undefined,
      );
    writeChange(
      'large',
      'No refund.',
      `## ADDED Requirements\n\n${formatRequirement('Large', 30, 'anything')}\n## MODIFIED Requirements\n\n${formatRequirement('Old', 1, 'a reader pays 3')}`,
    );
  });
