import { stripBom } from '../../model/source.ts';
import { listNormalizedStatements } from '../../policy/verification/normalized-statements.ts';
import type { DefinitionSource, ImportReader } from './definition-source.ts';
import { listPythonDefinitions } from './python-definitions.ts';
import { listScriptDefinitions } from './script-definitions.ts';

export const STEP_FILE_PATTERN = /\.([cm]?[jt]sx?|py)$/;

/** Lists the step definitions in `text`. A file in another language, or with a syntax error, has none. */
export function parseDefinitions(
  file: string,
  text: string,
  readImport: ImportReader = () => undefined,
): DefinitionSource[] {
  if (!STEP_FILE_PATTERN.test(file)) return [];
  const source = stripBom(text).replaceAll('\r\n', '\n');
  try {
    return file.endsWith('.py') ? listPythonDefinitions(source) : listScriptDefinitions(file, source, readImport);
  } catch {
    return [];
  }
}

/** Lists the normalized top-level statements of `text`, without its comments. */
export const listCodeStatements = (file: string, text: string): string[] =>
  listNormalizedStatements(file, text).filter((statement) => statement === text || !statement.startsWith('#'));

/** Returns a key that is equal for two definitions that differ only in formatting and comments. */
export const computeDefinitionKey = (file: string, { text }: DefinitionSource): string =>
  listCodeStatements(file, text).join('\n');
