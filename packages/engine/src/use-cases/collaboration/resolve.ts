import { EMPTY_LOCK, type Lock, mergeLocks, parseLock, serializeLock } from '@specsource/core/config/lock-file';
import { hasGeneratedHeader } from '@specsource/core/generator/render-feature';
import { createError, type Diagnostic, getFileLocation, hasErrors, isError } from '@specsource/core/model/diagnostic';
import { LOCK_FILE, METADATA_FILE, parseLinksPath, parseSpecPath } from '@specsource/core/model/project-paths';
import { createSource } from '@specsource/core/model/source';
import type { Spec } from '@specsource/core/model/spec-model';
import { isConflictMarker } from '@specsource/core/parser/conflict-markers';
import { parseSpec } from '@specsource/core/parser/parse-spec';
import { isChangeLock, isGeneratedFeature } from '@specsource/core/policy/guard/zones';
import { type GitVersions, resolveSpecConflicts } from '@specsource/core/policy/range/resolve-spec-conflicts';
import { mergeLinks, parseLinksFile, serializeLinksFile } from '@specsource/core/testing/links/links-file';
import { stageFiles } from '../../git/staging.ts';
import { requireRepository } from '../../guard/commit-range.ts';
import { computeDigest } from '../../platform/digest.ts';
import { readState, writeState } from '../../platform/state-store.ts';
import type { PlanStep } from '../../platform/writing/write-plan.ts';
import { listAffectedFeatureTargets, planFeatureWrites } from '../../project/feature-files.ts';
import type { Project } from '../../project/project.ts';
import { type ProjectContext, withWriteLock } from '../../project/project-context.ts';
import { createRelocator, relocateDiagnostic } from '../../project/relocator.ts';

export interface ResolveResult {
  /** Whether all conflicts in specs, feature files and lock files are resolved. */
  ok: boolean;
  resolved: string[];
  /** The unmerged files that spec does not manage. */
  unmanaged: string[];
  diagnostics: Diagnostic[];
}

type VersionTexts = GitVersions<string | undefined>;

/** The resolution of one file. The file stays unmerged if `conflicts` is not empty. */
interface FileResolution {
  file: string;
  text: string | undefined;
  conflicts: Diagnostic[];
}

/** The stored state maps each file that was left with spec's conflict markers to a digest of its three git versions. */
const RESOLVING_STATE_NAME = 'resolving';
const MANUAL_RESOLUTION_HINT = 'Keep the text that is right, delete the markers, and run "spec resolve" again.';

const hasConflictMarkers = (text: string | undefined): boolean =>
  createSource('', text ?? '').lines.some(isConflictMarker);

/** Detects markers written by git rather than spec, as after a merge is aborted and restarted. */
const hasGitMarkers = ({ files }: ProjectContext, file: string): boolean =>
  /^<{7} (?!ours\r?$)/m.test(files.readText(file) ?? '');

const listConflictErrors = (file: string, text: string, subjects: readonly string[] = []): Diagnostic[] =>
  createSource(file, text)
    .lines.flatMap((line, index) => (line.startsWith('<<<<<<<') ? index + 1 : []))
    .map((line, conflictIndex, conflictLines) =>
      createError(
        'conflict',
        `Both sides changed ${(conflictLines.length === subjects.length ? subjects[conflictIndex] : subjects.join(', or ')) || 'this'}.`,
        { file, line },
        MANUAL_RESOLUTION_HINT,
      ),
    );

/** Whether a person has edited the conflicted file. Merging it again would overwrite those edits. */
function isManuallyEdited(currentText: string | undefined, { base, ours, theirs }: VersionTexts): boolean {
  const splitLines = (text = ''): string[] => createSource('', text).lines;
  if (!hasConflictMarkers(currentText))
    return ![ours, theirs].some(
      (side) =>
        (side === undefined) === (currentText === undefined) &&
        splitLines(side).join('\n') === splitLines(currentText).join('\n'),
    );
  const [baseLines, ourLines, theirLines, currentLines] = [base, ours, theirs, currentText].map(
    (text) => new Set(splitLines(text)),
  ) as [Set<string>, Set<string>, Set<string>, Set<string>];
  const isNew = (line: string): boolean =>
    !baseLines.has(line) && !ourLines.has(line) && !theirLines.has(line) && !/^([<=>|])\1{6}( |$)/.test(line);
  // git keeps every line that both sides have, or that one side added.
  const isDeleted = (line: string): boolean =>
    !currentLines.has(line) && (!baseLines.has(line) || (ourLines.has(line) && theirLines.has(line)));
  return [...currentLines].some(isNew) || [...ourLines, ...theirLines].some(isDeleted);
}

