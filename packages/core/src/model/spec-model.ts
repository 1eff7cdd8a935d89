import type { Case } from './case-model.ts';
import { type Diagnostic, hasErrors, type Location } from './diagnostic.ts';
import type { Source, Span } from './source.ts';

export interface NamedNode extends Location {
  name: string;
}

export interface TableRow extends Location {
  cells: string[];
}

export interface DocString extends Location {
  content: string;
  mediaType?: string;
}

export interface Comment extends Location {
  text: string;
}

export type StepPhase = 'given' | 'when' | 'then';
export type StepRole = StepPhase | 'and' | 'but' | 'any';

export interface Step extends Location {
  /** The Gherkin keyword in the scenario's language, including its trailing space. */
  keyword: string;
  role: StepRole;
  /** Equal to `role`, except that And, But and * inherit the `phase` of the previous step. */
  phase: StepPhase;
  text: string;
  table?: TableRow[];
  docString?: DocString;
}

export interface Examples extends NamedNode {
  tags: NamedNode[];
  description: string;
  header?: TableRow;
  rows: TableRow[];
  /** Set when `acceptance.tags` excludes these rows from the suite. */
  isExcluded?: boolean;
}

/** The content under the title of a scenario or a Background. */
export interface ScenarioBody {
  form: 'fence' | 'bullets' | 'case';
  language: string;
  tags: NamedNode[];
  description: string;
  steps: Step[];
  examples: Examples[];
  comments: Comment[];
  /** Bullets and other content that would not run as part of the scenario. */
  unparsedLines: Location[];
  case?: Case;
}

export interface Background extends NamedNode, ScenarioBody {
  span: Span;
  /** The index of the title line. */
  titleIndex: number;
}

/** `steps` and `case` are executable. `manual` and `prose` count as unproved. */
export type Proof = 'steps' | 'case' | 'manual' | 'prose';

export interface Scenario extends Background {
  outline: boolean;
  proof: Proof;
  /**
   * Set when `acceptance.tags` excludes the scenario from the suite. It then counts as unproved, but stays in its
   * feature file.
   */
  isExcluded?: boolean;
  /** Set when `acceptance.optional` allows a hook to skip the scenario or some of its rows. */
  isOptional?: boolean;
}

export type DeltaOperation = 'ADDED' | 'MODIFIED' | 'REMOVED';

/** Text that follows a requirement but is not part of it: a trailing paragraph, a subsection or link definitions. */
export interface Note {
  key: string;
  span: Span;
}

export interface Requirement extends NamedNode {
  span: Span;
  titleIndex: number;
  /** The heading level or, in a rule fence, the indentation of `Rule:`. */
  depth: number;
  /** Set in a delta. */
  operation?: DeltaOperation;
  description: string;
  tags: NamedNode[];
  /** Comments above the first scenario. */
  comments: Comment[];
  background?: Background;
  scenarios: Scenario[];
  drops: NamedNode[];
  /** The indexes of merge directive lines, such as `**Drops**: x`. The merge does not copy them. */
  directiveIndexes: number[];
  notes: Note[];
}

export interface Rename extends Location {
  from: string;
  to: string;
  span: Span;
}

export interface Purpose extends Location {
  text: string;
  span: Span;
}

export interface Spec {
  capability: string;
  kind: 'truth' | 'delta';
  source: Source;
  notation: 'headings' | 'rules';
  /** Whether the bulleted scenarios of this capability run. */
  runsBullets: boolean;
  /** The tag expression that a scenario must match in order to run. */
  runTagExpression?: string;
  /** The tag expression of the scenarios that may be skipped. */
  optionalTagExpression?: string;
  title?: NamedNode;
  purpose?: Purpose;
  /** The `Feature:` of rule fences. */
  feature?: NamedNode & { description: string };
  language: string;
  tags: NamedNode[];
  background?: Background;
  /** Scenarios outside any requirement. */
  scenarios: Scenario[];
  requirements: Requirement[];
  renames: Rename[];
  /** The contents of the Gherkin and case fences. */
  fences: Span[];
  /** The line index at which to insert a new requirement. Absent if the file has no insertion point yet. */
  appendIndex?: number;
  /**
   * ADDED headings or comments left in a main spec. `followsRequirements` is set if other requirements precede the
   * marker.
   */
  leftoverAddedMarkers: { index: number; followsRequirements: boolean }[];
  /** In a delta, the start of each section that the merge does not copy. */
  unassignedSections: NamedNode[];
  diagnostics: Diagnostic[];
}

