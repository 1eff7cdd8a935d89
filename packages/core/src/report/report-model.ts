import { type Diagnostic, deduplicateDiagnostics } from '../model/diagnostic.ts';
import { normalizeName } from '../model/names.ts';
import type { Source } from '../model/source.ts';
import type { Requirement, ScenarioRef, Spec } from '../model/spec-model.ts';
import type { Task } from '../parser/tasks.ts';
import type { RangeSummary } from '../policy/range/scenario-changes.ts';
import { listScenariosToProve, type RequirementComparison, type ScenarioComparison } from './change-comparison.ts';
import type { ProjectCode } from './code-model.ts';
import type { ReportedRequirement } from './code-requirements.ts';
import { isInProgress, listHeadlineScenarios } from './headline-scenarios.ts';
import type { Readiness } from './readiness.ts';
import {
  type ArchiveEntry,
  createHistoryFinder,
  type DatedArchiveEntry,
  type HistoryEvent,
  sortArchiveEntries,
} from './requirement-history.ts';
import { countStatuses, type GetScenarioStatus, type ScenarioStatus, type StatusCounts } from './scenario-status.ts';

/** The state of an approval or a seal. `unchecked` means that an error prevents comparing it with the change. */
export type VerificationState = 'none' | 'holds' | 'broken' | 'unchecked';

/** `required` means that the project requires an approval and the change has none. */
export type ApprovalState = VerificationState | 'required';

/** The state, timestamp and author of an approval or a seal. */
export interface VerificationSummary<State = VerificationState> {
  state: State;
  timestamp?: string;
  author?: string;
}

export interface ChangeReportInput {
  name: string;
  stage: 'proposed' | 'started' | 'finished';
  readiness: Readiness;
  /** The capabilities that the change creates. */
  newCapabilities: string[];
  proposal?: Source;
  tasks: Task[];
  approval: VerificationSummary<ApprovalState>;
  seal: VerificationSummary;
  /** The sealed scenarios that have no recorded failure. */
  neverFailed: string[];
  overlaps: { capability: string; requirement: string; changes: string[] }[];
  dependencies: string[];
  comparisons: RequirementComparison[];
  errors: Diagnostic[];
}

/** All data that is read from a project to build its report. */
export interface ReportInput {
  project: string;
  /** In a multi-project report: the project directory with a trailing slash, prepended to names and links. */
  projectPrefix: string;
  generatedAt: string;
  commit?: string;
  specs: Spec[];
  changes: ChangeReportInput[];
  archive: ArchiveEntry[];
  /** The errors that belong to no change. */
  errors: Diagnostic[];
  getScenarioStatus: GetScenarioStatus;
  range?: RangeSummary;
}

/** `id` is a URL fragment. It is built only from names, so that it is stable across unrelated edits. */
interface Linkable {
  id: string;
}

export interface ScenarioEntry extends ScenarioRef, Linkable {
  status: ScenarioStatus;
}

export interface RequirementEntry extends Linkable {
  requirement: Requirement;
  scenarios: ScenarioEntry[];
  history: HistoryEvent[];
  /** The names of the active changes that affect the requirement. */
  changes: string[];
}

export interface CapabilityEntry extends Linkable {
  name: string;
  projectPrefix: string;
  spec: Spec;
  /** The scenarios outside any requirement. */
  scenarios: ScenarioEntry[];
  requirements: RequirementEntry[];
  counts: StatusCounts;
}

export interface ComparisonEntry extends RequirementComparison, Linkable {
  scenarios: (ScenarioComparison & Linkable)[];
}

export interface ChangeEntry extends ChangeReportInput {
  projectPrefix: string;
  comparisons: ComparisonEntry[];
  /** Counts the scenarios that the change adds or modifies. */
  counts: StatusCounts;
}

export interface Report extends Pick<ReportInput, 'project' | 'generatedAt' | 'commit' | 'errors' | 'range'> {
  capabilities: CapabilityEntry[];
  changes: ChangeEntry[];
  archive: DatedArchiveEntry[];
  /** Counts the scenarios of the main specs. */
  counts: StatusCounts;
  /** Counts the scenarios of the main specs with the changes in progress applied. */
  headlineCounts: StatusCounts;
  /** The coverage of each project. Empty for the Markdown summary. */
  code: readonly ProjectCode[];
}

const slugifyName = (name: string): string =>
  normalizeName(name)
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu)
    ?.join('-')
    .slice(0, 80)
    .replace(/\p{Surrogate}$/u, '') ?? '-';

function createIdGenerator(): (parentId: string, name: string) => string {
  const countsById = new Map<string, number>();
  return (parentId, name) => {
    const id = `${parentId}/${slugifyName(name)}`;
    const count = (countsById.get(id) ?? 0) + 1;
    countsById.set(id, count);
    return count === 1 ? id : `${id}~${count}`;
  };
}

/** Needs no slug or counter, because the names of change directories are unique. */
export const getChangeAnchorId = (name: string): string => `change/${encodeURIComponent(name)}`;
export const getArchiveAnchorId = ({ directory }: DatedArchiveEntry): string =>
  `archive/${encodeURIComponent(directory)}`;

export const listCapabilityScenarios = ({
  scenarios,
  requirements,
}: Pick<CapabilityEntry, 'scenarios' | 'requirements'>): ScenarioEntry[] => [
  ...scenarios,
  ...requirements.flatMap((entry) => entry.scenarios),
];

