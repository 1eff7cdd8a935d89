import type * as ast from '@cucumber/messages';
import { createError } from '../model/diagnostic.ts';
import { isWithinEditDistance } from '../model/names.ts';
import type { Spec } from '../model/spec-model.ts';
import { getStepKeywords, getTitleKeywords, matchStepKeyword } from './gherkin-keywords.ts';
import { createInvalidStepError, type Locator } from './parse-gherkin.ts';

type DescribedNode = ast.Feature | ast.Rule | ast.Scenario | ast.Background | ast.Examples;

// Common words that resemble a keyword ("They" and "Then") and must not be reported as typos.
const COMMON_WORD_PATTERN =
  /^(the|they|them|than|that|this|an|any|end|put|out|even|where|what|open|gives|give|role|rules|whenever|are|all|add|bug|cut)$/i;

function isMistypedStep(line: string, language: string): boolean {
  const word = /^[*_]*([\p{L}']+)/u.exec(line.replace(/^[-+]\s+/, ''))?.[1];
  if (word === undefined || COMMON_WORD_PATTERN.test(word)) return false;
  const sortLetters = (text: string): string => [...text.toLowerCase()].sort().join('');
  return [...getStepKeywords(language).keys()].some(
    (keyword) =>
      keyword.length > 2 &&
      (isWithinEditDistance(word, keyword, 1) ||
        (keyword.length > 3 && line.toLowerCase().startsWith(keyword)) ||
        sortLetters(word) === sortLetters(keyword)),
  );
}

function isMistypedTitle(line: string, nextLine: string, language: string): boolean {
  const colonIndex = line.indexOf(':');
  const word = (colonIndex < 0 ? line.split(' ', 1)[0] : line.slice(0, colonIndex).trim()) ?? '';
  if (word.length > 30 || COMMON_WORD_PATTERN.test(word)) return false;
  for (const [keyword, { kind }] of getTitleKeywords(language)) {
    if (!isWithinEditDistance(word, keyword, keyword.length > 6 ? 2 : 1)) continue;
    if (kind === 'rule' ? colonIndex > 0 && /^\p{Lu}/u.test(word) : matchStepKeyword(nextLine, language)) return true;
  }
  return false;
}

/** Reports mistyped steps and titles, which Gherkin would silently read as description. */
export function checkDescription(spec: Spec, node: DescribedNode, lines: readonly string[], locateLine: Locator): void {
  if ('examples' in node) for (const examples of node.examples) checkDescription(spec, examples, lines, locateLine);
  if (node.description === '') return;
  const { language } = spec;
  const descriptionLines = node.description.split('\n').map((line) => line.trim());
  const locateText = (text: string): ReturnType<Locator> => {
    let index = node.location.line;
    while (index < lines.length - 1 && lines[index]?.trim() !== text) index++;
    return locateLine(index + 1);
  };
  if ('steps' in node || 'tableBody' in node) {
    // A wrapped sentence may continue with "and" or "when".
    const isContinuation = (text: string, lineIndex: number): boolean =>
      /^\p{Ll}/u.test(text) && /[^.:!?]$/.test(descriptionLines[lineIndex - 1] ?? '');
    const mistypedStep = descriptionLines.find(
      (text, lineIndex) => !isContinuation(text, lineIndex) && isMistypedStep(text, language),
    );
    if (mistypedStep !== undefined)
      spec.diagnostics.push(createInvalidStepError(mistypedStep, locateText(mistypedStep), language));
    return;
  }
  const mistypedLine = descriptionLines.find((text, lineIndex) => {
    const nextLine = descriptionLines[lineIndex + 1] ?? '';
    return (
      isMistypedTitle(text, nextLine, language) ||
      (matchStepKeyword(nextLine, language)?.role === 'then' && matchStepKeyword(text, language))
    );
  });
  if (mistypedLine === undefined) return;
  const hint = 'Check the spelling of the "Rule:" or "Scenario:" line, and its colon.';
  spec.diagnostics.push(
    createError(
      'gherkin-syntax',
      `"${mistypedLine}" is read as a description, so the steps here would not run.`,
      locateText(mistypedLine),
      hint,
    ),
  );
}
