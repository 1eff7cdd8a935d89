// Rows of a Markdown table, such as `| cats | 2 |`. Tables inside a Gherkin fence are read by Gherkin's own parser.

export const isTableRow = (line: string): boolean => /^\s*\|/.test(line);

/** Whether `line` is the delimiter row under a table header, such as `| --- | :-: |`. */
export const isTableDelimiterRow = (line: string): boolean => /^\s*\|[\s|:-]*$/.test(line) && line.includes('-');

/** Splits `line` into cells. An escaped `\|` does not end a cell. */
export const splitTableRow = (line: string): string[] =>
  line
    .trim()
    .replace(/^\||(?<!\\)\|$/g, '')
    .split(/(?<!\\)\|/)
    .map((cell) => cell.trim().replaceAll('\\|', '|'));
