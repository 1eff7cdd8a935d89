import * as fc from 'fast-check';

export const NOTATIONS = ['steps', 'rules', 'bullets'];

const phraseArbitrary = fc.constantFrom(
  'a basket',
  'the "café" list',
  '3 items cost $& 5',
  'x < y | z',
  'Ünïcode 日本',
  'a `code` word',
);

/** Generates requirements with unique names, each with uniquely named scenarios. */
export const requirementsArbitrary = fc
  .array(
    fc.record({
      text: phraseArbitrary,
      scenarios: fc.array(fc.array(phraseArbitrary, { minLength: 1, maxLength: 3 }), { minLength: 2, maxLength: 4 }),
    }),
    { minLength: 2, maxLength: 4 },
  )
  .map((requirements) =>
    requirements.map(({ text, scenarios }, requirementIndex) => ({
      name: `Requirement ${requirementIndex}`,
      text: `It SHALL have ${text}.`,
      scenarios: scenarios.map((steps, scenarioIndex) => ({
        name: `Case ${requirementIndex}.${scenarioIndex}`,
        steps: [...steps, `result ${requirementIndex}.${scenarioIndex}`],
      })),
    })),
  );

/** Generates a file's formatting. `separator` is the text between two requirements. */
export const formatArbitrary = fc.record({
  eol: fc.constantFrom('\n', '\r\n'),
  bom: fc.constantFrom('', '\uFEFF'),
  finalNewline: fc.boolean(),
  separator: fc.constantFrom(
    '\n',
    '\n\n\n',
    '\n---\n\n',
    '\n<!-- kept -->\n\n',
    '\n[link]: https://example.com\n\n',
    '\n### Notes\nKept.\n\n',
  ),
});

const DEFAULT_FORMAT = { eol: '\n', bom: '', finalNewline: true, separator: '\n' };

const getStepKeyword = (index, steps) => (index === steps.length - 1 ? 'Then' : index === 0 ? 'When' : 'And');

function renderRequirement(notation, { name, text, scenarios, drops = [] }) {
  const renderScenario = (scenario) => {
    const steps = scenario.steps.map((step, index) => [getStepKeyword(index, scenario.steps), step]);
    if (notation === 'rules')
      return `    Scenario: ${scenario.name}\n${steps.map(([keyword, step]) => `      ${keyword} ${step}\n`).join('')}`;
    const body =
      notation === 'steps'
        ? `\n\`\`\`gherkin\n${steps.map(([keyword, step]) => `${keyword} ${step}\n`).join('')}\`\`\`\n`
        : steps.map(([keyword, step]) => `- **${keyword.toUpperCase()}** ${step}\n`).join('');
    return `#### Scenario: ${scenario.name}\n${body}`;
  };
  const scenarioTexts = scenarios.map(
    (scenario) => renderScenario(scenario) + (scenario.note ? `\n${scenario.note}\n` : ''),
  );
  const dropLines = drops
    .map((droppedName) => (notation === 'rules' ? `    # @drops: ${droppedName}\n` : `\n**Drops**: ${droppedName}\n`))
    .join('');
  return [
    notation === 'rules'
      ? `  Rule: ${name}\n    ${text}\n${dropLines}`
      : `### Requirement: ${name}\n${text}\n${dropLines}`,
    ...scenarioTexts,
  ].join('\n');
}

export function renderSpec(notation, requirements, { eol, bom, finalNewline, separator } = DEFAULT_FORMAT) {
  const effectiveSeparator = notation !== 'rules' ? separator : separator.includes('kept') ? '\n  # kept\n\n' : '\n';
  const body = requirements.map((requirement) => renderRequirement(notation, requirement)).join(effectiveSeparator);
  const text =
    notation === 'rules'
      ? `# It\n\nWhy.\n\n\`\`\`gherkin\nFeature: It\n\n${body}\`\`\`\n\nClosing words.\n`
      : `# It\n\n## Purpose\nWhy.\n\n## Requirements\n\n${body}`;
  return bom + (finalNewline ? text : text.trimEnd()).replaceAll('\n', eol);
}

/** Each of `entries` is `[operation, requirement]`, or `['RENAMED', { name, to }]`. */
export function renderDelta(notation, entries) {
  const entryTexts = entries.map(([operation, entry]) => {
    const requirement = operation === 'REMOVED' ? { name: entry.name, text: '', scenarios: [] } : entry;
    if (operation === 'RENAMED')
      return notation === 'rules'
        ? `  # @openspec: RENAMED from="${entry.name}" to="${entry.to}"\n`
        : `## RENAMED Requirements\n- FROM: ${entry.name}\n- TO: ${entry.to}\n`;
    return (
      (notation === 'rules' ? `  # @openspec: ${operation}\n` : `## ${operation} Requirements\n\n`) +
      renderRequirement(notation, requirement)
    );
  });
  return notation === 'rules'
    ? `\`\`\`gherkin\nFeature: Changes\n\n${entryTexts.join('\n')}\`\`\`\n`
    : entryTexts.join('\n');
}

/** Edits of the scenario at `index` in a requirement. `changeName` makes the text of each change unique. */
export const SCENARIO_EDITS = {
  edit: (requirement, index, changeName) => ({
    ...requirement,
    scenarios: requirement.scenarios.with(index, {
      ...requirement.scenarios[index],
      steps: ['something', `edited by ${changeName}`],
    }),
  }),
  rename: (requirement, index, changeName) => ({
    ...requirement,
    scenarios: requirement.scenarios.with(index, { ...requirement.scenarios[index], name: `Renamed by ${changeName}` }),
  }),
  drop: (requirement, index) => ({
    ...requirement,
    scenarios: requirement.scenarios.toSpliced(index, 1),
    drops: [requirement.scenarios[index].name],
  }),
  add: (requirement, index, changeName) => ({
    ...requirement,
    scenarios: requirement.scenarios.toSpliced(index, 0, {
      name: `Added by ${changeName}`,
      steps: ['anything', `added by ${changeName}`],
    }),
  }),
};

export const editKindArbitrary = fc.constantFrom(...Object.keys(SCENARIO_EDITS));

export const summarizeRequirements = (spec) =>
  spec.requirements.map(({ name, description, scenarios }) => ({
    name,
    text: description,
    scenarios: scenarios.map((scenario) => ({ name: scenario.name, steps: scenario.steps.map(({ text }) => text) })),
  }));
