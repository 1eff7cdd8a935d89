// The recorded usages of one file, expressed in the lines and functions of its current text.

import { memoize, once } from '../model/collections.ts';
import type { CoveredFile, FileAccess, FileUsage } from './model/coverage-map.ts';
import {
  findFunctionIndex,
  listExecutableLines,
  type SourceFunction,
  type SourceOutline,
} from './model/source-outline.ts';

export interface LineRange {
  line: number;
  endLine: number;
}

export interface ResolvedUsage {
  access: FileAccess;
  /** Absent if the lines are unknown: the file was read as data, has no outline, or has been edited since. */
  lines?: ReadonlySet<number>;
  /** Indexes into the functions of the current outline. */
  functionIndexes: ReadonlySet<number>;
  entryKeys: readonly string[];
}

/** The code for which a line answers. */
export type LineTarget =
  | { kind: 'function'; functionIndex: number }
  /** `functionIndex` is -1 for a top-level statement. */
  | { kind: 'statement'; line: number; functionIndex: number }
  /** A top-level line without a statement, such as an import or a comment, or any line of a file without an outline. */
  | { kind: 'module' };

export interface FileSource {
  isCurrentVersion(coveredFile: CoveredFile): boolean;
  /** Parses the current text of `file`. Returns `undefined` if the file is missing or its language is not supported. */
  readOutline(file: string): SourceOutline | undefined;
}

/** Identifies each function by its name and its position among those of the same name, which survives most edits. */
export function listFunctionKeys(functions: readonly SourceFunction[]): string[] {
  const countsByName = new Map<string, number>();
  return functions.map(({ name, isAnonymous }) => {
    const qualifiedName = `${isAnonymous === true} ${name}`;
    countsByName.set(qualifiedName, (countsByName.get(qualifiedName) ?? 0) + 1);
    return `${countsByName.get(qualifiedName)} ${qualifiedName}`;
  });
}

export class FileCoverage {
  readonly file: string;
  private readonly versions: readonly CoveredFile[];
  private readonly source: FileSource;
  private readonly isUsableKey: (key: string) => boolean;

  constructor(
    file: string,
    versions: readonly CoveredFile[],
    source: FileSource,
    isUsableKey: (key: string) => boolean,
  ) {
    this.file = file;
    this.versions = versions;
    this.source = source;
    this.isUsableKey = isUsableKey;
  }

  private readonly listUsedVersions = once(() => {
    const versions = this.versions.filter((version) =>
      version.getDetails().usages.some(({ entryKeys }) => entryKeys.some(this.isUsableKey)),
    );
    // A loader or a scan of the sources reads a module without executing it.
    const loadedVersions = versions.filter(({ access }) => access === 'load');
    return loadedVersions.length > 0 ? loadedVersions : versions;
  });

  private readonly findCurrentVersion = once(() =>
    this.listUsedVersions().findLast((version) => version.access === 'load' && this.source.isCurrentVersion(version)),
  );

  readonly getOutline = once((): SourceOutline | undefined => {
    const currentVersion = this.findCurrentVersion();
    return currentVersion ? currentVersion.getDetails().outline : this.source.readOutline(this.file);
  });

  private readonly getFunctionIndexesByKey = once(
    () => new Map(listFunctionKeys(this.getOutline()?.functions ?? []).map((key, index) => [key, index])),
  );

  readonly listUsages = once((): ResolvedUsage[] =>
    this.listUsedVersions().flatMap((version) => {
      const { outline, usages } = version.getDetails();
      const isCurrent = version === this.findCurrentVersion();
      const functionKeys = isCurrent ? [] : listFunctionKeys(outline?.functions ?? []);
      const toCurrentIndex = (index: number): number[] | number =>
        this.getFunctionIndexesByKey().get(functionKeys[index] ?? '') ?? [];
      const resolveUsage = ({ lines, functionIndexes, entryKeys }: FileUsage): ResolvedUsage => ({
        access: version.access,
        lines: isCurrent && outline ? new Set(lines) : undefined,
        functionIndexes: new Set(isCurrent ? functionIndexes : functionIndexes.flatMap(toCurrentIndex)),
        entryKeys: entryKeys.filter(this.isUsableKey),
      });
      return usages.map(resolveUsage).filter(({ entryKeys }) => entryKeys.length > 0);
    }),
  );

  readonly resolveLine = memoize((line: number): LineTarget => {
    const outline = this.getOutline();
    if (!outline) return { kind: 'module' };
    const [functionIndex, owner = 0] = [findFunctionIndex(outline, line), outline.lineOwners[line - 1]];
    const sourceFunction = outline.functions[functionIndex];
    if (!sourceFunction) return owner > 0 ? { kind: 'statement', line: owner, functionIndex } : { kind: 'module' };
    if (owner > sourceFunction.line) return { kind: 'statement', line: owner, functionIndex };
    // The statement starts outside the function. At the top level it only defines a named function, as in
    // `const getTax = () => 1`. Elsewhere it is executed whether or not the callback is.
    const { parentIndex = -1, isAnonymous } = sourceFunction;
    return owner > 0 && (parentIndex >= 0 || isAnonymous)
      ? { kind: 'statement', line: owner, functionIndex: parentIndex }
      : { kind: 'function', functionIndex };
  });

  /** Whether `usage` executed `target`. Without lines, a statement counts as executed if its function was. */
  executesTarget({ access, lines, functionIndexes }: ResolvedUsage, target: LineTarget): boolean {
    if (access !== 'load' || target.kind === 'module') return true;
    if (target.kind === 'statement' && lines) return lines.has(target.line);
    return target.functionIndex < 0 || functionIndexes.has(target.functionIndex);
  }

  readonly listExecutableLines = once((): number[] => {
    const outline = this.getOutline();
    return outline ? listExecutableLines(outline) : [];
  });

  private readonly listTopLevelLines = once(() =>
    this.listExecutableLines().filter((line) => findFunctionIndex(this.getOutline() as SourceOutline, line) < 0),
  );

  readonly hasTopLevelLine = memoize(({ lines }: ResolvedUsage): boolean =>
    this.listTopLevelLines().some((line) => lines?.has(line)),
  );

  /** Joins ascending `lines` into ranges. A range continues over lines that have no statement, within one function. */
  joinLines(lines: readonly number[]): LineRange[] {
    const outline = this.getOutline() ?? { functions: [], lineOwners: [] };
    const canExtend = ({ line: firstLine, endLine }: LineRange, line: number): boolean => {
      const outerFunction = outline.functions[findFunctionIndex(outline, firstLine)];
      const hasNoGap = outline.lineOwners.slice(endLine, line - 1).every((owner) => owner <= endLine);
      return line === endLine + 1 || (hasNoGap && line <= (outerFunction?.endLine ?? line));
    };
    const ranges: LineRange[] = [];
    for (const line of lines) {
      const range = ranges.at(-1);
      if (range && canExtend(range, line)) range.endLine = line;
      else ranges.push({ line, endLine: line });
    }
    return ranges;
  }
}
