// Replaces the nondeterministic parts of a case's output with placeholders.
import type { Setting } from '../config/setting-schemas.ts';

type Normalization = NonNullable<Setting<'acceptance'>['cases']['normalize']>[number];
type Replacement = [pattern: RegExp, text: (match: string, ...groups: string[]) => string];

const TIME_PATTERN = /\b(\d{4}-\d\d-\d\d[T ])?\d\d:\d\d:\d\d([.,]\d+)?(Z|[+-]\d\d:?\d\d)?/g;
const DURATION_PATTERN = /\b\d+(\.\d+)? ?(ns|µs|ms|s|sec|seconds?|milliseconds?)\b/g;

const escapeRegExp = (text: string): string => text.replace(/\W/g, '\\$&');

/**
 * Replaces `directory` with `<name>`. The rest of the path gets forward slashes, so that the same expected output
 * matches on Windows.
 */
const createPathReplacement = (name: string, directory: string): Replacement => [
  new RegExp(`${directory.split(/[\\/]/).map(escapeRegExp).join('[\\\\/]+')}(?![\\w-])([^\\s"':]*)`, 'g'),
  (_, rest = '') => `<${name}>${rest.replace(/\\+/g, '/')}`,
];

/** `directories` maps each placeholder name to an absolute path. */
export function createOutputNormalizer(
  normalizations: readonly Normalization[],
  directories: Record<string, string | undefined>,
): (text: string) => string {
  const paths = Object.entries(directories)
    .flatMap(([name, directory]) => (directory ? { name, directory } : []))
    .sort((a, b) => b.directory.length - a.directory.length);
  const replacements = normalizations.flatMap((normalization): Replacement[] => {
    if (normalization === 'times') return [[TIME_PATTERN, () => '<time>']];
    if (normalization === 'durations') return [[DURATION_PATTERN, () => '<duration>']];
    if (normalization === 'paths') return paths.map(({ name, directory }) => createPathReplacement(name, directory));
    return [[new RegExp(normalization.pattern, 'gm'), () => normalization.as]];
  });
  return (text) => replacements.reduce((result, [pattern, replacement]) => result.replace(pattern, replacement), text);
}
