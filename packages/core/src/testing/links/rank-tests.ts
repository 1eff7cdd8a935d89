// Ranks candidate tests for a scenario by BM25 text similarity, and by the names of the code that they executed.

import { stemmer } from 'stemmer';
import { memoize } from '../../model/collections.ts';
import { loadSearchLibrary } from '../../model/libraries.cjs';
import { getSpanText } from '../../model/source.ts';
import type { ScenarioRef } from '../../model/spec-model.ts';

/** A function that a test executed. `name` is absent for a file that it read. */
export interface CodeEvidence {
  file: string;
  name?: string;
  /** From 1 for code that no other test executes, towards 0 for code that all tests execute. */
  specificity: number;
}

export interface CandidateTest {
  id: string;
  testFile: string;
  path: readonly string[];
  source: string;
  /** Absent if the test's coverage is unknown. */
  evidence?: readonly CodeEvidence[];
}

export interface RankedTest {
  id: string;
  score: number;
  /** The executed code whose names share a word with the scenario, best match first. */
  evidence: Pick<CodeEvidence, 'file' | 'name'>[];
}

const STOP_WORDS = new Set(
  'a an and are as at await be by const def expect for from given if in is it its let of on or self shall should system test that the then this to when with'.split(
    ' ',
  ),
);

/** Term weights for each field of a test and of a scenario. */
const TEST_WEIGHTS = { title: 3, suites: 2, testFile: 2, source: 1 };
const SCENARIO_WEIGHTS = { title: 2, body: 1, requirement: 0.7, capability: 1 };
/**
 * Weight of the boost for a test file that also matches the capability's other scenarios. The tests of one capability
 * tend to share files.
 */
const FILE_BOOST_WEIGHT = 0.5;
/** Standard BM25 parameters. The library's defaults favor a long test for each term that it merely contains. */
const BM25_PARAMETERS = { k: 1.2, b: 0.75, d: 0 };
const MAX_SUGGESTION_COUNT = 5;
/** The weight of executed code against a test's own words, and of a file's name against a function's. */
const CODE_WEIGHT = 0.4;
const CODE_FILE_WEIGHT = 0.5;
const MAX_ASSUMED_GAIN = 0.5;
const MAX_SHOWN_EVIDENCE_COUNT = 3;

const tokenizeText = (text: string): string[] => text.match(/\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+|\p{Lo}|\p{N}+/gu) ?? [];

/** Returns the indexes of the `count` highest positive `scores`, in descending order of score. */
function listTopIndexes(scores: Float64Array, count: number): number[] {
  const topIndexes: number[] = [];
  for (let index = 0; index < scores.length; index++) {
    const score = scores[index] as number;
    if (score <= (topIndexes.length < count ? 0 : (scores[topIndexes[count - 1] as number] as number))) continue;
    const insertionIndex = topIndexes.findIndex((otherIndex) => (scores[otherIndex] as number) < score);
    topIndexes.splice(insertionIndex < 0 ? topIndexes.length : insertionIndex, 0, index);
    topIndexes.length = Math.min(topIndexes.length, count);
  }
  return topIndexes;
}

