// Decides which values of environment variables are secrets.

import { unescape as decodeUrlComponent } from 'node:querystring';

/** A shorter value occurs in unrelated text. */
export const MIN_SECRET_LENGTH = 6;
const MIN_ENV_FILE_VALUE_LENGTH = 8;
const MIN_URL_TOKEN_LENGTH = 16;

/** These patterns match a name in upper snake case. */
const SECRET_NAME_PATTERN =
  /SECRET|PASSW(OR)?D|PASSPHRASE|CREDENTIAL|CONNECTION_?STRING|(TOKENS?|(API|ACCESS|PRIVATE)KEY|_PWD?)(?![A-Z])|(?<![A-Z])(KEYS?|PASS|AUTH|AUTHORIZATION|BEARER|CREDS|PAT|JWT|DSN|COOKIE|SALT|WEBHOOK)(?![A-Z])/;
const SETTING_NAME_PATTERN =
  /(^|_)(FILE|PATH|DIR|DIRECTORY|SOCK|PORT|TTL|TIMEOUT|LENGTH|ENV|MODE|LEVEL|TYPE|PROVIDER|REGION|TZ|LANG|LOCALE|VERSION)$|^GIT_CONFIG_KEY_/;

/** Keywords, default passwords, and the words by which a failure is classified. */
const KEYWORD_PATTERN =
  /^(enabled|disabled|required|optional|default|undefined|development|production|staging|testing|example|localhost|postgres|password|secret|passed|failed|assert(ion)?|expect(ed)?|(Assertion|Type|Reference|Syntax)Error)$/i;
const LOOPBACK_ADDRESS_PATTERN = /^([\w+]+:\/\/)?(localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1\])(:\d+)?(\/[\w/-]{0,24})?$/;
const PATH_PATTERN = /^(~|\.{0,2}|[A-Za-z]:)[\\/][\w .@~\\/-]*$/;
/** A Base64 key may start with a slash. */
const BASE64_KEY_PATTERN = /^(?=.*\d)(?=.*[A-Z])[A-Za-z\d+/]{24,}$/;
const WORD_OR_NUMBER_PATTERN = /^([A-Z]?[a-z]{1,12}|[A-Z]{1,12}|[\d.]{1,12})$/;
const URL_CREDENTIALS_PATTERN = /:\/\/([^\s:/@]*)(?::([^\s/]+))?@/g;
/** A parameter of a query string or of a connection string. */
const PARAMETER_PATTERN = /[?&; ]([\w-]+)=([^&; ]+)/g;

const toUpperSnakeCase = (name: string): string => name.replace(/(?<=[a-z])(?=[A-Z])|\W/g, '_').toUpperCase();

const isOrdinaryValue = (value: string): boolean =>
  value.length < MIN_SECRET_LENGTH ||
  KEYWORD_PATTERN.test(value) ||
  LOOPBACK_ADDRESS_PATTERN.test(value) ||
  (PATH_PATTERN.test(value) && !BASE64_KEY_PATTERN.test(value));

function listEmbeddedSecrets(value: string): string[] {
  const urlSecrets = [...value.matchAll(URL_CREDENTIALS_PATTERN)].flatMap(([, user = '', password]) => {
    if (password === undefined) return user.length >= MIN_URL_TOKEN_LENGTH ? user : [];
    // A short or common password is recognizable only beside its user name.
    return isOrdinaryValue(password) ? `${user}:${password}@` : [password, decodeUrlComponent(password)];
  });
  const parameterSecrets = [...value.matchAll(PARAMETER_PATTERN)].flatMap(([, name = '', parameter = '']) =>
    SECRET_NAME_PATTERN.test(`_${toUpperSnakeCase(name)}`) && !isOrdinaryValue(parameter) ? parameter : [],
  );
  return [...urlSecrets, ...parameterSecrets];
}

/**
 * Lists the secrets in the variable `name`: its value if `name` denotes a secret or `isFromEnvFile` is set, and in any
 * case the credentials of a URL.
 */
export function listSecretValues(name: string, rawValue: string, isFromEnvFile: boolean): string[] {
  const [upperName, value] = [toUpperSnakeCase(name), rawValue.trim()];
  const isCandidate =
    SECRET_NAME_PATTERN.test(upperName) ||
    (isFromEnvFile && value.length >= MIN_ENV_FILE_VALUE_LENGTH && !WORD_OR_NUMBER_PATTERN.test(value));
  const isSecret = isCandidate && !SETTING_NAME_PATTERN.test(upperName) && !isOrdinaryValue(value);
  // The value of a header variable has a scheme, which output may omit.
  return [...(isSecret ? [value.replace(/^(Bearer|Basic) (?=\S{8})/, '')] : []), ...listEmbeddedSecrets(value)];
}
