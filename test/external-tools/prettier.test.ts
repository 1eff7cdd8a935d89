import { createRequire } from 'node:module';
import { expect, test } from 'vitest';
import { getMarkdownKey } from '../../packages/core/src/parser/markdown-key.ts';
import { FORMATTING_SAMPLES, SEMANTIC_EDITS } from '../support/formatting-samples.ts';
import { resolveToolPath } from '../support/tools.ts';

const prettier = createRequire(resolveToolPath('javascript/package.json'))('prettier');
const formatMarkdown = async (text, options) =>
  (await prettier.format(text, { parser: 'markdown', ...options })).trimEnd();

test.each(Object.entries(FORMATTING_SAMPLES))(
  "Prettier's defaults give the expected output: %s",
  async (_, [text, expected]) => {
    expect(await formatMarkdown(text)).toBe(expected);
  },
);

test.each([{}, { proseWrap: 'always', printWidth: 20, semi: false, singleQuote: true, useTabs: true }])(
  'Prettier with the options %j changes no semantic key',
  async (options) => {
    for (const text of [...Object.values(FORMATTING_SAMPLES), ...Object.values(SEMANTIC_EDITS)].flat())
      expect.soft(getMarkdownKey(await formatMarkdown(text, options)), text).toBe(getMarkdownKey(text));
  },
);
