// One command over 1, 10 and 100 projects.
import fs from 'node:fs';
import path from 'node:path';
import { SPEC } from '../scripts/openspec.mjs';
import { formatMilliseconds, measureInterleaved, printTableHeader, TEMP_DIRECTORY, toFirstRun } from './measure.mjs';
import { runGit } from './trees.mjs';

/** Each member project is a copy of `templateDirectory`, a seeded project. */
export function benchmarkMonorepo(templateDirectory) {
  const printRow = printTableHeader('Monorepos: a first run', 'Command', '1 project', '10', '100');
  const repositories = [1, 10, 100].map((projectCount) => {
    const cwd = path.join(TEMP_DIRECTORY, `monorepo-${projectCount}`);
    for (let index = 0; index < projectCount; index++)
      fs.cpSync(templateDirectory, path.join(cwd, `packages/p${index}`), {
        recursive: true,
        filter: (file) => !/[\\/]\.(git|github|spec-state)$/.test(file),
      });
    runGit(cwd, 'init', '-q');
    runGit(cwd, 'add', '-A');
    runGit(cwd, 'commit', '-qm', 'Start');
    return cwd;
  });
  for (const commandLine of ['list', 'check', 'view', 'report', 'guard --staged'])
    printRow(
      `\`${commandLine}\``,
      ...measureInterleaved(
        repositories.map((cwd) => toFirstRun({ cwd, args: [SPEC, ...commandLine.split(' ')] })),
        3000,
      ).map(({ milliseconds }) => formatMilliseconds(milliseconds)),
    );
}
