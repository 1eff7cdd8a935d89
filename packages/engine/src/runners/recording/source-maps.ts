// Reads the source map of an executed script, and of the build output that it was compiled from in turn.

import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { listLineOffsets } from '@specsource/core/coverage/probe-locations';
import { type DirectoryReader, findAncestorDirectory } from '../../platform/directory-reader.ts';
import { loadTraceMappingLibrary } from '../../platform/libraries.cjs';

/** The part of a source map that describes one source file. */
export interface MappedSource {
  /** An absolute path. */
  file: string;
  /** The text that was compiled, if the map has it. */
  content?: string;
  segments: { line: number; column: number; executedOffset: number }[];
}

interface SourceMap {
  traceMap: InstanceType<ReturnType<typeof loadTraceMappingLibrary>['TraceMap']>;
  sources: MappedSource[];
}

const MAP_COMMENT_PREFIX = '//# sourceMappingURL=';

function decodeUrl(url: string): string {
  try {
    return decodeURIComponent(url);
  } catch {
    // `url` is a plain path with a percent sign.
    return url;
  }
}

function resolveSource(source: string, mapFile: string): string {
  // webpack's names are relative to the package.
  const [, packagePath] = /^webpack:\/\/[^/]*\/(.*)/.exec(source) ?? [];
  const directory = path.dirname(mapFile);
  if (packagePath) return path.resolve(findAncestorDirectory(directory, ['package.json']) ?? directory, packagePath);
  return source.startsWith('file:') ? fileURLToPath(source) : path.resolve(directory, source.replace(/\?.*/, ''));
}

/** Returns the map that `text`, the content of `file`, refers to, with a `MappedSource` without segments for each source. */
function readSourceMap(files: DirectoryReader, file: string, text: string): SourceMap | undefined {
  const commentIndex = text.lastIndexOf(MAP_COMMENT_PREFIX);
  if (commentIndex === -1) return undefined;
  // The comment must end the text, apart from other comments and a wrapper. Elsewhere it is inside a string.
  const [url = '', ...laterLines] = text.slice(commentIndex + MAP_COMMENT_PREFIX.length).split('\n');
  if (!laterLines.every((line) => /^\s*(\/\/|[\s});]*$)/.test(line))) return undefined;
  const [, encoding, data] = /^data:[^,]*?(;base64)?,(.*)/.exec(url.trim()) ?? [];
  const mapFile = data === undefined ? path.resolve(path.dirname(file), decodeUrl(url.trim())) : file;
  if (!files.isFile(mapFile)) return undefined;
  const json =
    data === undefined
      ? files.readBytes(mapFile).toString()
      : encoding
        ? Buffer.from(data, 'base64').toString()
        : decodeURIComponent(data);
  const traceMap = new (loadTraceMappingLibrary().AnyMap)(json);
  const prefix = traceMap.sourceRoot ? traceMap.sourceRoot.replace(/\/?$/, '/') : '';
  const sources = traceMap.sources.map((source, index): MappedSource => {
    // Some compilers write a source as a path, and others as a percent-encoded URL.
    const candidates = [prefix + source, source ?? '']
      .flatMap((name) => (name.startsWith('file:') ? name : [name, decodeUrl(name)]))
      .map((name) => resolveSource(name, mapFile));
    return {
      file: candidates.find((candidate) => files.isFile(candidate)) ?? resolveSource(source ?? '', mapFile),
      content: traceMap.sourcesContent?.[index] ?? undefined,
      segments: [],
    };
  });
  return { traceMap, sources };
}

/** If `source` is itself build output with a source map, returns its own sources instead. */
function traceToOriginals(
  files: DirectoryReader,
  source: MappedSource,
  visitedFiles: readonly string[],
): MappedSource[] {
  const { file, segments } = source;
  const mayBeOutput = /\.[cm]?js$/.test(file) && !/[\\/]node_modules[\\/]/.test(file) && !visitedFiles.includes(file);
  const map = mayBeOutput ? readSourceMap(files, file, files.tryReadText(file) ?? '') : undefined;
  if (!map) return [source];
  const { traceSegment } = loadTraceMappingLibrary();
  for (const { line: outputLine, column: outputColumn, executedOffset } of segments) {
    const [, sourceIndex = -1, line = 0, column = 0] = traceSegment(map.traceMap, outputLine, outputColumn) ?? [];
    map.sources[sourceIndex]?.segments.push({ line, column, executedOffset });
  }
  return map.sources.flatMap((original) => traceToOriginals(files, original, [...visitedFiles, file]));
}

/**
 * Lists the sources of the script `file`, or returns `undefined` if it has no source map. `isTransformed` means that
 * `executedText` is not the file's content. The map describes what follows its first `wrapperLength` characters.
 */
export function listMappedSources(
  files: DirectoryReader,
  file: string,
  {
    executedText,
    isTransformed,
    wrapperLength,
  }: { executedText: string; isTransformed: boolean; wrapperLength: number },
): MappedSource[] | undefined {
  const map = readSourceMap(files, file, executedText);
  if (!map) return undefined;
  const lineOffsets = listLineOffsets(isTransformed ? executedText.slice(wrapperLength) : executedText);
  const mappings = loadTraceMappingLibrary().decodedMappings(map.traceMap);
  for (const [lineIndex, segments] of mappings.entries())
    for (const [executedColumn, sourceIndex = -1, line = 0, column = 0] of segments) {
      // Where two maps are composed, an unmapped line inherits the position that ends the line before, even from a branch.
      const isInherited =
        executedColumn === 0 &&
        mappings[lineIndex - 1]?.at(-1)?.slice(1, 4).join() === [sourceIndex, line, column].join();
      const executedOffset = wrapperLength + (lineOffsets[lineIndex] ?? Infinity) + executedColumn;
      if (!isInherited) map.sources[sourceIndex]?.segments.push({ line, column, executedOffset });
    }
  return map.sources.flatMap((source) => traceToOriginals(files, source, isTransformed ? [] : [file]));
}
