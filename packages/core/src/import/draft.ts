import type { LocatedLine } from '../generator/located-lines.ts';
import {
  type Background,
  type Comment,
  createEmptyRequirement,
  type NamedNode,
  type Requirement,
  type Scenario,
  type ScenarioBody,
} from '../model/spec-model.ts';

export type ImportFormat = 'gherkin' | 'cucumber-markdown' | 'yadda-markdown' | 'cases';

export interface DraftScenario extends Scenario {
  /** The lines of the scenario's `yaml case` fence. */
  yaml?: LocatedLine[];
}

export interface DraftRequirement extends Requirement {
  scenarios: DraftScenario[];
}

/** An imported test file, in a form common to all input formats. Every node keeps its location in that file. */
export interface Draft extends NamedNode {
  format: ImportFormat;
  language: string;
  description: string;
  tags: NamedNode[];
  comments: Comment[];
  background?: Background;
  /** Scenarios outside any Rule. */
  scenarios: DraftScenario[];
  requirements: DraftRequirement[];
}

export const createEmptyDraft = ({ name, file, line }: NamedNode, format: ImportFormat, language: string): Draft => ({
  name,
  file,
  line,
  format,
  language,
  description: '',
  tags: [],
  comments: [],
  scenarios: [],
  requirements: [],
});

// Draft nodes do not belong to a spec source yet, so their spans are empty.
export const createDraftRequirement = (title: NamedNode): DraftRequirement => createEmptyRequirement(title, 0, 0);

export const createDraftBackground = ({ name, file, line }: NamedNode, body: ScenarioBody): Background => ({
  ...body,
  name,
  file,
  line,
  span: { start: 0, end: 0 },
  titleIndex: 0,
});

export const createDraftScenario = (title: NamedNode, body: ScenarioBody): DraftScenario => ({
  ...createDraftBackground(title, body),
  outline: false,
  proof: body.form === 'case' ? 'case' : 'steps',
});

export const listDraftScenarios = ({ scenarios, requirements }: Draft): DraftScenario[] =>
  scenarios.concat(requirements.flatMap((requirement) => requirement.scenarios));

export const joinProseParagraphs = (...texts: (string | undefined)[]): string => texts.filter(Boolean).join('\n\n');
