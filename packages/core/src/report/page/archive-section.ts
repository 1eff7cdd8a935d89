import { formatProvingRepository } from '../report-labels.ts';
import { getArchiveAnchorId } from '../report-model.ts';
import type { DatedArchiveEntry, HistoryEvent } from '../requirement-history.ts';
import { renderEmptyState } from './components.ts';
import { renderDiffBlock } from './diff-block.ts';
import { type Html, type HtmlContent, html, joinHtml } from './html.ts';
import { renderProse } from './render-prose.ts';

const renderHistoryEvent = ({ capability, name, operation, formerName, getDiffLines }: HistoryEvent): Html =>
  html`<p class="label"><span class="diff-kind ${operation.toLowerCase()}">${operation.toLowerCase()}</span> ${capability}#${name}
    ${formerName !== undefined && `was “${formerName}”`}</p>${operation !== 'RENAMED' && renderDiffBlock(getDiffLines())}`;

function renderArchiveEntry(change: DatedArchiveEntry): Html {
  const { name, date, deltas, receipt, proposal, events } = change;
  const evidence = [
    receipt?.scenarios && `${receipt.scenarios.passed} passed`,
    receipt?.provedBy?.map(formatProvingRepository).join(' and ') ??
      (receipt?.commit && `commit ${receipt.commit.slice(0, 7)}`),
  ].filter(Boolean);
  return html`<details id="${getArchiveAnchorId(change)}" data-node><summary><span class="count">${date}</span> <b>${name}</b>
    <span class="muted">${deltas.map(({ capability }) => capability).join(', ')}</span>
    <span class="marks">${receipt?.skipped.map((skippedCheck) => html`<span class="badge stale">skipped ${skippedCheck}</span> `)}
    <span class="muted">${receipt ? joinHtml(evidence, ' · ') : 'no receipt'}</span></span></summary>
    <div class="inside" data-unsearched>${renderProse(proposal) || renderEmptyState('It has no proposal.')}${events.map(renderHistoryEvent)}</div></details>`;
}

export const renderArchiveSection = (archive: readonly DatedArchiveEntry[]): HtmlContent =>
  archive.length > 0 &&
  html`<section data-node><h2 class="title" data-unsearched>Archive</h2>
    <div class="card archive">${archive.toReversed().map(renderArchiveEntry)}</div></section>`;
