import { formatCount } from '../../model/names.ts';
import {
  formatRangeSummary,
  formatResolvedConflict,
  type RangeSummary,
  SCENARIO_CHANGE_LABELS,
} from '../../policy/range/scenario-changes.ts';
import { READINESS_LABELS } from '../readiness.ts';
import {
  formatReportHeadline,
  formatThousands,
  OUTDATED_DESCRIPTIONS,
  TEST_STATUS_DESCRIPTIONS,
} from '../report-labels.ts';
import { getChangeAnchorId, listHeadlineErrors, listReportScenarios, type Report } from '../report-model.ts';
import {
  computeProvedPercentage,
  listNonEmptyStates,
  SCENARIO_STATE_LABELS,
  SCENARIO_STATES,
  type ScenarioState,
  type StatusCounts,
} from '../scenario-status.ts';
import { groupChangesByReadiness, renderChangeSummary } from './changes-view.ts';
import { computeChartSegments, renderAnchorLink, renderBadge, renderErrorList, renderProofBar } from './components.ts';
import { type Html, type HtmlContent, html } from './html.ts';

const MAX_VISIBLE_ITEM_COUNT = 8;
const ALWAYS_SHOWN_STATES: ScenarioState[] = ['proved', 'failing', 'manual', 'prose'];

const STATE_DESCRIPTIONS: Record<ScenarioState, string> = {
  proved: 'Passed on this code',
  failing: 'Did not pass on this code',
  stale: 'Ran on an older spec or code',
  unrun: 'Executable, no verdict yet',
  superseded: 'Replaced by a change',
  manual: 'Left to a person',
  prose: 'Not executable',
};

/** The background circle has the color of the last arc, to hide the thin gap between adjacent arcs. */
const renderDonutChart = (counts: StatusCounts, hasErrors: boolean): Html =>
  html`<svg class="ring${hasErrors && ' has-errors'}" viewBox="0 0 40 40" role="img" aria-label="${hasErrors ? 'The project has errors' : `${computeProvedPercentage(counts)}% proved`}">
    <circle class="${listNonEmptyStates(counts).at(-1)}" cx="20" cy="20" r="17"/>${computeChartSegments(counts).map(
      ({ state, start, length }) =>
        html`<circle class="${state}" cx="20" cy="20" r="17" pathLength="100" transform="rotate(-90 20 20)"
          stroke-dasharray="${length} 100" stroke-dashoffset="-${start}"/>`,
    )}<text x="20" y="23">${hasErrors ? '!' : `${computeProvedPercentage(counts)}%`}</text></svg>`;

function renderSummaryCard(report: Report): Html {
  const { headlineCounts: counts, capabilities, changes } = report;
  const requirementCount = capabilities.reduce((sum, capability) => sum + capability.requirements.length, 0);
  const failingCount = changes.reduce((sum, change) => sum + change.counts.failing, 0);
  const tiles = SCENARIO_STATES.filter((state) => counts[state] > 0 || ALWAYS_SHOWN_STATES.includes(state)).map(
    (
      state,
    ) => html`<button type="button" class="tile ${state}" data-only="${state}"${counts[state] === 0 && html` disabled`}>
      <span>${SCENARIO_STATE_LABELS[state]}</span> <b>${formatThousands(counts[state])}</b> <small>${STATE_DESCRIPTIONS[state]}</small></button>`,
  );
  return html`<div class="card hero">${renderDonutChart(counts, listHeadlineErrors(report).length > 0)}<div><h2>${formatReportHeadline(report)}</h2>
    <p class="muted">The source of truth has ${formatCount(requirementCount, 'requirement')} in
    ${formatCount(capabilities.length, 'capability', 'capabilities')}.
    ${changes.length > 0 && 'Changes that are being built count too, in place of what they replace.'}
    ${failingCount > 0 && renderAnchorLink('changes', html`<span class="badge failing">${failingCount} failing in changes</span>`)}</p></div><div class="tiles">${tiles}</div></div>`;
}

