import { actionInGivenRule } from './action-in-given.ts';
import { contradictionRule } from './contradiction.ts';
import { duplicateNameRule } from './duplicate-name.ts';
import { duplicateScenarioRule } from './duplicate-scenario.ts';
import { leftoverAddedRule } from './leftover-added.ts';
import { missingActionRule } from './missing-action.ts';
import { missingOutcomeRule } from './missing-outcome.ts';
import { missingRequirementsRule } from './missing-requirements.ts';
import { missingScenarioRule } from './missing-scenario.ts';
import { missingShallRule } from './missing-shall.ts';
import { missingTitleRule } from './missing-title.ts';
import { noWitnessRule } from './no-witness.ts';
import { overlongScenarioRule } from './overlong-scenario.ts';
import { placeholderPurposeRule } from './placeholder-purpose.ts';
import { proposalMismatchRule } from './proposal-mismatch.ts';
import type { LintRule } from './rule.ts';
import { similarCapabilityRule } from './similar-capability.ts';
import { strayDescriptionRule } from './stray-description.ts';
import { templateTextRule } from './template-text.ts';
import { uiVocabularyRule } from './ui-vocabulary.ts';
import { unknownPlaceholderRule } from './unknown-placeholder.ts';
import { unusedColumnRule } from './unused-column.ts';
import { vagueOutcomeRule } from './vague-outcome.ts';

export const RULES: readonly LintRule[] = [
  vagueOutcomeRule,
  missingOutcomeRule,
  missingActionRule,
  duplicateScenarioRule,
  duplicateNameRule,
  uiVocabularyRule,
  actionInGivenRule,
  overlongScenarioRule,
  unknownPlaceholderRule,
  unusedColumnRule,
  strayDescriptionRule,
  contradictionRule,
  noWitnessRule,
  missingShallRule,
  missingScenarioRule,
  missingRequirementsRule,
  placeholderPurposeRule,
  missingTitleRule,
  leftoverAddedRule,
  templateTextRule,
  proposalMismatchRule,
  similarCapabilityRule,
];
