// Static analysis of a step definition. Code that is not understood counts as able to fail.

import type { CodeNode, DefinitionSource, FunctionSource } from './definition-source.ts';
import { isNoOpStatement } from './no-op-statements.ts';

const LOGGING_PATTERN =
  /^(console\.\w+|p?print|(\w*\.)*(log|logger|logging)(\.(log|debug|info|warn|warning|error))?|(process|sys)\.std(out|err)\.write)$/;
/** Matches a callee that only returns a value, such as an exception that is yet to be thrown. */
const PURE_CALL_PATTERN = /^(Assertion)?(Error|Exception)$|(?<!\.to)\.(includes|(start|end)s[wW]ith)$/;
/** Matches a callee whose name suggests that it throws for a wrong value, even where its result is used. */
const CHECK_PATTERN =
  /assert|expect|should|must|check|verify|ensure|validate|require|fail|throw|raise|wait|parse(?!Int|Float)|(get|find)(All)?By/i;
const ASSERTION_LIBRARY_PATTERN =
  /(^|\.)(assert|assert_that|assertThat|expect|should)(\.|$)|\.assert(True|Equal|Is(Not)?None)$/;
/** Matches a word of a callee's path that asserts an absence or a rejection, which holds for almost any value. */
const ABSENCE_WORD_PATTERN =
  /^(not?|never|dont|without|absent|hidden|invisible|missing|gone|removed|deleted|lacks?|exclude[sd]?|throws?|raises|reject(s|ed)?)$/i;
const ABSENCE_CHECK_PATTERN = /assert|expect|should|must|check|verify|ensure|see|wait|\.not\./i;
/** Matches a statement that requires a comparison to be false. */
const INVERSION_PATTERN = /!\(|\bnot\b|fals[ey]/i;
const STRING_LITERAL_PATTERN = /"[^"\n]*"|'[^'\n]*'|`[^`]*`/g;
/** Each pattern matches an assertion whose arguments from the given index on are its failure message. */
const MESSAGE_INDEXES: readonly [RegExp, number][] = [
  [
    /(^|\.)(assert(\.strict)?(\.(ok|is(Not)?(Ok|True|False|Null|Defined|Undefined|Empty)|exists))?|expect(\.soft)?)$/,
    1,
  ],
  [/\.assert(True|False|Is(Not)?None)$|\.to\.([a-z]+\.)*(equal|eql|include|contain|match)$/, 1],
  [/(^|\.)assert\.?(\w*equal|match|doesNotMatch|include|throws|rejects|(Not)?In|Is(Not)?)$/i, 2],
];
const CONVERSION_PATTERN = /^(Number|String|Boolean|parseInt|parseFloat|int|float|str|bool|len|isinstance|JSON\.\w+)$/;

type Helpers = DefinitionSource['helpers'];

const hasNode = (node: CodeNode, predicate: (node: CodeNode) => boolean): boolean =>
  predicate(node) || node.children.some((child) => hasNode(child, predicate));

/** Returns `helpers` without `name`, so that the analysis of a recursive function terminates. */
const omitHelper = (helpers: Helpers, name: string): Helpers => new Map([...helpers].filter(([key]) => key !== name));

/** Returns the `filter` call in `assert.ok(rows.filter(…))`, which passes for an empty array too. */
function findArrayAssertedTruthy(call: CodeNode): CodeNode | undefined {
  const isMatcher = /^expect\.toBe(Truthy|Defined)$/.test(call.text);
  if (!isMatcher && !/^assert(\.ok)?$/.test(call.text)) return undefined;
  const operand = (isMatcher ? call.children[0]?.children[0] : call)?.children[1];
  return operand?.kind === 'call' && operand.text.endsWith('.filter') ? operand : undefined;
}

/**
 * Whether `body` may fail a step. A call whose result is only compared or logged is taken as a query, which checks
 * nothing. If `areBindingsQueries` is set, so is a call whose result is stored in a local variable.
 */
