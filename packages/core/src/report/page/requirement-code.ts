import { listCodeNotes } from '../../coverage/requirement-code.ts';
import { getCodeReport, getFileAnchorId } from '../code-model.ts';
import type { Report } from '../report-model.ts';
import { renderAnchorLink, renderBadge, renderLocation } from './components.ts';
import { type HtmlContent, html } from './html.ts';

/** Renders the code of the requirement whose anchor is `id`. Search finds a function in the view by file instead. */
export function renderRequirementCode({ code }: Report, id: string): HtmlContent {
  const entry = getCodeReport(code)?.requirements.get(id);
  if (!entry) return false;
  const items = entry.functions.map(
    (executed) =>
      html`<li>${renderAnchorLink(getFileAnchorId(executed.file), executed.name)} ${renderLocation(executed)}</li>`,
  );
  return html`<div class="requirement-code" data-unsearched><p class="label">Code ${entry.isStale && renderBadge('stale')}</p>
    ${items.length > 0 && html`<ul>${items}</ul>`}${listCodeNotes(entry).map((note) => html`<p class="muted">${note}</p>`)}</div>`;
}
