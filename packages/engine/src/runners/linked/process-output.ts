import { stripVTControlCharacters } from 'node:util';
import type { Diagnostic } from '@specsource/core/model/diagnostic';
import type { ProcessResult } from '../../platform/processes/run-process.ts';
import type { ProjectContext } from '../../project/project-context.ts';
import { createSecretMasker } from '../../project/secret-masker.ts';

/** A compiler prints the cause of a failure first, and a build tool prints it last. */
const [HEAD_LINE_COUNT, TAIL_LINE_COUNT] = [8, 20];
const MAX_LINE_LENGTH = 500;
const EXTERNAL_FRAME_PATTERN = /^\s+at .*(node_modules|node:)/;

/** The maximum number of lines that `formatProcessOutput` returns. */
export const MAX_OUTPUT_LINE_COUNT = 2 * (HEAD_LINE_COUNT + 1 + TAIL_LINE_COUNT);

function listExcerptLines(text: string): string[] {
  const lines = stripVTControlCharacters(text)
    .split(/\r?\n/)
    .filter((line) => line.trim() !== '' && !EXTERNAL_FRAME_PATTERN.test(line));
  const omittedCount = lines.length - HEAD_LINE_COUNT - TAIL_LINE_COUNT;
  if (omittedCount > 1) lines.splice(HEAD_LINE_COUNT, omittedCount, `… ${omittedCount} lines omitted`);
  return lines.map((line) => (line.length > MAX_LINE_LENGTH ? `${line.slice(0, MAX_LINE_LENGTH)}…` : line));
}

/** Returns an excerpt of both streams, because either can hold the cause of a failure while the other has warnings. */
export function formatProcessOutput(
  context: ProjectContext,
  { stderr, stdout }: Pick<ProcessResult, 'stderr' | 'stdout'>,
): string {
  // Masking comes first, because a truncation may leave a part of a secret that is too short to recognize.
  const { maskText } = createSecretMasker(context);
  return [stderr, stdout].map(maskText).flatMap(listExcerptLines).join('\n');
}

/** Removes from `output` the lines that the hint of one of `diagnostics` already has. */
export function removeQuotedLines(output: string, diagnostics: readonly Diagnostic[]): string {
  const quotedLines = new Set(diagnostics.flatMap(({ hint = '' }) => hint.split('\n').map((line) => line.trim())));
  return output
    .split('\n')
    .filter((line) => !quotedLines.has(stripVTControlCharacters(line).trim()))
    .join('\n');
}
