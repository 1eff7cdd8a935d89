import { memoizeWeak } from '../../model/collections.ts';
import { isError } from '../../model/diagnostic.ts';
import { formatCount } from '../../model/names.ts';
import { getSpanText, type Span } from '../../model/source.ts';
import type { Requirement, Spec } from '../../model/spec-model.ts';
import type { CapabilityEntry, Report, RequirementEntry } from '../report-model.ts';
import { formatStatusCounts } from '../scenario-status.ts';
import {
  renderAnchorLink,
  renderChangeLinks,
  renderEmptyState,
  renderErrorList,
  renderHistoryLine,
  renderProofBar,
  renderTagList,
} from './components.ts';
import { type Html, type HtmlContent, html } from './html.ts';
import { renderProse } from './render-prose.ts';
import { renderRequirementCode } from './requirement-code.ts';
import { renderBackground, renderScenarioCard } from './scenario-card.ts';

/**
 * Renders the Markdown between the scenario at `scenarioIndex` and the next node. Applies only to the `headings`
 * notation.
 */
function renderProseAfterScenario(
  spec: Spec,
  { scenarios, background, span }: Requirement,
  scenarioIndex: number,
): HtmlContent {
  if (spec.notation !== 'headings') return false;
  const start = scenarios[scenarioIndex]?.span.end ?? span.end;
  const nextStart = scenarios[scenarioIndex + 1]?.span.start ?? span.end;
  const end = background && background.span.start >= start ? Math.min(background.span.start, nextStart) : nextStart;
  return renderProseSpan(spec, { start, end });
}

const renderProseSpan = ({ source }: Spec, span: Span): HtmlContent => renderProse(getSpanText(source, span), 'remark');

/** Returns the spans of Markdown after each rule fence, grouped by the preceding requirement. */
const getSpansBetweenFences = memoizeWeak((spec: Spec): Map<Requirement | undefined, Span[]> => {
  const { fences, source, requirements, notation } = spec;
  // The span of a fence covers only its content, so the adjacent lines are its delimiters.
  const gaps = fences.map(({ end }, index) => ({
    start: end + 1,
    end: (fences[index + 1]?.start ?? source.lines.length + 1) - 1,
  }));
  return Map.groupBy(notation === 'rules' ? gaps : [], ({ start }) =>
    requirements.findLast(({ span }) => span.start < start),
  );
});

const renderProseBetweenFences = (spec: Spec, requirement?: Requirement): HtmlContent =>
  getSpansBetweenFences(spec)
    .get(requirement)
    ?.map((span) => renderProseSpan(spec, span));

/** Renders the full source of a spec that has no parsable requirement, so that it can still be reviewed. */
const renderSpecSource = ({ source }: Spec): HtmlContent => [
  renderEmptyState('No requirement can be read here. This is its text.'),
  renderProse(source.lines.join('\n'), 'written'),
];

function renderRequirementSection(
  report: Report,
  spec: Spec,
  { id, requirement, scenarios, history, changes }: RequirementEntry,
): Html {
  return html`<section class="requirement" id="${id}" data-node>
    <header><h3>${renderAnchorLink(id, requirement.name)}</h3> ${renderTagList(requirement.tags)}
    ${changes.length > 0 && html`<span class="pending">Changing in ${renderChangeLinks(changes)}</span>`}</header>
    ${renderProse(requirement.description)}${renderBackground(requirement.background)}
    ${scenarios.map((entry, scenarioIndex) => [renderScenarioCard(entry), renderProseAfterScenario(spec, requirement, scenarioIndex)])}
    ${scenarios.length === 0 && renderEmptyState('It has no scenario.')}
    ${spec.notation === 'headings' && requirement.notes.map(({ span }) => renderProseSpan(spec, span))}
    ${renderProseBetweenFences(spec, requirement)}${renderRequirementCode(report, id)}${renderHistoryLine(history)}</section>`;
}

function renderCapabilitySection(
  report: Report,
  { id, name, spec, scenarios, requirements, counts }: CapabilityEntry,
): Html {
  const countsText = `${formatCount(requirements.length, 'requirement')} · ${formatStatusCounts(counts) || 'no scenario'}`;
  return html`<section class="capability" id="${id}" data-node>
    <header><h2>${renderAnchorLink(id, name)}</h2> ${renderTagList(spec.tags)}</header>
    <div class="measure" data-unsearched>${renderProofBar(counts)}<span>${countsText}</span></div>
    ${renderErrorList(spec.diagnostics.filter(isError))}
    ${requirements.length + scenarios.length === 0 ? renderSpecSource(spec) : [renderProse(spec.purpose?.text ?? spec.feature?.description, 'purpose'), renderBackground(spec.background), renderProseBetweenFences(spec)]}
    ${scenarios.map((entry) => renderScenarioCard(entry))}${renderRequirementCode(report, id)}
    ${requirements.map((entry) => renderRequirementSection(report, spec, entry))}</section>`;
}

export const renderSpecsView = (report: Report): HtmlContent =>
  report.capabilities.length === 0
    ? renderEmptyState('The source of truth has no capability yet. Archiving a change writes the first.')
    : report.capabilities.map((entry) => renderCapabilitySection(report, entry));
