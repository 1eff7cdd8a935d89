// The pure projections of a `ChangeEvaluation`. No test here reads a project.
import { createError } from '@specsource/core/model/diagnostic';
import { describe, expect, test, vi } from 'vitest';
import { prioritizeBlockers } from '../../src/changes/blockers.ts';
import { toChangeState } from '../../src/changes/change-state.ts';
import { toDoctorStatus } from '../../src/changes/doctor-status.ts';
import { getNextStep } from '../../src/changes/next-action.ts';
import { toReadiness } from '../../src/changes/readiness.ts';
import { summarizeResults } from '../../src/changes/test-status.ts';

/** The blocker's message is its kind, and its command is `resolve <kind>`. */
const createBlocker = (kind, overrides = {}) => ({
  kind,
  diagnostic: createError(kind, kind, { file: 'spec.md', line: 1 }),
  command: `resolve ${kind}`,
  blocksArchive: true,
  ...overrides,
});

/** By default, a finished change whose suite has passed. An element of `blockers` is a blocker or its kind. */
const createEvaluation = (blockers = [], overrides = {}) => ({
  name: 'discount',
  stage: 'finished',
  isQuick: false,
  tasks: { total: 2, complete: 2 },
  artifacts: [],
  approval: 'none',
  seal: 'none',
  neverFailed: [],
  diagnostics: [],
  blockers: prioritizeBlockers(blockers.map((blocker) => (blocker.kind ? blocker : createBlocker(blocker)))),
  needsCrossRepositoryResults: false,
  isKnownPassing: false,
  isAlreadyMerged: () => false,
  loadTestStatus: async () => ({ kind: 'passed' }),
  ...overrides,
});

const withTestStatus = (kind) => ({ loadTestStatus: async () => ({ kind, reason: kind, command: 'run' }) });
const listObstacles = (evaluation) => toChangeState(evaluation).blockers.map(({ code }) => code);

test.each([
  [[], 'archive', 'ready', 'ready'],
  [['unwritten-artifact'], 'write', 'open', 'open'],
  [['unwritten-artifact', 'check-error'], 'write', 'open', 'open'],
  [['check-error'], 'fix', 'broken', 'broken'],
  [['merge-conflict'], 'fix', 'needs-rebase', 'broken'],
  [['merge-conflict', 'check-error'], 'fix', 'broken', 'broken'],
  [['missing-approval'], 'approve', 'open', 'approval'],
  [['broken-approval'], 'approve', 'open', 'approval'],
  [['missing-link'], 'link', 'open', 'open'],
  [['broken-seal'], 'seal', 'open', 'open'],
  [['failing-test'], 'apply', 'open', 'open'],
  [['open-tasks'], 'tasks', 'open', 'open'],
  [['unapproved-withdrawal'], 'approve', 'open', 'approval'],
  [['unmerged-dependency'], 'archive', 'open', 'open'],
  [['cross-repository-link'], 'archive', 'open', 'open'],
])(
  'the blockers %j give next "%s", doctor state "%s" and readiness "%s"',
  async (kinds, action, doctorState, readiness) => {
    const evaluation = createEvaluation(kinds);
    expect(getNextStep(evaluation).action).toBe(action);
    expect(toDoctorStatus(evaluation).state).toBe(doctorState);
    expect((await toReadiness(evaluation)).state).toBe(readiness);
    expect(listObstacles(evaluation)).toEqual(kinds);
  },
);

test('the next action follows the priority order, and the obstacles follow the order of detection', async () => {
  const kinds = ['unapproved-withdrawal', 'broken-seal', 'missing-approval', 'open-tasks'];
  const evaluation = createEvaluation(kinds);
  expect(getNextStep(evaluation).command).toBe('resolve missing-approval');
  expect(listObstacles(evaluation)).toEqual(kinds);
});

test('a blocker that archive accepts determines the next action, but is not an obstacle', () => {
  const unwritten = createEvaluation([
    createBlocker('unwritten-artifact', { blocksArchive: false, subject: 'design' }),
  ]);
  expect(getNextStep(unwritten)).toMatchObject({ action: 'write', reason: 'its design artefact is not written' });
  expect(toDoctorStatus(unwritten)).toMatchObject({ state: 'ready', command: 'spec archive discount' });
  const staleFeature = createEvaluation([createBlocker('check-error', { blocksArchive: false })]);
  expect(toDoctorStatus(staleFeature)).toMatchObject({ state: 'open', command: 'spec check discount --fix' });
  expect([unwritten, staleFeature].flatMap(listObstacles)).toEqual([]);
});

