import type * as ast from '@cucumber/messages';
import { createWarning, type Diagnostic } from '../model/diagnostic.ts';
import { getLine, getLineLocation, type Source } from '../model/source.ts';
import type { Comment } from '../model/spec-model.ts';
import { isGherkinLanguage } from '../parser/gherkin-keywords.ts';
import {
  createSourceLocator,
  type Locator,
  parseGherkin,
  parseLanguageDeclaration,
  toComments,
} from '../parser/parse-gherkin.ts';
import { createEmptySpec } from '../parser/parse-spec.ts';
import { checkDescription } from '../parser/rule-descriptions.ts';
import { createEmptyDraft, type Draft } from './draft.ts';
import {
  attachDraftComments,
  createDraftFromFeature,
  listDraftNodes,
  listNodeRows,
  listNodeTags,
} from './draft-nodes.ts';

/**
 * Recovers, as comments, text that Gherkin's parser drops: a `#` comment after tags, and text after a row's last `|`.
 */
export function recoverDroppedText(draft: Draft, source: Source, diagnostics: Diagnostic[]): Comment[] {
  const nodes = listDraftNodes(draft);
  const tagLineComments = [...new Set(nodes.flatMap(listNodeTags).map(({ line }) => line))].flatMap((line) => {
    const text = /\s#(.*)$/.exec(getLine(source, line - 1))?.[1];
    return text && draft.format === 'gherkin' ? { text: text.trim(), ...getLineLocation(source, line - 1) } : [];
  });
  const rowComments = nodes.flatMap(listNodeRows).flatMap(({ file, line }) => {
    const rowText = getLine(source, line - 1);
    const trailingText = rowText.slice(rowText.replace(/\\./g, '  ').lastIndexOf('|') + 1).trim();
    if (trailingText === '') return [];
    if (!trailingText.startsWith('#'))
      diagnostics.push(
        createWarning(
          'unfinished-row',
          `"${trailingText}" follows the last | of the row, so Gherkin ignores it.`,
          { file, line },
          'It is imported as a comment.',
        ),
      );
    return { text: trailingText.replace(/^#\s*/, ''), file, line };
  });
  return [...tagLineComments, ...rowComments];
}

/**
 * Returns warnings for mistyped steps, such as `Givn a poll`. Gherkin parses them as description text, and they are
 * imported as such.
 */
function checkMistypedSteps(feature: ast.Feature, source: Source, locateLine: Locator): Diagnostic[] {
  const spec = {
    ...createEmptySpec(source, { capability: '', kind: 'truth', runsBullets: false }),
    language: feature.language,
  };
  const children = feature.children.flatMap((child): ast.FeatureChild[] => [child, ...(child.rule?.children ?? [])]);
  for (const node of [feature, ...children.flatMap((child) => child.rule ?? child.background ?? child.scenario ?? [])])
    checkDescription(spec, node, source.lines, locateLine);
  return spec.diagnostics.map((diagnostic) => ({ ...diagnostic, severity: 'warning' }));
}

/** Parses a `.feature` file. `language` applies if the file has no `# language:` header. */
export function readGherkinFile(source: Source, language: string, diagnostics: Diagnostic[]): Draft | undefined {
  const locateLine = createSourceLocator(source);
  const firstSignificantLine = source.lines.find((line) => /^\s*[^\s#]/.test(line) || parseLanguageDeclaration(line));
  const headerLanguage = parseLanguageDeclaration(firstSignificantLine ?? '') ?? '';
  const document = parseGherkin(
    source.lines.join('\n'),
    isGherkinLanguage(headerLanguage) ? headerLanguage : language,
    locateLine,
    diagnostics,
  );
  if (!document) return undefined;
  if (!document.feature) return createEmptyDraft({ name: '', ...locateLine(1) }, 'gherkin', language);
  const draft = createDraftFromFeature(document.feature, 'gherkin', locateLine);
  attachDraftComments(draft, [
    ...toComments(document.comments, locateLine),
    ...recoverDroppedText(draft, source, diagnostics),
  ]);
  for (const diagnostic of checkMistypedSteps(document.feature, source, locateLine)) diagnostics.push(diagnostic);
  return draft;
}