export const isExecutable = (scenario: Scenario): boolean =>
  (scenario.proof === 'steps' || scenario.proof === 'case') && !scenario.isExcluded;

export const hasTag = (tags: readonly NamedNode[], name: string): boolean => tags.some((tag) => tag.name === name);

export const MANUAL_TAG = '@manual';

export const isUnexecutedTable = ({ tags, isExcluded = false }: Examples): boolean =>
  isExcluded || hasTag(tags, MANUAL_TAG);

/** Lists the Examples rows of an executable `scenario` that are manual or excluded from the suite. */
export const listUnexecutedRows = (scenario: Scenario): TableRow[] =>
  isExecutable(scenario) ? scenario.examples.filter(isUnexecutedTable).flatMap(({ rows }) => rows) : [];

/**
 * Returns one entry for each Examples row of `scenario`, whose `rowScenario` has only that row. Without Examples,
 * returns `scenario` itself and no `row`.
 */
export const expandExamples = (scenario: Scenario): { row?: TableRow; rowScenario: Scenario }[] =>
  scenario.examples.length === 0
    ? [{ rowScenario: scenario }]
    : scenario.examples.flatMap((table) =>
        table.rows.map((row) => ({ row, rowScenario: { ...scenario, examples: [{ ...table, rows: [row] }] } })),
      );

/** Joins the text, table cells and doc string of a step with newlines. */
export const getFullStepText = ({ text, table = [], docString }: Step): string =>
  [text, ...table.flatMap(({ cells }) => cells), docString?.content].join('\n');

/** Lists the requirements of `spec`, except those with the operation REMOVED. */
export const listNonRemovedRequirements = (spec: Spec): Requirement[] =>
  spec.requirements.filter((requirement) => requirement.operation !== 'REMOVED');

export interface ScenarioRef {
  spec: Spec;
  requirement?: Requirement;
  scenario: Scenario;
}

export function listScenarios(spec: Spec): ScenarioRef[] {
  const scenarioRefs: ScenarioRef[] = spec.scenarios.map((scenario) => ({ spec, scenario }));
  for (const requirement of listNonRemovedRequirements(spec)) {
    for (const scenario of requirement.scenarios) scenarioRefs.push({ spec, requirement, scenario });
  }
  return scenarioRefs;
}

/** Lists the Background steps that run before a scenario: those of `spec`, then those of `requirement`. */
export const listBackgroundSteps = ({ spec, requirement }: ScenarioRef): Step[] => [
  ...(spec.background?.steps ?? []),
  ...(requirement?.background?.steps ?? []),
];

export const listEffectiveTags = ({ spec, requirement, scenario }: ScenarioRef): NamedNode[] => [
  ...spec.tags,
  ...(requirement?.tags ?? []),
  ...scenario.tags,
];

export const createEmptyBody = (form: ScenarioBody['form'], language: string): ScenarioBody => ({
  form,
  language,
  tags: [],
  description: '',
  steps: [],
  examples: [],
  comments: [],
  unparsedLines: [],
});

/** Extends `body` in place to a scenario. Its `proof` is `prose` until the whole spec has been parsed. */
export const createScenario = (
  body: ScenarioBody,
  { file, line }: Location,
  { name, span, titleIndex, outline }: Pick<Scenario, 'name' | 'span' | 'titleIndex' | 'outline'>,
): Scenario => Object.assign(body, { name, file, line, span, titleIndex, outline, proof: 'prose' as const });

export const createEmptyRequirement = (node: NamedNode, titleIndex: number, depth: number): Requirement => ({
  name: node.name,
  file: node.file,
  line: node.line,
  span: { start: titleIndex, end: titleIndex + 1 },
  titleIndex,
  depth,
  description: '',
  tags: [],
  comments: [],
  scenarios: [],
  drops: [],
  directiveIndexes: [],
  notes: [],
});

/** Whether a spec has runnable scenarios, or might have some that a parse error hides. */
export const mayHaveRunnableScenarios = ({ fences, runsBullets, diagnostics, source }: Spec): boolean =>
  fences.length > 0 ||
  runsBullets ||
  diagnostics.some(({ code }) => code === 'unmarked-fence' || code === 'indented-fence') ||
  (hasErrors(diagnostics) && /^$|(```|~~~) *(gherkin|feature|cucumber|ya?ml case)/i.test(source.text));
