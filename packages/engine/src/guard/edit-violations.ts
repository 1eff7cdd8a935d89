import { hasGeneratedHeader } from '@specsource/core/generator/render-feature';
import { once } from '@specsource/core/model/collections';
import { toOwningProjectPath } from '@specsource/core/model/monorepo-paths';
import { BASELINE_FILE, parseLinksPath, parseSpecPath } from '@specsource/core/model/project-paths';
import { createSource } from '@specsource/core/model/source';
import { parseSpec } from '@specsource/core/parser/parse-spec';
import { hasRequirementChanges } from '@specsource/core/policy/guard/main-spec-edit';
import { isNonApplicationFile } from '@specsource/core/policy/guard/non-application-files';
import { checkShellCommand, GUARD_BYPASS_MESSAGE } from '@specsource/core/policy/guard/shell-command-guard';
import { type FileKind, isChangeLock, isGeneratedFeature } from '@specsource/core/policy/guard/zones';
import { readOrDefault } from '../platform/operation-error.ts';
import { quoteShellArgument } from '../platform/shell-quoting.ts';
import type { ProjectContext } from '../project/project-context.ts';
import type { StoredChange } from '../project/stored-change.ts';
import { COMMIT_HINT, SPEC_FIX_HINT, UncommittedWork } from './uncommitted-work.ts';
import { type FilesByZone, formatFilesByZone } from './zone-policy.ts';

/** A file that an agent's tool call writes. */
export interface FileEdit {
  path: string;
  /** Returns the file's text after the edit, or `undefined` if that is unknown or the file is deleted. */
  computeNewText(oldText: string): string | undefined;
}

const HOOK_CONFIG_PATTERN =
  /^(\.claude\/settings(\.local)?\.json|\.(codex|cursor)\/hooks\.json|\.gemini\/settings\.json|\.github\/hooks\/.*|\.opencode\/plugins\/spec\.js|\.git\/(hooks\/.*|config)|\.husky\/(pre-commit|_\/.*)|openspec\/\.spec-(hook\.cjs|state\/.*|write\/.*))$/i;

function modifiesMainSpec(context: ProjectContext, capability: string, { computeNewText }: FileEdit): boolean {
  const mainSpec = context.mainSpecs.getSpec(capability);
  const newText = mainSpec && computeNewText(mainSpec.source.text);
  if (!mainSpec || newText === undefined) return true;
  return hasRequirementChanges(mainSpec, parseSpec(createSource(mainSpec.source.file, newText), mainSpec));
}

/** Returns the reason to deny an edit that targets a file that an agent may not write under any zone rule. */
function checkProtectedFile({ path: file }: FileEdit): string | undefined {
  if (HOOK_CONFIG_PATTERN.test(toOwningProjectPath(file)))
    return `${file} is protected hook configuration. Only a person may edit it.`;
  if (file === BASELINE_FILE) return `Only a person changes ${file}. Fix the errors that "spec check" reports.`;
  if (parseLinksPath(file)) return `Only spec writes ${file}. Use "spec link", or "spec resolve" after a git conflict.`;
  return isChangeLock(file)
    ? `Only spec writes ${file}. Use "spec rebase", "spec resolve" or "spec seal"; only a person may approve.`
    : undefined;
}

/**
 * Returns the reason to deny `edit` if it changes a generated feature file or the requirements of a main spec. An agent
 * must edit a delta instead.
 */
function checkDerivedFile(context: ProjectContext, work: UncommittedWork, edit: FileEdit): string | undefined {
  const { path: file } = edit;
  if (isGeneratedFeature(file, work.policy.settings.get('acceptance'))) {
    const storedText = context.files.readText(file);
    if (storedText === undefined || hasGeneratedHeader(storedText))
      return `${file} is generated. Edit the change's spec.md, then run "spec extract".`;
  }
  const specPath = parseSpecPath(file);
  const capability = specPath?.change === undefined ? specPath?.capability : undefined;
  if (capability === undefined || !modifiesMainSpec(context, capability, edit)) return undefined;
  return `${file} is the source of truth, whose requirements change only through "spec archive". Run: spec propose <change> --modify "${capability}#<requirement>", or --add ${capability}`;
}

export const hasRequiredArtifacts = (change: StoredChange): boolean =>
  readOrDefault(() => change.listMissingArtifacts().length === 0, false);

