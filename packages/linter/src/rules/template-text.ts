import { hasContentBeyondTemplate } from '@specsource/core/config/workflow';
import { createLine } from '@specsource/core/generator/located-lines';
import type { Edit } from '@specsource/core/merge/source-edits';
import { getLine, getLineLocation, isBlank, type Source } from '@specsource/core/model/source';
import type { LintRule } from './rule.ts';

const EXAMPLE_PROMPT = '<!-- The problem, and who has it. -->';
const EXAMPLE_TEXT = 'People cannot vote yet.';

/** Lists the prompts in `template` that an author must replace: single-line comments and <words in angle brackets>. */
const listTemplatePrompts = (template: string): string[] => [
  ...new Set(template.match(/<!--.*?-->|<[a-z]+(?:[ -][a-z]+)+>/g)),
];

function createRemovalEdit(source: Source, index: number, prompt: string): Edit | undefined {
  const line = getLine(source, index);
  if (line.trim() === prompt) {
    const isSeparateParagraph =
      isBlank(getLine(source, index - 1)) && index + 1 < source.lines.length && isBlank(getLine(source, index + 1));
    return { start: index, end: index + (isSeparateParagraph ? 2 : 1), lines: [] };
  }
  const precedingText = line.trimEnd().slice(0, -prompt.length).trimEnd();
  const followsText = line.trimEnd().endsWith(prompt) && /[.!?]$/.test(precedingText) && /\p{L}/u.test(precedingText);
  return followsText
    ? { start: index, end: index + 1, lines: [createLine(precedingText, getLineLocation(source, index))] }
    : undefined;
}

export const templateTextRule: LintRule = {
  id: 'template-text',
  level: 'warn',
  reason: "A template's prompt that is still there is a question that nobody answered, or clutter for the reviewer.",
  advice: 'Replace it with your own words. "spec check --fix" deletes such comments once the file is written.',
  examples: {
    artifact: 'proposal',
    failing: `## Why\n${EXAMPLE_PROMPT}\n${EXAMPLE_TEXT}\n`,
    passing: `## Why\n${EXAMPLE_TEXT}\n`,
    fixed: `## Why\n${EXAMPLE_TEXT}\n`,
  },
  checkChange({ artifacts }, report) {
    for (const { source, template } of artifacts) {
      const prompts = listTemplatePrompts(template).filter((prompt) => source.text.includes(prompt));
      if (prompts.length === 0) continue;
      const remainingPrompts = source.lines.flatMap((line, index) =>
        prompts
          .filter((prompt) => line.includes(prompt))
          .slice(0, 1)
          .map((prompt) => ({ index, prompt })),
      );
      const [firstPrompt] = remainingPrompts;
      if (!firstPrompt) continue;
      const removablePrompts = hasContentBeyondTemplate(source.text, template)
        ? remainingPrompts.filter(({ prompt }) => prompt.startsWith('<!--'))
        : [];
      const fix = removablePrompts.flatMap(({ index, prompt }) => createRemovalEdit(source, index, prompt) ?? []);
      report({
        location: getLineLocation(source, firstPrompt.index),
        message: `Text of the template is still here${remainingPrompts.length > 1 ? `, on ${remainingPrompts.length} lines` : ''}.`,
        fix,
      });
    }
  },
};
