import { SETTING_SCHEMAS } from '@specsource/core/config/setting-schemas';
import { RULE_LEVELS } from '@specsource/linter/active-rules';
import { RULES } from '@specsource/linter/rules/registry';
import * as z from 'zod/mini';

/** Generates the JSON Schema of `config.yaml` from the zod schemas that validate it. */
export function generateConfigJsonSchema(): string {
  const level = z.enum(RULE_LEVELS);
  const rules = RULES.map(({ id, reason, options }) => [
    id,
    z.optional((options ? z.union([level, z.tuple([level, options.schema()])]) : level).check(z.describe(reason))),
  ]);
  const stringArray = z.array(z.string());
  const schema = z.looseObject({
    ...Object.fromEntries(Object.entries(SETTING_SCHEMAS).map(([name, setting]) => [name, setting()])),
    lint: z.optional(z.strictObject(Object.fromEntries(rules))),
    context: z.optional(z.string().check(z.describe('What every brief says about this project.'))),
    rules: z.optional(
      z.record(z.string(), stringArray).check(z.describe('For each artefact, rules that its brief adds.')),
    ),
    operations: z.optional(z.record(z.string(), z.object({ guidance: stringArray }))),
  });
  const text = JSON.stringify(z.toJSONSchema(schema, { io: 'input', target: 'draft-7' }), undefined, 2);
  // Matches Prettier's formatting: an array of primitives is on one line if it fits.
  return `${text.replace(/^.*\[\n(?:.*[^{[\n]\n)+? *\],?$/gm, (list) => {
    const line = list.replace(/,\n */g, ', ').replace(/\n */g, '');
    return line.length <= 80 ? line : list;
  })}\n`;
}
