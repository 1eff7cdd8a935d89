import { formatCallerCounts } from '../../coverage/function-callers.ts';
import { formatCount } from '../../model/names.ts';
import {
  type CallerSummary,
  type CodeFile,
  type CodeFunction,
  type CodeReport,
  getCodeReport,
  getFileAnchorId,
  type LineCounts,
  sumLineCounts,
} from '../code-model.ts';
import { formatThousands } from '../report-labels.ts';
import type { Report } from '../report-model.ts';
import { renderAnchorLink, renderBadge, renderEmptyState, renderProgressBar } from './components.ts';
import { type Html, type HtmlContent, html } from './html.ts';

const FILE_STATE_LABELS = { loaded: undefined, read: 'data', unmeasured: 'not measured', unloaded: 'not loaded' };

/** Rounds down, so that 100 means every line. */
const formatShare = ({ lineCount, executedLineCount }: LineCounts): string =>
  `${Math.floor((100 * executedLineCount) / lineCount)}%`;

const formatTotal = (count: number, noun: string): string =>
  `${formatThousands(count)} ${noun}${count === 1 ? '' : 's'}`;

const formatFraction = (count: number, total: number, noun: string): string =>
  `${formatThousands(count)} of ${formatTotal(total, noun)}`;

const formatLineCounts = ({ lineCount, executedLineCount }: LineCounts): string =>
  formatFraction(executedLineCount, lineCount, 'line');

const renderShareBar = (counts: LineCounts): Html =>
  renderProgressBar(`${formatLineCounts(counts)} executed`, counts.executedLineCount, counts.lineCount);

function renderCallers({ kind, requirements, requirementCount, scenarioCount }: CallerSummary): HtmlContent {
  const omittedCount = requirementCount - requirements.length;
  return [
    requirements.map(({ id, address, change }) => [
      renderAnchorLink(id, change === undefined ? address : `${address} (${change})`),
      '\n',
    ]),
    kind !== 'particular' &&
      html`<span class="muted">${formatCallerCounts(kind, scenarioCount, requirementCount)}</span>`,
    kind === 'particular' &&
      omittedCount > 0 &&
      html`<span class="muted">and ${formatCount(omittedCount, 'more requirement')}</span>`,
  ];
}

const renderRow = (subject: HtmlContent, description: HtmlContent, isUnexecuted = false): Html =>
  html`<tr data-node${isUnexecuted && html` class="unexecuted"`}><td>${subject}</td>\n<td>${description}</td></tr>`;

const renderFunctionNames = (functions: readonly CodeFunction[]): HtmlContent =>
  functions.map(({ name, line }) => html`<code>${name}<small>:${line}</small></code>\n`);

/** Functions with the same requirements share a row, which keeps the page small. */
function renderFunctionRows(functions: readonly CodeFunction[]): HtmlContent {
  const groups = Map.groupBy(functions, ({ callers }) => callers && html`${renderCallers(callers)}`.markup);
  return Array.from(groups.values(), (group) => {
    const callers = group[0]?.callers;
    return callers && renderRow(renderFunctionNames(group), renderCallers(callers));
  });
}

function renderUnexecutedRow({ functions, unexecuted }: CodeFile): HtmlContent {
  const unexecutedFunctions = functions.filter(({ callers }) => !callers);
  const ranges = unexecuted.map(({ line, endLine }) => (endLine > line ? `${line}–${endLine}` : line)).join(', ');
  const lineList = ranges && html`<p>${/\D/.test(ranges) ? 'Lines' : 'Line'} ${ranges}</p>`;
  return (
    unexecutedFunctions.length + unexecuted.length > 0 &&
    renderRow([renderFunctionNames(unexecutedFunctions), lineList], 'Not executed', true)
  );
}

function renderFileRows(codeFile: CodeFile): HtmlContent {
  const { state, functions, callers } = codeFile;
  return [
    callers && renderRow(state === 'loaded' ? 'Top-level code' : 'The whole file', renderCallers(callers)),
    renderFunctionRows(functions),
    renderUnexecutedRow(codeFile),
  ];
}

