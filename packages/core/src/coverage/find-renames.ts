// Pairs added files with deleted ones by content. git cannot, because the new file may be untracked.

const MIN_SIMILARITY = 0.5;
/** A line that more deleted files have, such as a closing brace, is not used to find candidates. */
const MAX_FILES_PER_LINE = 20;

const toLineSet = (text: string): Set<string> => new Set(text.split('\n').flatMap((line) => line.trim() || []));

/** Maps each of `addedTexts` that was renamed to its key in `deletedTexts`. Both are keyed by file. */
export function findRenames(
  deletedTexts: ReadonlyMap<string, string>,
  addedTexts: ReadonlyMap<string, string>,
): Map<string, string> {
  const filesByLine = new Map<string, { file: string; lines: Set<string> }[]>();
  for (const [file, text] of deletedTexts) {
    const deletedFile = { file, lines: toLineSet(text) };
    for (const line of deletedFile.lines) filesByLine.getOrInsert(line, []).push(deletedFile);
  }
  const renames = new Map<string, string>();
  for (const [file, text] of filesByLine.size > 0 ? addedTexts : []) {
    const lines = toLineSet(text);
    const matches = [...lines].map((line) => filesByLine.get(line) ?? []);
    const matchesByFile = Map.groupBy(
      matches.filter(({ length }) => length <= MAX_FILES_PER_LINE).flat(),
      (deletedFile) => deletedFile,
    );
    const [candidate] = [...matchesByFile].sort(([, a], [, b]) => b.length - a.length)[0] ?? [];
    // The smaller file is the measure, so that each part of a split file is found.
    const minCommonCount = MIN_SIMILARITY * Math.min(lines.size, candidate?.lines.size ?? 0);
    if (candidate && lines.intersection(candidate.lines).size >= minCommonCount) renames.set(file, candidate.file);
  }
  return renames;
}
