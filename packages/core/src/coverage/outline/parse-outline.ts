import { SCRIPT_FILE_PATTERN } from '../../model/project-paths.ts';
import type { SourceOutline } from '../model/source-outline.ts';
import { parseGoOutline } from './go-outline.ts';
import { parsePythonOutline } from './python-outline.ts';
import { parseScriptOutline } from './script-outline.ts';

const OUTLINE_PARSERS: [filePattern: RegExp, parse: (file: string, text: string) => SourceOutline | undefined][] = [
  [SCRIPT_FILE_PATTERN, (file, text) => parseScriptOutline(file, text)?.outline],
  [/\.pyw?$/, (_file, text) => parsePythonOutline(text)],
  // Go does not instrument test files, so parsing them would only cost time.
  [/(?<!_test)\.go$/, (_file, text) => parseGoOutline(text)],
];

/** Returns `undefined` if the language of `file` has no outline, or `text` cannot be parsed. */
export const parseSourceOutline = (file: string, text: string): SourceOutline | undefined =>
  OUTLINE_PARSERS.find(([filePattern]) => filePattern.test(file))?.[1](file, text.replace(/^\uFEFF/, ''));
