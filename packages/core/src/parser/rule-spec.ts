import type * as ast from '@cucumber/messages';
import { createError } from '../model/diagnostic.ts';
import { getIndentWidth, getLine, getLineLocation, isBlank, type Source, type Span } from '../model/source.ts';
import { createEmptyRequirement, createScenario, type Requirement, type Spec } from '../model/spec-model.ts';
import { ENGLISH, getDefaultTitleKeyword, isGherkinLanguage, parseTitleLine } from './gherkin-keywords.ts';
import type { Fence } from './markdown-blocks.ts';
import {
  checkRowEnds,
  createUnknownLanguageError,
  type Locator,
  normalizeDescription,
  parseGherkin,
  parseLanguageDeclaration,
  toBody,
  toComments,
  toTags,
} from './parse-gherkin.ts';
import { checkDescription } from './rule-descriptions.ts';
import { isRuleMarker, parseRuleMarkers } from './rule-markers.ts';

/** The fences of a file as one Gherkin text. Its 1-based line `n` is the source line at index `n - 2`. */
interface JoinedFences {
  lines: string[];
  locateLine: Locator;
  /** The comments, keyed by source line index. */
  comments: Map<number, ast.Comment>;
}

const getLineIndex = (node: { location: ast.Location }): number => node.location.line - 2;

const getStartIndex = (node: ast.Rule | ast.Scenario | ast.Background): number =>
  getLineIndex(('tags' in node && node.tags[0]) || node);

function extractFenceLines(source: Source, fences: readonly Fence[]): string[] {
  const lines = new Array<string>(source.lines.length + 1).fill('');
  for (const { content } of fences)
    for (let index = content.start; index < content.end; index++) lines[index + 1] = getLine(source, index);
  return lines;
}

