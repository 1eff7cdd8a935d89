// Recognizes, by their source text, the JavaScript and Python statements that cannot fail whatever the application does.

const STRING = String.raw`(?:"[^"\\]+"|'[^'\\]+')`;
const TRUTHY = `(?:[tT]rue|1|${STRING})`;
/** A literal or a variable. Two calls may return different values. */
const OPERAND = String.raw`([\w.]+|${STRING})`;
const MESSAGE = String.raw`(?:, ?(?:f?${STRING}|\x60[^\x60]*\x60|[\w.]+))?,? ?`;

const NO_OP_PATTERNS = [
  // Assertions of a constant.
  String.raw`(?:assert(?:\.(?:ok|isOk|isTrue))?|\w+\.assertTrue) ?\( ?${TRUTHY}${MESSAGE}\)`,
  `assert ${TRUTHY}${MESSAGE}`,
  String.raw`expect\(${TRUTHY}\)\.(?:toBe(?:Truthy|Defined)\(\)|to\.be\.ok)`,
  String.raw`expect\(true\)\.to\.be\.true`,
  // Assertions that compare an operand with itself.
  String.raw`(?:assert\.(?:e|(?:deep|strict|deepStrict)E)qual|\w+\.assertEqual)\( ?${OPERAND}, ?\1${MESSAGE}\)`,
  String.raw`expect\(${OPERAND}\)\.(?:toBe|to(?:Strict)?Equal|to\.(?:deep\.)?equal)\(\1\)`,
  String.raw`assert(?:\.ok)?\(${OPERAND} ?===? ?\1${MESSAGE}\)`,
  String.raw`assert ${OPERAND} ?== ?\1${MESSAGE}`,
  // A placeholder for an asynchronous body.
  String.raw`Promise\.resolve\(\)`,
].map((pattern) => new RegExp(`^(?:await )?${pattern};?$`));

export function isNoOpStatement(text: string): boolean {
  const line = text.replace(/\s+/g, ' ');
  return NO_OP_PATTERNS.some((pattern) => pattern.test(line));
}
