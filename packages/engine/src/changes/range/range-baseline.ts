import { type BaselineEntry, listAddedBaselineEntries, parseBaseline } from '@specsource/core/config/baseline';
import { createWarning, type Diagnostic, getFileLocation, isError } from '@specsource/core/model/diagnostic';
import { formatCount } from '@specsource/core/model/names';
import {
  BASELINE_FILE,
  CONFIG_SCHEMA_FILE,
  OPENSPEC_DIRECTORY,
  parseSpecPath,
} from '@specsource/core/model/project-paths';
import { isChangeLock } from '@specsource/core/policy/guard/zones';
import type { ProjectContext } from '../../project/project-context.ts';
import type { PullRequest } from './pull-request.ts';

/**
 * Returns the entries of `baseline` that apply to a range. A range cannot suppress its own errors: an entry that it
 * adds is dropped for a file or change that it edits. An entry for a parse error in an edited spec is also dropped,
 * because that edit cannot be checked.
 */
export async function filterBaselineForRange(
  context: ProjectContext,
  { range: { repository }, contents: { mergeBase, files } }: PullRequest,
  baseline: readonly BaselineEntry[],
  diagnostics: Diagnostic[],
): Promise<BaselineEntry[]> {
  if (baseline.length === 0 || (await repository.listDirectoriesAtCommit(mergeBase, OPENSPEC_DIRECTORY)).length === 0)
    return [...baseline];
  // `init` edits the config, and a baseline entry for the config cannot hide a scenario.
  const editedFiles = new Set(files.filter((file) => file !== context.settings.file));
  const addedBaselineEntries = new Set(
    editedFiles.has(BASELINE_FILE)
      ? listAddedBaselineEntries(
          parseBaseline(await repository.readFileAtCommit(mergeBase, BASELINE_FILE), []),
          baseline,
        )
      : [],
  );
  const editedChanges = new Set<string | undefined>(
    files.flatMap((file) => (isChangeLock(file) ? [] : (parseSpecPath(file)?.change ?? []))),
  );
  const isSpecParseError = ({ file, code }: BaselineEntry): boolean => {
    const { change, capability } = parseSpecPath(file) ?? {};
    const spec = change === undefined && capability !== undefined ? context.mainSpecs.getSpec(capability) : undefined;
    return spec?.diagnostics.some((diagnostic) => isError(diagnostic) && diagnostic.code === code) === true;
  };
  const applicableEntries = baseline.filter(
    (entry) =>
      !(
        (addedBaselineEntries.has(entry) &&
          (editedFiles.has(entry.file) || editedChanges.has(parseSpecPath(entry.file)?.change))) ||
        (editedFiles.has(entry.file) && isSpecParseError(entry))
      ),
  );
  const addedCount = applicableEntries.filter((entry) => addedBaselineEntries.has(entry)).length;
  const isInitialSetup =
    editedFiles.has(CONFIG_SCHEMA_FILE) &&
    (await repository.readFileAtCommit(mergeBase, CONFIG_SCHEMA_FILE)) === undefined;
  if (addedCount > 0 && !isInitialSetup)
    diagnostics.push(
      createWarning(
        'baseline-grown',
        `This range adds ${formatCount(addedCount, 'finding')} to the baseline.`,
        getFileLocation(BASELINE_FILE),
        'Review them: "spec check" no longer fails on them.',
      ),
    );
  return applicableEntries;
}
