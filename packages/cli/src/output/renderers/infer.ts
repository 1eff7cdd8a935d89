import type { Inference } from '@specsource/core/infer/inference';
import { formatLocation } from '@specsource/core/model/diagnostic';
import { formatCount, truncateList } from '@specsource/core/model/names';
import type { InferResult } from '@specsource/engine/use-cases/import/infer';
import type { Colors } from '../colors.ts';
import type { CommandOutput } from '../command-output.ts';
import type { JsonFields } from '../json.ts';
import { indentLines, truncateText } from '../text.ts';

const MAX_QUESTION_COUNT = 10;
const SOURCE_LABELS = { examples: 'Examples row', scenarios: 'scenario', cases: 'data case', facts: 'example' };

/** Formats the `inferences` that derive from one set of examples. */
function formatInferenceGroup(inferences: readonly Inference[], colors: Colors): string {
  const [first] = inferences;
  if (!first) return '';
  const heading = `${colors.bold(truncateText(first.subject, 300))} ${colors.dim(`(${formatCount(first.exampleCount, SOURCE_LABELS[first.source])}, ${formatLocation(first)})`)}`;
  const statements = inferences.flatMap(({ fits, statement }) =>
    statement.map((line) => (fits ? line : colors.yellow(line))),
  );
  const questions = inferences
    .flatMap((inference) => inference.questions)
    .map(({ text, line }) => `${colors.yellow('?')} ${truncateText(text, 600)} ${colors.dim(`(line ${line})`)}`);
  return `${heading}\n${indentLines([...statements, ...truncateList(MAX_QUESTION_COUNT, questions)].join('\n'))}`;
}

const serializeInference = (inference: Inference): JsonFields => ({
  source: inference.source,
  subject: inference.subject,
  file: inference.file,
  line: inference.line,
  outcome: inference.outcome,
  examples: inference.exampleCount,
  fits: inference.fits,
  statement: inference.statement,
  questions: inference.questions.map((question) => ({
    kind: question.kind,
    text: question.text,
    file: question.file,
    line: question.line,
  })),
});

export function renderInferResult({ capability, scenarioCount, inferences }: InferResult): CommandOutput {
  const ruleCount = inferences.filter(({ fits }) => fits).length;
  const questionCount = inferences.reduce((count, inference) => count + inference.questions.length, 0);
  const summary = [
    formatCount(ruleCount, 'rule'),
    ruleCount < inferences.length && `${formatCount(inferences.length - ruleCount, 'outcome')} that no rule fits`,
    formatCount(questionCount, 'question'),
  ];
  const emptyMessage = `There is nothing to infer from the ${formatCount(scenarioCount, 'scenario')} of "${capability}".
A rule needs examples to compare: an Examples table, scenarios or data cases that differ only in their values, or Given facts such as '"alice" is a parent of "bob"'.`;
  return {
    ok: true,
    json: { capability, findings: inferences.map(serializeInference) },
    formatText: (colors) =>
      inferences.length === 0
        ? [emptyMessage]
        : [
            ...[
              ...Map.groupBy(
                inferences,
                (inference) => `${inference.line} ${inference.exampleCount} ${inference.subject}`,
              ).values(),
            ].map((group) => formatInferenceGroup(group, colors)),
            `${summary.filter(Boolean).join(', ')}.`,
          ],
  };
}
