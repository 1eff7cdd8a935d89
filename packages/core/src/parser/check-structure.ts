import { createError, createWarning, type Diagnostic, getFileLocation } from '../model/diagnostic.ts';
import { normalizeNameLoosely } from '../model/names.ts';
import {
  type Background,
  hasTag,
  isUnexecutedTable,
  listEffectiveTags,
  listNonRemovedRequirements,
  listScenarios,
  MANUAL_TAG,
  type NamedNode,
  type Proof,
  type ScenarioRef,
  type Spec,
} from '../model/spec-model.ts';
import { createTagMatcher } from '../model/tag-expression.ts';

export const INVARIANT_TAG = '@invariant';

function computeProof(scenarioRef: ScenarioRef): Proof {
  const { form, examples } = scenarioRef.scenario;
  if (hasTag(listEffectiveTags(scenarioRef), MANUAL_TAG)) return 'manual';
  if (examples.length > 0 && examples.every((table) => hasTag(table.tags, MANUAL_TAG))) return 'manual';
  if (form === 'case') return 'case';
  return form === 'fence' || scenarioRef.spec.runsBullets ? 'steps' : 'prose';
}

const listTagNames = (scenarioRef: ScenarioRef, extraTags: readonly NamedNode[]): string[] =>
  [...listEffectiveTags(scenarioRef), ...extraTags].map(({ name }) => name);

function markExcluded(scenarioRef: ScenarioRef, matchesRunTags: (tags: string[]) => boolean): void {
  const { scenario } = scenarioRef;
  const isIncluded = (extraTags: readonly NamedNode[]): boolean => matchesRunTags(listTagNames(scenarioRef, extraTags));
  for (const table of scenario.examples) table.isExcluded = !isIncluded(table.tags);
  const tables = scenario.examples.filter(({ rows }) => rows.length > 0);
  scenario.isExcluded = tables.length > 0 ? tables.every(isUnexecutedTable) : !isIncluded([]);
}

function checkBullets(node: Background, diagnostics: Diagnostic[]): void {
  if (node.form !== 'bullets') return;
  const hint = 'Start it with GIVEN, WHEN, THEN, AND or BUT, or indent it under the step that it belongs to.';
  for (const location of node.unparsedLines)
    diagnostics.push(createError('stray-bullet', 'This is not a step, so it would not run.', location, hint));
  const tables = [
    ...node.steps.map((step) => step.table ?? []),
    ...node.examples.map(({ header, rows }) => (header ? [header, ...rows] : [])),
  ];
  for (const rows of tables) {
    const raggedRow = rows.find((row) => row.cells.length !== rows[0]?.cells.length);
    if (raggedRow)
      diagnostics.push(
        createError('ragged-table', 'This row has a different number of cells from the first.', raggedRow),
      );
  }
}

export function checkBackground(background: Background, diagnostics: Diagnostic[]): void {
  checkBullets(background, diagnostics);
  const unexpectedNode =
    background.tags[0] ?? background.examples[0] ?? (background.form === 'case' ? background : undefined);
  if (unexpectedNode)
    diagnostics.push(
      createError(
        'misplaced-background',
        'A Background may contain only steps.',
        unexpectedNode,
        'Move this to a scenario.',
      ),
    );
}

function checkScenario(
  { spec, requirement, scenario }: ScenarioRef,
  hasSyntaxError: (node: Background) => boolean,
): void {
  const diagnostics = spec.diagnostics;
  const { name, proof, steps, examples, span } = scenario;
  if (spec.kind === 'delta' && !requirement && !hasTag(scenario.tags, INVARIANT_TAG)) {
    diagnostics.push(
      createError(
        'scenario-outside-requirement',
        `"${name}" is under no requirement, so it would not be merged.`,
        scenario,
        'Put a requirement above it.',
      ),
    );
  }
  if (proof !== 'steps') {
    const createDiagnostic = spec.kind === 'delta' ? createError : createWarning;
    if (span.end === scenario.titleIndex + 1)
      diagnostics.push(
        createDiagnostic('empty-scenario', `"${name}" has no body.`, scenario, 'Describe the behaviour in steps.'),
      );
    return;
  }
  checkBullets(scenario, diagnostics);
  if (hasSyntaxError(scenario)) return;
  if (steps.length === 0) {
    diagnostics.push(
      createError(
        'empty-scenario',
        `"${name}" has no steps, so it would prove nothing.`,
        scenario,
        'Write its Given, When and Then.',
      ),
    );
  } else if (
    (scenario.outline || examples.length > 0) &&
    examples.every((table) => table.rows.length === 0 || hasTag(table.tags, MANUAL_TAG))
  ) {
    const hint = 'Add "Examples:" and a table with a header and at least one row.';
    diagnostics.push(
      createError('no-examples', `"${name}" has no Examples rows, so it would never run.`, scenario, hint),
    );
  }
}

