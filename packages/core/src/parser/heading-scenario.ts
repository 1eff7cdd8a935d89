import { createError } from '../model/diagnostic.ts';
import { getLineLocation, getSpanText, type Source } from '../model/source.ts';
import {
  type Comment,
  createEmptyBody,
  createScenario,
  type Scenario,
  type ScenarioBody,
  type Spec,
} from '../model/spec-model.ts';
import { parseBullets } from './bullet-steps.ts';
import { parseCase } from './case-fence.ts';
import type { DocumentPart } from './document-outline.ts';
import { type Block, isCaseFence, isGherkinFence, isRunnableFence } from './markdown-blocks.ts';
import { parseStepFences } from './step-fence.ts';

export function listHtmlComments(source: Source, blocks: readonly Block[]): Comment[] {
  return blocks
    .filter((block) => block.kind === 'comment')
    .map((block) => ({
      text: getSpanText(source, block)
        .replace(/<!--|-->/g, '')
        .trim(),
      ...getLineLocation(source, block.start),
    }));
}

function parseBody(spec: Spec, { blocks, language }: DocumentPart): { body: ScenarioBody; end: number } {
  const { source, diagnostics } = spec;
  const [firstBlock] = blocks;
  if (firstBlock && blocks.length === 1 && isGherkinFence(firstBlock)) {
    spec.fences.push(firstBlock.content);
    return { body: parseStepFences(source, [firstBlock], language, diagnostics), end: firstBlock.end };
  }
  const fences = blocks.filter(isRunnableFence);
  const bullets = parseBullets(
    source,
    fences.length === 0 ? blocks : blocks.filter((block) => !isRunnableFence(block)),
    language,
  );
  const [firstFence, secondFence] = fences;
  if (!firstFence) return bullets;
  // A fence inside a bulleted step is that step's doc string.
  if (bullets.body.steps.length > 0 && fences.every((fence) => fence.isNested))
    return parseBullets(source, blocks, language);

  for (const fence of fences) spec.fences.push(fence.content);
  let body: ScenarioBody;
  if (fences.some(isCaseFence)) {
    const parsedCase = parseCase(source, fences.find(isCaseFence) ?? firstFence, diagnostics);
    const location = getLineLocation(source, firstFence.start);
    body = {
      ...createEmptyBody('case', language),
      case: parsedCase.case,
      tags: parsedCase.tags.map((name) => ({ name, ...location })),
    };
    if (secondFence) {
      const hint = 'Move it under a separate scenario heading.';
      diagnostics.push(
        createError(
          'stray-fence',
          'A scenario with a case can have no other runnable fence, so this fence would not run.',
          getLineLocation(source, secondFence.start),
          hint,
        ),
      );
    }
  } else {
    body = parseStepFences(source, fences, language, diagnostics);
  }
  body.tags.unshift(...bullets.body.tags);
  body.description = bullets.body.description;
  body.unparsedLines = [...bullets.body.steps, ...bullets.body.unparsedLines];
  return { body, end: Math.max(bullets.end, fences.at(-1)?.end ?? 0) };
}

/**
 * Parses a scenario or a Background. Its `span` ends at its last step, or at its last prose block if it has no steps.
 */
export function parseScenario(spec: Spec, part: DocumentPart): Scenario {
  const { source } = spec;
  const { body, end } = parseBody(spec, part);
  const titleIndex = part.heading.start;
  const lastProseBlock =
    end > 0 ? undefined : part.blocks.findLast((block) => block.kind === 'text' || block.kind === 'fence');
  const span = { start: titleIndex, end: Math.max(end, lastProseBlock?.end ?? 0, titleIndex + 1) };
  if (part.blocks.length > 1)
    body.comments.push(
      ...listHtmlComments(
        source,
        part.blocks.filter((block) => block.start < span.end),
      ),
    );
  return createScenario(body, getLineLocation(source, titleIndex), {
    name: part.name,
    span,
    titleIndex,
    outline: part.kind === 'outline',
  });
}

export function containsSteps(source: Source, part: DocumentPart): boolean {
  if (part.blocks.some(isRunnableFence)) return true;
  const { body, markedSteps } = parseBullets(source, part.blocks, part.language);
  // Prose often has a sentence that starts with "When" or "Given".
  return (
    markedSteps.some(({ step, isEmphasised }) => isEmphasised || step.role === 'given') ||
    (part.kind !== 'background' && body.steps.some(({ role }) => role === 'then'))
  );
}

export function reportFencesOutsideScenario(spec: Spec, blocks: readonly Block[]): void {
  for (const block of blocks) {
    if (!isRunnableFence(block)) continue;
    spec.fences.push(block.content);
    const hint = 'Put "#### Scenario: <name>" above it. If it is only an example, mark the fence as text.';
    spec.diagnostics.push(
      createError(
        'stray-fence',
        'This fence is under no scenario heading, so it would never run.',
        getLineLocation(spec.source, block.start),
        hint,
      ),
    );
  }
}
