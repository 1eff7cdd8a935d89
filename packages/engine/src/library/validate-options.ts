import { inspect } from 'node:util';
import { formatQuotedList } from '@specsource/core/model/names';
import * as z from 'zod/mini';
import { createUsageError } from '../platform/operation-error.ts';

export interface OptionType<Value = unknown> {
  schema: z.ZodMiniType<Value>;
  /** Describes the valid values, after the word "expected". */
  expected: string;
}

export const STRING: OptionType<string> = { schema: z.string(), expected: 'a string' };
export const BOOLEAN: OptionType<boolean> = { schema: z.boolean(), expected: 'a boolean' };
export const POSITIVE_INTEGER: OptionType<number> = { schema: z.int().check(z.gte(1)), expected: 'an integer >= 1' };
export const STRING_ARRAY: OptionType<string[]> = { schema: z.array(z.string()), expected: 'an array of strings' };
export const NON_EMPTY_STRING_ARRAY: OptionType<string[]> = {
  schema: z.array(z.string()).check(z.minLength(1)),
  expected: 'a non-empty array of strings',
};
export const STRING_RECORD: OptionType<Record<string, string>> = {
  schema: z.record(z.string(), z.string()),
  expected: 'an object with string values',
};

const formatValue = (value: unknown): string =>
  inspect(value, { depth: 1, breakLength: Number.POSITIVE_INFINITY, maxArrayLength: 5, maxStringLength: 60 });

/** Throws a usage error for an unknown key or an invalid value in `options`. */
export function validateOptions(options: unknown, optionTypes: Record<string, OptionType>): void {
  const shape = Object.fromEntries(Object.entries(optionTypes).map(([name, { schema }]) => [name, schema]));
  const [issue] = z.partial(z.strictObject(shape)).safeParse(options).error?.issues ?? [];
  if (!issue) return;
  const hint = `The options are ${formatQuotedList(Object.keys(optionTypes))}.`;
  if (issue.code === 'unrecognized_keys') throw createUsageError(`Unknown option "${issue.keys[0]}".`, hint);
  const [name] = issue.path;
  if (typeof name !== 'string')
    throw createUsageError(`Invalid options: expected an object, received ${formatValue(options)}.`, hint);
  const received = formatValue((options as Record<string, unknown>)[name]);
  throw createUsageError(
    `Invalid option "${name}": expected ${optionTypes[name]?.expected}, received ${received}.`,
    hint,
  );
}
