// The library's operations. Each validates its options, runs the engine's operation and serializes the result.

import * as z from 'zod/mini';
import type { Project as InternalProject } from '../project/project.ts';
import { runRelocatedOperation } from '../project/relocation.ts';
import type { Relocator } from '../project/relocator.ts';
import { checkProject, relocateCheckResult } from '../use-cases/checking/check.ts';
import { diffChange, relocateDiffResult } from '../use-cases/queries/diff.ts';
import { getStatus, relocateStatusResult } from '../use-cases/queries/status.ts';
import { relocateTestCommandResult, testProject } from '../use-cases/testing/test.ts';
import { relocateTraceResult, traceProject } from '../use-cases/trace/trace.ts';
import { archiveChanges, relocateArchiveResult } from '../use-cases/workflow/archive.ts';
import { relocateVerifyResult, verifyProject } from '../use-cases/workflow/verify.ts';
import {
  type ArchiveOptions,
  type ArchiveResult,
  serializeArchiveResult,
  toInternalArchiveOptions,
} from './archive-api.ts';
import { type CheckOptions, type CheckResult, serializeCheckResult, toInternalCheckOptions } from './check-api.ts';
import { type DiffResult, serializeDiffResult } from './diff-api.ts';
import { getInternalProject, type Project } from './project-handle.ts';
import { toPublicError } from './public-error.ts';
import { type StatusResult, serializeStatusResult } from './status-api.ts';
import { serializeTestCommandResult, type TestOptions, type TestResult, toInternalTestOptions } from './test-api.ts';
import { serializeTraceResult, type TraceOptions, type TraceResult } from './trace-api.ts';
import {
  BOOLEAN,
  NON_EMPTY_STRING_ARRAY,
  type OptionType,
  POSITIVE_INTEGER,
  STRING,
  STRING_ARRAY,
  STRING_RECORD,
  validateOptions,
} from './validate-options.ts';
import { serializeVerifyResult, toInternalVerifyOptions, type VerifyOptions, type VerifyResult } from './verify-api.ts';

type Operation<Options, Result> = (project: Project, options?: Options) => Promise<Result>;

type ChangeOptions = { change?: string };

interface OperationDefinition<Options, InternalResult, Result> {
  /** Callers may have no type checker, and a misspelled option must not archive the wrong change. */
  optionTypes: { [Key in keyof NoInfer<Options>]-?: OptionType<NonNullable<Options[Key]>> };
  run(project: InternalProject, options: Options): Promise<InternalResult>;
  relocator: Relocator<InternalResult>;
  serialize(result: InternalResult): Result;
}

function createOperation<Options, InternalResult, Result>({
  optionTypes,
  run,
  relocator,
  serialize,
}: OperationDefinition<Options, InternalResult, Result>): Operation<Options, Result> {
  return async (handle, optionsArgument) => {
    const options = optionsArgument ?? ({} as Options);
    try {
      const project = getInternalProject(handle);
      validateOptions(options, optionTypes as Record<string, OptionType>);
      return serialize(await runRelocatedOperation(project, () => run(project, options), relocator));
    } catch (error) {
      throw toPublicError(error);
    }
  };
}

export const check: Operation<CheckOptions, CheckResult> = createOperation({
  optionTypes: {
    item: STRING,
    type: { schema: z.enum(['change', 'spec']), expected: '"change" or "spec"' },
    strict: BOOLEAN,
    fix: BOOLEAN,
    since: STRING,
    squashed: BOOLEAN,
    baseline: BOOLEAN,
    unsaved: STRING_RECORD,
  },
  run: (project, options: CheckOptions) => checkProject(project, toInternalCheckOptions(options)),
  relocator: relocateCheckResult,
  serialize: serializeCheckResult,
});

export const status: Operation<ChangeOptions, StatusResult> = createOperation({
  optionTypes: { change: STRING },
  run: (project, options: ChangeOptions) => getStatus(project, { change: options.change }),
  relocator: relocateStatusResult,
  serialize: serializeStatusResult,
});

export const diff: Operation<ChangeOptions, DiffResult> = createOperation({
  optionTypes: { change: STRING },
  run: (project, options: ChangeOptions) => diffChange(project, { change: options.change }),
  relocator: relocateDiffResult,
  serialize: serializeDiffResult,
});

export const test: Operation<TestOptions, TestResult> = createOperation({
  optionTypes: {
    change: STRING,
    specs: BOOLEAN,
    all: BOOLEAN,
    tags: STRING,
    names: STRING_ARRAY,
    parallel: POSITIVE_INTEGER,
    formats: STRING_ARRAY,
    allowEmpty: BOOLEAN,
    likeliestFirst: BOOLEAN,
    shard: STRING,
    since: STRING,
    results: STRING_ARRAY,
  },
  run: (project, options: TestOptions) => testProject(project, toInternalTestOptions(options)),
  relocator: relocateTestCommandResult,
  serialize: serializeTestCommandResult,
});

export const trace: Operation<TraceOptions, TraceResult> = createOperation({
  optionTypes: { target: STRING, since: STRING },
  run: (project, options: TraceOptions) => traceProject(project, { target: options.target, since: options.since }),
  relocator: relocateTraceResult,
  serialize: serializeTraceResult,
});

export const verify: Operation<VerifyOptions, VerifyResult> = createOperation({
  optionTypes: { change: STRING, since: STRING, squashed: BOOLEAN, parallel: POSITIVE_INTEGER },
  run: (project, options: VerifyOptions) => verifyProject(project, toInternalVerifyOptions(options)),
  relocator: relocateVerifyResult,
  serialize: serializeVerifyResult,
});

export const archive: Operation<ArchiveOptions, ArchiveResult> = createOperation({
  optionTypes: {
    changes: NON_EMPTY_STRING_ARRAY,
    dryRun: BOOLEAN,
    acceptOpenTasks: BOOLEAN,
    skipTests: BOOLEAN,
    skipSpecs: BOOLEAN,
    skipLint: BOOLEAN,
    abandon: BOOLEAN,
    results: STRING_ARRAY,
  },
  run: (project, options: ArchiveOptions) => archiveChanges(project, toInternalArchiveOptions(options)),
  relocator: relocateArchiveResult,
  serialize: serializeArchiveResult,
});
