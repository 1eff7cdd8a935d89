import { formatLocation } from '@specsource/core/model/diagnostic';
import { truncateList } from '@specsource/core/model/names';
import type { StepDefinition } from '@specsource/core/testing/test-result';
import type { StepSuggestion } from '@specsource/engine/execution/step-suggestions';
import type { JsonFields } from './json.ts';
import { indentLines } from './text.ts';

export const serializeStepDefinition = (definition: StepDefinition): JsonFields => ({
  file: definition.file,
  line: definition.line,
  pattern: definition.pattern,
});

export const serializeStepSuggestion = (step: StepSuggestion): JsonFields => ({
  text: step.text,
  file: step.file,
  line: step.line,
  status: step.status,
  sentence: step.stepText,
  snippet: step.snippet,
  definitions: step.definitions.map(serializeStepDefinition),
  closest: step.closestDefinition && serializeStepDefinition(step.closestDefinition),
});

export const formatStepDefinition = (definition: StepDefinition): string =>
  `${definition.pattern ? `${definition.pattern}  ` : ''}${formatLocation(definition)}`;

export function formatStepSuggestions(steps: readonly StepSuggestion[], limit = 40): string {
  const blocks = steps.map(({ status, text, closestDefinition, snippet, definitions, ...location }) => {
    const detailLines = [
      ...definitions.map((definition) => `matches: ${formatStepDefinition(definition)}`),
      closestDefinition && `closest existing step: ${formatStepDefinition(closestDefinition)}`,
      snippet,
    ];
    return [
      `${status}: ${text}  ${formatLocation(location)}`,
      ...detailLines.flatMap((line) => (line ? indentLines(line) : [])),
    ].join('\n');
  });
  return truncateList(limit, blocks).join('\n');
}
