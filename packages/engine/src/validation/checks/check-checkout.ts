import { createError, type Diagnostic, getFileLocation } from '@specsource/core/model/diagnostic';
import { ARCHIVE_DIRECTORY, OPENSPEC_DIRECTORY } from '@specsource/core/model/project-paths';
import type { IndexEntry } from '../../git/repository.ts';
import { toDiagnostics } from '../../platform/operation-error.ts';
import type { ProjectContext } from '../../project/project-context.ts';

/** Reports spec files that git tracks but that are missing from a sparse checkout or an uninitialized submodule. */
export async function checkCheckout(context: ProjectContext): Promise<Diagnostic[]> {
  const { specRepository: repository } = context;
  let entries: IndexEntry[];
  try {
    entries = (await repository?.listIndexEntries(OPENSPEC_DIRECTORY)) ?? [];
  } catch (caughtError) {
    // Checking specs does not require git, so a git failure is reported only if the checkout may be partial.
    return repository?.mayBePartialCheckout() ? toDiagnostics(caughtError) : [];
  }
  const missingEntries = entries.filter(({ file, isSubmodule, isAssumedUnchanged }) =>
    isSubmodule
      ? context.files.listNames(file).length === 0
      : isAssumedUnchanged &&
        /\/(spec\.md|config\.ya?ml|tasks\.md|\.spec-lock\.yaml)$/.test(file) &&
        !file.startsWith(`${ARCHIVE_DIRECTORY}/`) &&
        !context.files.exists(file),
  );
  const [firstMissing] = missingEntries;
  if (!firstMissing) return [];
  const message = `This checkout omits this path${missingEntries.length > 1 ? ` and ${missingEntries.length - 1} more` : ''} under ${OPENSPEC_DIRECTORY}, so not every scenario would be read.`;
  const hint = `Run "${firstMissing.isSubmodule ? 'git submodule update --init' : `git sparse-checkout add ${OPENSPEC_DIRECTORY}`}".`;
  return [createError('partial-checkout', message, getFileLocation(firstMissing.file), hint)];
}
