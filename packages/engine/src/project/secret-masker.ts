import path from 'node:path';
import { parseEnv } from 'node:util';
import { once } from '@specsource/core/model/collections';
import type { Diagnostic } from '@specsource/core/model/diagnostic';
import { stripBom } from '@specsource/core/model/source';
import { DEPENDENCY_DIRECTORY_PATTERN, isPrivateEnvFile } from '../platform/conventional-paths.ts';
import { DirectoryReader } from '../platform/directory-reader.ts';
import { createTextMasker, type TextMasker } from '../platform/mask-secrets.ts';
import { readOrDefault } from '../platform/operation-error.ts';
import { listSecretValues } from '../platform/secret-values.ts';
import type { ProjectContext } from './project-context.ts';

/** Limits the breadth-first search for `.env` files below the project root. */
const MAX_DIRECTORY_COUNT = 300;
const SKIPPED_DIRECTORY_PATTERN = /^(\..*|openspec|dist|build|target|coverage)$/;

/** Replaces each secret of a project with `***`. */
export interface SecretMasker {
  maskText: TextMasker;
  maskDiagnostic(diagnostic: Diagnostic): Diagnostic;
  maskResult<Result extends { message?: string; log?: string }>(result: Result): Result;
}

/** Reads the `.env` files in the project, in `runnerDirectories`, and above the project up to the repository root. */
function readEnvFileEntries(
  { root, repository }: ProjectContext,
  runnerDirectories: readonly string[],
): [string, string | undefined][] {
  // `context.files` would record the content in the result cache's trace.
  const files = new DirectoryReader(root);
  const ancestors = (repository?.prefix.match(/\//g) ?? []).map((_, index) => '../'.repeat(index + 1));
  const directories = new Set(['.', ...ancestors, ...runnerDirectories]);
  const texts: string[] = [];
  for (const directory of directories)
    for (const entry of readOrDefault(() => files.listAllEntries(directory), [])) {
      const { name } = entry;
      if (!entry.isDirectory()) {
        if (isPrivateEnvFile(name)) texts.push(files.tryReadText(path.posix.join(directory, name)) ?? '');
      } else if (
        directories.size < MAX_DIRECTORY_COUNT &&
        !ancestors.includes(directory) &&
        !SKIPPED_DIRECTORY_PATTERN.test(name) &&
        !DEPENDENCY_DIRECTORY_PATTERN.test(name)
      )
        directories.add(path.posix.join(directory, name));
    }
  return texts.flatMap((text) => Object.entries(parseEnv(stripBom(text))));
}

function listProjectSecrets(context: ProjectContext): string[] {
  const { env = {}, runners = {} } = readOrDefault(() => context.settings.get('acceptance'), undefined) ?? {};
  const runnerDirectories = Object.values(runners).flatMap(({ cwd }) => cwd ?? []);
  const secrets = [
    ...[...Object.entries(context.environment.variables), ...Object.entries(env)].flatMap(([name, value = '']) =>
      listSecretValues(name, String(value), false),
    ),
    ...readEnvFileEntries(context, runnerDirectories).flatMap(([name, value = '']) =>
      listSecretValues(name, value, true),
    ),
  ];
  // A part of the project's path, such as the application's name, occurs in every stack frame.
  return secrets.filter((secret) => !context.root.includes(secret));
}

/** The secrets are read when the first nonempty text is masked. */
export function createSecretMasker(context: ProjectContext): SecretMasker {
  const getTextMasker = once(() => createTextMasker(listProjectSecrets(context)));
  const maskText: TextMasker = (text) => text && getTextMasker()(text);
  return {
    maskText,
    maskDiagnostic: (diagnostic) => ({
      ...diagnostic,
      message: maskText(diagnostic.message),
      ...(diagnostic.hint && { hint: maskText(diagnostic.hint) }),
    }),
    maskResult: (result) => ({
      ...result,
      ...(result.message && { message: maskText(result.message) }),
      ...(result.log && { log: maskText(result.log) }),
    }),
  };
}
