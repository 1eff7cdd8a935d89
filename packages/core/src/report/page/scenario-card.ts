import { formatLocation } from '../../model/diagnostic.ts';
import {
  type Background,
  type Examples,
  isUnexecutedTable,
  listBackgroundSteps,
  listEffectiveTags,
  type ScenarioRef,
  type Step,
  type TableRow,
} from '../../model/spec-model.ts';
import { listStepValues } from '../../parser/step-values.ts';
import { fillPlaceholders } from '../../testing/test-case.ts';
import { isPassed } from '../../testing/test-result.ts';
import { getBodySourceLines } from '../change-comparison.ts';
import {
  formatShortTimestamp,
  OUTDATED_DESCRIPTIONS,
  stripAnsiColors,
  TEST_STATUS_DESCRIPTIONS,
} from '../report-labels.ts';
import type { ScenarioEntry } from '../report-model.ts';
import type { ScenarioStatus, TestCaseStatus } from '../scenario-status.ts';
import { renderAnchorLink, renderBadge, renderChangeLinks, renderLocation, renderTagList } from './components.ts';
import { type Html, type HtmlContent, html } from './html.ts';
import { renderInlineProse, renderProse } from './render-prose.ts';

function highlightValues(text: string): HtmlContent {
  const parts: HtmlContent[] = [];
  let offset = 0;
  for (const value of listStepValues(text, ['string', 'placeholder'])) {
    parts.push(text.slice(offset, value.start), html`<var>${value.text}</var>`);
    offset = value.start + value.text.length;
  }
  return [...parts, text.slice(offset)];
}

const renderCells = ({ cells }: TableRow): HtmlContent => cells.map((cell) => html`<td>${cell}</td>\n`);

function renderStepList({ steps, form }: Background, failedLocations: ReadonlySet<string> = new Set()): HtmlContent {
  const renderStep = (step: Step): Html =>
    html`<li${failedLocations.has(formatLocation(step)) && html` class="failed-step"`}><b>${step.keyword}</b>
      <div>${form === 'bullets' ? renderInlineProse(step.text) : highlightValues(step.text)}
      ${step.table && html`<div class="scroll"><table class="data">${step.table.map((row) => html`<tr>${renderCells(row)}</tr>`)}</table></div>`}
      ${step.docString && html`<pre>\n${step.docString.content}</pre>`}</div></li>`;
  return steps.length > 0 && html`<ol class="steps">${steps.map(renderStep)}</ol>`;
}

export const renderBackground = (background: Background | undefined): HtmlContent =>
  background &&
  html`<div class="background"><p class="label">Background ${background.name}</p>
    ${renderProse(background.description)}${renderStepList(background)}</div>`;

function renderExamplesTable(table: Examples, results: Iterator<TestCaseStatus, undefined>): Html {
  const { name, tags, description, header, rows } = table;
  const renderNextResultCell = (): HtmlContent => {
    const state = isUnexecutedTable(table) ? 'manual' : results.next().value?.state;
    return state && html`<td>${renderBadge(state)}</td>`;
  };
  return html`<p class="label">Examples ${name} ${renderTagList(tags)}</p>${renderProse(description)}
    <div class="scroll"><table class="data">
    <tr>${header?.cells.map((cell) => html`<th>${cell}</th>\n`)}</tr>
    ${rows.map((row) => html`<tr>${renderCells(row)}${renderNextResultCell()}</tr>`)}</table></div>`;
}

/** Finds the failed step by its text, since lines may have moved after the run. The line only breaks ties. */
function findFailedStep({ testCase, lastResult }: TestCaseStatus): Step | undefined {
  const reportedStep = lastResult?.step;
  if (!reportedStep) return undefined;
  const matchingSteps = [...listBackgroundSteps(testCase), ...testCase.scenario.steps].filter(
    ({ keyword, text }) => fillPlaceholders(keyword + text, testCase.scenario).trim() === reportedStep.text,
  );
  return matchingSteps.length === 1
    ? matchingSteps[0]
    : matchingSteps.find((step) => formatLocation(step) === formatLocation(reportedStep));
}