function mayFail(body: CodeNode, helpers: Helpers, areBindingsQueries: boolean, isQueryBody = false): boolean {
  function visitNode(node: CodeNode, isQuery: boolean): boolean {
    const { kind, text, children } = node;
    const visitChildren = (areQueries: boolean): boolean => children.some((child) => visitNode(child, areQueries));
    switch (kind) {
      case 'assertion':
        return !isNoOpStatement(text);
      case 'effect':
        return true;
      case 'incomplete':
        return helpers.has('expect') || visitChildren(true);
      case 'caught':
        return false;
      case 'statement':
        return !isNoOpStatement(text) && visitChildren(isQueryBody);
      case 'comparison':
      case 'condition':
        return visitChildren(true);
      case 'binding':
        return visitChildren(isQuery || areBindingsQueries);
      case 'promise':
        return !isQuery || visitChildren(true);
      case 'call': {
        const helper = helpers.get(text);
        if (helper) return mayFail(helper.body, omitHelper(helpers, text), isQuery, isQuery) || visitChildren(isQuery);
        if (LOGGING_PATTERN.test(text)) return visitChildren(true);
        const arrayCall = findArrayAssertedTruthy(node);
        if (arrayCall) return visitNode(arrayCall, true);
        if (CHECK_PATTERN.test(text) && text !== 'AssertionError') return true;
        return PURE_CALL_PATTERN.test(text) ? visitChildren(isQuery) : !isQuery || visitChildren(true);
      }
      default:
        return visitChildren(isQuery);
    }
  }
  return visitNode(body, isQueryBody);
}

/** Whether `definition` has no code that can fail a step: it is empty, only logs, or discards a comparison. */
export function isInertDefinition({ body, helpers }: DefinitionSource): boolean {
  const hasComparison = hasNode(body, ({ kind }) => kind === 'comparison');
  return !mayFail(body, helpers, hasComparison);
}

/**
 * Whether `definition` has an assertion and reads nothing but its own parameters, as in `assert.ok(count >= 0)`. A
 * property of a parameter may be the application's state, if a parameter type returns an object.
 */
export function assertsOnlyParameters({ parameters, body, helpers }: DefinitionSource): boolean {
  const isAssertionCall = ({ kind, text }: CodeNode): boolean =>
    kind === 'call' && !helpers.has(text) && /^(assert|expect)(\.|$)/.test(text);
  function readsState(node: CodeNode): boolean {
    const { kind, text, children } = node;
    if (kind === 'name') return !parameters.includes(text) && !/^(assert|expect)$/.test(text);
    if (kind === 'call') return !isAssertionCall(node) || children.some(readsState);
    if (kind === 'member' && text !== 'length' && !hasNode(node, (child) => /^(assert|expect)$/.test(child.text)))
      return true;
    return kind === 'effect' || kind === 'promise' || children.some(readsState);
  }
  return hasNode(body, (node) => node.kind === 'assertion' || isAssertionCall(node)) && !readsState(body);
}

/** Whether `definition` or a helper of it has an assertion, a comparison, or a call whose name suggests a check. */
export const hasExplicitCheck = ({ body, helpers }: Pick<DefinitionSource, 'body' | 'helpers'>): boolean =>
  hasNode(body, ({ kind, text }) => {
    const helper = kind === 'call' ? helpers.get(text) : undefined;
    if (helper) return hasExplicitCheck({ body: helper.body, helpers: omitHelper(helpers, text) });
    return /^(assertion|comparison|incomplete)$/.test(kind) || (kind === 'call' && CHECK_PATTERN.test(text));
  });

/**
 * How a definition uses a parameter, in ascending order of precedence:
 * - `unused`: not at all, or only in logging.
 * - `label`: only in a failure message, or as an argument that a helper ignores.
 * - `expected`: as a plain value, so a real assertion on it fails for some other value.
 * - `delegated`: it is stored, or passed to a function whose source is unknown.
 * - `selector`: it selects what is checked or is asserted to be absent, so a real assertion may pass for any other value.
 */
const PARAMETER_USES = ['unused', 'label', 'expected', 'delegated', 'selector'] as const;
export type ParameterUse = (typeof PARAMETER_USES)[number];

const getStrongestUse = (uses: readonly ParameterUse[]): ParameterUse =>
  PARAMETER_USES.findLast((use) => uses.includes(use)) ?? 'unused';

const comparesVariables = ({ kind, children }: CodeNode): boolean =>
  kind === 'comparison' && children.every((child) => child.kind !== 'literal');

const isAbsenceCheck = (calleePath: string): boolean =>
  ABSENCE_CHECK_PATTERN.test(calleePath) &&
  calleePath.split(/[._]|(?=[A-Z])/).some((word) => ABSENCE_WORD_PATTERN.test(word));

