import type { Attachment, StepDefinition, TestResult, TestStatus } from './test-result.ts';

export interface ReportedStep extends Pick<TestResult, 'durationMs'> {
  status: TestStatus;
  /** Absent for a hook. */
  line?: number;
  stepText?: string;
  message?: string;
  snippet?: string;
  definitions?: StepDefinition[];
}

/** One scenario in a runner's report. */
export interface ReportedScenario extends Pick<TestResult, 'log' | 'attachments' | 'durationMs'> {
  name: string;
  /** The titles of its suite and of itself, joined by " > ". It identifies a test that is one step of a scenario. */
  qualifiedName?: string;
  uri?: string;
  /** A line of the scenario in its feature file. */
  line?: number;
  /** Absent if the format reports only the scenario's overall result, as JUnit does. */
  steps?: ReportedStep[];
  status?: TestStatus;
  message?: string;
  /** Whether the run ended while this scenario was still running. */
  isUnfinished?: boolean;
}

/** A runner's report in a format-independent model. */
export interface RunnerReport {
  scenarios: ReportedScenario[];
  definitions: StepDefinition[];
  /**
   * The undefined parameter types, each with the expression of a step definition that the runner ignored because of it.
   */
  undefinedParameterTypes?: { name: string; expression: string }[];
  /** The reason that the run failed as a whole. */
  failure?: string;
}

/** Splits a scenario's attachments into text, returned as `log`, and binary `attachments`. */
export function partitionAttachments(
  parts: readonly (Attachment & { isEncoded: boolean })[],
): Pick<ReportedScenario, 'log' | 'attachments'> {
  const isText = ({ mediaType, isEncoded }: (typeof parts)[number]): boolean =>
    !isEncoded || /^text\/(plain|x\.cucumber)|json/.test(mediaType);
  const decodeBase64 = (body: string): string => new TextDecoder().decode(Uint8Array.fromBase64(body));
  const texts = parts.filter(isText).map(({ body, isEncoded }) => (isEncoded ? decodeBase64(body) : body).trimEnd());
  const attachments = parts.filter((part) => !isText(part));
  return { log: texts.join('\n') || undefined, attachments: attachments.length > 0 ? attachments : undefined };
}
