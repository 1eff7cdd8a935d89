// Resolves a runner's `report` setting, which is a file, a directory or a glob.

import path from 'node:path';
import { createGlobMatcher } from '@specsource/core/model/globs';
import { decodeReport } from '@specsource/core/testing/reports/decode-report';
import { hasJUnitRoot } from '@specsource/core/testing/reports/junit-xml';
import { type DirectoryReader, toPosixPath } from '../../platform/directory-reader.ts';
import { expandGlob } from '../../platform/expand-glob.ts';
import { readOrDefault } from '../../platform/operation-error.ts';
import type { ProjectContext } from '../../project/project-context.ts';
import { getConfiguredRunners } from '../../project/stored-links.ts';

const MAX_PROLOG_BYTES = 4096;

interface ReportPattern {
  /** The setting as a plain path. It applies to a glob too, because a file name may contain glob characters. */
  literalPath: string;
  /** The directory before the first segment with a glob character, and the remaining segments. */
  glob?: { baseDirectory: string; pattern: string };
}

/** Paths in the result are relative to `files.root`. `report` is relative to `workingDirectory`, an absolute path. */
function parseReportPattern(files: DirectoryReader, workingDirectory: string, report: string): ReportPattern {
  const resolvePath = (file: string): string => files.toRelativePath(path.resolve(workingDirectory, file)) || '.';
  const [, base = '', pattern] = /^((?:[^*?[{]*\/)?)([^/]*[*?[{].*?)\/?$/.exec(toPosixPath(report)) ?? [];
  return {
    literalPath: resolvePath(report),
    glob: pattern === undefined ? undefined : { baseDirectory: resolvePath(base), pattern },
  };
}

/** Whether `file`, which matched `pattern`, is a report. `out/*` must not select the text files next to the reports. */
const hasReportExtension = (file: string, pattern: string): boolean => file.endsWith('.xml') || !pattern.endsWith('*');

/** Lists the existing files that `report` selects, relative to `files.root`. A directory selects its XML files. */
export function listReportFiles(files: DirectoryReader, report: string): string[] {
  const { literalPath, glob } = parseReportPattern(files, files.root, report);
  const globMatches = glob
    ? expandGlob(files.toAbsolutePath(glob.baseDirectory), glob.pattern)
        .map((match) => path.posix.join(glob.baseDirectory, match))
        .filter((match) => hasReportExtension(match, glob.pattern) || !files.isFile(match))
    : [];
  const reportFiles = [literalPath, `${literalPath}.xml`, ...globMatches].flatMap((match) =>
    files.isFile(match)
      ? match
      : files
          .listFilesRecursively(match)
          .flatMap((file) => (file.endsWith('.xml') ? path.posix.join(match, file) : [])),
  );
  return [...new Set(reportFiles)].sort();
}

/** Returns the path of `file` relative to `directory`, if it is a descendant. */
function getDescendantPath(directory: string, file: string): string | undefined {
  if (directory === '.') return file;
  return file.startsWith(`${directory}/`) ? file.slice(directory.length + 1) : undefined;
}

/**
 * Returns a predicate for the reports that the runners write, by path relative to `files.root`. A directory or a glob
 * may also select an input such as pom.xml, so there the root element decides.
 */
export function createJUnitReportPredicate(context: ProjectContext, files: DirectoryReader): (file: string) => boolean {
  const hasJUnitContent = (file: string): boolean =>
    readOrDefault(() => hasJUnitRoot(decodeReport(files.readBytes(file).subarray(0, MAX_PROLOG_BYTES))), false);
  const predicates = [...getConfiguredRunners(context).values()].flatMap(({ report, cwd = '.' }) => {
    if (report === undefined) return [];
    const workingDirectory = context.files.toAbsolutePath(cwd.replaceAll('\\', '/'));
    const { literalPath, glob } = parseReportPattern(files, workingDirectory, report);
    const matchesFile = createGlobMatcher(glob ? [glob.pattern] : []);
    const matchesAncestor = createGlobMatcher(glob ? [`${glob.pattern}/**`] : []);
    const isSelected = (file: string): boolean => {
      const isXml = file.endsWith('.xml');
      if (isXml && (file === `${literalPath}.xml` || getDescendantPath(literalPath, file))) return true;
      const relativePath = glob && getDescendantPath(glob.baseDirectory, file);
      if (!glob || !relativePath) return false;
      return (
        (isXml && matchesAncestor(relativePath)) ||
        (hasReportExtension(file, glob.pattern) && matchesFile(relativePath))
      );
    };
    return (file: string): boolean => file === literalPath || (isSelected(file) && hasJUnitContent(file));
  });
  return (file) => predicates.some((predicate) => predicate(file));
}
