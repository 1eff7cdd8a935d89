import { createError, type Diagnostic, type Location } from '@specsource/core/model/diagnostic';
import type { EnvironmentVariables } from '../platform/environment.ts';
import { expandPlaceholders, findProgram } from '../platform/processes/program-lookup.ts';
import { createTestEnvironment } from '../project/test-environment.ts';
import type { SessionContext } from './runner.ts';

/** Only looks up the executable, because running a custom `command` may have side effects. */
export function checkExecutable(
  { context, directory }: SessionContext,
  command: readonly string[],
  location: Location,
  env: EnvironmentVariables = {},
): Diagnostic[] {
  const cwd = context.files.toAbsolutePath(directory);
  const [executable = ''] = expandPlaceholders(command, { root: context.root });
  return findProgram({ ...createTestEnvironment(context).variables, ...env }, executable, cwd)
    ? []
    : [
        createError(
          'runner-missing',
          `Executable "${executable}" was not found.`,
          location,
          'Install it, or correct the command.',
        ),
      ];
}
