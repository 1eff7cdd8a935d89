/** Quotes `argument` for a POSIX shell script. */
export const quotePosixArgument = (argument: string): string =>
  /^[\w./:@=+-]+$/.test(argument) ? argument : `'${argument.replaceAll("'", "'\\''")}'`;

/**
 * Double quotes work in both cmd and PowerShell. Only PowerShell can escape the characters that are special in them.
 */
function quoteWindowsArgument(argument: string): string {
  if (/^[\w./:+-]+$/.test(argument)) return argument;
  return /["$`%!\u201c-\u201e]/.test(argument) ? `'${argument.replace(/['\u2018-\u201b]/g, '$&$&')}'` : `"${argument}"`;
}

/** Quotes `argument` for the current platform's shell, for a command shown in a hint. */
export const quoteShellArgument = (argument: string): string =>
  process.platform === 'win32' ? quoteWindowsArgument(argument) : quotePosixArgument(argument);
