import type { Environment } from '../platform/environment.ts';
import type { ProjectContext } from './project-context.ts';

/** Creates the environment for running the project's tests: `environment`, overridden by `acceptance.env`. */
export function createTestEnvironment({ environment, settings }: ProjectContext): Environment {
  const overrides = Object.entries(settings.get('acceptance').env ?? {}).map(([name, value]) => [name, String(value)]);
  return { ...environment, variables: { ...environment.variables, ...Object.fromEntries(overrides) } };
}
