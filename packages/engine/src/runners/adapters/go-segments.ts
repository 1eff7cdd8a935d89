// Converts the output of templates/recorders/go/recorder.go, and Go's log of opened files, to segments of coverage.

import path from 'node:path';
import type { FileVersion } from '@specsource/core/coverage/coverage-builder';
import { combineParts, EMPTY_PART, type ExecutedPart } from '@specsource/core/coverage/executed-parts';
import { getGoBlockPart } from '@specsource/core/coverage/go-blocks';
import type { GoPackageMetadata } from '@specsource/core/coverage/go-metadata';
import { memoize } from '@specsource/core/model/collections';
import { parseJsonLines } from '@specsource/core/testing/links/test-report';
import type { RecordedFiles, RecordedModule } from '../recording/recorded-files.ts';
import type { LocalGoPackage } from './go-packages.ts';
import { GO_REASONS } from './go-reasons.ts';

/** These are instrumented too, because their counters show that a test reached another process. */
export const OBSERVED_PACKAGES = ['os/exec', 'net'];

/** What a test binary executed between two test boundaries. It is set-up if `testNames` is empty. */
export interface GoSegment {
  testNames: string[];
  parts: [FileVersion, ExecutedPart][];
  unmeasuredReason?: string;
}

export interface GoRecorderOutput {
  segmentsText: string;
  /** The content of the `-test.testlogfile`. */
  testLog: string;
  metadata: GoPackageMetadata[];
  localPackages: LocalGoPackage[];
}

/** A block in a local package, or the import path and the name of a function in another package. */
type ResolvedBlock = { module: RecordedModule; part: ExecutedPart } | string;

const splitWords = (text: string): string[] => text.match(/\S+/g) ?? [];

const toEmptyParts = (versions: Iterable<FileVersion>): GoSegment['parts'] =>
  Array.from(versions, (version) => [version, EMPTY_PART]);

/** Returns a function that resolves a block's package, function and block index, separated by spaces. */
function createBlockResolver(
  recordedFiles: RecordedFiles,
  { metadata, localPackages }: GoRecorderOutput,
): (indexes: string) => ResolvedBlock {
  const filesByName = new Map(
    localPackages.flatMap(({ importPath, sourceFiles }) =>
      sourceFiles.map((file) => [`${importPath}/${path.basename(file)}`, file]),
    ),
  );
  const splitLines = memoize(({ text = '' }: RecordedModule) => text.split('\n'));
  const functionGetters = metadata.map(({ getFunction }) => memoize(getFunction));
  return memoize((indexes: string): ResolvedBlock => {
    const [packageIndex = 0, functionIndex = 0, blockIndex = 0] = splitWords(indexes).map(Number);
    const goFunction = functionGetters[packageIndex]?.(functionIndex);
    const block = goFunction?.blocks[blockIndex];
    if (!block) throw new RangeError(`The coverage metadata has no block ${indexes}.`);
    const file = filesByName.get(goFunction.file);
    if (!file) return `${metadata[packageIndex]?.importPath} ${goFunction.name}`;
    const module = recordedFiles.getModule(file);
    const { outline } = module;
    return {
      module,
      part: outline ? getGoBlockPart(outline, splitLines(module), block, blockIndex === 0) : EMPTY_PART,
    };
  });
}

/** Lists the files and directories that each segment opened. The log starts in `m.Run`, so it omits those of `init`. */
function parseTestLog(recordedFiles: RecordedFiles, testLog: string): Set<FileVersion>[] {
  const { files } = recordedFiles;
  const getRealPath = memoize((file: string) => files.getRealPath(file));
  const isDirectory = memoize((file: string) => files.stat(file)?.isDirectory());
  let workingDirectory = files.root;
  return testLog.split('getenv SPEC_GO_SEGMENT_END\n').map((text) => {
    const versions = new Set<FileVersion>();
    for (const [, operation, name = ''] of text.matchAll(/^(chdir|open|stat) ([^\0\n]+)$/gm)) {
      const file = getRealPath(path.resolve(workingDirectory, name));
      if (operation === 'chdir') workingDirectory = file;
      else if (!recordedFiles.isRecorded(file)) continue;
      else if (!isDirectory(file)) versions.add(recordedFiles.getReadFile(file));
      else if (operation === 'open') versions.add(recordedFiles.getListedDirectory(file));
    }
    return versions;
  });
}

/** The first segment loads every local package. Throws a `RangeError` if the counters do not match the metadata. */
export function parseGoSegments(recordedFiles: RecordedFiles, output: GoRecorderOutput): GoSegment[] {
  const { segmentsText, testLog, localPackages } = output;
  const resolveBlock = createBlockResolver(recordedFiles, output);
  const openedFiles = parseTestLog(recordedFiles, testLog);
  let hasExternalConnection = false;
  const segments = parseJsonLines<{ tests: string; blocks: string }>(segmentsText).map((record, index): GoSegment => {
    const blocks = (record.blocks.match(/\S+ \S+ \S+/g) ?? []).map((indexes) => resolveBlock(indexes));
    const functionNames = new Set(blocks.filter((block) => typeof block === 'string'));
    const blocksByModule = Map.groupBy(
      blocks.filter((block) => typeof block !== 'string'),
      ({ module }) => module,
    );
    // A later test may reuse the connection.
    hasExternalConnection ||= functionNames.has('net *netFD.connect') && !functionNames.has('net *netFD.accept');
    const serverReason = hasExternalConnection && functionNames.has('net *netFD.Write') ? GO_REASONS.server : undefined;
    return {
      testNames: splitWords(record.tests),
      parts: [
        ...Array.from(blocksByModule, ([module, moduleBlocks]): GoSegment['parts'][number] => [
          module,
          combineParts(moduleBlocks.map(({ part }) => part)),
        ]),
        ...toEmptyParts(openedFiles[index] ?? []),
      ],
      unmeasuredReason: functionNames.has('os/exec *Cmd.Start') ? GO_REASONS.childProcess : serverReason,
    };
  });
  const loadedFiles = localPackages.flatMap(({ sourceFiles, resourceFiles }) => [
    ...sourceFiles.map((file) => recordedFiles.getModule(file)),
    ...resourceFiles.map((file) => recordedFiles.getReadFile(file)),
  ]);
  return [{ testNames: [], parts: toEmptyParts(loadedFiles) }, ...segments];
}
