// Builds PollCast in a temporary git repository with the real command. Fails if a step's exit code or output is
// unexpected.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const repositoryDirectory = fileURLToPath(new URL('..', import.meta.url));
const exampleDirectory = path.join(repositoryDirectory, 'examples/pollcast');
const projectDirectory = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'pollcast-demo-')));
if (!process.argv.includes('--keep'))
  process.on('exit', () => fs.rmSync(projectDirectory, { recursive: true, force: true }));

const readFile = (file) => fs.readFileSync(path.join(projectDirectory, file), 'utf8');
const copyFromExample = (from, to = from) =>
  fs.cpSync(path.join(exampleDirectory, from), path.join(projectDirectory, to), { recursive: true });
const runGit = (...args) =>
  execFileSync('git', args, { cwd: projectDirectory, encoding: 'utf8', stdio: 'pipe' }).trim();
const printHeading = (text) => console.log(process.stdout.isTTY ? `\n\x1b[1;36m${text}\x1b[0m` : `\n## ${text}`);

function writeFile(file, text) {
  fs.mkdirSync(path.dirname(path.join(projectDirectory, file)), { recursive: true });
  fs.writeFileSync(path.join(projectDirectory, file), text);
}

function replaceInFile(file, from, to) {
  assert.ok(readFile(file).includes(from), `${file} does not contain "${from}"`);
  writeFile(file, readFile(file).replaceAll(from, to));
}

function commitAll(message) {
  runGit('add', '-A');
  runGit('commit', '-m', message);
}

const outputByteCounts = [];

/**
 * Runs spec with `args`, prints up to about `maxLines` lines of its output, and checks the exit code and
 * `expectedTexts`.
 */
function runSpec(args, { expectsFailure = false, expectedTexts = [], input, maxLines = 14 } = {}) {
  console.log(`$ spec ${args.map((arg) => (/[ #]/.test(arg) ? `"${arg}"` : arg)).join(' ')}`);
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [path.join(repositoryDirectory, 'dist/spec.cjs'), ...args],
    {
      cwd: projectDirectory,
      encoding: 'utf8',
      input,
    },
  );
  const output = stdout + stderr;
  const outputLines = output.trimEnd().split('\n');
  const displayedLines =
    outputLines.length > maxLines + 3 ? [...outputLines.slice(0, maxLines), '…', outputLines.at(-1)] : outputLines;
  console.log(displayedLines.map((line) => `  ${line}`.trimEnd()).join('\n'));
  assert.equal(status, expectsFailure ? 1 : 0, output);
  for (const text of expectedTexts) assert.ok(output.includes(text), `Expected "${text}" in:\n${output}`);
  outputByteCounts.push(Buffer.byteLength(output));
}

/** Copies the artifacts of the change `name` from the example, with every task unchecked. */
function writeChange(name) {
  const archiveName = fs
    .readdirSync(path.join(exampleDirectory, 'openspec/changes/archive'))
    .find((entry) => entry.endsWith(name));
  for (const artifact of ['proposal.md', 'design.md', 'tasks.md', 'specs'])
    copyFromExample(`openspec/changes/archive/${archiveName}/${artifact}`, `openspec/changes/${name}/${artifact}`);
  replaceInFile(`openspec/changes/${name}/tasks.md`, '[x]', '[ ]');
}

function setUpProject() {
  runGit('init', '--initial-branch=main');
  for (const [key, value] of Object.entries({
    'user.name': 'Demo',
    'user.email': 'demo@example.com',
    'commit.gpgsign': 'false',
    'core.hooksPath': '.git/hooks',
  }))
    runGit('config', key, value);
  const packages = {
    specsource: repositoryDirectory,
    express: path.join(repositoryDirectory, 'node_modules/express'),
    '@cucumber': path.join(repositoryDirectory, 'node_modules/@cucumber'),
  };
  writeFile('node_modules/.bin/spec', '');
  for (const [name, target] of Object.entries(packages))
    fs.symlinkSync(target, path.join(projectDirectory, 'node_modules', name), 'junction');
  writeFile('.gitignore', 'node_modules\n');
  for (const file of ['package.json', '.gherkin-lintrc']) copyFromExample(file);
  printHeading('A new project. One command sets it up, with hooks for the agent, git and CI.');
  runSpec(['init'], { expectedTexts: ['openspec/config.yaml', '.git/hooks/pre-commit'], maxLines: 3 });
  commitAll('Set up spec');
}

