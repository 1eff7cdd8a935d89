// Usage: node scripts/compare.mjs <directory>
// Compares spec with OpenSpec on copies of each project in the directory. Exits with 1 on a crash, on an error in a
// spec that OpenSpec accepts, on a missing requirement, or if both tools archive a change and the results differ.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { OPENSPEC, QUIET_ENV, SPEC } from './openspec.mjs';

const [inputDirectory] = process.argv.slice(2);
if (!inputDirectory) throw new Error('Missing argument <directory>: expected a project, or a directory of projects.');
const isProject = (directory) => fs.existsSync(path.join(directory, 'openspec'));
const projects = isProject(inputDirectory)
  ? [inputDirectory]
  : fs
      .readdirSync(inputDirectory)
      .map((name) => path.join(inputDirectory, name))
      .filter(isProject);

const tempDirectory = fs.mkdtempSync(path.join(os.tmpdir(), 'spec-compare-'));
process.on('exit', () => fs.rmSync(tempDirectory, { recursive: true, force: true }));
const failures = [];
const totals = new Map();
const incrementTotal = (label, amount = 1) => totals.set(label, (totals.get(label) ?? 0) + amount);

function runTool(tool, cwd, ...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [tool, ...args, '--json'], {
    cwd,
    env: QUIET_ENV,
    encoding: 'utf8',
    maxBuffer: 2 ** 30,
  });
  try {
    return { ...JSON.parse(stdout), ok: status === 0 };
  } catch {
    if (tool === SPEC) failures.push(`crash in "spec ${args.join(' ')}": ${stderr.slice(-500)}`);
    return { ok: false };
  }
}

// Copies file contents without their modes, so that the copy of a read-only tree is writable.
function copyDirectory(from, to) {
  fs.mkdirSync(to, { recursive: true });
  for (const entry of fs.readdirSync(from, { withFileTypes: true })) {
    const [source, target] = [from, to].map((directory) => path.join(directory, entry.name));
    if (entry.isDirectory()) copyDirectory(source, target);
    else if (entry.isFile()) fs.writeFileSync(target, fs.readFileSync(source));
  }
}

function copyProject(project, copyName) {
  const copy = path.join(tempDirectory, copyName);
  fs.rmSync(copy, { recursive: true, force: true });
  copyDirectory(path.join(project, 'openspec'), path.join(copy, 'openspec'));
  return copy;
}

function compareSpecs(projectName, copy) {
  const [specResults, openspecResults] = [SPEC, OPENSPEC].map((tool) => ({
    items: new Map((runTool(tool, copy, 'validate', '--specs').items ?? []).map((item) => [item.id, item])),
    counts: new Map(
      (runTool(tool, copy, 'list', '--specs').specs ?? []).map((spec) => [spec.id, spec.requirementCount]),
    ),
  }));
  incrementTotal('specs', specResults.items.size);
  for (const [id, { valid }] of openspecResults.items) {
    if (!valid) continue;
    incrementTotal('specs that OpenSpec accepts');
    // OpenSpec has no feature files to keep in sync.
    const errors = specResults.items
      .get(id)
      ?.issues.filter(({ level, code }) => level === 'ERROR' && code !== 'feature-missing');
    if (errors?.length !== 0)
      failures.push(
        `${projectName}/${id}: OpenSpec accepts it, but spec reports: ${errors?.[0].message ?? 'no such spec'}`,
      );
    if (specResults.counts.get(id) < openspecResults.counts.get(id))
      failures.push(
        `${projectName}/${id}: ${specResults.counts.get(id)} requirements, but OpenSpec finds ${openspecResults.counts.get(id)}`,
      );
  }
}

const normalizeWhitespace = (text) => text.replace(/\s+/g, ' ').trim();

const listRequirements = (copy, capability) =>
  (runTool(SPEC, copy, 'show', capability, '--type', 'spec').requirements ?? []).map(({ name, text, scenarios }) =>
    JSON.stringify([
      name,
      normalizeWhitespace(text),
      scenarios.map((scenario) => [scenario.name, normalizeWhitespace(scenario.rawText)]),
    ]),
  );

function compareArchive(projectName, project, change) {
  const [specCopy, openspecCopy] = [copyProject(project, 'ours'), copyProject(project, 'theirs')];
  const capabilities = new Set(
    (runTool(SPEC, specCopy, 'show', change, '--type', 'change').deltas ?? []).map(({ spec }) => spec),
  );
  const [specResult, openspecResult] = [
    runTool(SPEC, specCopy, 'archive', change, '--yes', '--skip-tests'),
    runTool(OPENSPEC, openspecCopy, 'archive', change, '--yes'),
  ];
  incrementTotal('changes');
  if (!specResult.ok || !openspecResult.ok) {
    const codes = [...new Set(specResult.diagnostics?.map(({ code }) => code))].join(', ');
    incrementTotal(
      specResult.ok
        ? 'archived only by spec'
        : openspecResult.ok
          ? `archived only by OpenSpec (${codes})`
          : 'rejected by both',
    );
    if (specResult.ok !== openspecResult.ok)
      console.log(
        `${projectName}/${change}: only ${specResult.ok ? 'OpenSpec' : 'spec'} rejects it: ${(specResult.ok ? openspecResult : specResult).status?.[0].message.slice(0, 200)}`,
      );
    return;
  }
  incrementTotal('archived by both');
  for (const capability of capabilities) {
    const [specRequirements, openspecRequirements] = [specCopy, openspecCopy].map((copy) =>
      listRequirements(copy, capability),
    );
    const differingIndexes = [...specRequirements, ...openspecRequirements]
      .map((_, index) => index)
      .filter((index) => specRequirements[index] !== openspecRequirements[index]);
    if (differingIndexes.length === 0) continue;
    const originalRequirements = listRequirements(path.join(tempDirectory, 'original'), capability);
    const names = differingIndexes
      .flatMap((index) => JSON.parse(specRequirements[index] ?? openspecRequirements[index])[0])
      .join('; ');
    // If OpenSpec left every differing requirement unchanged, it ignored the delta's edits.
    if (
      differingIndexes.every(
        (index) =>
          openspecRequirements[index] &&
          specRequirements[index] &&
          originalRequirements.includes(openspecRequirements[index]) &&
          !originalRequirements.includes(specRequirements[index]),
      )
    ) {
      incrementTotal('edits that OpenSpec ignored', differingIndexes.length);
      console.log(`${projectName}/${change}: OpenSpec archives it without its edits to ${names}`);
    } else {
      failures.push(`${projectName}/${change}: the archives differ in ${capability}, at ${names}`);
    }
  }
}

for (const project of projects) {
  const projectName = path.basename(project);
  const copy = copyProject(project, 'original');
  runTool(SPEC, copy, 'check');
  compareSpecs(projectName, copy);
  for (const change of runTool(SPEC, copy, 'list').changes ?? []) compareArchive(projectName, project, change.name);
}

console.log(
  [
    '',
    ...[...totals].map(([label, total]) => `${String(total).padStart(5)} ${label}`),
    '',
    ...failures,
    `${failures.length} failures`,
  ].join('\n'),
);
process.exitCode = failures.length > 0 ? 1 : 0;
