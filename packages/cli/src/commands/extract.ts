import { relocateDiagnostics } from '@specsource/engine/project/relocator';
import { checkExtraction, extractFeatures, relocateExtractResult } from '@specsource/engine/use-cases/checking/extract';
import { renderExtractionCheck, renderExtractResult } from '../output/renderers/extract.ts';
import { defineCommand } from './shared/command.ts';
import { runOperation } from './shared/run-operation.ts';

export const EXTRACT_COMMAND = defineCommand<{ check?: boolean }>({
  usage: 'extract',
  summary: 'Write the feature files, and record what each change is based on',
  options: [{ flags: '--check', description: 'write nothing, and fail if a feature file is out of date' }],
  run: (invocation) =>
    invocation.options.check
      ? runOperation(invocation, checkExtraction, relocateDiagnostics, renderExtractionCheck)
      : runOperation(invocation, extractFeatures, relocateExtractResult, renderExtractResult),
});
