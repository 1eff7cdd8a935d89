// The outline of a Python file. Its executable lines are the statements of coverage.py with the default exclusions,
// without imports, decorators and the headers of functions and classes.

import { DECLARATION, NO_CODE, type SourceFunction, type SourceOutline } from '../model/source-outline.ts';
import { type LogicalLine, splitLogicalLines } from './python-lines.ts';

const DEFINITION_PATTERN = /^(?:async\s+)?(def|class)\s+([^\s([:]+)[^:]*:\s*(.*)$/;
const NAMED_LAMBDA_PATTERN = /^([\p{ID_Continue}]+)\s*(?::[^=]*)?=\s*lambda\b/u;
/** A docstring, the body of a stub, or a type alias. */
const NO_CODE_PATTERN = /^(?:["\s]+$|\.\.\.$|type\s+\p{ID_Start})/u;
/** An annotation without a value, as opposed to a clause such as `else: pass`. */
const ANNOTATION_PATTERN = /^(?!(?:else|try|except|finally|lambda)\b)[\p{ID_Continue}.]+\s*:[^=;]+$/u;
const DECLARATION_PATTERN = /^(?:@|(?:lazy\s+)?(?:import|from|global|nonlocal)\b[^;]*$|(?:else|finally)\s*:$)/;
const TYPE_CHECKING_PATTERN = /^if\s+(?:\w+\.)?TYPE_CHECKING\s*:/;
const NO_COVER_PATTERN = /#\s*pragma[:\s]?\s*no\s*cover/i;

/** A logical line, with the indented lines that follow it. */
interface Block {
  indentWidth: number;
  /** The prefix for the names of the block's functions, such as `Cart.`. */
  namePrefix: string;
  /** The index of the innermost function, which may be the block itself. */
  functionIndex?: number;
  /** If set, it replaces the owner of each line that has code. */
  excludedOwner?: number;
}

function getLineOwner({ line, code }: LogicalLine): number {
  const inlineBody = DEFINITION_PATTERN.exec(code)?.[3];
  if (inlineBody !== undefined)
    return inlineBody && !code.startsWith('class') && !NO_CODE_PATTERN.test(inlineBody) ? line : DECLARATION;
  if (NO_CODE_PATTERN.test(code) || ANNOTATION_PATTERN.test(code)) return NO_CODE;
  return DECLARATION_PATTERN.test(code) ? DECLARATION : line;
}

/** Returns whether the definition at `index` has only `...` as its body, apart from a docstring. */
function isStub(logicalLines: readonly LogicalLine[], index: number): boolean {
  const { code, indentWidth } = logicalLines[index] as LogicalLine;
  const body = logicalLines.slice(index + 1, index + 4);
  const endIndex = body.findIndex((candidate) => candidate.indentWidth <= indentWidth);
  const statements = [code, ...body.slice(0, endIndex < 0 ? undefined : endIndex).map((next) => next.code)];
  return /^[^:]*:["\s]*\.\.\.$/.test(statements.join(' '));
}

export function parsePythonOutline(source: string): SourceOutline {
  const text = source.replace(/\r\n?/g, '\n');
  const lineTexts = text.split('\n');
  const lineOwners = lineTexts.map(() => NO_CODE);
  const functions: SourceFunction[] = [];
  const blocks: Block[] = [{ indentWidth: -1, namePrefix: '' }];
  const logicalLines = splitLogicalLines(text);
  let firstDecoratorLine: number | undefined;
  for (const [index, logicalLine] of logicalLines.entries()) {
    const { line, endLine, indentWidth, code, codeLines } = logicalLine;
    while ((blocks.at(-1) as Block).indentWidth >= indentWidth) blocks.pop();
    const parent = blocks.at(-1) as Block;
    const block = { ...parent, indentWidth };
    blocks.push(block);

    const startLine = firstDecoratorLine ?? line;
    firstDecoratorLine = code.startsWith('@') ? startLine : undefined;
    if (TYPE_CHECKING_PATTERN.test(code)) block.excludedOwner = NO_CODE;
    else if (lineTexts.slice(startLine - 1, endLine).some((lineText) => NO_COVER_PATTERN.test(lineText)))
      block.excludedOwner ??= DECLARATION;
    const owner = getLineOwner(logicalLine);
    if (owner !== NO_CODE) for (const codeLine of codeLines) lineOwners[codeLine - 1] = block.excludedOwner ?? owner;

    const [, keyword, name = NAMED_LAMBDA_PATTERN.exec(code)?.[1]] = DEFINITION_PATTERN.exec(code) ?? [];
    if (keyword === 'class') block.namePrefix += `${name}.`;
    else if (name && block.excludedOwner !== NO_CODE && !isStub(logicalLines, index)) {
      const parentIndex = parent.functionIndex;
      block.functionIndex = functions.length;
      block.namePrefix = '';
      functions.push({
        name: parent.namePrefix + name,
        line: startLine,
        endLine,
        ...(parentIndex === undefined ? {} : { parentIndex }),
      });
    }
    for (const { functionIndex } of blocks)
      if (functionIndex !== undefined) (functions[functionIndex] as SourceFunction).endLine = endLine;
  }
  return { functions, lineOwners };
}
