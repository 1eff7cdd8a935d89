import {
  createLine,
  createLines,
  indentLines,
  joinParagraphs,
  type LocatedLine,
  sliceLines,
  wrapInFence,
} from '../generator/located-lines.ts';
import {
  INDENT,
  insertComments,
  renderBody,
  renderComments,
  renderTags,
  renderTitle,
} from '../generator/render-gherkin.ts';
import { createError, type Diagnostic, isError } from '../model/diagnostic.ts';
import { collapseWhitespace, getIndentWidth } from '../model/source.ts';
import {
  type Background,
  createEmptyBody,
  MANUAL_TAG,
  type NamedNode,
  type Requirement,
  type Scenario,
  type Step,
} from '../model/spec-model.ts';
import { ENGLISH, type TitleKind } from '../parser/gherkin-keywords.ts';
import type { RequirementRef } from './change-model.ts';
import { getRequirementLines, parseFragmentLines, type RequirementStyle } from './requirement-fragment.ts';
import { getBehaviorKey } from './scenario-matching.ts';

/** Tags and Background steps that a requirement inherits from its file, and would lose when moved to another file. */
export interface Inheritance {
  tags: NamedNode[];
  steps: Step[];
}

const EMPTY_INHERITANCE: Inheritance = { tags: [], steps: [] };

function applyInheritance(requirement: Requirement, { tags, steps }: Inheritance, language: string): Requirement {
  const [firstStep] = steps;
  const existingBackground = requirement.background;
  const emptyBackground = firstStep && {
    ...createEmptyBody('fence', language),
    name: '',
    file: firstStep.file,
    line: firstStep.line,
    span: requirement.span,
    titleIndex: 0,
  };
  const background = emptyBackground && {
    ...emptyBackground,
    ...existingBackground,
    steps: [...steps, ...(existingBackground?.steps ?? [])],
  };
  return { ...requirement, tags: [...tags, ...requirement.tags], background: background ?? existingBackground };
}

const getTitleKind = (node: Background | Scenario): TitleKind =>
  'outline' in node ? (node.outline || node.examples.length > 0 ? 'scenarioOutline' : 'scenario') : 'background';

const listChildren = ({ background, scenarios }: Requirement): (Background | Scenario)[] =>
  background ? [background, ...scenarios] : scenarios;

export function renderRuleChild(node: Background | Scenario, language: string): LocatedLine[] {
  // Tags a prose scenario `@manual`, so that moving it into a Gherkin fence does not make it executable.
  const isProse = 'proof' in node && node.proof === 'prose';
  const tags = isProse ? [...node.tags, { ...node, name: MANUAL_TAG }] : node.tags;
  const body = [...createLines(node.description, node), ...insertComments(renderBody(node, language), node.comments)];
  return indentLines(
    [...renderTags(tags), renderTitle(getTitleKind(node), node, language), ...indentLines(body, INDENT)],
    INDENT,
  );
}

function renderRule(requirement: Requirement, { language, depth }: RequirementStyle): LocatedLine[] {
  const children = listChildren(requirement).map((node) => renderRuleChild(node, language));
  const descriptionLines = [
    ...createLines(requirement.description, requirement),
    ...renderComments(requirement.comments),
  ];
  const headerLines = [
    ...renderTags(requirement.tags),
    renderTitle('rule', requirement, language),
    ...indentLines(descriptionLines, INDENT),
  ];
  return indentLines(joinParagraphs([headerLines, ...children]), ' '.repeat(depth));
}

export function renderChildSection(
  node: Background | Scenario,
  inheritedTags: readonly NamedNode[],
  level: number,
): LocatedLine[] {
  const title = renderTitle(getTitleKind(node), node, ENGLISH);
  const declaration = node.language === ENGLISH ? [] : [createLine(`# language: ${node.language}`, node)];
  const tags = 'proof' in node ? renderTags([...inheritedTags, ...node.tags]) : [];
  const body = [...declaration, ...tags, ...insertComments(renderBody(node, node.language), node.comments)];
  return joinParagraphs([
    [createLine(`${'#'.repeat(Math.min(level, 6))} ${title.text}`, node)],
    createLines(node.description, node),
    wrapInFence(body, 'gherkin', node),
  ]);
}

function renderRequirementSection(requirement: Requirement, { depth }: RequirementStyle): LocatedLine[] {
  const headerLines = [
    createLine(`${'#'.repeat(depth)} Requirement: ${requirement.name}`, requirement),
    ...createLines(requirement.description, requirement),
    ...requirement.comments.map((comment) => createLine(`<!-- ${comment.text.replaceAll('-->', '-- >')} -->`, comment)),
  ];
  return joinParagraphs([
    headerLines,
    ...listChildren(requirement).map((node) => renderChildSection(node, requirement.tags, depth + 1)),
  ]);
}