function resolveSpecConflict(
  context: ProjectContext,
  file: string,
  texts: VersionTexts,
  wasProcessed: boolean,
): FileResolution {
  const currentText = context.files.readText(file);
  const unchangedResolution = { file, text: currentText, conflicts: listConflictErrors(file, currentText ?? '') };
  if (wasProcessed || isManuallyEdited(currentText, texts)) return unchangedResolution;
  const { capability = '', change } = parseSpecPath(file) ?? {};
  const identity = context.specReader.getIdentity(capability, change === undefined ? 'truth' : 'delta');
  const parseVersion = (text: string | undefined): Spec | undefined =>
    text === undefined ? undefined : parseSpec(createSource(file, text), identity);
  const versions = {
    base: parseVersion(texts.base),
    ours: parseVersion(texts.ours),
    theirs: parseVersion(texts.theirs),
  };
  const resolved = resolveSpecConflicts(versions, change === undefined ? context.tree.listRenames(capability) : []);
  if (resolved)
    return { file, text: resolved.text, conflicts: listConflictErrors(file, resolved.text ?? '', resolved.conflicts) };
  const message = 'One side has deleted or moved this file, and the other has edited it.';
  const hint = 'Keep it, or move its edit to where it belongs and delete it. Then run "spec resolve" again.';
  return hasConflictMarkers(currentText)
    ? unchangedResolution
    : { ...unchangedResolution, conflicts: [createError('conflict', message, getFileLocation(file), hint)] };
}

function resolveLockConflict(
  { files }: ProjectContext,
  file: string,
  { base, ours, theirs }: VersionTexts,
): FileResolution {
  const changeDirectory = file.slice(0, -LOCK_FILE.length - 1);
  // Archiving writes bases into the lock files of other changes, one of which may have been archived on the other side.
  if (files.listFilesRecursively(changeDirectory).length === 0 && !files.exists(`${changeDirectory}/${METADATA_FILE}`))
    return { file, text: undefined, conflicts: [] };
  if (ours === undefined || theirs === undefined) return { file, text: ours ?? theirs, conflicts: [] };
  const conflicts: Diagnostic[] = [];
  const parseVersion = (text: string | undefined): Lock =>
    text === undefined ? EMPTY_LOCK : parseLock(file, text, conflicts);
  const merged = mergeLocks(parseVersion(base), parseVersion(ours), parseVersion(theirs));
  return { file, text: conflicts.length > 0 ? files.readText(file) : serializeLock(merged), conflicts };
}

function resolveLinksConflict({ files }: ProjectContext, file: string, texts: VersionTexts): FileResolution {
  const [base, ours, theirs] = [
    parseLinksFile(file, texts.base),
    parseLinksFile(file, texts.ours),
    parseLinksFile(file, texts.theirs),
  ];
  const conflicts = [ours, theirs].flatMap(({ diagnostics }) => diagnostics);
  return {
    file,
    text:
      conflicts.length > 0
        ? files.readText(file)
        : serializeLinksFile(mergeLinks(base.links, ours.links, theirs.links)),
    conflicts,
  };
}

const planResolutionSteps = ({ files }: ProjectContext, resolutions: readonly FileResolution[]): PlanStep[] =>
  resolutions.flatMap(({ file, text }): PlanStep[] => {
    const previousText = files.readGeneratedText(file);
    if (text === previousText) return [];
    return [
      text === undefined
        ? { kind: 'remove', file, previousText: previousText as string }
        : { kind: 'write', file, text, previousText },
    ];
  });

