import { once } from '@specsource/core/model/collections';
import {
  getFullStepText,
  listBackgroundSteps,
  type Scenario,
  type ScenarioRef,
} from '@specsource/core/model/spec-model';
import { listStepValues, type StepValue } from '@specsource/core/parser/step-values';
import { formatScenarioExample, type LintRule } from './rule.ts';

// File paths are exempt, because the action often creates the file.
const FILE_PATH_PATTERN = /\/|^[^@]*\.[a-z]{1,5}$/;
// After these words, quoted text is a resulting value, as in `the status is "open"`, and needs no Given.
const VALUE_PREFIX_PATTERN =
  /\b(is|are|be|becomes?|as|to|says?|shows?|reads?|returns?|with|status|state|message|error|contains?|includes?|named|called|no|not)\s*$/i;

const formatBallotExample = (name: string, voter: string): string =>
  formatScenarioExample(name, `Given a ballot for "${voter}"\nWhen "${voter}" casts it\nThen "Isaac" has voted`);

/** Lists the double-quoted strings in `stepText` that can be names. */
const listQuotedNames = (stepText: string): StepValue[] =>
  listStepValues(stepText, ['string']).filter(({ text }) => /^"[^"<>]{2,60}"$/.test(text));

/** Maps each name quoted in a Given to the first scenario that sets it up. */
function indexSetupScenarios(scenarioRefs: readonly ScenarioRef[]): Map<string, Scenario> {
  const setupScenarios = new Map<string, Scenario>();
  for (const { scenario } of scenarioRefs) {
    for (const { phase, text } of scenario.steps) {
      if (phase !== 'given' || !text.includes('"')) continue;
      for (const { content: name } of listQuotedNames(text))
        if (!setupScenarios.has(name)) setupScenarios.set(name, scenario);
    }
  }
  return setupScenarios;
}

function getSetupText(scenarioRef: ScenarioRef): string {
  const { steps, examples } = scenarioRef.scenario;
  const texts = [...listBackgroundSteps(scenarioRef), ...steps.filter(({ phase }) => phase !== 'then')].map(
    getFullStepText,
  );
  return [...texts, ...examples.flatMap(({ rows }) => rows.flatMap((row) => row.cells))].join('\n').toLowerCase();
}

export const noWitnessRule: LintRule = {
  id: 'no-witness',
  level: 'warn',
  reason:
    'An outcome refers to a quoted name that other scenarios set up, and that this one and its Background never do.',
  advice: 'Add the Given, or correct the name.',
  examples: {
    failing: `${formatBallotExample('Isaac votes', 'Isaac')}\n${formatBallotExample('Alice votes', 'Alice')}`,
    passing: formatBallotExample('Isaac votes', 'Isaac'),
  },
  checkScenarioScope({ fileScenarios, listAll }, report) {
    const getSetupScenarios = once(() => indexSetupScenarios(listAll()));
    for (const scenarioRef of fileScenarios) {
      const { steps, proof, name: title } = scenarioRef.scenario;
      let setupText: string | undefined;
      for (const step of steps) {
        // Prose scenarios often quote labels and code, so in them only a name at the start of the step counts.
        if (step.phase !== 'then' || !(proof === 'prose' ? step.text.startsWith('"') : step.text.includes('"')))
          continue;
        for (const { content: name, start } of listQuotedNames(step.text)) {
          if (
            start > 0 &&
            (proof === 'prose' || VALUE_PREFIX_PATTERN.test(step.text.slice(Math.max(0, start - 20), start)))
          )
            continue;
          const setupScenario = getSetupScenarios().get(name);
          if (!setupScenario || setupScenario === scenarioRef.scenario || FILE_PATH_PATTERN.test(name)) continue;
          setupText ??= getSetupText(scenarioRef);
          if (setupText.includes(name.toLowerCase())) continue;
          setupText += `\n${name.toLowerCase()}`;
          report({
            location: step,
            message: `"${title}" expects something of "${name}" but never sets it up, as "${setupScenario.name}" does. Is a Given missing?`,
          });
        }
      }
    }
  },
};
