import { createLine, joinParagraphs, type LocatedLine, sliceLines } from '../generator/located-lines.ts';
import { once } from '../model/collections.ts';
import {
  createError,
  type Diagnostic,
  formatLocation,
  getFileLocation,
  hasErrors,
  type Location,
} from '../model/diagnostic.ts';
import { formatSuggestion, isWithinEditDistance, normalizeName, normalizeNameLoosely } from '../model/names.ts';
import { getLine, isBlank } from '../model/source.ts';
import type { Rename, Requirement, Spec } from '../model/spec-model.ts';
import {
  type Change,
  findRequirement,
  getOriginalName,
  getRenameOrigin,
  type RequirementRef,
  type SpecTree,
  wasSynced,
} from './change-model.ts';
import { checkUnreferencedSyncs } from './check-synced-entries.ts';
import { checkUnmergedText, computeCapabilityEdits, computeInheritance } from './merge-capability.ts';
import { checkDrops, convertToStyle } from './merge-modified.ts';
import { addNotes } from './merge-notes.ts';
import { findMergeTarget, type MergeTarget } from './merge-target.ts';
import { hasSameContent } from './merge-units.ts';
import { computeEntryEdits } from './modified-entry-edits.ts';
import { renderRequirement } from './render-requirement.ts';
import { getRequirementStyle } from './requirement-fragment.ts';
import { createDeletion, createInsertion, type Edit, renameTitle } from './source-edits.ts';
import type { MergeConflict } from './three-way-merge.ts';

/** The effect of one delta entry on the main spec. */
export interface MergeEffect {
  operation: 'ADDED' | 'MODIFIED' | 'REMOVED' | 'RENAMED';
  /** The requirement's name after the merge. */
  name: string;
  /** The entry in the delta. Absent for a rename. */
  entry?: RequirementRef;
  base?: RequirementRef;
  before?: RequirementRef;
}

/** A requirement that conflicts between a delta and the main spec: in `parts`, or as a whole if `parts` is absent. */
export interface RequirementConflict {
  /** All names of the requirement, on both sides. */
  names: string[];
  parts?: MergeConflict[];
}

export interface DeltaMergeResult {
  conflicts: RequirementConflict[];
  edits: Edit[];
  effects: MergeEffect[];
  diagnostics: Diagnostic[];
  removesAllRequirements: boolean;
}

/** Limits "did you mean" hints, because each hint compares a name with every requirement. */
const MAX_SUGGESTION_COUNT = 50;

/**
 * Computes one delta's edits, in the order RENAMED, REMOVED, MODIFIED, ADDED. Each `apply` method returns a diagnostic
 * if its operation cannot be applied.
 */
class DeltaMerger {
  private readonly tree: SpecTree;
  private readonly change: Change;
  private readonly delta: Spec;
  private readonly targetSpec: Spec;
  readonly diagnostics: Diagnostic[] = [];
  readonly effects: MergeEffect[] = [];
  private readonly edits: Edit[] = [];
  private readonly conflicts: RequirementConflict[] = [];
  private readonly additions: LocatedLine[][] = [];
  /** The requirements of the merged spec, keyed by loosely normalized name. */
  private readonly requirementsByName = new Map<string, Requirement>();
  private readonly newNames = new Map<Requirement, string>();
  private suggestionCount = 0;
  /** The new names of renames that the main spec already contains, and that have no recorded base. */
  private readonly appliedRenames = new Set<string>();
  private readonly reservedRequirements = new Set<Requirement>();

  constructor(tree: SpecTree, change: Change, delta: Spec, targetSpec: Spec) {
    this.tree = tree;
    this.change = change;
    this.delta = delta;
    this.targetSpec = targetSpec;
    for (const requirement of targetSpec.requirements)
      this.requirementsByName.set(normalizeNameLoosely(requirement.name), requirement);
  }

