import { listTargetProjects } from '@specsource/engine/use-cases/projects/run-in-projects';
import {
  generateMonorepoReport,
  generateReport,
  type ReportOptions,
  relocateReportResult,
} from '@specsource/engine/use-cases/report/report';
import { renderReportResult } from '../output/renderers/report.ts';
import { defineCommand } from './shared/command.ts';
import { RECURSIVE_OPTION } from './shared/options.ts';
import { runOperation } from './shared/run-operation.ts';

export const REPORT_COMMAND = defineCommand<ReportOptions & { recursive?: boolean }>({
  usage: 'report',
  summary: 'Write the specs, their verdicts and the changes as one HTML page',
  options: [
    { flags: '--out <file>', description: 'write to this file (default: spec-report.html in the project)' },
    { flags: '--since <rev>', description: 'lead with what the range after this commit does' },
    { flags: '--run', description: 'run the effective suite first, and exit with 1 if it fails' },
    {
      flags: '--format <format>',
      description: 'markdown prints a short summary for a pull request (default: html)',
      choices: ['html', 'markdown'],
    },
    RECURSIVE_OPTION,
  ],
  examples: ['report --run', 'report --out site/index.html', 'report --format markdown'],
  async run(invocation) {
    const { environment, options } = invocation;
    const projectDirectories = await listTargetProjects(environment, options.recursive);
    return projectDirectories
      ? renderReportResult(await generateMonorepoReport(environment, projectDirectories, options), options)
      : runOperation(
          invocation,
          (project) => generateReport(project, options),
          relocateReportResult,
          (result) => renderReportResult(result, options),
        );
  },
});