function getFileNote({ state, isEdited }: CodeFile): string | false {
  if (state === 'unloaded') return 'No scenario loads this file.';
  if (state === 'unmeasured') return 'The run could not record whether scenarios execute this file.';
  return (
    isEdited &&
    `Edited since the run.${state === 'loaded' ? ' Its functions are matched by name, and a line counts as executed if its function was.' : ''}`
  );
}

function renderFile(codeFile: CodeFile): Html {
  const { file, state, isEdited, lineCount } = codeFile;
  const [label, note] = [FILE_STATE_LABELS[state], getFileNote(codeFile)];
  return html`<details class="file" id="${getFileAnchorId(file)}" data-node data-file>
    <summary><span class="name">${file}</span>
    <span class="marks">${isEdited && renderBadge('stale')} ${label && html`<span class="stage">${label}</span>`}</span>
    ${lineCount > 0 && html`${renderShareBar(codeFile)}<span class="count" data-unsearched>${formatShare(codeFile)} of ${formatTotal(lineCount, 'line')}</span>`}</summary>
    ${note && html`<p class="muted" data-unsearched>${note}</p>`}<table>${renderFileRows(codeFile)}</table></details>`;
}

function renderDirectory([directory, files]: [string, CodeFile[]]): Html {
  const counts = sumLineCounts(files);
  return html`<section class="directory" data-node><h3 class="title" data-unsearched>${directory || './'}
    <span class="count">${formatCount(files.length, 'file')}${counts.lineCount > 0 && ` · ${formatShare(counts)} executed`}</span></h3>
    <div class="card">${files.map(renderFile)}</div></section>`;
}

function renderCodeSummary(codeReport: CodeReport): Html {
  const { files, lineCount, scenarioCounts } = codeReport;
  const { total, stale, unrecorded, unmeasured } = scenarioCounts;
  const fileCounts = (['unloaded', 'unmeasured'] as const).flatMap((state) => {
    const count = files.filter((file) => file.state === state).length;
    return count > 0 ? `${formatThousands(count)} ${FILE_STATE_LABELS[state]}` : [];
  });
  const formatScenarioCount = (count: number): string => formatFraction(count, total, 'scenario');
  const gaps = [
    unrecorded > 0 && `${formatScenarioCount(unrecorded)} not recorded yet`,
    unmeasured > 0 && `${formatScenarioCount(unmeasured)} not measured`,
  ].filter(Boolean);
  return html`<header class="card code-summary" data-unsearched>
    <h2>${lineCount > 0 ? `Scenarios execute ${formatShare(codeReport)} of the code` : 'No line is measured'} ${stale > 0 && renderBadge('stale')}</h2>
    ${lineCount > 0 && renderShareBar(codeReport)}
    <p class="muted">${lineCount > 0 && `${formatLineCounts(codeReport)} · `}${[formatTotal(files.length, 'file'), ...fileCounts].join(', ')}</p>
    ${stale > 0 && html`<p class="verdict stale">${formatScenarioCount(stale)} last ran on earlier code or tests. <code>spec report --run</code> records the map again.</p>`}
    ${gaps.length > 0 && html`<p class="verdict">${gaps.join(', and ')}. These may execute code that is listed as not executed.</p>`}</header>`;
}

export function renderCodeView({ code }: Report): HtmlContent {
  const codeReport = getCodeReport(code);
  if (!codeReport)
    return renderEmptyState(
      code.some(({ index }) => index.scenarios.length > 0)
        ? html`No run has recorded the code that the scenarios execute. <code>spec report --run</code> runs them, and fills this view.`
        : html`This view shows the code that scenarios execute, and none is executable here yet. <code>spec link --suggest</code> finds existing tests for them.`,
    );
  const directories = Map.groupBy(codeReport.files, ({ file }) => file.slice(0, file.lastIndexOf('/') + 1));
  return [renderCodeSummary(codeReport), [...directories].sort(([a], [b]) => (a < b ? -1 : 1)).map(renderDirectory)];
}
