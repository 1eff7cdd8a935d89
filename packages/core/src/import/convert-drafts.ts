import { joinLines, type LocatedLine } from '../generator/located-lines.ts';
import { createError, type Diagnostic, isError } from '../model/diagnostic.ts';
import { createSource } from '../model/source.ts';
import type { Background, NamedNode, Spec } from '../model/spec-model.ts';
import { parseSpec } from '../parser/parse-spec.ts';
import { combineDrafts } from './combine-drafts.ts';
import type { Draft } from './draft.ts';
import { emitWithRuleFence, emitWithStepFences, quoteDraftDescriptions } from './emit-draft.ts';

export interface ConversionResult {
  /** The content of `spec.md`. Undefined if `diagnostics` contains an error. */
  text?: string;
  diagnostics: Diagnostic[];
}

const listTagNames = (tags: readonly NamedNode[]): string[] => tags.map(({ name }) => name);

const listComparableBodyFields = (node: Background | undefined): unknown[] => [
  node?.form,
  node?.steps.map(({ text, table, docString }) => [
    text,
    table?.map(({ cells }) => cells),
    docString?.content,
    docString?.mediaType,
  ]),
  node?.examples.map(({ name, tags, header, rows }) => [
    name,
    listTagNames(tags),
    header?.cells,
    rows.map(({ cells }) => cells),
  ]),
];

/**
 * Lists each node of `document` with a key built from its name, tags and steps, to compare a draft with the spec
 * generated from it.
 */
function listKeyedNodes(document: Draft | Spec, rootNode: NamedNode): { node: NamedNode; key: string }[] {
  const createKeyedNode = (node: NamedNode, ...fields: unknown[]): { node: NamedNode; key: string } => ({
    node,
    key: JSON.stringify(fields),
  });
  return [
    createKeyedNode(
      document.background ?? rootNode,
      listComparableBodyFields(document.background),
      document.scenarios.length,
    ),
    ...document.requirements.flatMap((requirement) => [
      createKeyedNode(requirement, requirement.name, listComparableBodyFields(requirement.background)),
      ...requirement.scenarios.map((scenario) =>
        createKeyedNode(
          scenario,
          scenario.name,
          // A case declares its tags in its YAML, so they are not compared here.
          scenario.form === 'case' || listTagNames([...document.tags, ...requirement.tags, ...scenario.tags]),
          listComparableBodyFields(scenario),
        ),
      ),
    ]),
  ];
}

/**
 * Parses the generated `lines` and returns the parse errors, or else the first difference from `draft`. Locations refer
 * to the imported file.
 */
function checkRoundTrip(lines: LocatedLine[], draft: Draft, capability: string): Diagnostic[] {
  const spec = parseSpec(createSource(draft.file, joinLines(lines), lines), {
    capability,
    kind: 'truth',
    runsBullets: false,
  });
  const errors = spec.diagnostics.filter(isError);
  if (errors.length > 0) return errors;
  const [expected, actual] = [listKeyedNodes(draft, draft), listKeyedNodes(spec, draft)];
  const mismatch = expected.find(({ key }, index) => key !== actual[index]?.key) ?? actual[expected.length];
  if (!mismatch) return [];
  const message = `"${mismatch.node.name}" would be parsed differently after conversion to a spec.`;
  return [
    createError(
      'not-importable',
      message,
      mismatch.node,
      'Remove Markdown syntax, such as <!-- or a trailing #, from its name and text.',
    ),
  ];
}

/** Converts `drafts` to one spec, in the first notation that passes the round-trip check. */
export function convertDrafts(drafts: readonly [Draft, ...Draft[]], capability: string): ConversionResult {
  const diagnostics: Diagnostic[] = [];
  const draft = combineDrafts(drafts, capability, diagnostics);
  const emitters = [
    () => emitWithStepFences(draft),
    () => emitWithRuleFence(draft, capability),
    () => emitWithStepFences(quoteDraftDescriptions(draft)),
  ];
  let roundTripErrors: Diagnostic[] = [];
  for (const emitLines of emitters) {
    const lines = emitLines();
    roundTripErrors = checkRoundTrip(lines, draft, capability);
    if (roundTripErrors.length === 0) return { text: joinLines(lines), diagnostics };
  }
  return { diagnostics: roundTripErrors };
}
