// Masks the secrets in what a runner returns or writes. Only text changes: statuses, ids and locations do not.

import type { RunResult } from '@specsource/core/testing/test-result';
import { maskBase64Text, type TextMasker } from '../platform/mask-secrets.ts';
import type { SecretMasker } from '../project/secret-masker.ts';
import type { TestListing } from './runner.ts';

export const maskRunResult = (
  runResult: RunResult,
  { maskText, maskDiagnostic, maskResult }: SecretMasker,
): RunResult => ({
  ...runResult,
  results: runResult.results.map((result) => ({
    ...maskResult(result),
    attachments: result.attachments?.map(({ mediaType, body }) => ({
      mediaType,
      body: maskBase64Text(body, maskText),
    })),
  })),
  runErrors: runResult.runErrors.map(maskDiagnostic),
  warnings: runResult.warnings?.map(maskDiagnostic),
  output: maskText(runResult.output),
});

export const maskTestListing = (
  { rows, errors, runErrors }: TestListing,
  { maskDiagnostic, maskResult }: SecretMasker,
): TestListing => ({
  rows: rows.map(maskResult),
  errors: errors.map(maskResult),
  runErrors: runErrors.map(maskDiagnostic),
});

/** Masks the strings of a Cucumber JSON report or message. Returns `json` itself if it has no secret. */
function maskCucumberJson(json: string, maskText: TextMasker): string {
  let hasSecret = false;
  function maskProperty(this: Record<string, unknown>, key: string, value: unknown): unknown {
    if (typeof value !== 'string') return value;
    const isBase64 =
      (key === 'body' && this.contentEncoding === 'BASE64') ||
      // Older versions of cucumber-js do not encode a text embedding.
      (key === 'data' && Buffer.from(value, 'base64').toString('base64') === value);
    const maskedValue = isBase64 ? maskBase64Text(value, maskText) : maskText(value);
    hasSecret ||= maskedValue !== value;
    return maskedValue;
  }
  try {
    const document: unknown = JSON.parse(json, maskProperty);
    return hasSecret ? JSON.stringify(document) : json;
  } catch {
    // A killed runner leaves truncated JSON.
    return maskText(json);
  }
}

/** The HTML report has its messages in one line of a script, in which "<" is escaped. */
const HTML_MESSAGES_PATTERN = /(?<=CUCUMBER_MESSAGES = )\[[^\n]*/;

/** Masks a report of cucumber-js in the format `type`, and keeps its syntax valid. */
export function maskReport(type: string, text: string, maskText: TextMasker): string {
  if (type === 'json') return maskCucumberJson(text, maskText);
  if (type === 'message') return text.replace(/[^\n]+/g, (line) => maskCucumberJson(line, maskText));
  if (type !== 'html') return maskText(text);
  return text.replace(HTML_MESSAGES_PATTERN, (statement) => {
    const json = statement
      .replace(/;\s*$/, '')
      .replace(/\\(x3C|.)/g, (sequence, code) => (code === 'x3C' ? '<' : sequence));
    return `${maskCucumberJson(json, maskText).replaceAll('<', '\\x3C')};`;
  });
}