function checkNames(spec: Spec): void {
  const reportDuplicates = (entries: readonly NamedNode[]): void => {
    const entriesByName = new Map<string, NamedNode>();
    for (const entry of entries) {
      const key = normalizeNameLoosely(entry.name);
      const first = entriesByName.get(key);
      if (!first) entriesByName.set(key, entry);
      else if (entry.name !== '') {
        const message = `"${entry.name}" is named twice in this file; the first is at line ${first.line}.`;
        spec.diagnostics.push(createError('duplicate-requirement', message, entry, 'Merge the two, or rename one.'));
      }
    }
  };
  reportDuplicates(spec.requirements);
  reportDuplicates(spec.renames.map((rename) => ({ ...rename, name: rename.from })));
  reportDuplicates(spec.renames.map((rename) => ({ ...rename, name: rename.to })));
  for (const requirement of spec.requirements) {
    if (requirement.name === '')
      spec.diagnostics.push(
        (spec.kind === 'delta' ? createError : createWarning)(
          'unnamed-requirement',
          'This requirement has no name.',
          requirement,
          'Write one after the colon.',
        ),
      );
  }
}

function checkDelta(spec: Spec): void {
  const diagnostics = spec.diagnostics;
  const isRuleNotation = spec.notation === 'rules';
  for (const requirement of listNonRemovedRequirements(spec)) {
    const { name, operation, scenarios, description } = requirement;
    if (!operation) {
      const hint = isRuleNotation
        ? 'Put "# @openspec: ADDED" or MODIFIED above it.'
        : 'Move it under "## ADDED Requirements" or "## MODIFIED Requirements".';
      diagnostics.push(
        createError(
          'no-operation',
          `"${name}" is not marked as added, modified or removed, so it would not be merged.`,
          requirement,
          hint,
        ),
      );
    } else if (scenarios.length === 0) {
      diagnostics.push(
        createError(
          'no-scenario',
          `"${name}" has no scenario.`,
          requirement,
          `Add one under "${isRuleNotation ? '' : '#### '}Scenario: <name>".`,
        ),
      );
    } else if (description === '' && !isRuleNotation) {
      diagnostics.push(
        createWarning(
          'no-description',
          `"${name}" has no text.`,
          requirement,
          'State in one sentence what the system SHALL do.',
        ),
      );
    }
  }
  if (spec.requirements.length + spec.renames.length + spec.scenarios.length + diagnostics.length === 0) {
    const hint = 'Put requirements under "## ADDED Requirements", or likewise MODIFIED, REMOVED or RENAMED.';
    diagnostics.push(
      createError('empty-delta', 'This delta changes no requirement.', getFileLocation(spec.source.file), hint),
    );
  }
}

/**
 * Sets each scenario's `proof`, and reports content that would be ignored, misparsed, or pass without testing anything.
 */
export function checkStructure(spec: Spec): void {
  const syntaxErrors = spec.diagnostics.filter((diagnostic) => diagnostic.code === 'gherkin-syntax');
  const hasSyntaxError = (node: Background): boolean =>
    syntaxErrors.some(({ line }) => line >= node.line && line <= node.line + node.span.end - node.titleIndex);
  const matchesRunTags = spec.runTagExpression ? createTagMatcher(spec.runTagExpression) : undefined;
  const matchesOptionalTags = spec.optionalTagExpression ? createTagMatcher(spec.optionalTagExpression) : undefined;
  let hasStepScenario = false;
  for (const scenarioRef of listScenarios(spec)) {
    scenarioRef.scenario.proof = computeProof(scenarioRef);
    if (matchesRunTags) markExcluded(scenarioRef, matchesRunTags);
    if (matchesOptionalTags)
      scenarioRef.scenario.isOptional = [{ tags: [] }, ...scenarioRef.scenario.examples].some(({ tags }) =>
        matchesOptionalTags(listTagNames(scenarioRef, tags)),
      );
    if (scenarioRef.scenario.proof === 'steps' && !hasStepScenario && spec.notation === 'headings')
      spec.language = scenarioRef.scenario.language;
    hasStepScenario ||= scenarioRef.scenario.proof === 'steps';
    checkScenario(scenarioRef, hasSyntaxError);
  }
  for (const owner of [spec, ...listNonRemovedRequirements(spec)]) {
    if (!owner.background) continue;
    if (hasStepScenario) checkBackground(owner.background, spec.diagnostics);
    const proofs = (owner === spec ? listScenarios(spec).map(({ scenario }) => scenario) : owner.scenarios).map(
      ({ proof }) => proof,
    );
    if (proofs.includes('case') && !proofs.includes('steps')) {
      spec.diagnostics.push(
        createError(
          'misplaced-background',
          'A Background does not run before a case, so this Background would never run.',
          owner.background,
          'Move its setup into each case.',
        ),
      );
    }
  }
  checkNames(spec);
  if (spec.kind === 'delta') checkDelta(spec);
}
