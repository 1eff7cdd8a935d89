import { loadGoLibrary } from '../../model/libraries.cjs';
import { DECLARATION, NO_CODE, type SourceFunction, type SourceOutline } from '../model/source-outline.ts';

type SyntaxNode = ReturnType<ReturnType<typeof loadGoLibrary>['parser']['parse']>['topNode'];

const FUNCTION_TYPES = new Set(['FunctionDecl', 'MethodDecl', 'FunctionLiteral']);
const STATEMENT_LIST_TYPES = new Set(['Block', 'SwitchBlock', 'SelectBlock', 'LabeledStatement']);
const NON_EXECUTABLE_TYPES = new Set(['Block', 'LabeledStatement', 'TypeDecl', 'ConstDecl']);
const NO_CODE_TYPES = new Set(['LineComment', 'BlockComment', 'TypeDecl', '}', ')', ']', ',']);

/** Go counts only the statements in functions. The `if` of an `else if` is one. */
const isExecutableStatement = ({ type, name, parent }: SyntaxNode): boolean =>
  type.is('Statement') &&
  !NON_EXECUTABLE_TYPES.has(name) &&
  (STATEMENT_LIST_TYPES.has(parent?.name ?? '') || (name === 'IfStatement' && parent?.name === 'IfStatement'));

/** Returns the variable or field that has the function literal `node` as its only value. */
function findLiteralTarget({ parent }: SyntaxNode): SyntaxNode | null | undefined {
  if (parent?.name === 'Element') return parent.getChild('Key')?.getChild('VariableName');
  return parent && /^(VarSpec|VarDecl|Assignment)$/.test(parent.name) && !parent.getChild(',')
    ? parent.getChild('DefName') || parent.getChild('VariableName') || parent.getChild('SelectorExpr')
    : undefined;
}

function getFunctionName(node: SyntaxNode, text: string): string | undefined {
  const getText = (part: SyntaxNode | null | undefined): string | undefined =>
    part ? text.slice(part.from, part.to) : undefined;
  if (node.name === 'FunctionLiteral') return getText(findLiteralTarget(node));
  if (node.name === 'FunctionDecl') return getText(node.getChild('DefName'));
  // The receiver's type is the last identifier before its type parameters.
  const receiver = getText(node.getChild('Parameters')?.getChild('Parameter')) ?? '';
  const typeName = receiver
    .split('[', 1)[0]
    ?.match(/[\p{L}\p{N}_]+/gu)
    ?.at(-1);
  return `${typeName}.${getText(node.getChild('FieldName'))}`;
}

export function parseGoOutline(text: string): SourceOutline {
  const functions: SourceFunction[] = [];
  const lineEnds = [...text.matchAll(/\n|$/g)].map(({ index }) => index);
  const lineOwners = lineEnds.map(() => NO_CODE);
  const [functionIndexes, owners]: [number[], number[]] = [[], []];
  let line = 1;
  /** The traversal is in source order, so `offset` never decreases. */
  const advanceToOffset = (offset: number): number => {
    while (offset > (lineEnds[line - 1] ?? Infinity)) line++;
    return line;
  };
  const isFunction = (node: SyntaxNode): boolean => FUNCTION_TYPES.has(node.name) && node.getChild('Block') !== null;
  // @lezer/go 1.0.3 inserts no semicolon after a boolean, so it gets an identifier of the same length instead.
  const parsedText = text.replace(/\b(true|false)\b/g, (literal) => literal.toUpperCase());
  loadGoLibrary()
    .parser.parse(parsedText)
    .iterate({
      enter({ node }) {
        if (NO_CODE_TYPES.has(node.name) || node.type.isError) return false;
        const startLine = advanceToOffset(node.from);
        const owner = owners.at(-1) ?? DECLARATION;
        if (isExecutableStatement(node)) {
          lineOwners[startLine - 1] = startLine;
          owners.push(startLine);
        } else owners.push(node.name === 'Case' || node.name === 'ConstDecl' ? DECLARATION : owner);
        if (isFunction(node)) {
          const [name, parentIndex] = [getFunctionName(node, text), functionIndexes.at(-1)];
          functionIndexes.push(functions.length);
          functions.push({
            name: name ?? functions[parentIndex ?? -1]?.name ?? '',
            line: startLine,
            endLine: startLine,
            isAnonymous: name === undefined || undefined,
            parentIndex,
          });
        }
        if (node.firstChild) return true;
        // A raw string may span lines.
        for (let index = startLine - 1, endLine = advanceToOffset(node.to - 1); index < endLine; index++)
          lineOwners[index] ||= owners.at(-1) ?? DECLARATION;
        return true;
      },
      leave({ node }) {
        owners.pop();
        const sourceFunction = isFunction(node) && functions[functionIndexes.pop() ?? -1];
        if (sourceFunction) sourceFunction.endLine = advanceToOffset(node.to - 1);
      },
    });
  return { functions, lineOwners };
}
