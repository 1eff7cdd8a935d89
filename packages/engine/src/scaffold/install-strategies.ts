import { isMapping } from '@specsource/core/parser/yaml';
import type { ParseError } from 'jsonc-parser';
import { computeDigest } from '../platform/digest.ts';
import { loadJsoncLibrary } from '../platform/libraries.cjs';

/** The reason why `init` skips a file. `remedy` is set if a hook stays uninstalled as a result. */
export interface SkippedInstall {
  reason: string;
  remedy?: string;
}

/** Computes a file's new text from `currentText`, or returns the reason to skip the file. */
export type InstallStrategy = (currentText: string | undefined) => string | SkippedInstall;

const SKIPPED_USER_EDIT: SkippedInstall = { reason: 'you have edited it' };

/** Removes the whitespace and punctuation that a formatter may change. */
const stripFormatting = (text: string): string => text.replace(/[\s\\'"`*_,;()-]/g, '');

const computeChecksum = (text: string): string => computeDigest(stripFormatting(text)).slice(0, 8);

/** The first release computed the checksum from the exact text. */
const matchesChecksum = (text: string, checksum: string | undefined): boolean =>
  computeChecksum(text) === checksum || computeDigest(text.replaceAll('\r\n', '\n')).slice(0, 8) === checksum;

/** For a file that only `init` writes. A version that differs only in formatting is kept. */
export const createOverwriteStrategy =
  (renderText: () => string): InstallStrategy =>
  (currentText) =>
    currentText !== undefined && stripFormatting(currentText) === stripFormatting(renderText())
      ? currentText
      : renderText();

export const matchLineEndings = (referenceText: string | undefined, text: string): string =>
  referenceText?.includes('\r\n') ? text.replace(/\r?\n/g, '\r\n') : text;

export type CommentFormatter = (text: string) => string;
export const formatHtmlComment: CommentFormatter = (text) => `<!-- ${text} -->`;
export const formatHashComment: CommentFormatter = (text) => `# ${text}`;
export const formatSlashComment: CommentFormatter = (text) => `// ${text}`;

export const CHECKSUM_FOOTER_PATTERN = /^(.*\n)[^\n]*spec init ([0-9a-f]{8})[^\n]*\s*$/s;

/** For a file that `init` keeps up to date. Its last line has a checksum of the rest, to detect user edits. */
export function createChecksumStrategy(renderText: () => string, formatComment: CommentFormatter): InstallStrategy {
  return (currentText) => {
    const text = renderText();
    const [, body, checksum] = CHECKSUM_FOOTER_PATTERN.exec(currentText ?? '') ?? [];
    if (currentText !== undefined && checksum && computeChecksum(body ?? '') === computeChecksum(text))
      return currentText;
    if (currentText !== undefined && !matchesChecksum(body ?? '', checksum)) return SKIPPED_USER_EDIT;
    return matchLineEndings(
      currentText,
      `${text}${formatComment === formatHtmlComment ? '\n' : ''}${formatComment(`spec init ${computeChecksum(text)}`)}\n`,
    );
  };
}

/** For a delimited block in a user-owned file. `insertBlock` adds the block if the file has none. */
export function createMarkedBlockStrategy(
  text: string,
  formatComment: CommentFormatter,
  insertBlock: (currentText: string | undefined, block: string) => ReturnType<InstallStrategy>,
): InstallStrategy {
  const block = `${formatComment(`spec:start ${computeChecksum(text)}`)}\n${text}${formatComment('spec:end')}\n`;
  return (currentText) => {
    const match = /^[^\n]*spec:start ([0-9a-f]{8})[^\n]*\n(.*?)^[^\n]*spec:end[^\n]*\n?/ms.exec(currentText ?? '');
    if (!match || currentText === undefined)
      return currentText?.includes('spec:start')
        ? SKIPPED_USER_EDIT
        : insertBlock(currentText, matchLineEndings(currentText, block));
    if (computeChecksum(match[2] ?? '') === computeChecksum(text)) return currentText;
    return matchesChecksum(match[2] ?? '', match[1])
      ? currentText.replace(match[0], () => matchLineEndings(currentText, block))
      : SKIPPED_USER_EDIT;
  };
}

export interface HookEntry {
  event: string;
  /** Identifies an existing entry as the spec hook, even after the user has edited it. */
  signature: string;
  command: string;
  matcher?: string;
  /** An existing entry with this matcher gets `matcher` instead. */
  legacyMatcher?: string;
  entry: object;
}

/** Detects the indentation and line ending of a JSON text. */
export function detectJsonFormatting(text: string): { insertSpaces: boolean; tabSize: number; eol: string } {
  const indent = /^[ \t]+/m.exec(text)?.[0] ?? '  ';
  return { insertSpaces: !indent.startsWith('\t'), tabSize: indent.length, eol: matchLineEndings(text, '\n') };
}

/** Adds `entries` to a JSON settings file, and preserves all other bytes. */
export function createHookEntriesStrategy(initialSettings: object, entries: readonly HookEntry[]): InstallStrategy {
  const { applyEdits, modify, parse } = loadJsoncLibrary();
  return (currentText) => {
    const bom = currentText?.startsWith('\uFEFF') ? '\uFEFF' : '';
    let text = currentText?.trim()
      ? currentText.slice(bom.length)
      : `${JSON.stringify(initialSettings, undefined, 2)}\n`;
    const parseErrors: ParseError[] = [];
    const settings: unknown = parse(text, parseErrors, { allowTrailingComma: true });
    const hooks = isMapping(settings) ? (settings.hooks ?? {}) : undefined;
    if (
      parseErrors.length > 0 ||
      !isMapping(hooks) ||
      entries.some(({ event }) => !Array.isArray(hooks[event] ?? []))
    ) {
      return {
        reason: 'it is not valid settings JSON, so it has no hooks yet',
        remedy: 'fix it and run "spec init" again',
      };
    }
    const formattingOptions = detectJsonFormatting(text);
    for (const { event, signature, command, matcher, legacyMatcher, entry } of entries) {
      // The first release wrote a command that only a POSIX shell can run.
      const legacyCommandPattern = new RegExp(String.raw`"node \\"\$[({][^"]*\.spec-hook\.cjs\\" ${signature}"`);
      text = text.replace(legacyCommandPattern, () => JSON.stringify(command));
      const currentEntries = (hooks[event] ?? []) as { matcher?: unknown }[];
      const index = currentEntries.findIndex((currentEntry) => JSON.stringify(currentEntry).includes(signature));
      if (index === -1) text = applyEdits(text, modify(text, ['hooks', event, -1], entry, { formattingOptions }));
      else if (legacyMatcher && currentEntries[index]?.matcher === legacyMatcher)
        text = applyEdits(text, modify(text, ['hooks', event, index, 'matcher'], matcher, {}));
    }
    return bom + text;
  };
}
