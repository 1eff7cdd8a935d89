import type { CallerSummary, CodeReport } from '@specsource/core/report/code-model';
import type { JsonFields } from '../json.ts';

const serializeCallers = (callers: CallerSummary | undefined): JsonFields => ({
  scenarioCount: callers?.scenarioCount ?? 0,
  requirementCount: callers?.requirementCount ?? 0,
  requirements: callers?.requirements.map(({ id }) => id) ?? [],
  isShared: callers?.kind === 'shared',
  isSetup: callers?.kind === 'setup',
});

export const serializeCodeReport = (code: CodeReport): JsonFields => ({
  isStale: code.scenarioCounts.stale > 0,
  lineCount: code.lineCount,
  executedLineCount: code.executedLineCount,
  requirements: Array.from(code.requirements.values(), (entry) => ({
    address: entry.address,
    change: entry.change,
    anchor: entry.id,
    isStale: entry.isStale,
    isMeasured: entry.unrecordedCount + entry.unmeasured.length === 0,
    reasons: entry.unmeasured.map(({ reason }) => reason),
    functions: entry.functions.map(({ file, name, line, isShared }) => ({ file, name, line, isShared })),
    functionCounts: { particular: entry.particularCount, shared: entry.sharedCount, setup: entry.setupCount },
  })),
  files: code.files.map((codeFile) => ({
    file: codeFile.file,
    state: codeFile.state,
    isEdited: codeFile.isEdited,
    lineCount: codeFile.lineCount,
    executedLineCount: codeFile.executedLineCount,
    functions: codeFile.functions.map(({ name, line, callers }) => ({ name, line, ...serializeCallers(callers) })),
    usedBy: codeFile.callers && serializeCallers(codeFile.callers),
    unexecuted: codeFile.unexecuted.map(({ line, endLine }) => ({ line, endLine })),
  })),
});
