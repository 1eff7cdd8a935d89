import { formatLocation } from '../../model/diagnostic.ts';
import { listScenariosToProve } from '../change-comparison.ts';
import { getChangeAnchorId, type Report, type ScenarioEntry } from '../report-model.ts';
import { renderAnchorLink, renderBadge, renderEmptyState, renderHistoryLine } from './components.ts';
import { type Html, type HtmlContent, html } from './html.ts';
import { renderFilterAttributes } from './scenario-card.ts';

function formatProofKind({ scenario, status }: ScenarioEntry): string {
  const { proof, case: caseDefinition, outline } = scenario;
  if (status.results[0]?.testCase.link) return 'linked tests';
  if (proof === 'case') return `${caseDefinition?.kind ?? 'unreadable'} case`;
  if (proof === 'steps') return outline ? 'outline' : 'steps';
  return proof === 'manual' ? 'manual' : 'none';
}

function renderDefinitionList({ scenario, status }: ScenarioEntry): HtmlContent {
  if (scenario.proof !== 'steps')
    return status.results[0]?.testCase.link?.tests.map(({ id }) => html`<p><code>${id}</code></p>`);
  const lastResults = status.results.flatMap(({ lastResult }) => lastResult ?? []);
  const definitions = new Map(
    lastResults
      .flatMap((lastResult) => lastResult.definitions)
      .map((definition) => [`${formatLocation(definition)} ${definition.pattern}`, definition]),
  );
  if (definitions.size === 0)
    return html`<span class="muted">${lastResults.length === 0 ? 'known after a run' : 'the runner named none'}</span>`;
  return [...Map.groupBy(definitions.values(), ({ file }) => file)].map(
    ([file, group]) =>
      html`<span class="location">${file}</span>
        ${group.map(({ pattern, line }) => html`<p><code>${pattern}</code> <span class="location">:${line}</span></p>`)}`,
  );
}

const renderScenarioRow = (entry: ScenarioEntry): Html =>
  html`<tr ${renderFilterAttributes(entry)}><td>${renderAnchorLink(entry.id, entry.scenario.name || 'Unnamed scenario')}</td>
    <td>${formatProofKind(entry)}</td>
    <td>${renderBadge(entry.status.state)}</td>
    <td>${renderDefinitionList(entry)}</td></tr>`;

const renderRowGroup = (title: HtmlContent, scenarios: readonly ScenarioEntry[]): Html =>
  html`<tbody data-node><tr><th colspan="4" scope="rowgroup">${title}</th></tr>${scenarios.map(renderScenarioRow)}</tbody>`;

const renderTable = (title: HtmlContent, groups: HtmlContent): Html =>
  html`<section class="trace" data-node><h2 class="title">${title}</h2><div class="card"><table>
    <thead data-unsearched><tr><th>Scenario</th><th class="short">Proof</th><th class="short">Verdict</th>
    <th class="long">Step definitions or tests</th></tr></thead>
    ${groups}</table></div></section>`;

export function renderTraceabilityView({ capabilities, changes }: Report): HtmlContent {
  const tables = [
    ...capabilities.map(({ id, name, scenarios, requirements }) =>
      renderTable(renderAnchorLink(id, name), [
        scenarios.length > 0 && renderRowGroup('Outside any requirement', scenarios),
        requirements.map((entry) =>
          renderRowGroup(
            [renderAnchorLink(entry.id, entry.requirement.name), renderHistoryLine(entry.history)],
            entry.scenarios,
          ),
        ),
      ]),
    ),
    ...changes
      .filter(({ counts }) => counts.total > 0)
      .map(({ name, comparisons }) =>
        renderTable(
          html`${renderAnchorLink(getChangeAnchorId(name), name)} <span class="stage">active change</span>`,
          comparisons.map((comparison) => {
            const scenarios = listScenariosToProve([comparison]);
            return scenarios.length > 0 && renderRowGroup(comparison.name, scenarios);
          }),
        ),
      ),
  ];
  return tables.length > 0 ? tables : renderEmptyState('There is no scenario yet.');
}
