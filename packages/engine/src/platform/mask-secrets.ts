// Replaces secrets in text, in each encoding in which a program commonly prints them.

import { isUtf8 } from 'node:buffer';
import { stripVTControlCharacters } from 'node:util';
import { MIN_SECRET_LENGTH } from './secret-values.ts';

export type TextMasker = (text: string) => string;

const MASK = '***';
/** The minimum length of a part of a secret that is masked: a line, a Base64 sequence, or what a truncation left. */
const MIN_FRAGMENT_LENGTH = 8;
/** A shorter secret is not masked inside a longer word or number. */
const MIN_UNDELIMITED_LENGTH = 10;
const XML_ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' };

/** The markers that runners and assertion libraries put after or before the remaining part of a truncated text. */
const TRUNCATED_END_PATTERN = /^('?\.\.\.|…|\[\d+ chars]|$)/;
const TRUNCATED_START_PATTERN = /(\.\.\.|…|\d chars])$/;
const MAX_MARKER_LENGTH = 20;

type Range = [start: number, end: number];

const escapeJson = (text: string): string => JSON.stringify(text).slice(1, -1);

function listEscapedForms(secret: string): string[] {
  const [json, urlComponent] = [escapeJson(secret), encodeURIComponent(secret)];
  const formValue = new URLSearchParams({ '': secret }).toString().slice(1);
  return [
    secret,
    json,
    escapeJson(json),
    json.replaceAll('/', '\\/'),
    json.replace(/[^ -~]/g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`),
    // String literals, as util.inspect and Python's repr print them.
    json.replaceAll('\\"', '"'),
    json.replaceAll('\\"', '"').replaceAll("'", "\\'"),
    urlComponent,
    urlComponent.replaceAll('%2F', '/'),
    urlComponent.replace(/%../g, (sequence) => sequence.toLowerCase()),
    encodeURI(secret),
    formValue,
    formValue.replaceAll('+', '%20'),
    ...[/[&<>]/g, /[&<"]/g, /[&<>"']/g].map((pattern) =>
      secret.replace(pattern, (character) => XML_ENTITIES[character] ?? character),
    ),
  ];
}

/** Inside a longer text, such as `user:password`, the encoding depends on the offset of `secret` modulo 3. */
function listBase64Forms(secret: string): string[] {
  const bytes = Buffer.from(secret);
  const embeddedForms = [0, 1, 2].map((offset) =>
    Buffer.concat([Buffer.alloc(offset), bytes])
      .toString('base64')
      .slice(Math.ceil((offset * 4) / 3), Math.floor(((offset + bytes.length) * 4) / 3)),
  );
  return [bytes.toString('base64'), ...embeddedForms]
    .flatMap((form) => [form, form.replaceAll('+', '-').replaceAll('/', '_'), encodeURIComponent(form)])
    .filter((form) => form.length >= MIN_SECRET_LENGTH);
}

/** A diff or a logger puts a prefix on each line of a multi-line secret. The delimiters of a PEM block are public. */
const listSecretLines = (secret: string): string[] =>
  secret
    .split(/[\r\n]|\\n/)
    .map((line) => line.trim())
    .filter((line) => line.length >= MIN_FRAGMENT_LENGTH && !line.startsWith('-----'));

/** Whether `range` continues a word or a number. An escape sequence such as `\n` or `%20` is not part of one. */
const isInsideWord = (text: string, [start, end]: Range): boolean =>
  /^[a-z\d]{2}$/i.test(text.slice(end - 1, end + 1)) ||
  /(?<!\\|%\w)[a-z\d]{2}$/i.test(text.slice(Math.max(start - 3, 0), start + 1));

/** Finds the suffixes of `form` that follow a truncation. pytest and unittest omit the middle of a long value. */
function findSuffixRanges(text: string, form: string): Range[] {
  if (form.length <= MIN_FRAGMENT_LENGTH) return [];
  const ranges: Range[] = [];
  const suffix = form.slice(-MIN_FRAGMENT_LENGTH);
  for (let index = text.indexOf(suffix); index !== -1; index = text.indexOf(suffix, index + suffix.length)) {
    const end = index + suffix.length;
    let start = index;
    while (start > 0 && end - start < form.length && text[start - 1] === form.at(start - end - 1)) start--;
    // The suffix may be preceded by a period in both `form` and the marker.
    const precedingText = text.slice(Math.max(start - MAX_MARKER_LENGTH, 0), text[start] === '.' ? start + 1 : start);
    if (end - start < form.length && (start === 0 || TRUNCATED_START_PATTERN.test(precedingText)))
      ranges.push([start, end]);
  }
  return ranges;
}

/** Finds `form` in `text`, and what remains of it where a runner or an assertion library truncated `text`. */
function findRanges(text: string, form: string, isDelimited: boolean): Range[] {
  const ranges: Range[] = [];
  const prefix = form.slice(0, MIN_FRAGMENT_LENGTH);
  for (let start = text.indexOf(prefix); start !== -1;) {
    let end = start + prefix.length;
    while (end - start < form.length && text[end] === form[end - start]) end++;
    const isComplete = end - start === form.length;
    const isMatch = isComplete
      ? !isDelimited || !isInsideWord(text, [start, end])
      : TRUNCATED_END_PATTERN.test(text.slice(end, end + MAX_MARKER_LENGTH));
    if (isMatch) ranges.push([start, end]);
    start = text.indexOf(prefix, isMatch ? end : start + 1);
  }
  return [...ranges, ...findSuffixRanges(text, form)];
}

function replaceRanges(text: string, ranges: readonly Range[]): string {
  let [maskedText, offset] = ['', 0];
  for (const [start, end] of ranges.toSorted(([a], [b]) => a - b)) {
    if (start >= offset) maskedText += text.slice(offset, start) + MASK;
    offset = Math.max(offset, end);
  }
  return maskedText + text.slice(offset);
}

export function createTextMasker(secrets: readonly string[]): TextMasker {
  const uniqueSecrets = [...new Set(secrets)].map((secret) => secret.toWellFormed());
  const shortSecrets = new Set(uniqueSecrets.filter(({ length }) => length < MIN_UNDELIMITED_LENGTH));
  const forms = [
    ...new Set(
      uniqueSecrets.flatMap((secret) => [
        ...[...new Set([secret, ...listSecretLines(secret)])].flatMap(listEscapedForms),
        ...listBase64Forms(secret),
      ]),
    ),
  ];
  const maskForms: TextMasker = (text) =>
    replaceRanges(
      text,
      forms.flatMap((form) => findRanges(text, form, shortSecrets.has(form))),
    );
  return (text) => {
    // Color codes may split a secret or adjoin it, so a text with a secret loses them.
    const plainText = stripVTControlCharacters(text);
    const maskedText = maskForms(plainText);
    if (maskedText !== plainText) return maskedText;
    return plainText === text ? text : maskForms(text);
  };
}

/** Masks the Base64-encoded `body` of an attachment, unless it is binary. */
export function maskBase64Text(body: string, maskText: TextMasker): string {
  const bytes = Buffer.from(body, 'base64');
  return isUtf8(bytes) ? Buffer.from(maskText(bytes.toString())).toString('base64') : body;
}