/** Resolves the conflicts in specs, feature files and lock files of a git merge, rebase or cherry-pick. */
export function resolveConflicts(project: Project): Promise<ResolveResult> {
  return withWriteLock(project, async (context, writer) => {
    const repository = requireRepository(context);
    const { unmerged, uncommitted } = await repository.getStatus();
    const acceptance = context.settings.get('acceptance');
    const stageTexts = await repository.readFilesAtRevisions(
      unmerged.flatMap((file) => [':1', ':2', ':3'].map((stage) => [stage, file] as const)),
    );
    const previousDigests = readState<Record<string, string>>(context.files, RESOLVING_STATE_NAME) ?? {};
    const [resolutions, featureResolutions, unmanaged]: [FileResolution[], FileResolution[], string[]] = [[], [], []];
    const versionDigests: Record<string, string> = {};
    for (const [index, file] of unmerged.entries()) {
      const [base, ours, theirs] = stageTexts.slice(3 * index, 3 * index + 3);
      const texts = { base, ours, theirs };
      versionDigests[file] = computeDigest(JSON.stringify(texts));
      if (isChangeLock(file)) resolutions.push(resolveLockConflict(context, file, texts));
      else if (parseLinksPath(file)) resolutions.push(resolveLinksConflict(context, file, texts));
      else if (parseSpecPath(file)?.capability !== undefined)
        resolutions.push(
          resolveSpecConflict(
            context,
            file,
            texts,
            previousDigests[file] === versionDigests[file] && !hasGitMarkers(context, file),
          ),
        );
      // Either version is acceptable, because the feature file is regenerated.
      else if (isGeneratedFeature(file, acceptance) && hasGeneratedHeader(ours ?? theirs ?? base ?? ''))
        featureResolutions.push({ file, text: ours ?? theirs, conflicts: [] });
      else unmanaged.push(file);
    }
    const command = 'spec resolve';
    writer.applyPlan({ steps: planResolutionSteps(context, [...resolutions, ...featureResolutions]), command });

    const mergedContext = context.reload();
    const listParseErrors = ({ file, text }: FileResolution): Diagnostic[] => {
      const { capability, change } = parseSpecPath(file) ?? {};
      return capability === undefined || text === undefined
        ? []
        : mergedContext.specReader
            .readSpec(file, capability, change === undefined ? 'truth' : 'delta')
            .diagnostics.filter(isError);
    };
    const checkedResolutions = resolutions.map((resolution) => ({
      ...resolution,
      conflicts: resolution.conflicts.length > 0 ? resolution.conflicts : listParseErrors(resolution),
    }));
    const unresolved = checkedResolutions.filter(({ conflicts }) => conflicts.length > 0);
    writeState(
      context.files,
      RESOLVING_STATE_NAME,
      Object.fromEntries(unresolved.map(({ file }) => [file, versionDigests[file]])),
    );

    const diagnostics = unresolved.flatMap(({ conflicts }) => conflicts);
    const slots = listAffectedFeatureTargets(
      mergedContext,
      uncommitted.map(({ file }) => file),
    );
    const steps = planFeatureWrites(mergedContext, slots, diagnostics);
    writer.applyPlan({ steps, command });
    const blockedFeatureFiles = new Set(
      slots.flatMap(({ file, spec }) =>
        spec && unresolved.some((resolution) => resolution.file === spec.source.file) ? file : [],
      ),
    );
    const completed = [
      ...checkedResolutions.filter((resolution) => !unresolved.includes(resolution)),
      ...featureResolutions,
      ...steps,
    ];
    const resolved = [...new Set(completed.map(({ file }) => file))].filter((file) => !blockedFeatureFiles.has(file));
    const ignoredFlags = await Promise.all(
      resolved.map((file) => !unmerged.includes(file) && repository.isIgnored(file)),
    );
    await stageFiles(
      repository,
      resolved.filter((_, index) => !ignoredFlags[index]),
    );
    return { ok: !hasErrors(diagnostics), resolved, unmanaged, diagnostics };
  });
}

export const relocateResolveResult = createRelocator<ResolveResult>({ diagnostics: relocateDiagnostic });
