// Reads the application code that a commit range changes, and joins it with the coverage map.

import path from 'node:path';
import type { SourceVersion } from '@specsource/core/coverage/changed-lines';
import type { CoverageIndex } from '@specsource/core/coverage/coverage-index';
import { findRenames } from '@specsource/core/coverage/find-renames';
import { parseSourceOutline } from '@specsource/core/coverage/outline/parse-outline';
import type { ChangedCodeFile } from '@specsource/core/coverage/range-coverage';
import { isOutsideProject } from '@specsource/core/model/monorepo-paths';
import type { Repository } from '../git/repository.ts';
import type { RangeContents } from '../guard/commit-range.ts';
import { findProjectRoot } from '../platform/directory-reader.ts';
import type { ProjectContext } from '../project/project-context.ts';
import { createUnmeasuredFilePredicate } from './unmeasured-files.ts';

const normalizeLineEndings = (text: string): string => text.replaceAll('\r\n', '\n');

function toSourceVersion(
  file: string,
  text: string | undefined,
  outline?: SourceVersion['outline'],
): SourceVersion | undefined {
  const parsedOutline = text === undefined ? undefined : (outline ?? parseSourceOutline(file, text));
  return parsedOutline && { file, text: text as string, outline: parsedOutline };
}

/**
 * Lists the application files that differ between the merge base and the working tree. A file of another project, a file
 * outside this one, and a document count only if a scenario uses them.
 */
export async function listChangedCode(
  context: ProjectContext,
  index: CoverageIndex,
  repository: Repository,
  contents: RangeContents,
): Promise<ChangedCodeFile[]> {
  const { root, files } = context;
  const codeFiles = new Set(contents.codeFiles);
  // The code behind a symbolic link is recorded under its real path.
  const isSymlink = (file: string): boolean =>
    files.isFile(file) &&
    files.getRealPath(file) !== path.join(files.getRealPath(path.dirname(file)), path.basename(file));
  const isOwnCode = (file: string): boolean =>
    codeFiles.has(file) &&
    !isSymlink(file) &&
    !isOutsideProject(file) &&
    findProjectRoot(path.dirname(path.resolve(root, file))) === root;
  // A path outside the project may be longer than the map's, as in `../../apps/api/a.js`.
  const changedFiles = new Set(
    [...contents.files, ...codeFiles].map((file) =>
      isOutsideProject(file) ? files.toRelativePath(files.toAbsolutePath(file)) : file,
    ),
  );
  const candidates = [...changedFiles].filter(index.isApplicationFile).sort();
  const oldTexts = await repository
    .toRootScope()
    .readFilesAtRevisions(candidates.map((file) => [contents.mergeBase, repository.toRepositoryPath(file)]));
  const oldTextsByFile = new Map(candidates.map((file, fileIndex) => [file, oldTexts[fileIndex]]));
  const newTextsByFile = new Map(candidates.map((file) => [file, files.tryReadText(file)]));
  const subtractTexts = (texts: typeof oldTextsByFile, otherTexts: typeof oldTextsByFile): Map<string, string> =>
    new Map([...texts].flatMap(([file, text]) => (text && otherTexts.get(file) === undefined ? [[file, text]] : [])));
  const renames = findRenames(
    subtractTexts(oldTextsByFile, newTextsByFile),
    subtractTexts(newTextsByFile, oldTextsByFile),
  );
  const relevantFiles = candidates.filter((file) => index.isFileUsed(file) || isOwnCode(file));
  const isUnmeasured = await createUnmeasuredFilePredicate(index, repository, relevantFiles);
  return relevantFiles.flatMap((file) => {
    const oldFile = renames.get(file) ?? file;
    const [oldText, newText] = [oldTextsByFile.get(oldFile), newTextsByFile.get(file)];
    if (oldText !== undefined && newText && normalizeLineEndings(oldText) === normalizeLineEndings(newText)) return [];
    const after = toSourceVersion(file, newText, index.getOutline(file));
    const before = toSourceVersion(oldFile, oldText);
    return { file, before, after, isUnmeasured: newText !== undefined && isUnmeasured(file) };
  });
}
