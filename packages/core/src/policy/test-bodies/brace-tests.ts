// Finds the tests of a file in a language with braces, such as Go, Rust, Java, Kotlin or C#, from its tokens.

import {
  createLineFinder,
  createNameLookup,
  createScope,
  declareNames,
  type FindTestDefinitions,
  type Fragment,
  isAssertionName,
  type NamedTestDefinition,
  type Scope,
} from './source-model.ts';

export const BRACE_LANGUAGE_PATTERN = /\.(go|rs|java|kts?|scala|groovy|swift|cs|php)$/;
const OPTIONAL_SEMICOLON_PATTERN = /\.(go|kts?|scala|groovy|swift)$/;

const COMMENT = String.raw`//[^\n]*|/\*[\s\S]*?\*/`;
const STRING = String.raw`"""[\s\S]*?"""|r(#*)"[\s\S]*?"\1|"(?:\\[\s\S]|[^"\\])*"|\x60[^\x60]*\x60`;
const WORD = String.raw`[\p{L}\p{N}_]+`;
/** In Rust, a single quote may also start a lifetime. */
const RUST_TOKEN_PATTERN = new RegExp(String.raw`${COMMENT}|${STRING}|'(?:\\.[^']*|[^'\\])'|${WORD}|\S`, 'gu');
const TOKEN_PATTERN = new RegExp(String.raw`${COMMENT}|${STRING}|'(?:\\.|[^'\\\n])*'|${WORD}|\S`, 'gu');

const CONTAINER_KEYWORD_PATTERN = /^(class|object|mod|namespace)$/;
const SETUP_NAME_PATTERN =
  /^((Before|After)\w*|(OneTime)?(set_?up|tear_?down)\w*|Test(Main|Initialize|Cleanup)|init)$/i;
/** The names that fail a test without an assertion library. */
const FAILURE_NAME_PATTERN = /^((Error|Fatal)f?|FailNow|require|unwrap(_err)?|unreachable)$/;

export interface Token {
  text: string;
  offset: number;
  startsLine: boolean;
  /** For an opening bracket, the tokens up to and including its closing bracket. */
  children?: Token[];
}

