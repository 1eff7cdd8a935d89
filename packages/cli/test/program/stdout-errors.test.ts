import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { BIN, ENV } from '../../../../test/support/sandbox.ts';

test.runIf(fs.existsSync('/dev/full'))('a write error on stdout gives exit code 1', () => {
  const descriptor = fs.openSync('/dev/full', 'w');
  const { status, stderr } = spawnSync(process.execPath, [BIN, '--version'], {
    env: ENV,
    stdio: ['ignore', descriptor, 'pipe'],
    encoding: 'utf8',
  });
  fs.closeSync(descriptor);
  expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringContaining('could not be written') });
});
