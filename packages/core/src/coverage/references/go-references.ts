// Lists the references of the test files of a Go package, from their tokens. A local variable that has the name of a
// package-level one counts as a reference to it.

import { parseBraceTokens, type Token } from '../../policy/test-bodies/brace-tests.ts';
import { createLineFinder } from '../../policy/test-bodies/source-model.ts';
import { INDEPENDENT_GO_PATTERN } from './independent-names.ts';
import {
  addReference,
  bindFunction,
  createScope,
  findVariable,
  ModuleBuilder,
  type ModuleReferences,
  type Scope,
} from './reference-model.ts';

interface Declaration {
  keyword: string;
  /** For a method, these are the names in its receiver. */
  names: string[];
  isMethod: boolean;
  tokens: Token[];
}

const KEYWORD_PATTERN = /^(package|import|func|type|var|const)$/;

const flattenTokens = (tokens: readonly Token[]): Token[] =>
  tokens.flatMap((token) => [token, ...flattenTokens(token.children ?? [])]);

/** Splits `tokens` before each one for which `startsGroup` is true. */
function splitTokens(tokens: readonly Token[], startsGroup: (token: Token, previous: string) => boolean): Token[][] {
  const groups: Token[][] = [];
  for (const [index, token] of tokens.entries()) {
    if (index === 0 || startsGroup(token, tokens[index - 1]?.text ?? '')) groups.push([]);
    groups.at(-1)?.push(token);
  }
  return groups;
}

const startsStatement = ({ startsLine }: Token, previous: string): boolean =>
  previous === ';' || (startsLine && !/^[-+*/%&|^<>=,.:]$/.test(previous));

/** Lists the names in `a, b = …`. */
const listLeadingNames = (tokens: readonly Token[]): string[] =>
  tokens[0] ? [tokens[0].text, ...(tokens[1]?.text === ',' ? listLeadingNames(tokens.slice(2)) : [])] : [];

const listDeclarations = (text: string): Declaration[] =>
  splitTokens(
    parseBraceTokens(text),
    (token, previous) => KEYWORD_PATTERN.test(token.text) && startsStatement(token, previous),
  ).flatMap(([keywordToken, ...tokens]): Declaration[] => {
    const [keyword, group] = [keywordToken?.text ?? '', tokens[0]?.children];
    if (!group) return [{ keyword, names: listLeadingNames(tokens), isMethod: false, tokens }];
    if (keyword === 'func') return [{ keyword, names: group.map((token) => token.text), isMethod: true, tokens }];
    const specs = splitTokens(group, startsStatement);
    // A constant without a value repeats the expression of an earlier one.
    return keyword === 'const'
      ? [{ keyword, names: specs.flatMap(listLeadingNames), isMethod: false, tokens }]
      : specs.map((spec) => ({ keyword, names: listLeadingNames(spec), isMethod: false, tokens: spec }));
  });

function readTestFile(file: string, text: string, declarations: Declaration[], packageScope: Scope): ModuleReferences {
  const module = new ModuleBuilder(file, INDEPENDENT_GO_PATTERN, packageScope);
  const [scope, findLine] = [createScope(packageScope), createLineFinder(text)];
  let isOpaque = text.includes('//go:embed');
  for (const { keyword, tokens } of declarations) {
    const pathIndex = tokens.findIndex((token) => /^["`]/.test(token.text));
    if (keyword !== 'import' || pathIndex === -1) continue;
    const specifier = tokens[pathIndex]?.text.slice(1, -1) ?? '';
    const name = tokens[pathIndex - 1]?.text ?? specifier.replace(/^.*\//, '');
    scope.variables.set(name, module.createImport(specifier));
    // A dot import, or a package that is not named after its directory, binds names that are unknown here.
    isOpaque ||= name === '.' || (name !== '_' && !text.includes(`${name}.`)) || name.includes('.');
  }
  for (const { keyword, names, isMethod, tokens } of declarations) {
    if (keyword === 'import' || keyword === 'package') continue;
    const line = findLine(tokens[0]?.offset ?? 0);
    const declaration = { scope, statement: module.addStatement(line) };
    const testFunction = keyword === 'func' ? module.addFunction(line, declaration.statement) : undefined;
    const position = testFunction ? { scope, statement: module.addStatement(line, testFunction) } : declaration;
    position.statement.isOpaque = isOpaque;
    if (testFunction && !isMethod) testFunction.name = names[0];
    for (const name of names) {
      const variable = packageScope.variables.get(name);
      if (variable && testFunction) bindFunction(declaration, testFunction, variable);
      else if (variable) addReference(declaration, variable, 'assign');
    }
    for (const { text: name } of flattenTokens(tokens).slice(isMethod ? 0 : 1))
      if (findVariable(scope, name)) addReference(position, name);
  }
  return module;
}

/** Reads a package from the text of each of its files. Returns the modules of its test files. */
export function parseGoReferences(textsByFile: ReadonlyMap<string, string>): Map<string, ModuleReferences> {
  const packageScope = createScope();
  const files = [...textsByFile].map(([file, text]) => ({ file, text, declarations: listDeclarations(text) }));
  for (const { file, declarations } of files)
    for (const { keyword, names, isMethod } of declarations)
      for (const name of isMethod || keyword === 'import' || keyword === 'package' ? [] : names) {
        if (name === '_' || name === 'init') continue;
        const importSource = { file, specifier: `./${file}`, members: [] };
        if (!file.endsWith('_test.go')) packageScope.variables.set(name, { importSource });
        else packageScope.variables.getOrInsert(name, { isImmutable: keyword === 'func' || keyword === 'const' });
      }
  return new Map(
    files.flatMap(({ file, text, declarations }) =>
      file.endsWith('_test.go') ? [[file, readTestFile(file, text, declarations, packageScope)]] : [],
    ),
  );
}
