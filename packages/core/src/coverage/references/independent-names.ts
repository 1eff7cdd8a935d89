// The globals and library members whose values cannot come from the application. Any other name may: it could be a path
// alias, the project's own package, a global that the application sets, or a way to observe a process, a file or a clock.

const toPattern = (alternatives: readonly string[]): RegExp =>
  new RegExp(`^(?:${alternatives.map((text) => text.trim().split(/\s+/).join('|')).join('|')})(?:$|[.(])`);

const SCRIPT_TEST_NAMES = `assert expect strict describe context suite specify it test
  (?:before|after)(?:Each|All)? (?:vi|jest|mock)\\.fn
  (?:vi|jest)\\.(?:use(?:Fake|Real)Timers|setSystemTime|(?:clear|reset|restore)AllMocks|unstubAllGlobals)`;

export const INDEPENDENT_SCRIPT_PATTERN = toPattern([
  SCRIPT_TEST_NAMES,
  `(?:node:test|vitest|mocha|@jest/globals|@playwright/test)(?:$|(?=\\()|\\.(?:only|${SCRIPT_TEST_NAMES.split(/\s+/).join('|')}))`,
  `(?:node:)?(?:assert(?:/strict)?|path(?:/posix)?|url|timers/promises) chai yadda lodash(?:-es)? (?:decimal|big)\\.js
  @cucumber/cucumber\\.(?:Given|When|Then|defineStep|(?:Before|After)\\w*|World|setWorldConstructor|DataTable)
  (?:node:)?fs(?:[./]promises)?\\.(?:appendFile|writeFile|mkdir|mkdtemp|rm)(?:Sync)? (?:node:)?os\\.tmpdir
  (?:node:)?util\\.(?:isDeepStrictEqual|inspect|format)`,
  // The application may add a property to a built-in object, so only its methods and constants are known.
  `(?:Array|BigInt|Boolean|Buffer|Date(?!\\.now)|(?:Range|Syntax|Type)?Error|Headers|Response|Intl|JSON|Map|Math|Number|Object|Promise|RegExp|Set|String|Symbol|URL)(?:$|\\.[A-Z_\\d]+$|(?:\\.\\w+)?(?=\\())
  console\\.\\w+(?=\\() undefined NaN Infinity arguments __dirname __filename isFinite isNaN parseFloat parseInt
  (?:en|de)codeURI(?:Component)? structuredClone setTimeout setImmediate queueMicrotask`,
]);

export const INDEPENDENT_PYTHON_PATTERN = toPattern([
  `abs all any assert bool bytes classmethod dict divmod enumerate filter float format frozenset int isinstance iter len list
  map max min next object pow print property range repr reversed round set sorted staticmethod str sum tuple zip
  (?:Assertion|Attribute|Index|Key|Lookup|NotImplemented|Runtime|Type|Value|ZeroDivision)Error Exception __file__ (?:(?:behave|pytest_bdd)\\.)?(?:given|when|then|step|Given|When|Then|parsers)
  pytest\\.(?:approx|fail|fixture|mark|param|raises) unittest\\.(?:TestCase|skip\\w*) hamcrest
  unittest\\.mock\\.(?:Async|Magic)?Mock
  collections dataclasses decimal enum fractions functools itertools json math operator re statistics string typing
  datetime\\.(?:date|timedelta|timezone)`,
]);

export const INDEPENDENT_GO_PATTERN = toPattern([
  `bytes cmp errors fmt maps math(?:/big)? reflect regexp slices sort strconv strings testing unicode(?:/utf8)?
  github\\.com/stretchr/testify/(?:assert|require) github\\.com/google/go-cmp/cmp`,
]);

/** The properties that a runner gives the context. Any other one that no test code assigns may come from a plugin. */
export const INDEPENDENT_CONTEXT_PATTERN = toPattern([
  `assert\\w* expect mock\\.fn table text fixture\\smonkeypatch
  (?:attach|diagnostic|fail|log|plan|subTest|test|timeout|(?:before|after)(?:Each)?)(?=\\()`,
]);

/** Matches the functions that read a file. Their result is independent only if the file is a fixture. */
export const FILE_READ_PATTERN = /^(?:(?:node:)?fs(?:[./]promises)?\.readFile(?:Sync)?|open)\(\)$/;
