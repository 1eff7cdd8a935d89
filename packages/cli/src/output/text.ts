/** An empty, `false` or `undefined` paragraph is omitted from the output. */
export type Paragraph = string | false | undefined;

export const joinLines = (parts: readonly Paragraph[]): string => parts.filter(Boolean).join('\n');

export const joinParagraphs = (parts: readonly Paragraph[]): string => parts.filter(Boolean).join('\n\n');

export const indentLines = (text: string, indentation = '  '): string => text.replace(/^(?=.)/gm, indentation);

export function formatTable(rows: readonly (readonly string[])[]): string {
  const widths = (rows[0] ?? []).map((_, columnIndex) =>
    rows.reduce((maxWidth, row) => Math.max(maxWidth, row[columnIndex]?.length ?? 0), 0),
  );
  return rows
    .map((row) =>
      row
        .map((cell, columnIndex) => cell.padEnd(widths[columnIndex] ?? 0))
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}

export const truncateText = (text: string, maxLength: number): string =>
  text.length > maxLength ? `${text.slice(0, maxLength)}…` : text;
