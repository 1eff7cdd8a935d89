// The schemas and defaults of the settings in `openspec/config.yaml`.

import * as z from 'zod/mini';
import { parseTagExpression } from '../model/tag-expression.ts';
import { createTextSchema, isInsideProject } from './schema-helpers.ts';

const addDescription = <Schema extends z.ZodMiniType>(description: string, schema: Schema): Schema =>
  schema.check(z.describe(description));
const createGlobListSchema = (): z.ZodMiniArray<z.ZodMiniString<string>> => z.array(createTextSchema());
const createArgumentListSchema = (): z.ZodMiniArray<z.ZodMiniString<string>> =>
  z.array(z.string()).check(z.minLength(1));

const createTimeoutSchema = (): z.ZodMiniNumber<number> => z.number().check(z.gte(0.01), z.lte(86_400));

const createTagExpressionSchema = (): z.ZodMiniString<string> =>
  createTextSchema().check(
    z.refine(
      (expression) => typeof parseTagExpression(expression) !== 'string' && findInvalidToken(expression) === '',
      'must be a tag expression, such as "not @slow and not @cluster"',
    ),
  );
/**
 * Returns the first token of `expression` that is neither a tag nor an operator, or ''. Such a token matches no tag, so
 * "not slow" would exclude nothing.
 */
const findInvalidToken = (expression: string): string =>
  expression
    .replace(/\\./g, '_')
    .split(/[\s()]+/)
    .find((token) => !/^(and|or|not|@.+|)$/.test(token)) ?? '';
const isValidPattern = (source: string): boolean => {
  try {
    return !new RegExp(source).test('');
  } catch {
    return false;
  }
};

const ARGUMENT_LIST_MESSAGE =
  'must be a list of arguments, such as [npm, run, lint], because it is not run through a shell';

const KNOWN_RUNNERS = ['node', 'vitest', 'jest', 'mocha', 'playwright', 'pytest', 'go', 'cargo'] as const;

export const DEFAULT_SCENARIO_TIMEOUT_SECONDS = 120;

const createRunnerSchema = () =>
  z
    .strictObject({
      use: addDescription('A runner that spec knows.', z.optional(z.enum(KNOWN_RUNNERS))),
      command: addDescription(
        'With use: how to start that runner. Without: any command that writes JUnit, to {report} or to report.',
        z.optional(createArgumentListSchema()),
      ),
      report: addDescription(
        'The JUnit file, directory or glob that the command writes, from cwd.',
        z.optional(createTextSchema()),
      ),
      cwd: addDescription(
        'The directory to run it in.',
        z.optional(createTextSchema().check(z.refine(isInsideProject, 'must be a directory inside the project'))),
      ),
      timeout: addDescription('The seconds that one run may take.', z.optional(createTimeoutSchema())),
    })
    .check(
      z.refine(
        ({ use, command, report }) =>
          use
            ? report === undefined
            : command !== undefined && (report !== undefined || command.some((arg) => arg.includes('{report}'))),
        'needs either "use", or a "command" with "report" or {report}',
      ),
    );

export type RunnerSetting = z.output<ReturnType<typeof createRunnerSchema>>;

/** Returned directly for a missing key, which is the common case, to avoid building the key's schema. */
export const SETTING_DEFAULTS = {
  schema: 'spec-driven',
  stack: 'javascript',
  approval: 'optional' as const,
  acceptance: {
    steps: ['acceptance-tests/{step-definitions,support}/**'],
    features: 'features',
    bullets: [],
    cases: { timeout: 10 },
  },
  guard: { zones: 'three' as const, spec: [], tests: [], neutral: [], require_change: true },
  verify: { require_change: false },
  lint: {},
};

