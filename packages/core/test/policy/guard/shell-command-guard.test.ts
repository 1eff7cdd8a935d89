import * as fc from 'fast-check';
import { test } from 'vitest';
import { checkShellCommand } from '../../../src/policy/guard/shell-command-guard.ts';
import { assertFuzzProperty } from '../../support/fuzz-input.ts';

test('checkShellCommand allows any malformed command line that does not run spec', async () => {
  await assertFuzzProperty(
    fc.string({ unit: fc.constantFrom('"', "'", '\\', '\n', ' ', ';', '<<', 'a', 'sh -c ', '(', '`') }),
    (text) => checkShellCommand(text) === undefined,
  );
});
