import { dialects, generateMessages } from '@cucumber/gherkin';
import { expect, test } from 'vitest';
import { renderFeature } from '../../src/generator/render-feature.ts';
import { convertDrafts } from '../../src/import/convert-drafts.ts';
import { deriveCapabilityFromPath, readImportFile } from '../../src/import/import-file.ts';
import { createSource } from '../../src/model/source.ts';
import { parseSpec } from '../../src/parser/parse-spec.ts';
import { getExamplePath, listExamples, readExample } from '../support/examples.ts';

const INPUT_FILES = listExamples('import').filter((file) => !file.includes('.expected.'));
const readInput = (file) => readExample(`import/${file}`);

function importText(file, text) {
  const { draft, diagnostics } = readImportFile(createSource(file, text), {});
  const conversion = draft && convertDrafts([draft], deriveCapabilityFromPath(file));
  const spec =
    conversion?.text &&
    parseSpec(createSource('spec.md', conversion.text), { capability: 'x', kind: 'truth', runsBullets: false });
  return { spec, diagnostics: [...diagnostics, ...(conversion?.diagnostics ?? [])] };
}

function compilePickles(text, dialect = 'plain') {
  return generateMessages(text, 'x', `text/x.cucumber.gherkin+${dialect}`, { includePickles: true, newId: () => '' })
    .flatMap(({ pickle }) => pickle ?? [])
    .map(({ name, steps, tags }) => ({ name, steps, tags }));
}

test.each(INPUT_FILES)('importing %s produces the expected diagnostics and spec', async (file) => {
  const { spec, diagnostics } = importText(file, readInput(file));
  const diagnosticLines = diagnostics.map(
    ({ line, severity, code, message }) => `${line} ${severity} ${code}: ${message}\n`,
  );
  await expect([diagnosticLines.join(''), spec?.source.text].filter(Boolean).join('\n')).toMatchFileSnapshot(
    getExamplePath(`import/${file}.expected.md`),
  );
});

test.each([
  ['refunds.feature', 'plain'],
  ['described-examples.feature', 'plain'],
  ['cucumber.feature.md', 'markdown'],
  ['markdown-prose.feature.md', 'markdown'],
])('%s compiles to the same pickles after import', (file, dialect) => {
  const originalPickles = compilePickles(readInput(file), dialect);
  expect(originalPickles).not.toEqual([]);
  expect(compilePickles(renderFeature(importText(file, readInput(file)).spec).text)).toEqual(originalPickles);
});

test('a feature in any language, with every step keyword, compiles to the same pickles after import', () => {
  for (const [language, keywords] of Object.entries(dialects)) {
    const steps = ['given', 'when', 'then', 'and', 'but'].flatMap((role) =>
      keywords[role].map((keyword) => `${keyword}x <n>\n`),
    );
    const text = `# language: ${language}\n${keywords.feature[0]}: F\n${keywords.background[0]}:\n${steps[1]}${keywords.scenarioOutline[0]}: S\n${steps.join('')}${keywords.examples[0]}:\n| n |\n| 1 |\n`;
    expect(compilePickles(text), language).toHaveLength(1);
    expect(compilePickles(renderFeature(importText('a.feature', text).spec).text), language).toEqual(
      compilePickles(text),
    );
  }
});

test('a case preserves the source text of its scalar values', () => {
  const importCase = (file, index) => importText(file, readInput(file)).spec.requirements[0].scenarios[index].case;
  expect(importCase('one-case.yaml', 0)).toMatchObject({
    args: ['round', '1.50', '007'],
    files: { 'prices.txt': '1.50\n' },
  });
  expect(importCase('case-list.yaml', 1)).toMatchObject({
    env: { LANG: 'en', VOLUME: '11' },
    stdout: 'HELLO\n  \nADA\n\n',
  });
});

test.each(['a: &a [*a]\nargs: []', 'args: *nowhere', 'args: [', '- 3', 'just text'])(
  '%j is reported as invalid-case, and does not throw',
  (text) => {
    expect(importText('a.yaml', text)).toMatchObject({
      spec: undefined,
      diagnostics: [{ code: 'invalid-case', line: 1 }],
    });
  },
);

test.each([
  ['Billing/RefundPolicy.feature', 'billing/refund-policy'],
  ['01_log in.feature.md', '01-log-in'],
  ['Корзина.yml', 'корзина'],
])('%s becomes the capability %s', (path, capability) => {
  expect(deriveCapabilityFromPath(path)).toBe(capability);
});
