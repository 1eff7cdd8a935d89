// Splits a package.json script into the statements that its shell runs in sequence.

const TOKEN_PATTERN = /&&|\|\||[;|()\n]|(?:\\.|'[^']*'|"(?:\\.|[^"\\])*"|`[^`]*`|[^\s;|()&])+/gs;
const OPERATOR_PATTERN = /^(&&|\|\||[;|(\n])$/;

/** A pipeline, an `||` list, a subshell and a compound command such as `if … fi` are each one statement. */
export function splitStatements(script: string): string[] {
  const statements: string[] = [];
  let [startIndex, depth, isCommandStart] = [0, 0, true];
  for (const { 0: token, index } of script.matchAll(TOKEN_PATTERN)) {
    if (token === '(' || (isCommandStart && /^(if|for|while|until|\{)$/.test(token))) depth++;
    else if (token === ')' || (isCommandStart && /^(fi|done|\})$/.test(token))) depth--;
    else if (depth <= 0 && /^(&&|;|\n)$/.test(token)) {
      statements.push(script.slice(startIndex, index));
      startIndex = index + token.length;
    }
    isCommandStart = OPERATOR_PATTERN.test(token) || /^(then|else|do)$/.test(token);
  }
  return [...statements, script.slice(startIndex)].map((statement) => statement.trim()).filter(Boolean);
}
