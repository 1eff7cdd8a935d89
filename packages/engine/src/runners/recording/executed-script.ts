// Translates V8's coverage of one script into the lines and functions of its source files.

import { EMPTY_PART, type ExecutedPart, getProbedPart } from '@specsource/core/coverage/executed-parts';
import {
  type LocatedProbe,
  listLineOffsets,
  locateProbes,
  selectExecutedProbes,
} from '@specsource/core/coverage/probe-locations';
import { memoize } from '@specsource/core/model/collections';
import { SCRIPT_FILE_PATTERN } from '@specsource/core/model/project-paths';
import type { RecordedFiles, RecordedModule } from './recorded-files.ts';
import { listMappedSources, type MappedSource } from './source-maps.ts';

export interface ExecutedScript {
  /** Takes a value of `SegmentRecord.scripts`. */
  listParts(ranges: string): [RecordedModule, ExecutedPart][];
  /** Set if the script has code whose source is unknown. */
  unmeasuredReason?: string;
  /** Set if the script is its own source, to its path relative to the project root. */
  unmappedFile?: string;
}

interface ModuleProbe extends LocatedProbe {
  module: RecordedModule;
}

const normalizeText = (text: string): string => text.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n');

function locateModuleProbes(module: RecordedModule, { segments }: MappedSource): ModuleProbe[] {
  const { text = '', probes = [] } = module;
  const lineOffsets = listLineOffsets(text);
  const mappings = segments.map(({ line, column, executedOffset }) => ({
    sourceOffset: (lineOffsets[line] ?? text.length) + column,
    executedOffset,
  }));
  return locateProbes(probes, text, mappings).map((locatedProbe) => ({ ...locatedProbe, module }));
}

function createPartLister(modules: RecordedModule[], moduleProbes: ModuleProbe[]): ExecutedScript['listParts'] {
  moduleProbes.sort((a, b) => a.executedOffset - b.executedOffset);
  return memoize((rangesText: string) => {
    const ranges = rangesText === '' ? [] : rangesText.split(',').map(Number);
    const probesByModule = Map.groupBy(selectExecutedProbes(moduleProbes, ranges), ({ module }) => module);
    // If the top level of a bundle ran, all its modules were loaded. A module without probes is all or nothing.
    return modules.flatMap((module): [RecordedModule, ExecutedPart][] => {
      const probes = probesByModule.get(module)?.map(({ probe }) => probe);
      if (probes) return [[module, getProbedPart(probes)]];
      return ranges[0] === 0 || (!module.probes && modules.length === 1) ? [[module, EMPTY_PART]] : [];
    });
  });
}

/** `transformedText` is the executed text, if that is not the content of `file` after `wrapperLength` characters. */
export function openExecutedScript(
  recordedFiles: RecordedFiles,
  file: string,
  transformedText: string | undefined,
  wrapperLength: number,
): ExecutedScript {
  const { files } = recordedFiles;
  const relativePath = files.toRelativePath(file);
  // A test may delete a module that it has generated.
  if (!files.isFile(file)) return { listParts: () => [] };
  const isTransformed = transformedText !== undefined;
  const executedText = transformedText ?? new TextDecoder().decode(files.readBytes(file));
  const mappedSources = SCRIPT_FILE_PATTERN.test(file)
    ? listMappedSources(files, file, { executedText, isTransformed, wrapperLength })
    : undefined;
  // A bundle may consist only of dependencies and the bundler's own modules, such as `<stdin>`.
  const isExternal = (source: MappedSource): boolean =>
    source.file.split(/[\\/]/).includes('node_modules') || !(/\.\w+$/.test(source.file) || files.isFile(source.file));
  if (mappedSources?.length && mappedSources.every(isExternal)) return { listParts: () => [] };
  const sources = mappedSources?.filter((source) => recordedFiles.isRecorded(source.file) && files.isFile(source.file));
  if (!sources?.length) {
    const module = recordedFiles.getModule(file);
    const probes = isTransformed ? [] : (module.probes ?? []);
    const moduleProbes = probes.map((probe) => ({ module, probe, executedOffset: wrapperLength + probe.start }));
    return {
      listParts: createPartLister([module], moduleProbes),
      unmeasuredReason:
        isTransformed && module.probes?.length ? `${relativePath} was transformed without a source map.` : undefined,
      unmappedFile: relativePath,
    };
  }
  const modules = sources.map((source) => recordedFiles.getModule(source.file));
  const isStale = ({ content }: MappedSource, { probes, text = '' }: RecordedModule): boolean =>
    probes !== undefined && content !== undefined && normalizeText(content) !== normalizeText(text);
  const staleModule = modules.find((module, index) => isStale(sources[index] as MappedSource, module));
  const moduleProbes = sources.flatMap((source, index) => {
    const module = modules[index] as RecordedModule;
    return isStale(source, module) ? [] : locateModuleProbes(module, source);
  });
  return {
    listParts: createPartLister(modules, moduleProbes),
    unmeasuredReason:
      staleModule && `The source map of ${relativePath} is for another version of ${staleModule.file}. Build it again.`,
    // A test runner's transform maps build output to itself.
    unmappedFile: sources.length === 1 && sources[0]?.file === file ? relativePath : undefined,
  };
}
