import type { Config } from '@specsource/core/config/config';
import { createError, type Diagnostic } from '@specsource/core/model/diagnostic';
import { formatSuggestion } from '@specsource/core/model/names';
import { validateYaml } from '@specsource/core/parser/yaml';
import { RULES } from './rules/registry.ts';
import type { RuleLevel } from './rules/rule.ts';

const DIAGNOSTIC_CODE = 'invalid-config';
export const RULE_LEVELS: readonly RuleLevel[] = ['off', 'warn', 'error'];

export interface ActiveRule {
  id: string;
  severity: Diagnostic['severity'];
  options: unknown;
}

/** Resolves the enabled rules and their options from the `lint` key of `config`. */
export function resolveActiveRules(config: Config, diagnostics: Diagnostic[], errorsOnly = false): ActiveRule[] {
  const { yaml } = config;
  const entries = config.getSetting('lint', diagnostics) ?? {};
  const ruleIds = RULES.map(({ id }) => id);
  for (const id of Object.keys(entries).filter((key) => !ruleIds.includes(key))) {
    diagnostics.push(
      createError(
        DIAGNOSTIC_CODE,
        `There is no lint rule "${id}".`,
        yaml.getLocation(['lint', id]),
        formatSuggestion(id, ruleIds),
      ),
    );
  }
  return RULES.flatMap((rule): ActiveRule[] => {
    const path = ['lint', rule.id];
    const [level = rule.level, configuredOptions, extraElement] = [entries[rule.id]].flat();
    if (!RULE_LEVELS.includes(level as RuleLevel) || extraElement !== undefined) {
      diagnostics.push(
        createError(
          DIAGNOSTIC_CODE,
          `"lint.${rule.id}" must be off, warn, error, or [level, options].`,
          yaml.getLocation(path),
        ),
      );
      return [];
    }
    if (configuredOptions !== undefined && !rule.options)
      diagnostics.push(createError(DIAGNOSTIC_CODE, `The rule "${rule.id}" has no options.`, yaml.getLocation(path)));
    const isEnabled = level === 'error' || (level === 'warn' && !errorsOnly);
    if (!isEnabled && configuredOptions === undefined) return [];
    const options = rule.options
      ? validateYaml(yaml, rule.options.schema(), DIAGNOSTIC_CODE, diagnostics, {
          path: [...path, 1],
          value: configuredOptions ?? {},
        })
      : {};
    return isEnabled && options ? [{ id: rule.id, severity: level === 'error' ? 'error' : 'warning', options }] : [];
  });
}
