import { getSpanText } from '../../model/source.ts';
import type { Background, Spec } from '../../model/spec-model.ts';

/** Whether `before` and `after` differ in anything other than the title, Purpose and notes. */
export function hasRequirementChanges(before: Spec, after: Spec): boolean {
  const computeComparisonKey = ({
    source,
    background,
    scenarios,
    requirements,
    tags,
    language,
    diagnostics,
  }: Spec): string => {
    const getNodeText = (node: Pick<Background, 'span'> | undefined): string | undefined =>
      node && getSpanText(source, node.span);
    const errorCount = diagnostics.filter(({ severity }) => severity === 'error').length;
    return JSON.stringify([
      getNodeText(background),
      scenarios.map(getNodeText),
      requirements.map(getNodeText),
      tags.map(({ name }) => name),
      language,
      errorCount,
    ]);
  };
  return computeComparisonKey(before) !== computeComparisonKey(after);
}
