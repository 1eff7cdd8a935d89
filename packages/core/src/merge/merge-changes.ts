import { once } from '../model/collections.ts';
import { type Diagnostic, hasErrors, isError } from '../model/diagnostic.ts';
import { getMainSpecPath } from '../model/project-paths.ts';
import type { Source } from '../model/source.ts';
import type { Spec } from '../model/spec-model.ts';
import { parseSpec } from '../parser/parse-spec.ts';
import type { Change, SpecTree } from './change-model.ts';
import { createEmptyMainSpec } from './merge-capability.ts';
import { type MergeEffect, mergeDelta } from './merge-delta.ts';
import { appendLinkDefinitions, rewriteMarkdownLinks } from './rewrite-markdown-links.ts';
import { applyEdits } from './source-edits.ts';

/** A capability after a merge. Its text is built and parsed lazily. */
export interface MergedCapability {
  getSource(): Source;
  getSpec(): Spec;
}

export interface ChangeMergeResult {
  change: Change;
  /** False if the change has an error, in which case none of its deltas is merged. */
  isMerged: boolean;
  effects: Map<string, MergeEffect[]>;
  diagnostics: Diagnostic[];
}

export interface MergeResult {
  /** The capabilities that the changes modify. The value is `undefined` for a retired capability. */
  capabilities: Map<string, MergedCapability | undefined>;
  results: ChangeMergeResult[];
  /** Returns the spec of `capability` after the merge, whether or not a change modified it. */
  getSpec(capability: string): Spec | undefined;
}

/** Merges `changes` into the main specs, in order and in memory. */
export function mergeChanges(tree: SpecTree, changes: readonly Change[]): MergeResult {
  const capabilities = new Map<string, MergedCapability | undefined>();
  const getSpec = (capability: string): Spec | undefined =>
    capabilities.has(capability) ? capabilities.get(capability)?.getSpec() : tree.getMainSpec(capability);

  const results = changes.map((change): ChangeMergeResult => {
    const diagnostics: Diagnostic[] = [];
    const effects = new Map<string, MergeEffect[]>();
    const mergedCapabilities = new Map<string, MergedCapability | undefined>();
    for (const capability of change.capabilities) {
      const existing = getSpec(capability);
      const delta = rewriteMarkdownLinks(tree, change, change.getDelta(capability), existing);
      const parseErrors = [...delta.diagnostics, ...(existing?.diagnostics ?? [])].filter(isError);
      for (const parseError of parseErrors) diagnostics.push(parseError);
      if (parseErrors.length > 0) continue;

      const targetSpec = existing ?? createEmptyMainSpec(delta, getMainSpecPath(capability));
      const result = mergeDelta(tree, change, delta, targetSpec);
      for (const diagnostic of result.diagnostics) diagnostics.push(diagnostic);
      effects.set(capability, result.effects);
      if (result.removesAllRequirements) mergedCapabilities.set(capability, undefined);
      if (result.removesAllRequirements || result.edits.length === 0) continue;
      const getSource = once(() =>
        appendLinkDefinitions(applyEdits(targetSpec.source, result.edits), [delta.source, targetSpec.source]),
      );
      mergedCapabilities.set(capability, { getSource, getSpec: once(() => parseSpec(getSource(), targetSpec)) });
    }
    const isMerged = !hasErrors(diagnostics);
    if (isMerged)
      for (const [capability, mergedCapability] of mergedCapabilities) capabilities.set(capability, mergedCapability);
    return { change, isMerged, effects, diagnostics };
  });
  return { capabilities, results, getSpec };
}
