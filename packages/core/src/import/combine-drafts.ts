import { createWarning, type Diagnostic } from '../model/diagnostic.ts';
import { normalizeNameLoosely } from '../model/names.ts';
import { type Background, hasTag, MANUAL_TAG, type NamedNode } from '../model/spec-model.ts';
import { INVARIANT_TAG } from '../parser/check-structure.ts';
import {
  createDraftRequirement,
  type Draft,
  type DraftRequirement,
  type DraftScenario,
  joinProseParagraphs,
} from './draft.ts';
import { listDraftNodes, listNodeTags } from './draft-nodes.ts';
import { deriveTitleFromPath } from './import-file.ts';

// OpenSpec rejects a requirement without a description.
const DEFAULT_REQUIREMENT_DESCRIPTION = 'The system SHALL behave as these scenarios show.';

const RESERVED_TAG_EFFECTS = new Map([
  [MANUAL_TAG, 'is not run, and counts as unproved'],
  [INVARIANT_TAG, 'has its Then steps checked after the other scenarios'],
]);

function checkReservedTags(draft: Draft, diagnostics: Diagnostic[]): void {
  for (const tag of listDraftNodes(draft).flatMap(listNodeTags)) {
    const effect = RESERVED_TAG_EFFECTS.get(tag.name);
    if (effect) diagnostics.push(createWarning('reserved-tag', `A scenario imported with ${tag.name} ${effect}.`, tag));
  }
}

/** Adds the `@manual` tag if `scenario` has no steps or only empty Examples, so that it is imported but not run. */
function tagManualIfNotExecutable(
  scenario: DraftScenario,
  inheritedTags: readonly NamedNode[],
  diagnostics: Diagnostic[],
): DraftScenario {
  const { name, steps, examples, tags, yaml, file, line } = scenario;
  const hasOnlyEmptyExamples = examples.length > 0 && examples.every(({ rows }) => rows.length === 0);
  if (yaml || (steps.length > 0 && !hasOnlyEmptyExamples) || hasTag([...inheritedTags, ...tags], MANUAL_TAG))
    return scenario;
  const message = `"${name}" has no ${steps.length === 0 ? 'steps' : 'Examples rows'}, so it is imported as ${MANUAL_TAG}.`;
  diagnostics.push(createWarning('imported-as-manual', message, scenario));
  return { ...scenario, tags: [...tags, { name: MANUAL_TAG, file, line }] };
}

function buildRequirements(draft: Draft, diagnostics: Diagnostic[]): DraftRequirement[] {
  const implicitRequirements =
    draft.scenarios.length > 0 ? [{ ...createDraftRequirement(draft), scenarios: draft.scenarios }] : [];
  return [...implicitRequirements, ...draft.requirements].map((requirement) => ({
    ...requirement,
    name: requirement.name || draft.name,
    description: requirement.description || (requirement.scenarios.length > 0 ? DEFAULT_REQUIREMENT_DESCRIPTION : ''),
    scenarios: requirement.scenarios.map((scenario) =>
      tagManualIfNotExecutable(scenario, [...draft.tags, ...requirement.tags], diagnostics),
    ),
  }));
}

function mergeBackgrounds(outer: Background | undefined, inner: Background | undefined): Background | undefined {
  if (!outer || !inner) return outer ?? inner;
  return {
    ...outer,
    name: [outer.name, inner.name].filter(Boolean).join('; '),
    description: joinProseParagraphs(outer.description, inner.description),
    steps: [...outer.steps, ...inner.steps],
    comments: [...outer.comments, ...inner.comments],
  };
}

/**
 * Moves the Feature-level tags and Background of `draft` onto its requirements. When several files become one
 * capability, they must not apply to the scenarios of the other files.
 */
const buildSelfContainedRequirements = (draft: Draft, diagnostics: Diagnostic[]): DraftRequirement[] =>
  buildRequirements(draft, diagnostics).map((requirement, index) => ({
    ...requirement,
    tags: [...draft.tags, ...requirement.tags],
    comments: index === 0 ? [...draft.comments, ...requirement.comments] : requirement.comments,
    background: mergeBackgrounds(draft.background, requirement.background),
  }));

/** Adds a numeric suffix to duplicate names, as in "Login (2)", because a delta identifies a requirement by name. */
function deduplicateRequirementNames(
  requirements: readonly DraftRequirement[],
  diagnostics: Diagnostic[],
): DraftRequirement[] {
  const originalNames = new Set(requirements.map(({ name }) => normalizeNameLoosely(name)));
  const counts = new Map<string, number>();
  return requirements.map((requirement) => {
    const key = normalizeNameLoosely(requirement.name);
    let count = (counts.get(key) ?? 0) + 1;
    while (count > 1 && originalNames.has(`${key}(${count})`)) count++;
    counts.set(key, count);
    if (count === 1) return requirement;
    const name = `${requirement.name} (${count})`;
    diagnostics.push(
      createWarning('renamed-requirement', `Duplicate requirement name; renamed to "${name}".`, requirement),
    );
    return { ...requirement, name };
  });
}

function formatCombinedPurpose(drafts: readonly Draft[], capability: string): string {
  const descriptions = drafts.flatMap(({ name, description, scenarios }) =>
    description || scenarios.length === 0 ? `**${name}**\n${description}`.trim() : [],
  );
  return joinProseParagraphs(
    `${deriveTitleFromPath(capability)}, as imported from ${drafts.length} files.`,
    ...descriptions,
  );
}

const isSingleCaseFile = ({ format, scenarios }: Draft): boolean => format === 'cases' && scenarios.length === 1;

/** Merges the drafts of single-case files into one draft per directory. */
function mergeCasesByDirectory(drafts: readonly Draft[], capability: string): Draft[] {
  const getDirectory = ({ file }: Draft): string => file.replace(/\/?[^/]*$/, '');
  return [...Map.groupBy(drafts, (draft) => (isSingleCaseFile(draft) ? getDirectory(draft) : draft))].map(
    ([key, group]) => ({
      ...(group[0] as Draft),
      ...(typeof key === 'string' && {
        name: deriveTitleFromPath(key || capability),
        comments: group.flatMap(({ comments }) => comments),
        scenarios: group.flatMap(({ scenarios }) => scenarios),
      }),
    }),
  );
}

/** Combines `drafts` into one draft for `capability`, in which every scenario belongs to a requirement. */
export function combineDrafts(
  drafts: readonly [Draft, ...Draft[]],
  capability: string,
  diagnostics: Diagnostic[],
): Draft {
  const [firstDraft] = drafts;
  for (const draft of drafts) checkReservedTags(draft, diagnostics);
  if (drafts.length === 1) {
    const description =
      firstDraft.description || `${firstDraft.name}, as imported from ${firstDraft.file.split('/').at(-1)}.`;
    return {
      ...firstDraft,
      description,
      scenarios: [],
      requirements: deduplicateRequirementNames(buildRequirements(firstDraft, diagnostics), diagnostics),
    };
  }
  return {
    ...firstDraft,
    name: deriveTitleFromPath(capability),
    description: formatCombinedPurpose(drafts, capability),
    tags: [],
    comments: [],
    background: undefined,
    scenarios: [],
    requirements: deduplicateRequirementNames(
      mergeCasesByDirectory(drafts, capability).flatMap((draft) => buildSelfContainedRequirements(draft, diagnostics)),
      diagnostics,
    ),
  };
}
