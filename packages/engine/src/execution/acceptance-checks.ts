import { stripVTControlCharacters } from 'node:util';
import { createError, type Diagnostic } from '@specsource/core/model/diagnostic';
import { truncateList } from '@specsource/core/model/names';
import { buildLocalBinPath } from '../platform/processes/program-lookup.ts';
import { runProcess } from '../platform/processes/run-process.ts';
import { readState, writeState } from '../platform/state-store.ts';
import type { ProjectContext } from '../project/project-context.ts';
import { createSecretMasker } from '../project/secret-masker.ts';
import { createTestEnvironment } from '../project/test-environment.ts';
import { acceptRebuilds } from './build-output.ts';
import type { Fingerprint } from './fingerprint.ts';
import { getCurrentFingerprint } from './result-store.ts';

const STATE_KEY = 'checks';
const MIN_TIMEOUT_SECONDS = 600;
const MAX_OUTPUT_LINES = 40;

/**
 * The content of the state file. `tree` is the `treeDigest` of the fingerprint on which the checks ran, and
 * `failure` is the first error message.
 */
interface ChecksRecord {
  tree: string;
  failure?: string;
}

interface ChecksResult {
  /** The first error message. Absent if all checks passed. */
  failure?: string;
}

/** Reads the last result of `acceptance.checks`. Returns `undefined` unless they ran on the given fingerprint. */
export function readLastChecksResult({ files }: ProjectContext, { treeDigest }: Fingerprint): ChecksResult | undefined {
  const record = readState<ChecksRecord>(files, STATE_KEY);
  return record?.tree === treeDigest ? { failure: record.failure } : undefined;
}

/** Runs `acceptance.checks` and returns an error for each failing command. A stored pass on `fingerprint` is reused. */
export async function runAcceptanceChecks(context: ProjectContext, fingerprint?: Fingerprint): Promise<Diagnostic[]> {
  const { settings, files, root } = context;
  const environment = createTestEnvironment(context);
  const { checks = [], timeout = 0 } = settings.get('acceptance');
  const lastResult = fingerprint && readLastChecksResult(context, fingerprint);
  if (checks.length === 0 || (lastResult && lastResult.failure === undefined)) return [];
  const testedFingerprint = fingerprint ?? (await getCurrentFingerprint(context));
  using _rebuilds = acceptRebuilds(context);
  const env = buildLocalBinPath(environment, root);
  const { maskText } = createSecretMasker(context);
  const diagnostics: Diagnostic[] = [];
  for (const [index, check] of checks.entries()) {
    const command = typeof check === 'string' ? check.trim().split(/ +/) : check;
    const options = { cwd: root, env, timeoutSeconds: Math.max(timeout, MIN_TIMEOUT_SECONDS) };
    const { exitCode, stdout, stderr, failure } = await runProcess(environment, command, options);
    if (exitCode === 0 && !failure) continue;
    const output = truncateList(
      MAX_OUTPUT_LINES,
      stripVTControlCharacters(maskText(stdout + stderr))
        .trim()
        .split(/\r?\n/),
    ).join('\n');
    const message = `The check "${command.join(' ')}" failed. ${failure ?? (exitCode === null ? 'It was killed.' : `Its exit code was ${exitCode}.`)}`;
    diagnostics.push(
      createError(
        'check-failed',
        maskText(message),
        settings.getConfig().yaml.getLocation(['acceptance', 'checks', index]),
        output,
      ),
    );
  }
  writeState(files, STATE_KEY, {
    tree: testedFingerprint.treeDigest,
    failure: diagnostics[0]?.message,
  } satisfies ChecksRecord);
  return diagnostics;
}