const MAIN_SPEC = 'openspec/specs/voting/spec.md';
const DUPLICATE_VOTE_CHECK = "  if (hasVoted) return { status: 409, notice: 'You have already voted.' };\n";
const RECORD_VOTE_STATEMENT = '  poll.votes[email] = option;\n';

function runFirstChange() {
  printHeading('Propose: people can vote, once per email address.');
  runSpec(['propose', 'add-voting', '--add', 'voting'], { expectedTexts: ['specs/voting/spec.md'], maxLines: 4 });
  writeChange('add-voting');
  runSpec(['check', 'add-voting', '--fix'], {
    expectedTexts: ['features/changes/add-voting/voting.feature', '0 errors, 0 warnings'],
  });
  commitAll('Propose voting');

  printHeading('Apply. The scenarios have no steps yet.');
  runSpec(['apply', 'add-voting'], {
    expectedTexts: ['Next: define the steps', "When('{string} votes for {string}'"],
    maxLines: 11,
  });
  copyFromExample('acceptance-tests');
  writeFile('src/app.js', "import express from 'express';\n\nexport const createApp = () => express();\n");
  commitAll('Write the steps, and an empty app');

  printHeading(
    'With steps and an empty app, the scenarios fail. Sealing records their digests. They fail before any Then, so archive will mutate them.',
  );
  runSpec(['seal', 'add-voting'], { expectedTexts: ['Sealed 5 scenarios'] });
  commitAll('Seal the tests');
  printHeading('Archive rejects a change with failing scenarios, even with --yes.');
  runSpec(['archive', 'add-voting', '--yes'], {
    expectsFailure: true,
    expectedTexts: ['the suite fails'],
    maxLines: 3,
  });

  printHeading('Write the app. The scenarios pass.');
  copyFromExample('src');
  replaceInFile('src/voting.js', RECORD_VOTE_STATEMENT, DUPLICATE_VOTE_CHECK + RECORD_VOTE_STATEMENT);
  replaceInFile('openspec/changes/add-voting/tasks.md', '[ ]', '[x]');
  runSpec(['apply', 'add-voting'], { expectedTexts: ['7 passed', 'Next: archive'] });
  commitAll('Build voting');
  runSpec(['archive', 'add-voting'], { expectedTexts: ['3 added'] });
  commitAll('Archive voting');
}

function demonstrateSpecEdit() {
  printHeading('The Markdown is what runs. Change "cats" to "dogs" in one outcome there, and nothing else.');
  writeFile(MAIN_SPEC, readFile(MAIN_SPEC).replace('And "cats" has 1 vote', 'And "dogs" has 1 vote'));
  const line = readFile(MAIN_SPEC).split('\n').indexOf('And "dogs" has 1 vote') + 1;
  runSpec(['test'], { expectsFailure: true, expectedTexts: [`${MAIN_SPEC}:${line}`, '1 failed'] });
  runGit('checkout', '--', MAIN_SPEC);
}

function demonstrateDeniedEdit() {
  printHeading(
    'A newcomer wants votes to be changeable, and has an agent edit src directly. The hook denies the edit.',
  );
  const payload = {
    cwd: projectDirectory,
    tool_name: 'Edit',
    tool_input: {
      file_path: path.join(projectDirectory, 'src/voting.js'),
      old_string: DUPLICATE_VOTE_CHECK,
      new_string: '',
    },
  };
  runSpec(['hook', 'claude', 'pre-edit'], {
    input: JSON.stringify(payload),
    expectedTexts: ['"deny"', 'spec propose'],
  });
  printHeading('Forcing the edit breaks the suite, because the spec still says otherwise.');
  copyFromExample('src');
  runSpec(['test'], { expectsFailure: true, expectedTexts: ['A second vote is refused'] });
  runGit('checkout', '--', 'src');
}

