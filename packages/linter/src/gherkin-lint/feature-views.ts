import type { Feature, FeatureChild, Rule } from '@cucumber/messages';

const listRules = (feature: Feature): Rule[] => feature.children.flatMap((child) => child.rule ?? []);

const replaceRules = (feature: Feature, mapRule: (rule: Rule) => readonly FeatureChild[]): Feature => ({
  ...feature,
  children: feature.children.flatMap((child) => (child.rule ? mapRule(child.rule) : child)),
});

const flattenRules = (feature: Feature): Feature => replaceRules(feature, (rule) => rule.children);

const convertRulesToFeatures = (feature: Feature): Feature[] =>
  listRules(feature).map((rule) => ({ ...rule, language: feature.language }));

const convertRulesToScenarios = (feature: Feature): Feature[] => [
  replaceRules(feature, (rule) => [{ scenario: { ...rule, steps: [], examples: [] } }, ...rule.children]),
];

type FeatureTransform = (feature: Feature) => Feature[];

/**
 * gherkin-lint does not support `Rule:`. For most of its checks it is enough to move the scenarios out of their Rules.
 * The checks below need another shape, such as each Rule presented as a Scenario or a Feature.
 */
const TRANSFORMS_BY_RULE: Record<string, FeatureTransform> = {
  'allowed-tags': convertRulesToScenarios,
  'no-restricted-tags': convertRulesToScenarios,
  'no-duplicate-tags': convertRulesToScenarios,
  'no-partially-commented-tag-lines': convertRulesToScenarios,
  'name-length': (feature) => [feature, flattenRules(feature)],
  'no-superfluous-tags': (feature) => [feature, flattenRules(feature), ...convertRulesToFeatures(feature)],
  'no-background-only-scenario': (feature) => [
    replaceRules(feature, (rule) => rule.children.filter((child) => child.scenario)),
    ...convertRulesToFeatures(feature),
  ],
  'required-tags': (feature) => [
    replaceRules(feature, (rule) =>
      rule.children.map(({ scenario, background }) =>
        scenario ? { scenario: { ...scenario, tags: [...rule.tags, ...scenario.tags] } } : { background },
      ),
    ),
  ],
};

/** Lists the transformed copies of `feature` on which to run the lint rule `ruleName`, each with its options. */
export function listFeatureViews(ruleName: string, feature: Feature, options: unknown): [Feature, unknown][] {
  const views = (TRANSFORMS_BY_RULE[ruleName]?.(feature) ?? [flattenRules(feature)]).map((view): [Feature, unknown] => [
    view,
    options,
  ]);
  if (ruleName !== 'no-restricted-patterns') return views;
  // `no-restricted-patterns` has no setting for Rules, so a Rule's name and text get only the Global patterns.
  const globalOptions = { Global: (options as { Global?: unknown }).Global };
  return [
    ...views,
    ...convertRulesToFeatures(feature).map((ruleFeature): [Feature, unknown] => [
      { ...ruleFeature, keyword: feature.keyword, children: [] },
      globalOptions,
    ]),
  ];
}