function findMessageIndex(calleePath: string, [first, second]: readonly CodeNode[]): number | undefined {
  // `assertTrue(actual, expected)` is a common mistake for `assertEqual`.
  if (calleePath.endsWith('.assertTrue') && first?.kind === 'member' && second?.kind === 'name') return undefined;
  return MESSAGE_INDEXES.find(([pattern]) => pattern.test(calleePath))?.[1];
}

function classifyParameter(parameter: string, body: CodeNode, helpers: Helpers): ParameterUse {
  const aliases = new Set([parameter, 'arguments']);
  const isAlias = ({ kind, text }: CodeNode): boolean => kind === 'name' && aliases.has(text);
  const uses: ParameterUse[] = [];

  const isInvertedComparison = (statement: CodeNode): boolean =>
    INVERSION_PATTERN.test(statement.text.replace(STRING_LITERAL_PATTERN, '')) &&
    hasNode(statement, (node) => comparesVariables(node) && hasNode(node, isAlias));

  function listArgumentUses(
    calleePath: string,
    args: readonly CodeNode[],
    use: ParameterUse,
    isStatement: boolean,
  ): ParameterUse[] {
    const helper = helpers.get(calleePath);
    if (LOGGING_PATTERN.test(calleePath)) return args.map(() => 'unused');
    if (CONVERSION_PATTERN.test(calleePath)) return args.map(() => use);
    if (helper?.parameters.length && isStatement) {
      const helperUses = listUses(helper, omitHelper(helpers, calleePath));
      const strongestUse = getStrongestUse(helperUses);
      if (strongestUse === 'delegated' || strongestUse === 'selector') return args.map(() => strongestUse);
      // A wrapper around a check, as in `retry(() => …, count)`, takes options and not expected values.
      const ignoredUse = args.some(({ kind }) => kind === 'function') ? 'selector' : 'label';
      return args.map((_, index) => (helperUses[index] === 'expected' ? 'expected' : ignoredUse));
    }
    if (ASSERTION_LIBRARY_PATTERN.test(calleePath)) {
      const messageIndex = findMessageIndex(calleePath, args) ?? Infinity;
      return args.map((_, index) => (index < messageIndex ? 'expected' : 'label'));
    }
    return args.map(() => (isStatement ? 'delegated' : 'selector'));
  }

  function visitNode(node: CodeNode, use: ParameterUse, parent?: CodeNode): void {
    const { kind, text, children, names } = node;
    if (isAlias(node)) uses.push(use);
    if (kind === 'binding' && hasNode(node, isAlias)) for (const name of names) aliases.add(name);
    if ((kind === 'statement' || kind === 'assertion') && isInvertedComparison(node)) uses.push('selector');
    if (kind === 'call') {
      if (!helpers.has(text) && isAbsenceCheck(text) && hasNode(node, isAlias)) uses.push('selector');
      const [callee, ...args] = children as [CodeNode, ...CodeNode[]];
      // In `table.rows().forEach((row) => …)`, `row` is derived from `table`.
      if (hasNode(callee, isAlias)) for (const name of args.flatMap((argument) => argument.names)) aliases.add(name);
      visitNode(callee, use);
      const argumentUses = listArgumentUses(text, args, use, parent?.kind === 'statement');
      for (const [index, argument] of args.entries()) visitNode(argument, argumentUses[index] ?? use);
      return;
    }
    // A variable that only formats the parameter is classified where it is read.
    if (kind === 'message' || (kind === 'binding' && !hasNode(node, (child) => child.kind === 'call'))) {
      for (const child of children) visitNode(child, 'label', node);
      return;
    }
    // No mutant of a string is sure to cross a bound.
    const isExclusion = comparesVariables(node) && /^(!=|[<>]|in$|not in|is not)/.test(text);
    const isSelector = kind === 'key' || kind === 'condition' || isExclusion;
    for (const child of children)
      visitNode(child, isSelector ? 'selector' : kind === 'effect' ? 'delegated' : use, node);
  }

  visitNode(body, 'expected');
  return getStrongestUse(uses);
}

const listUses = ({ parameters, body }: FunctionSource, helpers: Helpers): ParameterUse[] =>
  parameters.map((parameter) => classifyParameter(parameter, body, helpers));

/** Classifies each parameter of `definition`. Without a check, a parameter selects nothing. */
export function listParameterUses(definition: DefinitionSource): ParameterUse[] {
  const hasCheck = mayFail(definition.body, definition.helpers, true);
  return listUses(definition, definition.helpers).map((use) => (use === 'selector' && !hasCheck ? 'delegated' : use));
}
