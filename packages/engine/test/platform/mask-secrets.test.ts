import { inspect } from 'node:util';
import { expect, test } from 'vitest';
import { createTextMasker } from '../../src/platform/mask-secrets.ts';
import { listSecretValues } from '../../src/platform/secret-values.ts';

const SECRET = 'q7/Zk "9x"&é+4Lm<2Vb>8Rt';

test.each([
  ['API_TOKEN', 'fixture-9f8e7d6c', false, ['fixture-9f8e7d6c']],
  ['PGPASSWORD', 'hunter2', false, ['hunter2']],
  ['MYSQL_PWD', 'swordfish', false, ['swordfish']],
  ['npm_config__authToken', 'abc123def456', false, ['abc123def456']],
  ['AWS_SECRET_ACCESS_KEY', '/Jalr7UtnFEMI/K7MDENG/bPxRfiCY', false, ['/Jalr7UtnFEMI/K7MDENG/bPxRfiCY']],
  ['DATABASE_URL', 'postgres://app:p%40ss-w0rd@db/app', false, ['p%40ss-w0rd', 'p@ss-w0rd']],
  ['DATABASE_URL', 'postgres://app:app@db/app', false, ['app:app@']],
  ['ENDPOINT', 'https://host/v1?page=123456&api_key=abc123def', false, ['abc123def']],
  ['STRIPE', 'live_4eC39HqL', true, ['live_4eC39HqL']],
  ['STRIPE', 'live_4eC39HqL', false, []],
  ['PORT', '3000', true, []],
  ['NODE_ENV', 'test', true, []],
  ['APP_NAME', 'storefront', true, []],
  ['BASE_URL', 'http://localhost:3000', true, []],
  ['USE_AUTH', 'true', false, []],
  ['POSTGRES_PASSWORD', 'postgres', false, []],
  ['PWD', '/home/user/project', false, []],
  ['SSH_AUTH_SOCK', '/run/user/1000/agent.1', false, []],
  ['GOOGLE_APPLICATION_CREDENTIALS', 'C:\\keys\\account.json', false, []],
  ['GIT_AUTHOR_NAME', 'Ada Lovelace', false, []],
  ['GIT_CONFIG_KEY_0', 'safe.directory', false, []],
])('%s=%s (from .env: %s) has the secrets %j', (name, value, isFromEnvFile, expected) => {
  expect(listSecretValues(name, value, isFromEnvFile)).toEqual(expected);
});

test.each([
  ['plain', SECRET, '***'],
  ['JSON', JSON.stringify(SECRET), '"***"'],
  ['nested JSON', JSON.stringify(JSON.stringify(SECRET)), '"\\"***\\""'],
  ['URL-encoded', encodeURIComponent(SECRET), '***'],
  ['form-encoded', String(new URLSearchParams({ key: SECRET })), 'key=***'],
  ['Base64', Buffer.from(SECRET).toString('base64'), '***'],
  ['truncated', `expected '${SECRET.slice(0, 12)}…' to be 1`, "expected '***…' to be 1"],
  ['pytest', `assert '${SECRET.slice(0, 9)}...${SECRET.slice(-9)}' == 1`, "assert '***...***' == 1"],
  ['unittest', `'${SECRET.slice(0, 9)}[12 chars]${SECRET.slice(-9)}' != 1`, "'***[12 chars]***' != 1"],
  ['tail', `${SECRET.slice(5)} was sent`, '*** was sent'],
  ['colored', `${SECRET.slice(0, 5)}\x1b[31m${SECRET.slice(5)}\x1b[39m`, '***'],
])('masks the %s form', (_, text, expected) => {
  expect(createTextMasker([SECRET])(text)).toBe(expected);
});

test.each(['a:', 'ab:', 'abc:'])('masks a secret that is Base64-encoded after "%s"', (prefix) => {
  const encodedText = Buffer.from(`${prefix}${SECRET}\n`).toString('base64');
  expect(createTextMasker([SECRET])(encodedText)).toMatch(/^.{3,6}\*\*\*.{1,5}$/);
});

test('masks each line of a multi-line secret', () => {
  const key = `-----BEGIN KEY-----\n${'MIIEvQ'.repeat(10)}\n${'BgkqhK'.repeat(10)}\n-----END KEY-----`;
  const maskText = createTextMasker([key]);
  expect(maskText(key.replace(/^/gm, '+ '))).toBe('+ -----BEGIN KEY-----\n+ ***\n+ ***\n+ -----END KEY-----');
  expect(maskText(inspect(key))).not.toMatch(/MIIE|Bgkq/);
});

test('masks overlapping secrets as one, and a short secret only as a whole word', () => {
  const maskText = createTextMasker(['first-shared-part', 'shared-part-second', 'basket']);
  expect(maskText('first-shared-part-second, baskets, basket, "a\\nbasket"')).toBe('***, baskets, ***, "a\\n***"');
});