/** Returns the reason why code may not be edited yet, or `undefined` if an active change is ready to be implemented. */
export function checkChangeRequirement({ changes, settings }: ProjectContext): string | undefined {
  const names = changes.listNames();
  const needsApproval = readOrDefault(() => settings.get('approval') === 'required', false);
  const isReady = (change: StoredChange): boolean =>
    hasRequiredArtifacts(change) && (!needsApproval || change.getLock().approval !== undefined);
  if (names.some((name) => isReady(changes.require(name)))) return undefined;
  const unapprovedName = names.find((name) => hasRequiredArtifacts(changes.require(name)));
  if (unapprovedName)
    return `"${unapprovedName}" is not approved yet. Ask a person to read it and run "spec approve ${quoteShellArgument(unapprovedName)}".`;
  const unfinishedHint =
    names.length > 0 ? ` Or finish the artefacts of "${names[0]}": "spec status" shows which.` : '';
  return `no change asks for it yet. Propose one first: spec propose <change> --quick "<why>" --add <capability>, or --modify "<capability>#<requirement>". If no behaviour changes, give --no-specs.${unfinishedHint}`;
}

function getMixedZonesHint(zoneFiles: FilesByZone, editedKinds: readonly FileKind[]): string {
  if (editedKinds.includes('spec')) return `${COMMIT_HINT}\n${SPEC_FIX_HINT}`;
  if (editedKinds.includes('tests') && zoneFiles.has('code')) return COMMIT_HINT;
  return 'Run "spec apply" on the current version of the change, or commit with "spec commit -m <message>". Then make this edit.';
}

async function checkZoneRules(
  work: UncommittedWork,
  files: readonly string[],
  getMissingChangeReason: () => string | undefined,
): Promise<string | undefined> {
  const { classifyFile, settings } = work.policy;
  const codeFiles = files.filter((file) => classifyFile(file) === 'code');
  const applicationFile = codeFiles.find((file) => !isNonApplicationFile(file));
  const missingChangeReason =
    applicationFile !== undefined && settings.get('guard').require_change ? getMissingChangeReason() : undefined;
  if (missingChangeReason) return `${applicationFile} is code, and ${missingChangeReason}`;
  const zoneFiles = files.some((file) => classifyFile(file) !== 'neutral')
    ? await work.findMixedZones('uncleared', files)
    : undefined;
  if (zoneFiles)
    return `This edit would mix ${[...zoneFiles.keys()].join(' and ')} in the uncommitted work.\n${formatFilesByZone(zoneFiles)}\n${getMixedZonesHint(zoneFiles, files.map(classifyFile))}`;
  const [boundsError] = await work.checkBounds(codeFiles, 'This edit');
  return boundsError && `${boundsError.file}: ${boundsError.message} ${boundsError.hint}`;
}

export interface EditViolation {
  reason: string;
  /** True under `guard.zones: warn`, where the edit is allowed. */
  isWarning?: boolean;
}

/** Returns the violation that an agent would cause with `edits` or `shellCommand`, if any. */
export async function findEditViolation(
  context: ProjectContext,
  edits: readonly FileEdit[],
  shellCommand: string | undefined,
): Promise<EditViolation | undefined> {
  const forbiddenReason =
    (shellCommand === undefined ? undefined : checkShellCommand(shellCommand)) ??
    edits.map(checkProtectedFile).find(Boolean);
  if (forbiddenReason && forbiddenReason !== GUARD_BYPASS_MESSAGE) return { reason: forbiddenReason };
  if (!forbiddenReason && edits.length === 0) return undefined;
  const getMissingChangeReason = once(() => checkChangeRequirement(context));
  const work = await UncommittedWork.load(
    context,
    ({ classifyFile }) => edits.some(({ path }) => classifyFile(path) === 'code') && getMissingChangeReason(),
  );
  const { rule } = work.policy;
  if (rule === 'off') return undefined;
  const toViolation = (reason: string | undefined): EditViolation | undefined =>
    reason ? { reason, isWarning: rule === 'warn' } : undefined;
  // Edits that resolve a git conflict do not count as new work.
  const checkedEdits = edits.filter(({ path }) => !work.status.unmerged.includes(path) && !path.startsWith('.git/'));
  const fileViolationReason =
    forbiddenReason ?? checkedEdits.map((edit) => checkDerivedFile(context, work, edit)).find(Boolean);
  if (fileViolationReason) return toViolation(fileViolationReason);
  const files = checkedEdits.map(({ path }) => path);
  const reason = await checkZoneRules(work, files, getMissingChangeReason);
  if (!reason) return undefined;
  // Files that git ignores are never committed, so they belong to no zone.
  const ignoredFlags = await Promise.all(files.map((file) => work.repository?.isIgnored(file)));
  return toViolation(
    ignoredFlags.some(Boolean)
      ? await checkZoneRules(
          work,
          files.filter((_, index) => !ignoredFlags[index]),
          getMissingChangeReason,
        )
      : reason,
  );
}
