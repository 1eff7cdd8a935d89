import { createError, createWarning, type Diagnostic, getFileLocation, type Location } from '../model/diagnostic.ts';
import { getIndentWidth, getLine, getLineLocation, getSpanText, isBlank, type Source } from '../model/source.ts';
import {
  type Background,
  type Comment,
  createEmptyBody,
  MANUAL_TAG,
  type NamedNode,
  type Step,
  type TableRow,
} from '../model/spec-model.ts';
import { getStepKeywords, parseTitleLine, resolvePhase } from '../parser/gherkin-keywords.ts';
import type { Block, Fence } from '../parser/markdown-blocks.ts';
import { isTableDelimiterRow, isTableRow, splitTableRow } from '../parser/markdown-table.ts';
import {
  createDraftBackground,
  createDraftRequirement,
  createDraftScenario,
  createEmptyDraft,
  type Draft,
  type DraftRequirement,
  type DraftScenario,
} from './draft.ts';
import { attachDraftComments } from './draft-nodes.ts';
import { LIST_ITEM, YADDA_EXAMPLES } from './markdown-style.ts';

const DIAGNOSTIC_CODE = 'yadda-syntax';
const HTML_ENTITIES = new Map(Object.entries({ lt: '<', gt: '>', amp: '&', quot: '"', apos: "'" }));

