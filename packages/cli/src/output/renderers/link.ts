import { formatLocation } from '@specsource/core/model/diagnostic';
import { formatCount, truncateList } from '@specsource/core/model/names';
import type { RankedTest } from '@specsource/core/testing/links/rank-tests';
import { quoteShellArgument } from '@specsource/engine/platform/shell-quoting';
import type { SuggestResult, TestList } from '@specsource/engine/use-cases/testing/find-tests';
import type { LinkResult } from '@specsource/engine/use-cases/testing/link';
import type { CommandOutput } from '../command-output.ts';
import type { JsonFields } from '../json.ts';
import { indentLines, joinLines } from '../text.ts';

const serializeLink = (link: LinkResult['links'][number]): JsonFields => ({
  dropped: link.removedTests,
  capability: link.capability,
  requirement: link.requirement,
  scenario: link.scenario,
  change: link.change,
  tests: link.tests,
});

export const renderLinkResult = ({ links, files, diagnostics }: LinkResult): CommandOutput => ({
  ok: true,
  json: { links: links.map(serializeLink), files },
  diagnostics,
  formatText: () => {
    const change = links.find((link) => link.change)?.change;
    const linkLines = links.map(({ capability, scenario, tests, removedTests }) =>
      tests.length > 0
        ? `linked ${capability}#${scenario}\n${indentLines([...tests, ...removedTests.map((id) => `no longer: ${id}`)].join('\n'))}`
        : `unlinked ${capability}#${scenario}`,
    );
    return [
      joinLines(truncateList(50, linkLines)),
      links.some(({ tests }) => tests.length > 0) &&
        `Next: spec ${change ? `apply ${quoteShellArgument(change)}` : 'test'}`,
    ];
  },
});

const MAX_SUGGESTION_COUNT = 3;

const formatEvidence = (evidence: RankedTest['evidence']): string =>
  evidence.map(({ file, name }) => (name === undefined ? `reads ${file}` : `executes ${name} in ${file}`)).join(', ');

const serializeSuggestion = (suggestion: SuggestResult['suggestions'][number]): JsonFields => ({
  capability: suggestion.capability,
  requirement: suggestion.requirement,
  scenario: suggestion.scenario,
  address: suggestion.address,
  file: suggestion.file,
  line: suggestion.line,
  tests: suggestion.tests.map((test) => ({
    id: test.id,
    score: test.score,
    file: test.file,
    line: test.line,
    evidence: test.evidence.length > 0 ? test.evidence.map(({ file, name }) => ({ file, name })) : undefined,
  })),
});

export const renderSuggestResult = ({ suggestions, diagnostics }: SuggestResult): CommandOutput => ({
  ok: true,
  json: { suggestions: suggestions.map(serializeSuggestion) },
  diagnostics,
  formatText: (colors) => [
    joinLines(
      suggestions.map(({ address, tests, ...location }) => {
        const testLines = tests
          .slice(0, MAX_SUGGESTION_COUNT)
          .flatMap(({ id, line, evidence }) => [
            `${id}  ${colors.dim(line ? `(line ${line})` : '')}`.trimEnd(),
            ...(evidence.length > 0 ? [indentLines(colors.dim(formatEvidence(evidence)))] : []),
          ]);
        return `${colors.bold(address)}  ${colors.dim(formatLocation(location))}\n${indentLines(testLines.join('\n') || 'No test shares a word with it.')}`;
      }),
    ),
    suggestions.length > 0
      ? `${formatCount(suggestions.length, 'scenario')} with no proof. These are guesses from words: read a test, and then run: spec link "<capability>#<scenario>" "<test>"`
      : 'Every scenario has its proof.',
  ],
});

export const renderTestList = ({ tests, diagnostics }: TestList): CommandOutput => ({
  ok: true,
  json: { tests: tests.map((test) => ({ runner: test.runner, id: test.id, scenarios: test.scenarios })) },
  diagnostics,
  formatText: (colors) => [
    joinLines(
      tests.flatMap(({ id, scenarios }) => [id, ...scenarios.map((scenario) => indentLines(colors.dim(scenario)))]),
    ),
    `${formatCount(tests.length, 'test')}, of which ${tests.filter(({ scenarios }) => scenarios.length > 0).length} are linked.`,
  ],
});