  computeResult(): DeltaMergeResult {
    const { delta, targetSpec } = this;
    const listEntries = (operation: string): Requirement[] =>
      delta.requirements.filter((requirement) => requirement.operation === operation);
    const recordError = (diagnostic: Diagnostic | undefined, name: string, ...otherNames: string[]): void => {
      if (!diagnostic) return;
      this.diagnostics.push(diagnostic);
      this.conflicts.push({ names: [name, ...otherNames, this.findTarget(name).current?.requirement.name ?? name] });
    };
    for (const rename of delta.renames) recordError(this.applyRename(rename), rename.from, rename.to);
    for (const entry of listEntries('REMOVED')) recordError(this.applyRemoval(entry), entry.name);
    for (const entry of listEntries('MODIFIED')) recordError(this.applyModification(entry), entry.name);
    for (const entry of listEntries('ADDED')) recordError(this.applyAddition(entry), entry.name);

    this.diagnostics.push(...checkUnreferencedSyncs(this.change, delta), ...checkUnmergedText(delta, targetSpec));

    for (const [requirement, name] of this.newNames) {
      if (this.reservedRequirements.has(requirement)) continue;
      const span = { start: requirement.titleIndex, end: requirement.titleIndex + 1 };
      this.edits.push({
        ...span,
        lines: sliceLines(targetSpec.source, span).map((line) => renameTitle(line, requirement.name, name)),
      });
    }
    const edits = [
      ...computeCapabilityEdits(delta, targetSpec, this.diagnostics),
      ...this.edits,
      ...this.computeAppendEdits(),
    ];
    return {
      edits,
      conflicts: this.conflicts,
      effects: this.effects,
      diagnostics: this.diagnostics,
      removesAllRequirements: this.requirementsByName.size === 0 && targetSpec.requirements.length > 0,
    };
  }

  private computeAppendEdits(): Edit[] {
    const { source, appendIndex, notation } = this.targetSpec;
    const firstLine = this.additions[0]?.[0];
    if (!firstLine) return [];
    const insertionIndex = appendIndex ?? source.lines.findLastIndex((line) => !isBlank(line)) + 1;
    const lines = joinParagraphs([
      appendIndex === undefined ? [createLine('## Requirements', firstLine)] : [],
      ...this.additions,
    ]);
    if (notation === 'headings' && !isBlank(getLine(source, insertionIndex))) lines.push(createLine('', firstLine));
    return [createInsertion(insertionIndex, lines)];
  }

  private findTarget(name: string): MergeTarget {
    const originalName = this.appliedRenames.has(normalizeName(name)) ? name : getOriginalName(this.delta, name);
    return findMergeTarget(this.tree, this.change, this.targetSpec, originalName);
  }

  private getMergedName(requirement: Requirement): string {
    return this.newNames.get(requirement) ?? requirement.name;
  }

  /** Whether `name` is within typo distance of an existing requirement's name, other than `excludedName`. */
  private isLikelyTypo(name: string, excludedName = ''): boolean {
    return this.targetSpec.requirements.some(
      (requirement) =>
        normalizeName(requirement.name) !== normalizeName(excludedName) &&
        isWithinEditDistance(
          normalizeNameLoosely(name),
          normalizeNameLoosely(requirement.name),
          Math.ceil(name.length / 4),
        ),
    );
  }

  /** Whether the main spec already contains part of the delta, as after a sync by OpenSpec. */
  private readonly wasMergedExternally = once(
    (): boolean =>
      this.appliedRenames.size > 0 ||
      this.delta.requirements.some((requirement) => {
        const existing =
          requirement.operation === 'ADDED' ? findRequirement(this.targetSpec, requirement.name) : undefined;
        return existing !== undefined && hasSameContent({ spec: this.delta, requirement }, existing);
      }),
  );