function decodeHtmlEntities(text: string): string {
  return text.replace(
    /&(?:#x([\da-f]{1,5})|#(\d{1,6})|(\w+));/gi,
    (match, hex?: string, decimal?: string, name?: string) =>
      name
        ? (HTML_ENTITIES.get(name.toLowerCase()) ?? match)
        : String.fromCodePoint(hex ? Number.parseInt(hex, 16) : Number(decimal)),
  );
}

/** Parses a Yadda step. Its keyword is optional and defaults to Gherkin's `*`. */
function parseYaddaStep(text: string, previousStep: Step | undefined, language: string, location: Location): Step {
  const [keywordEntry] = [...getStepKeywords(language).values()]
    .filter(({ keyword }) => text.slice(0, keyword.length).toLowerCase() === keyword.toLowerCase())
    .sort((a, b) => b.keyword.length - a.keyword.length);
  const role = keywordEntry?.role ?? 'any';
  return {
    keyword: keywordEntry?.keyword ?? '* ',
    role,
    phase: resolvePhase(role, previousStep?.phase),
    text: text.slice(keywordEntry?.keyword.length).trim(),
    ...location,
  };
}

/** Rewrites Yadda's `[column]` as Gherkin's `<column>`. */
function convertPlaceholders(
  scenario: DraftScenario,
  backgroundSteps: readonly Step[],
  diagnostics: Diagnostic[],
): void {
  const columns = new Set(scenario.examples.flatMap(({ header }) => header?.cells ?? []));
  const convertText = (text: string, location: Location): string =>
    text.replace(/\[([^[\]<>]+)\]|<([^[\]<>]+)>/g, (match, yaddaName?: string, gherkinName?: string) => {
      if (yaddaName !== undefined && columns.has(yaddaName)) return `<${yaddaName}>`;
      if (gherkinName !== undefined && columns.has(gherkinName))
        diagnostics.push(
          createError(
            DIAGNOSTIC_CODE,
            `Yadda treats ${match} as literal text, but Gherkin would substitute it.`,
            location,
            `Write [${gherkinName}], or rename the column.`,
          ),
        );
      else if (
        yaddaName &&
        /\.(index|start\.line|start\.column)$/.test(yaddaName) &&
        columns.has(yaddaName.replace(/\.(index|start\.\w+)$/, ''))
      )
        diagnostics.push(
          createError(
            DIAGNOSTIC_CODE,
            `Gherkin has no equivalent of ${match}.`,
            location,
            'Add a column for the value.',
          ),
        );
      return match;
    });
  for (const step of backgroundSteps.filter(
    (backgroundStep) => convertText(backgroundStep.text, backgroundStep) !== backgroundStep.text,
  ))
    diagnostics.push(
      createError(
        DIAGNOSTIC_CODE,
        'Gherkin does not substitute placeholders in a Background.',
        step,
        'Move this step into the scenarios.',
      ),
    );
  scenario.name = convertText(scenario.name, scenario);
  for (const step of scenario.steps) {
    step.text = convertText(step.text, step);
    if (step.docString) step.docString.content = convertText(step.docString.content, step.docString);
    for (const row of step.table ?? []) row.cells = row.cells.map((cell) => convertText(cell, row));
  }
}

class YaddaReader {
  private readonly source: Source;
  private readonly language: string;
  private readonly diagnostics: Diagnostic[];
  readonly draft: Draft;
  readonly comments: Comment[] = [];
  /** Annotations that are parsed but not yet attached to the next heading or row. */
  pendingTags: NamedNode[] = [];
  private owner: Draft | DraftRequirement;
  private currentBody?: Background;
  private hasTitle = false;

  constructor(source: Source, language: string, diagnostics: Diagnostic[]) {
    this.source = source;
    this.language = language;
    this.diagnostics = diagnostics;
    this.draft = createEmptyDraft({ name: '', ...getFileLocation(source.file) }, 'yadda-markdown', language);
    this.owner = this.draft;
  }

  private reportError(message: string, location: Location, hint?: string): void {
    this.diagnostics.push(createError(DIAGNOSTIC_CODE, message, location, hint));
  }

  private takeTags(): NamedNode[] {
    return this.pendingTags.splice(0);
  }

  readBlock(block: Block): void {
    const location = getLineLocation(this.source, block.start);
    if (block.kind === 'heading') this.readHeading(block.text, location);
    else if (block.kind === 'fence') this.readFence(block, location);
    else if (block.kind === 'comment')
      this.comments.push({
        text: getSpanText(this.source, block)
          .replace(/<!--|-->/g, '')
          .trim(),
        ...location,
      });
    else if (block.kind === 'text') {
      for (let index = block.start; index < block.end; index++)
        this.readLine(getLine(this.source, index), getLineLocation(this.source, index));
      if (!this.currentBody) this.owner.description += '\n';
    }
  }

  private readHeading(text: string, location: Location): void {
    const isExamples = YADDA_EXAMPLES.test(text);
    const title = parseTitleLine(text, this.language);
    const kind = isExamples ? 'examples' : title?.kind;
    const titleNode = {
      name: decodeHtmlEntities(title?.name ?? text.slice(text.indexOf(':') + 1).trim()),
      ...location,
    };
    const body = createEmptyBody('fence', this.language);
    if (kind === undefined) {
      if (this.currentBody) this.readLine(text, location);
      else this.owner.description += `**${decodeHtmlEntities(text)}**\n\n`;
    } else if (kind === 'feature') {
      if (this.hasTitle)
        this.reportError(
          'A file must have at most one Feature, before all other headings.',
          location,
          'Move this Feature to a separate file.',
        );
      Object.assign(this.draft, titleNode, { tags: this.takeTags() });
    } else if (kind === 'rule') {
      this.owner = { ...createDraftRequirement(titleNode), tags: this.takeTags() };
      this.draft.requirements.push(this.owner);
      this.currentBody = undefined;
    } else if (kind === 'background') {
      if (this.owner.background || this.owner.scenarios.length > 0)
        this.reportError('A Feature or Rule must have at most one Background, before its first scenario.', location);
      this.currentBody = createDraftBackground(titleNode, body);
      this.owner.background = this.currentBody;
    } else if (kind !== 'examples') {
      const scenario = createDraftScenario(titleNode, { ...body, tags: this.takeTags() });
      this.owner.scenarios.push(scenario);
      this.currentBody = scenario;
    } else if (this.currentBody && this.currentBody !== this.owner.background) {
      this.currentBody.examples.push({ ...titleNode, tags: this.takeTags(), description: '', rows: [] });
    } else {
      this.reportError('These Examples do not belong to a scenario.', location);
    }
    this.hasTitle ||= kind !== undefined;
  }

  private readFence(fence: Fence, location: Location): void {
    const step = this.currentBody?.steps.at(-1);
    if (!this.currentBody) {
      this.owner.description += `${getSpanText(this.source, fence)}\n\n`;
    } else if (!step || step.docString || this.currentBody.examples.length > 0) {
      this.reportError('This fence has no step to attach to.', location, 'Put a step above it.');
    } else {
      const openingLine = getLine(this.source, fence.start);
      const fenceIndent = openingLine.indexOf(fence.marker);
      const lines = this.source.lines.slice(fence.content.start, fence.content.end);
      const content = lines.map((line) => line.slice(Math.min(fenceIndent, getIndentWidth(line)))).join('\n');
      step.docString = {
        content,
        mediaType: openingLine.slice(fenceIndent + fence.marker.length).trim() || undefined,
        ...location,
      };
    }
  }

  private readLine(line: string, location: Location): void {
    const text = line.trim();
    const { currentBody } = this;
    if (text.startsWith('>')) this.comments.push({ text: text.replace(/^>\s?/, ''), ...location });
    else if (text.startsWith('<!--')) this.comments.push({ text: text.replace(/<!--|-->/g, '').trim(), ...location });
    else if (text.startsWith('@')) this.readAnnotation(text, location);
    else if (!currentBody) this.owner.description += `${line}\n`;
    else if (isTableRow(line)) this.readRow(currentBody, text, location);
    else if (isBlank(line)) return;
    else if (currentBody.examples.length > 0)
      this.reportError('Only the rows of a table can follow "Examples:".', location, 'Start a comment with >.');
    else
      currentBody.steps.push(
        parseYaddaStep(
          decodeHtmlEntities(text.replace(LIST_ITEM, '')),
          currentBody.steps.at(-1),
          this.language,
          location,
        ),
      );
  }

  private readAnnotation(text: string, location: Location): void {
    const normalizedText = text.replace(/\s*=\s*/, '=');
    for (const annotation of normalizedText.includes('=') ? [normalizedText] : normalizedText.split(/\s+(?=@)/)) {
      const name = `@${annotation.slice(1).replace(/[\s@]+/g, '_')}`;
      this.pendingTags.push({ name, ...location });
      if (name !== annotation) {
        this.comments.push({ text: annotation, ...location });
        this.diagnostics.push(
          createWarning('renamed-tag', `A tag cannot contain whitespace or a second @; renamed to ${name}.`, location),
        );
      }
      // Yadda skips `@pending` scenarios. Adding `@manual` keeps them skipped after the import.
      if (/^@pending$/i.test(name)) this.pendingTags.push({ name: MANUAL_TAG, ...location });
    }
  }

  private readRow({ steps, examples }: Background, text: string, location: Location): void {
    if (isTableDelimiterRow(text)) return;
    const row: TableRow = { cells: splitTableRow(text).map(decodeHtmlEntities), ...location };
    const [table, step] = [examples.at(-1), steps.at(-1)];
    const firstRow = table ? table.header : step?.table?.[0];
    if (firstRow && firstRow.cells.length !== row.cells.length) {
      this.reportError('This row has a different number of cells from the first.', location);
    } else if (table && !table.header) {
      table.header = row;
    } else if (table) {
      // Gherkin applies tags to whole Examples tables, so an annotated row moves to a separate table.
      const [rowTags, tableTags] = [this.takeTags(), table.tags.filter((tag) => tag.line < table.line)];
      if (table.rows.length === 0) Object.assign(table, { tags: [...tableTags, ...rowTags], rows: [row] });
      else if (rowTags.length === 0 && tableTags.length === table.tags.length) table.rows.push(row);
      else examples.push({ ...table, tags: [...tableTags, ...rowTags], rows: [row] });
    } else if (step) {
      step.table ??= [];
      step.table.push(row);
    } else {
      this.reportError('This table has no step to attach to.', location, 'Put a step or "Examples:" above it.');
    }
  }
}

/** Reads a feature in Yadda 3's Markdown, where every line in a scenario is a step and a block quote is a comment. */
export function readYaddaMarkdown(
  source: Source,
  blocks: readonly Block[],
  language: string,
  diagnostics: Diagnostic[],
): Draft {
  const reader = new YaddaReader(source, language, diagnostics);
  for (const block of blocks) reader.readBlock(block);
  const { draft, comments, pendingTags } = reader;
  if (pendingTags[0])
    diagnostics.push(
      createError(
        DIAGNOSTIC_CODE,
        'This annotation has no heading or row to attach to.',
        pendingTags[0],
        'Put it above a heading or a row.',
      ),
    );
  for (const owner of [draft, ...draft.requirements])
    owner.description = owner.description.replace(/\n{3,}/g, '\n\n').trim();
  for (const owner of [draft, ...draft.requirements]) {
    const backgroundSteps = [...new Set([draft, owner])].flatMap((ancestor) => ancestor.background?.steps ?? []);
    for (const scenario of owner.scenarios) convertPlaceholders(scenario, backgroundSteps, diagnostics);
  }
  attachDraftComments(draft, comments);
  return draft;
}
