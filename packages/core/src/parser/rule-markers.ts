import { createError } from '../model/diagnostic.ts';
import { normalizeName } from '../model/names.ts';
import { getLine, getLineLocation } from '../model/source.ts';
import type { DeltaOperation, Requirement, Spec } from '../model/spec-model.ts';
import type { DeltaSection } from './document-outline.ts';
import { reportLeftoverOperation } from './heading-spec.ts';

const MARKER_PATTERN = /^\s*#\s*@(openspec|drops)\b\s*:?(.*)$/i;
const MARKER_SYNTAX_HINT =
  'Write "# @openspec: ADDED", MODIFIED or REMOVED above a Rule, or \'# @openspec: RENAMED from="a" to="b"\'.';

export const isRuleMarker = (line: string): boolean => MARKER_PATTERN.test(line);

/** Sets the `operation` and `drops` of each Rule in a delta from the marker comments at `commentIndexes`. */
export function parseRuleMarkers(spec: Spec, commentIndexes: readonly number[]): void {
  const reportError = (message: string, index: number): void => {
    spec.diagnostics.push(
      createError('invalid-marker', message, getLineLocation(spec.source, index), MARKER_SYNTAX_HINT),
    );
  };
  const renamedRules = new Set<Requirement>();
  const { requirements } = spec;
  let ruleIndex = 0;
  for (const index of commentIndexes) {
    const [, kind, rest = ''] = MARKER_PATTERN.exec(getLine(spec.source, index)) ?? [];
    if (kind === undefined) continue;
    while ((requirements[ruleIndex]?.titleIndex ?? Infinity) < index) ruleIndex++;
    const [previousRule, nextRule] = [requirements[ruleIndex - 1], requirements[ruleIndex]];
    const text = rest.trim();
    const operation = /^(ADDED|MODIFIED|REMOVED|RENAMED)\b/i.exec(text)?.[1]?.toUpperCase() as DeltaSection | undefined;

    if (kind.toLowerCase() === 'drops') {
      const precedesNextRule = nextRule && containsOnlyComments(spec, index, nextRule.span.start);
      const owner = precedesNextRule || !previousRule ? nextRule : previousRule;
      owner?.drops.push({ name: text, ...getLineLocation(spec.source, index) });
      owner?.directiveIndexes.push(index);
    } else if (operation === undefined) {
      reportError(`"${text}" is not an operation.`, index);
    } else if (spec.kind === 'truth') {
      reportLeftoverOperation(spec, operation, index);
    } else if (operation === 'RENAMED') {
      const [, from, to] = /from\s*=\s*["“](.+)["”]\s+to\s*=\s*["“](.+)["”]/i.exec(text) ?? [];
      if (!from || !to) {
        reportError('This RENAMED marker needs both a from name and a to name.', index);
        continue;
      }
      spec.renames.push({ from, to, span: { start: index, end: index + 1 }, ...getLineLocation(spec.source, index) });
      if (nextRule && [from, to].map(normalizeName).includes(normalizeName(nextRule.name))) renamedRules.add(nextRule);
    } else if (!nextRule || nextRule.operation) {
      reportError(`This ${operation} marker is not followed by an unmarked Rule.`, index);
    } else {
      nextRule.operation = operation satisfies DeltaOperation;
      nextRule.directiveIndexes.push(index);
    }
  }
  // A Rule below a rename marker counts as MODIFIED if it has content. If it only repeats the name, it is dropped.
  for (const rule of renamedRules)
    if (rule.scenarios.length > 0 || rule.description !== '') rule.operation ??= 'MODIFIED';
  spec.requirements = requirements.filter((rule) => rule.operation || !renamedRules.has(rule));
}

function containsOnlyComments(spec: Spec, start: number, end: number): boolean {
  for (let index = start; index < end; index++)
    if (!getLine(spec.source, index).trimStart().startsWith('#')) return false;
  return true;
}