/** Returns a function that ranks `tests` for each scenario of one capability. */
export function createTestRanker(
  tests: readonly CandidateTest[],
): (scenarioRefs: readonly ScenarioRef[]) => RankedTest[][] {
  const toTerm = memoize((word: string) => (STOP_WORDS.has(word.toLowerCase()) ? null : stemmer(word)));
  // Indexes a single field, in which each part is repeated by its weight. With four separate fields, a common term
  // would score four times.
  const searchIndex = new (loadSearchLibrary())({ fields: ['text'], tokenize: tokenizeText, processTerm: toTerm });
  searchIndex.addAll(
    tests.map(({ testFile, path, source }, id) => {
      const parts = { title: path.at(-1), suites: path.slice(0, -1).join(' '), testFile, source };
      return {
        id,
        text: Object.entries(TEST_WEIGHTS)
          .map(([part, weight]) => `${parts[part as keyof typeof parts]} `.repeat(weight))
          .join(''),
      };
    }),
  );
  // Scenarios share most terms, so each term is searched once. A scenario's score is the weighted sum over its terms.
  const searchTerm = memoize((term: string) => {
    const hits = searchIndex.search(term, {
      bm25: BM25_PARAMETERS,
      tokenize: (text: string) => [text],
      processTerm: (text: string) => text,
    });
    return {
      ids: Int32Array.from(hits, ({ id }) => id as number),
      scores: Float64Array.from(hits, ({ score }) => score),
    };
  });

  const listTerms = memoize((text: string) => [...new Set(tokenizeText(text).flatMap((word) => toTerm(word) ?? []))]);
  const listEvidenceTerms = ({ file, name = '', specificity }: CodeEvidence): [term: string, weight: number][] => [
    ...listTerms(file.replace(/^.*\/|\.\w+$/g, '')).map((term): [string, number] => [
      term,
      CODE_FILE_WEIGHT * specificity,
    ]),
    ...listTerms(name).map((term): [string, number] => [term, specificity]),
  ];
  // For each term, its highest weight in the executed code of each test.
  const codeWeightsByTerm = new Map<string, Map<number, number>>();
  for (const [testIndex, { evidence = [] }] of tests.entries())
    for (const [term, weight] of evidence.flatMap(listEvidenceTerms)) {
      const weights = codeWeightsByTerm.getOrInsertComputed(term, () => new Map());
      weights.set(testIndex, Math.max(weight, weights.get(testIndex) ?? 0));
    }
  const recordedIndexes = [...tests.keys()].filter((testIndex) => tests[testIndex]?.evidence);
  const getCodeTermRarity = (term: string): number =>
    Math.log(1 + tests.length / (codeWeightsByTerm.get(term)?.size ?? 1));

  const getTermWeights = memoize(({ spec, requirement, scenario }: ScenarioRef): Map<string, number> => {
    const parts = {
      title: scenario.name,
      body: getSpanText(spec.source, { start: scenario.titleIndex + 1, end: scenario.span.end }),
      requirement: requirement?.name ?? '',
      capability: spec.capability,
    };
    const termWeights = new Map<string, number>();
    for (const [part, weight] of Object.entries(SCENARIO_WEIGHTS))
      for (const term of listTerms(parts[part as keyof typeof parts]))
        termWeights.set(term, (termWeights.get(term) ?? 0) + weight);
    return termWeights;
  });

  function computeScores(scenarioRef: ScenarioRef): Float64Array {
    const [textScores, codeScores] = [new Float64Array(tests.length), new Float64Array(tests.length)];
    for (const [term, weight] of getTermWeights(scenarioRef)) {
      const { ids, scores } = searchTerm(term);
      for (let hitIndex = 0; hitIndex < ids.length; hitIndex++)
        (textScores[ids[hitIndex] as number] as number) += weight * (scores[hitIndex] as number);
      const termScore = CODE_WEIGHT * weight * getCodeTermRarity(term);
      for (const [testIndex, codeWeight] of codeWeightsByTerm.get(term) ?? [])
        (codeScores[testIndex] as number) += termScore * codeWeight;
    }
    // The map may have only some tests. The others get the average gain, so that being recorded is no advantage.
    const sumRecorded = (scores: Float64Array): number =>
      recordedIndexes.reduce((sum, testIndex) => sum + (scores[testIndex] as number), 0);
    const averageGain = Math.min(MAX_ASSUMED_GAIN, sumRecorded(codeScores) / sumRecorded(textScores) || 0);
    return textScores.map(
      (score, testIndex) =>
        score + (tests[testIndex]?.evidence ? (codeScores[testIndex] as number) : score * averageGain),
    );
  }

  function listMatchingEvidence({ evidence = [] }: CandidateTest, scenarioRef: ScenarioRef): RankedTest['evidence'] {
    const termWeights = getTermWeights(scenarioRef);
    return evidence
      .map((item) => ({
        item,
        score: listEvidenceTerms(item).reduce(
          (sum, [term, weight]) => sum + weight * (termWeights.get(term) ?? 0) * getCodeTermRarity(term),
          0,
        ),
      }))
      .filter(({ score }) => score > 0)
      .sort((a, b) => b.score - a.score)
      .slice(0, MAX_SHOWN_EVIDENCE_COUNT)
      .map(({ item: { file, name } }) => ({ file, name }));
  }

  return (scenarioRefs) => {
    const scoresByScenario = scenarioRefs.map(computeScores);
    const votesByFile = new Map<string, number>();
    for (const scores of scoresByScenario)
      for (const [rank, testIndex] of listTopIndexes(scores, MAX_SUGGESTION_COUNT).entries()) {
        const { testFile } = tests[testIndex] as CandidateTest;
        votesByFile.set(testFile, (votesByFile.get(testFile) ?? 0) + 1 / (rank + 1));
      }
    const maxVotes = Math.max(1, ...votesByFile.values());
    const boosts = tests.map(
      ({ testFile }) => 1 + FILE_BOOST_WEIGHT * Math.sqrt((votesByFile.get(testFile) ?? 0) / maxVotes),
    );
    return scoresByScenario.map((rawScores, scenarioIndex) => {
      const scores = rawScores.map((score, testIndex) => score * (boosts[testIndex] as number));
      return listTopIndexes(scores, MAX_SUGGESTION_COUNT).map((testIndex) => ({
        id: (tests[testIndex] as CandidateTest).id,
        score: Math.round((scores[testIndex] as number) * 10) / 10,
        evidence: listMatchingEvidence(tests[testIndex] as CandidateTest, scenarioRefs[scenarioIndex] as ScenarioRef),
      }));
    });
  };
}
