import { hasGeneratedHeader } from '../generator/render-feature.ts';
import { createError, type Diagnostic, getFileLocation, hasErrors } from '../model/diagnostic.ts';
import type { Source } from '../model/source.ts';
import { ENGLISH } from '../parser/gherkin-keywords.ts';
import { parseBlocks } from '../parser/markdown-blocks.ts';
import { type Draft, listDraftScenarios } from './draft.ts';
import { containsCases, readCaseFile } from './import-cases.ts';
import { readCucumberMarkdown } from './import-cucumber-markdown.ts';
import { readGherkinFile } from './import-gherkin.ts';
import { readYaddaMarkdown } from './import-yadda-markdown.ts';
import {
  detectMarkdownLanguage,
  detectMarkdownStyle,
  hasFeatureHeadings,
  type MarkdownStyle,
} from './markdown-style.ts';

export interface ImportFileOptions {
  /** The language for a feature that has no `# language:` header. */
  language?: string;
  style?: MarkdownStyle;
}

const IMPORTABLE_EXTENSION = /\.(feature|(feature\.)?(md|markdown)|(case\.)?ya?ml)$/i;
const YAML_EXTENSION = /\.ya?ml$/i;
const GHERKIN_EXTENSION = /\.feature$/i;

export const hasImportableExtension = (file: string): boolean => IMPORTABLE_EXTENSION.test(file);

/** Derives a capability name from `path`: `Billing/RefundPolicy.feature` becomes `billing/refund-policy`. */
export const deriveCapabilityFromPath = (path: string): string =>
  path
    .replace(IMPORTABLE_EXTENSION, '')
    .normalize('NFC')
    .split('/')
    .map((segment) =>
      segment
        .replace(/(\p{Ll})(\p{Lu})/gu, '$1-$2')
        .toLowerCase()
        .match(/[\p{L}\p{M}\p{N}]+/gu)
        ?.join('-'),
    )
    .filter(Boolean)
    .join('/');

export function deriveTitleFromPath(path: string): string {
  const title = path
    .slice(path.lastIndexOf('/') + 1)
    .replace(IMPORTABLE_EXTENSION, '')
    .replace(/[\s_-]+/g, ' ')
    .trim();
  return title.charAt(0).toUpperCase() + title.slice(1);
}

/**
 * Whether a file found by a directory scan is a test, and not a README, a config or a feature that `spec` generated.
 */
export function isImportableTestFile(source: Source, options: ImportFileOptions): boolean {
  if (YAML_EXTENSION.test(source.file)) return containsCases(source);
  if (/\.feature(\.\w+)?$/i.test(source.file)) return !hasGeneratedHeader(source.text);
  const blocks = parseBlocks(source, []);
  return hasFeatureHeadings(blocks, options.language ?? detectMarkdownLanguage(source, blocks));
}

function readMarkdownFile(source: Source, options: ImportFileOptions, diagnostics: Diagnostic[]): Draft | undefined {
  const blocks = parseBlocks(source, diagnostics);
  if (hasErrors(diagnostics)) return undefined;
  const language = options.language ?? detectMarkdownLanguage(source, blocks);
  if (!hasFeatureHeadings(blocks, language)) {
    const hint =
      'A feature has headings such as "## Scenario: <name>". A file with "Requirement:" headings is a spec already.';
    diagnostics.push(
      createError('not-importable', 'This Markdown file is not a feature.', getFileLocation(source.file), hint),
    );
    return undefined;
  }
  return (options.style ?? detectMarkdownStyle(source, blocks)) === 'yadda'
    ? readYaddaMarkdown(source, blocks, language, diagnostics)
    : readCucumberMarkdown(source, language, diagnostics);
}

function readByFormat(source: Source, options: ImportFileOptions, diagnostics: Diagnostic[]): Draft | undefined {
  const { file, text } = source;
  if (!hasImportableExtension(file))
    diagnostics.push(
      createError(
        'not-importable',
        'Cannot import this file: unsupported file extension.',
        getFileLocation(file),
        'Pass a .feature, .md, .yaml or .yml file, or a directory.',
      ),
    );
  else if (hasGeneratedHeader(text))
    diagnostics.push(
      createError(
        'not-importable',
        'This file was generated from a spec, so it does not need to be imported.',
        getFileLocation(file),
      ),
    );
  else if (YAML_EXTENSION.test(file)) return readCaseFile(source, deriveTitleFromPath(file), diagnostics);
  else if (GHERKIN_EXTENSION.test(file)) return readGherkinFile(source, options.language ?? ENGLISH, diagnostics);
  else return readMarkdownFile(source, options, diagnostics);
  return undefined;
}

/** Parses one test file. `draft` is undefined if `diagnostics` contains an error. */
export function readImportFile(
  source: Source,
  options: ImportFileOptions,
): { draft?: Draft; diagnostics: Diagnostic[] } {
  const diagnostics: Diagnostic[] = [];
  const draft = readByFormat(source, options, diagnostics);
  if (!draft || hasErrors(diagnostics)) return { diagnostics };
  if (listDraftScenarios(draft).length === 0)
    return {
      diagnostics: [
        createError(
          'nothing-to-import',
          'This file has no scenario.',
          draft,
          'Add a scenario, or exclude the file from the import.',
        ),
      ],
    };
  return { draft: { ...draft, name: draft.name || deriveTitleFromPath(source.file) }, diagnostics };
}
