import type * as ast from '@cucumber/messages';
import type { Background, Comment, NamedNode, TableRow } from '../model/spec-model.ts';
import { type Locator, normalizeDescription, toBody, toTags } from '../parser/parse-gherkin.ts';
import {
  createDraftBackground,
  createDraftRequirement,
  createDraftScenario,
  createEmptyDraft,
  type Draft,
  type DraftRequirement,
  type ImportFormat,
} from './draft.ts';

export type DraftNode = Draft | DraftRequirement | Background;

export function createDraftFromFeature(feature: ast.Feature, format: ImportFormat, locateLine: Locator): Draft {
  const { language } = feature;
  const getTitle = (node: { name: string; location: ast.Location }): NamedNode => ({
    name: node.name,
    ...locateLine(node.location.line),
  });
  const populateOwner = <Owner extends Draft | DraftRequirement>(owner: Owner, node: ast.Feature | ast.Rule): Owner => {
    owner.description = normalizeDescription(node.description);
    owner.tags = toTags(node.tags, locateLine);
    for (const { background, scenario } of node.children) {
      if (background)
        owner.background = createDraftBackground(getTitle(background), toBody(background, language, locateLine));
      if (scenario)
        owner.scenarios.push(createDraftScenario(getTitle(scenario), toBody(scenario, language, locateLine)));
    }
    return owner;
  };
  const draft = populateOwner(createEmptyDraft(getTitle(feature), format, language), feature);
  draft.requirements = feature.children.flatMap(({ rule }) =>
    rule ? populateOwner(createDraftRequirement(getTitle(rule)), rule) : [],
  );
  return draft;
}

/** Lists the nodes of `draft` in source order. */
export const listDraftNodes = (draft: Draft): DraftNode[] =>
  [draft, ...draft.requirements].flatMap((owner) => [
    owner,
    ...(owner.background ? [owner.background] : []),
    ...owner.scenarios,
  ]);

export function listNodeRows(node: DraftNode): TableRow[] {
  if (!('steps' in node)) return [];
  return [
    ...node.steps.flatMap((step) => step.table ?? []),
    ...node.examples.flatMap(({ header, rows }) => (header ? [header, ...rows] : [])),
  ];
}

export const listNodeTags = (node: DraftNode): NamedNode[] =>
  'steps' in node ? [...node.tags, ...node.examples.flatMap((examples) => examples.tags)] : node.tags;

/** Returns the line of the last step or table row of `node`, or of its title if it has none. */
export const getNodeLastLine = (node: DraftNode): number =>
  'steps' in node
    ? [...node.steps, ...node.examples, ...listNodeRows(node)].reduce(
        (lastLine, { line }) => Math.max(lastLine, line),
        node.line,
      )
    : node.line;

/** Attaches each comment to the node that contains it, or else to the next node. */
export function attachDraftComments(draft: Draft, comments: readonly Comment[]): void {
  const nodes = listDraftNodes(draft);
  const lastLines = nodes.map(getNodeLastLine);
  let nodeIndex = 0;
  for (const comment of comments.toSorted((a, b) => a.line - b.line)) {
    while (nodeIndex < nodes.length - 1 && (lastLines[nodeIndex] ?? 0) < comment.line) nodeIndex++;
    nodes[nodeIndex]?.comments.push(comment);
  }
}
