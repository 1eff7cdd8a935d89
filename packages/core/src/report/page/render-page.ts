import { formatCount } from '../../model/names.ts';
import { READINESS_LABELS } from '../readiness.ts';
import { formatShortTimestamp } from '../report-labels.ts';
import { listReportErrors, listReportScenarios, type Report } from '../report-model.ts';
import { countStatuses, listNonEmptyStates, SCENARIO_STATE_LABELS } from '../scenario-status.ts';
import { groupChangesByReadiness, renderChangesView } from './changes-view.ts';
import { renderCodeView } from './code-view.ts';
import { renderAnchorLink, renderProofBar } from './components.ts';
import { Html, type HtmlContent, html } from './html.ts';
import { renderOverview } from './overview-view.ts';
import { listScenarioTagNames } from './scenario-card.ts';
import { renderSpecsView } from './specs-view.ts';
import { renderTraceabilityView } from './traceability-view.ts';

export const HTML_REPORT_MARKER = '<!doctype html>\n<!-- Written by spec report. -->';

/** An inline style sheet or script. The Content Security Policy allows it by `hash`, its SHA-256 in Base64. */
export interface InlineAsset {
  text: string;
  hash: string;
}

const VIEWS: { id: string; title: string; render(report: Report): HtmlContent }[] = [
  { id: 'overview', title: 'Overview', render: renderOverview },
  { id: 'specs', title: 'Specs', render: renderSpecsView },
  { id: 'changes', title: 'Changes', render: renderChangesView },
  { id: 'traceability', title: 'Traceability', render: renderTraceabilityView },
  { id: 'code', title: 'Code', render: renderCodeView },
];

function renderSidebar(report: Report): Html {
  const { project, generatedAt, commit, capabilities } = report;
  const errorCount = listReportErrors(report).length;
  return html`<aside><div class="brand"><h1>${project}</h1>
    <p>${formatShortTimestamp(generatedAt)}${commit && html` · <code>${commit.slice(0, 7)}</code>`}</p></div>
    <nav class="views" aria-label="Views">${VIEWS.map(({ id, title }) =>
      renderAnchorLink(id, html`${title} <span class="count"></span>`),
    )}</nav>
    ${errorCount > 0 && html`<a class="alert" href="#errors">${formatCount(errorCount, 'error')} in the project</a>`}
    <nav class="index" aria-label="Capabilities">${capabilities.length > 0 && html`<p class="label">Capabilities</p>`}
    ${capabilities.map(({ id, name, counts }) => renderAnchorLink(id, html`<span>${name}</span>${renderProofBar(counts)}`))}</nav>
    <p class="keys"><kbd>/</kbd> search <kbd>j</kbd><kbd>k</kbd> move <kbd>1</kbd>–<kbd>${VIEWS.length}</kbd> views</p></aside>`;
}

function renderToolbar(report: Report): Html {
  const scenarios = listReportScenarios(report);
  const tags = [...new Set(scenarios.flatMap(listScenarioTagNames))].sort();
  return html`<div class="toolbar" role="search">
    <input id="search" type="search" placeholder="Search specs, changes and code" aria-label="Search" autocomplete="off" spellcheck="false">
    <button type="button" id="theme" aria-label="Switch between light and dark" title="Light or dark">◐</button>
    <div class="filters" role="group" aria-label="Filters">${listNonEmptyStates(countStatuses(scenarios)).map(
      (state) =>
        html`<button type="button" class="key ${state}" data-filter="${state}" aria-pressed="false">${SCENARIO_STATE_LABELS[state]}</button>`,
    )}
    <select id="tag" aria-label="Tag" autocomplete="off"${tags.length === 0 && html` hidden`}><option value="">any tag</option>
    ${tags.map((tag) => html`<option>${tag}</option>`)}</select>
    <select id="readiness" aria-label="Whether a change is ready" autocomplete="off"${report.changes.length === 0 && html` hidden`}><option value="">any change</option>
    ${groupChangesByReadiness(report.changes).map(([state]) => html`<option value="${state}">${READINESS_LABELS[state]}</option>`)}</select>
    <span id="matches" role="status"></span><button type="button" id="clear" hidden>Clear</button></div></div>`;
}

/** Renders `report` as one self-contained HTML file. If `script` does not run, all views are shown on one page. */
export function renderHtmlReport(report: Report, style: InlineAsset, script: InlineAsset): string {
  // The empty icon prevents the browser from requesting a favicon.
  const contentSecurityPolicy = `default-src 'none'; style-src 'sha256-${style.hash}'; script-src 'sha256-${script.hash}'; img-src data:; base-uri 'none'; form-action 'none'`;
  const page = html`<html lang="en"><head><meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${new Html(contentSecurityPolicy)}">
    <meta http-equiv="x-dns-prefetch-control" content="off">
    <meta name="referrer" content="no-referrer">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <link rel="icon" href="data:,">
    <title>${report.project} · spec report</title>
    <style>${new Html(style.text)}</style>
    <script>${new Html(script.text)}</script></head>
    <body><a class="skip" href="#content">Skip to the content</a>${renderSidebar(report)}
    <main>${renderToolbar(report)}<p id="gone" role="alert" hidden></p><div id="content">${VIEWS.map(
      ({ id, title, render }) =>
        html`<section class="view" id="${id}" aria-label="${title}">${render(report)}</section>`,
    )}<p class="empty" id="nothing" hidden>Nothing in this view matches. The number beside each view is its count of matching scenarios or files.</p></div></main></body></html>`;
  return `${HTML_REPORT_MARKER}\n${page.markup}\n`;
}
