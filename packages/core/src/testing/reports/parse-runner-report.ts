import type { RunnerReport } from '../runner-report.ts';
import { parseCucumberJson } from './cucumber-json.ts';
import { parseCucumberMessages } from './cucumber-messages.ts';
import { parseJUnitScenarios } from './junit-xml.ts';

const PARSERS_BY_FIRST_CHARACTER: Record<string, (text: string) => RunnerReport> = {
  '{': parseCucumberMessages,
  '[': parseCucumberJson,
  '<': parseJUnitScenarios,
};

/** Parses Cucumber Messages, Cucumber or behave JSON, or JUnit XML. Any other `content` yields a failed run. */
export function parseRunnerReport(content: string): RunnerReport {
  const text = content.trim();
  const parse = PARSERS_BY_FIRST_CHARACTER[text.charAt(0)];
  const createInvalidReport = (reason: string): RunnerReport => ({
    scenarios: [],
    definitions: [],
    failure: `The runner's report cannot be read: ${reason}`,
  });
  if (!parse)
    return createInvalidReport(
      text === '' ? 'it is empty.' : 'it is not Cucumber Messages, Cucumber JSON or JUnit XML.',
    );
  try {
    return parse(text);
  } catch (error) {
    // The report is external input, so it may have any structure.
    return createInvalidReport((error as Error).message.split('\n', 1)[0] ?? '');
  }
}
