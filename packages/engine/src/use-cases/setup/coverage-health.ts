// Explains, from the stored coverage map, why scenarios are not measured.

import { createWarning, type Diagnostic, getFileLocation, type Location } from '@specsource/core/model/diagnostic';
import type { TestCase } from '@specsource/core/testing/test-case';
import { createCoverageIndex, toTracedScenarios } from '../../coverage/load-coverage-index.ts';
import { findInvalidCoverageFile } from '../../execution/coverage-store.ts';
import { isStateWritable, STATE_DIRECTORY } from '../../platform/state-store.ts';
import type { ProjectContext } from '../../project/project-context.ts';
import { createSecretMasker } from '../../project/secret-masker.ts';

export interface UnmeasuredGroup {
  reason: string;
  hint: string;
  scenarioCount: number;
  /** The first of the scenarios. */
  example: Location & { scenario: string };
}

export interface CoverageHealth {
  measuredCount: number;
  /** The number of scenarios that have not run at their current wording. */
  unrecordedCount: number;
  /** The largest group first. */
  unmeasuredGroups: UnmeasuredGroup[];
}

/** The first pattern that matches a reason gives its hint. */
const HINTS: [reasonPattern: RegExp, hint: string][] = [
  [/type test/, 'Nothing needs to change.'],
  [/was skipped/, 'Make the test run, then run "spec test".'],
  [
    /-race\b/,
    'Remove -race from the runner\'s "command" and from GOFLAGS, and run "go test -race" as a separate step.',
  ],
  [/-overlay\b/, 'Remove -overlay from the runner\'s "command" and from GOFLAGS.'],
  [/own coverage data/, 'Unset GOCOVERDIR, and remove it, testing.CoverMode and testing.Coverage from those tests.'],
  [/does not build with coverage/, 'Fix any error of "go test -cover", and use Go 1.23 or later.'],
  [/Go test (may start|connects)/, "Call the application, or start its server, in the test's own process."],
  [/binary ended/, 'Fix the test that panics, exits or times out, then run "spec test".'],
  [/another version of/, 'Build the project, then run "spec test".'],
  [/source map/, 'Turn on source maps in the build or the transform, then run "spec test".'],
  [/connects to/, 'If that server is the application, start it from a test or a hook, with Node or Python.'],
  [
    /could not be instrumented/,
    'Start the runner on this machine, without --permission, and keep NODE_OPTIONS and PYTHONPATH.',
  ],
  [
    /cannot be instrumented/,
    'If that program runs the application, start the application directly with Node or Python.',
  ],
  [/was killed/, 'Let the process exit, or stop it with SIGTERM instead of SIGKILL.'],
  [/Another tool/, 'Run that coverage tool separately from "spec test".'],
  [
    /records no coverage/,
    'Nothing fails because of this. To measure it, link a test of a runner that records coverage.',
  ],
];
const DEFAULT_HINT = 'Run "spec test" to record it again. A scenario that is not measured fails no check.';

function checkCoverageStore(context: ProjectContext): Diagnostic[] {
  if (!isStateWritable(context.files))
    return [
      createWarning(
        'state-not-writable',
        'This directory cannot be written, so no test result or coverage is stored.',
        getFileLocation(STATE_DIRECTORY),
        'Make it a writable directory inside the project, or delete it.',
      ),
    ];
  const invalidFile = findInvalidCoverageFile(context);
  if (invalidFile === undefined) return [];
  const message = 'The coverage map is corrupt, or was written by another version, so it is ignored.';
  return [
    createWarning('invalid-coverage-map', message, getFileLocation(invalidFile), 'Run "spec test" to rebuild it.'),
  ];
}

/** Uses the last run of each of `testCases`, on any code. Appends only warnings to `diagnostics`. */
export function checkCoverage(
  context: ProjectContext,
  testCases: readonly TestCase[],
  diagnostics: Diagnostic[],
): CoverageHealth {
  diagnostics.push(...checkCoverageStore(context));
  const scenarios = toTracedScenarios(testCases);
  const index = createCoverageIndex(context, scenarios);
  const { maskText } = createSecretMasker(context);
  const measurements = scenarios.map((scenario) => ({ scenario, ...index.getMeasurement(scenario) }));
  const unmeasuredGroups = [...Map.groupBy(measurements, ({ reason }) => reason)].flatMap(([reason, group]) => {
    if (reason === undefined || !group[0]) return [];
    const { file, line, scenario } = group[0].scenario;
    const hint = HINTS.find(([reasonPattern]) => reasonPattern.test(reason))?.[1] ?? DEFAULT_HINT;
    return { reason: maskText(reason), hint, scenarioCount: group.length, example: { file, line, scenario } };
  });
  return {
    measuredCount: measurements.filter(({ isMeasured }) => isMeasured).length,
    unrecordedCount: measurements.filter(({ isRecorded, reason }) => !isRecorded && reason === undefined).length,
    unmeasuredGroups: unmeasuredGroups.sort((a, b) => b.scenarioCount - a.scenarioCount),
  };
}
