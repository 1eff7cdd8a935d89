import type { Edit } from '@specsource/core/merge/source-edits';
import type { Location } from '@specsource/core/model/diagnostic';
import type { Source } from '@specsource/core/model/source';
import type { ScenarioRef, Spec } from '@specsource/core/model/spec-model';
import type * as z from 'zod/mini';
import type { LintScenarioScope } from '../analysis/scenario-scope.ts';

export type RuleLevel = 'off' | 'warn' | 'error';

export interface RuleViolation {
  location: Location;
  message: string;
  /** Overrides the rule's `advice`. */
  hint?: string;
  /** Safe edits to the file at `location`. */
  fix?: Edit[];
}

export type ViolationReporter = (violation: RuleViolation) => void;

export interface ArtifactText {
  id: string;
  source: Source;
  template: string;
}

/** The data about a change that is available to rules. */
export interface ChangeLintInput {
  artifacts: ArtifactText[];
  deltas: Spec[];
  /** Whether the main specs contain `capability`. */
  hasMainSpec(capability: string): boolean;
  /** Lists the directory names in the parent directory of `capability`. */
  listSiblingNames(capability: string): string[];
}

/** Markdown examples of a rule. Each is placed under a requirement, unless it has its own level 1 or 2 heading. */
export interface RuleExamples {
  failing: string;
  passing: string;
  /** The result of applying `--fix` to `failing`. */
  fixed?: string;
  /** The artifact type of the examples, such as "proposal". Defaults to a main spec. */
  artifact?: string;
}

export interface LintRule<Options = unknown> {
  id: string;
  level: RuleLevel;
  reason: string;
  advice: string;
  examples: RuleExamples;
  options?: { schema(): z.ZodMiniType<Options>; description: string };
  /** Each rule implements one of the following methods. */
  checkScenario?(scenarioRef: ScenarioRef, report: ViolationReporter, options: Options): void;
  checkSpec?(spec: Spec, report: ViolationReporter, options: Options): void;
  checkScenarioScope?(scope: LintScenarioScope, report: ViolationReporter, options: Options): void;
  checkChange?(change: ChangeLintInput, report: ViolationReporter, options: Options): void;
}

export const formatScenarioExample = (name: string, steps: string, keyword = 'Scenario'): string =>
  `#### ${keyword}: ${name}\n\n\`\`\`gherkin\n${steps}\n\`\`\`\n`;
