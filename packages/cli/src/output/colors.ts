import { styleText } from 'node:util';
import type { EnvironmentVariables } from '@specsource/engine/platform/environment';
import type { OutputStream } from './terminal.ts';

const STYLES = ['bold', 'dim', 'red', 'green', 'yellow', 'blue', 'magenta', 'cyan'] as const;

/**
 * Replaces the escape character in our color codes until the text is printed, so that `sanitizeText` can distinguish
 * them from escapes in user input. It is a lone surrogate, which cannot occur in a decoded file.
 */
const ESCAPE_PLACEHOLDER = '\udfff';

export type Colors = Record<(typeof STYLES)[number], (text: string) => string>;

const applyStyle = (style: keyof Colors, text: string): string =>
  styleText(style, text.replaceAll('\x1b', '\uFFFD'), { validateStream: false }).replaceAll('\x1b', ESCAPE_PLACEHOLDER);

const createColors = (isEnabled: boolean): Colors =>
  Object.fromEntries(
    STYLES.map((style) => [style, (text: string) => (isEnabled && text !== '' ? applyStyle(style, text) : text)]),
  ) as Colors;

export const NO_COLORS = createColors(false);

export function selectColors(stream: OutputStream, { NO_COLOR, FORCE_COLOR, TERM }: EnvironmentVariables): Colors {
  const supportsColor = FORCE_COLOR ? FORCE_COLOR !== '0' : stream.isTerminal && TERM !== 'dumb';
  return createColors(supportsColor && !NO_COLOR);
}

const CONTROL_CHARACTER_PATTERN = /[^\P{Cc}\t\n]|[\u202a-\u202e\u2066-\u2069]/gu;
const ESCAPE_PLACEHOLDER_PATTERN = /\p{Cs}(?=\[(?:1|2|22|3\d)m)/gu;

/** Prevents terminal escape injection: replaces all control characters except newlines, tabs and our color codes. */
export const sanitizeText = (text: string): string =>
  text
    .replace(CONTROL_CHARACTER_PATTERN, (character) => (character === '\r' ? '' : '\uFFFD'))
    .replace(ESCAPE_PLACEHOLDER_PATTERN, '\x1b');

/** Escapes the control characters that `JSON.stringify` does not. */
export const sanitizeJson = (json: string): string =>
  json.replace(CONTROL_CHARACTER_PATTERN, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