export const countDoneTasks = ({ tasks }: Pick<ChangeReportInput, 'tasks'>): number =>
  tasks.filter(({ done }) => done).length;

export const listReportErrors = ({ errors, changes }: Report): Diagnostic[] =>
  deduplicateDiagnostics([...errors, ...changes.flatMap((change) => change.errors)]);

/**
 * Lists the errors that may exclude a scenario from `headlineCounts`. Errors of changes in the `proposed` stage are
 * omitted.
 */
export const listHeadlineErrors = ({ errors, changes }: Report): Diagnostic[] =>
  deduplicateDiagnostics([
    ...errors,
    ...changes.flatMap((change) => (change.stage === 'proposed' ? [] : change.errors)),
  ]);

/** Lists the scenarios of the main specs, then those that active changes add or modify. */
export const listReportScenarios = ({
  capabilities,
  changes,
}: Report): (ScenarioEntry & { change?: string; projectPrefix: string })[] => [
  ...capabilities.flatMap((capability) =>
    listCapabilityScenarios(capability).map((entry) => ({ ...entry, projectPrefix: capability.projectPrefix })),
  ),
  ...changes.flatMap(({ name, projectPrefix, comparisons }) =>
    listScenariosToProve(comparisons).map((entry) => ({ ...entry, projectPrefix, change: name })),
  ),
];

/** Lists the requirements of the main specs, then those of the changes in progress. */
export function listReportedRequirements({ capabilities, changes }: Report): ReportedRequirement[] {
  const listStatuses = (entries: readonly { status: ScenarioStatus }[]): ScenarioStatus[] =>
    entries.map(({ status }) => status);
  return [
    ...capabilities.flatMap(({ id, name, scenarios, requirements }) => [
      { id, address: name, statuses: listStatuses(scenarios) },
      ...requirements.map((entry) => ({
        id: entry.id,
        address: `${name}#${entry.requirement.name}`,
        statuses: listStatuses(entry.scenarios),
      })),
    ]),
    ...changes.filter(isInProgress).flatMap(({ name: change, projectPrefix, comparisons }) =>
      comparisons.map(({ id, capability, operation, name, scenarios }) => ({
        id,
        address: projectPrefix + (operation ? `${capability}#${name}` : capability),
        change,
        statuses: listStatuses(scenarios.filter(({ diffKind }) => diffKind !== 'removed')),
      })),
    ),
  ];
}

/** Builds the model that both the HTML page and the Markdown summary are rendered from. */
export function buildReport({ specs, getScenarioStatus, projectPrefix, ...input }: ReportInput): Report {
  const generateId = createIdGenerator();
  const archive = sortArchiveEntries(input.archive).map(
    (entry): DatedArchiveEntry => ({
      ...entry,
      name: projectPrefix + entry.name,
      directory: projectPrefix + entry.directory,
    }),
  );
  const findHistory = createHistoryFinder(archive);
  const changesByRequirement = Map.groupBy(
    input.changes.flatMap(({ name, comparisons }) => comparisons.map((comparison) => ({ name, comparison }))),
    ({ comparison }) => `${comparison.capability}\n${normalizeName(comparison.formerName ?? comparison.name)}`,
  );
  const capabilities = specs.map((spec): CapabilityEntry => {
    const createScenarioEntries = (parentId: string, requirement?: Requirement): ScenarioEntry[] =>
      (requirement ?? spec).scenarios.map((scenario) => {
        const scenarioRef = { spec, requirement, scenario };
        return { ...scenarioRef, id: generateId(parentId, scenario.name), status: getScenarioStatus(scenarioRef) };
      });
    const id = generateId('spec', projectPrefix + spec.capability);
    const requirements = spec.requirements.map((requirement): RequirementEntry => {
      const requirementId = generateId(id, requirement.name);
      const changes = changesByRequirement.get(`${spec.capability}\n${normalizeName(requirement.name)}`) ?? [];
      return {
        id: requirementId,
        requirement,
        scenarios: createScenarioEntries(requirementId, requirement),
        history: findHistory(spec.capability, requirement.name),
        changes: [...new Set(changes.map(({ name }) => name))],
      };
    });
    const topLevelScenarios = createScenarioEntries(id);
    return {
      id,
      projectPrefix,
      name: projectPrefix + spec.capability,
      spec,
      scenarios: topLevelScenarios,
      requirements,
      counts: countStatuses(listCapabilityScenarios({ scenarios: topLevelScenarios, requirements })),
    };
  });
  const changes = input.changes.map((change): ChangeEntry => {
    const comparisons = change.comparisons.map((comparison) => {
      const parentId = generateId(
        `${getChangeAnchorId(change.name)}/${slugifyName(comparison.capability)}`,
        comparison.name,
      );
      const scenarios = comparison.scenarios.map((entry) => ({
        ...entry,
        id: generateId(parentId, entry.scenario.name),
      }));
      return { ...comparison, id: parentId, scenarios };
    });
    return { ...change, projectPrefix, comparisons, counts: countStatuses(listScenariosToProve(comparisons)) };
  });
  const scenarios = capabilities.flatMap(listCapabilityScenarios);
  return {
    ...input,
    capabilities,
    changes,
    archive,
    code: [],
    counts: countStatuses(scenarios),
    headlineCounts: countStatuses(listHeadlineScenarios(scenarios, changes)),
  };
}
