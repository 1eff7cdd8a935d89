import { parse } from '@cucumber/tag-expressions';

/**
 * Compiles a Cucumber tag `expression` to a predicate. Returns the parser's error message if `expression` is invalid.
 */
export function parseTagExpression(expression: string): ((tags: string[]) => boolean) | string {
  try {
    const parsed = parse(expression);
    return (tags) => parsed.evaluate(tags);
  } catch (error) {
    return (error as Error).message;
  }
}

/** Like `parseTagExpression`, for an `expression` that has already been validated. */
export const createTagMatcher = (expression: string): ((tags: string[]) => boolean) =>
  parseTagExpression(expression) as (tags: string[]) => boolean;
