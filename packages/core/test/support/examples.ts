// To add a test case, add its input under examples/, run `vitest run packages/core --update`, and review the output.
import fs from 'node:fs';
import path from 'node:path';

export const getExamplePath = (file) => path.join(import.meta.dirname, '../examples', file);

export const listExamples = (directory) => fs.readdirSync(getExamplePath(directory));

/** Returns `undefined` if the example `file` does not exist. */
export const readExample = (file) =>
  fs.existsSync(getExamplePath(file)) ? fs.readFileSync(getExamplePath(file), 'utf8') : undefined;

export const formatDiagnostics = (diagnostics) =>
  diagnostics
    .map(({ file, line, severity, code, message }) => `${file}:${line} ${severity} ${code}: ${message}\n`)
    .join('');
