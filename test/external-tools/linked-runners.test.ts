// Needs pytest and go on the PATH.

import { test } from 'vitest';
import { Sandbox } from '../support/sandbox.ts';
import { CONFIG, formatProseScenario, formatRequirement, formatSpec, SPEC } from '../support/shop.ts';

test('the lending example is proved by pytest, and fails when its code changes', async () => {
  const sandbox = Sandbox.fromExample('lending');
  await sandbox.expectSuccess('check --strict');
  await sandbox.expectSuccess('test', '3 passed by linked tests');
  await sandbox
    .replace('lending.py', 'days=14', 'days=15')
    .expectFailure('test', 'failed: A loan falls due', 'tests/test_lending.py:');
});

test('a go test excluded by a build tag is not proved by another test with the same name', async () => {
  const formatTaggedTest = (tag) =>
    `//go:build ${tag}\n\npackage loan\n\nimport "testing"\n\nfunc TestDue(t *testing.T) {}\n`;
  const sandbox = Sandbox.create({
    [CONFIG]: 'acceptance:\n  runners:\n    go: { use: go }\n',
    [SPEC]: formatSpec(formatRequirement('Loans', formatProseScenario('Due'))),
    'go.mod': 'module example.com/shop\n\ngo 1.22\n',
    'slow_test.go': formatTaggedTest('slow'),
    'quick_test.go': formatTaggedTest('!slow'),
  });
  await sandbox.expectSuccess(['link', 'basket#Due', 'slow_test.go > TestDue']);
  await sandbox.expectFailure('test', 'missing: Due');
  await sandbox.replace(CONFIG, 'use: go', 'use: go, command: [go, test, -tags, slow]').expectSuccess('test');
});
