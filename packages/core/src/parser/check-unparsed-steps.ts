// Reports steps and fences that look as if they should run, but that the parser would treat as prose.
import { createError } from '../model/diagnostic.ts';
import { isWithinEditDistance } from '../model/names.ts';
import { getLine, getLineLocation, type Source, stripHtmlComments } from '../model/source.ts';
import { listScenarios, type Spec, type StepRole } from '../model/spec-model.ts';
import { type DocumentOutline, type DocumentPart, isScenarioPart } from './document-outline.ts';
import {
  ENGLISH,
  findStepKeywordInAnyLanguage,
  getStepKeywords,
  matchStepKeyword,
  parseTitleLine,
} from './gherkin-keywords.ts';
import { type Block, type Fence, isRunnableFence } from './markdown-blocks.ts';

const EXAMPLE_FENCE_HINT = 'If it is only an example, mark the fence as text.';
const PROSE_INFO_PATTERN = /^(te?xt|plain(text)?|markdown|md)\b/;
const LINE_PREFIX_PATTERN = /^[\s>]*(?:([-*+•–]|\d{1,9}[.)])\s+)?/;
const SENTENCE_END_PATTERN = /[.:!?]["”)*_]{0,3}(\[\^[^\]]{1,40}\])?$/;
const MALFORMED_FENCE_PATTERN = /(?:[`´‘’']{2,}|~{2,})\s*([^`´‘’'~]{1,40})$/;

/** Returns the intended info string for a mistyped `info` such as `gerkin`, `{.gherkin}` or `yaml-case`. */
function inferIntendedInfo(info: string): string | undefined {
  const words = info.toLowerCase().match(/[a-z]+/g) ?? [];
  const [firstWord = ''] = words.filter((word) => word !== 'language' && word !== 'lang');
  if (
    isWithinEditDistance(firstWord, 'gherkin', 2) ||
    isWithinEditDistance(firstWord, 'cucumber', 2) ||
    isWithinEditDistance(firstWord, 'feature', 1)
  )
    return 'gherkin';
  const joined = words.join('');
  return isWithinEditDistance(joined, 'yamlcase', 2) || /^case(ya?ml)?$/.test(joined) ? 'yaml case' : undefined;
}

const listStatements = (source: Source, { content }: Fence): string[] =>
  source.lines
    .slice(content.start, content.end)
    .map((line) => line.trim())
    .filter((line) => /^[^@#]/.test(line));

function containsGherkin(spec: Spec, fence: Fence): boolean {
  const [firstLine = '', ...rest] = listStatements(spec.source, fence);
  const isStep = (line: string): boolean =>
    [ENGLISH, spec.language].some((language) => (matchStepKeyword(line, language)?.role ?? 'any') !== 'any');
  const titleKind = parseTitleLine(firstLine, spec.language)?.kind;
  if (isStep(firstLine) || (titleKind === 'examples' && rest[0]?.startsWith('|'))) return true;
  if (titleKind !== undefined || inferIntendedInfo(firstLine) === 'gherkin') return rest.some(isStep);
  // Keywords in capitals or in another language count as Gherkin only if the spec has other runnable fences.
  const roles =
    spec.fences.length > 0
      ? [firstLine, ...rest]
          .slice(0, 20)
          .map((line) => findStepKeywordInAnyLanguage(line.split(' ', 1)[0]?.toLowerCase() ?? '')?.role)
      : [];
  return roles[0] !== undefined && roles.includes('then');
}

function containsCase(source: Source, fence: Fence): boolean {
  const hasKey = (keyPattern: RegExp): boolean => listStatements(source, fence).some((line) => keyPattern.test(line));
  return (
    (hasKey(/^args:/) && hasKey(/^(stdout|stderr|exit_code|output_files):/)) || (hasKey(/^when:/) && hasKey(/^then:/))
  );
}

interface UnfencedStep {
  index: number;
  role: StepRole;
  text: string;
}

/**
 * Lists the lines of `block` that are steps, excluding prose sentences that start with a keyword such as "When" or
 * "But".
 */
function listUnfencedSteps({ source, language }: Spec, block: Block, followsFence: boolean): UnfencedStep[] {
  const parseStep = (index: number): (UnfencedStep & { keyword: string; isMarked: boolean }) | undefined => {
    const line = stripHtmlComments(getLine(source, index)).replace(LINE_PREFIX_PATTERN, '');
    const [, emphasis, keyword = '', text = ''] = /^`?([*_]{1,2})?([\p{L}']+)[*_:]*\s+(.*)/u.exec(line) ?? [];
    const keywordEntry =
      getStepKeywords(ENGLISH).get(keyword.toLowerCase()) ?? getStepKeywords(language).get(keyword.toLowerCase());
    const isMarked = (emphasis !== undefined && /^[*_]+[\p{L}']+:?[*_]/u.test(line)) || /^\p{Lu}{3,}$/u.test(keyword);
    return keywordEntry && { index, role: keywordEntry.role, text: text.trim(), keyword, isMarked };
  };
  const isListItemStart = (index: number): boolean =>
    LINE_PREFIX_PATTERN.exec(getLine(source, index))?.[1] !== undefined;
  const steps: UnfencedStep[] = [];
  for (let index = block.start; index < block.end; index++) {
    const step = parseStep(index);
    const followsSentenceEnd = followsFence && /[.:!?]\s*$/.test(getLine(source, index - 1));
    if (
      !step ||
      !(index === block.start || followsSentenceEnd || isListItemStart(index) || steps.at(-1)?.index === index - 1)
    )
      continue;
    const nextLine = index + 1 < block.end ? getLine(source, index + 1) : '';
    const isWrapped = /^[\s>]*[^\s>|"]/.test(nextLine) && !isListItemStart(index + 1) && !parseStep(index + 1);
    // A one-line paragraph such as "And shipping is free." counts as an outcome step, with or without the period.
    const isStandalone =
      block.end - block.start === 1 && /^(then|and)$/i.test(step.keyword) && !/[,;]|[.!?] /.test(step.text);
    const isAssertion =
      (step.role === 'then' || step.role === 'and') && (isStandalone || /^[^,]*["\d][^,]*$/.test(step.text));
    const isSentence =
      isWrapped ||
      /^\p{Ll}/u.test(step.keyword) ||
      step.text.includes('](') ||
      (SENTENCE_END_PATTERN.test(step.text) && !isAssertion);
    if (step.isMarked || !isSentence || (followsFence && index === block.start)) steps.push(step);
  }
  return steps;
}

const hasWhenAndThen = (steps: readonly UnfencedStep[]): boolean =>
  (['when', 'then'] as const).every((role) => steps.some((step) => step.role === role));

/** Returns the index of the first line outside `fences` that looks like a step or table that belongs inside them. */
function findUnfencedLine(spec: Spec, blocks: readonly Block[], fences: readonly Fence[]): number | undefined {
  const { source } = spec;
  const [stepsAbove, lineIndexesBelow]: [UnfencedStep[], number[]] = [[], []];
  blocks.forEach((block, blockIndex) => {
    if (block.kind !== 'text') return;
    const previousBlock = blocks[blockIndex - 1];
    const fence = previousBlock && isRunnableFence(previousBlock) ? previousBlock : undefined;
    const steps = listUnfencedSteps(spec, block, fence?.end === block.start);
    if (block.start < (fences[0]?.start ?? 0)) {
      for (const step of steps) stepsAbove.push(step);
      return;
    }
    const firstLine = getLine(source, block.start).replace(/[*_]/g, '').trim();
    const endsWithTable = fence && /^\s*(\||Examples:)/.test(listStatements(source, fence).at(-1) ?? '');
    const isTable = firstLine.startsWith('|') && (endsWithTable || fence?.end === block.start);
    const isExamples =
      parseTitleLine(firstLine, spec.language)?.kind === 'examples' && /^\s*\|/.test(getLine(source, block.start + 1));
    const isGherkin =
      fence &&
      (firstLine.startsWith('"""') ||
        (fence.end === block.start && /^\s*\* .*[^.]$/.test(getLine(source, block.start))));
    if (isTable || isExamples || isGherkin) lineIndexesBelow.push(block.start);
    else if (steps[0]) lineIndexesBelow.push(steps[0].index);
  });
  // Steps above a fence are allowed if they summarize the scenario with both a When and a Then, or repeat a fenced
  // step.
  const isRepeated = ({ text }: UnfencedStep): boolean =>
    fences.some((fence) => listStatements(source, fence).some((line) => line.endsWith(text)));
  const misplacedStep = hasWhenAndThen(stepsAbove)
    ? undefined
    : stepsAbove.slice(0, 20).find((step) => !isRepeated(step));
  return misplacedStep?.index ?? lineIndexesBelow[0];
}

class UnparsedStepChecker {
  private readonly spec: Spec;
  /** Maps the first line of each doc string to the text of its step. */
  private stepTextByDocStringLine?: Map<number, string>;

  constructor(spec: Spec) {
    this.spec = spec;
  }

  private reportError(code: string, message: string, index: number, hint: string): void {
    this.spec.diagnostics.push(createError(code, message, getLineLocation(this.spec.source, index), hint));
  }

  private getOwningStepText(fence: Fence): string | undefined {
    this.stepTextByDocStringLine ??= new Map(
      listScenarios(this.spec).flatMap(({ scenario }) =>
        scenario.steps.flatMap(({ docString, text }) => (docString ? [[docString.line, text] as const] : [])),
      ),
    );
    return this.stepTextByDocStringLine.get(getLineLocation(this.spec.source, fence.start).line);
  }

  private checkRunnableFence(fence: Fence): void {
    const { spec } = this;
    const infoSuffix = fence.info.replace(/^\S+\s*/, '');
    if (/^(given|when|then) /.test(infoSuffix))
      this.reportError(
        'stray-step',
        "This step is on the fence's opening line, so it would not run.",
        fence.start,
        'Move it to the next line.',
      );
    const stepText = fence.isNested ? this.getOwningStepText(fence) : undefined;
    if (
      stepText !== undefined &&
      !stepText.endsWith(':') &&
      matchStepKeyword(listStatements(spec.source, fence)[0] ?? '', spec.language)
    )
      this.reportError(
        'indented-fence',
        'This fence is indented under a bullet, so it is read as the text of that step and would not run.',
        fence.start,
        `Remove the indentation. ${EXAMPLE_FENCE_HINT}`,
      );
  }

  private checkOtherFence(fence: Fence, isScenario: boolean): void {
    const { spec } = this;
    if (PROSE_INFO_PATTERN.test(fence.info)) return;
    let intendedInfo = inferIntendedInfo(fence.info);
    if (!intendedInfo && (isScenario || spec.fences.length > 0 || spec.requirements.length === 0)) {
      if (containsGherkin(spec, fence)) intendedInfo = 'gherkin';
      else if (isScenario && containsCase(spec.source, fence)) intendedInfo = 'yaml case';
      if (intendedInfo && this.getOwningStepText(fence) !== undefined && spec.fences.length === 0) return;
    }
    if (!intendedInfo || (fence.isNested && this.getOwningStepText(fence) !== undefined)) return;
    const message = `This fence is not marked "${intendedInfo}", so it would not run.`;
    this.reportError(
      'unmarked-fence',
      message,
      fence.start,
      `Open it with ${fence.marker}${intendedInfo}. ${EXAMPLE_FENCE_HINT}`,
    );
  }

  private checkText({ start, end }: Block): void {
    for (let index = start; index < end; index++) {
      const line = getLine(this.spec.source, index);
      const info = /[`´‘’'~]{2}/.test(line) ? MALFORMED_FENCE_PATTERN.exec(line.trimEnd().slice(-60))?.[1] : undefined;
      const intendedInfo =
        info && info.trim().split(/\s+/).length <= 2 && !/[.,;:!?)]$/.test(info) && inferIntendedInfo(info);
      if (!intendedInfo) continue;
      const hint = `Start it on a separate line, with no indentation: \`\`\`${intendedInfo}`;
      this.reportError('indented-fence', 'Markdown does not read this as a fence, so it would not run.', index, hint);
    }
  }

  checkBlocks(blocks: readonly Block[], part?: DocumentPart): void {
    const { spec } = this;
    const isScenario = isScenarioPart(part) || part?.kind === 'background';
    const fences: Fence[] = [];
    for (const block of blocks) {
      if (block.kind === 'text') this.checkText(block);
      if (block.kind !== 'fence') continue;
      const fence: Fence = block;
      if (!isRunnableFence(block)) this.checkOtherFence(fence, isScenario);
      else {
        this.checkRunnableFence(fence);
        if (!fence.isNested || this.getOwningStepText(fence) === undefined) fences.push(fence);
      }
    }
    const unfencedLineIndex =
      fences.length > 0 && blocks.length > 1 ? findUnfencedLine(spec, blocks, fences) : undefined;
    if (unfencedLineIndex !== undefined)
      this.reportError(
        'stray-step',
        "This is outside the scenario's fence, so it would not run.",
        unfencedLineIndex,
        'Move it into the fence. If it is prose, leave a blank line above it and end it with a full stop, or start it with another word.',
      );
    if (spec.runsBullets && part?.kind === 'requirement') {
      const steps = blocks.flatMap((block) => (block.kind === 'text' ? listUnfencedSteps(spec, block, false) : []));
      if (steps[0] && hasWhenAndThen(steps))
        this.reportError(
          'stray-step',
          'These steps are under no scenario heading, so they would not run.',
          steps[0].index,
          'Put "#### Scenario: <name>" above them.',
        );
    }
  }
}

export function checkUnparsedSteps(spec: Spec, { preamble: firstLine, parts }: DocumentOutline): void {
  const checker = new UnparsedStepChecker(spec);
  checker.checkBlocks(firstLine);
  let isInRemovedSection = false;
  parts.forEach((part, partIndex) => {
    if (part.section) isInRemovedSection = part.section === 'REMOVED';
    if (isInRemovedSection) return;
    checker.checkBlocks(part.blocks, part);
    const [table] = part.blocks;
    const isExamples =
      /^examples:?$/i.test(part.heading.text) && table && getLine(spec.source, table.start).trimStart().startsWith('|');
    if (isExamples && parts[partIndex - 1]?.blocks.some(isRunnableFence) && isScenarioPart(parts[partIndex - 1]))
      spec.diagnostics.push(
        createError(
          'stray-step',
          "These rows are outside the scenario's fence, so they would not run.",
          getLineLocation(spec.source, table.start),
          'Move them into the fence, below "Examples:".',
        ),
      );
  });
}
