import type { Location } from '@specsource/core/model/diagnostic';
import type { Scenario } from '@specsource/core/model/spec-model';

export interface SubstitutableText extends Location {
  text: string;
  isDocString?: boolean;
}

/** Lists every text of `scenario` in which Gherkin substitutes outline placeholders. */
export function listSubstitutableTexts(scenario: Scenario): SubstitutableText[] {
  return [
    { text: scenario.name, file: scenario.file, line: scenario.line },
    ...scenario.steps.flatMap((step): SubstitutableText[] => [
      step,
      ...(step.table ?? []).map((row) => ({ ...row, text: row.cells.join('\n') })),
      ...(step.docString
        ? [
            {
              ...step.docString,
              text: `${step.docString.mediaType ?? ''}\n${step.docString.content}`,
              isDocString: true,
            },
          ]
        : []),
    ]),
  ];
}
