import { toOwningProjectPath } from '../../model/monorepo-paths.ts';

const UNIT_TEST_PATTERNS = [
  /(^|\/)(tests?|__tests__|__mocks__|__snapshots__|testdata|[\w.]+\.Tests)\//,
  /\.(test|spec)\.[cm]?[jt]sx?$|_test\.(go|py|rb|exs|dart)$|_spec\.rb$|(^|\/)(test_[^/]+|conftest)\.py$/,
];

const NON_APPLICATION_PATTERNS = [
  // Dotfiles and dot directories: tool and editor settings, and most CI configuration.
  /(^|\/)\.[^/]/,
  /^(?!(.*\/)?(src|app|lib)\/)(.*\/)?[\w.-]+\.(config|conf|workspace)\.([cm]?[jt]s|json|ya?ml)$/,
  /(^|\/)([jt]sconfig[\w.-]*|biome|turbo|nx|lerna|deno|renovate|knip|typedoc|nodemon|pyrightconfig)\.json[c5]?$/,
  /(^|\/)(ruff|rustfmt|clippy|deny|rust-toolchain|mise|tox|mypy|pytest|lefthook|codecov|pnpm-workspace|Taskfile)\.(toml|ini|ya?ml)$/,
  /(^|\/)(Makefile|[Jj]ustfile|setup\.py|noxfile\.py|settings\.gradle(\.kts)?|[^/]+\.code-workspace|CODEOWNERS)$/,
  /(^|\/)(LICEN[CS]E|COPYING|NOTICE|AUTHORS|CONTRIBUTORS|CITATION|CHANGES|CHANGELOG|README)(-[A-Z0-9.-]+)?(\.(txt|rst|cff))?$/,
  /(^|\/)specsource-[\w.-]+\.tgz$/,
  // Containers
  /(^|\/)((Docker|Container)file(\.[\w-]+)?|[\w-]+\.[Dd]ockerfile|(docker-)?compose(\.[\w-]+)?\.ya?ml)$/,
  // CI
  /^ci\/|(^|\/)(Jenkinsfile|(azure|bitbucket)-pipelines\.ya?ml|(appveyor|cloudbuild|buildspec)\.ya?ml)$/,
  ...UNIT_TEST_PATTERNS,
];

/** Whether `file`, in the code zone, is tooling or a unit test. Editing such a file does not require a change. */
export const isNonApplicationFile = (file: string): boolean =>
  NON_APPLICATION_PATTERNS.some((pattern) => pattern.test(toOwningProjectPath(file)));

export const isUnitTestFile = (file: string): boolean => UNIT_TEST_PATTERNS.some((pattern) => pattern.test(file));
