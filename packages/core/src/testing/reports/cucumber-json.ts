import { partitionAttachments, type ReportedScenario, type ReportedStep, type RunnerReport } from '../runner-report.ts';
import { parseTestStatus, type StepDefinition, type TestStatus } from '../test-result.ts';

// Cucumber reports `uri` and `line`. behave reports a single `location`.
interface JsonLocation {
  uri?: string;
  line?: number;
  location?: string;
}

// The bundled behave formatter adds `pattern`, and a final entry that lists every step definition.
interface JsonDefinition {
  location?: string;
  pattern?: string;
}

interface JsonFeature extends JsonLocation {
  elements?: JsonElement[];
  definitions?: JsonDefinition[];
}

interface JsonStep extends JsonLocation {
  name?: string;
  hidden?: boolean;
  output?: string[];
  embeddings?: { mime_type: string; data: string }[];
  match?: JsonDefinition;
  result?: { status?: string; duration?: number; error_message?: string | string[] };
}

interface JsonElement extends JsonLocation {
  id?: string;
  type?: string;
  name?: string;
  status?: string;
  before?: JsonStep[];
  steps?: JsonStep[];
  after?: JsonStep[];
}

function parseLocation(location: string | undefined): StepDefinition | undefined {
  const [, file, line] = /^(.*):(\d+)$/.exec(location ?? '') ?? [];
  return file === undefined ? undefined : { file: file.replaceAll('\\', '/'), line: Number(line) };
}

function toStepDefinitions({ location, pattern }: JsonDefinition = {}): StepDefinition[] {
  const sourceLocation = parseLocation(location);
  return sourceLocation ? [{ ...sourceLocation, pattern }] : [];
}

/** pytest-bdd names a scenario after its test function, and gives each step an empty `location`. */
const isFromPytest = ({ id, steps }: JsonElement): boolean =>
  /^test_[^;]*$/.test(id ?? '') || steps?.some(({ match }) => match?.location === '') === true;

const STATUS_BY_BEHAVE_STATUS: Record<string, TestStatus> = {
  error: 'failed',
  hook_error: 'failed',
  untested: 'skipped',
  pending_warn: 'pending',
};
const parseStatus = (reported: string | undefined): TestStatus =>
  reported === undefined ? 'skipped' : (STATUS_BY_BEHAVE_STATUS[reported] ?? parseTestStatus(reported));

function toReportedStep(step: JsonStep, isHook = step.hidden): ReportedStep {
  const duration = step.result?.duration;
  return {
    // Cucumber reports nanoseconds, and behave reports seconds.
    durationMs: duration && (step.location === undefined ? duration / 1e6 : duration * 1000),
    status: parseStatus(step.result?.status),
    line: isHook ? undefined : (step.line ?? parseLocation(step.location)?.line ?? 0),
    stepText: step.name,
    message: [step.result?.error_message ?? []].flat().join('\n') || undefined,
    definitions: isHook ? [] : toStepDefinitions(step.match),
  };
}

const listAttachments = ({
  before = [],
  steps = [],
  after = [],
}: JsonElement): Parameters<typeof partitionAttachments>[0] =>
  [...before, ...steps, ...after].flatMap(({ output = [], embeddings = [] }) => [
    ...output.map((body) => ({ mediaType: 'text/plain', body, isEncoded: false })),
    // Runners differ in whether they Base64-encode text.
    ...embeddings.map(({ mime_type: mediaType, data: body }) => ({
      mediaType,
      body,
      isEncoded: body.length % 4 === 0 && /^[a-z\d+/]*={0,2}$/i.test(body),
    })),
  ]);

export function parseCucumberJson(text: string): RunnerReport {
  const scenarios: ReportedScenario[] = [];
  const features = JSON.parse(text) as JsonFeature[];
  if (features.some(({ elements }) => elements?.some(isFromPytest))) {
    const failure =
      "This is pytest-bdd's Cucumber JSON, which writes a skipped step as passed. Have pytest write JUnit: --junitxml={report}";
    return { scenarios, definitions: [], failure };
  }
  for (const feature of features) {
    let background: ReportedStep[] = [];
    for (const element of feature.elements ?? []) {
      const toHookSteps = (steps: JsonStep[] | undefined): ReportedStep[] =>
        (steps ?? []).map((step) => toReportedStep(step, true));
      if (element.type === 'background') {
        // Some runners report the Background here, before each scenario. behave repeats its steps in the scenario.
        background = (element.steps ?? []).filter((step) => step.result).map((step) => toReportedStep(step));
        continue;
      }
      scenarios.push({
        name: element.name ?? '',
        uri: feature.uri ?? parseLocation(feature.location)?.file,
        line: element.line ?? parseLocation(element.location)?.line,
        steps: [
          ...toHookSteps(element.before),
          ...background,
          ...(element.steps ?? []).map((step) => toReportedStep(step)),
          ...toHookSteps(element.after),
        ],
        status: element.status === undefined ? undefined : parseStatus(element.status),
        ...partitionAttachments(listAttachments(element)),
      });
      background = [];
    }
  }
  return {
    scenarios,
    definitions: features.flatMap(({ definitions = [] }) =>
      definitions.flatMap((definition) => toStepDefinitions(definition)),
    ),
  };
}
