import { hash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { FORMATTING_SAMPLES, SEMANTIC_EDITS } from '../../../../test/support/formatting-samples.ts';
import { createSource } from '../../src/model/source.ts';
import { getDocumentKey, getMarkdownKey } from '../../src/parser/markdown-key.ts';

describe('the semantic key of Markdown', () => {
  test.each(Object.entries(FORMATTING_SAMPLES))('ignores formatting: %s', (_, [text, formatted]) => {
    expect(getMarkdownKey(formatted)).toBe(getMarkdownKey(text));
  });

  test.each(Object.entries(SEMANTIC_EDITS))('detects an edit: %s', (_, [before, after]) => {
    expect(getMarkdownKey(after)).not.toBe(getMarkdownKey(before));
  });

  test.each([
    ['escapes', '2*3 and _id', '2\\*3 and \\_id'],
    ['a comment', '- a\n<!-- b -->\n- c <!-- d -->', '- a\n- c'],
    ['a line break in inline code', '- `a\n    b`', '- `a b`'],
    ['a line break in Chinese', '系统\n必须', '系统必须'],
    ['the archiving of a link target', '[a](../changes/b/c.md)', '[a](../changes/archive/2027-01-01-b/c.md)'],
  ])('ignores %s', (_, a, b) => {
    expect(getMarkdownKey(a)).toBe(getMarkdownKey(b));
  });

  test.each([
    ['a reference link', (label) => `[a][${label}]`, (label, value) => `[${label}]: /${value}`],
    ['a footnote', (label) => `a[^${label}]`, (label, value) => `[^${label}]: See ${value}.`],
  ])('covers the definition of %s, and not its label', (_, formatReference, formatDefinition) => {
    const getKey = (label, value) =>
      getMarkdownKey(formatReference(label), { source: createSource('spec.md', formatDefinition(label, value)) });
    expect(getKey('b-2', 'login')).toBe(getKey('b', 'login'));
    expect(getKey('b', 'admin')).not.toBe(getKey('b', 'login'));
  });

  test('ignores what a merge rewrites, with ignoresMergeRewrites', () => {
    const getKey = (text) => getMarkdownKey(text, { ignoresMergeRewrites: true });
    expect(getKey('[a](../../b.md) [c] d[^1]')).toBe(getKey('[a](../e/b.md) [c][c-2] d[^1-2]'));
    expect(getKey('[a](b.md)')).not.toBe(getKey('[a](c.md)'));
  });

  test('compares front matter as YAML', () => {
    const getKey = (yaml) => getDocumentKey(createSource('spec.md', `---\n${yaml}\n---\n# A\n`));
    expect(getKey("a: 'b'")).toBe(getKey('a: "b"'));
    expect(getKey('a: b')).not.toBe(getKey('a: c'));
  });

  // If a parser upgrade fails this test, convert the new output to the old format: users have stored these digests.
  test('has a stable format', () => {
    const texts = [...Object.values(FORMATTING_SAMPLES), ...Object.values(SEMANTIC_EDITS)].flat();
    expect(hash('sha256', texts.map((text) => getMarkdownKey(text)).join('\n'))).toMatchInlineSnapshot(
      `"9c7ee9e113e0df94ab2df7b79309ec43430ba13a34e601f7377a860129a9126d"`,
    );
  });
});
