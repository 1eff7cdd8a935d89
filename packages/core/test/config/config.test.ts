import * as fc from 'fast-check';
import { test } from 'vitest';
import { parseConfig } from '../../src/config/config.ts';
import { SETTING_SCHEMAS } from '../../src/config/setting-schemas.ts';
import { assertFuzzProperty, expectLinesInRange, lineArbitrary } from '../support/fuzz-input.ts';

test('the config parser accepts any text, and reports only lines that it has', async () => {
  const linesArbitrary = fc.array(
    fc.oneof(
      lineArbitrary,
      fc.constantFrom(
        'acceptance:',
        '  steps: [a]',
        '  cases: 3',
        'rules:',
        '  specs:',
        '    - a: b',
        'lint: &x',
        'guard: *x',
        'schema: [',
        '? [a]',
        'context: !!binary x',
      ),
    ),
    { maxLength: 8 },
  );
  await assertFuzzProperty(linesArbitrary, (lines) => {
    const config = parseConfig('config.yaml', lines.join('\n'));
    const diagnostics = [...config.getGuidance().diagnostics, ...config.checkUnknownKeys()];
    for (const name of Object.keys(SETTING_SCHEMAS)) config.getSetting(name, diagnostics);
    expectLinesInRange(diagnostics, lines.join('\n'));
  });
});
