// In-memory specs, changes and spec trees for a project with one capability.
import { findRequirement, listAlteredNames } from '../../src/merge/change-model.ts';
import { mergeChanges } from '../../src/merge/merge-changes.ts';
import { formatBaseText } from '../../src/merge/requirement-fragment.ts';
import { isError } from '../../src/model/diagnostic.ts';
import { normalizeName } from '../../src/model/names.ts';
import { createSource } from '../../src/model/source.ts';
import { parseSpec } from '../../src/parser/parse-spec.ts';

export const CAPABILITY = 'it';

export const parseText = (text, kind = 'truth', runsBullets = false) =>
  parseSpec(createSource(`${kind}.md`, text), { capability: CAPABILITY, kind, runsBullets });

export const listErrors = ({ diagnostics }) => diagnostics.filter(isError);

/** Creates a change with the delta `deltaText`, whose bases are recorded from the main spec `baseSpecText`. */
export function createChange(deltaText, baseSpecText, name = 'change') {
  const delta = parseText(deltaText, 'delta');
  const baseSpec = baseSpecText === undefined ? undefined : parseText(baseSpecText);
  const bases = listAlteredNames(delta).flatMap((node) => {
    const requirementRef = findRequirement(baseSpec, node.name);
    return requirementRef ? [[normalizeName(node.name), { text: formatBaseText(requirementRef) }]] : [];
  });
  return {
    name,
    capabilities: [CAPABILITY],
    getDelta: () => delta,
    getBases: () => new Map([[CAPABILITY, new Map(bases)]]),
    canRetireCapabilities: () => false,
  };
}

/** Creates a spec tree with the main spec `mainSpecText`. The merge can follow the renames in `activeChanges`. */
export function createSpecTree(mainSpecText, activeChanges = []) {
  const mainSpec = mainSpecText === undefined ? undefined : parseText(mainSpecText);
  return {
    getMainSpec: () => mainSpec,
    exists: () => false,
    getLinksFile: () => ({ links: [], diagnostics: [] }),
    specHistory: () => [],
    listChangesByCapability: () => activeChanges,
    listRenames: () => activeChanges.flatMap((change) => change.getDelta().renames),
  };
}

/** Merges `changes` into `mainSpecText`, and returns the merged text and spec with the diagnostics of all changes. */
export function mergeIntoText(mainSpecText, changes) {
  const mergeResult = mergeChanges(createSpecTree(mainSpecText, changes), changes);
  return {
    text: mergeResult.capabilities.get(CAPABILITY)?.getSource().text ?? mainSpecText,
    spec: mergeResult.getSpec(CAPABILITY),
    diagnostics: mergeResult.results.flatMap((result) => result.diagnostics),
  };
}
