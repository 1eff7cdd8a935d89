import { createRunnerProject } from '../../packages/engine/test/fixtures/runner-project.ts';

/** Creates a CommonJS project for the runner `use`. `modulesDirectory`, if given, becomes its node_modules. */
export function createPackageRunnerProject(use, files, modulesDirectory) {
  const sandbox = createRunnerProject(`{ use: ${use} }`, { 'package.json': '{}', ...files });
  return modulesDirectory ? sandbox.replacePackages(modulesDirectory) : sandbox;
}
