import { type Artifact, isArtifactOptional, isSpecsArtifact } from '@specsource/core/config/workflow';
import type { Diagnostic } from '@specsource/core/model/diagnostic';
import { SPECS_DIRECTORY } from '@specsource/core/model/project-paths';
import { type ArtifactInstructions, getArtifactInstructions } from '../../changes/artifact-instructions.ts';
import { checkChangeName, planChangeCreation } from '../../changes/create-change.ts';
import { type DeltaRequest, planDeltas } from '../../changes/plan-deltas.ts';
import { clearUncommittedFiles } from '../../guard/cleared-files.ts';
import { createOperationError, createUsageError } from '../../platform/operation-error.ts';
import type { WriteStep } from '../../platform/writing/write-plan.ts';
import type { Project } from '../../project/project.ts';
import { type ProjectContext, withWriteLock } from '../../project/project-context.ts';
import { createRelocator, relocateDiagnostic, relocatePath } from '../../project/relocator.ts';
import {
  buildReferenceIndex,
  type ReferencedStore,
  relocateReference,
} from '../../project/stores/referenced-stores.ts';

export interface ProposeOptions extends DeltaRequest {
  name: string;
  /** For work that changes no behaviour. */
  skipSpecs?: boolean;
  /** The reason for a quick change, which needs only its delta. */
  quick?: string;
}

export interface ProposeResult {
  change: string;
  directory: string;
  schema: string;
  /** Whether deltas were added to an existing change. */
  isExtension: boolean;
  isQuick: boolean;
  files: string[];
  /** The artifacts to write. `isPrefilled` is true for deltas that already contain the requirements to modify. */
  briefs: (ArtifactInstructions & { isPrefilled: boolean })[];
  /** The existing capabilities. Empty with `add`, `modify` or `skipSpecs`. */
  capabilities: string[];
  context?: string;
  references: ReferencedStore[];
  diagnostics: Diagnostic[];
}

function planProposal(context: ProjectContext, options: ProposeOptions): { steps: WriteStep[]; result: ProposeResult } {
  const { name, add, modify, skipSpecs = false, quick } = options;
  const { changes, settings } = context;
  const hasDeltas = add !== undefined || modify !== undefined;
  const isExtension = hasDeltas && changes.has(name);
  if (!isExtension) checkChangeName(name);
  const change = changes.getByName(name);
  const schema = change.getSchema();
  const isQuick = isExtension ? change.getKind().isQuick : quick !== undefined;
  const isOptional = (artifact: Artifact): boolean => artifact.optional === true && !isQuick && !skipSpecs;
  const shouldInclude = (artifact: Artifact): boolean =>
    isExtension
      ? isSpecsArtifact(artifact)
      : isOptional(artifact) || !isArtifactOptional(artifact, { skipsSpecs: skipSpecs, isQuick });
  const briefs = schema.workflow.artifacts
    .filter(shouldInclude)
    .map((artifact) => getArtifactInstructions(context, change, artifact));

  const deltaWrites = planDeltas(
    context,
    change,
    options,
    briefs.find(({ artifact }) => isSpecsArtifact(artifact))?.template ?? '',
  );
  if (isExtension && deltaWrites.length === 0)
    throw createOperationError(
      'change-exists',
      `The change "${name}" already has all the requested deltas.`,
      `"spec status ${name}" shows its status.`,
    );
  const scaffoldWrites = briefs
    .filter(({ artifact }) => !/[*?{[]/.test(artifact.generates) && !isSpecsArtifact(artifact))
    .flatMap(({ files, template }) =>
      files.map((file): WriteStep => ({ kind: 'write', file, text: template, previousText: undefined })),
    );
  const steps = isExtension
    ? deltaWrites
    : [
        planChangeCreation(context, name, { quick, skip_specs: skipSpecs || undefined }),
        ...scaffoldWrites,
        ...deltaWrites,
      ];

  const deltaFiles = deltaWrites.map(({ file }) => file).filter((file) => file !== change.lockFile);
  const deltaBriefFields: Partial<ProposeResult['briefs'][number]> = {
    files: deltaFiles.length > 0 ? deltaFiles : [change.getDeltaPath('<capability>')],
    isPrefilled: modify !== undefined,
    ...(modify && !add && { template: '' }),
  };
  return {
    steps,
    result: {
      change: name,
      directory: change.directory,
      schema: schema.name,
      isExtension,
      isQuick,
      files: steps.map(({ file }) => file),
      briefs: briefs.map((brief) => ({
        ...brief,
        isPrefilled: false,
        ...(isSpecsArtifact(brief.artifact) && deltaBriefFields),
      })),
      capabilities: skipSpecs || hasDeltas ? [] : context.files.listDirectories(SPECS_DIRECTORY),
      context: settings.getGuidance().context,
      references: buildReferenceIndex(context),
      diagnostics: settings.listGuidanceWarnings(),
    },
  };
}

/** Creates a change from its schema's templates, or adds deltas to an existing change. */
export function proposeChange(project: Project, options: ProposeOptions): Promise<ProposeResult> {
  if (options.skipSpecs && (options.add || options.modify))
    throw createUsageError('--no-specs cannot be combined with --add or --modify.');
  if (options.quick?.trim() === '') throw createUsageError('--quick needs the reason for the change.');
  return withWriteLock(project, async (context, writer) => {
    const { steps, result } = planProposal(context, options);
    writer.applyPlan({
      steps: steps.map((step): WriteStep => ({ ...step, skipFsync: step.previousText === undefined })),
      command: `spec propose ${options.name}`,
    });
    // A quick change without specs has no scenarios for `spec apply` to run, so code edits are allowed immediately.
    if (options.skipSpecs && result.isQuick)
      await clearUncommittedFiles(context, (file) => result.files.includes(file));
    return result;
  });
}

export const relocateProposeResult = createRelocator<ProposeResult>({
  directory: relocatePath,
  files: relocatePath,
  briefs: { files: relocatePath },
  references: relocateReference,
  diagnostics: relocateDiagnostic,
});
