import { getIndentWidth, getLine } from '@specsource/core/model/source';
import { listBackgroundSteps, listScenarios, type Spec } from '@specsource/core/model/spec-model';
import { ENGLISH, matchStepKeyword } from '@specsource/core/parser/gherkin-keywords';
import type { StepDefinition } from '@specsource/core/testing/test-result';
import type { EditorSession, OpenSpecFile } from './editor-session.ts';
import { getCachedStepMatches, loadStepMatches } from './step-matches.ts';

export interface Completions {
  /** The 0-based column at which the text to replace starts. */
  startColumn: number;
  /** Step definition patterns, each with its location. */
  definitions: StepDefinition[];
  /** Step texts from other scenarios, or requirement names. */
  texts: string[];
}

/** Above this count, reading all specs would delay the first completion, so only the file's capability is read. */
const MAX_CAPABILITY_COUNT = 200;
const MAX_STEP_COUNT = 500;

const REQUIREMENT_NAME_PREFIX_PATTERN = /^\s*(?:[-*]\s*\**(?:FROM|from)\**:\s*`?)?(?:#+\s*Requirement|Rule):\s*/;
const BULLET_STEP_PREFIX_PATTERN = /^\s*[-*+]\s+\*\*\p{L}+\*\*:?\s+/u;

/** Returns the column at which the step text starts, or `undefined` if the line at `lineIndex` is not a step. */
function findStepTextColumn(spec: Spec, lineIndex: number, linePrefix: string): number | undefined {
  const isInFence = spec.fences.some(({ start, end }) => start <= lineIndex && lineIndex < end);
  if (!isInFence) return spec.runsBullets ? BULLET_STEP_PREFIX_PATTERN.exec(linePrefix)?.[0].length : undefined;
  const languages = new Set([ENGLISH, spec.language, ...listScenarios(spec).map(({ scenario }) => scenario.language)]);
  const keywordMatch = [...languages]
    .map((language) => matchStepKeyword(linePrefix.trimStart(), language))
    .find(Boolean);
  return keywordMatch && getIndentWidth(linePrefix) + keywordMatch.keyword.length;
}

/**
 * Lists the main spec's requirement names that the delta does not use yet. Empty in an ADDED section, which needs new
 * names.
 */
function listUnusedRequirementNames({ context, spec }: OpenSpecFile, lineIndex: number): string[] {
  const sectionHeading = spec.source.lines
    .slice(0, lineIndex + 1)
    .findLast((line) => /^\s*#.*\b(ADDED|MODIFIED|REMOVED|RENAMED)\b/.test(line));
  if (spec.kind !== 'delta' || sectionHeading?.includes('ADDED')) return [];
  const usedNames = new Set(
    spec.requirements.flatMap(({ name, titleIndex }) => (titleIndex === lineIndex ? [] : name)),
  );
  return (context.mainSpecs.getSpec(spec.capability)?.requirements ?? []).flatMap(({ name }) =>
    usedNames.has(name) ? [] : name,
  );
}

/** Returns the completions at the cursor. `lineIndex` and `column` are 0-based. */
export async function getCompletions(
  session: EditorSession,
  file: OpenSpecFile,
  lineIndex: number,
  column: number,
): Promise<Completions | undefined> {
  const { context, spec } = file;
  const linePrefix = getLine(spec.source, lineIndex).slice(0, column);
  const namePrefix = REQUIREMENT_NAME_PREFIX_PATTERN.exec(linePrefix)?.[0];
  if (namePrefix !== undefined)
    return { startColumn: namePrefix.length, definitions: [], texts: listUnusedRequirementNames(file, lineIndex) };
  const startColumn = findStepTextColumn(spec, lineIndex, linePrefix);
  if (startColumn === undefined) return undefined;
  const { mainSpecs } = context;
  const otherSpecs = mainSpecs.listCapabilities().length <= MAX_CAPABILITY_COUNT ? mainSpecs.listSpecs() : [];
  const existingSteps = [spec, mainSpecs.getSpec(spec.capability) ?? [], otherSpecs]
    .flat()
    .flatMap(listScenarios)
    .flatMap((scenarioRef) =>
      scenarioRef.scenario.proof === 'steps'
        ? [...listBackgroundSteps(scenarioRef), ...scenarioRef.scenario.steps]
        : [],
    )
    .filter((step) => !(step.file === spec.source.file && step.line === lineIndex + 1));
  // Matches cached for older text have the same definitions, and avoid waiting for the runner.
  const stepMatches = getCachedStepMatches(session, file) ?? (await loadStepMatches(session, file));
  return {
    startColumn,
    definitions: stepMatches?.definitions ?? [],
    texts: [...new Set(existingSteps.map(({ text }) => text))].slice(0, MAX_STEP_COUNT),
  };
}
