// Runs the rows of the contract table with the real runners.
import { execFile } from 'node:child_process';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { ENV, Sandbox } from '../sandbox.ts';
import { CONFIG, formatRequirement, formatSpec, SPEC } from '../shop.ts';
import { resolveToolPath } from '../tools.ts';
import { CONTRACT_TABLE } from './contract-table.ts';
import { listVariants } from './situations.ts';

const LINKS_FILE = 'openspec/specs/basket/tests.yaml';
const IGNORED_PATHS = ['node_modules', 'test-results', 'target', 'Cargo.lock'];
const ROW_TIMEOUT_MS = 600_000;

/** Every linked scenario has this wording, whose digest is `WORDING_DIGEST`. */
const formatLinkedScenario = ({ id }) =>
  `#### Scenario: ${id}\n- **WHEN** a loan starts\n- **THEN** it has a due date\n`;
const WORDING_DIGEST = '6ae740f63b2b';

const createLink = (row, { id, title }) => ({
  requirement: id,
  scenario: id,
  wording: WORDING_DIGEST,
  tests: { unit: [`${row.getFile(id)} > ${title}`] },
});

/** Points the sandbox's node_modules at the tools directory, if that has the row's runner. */
function linkToolPackages(sandbox, { needsExternalTools }) {
  return needsExternalTools ? sandbox.replacePackages(resolveToolPath('javascript/node_modules')) : sandbox;
}

/** Creates a committed project with a requirement, a scenario and a source file for each of `variants`. */
function createProject(row, variants, extraFiles = {}) {
  const [{ timeoutSeconds: timeout }] = variants;
  const { setting, formatScenario = formatLinkedScenario } = row;
  const sandbox = Sandbox.create({
    '.gitignore': IGNORED_PATHS.join('\n'),
    [CONFIG]: stringify(
      setting ? { acceptance: { runners: { unit: { ...setting, timeout } } } } : row.createConfig(timeout),
    ),
    [SPEC]: formatSpec(...variants.map((variant) => formatRequirement(variant.id, formatScenario(variant)))),
    ...row.files,
    ...Object.assign(
      {},
      ...variants.map(({ id, source, files }) => ({
        [row.getFile(id)]: row.formatSource(source.replaceAll('$ID', id)),
        ...files,
      })),
    ),
    ...extraFiles,
  });
  return linkToolPackages(sandbox, row);
}

/** Runs the row's tool as a user's CI does, where vitest and jest fail a missing snapshot instead of writing it. */
function runTool(sandbox, { tool }, args) {
  const [program, ...commandArgs] = [...tool.command, ...args];
  return new Promise((resolve, reject) =>
    execFile(program, commandArgs, { cwd: sandbox.root, env: { ...ENV, CI: 'true' } }, (error, stdout, stderr) =>
      error?.syscall ? reject(error) : resolve({ isSuccessful: !error, output: stdout + stderr }),
    ),
  );
}

/** Returns the result of the user's own command for each of `variants`. */
async function runUserCommand(sandbox, row, variants) {
  const files = variants.map(({ id }) => row.getFile(id));
  if (row.listFailedFiles && files.length > 1) {
    const { output } = await runTool(sandbox, row, row.getUserArgs());
    const failedFiles = row.listFailedFiles(output, sandbox).map(sandbox.resolvePath);
    return files.map((file) => ({ isSuccessful: !failedFiles.includes(sandbox.resolvePath(file)), output }));
  }
  const results = [];
  for (const file of files) results.push(await runTool(sandbox, row, row.getUserArgs(file)));
  return results;
}

