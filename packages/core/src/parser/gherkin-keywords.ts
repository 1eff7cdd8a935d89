import type { Dialect } from '@cucumber/gherkin';
import { memoize, once } from '../model/collections.ts';
import { loadGherkinLibrary } from '../model/libraries.cjs';
import type { StepPhase, StepRole } from '../model/spec-model.ts';

export const ENGLISH = 'en';
const ROLES = ['given', 'when', 'then', 'and', 'but'] as const;
const TITLE_KINDS = ['scenario', 'scenarioOutline', 'background', 'rule', 'feature', 'examples'] as const;
export type TitleKind = (typeof TITLE_KINDS)[number];

export const isGherkinLanguage = (language: string): boolean => Object.hasOwn(loadGherkinLibrary().dialects, language);

const getDialect = memoize(
  (language: string) => loadGherkinLibrary().dialects[isGherkinLanguage(language) ? language : ENGLISH] as Dialect,
);

export const listGherkinLanguages = once(() => [
  ENGLISH,
  ...Object.keys(loadGherkinLibrary().dialects).filter((language) => language !== ENGLISH),
]);

export interface StepKeyword {
  keyword: string;
  role: StepRole;
  language: string;
}

/** Returns the step keywords of `language`, keyed by their lower-case form without the trailing space. */
export const getStepKeywords = memoize((language: string): Map<string, StepKeyword> => {
  const keywords = new Map<string, StepKeyword>();
  for (const role of ROLES) {
    for (const keyword of getDialect(language)[role]) {
      const key = keyword.trim().toLowerCase();
      if (!keywords.has(key)) keywords.set(key, { keyword, role: key === '*' ? 'any' : role, language });
    }
  }
  return keywords;
});

/** Returns a function that maps a step keyword of `language`, such as "Given ", to its role. */
export const getStepRoleResolver = memoize((language: string) =>
  memoize((keyword: string): StepRole | undefined => getStepKeywords(language).get(keyword.trim().toLowerCase())?.role),
);

export const findStepKeywordInAnyLanguage = memoize((keyword: string): StepKeyword | undefined => {
  const language = listGherkinLanguages().find((candidate) => getStepKeywords(candidate).has(keyword));
  return language === undefined ? undefined : getStepKeywords(language).get(keyword);
});

export function matchStepKeyword(text: string, language: string): StepKeyword | undefined {
  for (const entry of getStepKeywords(language).values()) if (text.startsWith(entry.keyword)) return entry;
  return undefined;
}

export const resolvePhase = (role: StepRole, previousPhase: StepPhase | undefined): StepPhase =>
  role === 'given' || role === 'when' || role === 'then' ? role : (previousPhase ?? 'given');

export interface TitleKeyword {
  kind: TitleKind;
  language: string;
}

export const getTitleKeywords = memoize(
  (language: string): Map<string, TitleKeyword> =>
    new Map(
      TITLE_KINDS.flatMap((kind) =>
        getDialect(language)[kind].map((keyword) => [keyword.toLowerCase(), { kind, language }]),
      ),
    ),
);

const getAllTitleKeywords = once(() => {
  const keywords = new Map<string, TitleKeyword>();
  for (const language of listGherkinLanguages().toReversed()) {
    for (const kind of TITLE_KINDS)
      for (const keyword of getDialect(language)[kind]) keywords.set(keyword.toLowerCase(), { kind, language });
  }
  return keywords;
});

export const findTitleKeywordInAnyLanguage = (keyword: string): TitleKeyword | undefined =>
  getTitleKeywords(ENGLISH).get(keyword) ?? getAllTitleKeywords().get(keyword);

/** Parses `line` as a Gherkin title such as `Scenario: name`. Returns `undefined` if it is not a title. */
export function parseTitleLine(line: string, language: string): { kind: TitleKind; name: string } | undefined {
  const colonIndex = line.indexOf(':');
  const entry =
    colonIndex < 0 ? undefined : getTitleKeywords(language).get(line.slice(0, colonIndex).trimStart().toLowerCase());
  return entry && { kind: entry.kind, name: line.slice(colonIndex + 1).trim() };
}

export function getDefaultTitleKeyword(kind: TitleKind, language: string): string {
  const keywords = getDialect(language)[kind];
  // A Gherkin dialect lists its keyword for "Example" before its keyword for "Scenario".
  return (kind === 'scenario' ? keywords.at(-1) : keywords[0]) ?? '';
}

export function getDefaultStepKeyword(role: StepRole, language: string): string {
  return (role !== 'any' && getDialect(language)[role].find((keyword) => keyword !== '* ')) || '* ';
}