const isName = (token: Token | undefined): boolean => /^[\p{L}_`]/u.test(token?.text ?? '');

/** Omits comments, and nests the tokens inside brackets. */
export function parseBraceTokens(text: string, pattern = TOKEN_PATTERN): Token[] {
  const stack: Token[][] = [[]];
  let previousEnd = 0;
  for (const { 0: tokenText, index: offset } of text.matchAll(pattern)) {
    if (/^\/[/*]/.test(tokenText)) continue;
    const token: Token = { text: tokenText, offset, startsLine: text.slice(previousEnd, offset).includes('\n') };
    previousEnd = offset + tokenText.length;
    const siblings = stack.at(-1) as Token[];
    if (/^[)\]}]$/.test(tokenText)) {
      // Formatters add and remove trailing commas.
      if (siblings.at(-1)?.text === ',') siblings.pop();
      if (stack.length > 1) stack.pop();
      continue;
    }
    siblings.push(token);
    if (/^[([{]$/.test(tokenText)) {
      token.children = [];
      stack.push(token.children);
    }
  }
  return stack[0] as Token[];
}

/** Splits the tokens of a file or a class into its declarations. */
function splitMembers(tokens: readonly Token[], endsAtLineBreak: boolean): Token[][] {
  const members: Token[][] = [[]];
  let hasValue = false;
  for (const [index, token] of tokens.entries()) {
    const member = members.at(-1) as Token[];
    member.push(token);
    hasValue ||= token.text === '=';
    const next = tokens[index + 1];
    const isComplete = (): boolean =>
      endsAtLineBreak
        ? next?.startsLine === true &&
          !/^[-+*/=.,:&|?]$/.test(token.text) &&
          !/^[{.?:=]$/.test(next.text) &&
          (member[0]?.text !== '@' || hasValue || token.text === '{')
        : token.text === '{' && !hasValue;
    if (token.text === ';' || isComplete()) {
      members.push([]);
      hasValue = false;
    }
  }
  return members.filter((member) => member.length > 0);
}

/** Finds the name of a function, or of a variable or a type if `member` declares no function. */
function findNameToken(member: readonly Token[]): { nameToken?: Token; isFunction: boolean } {
  const headerEnd = member.findIndex(({ text }) => /^[={;]$/.test(text));
  const header = member.slice(0, headerEnd < 0 ? undefined : headerEnd);
  const findAfter = (pattern: RegExp): Token | undefined => {
    const index = header.findIndex(({ text }) => pattern.test(text));
    return index < 0 ? undefined : header.slice(index + 1).find((token) => isName(token) && token.text !== 'mut');
  };
  const functionName =
    findAfter(/^(fn|func)$/) ??
    header.find(
      (token, index) =>
        isName(token) &&
        header[index + 1]?.text === '(' &&
        !/^[@.]$/.test(header[index - 1]?.text ?? '') &&
        token.text !== 'pub',
    );
  if (functionName) return { nameToken: functionName, isFunction: true };
  const typedName = header.find((token, index) => isName(token) && header[index + 1]?.text === ':');
  const [first, second] = header;
  // In Go, the type follows the name.
  const goName = /^(var|type)$/.test(first?.text ?? '') ? second : undefined;
  return { nameToken: typedName ?? goName ?? header.findLast(isName), isFunction: false };
}

export function parseBraceTests(file: string, text: string): FindTestDefinitions {
  const [isGo, isRust] = [file.endsWith('.go'), file.endsWith('.rs')];
  const endsAtLineBreak = OPTIONAL_SEMICOLON_PATTERN.test(file);
  const findLine = createLineFinder(text);
  const definitionsByName = new Map<string, NamedTestDefinition[]>();

  const createFragment = (member: readonly Token[], omittedTokens: readonly (Token | undefined)[]): Fragment => {
    const [texts, references, calledNames]: [string[], Set<string>, string[]] = [[], new Set(), []];
    let [hasAssertion, passesTestHandle] = [false, false];
    const visit = (tokens: readonly Token[], isInBody: boolean): void => {
      for (const [index, token] of tokens.entries()) {
        if (omittedTokens.includes(token) || (token.text === ';' && endsAtLineBreak)) continue;
        texts.push(token.text);
        const [previousText = '', nextText] = [tokens[index - 1]?.text, tokens[index + 1]?.text];
        // An annotation such as `@MethodSource("rows")` names a member in a string.
        if (isName(token) || !isInBody) references.add(token.text.replaceAll('"', ''));
        if (isName(token)) {
          const isVariable = isInBody && /^(expected|want)/i.test(token.text);
          hasAssertion ||=
            !isVariable &&
            token.text !== 'throws' &&
            (isAssertionName(token.text) || FAILURE_NAME_PATTERN.test(token.text));
          passesTestHandle ||= isInBody && token.text === 't' && (nextText === undefined || nextText === ',');
          if (isInBody && nextText === '(' && !/^(\.|new)$/.test(previousText)) calledNames.push(token.text);
        }
        if (token.children) {
          visit(token.children, isInBody || token.text === '{');
          texts.push(')');
        }
      }
    };
    visit(member, false);
    // Go helpers receive the test's handle. Elsewhere except in Rust, an unqualified call may be to an inherited helper.
    const mayDelegateAssertion = isGo ? passesTestHandle : !isRust && calledNames.length > 0;
    return { text: texts.join(' '), references, hasAssertion, mayDelegateAssertion };
  };

  const addMembers = (scope: Scope, tokens: readonly Token[], container?: string): void => {
    for (const member of splitMembers(tokens, endsAtLineBreak)) {
      const [first, second] = member;
      const block = member.find((token) => token.text === '{');
      const keywordIndex = member.findIndex((token) => !isGo && CONTAINER_KEYWORD_PATTERN.test(token.text));
      if (/^(import|package|using|use)$/.test(first?.text ?? '')) continue;
      if (isGo && /^(const|var|type)$/.test(first?.text ?? '') && second?.children) {
        for (const entry of splitMembers(second.children, true))
          declareNames(scope, [entry[0]?.text ?? ''], createFragment(entry, []));
      } else if (block?.children && keywordIndex >= 0 && member[keywordIndex - 1]?.text !== '.') {
        const name = member[keywordIndex + 1]?.text ?? '';
        if (member[keywordIndex - 1]?.text === 'companion') addMembers(scope, block.children, container);
        else {
          // The code outside a Rust test module is the application.
          addMembers(createScope(isRust ? undefined : scope), block.children, name);
          if (!/test|spec/i.test(name)) declareNames(scope, [name], createFragment(member, []));
        }
      } else addMember(scope, member, container);
    }
  };

  const addMember = (scope: Scope, member: readonly Token[], container: string | undefined): void => {
    const { nameToken, isFunction } = findNameToken(member);
    if (!nameToken) return;
    const name = nameToken.text.replaceAll('`', '');
    const header = member.slice(0, member.indexOf(nameToken));
    const displayName = header.find((_, index) => header[index - 1]?.text === 'DisplayName');
    const fragment = createFragment(member, [nameToken, displayName]);
    const annotations = header.flatMap((token) => (token.text === '[' ? (token.children ?? []) : token));
    const isSetup =
      name === container || [nameToken, ...annotations].some((token) => SETUP_NAME_PATTERN.test(token.text));
    if (isFunction && isSetup) scope.setup.push(fragment);
    else declareNames(scope, [name], fragment);
    if (!isFunction) return;
    const definition = { line: findLine(nameToken.offset), body: fragment, scope, container };
    for (const title of new Set([name, displayName?.children?.[0]?.text.slice(1, -1) ?? name]))
      definitionsByName.getOrInsert(title, []).push(definition);
  };

  addMembers(createScope(), parseBraceTokens(text, isRust ? RUST_TOKEN_PATTERN : TOKEN_PATTERN));
  return createNameLookup(definitionsByName);
}
