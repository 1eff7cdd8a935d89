import { once } from '@specsource/core/model/collections';
import { createError, type Diagnostic, type Location } from '@specsource/core/model/diagnostic';
import { formatSuggestion } from '@specsource/core/model/names';
import { stripBom } from '@specsource/core/model/source';
import { isMapping } from '@specsource/core/parser/yaml';
import type { ParseError } from 'jsonc-parser';
import { loadRuleModules, NO_OP_RULES, type RuleModule } from './gherkin-lint-rules.ts';
import { loadJsoncLibrary } from './libraries.cjs';

const DIAGNOSTIC_CODE = 'invalid-config';

export interface EnabledGherkinRule {
  module: RuleModule;
  options: unknown;
  /** The location of the rule's entry in `.gherkin-lintrc`. */
  location: Location;
}

// Two rules overwrite their defaults with the options of each call, so keep a copy of the original defaults.
const getOriginalDefaults = once(
  () =>
    new Map(
      loadRuleModules()
        .filter(({ name }) => name === 'name-length' || name === 'file-name')
        .map((module) => [module, { ...module.availableConfigs }]),
    ),
);

export function readGherkinLintrc(file: string, content: string, diagnostics: Diagnostic[]): EnabledGherkinRule[] {
  const { findNodeAtLocation, getNodeValue, parseTree, printParseErrorCode } = loadJsoncLibrary();
  const text = stripBom(content);
  const locateOffset = (offset = 0): Location => ({ file, line: text.slice(0, offset).split('\n').length });
  const parseErrors: ParseError[] = [];
  const tree = parseTree(text, parseErrors, { allowTrailingComma: true });
  if (parseErrors[0] || tree?.type !== 'object') {
    diagnostics.push(
      createError(
        DIAGNOSTIC_CODE,
        `Expected a JSON object${parseErrors[0] ? `: ${printParseErrorCode(parseErrors[0].error)}` : ''}.`,
        locateOffset(parseErrors[0]?.offset),
      ),
    );
    return [];
  }
  return Object.entries(getNodeValue(tree) as Record<string, unknown>).flatMap(
    ([name, entry]): EnabledGherkinRule[] => {
      const location = locateOffset(findNodeAtLocation(tree, [name])?.offset);
      const reportError = (message: string, hint?: string): [] => {
        diagnostics.push(createError(DIAGNOSTIC_CODE, message, location, hint));
        return [];
      };
      const module = loadRuleModules().find((ruleModule) => ruleModule.name === name);
      const [state, options = {}] = Array.isArray(entry) ? entry : [entry];
      if (!module && !NO_OP_RULES.includes(name))
        return reportError(
          `gherkin-lint has no rule "${name}".`,
          formatSuggestion(name, [...loadRuleModules().map((ruleModule) => ruleModule.name), ...NO_OP_RULES]),
        );
      if (state !== 'on' && state !== 'off') return reportError(`"${name}" must be "on", "off" or ["on", options].`);
      if (!module || state === 'off') return [];
      const availableConfigs = module.availableConfigs ?? {};
      const knownOptions: string[] = Array.isArray(availableConfigs) ? availableConfigs : Object.keys(availableConfigs);
      const unknownOption = (isMapping(options) ? Object.keys(options) : [String(options)]).find(
        (option) => !knownOptions.includes(option),
      );
      if (unknownOption !== undefined)
        return reportError(
          `"${name}" has no option "${unknownOption}".`,
          formatSuggestion(unknownOption, knownOptions),
        );
      return [
        {
          module,
          location,
          options: getOriginalDefaults().has(module) ? { ...getOriginalDefaults().get(module), ...options } : options,
        },
      ];
    },
  );
}
