// Extracts test locations and title templates from the source of a test file.
import { memoize } from '../../model/collections.ts';

/** Matches the first argument of `it(`, `describe(` and their aliases, or of the call that follows `.each(…)`. */
const TITLE_PATTERN =
  /(\b(?:it|test|describe|suite|context|specify)(?:\.\w+)*|[)`])\(\s*(['"`])((?:\\.|(?!\2)[^\\]){0,500})\2/g;
const INTERPOLATION_PATTERN = /\$\{[^}]*\}/;
const PLACEHOLDER_PATTERN = /\$\{[^}]*\}|%[sdifjoOp#$]|\$[\w#][\w.]*/;

function matchesTemplate(title: string, [first = '', ...rest]: readonly string[]): boolean {
  let cursor = first.length;
  for (const segment of rest.slice(0, -1)) {
    const index = title.indexOf(segment, cursor);
    if (index < 0) return false;
    cursor = index + segment.length;
  }
  return title.startsWith(first) && title.slice(cursor).endsWith(rest.at(-1) ?? '');
}

/**
 * JavaScript runners interpolate a row's values into its title. Returns a function that maps a reported title to its
 * template in `source`.
 */
export function createSourceTitleResolver(source: string): (title: string) => string {
  const titles = [...source.matchAll(TITLE_PATTERN)].map(([, call = '', quote, text = '']) => {
    const sourceTitle = text.replace(/\\(['"`\\])/g, '$1');
    const isEach = call.length === 1;
    const segments = isEach
      ? sourceTitle.split(PLACEHOLDER_PATTERN).map((segment) => segment.replaceAll('%%', '%'))
      : quote === '`'
        ? sourceTitle.split(INTERPOLATION_PATTERN)
        : [sourceTitle];
    return { sourceTitle, segments };
  });
  const literalTitles = new Set(
    titles.flatMap(({ sourceTitle, segments }) => (segments.length === 1 ? sourceTitle : [])),
  );
  const templates = titles
    .filter(({ segments }) => segments.length > 1)
    .sort((a, b) => b.segments.join('').length - a.segments.join('').length);
  return memoize((title: string) =>
    literalTitles.has(title)
      ? title
      : (templates.find(({ segments }) => matchesTemplate(title, segments))?.sourceTitle ?? title),
  );
}

export interface Excerpt {
  line: number;
  text: string;
}

const MAX_EXCERPT_LENGTH = 3000;

/** Locates each of `paths` in `source`, and returns the text from there to the next test. */
export function extractExcerpts(source: string, paths: readonly (readonly string[])[]): Excerpt[] {
  const findTitleOffset = (title: string, startOffset: number): number | undefined => {
    const searchStrings = [
      `'${title.replaceAll("'", "\\'")}'`,
      `"${title}"`,
      `\`${title}\``,
      ` ${title}(`,
      `class ${title}`,
      `mod ${title} `,
    ];
    const offsets = searchStrings
      .map((searchString) => source.indexOf(searchString, startOffset))
      .filter((index) => index >= 0);
    return offsets.length > 0 ? Math.min(...offsets) : undefined;
  };
  const findSuiteOffset = memoize((key: string): number =>
    (JSON.parse(key) as string[]).reduce((startOffset, title) => findTitleOffset(title, startOffset) ?? startOffset, 0),
  );
  const starts = paths.map((path) =>
    findTitleOffset(path.at(-1) ?? '', findSuiteOffset(JSON.stringify(path.slice(0, -1)))),
  );
  const sortedStarts = [...new Set(starts)].filter((start) => start !== undefined).sort((a, b) => a - b);
  let line = 1;
  const excerpts = new Map(
    sortedStarts.map((start, index) => {
      line += source.slice(sortedStarts[index - 1] ?? 0, start).split('\n').length - 1;
      return [
        start,
        { line, text: source.slice(start, Math.min(sortedStarts[index + 1] ?? Infinity, start + MAX_EXCERPT_LENGTH)) },
      ];
    }),
  );
  return starts.map((start) => excerpts.get(start ?? -1) ?? { line: 1, text: '' });
}
