const PARAMETER_PATTERN = /("?)(?:\{([^{}]*)\}|\((?:[^()\\]|\\.)*\)[?*+]?)("?)/;

/**
 * Converts a step definition's `pattern` to step text. `formatParameter` formats each parameter, and `formatLiteral`
 * the text between them.
 */
export function formatStepTemplate(
  pattern: string,
  formatParameter: (name: string) => string,
  formatLiteral: (text: string) => string,
): string {
  const isRegExp = /^\^|\$$|\\[dws]|\(\.[*+]|\(\[/.test(pattern);
  // Keeps the first of several alternatives, and omits optional text.
  const simplifiedPattern = isRegExp
    ? pattern
        .replace(/^\^|\$$/g, '')
        .replace(/\(\?:([^|()]*)[^()]*\)(\??)/g, (_, first, optional) => (optional ? '' : first))
        .replace(/\w\?/g, '')
    : pattern.replace(/(?<!\\)\([^)]*\)/g, '').replace(/(?<=[^\s\\])\/\S+/g, '');
  const [head = '', ...rest] = simplifiedPattern
    .replace(/\\([({])/g, (_, bracket: string) => (bracket === '(' ? '\uE000' : '\uE001'))
    .split(PARAMETER_PATTERN);
  const formatSegment = (part: string): string =>
    formatLiteral(part.replace(/\\(.)/g, '$1').replaceAll('\uE000', '(').replaceAll('\uE001', '{'));
  let result = formatSegment(head);
  for (let index = 0; index < rest.length; index += 4) {
    const [before = '', name = '', after = '', following = ''] = rest.slice(index, index + 4);
    const quote = name === 'string' && before === '' ? '"' : '';
    result +=
      before + quote + formatParameter(name.replace(/:.*/, '') || 'value') + quote + after + formatSegment(following);
  }
  return result;
}
