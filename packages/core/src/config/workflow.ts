import * as z from 'zod/mini';
import { once } from '../model/collections.ts';
import { createError, type Diagnostic } from '../model/diagnostic.ts';
import { formatSuggestion } from '../model/names.ts';
import { stripHtmlComments } from '../model/source.ts';
import { validateYaml, type YamlFile } from '../parser/yaml.ts';
import { createTextSchema, isInsideProject, omitEmptyKeys } from './schema-helpers.ts';

export const INVALID_SCHEMA_CODE = 'invalid-schema';

const getSchema = once(() => {
  const pathSchema = z
    .string()
    .check(z.minLength(1), z.refine(isInsideProject, 'must be a path that stays inside its directory'));
  const artifactSchema = z.object({
    id: createTextSchema(),
    generates: pathSchema,
    description: z._default(z.string(), ''),
    template: pathSchema,
    instruction: z.optional(z.string()),
    requires: z._default(z.array(z.string()), []),
    optional: z.optional(z.literal([true, false, 'without-specs'])),
  });
  return z.object({
    name: z.string(),
    version: z.number(),
    description: z._default(z.string(), ''),
    executable: z._default(z.boolean(), false),
    artifacts: z.array(artifactSchema).check(z.minLength(1)),
    apply: z.optional(
      z.object({ requires: z.array(z.string()), tracks: z.optional(pathSchema), instruction: z.optional(z.string()) }),
    ),
  });
});

/** A parsed `schema.yaml`. `artifacts` is sorted topologically by `requires`. */
export type Workflow = z.output<ReturnType<typeof getSchema>>;
export type Artifact = Workflow['artifacts'][number];

export function parseWorkflow(
  yaml: Pick<YamlFile, 'value' | 'getLocation'>,
  diagnostics: Diagnostic[],
): Workflow | undefined {
  const workflow = validateYaml(yaml, getSchema(), INVALID_SCHEMA_CODE, diagnostics, {
    value: omitEmptyKeys(yaml.value),
  });
  if (!workflow) return undefined;
  const errors: Diagnostic[] = [];
  const ids = workflow.artifacts.map(({ id }) => id);
  const checkIds = (requires: readonly string[], ...path: PropertyKey[]): void => {
    for (const id of requires.filter((requiredId) => !ids.includes(requiredId)))
      errors.push(
        createError(
          INVALID_SCHEMA_CODE,
          `There is no artifact "${id}".`,
          yaml.getLocation([...path, 'requires']),
          formatSuggestion(id, ids),
        ),
      );
  };
  workflow.artifacts.forEach(({ id, requires }, index) => {
    if (ids.indexOf(id) < index)
      errors.push(
        createError(
          INVALID_SCHEMA_CODE,
          `Two artifacts have the id "${id}".`,
          yaml.getLocation(['artifacts', index, 'id']),
        ),
      );
    checkIds(requires, 'artifacts', index);
  });
  checkIds(workflow.apply?.requires ?? [], 'apply');

  const sortedArtifacts: Artifact[] = [];
  while (errors.length === 0 && sortedArtifacts.length < ids.length) {
    const remainingArtifacts = workflow.artifacts.filter((artifact) => !sortedArtifacts.includes(artifact));
    const next = remainingArtifacts.find(({ requires }) =>
      requires.every((id) => sortedArtifacts.some((sortedArtifact) => sortedArtifact.id === id)),
    );
    if (next) sortedArtifacts.push(next);
    else
      errors.push(
        createError(
          INVALID_SCHEMA_CODE,
          `These artifacts have a dependency cycle: ${remainingArtifacts.map(({ id }) => id).join(', ')}.`,
          yaml.getLocation(['artifacts', ids.indexOf(remainingArtifacts[0]?.id ?? ''), 'requires']),
        ),
      );
  }
  diagnostics.push(...errors);
  return errors.length > 0 ? undefined : { ...workflow, artifacts: sortedArtifacts };
}

export const isSpecsArtifact = (artifact: Artifact): boolean => artifact.generates.startsWith('specs/');

export const listApplyPrerequisiteIds = (workflow: Workflow): string[] =>
  workflow.apply?.requires ?? workflow.artifacts.map(({ id }) => id);

export interface ChangeKind {
  skipsSpecs: boolean;
  isQuick: boolean;
}

/** Whether a change of this kind may omit `artifact`. */
export function isArtifactOptional(artifact: Artifact, { skipsSpecs, isQuick }: ChangeKind): boolean {
  if (isSpecsArtifact(artifact)) return skipsSpecs || (artifact.optional === true && !isQuick);
  return isQuick || artifact.optional === true || (skipsSpecs && artifact.optional === 'without-specs');
}

/** Lists the artifacts that a change of this `kind` must have before it is applied. */
export function listRequiredArtifacts(workflow: Workflow, kind: ChangeKind): Artifact[] {
  const ids = new Set(listApplyPrerequisiteIds(workflow));
  for (const id of ids)
    for (const requiredId of workflow.artifacts.find((artifact) => artifact.id === id)?.requires ?? [])
      ids.add(requiredId);
  return workflow.artifacts.filter(
    (artifact) => (kind.isQuick || ids.has(artifact.id)) && !isArtifactOptional(artifact, kind),
  );
}

const listContentLines = (text: string): string[] =>
  stripHtmlComments(text)
    .split(/[\r\n]+/)
    .map((line) => line.replace(/^\s*([-*+]|\d+[.)])\s+\[.?\]/, '').trim())
    .filter((line) => !line.startsWith('#') && /[A-Za-z\u00c0-\uffff]/.test(line));

/** Whether `text` has a line that is not in `template`. Headings, comments and checkboxes are ignored. */
export function hasContentBeyondTemplate(text: string, template: string): boolean {
  const templateLines = new Set(listContentLines(template));
  return listContentLines(text).some((line) => !templateLines.has(line));
}
