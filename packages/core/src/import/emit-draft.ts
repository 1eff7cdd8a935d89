import {
  createLine,
  createLines,
  indentLines,
  joinParagraphs,
  type LocatedLine,
  wrapInFence,
} from '../generator/located-lines.ts';
import { INDENT, renderComments, renderTags, renderTitle } from '../generator/render-gherkin.ts';
import { renderChildSection, renderRuleChild } from '../merge/render-requirement.ts';
import type { Location } from '../model/diagnostic.ts';
import type { Background, Comment, NamedNode } from '../model/spec-model.ts';
import { ENGLISH } from '../parser/gherkin-keywords.ts';
import type { Draft, DraftRequirement, DraftScenario } from './draft.ts';

function emitHtmlComment(comments: readonly Comment[]): LocatedLine[] {
  const [firstComment] = comments;
  const text = comments.map((comment) => comment.text.replaceAll('-->', '-- >')).join('\n');
  return firstComment ? createLines(text.includes('\n') ? `<!--\n${text}\n-->` : `<!-- ${text} -->`, firstComment) : [];
}

const emitHeading = (text: string, location: Location): LocatedLine[] => [createLine(text, location)];

function emitScenario(scenario: DraftScenario, inheritedTags: readonly NamedNode[]): LocatedLine[] {
  if (!scenario.yaml) return renderChildSection(scenario, inheritedTags, 4);
  return joinParagraphs([
    emitHeading(`#### Scenario: ${scenario.name}`, scenario),
    createLines(scenario.description, scenario),
    wrapInFence(scenario.yaml, 'yaml case', scenario),
  ]);
}

/**
 * Emits `draft` as headings with step fences. A heading cannot have tags, so the tags of a Feature or Rule are copied
 * to each scenario. A Rule with no scenarios keeps its tags in a comment.
 */
export function emitWithStepFences(draft: Draft): LocatedLine[] {
  return joinParagraphs([
    emitHeading(`# ${draft.name} Specification`, draft),
    emitHtmlComment(draft.comments),
    [...emitHeading('## Purpose', draft), ...createLines(draft.description, draft)],
    draft.background ? renderChildSection(draft.background, [], 2) : [],
    emitHeading('## Requirements', draft),
    ...draft.requirements.flatMap((requirement) => [
      [
        ...emitHeading(`### Requirement: ${requirement.name}`, requirement),
        ...createLines(requirement.description, requirement),
      ],
      emitHtmlComment([
        ...requirement.comments,
        ...(requirement.scenarios.length === 0 ? renderTags(requirement.tags) : []),
      ]),
      requirement.background ? renderChildSection(requirement.background, [], 4) : [],
      ...requirement.scenarios.map((scenario) => emitScenario(scenario, [...draft.tags, ...requirement.tags])),
    ]),
  ]);
}

function emitFeatureOrRule(kind: 'feature' | 'rule', owner: Draft | DraftRequirement, language: string): LocatedLine[] {
  const headerLines = [...renderTags(owner.tags), renderTitle(kind, owner, language)];
  const descriptionLines = indentLines(
    [...renderComments(owner.comments), ...createLines(owner.description, owner)],
    INDENT,
  );
  const children = [...(owner.background ? [owner.background] : []), ...owner.scenarios];
  return joinParagraphs([
    [...headerLines, ...descriptionLines],
    ...children.map((child) => renderRuleChild(child, language)),
  ]);
}

export function emitWithRuleFence(draft: Draft, capability: string): LocatedLine[] {
  const { language } = draft;
  const gherkinLines = joinParagraphs([
    [
      ...(language === ENGLISH ? [] : [createLine(`# language: ${language}`, draft)]),
      ...emitFeatureOrRule('feature', draft, language),
    ],
    ...draft.requirements.map((requirement) => indentLines(emitFeatureOrRule('rule', requirement, language), INDENT)),
  ]);
  return joinParagraphs([
    emitHeading(`# ${capability} Specification`, draft),
    wrapInFence(gherkinLines, 'gherkin', draft),
  ]);
}

const STRUCTURAL_MARKUP = /^[\s*+-]*(#|```|~~~|`?@)|<!--/m;

function quoteIfMarkup(text: string): string {
  if (!STRUCTURAL_MARKUP.test(text)) return text;
  const escaped = text.replaceAll('<!--', '<\\!--').replace(/^([ \t>*+-]*)(```|~~~)/gm, '$1\\$2');
  return escaped.replace(/^/gm, '> ').replace(/^> $/gm, '>');
}

function quoteBodyDescription<Node extends Background>(node: Node): Node {
  const examplesComments = node.examples.flatMap(({ description, file, line }) =>
    description ? { text: description, file, line } : [],
  );
  return {
    ...node,
    description: quoteIfMarkup(node.description),
    comments: [...node.comments, ...examplesComments],
    examples: node.examples.map((examples) => ({ ...examples, description: '' })),
  };
}

/** Converts to a block quote each description in `draft` that would be parsed as a heading, a tag or a fence. */
export function quoteDraftDescriptions(draft: Draft): Draft {
  const quoteOwnerDescriptions = <Owner extends Draft | DraftRequirement>(owner: Owner): Owner => ({
    ...owner,
    description: quoteIfMarkup(owner.description),
    background: owner.background && quoteBodyDescription(owner.background),
    scenarios: owner.scenarios.map(quoteBodyDescription),
  });
  return { ...quoteOwnerDescriptions(draft), requirements: draft.requirements.map(quoteOwnerDescriptions) };
}
