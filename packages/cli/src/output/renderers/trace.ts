import type { ExecutedFunction } from '@specsource/core/coverage/coverage-index';
import { formatLocation } from '@specsource/core/model/diagnostic';
import { formatCount } from '@specsource/core/model/names';
import { serializeTraceAnswer } from '@specsource/engine/library/trace-api';
import type { FileTrace, RangeTrace, ScenarioTrace, TraceResult } from '@specsource/engine/use-cases/trace/trace';
import type { CommandOutput } from '../command-output.ts';
import {
  formatList,
  formatRangeCoverage,
  formatRequirements,
  formatRows,
  formatUnexecutedRanges,
  formatUnmeasuredScenarios,
  type ListStyle,
} from '../coverage.ts';
import type { Paragraph } from '../text.ts';

const MAX_LISTED_COUNT = 25;

function formatFileTrace(result: FileTrace, style: ListStyle): Paragraph[] {
  const { file, line, functionName, scenarios, isMeasured } = result;
  const subject = `${file}${line === undefined ? '' : `:${line}`}${functionName === undefined ? '' : ` (${functionName})`}`;
  return [
    formatRequirements(
      `${formatCount(scenarios.length, 'scenario executes', 'scenarios execute')} ${subject}`,
      scenarios,
      style,
    ) ||
      (isMeasured && `No scenario executes ${subject}.`),
    !isMeasured && `${file} is not measured.`,
    scenarios.length > 0 && formatUnexecutedRanges('Lines that no scenario executes', result.unexecuted, style),
    formatUnmeasuredScenarios(result.unmeasuredScenarios, style),
  ];
}

function formatScenarioTrace(result: ScenarioTrace, style: ListStyle): Paragraph[] {
  const { address, functions, files, isMeasured } = result;
  const isParticular = ({ isShared, isSetup }: ExecutedFunction): boolean => !isShared && !isSetup;
  const isSummarized = style.maxCount !== Infinity && functions.some(isParticular);
  const listedFunctions = isSummarized ? functions.filter(isParticular) : functions;
  const omittedCount = functions.length - listedFunctions.length;
  const rows = listedFunctions.map((listed) => [
    formatLocation(listed),
    listed.name,
    listed.isSetup ? 'set-up' : listed.isShared ? 'shared' : formatCount(listed.scenarioCount, 'scenario'),
  ]);
  return [
    formatList(`${address} executes ${formatCount(functions.length, 'function')}`, formatRows(rows), style) ||
      (isMeasured && `${address} executes no function of the application.`),
    omittedCount > 0 &&
      `${formatCount(omittedCount, 'shared or set-up function is', 'shared or set-up functions are')} omitted. --verbose lists everything.`,
    formatList('Other files that it loads or reads', files, style),
    formatUnmeasuredScenarios(result.unmeasuredScenarios, style),
  ];
}

function formatRangeTrace({ since, coverage }: RangeTrace, style: ListStyle): Paragraph[] {
  const paragraphs = formatRangeCoverage(coverage, style);
  return paragraphs.some(Boolean) ? paragraphs : [`No code that a scenario could execute has changed since ${since}.`];
}

export const renderTraceResult = (result: TraceResult, isVerbose: boolean): CommandOutput => ({
  ok: true,
  json: serializeTraceAnswer(result),
  diagnostics: result.diagnostics,
  formatText(colors) {
    const style = { colors, maxCount: isVerbose ? Infinity : MAX_LISTED_COUNT };
    if (result.kind === 'range') return formatRangeTrace(result, style);
    return result.kind === 'file' ? formatFileTrace(result, style) : formatScenarioTrace(result, style);
  },
});
