import { type RequirementView, type SpecView, toSpecView } from '@specsource/core/generator/spec-view';
import { listDeltas } from '@specsource/core/merge/change-model';
import type { Diagnostic } from '@specsource/core/model/diagnostic';
import { formatCount, formatSuggestion, normalizeName } from '@specsource/core/model/names';
import { getMainSpecPath } from '@specsource/core/model/project-paths';
import { createSource, getSpanText, type Source } from '@specsource/core/model/source';
import { parseProposal } from '@specsource/core/parser/proposal';
import { type Link, listLinkedTests } from '@specsource/core/testing/links/links-file';
import { isSuspect, resolveMainSpecLinks } from '@specsource/core/testing/links/resolve-links';
import { createOperationError, throwIfErrors } from '../../platform/operation-error.ts';
import { type ItemType, requireItem } from '../../project/context-queries.ts';
import type { Project } from '../../project/project.ts';
import { createProjectContext, type ProjectContext } from '../../project/project-context.ts';
import { type Relocator, relocateDiagnostic, relocateFields, relocatePath } from '../../project/relocator.ts';
import { computeChangeDiff, type RequirementChangeDiff } from './diff.ts';

export interface ShowOptions {
  item: string;
  type?: ItemType;
  /** For a capability: shows only this requirement, selected by name or 1-based index. */
  requirement?: string;
  /** For a change: also computes the diff of each requirement. */
  diff?: boolean;
}

export type ShownLinks = { requirement: string; scenario: string; tests: string[]; isSuspect?: boolean }[];

const toShownLinks = (link: Link, isSuspectLink = false): ShownLinks =>
  link.removed === undefined
    ? [
        {
          requirement: link.requirement,
          scenario: link.scenario,
          tests: listLinkedTests(link).map(({ id }) => id),
          isSuspect: isSuspectLink || undefined,
        },
      ]
    : [];

export interface ShownSpec extends Pick<SpecView, 'capability' | 'file' | 'overview' | 'requirements'> {
  type: 'spec';
  /** Returns the source text. */
  getText(): string;
  links: ShownLinks;
  diagnostics: Diagnostic[];
}

export interface ShownChange {
  type: 'change';
  name: string;
  title: string;
  getProposal(): string;
  deltas: SpecView[];
  links: ShownLinks;
  diffs?: RequirementChangeDiff[];
  diagnostics: Diagnostic[];
}

const readSource = ({ files }: ProjectContext, file: string): Source => createSource(file, files.readText(file) ?? '');

function requireRequirement({ capability, requirements }: SpecView, nameOrIndex: string): RequirementView {
  const requirement =
    requirements.findLast(({ name }) => normalizeName(name) === normalizeName(nameOrIndex)) ??
    requirements[Number(nameOrIndex) - 1];
  if (requirement) return requirement;
  const hint = /^-?\d+$/.test(nameOrIndex)
    ? `It has ${formatCount(requirements.length, 'requirement')}, counted from 1.`
    : formatSuggestion(
        nameOrIndex,
        requirements.map(({ name }) => name),
      );
  throw createOperationError('missing-target', `"${capability}" has no requirement "${nameOrIndex}".`, hint);
}

function showSpec(context: ProjectContext, capability: string, nameOrIndex: string | undefined): ShownSpec {
  const file = getMainSpecPath(capability);
  const synopsis = context.getOrCompute(file, 'synopsis', () =>
    toSpecView(context.specReader.readSpec(file, capability, 'truth')),
  );
  const { overview, requirements, errors } = synopsis;
  if (requirements.length === 0) throwIfErrors(errors);
  const selectedRequirement = nameOrIndex === undefined ? undefined : requireRequirement(synopsis, nameOrIndex);
  const getText = (): string =>
    getSpanText(readSource(context, file), selectedRequirement?.span ?? { start: 0, end: Infinity });
  return {
    type: 'spec',
    capability,
    file,
    overview,
    requirements: selectedRequirement ? [selectedRequirement] : requirements,
    getText,
    links: [...resolveMainSpecLinks(context.tree, capability).resolved.values()]
      .sort((a, b) => a.scenarioRef.scenario.line - b.scenarioRef.scenario.line)
      .flatMap((resolvedLink) => toShownLinks(resolvedLink.link, isSuspect(resolvedLink)))
      .filter(({ requirement }) => !selectedRequirement || requirement === selectedRequirement.name),
    diagnostics: errors,
  };
}

export async function showItem(project: Project, options: ShowOptions): Promise<ShownSpec | ShownChange> {
  const context = createProjectContext(project);
  const item = requireItem(context, options.item, options.type);
  if (item.type === 'spec') return showSpec(context, item.capability, options.requirement);
  const { change } = item;
  const readProposalSource = (): Source => createSource(`${change.directory}/proposal.md`, change.readProposal() ?? '');
  const { title, deltas } = change.getOrCompute('synopsis', () => ({
    title: parseProposal(readProposalSource()).title ?? change.name,
    deltas: listDeltas(change).map(toSpecView),
  }));
  const diffResult = options.diff ? await computeChangeDiff(context, change) : undefined;
  return {
    type: 'change',
    name: change.name,
    title,
    getProposal: () => readProposalSource().lines.join('\n'),
    deltas,
    links: deltas.flatMap(({ file }) => context.tree.getLinksFile(file).links.flatMap((link) => toShownLinks(link))),
    diffs: diffResult?.diffs,
    diagnostics: diffResult?.diagnostics ?? deltas.flatMap(({ errors }) => errors),
  };
}

export const relocateShowResult: Relocator<ShownSpec | ShownChange> = (result, relocation) =>
  result.type === 'spec'
    ? relocateFields(result, relocation, { file: relocatePath, diagnostics: relocateDiagnostic })
    : relocateFields(result, relocation, {
        deltas: { file: relocatePath, renames: { file: relocatePath }, errors: relocateDiagnostic },
        diagnostics: relocateDiagnostic,
      });