test('the archive command names each dependency once, and the result files of other repositories', () => {
  const dependency = createBlocker('unmerged-dependency', { subject: 'prices' });
  expect(getNextStep(createEvaluation([dependency, dependency], { needsCrossRepositoryResults: true })).command).toBe(
    'spec archive prices discount --results <files>',
  );
});

test('an unfinished change must be applied, unless its suite is known to pass', () => {
  expect(getNextStep(createEvaluation([], { stage: 'proposed' })).action).toBe('apply');
  expect(getNextStep(createEvaluation([], { stage: 'proposed', isKnownPassing: true })).action).toBe('archive');
});

test('a change whose deltas are in the main specs is already merged, unless it is quick', () => {
  const overrides = { isAlreadyMerged: () => true, tasks: { total: 2, complete: 1 } };
  expect(toDoctorStatus(createEvaluation(['open-tasks'], overrides))).toMatchObject({
    state: 'already-merged',
    command: 'spec archive discount --yes',
  });
  expect(toDoctorStatus(createEvaluation(['open-tasks'], { ...overrides, isQuick: true })).state).toBe('open');
});

test.each([
  [['missing-approval'], { hasUndefinedSteps: true }, 'approve'],
  [[], { hasMissingLinks: true, hasUndefinedSteps: true }, 'link'],
  [['broken-seal'], { hasUndefinedSteps: true }, 'steps'],
  [[], { hasSetupFailure: true, shouldSeal: true }, 'skeleton'],
  [[], { shouldSeal: true }, 'seal'],
  [[], { hasSetupFailure: true }, 'code'],
  [[], { isSuccessful: true, hasFailingChecks: true }, 'checks'],
  [['failing-test', 'open-tasks'], { isSuccessful: true }, 'tasks'],
])('the blockers %j and the run %j give next "%s"', (kinds, runSummary, action) => {
  expect(getNextStep(createEvaluation(kinds), runSummary).action).toBe(action);
});

describe('test status', () => {
  test.each([
    ['failed', 'failing'],
    ['vacuous', 'failing'],
    ['unproved', 'unproved'],
    ['suite-error', 'broken'],
    ['checks-unproved', 'unproved'],
    ['checks-failed', 'failing'],
  ])('"%s" gives readiness "%s"', async (kind, state) => {
    expect(await toReadiness(createEvaluation([], withTestStatus(kind)))).toEqual({
      state,
      reason: kind,
      command: 'run',
    });
  });

  test('a failure takes priority over an approval, and an unproved scenario does not', async () => {
    const getState = async (kind) =>
      (await toReadiness(createEvaluation(['missing-approval'], withTestStatus(kind)))).state;
    expect([await getState('failed'), await getState('unproved')]).toEqual(['failing', 'approval']);
  });

  test('is loaded only for the readiness of a change that is finished or has no blockers', async () => {
    const loadTestStatus = vi.fn();
    const finished = createEvaluation([], { loadTestStatus });
    toChangeState(finished);
    toDoctorStatus(finished);
    await toReadiness(createEvaluation(['open-tasks'], { stage: 'started', loadTestStatus }));
    await toReadiness(createEvaluation(['check-error'], { loadTestStatus }));
    expect(loadTestStatus).not.toHaveBeenCalled();
  });

  const createResult = (state, { isVacuous, file = 'changes/discount/spec.md' } = {}) => ({
    state,
    isVacuous,
    testCase: { name: state, sourceScenario: { name: state, file } },
  });

  test.each([
    [[createResult('passed', { isVacuous: true }), createResult('failed')], 'failed', '"failed" does not pass'],
    [[createResult('unrun'), createResult('passed', { isVacuous: true })], 'vacuous', '"passed" passes whatever'],
    [[createResult('unrun'), createResult('stale-failure')], 'unproved', '"stale-failure" failed, and has not run'],
    [[createResult('passed-in-partial-suite')], 'unproved', 'not yet with the whole suite'],
    [[createResult('stale-pass'), createResult('unrun')], 'unproved', '2 scenarios have not run'],
  ])('reports the most severe result (%#)', (results, kind, reason) => {
    expect(summarizeResults(results, { name: 'discount', directory: 'changes/discount' })).toMatchObject({
      kind,
      reason: expect.stringContaining(reason),
    });
  });

  test('ignores a vacuous scenario of another change', () => {
    const results = [createResult('passed', { isVacuous: true, file: 'changes/discount-2/spec.md' })];
    expect(summarizeResults(results, { name: 'discount', directory: 'changes/discount' })).toEqual({ kind: 'passed' });
  });
});