const isStatement = (line: string): boolean => /^\s*[^\s@#]/.test(line);

function findLanguageDeclaration(lines: readonly string[]): number {
  const firstIndex = lines.findIndex((line) => isStatement(line) || parseLanguageDeclaration(line));
  return parseLanguageDeclaration(lines[firstIndex] ?? '') ? firstIndex : -1;
}

/** Whether the fence starts with a title, such as `Feature:` or `Rule:`, rather than with a step. */
export function containsGherkinDocument(source: Source, { content }: Fence): boolean {
  const lines = source.lines.slice(content.start, content.end);
  return (
    findLanguageDeclaration(lines) >= 0 ||
    parseTitleLine(lines.find(isStatement) ?? '', ENGLISH) !== undefined ||
    lines.some(isRuleMarker)
  );
}

function findContentEnd({ lines, comments }: JoinedFences, boundary: number): number {
  let end = boundary;
  while (end > 0 && (isBlank(lines[end] ?? '') || comments.has(end - 1))) end--;
  return end;
}

function listComments(joined: JoinedFences, { start, end }: Span): Requirement['comments'] {
  const comments: ast.Comment[] = [];
  for (let index = start; index < end; index++) {
    const comment = joined.comments.get(index);
    if (comment && !isRuleMarker(comment.text)) comments.push(comment);
  }
  return toComments(comments, joined.locateLine);
}

/**
 * Parses the Background and scenarios of a Feature or a Rule into `owner`. The last one ends before the line index
 * `boundary`.
 */
function parseChildren(
  spec: Spec,
  joined: JoinedFences,
  owner: Spec | Requirement,
  children: readonly ast.RuleChild[],
  boundary: number,
): void {
  const nodes = children.flatMap((child) => child.background ?? child.scenario ?? []);
  nodes.forEach((node, nodeIndex) => {
    const nextNode = nodes[nodeIndex + 1];
    const span = {
      start: getStartIndex(node),
      end: findContentEnd(joined, nextNode ? getStartIndex(nextNode) : boundary),
    };
    while (joined.comments.has(span.start - 1)) span.start--;
    checkDescription(spec, node, joined.lines, joined.locateLine);
    checkRowEnds(node, joined.lines, joined.locateLine, spec.diagnostics);
    const outline = parseTitleLine(`${node.keyword}:`, spec.language)?.kind === 'scenarioOutline';
    const body = toBody(node, spec.language, joined.locateLine);
    const scenario = createScenario(body, joined.locateLine(node.location.line), {
      name: node.name,
      span,
      titleIndex: getLineIndex(node),
      outline,
    });
    if (joined.comments.size > 0) scenario.comments = listComments(joined, span);
    if ('examples' in node) owner.scenarios.push(scenario);
    else owner.background = scenario;
  });
}

function parseRule(spec: Spec, joined: JoinedFences, rule: ast.Rule, boundary: number): Requirement {
  const title = getLineIndex(rule);
  const requirement = createEmptyRequirement(
    { name: rule.name, ...joined.locateLine(rule.location.line) },
    title,
    getIndentWidth(getLine(spec.source, title)),
  );
  requirement.span = { start: getStartIndex(rule), end: findContentEnd(joined, boundary) };
  requirement.description = normalizeDescription(rule.description);
  requirement.tags = toTags(rule.tags, joined.locateLine);
  checkDescription(spec, rule, joined.lines, joined.locateLine);
  parseChildren(spec, joined, requirement, rule.children, boundary);
  const firstChild = requirement.background ?? requirement.scenarios[0];
  requirement.comments = listComments(joined, {
    start: requirement.span.start,
    end: firstChild?.span.start ?? requirement.span.end,
  });
  return requirement;
}

/** Parses the notation in which the `fences` of a file form one Feature, and each Rule is a requirement. */
export function parseRuleSpec(spec: Spec, fences: readonly Fence[]): void {
  const { source } = spec;
  spec.notation = 'rules';
  spec.fences = fences.map((fence) => fence.content);
  const lastFenceEnd = spec.fences.at(-1)?.end ?? 0;
  spec.appendIndex = lastFenceEnd;
  const lines = extractFenceLines(source, fences).slice(0, lastFenceEnd + 1);
  // An error at the end of the text is reported at the line that closes the last fence.
  const locateLine: Locator = (line) =>
    getLineLocation(source, Math.max(0, Math.min(line - 2, lastFenceEnd, source.lines.length - 1)));

  const declarationIndex = findLanguageDeclaration(lines);
  const language = parseLanguageDeclaration(lines[declarationIndex] ?? '') ?? ENGLISH;
  if (!isGherkinLanguage(language)) {
    spec.diagnostics.push(createUnknownLanguageError(language, locateLine(declarationIndex + 1)));
    return;
  }
  spec.language = language;
  if (declarationIndex >= 0) lines[declarationIndex] = '';
  const firstTitleKind = parseTitleLine(lines.find(isStatement) ?? '', language)?.kind;
  const lacksFeature = firstTitleKind !== undefined && firstTitleKind !== 'feature';
  if (lacksFeature) lines[0] = `${getDefaultTitleKeyword('feature', language)}:`;

  const document = parseGherkin(lines.join('\n'), language, locateLine, spec.diagnostics);
  if (!document) return;
  const joined: JoinedFences = {
    lines,
    locateLine,
    comments: new Map(document.comments.map((comment) => [getLineIndex(comment), comment])),
  };
  const { feature } = document;
  if (feature) {
    if (!lacksFeature)
      spec.feature = {
        name: feature.name,
        description: normalizeDescription(feature.description),
        ...locateLine(feature.location.line),
      };
    spec.tags = toTags(feature.tags, locateLine);
    checkDescription(spec, feature, lines, locateLine);
    const rules = feature.children.flatMap((child) => child.rule ?? []);
    const getBoundary = (ruleIndex: number): number =>
      rules[ruleIndex] ? getStartIndex(rules[ruleIndex]) : lastFenceEnd;
    parseChildren(spec, joined, spec, feature.children, getBoundary(0));
    spec.requirements = rules.map((rule, ruleIndex) => parseRule(spec, joined, rule, getBoundary(ruleIndex + 1)));
  } else if (!document.comments.some((comment) => isRuleMarker(comment.text))) {
    spec.diagnostics.push(
      createError(
        'empty-fence',
        'This fence contains no Gherkin.',
        getLineLocation(source, fences[0]?.start ?? 0),
        'Start it with "Feature: <name>".',
      ),
    );
  }
  parseRuleMarkers(spec, [...joined.comments.keys()]);
}
