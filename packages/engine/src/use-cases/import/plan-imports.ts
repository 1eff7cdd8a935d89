import { convertDrafts } from '@specsource/core/import/convert-drafts';
import { createError, type Diagnostic, getFileLocation } from '@specsource/core/model/diagnostic';
import { getMainSpecPath } from '@specsource/core/model/project-paths';
import { createSource } from '@specsource/core/model/source';
import type { Spec } from '@specsource/core/model/spec-model';
import { parseSpec } from '@specsource/core/parser/parse-spec';
import type { PlanStep } from '../../platform/writing/write-plan.ts';
import { listMainSpecFeatureTargets, planFeatureWrites } from '../../project/feature-files.ts';
import type { ProjectContext } from '../../project/project-context.ts';
import type { ImportInput } from './import-inputs.ts';

export interface PlannedImport {
  spec: Spec;
  inputs: ImportInput[];
  /** Whether an identical spec already exists. */
  unchanged: boolean;
  steps: PlanStep[];
}

const RENAME_HINT = 'Import it alone, with --capability <name>.';

function checkCapabilityName(capability: string, inputs: readonly ImportInput[]): Diagnostic[] {
  if (capability === '')
    return inputs.map(({ file }) =>
      createError(
        'invalid-name',
        'Cannot derive a capability name from this file name.',
        getFileLocation(file),
        RENAME_HINT,
      ),
    );
  if (inputs.length === 1 || inputs.every(({ sharesDirectoryCapability }) => sharesDirectoryCapability)) return [];
  return inputs.map(({ file }, index) =>
    createError(
      'same-capability',
      `This and ${inputs[index === 0 ? 1 : 0]?.file} would both become "${capability}".`,
      getFileLocation(file),
      `${RENAME_HINT} Given several files, that option joins them.`,
    ),
  );
}

function planCapability(
  context: ProjectContext,
  capability: string,
  inputs: ImportInput[],
  diagnostics: Diagnostic[],
): PlannedImport[] {
  const [firstDraft, ...otherDrafts] = inputs.flatMap(({ draft }) => draft ?? []);
  // Specs are never overwritten, so a spec that lacks one of `inputs` could not be completed later.
  if (!firstDraft || otherDrafts.length + 1 < inputs.length) return [];
  const { text, diagnostics: conversionDiagnostics } = convertDrafts([firstDraft, ...otherDrafts], capability);
  const file = getMainSpecPath(capability);
  const source = createSource(file, text ?? '');
  const unchanged = context.files.exists(file);
  if (
    text !== undefined &&
    unchanged &&
    context.mainSpecs.getSpec(capability)?.source.lines.join('\n') !== source.lines.join('\n')
  ) {
    diagnostics.push(
      createError(
        'spec-exists',
        `${file} exists, and is never overwritten.`,
        getFileLocation(firstDraft.file),
        RENAME_HINT,
      ),
    );
    return [];
  }
  for (const diagnostic of conversionDiagnostics) diagnostics.push(diagnostic);
  if (text === undefined) return [];
  const spec = parseSpec(source, context.specReader.getIdentity(capability, 'truth'));
  const previousDiagnosticCount = diagnostics.length;
  const featureSteps = planFeatureWrites(
    context,
    listMainSpecFeatureTargets(context, [[capability, spec]]),
    diagnostics,
  );
  if (diagnostics.length > previousDiagnosticCount) return [];
  const steps: PlanStep[] = unchanged
    ? featureSteps
    : [{ kind: 'write', file, text, previousText: undefined }, ...featureSteps];
  return [{ spec, inputs, unchanged, steps }];
}

/**
 * Plans a spec and a feature file for each capability. With `targetCapability`, all `inputs` go into that capability.
 */
export function planImports(
  context: ProjectContext,
  inputs: readonly ImportInput[],
  targetCapability: string | undefined,
  diagnostics: Diagnostic[],
): PlannedImport[] {
  return [...Map.groupBy(inputs, (input) => targetCapability ?? input.capability)].flatMap(([capability, group]) => {
    const nameErrors = targetCapability === undefined ? checkCapabilityName(capability, group) : [];
    for (const nameError of nameErrors) diagnostics.push(nameError);
    return nameErrors.length > 0 ? [] : planCapability(context, capability, group, diagnostics);
  });
}
