import { type Diagnostic, formatLocation, type Location } from '../../model/diagnostic.ts';
import type { NamedNode } from '../../model/spec-model.ts';
import { getArchiveAnchorId, getChangeAnchorId } from '../report-model.ts';
import type { HistoryEvent } from '../requirement-history.ts';
import {
  formatStatusCounts,
  listNonEmptyStates,
  SCENARIO_STATE_LABELS,
  type ScenarioState,
  type StatusCounts,
} from '../scenario-status.ts';
import { type Html, type HtmlContent, html, joinHtml } from './html.ts';

export const renderBadge = (state: ScenarioState): Html =>
  html`<span class="badge ${state}">${SCENARIO_STATE_LABELS[state]}</span>`;

export const renderAnchorLink = (id: string, content: HtmlContent): Html => html`<a href="#${id}">${content}</a>`;

const MAX_LINK_COUNT = 8;

export const renderChangeLinks = (names: readonly string[]): HtmlContent => [
  joinHtml(
    names.slice(0, MAX_LINK_COUNT).map((name) => renderAnchorLink(getChangeAnchorId(name), name)),
    ', ',
  ),
  names.length > MAX_LINK_COUNT && ` and ${names.length - MAX_LINK_COUNT} more`,
];

export const renderLocation = (location: Location): Html =>
  html`<span class="location">${formatLocation(location)}</span>`;

export const renderTagList = (tags: readonly NamedNode[]): HtmlContent =>
  tags.map(({ name }) => html`<span class="tag">${name}</span> `);

export const renderEmptyState = (text: HtmlContent): Html => html`<p class="empty">${text}</p>`;

/** Computes the `start` and `length` of the chart segment for each state, as percentages. */
export function computeChartSegments(counts: StatusCounts): { state: ScenarioState; start: string; length: string }[] {
  let cumulativeCount = 0;
  const formatPercentage = (count: number): string => ((100 * count) / counts.total).toFixed(2);
  return listNonEmptyStates(counts).map((state) => {
    cumulativeCount += counts[state];
    return { state, start: formatPercentage(cumulativeCount - counts[state]), length: formatPercentage(counts[state]) };
  });
}

/** Uses SVG because its sizes are attributes, and the Content Security Policy forbids inline styles. */
const renderSvgBar = (label: string, rectangles: HtmlContent): Html =>
  html`<svg class="bar" role="img" aria-label="${label}">${rectangles}</svg>`;

export const renderProofBar = (counts: StatusCounts): Html =>
  renderSvgBar(
    formatStatusCounts(counts) || 'no scenario',
    computeChartSegments(counts).map(
      ({ state, start, length }) => html`<rect class="${state}" x="${start}%" width="${length}%" height="100%"/>`,
    ),
  );

export const renderProgressBar = (label: string, doneCount: number, totalCount: number): Html =>
  renderSvgBar(
    label,
    doneCount > 0 && html`<rect class="done" width="${((100 * doneCount) / totalCount).toFixed(2)}%" height="100%"/>`,
  );

export const renderTaskBar = (doneCount: number, totalCount: number): Html =>
  renderProgressBar(`${doneCount} of ${totalCount} tasks done`, doneCount, totalCount);

export const renderErrorList = (errors: readonly Diagnostic[]): HtmlContent =>
  errors.length > 0 &&
  html`<ul class="errors">${errors.map(
    (
      diagnostic,
    ) => html`<li>${diagnostic.message} ${diagnostic.hint && html`<span class="muted">${diagnostic.hint}</span>`}
      ${diagnostic.file !== '' && renderLocation(diagnostic)}</li>`,
  )}</ul>`;

export function renderHistoryLine(history: readonly HistoryEvent[]): HtmlContent {
  const events = history.map(
    ({ change, operation, formerName }) =>
      html`<span>${operation.toLowerCase()}${formerName !== undefined && html` from “${formerName}”`} by
        ${renderAnchorLink(getArchiveAnchorId(change), change.name)}${change.date && html` on ${change.date}`}</span>`,
  );
  return events.length > 0 && html`<p class="history"><b>History</b> ${joinHtml(events, ' → ')}</p>`;
}