/** Runs `variants` in one project, and compares each outcome with the table and with the user's own command. */
async function checkVariants(row, variants) {
  const links = row.setting && variants.map((variant) => createLink(row, variant));
  const sandbox = createProject(row, variants, links && { [LINKS_FILE]: stringify({ version: 1, links }) });
  const { status: exitCode, stdout } = await sandbox.runSpec('test --json', { env: { CI: undefined } });
  const { scenarios, diagnostics } = JSON.parse(stdout);
  expect(scenarios, stdout).toBeDefined();
  const runErrors = diagnostics.filter(({ severity }) => severity === 'error');
  expect.soft(exitCode, `exit code with "${variants[0].name}"`).toBe(1);
  expect.soft(sandbox.runGit('status', '--porcelain'), `files changed with "${variants[0].name}"`).toBe('');
  const userResults = links && (await runUserCommand(sandbox, row, variants));

  for (const [index, variant] of variants.entries()) {
    // An outline has one result for each Examples row.
    const results = scenarios.filter(({ requirement }) => requirement === variant.id);
    const { status, message } = results.find((result) => result.status !== 'passed') ?? results[0];
    const messages = [message, ...runErrors.map((runError) => runError.message)].join('\n');
    const label = `${variant.situation}: ${variant.name}`;
    const hasRunError = runErrors.length > 0;
    expect
      .soft({ status, hasRunError }, `${label}\n${messages}`)
      .toEqual({ status: variant.status, hasRunError: variant.hasRunError ?? false });
    if (variant.message) expect.soft(messages, label).toMatch(variant.message);
    if (!userResults) continue;
    // The user's command passes exactly if the scenario does, or if the variant has an exemption.
    const { isSuccessful, output } = userResults[index];
    expect
      .soft(isSuccessful, `${label}: whether the user's command passes\n${output}`)
      .toBe((status === 'passed' && !hasRunError) || Boolean(variant.exemption));
  }
}

async function checkRow(row) {
  const { version, versionArg = '--version' } = row.tool;
  const { output } = await runTool(linkToolPackages(new Sandbox().linkPackages(), row), row, [versionArg]);
  expect.soft(/\d+(\.\d+)+/.exec(output)?.[0], output).toMatch(new RegExp(`^${RegExp.escape(version)}\\.`));
  const runs = Map.groupBy(listVariants(row), ({ id, hasRunError, isIsolated, timeoutSeconds }) =>
    hasRunError || isIsolated || timeoutSeconds ? id : undefined,
  );
  for (const variants of runs.values()) await checkVariants(row, variants);
}

async function checkLinking(row) {
  const findVariant = (name) => listVariants(row).find((variant) => variant.name === name);
  const [passingTest, passingRows] = ['passing test', 'passing rows'].map(findVariant);
  const variants = [passingRows, passingTest];
  const sandbox = createProject(row, variants);
  const { tests } = await sandbox.runJson('link --list');
  expect(tests.filter(({ id }) => id.startsWith(row.getFile(passingRows.id)))).toHaveLength(1);
  const file = row.getFile(passingTest.id);
  await sandbox.expectSuccess(['link', ...variants.flatMap(({ id, title }) => [`basket#${id}`, title])], `${file} > `);
  expect(parse(sandbox.read(LINKS_FILE)).links).toMatchObject(
    variants.map((variant) => ({ ...createLink(row, variant), wording: expect.stringMatching(/^v2-/) })),
  );

  const passingSource = sandbox.read(file);
  sandbox.write({ [file]: row.formatSource(findVariant('failed assertion').source) });
  expect(await sandbox.expectFailure('test')).toMatch(
    new RegExp(`failed: ${passingTest.id}  ${SPEC}:\\d+\\n.*  ${file}:\\d+\\n`),
  );
  await sandbox.write({ [file]: passingSource }).expectSuccess('test', '2 passed by linked tests');
}

/** Registers the tests of the rows that need the tools of .ci/tools.sh, or of those that do not. */
export function registerContractTests({ needsExternalTools }) {
  for (const [name, row] of Object.entries(CONTRACT_TABLE)) {
    if ((row.needsExternalTools ?? false) !== needsExternalTools) continue;
    test(`${name}: each situation has the outcome in the contract table`, () => checkRow(row), ROW_TIMEOUT_MS);
    if (row.setting)
      test(`${name}: tests are linked by title, rows share one id, and a failure has its location`, () =>
        checkLinking(row));
  }
}