  private createMissingTargetError(verb: string, name: string, location: Location): Diagnostic {
    const { capability, requirements } = this.targetSpec;
    let hint =
      requirements.length === 0
        ? 'A new capability accepts only ADDED requirements. Check its directory name.'
        : undefined;
    if (this.suggestionCount++ < MAX_SUGGESTION_COUNT)
      hint ??= formatSuggestion(
        name,
        requirements.map((requirement) => this.getMergedName(requirement)),
      );
    return createError('missing-target', `"${capability}" has no requirement "${name}" to ${verb}.`, location, hint);
  }

  private createConflictError(message: string, location: Location): Diagnostic {
    return createError(
      'conflict',
      message,
      location,
      `Run "spec rebase ${this.change.name}", then resolve the markers that it writes.`,
    );
  }

  private createNameCollisionError(name: string, existing: Requirement, location: Location, hint: string): Diagnostic {
    const spelling = normalizeName(existing.name) === normalizeName(name) ? '' : `, spelled "${existing.name}"`;
    return createError(
      'already-exists',
      `"${this.targetSpec.capability}" already has a requirement "${name}"${spelling}.`,
      location,
      hint,
    );
  }

  private applyRename(rename: Rename): Diagnostic | undefined {
    const { from, to } = rename;
    const { base, current } = findMergeTarget(
      this.tree,
      this.change,
      this.targetSpec,
      getRenameOrigin(this.delta, rename),
    );
    if (!base && findRequirement(this.targetSpec, to) && !this.isLikelyTypo(from, to)) {
      this.appliedRenames.add(normalizeName(to));
      return;
    }
    if (!base) return this.createMissingTargetError('rename', from, rename);
    if (!current)
      return this.createConflictError(
        `This change renames "${from}", which the source of truth no longer has.`,
        rename,
      );
    const { requirement } = current;
    const name = this.getMergedName(requirement);
    if (normalizeName(name) === normalizeName(to)) return;
    if (normalizeName(name) !== normalizeName(from))
      return this.createConflictError(
        `This change renames "${from}" to "${to}", and the source of truth has renamed it to "${name}".`,
        rename,
      );
    const existing = this.requirementsByName.get(normalizeNameLoosely(to));
    if (existing && existing !== requirement)
      return this.createNameCollisionError(to, existing, rename, 'Choose another name.');
    this.requirementsByName.delete(normalizeNameLoosely(name));
    this.requirementsByName.set(normalizeNameLoosely(to), requirement);
    this.newNames.set(requirement, to);
    this.effects.push({ operation: 'RENAMED', name: to, base, before: current });
  }

  /**
   * Reserves `requirement` for `entry`. Reports an error and returns false if another entry has reserved it, or if
   * `entry` uses its name from before the delta's rename.
   */
  private reserveRequirement(entry: Requirement, { requirement }: RequirementRef): boolean {
    const newName = this.newNames.get(requirement);
    if (newName !== undefined && normalizeName(newName) !== normalizeName(entry.name)) {
      this.diagnostics.push(
        createError(
          'missing-target',
          `This delta renames "${entry.name}" first.`,
          entry,
          `Use its new name, "${newName}".`,
        ),
      );
    } else if (this.reservedRequirements.has(requirement)) {
      this.diagnostics.push(
        createError(
          'duplicate-requirement',
          `"${entry.name}" is now "${requirement.name}", which this delta also changes.`,
          entry,
          'Combine the two entries.',
        ),
      );
    } else {
      this.reservedRequirements.add(requirement);
      return true;
    }
    return false;
  }

  private applyRemoval(entry: Requirement): Diagnostic | undefined {
    const { base, current, hasDiverged } = this.findTarget(entry.name);
    if (!base && this.wasMergedExternally() && !this.isLikelyTypo(entry.name)) return;
    if (!base) return this.createMissingTargetError('remove', entry.name, entry);
    if (!current || !this.reserveRequirement(entry, current)) return;
    const renderedBase = hasDiverged
      ? convertToStyle(base, getRequirementStyle(this.targetSpec, current.requirement))
      : undefined;
    if (renderedBase && !('spec' in renderedBase && hasSameContent(renderedBase, current))) {
      return this.createConflictError(
        `This change removes "${entry.name}", which the source of truth has edited since.`,
        entry,
      );
    }
    this.requirementsByName.delete(normalizeNameLoosely(this.getMergedName(current.requirement)));
    this.edits.push(createDeletion(this.targetSpec, current.requirement.span));
    this.effects.push({
      operation: 'REMOVED',
      name: entry.name,
      entry: { spec: this.delta, requirement: entry },
      base,
      before: current,
    });
  }

