// A seal's `meaning` digest in lock file version 1 hashes the JSON of a Babel 7 syntax tree, key order included.
// This converts the nodes that Babel 8 shapes differently, so that stored digests stay valid.

export interface SyntaxNode {
  type: string;
  [key: string]: unknown;
}

/** Replaces each key of `replacements` with the given entries, in the same position. */
const replaceKeys = (node: SyntaxNode, replacements: Record<string, object>): SyntaxNode =>
  Object.assign({}, ...Object.entries(node).map(([key, value]) => replacements[key] ?? { [key]: value }));

/** In `import { type A }` and `export { type A }`, the kind is the last key. */
function convertSpecifier(node: SyntaxNode, kindKey: string): SyntaxNode {
  const { [kindKey]: kind, ...rest } = node;
  return kind === 'type' ? { ...rest, type: node.type, [kindKey]: kind } : node;
}

const getExtra = (node: SyntaxNode): { raw?: string; parenthesized?: boolean } => node.extra ?? {};

const convertSignature = (node: SyntaxNode): SyntaxNode =>
  replaceKeys(node, { params: { parameters: node.params }, returnType: { typeAnnotation: node.returnType } });

/** Converts `a.b` in a heritage clause, or `this.a` after `typeof`, to a qualified name of identifiers. */
function toEntityName(node: SyntaxNode): SyntaxNode {
  if (node.type === 'ThisExpression') return { type: 'Identifier', name: 'this' };
  const left = (node.object ?? node.left) as SyntaxNode | undefined;
  return left ? { type: 'TSQualifiedName', left: toEntityName(left), right: node.property ?? node.right } : node;
}

const convertHeritage = (node: SyntaxNode): SyntaxNode => ({
  ...node,
  type: 'TSExpressionWithTypeArguments',
  expression: toEntityName(node.expression as SyntaxNode),
});

/** `namespace a.b {}` is stored as one declaration inside another. */
function convertNamespace(node: SyntaxNode): SyntaxNode {
  const id = node.id as SyntaxNode;
  if (id.type !== 'TSQualifiedName')
    return node.kind === 'global' ? replaceKeys(node, { id: { global: true, id } }) : node;
  return convertNamespace({ ...node, id: id.left, body: { type: node.type, id: id.right, body: node.body } });
}

const convertImportEquals = (node: SyntaxNode, isExport = false): SyntaxNode =>
  'isExport' in node ? node : replaceKeys(node, { id: { isExport, id: node.id } });

const CONVERTERS: Record<string, (node: SyntaxNode) => SyntaxNode> = {
  BigIntLiteral: (node) => ({ ...node, value: getExtra(node).raw?.replace(/[_n]/g, '') }),
  ExportNamedDeclaration: (node) =>
    (node.declaration as SyntaxNode | null)?.type === 'TSImportEqualsDeclaration'
      ? convertImportEquals(node.declaration as SyntaxNode, true)
      : node,
  ExportSpecifier: (node) => convertSpecifier(node, 'exportKind'),
  ImportSpecifier: (node) => convertSpecifier(node, 'importKind'),
  TSCallSignatureDeclaration: convertSignature,
  TSClassImplements: convertHeritage,
  TSConstructorType: convertSignature,
  TSConstructSignatureDeclaration: convertSignature,
  TSEnumDeclaration: (node) => replaceKeys(node, { body: { members: (node.body as SyntaxNode).members } }),
  TSFunctionType: convertSignature,
  TSImportEqualsDeclaration: convertImportEquals,
  TSImportType: (node) => replaceKeys(node, { source: { argument: node.source } }),
  TSInterfaceHeritage: convertHeritage,
  TSMappedType: (node) =>
    replaceKeys(node, {
      key: { typeParameter: { type: 'TSTypeParameter', name: node.key, constraint: node.constraint } },
      constraint: {},
    }),
  TSMethodSignature: convertSignature,
  TSModuleDeclaration: convertNamespace,
  TSTemplateLiteralType: ({ types, quasis }) => ({
    type: 'TSLiteralType',
    literal: { type: 'TemplateLiteral', expressions: types, quasis },
  }),
  TSTypeParameter: (node) => ({ ...node, name: (node.name as SyntaxNode).name }),
  TSTypeQuery: (node) => ({ ...node, exprName: toEntityName(node.exprName as SyntaxNode) }),
};

const TYPE_NODE = /^TS(\w+(Type|Keyword)|Type(Query|Operator|Reference|Literal|Predicate))$/;

/** Converts one node, and not its children. */
export function toStoredNode(node: SyntaxNode): SyntaxNode {
  if (getExtra(node).parenthesized && TYPE_NODE.test(node.type))
    return { type: 'TSParenthesizedType', typeAnnotation: { ...node, extra: undefined } };
  const converted = CONVERTERS[node.type]?.(node) ?? node;
  const { typeArguments, superTypeArguments } = converted;
  return typeArguments || superTypeArguments
    ? replaceKeys(converted, {
        typeArguments: { typeParameters: typeArguments },
        superTypeArguments: { superTypeParameters: superTypeArguments },
      })
    : converted;
}