/** Renders the first `MAX_VISIBLE_ITEM_COUNT` of `items`, and the rest in a collapsed `<details>`. */
function renderCollapsibleList<Item>(
  title: HtmlContent,
  items: readonly Item[],
  renderItems: (items: readonly Item[]) => HtmlContent,
): HtmlContent {
  const collapsedItems = items.slice(MAX_VISIBLE_ITEM_COUNT);
  return (
    items.length > 0 &&
    html`<h2 class="title">${title} <span class="count">${formatThousands(items.length)}</span></h2>
      <div class="card">${renderItems(items.slice(0, MAX_VISIBLE_ITEM_COUNT))}
      ${collapsedItems.length > 0 && html`<details class="fold"><summary>${formatThousands(collapsedItems.length)} more</summary>${renderItems(collapsedItems)}</details>`}</div>`
  );
}

function renderFailingAndStale(report: Report): HtmlContent {
  const scenarios = listReportScenarios(report);
  const filterByState = (state: ScenarioState): typeof scenarios =>
    scenarios.filter(({ status }) => status.state === state);
  return renderCollapsibleList('Needs attention', [...filterByState('failing'), ...filterByState('stale')], (entries) =>
    entries.map(({ id, spec, scenario, status, change, projectPrefix }) => {
      const lastResult = status.results.find(({ state }) => state === status.state)?.lastResult;
      const reason = lastResult?.staleReason
        ? OUTDATED_DESCRIPTIONS[lastResult.staleReason]
        : [lastResult?.step?.text, lastResult && TEST_STATUS_DESCRIPTIONS[lastResult.status]]
            .filter(Boolean)
            .join(' · ') || lastResult?.status;
      return html`<div class="finding">${renderBadge(status.state)}<div>${renderAnchorLink(id, scenario.name)}
        <p class="muted">${change === undefined ? projectPrefix + spec.capability : `change ${change}`} · ${reason}</p></div></div>`;
    }),
  );
}

function renderCapabilityList({ capabilities }: Report): HtmlContent {
  const lines = capabilities.map(
    ({ id, name, counts }) => html`<div class="line"><span class="name">${renderAnchorLink(id, name)}</span>
      <span class="marks">${listNonEmptyStates(counts).map(
        (state) => html`<span class="key ${state}">${counts[state]} ${SCENARIO_STATE_LABELS[state]}</span> `,
      )}</span>
      ${renderProofBar(counts)}<span class="count">${computeProvedPercentage(counts)}% proved</span></div>`,
  );
  return (
    lines.length > 0 &&
    html`<h2 class="title">Capabilities <span class="count">${lines.length}</span></h2><div class="card">${lines}</div>`
  );
}

function renderRangeLists(range: RangeSummary): HtmlContent {
  const renderLine = (name: string, detail = ''): HtmlContent =>
    html`<div class="line"><span class="name">${name}</span><span class="muted">${detail}</span></div>`;
  return [
    html`<h2 class="title">Since ${range.since}: ${formatRangeSummary(range)}</h2>`,
    renderCollapsibleList('Scenarios', range.scenarios, (entries) =>
      entries.map(({ name, kind, capability, requirement, proposedBy }) =>
        renderLine(
          name,
          `${SCENARIO_CHANGE_LABELS[kind]} · ${capability}#${requirement}${proposedBy ? ` · in the change ${proposedBy}` : ''}`,
        ),
      ),
    ),
    renderCollapsibleList('Conflicts that were settled by hand', range.resolvedConflicts, (entries) =>
      entries.map((conflict) => renderLine(formatResolvedConflict(conflict))),
    ),
    renderCollapsibleList('Uses no application code, as approved', range.overridden, (names) =>
      names.map((name) => renderLine(name)),
    ),
    renderCollapsibleList('Code that came with no change', range.codeWithoutChange, (files) =>
      files.map((file) => renderLine(file)),
    ),
  ];
}

export const renderOverview = (report: Report): HtmlContent => [
  report.range && renderRangeLists(report.range),
  renderSummaryCard(report),
  renderFailingAndStale(report),
  groupChangesByReadiness(report.changes).map(([state, group]) =>
    renderCollapsibleList(`Changes: ${READINESS_LABELS[state]}`, group, (changes) =>
      changes.map(
        (change) =>
          html`<div class="line">${renderChangeSummary(change, renderAnchorLink(getChangeAnchorId(change.name), change.name))}</div>`,
      ),
    ),
  ),
  renderCapabilityList(report),
  html`<div id="errors">${renderCollapsibleList('Errors', report.errors, renderErrorList)}${report.changes.map(({ name, errors }) => renderCollapsibleList(html`Errors in ${renderAnchorLink(getChangeAnchorId(name), name)}`, errors, renderErrorList))}</div>`,
];