  private applyModification(entry: Requirement): Diagnostic | undefined {
    const target = this.findTarget(entry.name);
    const { base, current } = target;
    if (!base) return this.createMissingTargetError('modify', entry.name, entry);
    if (!current)
      return this.createConflictError(
        `This change edits "${entry.name}", which the source of truth has removed.`,
        entry,
      );
    if (!this.reserveRequirement(entry, current)) return;
    const ours = { spec: this.delta, requirement: entry };
    const name = this.getMergedName(current.requirement);
    const merged = computeEntryEdits(this.change, ours, { ...target, base, current }, name, this.diagnostics);
    if ('code' in merged) return merged;
    for (const conflict of merged.conflicts)
      this.diagnostics.push(
        this.createConflictError(`In "${entry.name}", ${conflict.subject} conflicts: ${conflict.reason}.`, conflict),
      );
    if (merged.conflicts.length > 0) this.conflicts.push({ names: [name], parts: merged.conflicts });
    this.edits.push(...merged.edits);
    this.effects.push({ operation: 'MODIFIED', name, entry: ours, base, before: current });
  }

  private applyAddition(entry: Requirement): Diagnostic | undefined {
    const ours = { spec: this.delta, requirement: entry };
    const existing = this.requirementsByName.get(normalizeNameLoosely(entry.name));
    const style = getRequirementStyle(this.targetSpec, existing);
    const inheritance = computeInheritance(this.delta, this.targetSpec);
    // After a sync has merged the entry, a further edit is a modification of the merged text.
    if (wasSynced(this.change, this.delta, entry.name)) return this.applyModification(entry);
    this.diagnostics.push(...checkDrops(entry, []));
    if (existing) {
      const before = { spec: this.targetSpec, requirement: existing };
      const rendered = convertToStyle(ours, style, inheritance);
      if (
        normalizeName(existing.name) === normalizeName(entry.name) &&
        'spec' in rendered &&
        hasSameContent(rendered, before)
      )
        return;
      // The hint does not suggest marking the entry MODIFIED, which would overwrite newer edits in the main spec.
      const hint = `Compare it with ${formatLocation(existing)}. If that is the newer text, delete this entry. If it is another requirement, choose another name.\nTo change that one, delete this entry and edit the copy that this makes: spec propose ${this.change.name} --modify ${JSON.stringify(`${this.targetSpec.capability}#${existing.name}`)}`;
      return this.createNameCollisionError(entry.name, existing, entry, hint);
    }
    const lines = renderRequirement(ours, style, inheritance);
    if (!Array.isArray(lines)) return lines;
    this.requirementsByName.set(normalizeNameLoosely(entry.name), entry);
    this.additions.push(addNotes(ours, lines, style));
    this.effects.push({ operation: 'ADDED', name: entry.name, entry: ours });
  }
}

export function mergeDelta(tree: SpecTree, change: Change, delta: Spec, targetSpec: Spec): DeltaMergeResult {
  const result = new DeltaMerger(tree, change, delta, targetSpec).computeResult();
  if (result.removesAllRequirements && !change.canRetireCapabilities() && !hasErrors(result.diagnostics)) {
    const hint = 'To delete its spec, add "retire_capabilities: true" to the change\'s .openspec.yaml.';
    result.diagnostics.push(
      createError(
        'last-requirement',
        `This removes the last requirement of "${delta.capability}".`,
        delta.requirements[0] ?? getFileLocation(delta.source.file),
        hint,
      ),
    );
  }
  return result;
}
