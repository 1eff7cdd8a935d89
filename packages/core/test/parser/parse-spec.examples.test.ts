import { expect, test } from 'vitest';
import { renderFeature } from '../../src/generator/render-feature.ts';
import { listScenarios } from '../../src/model/spec-model.ts';
import { formatDiagnostics, getExamplePath, listExamples, readExample } from '../support/examples.ts';
import { listErrors, parseText } from '../support/spec-tree.ts';

function formatSpec(spec) {
  const formatSteps = ({ steps }) => steps.map((step) => `    ${step.line} ${step.phase}: ${step.text}\n`).join('');
  const formatScenarios = (requirement) =>
    listScenarios(spec)
      .filter((scenarioRef) => scenarioRef.requirement === requirement)
      .map(({ scenario }) => `  ${scenario.line} ${scenario.proof}: ${scenario.name}\n${formatSteps(scenario)}`)
      .join('');
  return [
    formatDiagnostics(spec.diagnostics),
    formatScenarios(undefined),
    ...spec.requirements.map(
      (requirement) =>
        `${requirement.line} ${requirement.operation ?? 'requirement'}: ${requirement.name}\n${formatScenarios(requirement)}`,
    ),
    ...spec.renames.map(({ line, from, to }) => `${line} RENAMED: ${from} -> ${to}\n`),
    listErrors(spec).length === 0 ? (renderFeature(spec)?.text ?? '') : '',
  ].join('');
}

test.each(listExamples('parser').filter((file) => file.endsWith('.md')))(
  'parses %s identically with a BOM, any line ending, no-break spaces or trailing newlines',
  async (file) => {
    const [text, kind] = [readExample(`parser/${file}`), file.includes('delta') ? 'delta' : 'truth'];
    const formattedSpec = formatSpec(parseText(text, kind));
    await expect(formattedSpec).toMatchFileSnapshot(getExamplePath(`parser/${file.replace(/md$/, 'txt')}`));
    for (const variant of [
      `\uFEFF${text.replaceAll('\n', '\r\n')}`,
      text.replaceAll('\n', '\r'),
      text.replace(/^#{2,} .*/gm, (heading) => heading.replaceAll(' ', '\u00a0')),
      text.trimEnd(),
      `${text}\n\n`,
    ])
      expect(formatSpec(parseText(variant, kind))).toBe(formattedSpec);
  },
);
