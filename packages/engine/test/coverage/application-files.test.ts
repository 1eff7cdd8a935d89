import { expect, test } from 'vitest';
import { Sandbox } from '../../../../test/support/sandbox.ts';
import { createApplicationFilePredicate } from '../../src/coverage/application-files.ts';
import { createProjectContext } from '../../src/project/project-context.ts';
import { getLinkedTestCoverageKey } from '../../src/project/test-case-digest.ts';
import { openProject } from '../../src/use-cases/projects/open-project.ts';

test('application code excludes specs, tests, support, dependencies and configuration', () => {
  const sandbox = new Sandbox().write({ 'openspec/config.yaml': 'acceptance:\n  steps: [glue/*.js]\n' });
  const coverageKeys = [getLinkedTestCoverageKey({ runner: 'unit', id: 'src/checks.js > adds' })];
  const isApplicationFile = createApplicationFilePredicate(createProjectContext(openProject(sandbox.root)), [
    { coverageKeys },
  ]);
  const applicationFiles = [
    'src/a.ts',
    'src/mail.md',
    'src/rates.json',
    'bin/run.sh',
    'src/features/steps/a.ts',
    '../lib/src/a.js',
  ];
  const otherFiles = [
    ...[
      'openspec/specs/a/spec.md',
      'openspec/changes/a/tasks.md',
      'openspec/specs/a/tests.yaml',
      'features/specs/a.feature',
    ],
    ...[
      'src/checks.js',
      'src/a.test.ts',
      'glue/a.js',
      'src/a.stories.tsx',
      'test/helper.js',
      'vitest.setup.ts',
      '../lib/acceptance-tests/a.js',
    ],
    ...[
      'package.json',
      'pnpm-lock.yaml',
      'vite.config.ts',
      'tsconfig.json',
      '../../node_modules/a/index.js',
      '.venv/a.py',
    ],
  ];
  expect([...applicationFiles, ...otherFiles].filter(isApplicationFile)).toEqual(applicationFiles);
});