export function shiftHeading(line: LocatedLine, depthOffset: number): LocatedLine {
  return depthOffset === 0
    ? line
    : createLine(
        line.text.replace(/^ {0,3}(#+)/, (_, hashes: string) =>
          '#'.repeat(Math.min(6, Math.max(2, hashes.length + depthOffset))),
        ),
        line,
      );
}

/** Keeps the source lines, but adjusts their heading level or indentation to `depth`. */
function adjustDepth(
  requirementRef: RequirementRef,
  { notation, depth }: RequirementStyle,
  steps: readonly Step[],
): LocatedLine[] {
  const { spec, requirement } = requirementRef;
  const depthOffset = depth - requirement.depth;
  if (notation === 'rules') {
    const reindentLine = (line: LocatedLine): LocatedLine =>
      createLine(
        line.text && ' '.repeat(depth) + line.text.slice(Math.min(getIndentWidth(line.text), requirement.depth)),
        line,
      );
    return depthOffset === 0
      ? getRequirementLines(requirementRef)
      : getRequirementLines(requirementRef).map(reindentLine);
  }
  const titleLineNumbers = new Set([requirement, ...listChildren(requirement)].map((node) => node.line));
  const getShiftedLines = (start: number, end: number): LocatedLine[] =>
    getRequirementLines(requirementRef, { start, end }).map((line) =>
      titleLineNumbers.has(line.line) ? shiftHeading(line, depthOffset) : line,
    );
  const { background } = applyInheritance(
    requirement,
    { tags: [], steps: [...steps] },
    spec.background?.language ?? spec.language,
  );
  const { start, end } = requirement.span;
  if (steps.length === 0 || !background) return getShiftedLines(start, end);
  const firstScenarioStart = requirement.scenarios[0]?.span.start ?? end;
  const headerLines = getShiftedLines(start, requirement.background?.span.start ?? firstScenarioStart);
  return joinParagraphs([
    headerLines,
    renderChildSection(background, [], depth + 1),
    getShiftedLines(firstScenarioStart, end),
  ]);
}

/** Returns the reason that a requirement's Markdown cannot be converted to Gherkin, or `undefined` if it can. */
function findConversionBlocker({
  spec,
  requirement,
}: RequirementRef): { reason: string; location: LocatedLine | NamedNode } | undefined {
  const [noteLine] = requirement.notes.flatMap((note) => sliceLines(spec.source, note.span));
  if (noteLine) return { reason: 'a Rule cannot contain text after its last scenario', location: noteLine };
  for (const node of listChildren(requirement)) {
    if (node.form === 'case')
      return { reason: `"${node.name}" is a case, which Gherkin cannot represent`, location: node };
    if (node.steps.length === 0 || node.unparsedLines.length > 0)
      return { reason: `"${node.name}" has text that is not a step`, location: node };
    const stepWithSubBullets = node.form === 'bullets' && node.steps.find((step) => / [-*+] /.test(step.text));
    if (stepWithSubBullets)
      return { reason: 'a Gherkin step cannot have sub-bullets', location: { ...stepWithSubBullets, name: '' } };
  }
  const titleIndexes = new Set([requirement, ...listChildren(requirement)].map((node) => node.titleIndex));
  const isFenced = (index: number): boolean => spec.fences.some(({ start, end }) => start <= index && index < end);
  const heading = sliceLines(spec.source, requirement.span).find(
    ({ text }, offset) =>
      /^#/.test(text) &&
      !titleIndexes.has(requirement.span.start + offset) &&
      !isFenced(requirement.span.start + offset),
  );
  return heading && { reason: 'Gherkin would parse this line as a comment', location: heading };
}

const getSemanticKey = (requirement: Requirement): string =>
  JSON.stringify([
    requirement.name,
    collapseWhitespace(requirement.description),
    listChildren(requirement).map((node) => [node.name, collapseWhitespace(node.description), getBehaviorKey(node)]),
  ]);

/** Renders `requirementRef` in `style`. Returns a diagnostic if the conversion would lose content. */
export function renderRequirement(
  requirementRef: RequirementRef,
  style: RequirementStyle,
  inheritance = EMPTY_INHERITANCE,
): LocatedLine[] | Diagnostic {
  const { spec, requirement } = requirementRef;
  if (spec.notation === 'headings' && style.notation === 'headings')
    return adjustDepth(requirementRef, style, inheritance.steps);
  if (spec.notation === style.notation && spec.language === style.language && inheritance.steps.length === 0) {
    const lines = adjustDepth(requirementRef, style, []);
    const tags = indentLines(renderTags(inheritance.tags), ' '.repeat(style.depth));
    if (!lines.some(({ text }) => /^ {0,3}(```|~~~)/.test(text))) return [...tags, ...lines];
  }

  const notationLabel = style.notation === 'rules' ? 'rule fences' : 'headings';
  const createNotationError = (reason: string, location: LocatedLine | NamedNode): Diagnostic =>
    createError(
      'notation-mismatch',
      `"${requirement.name}" cannot be written in ${notationLabel} without loss: ${reason}.`,
      location,
      `Write this requirement in ${notationLabel}, the notation of the file that it is merged into.`,
    );
  const blocker = spec.notation === 'headings' ? findConversionBlocker(requirementRef) : undefined;
  if (blocker) return createNotationError(blocker.reason, blocker.location);

  const expandedRequirement = applyInheritance(requirement, inheritance, spec.language);
  const lines =
    style.notation === 'rules'
      ? renderRule(expandedRequirement, style)
      : renderRequirementSection(expandedRequirement, style);
  const reparsed = parseFragmentLines(lines, style, spec);
  const closesFence = style.notation === 'rules' && lines.some(({ text }) => /^ {0,3}(```|~~~)/.test(text));
  if (
    reparsed &&
    !closesFence &&
    !reparsed.spec.diagnostics.some(isError) &&
    getSemanticKey(reparsed.requirement) === getSemanticKey(expandedRequirement)
  )
    return lines;
  return createNotationError('part of its text would be parsed as a keyword, tag, heading or comment', requirement);
}
