import {
  createLine,
  createLines,
  indentLines,
  joinLines,
  joinParagraphs,
  type LocatedLine,
  sliceLines,
  wrapInFence,
} from '../generator/located-lines.ts';
import { INDENT, renderTags, renderTitle } from '../generator/render-gherkin.ts';
import { createError, createWarning, type Diagnostic, getFileLocation } from '../model/diagnostic.ts';
import { normalizeName } from '../model/names.ts';
import { collapseWhitespace, createSource, getSpanText } from '../model/source.ts';
import { type Background, hasTag, listScenarios, type Purpose, type Spec } from '../model/spec-model.ts';
import { checkBackground } from '../parser/check-structure.ts';
import { ENGLISH } from '../parser/gherkin-keywords.ts';
import { parseSpec } from '../parser/parse-spec.ts';
import { type Inheritance, renderChildSection, renderRuleChild, shiftHeading } from './render-requirement.ts';
import { getBehaviorKey, getStepsKey } from './scenario-matching.ts';
import { createInsertion, type Edit } from './source-edits.ts';

export const isPlaceholderPurpose = (purpose: Purpose): boolean =>
  purpose.text === '' || /^[\s*_[(]*(TBD\b|(TODO|FIXME)(\s*([:.)\]*_(–—]|- |$)))/i.test(purpose.text);

const getPurposeLines = ({ purpose, source }: Spec): LocatedLine[] =>
  purpose && !isPlaceholderPurpose(purpose) ? sliceLines(source, purpose.span) : [];

function renderBackgroundSection(delta: Spec, node: Background): LocatedLine[] {
  const [title, ...rest] = sliceLines(delta.source, node.span);
  return title ? [shiftHeading(title, 2 - title.text.trimStart().search(/[^#]/)), ...rest] : [];
}

/** Creates a main spec with no requirements, using the notation, Purpose and Background of `delta`. */
export function createEmptyMainSpec(delta: Spec, file: string): Spec {
  const location = getFileLocation(delta.source.file);
  const toLines = (content: string): LocatedLine[] => createLines(content, location);
  const purpose = getPurposeLines(delta);
  const { background, language, feature } = delta;
  let groups: LocatedLine[][];
  if (delta.notation === 'headings') {
    groups = [
      toLines(`# ${delta.capability} Specification`),
      [...toLines('## Purpose'), ...(purpose.length > 0 ? purpose : toLines('TBD: say what this capability is for.'))],
      background ? renderBackgroundSection(delta, background) : [],
      toLines('## Requirements'),
    ];
  } else {
    const headerLines = [
      ...toLines(language === ENGLISH ? '' : `# language: ${language}`),
      ...renderTags(delta.tags),
      renderTitle('feature', feature ?? { ...location, name: delta.capability }, language),
      ...indentLines(toLines(feature?.description ?? ''), INDENT),
    ];
    const gherkin = joinParagraphs([headerLines, background ? renderRuleChild(background, language) : []]);
    groups = [
      toLines(`# ${delta.title?.name || delta.capability}`),
      purpose,
      wrapInFence(gherkin, 'gherkin', location),
    ];
  }
  const lines = joinParagraphs(groups);
  return parseSpec(createSource(file, joinLines(lines), lines), { ...delta, kind: 'truth' });
}

export function computeInheritance(delta: Spec, targetSpec: Spec): Inheritance {
  const steps = delta.background?.steps ?? [];
  const targetSteps = targetSpec.background?.steps ?? [];
  const startsWithTargetSteps = getStepsKey(steps.slice(0, targetSteps.length)) === getStepsKey(targetSteps);
  return {
    tags: delta.tags.filter((tag) => !hasTag(targetSpec.tags, tag.name)),
    steps: startsWithTargetSteps ? steps.slice(targetSteps.length) : steps,
  };
}

/**
 * Computes the edits outside any requirement: replaces a placeholder Purpose, and adds the capability's new invariants.
 */
export function computeCapabilityEdits(delta: Spec, targetSpec: Spec, diagnostics: Diagnostic[]): Edit[] {
  const purpose = getPurposeLines(delta);
  const edits: Edit[] =
    targetSpec.purpose && isPlaceholderPurpose(targetSpec.purpose) && purpose.length > 0
      ? [{ ...targetSpec.purpose.span, lines: purpose }]
      : [];
  // A Background is validated only when a scenario is executable, and `delta` may add the first such scenario.
  if (targetSpec.background && listScenarios(delta).some(({ scenario }) => scenario.proof === 'steps'))
    checkBackground(targetSpec.background, diagnostics);
  for (const scenario of delta.scenarios) {
    const existing = targetSpec.scenarios.find(({ name }) => normalizeName(name) === normalizeName(scenario.name));
    if (existing && getBehaviorKey(existing) !== getBehaviorKey(scenario)) {
      const message = `The capability already has an invariant "${scenario.name}", with different steps.`;
      diagnostics.push(
        createError('already-exists', message, scenario, `Rename this invariant, or edit ${existing.file} manually.`),
      );
    }
    if (existing) continue;
    const firstRequirementStart = targetSpec.requirements[0]?.span.start;
    const { steps } = computeInheritance(delta, targetSpec);
    const expandedScenario = { ...scenario, steps: [...steps, ...scenario.steps] };
    const canCopyVerbatim = delta.notation === 'headings' && steps.length === 0;
    const lines =
      targetSpec.notation === 'rules'
        ? renderRuleChild(expandedScenario, targetSpec.language)
        : canCopyVerbatim
          ? sliceLines(delta.source, scenario.span)
          : renderChildSection(expandedScenario, [], 3);
    edits.push(
      firstRequirementStart === undefined
        ? createInsertion(targetSpec.appendIndex ?? targetSpec.source.lines.length, lines)
        : { start: firstRequirementStart, end: firstRequirementStart, lines: [...lines, createLine('', scenario)] },
    );
  }
  return edits;
}

export const UNMERGED_TEXT = 'unmerged-text';

/** Warns about text in `delta` that will not be merged into `targetSpec`. */
export function checkUnmergedText(delta: Spec, targetSpec: Spec): Diagnostic[] {
  const { file } = targetSpec.source;
  const isInTargetSpec = (text: string): boolean =>
    collapseWhitespace(targetSpec.source.text).includes(collapseWhitespace(text));
  const warnings = delta.unassignedSections.map((section) =>
    createWarning(
      UNMERGED_TEXT,
      `This text${section.name && `, under "${section.name}",`} is in no requirement, so it is not merged. It stays in the archived change.`,
      section,
      `Put it under a requirement, move it to the proposal or the design, or add it to ${file} manually.`,
    ),
  );
  const { purpose, feature } = delta;
  const replacesPlaceholder = targetSpec.purpose && isPlaceholderPurpose(targetSpec.purpose);
  const hint = `To replace the existing text, edit ${file} manually. Then delete the text from this delta.`;
  if (
    purpose &&
    !isPlaceholderPurpose(purpose) &&
    !replacesPlaceholder &&
    !isInTargetSpec(getSpanText(delta.source, purpose.span)) &&
    collapseWhitespace(targetSpec.purpose?.text ?? '') !== collapseWhitespace(purpose.text)
  )
    warnings.push(
      createWarning(
        UNMERGED_TEXT,
        'This Purpose is not merged: an existing capability keeps its Purpose.',
        purpose,
        hint,
      ),
    );
  if (feature?.description && !isInTargetSpec(feature.description))
    warnings.push(
      createWarning(
        UNMERGED_TEXT,
        "This Feature's description is not merged: an existing capability keeps its description.",
        feature,
        hint,
      ),
    );
  return warnings;
}