function renderFailure(result: TestCaseStatus): HtmlContent {
  const { testCase, state, lastResult } = result;
  if (!lastResult || isPassed(lastResult)) return false;
  return html`<div class="verdict ${state}">
    <p><b>${state === 'stale' && 'Was '}${lastResult.status}</b>${
      testCase.sourceScenario.examples.length > 0 &&
      html` for
      ${testCase.scenario.examples[0]?.rows[0]?.cells.join(' | ')}`
    }${lastResult.step && html` at <code>${lastResult.step.text}</code>`}
      ${renderLocation(findFailedStep(result) ?? testCase)}</p>
    ${TEST_STATUS_DESCRIPTIONS[lastResult.status] && html`<p>${TEST_STATUS_DESCRIPTIONS[lastResult.status]}</p>`}
    ${lastResult.message && html`<pre>\n${stripAnsiColors(lastResult.message)}</pre>`}
    ${lastResult.log && html`<p>It printed:</p><pre>\n${stripAnsiColors(lastResult.log)}</pre>`}
    ${lastResult.attachments?.map(({ file, dataUrl }) =>
      dataUrl
        ? html`<img src="${dataUrl}" alt="A picture that the scenario attached">`
        : html`<p>It attached <code>${file}</code></p>`,
    )}</div>`;
}

function renderLastRun({ state, results, supersededBy }: ScenarioStatus): HtmlContent {
  if (state === 'superseded')
    return html`<p class="verdict superseded">Left out of the suite: superseded by ${renderChangeLinks(supersededBy)}.</p>`;
  const staleResult = state === 'stale' ? results.find((result) => result.state === 'stale')?.lastResult : undefined;
  return [
    staleResult?.staleReason &&
      html`<p class="verdict stale">Last run ${formatShortTimestamp(staleResult.recordedAt)}: ${staleResult.status}. ${OUTDATED_DESCRIPTIONS[staleResult.staleReason]}</p>`,
    results.map(renderFailure),
  ];
}

function renderLinkedTests({ results }: ScenarioStatus): HtmlContent {
  const link = results[0]?.testCase.link;
  return (
    link &&
    html`<p class="verdict">${link.isSuspect ? 'Linked, at other wording, to' : 'Linked to'}${link.tests.map(({ id }) => html`<br><code>${id}</code>`)}</p>`
  );
}

/** Whether the scenario is rendered from its Markdown source, which applies to prose scenarios and cases. */
const isRenderedFromSource = ({ scenario }: ScenarioRef): boolean =>
  scenario.form !== 'fence' && scenario.proof !== 'steps';

function renderScenarioBody(entry: ScenarioEntry): HtmlContent {
  const { spec, scenario, status } = entry;
  if (isRenderedFromSource(entry)) {
    // Skip the tag line, because the card header already shows the tags.
    const tagLine = scenario.tags.map(({ name }) => name).join(' ');
    const lines = getBodySourceLines(spec, scenario);
    return renderProse(lines.slice(lines[0] === tagLine ? 1 : 0).join('\n'), 'written');
  }
  const failedSteps = status.results.flatMap((result) => (result.state === 'failing' && findFailedStep(result)) || []);
  const results = (status.state === 'superseded' ? [] : status.results).values();
  return [
    renderProse(scenario.description),
    renderStepList(scenario, new Set(failedSteps.map(formatLocation))),
    scenario.examples.map((examples) => renderExamplesTable(examples, results)),
  ];
}

export const listScenarioTagNames = (scenarioRef: ScenarioRef): string[] =>
  [...listEffectiveTags(scenarioRef), ...scenarioRef.scenario.examples.flatMap(({ tags }) => tags)].map(
    ({ name }) => name,
  );

/** Renders the data attributes that the page script uses for search and filtering. */
export const renderFilterAttributes = (entry: ScenarioEntry): Html =>
  html`data-node data-state="${entry.status.state}" data-tags="${listScenarioTagNames(entry).join(' ')}"`;

export interface ScenarioCardOptions {
  className?: string;
  /** Rendered next to the title. */
  note?: HtmlContent;
  /** Rendered instead of the steps. */
  body?: HtmlContent;
}

export function renderScenarioCard(entry: ScenarioEntry, { className, note, body }: ScenarioCardOptions = {}): Html {
  const { id, scenario, status } = entry;
  const passedAt = status.state === 'proved' ? status.results[0]?.lastResult?.recordedAt : undefined;
  return html`<article class="scenario ${className}" id="${id}" ${renderFilterAttributes(entry)}>
    <header><h4>${renderAnchorLink(id, scenario.name || 'Unnamed scenario')}</h4>
    ${note} ${renderTagList(scenario.tags)} ${renderBadge(status.state)}</header>
    ${body ?? renderScenarioBody(entry)}${renderLinkedTests(status)}${renderLastRun(status)}
    <footer data-unsearched>${renderLocation(scenario)}${passedAt && html` <span>passed ${formatShortTimestamp(passedAt)}</span>`}</footer></article>`;
}