/** The config keys that `spec` defines. Each schema is built and checked only when a command uses that key. */
export const SETTING_SCHEMAS = {
  schema: () =>
    addDescription(
      'The workflow of new changes: behavior-driven, spec-driven, or one in openspec/schemas.',
      z._default(createTextSchema(), SETTING_DEFAULTS.schema),
    ),
  stack: () =>
    addDescription(
      'The kind of the steps. python runs them with behave; anything else, such as playwright, with cucumber-js.',
      z._default(z.string(), SETTING_DEFAULTS.stack),
    ),
  approval: () =>
    addDescription(
      'Whether apply and archive wait for "spec approve".',
      z._default(z.enum(['optional', 'required']), SETTING_DEFAULTS.approval),
    ),
  acceptance: () =>
    z.prefault(
      z.strictObject({
        steps: addDescription(
          'Globs of the step files, or a mapping from capability globs to such lists.',
          z._default(
            z.union(
              [createGlobListSchema(), z.record(z.string(), createGlobListSchema())],
              'must be a list of globs, or a mapping from capability globs to such lists',
            ),
            SETTING_DEFAULTS.acceptance.steps,
          ),
        ),
        features: addDescription(
          'The directory of the generated feature files, or false to keep none.',
          z._default(
            z
              .union([z.literal(false), createTextSchema()], 'must be a directory, or false')
              .check(
                z.refine(
                  (directory) =>
                    directory === false ||
                    (isInsideProject(directory) &&
                      /[^./\\]/.test(directory) &&
                      !/^(\.\/)?openspec\/?$/.test(directory)),
                  'must be a dedicated directory inside the project',
                ),
              ),
            SETTING_DEFAULTS.acceptance.features,
          ),
        ),
        bullets: addDescription(
          'Globs of the capabilities whose bulleted scenarios run.',
          z._default(createGlobListSchema(), []),
        ),
        capabilities: addDescription(
          'With a store: globs of the capabilities that this repository proves. The default is all.',
          z.optional(createGlobListSchema()),
        ),
        reads: addDescription(
          "In a monorepo: the directories of the other projects that this one's code reads, from the repository's root. The default is all.",
          z.optional(
            z.array(createTextSchema().check(z.refine(isInsideProject, "must be a path from the repository's root"))),
          ),
        ),
        tags: addDescription(
          'The tag expression that a scenario must match to run. The others count as unproved.',
          z.optional(createTagExpressionSchema()),
        ),
        optional: addDescription(
          'The tag expression of the scenarios that a hook may skip. A skipped one counts as unproved.',
          z.optional(createTagExpressionSchema()),
        ),
        env: addDescription(
          'Environment variables for every run.',
          z.optional(z.record(z.string(), z.union([z.string(), z.number(), z.boolean()], 'must be a string'))),
        ),
        world: addDescription(
          "The world parameters of cucumber-js, or behave's userdata.",
          z.optional(z.record(z.string(), z.unknown())),
        ),
        preload: addDescription(
          'Modules to require before the steps, such as ts-node/register. The steps are then required too.',
          z.optional(createGlobListSchema()),
        ),
        loaders: addDescription(
          'Module loaders for the steps, such as ts-node/esm.',
          z.optional(createGlobListSchema()),
        ),
        command: addDescription(
          'Your own runner, as a list of arguments with {features} and {report}.',
          z.optional(createArgumentListSchema()),
        ),
        timeout: addDescription(
          `The seconds that one scenario, or loading the steps, may take. The default is ${DEFAULT_SCENARIO_TIMEOUT_SECONDS}.`,
          z.optional(createTimeoutSchema()),
        ),
        runners: addDescription(
          'The runners of the tests that scenarios are linked to, by name.',
          z.optional(z.record(z.string(), createRunnerSchema())),
        ),
        checks: addDescription(
          'Commands that must also pass for a stop, verify and archive, each as a list of arguments or a plain line.',
          z.optional(
            z.array(
              z.union(
                [
                  createArgumentListSchema(),
                  z.string().check(z.regex(/^[\w./:@=,+-][\w./:@=,+ -]*$/, ARGUMENT_LIST_MESSAGE)),
                ],
                ARGUMENT_LIST_MESSAGE,
              ),
            ),
          ),
        ),
        cases: z.prefault(
          z.strictObject({
            command: addDescription(
              'The program that command cases run, as a list of arguments. {root} is the project.',
              z.optional(createArgumentListSchema()),
            ),
            adapter: addDescription(
              'The module whose default export answers data cases.',
              z.optional(createTextSchema()),
            ),
            normalize: addDescription(
              'What to replace in the output before it is compared: times, durations, paths, or a pattern of your own.',
              z.optional(
                z.array(
                  z.union(
                    [
                      z.enum(['times', 'durations', 'paths']),
                      z.strictObject({ pattern: createTextSchema().check(z.refine(isValidPattern)), as: z.string() }),
                    ],
                    'must be times, durations, paths, or { pattern, as } with a regular expression that matches some text',
                  ),
                ),
              ),
            ),
            timeout: addDescription(
              'The seconds that one case may take.',
              z._default(createTimeoutSchema(), SETTING_DEFAULTS.acceptance.cases.timeout),
            ),
          }),
          {},
        ),
      }),
      {},
    ),
  guard: () =>
    z.prefault(
      z.strictObject({
        zones: addDescription(
          'What one commit may hold. three: spec, or tests, or code. two: spec, or the rest. warn and off: anything.',
          z._default(z.enum(['three', 'two', 'warn', 'off']), SETTING_DEFAULTS.guard.zones),
        ),
        spec: addDescription('More globs for the spec zone.', z._default(createGlobListSchema(), [])),
        tests: addDescription('More globs for the tests zone.', z._default(createGlobListSchema(), [])),
        neutral: addDescription(
          'More globs for files that may go with any zone.',
          z._default(createGlobListSchema(), []),
        ),
        require_change: addDescription(
          'Whether an agent needs a written change before it edits code.',
          z._default(z.boolean(), SETTING_DEFAULTS.guard.require_change),
        ),
      }),
      {},
    ),
  verify: () =>
    z.prefault(
      z.strictObject({
        require_change: addDescription(
          'Whether "spec verify" fails a range that edits application code, and starts or archives no change.',
          z._default(z.boolean(), SETTING_DEFAULTS.verify.require_change),
        ),
        min_coverage: addDescription(
          'The percentage of changed lines that scenarios must execute for "spec verify" and "spec archive" to pass.',
          z.optional(z.number().check(z.gte(0), z.lte(100))),
        ),
      }),
      {},
    ),
  lint: () =>
    addDescription(
      'For each rule: off, warn, error, or [level, options].',
      z._default(z.record(z.string(), z.unknown()), {}),
    ),
};

export type SettingName = keyof typeof SETTING_SCHEMAS;
export type Setting<Name extends SettingName> = z.output<ReturnType<(typeof SETTING_SCHEMAS)[Name]>>;
