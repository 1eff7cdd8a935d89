import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { expect, test } from 'vitest';
import { REPOSITORY, Sandbox } from './support/sandbox.ts';

const repository = new Sandbox(REPOSITORY);

/** Returns each relative import in the source as `[importer, imported]`, type-only imports included. */
const listImports = () =>
  ['core', 'linter', 'engine', 'cli'].flatMap((name) =>
    Object.entries(repository.readAllFiles(`packages/${name}/src`)).flatMap(([file, text]) =>
      [...text.matchAll(/from '(\.[^']+)'/g)].map(([, specifier]) => [file, path.posix.join(file, '..', specifier)]),
    ),
  );

/** Returns the nodes of the first cycle in a directed graph, or an empty list. */
function findCycle(edges) {
  const edgesBySource = Map.groupBy(edges, ([source]) => source);
  const visited = new Set();
  const visitNode = (node, stack) => {
    if (stack.includes(node)) return stack.slice(stack.indexOf(node));
    if (visited.has(node)) return undefined;
    visited.add(node);
    return (edgesBySource.get(node) ?? []).map(([, target]) => visitNode(target, [...stack, node])).find(Boolean);
  };
  return edges.map(([source]) => visitNode(source, [])).find(Boolean) ?? [];
}

test('source files have no import cycle', () => {
  const imports = listImports();
  expect(findCycle(imports)).toEqual([]);
  expect(findCycle([...imports, imports[0].toReversed()])).not.toEqual([]);
});

test('source directories have no import cycle', () => {
  const edges = listImports()
    .map((files) => files.map((file) => path.posix.dirname(file)))
    .filter(([source, target]) => source !== target);
  expect(edges).toContainEqual(['packages/engine/src/changes', 'packages/engine/src/execution']);
  expect(findCycle(edges)).toEqual([]);
});

test('each symbol that docs/architecture.md links to is exported by that file', () => {
  const links = [...repository.read('docs/architecture.md').matchAll(/\[`(\w+)`\]\(\.\.\/([^)]+)\)/g)];
  expect(links.length).toBeGreaterThan(20);
  for (const [, symbol, file] of links)
    expect(repository.read(file), file).toMatch(new RegExp(`^export (async )?\\w+ ${symbol}\\b`, 'm'));
});

test('Biome rejects an import from a higher layer, raw git calls, and I/O outside the platform', () => {
  const invalidFiles = {
    'engine/src/platform/writing/up.ts': "export { a } from '../../git/repository.ts';",
    'engine/src/guard/up.ts': "export { a } from '../runners/registry.ts';",
    'engine/src/runners/workers/up.ts': "export { a } from '../../execution/shards.ts';",
    'engine/src/hooks/up.ts': "export { a } from '../use-cases/workflow/apply.ts';",
    'engine/src/use-cases/queries/up.ts': "export { a } from '../../library/operations.ts';",
    'engine/src/guard/raw-git.ts': "import { runGit } from '../git/run-git.ts';\nrunGit();",
    'engine/src/runners/io.ts': "export { readFileSync } from 'node:fs';",
    'engine/src/use-cases/exit.ts': 'process.exit();',
    'engine/src/use-cases/up.ts': "export { a } from '@specsource/cli';",
    'cli/src/output/up.ts': "export { a } from '../commands/apply.ts';",
    'linter/src/up.ts': "export { a } from '@specsource/engine/git/repository';",
    'core/src/parser/up.ts': "export { a } from '@specsource/linter/lint';",
    'core/src/parser/io.ts': 'process.exit();',
  };
  const validFiles = {
    'engine/src/git/run-git.ts': repository.read('packages/engine/src/git/run-git.ts'),
    'engine/src/runners/down.ts': "export { a } from '../guard/zone-policy.ts';",
    'engine/src/project/down.ts': "export { a } from '@specsource/core/policy/guard/zones';",
  };
  const files = Object.entries({ ...invalidFiles, ...validFiles }).map(([file, text]) => [`packages/${file}`, text]);
  const sandbox = Sandbox.create({ 'biome.json': repository.read('biome.json'), ...Object.fromEntries(files) });
  const args = [
    repository.resolvePath('node_modules/@biomejs/biome/bin/biome'),
    'lint',
    '--reporter=github',
    'packages',
  ];
  const { stdout } = spawnSync(process.execPath, args, { cwd: sandbox.root, encoding: 'utf8' });
  const rejectedFiles = [...stdout.matchAll(/no(?:Restricted\w+|PrivateImports),file=[^,]*?packages\/([^,]+)/g)].map(
    ([, file]) => file,
  );
  expect(rejectedFiles.sort()).toEqual(Object.keys(invalidFiles).sort());
});
