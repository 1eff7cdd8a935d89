// The report's view of the coverage map: the code of each requirement, and what executes each file.

import type { CoverageIndex } from '../coverage/coverage-index.ts';
import { type Callers, mapFunctionCallers, summarizeCallers } from '../coverage/function-callers.ts';
import { listExecutableLines } from '../coverage/model/source-outline.ts';
import { describeUnexecutedRanges, type UnexecutedRange } from '../coverage/range-coverage.ts';
import { memoizeWeak } from '../model/collections.ts';
import type { RequirementCodeEntry, RequirementLink, TracedRequirements } from './code-requirements.ts';

/** Bounds the page's size by the number of functions, however many requirements execute each. */
const MAX_REQUIREMENT_COUNT = 3;

/** By precedence, for a file that several projects have. `read` is a file that has no outline, such as a data file. */
const FILE_STATES = ['loaded', 'read', 'unmeasured', 'unloaded'] as const;
export type CodeFileState = (typeof FILE_STATES)[number];

export interface ProjectFile {
  /** Relative to the project. */
  file: string;
  state: CodeFileState;
  /** Whether the map has only earlier versions of the file. */
  isEdited: boolean;
}

/** The coverage of one project. */
export interface ProjectCode {
  index: CoverageIndex;
  requirements: TracedRequirements;
  files: ProjectFile[];
  /** Converts a path relative to the project to the path that the report shows. */
  mapPath(file: string): string;
}

/** `requirements` has only the most particular ones, and none for set-up code or for shared code with more than fit. */
export interface CallerSummary extends Callers<RequirementLink> {
  requirementCount: number;
}

export interface CodeFunction {
  name: string;
  line: number;
  /** Absent if no scenario executes the function. */
  callers?: CallerSummary;
}

export interface LineCounts {
  lineCount: number;
  executedLineCount: number;
}

/** The line counts are of executable lines, and 0 for a file that is `read` or `unmeasured`. */
export interface CodeFile extends ProjectFile, LineCounts {
  functions: CodeFunction[];
  /** The scenarios that use the file. Set only if they execute none of its functions. */
  callers?: CallerSummary;
  unexecuted: UnexecutedRange[];
}

export interface CodeReport extends LineCounts {
  /** Keyed by anchor. */
  requirements: Map<string, RequirementCodeEntry>;
  files: CodeFile[];
  scenarioCounts: { total: number; stale: number; unrecorded: number; unmeasured: number };
}

type FilePart = ProjectFile & { project: ProjectCode };

const toCallerQuery = ({ index, requirements }: ProjectCode) => ({
  index,
  getRequirement: requirements.getRequirement,
});

/** Combines the callers from several projects. One project's own set-up is omitted if another's test calls the code. */
function combineCallers(parts: readonly (Callers<RequirementLink> | undefined)[]): CallerSummary | undefined {
  const {
    particular = [],
    shared = [],
    setup = [],
  } = Object.groupBy(
    parts.flatMap((part) => part ?? []),
    ({ kind }) => kind,
  );
  const callers = particular.length + shared.length > 0 ? [...particular, ...shared] : setup;
  if (!callers[0]) return undefined;
  const requirementCount = callers.reduce((sum, { requirements }) => sum + requirements.length, 0);
  const namedCallers = callers !== setup && requirementCount <= MAX_REQUIREMENT_COUNT ? callers : particular;
  return {
    kind: callers[0].kind,
    requirements: namedCallers.flatMap(({ requirements }) => requirements).slice(0, MAX_REQUIREMENT_COUNT),
    requirementCount,
    scenarioCount: callers.reduce((sum, { scenarioCount }) => sum + scenarioCount, 0),
  };
}

/** `parts` has the file in each project that has it, in the order of `FILE_STATES`. */
function buildCodeFile(displayPath: string, parts: readonly FilePart[]): CodeFile {
  const { project, file, state, isEdited } = parts[0] as FilePart;
  const outline = state === 'unmeasured' ? undefined : project.index.getOutline(file);
  const callerMaps = parts.map((part) => mapFunctionCallers(toCallerQuery(part.project), part.file));
  const functions = (outline?.functions ?? []).flatMap(
    ({ name, line, isAnonymous }, functionIndex): CodeFunction | [] => {
      const callers = combineCallers(callerMaps.map((callersByIndex) => callersByIndex.get(functionIndex)));
      return isAnonymous && !callers ? [] : { name, line, callers };
    },
  );
  const lines = outline ? listExecutableLines(outline) : [];
  const unexecutedLines = lines.filter(
    (line) => !parts.some((part) => part.project.index.isLineExecuted(part.file, line)),
  );
  const summarizeFileCallers = (part: FilePart): Callers<RequirementLink> | undefined =>
    summarizeCallers(toCallerQuery(part.project), part.project.index.listFileScenarios(part.file));
  return {
    file: displayPath,
    state,
    isEdited,
    lineCount: lines.length,
    executedLineCount: lines.length - unexecutedLines.length,
    functions,
    callers: functions.some(({ callers }) => callers) ? undefined : combineCallers(parts.map(summarizeFileCallers)),
    unexecuted: describeUnexecutedRanges(project.index, file, unexecutedLines).map((range) => ({
      ...range,
      file: displayPath,
    })),
  };
}

export const sumLineCounts = (files: readonly LineCounts[]): LineCounts => ({
  lineCount: files.reduce((sum, { lineCount }) => sum + lineCount, 0),
  executedLineCount: files.reduce((sum, { executedLineCount }) => sum + executedLineCount, 0),
});

/** Joins `projects`, which may have files in common. Returns `undefined` if no scenario has been recorded. */
export const getCodeReport = memoizeWeak((projects: readonly ProjectCode[]): CodeReport | undefined => {
  const measurements = projects.flatMap(({ index, requirements }) =>
    index.scenarios.map((scenario) => ({
      ...index.getMeasurement(scenario),
      isStale: requirements.isStale(index, scenario),
    })),
  );
  if (!measurements.some(({ isRecorded }) => isRecorded)) return undefined;
  const parts = projects
    .flatMap((project) => project.files.map((file): FilePart => ({ ...file, project })))
    .sort((a, b) => FILE_STATES.indexOf(a.state) - FILE_STATES.indexOf(b.state));
  const files = [...Map.groupBy(parts, ({ project, file }) => project.mapPath(file))]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([displayPath, fileParts]) => buildCodeFile(displayPath, fileParts));
  const entries = projects.flatMap(({ index, requirements, mapPath }) => requirements.listCodeEntries(index, mapPath));
  return {
    ...sumLineCounts(files),
    requirements: new Map(entries.map((entry) => [entry.id, entry])),
    files,
    scenarioCounts: {
      total: measurements.length,
      stale: measurements.filter(({ isStale }) => isStale).length,
      unrecorded: measurements.filter(({ isRecorded }) => !isRecorded).length,
      unmeasured: measurements.filter(({ isRecorded, isMeasured }) => isRecorded && !isMeasured).length,
    },
  };
});

export const getFileAnchorId = (file: string): string =>
  `file/${file.toWellFormed().split('/').map(encodeURIComponent).join('/')}`;
