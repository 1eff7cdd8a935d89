// Records the coverage of one session's run: gives each process its recorder, and resolves what they wrote.

import path from 'node:path';
import { CoverageBuilder } from '@specsource/core/coverage/coverage-builder';
import { type CoverageMap, mergeCoverageMaps, TYPE_TEST_REASON } from '@specsource/core/coverage/model/coverage-map';
import { once } from '@specsource/core/model/collections';
import { getTestFile } from '@specsource/core/testing/links/test-report';
import type { RunResult } from '@specsource/core/testing/test-result';
import { computeDigest } from '../../platform/digest.ts';
import { DirectoryReader, findAncestorDirectory } from '../../platform/directory-reader.ts';
import type { EnvironmentVariables } from '../../platform/environment.ts';
import type { TempDirectory } from '../../platform/processes/temp-directory.ts';
import type { ProjectContext } from '../../project/project-context.ts';
import { listCoverageKeys } from '../../project/test-case-digest.ts';
import { type ExecutedScript, openExecutedScript } from './executed-script.ts';
import { readRecording } from './read-recording.ts';
import { RecordedFiles } from './recorded-files.ts';
import { RECORDER_VARIABLE, type RecorderSettings, type ScriptRecord, type TestLabel } from './records.ts';

export interface ProcessRecording extends Pick<RecorderSettings, 'test' | 'isDeferred'> {
  /** Lists the keys of the coverage map's entries for the test `label`. Called after the adapter's run has ended. */
  listKeys(label: TestLabel): string[];
}

/** Under Node's permission model, a preload that cannot be read is a fatal error. */
const PERMISSION_PATTERN = /--(experimental-)?permission\b/;
const TYPE_TEST_FILE_PATTERN = /\.(test|spec)-d\.[cm]?[jt]sx?$/;
const BUILD_DIRECTORY_PATTERN = /^(?!(?:.*\/)?src\/)((?:.*\/)??)(?:dist|build|out|lib|\.next|\.output)\//;

export class RunRecording {
  private readonly context: ProjectContext;
  private readonly tempDirectory: TempDirectory;
  private readonly processes: { directory: string; listKeys: ProcessRecording['listKeys'] }[] = [];
  /** Sibling packages in the repository may be application code too. */
  private readonly getRoot = once(() => this.context.files.getRealPath(this.context.repository?.root ?? '.'));

  constructor(context: ProjectContext, tempDirectory: TempDirectory) {
    this.context = context;
    this.tempDirectory = tempDirectory;
  }

  /** Returns the variables to add to `variables`, so that the process `command` and its descendants record. */
  addProcess(
    command: readonly string[],
    { NODE_OPTIONS = '', PYTHONPATH }: EnvironmentVariables,
    { listKeys, test, isDeferred }: ProcessRecording,
  ): EnvironmentVariables {
    if (PERMISSION_PATTERN.test(`${command.join(' ')} ${NODE_OPTIONS}`)) return {};
    const directory = this.tempDirectory.toAbsolutePath(String(this.processes.length));
    this.tempDirectory.createDirectory(`${directory}/live`);
    this.tempDirectory.writeFile(`${directory}/timeline`, '');
    this.processes.push({ directory, listKeys });
    const recordersDirectory = path.join(this.context.environment.installation.directory, 'templates', 'recorders');
    const preloadOption = `--require ${JSON.stringify(path.join(recordersDirectory, 'node', 'preload.cjs'))}`;
    return {
      [RECORDER_VARIABLE]: JSON.stringify({ directory, root: this.getRoot(), test, isDeferred } as RecorderSettings),
      // A test of a recorded run may itself run `spec`.
      NODE_OPTIONS: `${preloadOption} ${NODE_OPTIONS.replace(preloadOption, '')}`.trim(),
      // Code from the compile cache has no block counters.
      NODE_COMPILE_CACHE: undefined,
      PYTHONPATH: [path.join(recordersDirectory, 'python'), PYTHONPATH].filter(Boolean).join(path.delimiter),
    };
  }

  /** Whether `file` is in a conventional output directory, beside the `src` that it was presumably built from. */
  private isBuildOutput(file: string): boolean {
    const [outputDirectory, parentDirectory] = BUILD_DIRECTORY_PATTERN.exec(file) ?? [];
    if (outputDirectory === undefined) return false;
    const { files } = this.context;
    const stem = file.slice(outputDirectory.length).replace(/\.\w+$/, '');
    return /(dist|\.next|\.output)\/$/.test(outputDirectory)
      ? findAncestorDirectory(files.toAbsolutePath(parentDirectory || '.'), ['src', 'app', 'source', 'lib']) !==
          undefined
      : ['ts', 'tsx', 'mts', 'cts', 'js', 'jsx', 'mjs'].some((extension) =>
          [`${parentDirectory}src/${stem}.${extension}`, `${parentDirectory}${stem}.${extension}`].some((source) =>
            files.isFile(source),
          ),
        );
  }

  private readProcesses(): CoverageMap {
    const builder = new CoverageBuilder();
    const recordedFiles = new RecordedFiles(this.context.files.getRealPath('.'), this.getRoot());
    const scripts = new Map<string, ExecutedScript>();
    for (const { directory, listKeys } of this.processes) {
      const files = new DirectoryReader(directory);
      const getScript = ({ file, textFile, wrapperLength = 0 }: ScriptRecord): ExecutedScript =>
        scripts.getOrInsertComputed(`${textFile} ${wrapperLength} ${file}`, () => {
          const text = textFile && files.readBytes(textFile).toString();
          const script = openExecutedScript(recordedFiles, file, text, wrapperLength);
          return script.unmappedFile !== undefined && this.isBuildOutput(script.unmappedFile)
            ? { ...script, unmeasuredReason: `${script.unmappedFile} is build output without a source map.` }
            : script;
        });
      const setupKeyPrefix = `setup ${computeDigest(directory).slice(0, 12)} `;
      readRecording({ directory: files, listKeys, setupKeyPrefix, getScript }, builder, recordedFiles);
    }
    return builder.build();
  }

  /** Returns the coverage of the processes, and any that the adapter returned. Never throws. */
  resolve({ results, coverage: adapterCoverage }: RunResult, unrecordedReason: string): CoverageMap {
    let [coverage, defaultReason] = [new CoverageBuilder().build(), unrecordedReason];
    try {
      coverage = this.readProcesses();
    } catch (error) {
      defaultReason = `Its coverage could not be read: ${(error as Error).message.split('\n', 1)[0]}`;
    }
    if (adapterCoverage) coverage = mergeCoverageMaps([coverage, adapterCoverage]);
    for (const { testCase, status } of results) {
      if (status === 'missing') continue;
      const isTypeTest = testCase.link?.tests.every(({ id }) => TYPE_TEST_FILE_PATTERN.test(getTestFile(id)));
      const unmeasuredReason = status === 'skipped' ? 'It was skipped.' : isTypeTest ? TYPE_TEST_REASON : defaultReason;
      for (const key of listCoverageKeys(testCase))
        coverage.entries.getOrInsert(key, { treeDigest: '', recordedAt: '', setupKeys: [], unmeasuredReason });
    }
    return coverage;
  }
}