function runSecondChange() {
  printHeading('The edit needs a proposal first.');
  outputByteCounts.length = 0;
  runSpec(['propose', 'change-vote', '--modify', 'voting#One vote per email'], {
    expectedTexts: ['copied in'],
    maxLines: 1,
  });
  writeChange('change-vote');
  runSpec(['check', 'change-vote', '--fix'], { expectedTexts: ['0 errors, 0 warnings'] });
  commitAll('Propose changeable votes');
  printHeading('The steps exist, so the new scenario fails immediately. The one that it supersedes is excluded.');
  runSpec(['apply', 'change-vote'], { expectedTexts: ['1 failed', '1 left out', 'Next: seal'] });
  runSpec(['seal', 'change-vote'], { expectedTexts: ['1 seen to fail'] });
  commitAll('Seal the tests');
  printHeading('Now the same edit is the right one.');
  copyFromExample('src');
  replaceInFile('openspec/changes/change-vote/tasks.md', '[ ]', '[x]');
  runSpec(['apply', 'change-vote'], { expectedTexts: ['7 passed', 'Next: archive'] });
  commitAll('Let a new vote replace the old one');
  runSpec(['archive', 'change-vote'], { expectedTexts: ['1 modified'] });
  commitAll('Archive changeable votes');
  const promptByteCounts = ['propose', 'apply', 'archive'].map((name) =>
    Buffer.byteLength(readFile(`.claude/commands/spec/${name}.md`)),
  );
  const totalBytes = [...outputByteCounts, ...promptByteCounts].reduce((sum, byteCount) => sum + byteCount);
  printHeading(
    `That change took ${outputByteCounts.length} calls, and ${(totalBytes / 1000).toFixed(1)} kB of prompts and output.`,
  );
}

const EMPTY_VOTE_SCENARIO = `
#### Scenario: A vote for no option gets its own advice

\`\`\`gherkin
When "alice@example.com" votes for ""
Then the voter is told "Pick an option first."
\`\`\`
`;
const OPTION_CHECK = '  if (!poll.options.includes(option))';

function runQuickFix() {
  printHeading('A bug, fixed on a branch: one written file, three commands, and no commit on the way.');
  runGit('switch', '-c', 'no-option');
  const reason = 'A voter who picked nothing got the wrong advice.';
  runSpec(['propose', 'no-option', '--quick', reason, '--modify', 'voting#Only valid votes count'], { maxLines: 1 });
  const delta = 'openspec/changes/no-option/specs/voting/spec.md';
  writeFile(delta, `${readFile(delta).trimEnd()}\n${EMPTY_VOTE_SCENARIO}`);
  runSpec(['apply'], { expectedTexts: ['1 failed', 'make these scenarios pass'], maxLines: 6 });
  replaceInFile(
    'src/voting.js',
    OPTION_CHECK,
    `  if (!option) return { status: 400, notice: 'Pick an option first.' };\n${OPTION_CHECK}`,
  );
  runSpec(['archive'], { expectedTexts: ['1 modified'] });
  runSpec(['commit', '-m', 'Advise a voter who picked nothing'], { expectedTexts: ['spec', 'code'] });
}

function checkPullRequest() {
  printHeading('CI checks the whole pull request, and summarizes it for the reviewer.');
  runSpec(['check', '--since', 'main'], { expectedTexts: ['0 errors'] });
  runSpec(['test', '--since', 'main'], { expectedTexts: ['8 passed'] });
  runSpec(['report', '--since', 'main', '--format', 'markdown'], { expectedTexts: ['1 scenario added'], maxLines: 8 });
  printHeading('Had someone also weakened a scenario by hand, the tests would pass, and CI would not.');
  replaceInFile(MAIN_SPEC, 'And "dogs" has 0 votes\n', '');
  runSpec(['check', '--fix', '--since', 'main'], {
    expectsFailure: true,
    expectedTexts: ['"A first vote is counted" has different steps'],
  });
  runGit('checkout', '--', '.');
}

setUpProject();
const startCommit = runGit('rev-parse', '--short', 'HEAD');
runFirstChange();
demonstrateSpecEdit();
demonstrateDeniedEdit();
runSecondChange();
assert.equal(readFile(MAIN_SPEC), fs.readFileSync(path.join(exampleDirectory, MAIN_SPEC), 'utf8'));
runQuickFix();
checkPullRequest();
printHeading('No commit mixed the spec with the code, and the tests can fail.');
runSpec(['check', '--strict', '--since', startCommit], { expectedTexts: ['0 errors'] });
runSpec(['mutate'], { expectedTexts: ['0 vacuous'], maxLines: 0 });
if (process.argv.includes('--keep')) printHeading(`The project is in ${projectDirectory}`);
