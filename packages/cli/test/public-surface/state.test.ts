// The files that git does not track: `.spec-state/` and the write journal. Another version may have to read them.
import path from 'node:path';
import { expect, test } from 'vitest';
import { CODE, CONFIG, getDeltaPath, WITH_DISCOUNT } from '../../../../test/support/shop.ts';
import { createProject, RUNNER_CONFIG } from './fixtures.ts';
import { Recorder } from './recorder.ts';

test('verdicts, attachments and hook state', async () => {
  const project = await createProject({
    [CONFIG]: `schema: behavior-driven\n${RUNNER_CONFIG}  checks: [[node, check.mjs]]\n`,
    'check.mjs': 'process.exitCode = 1;\n',
  });
  const recorder = new Recorder({ project });
  const recordHook = async (event, payload = {}) => {
    const input = JSON.stringify({ cwd: project.root, session_id: 'session', ...payload });
    const { status, stdout } = await project.runSpec(`hook claude ${event}`, { input });
    recorder.recordValue(`spec hook claude ${event} (exit ${status})`, JSON.parse(stdout || 'null'));
  };
  const createEdit = (file) => ({
    tool_name: 'Write',
    tool_input: { file_path: project.resolvePath(file), content: '' },
  });

  recorder.startSection('denied edit');
  await recordHook('pre-edit', createEdit('openspec/changes/discount/.spec-lock.yaml'));
  recorder.startSection('failing');
  await project.expectSuccess('link basket#Expires expires');
  await project.expectSuccess('apply discount');
  await project.expectSuccess('report');
  await recordHook('pre-edit', createEdit(CODE));
  project.append(CODE);
  await recordHook('post-edit', createEdit(getDeltaPath('discount')));
  await recordHook('stop');
  // The coverage map has process ids. It states its own version, and any other version rebuilds it.
  recorder.recordFiles('openspec/.spec-state/{!(coverage.note),.gitignore}');

  recorder.startSection('passing, with a failed check');
  project.write({ [CODE]: WITH_DISCOUNT });
  await recorder.recordJson('apply discount');
  await recordHook('stop');
  recorder.recordFiles('openspec/.spec-state/{checks,verdicts}.note');
  await recorder.expectSnapshot('state');
});

test('the journal of an interrupted archive', async () => {
  const project = await createProject();
  const recorder = new Recorder({ project });
  const commandLine = 'archive discount --yes --skip-tests';
  // Renaming the change's directory is the last step, so its failure leaves the journal on disk.
  const preload = path.join(import.meta.dirname, '../../../../test/support/inject-fs-faults.cjs');
  expect(project.runProcess(commandLine, { preload, env: { FAULT: 'EIO:directories' } }).status).toBe(1);
  const journalFile = 'openspec/.spec-write/journal.json';
  // `was` is the previous text of a file. The comments in generated files are prose.
  const journal = JSON.parse(project.read(journalFile));
  for (const step of journal.steps.filter(({ file }) => file.endsWith('.feature')))
    step.was = step.was.replace(/^#.*\n/gm, '');
  // The digest of a written file depends on its timestamps and comments.
  for (const step of journal.steps.filter(({ digest }) => /^[0-9a-f]{32}$/.test(digest))) step.digest = '<digest>';
  recorder.recordValue(`file ${journalFile}`, journal);
  await recorder.recordEachJson('check', commandLine);
  await recorder.expectSnapshot('journal');
});
