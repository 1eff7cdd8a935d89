// Finds the files of a commit range that differ only in formatting.

import path from 'node:path';
import { createSource } from '@specsource/core/model/source';
import { getCodeKey } from '@specsource/core/parser/code-key';
import { getDocumentKey } from '@specsource/core/parser/markdown-key';
import { listNormalizedStatements } from '@specsource/core/policy/verification/normalized-statements';
import type { Repository } from '../../git/repository.ts';
import type { ProjectContext } from '../../project/project-context.ts';

/** In any other file, such as a text template, whitespace may be significant. */
const FORMATTABLE_FILE_PATTERN = /\.([cm]?[jt]s|[jt]sx|json[c5]?|ya?ml|s?css|less|graphql|gql|html|vue|py|md)$/;

const countLetters = (text: string): number => text.replace(/[^a-z]+/gi, '').length;

function getSemanticKey(file: string, text: string): string {
  const extension = path.extname(file).slice(1);
  if (extension === 'py') return JSON.stringify(listNormalizedStatements(file, text));
  return extension === 'md' ? getDocumentKey(createSource(file, text)) : getCodeKey(text, extension);
}

/** Lists those of `files` that have the same syntax and comments in `commit` and in the working tree. */
export async function listReformattedFiles(
  context: ProjectContext,
  repository: Repository,
  commit: string,
  files: readonly string[],
): Promise<Set<string>> {
  const candidates = files.filter((file) => FORMATTABLE_FILE_PATTERN.test(file));
  const oldTexts = await repository.readFilesAtRevisions(candidates.map((file) => [commit, file]));
  return new Set(
    candidates.filter((file, index) => {
      const oldText = oldTexts[index];
      if (oldText === undefined) return false;
      const newText = context.files.tryReadText(file);
      // A formatter preserves the letter count, so most edited files are excluded without a parse.
      return (
        newText !== undefined &&
        countLetters(oldText) === countLetters(newText) &&
        getSemanticKey(file, oldText) === getSemanticKey(file, newText)
      );
    }),
  );
}
