// The interface that every runner implements. adapters/registry.ts lists the implementations.

import type { RunnerSetting } from '@specsource/core/config/setting-schemas';
import type { CoverageMap } from '@specsource/core/coverage/model/coverage-map';
import type { Diagnostic } from '@specsource/core/model/diagnostic';
import type { TestReport } from '@specsource/core/testing/links/test-report';
import type { TestCase } from '@specsource/core/testing/test-case';
import type { RunResult } from '@specsource/core/testing/test-result';
import type { ProcessOptions, ProcessResult } from '../platform/processes/run-process.ts';
import type { TempDirectory } from '../platform/processes/temp-directory.ts';
import type { ProjectContext } from '../project/project-context.ts';
import type { ProcessRecording } from './recording/run-recording.ts';

export type Granularity = 'none' | 'file' | 'test';

export interface RunnerCapabilities {
  /** The smallest unit for which the adapter records the executed code. */
  coverage: Granularity;
  /** The smallest unit to which the adapter restricts a run. */
  filtering: Granularity;
  /** Whether the adapter implements `RunOptions.dryRun`. */
  supportsDryRun?: boolean;
  /** Whether the adapter implements `RunOptions.formats`. */
  supportsFormats?: boolean;
}

/** Matches a file whose base name matches `fileName` and whose text matches `content`. */
export interface FileMarker {
  fileName: RegExp;
  content?: RegExp;
}

export interface RunnerDetection {
  /** The runner is detected in each directory that has a matching file. */
  markers: FileMarker[];
  /** Matches the base name of a config file, which gives a workspace package a runner of its own. */
  configFileName?: RegExp;
  /** Matches the files of other tools that count as a config file, such as a package.json with a "jest" key. */
  sharedConfigs?: FileMarker[];
  /** Matches the base name of a file that counts as a config file only in a directory that has one of `markers`. */
  implicitConfigFileName?: RegExp;
}

export interface RunOptions {
  parallel?: number;
  /** The reports for the runner to write, each as its format type and absolute file path. */
  formats?: [type: string, file: string][];
  /** Matches steps to their definitions without running them. */
  dryRun?: boolean;
  /** Mutants are expected to fail, so the runner does not wait for their unawaited work. */
  isMutationRun?: boolean;
  /** Returns what each test executed, in `RunResult.coverage`. */
  recordsCoverage?: boolean;
  /** Called when `count` more test cases have finished. */
  reportProgress?(count: number): void;
}

export interface TestListing extends Pick<TestReport, 'rows' | 'errors'> {
  /** What the tests executed, if a listing of all files had to run them. */
  coverage?: CoverageMap;
  /** The `errors` that belong to no test file, as diagnostics. */
  runErrors: Diagnostic[];
}

export interface RunnerAdapter {
  capabilities: RunnerCapabilities;
  /** Replaces the default explanation for a test case that ran without recording coverage. */
  unrecordedReason?: string;
  /** Absent if `spec init` does not add this runner to the config. */
  detection?: RunnerDetection;
  /**
   * Returns the errors that prevent the runner from starting, or `undefined` if the project does not use it. Runs none
   * of `testCases`. Absent if the runner is not a separate program.
   */
  checkAvailability?(session: SessionContext, testCases: readonly TestCase[]): Promise<Diagnostic[] | undefined>;
  /**
   * Lists the tests in `testFiles`, or in all files. Absent if the runner's tests are the scenarios themselves. The rows
   * of `expandedIds` are listed even if that requires running those tests.
   */
  listTests?(session: SessionContext, testFiles?: string[], expandedIds?: string[]): Promise<TestListing>;
  openSession(session: SessionContext): AdapterSession;
}

export interface AdapterSession {
  /** Starts a worker process for the next `runTests` call. The worker runs no project code until then. */
  prestartWorker?(): void;
  /** Returns one result for each of `testCases`. A linked test case has exactly one test. */
  runTests(testCases: readonly TestCase[], options: RunOptions): Promise<RunResult>;
}

/** An adapter as a project configures it. */
export interface Runner {
  name: string;
  adapter: RunnerAdapter;
  /** The entry in `acceptance.runners`. Empty for the runners of steps and cases. */
  setting: RunnerSetting;
  /** The working directory, relative to the project root. */
  directory: string;
}

export interface RunnerProcessOptions extends Omit<ProcessOptions, 'cwd' | 'signal'> {
  /** An absolute path. Defaults to the session's working directory. */
  cwd?: string;
  timeoutSeconds: number;
  /** Lists the test cases that the process ran. After a timeout, the unfinished ones get the failure kind `timeout`. */
  listTestCases?(): readonly TestCase[];
  /** Makes the process and its descendants record coverage, if the run does. */
  recording?: ProcessRecording;
}

/** What a session provides to its adapter. The session releases every process and directory that it created. */
export interface SessionContext extends Omit<Runner, 'adapter'> {
  context: ProjectContext;
  /** Runs `command` with the variables of `acceptance.env`. */
  runProcess(command: readonly string[], options: RunnerProcessOptions): Promise<ProcessResult>;
  createTempDirectory(): Promise<TempDirectory & AsyncDisposable>;
}

/** An adapter inside the wrapper that `openSession` adds. */
export interface RunnerSession extends Required<AdapterSession>, AsyncDisposable {
  checkAvailability(testCases: readonly TestCase[]): Promise<Diagnostic[] | undefined>;
  listTests(testFiles?: string[], expandedIds?: string[]): Promise<TestListing>;
}
