// Converts the coverage of an open file to code lenses and hovers.

import { pathToFileURL } from 'node:url';
import { formatCallerCounts } from '@specsource/core/coverage/function-callers';
import { listCodeNotes } from '@specsource/core/coverage/requirement-code';
import { formatLocation } from '@specsource/core/model/diagnostic';
import { formatCount } from '@specsource/core/model/names';
import { formatCodeSpan } from '@specsource/core/report/markdown-summary';
import type { AnnotatedFunction, ScenarioCode } from '@specsource/engine/use-cases/editor/editor-coverage';
import type { RequirementTarget } from '@specsource/engine/use-cases/editor/project-coverage';
import type * as lsp from 'vscode-languageserver/node';
import { truncateText } from '../output/text.ts';
import { createLineRange } from './protocol-converters.ts';

/** Its arguments are `RequirementTarget`s. With several, the user chooses one. */
export const SHOW_REQUIREMENT_COMMAND = 'spec.showRequirement';

const MAX_NAMED_LENS_COUNT = 3;
const MAX_TITLE_LENGTH = 60;
/** The number of requirements in a hover, and among the choices of a lens. */
const MAX_CHOICE_COUNT = 20;

const describeCallers = ({ callers: { kind, scenarioCount, requirements } }: AnnotatedFunction): string =>
  formatCallerCounts(kind, scenarioCount, requirements.length);

/** Returns a lens for each of the most particular requirements, and one for the others. */
export function toRequirementLenses(annotated: AnnotatedFunction): lsp.CodeLens[] {
  const { kind, requirements } = annotated.callers;
  const namedTargets = kind === 'particular' ? requirements.slice(0, MAX_NAMED_LENS_COUNT) : [];
  const otherCount = requirements.length - namedTargets.length;
  const commands = namedTargets.map((target) => ({
    title: truncateText(target.address, MAX_TITLE_LENGTH),
    arguments: [target],
  }));
  if (otherCount > 0)
    commands.push({
      title: kind === 'particular' ? formatCount(otherCount, 'more requirement') : describeCallers(annotated),
      arguments: requirements.slice(namedTargets.length, namedTargets.length + MAX_CHOICE_COUNT),
    });
  const lastCommand = commands.at(-1);
  if (lastCommand && annotated.isEdited) lastCommand.title += ' (from an earlier version)';
  return commands.map((command) => ({
    range: createLineRange(annotated.line - 1, 0, 0),
    command: { ...command, command: SHOW_REQUIREMENT_COMMAND },
  }));
}

/** The angle brackets allow parentheses in the URL. */
const formatFileLink = (text: string, path: string, line: number): string =>
  `[${formatCodeSpan(text)}](<${pathToFileURL(path).href}#L${line}>)`;

const toMarkdownHover = (blocks: readonly (string | false)[]): lsp.Hover => ({
  contents: { kind: 'markdown', value: blocks.filter(Boolean).join('\n\n') },
});

/** Whether `character` is on the name of the function. If `lineText` lacks the name, any position is. */
function isOnName({ name }: AnnotatedFunction, lineText: string, character: number): boolean {
  const ownName = name.replace(/\(".*/s, '').split('.').at(-1) ?? name;
  const matches = [...lineText.matchAll(new RegExp(`(?<![\\w$])${RegExp.escape(ownName)}(?![\\w$])`, 'g'))];
  return matches.length === 0 || matches.some(({ index }) => index <= character && character <= index + ownName.length);
}

export function toFunctionHover(
  functions: readonly AnnotatedFunction[],
  { line, character }: lsp.Position,
  lineText: string,
  locateRequirement: (target: RequirementTarget) => number,
): lsp.Hover | undefined {
  const blocks = functions
    .filter((annotated) => annotated.line === line + 1 && isOnName(annotated, lineText, character))
    .flatMap((annotated) => {
      const { kind, requirements } = annotated.callers;
      const targets = requirements.slice(0, kind === 'particular' ? MAX_CHOICE_COUNT : MAX_NAMED_LENS_COUNT);
      const items = targets.map(
        (target) => `- ${formatFileLink(target.address, target.path, locateRequirement(target))}`,
      );
      if (requirements.length > targets.length) items.push(`- and ${requirements.length - targets.length} more`);
      return [
        `${describeCallers(annotated)}:`,
        items.join('\n'),
        annotated.isEdited && 'Recorded on an earlier version of this file. `spec test` records it again.',
      ];
    });
  return blocks.length > 0 ? toMarkdownHover(blocks) : undefined;
}

export function toScenarioHover(code: ScenarioCode): lsp.Hover {
  const items = code.functions.map(({ name, file, line: recordedLine }, index) => {
    const { path, line } = code.locations[index] ?? { path: file, line: recordedLine };
    return `- ${formatFileLink(name, path, line)} ${formatCodeSpan(formatLocation({ file, line }))}`;
  });
  return toMarkdownHover(['Code in the last run:', items.join('\n'), ...listCodeNotes(code, formatCodeSpan)]);
}
