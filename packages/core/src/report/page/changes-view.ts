import { formatCount, truncateList } from '../../model/names.ts';
import { READINESS_KINDS, READINESS_LABELS, type ReadinessKind } from '../readiness.ts';
import { APPROVAL_LABELS, formatShortTimestamp, SEAL_LABELS } from '../report-labels.ts';
import {
  type ChangeEntry,
  type ComparisonEntry,
  countDoneTasks,
  getChangeAnchorId,
  type Report,
  type VerificationSummary,
} from '../report-model.ts';
import { formatStatusCounts } from '../scenario-status.ts';
import { renderArchiveSection } from './archive-section.ts';
import { renderChangeLinks, renderEmptyState, renderErrorList, renderProofBar, renderTaskBar } from './components.ts';
import { renderDiffBlock } from './diff-block.ts';
import { type Html, type HtmlContent, html } from './html.ts';
import { renderInlineProse, renderProse } from './render-prose.ts';
import { renderRequirementCode } from './requirement-code.ts';
import { renderBackground, renderScenarioCard } from './scenario-card.ts';

/** Above this count, changes and overlaps are initially collapsed, and lists of overlapping changes are truncated. */
const MAX_EXPANDED_COUNT = 3;

const renderFormerName = (name: string | undefined): HtmlContent =>
  name !== undefined && html`<span class="muted">was “${name}”</span>`;

function renderScenarioComparison(entry: ComparisonEntry['scenarios'][number]): Html {
  const { diffKind, formerName, lines } = entry;
  return renderScenarioCard(entry, {
    className: diffKind,
    note: html`<span class="diff-kind ${diffKind}">${diffKind}</span> ${renderFormerName(formerName)}`,
    body: lines && renderDiffBlock(lines),
  });
}

function renderComparisonSection(report: Report, comparison: ComparisonEntry, isNewCapability: boolean): Html {
  const { id, capability, operation, name, formerName, description, lines, background, scenarios } = comparison;
  const unchanged = scenarios.filter(({ diffKind }) => diffKind === 'unchanged');
  const operationLabel = operation?.toLowerCase() ?? (isNewCapability ? 'new capability' : 'capability');
  return html`<section class="requirement" id="${id}" data-node>
    <header><span class="diff-kind ${operationLabel}">${operationLabel}</span> <h3>${name}</h3> ${renderFormerName(formerName)}
    ${operation && html`<span class="muted">in ${isNewCapability && 'the new capability '}${capability}</span>`}</header>
    ${lines ? renderDiffBlock(lines) : renderProse(description)}${renderBackground(background)}
    ${scenarios.filter(({ diffKind }) => diffKind !== 'unchanged').map(renderScenarioComparison)}
    ${
      unchanged.length > 0 &&
      html`<details class="fold" data-node><summary>${formatCount(unchanged.length, 'unchanged scenario')}</summary>
        ${unchanged.map(renderScenarioComparison)}</details>`
    }${renderRequirementCode(report, id)}</section>`;
}

const renderVerification = (label: string, { state, timestamp, author }: VerificationSummary<string>): Html =>
  html`<span class="verification ${state}">${label}</span>
    ${timestamp && html`<span class="muted">${author && `by ${author}, `}${formatShortTimestamp(timestamp)}</span>`}`;

function renderChangeProperties({ approval, seal, neverFailed, dependencies, overlaps, counts }: ChangeEntry): Html {
  const renderProperty = (title: string, content: HtmlContent): Html =>
    html`<div><dt>${title}</dt><dd>${content}</dd></div>`;
  const overlapItems = overlaps.map(
    ({ capability, requirement, changes }) =>
      html`<p>${capability}#${requirement} with ${renderChangeLinks(changes)}</p>`,
  );
  return html`<dl class="facts" data-unsearched>
    ${renderProperty('Approval', renderVerification(APPROVAL_LABELS[approval.state], approval))}
    ${renderProperty('Seal', [
      renderVerification(SEAL_LABELS[seal.state], seal),
      neverFailed.length > 0 && html`<p>Never seen to fail: ${neverFailed.join('; ')}</p>`,
    ])}
    ${renderProperty('Its scenarios', counts.total > 0 ? [formatStatusCounts(counts), renderProofBar(counts)] : 'none')}
    ${renderProperty('Overlaps', overlapItems.length > MAX_EXPANDED_COUNT ? html`<details class="fold"><summary>${formatCount(overlapItems.length, 'requirement')}</summary>${overlapItems}</details>` : overlapItems.length > 0 ? overlapItems : 'none')}
    ${dependencies.length > 0 && renderProperty('Depends on', renderChangeLinks(dependencies))}</dl>`;
}

