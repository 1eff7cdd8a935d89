import type { RequirementView, SpecView } from '@specsource/core/generator/spec-view';
import type { Project } from '@specsource/engine/project/project';
import type { RequirementChangeDiff } from '@specsource/engine/use-cases/queries/diff';
import type { ShownChange, ShownLinks, ShownSpec } from '@specsource/engine/use-cases/queries/show';
import type { CommandOutput } from '../command-output.ts';
import { formatRequirementDiffs } from '../diffs.ts';
import type { JsonFields } from '../json.ts';
import { serializeRoot } from '../openspec-json.ts';
import { indentLines, joinLines, type Paragraph } from '../text.ts';

interface ShowDisplayOptions {
  includeScenarios: boolean;
  includeProposal: boolean;
}

const serializeRequirement = (
  { name, description, line, scenarios }: RequirementView,
  includeScenarios = true,
): JsonFields => ({
  name,
  line,
  text: description || name,
  scenarios: includeScenarios
    ? scenarios.map((scenario) => ({
        name: scenario.name,
        line: scenario.line,
        proof: scenario.proof,
        rawText: scenario.rawText,
      }))
    : [],
});

const formatLinks = (links: ShownLinks): Paragraph =>
  links.length > 0 &&
  joinLines([
    'Linked tests:',
    ...links.map(({ scenario, tests, isSuspect }) =>
      indentLines(
        `${scenario}${isSuspect ? ' (suspect: its wording has changed since)' : ''}\n${indentLines(tests.join('\n'))}`,
      ),
    ),
  ]);

const serializeLinks = (links: ShownLinks): JsonFields[] | undefined =>
  links.length > 0
    ? links.map((link) => ({
        requirement: link.requirement,
        scenario: link.scenario,
        tests: link.tests,
        isSuspect: link.isSuspect,
      }))
    : undefined;

const OPERATION_VERBS = { ADDED: 'Add', MODIFIED: 'Modify', REMOVED: 'Remove' } as const;

function serializeDelta(delta: SpecView, diffs: readonly RequirementChangeDiff[]): JsonFields[] {
  const { capability: spec, file } = delta;
  const entries = Object.entries(OPERATION_VERBS).flatMap(([operation, verb]) =>
    delta.requirements
      .filter((entry) => entry.operation === operation)
      .map((entry) => {
        const requirement = serializeRequirement(entry);
        const diff = diffs
          .find((candidate) => candidate.capability === spec && candidate.name === entry.name)
          ?.lines.join('\n');
        return {
          spec,
          operation,
          file,
          description: `${verb} requirement: ${entry.description || entry.name}`,
          requirement,
          requirements: [requirement],
          diff,
        };
      }),
  );
  const renames = delta.renames.map(({ from, to, line }) => ({
    spec,
    operation: 'RENAMED',
    file,
    line,
    description: `Rename requirement from "${from}" to "${to}"`,
    rename: { from, to },
  }));
  return [...entries, ...renames];
}

function renderSpec(spec: ShownSpec, project: Project, { includeScenarios }: ShowDisplayOptions): CommandOutput {
  const { capability, file, overview, requirements, links, diagnostics } = spec;
  return {
    ok: true,
    json: {
      id: capability,
      title: capability,
      file,
      overview,
      requirementCount: requirements.length,
      requirements: requirements.map((requirement) => serializeRequirement(requirement, includeScenarios)),
      links: serializeLinks(links),
      metadata: { version: '1.0.0', format: 'openspec' },
      root: serializeRoot(project),
    },
    diagnostics,
    formatText: (colors) =>
      includeScenarios
        ? [spec.getText(), formatLinks(links)]
        : requirements.map(({ name, description }) => `${colors.bold(name)}\n${description}`),
  };
}

function renderChange(change: ShownChange, project: Project, { includeProposal }: ShowDisplayOptions): CommandOutput {
  const { name: id, title, deltas, links, diffs, diagnostics } = change;
  const entries = deltas.flatMap((delta) => serializeDelta(delta, diffs ?? []));
  const summary = deltas.flatMap(({ capability, requirements, renames }) => [
    ...requirements.map(({ operation = 'unmarked', name }) => `${operation} ${capability}#${name}`),
    ...renames.map(({ from, to }) => `RENAMED ${capability}#${from} to ${to}`),
  ]);
  return {
    ok: true,
    json: {
      id,
      title,
      deltaCount: entries.length,
      deltas: entries,
      links: serializeLinks(links),
      root: serializeRoot(project),
    },
    diagnostics,
    formatText: (colors) => [
      includeProposal && !diffs && change.getProposal(),
      (diffs ? formatRequirementDiffs(diffs, colors) : summary.join('\n')) || 'It changes no requirement.',
      formatLinks(links),
    ],
  };
}

export const renderShowResult = (
  result: ShownSpec | ShownChange,
  project: Project,
  displayOptions: ShowDisplayOptions,
): CommandOutput =>
  result.type === 'spec' ? renderSpec(result, project, displayOptions) : renderChange(result, project, displayOptions);
