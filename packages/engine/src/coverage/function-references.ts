// Finds the application code that still refers to a function. Coverage misses a cached call and an untested caller.

import type { CoverageIndex, FunctionLocation } from '@specsource/core/coverage/coverage-index';
import { DECLARATION, NO_CODE } from '@specsource/core/coverage/model/source-outline';
import type { Location } from '@specsource/core/model/diagnostic';
import { SCRIPT_FILE_PATTERN } from '@specsource/core/model/project-paths';
import { listProjectFiles } from '../guard/working-tree.ts';
import type { ProjectContext } from '../project/project-context.ts';

const NAME_PATTERN = /[\p{ID_Continue}$]+/gu;
const OTHER_SOURCE_PATTERN = /\.(pyw?|go|vue|svelte|astro)$/;
/** A statement that only imports or exports a name does not use it. */
const LINKAGE_PATTERN =
  /^\s*(import\b(?!\s*[(.])|from\b.*\bimport\b|export\s*\{|(module\.)?exports[.\w]*\s*=\s*(\w+|\{[\w\s,]*\}?);?\s*$|__all__\b|(const|let|var)\b[\w\s{},:]*=\s*require\()/;

/** Returns the name by which code calls a function: that of its class for a constructor. */
const getCalledName = ({ name }: FunctionLocation): string =>
  name.replace(/\.(constructor|__init__)$/, '').replace(/^[\w$.*()]*[.#]/, '');

/**
 * Maps each of `functions` that would still be referred to if all the others were deleted to one such reference. Names
 * are compared as text, so a namesake counts as a reference.
 */
export async function findRemainingReferences(
  context: ProjectContext,
  index: CoverageIndex,
  functions: readonly FunctionLocation[],
  isApplicationFile: (file: string) => boolean,
): Promise<Map<FunctionLocation, Location>> {
  const functionsByName = Map.groupBy(functions, getCalledName);
  const functionsByFile = Map.groupBy(functions, ({ file }) => file);
  /** The key is the innermost of `functions` that contains the reference, or `undefined` if none does. */
  const referencesByOwner = new Map<FunctionLocation | undefined, [name: string, Location][]>();
  const listNames = (text: string): string[] =>
    (text.match(NAME_PATTERN) ?? []).filter((name) => functionsByName.has(name));
  for (const file of functions.length > 0 ? await listProjectFiles(context) : []) {
    if (!(SCRIPT_FILE_PATTERN.test(file) || OTHER_SOURCE_PATTERN.test(file)) || !isApplicationFile(file)) continue;
    const lines = (context.files.tryReadText(file) ?? '').split('\n');
    for (const [lineIndex, text] of lines.entries()) {
      const [names, line] = [listNames(text), lineIndex + 1];
      if (names.length === 0) continue;
      const statementLine = index.getOutline(file)?.lineOwners[lineIndex] ?? line;
      if (statementLine === NO_CODE || statementLine === DECLARATION) continue;
      if (LINKAGE_PATTERN.test(lines[statementLine - 1] ?? '')) continue;
      const owners = functionsByFile.get(file)?.filter((owner) => owner.line <= line && line <= owner.endLine) ?? [];
      const [owner] = owners.sort((first, second) => second.functionIndex - first.functionIndex);
      for (const name of names) referencesByOwner.getOrInsert(owner, []).push([name, { file, line }]);
    }
  }
  const references = new Map<FunctionLocation, Location>();
  const neededOwners = new Set<FunctionLocation | undefined>([undefined]);
  for (const owner of neededOwners)
    for (const [name, location] of referencesByOwner.get(owner) ?? [])
      for (const callee of functionsByName.get(name) ?? []) {
        references.getOrInsert(callee, location);
        neededOwners.add(callee);
      }
  return references;
}