export const groupChangesByReadiness = (changes: readonly ChangeEntry[]): [ReadinessKind, ChangeEntry[]][] =>
  [...Map.groupBy(changes, ({ readiness }) => readiness.state)].sort(
    ([a], [b]) => READINESS_KINDS.indexOf(a) - READINESS_KINDS.indexOf(b),
  );

/** Renders a one-line summary of `change`, for the overview and for the heading of its section. */
export function renderChangeSummary(change: ChangeEntry, title: HtmlContent): Html {
  const { readiness, tasks, counts, errors, overlaps, newCapabilities } = change;
  const overlappingChanges = [...new Set(overlaps.flatMap(({ changes }) => changes))];
  return html`<span class="name">${title}</span>
    <span class="marks" data-unsearched>${counts.failing > 0 && html`<span class="badge failing">${counts.failing} failing</span>`}
    ${errors.length > 0 && html`<span class="badge failing">${formatCount(errors.length, 'error')}</span>`}
    <span class="stage is-${readiness.state}">${READINESS_LABELS[readiness.state]}</span></span>
    ${renderTaskBar(countDoneTasks(change), tasks.length)}<span class="count" data-unsearched>${countDoneTasks(change)}/${tasks.length} tasks</span>
    <span class="why" data-unsearched>${readiness.reason}
    ${newCapabilities.length > 0 && `New capability: ${newCapabilities.join(', ')}.`}
    ${overlappingChanges.length > 0 && `Overlaps with ${truncateList(MAX_EXPANDED_COUNT, overlappingChanges).join(', ')}.`}</span>`;
}

function renderChangeSection(report: Report, change: ChangeEntry, isOpen: boolean): Html {
  const { name, proposal, tasks, comparisons, errors, readiness, newCapabilities } = change;
  const taskItems = tasks.map(
    ({ description, done }) =>
      html`<li><span class="box" role="img" aria-label="${done ? 'done' : 'open'}">${done && '✓'}</span>
        <span>${renderInlineProse(description)}</span></li>`,
  );
  return html`<details class="change" id="${getChangeAnchorId(name)}" data-readiness="${readiness.state}" data-node${isOpen && html` open`}>
    <summary class="line">${renderChangeSummary(change, html`<h2>${name}</h2>`)}</summary>
    <div class="inside">${errors.length > 0 && html`<div data-node>${renderErrorList(errors)}</div>`}${renderChangeProperties(change)}
    <p class="next" data-unsearched>Next: <code>${readiness.command}</code></p>
    <div class="plan" data-node>
    <div><p class="label">Proposal</p>${renderProse(proposal?.lines.join('\n')) || renderEmptyState('Not written yet.')}</div>
    <div><p class="label">Tasks</p>${tasks.length > 0 ? html`<ul class="tasks">${taskItems}</ul>` : renderEmptyState('None yet.')}</div>
    </div>
    <p class="label" data-unsearched>Against the source of truth</p>
    ${comparisons.length > 0 ? comparisons.map((comparison) => renderComparisonSection(report, comparison, newCapabilities.includes(comparison.capability))) : renderEmptyState('It changes no requirement.')}</div></details>`;
}

export const renderChangesView = (report: Report): HtmlContent => [
  report.changes.length === 0 && renderEmptyState('There is no active change.'),
  groupChangesByReadiness(report.changes).map(
    ([
      state,
      group,
    ]) => html`<section data-node><h2 class="title" data-unsearched>${READINESS_LABELS[state]} <span class="count">${group.length}</span></h2>
      ${group.map((change) => renderChangeSection(report, change, report.changes.length <= MAX_EXPANDED_COUNT))}</section>`,
  ),
  renderArchiveSection(report.archive),
];
