import type { Feature } from '@cucumber/messages';
import { loadGherkinLintLibrary } from './libraries.cjs';

export interface RuleModule {
  name: string;
  availableConfigs?: object;
  run(
    feature: Feature | undefined,
    file: { relativePath: string },
    options: unknown,
  ): { message: string; line: number }[] | undefined;
}

export const loadRuleModules = (): readonly RuleModule[] => loadGherkinLintLibrary();

/** Rules that are accepted but not run. They check layout, which is generated, or errors that the parser reports. */
export const NO_OP_RULES = [
  'indentation',
  'new-line-at-eof',
  'no-multiple-empty-lines',
  'no-trailing-spaces',
  'one-space-between-tags',
  'no-tags-on-backgrounds',
  'one-feature-per-file',
  'up-to-one-background-per-file',
  'no-multiline-steps',
];
