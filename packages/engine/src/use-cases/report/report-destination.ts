import path from 'node:path';
import { getFileLocation } from '@specsource/core/model/diagnostic';
import { MARKDOWN_REPORT_MARKER } from '@specsource/core/report/markdown-summary';
import { HTML_REPORT_MARKER } from '@specsource/core/report/page/render-page';
import { recordOutputFiles } from '../../guard/working-tree.ts';
import { DirectoryReader } from '../../platform/directory-reader.ts';
import { createOperationError, createUsageError } from '../../platform/operation-error.ts';
import type { WriteStep } from '../../platform/writing/write-plan.ts';
import type { ProjectContext } from '../../project/project-context.ts';

/** A file with this name is ignored by the guard and does not invalidate stored test results. */
export const DEFAULT_REPORT_FILE = 'spec-report.html';

/** Approximately the maximum string length in Node. */
const MAX_REPORT_BYTES = 500 * 1024 * 1024;

export type ReportDestination = Omit<WriteStep, 'text'>;

/**
 * Returns the text of the existing report at `file`, if any. An empty file, as created by mktemp, may also be
 * overwritten.
 */
function readExistingReport({ files }: ProjectContext, file: string): string | undefined {
  const stats = files.stat(file);
  if (!stats) return undefined;
  const text =
    stats.isFile() && stats.size < MAX_REPORT_BYTES
      ? new DirectoryReader(files.root).readBytes(file).toString()
      : undefined;
  const header = text?.slice(0, 2 * HTML_REPORT_MARKER.length).replaceAll('\r\n', '\n');
  if (header === '' || [HTML_REPORT_MARKER, MARKDOWN_REPORT_MARKER].some((marker) => header?.startsWith(marker)))
    return text;
  throw createOperationError(
    'not-a-report',
    `This is not ${stats.isFile() ? 'an earlier report' : 'a file'}, so it is not overwritten.`,
    'Name another file with --out, or move this one.',
    getFileLocation(file),
  );
}

/** Resolves the report's output file. Throws if `outputFile` exists and is not a report. */
export function resolveReportDestination(context: ProjectContext, outputFile: string | undefined): ReportDestination {
  if (outputFile === '') throw createUsageError('--out needs the name of a file.');
  const { files, environment } = context;
  const absolutePath =
    outputFile === undefined ? files.toAbsolutePath(DEFAULT_REPORT_FILE) : path.resolve(environment.cwd, outputFile);
  const relativePath = files.toRelativePath(absolutePath) || '.';
  const file = relativePath.startsWith('../') ? files.toDisplayPath(absolutePath) : relativePath;
  const previousText = readExistingReport(context, file);
  // A recorded output file no longer counts as code, so it is recorded only after verifying that it is not a user's
  // file.
  if (file !== DEFAULT_REPORT_FILE) recordOutputFiles(context, [absolutePath]);
  return { kind: 'write', file, previousText, skipFsync: true, allowOutsideProject: outputFile !== undefined };
}
